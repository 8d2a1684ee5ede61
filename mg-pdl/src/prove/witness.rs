//! An instance with an input, as MLIR text: to show a fault, or to hold a meaning against compiled code.

use mg_ir::rt::{Traits, Val};
use mg_ir::{Attr, Dense, Scalar, Type};

use super::claim::Claim;
use super::instance::{Elements, Fact, Lane, Step, Subject, Sym};
use super::samples::Sampler;
use super::term::{Term, Valuation};
use crate::model::{self, Class, Model, Presence, Storage};

/// Ops with all that they need to run. Each constant is an attribute with its type, or `None` for poison.
#[non_exhaustive]
pub struct Sample {
    pub inputs: Vec<Input>,
    /// In generic form.
    pub ops: Vec<String>,
    /// The name and the type of each result, and what the declarations say that it is.
    pub results: Vec<(String, Type, Option<Attr>)>,
}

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
}

pub(super) fn counterexample(subject: Subject, claim: &Claim, valuation: &mut Valuation) -> Counterexample {
    let trace = &claim.trace;
    let option = |&(option, val): &(usize, Val)| {
        let name = subject.model.options[option].name.replace('_', "-");
        Some(format!("{name}={}", val.int().map(|int| int.to_string()).or(val.bool().map(|flag| flag.to_string()))?))
    };
    let is_defined = !is_true(valuation, trace.undefined[1]);
    Counterexample {
        source: sample(subject.model, claim, valuation),
        replacement: is_defined.then(|| trace.results.iter().map(|(_, [_, new])| constant(valuation, new)).collect()),
        types: claim.types(),
        index_width: trace.index_type.and_then(Type::width),
        options: trace.options.iter().filter_map(option).collect(),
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

/// Up to `count` samples whose results are defined, not poison and not free to be either zero.
pub(super) fn definite_samples(model: &Model, claim: &Claim, count: u64) -> Vec<Sample> {
    let (trace, mut valuation, mut samples) = (&claim.trace, Valuation::new(&claim.terms), Vec::new());
    let numbers: Vec<Term> =
        trace.results.iter().flat_map(|(_, [old, _])| old.lanes.iter().map(|lane| lane.bits)).collect();
    let mut sampler = Sampler::new(&valuation, &numbers, count, false);
    while sampler.fill(&mut valuation.bits) {
        let is_free =
            |valuation: &mut Valuation| is_true(valuation, trace.undefined[0]) || is_true(valuation, trace.either_zero);
        if valuation.holds(claim.applies) && !is_free(&mut valuation) {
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
