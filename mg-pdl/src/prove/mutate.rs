//! Small changes to a rule, most of which make it wrong: they test the verifier.

use mg_ir::rt::Val;

use crate::linkage::reachable;
use crate::model::{Build, Expr, Model, Node, Op, Part, Pattern, Rule};
use crate::{Library, Role};

/// A rule with one change.
pub(super) struct Mutation<'a> {
    pub description: String,
    pub nodes: Vec<Node>,
    pub change: Option<(&'a Expr, Expr)>,
}

/// One for each op, literal and guard of `rule` and of the helpers that it calls, outside declarations.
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
            if let Some((new, description)) = changed(model, expr) {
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
