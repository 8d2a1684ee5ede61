//! Checked declarations, rules and passes: what the planner, the emitter, the interpreter and the references read.
//!
//! Names are resolved to positions in the tables of [`Model`], and families are expanded.

mod code;
mod format;
mod interfaces;
mod parametric;
mod primitives;
mod rules;

use mg_ir::Type;
use mg_ir::rt::{Arity, Effect, Traits, Val};

use crate::report::Span;
pub(crate) use {code::*, format::*, interfaces::*, parametric::*, primitives::*, rules::*};

#[derive(Default)]
pub(crate) struct Model {
    pub dialects: Vec<Dialect>,
    pub enums: Vec<Enum>,
    pub records: Vec<Record>,
    pub interfaces: Vec<Interface>,
    pub parametrics: Vec<Parametric>,
    pub functions: Vec<Function>,
    /// The declared ops, the unknown ones that rules quote, and one for each class that is a root.
    pub ops: Vec<Op>,
    pub rules: Vec<Rule>,
    pub options: Vec<PassOption>,
    /// The code of each `Type` and `Own`.
    pub type_rules: Vec<Body>,
    pub passes: Vec<Pass>,
    /// Where each arm is written that has a [mark](Expr::mark).
    pub arms: Vec<Span>,
    pub library: Vec<LibraryFunction>,
    /// The rules that name no pass.
    pub loose_rules: Vec<usize>,
}

/// A dialect, or what files add to one that the program already has.
pub(crate) struct Dialect {
    pub name: String,
    /// The position of the first of this name.
    pub base: usize,
    pub doc: String,
    pub span: Span,
    pub constants: Vec<String>,
    /// If there are any, it has no other types than these and those that it declares.
    pub opaque_types: Vec<String>,
}

pub(crate) struct Enum {
    pub dialect: usize,
    pub name: String,
    pub span: Span,
    /// For a set of flags, what is printed between two.
    pub separator: Option<String>,
    pub storage: Storage,
    pub cases: Vec<Case>,
}

pub(crate) enum Storage {
    Int(Type),
    String,
    Attr { dialect: String, mnemonic: String, angled: bool },
}

pub(crate) struct Case {
    pub name: String,
    pub spelling: String,
    pub value: u32,
}

/// A helper, an `extern`, or a constraint on a type.
pub(crate) struct Function {
    pub name: String,
    pub doc: String,
    pub span: Span,
    pub params: Vec<Ty>,
    pub result: Ty,
    /// The code, or the Rust path of an `extern`.
    pub body: Result<Body, String>,
    /// For a constraint, what completes "must be ...".
    pub description: Option<String>,
    pub builds: Builds,
    /// Whether it calls a primitive.
    pub acts: bool,
}

/// The meaning of a function that a module only declares. Its code takes the name, the result types and the arguments.
pub(crate) struct LibraryFunction {
    /// A `*` at its end stands for any text.
    pub name: String,
    pub body: Body,
}

/// A way to choose one part of an op in a made-up program. Its code takes what a requirement takes.
pub(crate) struct Sample {
    pub part: SampledPart,
    /// The positions of the arguments that it reads.
    pub reads: Vec<usize>,
    pub body: Body,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SampledPart {
    /// A type variable, an attribute, an operand or a result, by its position among the arguments of a requirement.
    Argument(usize),
    Region(usize),
}

/// What running some code may stage.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Builds {
    #[default]
    Nothing,
    PureOps,
    Effects,
}

/// The type of an expression.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ty {
    Bool,
    Int,
    Const,
    String,
    Type,
    Attr,
    /// A type that is known to be this declared one.
    TypeOf(usize),
    /// The same for an attribute.
    AttrOf(usize),
    AffineExpr,
    Value,
    Op,
    /// An op that is known to be this one.
    OpOf(usize),
    /// An op that implements this interface.
    Interface(usize),
    Record(usize),
    Option(Box<Ty>),
    Block,
    Successor,
    Region,
    Counter,
    /// A value, a constant or a type, of which only the type matters.
    Typed,
    Enum(usize),
    List(Box<Ty>),
    /// What a parameter takes and gives.
    Closure(Vec<Ty>, Box<Ty>),
    /// Fits anywhere: the items of `[]`, and whatever has been reported as wrong.
    Any,
}

pub(crate) struct Op {
    pub name: String,
    pub doc: String,
    pub span: Span,
    /// `None` for an op that is only quoted.
    pub dialect: Option<usize>,
    /// Whether it takes the place of a built-in op.
    pub is_replacement: bool,
    /// The trait or the interface, for one that stands for any op that has it.
    pub class: Option<OpClass>,
    pub traits: Traits,
    /// `None` unless the declaration lists them.
    pub effects: Option<Vec<Effect>>,
    /// Each with its constraint.
    pub type_vars: Vec<(String, usize)>,
    pub operands: Vec<Value>,
    pub results: Vec<Value>,
    /// The results whose types follow from those of the operands. A requirement holds each to that.
    pub implied: Vec<(usize, Body)>,
    pub attrs: Vec<Attr>,
    /// Each with the slot that sizes it, if it is a list.
    pub successors: Vec<(String, Option<usize>)>,
    pub regions: Vec<String>,
    pub region_defs: Vec<RegionDef>,
    pub segments: Option<usize>,
    pub parents: Vec<String>,
    pub implements: Vec<Implementation>,
    /// Each condition with its message.
    pub requirements: Vec<(Body, Body)>,
    pub verify: Option<String>,
    pub format: Option<Vec<Piece>>,
    pub default_dialect: String,
    /// The names of its results, or the Rust path of a function that names its result.
    pub names: Result<Vec<String>, String>,
    pub meaning: Option<Meaning>,
    /// It takes what an elementwise meaning takes, but whole, and then the successors and the regions.
    pub does: Option<Body>,
    pub samples: Vec<Sample>,
    pub undefined: Option<Body>,
    pub relaxations: Relaxations,
    /// Its clauses, templates included, as the reference shows them.
    pub shown: Vec<(&'static str, Span)>,
}

/// When an op may give something other than its meaning. The meaning refines all of that, so only proofs read it.
#[derive(Default)]
pub(crate) struct Relaxations {
    pub poison: Option<Body>,
    pub either_zero: Option<Body>,
    pub inexact: Option<Body>,
}

/// As `mg_ir::rt::RegionDef`.
pub(crate) struct RegionDef {
    pub region: usize,
    pub may_be_empty: bool,
    pub takes: Option<Body>,
    pub terminator: Option<String>,
    pub is_implicit: bool,
    pub gives: Option<Body>,
    pub computes: Option<Body>,
}

pub(crate) struct Value {
    pub name: String,
    pub arity: Arity,
    pub ty: TypeSpec,
}

pub(crate) enum TypeSpec {
    Var(usize),
    Each(usize),
    Fixed(Type),
    Derived(Body),
}

pub(crate) struct Attr {
    pub name: String,
    pub class: Class,
    pub presence: Presence,
    /// Whether a pattern that leaves it out matches whatever its value.
    pub droppable: bool,
    /// Whether it is stored as written even at its default.
    pub is_assumed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Class {
    Any,
    Const,
    Int(Type),
    Ints(Type),
    Bool,
    Unit,
    String,
    Symbol,
    Type,
    Enum(usize),
    Number(Type),
    Size,
    Shape,
    /// A type that meets a constraint, which may be the name of a declared type.
    TypeOf {
        constraint: usize,
        declared: Option<usize>,
    },
    Declared(usize),
    List(&'static Class),
    /// The lengths of groups of operands, which rules neither see nor give.
    Sizes,
}

pub(crate) enum Presence {
    Required,
    Optional,
    Default(Body),
}

pub(crate) enum Meaning {
    Elementwise(Body),
    Indexed { element: Body, keeps_splats: bool },
}

pub(crate) struct Pass {
    pub name: String,
    pub doc: String,
    pub span: Span,
    pub options: Vec<usize>,
    /// Each as statistics show it, with its doc comment.
    pub counters: Vec<(String, String)>,
    pub rules: Vec<usize>,
    /// Each gives what is wrong with the options, or nothing. They are among [`Model::type_rules`].
    pub requirements: Vec<usize>,
    pub kind: PassKind,
}

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "there are few passes")]
pub(crate) enum PassKind {
    Greedy { fold: bool, remove_dead_ops: bool },
    Lowering(Target),
}

#[derive(Clone, Default)]
pub(crate) struct Target {
    pub legal: Vec<String>,
    pub illegal: Vec<String>,
    pub retyped: Vec<String>,
    /// The illegal names that an earlier pass must have seen to, and that need no rules here.
    pub deferred: Vec<String>,
    /// The ops that it is an error to find, each with the pass that removes it.
    pub forbidden: Vec<(String, String)>,
    /// The op outside of which nothing is lowered.
    pub within: Option<String>,
    /// The Rust path of each analysis that runs first, and the file that names it.
    pub preparations: Vec<(String, usize)>,
    pub type_rules: Vec<usize>,
    /// Whether a value holds a resource, how it is copied and how it is freed, among [`Model::type_rules`].
    pub ownership: Option<[usize; 3]>,
}

pub(crate) struct PassOption {
    /// As a variable; the command line has dashes for its underscores.
    pub name: String,
    pub doc: String,
    pub ty: Ty,
    pub default: Val,
}

impl Op {
    pub(crate) fn new(name: String, span: Span, dialect: Option<usize>) -> Self {
        let (doc, traits, type_vars, operands, results, attrs, successors, regions, parents) = Default::default();
        let (segments, requirements, verify, format, default_dialect, meaning, undefined, shown) = Default::default();
        let names = Ok(Vec::new());
        Self {
            name,
            doc,
            span,
            dialect,
            traits,
            is_replacement: false,
            class: None,
            effects: None,
            implements: Vec::new(),
            type_vars,
            operands,
            results,
            implied: Vec::new(),
            attrs,
            successors,
            regions,
            region_defs: Vec::new(),
            segments,
            parents,
            requirements,
            verify,
            format,
            default_dialect,
            names,
            meaning,
            does: None,
            samples: Vec::new(),
            undefined,
            relaxations: Relaxations::default(),
            shown,
        }
    }

    pub(crate) fn is_declared(&self) -> bool {
        self.dialect.is_some()
    }

    /// Whether the declared region at this position is a list of them.
    pub(crate) fn lists_region(&self, at: usize) -> bool {
        at + 1 == self.regions.len() && self.traits.contains(Traits::REGION_LIST)
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &Value> {
        self.operands.iter().chain(&self.results)
    }

    /// All of its code.
    pub(crate) fn bodies(&self) -> impl Iterator<Item = &Body> {
        let derived =
            self.values().filter_map(|value| if let TypeSpec::Derived(body) = &value.ty { Some(body) } else { None });
        let defaults = self.attrs.iter().filter_map(|attr| attr.presence.body());
        let meaning =
            self.meaning.iter().map(|(Meaning::Elementwise(body) | Meaning::Indexed { element: body, .. })| body);
        let requirements = self.requirements.iter().flat_map(|(holds, message)| [holds, message]);
        let region_defs = self
            .region_defs
            .iter()
            .flat_map(|region_def| [&region_def.takes, &region_def.gives, &region_def.computes])
            .flatten();
        let fields = self.implements.iter().flat_map(|implementation| &implementation.fields);
        let assumptions = self.format.iter().flatten().flat_map(Piece::bodies);
        derived
            .chain(self.implied.iter().map(|(_, body)| body))
            .chain(fields)
            .chain(assumptions)
            .chain(defaults)
            .chain(meaning)
            .chain(&self.undefined)
            .chain(requirements)
            .chain(region_defs)
    }

    /// The constraints on its types.
    pub(crate) fn constraints(&self) -> impl Iterator<Item = usize> {
        let each = self
            .values()
            .filter_map(|value| if let TypeSpec::Each(constraint) = value.ty { Some(constraint) } else { None });
        let of_attrs = self.attrs.iter().filter_map(|attr| attr.class.constraint());
        self.type_vars.iter().map(|&(_, constraint)| constraint).chain(each).chain(of_attrs)
    }

    /// Whether its syntax, its checks or the names of its results are written in Rust.
    pub(crate) fn needs_rust(&self) -> bool {
        self.verify.is_some() || self.names.is_err() || self.format.iter().flatten().any(Piece::needs_rust)
    }

    /// The name without its dialect.
    pub(crate) fn mnemonic(&self) -> &str {
        self.name.split_once('.').map_or(&self.name, |(_, mnemonic)| mnemonic)
    }

    /// Its own name, and those of its interfaces.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&*self.name).chain(self.implements.iter().map(|implementation| &*implementation.name))
    }

    /// How many results it has, if that is fixed.
    pub(crate) fn result_count(&self) -> Option<usize> {
        (self.is_declared() && self.results.iter().all(|result| result.arity == Arity::One))
            .then_some(self.results.len())
    }

    /// The slot of an attribute that rules can name.
    pub(crate) fn slot(&self, name: &str) -> Option<usize> {
        self.attrs.iter().position(|attr| attr.name == name && attr.class != Class::Sizes)
    }
}

impl PassOption {
    /// Its name on the command line.
    pub(crate) fn flag(&self) -> String {
        self.name.replace('_', "-")
    }
}

impl Enum {
    /// Among flags, a union comes before its members.
    pub(crate) fn printing_order(&self) -> Vec<&Case> {
        let mut cases: Vec<&Case> = self.cases.iter().collect();
        cases.sort_by_key(|case| self.separator.as_ref().map(|_| std::cmp::Reverse(case.value.count_ones())));
        cases
    }
}

impl Target {
    /// Whether `op` is called legal or illegal. Its own name counts first, then its interfaces, then its dialect.
    pub(crate) fn legality(&self, op: &Op) -> Option<bool> {
        let listed = |name: &str| {
            let is_in = |names: &[String]| names.iter().any(|known| known == name);
            if is_in(&self.illegal) {
                Some(false)
            } else {
                (is_in(&self.legal) || is_in(&self.retyped)).then_some(true)
            }
        };
        op.names().chain(op.name.split('.').next()).find_map(listed)
    }
}

impl Class {
    /// What expressions see of such an attribute.
    pub(crate) fn ty(self) -> Ty {
        match self {
            Self::Any => Ty::Attr,
            Self::Const | Self::Number(_) => Ty::Const,
            Self::Int(_) | Self::Size => Ty::Int,
            Self::Ints(_) | Self::Shape | Self::Sizes => Ty::list(Ty::Int),
            Self::Bool | Self::Unit => Ty::Bool,
            Self::String | Self::Symbol => Ty::String,
            Self::Type => Ty::Type,
            Self::TypeOf { declared, .. } => declared.map_or(Ty::Type, Ty::TypeOf),
            Self::Declared(index) => Ty::AttrOf(index),
            Self::List(item) => Ty::list(item.ty()),
            Self::Enum(index) => Ty::Enum(index),
        }
    }
}

impl Ty {
    pub(crate) fn list(item: Self) -> Self {
        Self::List(Box::new(item))
    }
}
