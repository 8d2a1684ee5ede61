//! Places as editors count them.

use std::ops::Range;

/// Both count from zero, and `column` counts UTF-16 units.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// The lines of a text, each of which ends in `\n`, `\r\n` or `\r`.
pub struct Lines<'a> {
    text: &'a str,
    starts: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let ends = text.match_indices(['\n', '\r']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
        Self { text, starts: std::iter::once(0).chain(ends.map(|(at, _)| at + 1)).collect() }
    }

    pub fn range(&self, bytes: Range<usize>) -> Range<Position> {
        self.position(bytes.start)..self.position(bytes.end)
    }

    fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        Position { line, column: self.text[self.starts[line]..offset].encode_utf16().count() }
    }

    /// A position past the end of its line, or of the text, means that end.
    pub(super) fn offset(&self, Position { line, column }: Position) -> usize {
        let Some(&start) = self.starts.get(line) else { return self.text.len() };
        let mut units = 0;
        let is_beyond = |character: char| {
            units += character.len_utf16();
            units > column || matches!(character, '\n' | '\r')
        };
        self.text[start..].find(is_beyond).map_or(self.text.len(), |at| start + at)
    }
}
