//! Makes a text that parses out of one that is being typed, and keeps each of its whole items at the same offset.

use std::ops::Range;

use super::structure::{Piece, Structure};

/// `text` with blanks for its faulty items, and the braces that must then follow it.
pub(super) fn mend(text: &str) -> (String, String) {
    let (tokens, pieces) = Structure::new(text, |tokens| tokens.len()).finish();
    // The doc comment of an item goes with it.
    let bytes =
        |piece: Range<usize>| tokens[..piece.start].last().map_or(0, |last| last.end())..tokens[piece.end - 1].end();
    let (mut mended, mut are_kept) = (String::with_capacity(text.len()), Vec::new());
    for piece in pieces {
        let kept = match piece {
            Piece::Item(item) => Some(bytes(item)).filter(|item| parses(&text[item.clone()])),
            Piece::Open(head) => {
                let head = Some(bytes(head)).filter(|head| parses(&format!("{}}}", &text[head.clone()])));
                are_kept.push(head.is_some());
                head
            }
            Piece::Close(brace) => (are_kept.pop() == Some(true)).then(|| tokens[brace].start..tokens[brace].end()),
        };
        if let Some(kept) = kept {
            mended += &" ".repeat(kept.start - mended.len());
            mended += &text[kept];
        }
    }
    mended += &" ".repeat(text.len() - mended.len());
    (mended, are_kept.into_iter().filter(|&is_kept| is_kept).map(|_| "\n}").collect())
}

pub(super) fn parses(text: &str) -> bool {
    let mut faults = Vec::new();
    crate::syntax::parse(0, text, &mut faults);
    faults.is_empty()
}
