//! The text of an input, and the way from a location to a line and a column in it.

use std::sync::OnceLock;

use crate::{Diagnostic, Loc, Location, Name};

/// MLIR text, and the name that diagnostics give it.
pub struct Source {
    name: Name,
    text: Vec<u8>,
    line_starts: OnceLock<Vec<u32>>,
}

/// A place in a file. Lines and columns count from one; a column counts bytes, as MLIR's does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub file: Name,
    pub line: u32,
    pub column: u32,
}

impl Source {
    pub fn new(name: &str, text: impl Into<Vec<u8>>) -> Self {
        let mut text = text.into();
        if text.starts_with("\u{feff}".as_bytes()) {
            text.drain(..3);
        }
        if !text.contains(&b'\n') {
            text.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        }
        Self { name: Name::new(name), text, line_starts: OnceLock::new() }
    }

    pub fn name(&self) -> Name {
        self.name
    }

    /// The text, without any byte-order mark. If its lines all ended in a carriage return alone, those are line feeds.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// A syntax error, or a plainer one if it is at bytes that are no text.
    pub(crate) fn blame_bytes(&self, error: Diagnostic) -> Diagnostic {
        let Location::Offset(at) = error.loc().kind() else { return error };
        let first = self.text.get(at as usize..).and_then(|rest| rest.utf8_chunks().next());
        let message = if self.text.starts_with(b"ML\xEFR") {
            "this file is MLIR bytecode, and only text is read; turn it into text with \
             `mlir-opt --mlir-print-op-generic FILE`"
        } else if first.is_some_and(|chunk| chunk.valid().is_empty()) {
            "this is not UTF-8 text; save the file as UTF-8"
        } else {
            return error;
        };
        Diagnostic::error(error.loc(), message)
    }

    fn line_starts(&self) -> &[u32] {
        let after_newlines = || memchr::memchr_iter(b'\n', &self.text).map(|at| at as u32 + 1);
        self.line_starts.get_or_init(|| std::iter::once(0).chain(after_newlines()).collect())
    }

    /// The text of a line, without its ending.
    pub fn line(&self, number: u32) -> Option<&[u8]> {
        let rest = &self.text[*self.line_starts().get(number.checked_sub(1)? as usize)? as usize..];
        let line = &rest[..memchr::memchr(b'\n', rest).unwrap_or(rest.len())];
        Some(line.strip_suffix(b"\r").unwrap_or(line))
    }

    pub(crate) fn position_at(&self, offset: u32) -> Position {
        let line = self.line_starts().partition_point(|&start| start <= offset);
        Position { file: self.name, line: line as u32, column: offset - self.line_starts()[line - 1] + 1 }
    }

    /// The first place in a file that `loc` names.
    pub fn position(&self, loc: Loc) -> Option<Position> {
        let (mut pending, mut seen) = (vec![loc], rustc_hash::FxHashSet::default());
        while let Some(loc) = pending.pop() {
            match loc.kind() {
                _ if !seen.insert(loc) => {}
                Location::Offset(offset) => return Some(self.position_at(offset)),
                Location::File { file, start: (line, column), .. } => return Some(Position { file, line, column }),
                Location::Named(_, child) => pending.push(child),
                Location::CallSite { callee, caller } => pending.extend([caller, callee]),
                Location::Fused(parts, _) => pending.extend(parts.iter().rev()),
                Location::Unknown => {}
            }
        }
        None
    }
}
