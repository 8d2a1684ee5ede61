//! `computes (loops) out[indices] = value`, which stands for a map for each operand, and a closure on their elements.

use super::ast::{Computes, Expr, ExprKind, Word};
use super::literals::At;
use super::{Parts, Reader, Rule};
use crate::check::subexpressions;

impl Reader {
    pub(super) fn computes(&self, mut parts: Parts) -> Computes {
        let first = parts.first();
        let start = self.span(&first);
        if first.as_rule() == Rule::closure {
            return Computes {
                span: start,
                loops: Vec::new(),
                elements: Vec::new(),
                maps: None,
                closure: self.primary(first),
            };
        }
        let loops = self.words(Parts::of(first));
        let (output, indices) = (self.word(parts.first()), self.exprs(parts.many(Rule::expr)));
        let value = self.expr(Parts::of(parts.first()).first());
        let (at, mut accesses) = (At(start.to(value.span)), Vec::new());
        find_accesses(&value, &mut accesses);
        accesses.sort_by_key(|(name, _)| name.span.start);
        accesses.push((output, &indices));
        let map = |(name, indices): &(Word, &[Expr])| {
            let (at, indices) = (At(name.span), indices.iter().map(|index| with_dims(index, &loops)));
            at.call("affine_map", [at.number(loops.len()), at.number(0), at.list(indices)])
        };
        let maps = Some(at.list(accesses.iter().map(map)));
        let elements: Vec<Word> = accesses.into_iter().map(|(name, _)| name).collect();
        let closure = at.expr(ExprKind::Closure(vec![at.list(elements.iter().map(element))], Box::new(value)));
        Computes { span: at.0, loops, elements, maps, closure }
    }
}

/// The variable that holds the element of the operand `name`. No other can be called so.
pub(crate) fn element(name: &Word) -> Expr {
    At(name.span).expr(ExprKind::Variable(format!("{}[] ", name.text)))
}

fn find_accesses<'e>(expr: &'e Expr, found: &mut Vec<(Word, &'e [Expr])>) {
    match &expr.kind {
        ExprKind::Subscript(base, indices) if let ExprKind::Name(name) = &base.kind => {
            found.push((Word { text: name.clone(), span: base.span }, indices))
        }
        _ => subexpressions(expr).into_iter().for_each(|part| find_accesses(part, found)),
    }
}

/// `index`, with a dimension in the place of each of `loops`.
fn with_dims(index: &Expr, loops: &[Word]) -> Expr {
    let (at, each) = (At(index.span), |parts: &[Expr]| parts.iter().map(|part| with_dims(part, loops)).collect());
    match &index.kind {
        ExprKind::Name(name) if let Some(position) = loops.iter().position(|known| known.text == *name) => {
            at.call("affine_dim", [at.number(position)])
        }
        ExprKind::Operator(operator, parts) => at.expr(ExprKind::Operator(operator.clone(), each(parts))),
        ExprKind::Call(function, parts) => at.expr(ExprKind::Call(function.clone(), each(parts))),
        _ => index.clone(),
    }
}
