//! The characters that people write in more than one way.

pub const PRIMES: [char; 7] = ['\'', '’', '‘', '′', 'ʼ', '´', '`'];
/// Beginners' guides write `Ri`, for "inverted".
pub const LETTER_PRIME: char = 'i';
pub const STARS: [char; 3] = ['*', '×', '^'];
pub const COLONS: [char; 2] = [':', '：'];
pub const PAUSES: [char; 2] = ['.', '·'];

/// Pasted text brings zero-width spaces, and joined files bring byte order marks.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// What a spreadsheet puts round a cube: quotes, and the separators of empty cells.
pub fn is_padding(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '"')
}
