//! The table of a format.

use mg_ir::rt::{Element, Whose};
use proc_macro2::TokenStream;
use quote::quote;

use super::{Module, rust_path};
use crate::model::{FormatAlternative, Piece};

impl Module<'_> {
    /// The code of its assumptions is named after `stem`.
    pub(super) fn pieces(&mut self, stem: &str, pieces: &[Piece]) -> Vec<TokenStream> {
        pieces.iter().map(|piece| self.piece(stem, piece)).collect()
    }

    fn piece(&mut self, stem: &str, piece: &Piece) -> TokenStream {
        let runs: Vec<_> = piece.runs().into_iter().map(|run| slice(self.pieces(stem, run))).collect();
        let variant = match piece {
            Piece::Token(token) => quote! { Token(#token) },
            Piece::Space => quote! { Space },
            Piece::Blank => quote! { Blank },
            Piece::Newline(spaces) => call("Newline", [debug(spaces)]),
            Piece::Element(one) => call("Element", [element(one)]),
            Piece::Item(one, list) => call("Item", [element(one), debug(list)]),
            Piece::Assume { target, list, reads, value } => {
                let (target, list, reads) = (element(target), debug(list), slice(reads.iter().map(element)));
                let value = self.code(&format!("{stem} assumed"), value);
                quote! { Assume(&Assumption { target: #target, list: #list, reads: #reads, value: #value }) }
            }
            Piece::StrippedTypes(whose) => call("StrippedTypes", [qualified("Whose", whose)]),
            Piece::Assemble(slot) => call("Assemble", [debug(slot)]),
            Piece::OneWord(_) => call("OneWord", runs),
            Piece::Optional { anchor, looks, .. } => {
                let (anchor, looks) = (element(anchor), debug(looks));
                quote! { Optional { anchor: #anchor, looks: #looks, pieces: #(#runs)* } }
            }
            Piece::Choice { alternatives, tests, .. } => {
                let (alternatives, tests) = (slice(alternatives.iter().zip(runs).map(alternative)), debug(tests));
                quote! { Choice { alternatives: #alternatives, tests: &#tests } }
            }
            Piece::Clauses { has_commas, .. } => quote! { Clauses { clauses: &[#(#runs),*], has_commas: #has_commas } },
            Piece::Repeat { separator, lists, closers, .. } => {
                let lists = slice(lists.iter().map(|(list, columns)| call("", [element(list), debug(columns)])));
                quote! { Repeat(&Repeat { round: #(#runs)*, separator: #separator, lists: #lists, closers: &[#(#closers),*] }) }
            }
            Piece::Extern(module) => {
                let module = rust_path(module);
                quote! { Extern { parse: #module::parse, print: #module::print } }
            }
        };
        quote! { Piece::#variant }
    }
}

fn alternative((alternative, pieces): (&FormatAlternative, TokenStream)) -> TokenStream {
    let FormatAlternative { anchor, omits, avoids_parenthesis, .. } = alternative;
    let anchor = anchor.as_ref().map_or(quote! { None }, |anchor| call("Some", [element(anchor)]));
    let omits = slice(omits.iter().map(element));
    quote! { Alternative { pieces: #pieces, anchor: #anchor, omits: #omits, avoids_parenthesis: #avoids_parenthesis } }
}

fn element(element: &Element) -> TokenStream {
    let whose = |whose: &Whose| qualified("Whose", whose);
    let variant = match element {
        Element::Types(values) => call("Types", [whose(values)]),
        Element::Arrow { results, always } => {
            let results = whose(results);
            quote! { Arrow { results: #results, always: #always } }
        }
        Element::FunctionType(operands, results) => call("FunctionType", [whose(operands), whose(results)]),
        Element::Attr(slot, spelling) => call("Attr", [qualified("Slot", slot), qualified("Spelling", spelling)]),
        Element::Region(index, entry, ending) => {
            call("Region", [debug(index), qualified("Entry", entry), qualified("Ending", ending)])
        }
        of_numbers => debug(of_numbers),
    };
    quote! { Element::#variant }
}

/// Plain data, whose `Debug` form is its Rust.
fn debug(value: &impl std::fmt::Debug) -> TokenStream {
    tokens(&format!("{value:?}"))
}

fn qualified(enumeration: &str, variant: &impl std::fmt::Debug) -> TokenStream {
    tokens(&format!("{enumeration}::{variant:?}"))
}

fn call(name: &str, args: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let (name, args) = (tokens(name), args.into_iter());
    quote! { #name(#(#args),*) }
}

fn slice(items: impl IntoIterator<Item = TokenStream>) -> TokenStream {
    let items = items.into_iter();
    quote! { &[#(#items),*] }
}

fn tokens(text: &str) -> TokenStream {
    text.parse().expect("it is Rust")
}
