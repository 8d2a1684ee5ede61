//! A plan as Rust: nested `match`es and `if`s, in one function for each root op and for each large arm below.

use heck::ToSnakeCase;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{Module, literal, number};
use crate::model::{Key, OpClass, Part, Shape};
use crate::plan::{Attempt, Binding, Plan, Step, Test};

/// An arm with more attempts than this gets its own function. Rust compiles many small functions faster than one large.
const MAX_INLINE: usize = 24;

/// Writes the functions of `plan`, and gives the name of the first. `rules` holds the constant for each rule.
pub(super) fn matcher(module: &mut Module, pass: &str, plan: &Plan, rules: &[Ident]) -> Ident {
    Writer { module, plan, rules, ops: vec![0] }.function(&format!("match_{}", pass.to_snake_case()), &plan.steps, true)
}

struct Writer<'a, 'm> {
    module: &'a mut Module<'m>,
    plan: &'a Plan,
    rules: &'a [Ident],
    /// The bindings that are ops in scope.
    ops: Vec<usize>,
}

fn op_name(binding: usize) -> Ident {
    if binding == 0 { format_ident!("root") } else { format_ident!("op{binding}") }
}

impl Writer<'_, '_> {
    fn function(&mut self, hint: &str, steps: &[Step], is_entry: bool) -> Ident {
        let mut names: Vec<&str> = Vec::new();
        Step::attempts(steps, &mut |attempt| {
            let name = &*self.module.model.rules[attempt.rule].name;
            names.extend((!is_entry && !names.contains(&name)).then_some(name));
        });
        let doc = names.chunks(4).map(|names| format!(" {}", names.join(", ")));
        let (name, ops) = (self.module.fresh(hint), self.ops.iter().map(|&op| op_name(op)).collect::<Vec<_>>());
        let body = self.steps(steps, hint, is_entry);
        self.module.items.extend(quote! {
            #(#[doc = #doc])*
            fn #name(m: &mut Matcher, #(#ops: Op),*) -> bool { #body }
        });
        name
    }

    /// A `bool` expression: whether an attempt under `steps` succeeded.
    fn steps(&mut self, steps: &[Step], hint: &str, is_entry: bool) -> TokenStream {
        let steps: Vec<_> = steps.iter().map(|step| self.step(step, hint, is_entry)).collect();
        match &steps[..] {
            [] => quote! { false },
            [only] => only.clone(),
            [earlier @ .., last] => quote! { #(if #earlier { return true; })* #last },
        }
    }

    fn step(&mut self, step: &Step, hint: &str, is_entry: bool) -> TokenStream {
        match step {
            Step::Switch(binding, arms) => self.switch(*binding, arms, hint, is_entry),
            Step::If(test, steps) => {
                let (test, body) = (self.test(*test), self.steps(steps, hint, false));
                if steps.len() == 1 {
                    quote! { #test && #body }
                } else {
                    quote! { #test && { #body } }
                }
            }
            Step::Attempt(attempt) => self.attempt(attempt),
        }
    }

    fn switch(&mut self, binding: usize, arms: &[(usize, Vec<Step>)], hint: &str, is_entry: bool) -> TokenStream {
        let (op, mark) = (op_name(binding), self.ops.len());
        let found = match self.plan.bindings[binding] {
            Binding::Producer(value) => {
                let value = self.read(value).0;
                quote! { m.producer(#value) }
            }
            Binding::ProducerOfAll(values) => {
                let values = self.val(values);
                quote! { { let values = #values; m.producer_of_all(values) } }
            }
            Binding::Root | Binding::Part(..) => quote! { Some(root) },
        };
        self.ops.extend((binding != 0).then_some(binding));
        let arm = |(kind, steps): &(usize, Vec<Step>)| {
            let (hint, mut size) = (format!("{hint}_{}", self.module.model.ops[*kind].name.to_snake_case()), 0);
            Step::attempts(steps, &mut |_| size += 1);
            let body = if is_entry || size > MAX_INLINE {
                let (name, ops) = (self.function(&hint, steps, false), self.ops.iter().map(|&op| op_name(op)));
                quote! { #name(m, #(#ops),*) }
            } else {
                self.steps(steps, &hint, false)
            };
            let kind = &self.module.kinds[kind];
            if binding == 0 {
                quote! { #kind => { #body } }
            } else {
                quote! { Some((#kind, #op)) => { #body } }
            }
        };
        let arms: Vec<_> = arms.iter().map(arm).collect();
        self.ops.truncate(mark);
        let scrutinee = if binding == 0 {
            quote! { m.kind(root) }
        } else {
            quote! { m.classify(#found) }
        };
        match self.plan.bindings[binding] {
            Binding::ProducerOfAll(_) => {
                quote! { ({ let op = #found; match m.classify(op) { #(#arms)* _ => false } }) }
            }
            _ => quote! { (match #scrutinee { #(#arms)* _ => false }) },
        }
    }

    fn test(&self, test: Test) -> TokenStream {
        match test {
            Test::Is(..) => unreachable!("a switch asks this"),
            Test::Shape(op, shape) => {
                let op = op_name(op);
                let (subject, relation, count) = match shape {
                    Shape::Plain => return quote! { m.is_plain(#op) },
                    Shape::Of(class) => {
                        let name = class.name(self.module.model);
                        return match class {
                            OpClass::Interface(_) => quote! { m.implements(#op, #name) },
                            OpClass::Trait(_) => {
                                let name = format_ident!("{}", name.to_uppercase());
                                quote! { m.has(#op, Traits::#name) }
                            }
                        };
                    }
                    Shape::Operands(count) => (quote! { operand_count }, quote! { == }, number(count)),
                    Shape::OperandsAtLeast(count) => (quote! { operand_count }, quote! { >= }, number(count)),
                    Shape::Results(count) => (quote! { result_count }, quote! { == }, number(count)),
                    Shape::ResultsAtLeast(count) => (quote! { result_count }, quote! { >= }, number(count)),
                };
                quote! { m.#subject(#op) #relation #count }
            }
            Test::Unset(op, slot) => {
                let (op, slot) = (op_name(op), number(slot));
                quote! { m.is_unset(#op, #slot) }
            }
            Test::Present(binding) => {
                let val = self.val(binding);
                quote! { #val != Val::Absent }
            }
            Test::Literal(binding, val) => match self.plan.bindings[binding] {
                Binding::Part(op, Part::Attr(slot)) => {
                    let (op, slot, val) = (op_name(op), number(slot), literal(val));
                    quote! { m.attr_is(#op, #slot, #val) }
                }
                _ => equal(self.val(binding), literal(val)),
            },
            Test::Same(a, b) => match (self.read(a), self.read(b)) {
                ((a, true), (b, true)) => quote! { #a == #b },
                _ => equal(self.val(a), self.val(b)),
            },
        }
    }

    fn attempt(&self, Attempt { rule, ops, args }: &Attempt) -> TokenStream {
        let is_plain = |&arg: &usize| {
            self.read(arg).1 || matches!(self.plan.bindings[arg], Binding::Part(_, Part::Itself | Part::Region(_)))
        };
        let (rule, ops, vals) =
            (&self.rules[*rule], ops.iter().map(|&op| op_name(op)), args.iter().map(|&arg| self.val(arg)));
        if args.iter().all(is_plain) {
            return quote! { m.attempt(Rule::#rule as usize, &[#(#ops),*], &[#(#vals),*]) };
        }
        quote! { ({ let args = [#(#vals),*]; m.attempt(Rule::#rule as usize, &[#(#ops),*], &args) }) }
    }

    fn val(&self, binding: usize) -> TokenStream {
        match self.read(binding) {
            (value, true) => quote! { Val::Value(#value) },
            (val, false) => val,
        }
    }

    /// The code that reads a part of an op, and whether it gives a `Value` and not a `Val`.
    fn read(&self, binding: usize) -> (TokenStream, bool) {
        let Binding::Part(op, part) = &self.plan.bindings[binding] else { unreachable!("only parts are read") };
        let op = op_name(*op);
        let (method, at, is_value) = match *part {
            Part::Operand(at) => (quote! { m.operand }, at, true),
            Part::Single(at) => (quote! { m.single }, at, true),
            Part::Result(at) => (quote! { m.result }, at, true),
            Part::OperandsFrom(start) => (quote! { m.operands_from }, start, false),
            Part::Group(at) => (quote! { m.group }, at, false),
            Part::Successor(at) => (quote! { m.successor }, at, false),
            Part::Attr(slot) => (quote! { m.attr }, slot, false),
            Part::Region(at) => (quote! { Val::Region }, at, false),
            Part::RegionsFrom(start) => (quote! { m.regions_from }, start, false),
            Part::NamedAttr(Key { ref name, is_property: true }) => return (quote! { m.property(#op, #name) }, false),
            Part::NamedAttr(Key { ref name, .. }) => return (quote! { m.named_attr(#op, #name) }, false),
            Part::Results => return (quote! { m.results(#op) }, false),
            Part::Itself => return (quote! { Val::Op(#op) }, false),
        };
        let at = number(at);
        (quote! { #method(#op, #at) }, is_value)
    }
}

fn equal(a: TokenStream, b: TokenStream) -> TokenStream {
    quote! { ({ let (a, b) = (#a, #b); m.equal(a, b) }) }
}
