//! Expressions as Rust. Each step gets a `let` of its own, since each borrows the context.

use heck::ToSnakeCase;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{Module, literal, number, rust_path};
use crate::model::{Body, Build, Expr};

/// The parameters and the statements of `body`.
pub(super) fn function(module: &Module, body: &Body) -> (Vec<TokenStream>, TokenStream) {
    let is_read = body.expr.reads(body.locals.len());
    let mut writer = Writer {
        module,
        body,
        is_read,
        names: vec![None; body.locals.len()],
        taken: Vec::new(),
        statements: TokenStream::new(),
    };
    let params = body.params.iter().map(|&local| writer.declare(local)).collect();
    (params, writer.block(&body.expr))
}

struct Writer<'a> {
    module: &'a Module<'a>,
    body: &'a Body,
    is_read: Vec<bool>,
    /// What stands for each local.
    names: Vec<Option<TokenStream>>,
    taken: Vec<String>,
    statements: TokenStream,
}

/// A Rust expression for a value.
enum Code {
    /// A `Val` that costs nothing to repeat.
    Atom(TokenStream),
    /// A `Val`.
    Sure(TokenStream),
    /// An `Option<Val>`.
    Fallible(TokenStream),
}

impl Code {
    fn unwrapped(self) -> TokenStream {
        match self {
            Self::Atom(code) | Self::Sure(code) => code,
            Self::Fallible(code) => quote! { #code? },
        }
    }
}

impl Writer<'_> {
    fn fresh(&mut self, hint: &str) -> Ident {
        // A local must not hide a helper.
        let is_usable = |stem: &String| stem.starts_with(char::is_alphabetic) && !stem.starts_with("fn_");
        let stem = Some(hint.to_snake_case()).filter(is_usable).unwrap_or("v".into());
        let mut candidates = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}{number}")));
        let is_free = |name: &String| {
            !["cx", "args", "items"].contains(&&**name) && !self.taken.contains(name) && super::is_identifier(name)
        };
        let name = candidates.find(is_free).expect("there are always more numbers");
        self.taken.push(name.clone());
        format_ident!("{name}")
    }

    /// The pattern that binds `local`.
    fn declare(&mut self, local: usize) -> TokenStream {
        if !self.is_read[local] {
            return quote! { _ };
        }
        let name = self.fresh(&self.body.locals[local]);
        self.names[local].insert(quote! { #name }).clone()
    }

    /// Statements that end in an `Option<Val>`.
    fn block(&mut self, expr: &Expr) -> TokenStream {
        let outer = std::mem::take(&mut self.statements);
        let value = match self.code(expr) {
            Code::Atom(code) | Code::Sure(code) => quote! { Some(#code) },
            Code::Fallible(code) => code,
        };
        let statements = std::mem::replace(&mut self.statements, outer);
        quote! { #statements #value }
    }

    fn atom(&mut self, expr: &Expr) -> TokenStream {
        let hint = if let Expr::Builtin(builtin, _) = expr { crate::check::public_name(builtin) } else { "v" };
        let code = self.code(expr);
        self.keep(code, if hint == "type" { "ty" } else { hint })
    }

    fn keep(&mut self, code: Code, hint: &str) -> TokenStream {
        if let Code::Atom(atom) = code {
            return atom;
        }
        let (name, value) = (self.fresh(hint), code.unwrapped());
        self.statements.extend(quote! { let #name = #value; });
        quote! { #name }
    }

    fn atoms(&mut self, exprs: &[Expr]) -> Vec<TokenStream> {
        exprs.iter().map(|expr| self.atom(expr)).collect()
    }

    fn code(&mut self, expr: &Expr) -> Code {
        Code::Fallible(match expr {
            Expr::Literal(val) => return Code::Atom(literal(*val)),
            Expr::Local(local) => {
                return Code::Atom(self.names[*local].clone().expect("a local is set before it is read"));
            }
            Expr::List(items) if items.is_empty() => return Code::Atom(quote! { Val::EMPTY }),
            Expr::List(items) => {
                let items = self.atoms(items);
                return Code::Sure(quote! { cx.list([#(#items),*]) });
            }
            Expr::NewBlock => return Code::Sure(quote! { cx.new_block() }),
            Expr::Let(steps, value) => {
                steps.iter().for_each(|(local, step)| self.step(*local, step));
                return self.code(value);
            }
            Expr::Option(index) => {
                let index = number(*index);
                quote! { cx.option(#index) }
            }
            Expr::Builtin(builtin, args) => {
                let (name, args) = (rust_path(builtin.name), self.atoms(args));
                quote! { f::#name(cx, #(#args),*) }
            }
            Expr::Call(function, args) => self.call(*function, args),
            Expr::Declaration(index) => {
                let declared = super::dialect::declaration(self.module.model, *index);
                return Code::Atom(quote! { Val::Declaration(#declared) });
            }
            Expr::Apply(..) => unreachable!("closures have been expanded"),
            Expr::If(parts) => {
                let (condition, yes, no) =
                    (self.code(&parts[0]).unwrapped(), self.block(&parts[1]), self.block(&parts[2]));
                quote! { if #condition.bool()? { #yes } else { #no } }
            }
            Expr::Map(lists, params, body) => {
                let (lists, body) = (self.atoms(lists), self.closure(params, body));
                quote! { cx.map(&[#(#lists),*], #body) }
            }
            Expr::Fold(parts, params) => {
                let (inputs, step) = (self.atoms(&parts[..2]), self.closure(params, &parts[2]));
                quote! { cx.fold(#(#inputs),*, #step) }
            }
            Expr::Guard(condition, text, _) => {
                let condition = self.atom(condition);
                quote! { cx.guard(#condition, #text) }
            }
            Expr::Build(build) => self.build(build),
            Expr::Label(block) => {
                let block = self.atom(block);
                quote! { cx.label(#block) }
            }
        })
    }

    fn step(&mut self, local: Option<usize>, step: &Expr) {
        match (self.code(step), local.filter(|&local| self.is_read[local])) {
            (code, Some(local)) => self.names[local] = Some(self.keep(code, &self.body.locals[local])),
            (Code::Atom(_), None) => {}
            (code, None) => {
                let value = code.unwrapped();
                self.statements.extend(quote! { let _ = #value; });
            }
        }
    }

    fn call(&mut self, function: usize, args: &[Expr]) -> TokenStream {
        let args = self.atoms(args);
        match &self.module.model.functions[function].body {
            Ok(_) => {
                let name = &self.module.helpers[&function];
                quote! { #name(cx, #(#args),*) }
            }
            Err(path) => extern_call(path, &args),
        }
    }

    fn closure(&mut self, params: &[usize], body: &Expr) -> TokenStream {
        let params: Vec<_> = params.iter().map(|&local| self.declare(local)).collect();
        let body = self.block(body);
        quote! {
            |cx, items| {
                let &[#(#params),*] = items else { return None };
                #body
            }
        }
    }

    fn build(&mut self, build: &Build) -> TokenStream {
        let op = &self.module.kinds[&build.op];
        let mut fields = vec![quote! { op: #op }];
        for (field, exprs) in [(quote! { parts }, &build.parts), (quote! { attrs }, &build.attrs)] {
            let atoms = self.atoms(exprs);
            fields.extend((!atoms.is_empty()).then(|| quote! { #field: &[#(#atoms),*] }));
        }
        let entries: Vec<_> = build.named.iter().map(|(key, value)| (key, self.atom(value))).collect();
        for (field, is_property) in [(quote! { properties }, true), (quote! { named }, false)] {
            let own = entries.iter().filter(|(key, _)| key.is_property == is_property);
            let (names, values): (Vec<_>, Vec<_>) = own.map(|(key, value)| (&key.name, value)).unzip();
            fields.extend((!names.is_empty()).then(|| quote! { #field: &[#((#names, #values)),*] }));
        }
        for (field, expr) in [(quote! { rest }, &build.rest), (quote! { types }, &build.types)] {
            let atom = self.atom(expr);
            fields.extend((!expr.is_absent()).then(|| quote! { #field: #atom }));
        }
        let method = if build.is_request {
            quote! { declare }
        } else {
            quote! { build }
        };
        quote! { cx.#method(Build { #(#fields,)* ..Build::BARE }) }
    }
}

/// Rust infers the type of each argument from the function's own signature.
pub(super) fn extern_call(path: &str, args: &[TokenStream]) -> TokenStream {
    let path = rust_path(path);
    quote! { #path(#(FromVal::from_val(cx, #args)?),*).into_val(cx) }
}
