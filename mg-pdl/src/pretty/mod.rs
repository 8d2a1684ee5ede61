//! The formatter of rule files. It changes only white space.
//!
//! [`gaps`] settles the spaces, and which line breaks of the author stay. [`style`] lists the ways to break the rest,
//! each at a cost, [`search`] finds the cheapest, and [`print`](mod@print) writes that out.

mod gaps;
mod layouts;
mod print;
mod search;
mod style;

use crate::load::Loaded;
use crate::report::{Fault, Span};
use crate::syntax::concrete::Tree;
use crate::{Findings, SourceFile};

const WIDTH: usize = 120;
const INDENT: usize = 2;

/// A break that the formatter adds is one that it keeps in the next round, where that may change a neighbour.
const MAX_ROUNDS: usize = 8;

/// `text` in the standard layout, or its syntax errors. It keeps a byte-order mark, and the ending of its first line.
#[doc(hidden)]
pub fn format(path: &str, text: &str) -> Result<String, Findings> {
    let formatted = format_text(SourceFile::new(path, text.to_string()))?;
    Ok(if text.starts_with('\u{feff}') { format!("\u{feff}{formatted}") } else { formatted })
}

/// As [`format()`], for a file that was made of `bytes`. What is not UTF-8 in its comments stays as it is.
#[doc(hidden)]
pub fn format_bytes(file: &SourceFile, bytes: &[u8]) -> Result<Vec<u8>, Findings> {
    const REPLACEMENT: &str = "\u{fffd}";
    let mut out = if bytes.starts_with("\u{feff}".as_bytes()) { bytes[..3].to_vec() } else { Vec::new() };
    // Only white space changes, so those characters come in the same order as before.
    let mut old_places = file.text.match_indices(REPLACEMENT).map(|(at, _)| at);
    for piece in format_text(file.clone())?.split(REPLACEMENT) {
        out.extend(piece.as_bytes());
        if let Some(place) = old_places.next() {
            let stray = file.strays.binary_search_by_key(&place, |&(at, _)| at);
            out.extend(stray.map_or(REPLACEMENT.as_bytes(), |index| &file.strays[index].1));
        }
    }
    Ok(out)
}

fn format_text(file: SourceFile) -> Result<String, Findings> {
    let Loaded { files, mut faults, .. } = Loaded::alone(file);
    if faults.is_empty() {
        let body = files[0].text();
        let newline = if body.split_once('\n').is_some_and(|(line, _)| line.ends_with('\r')) { "\r\n" } else { "\n" };
        if let Some(formatted) = settle(body, newline) {
            return Ok(formatted);
        }
        let message = "this file cannot be formatted without a change to more than its white space";
        faults.push(Fault::new("internal", Span { file: 0, start: 0, end: 0 }, message));
        faults[0].help("this is a fault of the formatter, and not of the file");
    }
    Err(Findings::new(files, faults))
}

/// Lays `text` out until that changes nothing. `None` if the result would not parse to the same tree.
fn settle(text: &str, newline: &str) -> Option<String> {
    let (original, mut text) = (Tree::parse(text)?, text.to_string());
    for _ in 0..MAX_ROUNDS {
        let tree = Tree::parse(&text).filter(|tree| tree.is_same(&original))?;
        let gaps = gaps::gaps(&tree);
        let (layouts, root) = style::layouts(&tree.root, &gaps);
        let laid_out = print::print(&gaps, &search::cheapest(&layouts, root, &gaps)?, newline);
        if laid_out == text {
            return Some(laid_out);
        }
        text = laid_out;
    }
    None
}
