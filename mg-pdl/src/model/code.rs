//! Checked expressions.

use mg_ir::rt::Val;
use mg_ir::rt::builtins::Builtin;

use super::{Key, Primitive, Ty};
use crate::report::Span;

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
    /// A declared type or attribute, for the built-ins that make one and take one apart.
    Declaration(usize),
    Builtin(&'static Builtin, Vec<Expr>),
    Call(usize, Vec<Expr>),
    /// A call of the closure in a parameter. Such a function is expanded at each call, so this is never run.
    Apply(usize, Vec<Expr>),
    /// Only in what the reference machine runs.
    Primitive(Primitive, Vec<Expr>),
    /// An argument of a primitive, with the locals that take its own.
    Closure(Vec<usize>, Box<Expr>),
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

    /// A step that does nothing, by which the verifier sees that the arm with this number is reached.
    pub(crate) fn mark(arm: usize) -> Self {
        Self::Literal(Val::NewBlock(arm as u32))
    }

    pub(crate) fn marked_arm(&self) -> Option<usize> {
        if let Self::Literal(Val::NewBlock(arm)) = *self { Some(arm as usize) } else { None }
    }

    pub(crate) fn is_absent(&self) -> bool {
        matches!(self, Self::Literal(Val::Absent))
    }

    pub(crate) fn children(&self) -> Vec<&Self> {
        match self {
            Self::Literal(_) | Self::Local(_) | Self::Option(_) | Self::Declaration(_) | Self::NewBlock => Vec::new(),
            Self::Builtin(_, items)
            | Self::Call(_, items)
            | Self::Apply(_, items)
            | Self::Primitive(_, items)
            | Self::List(items) => items.iter().collect(),
            Self::If(parts) | Self::Fold(parts, _) => parts.iter().collect(),
            Self::Let(steps, value) => steps.iter().map(|(_, step)| step).chain([&**value]).collect(),
            Self::Map(lists, _, body) => lists.iter().chain([&**body]).collect(),
            Self::Guard(inner, ..) | Self::Label(inner) | Self::Closure(_, inner) => vec![inner],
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
