//! Writes a checked library as Rust: static tables for declarations and matchers, and functions for expressions.
//!
//! The output of a macro is one module that needs only `mg_ir`, and `mg_dialects` if it uses the enums or the
//! `extern`s there. The built-in files get a module each, and call each other's code by [`Links`]. Either follows the
//! order of the source, never of a hash.

mod code;
mod dialect;
mod effects;
mod format;
mod links;
mod matcher;
mod ops;
mod rules;

use std::collections::{HashMap, HashSet};

use heck::{ToShoutySnakeCase, ToSnakeCase};
use mg_ir::rt::Val;
use mg_ir::{AttrKind, Type, TypeKind};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

use crate::model::{Body, Expr, Model};
pub(crate) use dialect::{externs, sibling_dialect};
pub(crate) use links::Links;
pub(crate) use ops::typed_ops;
pub(crate) use rules::{Emitted, rule_set};

/// One module being written.
struct Module<'a> {
    model: &'a Model,
    /// Without them, the module has its own copy of each helper that it needs.
    links: Option<&'a Links>,
    /// The file that it is the module of.
    file: Option<usize>,
    items: TokenStream,
    taken: HashSet<String>,
    /// The name of what has been written, by its text: the members of a family often share their code.
    written: HashMap<String, Ident>,
    /// The names of the helpers that it holds.
    helpers: HashMap<usize, Ident>,
}

/// What the code in a module takes from `mg_ir`.
fn prelude() -> TokenStream {
    quote! {
        use mg_ir::{emitted_code as code, emitted_op as op, emitted_text as text, rt::{Val::{Absent, Bool, Int}, emitted as f, *}};
    }
}

impl<'a> Module<'a> {
    fn new(model: &'a Model, links: Option<&'a Links>, file: Option<usize>) -> Self {
        let reserved = ["DIALECT", "RULES", "RULE_DEFS", "PASS_DEFS", "Rule", "cx", "args", "f", "matchers"];
        let (items, written, helpers) = Default::default();
        Self { model, links, file, items, taken: reserved.map(String::from).into(), written, helpers }
    }

    fn fresh(&mut self, wanted: &str) -> Ident {
        fresh(&mut self.taken, wanted)
    }

    fn fresh_constant(&mut self, name: &str) -> Ident {
        self.fresh(&name.to_shouty_snake_case())
    }

    /// Settles the names of the helpers that it will hold: those of its file, or with no links all of `needed`.
    fn claim_helpers(&mut self, needed: &[usize]) -> Vec<usize> {
        let held: Vec<usize> = match self.links {
            Some(_) => self.file.into_iter().flat_map(|file| links::helpers_of(self.model, file)).collect(),
            None => needed.to_vec(),
        };
        for &index in &held {
            let name = match self.links {
                Some(links) => links.helpers[index].to_string(),
                None => format!("fn_{}", self.model.functions[index].name.to_snake_case()),
            };
            let name = self.fresh(&name);
            self.helpers.insert(index, name);
        }
        held
    }

    fn write_helper(&mut self, index: usize) {
        let Ok(body) = &self.model.functions[index].body else { return };
        let (name, (params, code)) = (&self.helpers[&index], code::function(self, body));
        self.items
            .extend(quote! { pub fn #name(#(#params: Val,)* cx: &mut Cx) -> Option<Val> { cx.spend(1)?; #code } });
    }

    /// A path to a helper.
    fn helper(&self, index: usize) -> TokenStream {
        match self.links {
            Some(links) => links.path(self.file, self.model.functions[index].span.file, &links.helpers[index]),
            None => self.helpers[&index].to_token_stream(),
        }
    }

    /// A `Code` for `body`, in a function that is named after `hint` unless an equal one exists.
    fn code(&mut self, hint: &str, body: &Body) -> TokenStream {
        let (params, code) = code::function(self, body);
        if matches!(body.expr, Expr::Literal(_)) {
            return quote! { &|_, _| #code };
        }
        // The parameters that are not read at the end are left out.
        let read = params.iter().rposition(|param| param.to_string() != "_").map_or(0, |last| last + 1);
        let (params, count) = (&params[..read], number(read));
        let code = quote! { ([#(#params),*]: [Val; #count], cx: &mut Cx) -> Option<Val> { #code } };
        let name = self.written.get(&code.to_string()).cloned().unwrap_or_else(|| {
            let name = self.fresh(&hint.to_snake_case());
            self.items.extend(quote! { fn #name #code });
            self.written.insert(code.to_string(), name.clone());
            name
        });
        quote! { code!(#name) }
    }
}

/// An identifier like `wanted` that is not yet `taken`.
fn fresh(taken: &mut HashSet<String>, wanted: &str) -> Ident {
    let stem: String = wanted.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
    let stem = if stem.starts_with(|c: char| c.is_ascii_alphabetic()) { stem } else { format!("X{stem}") };
    let candidates = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}{number}")));
    let name = candidates.into_iter().find(|name| is_identifier(name) && taken.insert(name.clone()));
    format_ident!("{}", name.expect("there are always more numbers"))
}

/// `syn` does not know the newest keyword.
fn is_identifier(name: &str) -> bool {
    name != "gen" && syn::parse_str::<Ident>(name).is_ok()
}

fn number(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}

fn rust_path(path: &str) -> syn::Path {
    syn::parse_str(path).expect("the checker has read the path")
}

/// One of the scalar types, which are all that rules can name.
fn scalar_type(ty: Type) -> TokenStream {
    match ty.kind() {
        TypeKind::Float(format) => {
            let format = format_ident!("{}", format!("{format:?}"));
            quote! { Type::float(FloatFormat::#format) }
        }
        TypeKind::Integer(width, signedness) => {
            let (width, signedness) = (number(width as usize), format_ident!("{}", format!("{signedness:?}")));
            if ty.is_signless() {
                quote! { Type::int(#width) }
            } else {
                quote! { Type::integer(#width, Signedness::#signedness) }
            }
        }
        TypeKind::Index => quote! { Type::INDEX },
        TypeKind::None => quote! { Type::NONE },
        _ => unreachable!("rules cannot name {ty}"),
    }
}

fn literal(val: Val) -> TokenStream {
    match val {
        Val::Bool(value) => quote! { Bool(#value) },
        Val::Int(i64::MIN) => quote! { Int(i64::MIN) },
        Val::Int(value) => {
            let value = Literal::i64_unsuffixed(value);
            quote! { Int(#value) }
        }
        Val::Float(bits) if f64::from_bits(bits).is_finite() => {
            let value = Literal::f64_unsuffixed(f64::from_bits(bits));
            quote! { Val::float(#value) }
        }
        Val::Float(bits) => quote! { Val::Float(#bits) },
        Val::String(text) => {
            let text = text.to_string();
            quote! { text!(#text) }
        }
        Val::Type(ty) if let TypeKind::Opaque(opaque) = ty.kind() => {
            let (dialect, mnemonic) = (opaque.dialect.to_string(), opaque.body.to_string());
            quote! { Val::opaque_type(#dialect, #mnemonic) }
        }
        Val::Type(ty) => {
            let ty = scalar_type(ty);
            quote! { Val::Type(#ty) }
        }
        Val::Attr(attr) if let AttrKind::Opaque(opaque, _) = attr.kind() => {
            let (dialect, mnemonic) = (opaque.dialect.to_string(), opaque.body.to_string());
            quote! { Val::opaque(#dialect, #mnemonic) }
        }
        Val::Attr(attr) if *attr.kind() == AttrKind::Unit => quote! { Val::Attr(mg_ir::Attr::unit()) },
        Val::EMPTY => quote! { Val::EMPTY },
        Val::Absent => quote! { Absent },
        _ => unreachable!("the checker makes no literal of {val:?}"),
    }
}
