//! Small changes to a rule, most of which make it wrong: they test the verifier.

use mg_ir::rt::{Traits, Val};

use crate::linkage::reachable;
use crate::model::{Build, Expr, Model, Node, Op, Part, Pattern, Rule, TypeSpec};
use crate::{Library, Role};

/// A rule with one change.
pub(super) struct Mutation<'a> {
    pub description: String,
    pub nodes: Vec<Node>,
    pub change: Option<(&'a Expr, Expr)>,
}

/// One for each op, literal, guard and choice of `rule` and of the helpers that it calls, outside declarations.
pub(super) fn mutations<'a>(Library { model, files, .. }: &'a Library, rule: &'a Rule) -> Vec<Mutation<'a>> {
    let mut all = Vec::new();
    for (at, node) in rule.nodes.iter().enumerate() {
        let mut add = |description, node| {
            let mut nodes = rule.nodes.clone();
            nodes[at] = node;
            all.push(Mutation { description, nodes, change: None });
        };
        let name = &model.ops[node.op].name;
        if let Some(op) = sibling(model, node.op) {
            add(format!("matches `{}` for `{name}`", model.ops[op].name), Node { op, commutes: false, ..node.clone() });
        }
        for (index, (part, pattern)) in node.parts.iter().enumerate() {
            let (Part::Attr(slot), &Pattern::Literal(val)) = (part, pattern) else { continue };
            let Some((other, change)) = neighbour(val) else { continue };
            let mut node = node.clone();
            node.parts[index].1 = Pattern::Literal(other);
            add(format!("matches {change} as the `{}` of `{name}`", model.ops[node.op].attrs[*slot].name), node);
        }
    }
    let helpers = reachable(model, [&rule.body], []).into_iter().map(|function| &model.functions[function]);
    let own = helpers.filter(|function| matches!(files[function.span.file].role, Role::Own | Role::Importable));
    let bodies = own.filter_map(|function| Some((format!(" in `{}`", function.name), function.body.as_ref().ok()?)));
    for (place, body) in [(String::new(), &rule.body)].into_iter().chain(bodies) {
        let mut pending = vec![&body.expr];
        while let Some(expr) = pending.pop() {
            for (new, description) in changed(model, expr).into_iter().chain(reordered(model, expr)) {
                all.push(Mutation {
                    description: description + &place,
                    nodes: rule.nodes.clone(),
                    change: Some((expr, new)),
                });
            }
            // The checker puts the other arguments of these there, and the rule's author does not.
            let is_implicit =
                matches!(expr, Expr::Builtin(builtin, _) if matches!(builtin.name, "recode" | "of_length"));
            pending.extend(expr.children().into_iter().take(if is_implicit { 1 } else { usize::MAX }).rev());
        }
    }
    all
}

fn changed(model: &Model, expr: &Expr) -> Option<(Expr, String)> {
    match expr {
        Expr::Guard(_, text, _) => Some((Expr::Literal(Val::Bool(true)), format!("drops the guard `{text}`"))),
        Expr::Literal(val) => neighbour(*val).map(|(other, change)| (Expr::Literal(other), format!("has {change}"))),
        Expr::Build(build) => sibling(model, build.op).map(|op| {
            let description = format!("builds `{}` for `{}`", model.ops[op].name, model.ops[build.op].name);
            (Expr::Build(Box::new(Build { op, ..(**build).clone() })), description)
        }),
        _ => None,
    }
}

/// The arms of a choice, or the first two operands of an op that is not commutative, in the other order.
fn reordered(model: &Model, expr: &Expr) -> Option<(Expr, String)> {
    let is_arm = |arm: &Expr| matches!(arm, Expr::Let(steps, _) if steps.first().is_some_and(|(_, step)| step.marked_arm().is_some()));
    match expr {
        Expr::If(parts) if parts[1..].iter().all(is_arm) => {
            let [condition, first, second] = (**parts).clone();
            Some((Expr::If(Box::new([condition, second, first])), "takes the other arm of a choice".into()))
        }
        Expr::Build(build) => {
            let (op, mut swapped) = (&model.ops[build.op], build.clone());
            let [first, second, ..] = &op.operands[..] else { return None };
            let are_alike = matches!((&first.ty, &second.ty), (TypeSpec::Var(a), TypeSpec::Var(b)) if a == b)
                && first.arity == second.arity;
            (are_alike && !op.traits.contains(Traits::COMMUTATIVE) && swapped.parts.len() > 1).then(|| {
                swapped.parts.swap(0, 1);
                (Expr::Build(swapped), format!("swaps the operands of `{}`", op.name))
            })
        }
        _ => None,
    }
}

fn neighbour(val: Val) -> Option<(Val, String)> {
    Some(match val {
        Val::Bool(value) => (Val::Bool(!value), format!("{} for {value}", !value)),
        Val::Int(value) => (Val::Int(value ^ 1), format!("{} for {value}", value ^ 1)),
        Val::Float(bits) => {
            (Val::float(-f64::from_bits(bits)), format!("{:?} for {:?}", -f64::from_bits(bits), f64::from_bits(bits)))
        }
        _ => return None,
    })
}

/// The next op of the same dialect that has a meaning, and could be written in the place of `index`.
fn sibling(model: &Model, index: usize) -> Option<usize> {
    let form = |op: &Op| {
        let attrs: Vec<_> = op.attrs.iter().map(|attr| attr.class).collect();
        (
            op.dialect,
            op.meaning.is_some(),
            op.operands.len(),
            op.results.len(),
            op.constraints().collect::<Vec<_>>(),
            attrs,
        )
    };
    let op = Some(&model.ops[index]).filter(|op| op.meaning.is_some())?;
    (index + 1..model.ops.len()).chain(0..index).find(|&other| form(&model.ops[other]) == form(op))
}
