//! Checked declarations, rules and passes: what the planner, the emitter, the interpreter and the references read.
//!
//! Names are resolved to positions in the tables of [`Model`], and families are expanded.

use mg_ir::Type;
use mg_ir::rt::builtins::Builtin;
use mg_ir::rt::{Arity, Traits, Val};

use crate::report::Span;

#[derive(Default)]
pub(crate) struct Model {
    pub dialects: Vec<Dialect>,
    pub enums: Vec<Enum>,
    pub functions: Vec<Function>,
    /// The declared ops, and the unknown ones that rules quote.
    pub ops: Vec<Op>,
    pub rules: Vec<Rule>,
    pub options: Vec<PassOption>,
    /// The code of each `Type` and `Own`.
    pub type_rules: Vec<Body>,
    pub passes: Vec<Pass>,
    /// The rules that name no pass.
    pub loose_rules: Vec<usize>,
}

pub(crate) struct Dialect {
    pub name: String,
    pub doc: String,
    pub span: Span,
    pub constants: Vec<String>,
    /// The Rust path of its `TypeSyntax`.
    pub types: Option<String>,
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
    Value,
    Op,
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
    pub traits: Traits,
    /// Each with its constraint.
    pub type_vars: Vec<(String, usize)>,
    pub operands: Vec<Value>,
    pub results: Vec<Value>,
    pub attrs: Vec<Attr>,
    /// Each with the slot that sizes it, if it is a list.
    pub successors: Vec<(String, Option<usize>)>,
    pub regions: Vec<String>,
    pub outlines: Vec<Outline>,
    pub segments: Option<usize>,
    pub parents: Vec<String>,
    /// Each condition with its message.
    pub requirements: Vec<(Body, Body)>,
    pub verify: Option<String>,
    pub format: Option<Vec<Piece>>,
    pub default_dialect: String,
    /// The names of its results, or the Rust path of a function that names its result.
    pub names: Result<Vec<String>, String>,
    pub meaning: Option<Meaning>,
    pub undefined: Option<Body>,
    pub latitude: Latitude,
    /// Its clauses, templates included, as the reference shows them.
    pub shown: Vec<(&'static str, Span)>,
}

/// When an op may give something other than its meaning. The meaning refines all of that, so only proofs read it.
#[derive(Default)]
pub(crate) struct Latitude {
    pub poison: Option<Body>,
    pub either_zero: Option<Body>,
    pub inexact: Option<Body>,
}

/// As `mg_ir::rt::Outline`.
pub(crate) struct Outline {
    pub region: usize,
    pub may_be_empty: bool,
    pub takes: Option<Body>,
    pub terminator: Option<String>,
    pub is_implicit: bool,
    pub gives: Option<Body>,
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

/// As `mg_ir::rt::Piece`, before it has an address.
#[derive(PartialEq)]
pub(crate) enum Piece {
    Token(String),
    Space,
    Operand(usize),
    OperandType(usize),
    ResultType(usize),
    ResultTypes,
    Arrow { result: usize, always: bool },
    Mixed { operand: usize, slot: usize },
    TypeVar(usize),
    FunctionType(usize, usize),
    Attr(usize),
    SymbolName(usize),
    QuotedCase(usize),
    Successor(usize),
    Region(usize),
    AttrDict { keyword: bool },
    Optional(Vec<Piece>),
    Extern { module: String, shows: u64 },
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

pub(crate) struct Rule {
    /// The members of a family share it.
    pub name: String,
    pub doc: String,
    pub span: Span,
    pub benefit: u32,
    pub has_guard: bool,
    /// The ops of the source pattern, root first.
    pub nodes: Vec<Node>,
    /// Its parameters are the variables of the pattern that it uses.
    pub body: Body,
    /// It may round otherwise than its source where one of these holds. Only proofs read them.
    pub inexact: Vec<Body>,
}

#[derive(Clone)]
pub(crate) struct Node {
    pub op: usize,
    /// Whether its two operands are also tried in the other order.
    pub commutes: bool,
    /// What must hold before its parts are read.
    pub shape: Vec<Shape>,
    pub parts: Vec<(Part, Pattern)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Operands(usize),
    OperandsAtLeast(usize),
    Results(usize),
    ResultsAtLeast(usize),
    /// It has no successors or regions.
    Plain,
}

/// Something that can be read from a matched op.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Operand(usize),
    OperandsFrom(usize),
    Group(usize),
    Single(usize),
    Successor(usize),
    Attr(usize),
    NamedAttr(Key),
    Result(usize),
    Results,
    Region(usize),
    RegionsFrom(usize),
    Itself,
}

/// The name of an attribute that an op does not declare, or of a property of an op that is only quoted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    pub name: String,
    pub is_property: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pattern {
    Bind(usize),
    Literal(Val),
    /// An attribute that is absent or at its default.
    Unset,
    Present,
    /// A result of the op at this node: the one at the index, or its only one.
    Result(usize, Option<usize>),
    /// All results of the op at this node; or a region that holds just that op and a terminator with no operands.
    AllResults(usize),
}

/// An expression with its variables.
#[derive(Clone)]
pub(crate) struct Body {
    /// The name of each local.
    pub locals: Vec<String>,
    /// The local that each argument goes to.
    pub params: Vec<usize>,
    pub expr: Expr,
}

#[derive(Clone)]
pub(crate) enum Expr {
    Literal(Val),
    Local(usize),
    Option(usize),
    Builtin(&'static Builtin, Vec<Expr>),
    Call(usize, Vec<Expr>),
    /// A call of the closure in a parameter. Such a function is expanded at each call, so this is never run.
    Apply(usize, Vec<Expr>),
    List(Vec<Expr>),
    If(Box<[Expr; 3]>),
    /// Steps in order, each kept in a local or not, and then a value.
    Let(Vec<(Option<usize>, Expr)>, Box<Expr>),
    /// The locals take the items of the lists at each position.
    Map(Vec<Expr>, Vec<usize>, Box<Expr>),
    /// A list, a start and a step. The locals take the state and the item.
    Fold(Box<[Expr; 3]>, [usize; 2]),
    /// Declines unless it is true. Its text, and the name, local and type of each variable in it, are for explanations.
    Guard(Box<Expr>, String, Vec<(String, usize, Ty)>),
    Build(Box<Build>),
    NewBlock,
    /// Starts a new block, and gives its arguments.
    Label(Box<Expr>),
}

/// As `mg_ir::rt::Build`.
#[derive(Clone)]
pub(crate) struct Build {
    pub op: usize,
    pub span: Span,
    /// Whether it is a symbol to ask for, and not an op to put at the root.
    pub is_request: bool,
    pub parts: Vec<Expr>,
    pub attrs: Vec<Expr>,
    pub named: Vec<(Key, Expr)>,
    pub rest: Expr,
    pub types: Expr,
}

impl Expr {
    pub(crate) const ABSENT: Self = Self::Literal(Val::Absent);

    pub(crate) fn is_absent(&self) -> bool {
        matches!(self, Self::Literal(Val::Absent))
    }

    pub(crate) fn children(&self) -> Vec<&Self> {
        match self {
            Self::Literal(_) | Self::Local(_) | Self::Option(_) | Self::NewBlock => Vec::new(),
            Self::Builtin(_, items) | Self::Call(_, items) | Self::Apply(_, items) | Self::List(items) => {
                items.iter().collect()
            }
            Self::If(parts) | Self::Fold(parts, _) => parts.iter().collect(),
            Self::Let(steps, value) => steps.iter().map(|(_, step)| step).chain([&**value]).collect(),
            Self::Map(lists, _, body) => lists.iter().chain([&**body]).collect(),
            Self::Guard(inner, ..) | Self::Label(inner) => vec![inner],
            Self::Build(build) => {
                let named = build.named.iter().map(|(_, value)| value);
                build.parts.iter().chain(&build.attrs).chain(named).chain([&build.rest, &build.types]).collect()
            }
        }
    }

    /// Calls `visit` on this expression and on all inside it.
    pub(crate) fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        self.children().into_iter().for_each(|child| child.walk(visit));
    }

    /// For each of `count` locals, whether it is read.
    pub(crate) fn reads(&self, count: usize) -> Vec<bool> {
        let mut read = vec![false; count];
        self.walk(&mut |expr| {
            if let Self::Local(local) = expr {
                read[*local] = true;
            }
        });
        read
    }
}

impl Body {
    /// The positions of the arguments that it reads.
    pub(crate) fn parameters_read(&self) -> Vec<usize> {
        let is_read = self.expr.reads(self.locals.len());
        (0..self.params.len()).filter(|&at| is_read[self.params[at]]).collect()
    }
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
            type_vars,
            operands,
            results,
            attrs,
            successors,
            regions,
            outlines: Vec::new(),
            segments,
            parents,
            requirements,
            verify,
            format,
            default_dialect,
            names,
            meaning,
            undefined,
            latitude: Latitude::default(),
            shown,
        }
    }

    pub(crate) fn is_declared(&self) -> bool {
        self.dialect.is_some()
    }

    fn values(&self) -> impl Iterator<Item = &Value> {
        self.operands.iter().chain(&self.results)
    }

    /// All of its code.
    pub(crate) fn bodies(&self) -> impl Iterator<Item = &Body> {
        let derived =
            self.values().filter_map(|value| if let TypeSpec::Derived(body) = &value.ty { Some(body) } else { None });
        let defaults = self
            .attrs
            .iter()
            .filter_map(|attr| if let Presence::Default(body) = &attr.presence { Some(body) } else { None });
        let meaning =
            self.meaning.iter().map(|(Meaning::Elementwise(body) | Meaning::Indexed { element: body, .. })| body);
        let requirements = self.requirements.iter().flat_map(|(holds, message)| [holds, message]);
        let outlines = self.outlines.iter().flat_map(|outline| outline.takes.iter().chain(&outline.gives));
        derived.chain(defaults).chain(meaning).chain(&self.undefined).chain(requirements).chain(outlines)
    }

    /// The constraints on its types.
    pub(crate) fn constraints(&self) -> impl Iterator<Item = usize> {
        let each = self
            .values()
            .filter_map(|value| if let TypeSpec::Each(constraint) = value.ty { Some(constraint) } else { None });
        self.type_vars.iter().map(|&(_, constraint)| constraint).chain(each)
    }

    /// Whether its syntax, its checks or the names of its results are written in Rust.
    pub(crate) fn needs_rust(&self) -> bool {
        fn has_hook(piece: &Piece) -> bool {
            matches!(piece, Piece::Extern { .. })
                || matches!(piece, Piece::Optional(inner) if inner.iter().any(has_hook))
        }
        self.verify.is_some() || self.names.is_err() || self.format.iter().flatten().any(has_hook)
    }

    /// The name without its dialect.
    pub(crate) fn mnemonic(&self) -> &str {
        self.name.split_once('.').map_or(&self.name, |(_, mnemonic)| mnemonic)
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

impl Enum {
    /// Among flags, a union comes before its members.
    pub(crate) fn printing_order(&self) -> Vec<&Case> {
        let mut cases: Vec<&Case> = self.cases.iter().collect();
        cases.sort_by_key(|case| self.separator.as_ref().map(|_| std::cmp::Reverse(case.value.count_ones())));
        cases
    }
}

impl Target {
    /// Whether the op with this name is called legal or illegal. Its own name counts before that of its dialect.
    pub(crate) fn legality(&self, op: &str) -> Option<bool> {
        let listed = |name: &str| {
            let is_in = |names: &[String]| names.iter().any(|known| known == name);
            if is_in(&self.illegal) {
                Some(false)
            } else {
                (is_in(&self.legal) || is_in(&self.retyped)).then_some(true)
            }
        };
        listed(op).or_else(|| listed(op.split('.').next()?))
    }
}

impl Rule {
    /// Higher is tried first: benefit, then the number of op and literal tests, then having a guard.
    pub(crate) fn rank(&self) -> u64 {
        let patterns = self.nodes.iter().flat_map(|node| &node.parts);
        let literals =
            patterns.filter(|(_, pattern)| matches!(pattern, Pattern::Literal(val) if *val != Val::EMPTY)).count();
        mg_ir::rt::RuleDef::rank(self.benefit, self.nodes.len() + literals, self.has_guard)
    }
}

impl Class {
    /// What expressions see of such an attribute.
    pub(crate) fn ty(self) -> Ty {
        match self {
            Self::Any => Ty::Attr,
            Self::Const => Ty::Const,
            Self::Int(_) => Ty::Int,
            Self::Ints(_) | Self::Sizes => Ty::list(Ty::Int),
            Self::Bool | Self::Unit => Ty::Bool,
            Self::String | Self::Symbol => Ty::String,
            Self::Type => Ty::Type,
            Self::Enum(index) => Ty::Enum(index),
        }
    }
}

impl Ty {
    pub(crate) fn list(item: Self) -> Self {
        Self::List(Box::new(item))
    }
}
