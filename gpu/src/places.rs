//! The places of ops, as comments in the LLVM IR that the emulator runs. They hold only while the input is the same.

use mg_ir::{Loc, Location, Name};

/// Export writes no other tab.
const START: &str = "\t; ";

/// What ends the line of an op at `loc`.
pub(crate) fn comment(loc: Loc) -> Option<String> {
    match loc.kind() {
        Location::Offset(offset) => Some(format!("{START}{offset}")),
        Location::File { file, start: (line, column), .. } => {
            Some(format!("{START}{line}:{column}:{}", file.to_string().replace(char::is_control, " ")))
        }
        Location::Named(_, inner) | Location::CallSite { callee: inner, .. } => comment(inner),
        Location::Fused(parts, _) => parts.iter().copied().find_map(comment),
        _ => None,
    }
}

/// A line without its comment, and the place that this names.
#[cfg(unix)]
pub(crate) fn split(line: &str) -> (&str, Loc) {
    let read = |comment: &str| match comment.splitn(3, ':').collect::<Vec<_>>()[..] {
        [line, column, file] => {
            let start = (line.parse().ok()?, column.parse().ok()?);
            Some(Location::File { file: Name::new(file), start, end: start })
        }
        _ => comment.parse().ok().map(Location::Offset),
    };
    let (code, comment) = line.split_once(START).unwrap_or((line, ""));
    (code, read(comment).map_or(Loc::UNKNOWN, Loc::new))
}
