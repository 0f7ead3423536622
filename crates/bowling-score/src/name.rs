//! When two names are one player's.

use unicode_normalization::UnicodeNormalization;

/// A name without what its spellings differ in: letter case, and how Unicode composes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NameKey(String);

impl NameKey {
    /// As [`of`](Self::of), but also without what keyboards differ in: spaces and apostrophes.
    pub fn loosely_of(name: &str) -> Self {
        if name
            .split(' ')
            .all(|word| !word.is_empty() && word.bytes().all(|it| it.is_ascii_alphanumeric()))
        {
            return Self::of(name);
        }
        let words = Vec::from_iter(name.split_whitespace());
        Self::of(&words.join(" ").replace(['’', '‘', 'ʼ', '′', '´', '`'], "'"))
    }

    pub fn of(name: &str) -> Self {
        // ASCII is normal already, and a season's file has a name on every line.
        if name.is_ascii() {
            return Self(name.to_ascii_lowercase());
        }
        Self(name.nfkc().collect::<String>().to_lowercase())
    }
}
