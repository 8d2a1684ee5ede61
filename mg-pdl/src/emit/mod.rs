//! Writes a checked library as Rust: static tables for declarations, and functions for matchers and expressions.
//!
//! The output is the contents of a module that needs only `mg_ir`, and `mg_dialects` if it uses the enums or the
//! `extern`s there. It follows the order of the source, never of a hash.

mod code;
mod dialect;
mod effects;
mod format;
mod matcher;
mod rules;

use std::collections::{HashMap, HashSet};

use heck::{ToShoutySnakeCase, ToSnakeCase};
use mg_ir::rt::Val;
use mg_ir::{AttrKind, Type, TypeKind};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use crate::model::{Body, Model};
pub(crate) use dialect::{externs, sibling_dialect};
pub(crate) use rules::rule_set;

/// One module being written.
struct Module<'a> {
    model: &'a Model,
    items: TokenStream,
    taken: HashSet<String>,
    /// The function already written for each body, by its text: the members of a family often share one.
    bodies: HashMap<String, Ident>,
    helpers: HashMap<usize, Ident>,
    /// The constant that holds the number of each op in a rule set.
    kinds: HashMap<usize, Ident>,
}

impl<'a> Module<'a> {
    fn new(model: &'a Model) -> Self {
        let (taken, bodies, helpers, kinds) = Default::default();
        let items = quote! {
            #[allow(unused_imports)]
            use mg_ir::rt::{builtins as f, *};
        };
        let mut module = Self { model, items, taken, bodies, helpers, kinds };
        module.taken.extend(
            ["DIALECT", "RULES", "RULE_DEFS", "PASS_DEFS", "MAX_TYPE_VARS", "STACK_SIZE", "cx", "args", "m", "f"]
                .map(String::from),
        );
        module
    }

    /// An identifier like `wanted` that nothing else in the module has.
    fn fresh(&mut self, wanted: &str) -> Ident {
        let stem: String = wanted.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
        let stem = if stem.starts_with(|c: char| c.is_ascii_alphabetic()) { stem } else { format!("X{stem}") };
        let candidates = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}{number}")));
        let name = candidates.into_iter().find(|name| is_identifier(name) && self.taken.insert(name.clone()));
        format_ident!("{}", name.expect("there are always more numbers"))
    }

    fn fresh_constant(&mut self, name: &str) -> Ident {
        self.fresh(&name.to_shouty_snake_case())
    }

    /// Writes the helpers `functions`, which must include all that they call.
    fn helpers(&mut self, functions: &[usize]) {
        for &index in functions {
            let function = &self.model.functions[index];
            let Ok(body) = &function.body else { continue };
            let name = self.fresh(&format!("fn_{}", function.name.to_snake_case()));
            let (params, code) = code::function(self, body);
            self.items.extend(quote! { fn #name(cx: &mut Cx, #(#params: Val),*) -> Option<Val> { #code } });
            self.helpers.insert(index, name);
        }
    }

    /// A `Code` for `body`, in a function that is named after `hint` unless an equal one exists.
    fn code(&mut self, hint: &str, body: &Body) -> TokenStream {
        let (params, code) = code::function(self, body);
        if params.iter().all(|param| param.to_string() == "_") && matches!(body.expr, crate::model::Expr::Literal(_)) {
            return quote! { &|_, _| #code };
        }
        let code = quote! {
            let &[#(#params),*] = args else { return None };
            #code
        };
        let name = self.bodies.get(&code.to_string()).cloned().unwrap_or_else(|| {
            let name = self.fresh(&hint.to_snake_case());
            self.items.extend(quote! { fn #name(cx: &mut Cx, args: &[Val]) -> Option<Val> { #code } });
            self.bodies.insert(code.to_string(), name.clone());
            name
        });
        quote! { &#name }
    }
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
        Val::Bool(value) => quote! { Val::Bool(#value) },
        Val::Int(i64::MIN) => quote! { Val::Int(i64::MIN) },
        Val::Int(value) => {
            let value = Literal::i64_unsuffixed(value);
            quote! { Val::Int(#value) }
        }
        Val::Float(bits) if f64::from_bits(bits).is_finite() => {
            let value = Literal::f64_unsuffixed(f64::from_bits(bits));
            quote! { Val::float(#value) }
        }
        Val::Float(bits) => quote! { Val::Float(#bits) },
        Val::String(text) => {
            let text = text.to_string();
            quote! { Val::string(#text) }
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
        Val::Absent => quote! { Val::Absent },
        _ => unreachable!("the checker makes no literal of {val:?}"),
    }
}
