//! The custom text form of an op, as a list of pieces that both the parser and the printer follow.

use crate::text::{Draft, Parser, Printer};
use crate::{Diagnostic, Ir, Op};

/// Numbers are positions in the declaration.
#[derive(Clone, Copy)]
pub enum Piece {
    /// A keyword or a punctuation mark.
    Token(&'static str),
    /// Printed only if something follows it.
    Space,
    Operand(u8),
    OperandType(u8),
    ResultType(u8),
    /// The types of all results.
    ResultTypes,
    /// `-> types` for a declared result, unless it has no values. Parentheses are printed where needed, or `always`.
    Arrow {
        result: u8,
        always: bool,
    },
    /// The items of an array attribute, with the next value of an operand in the place of each that is dynamic.
    Mixed {
        operand: u8,
        slot: u8,
    },
    TypeVar(u8),
    /// `(operand types) -> result types`, for one declared operand and one declared result.
    FunctionType(u8, u8),
    Attr(u8),
    /// A string attribute written as `@name`.
    SymbolName(u8),
    /// An enum attribute written as `"case"`.
    QuotedCase(u8),
    Successor(u8),
    Region(u8),
    /// The attributes that no other piece shows.
    AttrDict,
    /// The same after the keyword `attributes`, for where a region may follow.
    AttrDictWithKeyword,
    /// Present if its first operand or attribute is.
    Optional(&'static [Piece]),
    Extern {
        parse: for<'a> fn(&mut Parser<'a>, &mut Draft<'a>) -> Result<(), Diagnostic>,
        /// Gives `None` for an op that the form cannot express, which is then printed in generic form.
        print: fn(&mut Printer, &Ir, Op) -> Option<()>,
        /// The attributes that it shows, one bit for each slot.
        shows: u64,
    },
}

impl Piece {
    /// The attributes that `pieces` show, one bit for each slot.
    pub(crate) fn shown(pieces: &[Self]) -> u64 {
        let one = |piece: &Self| match *piece {
            Self::Attr(slot) | Self::SymbolName(slot) | Self::QuotedCase(slot) | Self::Mixed { slot, .. } => 1 << slot,
            Self::Optional(inner) => Self::shown(inner),
            Self::Extern { shows, .. } => shows,
            _ => 0,
        };
        pieces.iter().fold(0, |shown, piece| shown | one(piece))
    }
}
