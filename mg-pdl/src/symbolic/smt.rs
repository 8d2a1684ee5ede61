//! Terms as SMT-LIB text.
//!
//! A float is its bits or its value, whichever is asked for. The bits of a computed NaN are left open.

use std::fmt::Write;

use mg_ir::Type;
use mg_ir::rt::Val;
use rustc_hash::FxHashMap;

use super::term::{Node, Sort, Term, Terms, call, function};

/// A solver has no theory for these, so it knows only that equal arguments give equal results.
const OPAQUE: [&str; 3] = ["libm", "libm2", "ipow"];

/// These make a query slow, and many proofs need no more of them than that.
const COSTLY: [&str; 7] = ["mul", "div", "rem", "udiv", "urem", "smul_high", "umul_high"];

pub(crate) struct Query {
    /// Declarations and assertions.
    pub text: String,
    /// The variables that it declares, each as `v` and its number.
    pub variables: Vec<usize>,
    pub has_floats: bool,
    /// Whether some function was left opaque only for speed.
    pub is_coarse: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum View {
    /// A `Bool`, or else a bit vector.
    Bits,
    Float,
}

pub(crate) struct Encoder<'a> {
    pub terms: &'a Terms,
    query: Query,
    may_be_coarse: bool,
    /// The start of a `let` for each term that has a name.
    definitions: Vec<String>,
    facts: String,
    names: FxHashMap<(Term, View), String>,
    /// Each opaque application so far: what tells its function apart, its arguments and its result.
    opaque: Vec<(String, Vec<String>, String)>,
}

/// A query that asks whether `claim` can hold. `None` if it uses a function in a way that has no encoding.
pub(crate) fn encode(terms: &Terms, claim: Term, may_be_coarse: bool) -> Option<Query> {
    let query = Query { text: String::new(), variables: Vec::new(), has_floats: false, is_coarse: false };
    let (definitions, facts, names, opaque) = Default::default();
    let mut encoder = Encoder { terms, query, may_be_coarse, definitions, facts, names, opaque };
    let claim = encoder.name(claim, View::Bits)?;
    let Encoder { mut query, definitions, facts, .. } = encoder;
    // z3 takes seconds to expand a long chain of `define-fun`s, and no time over `let`s.
    _ = writeln!(
        query.text,
        "(assert {}(and true{facts} {claim}){})",
        definitions.concat(),
        ")".repeat(definitions.len())
    );
    Some(query)
}

/// The widths of the exponent and of the significand, for the formats that SMT-LIB has. z3 lacks arithmetic on some
/// of those with eight bits.
pub(crate) fn format(ty: Type) -> Option<String> {
    let format = ty.float_format().filter(|format| matches!(format.width(), 16 | 19 | 32 | 64 | 128))?;
    Some(format!("{} {}", format.width() - format.precision(), format.precision()))
}

pub(crate) fn number(bits: u128, width: u32) -> String {
    format!("(_ bv{} {width})", if width < 128 { bits & ((1 << width) - 1) } else { bits })
}

impl Encoder<'_> {
    fn assert(&mut self, fact: &str) {
        _ = write!(self.facts, " {fact}");
    }

    /// Text for `term` that is short, so that using it twice does not double the query.
    pub(crate) fn name(&mut self, term: Term, view: View) -> Option<String> {
        if let Some(name) = self.names.get(&(term, view)) {
            return Some(name.clone());
        }
        let (terms, sort) = (self.terms, self.terms.sort(term));
        let spelled = match (view, sort) {
            (View::Float, _) => format!("(_ FloatingPoint {})", format(sort.float()?)?),
            (_, Sort::Bool) => "Bool".into(),
            _ if sort == Sort::Other || !(1..=128).contains(&sort.width()) => return None,
            _ => format!("(_ BitVec {})", sort.width()),
        };
        self.query.has_floats |= view == View::Float;
        let name = match terms.node(term) {
            &Node::Variable(variable) if view == View::Bits => {
                self.query.variables.push(variable);
                self.declare(format!("v{variable}"), &spelled)
            }
            Node::Known(Val::Bool(value)) => value.to_string(),
            Node::Known(Val::Int(value)) => number(*value as u128, 64),
            Node::Known(Val::Scalar(scalar)) if view == View::Bits => number(scalar.to_u128()?, scalar.width()),
            Node::Apply(function, args)
                if self.natural_view(term) == view && self.is_opaque(function.0.name, term, args) =>
            {
                self.opaque(function.0.name, args, &spelled)?
            }
            Node::Apply(..) | Node::Computed(_) if view == View::Bits && self.natural_view(term) == View::Float => {
                let value = self.name(term, View::Float)?;
                let bits = self.declare(format!("b{}", self.query.text.len()), &spelled);
                self.assert(&format!("(= ((_ to_fp {}) {bits}) {value})", format(sort.float()?)?));
                bits
            }
            _ => {
                let (definition, name) = (self.definition(term, view)?, format!("t{}", self.definitions.len()));
                self.definitions.push(format!("(let (({name} {definition}))\n"));
                name
            }
        };
        self.names.insert((term, view), name.clone());
        Some(name)
    }

    fn declare(&mut self, name: String, sort: &str) -> String {
        _ = writeln!(self.query.text, "(declare-const {name} {sort})");
        name
    }

    /// The view in which a function gives its result. Changing a sign works in both.
    fn natural_view(&self, term: Term) -> View {
        match self.terms.node(term) {
            Node::Apply(function, _) if matches!(function.0.name, "bitcast" | "neg" | "copysign") => View::Bits,
            _ if self.terms.sort(term).float().is_some() => View::Float,
            _ => View::Bits,
        }
    }

    fn definition(&mut self, term: Term, view: View) -> Option<String> {
        let terms = self.terms;
        Some(match terms.node(term) {
            &Node::If([condition, a, b]) => {
                format!("(ite {} {} {})", self.name(condition, View::Bits)?, self.name(a, view)?, self.name(b, view)?)
            }
            &Node::Same([a, b]) => {
                let view = if terms.sort(a).float().is_some() { View::Float } else { View::Bits };
                format!("(= {} {})", self.name(a, view)?, self.name(b, view)?)
            }
            &Node::Computed(float) => self.name(float, view)?,
            &Node::Defined(applied) => {
                let Node::Apply(function, args) = terms.node(applied) else { return None };
                self.application(function.0.name, args, terms.sort(applied), View::Bits)?.1
            }
            Node::Apply(function, args) if function.0.name != "bitcast" || view == View::Bits => {
                self.application(function.0.name, args, terms.sort(term), view)?.0
            }
            _ => format!("((_ to_fp {}) {})", format(terms.sort(term).float()?)?, self.name(term, View::Bits)?),
        })
    }

    fn is_opaque(&mut self, name: &str, term: Term, args: &[Term]) -> bool {
        let sort = self.terms.sort(term);
        let is_float = self.natural_view(term) == View::Float;
        if OPAQUE.contains(&name) || name == "rem" && is_float {
            return true;
        }
        let is_costly = is_float || COSTLY.contains(&name) && sort != Sort::Int;
        let is_coarse = self.may_be_coarse && is_costly && args.iter().all(|&arg| self.terms.sort(arg) != Sort::Int);
        self.query.is_coarse |= is_coarse;
        is_coarse
    }

    fn opaque(&mut self, name: &str, args: &[Term], sort: &str) -> Option<String> {
        let (mut key, mut given) = (format!("{name} {sort}"), Vec::new());
        for &arg in args {
            match self.terms.sort(arg) {
                Sort::Other | Sort::Int => _ = write!(key, " {:?}", self.terms.value(arg)?),
                own => {
                    _ = write!(key, " {own:?}");
                    given.push(self.name(arg, if own.float().is_some() { View::Float } else { View::Bits })?);
                }
            }
        }
        let result = self.declare(format!("o{}", self.query.text.len()), sort);
        for (_, others, other) in self.opaque.clone().into_iter().filter(|(known, ..)| *known == key) {
            let same: String = given.iter().zip(others).map(|(a, b)| format!(" (= {a} {b})")).collect();
            self.assert(&format!("(=> (and true{same}) (= {result} {other}))"));
        }
        self.opaque.push((key, given, result.clone()));
        Some(result)
    }

    /// An argument of a function on scalars of type `ty`. A literal takes that type.
    pub(crate) fn operand(&mut self, term: Term, ty: Type, view: View) -> Option<String> {
        let bits = match (self.terms.sort(term), self.terms.value(term)) {
            (sort, _) if sort == Sort::Scalar(ty) => return self.name(term, view),
            (_, Some(literal)) => match call(function("constant"), &[literal, Val::Type(ty)])? {
                Val::Scalar(scalar) => number(scalar.to_u128()?, scalar.width()),
                _ => return None,
            },
            (Sort::Bool, _) if ty == Type::I1 => format!("(ite {} #b1 #b0)", self.name(term, View::Bits)?),
            _ => return None,
        };
        Some(if view == View::Float { format!("((_ to_fp {}) {bits})", format(ty)?) } else { bits })
    }
}
