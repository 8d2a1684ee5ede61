//! The table of a format that is declared at run time.

use mg_ir::rt;

use super::{Interpreter, leak};
use crate::model::{FormatAlternative, Piece};

impl Interpreter {
    pub(super) fn pieces(&'static self, pieces: &'static [Piece]) -> &'static [rt::Piece] {
        leak(pieces.iter().map(|piece| match *piece {
            Piece::Token(ref token) => rt::Piece::Token(token),
            Piece::Space => rt::Piece::Space,
            Piece::Blank => rt::Piece::Blank,
            Piece::Newline(spaces) => rt::Piece::Newline(spaces),
            Piece::Element(element) => rt::Piece::Element(element),
            Piece::Item(element, list) => rt::Piece::Item(element, list),
            Piece::Assume { target, list, ref reads, ref value } => {
                rt::Piece::Assume(&leak([rt::Assumption { target, list, reads, value: self.code(value) }])[0])
            }
            Piece::StrippedTypes(whose) => rt::Piece::StrippedTypes(whose),
            Piece::Assemble(slot) => rt::Piece::Assemble(slot),
            Piece::OneWord(ref pieces) => rt::Piece::OneWord(self.pieces(pieces)),
            Piece::Optional { anchor, looks, ref pieces } => {
                rt::Piece::Optional { anchor, looks, pieces: self.pieces(pieces) }
            }
            Piece::Choice { ref alternatives, ref tests, .. } => {
                rt::Piece::Choice { alternatives: leak(alternatives.iter().map(|one| self.alternative(one))), tests }
            }
            Piece::Clauses { ref clauses, has_commas } => {
                rt::Piece::Clauses { clauses: leak(clauses.iter().map(|clause| self.pieces(clause))), has_commas }
            }
            Piece::Repeat { ref round, ref separator, ref lists, ref closers } => {
                let (round, closers) = (self.pieces(round), leak(closers.iter().map(String::as_str)));
                rt::Piece::Repeat(&leak([rt::Repeat { round, separator, lists, closers }])[0])
            }
            Piece::Extern(_) => unreachable!("an op that needs Rust is refused before this"),
        }))
    }

    fn alternative(&'static self, alternative: &'static FormatAlternative) -> rt::Alternative {
        let FormatAlternative { ref pieces, anchor, ref omits, avoids_parenthesis } = *alternative;
        rt::Alternative { pieces: self.pieces(pieces), anchor, omits, avoids_parenthesis }
    }
}
