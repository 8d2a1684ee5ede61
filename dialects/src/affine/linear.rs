//! An affine expression as a sum of scaled terms, in which like terms cancel and known bounds settle divisions.
//!
//! Whatever would overflow gives `None`. A divisor that is not a positive number is left as it is.

use mg_ir::{AffineExpr, AffineKind, AffineOp};

/// What is known about the value of a term.
#[derive(Clone, Copy)]
pub(super) struct Facts {
    /// The least and the greatest value.
    pub(super) range: Option<(i64, i64)>,
    pub(super) multiple_of: i64,
}

impl Facts {
    pub(super) const NONE: Self = Self { range: None, multiple_of: 1 };
}

#[derive(Clone, Copy)]
struct Term {
    expr: AffineExpr,
    factor: i64,
    facts: Facts,
}

#[derive(Clone, Default)]
pub(super) struct Sum {
    terms: Vec<Term>,
    constant: i64,
}

pub(super) fn number(n: i64) -> AffineExpr {
    AffineExpr::new(AffineKind::Constant(n))
}

fn binary(op: AffineOp, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr {
    AffineExpr::new(AffineKind::Binary(op, lhs, rhs))
}

impl Sum {
    /// `dims` holds the facts about each dimension.
    pub(super) fn new(expr: AffineExpr, dims: &[Facts]) -> Option<Self> {
        let (op, lhs, rhs) = match expr.kind() {
            AffineKind::Constant(constant) => return Some(Self::of_number(constant)),
            AffineKind::Dim(position) => return Some(Self::of_term(expr, dims[position as usize])),
            AffineKind::Symbol(_) => return Some(Self::of_term(expr, Facts::NONE)),
            AffineKind::Binary(op, lhs, rhs) => (op, Self::new(lhs, dims)?, Self::new(rhs, dims)?),
        };
        match (op, lhs.number(), rhs.number()) {
            (AffineOp::Add, ..) => lhs.plus(&rhs, 1),
            (AffineOp::Mul, _, Some(n)) => Self::default().plus(&lhs, n),
            (AffineOp::Mul, Some(n), _) => Self::default().plus(&rhs, n),
            (AffineOp::Mod, _, Some(n @ 1..)) => lhs.remainder(n),
            (_, _, Some(n @ 1..)) => lhs.quotient(op, n),
            _ => Some(Self::of_term(binary(op, lhs.expr(), rhs.expr()), Facts::NONE)),
        }
    }

    fn of_number(constant: i64) -> Self {
        Self { terms: Vec::new(), constant }
    }

    fn of_term(expr: AffineExpr, facts: Facts) -> Self {
        Self { terms: vec![Term { expr, factor: 1, facts }], constant: 0 }
    }

    fn number(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    pub(super) fn expr(&self) -> AffineExpr {
        let terms = self.terms.iter().map(|term| binary(AffineOp::Mul, term.expr, number(term.factor)));
        terms.chain([number(self.constant)]).fold(number(0), |sum, term| binary(AffineOp::Add, sum, term))
    }

    /// The least and the greatest value.
    pub(super) fn range(&self) -> Option<(i64, i64)> {
        self.terms.iter().try_fold((self.constant, self.constant), |(low, high), term| {
            let (first, last) = term.facts.range?;
            let (a, b) = (first.checked_mul(term.factor)?, last.checked_mul(term.factor)?);
            low.checked_add(a.min(b)).zip(high.checked_add(a.max(b)))
        })
    }

    /// `self + other * factor`
    pub(super) fn plus(mut self, other: &Self, factor: i64) -> Option<Self> {
        self.constant = self.constant.checked_add(other.constant.checked_mul(factor)?)?;
        for term in &other.terms {
            let factor = term.factor.checked_mul(factor)?;
            match self.terms.iter_mut().find(|known| known.expr == term.expr) {
                Some(known) => known.factor = known.factor.checked_add(factor)?,
                None => self.terms.push(Term { factor, ..*term }),
            }
        }
        self.terms.retain(|term| term.factor != 0);
        Some(self)
    }

    /// The range of `self op n`.
    fn quotients(&self, op: AffineOp, n: i64) -> Option<(i64, i64)> {
        let divide = |a: i64| a.div_euclid(n) + i64::from(op == AffineOp::CeilDiv && a % n != 0);
        self.range().map(|(low, high)| (divide(low), divide(high)))
    }

    fn quotient(mut self, op: AffineOp, n: i64) -> Option<Self> {
        let exact = self.terms.extract_if(.., |term| term.factor % n == 0);
        let exact = Self { terms: exact.map(|term| Term { factor: term.factor / n, ..term }).collect(), constant: 0 };
        let rest = match self.quotients(op, n) {
            Some((low, high)) if low == high => Self::of_number(low),
            range => Self::of_term(binary(op, self.expr(), number(n)), Facts { range, ..Facts::NONE }),
        };
        exact.plus(&rest, 1)
    }

    fn remainder(mut self, n: i64) -> Option<Self> {
        self.terms.retain(|term| term.factor.checked_mul(term.facts.multiple_of).is_none_or(|step| step % n != 0));
        match self.quotients(AffineOp::FloorDiv, n) {
            Some((low, high)) if low == high => self.plus(&Self::of_number(low), -n),
            _ => {
                let facts = Facts { range: Some((0, n - 1)), ..Facts::NONE };
                Some(Self::of_term(binary(AffineOp::Mod, self.expr(), number(n)), facts))
            }
        }
    }
}
