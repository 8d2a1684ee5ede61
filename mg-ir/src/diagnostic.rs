//! Errors and warnings about IR, and their text.

use std::fmt::{self, Write};

use crate::{Ir, Loc, Op, Position, Source};

/// Only an error makes a run fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    Error,
    Warning,
    Remark,
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Remark => "remark",
            Self::Note => "note",
        })
    }
}

/// A message about a place, with notes. Boxed, so that the parser's results stay in registers.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Parts>);

#[derive(Clone, Debug)]
struct Parts {
    severity: Severity,
    loc: Loc,
    message: String,
    notes: Vec<Diagnostic>,
}

impl Diagnostic {
    #[cold]
    pub fn new(severity: Severity, loc: Loc, message: impl Into<String>) -> Self {
        Self(Box::new(Parts { severity, loc, message: message.into(), notes: Vec::new() }))
    }

    #[cold]
    pub fn error(loc: Loc, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, loc, message)
    }

    /// The error "'dialect.name' op `message`", at the op.
    #[cold]
    pub fn on_op(ir: &Ir, op: Op, message: impl fmt::Display) -> Self {
        Self::error(ir.loc(op), format!("'{}' op {message}", ir.opcode(op)))
    }

    #[must_use]
    pub fn with_note(mut self, loc: Loc, message: impl Into<String>) -> Self {
        self.0.notes.push(Self::new(Severity::Note, loc, message));
        self
    }

    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    pub fn loc(&self) -> Loc {
        self.0.loc
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn notes(&self) -> &[Diagnostic] {
        &self.0.notes
    }

    /// `file:line:column: severity: message`, then the source line with a caret; and the same for each note.
    pub fn render(&self, source: &Source) -> String {
        let (mut out, mut last) = (String::new(), None);
        for part in std::iter::once(self).chain(self.notes()) {
            let position = source.position(part.loc());
            let Position { file, line, column } =
                position.unwrap_or(Position { file: source.name(), line: 0, column: 0 });
            let _ = writeln!(out, "{file}:{line}:{column}: {}: {}", part.severity(), part.message());
            if let Some(text) = source.line(line).filter(|_| file == source.name() && position != last) {
                excerpt(&mut out, text, (column as usize).saturating_sub(1));
            }
            last = position;
        }
        out
    }
}

/// Writes the part of `line` around byte `at`, and a caret under that byte.
fn excerpt(out: &mut String, line: &[u8], at: usize) {
    const CONTEXT: usize = 160;
    let at = at.min(line.len());
    let (start, end) = (at.saturating_sub(CONTEXT), line.len().min(at + CONTEXT));
    let shown = |bytes| String::from_utf8_lossy(bytes).replace(|c: char| c.is_control() && c != '\t', "\u{fffd}");
    let before = format!("{}{}", if start > 0 { "..." } else { "" }, shown(&line[start..at]));
    let padding: String = before.chars().map(|c| if c == '\t' { c } else { ' ' }).collect();
    let _ = writeln!(out, "{before}{}{}\n{padding}^", shown(&line[at..end]), if end < line.len() { "..." } else { "" });
}

/// The candidate that `name` is most likely a misspelling of.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let distance = |candidate: &str| strsim::damerau_levenshtein(&name.to_lowercase(), &candidate.to_lowercase());
    let plausible = candidates.into_iter().filter(|candidate| candidate.len().abs_diff(name.len()) <= 3);
    let (distance, best) = plausible.map(|candidate| (distance(candidate), candidate)).min()?;
    (distance <= name.len().div_ceil(3).min(3) && distance < name.len()).then_some(best)
}
