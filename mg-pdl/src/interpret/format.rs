//! The table of a format that is declared at run time.

use mg_ir::rt;

use super::leak;
use crate::model::Piece;

pub(super) fn pieces(format: &'static [Piece]) -> &'static [rt::Piece] {
    leak(format.iter().map(|piece| match *piece {
        Piece::Token(ref token) => rt::Piece::Token(token),
        Piece::Space => rt::Piece::Space,
        Piece::Operand(at) => rt::Piece::Operand(at as u8),
        Piece::OperandType(at) => rt::Piece::OperandType(at as u8),
        Piece::ResultType(at) => rt::Piece::ResultType(at as u8),
        Piece::ResultTypes => rt::Piece::ResultTypes,
        Piece::Arrow { result, always } => rt::Piece::Arrow { result: result as u8, always },
        Piece::Mixed { operand, slot } => rt::Piece::Mixed { operand: operand as u8, slot: slot as u8 },
        Piece::TypeVar(at) => rt::Piece::TypeVar(at as u8),
        Piece::FunctionType(operand, result) => rt::Piece::FunctionType(operand as u8, result as u8),
        Piece::Attr(at) => rt::Piece::Attr(at as u8),
        Piece::SymbolName(at) => rt::Piece::SymbolName(at as u8),
        Piece::QuotedCase(at) => rt::Piece::QuotedCase(at as u8),
        Piece::Successor(at) => rt::Piece::Successor(at as u8),
        Piece::Region(at) => rt::Piece::Region(at as u8),
        Piece::AttrDict { keyword: false } => rt::Piece::AttrDict,
        Piece::AttrDict { keyword: true } => rt::Piece::AttrDictWithKeyword,
        Piece::Optional(ref inner) => rt::Piece::Optional(pieces(inner)),
        Piece::Extern { .. } => unreachable!("an op that needs Rust is refused before this"),
    }))
}
