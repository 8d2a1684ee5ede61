//! An automaton as static tables, with one for each root op. Passes that have the same rules for an op share that.

use std::collections::{HashMap, HashSet};

use heck::{ToShoutySnakeCase, ToUpperCamelCase};
use mg_ir::rt::automaton::{Automaton, Read, Step, Steps, Test};
use mg_ir::rt::{Traits, Val};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{fresh, literal, number};
use crate::linkage::Linkage;
use crate::model::Model;

/// The tables of a rule set, which have a module to themselves for the short names of steps.
pub(super) struct Writer {
    items: TokenStream,
    taken: HashSet<String>,
    /// The table already written for each run of steps, by its text.
    written: HashMap<String, Ident>,
    /// The constant for each kind of op, and the case of `Rule` for each rule of the model that is linked.
    kinds: Vec<Ident>,
    rules: HashMap<usize, Ident>,
}

impl Writer {
    pub(super) fn new(model: &Model, linkage: &Linkage) -> Self {
        let (mut taken, mut cases) = (HashSet::new(), HashSet::new());
        let kinds = linkage.ops.iter().map(|&op| fresh(&mut taken, &model.ops[op].name.to_shouty_snake_case()));
        let kinds: Vec<Ident> = kinds.collect();
        let cases = linkage.rules.iter().map(|&rule| fresh(&mut cases, &model.rules[rule].name.to_upper_camel_case()));
        let cases: Vec<Ident> = cases.collect();
        let items = quote! {
            use mg_ir::rt::automaton::{Automaton, Read::*, Step::*, Steps, Test::*, by_kind};
            use super::*;
            mg_ir::emitted_kinds!(#(#kinds),*);
            enum Rule { #(#cases),* }
        };
        Self { items, taken, written: HashMap::new(), kinds, rules: linkage.rules.iter().copied().zip(cases).collect() }
    }

    pub(super) fn finish(self) -> TokenStream {
        self.items
    }

    /// Gives a path to it.
    pub(super) fn automaton(&mut self, pass: &str, Automaton { steps, names }: &Automaton) -> TokenStream {
        let (name, steps) =
            (fresh(&mut self.taken, &format!("match {pass}").to_shouty_snake_case()), self.steps(steps));
        self.items.extend(quote! { pub static #name: Automaton = Automaton { steps: #steps, names: &[#(#names),*] }; });
        quote! { &matchers::#name }
    }

    fn steps(&mut self, steps: Steps) -> TokenStream {
        let steps: Vec<_> = steps.iter().map(|step| self.step(step)).collect();
        quote! { &[#(#steps),*] }
    }

    fn step(&mut self, step: &Step) -> TokenStream {
        match *step {
            Step::Root(first, table) => self.root(first, table),
            Step::Def(value, arms) | Step::DefOfAll(value, arms) => {
                let name = format_ident!("{}", if matches!(step, Step::Def(..)) { "Def" } else { "DefOfAll" });
                let kinds: Vec<_> = arms.iter().map(|&(kind, _)| self.kind(kind)).collect();
                let (value, steps): (_, Vec<_>) =
                    (read(value), arms.iter().map(|(_, steps)| self.steps(steps)).collect());
                quote! { #name(#value, &[#((#kinds, #steps)),*]) }
            }
            Step::If(own, steps) => {
                let (own, steps) = (test(own), self.steps(steps));
                quote! { If(#own, #steps) }
            }
            Step::Try(rule, ops, args) => {
                let (rule, ops) = (&self.rules[&(rule as usize)], ops.iter().map(|&op| number(op.into())));
                let args = args.iter().copied().map(read);
                quote! { Try(Rule::#rule as u32, &[#(#ops),*], &[#(#args),*]) }
            }
        }
    }

    fn root(&mut self, first: u16, table: &[Steps]) -> TokenStream {
        let (mut kinds, mut names) = (Vec::new(), Vec::new());
        for (kind, steps) in (first..).zip(table).filter(|(_, steps)| !steps.is_empty()) {
            let (kind, steps) = (self.kind(kind), self.steps(steps));
            let name = self.written.entry(steps.to_string()).or_insert_with(|| {
                let name = fresh(&mut self.taken, &format!("ON_{kind}"));
                self.items.extend(quote! { static #name: Steps = #steps; });
                name
            });
            kinds.push(kind);
            names.push(name.clone());
        }
        let (name, first, len) = (fresh(&mut self.taken, "ROOTS"), self.kind(first), number(table.len()));
        self.items.extend(quote! { static #name: [Steps; #len] = by_kind(#first, &[#((#kinds, #names)),*]); });
        quote! { Root(#first, &#name) }
    }

    fn kind(&self, kind: u16) -> Ident {
        self.kinds[usize::from(kind)].clone()
    }
}

/// What has only numbers and reads in it is written as it is shown.
fn shown(value: impl std::fmt::Debug) -> TokenStream {
    format!("{value:?}").parse().expect("that is Rust")
}

fn read(read: Read) -> TokenStream {
    shown(read)
}

fn test(test: Test) -> TokenStream {
    match test {
        Test::Has(op, traits) => {
            let (_, name, _) = Traits::ALL.iter().find(|(one, ..)| *one == traits).expect("a pattern names one trait");
            let (op, name) = (number(op.into()), format_ident!("{}", name.to_uppercase()));
            quote! { Has(#op, Traits::#name) }
        }
        Test::Equals(part, val) => {
            let is_constant = matches!(val, Val::Bool(_) | Val::Int(_) | Val::Float(_) | Val::Absent | Val::EMPTY);
            let (part, val) = (read(part), literal(val));
            if is_constant {
                quote! { Equals(#part, #val) }
            } else {
                quote! { EqualsMade(#part, || #val) }
            }
        }
        other => shown(other),
    }
}
