//! Where the code of each file is, for libraries that are generated file by file and call each other's.
//!
//! A name depends only on the file that has it, so every library that imports the file arrives at the same one.

use std::collections::HashSet;

use heck::ToSnakeCase;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::{dialect, fresh};
use crate::model::{Model, Ty};

pub(crate) struct Links {
    /// The path of the module of each file.
    homes: Vec<TokenStream>,
    pub(super) helpers: Vec<Ident>,
}

impl Links {
    /// `home_of` gives the module of each of the `files` that declares no dialect.
    pub(crate) fn new(model: &Model, files: usize, home_of: impl Fn(usize) -> TokenStream) -> Self {
        let home = |file| match model.dialects.iter().position(|dialect| dialect.span.file == file) {
            Some(index) => quote::ToTokens::into_token_stream(dialect::module_name(model, index)),
            None => home_of(file),
        };
        let mut taken = vec![HashSet::new(); files];
        let helpers = model.functions.iter().map(|one| (one.span.file, format!("fn_{}", one.name.to_snake_case())));
        let helpers = helpers.map(|(file, name)| fresh(&mut taken[file], &name)).collect();
        Self { homes: (0..files).map(home).collect(), helpers }
    }

    /// The item `name` of `file`, as the module of `here` says it.
    pub(super) fn path(&self, here: Option<usize>, file: usize, name: &Ident) -> TokenStream {
        let home = &self.homes[file];
        if here == Some(file) {
            quote! { #name }
        } else {
            quote! { #home::#name }
        }
    }
}

/// The helpers that `file` has code for. One that takes a closure is expanded at each call, and only the reference
/// machine runs one that acts.
pub(super) fn helpers_of(model: &Model, file: usize) -> impl Iterator<Item = usize> {
    (0..model.functions.len()).filter(move |&index| {
        let function = &model.functions[index];
        function.span.file == file
            && !function.acts
            && !function.params.iter().any(|param| matches!(param, Ty::Closure(..)))
    })
}
