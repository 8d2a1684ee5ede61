//! Formulas over the built-in functions. Equal terms are one term, so a value that both sides compute is seen to agree.
//!
//! Every term has a value. Where its function declines, that is junk, and [`Node::Defined`] says so.

use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use mg_ir::rt::builtins::{self, Builtin, OPERATORS, TOPICS};
use mg_ir::rt::{Cx, Val};
use mg_ir::{FloatFormat, Scalar, Type};
use rustc_hash::{FxHashMap, FxHashSet};

use super::formats::{exactly, in_doubles, is_partial, is_small, is_wide};

/// By default it is false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Term(u32);

pub(crate) const FALSE: Term = Term(0);
pub(crate) const TRUE: Term = Term(1);

/// These have a value for all scalars, if they have one for any. Of any other function, that is left to be shown.
static TOTAL: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
    "add sub mul neg and or xor invert not eq lt le ult ule constant sext zext bitcast \
    smul_high umul_high sadd_wraps uadd_wraps ssub_wraps usub_wraps smul_wraps umul_wraps \
    leading_zeros trailing_zeros count_ones is_nan is_inf is_normal sign_bit copysign fma sqrt libm libm2 \
    floor ceil trunc round round_even from_signed from_unsigned \
    convert convert_down convert_up convert_inward convert_ties_away"
        .split(' ')
        .collect()
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sort {
    Bool,
    Int,
    Scalar(Type),
    /// Of a known value that no variable could have, such as a type or a float literal.
    Other,
}

#[derive(Clone, Copy)]
pub(crate) struct Function(pub &'static Builtin);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    Known(Val),
    Variable(usize),
    Apply(Function, Vec<Term>),
    /// Whether this application has a value.
    Defined(Term),
    If([Term; 3]),
    /// Whether two scalars have the same bits, or are both NaN.
    Same([Term; 2]),
    /// This float, except that a NaN may have any bits. Tests give it those that the folder does.
    Computed(Term),
}

pub(crate) struct Terms {
    nodes: Vec<(Node, Sort)>,
    index: FxHashMap<Node, Term>,
    pub variables: Vec<Term>,
    /// The variables that say whether an input is poison.
    pub poisons: Vec<usize>,
    /// Whether functions are applied for a [`meaning`], and no longer for the code of a rule.
    pub are_meanings: bool,
    /// False once the value of some term is only a guess, so that no test counts.
    pub are_computable: bool,
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.0.name == other.0.name
    }
}

impl Eq for Function {}

impl Hash for Function {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.name.hash(state);
    }
}

pub(crate) fn function(name: &str) -> &'static Builtin {
    static BY_NAME: LazyLock<FxHashMap<&str, &Builtin>> = LazyLock::new(|| {
        let all = OPERATORS.iter().chain(TOPICS.iter().flat_map(|(_, table)| *table));
        all.map(|builtin| (builtin.name, builtin)).collect()
    });
    BY_NAME[name]
}

/// Calls a built-in that deals in no lists.
pub(crate) fn call(builtin: &Builtin, args: &[Val]) -> Option<Val> {
    // Some C libraries tell a signalling NaN from a quiet one, as in `pow(x, 0)`. LLVM need not.
    if let ("libm2", &[name, a, b]) = (builtin.name, args) {
        return (builtin.call)(&mut Cx::new(&mut Vec::new()), &[name, quiet(a), quiet(b)]);
    }
    (builtin.call)(&mut Cx::new(&mut Vec::new()), args)
}

/// As [`call`], for every float format. The C library's functions of a wide one are guessed.
pub(crate) fn meaning(builtin: &Builtin, args: &[Val]) -> Option<Val> {
    call(builtin, args).or_else(|| if is_libm(builtin) { in_doubles(builtin, args) } else { exactly(builtin, args) })
}

/// Whether a function of floats only moves their bits.
pub(crate) fn only_moves(name: &str) -> bool {
    matches!(name, "neg" | "copysign" | "bitcast" | "sign_bit" | "constant")
}

fn is_libm(builtin: &Builtin) -> bool {
    matches!(builtin.name, "libm" | "libm2")
}

impl Sort {
    fn of(val: Val) -> Self {
        match val {
            Val::Bool(_) => Self::Bool,
            Val::Int(_) => Self::Int,
            Val::Scalar(scalar) => Self::Scalar(scalar.ty()),
            _ => Self::Other,
        }
    }

    /// The value with these bits. In an integer that has more, the first is its sign and the second fills the gap.
    pub(crate) fn with_bits(self, bits: u128) -> Val {
        match self {
            Self::Bool => Val::Bool(bits & 1 == 1),
            // It stores its leading digit, which must suit its exponent.
            Self::Scalar(ty) if ty == Type::float(FloatFormat::F80) => {
                let leading = u128::from(bits >> 64 & 0x7fff != 0);
                Val::Scalar(Scalar::int(ty, (bits & !(1 << 63) | leading << 63) as i128))
            }
            Self::Scalar(ty) if bits >> 127 != bits >> 126 & 1 && self.width() > 128 => {
                let rest = Val::Scalar(Scalar::int(ty, (bits ^ 1 << 127) as i128));
                let sign = call(function("signed_min"), &[Val::Type(ty)]);
                sign.and_then(|sign| call(function("xor"), &[rest, sign])).unwrap_or(rest)
            }
            Self::Scalar(ty) => Val::Scalar(Scalar::int(ty, bits as i128)),
            Self::Int | Self::Other => Val::Int(bits as i64),
        }
    }

    /// How many bits [`with_bits`](Self::with_bits) reads.
    pub(crate) fn drawn_width(self) -> u32 {
        self.width().min(128)
    }

    pub(crate) fn width(self) -> u32 {
        match self {
            Self::Bool => 1,
            Self::Scalar(ty) => ty.width().unwrap_or(0),
            Self::Int | Self::Other => 64,
        }
    }

    pub(crate) fn float(self) -> Option<Type> {
        if let Self::Scalar(ty) = self { ty.is_float().then_some(ty) } else { None }
    }
}

impl Terms {
    pub(crate) fn new() -> Self {
        let (nodes, index, variables, poisons) = Default::default();
        let mut terms = Self { nodes, index, variables, poisons, are_meanings: false, are_computable: true };
        terms.known(Val::Bool(false));
        terms.known(Val::Bool(true));
        terms
    }

    fn add(&mut self, node: Node, sort: Sort) -> Term {
        *self.index.entry(node).or_insert_with_key(|node| {
            self.nodes.push((node.clone(), sort));
            Term(self.nodes.len() as u32 - 1)
        })
    }

    pub(crate) fn count(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn node(&self, term: Term) -> &Node {
        &self.nodes[term.0 as usize].0
    }

    pub(crate) fn sort(&self, term: Term) -> Sort {
        self.nodes[term.0 as usize].1
    }

    pub(crate) fn value(&self, term: Term) -> Option<Val> {
        if let Node::Known(val) = self.node(term) { Some(*val) } else { None }
    }

    pub(crate) fn known(&mut self, val: Val) -> Term {
        self.add(Node::Known(val), Sort::of(val))
    }

    pub(crate) fn variable(&mut self, sort: Sort) -> Term {
        let term = self.add(Node::Variable(self.variables.len()), sort);
        self.variables.push(term);
        term
    }

    pub(crate) fn poison(&mut self) -> Term {
        self.poisons.push(self.variables.len());
        self.variable(Sort::Bool)
    }

    pub(crate) fn computed(&mut self, float: Term) -> Term {
        self.add(Node::Computed(self.plain(float)), self.sort(float))
    }

    /// `term` for a reader to whom one NaN is like another.
    fn plain(&self, term: Term) -> Term {
        if let Node::Computed(inner) = self.node(term) { *inner } else { term }
    }

    /// The value that `term` is a `bitcast` of.
    pub(crate) fn reinterpreted(&self, term: Term) -> Option<Term> {
        match self.node(term) {
            Node::Apply(function, args) if function.0.name == "bitcast" => Some(args[0]),
            _ => None,
        }
    }

    /// The result of `builtin`, and whether it has one. `None` if it never has.
    ///
    /// The function itself tells its sort, by what it gives for ones or for zeros.
    pub(crate) fn apply(&mut self, builtin: &'static Builtin, args: &[Term]) -> Option<(Term, Term)> {
        let (name, mut args) = (builtin.name, args.to_vec());
        if !only_moves(name) {
            args.iter_mut().for_each(|arg| *arg = self.plain(*arg));
        }
        let call = if self.are_meanings { meaning } else { call };
        let probe = |bits| {
            let val = |&arg: &Term| self.value(arg).unwrap_or_else(|| self.sort(arg).with_bits(bits));
            call(builtin, &args.iter().map(val).collect::<Vec<_>>())
        };
        let sample = probe(1).or_else(|| probe(0))?;
        let sort = Sort::of(sample);
        if is_libm(builtin) && sort.float().is_some_and(is_wide) {
            self.are_computable = false;
        } else if args.iter().all(|&arg| self.value(arg).is_some()) {
            return Some((self.known(sample), TRUE));
        }
        match name {
            "sext" | "zext" | "bitcast" | "constant" if sort == self.sort(args[0]) => return Some((args[0], TRUE)),
            "bitcast"
                if let Some(inner) = self.reinterpreted(args[0])
                    && sort == self.sort(inner) =>
            {
                return Some((inner, TRUE));
            }
            "eq" if args[0] == args[1] => return Some((TRUE, TRUE)),
            "add" | "mul" | "and" | "or" | "xor" | "eq" => args.sort(),
            _ => {}
        }
        let takes_int = args.iter().any(|&arg| self.sort(arg) == Sort::Int && self.value(arg).is_none());
        let is_total = match name {
            _ if name != "bitcast" && sort.float().is_some_and(is_partial) => false,
            "div" | "rem" => sort.float().is_some(),
            "to_int" => self.sort(args[0]).width() <= 64,
            _ => !takes_int && TOTAL.contains(name),
        };
        let term = self.add(Node::Apply(Function(builtin), args), sort);
        Some((term, if is_total { TRUE } else { self.add(Node::Defined(term), Sort::Bool) }))
    }

    pub(crate) fn choose(&mut self, condition: Term, then: Term, otherwise: Term) -> Term {
        let then = if then == condition { TRUE } else { then };
        let otherwise = if otherwise == condition { FALSE } else { otherwise };
        match *self.node(condition) {
            _ if condition == TRUE || then == otherwise => then,
            _ if condition == FALSE => otherwise,
            _ if (then, otherwise) == (TRUE, FALSE) => condition,
            Node::If([negated, FALSE, TRUE]) => self.choose(negated, otherwise, then),
            _ => self.add(Node::If([condition, then, otherwise]), self.sort(then)),
        }
    }

    pub(crate) fn not(&mut self, a: Term) -> Term {
        self.choose(a, FALSE, TRUE)
    }

    pub(crate) fn and(&mut self, a: Term, b: Term) -> Term {
        self.choose(a, b, FALSE)
    }

    pub(crate) fn or(&mut self, a: Term, b: Term) -> Term {
        self.choose(a, TRUE, b)
    }

    pub(crate) fn all(&mut self, terms: impl IntoIterator<Item = Term>) -> Term {
        terms.into_iter().fold(TRUE, |all, term| self.and(all, term))
    }

    pub(crate) fn any(&mut self, terms: impl IntoIterator<Item = Term>) -> Term {
        terms.into_iter().fold(FALSE, |any, term| self.or(any, term))
    }

    pub(crate) fn iff(&mut self, a: Term, b: Term) -> Term {
        let not_b = self.not(b);
        if a == b { TRUE } else { self.choose(a, b, not_b) }
    }

    pub(crate) fn same(&mut self, a: Term, b: Term) -> Term {
        let (a, b) = (self.plain(a), self.plain(b));
        match self.value(a).zip(self.value(b)) {
            _ if a == b => TRUE,
            Some((a, b)) => self.known(Val::Bool(same(a, b))),
            None => self.add(Node::Same([a.min(b), a.max(b)]), Sort::Bool),
        }
    }

    pub(crate) fn literals(&self) -> impl Iterator<Item = Val> {
        self.nodes.iter().filter_map(|(node, _)| if let Node::Known(val) = node { Some(*val) } else { None })
    }

    /// The variables that `roots` depend on.
    pub(crate) fn inputs(&self, roots: &[Term]) -> Vec<usize> {
        let mut reached = vec![false; self.nodes.len()];
        roots.iter().for_each(|root| reached[root.0 as usize] = true);
        // A term is made after its parts.
        for (at, (node, _)) in self.nodes.iter().enumerate().rev() {
            let parts = match node {
                Node::Apply(_, args) if reached[at] => &args[..],
                Node::Defined(term) | Node::Computed(term) if reached[at] => std::slice::from_ref(term),
                Node::If(parts) if reached[at] => parts,
                Node::Same(parts) if reached[at] => parts,
                _ => &[],
            };
            parts.iter().for_each(|part| reached[part.0 as usize] = true);
        }
        (0..self.variables.len()).filter(|&variable| reached[self.variables[variable].0 as usize]).collect()
    }
}

/// `val`, with the bit set that makes a NaN quiet.
pub(crate) fn quiet(val: Val) -> Val {
    let Val::Scalar(scalar) = val else { return val };
    match (scalar.ty().float_format(), scalar.to_u128()) {
        (Some(format), Some(bits)) if is_nan(val) && !is_small(scalar.ty()) => {
            Sort::Scalar(scalar.ty()).with_bits(bits | 1 << (format.precision() - 2))
        }
        _ => val,
    }
}

pub(crate) fn is_nan(val: Val) -> bool {
    builtins::is_nan(&mut Cx::new(&mut Vec::new()), val) == Some(Val::Bool(true))
}

fn same(a: Val, b: Val) -> bool {
    a == b || is_nan(a) && is_nan(b)
}

/// The values of terms for one input, computed by the built-in functions themselves.
pub(crate) struct Valuation<'a> {
    pub terms: &'a Terms,
    /// The bits of each variable.
    pub bits: Vec<u128>,
    /// For each term, the round in which it was last computed, and what it gave.
    computed: Vec<(u32, Option<Val>)>,
    round: u32,
}

impl<'a> Valuation<'a> {
    pub(crate) fn new(terms: &'a Terms) -> Self {
        Self { terms, bits: vec![0; terms.variables.len()], computed: vec![(0, None); terms.nodes.len()], round: 0 }
    }

    /// Whether `claim` holds for `bits` as they are now.
    pub(crate) fn holds(&mut self, claim: Term) -> bool {
        self.round += 1;
        self.value(claim) == Val::Bool(true)
    }

    /// For the input that `holds` last saw.
    pub(crate) fn value(&mut self, term: Term) -> Val {
        self.attempt(term).unwrap_or_else(|| self.terms.sort(term).with_bits(0))
    }

    fn attempt(&mut self, term: Term) -> Option<Val> {
        let (round, known) = self.computed[term.0 as usize];
        if round == self.round {
            return known;
        }
        let (node, sort) = &self.terms.nodes[term.0 as usize];
        let val = match node {
            Node::Known(val) => Some(*val),
            Node::Variable(variable) => Some(sort.with_bits(self.bits[*variable])),
            Node::Apply(function, args) => {
                let mut vals = [Val::Absent; 4];
                for at in 0..args.len() {
                    vals[at] = self.value(args[at]);
                }
                meaning(function.0, &vals[..args.len()])
            }
            Node::Computed(term) => Some(self.value(*term)),
            Node::Defined(term) => Some(Val::Bool(self.attempt(*term).is_some())),
            Node::If([condition, then, otherwise]) => {
                let taken = if let Val::Bool(true) = self.value(*condition) { then } else { otherwise };
                Some(self.value(*taken))
            }
            Node::Same([a, b]) => Some(Val::Bool(same(self.value(*a), self.value(*b)))),
        };
        self.computed[term.0 as usize] = (self.round, val);
        val
    }
}
