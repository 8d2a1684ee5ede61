//! Expressions as Rust, nested as they are in the rule. What is known to be a `bool` is one in Rust too.
//!
//! A `let` inside an argument or a condition is seen by what follows, so it becomes a statement before the whole. The
//! arguments ahead of it then get statements too, which keeps the order of evaluation.

use heck::ToSnakeCase;
use mg_ir::rt::Val;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{Module, literal, rust_path};
use crate::model::{Body, Build, Expr, Ty};

/// The parameters and the statements of `body`.
pub(super) fn function(module: &Module, body: &Body) -> (Vec<TokenStream>, TokenStream) {
    let is_read = body.expr.reads(body.locals.len());
    let (names, taken, statements) = (vec![None; body.locals.len()], Vec::new(), TokenStream::new());
    let mut writer = Writer { module, body, is_read, names, taken, statements };
    let params = body.params.iter().map(|&local| writer.declare(local)).collect();
    (params, writer.block(|writer| writer.code(&body.expr).optional()))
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
    /// A `bool`.
    Test(TokenStream, Binding),
}

/// How loosely a test binds.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Tight,
    And,
    Or,
    If,
}

impl Code {
    fn value(self) -> TokenStream {
        match self {
            Self::Atom(code) | Self::Sure(code) => code,
            Self::Fallible(code) => quote! { #code? },
            Self::Test(code, _) => quote! { Bool(#code) },
        }
    }

    fn optional(self) -> TokenStream {
        let Self::Fallible(code) = self else {
            let value = self.value();
            return quote! { Some(#value) };
        };
        code
    }

    /// The `bool`, where nothing may bind more loosely than `within`.
    fn test(self, within: Binding) -> TokenStream {
        match self {
            Self::Test(code, binding) if binding <= within => code,
            Self::Test(code, _) => quote! { (#code) },
            other => {
                let value = other.value();
                quote! { #value.bool()? }
            }
        }
    }
}

fn truth(expr: &Expr) -> Option<bool> {
    if let Expr::Literal(Val::Bool(truth)) = *expr { Some(truth) } else { None }
}

impl Writer<'_> {
    fn fresh(&mut self, hint: &str) -> Ident {
        // A local must not hide a helper.
        let is_usable = |stem: &String| stem.starts_with(char::is_alphabetic) && !stem.starts_with("fn_");
        let stem = Some(hint.to_snake_case()).filter(is_usable).unwrap_or("v".into());
        let mut candidates = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}{number}")));
        let is_free = |name: &String| {
            !["cx", "args"].contains(&&**name) && !self.taken.contains(name) && super::is_identifier(name)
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

    /// The statements that `write` adds, and then the expression that it gives.
    fn block(&mut self, write: impl FnOnce(&mut Self) -> TokenStream) -> TokenStream {
        let outer = std::mem::take(&mut self.statements);
        let last = write(self);
        let statements = std::mem::replace(&mut self.statements, outer);
        quote! { #statements #last }
    }

    fn keep(&mut self, code: Code, hint: &str) -> TokenStream {
        if let Code::Atom(atom) = code {
            return atom;
        }
        let (name, value) = (self.fresh(hint), code.value());
        self.statements.extend(quote! { let #name = #value; });
        quote! { #name }
    }

    /// Whether the code of `expr` starts with statements.
    fn has_statements(&self, expr: &Expr) -> bool {
        let any = |exprs: &[Expr]| exprs.iter().any(|expr| self.has_statements(expr));
        match expr {
            Expr::Let(..) => true,
            Expr::Call(function, args) => self.module.model.functions[*function].body.is_err() || any(args),
            Expr::Builtin(_, args) | Expr::List(args) | Expr::Map(args, ..) | Expr::Apply(_, args) => any(args),
            Expr::If(parts) => any(&parts[..1]),
            Expr::Fold(parts, _) => any(&parts[..2]),
            Expr::Guard(inner, ..) | Expr::Label(inner) => self.has_statements(inner),
            Expr::Build(build) => inputs(build).any(|expr| self.has_statements(expr)),
            Expr::Literal(_) | Expr::Local(_) | Expr::Option(_) | Expr::Declaration(_) | Expr::NewBlock => false,
            Expr::Primitive(..) | Expr::Closure(..) => unreachable!("no code is emitted for what acts"),
        }
    }

    /// Whether `expr` gives a `bool`, and never a constant that a literal `true` could stand for.
    fn is_test(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Builtin(builtin, _) => builtin.signature.split(" | ").all(|one| one.ends_with("-> bool")),
            Expr::Call(function, _) => self.module.model.functions[*function].result == Ty::Bool,
            Expr::If(parts) => parts[1..].iter().all(|part| self.is_test(part)),
            Expr::Let(_, value) => self.is_test(value),
            _ => truth(expr).is_some(),
        }
    }

    /// Arguments, which are evaluated from left to right.
    fn values<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) -> Vec<TokenStream> {
        let exprs: Vec<&Expr> = exprs.into_iter().collect();
        let early = exprs.iter().rposition(|expr| self.has_statements(expr)).unwrap_or(0);
        let value = |(at, expr): (usize, &&Expr)| match self.code(expr) {
            code if at < early => self.keep(code, "v"),
            code => code.value(),
        };
        exprs.iter().enumerate().map(value).collect()
    }

    fn code(&mut self, expr: &Expr) -> Code {
        Code::Fallible(match expr {
            Expr::Literal(val) => return Code::Atom(literal(*val)),
            Expr::Local(local) => {
                return Code::Atom(self.names[*local].clone().expect("a local is set before it is read"));
            }
            Expr::List(items) if items.is_empty() => return Code::Atom(quote! { Val::EMPTY }),
            Expr::List(items) => {
                let items = self.values(items);
                return Code::Sure(quote! { f::list([#(#items),*], cx) });
            }
            Expr::NewBlock => return Code::Sure(quote! { cx.new_block() }),
            Expr::Let(steps, value) => {
                steps.iter().for_each(|(local, step)| self.step(*local, step));
                return self.code(value);
            }
            Expr::Option(index) => {
                let name = self.module.model.options[*index].flag();
                quote! { cx.option(text!(#name)) }
            }
            Expr::Builtin(builtin, _) if builtin.name == "not" => return self.test(expr),
            Expr::Builtin(builtin, args) => {
                let (name, args) = (rust_path(builtin.name), self.values(args));
                quote! { f::#name(#(#args,)* cx) }
            }
            Expr::Call(function, args) => self.call(*function, args),
            Expr::Declaration(index) => {
                let declared = super::dialect::declaration(self.module.model, *index);
                return Code::Atom(quote! { Val::Declaration(#declared) });
            }
            Expr::Apply(..) => unreachable!("closures have been expanded"),
            Expr::Primitive(..) | Expr::Closure(..) => unreachable!("no code is emitted for what acts"),
            Expr::If(_) if self.is_test(expr) => return self.test(expr),
            Expr::If(parts) => self.branch(parts, |writer, part| writer.code(part).optional()),
            Expr::Map(lists, params, body) => {
                let (lists, body) = (self.values(lists), self.closure(params, body));
                quote! { f::map([#(#lists),*], #body, cx) }
            }
            Expr::Fold(parts, params) => {
                let (inputs, step) = (self.values(&parts[..2]), self.closure(params, &parts[2]));
                quote! { f::fold(#(#inputs,)* #step, cx) }
            }
            Expr::Guard(condition, text, _) => {
                let condition = self.test(condition).test(Binding::If);
                quote! { f::guard(#condition, #text, cx) }
            }
            Expr::Build(build) => self.build(build),
            Expr::Label(block) => {
                let block = self.code(block).value();
                quote! { f::label(#block, cx) }
            }
        })
    }

    /// The code of `expr`, which stands where a `bool` must.
    fn test(&mut self, expr: &Expr) -> Code {
        match expr {
            _ if let Some(truth) = truth(expr) => Code::Test(quote! { #truth }, Binding::Tight),
            Expr::Builtin(builtin, args) if builtin.name == "not" => {
                let test = self.test(&args[0]).test(Binding::Tight);
                Code::Test(quote! { !#test }, Binding::Tight)
            }
            Expr::Let(steps, value) => {
                steps.iter().for_each(|(local, step)| self.step(*local, step));
                self.test(value)
            }
            Expr::If(parts) => match (truth(&parts[1]), truth(&parts[2])) {
                (Some(true), Some(false)) => self.test(&parts[0]),
                (_, Some(false)) => self.junction(&parts[0], quote! { && }, &parts[1], Binding::And),
                (Some(true), _) => self.junction(&parts[0], quote! { || }, &parts[2], Binding::Or),
                _ => Code::Test(self.branch(parts, |writer, part| writer.test(part).test(Binding::If)), Binding::If),
            },
            _ => self.code(expr),
        }
    }

    fn junction(&mut self, left: &Expr, operator: TokenStream, right: &Expr, binding: Binding) -> Code {
        let (left, is_block) = (self.test(left).test(binding), self.has_statements(right));
        let right = self.block(|writer| writer.test(right).test(if is_block { Binding::If } else { binding }));
        Code::Test(
            if is_block {
                quote! { #left #operator { #right } }
            } else {
                quote! { #left #operator #right }
            },
            binding,
        )
    }

    fn branch(&mut self, [condition, yes, no]: &[Expr; 3], write: fn(&mut Self, &Expr) -> TokenStream) -> TokenStream {
        let (condition, is_chain) = (self.test(condition).test(Binding::Or), !self.has_statements(no));
        let [yes, no] = [yes, no].map(|part| self.block(|writer| write(writer, part)));
        match no.clone().into_iter().next() {
            Some(proc_macro2::TokenTree::Ident(word)) if is_chain && word == "if" && ends_in_block(&no) => {
                quote! { if #condition { #yes } else #no }
            }
            _ => quote! { if #condition { #yes } else { #no } },
        }
    }

    fn step(&mut self, local: Option<usize>, step: &Expr) {
        match (self.code(step), local.filter(|&local| self.is_read[local])) {
            (code, Some(local)) => self.names[local] = Some(self.keep(code, &self.body.locals[local])),
            (Code::Atom(_), None) => {}
            (code, None) => {
                let value = code.value();
                self.statements.extend(quote! { _ = #value; });
            }
        }
    }

    fn call(&mut self, function: usize, args: &[Expr]) -> TokenStream {
        let Err(path) = &self.module.model.functions[function].body else {
            let (name, args) = (self.module.helper(function), self.values(args));
            return quote! { #name(#(#args,)* cx) };
        };
        let atom = |arg| {
            let code = self.code(arg);
            self.keep(code, "v")
        };
        let args: Vec<_> = args.iter().map(atom).collect();
        self.statements.extend(quote! { cx.spend(1)?; });
        extern_call(path, &args)
    }

    fn closure(&mut self, params: &[usize], body: &Expr) -> TokenStream {
        let params: Vec<_> = params.iter().map(|&local| self.declare(local)).collect();
        let code = self.block(|writer| writer.code(body).optional());
        if self.has_statements(body) {
            quote! { |[#(#params),*], cx| { #code } }
        } else {
            quote! { |[#(#params),*], cx| #code }
        }
    }

    fn build(&mut self, build: &Build) -> TokenStream {
        let (op, values) = (&self.module.model.ops[build.op].name, self.values(inputs(build)));
        let (parts, values) = values.split_at(build.parts.len());
        let (attrs, values) = values.split_at(build.attrs.len());
        let [entries @ .., rest, types] = values else { unreachable!("those are the inputs") };
        if entries.is_empty() && build.rest.is_absent() && !build.is_request {
            return quote! { f::build(op!(#op), &[#(#parts),*], &[#(#attrs),*], #types, cx) };
        }
        let [properties, named] = [true, false].map(|is_property| {
            let own = build.named.iter().zip(entries).filter(|((key, _), _)| key.is_property == is_property);
            let (names, values): (Vec<_>, Vec<_>) = own.map(|((key, _), value)| (&key.name, value)).unzip();
            quote! { &[#((#names, #values)),*] }
        });
        let method = format_ident!("{}", if build.is_request { "request" } else { "stage" });
        quote! {
            (Build {
                opcode: op!(#op), parts: &[#(#parts),*], attrs: &[#(#attrs),*], properties: #properties, named: #named, rest: #rest, types: #types
            }).#method(cx)
        }
    }
}

fn inputs(build: &Build) -> impl Iterator<Item = &Expr> {
    let entries = build.named.iter().map(|(_, value)| value);
    build.parts.iter().chain(&build.attrs).chain(entries).chain([&build.rest, &build.types])
}

fn ends_in_block(code: &TokenStream) -> bool {
    let last = code.clone().into_iter().last();
    matches!(last, Some(proc_macro2::TokenTree::Group(group)) if group.delimiter() == proc_macro2::Delimiter::Brace)
}

/// Rust infers the type of each argument from the function's own signature.
pub(super) fn extern_call(path: &str, args: &[TokenStream]) -> TokenStream {
    let path = rust_path(path);
    quote! { #path(#(FromVal::from_val(cx, #args)?),*).into_val(cx) }
}
