//! Splits a row into cells, by the quoting rules of CSV.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord, Terminator};

pub(super) const DELIMITERS: [u8; 3] = *b",;\t";

/// Rows are fed to the csv crate one at a time, because its own line numbers run low after CRLF
/// and blank lines. Its readers are slow to build, so they are kept.
#[derive(Debug)]
pub(super) struct CellReader {
    readers: [Option<Reader<Cursor<Vec<u8>>>>; DELIMITERS.len()],
    cells: StringRecord,
}

impl CellReader {
    pub fn new() -> Self {
        Self { readers: Default::default(), cells: StringRecord::new() }
    }

    pub fn split(&mut self, row: &str, delimiter: u8) -> &StringRecord {
        let index = DELIMITERS.iter().position(|&known| known == delimiter).unwrap_or(0);
        let reader = self.readers[index].get_or_insert_with(|| {
            ReaderBuilder::new()
                .delimiter(delimiter)
                .terminator(Terminator::Any(b'\n'))
                .has_headers(false)
                .flexible(true)
                .from_reader(Cursor::default())
        });
        let bytes = reader.get_mut().get_mut();
        bytes.clear();
        bytes.extend(row.as_bytes());
        bytes.push(b'\n');
        (reader.seek_raw(SeekFrom::Start(0), Position::new()))
            .and_then(|()| reader.read_record(&mut self.cells))
            .expect("a flexible reader takes any text from memory");
        &self.cells
    }

    /// An open quote swallows the line end that `split` adds.
    pub fn ends_inside_quotes(&mut self, row: &str, delimiter: u8) -> bool {
        let last_is_open = |cells: &StringRecord| cells.as_slice().ends_with('\n');
        row.contains('"') && last_is_open(self.split(&format!("{row} "), delimiter))
    }
}
