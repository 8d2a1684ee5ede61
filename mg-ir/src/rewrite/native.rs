//! Patterns written in Rust. They stage their ops as rules do, so they too change nothing unless they succeed.

use super::automaton::{Automaton, Step};
use super::{Build, PassDef, PassKind, RuleDef, RuleSet};
use crate::decl::Arity;
use crate::eval::{Code, Cx, Val};
use crate::{Attr, Ir, Op, Opcode, Type, Value};

/// A value that exists, or that an op staged by a [`Rewriter`] will have.
#[derive(Clone, Copy)]
pub struct Staged(Val);

impl From<Value> for Staged {
    fn from(value: Value) -> Self {
        Self(Val::Value(value))
    }
}

/// Stages the ops that will replace a matched one.
pub struct Rewriter<'a, 'cx> {
    cx: &'a mut Cx<'cx>,
    ir: &'a Ir,
}

impl<'cx> Rewriter<'_, 'cx> {
    /// Starts an op with this name, such as `"arith.addi"`.
    pub fn op<'r>(&'r mut self, name: &'r str) -> OpBuilder<'r, 'cx> {
        OpBuilder { cx: self.cx, ir: self.ir, name, operands: Vec::new(), attrs: Vec::new(), results: Vec::new() }
    }
}

/// An op that is not staged yet. It can have no successors or regions.
#[must_use = "nothing is staged until `build` is called"]
pub struct OpBuilder<'r, 'cx> {
    cx: &'r mut Cx<'cx>,
    ir: &'r Ir,
    name: &'r str,
    operands: Vec<Staged>,
    attrs: Vec<(&'r str, Attr)>,
    results: Vec<Type>,
}

impl<'r> OpBuilder<'r, '_> {
    /// Adds the next operand.
    pub fn operand(mut self, value: impl Into<Staged>) -> Self {
        self.operands.push(value.into());
        self
    }

    /// Adds an attribute, which the op need not declare. For an unknown op, a name with no dot is a property.
    pub fn attr(mut self, name: &'r str, value: Attr) -> Self {
        self.attrs.push((name, value));
        self
    }

    /// Adds the next result.
    pub fn result(mut self, ty: Type) -> Self {
        self.results.push(ty);
        self
    }

    /// Stages the op, and gives its results. `None` if its declaration does not allow it.
    pub fn build(self) -> Option<Vec<Staged>> {
        let Self { cx, ir, name, operands, attrs, results } = self;
        let opcode = Opcode::named(name);
        let def = ir.registry().def(opcode);
        let arities: Vec<Arity> = if def.is_unknown() { vec![Arity::Variadic] } else { def.group_arities().collect() };
        let varying = arities.iter().position(|&arity| arity != Arity::One);
        let group = |index| {
            Some(cx.list(
                operands[Arity::range(varying, arities.len(), operands.len(), index)?].iter().map(|operand| operand.0),
            ))
        };
        let parts: Option<Vec<Val>> = (0..arities.len()).map(group).collect();
        let fits = def.successors.is_empty() && def.regions.is_empty() && (!arities.is_empty() || operands.is_empty());
        let parts = &parts
            .filter(|_| fits)
            .or_else(|| cx.decline(|| format!("'{name}' cannot be built from {} operands", operands.len())))?;
        let (mut declared, mut properties, mut named) = (vec![Val::Absent; def.attrs.len()], Vec::new(), Vec::new());
        for (name, attr) in attrs {
            match def.slot(name.as_bytes()) {
                Some(slot) => declared[slot] = def.attrs[slot].read(cx, Some(attr)),
                None if def.is_unknown() && !name.contains('.') => properties.push((name, Val::from_attr(attr))),
                None => named.push((name, Val::from_attr(attr))),
            }
        }
        let types = cx.list(results.into_iter().map(Val::Type));
        let (properties, named) = (&properties, &named);
        let built =
            cx.build_op(false, &Build { parts, attrs: &declared, properties, named, types, ..Build::of(opcode) })?;
        Some(cx.spread(&built).iter().copied().map(Staged).collect())
    }
}

impl RuleSet {
    /// One rule, written in Rust, that joins `--canonicalize` with the rank of a `Pat` of one op.
    ///
    /// `rewrite` is called for each op named `root`. It gives the values that replace the op's results, which must
    /// have their types, or `None` to decline. It is called again when an operand of the op, or of an op that defines
    /// one, changes.
    pub fn from_rust(
        name: &'static str,
        root: &'static str,
        rewrite: impl Fn(&Ir, Op, &mut Rewriter) -> Option<Vec<Staged>> + Sync + 'static,
    ) -> &'static Self {
        let body: Code = Box::leak(Box::new(move |cx: &mut Cx, _: &[Val]| {
            let (ir, op) = cx.site.as_ref().and_then(|site| Some((site.look_at_uses(), site.root?)))?;
            let values = rewrite(ir, op, &mut Rewriter { cx, ir })?;
            Some(cx.list(values.into_iter().map(|value| value.0)))
        }));
        static AUTOMATON: Automaton = Automaton { steps: &[Step::Root(0, &[&[Step::Try(0, &[0], &[])]])], names: &[] };
        let pass = PassDef {
            requirements: &[],
            name: "canonicalize",
            summary: "",
            options: &[],
            counters: &[],
            kind: PassKind::Canonicalize,
            automaton: &AUTOMATON,
            explainer: None,
            depth: 1,
        };
        let (ops, rules, passes) = (
            vec![root].leak(),
            vec![RuleDef { name, rank: RuleDef::rank(1, 1, false), body }].leak(),
            vec![pass].leak(),
        );
        Box::leak(Box::new(Self { ops, rules, passes, dialects: &[], sources: &[], externs: &[] }))
    }
}
