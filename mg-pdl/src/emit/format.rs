//! The table of a format.

use proc_macro2::TokenStream;
use quote::quote;

use super::{number, rust_path};
use crate::model::Piece;

pub(super) fn piece(piece: &Piece) -> TokenStream {
    let indexed = |variant: TokenStream, index: &usize| {
        Some(number(*index)).map(|index| quote! { Piece::#variant(#index) }).unwrap_or_default()
    };
    match piece {
        Piece::Token(token) => quote! { Piece::Token(#token) },
        Piece::Space => quote! { Piece::Space },
        Piece::Operand(index) => indexed(quote! { Operand }, index),
        Piece::OperandType(index) => indexed(quote! { OperandType }, index),
        Piece::ResultType(index) => indexed(quote! { ResultType }, index),
        Piece::ResultTypes => quote! { Piece::ResultTypes },
        Piece::Arrow { result, always } => {
            let result = number(*result);
            quote! { Piece::Arrow { result: #result, always: #always } }
        }
        Piece::Mixed { operand, slot } => {
            let (operand, slot) = (number(*operand), number(*slot));
            quote! { Piece::Mixed { operand: #operand, slot: #slot } }
        }
        Piece::TypeVar(index) => indexed(quote! { TypeVar }, index),
        Piece::Attr(index) => indexed(quote! { Attr }, index),
        Piece::SymbolName(index) => indexed(quote! { SymbolName }, index),
        Piece::QuotedCase(index) => indexed(quote! { QuotedCase }, index),
        Piece::Successor(index) => indexed(quote! { Successor }, index),
        Piece::Region(index) => indexed(quote! { Region }, index),
        Piece::FunctionType(operand, result) => {
            let (operand, result) = (number(*operand), number(*result));
            quote! { Piece::FunctionType(#operand, #result) }
        }
        Piece::AttrDict { keyword: false } => quote! { Piece::AttrDict },
        Piece::AttrDict { keyword: true } => quote! { Piece::AttrDictWithKeyword },
        Piece::Optional(pieces) => {
            let pieces = pieces.iter().map(self::piece);
            quote! { Piece::Optional(&[#(#pieces),*]) }
        }
        Piece::Extern { module, shows } => {
            let module = rust_path(module);
            quote! { Piece::Extern { parse: #module::parse, print: #module::print, shows: #shows } }
        }
    }
}
