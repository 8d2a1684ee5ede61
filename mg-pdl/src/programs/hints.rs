//! What the code of a rule names, and so what a program may need for that rule to fire.

use mg_ir::Type;
use mg_ir::rt::{Traits, Val};

use crate::linkage::reachable;
use crate::model::{Body, Class, Expr, Model, Node, Part, Pass, Pattern, Rule};

#[derive(Clone, Default)]
pub(super) struct Hints {
    /// The ops with a meaning that it takes apart or asks about; and the others of the dialect of its root.
    pub ops: Vec<usize>,
    pub kin: Vec<usize>,
    pub numbers: Vec<i64>,
    pub types: Vec<Type>,
    pub declared_types: Vec<usize>,
    pub options: Vec<usize>,
    /// The words that the options of its pass may be.
    pub words: Vec<String>,
    /// Its arms, but for those that only refuse.
    pub arms: Vec<usize>,
    /// Whether it reads the value of a constant op, which no proof leaves open.
    pub reads_constant: bool,
}

/// The body of `rule`, and those of the functions that it calls.
fn code<'m>(model: &'m Model, rule: &'m Rule) -> impl Iterator<Item = &'m Body> {
    let functions = reachable(model, [&rule.body], []).into_iter();
    functions.filter_map(|function| model.functions[function].body.as_ref().ok()).chain([&rule.body])
}

fn refuses(expr: &Expr) -> bool {
    matches!(expr, Expr::Builtin(builtin, _) if matches!(builtin.name, "refuse" | "no_match"))
}

impl Hints {
    pub(super) fn of(model: &Model, rule: &Rule, pass: Option<&Pass>) -> Self {
        let (mut hints, mut names) = (Self::default(), Vec::new());
        for body in code(model, rule) {
            body.expr.walk(&mut |expr| match expr {
                Expr::Literal(Val::String(name)) => names.push(*name),
                Expr::Literal(Val::Int(number)) if number.unsigned_abs() < 1 << 16 => {
                    hints.numbers.extend([*number, *number, number + 1, number - 1])
                }
                Expr::Builtin(builtin, _) if builtin.name == "constant_value" => hints.reads_constant = true,
                Expr::Literal(Val::Type(ty)) => hints.types.push(*ty),
                Expr::Declaration(at) if model.parametrics[*at].is_type() => hints.declared_types.push(*at),
                Expr::Option(option) if !hints.options.contains(option) => hints.options.push(*option),
                Expr::Let(steps, arm) if !refuses(arm) => {
                    hints.arms.extend(steps.first().and_then(|(_, step)| step.marked_arm()))
                }
                _ => {}
            });
        }
        for &requirement in pass.iter().flat_map(|pass| &pass.requirements) {
            model.type_rules[requirement].expr.walk(&mut |expr| {
                if let Expr::Literal(Val::String(word)) = expr
                    && !word.bytes().contains(&b' ')
                {
                    hints.words.push(word.to_string());
                }
            });
        }
        let dialect = |op: usize| model.ops[op].dialect.map(|dialect| model.dialects[dialect].base);
        for (at, op) in model.ops.iter().enumerate().filter(|(_, op)| op.is_declared() && op.has_meaning(model)) {
            if op.traits.contains(Traits::SYMBOL) {
                continue;
            }
            if op.names().any(|own| names.iter().any(|name| name.is(own))) {
                hints.ops.push(at);
            } else if dialect(at) == dialect(rule.nodes[0].op) {
                hints.kin.push(at);
            }
        }
        let is_constant = |op: usize| {
            model.ops[op].traits.contains(Traits::CONSTANT)
                && !model.ops[op].attrs.is_empty()
                && model.ops[op].attrs[0].class == Class::Const
        };
        let binds = |node: &Node| node.parts.iter().any(|part| matches!(part, (Part::Attr(0), Pattern::Bind(_))));
        hints.reads_constant |= hints.ops.iter().any(|&op| is_constant(op))
            || rule.nodes.iter().any(|node| is_constant(node.op) && binds(node));
        hints.arms.sort_unstable();
        hints.arms.dedup();
        hints
    }
}
