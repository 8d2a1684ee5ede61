//! One instance of a rule: fixed types, enum cases and options, with numbers and flags left open.
//!
//! Whatever must be fixed is asked of [`Choices`] when it is first needed. Running the rule again with the next
//! answers gives the next instance, so only what a rule looks at multiplies its instances.

use std::rc::Rc;

use mg_ir::Type;
use mg_ir::rt::{Code, Val};
use rustc_hash::FxHashMap;

use super::mentions::Mentions;
use super::nans::Freedom;
use super::shapes::Theme;
use crate::evaluate::Listed;
use crate::model::{Expr, Model, Node, Rule, Target};
use crate::symbolic::term::{FALSE, TRUE, Term, Terms};
use crate::trail::Trail;

/// A rule to check, perhaps with one change.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub model: &'a Model,
    pub externs: &'a [(&'a str, Code)],
    pub rule: &'a Rule,
    pub nodes: &'a [Node],
    /// The first of these, wherever it stands in the rule or its helpers, is read as the second.
    pub change: Option<(&'a Expr, &'a Expr)>,
    pub target: Option<&'a Target>,
    /// The usual scalar types.
    pub scalars: &'a [Type],
}

/// Why an instance goes no further.
pub(super) enum Stop {
    Declines,
    /// It cannot be checked, for this reason.
    Stuck(String),
}

pub(super) type Flow<T> = Result<T, Stop>;

/// What an expression gives.
#[derive(Clone)]
pub(super) enum Sym {
    /// Never a list.
    Known(Val),
    Term(Term),
    List(Rc<[Sym]>),
    /// A position in [`Instance::values`].
    Value(usize),
    /// Whether each bit is set, lowest first.
    Flags(Rc<[Term]>),
    /// The first if the term holds, and else the second, where no one term can stand for both.
    Either(Term, Rc<[Sym; 2]>),
    /// A string that is not empty, and spells a number that is open.
    Text,
    /// An operand of an elementwise meaning. Reading it spreads its poison.
    Operand(Lane),
    /// An operand of an indexed meaning.
    Elements(Elements),
}

#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub bits: Term,
    pub poison: Term,
}

/// What a value holds when the program runs: its type has no dynamic size, and an integer type for `index`.
#[derive(Clone)]
pub(super) struct Elements {
    pub ty: Type,
    pub lanes: Rc<[Lane]>,
}

pub(super) struct Value {
    pub ty: Type,
    /// For an input, its name and what it holds, with `index` still at 64 bits.
    pub input: Option<(String, Elements)>,
}

/// One op of either side.
#[derive(Clone)]
pub(super) struct Step {
    pub op: usize,
    pub attrs: Vec<Sym>,
    pub operands: Vec<usize>,
    pub results: Vec<usize>,
    /// Whether it is a legal op of a lowering.
    pub is_legal: bool,
}

/// Something about the IR around a match that a rule can ask, and that may be either way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Fact {
    Unused(usize),
    OneUse(usize),
    Constant(usize),
    Same(usize, usize),
    Nested,
    Holds(Term),
}

pub(super) struct Instance<'a, 'c> {
    pub subject: Subject<'a>,
    pub choices: &'c mut Choices,
    pub terms: Terms,
    pub values: Vec<Value>,
    /// The source, root last, and then what the rule builds.
    pub steps: Vec<Step>,
    pub source_len: usize,
    pub options: Vec<(usize, Val)>,
    pub facts: Vec<(Fact, bool)>,
    pub index_type: Option<Type>,
    /// When the code being run is reached.
    pub path: Term,
    /// When the code being run has declined, or has read poison.
    pub fails: Term,
    /// How many type rules are being tried, one inside another.
    pub lowering_depth: u32,
    /// How many expressions have been evaluated.
    pub work: usize,
    /// The scalar types in it that are not the usual ones.
    pub others: Vec<Type>,
    /// A hash of the arms that the code of the rule has taken for reasons other than open numbers.
    pub route: u64,
    /// Whether the meaning being run has done more with a float than move its bits.
    pub has_computed: bool,
    pub freedoms: FxHashMap<Term, Freedom>,
}

/// Answers questions: in every way in turn, or at random.
#[derive(Default)]
pub(super) struct Choices {
    pub trail: Trail,
    /// For instances of which there are too many to list.
    pub random: Option<fastrand::Rng>,
    /// Whether they are on vectors and tensors.
    pub is_shaped: bool,
    pub theme: Theme,
    pub mentions: Mentions,
    /// The scalar types to draw beside the usual ones, and how many of them an instance must and may have.
    pub others: Vec<Type>,
    pub least_others: usize,
    pub most_others: usize,
    /// Whether an instance could have had more of those.
    pub has_hit_most: bool,
    /// Whether each constraint admits each type.
    pub admitted: FxHashMap<(usize, Type), bool>,
}

impl Choices {
    pub(super) fn new(subject: Subject) -> Self {
        Self { mentions: Mentions::of(subject), ..Self::default() }
    }

    pub(super) fn choose(&mut self, count: usize) -> usize {
        self.random.as_mut().map_or_else(|| self.trail.choose(count), |random| random.usize(..count))
    }

    pub(super) fn pick<T: Clone>(&mut self, items: &[T]) -> Flow<T> {
        if items.is_empty() { Err(Stop::Declines) } else { Ok(items[self.choose(items.len())].clone()) }
    }
}

pub(super) fn stuck<T>(reason: impl Into<String>) -> Flow<T> {
    Err(Stop::Stuck(reason.into()))
}

/// The most expressions that one instance evaluates, and the most list items that one call makes.
pub(super) const MAX_STEPS: usize = 1 << 18;

pub(super) fn too_long<T>() -> Flow<T> {
    stuck(format!("it takes more than the limit of {MAX_STEPS} steps"))
}

/// `None` for what declines.
pub(super) fn optional<T>(flow: Flow<T>) -> Flow<Option<T>> {
    if let Err(Stop::Declines) = flow { Ok(None) } else { flow.map(Some) }
}

impl Sym {
    pub(super) const ABSENT: Self = Self::Known(Val::Absent);

    pub(super) fn ty(ty: Type) -> Self {
        Self::Known(Val::Type(ty))
    }
}

impl Default for Sym {
    fn default() -> Self {
        Self::ABSENT
    }
}

impl From<Val> for Sym {
    fn from(val: Val) -> Self {
        Self::Known(val)
    }
}

impl From<Rc<[Self]>> for Sym {
    fn from(items: Rc<[Self]>) -> Self {
        Self::List(items)
    }
}

impl Listed for Sym {
    fn known(&self) -> Option<Val> {
        if let Self::Known(val) = self { Some(*val) } else { None }
    }

    fn as_list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }
}

impl<'a, 'c> Instance<'a, 'c> {
    pub(super) fn new(subject: Subject<'a>, choices: &'c mut Choices) -> Self {
        let (values, steps, options, facts, source_len, index_type, lowering_depth) = Default::default();
        let (terms, path, fails) = (Terms::new(), TRUE, FALSE);
        Self {
            subject,
            choices,
            terms,
            values,
            steps,
            source_len,
            options,
            facts,
            index_type,
            path,
            fails,
            lowering_depth,
            work: 0,
            others: Vec::new(),
            route: 0,
            has_computed: false,
            freedoms: FxHashMap::default(),
        }
    }

    pub(super) fn is_shaped(&self) -> bool {
        self.choices.is_shaped
    }

    pub(super) fn is_known(&self, fact: Fact) -> Option<bool> {
        self.facts.iter().find(|(known, _)| *known == fact).map(|&(_, holds)| holds)
    }

    /// Whether `fact` holds in this instance. Another has the other answer.
    pub(super) fn decide(&mut self, fact: Fact) -> bool {
        self.is_known(fact).unwrap_or_else(|| {
            let holds = self.choices.choose(2) == 1;
            self.facts.push((fact, holds));
            holds
        })
    }

    /// A `bool` is tried both ways, and an `int` at its default and at 32. Any that the rule itself reads is also
    /// tried at each literal of the rule.
    pub(super) fn option(&mut self, index: usize) -> Flow<Val> {
        if let Some(&(_, val)) = self.options.iter().find(|(known, _)| *known == index) {
            return Ok(val);
        }
        let (default, mentions) = (self.subject.model.options[index].default, &self.choices.mentions);
        let usual = match default {
            Val::Bool(default) => Val::Bool(!default),
            Val::Int(_) => Val::Int(32),
            _ => default,
        };
        let mut vals = vec![default];
        for &val in mentions.literals.iter().filter(|_| mentions.options.contains(&index)).chain([&usual]) {
            let is_alike = std::mem::discriminant(&val) == std::mem::discriminant(&default);
            vals.extend((is_alike && !vals.contains(&val)).then_some(val));
        }
        let val = self.choices.pick(&vals)?;
        self.options.push((index, val));
        Ok(val)
    }

    /// Notes that the code being run fails where `condition` holds.
    pub(super) fn fail_if(&mut self, condition: Term) {
        let here = self.terms.and(self.path, condition);
        self.fails = self.terms.or(self.fails, here);
    }

    /// Declines unless `condition` holds.
    pub(super) fn require(&mut self, condition: Term) -> Flow<()> {
        let broken = self.terms.not(condition);
        self.fail_if(broken);
        if condition == FALSE { Err(Stop::Declines) } else { Ok(()) }
    }

    /// Runs code whose failure is not the rule's. Gives its result, unless it always fails, and when it fails.
    pub(super) fn apart<T>(&mut self, work: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<(Option<T>, Term)> {
        let outer = (std::mem::replace(&mut self.path, TRUE), std::mem::replace(&mut self.fails, FALSE), self.route);
        let (result, fails) = (optional(work(self)), self.fails);
        (self.path, self.fails, self.route) = outer;
        Ok(result?.map_or((None, TRUE), |result| (Some(result), fails)))
    }

    pub(super) fn new_value(&mut self, ty: Type) -> usize {
        self.values.push(Value { ty, input: None });
        self.values.len() - 1
    }

    pub(super) fn sym(&self, term: Term) -> Sym {
        self.terms.value(term).map_or(Sym::Term(term), Sym::Known)
    }

    pub(super) fn term(&mut self, sym: &Sym) -> Flow<Term> {
        match sym {
            Sym::Known(val) => Ok(self.terms.known(*val)),
            Sym::Term(term) => Ok(*term),
            Sym::Either(..) => {
                let settled = self.settle(sym.clone());
                self.term(&settled)
            }
            _ => stuck("it uses a list, a string or flags where only a number can be followed"),
        }
    }

    /// `sym`, with a split into two instances if it may be either of two things.
    pub(super) fn settle(&mut self, mut sym: Sym) -> Sym {
        while let Sym::Either(condition, both) = sym {
            sym = both[usize::from(!self.decide(Fact::Holds(condition)))].clone();
        }
        sym
    }
}
