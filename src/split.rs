//! `--split-input-file`: where the parts of a file lie.

use std::ops::Range;

use memchr::memmem::Finder;
use mg_ir::{Diagnostic, Loc, Location, Severity, Source};

pub(crate) const DEFAULT_MARKER: &str = "// -----";

/// Text that is a marker but for this many bytes at its end was probably meant as one.
const SLACK: usize = 2;

/// The parts between the markers, and a warning for each near miss.
pub(crate) fn parts(source: &Source, marker: &str) -> (Vec<Range<usize>>, Vec<Diagnostic>) {
    let (text, marker) = (source.text(), if marker.is_empty() { DEFAULT_MARKER } else { marker });
    let stem = &marker.as_bytes()[..if marker.len() > SLACK { marker.len() - SLACK } else { marker.len() }];
    let (finder, mut parts, mut warnings) = (Finder::new(stem), Vec::new(), Vec::new());
    let (mut start, mut searched) = (0, 0);
    while let Some(at) = finder.find(&text[searched..]).map(|offset| searched + offset) {
        let rest = text[at..].strip_prefix(marker.as_bytes());
        // MLIR takes a `0` to spoil a marker. A longer line of dashes is only a comment.
        if rest.is_some_and(|rest| !(rest.starts_with(b"0") || marker.ends_with('-') && rest.starts_with(b"-"))) {
            parts.push(start..at);
            start = at + marker.len();
            searched = start;
            continue;
        }
        let end = at + stem.len();
        let loc = Loc::new(Location::Offset(end as u32));
        warnings.push(Diagnostic::new(Severity::Warning, loc, format!("near miss with file split marker '{marker}'")));
        searched = end + text[end..].iter().take_while(|&&byte| byte == b'-').count();
    }
    parts.push(start..text.len());
    (parts, warnings)
}
