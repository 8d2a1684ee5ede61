//! Symbolic values: what is known of a piece of IR, or of an expression, before there is any input.
//!
//! Equal terms stand for equal things. Different terms may stand for equal things too.

use std::rc::Rc;
use std::sync::LazyLock;

use mg_ir::Type;
use mg_ir::rt::builtins::{Builtin, OPERATORS, SURROUNDINGS, TOPICS};
use mg_ir::rt::{Cx, Val};
use rustc_hash::FxHashMap;

use crate::model::{Class, Expr, Part, Shape};

// Past these limits a call is not worth computing.
const MAX_STEPS: usize = 256;
const MAX_WIDTH: u32 = 1024;

#[derive(Clone, PartialEq)]
pub(super) enum Term {
    Literal(Val),
    Var(usize),
    /// The type of the `Var` with this number.
    TypeVar(usize),
    Node(Rc<Node>),
}

#[derive(PartialEq)]
pub(super) struct Node {
    /// How many terms it would take to write it out.
    pub size: usize,
    /// See [`Term::variables`].
    variables: u128,
    pub head: Head,
    pub args: Vec<Term>,
}

// With this, `Rc` compares addresses before contents.
impl Eq for Node {}

#[derive(Clone, PartialEq)]
pub(super) enum Head {
    Builtin(Function),
    Extern(usize),
    Option(usize),
    /// A declared type or attribute.
    Declaration(usize),
    /// A `map` or a `fold` of a declaration, by its address. It takes the variables that it reads.
    Loop(*const Expr),
    If,
    List,
    /// An op, or its only result. It takes an identity, the type of that result, and then the parts.
    Op(Rc<Layout>),
    /// One result of an op, or all of them.
    Pick(Option<usize>),
    /// A literal in a type.
    Constant,
    /// Whether two types are the same.
    Same,
    /// Whether some values suit the results of an op, in number and in type.
    Replaces,
    /// Whether an undeclared op takes these types and attributes. The program that loads the rules may declare it.
    Takes(usize),
    /// Whether computing its argument does not decline.
    Defined,
    /// Whether an attribute of this class, required or not, can hold its argument.
    Stores(Class, bool),
}

#[derive(PartialEq)]
pub(super) struct Layout {
    pub op: usize,
    pub shape: Vec<Shape>,
    pub parts: Vec<Part>,
}

/// Where the parts start among the arguments of a [`Head::Op`].
pub(super) const PARTS: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Function(pub &'static Builtin);

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.0.name == other.0.name
    }
}

impl Function {
    pub(super) fn named(name: &str) -> Self {
        static ALL: LazyLock<FxHashMap<&str, &Builtin>> = LazyLock::new(|| {
            let all = TOPICS.iter().flat_map(|(_, table)| *table).chain(OPERATORS);
            all.map(|builtin| (builtin.name, builtin)).collect()
        });
        Self(ALL[name])
    }

    /// Whether it has a value for all arguments.
    pub(super) fn is_total(self) -> bool {
        self.0.signature == "(typed) -> bool"
            || matches!(self.0.name, "r#type" | "element" | "with_element" | "not" | "present" | "len")
    }

    /// Whether its answer can change when the IR around its arguments does.
    pub(super) fn reads_ir(self) -> bool {
        let of_constants = ["(const", "(T", "(F"].iter().any(|start| self.0.signature.starts_with(start));
        // A constant op is never rewritten into another kind of op while it is used.
        let is_lasting = of_constants || matches!(self.0.name, "is_constant" | "constant_value");
        !is_lasting && SURROUNDINGS.iter().copied().flatten().any(|builtin| builtin.name == self.0.name)
    }

    /// Its value, if it has one and all of `args` are known.
    pub(super) fn compute(self, args: &[Term]) -> Option<Term> {
        let mut lists = Vec::new();
        let cx = &mut Cx::with_fuel(&mut lists, MAX_STEPS);
        let args: Vec<Val> = args.iter().map(|arg| arg.value(cx)).collect::<Option<_>>()?;
        let is_wide = |arg: &Val| arg.ty().and_then(|ty| ty.element().width()).is_some_and(|width| width > MAX_WIDTH);
        let result = (!args.iter().any(is_wide)).then(|| (self.0.call)(cx, &args))??;
        Some(Term::of(result, cx))
    }
}

impl Term {
    pub(super) const TRUE: Self = Self::Literal(Val::Bool(true));
    pub(super) const FALSE: Self = Self::Literal(Val::Bool(false));

    /// The node as it is, not simplified.
    pub(super) fn node(head: Head, args: Vec<Self>) -> Self {
        let (size, variables) = args.iter().fold((1, 0), |(size, all), arg| (size + arg.size(), all | arg.variables()));
        Self::Node(Rc::new(Node { size, variables, head, args }))
    }

    fn of(val: Val, cx: &Cx) -> Self {
        let list = |items: &[Val]| Self::node(Head::List, items.iter().map(|&item| Self::of(item, cx)).collect());
        cx.items(val).map_or(Self::Literal(val), list)
    }

    fn value(&self, cx: &mut Cx) -> Option<Val> {
        if let Self::Literal(val) = self {
            return Some(*val);
        }
        let (Head::List, items) = self.split()? else { return None };
        let items: Vec<Val> = items.iter().map(|item| item.value(cx)).collect::<Option<_>>()?;
        Some(cx.list(items))
    }

    pub(super) fn size(&self) -> usize {
        if let Self::Node(node) = self { node.size } else { 1 }
    }

    /// A bit for each variable in it. Variables may share one.
    pub(super) fn variables(&self) -> u128 {
        match self {
            Self::Literal(_) => 0,
            Self::Var(var) => 1 << (var % 64),
            Self::TypeVar(var) => 1 << (64 + var % 64),
            Self::Node(node) => node.variables,
        }
    }

    pub(super) fn split(&self) -> Option<(&Head, &[Self])> {
        if let Self::Node(node) = self { Some((&node.head, &node.args)) } else { None }
    }

    /// The name and the arguments, if this is a call of a built-in.
    pub(super) fn call(&self) -> Option<(&'static str, &[Self])> {
        if let (Head::Builtin(function), args) = self.split()? { Some((function.0.name, args)) } else { None }
    }

    /// The layout and the parts, if this is an op.
    pub(super) fn op(&self) -> Option<(&Layout, &[Self])> {
        if let (Head::Op(layout), args) = self.split()? { Some((layout, &args[PARTS..])) } else { None }
    }

    pub(super) fn part(&self, part: &Part) -> Option<&Self> {
        let (layout, parts) = self.op()?;
        parts.get(layout.parts.iter().position(|known| known == part)?)
    }

    /// The element type, if this is a type that shows it.
    pub(super) fn element(&self) -> Option<Type> {
        match (self, self.call()) {
            (Self::Literal(Val::Type(ty)), _) => Some(ty.element()),
            (_, Some(("with_element", [_, Self::Literal(Val::Type(ty))]))) if !ty.is_shaped() => Some(*ty),
            _ => None,
        }
    }

    pub(super) fn not(&self) -> Self {
        match (self, self.call()) {
            (Self::Literal(Val::Bool(value)), _) => Self::Literal(Val::Bool(!value)),
            (_, Some(("not", [inner]))) => inner.clone(),
            _ => Self::node(Head::Builtin(Function::named("not")), vec![self.clone()]),
        }
    }

    /// Whether `test` holds of this term or of one inside it.
    pub(super) fn any(&self, test: &mut impl FnMut(&Self) -> bool) -> bool {
        test(self) || self.split().is_some_and(|(_, args)| args.iter().any(|arg| arg.any(test)))
    }

    /// Adds the type variables that `found` does not have yet.
    pub(super) fn type_vars(&self, found: &mut Vec<Self>) {
        self.any(&mut |term| {
            if matches!(term, Self::TypeVar(_)) && !found.contains(term) {
                found.push(term.clone());
            }
            false
        });
    }

    /// Whether the two are equal but for the identities of their ops.
    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        let (Some((head, args)), Some((other_head, others))) = (self.split(), other.split()) else {
            return self == other;
        };
        let mut pairs = args.iter().zip(others).skip(usize::from(self.op().is_some()));
        head == other_head && args.len() == others.len() && pairs.all(|(a, b)| a.is_copy_of(b))
    }
}
