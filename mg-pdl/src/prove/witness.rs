//! An instance with an input, as MLIR text: to show a fault, or to hold a meaning against compiled code.

use mg_ir::rt::{Traits, Val};
use mg_ir::{Attr, Dense, Scalar, Type};

use super::claim::{Claim, scalar_claims};
use super::instance::{Elements, Fact, Lane, Step, Subject, Sym};
use super::scalars::USUAL;
use crate::Library;
use crate::evaluate::Listed;
use crate::model::{self, Body, Class, Expr, Model, Node, Presence, Rule, Storage};
use crate::symbolic::samples::Sampler;
use crate::symbolic::term::{Term, Valuation, quiet};

/// Ops with all that they need to run. Each constant is an attribute with its type, or `None` for poison.
#[non_exhaustive]
pub struct Sample {
    pub inputs: Vec<Input>,
    /// In generic form.
    pub ops: Vec<String>,
    /// The name and the type of each result, and what the declarations say that it is.
    pub results: Vec<(String, Type, Option<Attr>)>,
}

/// A value that the source of a rule takes from outside.
#[non_exhaustive]
pub struct Input {
    pub name: String,
    pub ty: Type,
    pub value: Option<Attr>,
    /// Whether the rule needs it to come from a constant op.
    pub is_constant: bool,
}

/// An input on which a rule is wrong.
#[non_exhaustive]
pub struct Counterexample {
    pub source: Sample,
    /// What takes the place of each result; `None` if the new ops are undefined.
    pub replacement: Option<Vec<Option<Attr>>>,
    pub types: Vec<Type>,
    /// The width of `index`, if it matters.
    pub index_width: Option<u32>,
    /// The options that matter, as `name=value`.
    pub options: Vec<String>,
    /// A new op that gives poison because its `means` has no value.
    pub valueless_op: Option<String>,
    /// Whether the fault needs `nsz` to change the sign of a zero.
    pub needs_other_zero: bool,
    /// Whether the sign or the bits of a computed NaN are read.
    pub reads_nan: bool,
    /// Whether the rule gives a computed NaN, or its sign, so that `replacement` is only one of its results.
    pub gives_any_nan: bool,
    /// The name and the text of a copy of the rule's file without its other rules, and then of each companion. There
    /// are none if that file will do as it is.
    pub rule_alone: Vec<(String, String)>,
    /// The same without any rule, if an op of the source is declared in the files that are verified.
    pub declarations: Vec<(String, String)>,
}

pub(super) fn counterexample(subject: Subject, claim: &Claim, valuation: &mut Valuation) -> Counterexample {
    let trace = &claim.trace;
    let option = |&(option, val): &(usize, Val)| {
        let name = subject.model.options[option].flag();
        let text = match val {
            Val::Bool(flag) => flag.to_string(),
            Val::String(text) => String::from_utf8_lossy(text.bytes()).into_owned(),
            _ => val.int()?.to_string(),
        };
        Some(format!("{name}={text}"))
    };
    let source = sample(subject.model, claim, valuation);
    let is_defined = !is_true(valuation, trace.undefined[1]);
    let valueless = trace.valueless.iter().find(|&&(_, fails)| is_true(valuation, fails));
    Counterexample {
        replacement: is_defined.then(|| trace.results.iter().map(|(_, [_, new])| constant(valuation, new)).collect()),
        types: claim.types(),
        index_width: trace.index_type.and_then(Type::width),
        options: trace.options.iter().filter_map(option).collect(),
        valueless_op: valueless.map(|&(op, _)| subject.model.ops[op].name.clone()),
        needs_other_zero: trace.flips.iter().any(|&flip| is_true(valuation, flip)),
        reads_nan: is_true(valuation, trace.shows_nan),
        gives_any_nan: source.results.iter().any(|(.., value)| value.is_some())
            && is_true(valuation, trace.gives_any_nan),
        source,
        rule_alone: Vec::new(),
        declarations: Vec::new(),
    }
}

/// The source of `claim`, at the input that the valuation last saw.
fn sample(model: &Model, claim: &Claim, valuation: &mut Valuation) -> Sample {
    let trace = &claim.trace;
    let name = |mut value: usize| {
        for &(fact, holds) in trace.facts.iter().rev() {
            value = if let (Fact::Same(first, second), true) = (fact, holds)
                && second == value
            {
                first
            } else {
                value
            };
        }
        match &trace.values[value].input {
            Some((name, _)) if name != "_" => format!("%{name}"),
            _ => format!("%{value}"),
        }
    };
    let mut inputs: Vec<Input> = Vec::new();
    for (at, value) in trace.values.iter().enumerate() {
        let Some((_, held)) = value.input.as_ref().filter(|_| inputs.iter().all(|known| known.name != name(at))) else {
            continue;
        };
        let is_constant = trace.facts.contains(&(Fact::Constant(at), true));
        inputs.push(Input { name: name(at), ty: value.ty, value: constant(valuation, held), is_constant });
    }
    let mut line = |step: &Step| {
        let op = &model.ops[step.op];
        let names = |values: &[usize]| values.iter().map(|&value| name(value)).collect::<Vec<_>>().join(", ");
        let types = |values: &[usize]| {
            values.iter().map(|&value| trace.values[value].ty.to_string()).collect::<Vec<_>>().join(", ")
        };
        let shown = op
            .attrs
            .iter()
            .zip(&step.attrs)
            .filter(|(attr, _)| attr.class != Class::Any || !op.traits.contains(Traits::CONSTANT));
        let attrs: Vec<String> = shown.filter_map(|(attr, sym)| entry(model, attr, sym, valuation)).collect();
        let attrs = if attrs.is_empty() { String::new() } else { format!(" <{{{}}}>", attrs.join(", ")) };
        let results =
            if step.results.len() == 1 { types(&step.results) } else { format!("({})", types(&step.results)) };
        format!(
            "{} = \"{}\"({}){attrs} : ({}) -> {results}",
            names(&step.results),
            op.name,
            names(&step.operands),
            types(&step.operands)
        )
    };
    let ops = trace.source.iter().map(&mut line).collect();
    let result =
        |(value, [old, _]): &(usize, [Elements; 2])| (name(*value), trace.values[*value].ty, constant(valuation, old));
    Sample { inputs, ops, results: trace.results.iter().map(result).collect() }
}

impl Library {
    /// For each op of `dialect` that has a meaning, its name and up to `count` samples of each instance of it, on
    /// inputs for which its declaration allows only one result.
    #[doc(hidden)]
    pub fn samples(&self, dialect: &str, externs: &[(&str, mg_ir::rt::Code)], count: u64) -> Vec<(&str, Vec<Sample>)> {
        let model = &self.model;
        let of_op = |(index, op): (usize, &model::Op)| {
            let node = Node { op: index, commutes: false, shape: Vec::new(), parts: Vec::new() };
            let body = Body { locals: Vec::new(), params: Vec::new(), expr: Expr::ABSENT };
            let (name, doc, nodes) = (String::new(), String::new(), vec![node]);
            let rule =
                Rule { name, doc, span: op.span, benefit: 1, has_guard: false, nodes, body, inexact: Vec::new() };
            let scalars = &USUAL[..USUAL.len() - 1];
            let subject =
                Subject { model, externs, rule: &rule, nodes: &rule.nodes, change: None, target: None, scalars };
            let (mut claims, _) = scalar_claims(subject, true);
            claims.retain(|claim| claim.trace.index_type != Some(Type::I32));
            claims.iter().flat_map(|claim| definite_samples(model, claim, count)).collect()
        };
        let ops = model
            .ops
            .iter()
            .enumerate()
            .filter(|(_, op)| op.dialect.is_some_and(|at| model.dialects[at].name == dialect));
        ops.filter(|(_, op)| op.meaning.is_some()).map(|op| (&*op.1.name, of_op(op))).collect()
    }
}

/// Up to `count` samples whose results are defined, not poison and not free to be either zero. No input
/// is a signalling NaN.
fn definite_samples(model: &Model, claim: &Claim, count: u64) -> Vec<Sample> {
    let (trace, mut valuation, mut samples) = (&claim.trace, Valuation::new(&claim.terms), Vec::new());
    let numbers: Vec<Term> =
        trace.results.iter().flat_map(|(_, [old, _])| old.lanes.iter().map(|lane| lane.bits)).collect();
    let mut sampler = Sampler::new(&valuation, &numbers, count, false);
    while sampler.fill(&mut valuation.bits) {
        let is_free =
            |valuation: &mut Valuation| is_true(valuation, trace.undefined[0]) || is_true(valuation, trace.either_zero);
        let is_quiet = |valuation: &mut Valuation| {
            claim.terms.variables.iter().map(|&variable| valuation.value(variable)).all(|val| quiet(val) == val)
        };
        if valuation.holds(claim.applies) && !is_free(&mut valuation) && is_quiet(&mut valuation) {
            samples.push(sample(model, claim, &mut valuation));
        }
    }
    samples.retain(|sample| sample.results.iter().all(|(.., value)| value.is_some()));
    samples
}

fn is_true(valuation: &mut Valuation, term: Term) -> bool {
    valuation.value(term) == Val::Bool(true)
}

fn constant(valuation: &mut Valuation, elements: &Elements) -> Option<Attr> {
    let scalar = |lane: &Lane| match valuation.value(lane.bits) {
        Val::Scalar(scalar) if !is_true(valuation, lane.poison) => Some(scalar),
        _ => None,
    };
    let scalars: Vec<Scalar> = elements.lanes.iter().map(scalar).collect::<Option<_>>()?;
    if elements.ty.is_shaped() { Dense::from_elements(elements.ty, scalars) } else { Some(scalars[0].into()) }
}

/// `name = value`, unless the attribute is better left out.
fn entry(model: &Model, attr: &model::Attr, sym: &Sym, valuation: &mut Valuation) -> Option<String> {
    let val = match sym {
        Sym::Known(val) => *val,
        Sym::Term(term) => valuation.value(*term),
        Sym::Flags(bits) => {
            Val::Int(bits.iter().rev().fold(0, |set, &bit| set << 1 | i64::from(is_true(valuation, bit))))
        }
        _ => Val::EMPTY,
    };
    let text = match (attr.class, val) {
        (Class::Unit, _) => return (val == Val::Bool(true)).then(|| attr.name.clone()),
        (Class::Enum(_), Val::Int(0)) if attr.droppable && !matches!(attr.presence, Presence::Required) => return None,
        (Class::Enum(index), Val::Int(case)) => enum_case(&model.enums[index], case as u32),
        (Class::Int(ty), Val::Int(number)) => Attr::int(ty, number).to_string(),
        (Class::Ints(ty), _) => {
            let item = |item: &Sym| if let Sym::Known(val) = item { val.int() } else { None };
            Attr::ints(ty, sym.spread().iter().filter_map(item)).to_string()
        }
        (_, Val::Bool(value)) => value.to_string(),
        (_, Val::Scalar(scalar)) => Attr::from(scalar).to_string(),
        (_, Val::Attr(value)) => value.to_string(),
        _ => return None,
    };
    Some(format!("{} = {text}", attr.name))
}

fn enum_case(declared: &model::Enum, bits: u32) -> String {
    let is_member = |value: u32| declared.separator.is_some() && value.is_power_of_two() && bits & value != 0;
    let exact = declared.cases.iter().find(|case| case.value == bits).map(|case| case.spelling.clone());
    let members = declared.cases.iter().filter(|case| is_member(case.value)).map(|case| &*case.spelling);
    let cases =
        exact.unwrap_or_else(|| members.collect::<Vec<_>>().join(declared.separator.as_deref().unwrap_or_default()));
    match &declared.storage {
        Storage::Int(ty) => Attr::int(*ty, bits.into()).to_string(),
        Storage::String => format!("\"{cases}\""),
        Storage::Attr { dialect, mnemonic, angled: true } => format!("#{dialect}.{mnemonic}<{cases}>"),
        Storage::Attr { dialect, mnemonic, .. } => format!("#{dialect}<{mnemonic} {cases}>"),
    }
}
