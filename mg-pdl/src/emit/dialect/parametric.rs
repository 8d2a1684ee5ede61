//! The tables of declared types and attributes. Code names each through a module `dialect_<name>`.

use std::collections::HashSet;

use heck::ToShoutySnakeCase;
use mg_ir::rt::ParamPiece;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};

use super::{Writer, optional};
use crate::emit::number;
use crate::model::{Model, Parametric};

/// The name of the static of the declaration at `index`, in the module of its dialect.
pub(super) fn static_name(model: &Model, index: usize) -> String {
    let stem = |one: &Parametric| format!("{} {}", one.mnemonic(), if one.is_type() { "type" } else { "attr" });
    let stem = |one: &Parametric| stem(one).to_shouty_snake_case();
    let (declared, earlier) = (&model.parametrics[index], &model.parametrics[..index]);
    let name = stem(declared);
    let prefix = if name.starts_with(char::is_alphabetic) { "" } else { "X" };
    match earlier.iter().filter(|other| other.dialect == declared.dialect && stem(other) == name).count() {
        0 => format!("{prefix}{name}"),
        count => format!("{prefix}{name}{}", count + 1),
    }
}

/// The prefix keeps a dialect's name from being a keyword, or hiding a crate.
pub(in crate::emit) fn module_name(model: &Model, dialect: usize) -> Ident {
    let prefix = if model.dialects[dialect].base == dialect { "dialect" } else { "extension" };
    format_ident!("{prefix}_{}", model.dialects[dialect].name)
}

pub(in crate::emit) fn declaration(model: &Model, index: usize) -> TokenStream {
    let (module, name) = (module_name(model, model.parametrics[index].dialect), static_name(model, index));
    let name = format_ident!("{name}");
    quote! { &#module::#name }
}

/// `items`, after a `use` for each module of a dialect that they name. `module_of` gives the path of one that needs it.
pub(in crate::emit) fn with_imports(
    model: &Model,
    items: TokenStream,
    module_of: impl Fn(usize) -> Option<TokenStream>,
) -> TokenStream {
    fn collect(tokens: TokenStream, modules: &mut HashSet<Ident>) {
        let mut last = None;
        for token in tokens {
            match (&token, last.take()) {
                (TokenTree::Group(group), _) => collect(group.stream(), modules),
                (TokenTree::Ident(name), _) => last = Some(name.clone()),
                (TokenTree::Punct(mark), Some(name)) if mark.as_char() == ':' => _ = modules.insert(name),
                _ => {}
            }
        }
    }
    let mut named = HashSet::new();
    collect(items.clone(), &mut named);
    let import = |dialect| {
        let name = Some(module_name(model, dialect)).filter(|name| named.contains(name))?;
        module_of(dialect).map(|path| quote! { use #path as #name; })
    };
    let imports = (0..model.dialects.len()).filter_map(import);
    quote! { #(#imports)* #items }
}

impl Writer<'_> {
    pub(super) fn parametric(&mut self, index: usize) -> Ident {
        let model = self.module.model;
        let declared = &model.parametrics[index];
        let (name, dialect) = (format_ident!("{}", static_name(model, index)), &model.dialects[declared.dialect].name);
        let (mnemonic, is_type, is_enclosed) = (declared.mnemonic(), declared.is_type(), declared.is_enclosed);
        let is_native = declared.is_native;
        let params: Vec<_> = declared.params.iter().map(|param| self.attr(param)).collect();
        let requirements = declared.requirements.iter().map(|(holds, message)| {
            let holds = self.module.code(&format!("{mnemonic} holds"), holds);
            let message = self.module.code(&format!("{mnemonic} message"), message);
            quote! { (#holds, #message) }
        });
        let requirements: Vec<_> = requirements.collect();
        let type_param = optional(declared.type_param.map(number).map(|slot| quote! { #slot }));
        let alias = optional(declared.alias.as_ref().map(|alias| quote! { #alias }));
        let (format, bare_types) = (pieces(declared.format), model.bare_types(declared));
        self.module.items.extend(quote! {
            pub static #name: Parametric = Parametric {
                dialect: #dialect, mnemonic: #mnemonic, is_type: #is_type, is_native: #is_native, params: &[#(#params),*], type_param: #type_param,
                requirements: &[#(#requirements),*], format: #format, is_enclosed: #is_enclosed,
                bare_types: &[#(#bare_types),*], alias: #alias,
            };
        });
        name
    }
}

fn pieces(all: &[ParamPiece]) -> TokenStream {
    let piece = |piece: &ParamPiece| match *piece {
        ParamPiece::KeyValues { slots, may_be_empty } => {
            let slots = slots.iter().map(|&slot| number(slot.into()));
            quote! { KeyValues { slots: &[#(#slots),*], may_be_empty: #may_be_empty } }
        }
        ParamPiece::Group(then, otherwise) => {
            let (then, otherwise) = (pieces(then), pieces(otherwise));
            quote! { Group(#then, #otherwise) }
        }
        _ => format!("{piece:?}").parse().expect("a piece with no list in it is shown as it is written"),
    };
    let all = all.iter().map(piece);
    quote! { &[#(ParamPiece::#all),*] }
}
