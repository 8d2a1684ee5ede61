//! The syntax tree of a `.pdl` file.

use super::formats::NamedSyntax;
pub(crate) use super::formats::Piece;
use super::parametric::Parametric;
use crate::report::Span;

/// A name or a quoted text, without its sigil or quotes.
#[derive(Clone, Debug)]
pub(crate) struct Word {
    pub text: String,
    pub span: Span,
}

#[derive(Default)]
pub(crate) struct File {
    pub doc: String,
    pub items: Vec<Item>,
}

pub(crate) struct Item {
    pub doc: String,
    /// Without the doc comment.
    pub span: Span,
    pub kind: ItemKind,
}

pub(crate) enum ItemKind {
    Use(Vec<Word>),
    Import(Word),
    Each { names: Vec<Word>, rows: Rows, items: Vec<Item> },
    Rule(Rule),
    TypeRule { from: Word, to: Expr, guards: Vec<Expr> },
    OwnRule { value: Word, copy: Expr, free: Expr, guards: Vec<Expr> },
    Pass { name: Word, target: Option<Word>, items: Vec<Item>, is_extension: bool },
    Target { name: Word, items: Vec<Item> },
    Option { name: Word, ty: TypeName, default: Expr },
    Legality { verdict: Word, names: Vec<Word> },
    Counter(Word),
    Include(Vec<Word>),
    Needs(Word),
    Forbid { ops: Vec<Word>, until: Word },
    Within(Word),
    Without(Vec<Word>),
    Require { holds: Expr, message: Expr },
    Prepare(Word),
    Function(Function),
    Constraint { name: Word, param: Word, description: Word, body: Expr },
    Dialect { name: Word, constants: Vec<Word> },
    ExtendDialect { name: Word, constants: Vec<Word> },
    ExtendOp(Op),
    Native(Native),
    Enum(Enum),
    Template(Op),
    Op(Op),
    Parametric(Parametric),
    NamedSyntax(NamedSyntax),
    Library { name: Word, is_quoted: bool, code: Expr },
    Record { name: Word, members: Vec<Member> },
    Interface { name: Word, members: Vec<Member>, clauses: Vec<Clause> },
}

/// Something that another file is to define.
pub(crate) struct Native {
    /// `fn`, `syntax`, `type`, `attr` or `constraint`.
    pub kind: String,
    pub name: Word,
    /// The constraint that declarations make do with until then.
    pub stand_in: Option<Box<Item>>,
}

/// A field of a record or of an interface.
pub(crate) struct Member {
    pub doc: String,
    pub name: Word,
    pub ty: TypeName,
    pub default: Option<Expr>,
    /// Whether it is written with `let`, so that no op gives it.
    pub is_derived: bool,
}

pub(crate) enum Rows {
    Listed(Vec<(Span, Vec<Expr>)>),
    WithTrait(Word),
}

pub(crate) struct Rule {
    pub name: Option<Word>,
    /// `Pat` or `Lower`.
    pub keyword: Word,
    pub source: Expr,
    pub result: Expr,
    pub guards: Vec<Expr>,
    pub benefit: Option<Word>,
    pub ordered: bool,
    /// One for each `inexact`, with its condition if it has one.
    pub inexact: Vec<Option<Expr>>,
}

pub(crate) struct Function {
    pub name: Word,
    pub params: Vec<Param>,
    pub result: TypeName,
    /// An expression, or the Rust path of an `extern`.
    pub body: Result<Expr, Word>,
}

pub(crate) struct Param {
    pub name: Word,
    /// What it takes, if it is a closure. Then `ty` is what it gives.
    pub takes: Option<Vec<TypeName>>,
    pub ty: TypeName,
}

/// `name` or `name<argument>`.
pub(crate) struct TypeName {
    pub name: Word,
    pub argument: Option<Box<TypeName>>,
}

pub(crate) struct Enum {
    pub name: Word,
    pub is_flags: bool,
    pub storage: Word,
    pub separator: Option<Word>,
    pub cases: Vec<Case>,
}

pub(crate) struct Case {
    pub name: Word,
    pub value: Option<Word>,
    pub spelling: Option<Word>,
}

/// An op, or a template of one.
pub(crate) struct Op {
    pub name: Word,
    pub bases: Vec<Word>,
    pub clauses: Vec<Clause>,
}

pub(crate) enum Clause {
    TypeVar {
        name: Word,
        constraint: Word,
    },
    Operands(Vec<Value>),
    Results(Vec<Value>),
    Attr(Attr),
    /// Each with the name of the attribute that sizes it, if it is a list.
    Successors(Vec<(Word, Option<Word>)>),
    Regions {
        names: Vec<Word>,
        ends_in_list: bool,
    },
    RegionDef(RegionDef),
    Traits(Vec<Word>),
    Parents(Vec<Word>),
    Require {
        holds: Expr,
        message: Expr,
    },
    Verify(Word),
    Format(Span, Vec<Piece>),
    Names(Vec<Word>),
    NamesExtern(Word),
    DefaultDialect(Word),
    Means(Expr),
    Does(Expr),
    Computes(Computes),
    Sample(Vec<(Word, Expr)>),
    Poison(Expr),
    Undefined(Expr),
    EitherZero(Expr),
    Inexact(Expr),
    /// Each kind of effect, with the operand or result that it is on, and the indices into that.
    Effects(Vec<(Word, Vec<Word>)>),
    Implements(Word, Vec<(Word, Expr)>),
}

pub(crate) struct Computes {
    /// Without the keyword.
    pub span: Span,
    /// Of an index expression: its loops, its operands with the output last, and the list of their maps.
    pub loops: Vec<Word>,
    pub elements: Vec<Word>,
    pub maps: Option<Expr>,
    /// Takes the list of the region's arguments.
    pub closure: Expr,
}

/// `region $a, $b? takes ... ends implicit op with ...`
pub(crate) struct RegionDef {
    /// Each with whether it may be empty.
    pub regions: Vec<(Word, bool)>,
    pub takes: Option<Expr>,
    pub terminator: Option<Word>,
    pub is_implicit: bool,
    pub gives: Option<Expr>,
    /// Without the keyword.
    pub span: Span,
}

pub(crate) struct Value {
    pub name: Word,
    pub arity: mg_ir::rt::Arity,
    pub ty: Expr,
}

pub(crate) struct Attr {
    pub name: Word,
    pub optional: bool,
    pub class: TypeName,
    pub default: Option<Expr>,
    pub droppable: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

#[derive(Clone, Debug)]
pub(crate) enum ExprKind {
    Variable(String),
    /// A bare name: `_`, `true`, a type, a case of an enum, an op in a `for`.
    Name(String),
    Number(String),
    Text(String),
    /// A string with `{...}` in it.
    Interpolated(Vec<Expr>),
    AttrLiteral(String),
    List(Vec<Expr>),
    Spread(Box<Expr>),
    /// `(op ...)#n`
    Pick(Box<Expr>, Word),
    Subscript(Box<Expr>, Vec<Expr>),
    Field(Box<Expr>, Word),
    /// An operator, by its spelling, with one operand or two.
    Operator(Word, Vec<Expr>),
    Call(Word, Vec<Expr>),
    /// `$closure(arguments)`
    Apply(Word, Vec<Expr>),
    /// `inline $region(arguments) on (exit ...) => result`
    Inline(Box<Expr>, Vec<Expr>, Option<Box<(OpExpr, Expr)>>),
    If(Box<[Expr; 3]>),
    Match(Box<Expr>, Vec<Arm>),
    /// `[item for ... if ...]`
    Comprehension(Box<Expr>, Vec<Generator>),
    Closure(Vec<Expr>, Box<Expr>),
    Op(Box<OpExpr>),
    Declare(Box<OpExpr>),
    /// `update $op {entries}`, with the variable for a name.
    Update(Box<OpExpr>),
    Branch(Word, Vec<Expr>),
    Block(Vec<Statement>),
}

#[derive(Clone, Debug)]
pub(crate) struct Arm {
    pub pattern: Expr,
    pub guard: Option<Expr>,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub(crate) enum Generator {
    /// The lists are gone through side by side.
    For {
        patterns: Vec<Expr>,
        lists: Vec<Expr>,
    },
    If(Expr),
}

#[derive(Clone, Debug)]
pub(crate) struct OpExpr {
    pub name: Word,
    pub is_quoted: bool,
    pub binding: Option<Word>,
    /// `...` in place of the arguments, or of the last of them.
    pub any_args: Option<Span>,
    pub args: Vec<Expr>,
    pub attrs: Vec<(Word, Expr)>,
    /// `..`, or `..$op`.
    pub rest: Option<(Span, Option<Word>)>,
    pub regions: Vec<Expr>,
    pub types: Option<Expr>,
}

#[derive(Clone, Debug)]
pub(crate) enum Statement {
    Let(Expr, Expr),
    Label(Word, Vec<Expr>),
    Do(Expr),
    /// The value of the block: `results ...;`, or an expression with no semicolon.
    Give(Expr),
}
