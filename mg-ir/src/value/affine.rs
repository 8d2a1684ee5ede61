//! Affine expressions. They are tidied as they are built, in the same local ways as MLIR's, so that text round-trips.

use std::fmt;
use std::num::NonZeroU32;

use super::{Attr, AttrKind, Interner};
use AffineKind::{Binary, Constant, Dim, Symbol};
use AffineOp::{Add, CeilDiv, FloorDiv, Mod, Mul};

/// An interned affine expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AffineExpr(NonZeroU32);

/// What an [`AffineExpr`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineKind {
    Dim(u32),
    Symbol(u32),
    Constant(i64),
    Binary(AffineOp, AffineExpr, AffineExpr),
}

/// The operator of an [`AffineKind::Binary`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineOp {
    Add,
    Mul,
    FloorDiv,
    CeilDiv,
    Mod,
}

/// An expression, with the facts about it that would otherwise need a walk.
struct Node {
    kind: AffineKind,
    /// How many dimensions and how many symbols a map needs to hold it.
    inputs: [u32; 2],
    /// A number that the value is always a multiple of.
    divisor: i64,
    depth: u32,
    /// How many parts it has when it is written out.
    size: u32,
}

static EXPRS: Interner<Node> = Interner::new();

impl AffineExpr {
    /// The expression `kind`, tidied.
    pub fn new(kind: AffineKind) -> Self {
        let Binary(op, lhs, rhs) = kind else { return Self::verbatim(kind) };
        let tidied = match op {
            Add => tidy_sum(lhs, rhs),
            Mul => tidy_product(lhs, rhs),
            FloorDiv | CeilDiv => tidy_quotient(op, lhs, rhs),
            Mod => tidy_remainder(lhs, rhs),
        };
        let rank = |expr: Self| match expr.kind() {
            Dim(position) => Some((0, position)),
            Symbol(position) => Some((1, position)),
            _ => None,
        };
        let swapped = matches!(op, Add | Mul) && rank(lhs).zip(rank(rhs)).is_some_and(|(lhs, rhs)| lhs > rhs);
        tidied.unwrap_or_else(|| Self::verbatim(if swapped { Binary(op, rhs, lhs) } else { kind }))
    }

    fn verbatim(kind: AffineKind) -> Self {
        let leaf = |inputs, divisor| Node { kind, inputs, divisor, depth: 0, size: 1 };
        let make = || match kind {
            Dim(position) => leaf([position.saturating_add(1), 0], 1),
            Symbol(position) => leaf([0, position.saturating_add(1)], 1),
            Constant(n) => leaf([0, 0], n.checked_abs().unwrap_or(1)),
            Binary(op, lhs, rhs) => {
                let (left, right) = (lhs.node(), rhs.node());
                let divisor = match (op, rhs.constant()) {
                    (Mul, _) => left.divisor.checked_mul(right.divisor).unwrap_or(1),
                    (Add | Mod, _) => gcd(left.divisor, right.divisor),
                    (_, Some(n)) if left.divisor.checked_rem(n) == Some(0) => (left.divisor / n).abs(),
                    _ => 1,
                };
                Node {
                    kind,
                    inputs: [0, 1].map(|at| left.inputs[at].max(right.inputs[at])),
                    divisor,
                    depth: left.depth.max(right.depth) + 1,
                    size: left.size.saturating_add(right.size).saturating_add(1),
                }
            }
        };
        Self(EXPRS.intern(kind, |known| known.kind == kind, make))
    }

    fn node(self) -> &'static Node {
        EXPRS.item(self.0)
    }

    pub fn kind(self) -> AffineKind {
        self.node().kind
    }

    pub fn constant(self) -> Option<i64> {
        if let Constant(n) = self.kind() { Some(n) } else { None }
    }

    pub fn has_dims(self) -> bool {
        self.node().inputs[0] > 0
    }

    pub(crate) fn inputs(self) -> [u32; 2] {
        self.node().inputs
    }

    pub(crate) fn size(self) -> usize {
        self.node().size as usize
    }

    pub(crate) fn depth(self) -> usize {
        self.node().depth as usize
    }

    pub(crate) fn negated(self) -> Self {
        apply(Mul, self, number(-1))
    }

    /// The two sides, if this is `lhs op rhs`.
    fn sides(self, wanted: AffineOp) -> Option<(Self, Self)> {
        match self.kind() {
            Binary(op, lhs, rhs) if op == wanted => Some((lhs, rhs)),
            _ => None,
        }
    }

    /// The left side and the number, if this is `lhs op number`.
    pub(crate) fn with_constant(self, op: AffineOp) -> Option<(Self, i64)> {
        self.sides(op).and_then(|(lhs, rhs)| Some((lhs, rhs.constant()?)))
    }

    fn is_multiple_of(self, n: i64) -> bool {
        self.node().divisor.checked_rem(n) == Some(0)
    }
}

impl fmt::Display for AffineExpr {
    /// As the one result of a map shows it.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [dims, symbols] = self.inputs();
        let map = Attr::new(AttrKind::AffineMap { dims, symbols, results: &[*self] }).to_string();
        f.write_str(map.split_once("-> (").and_then(|(_, rest)| rest.strip_suffix(")>")).ok_or(fmt::Error)?)
    }
}

fn number(n: i64) -> AffineExpr {
    AffineExpr::verbatim(Constant(n))
}

fn apply(op: AffineOp, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr {
    AffineExpr::new(Binary(op, lhs, rhs))
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn tidy_sum(lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    match (lhs.constant(), rhs.constant()) {
        (Some(a), Some(b)) => return a.checked_add(b).map(number),
        (Some(_), None) => return Some(apply(Add, rhs, lhs)),
        (None, Some(0)) => return Some(lhs),
        _ if !lhs.has_dims() && rhs.has_dims() => return Some(apply(Add, rhs, lhs)),
        _ => {}
    }
    let offset = lhs.with_constant(Add);
    if let (Some((base, a)), Some(b)) = (offset, rhs.constant()) {
        return Some(apply(Add, base, number(a.checked_add(b)?)));
    }
    let scaled = |expr: AffineExpr| expr.with_constant(Mul).unwrap_or((expr, 1));
    let ((left, a), (right, b)) = (scaled(lhs), scaled(rhs));
    if left == right {
        return Some(apply(Mul, left, number(a.checked_add(b)?)));
    }
    if let Some((base, n)) = offset {
        return Some(apply(Add, apply(Add, base, rhs), number(n)));
    }
    // `x - (x floordiv q) * q` is `x mod q`, where `q` is a number or an expression.
    let (term, factor) = rhs.with_constant(Mul)?;
    let (dividend, divisor) = match term.sides(Mul) {
        Some((quotient, q)) if factor == -1 => quotient.sides(FloorDiv).filter(|&(_, divisor)| divisor == q)?,
        _ => term.sides(FloorDiv).filter(|(_, q)| q.constant().is_some_and(|q| q > 0 && -q == factor))?,
    };
    match lhs.sides(Add) {
        _ if lhs == dividend => Some(apply(Mod, lhs, divisor)),
        Some((base, last)) if last == dividend => Some(apply(Add, base, apply(Mod, last, divisor))),
        _ => None,
    }
}

fn tidy_product(lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    match (lhs.constant(), rhs.constant()) {
        (Some(a), Some(b)) => a.checked_mul(b).map(number),
        _ if lhs.has_dims() && rhs.has_dims() => None,
        (left, _) if left.is_some() || rhs.has_dims() => Some(apply(Mul, rhs, lhs)),
        (_, Some(1)) => Some(lhs),
        (_, Some(0)) => Some(rhs),
        (_, right) => {
            let (base, factor) = lhs.with_constant(Mul)?;
            Some(match right {
                Some(n) => apply(Mul, base, number(factor.checked_mul(n)?)),
                None => apply(Mul, apply(Mul, base, rhs), number(factor)),
            })
        }
    }
}

fn tidy_quotient(op: AffineOp, lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let n = rhs.constant().filter(|&n| n != 0)?;
    if let Some(a) = lhs.constant() {
        let (quotient, inexact, negative) = (a.checked_div(n)?, a % n != 0, (a < 0) != (n < 0));
        let step = if op == FloorDiv { -i64::from(inexact && negative) } else { i64::from(inexact && !negative) };
        return Some(number(quotient + step));
    }
    if n == 1 {
        return Some(lhs);
    }
    if let Some((base, factor)) = lhs.with_constant(Mul).filter(|(_, factor)| factor.checked_rem(n) == Some(0)) {
        return Some(apply(Mul, base, number(factor / n)));
    }
    let (a, b) = lhs.sides(Add).filter(|(a, b)| op == FloorDiv && (a.is_multiple_of(n) || b.is_multiple_of(n)))?;
    Some(apply(Add, apply(op, a, rhs), apply(op, b, rhs)))
}

fn tidy_remainder(lhs: AffineExpr, rhs: AffineExpr) -> Option<AffineExpr> {
    let n = rhs.constant().filter(|&n| n >= 1)?;
    match lhs.kind() {
        Constant(a) => Some(number(a.rem_euclid(n))),
        _ if lhs.is_multiple_of(n) => Some(number(0)),
        Binary(Add, a, b) if a.is_multiple_of(n) => Some(apply(Mod, b, rhs)),
        Binary(Add, a, b) if b.is_multiple_of(n) => Some(apply(Mod, a, rhs)),
        Binary(Mod, a, m) if m.constant().is_some_and(|m| m >= 1 && m % n == 0) => Some(apply(Mod, a, rhs)),
        _ => None,
    }
}
