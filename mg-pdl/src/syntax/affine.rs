//! `affine_map<...>` and `affine_set<...>`. What has no hole is tidied here, so that it matches the IR, which is tidy.

use mg_ir::{AffineExpr, AffineKind, AffineOp};

use super::ast::{Expr, ExprKind};
use super::literals::At;
use super::{Node, Parts, Reader, Rule};

const OPERATORS: [(&str, AffineOp); 5] = [
    ("+", AffineOp::Add),
    ("*", AffineOp::Mul),
    ("floordiv", AffineOp::FloorDiv),
    ("ceildiv", AffineOp::CeilDiv),
    ("mod", AffineOp::Mod),
];

enum Term {
    Known(AffineExpr),
    Open(Expr),
}

impl Term {
    fn constant(value: i64) -> Self {
        Self::Known(AffineExpr::new(AffineKind::Constant(value)))
    }

    fn combine(self, at: At, op: AffineOp, other: Self) -> Self {
        match (self, other) {
            (Self::Known(lhs), Self::Known(rhs)) => Self::Known(AffineExpr::new(AffineKind::Binary(op, lhs, rhs))),
            (open, Self::Known(zero)) if op == AffineOp::Add && zero.constant() == Some(0) => open,
            (Self::Known(number), open)
                if number.constant().is_some() && matches!(op, AffineOp::Add | AffineOp::Mul) =>
            {
                open.combine(at, op, Self::Known(number))
            }
            (lhs, rhs) => Self::Open(binary(at, op, [lhs.expr(at), rhs.expr(at)])),
        }
    }

    fn minus(self, at: At, other: Self) -> Self {
        self.combine(at, AffineOp::Add, other.combine(at, AffineOp::Mul, Self::constant(-1)))
    }

    fn expr(self, at: At) -> Expr {
        match self {
            Self::Open(expr) => expr,
            Self::Known(expr) => match expr.kind() {
                AffineKind::Dim(position) => at.call("affine_dim", [at.number(position)]),
                AffineKind::Symbol(position) => at.call("affine_symbol", [at.number(position)]),
                AffineKind::Constant(value @ 0..) => at.call("affine_constant", [at.number(value)]),
                AffineKind::Constant(value) => {
                    at.call("affine_constant", [at.operator("-", [at.number(value.unsigned_abs())])])
                }
                AffineKind::Binary(op, lhs, rhs) => binary(at, op, [lhs, rhs].map(|side| Self::Known(side).expr(at))),
            },
        }
    }
}

fn binary(at: At, op: AffineOp, sides: [Expr; 2]) -> Expr {
    at.call(OPERATORS.iter().find(|(_, known)| *known == op).map_or("", |(name, _)| name), sides)
}

/// The names of the dimensions, and those of the symbols.
type Inputs<'a> = [Vec<&'a str>; 2];

impl Reader {
    pub(super) fn affine(&self, at: At, rule: Rule, mut parts: Parts) -> Expr {
        let mut names = || parts.optional(Rule::affine_names).into_iter().flat_map(Parts::of).map(|name| name.as_str());
        let inputs: Inputs = [names().collect(), names().collect()];
        let (mut exprs, mut equalities) = (Vec::new(), Vec::new());
        for node in parts {
            let (at, mut parts) = (At(self.span(&node)), Parts::of(node));
            let first = self.term(parts.first(), &inputs);
            exprs.push(match (parts.next().map(|mark| mark.as_str()), parts.next()) {
                (Some(relation), Some(second)) => {
                    let second = self.term(second, &inputs);
                    equalities.push(at.name(if relation == "==" { "true" } else { "false" }));
                    if relation == "<=" { second.minus(at, first) } else { first.minus(at, second) }.expr(at)
                }
                (Some(_), None) => at.expr(ExprKind::Spread(Box::new(first.expr(at)))),
                _ => first.expr(at),
            });
        }
        let args = inputs.iter().map(|names| at.number(names.len())).chain([at.list(exprs)]);
        match rule {
            Rule::affine_map => at.call("affine_map", args),
            _ => at.call("affine_set", args.chain([at.list(equalities)])),
        }
    }

    fn term(&self, node: Node, inputs: &Inputs) -> Term {
        let (at, text, mut parts) = (At(self.span(&node)), node.as_str(), Parts::of(node.clone()));
        match node.as_rule() {
            Rule::affine_sum | Rule::affine_product => {
                let mut whole = self.term(parts.first(), inputs);
                while let Some(mark) = parts.next() {
                    let next = self.term(parts.first(), inputs);
                    whole = match OPERATORS.iter().find(|(name, _)| *name == mark.as_str()) {
                        Some(&(_, op)) => whole.combine(at, op, next),
                        None => whole.minus(at, next),
                    };
                }
                whole
            }
            Rule::affine_factor => {
                let (signs, term) = (parts.many(Rule::minus_sign).count(), self.term(parts.first(), inputs));
                if signs % 2 == 1 { term.combine(at, AffineOp::Mul, Term::constant(-1)) } else { term }
            }
            Rule::integer => text.parse().map_or_else(|_| Term::Open(at.number(text)), Term::constant),
            Rule::name => {
                let places = |side: usize, kind: fn(u32) -> AffineKind| {
                    (0..).zip(&inputs[side]).filter(|(_, name)| **name == text).map(move |(at, _)| kind(at))
                };
                // The checker reports a name that is not listed just once.
                match places(0, AffineKind::Dim).chain(places(1, AffineKind::Symbol)).collect::<Vec<_>>()[..] {
                    [kind] if text != "_" => Term::Known(AffineExpr::new(kind)),
                    _ => Term::Open(at.name(text)),
                }
            }
            _ => Term::Open(self.part(node)),
        }
    }
}
