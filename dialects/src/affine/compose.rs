//! A map or a set together with its operands, and the moves that take what defines those operands into it.
//!
//! A symbol stays a symbol, unless it is the variable of an affine loop, which can only be a dimension.

use mg_ir::{AffineExpr, AffineKind, AffineOp, Attr, AttrKind, Ir, Op, Origin, Used, Value};
use rustc_hash::FxHashMap;

use super::linear::{Facts, number};

/// The most nodes in the expressions of one map. Without a limit, a chain of maps could double in size at each link.
const MAX_SIZE: usize = 256;
/// The most results of a `min` or `max` that are merged, or compared with each other.
pub(super) const MAX_CHOICES: usize = 16;

#[derive(Clone, Default)]
pub(super) struct Bound<'a> {
    pub(super) exprs: Vec<AffineExpr>,
    pub(super) dims: Vec<Used<'a>>,
    pub(super) symbols: Vec<Used<'a>>,
}

/// The number of nodes in `exprs`. `None` if they are too many, or are not something that MLIR's text can hold.
pub(super) fn size(exprs: &[AffineExpr]) -> Option<usize> {
    fn count(expr: AffineExpr, so_far: usize) -> Option<usize> {
        match expr.kind() {
            _ if so_far == MAX_SIZE => None,
            AffineKind::Constant(i64::MIN) => None,
            AffineKind::Binary(AffineOp::Add, lhs, rhs) => count(rhs, count(lhs, so_far + 1)?),
            AffineKind::Binary(op, lhs, rhs) if rhs.has_dims() && (op != AffineOp::Mul || lhs.has_dims()) => None,
            AffineKind::Binary(_, lhs, rhs) => count(rhs, count(lhs, so_far + 1)?),
            _ => Some(so_far + 1),
        }
    }
    exprs.iter().try_fold(0, |so_far, &expr| count(expr, so_far))
}

/// `expr` with what `leaf` gives in the place of each dimension and symbol.
fn substituted(expr: AffineExpr, leaf: &mut impl FnMut(AffineExpr) -> AffineExpr) -> AffineExpr {
    match expr.kind() {
        AffineKind::Constant(_) => expr,
        AffineKind::Dim(_) | AffineKind::Symbol(_) => leaf(expr),
        AffineKind::Binary(op, lhs, rhs) => {
            AffineExpr::new(AffineKind::Binary(op, substituted(lhs, leaf), substituted(rhs, leaf)))
        }
    }
}

/// The affine loop whose variable `value` is.
fn counted_by(ir: &Ir, value: Value) -> Option<Op> {
    let Origin::Argument(block) = ir.origin(value) else { return None };
    let parent = ir.region_parent(ir.block_region(block)?)?;
    let name = ir.def(parent).name;
    (name == "affine.parallel" || name == "affine.for" && ir.args(block)[0] == value).then_some(parent)
}

pub fn is_counter(Used { ir, value }: Used) -> bool {
    counted_by(ir, value).is_some()
}

/// What the constant bounds of its loop say about a dimension.
pub(super) fn facts(Used { ir, value }: Used) -> Option<Facts> {
    let op = counted_by(ir, value)?;
    let bound = |name| super::maps::number(ir.attr(op, name)?);
    let (low, step) = (bound("lowerBoundMap")?, ir.attr(op, "step")?.as_scalar()?.to_i64().filter(|&step| step > 0)?);
    let span = bound("upperBoundMap").and_then(|high| high.checked_sub(low)).filter(|&span| span > 0);
    let range = span.map(|span| (low, low + (span - 1) / step * step));
    Some(Facts { range, multiple_of: if low % step == 0 { step } else { 1 } })
}

impl<'a> Bound<'a> {
    pub(super) fn new(attr: Attr, mut dims: Vec<Used<'a>>) -> Option<Self> {
        let (count, exprs) = match *attr.kind() {
            AttrKind::AffineMap { dims, results, .. } => (dims, results.to_vec()),
            AttrKind::IntegerSet { dims, constraints, .. } => {
                (dims, constraints.iter().map(|&(expr, _)| expr).collect())
            }
            _ => return None,
        };
        size(&exprs)?;
        let is_whole = count as usize + super::symbols(attr)? as usize == dims.len();
        is_whole.then(|| Self { exprs, symbols: dims.split_off(count as usize), dims })
    }

    /// The map and the operands of the op that defines `value`, if it has this name.
    fn of_producer(Used { ir, value }: Used<'a>, name: &str) -> Option<Self> {
        let op = ir.producer(value).filter(|&op| ir.def(op).name == name)?;
        let (map, operands) = (ir.attr(op, "map")?, ir.operands(op));
        let is_small = operands.len() <= MAX_SIZE && super::results(map)?.len() <= MAX_CHOICES;
        is_small.then(|| Self::new(map, operands.iter().map(|&value| Used { ir, value }).collect()))?
    }

    pub(super) fn operands(&self) -> impl Iterator<Item = Value> {
        self.dims.iter().chain(&self.symbols).map(|used| used.value)
    }

    /// The operand that `expr` stands for, and whether it is a symbol.
    fn operand(&self, expr: AffineExpr) -> Option<(Used<'a>, bool)> {
        match expr.kind() {
            AffineKind::Dim(position) => Some((self.dims[position as usize], false)),
            AffineKind::Symbol(position) => Some((self.symbols[position as usize], true)),
            _ => None,
        }
    }

    /// `expr` with what `input` gives for each operand, and for whether that is a symbol.
    fn rewritten(&self, expr: AffineExpr, mut input: impl FnMut(Used<'a>, bool) -> AffineExpr) -> AffineExpr {
        substituted(expr, &mut |leaf| self.operand(leaf).map_or(leaf, |(used, is_symbol)| input(used, is_symbol)))
    }

    /// What stands for `used` here. It becomes an operand if it is neither one already nor a constant.
    fn input(&mut self, used: Used<'a>, is_symbol: bool) -> AffineExpr {
        if let Some(n) = crate::scf::constant(used.ir, used.value).filter(|&n| n != i64::MIN) {
            return number(n);
        }
        let is_symbol = is_symbol && !is_counter(used);
        let operands = if is_symbol { &mut self.symbols } else { &mut self.dims };
        let position = operands.iter().position(|known| known.value == used.value).unwrap_or_else(|| {
            operands.push(used);
            operands.len() - 1
        });
        AffineExpr::new(if is_symbol { AffineKind::Symbol(position as u32) } else { AffineKind::Dim(position as u32) })
    }

    /// The expressions of `inner` in terms of the operands here. Where it stands for a symbol, its dimensions become
    /// symbols, but for any `affine.apply`, which may hide the variable of a loop.
    fn absorb(&mut self, inner: &Self, as_symbol: bool) -> Vec<AffineExpr> {
        let is_apply =
            |used: Used| used.ir.producer(used.value).is_some_and(|op| used.ir.def(op).name == "affine.apply");
        let mut input = |used, is_symbol| self.input(used, is_symbol || as_symbol && !is_apply(used));
        inner.exprs.iter().map(|&expr| inner.rewritten(expr, &mut input)).collect()
    }

    /// As [`Self::input`], but the result of an `affine.apply` gives way to its map.
    fn definition(&mut self, used: Used<'a>, is_symbol: bool) -> AffineExpr {
        match Self::of_producer(used, "affine.apply") {
            Some(inner) => self.absorb(&inner, is_symbol)[0],
            None => self.input(used, is_symbol),
        }
    }

    /// With the map of each `affine.apply` in the place of its result. So too for a result that is just that of the op
    /// `picker`, which is `affine.min` where the least result counts.
    pub(super) fn composed(&self, picker: Option<&str>) -> Option<Self> {
        let (mut new, mut exprs, mut known) = (Self::default(), Vec::new(), FxHashMap::default());
        for &expr in &self.exprs {
            let nested =
                self.operand(expr).and_then(|(used, is_symbol)| Some((Self::of_producer(used, picker?)?, is_symbol)));
            match nested.filter(|(inner, _)| self.exprs.len().max(exprs.len()) + inner.exprs.len() <= MAX_CHOICES) {
                Some((inner, is_symbol)) => exprs.extend(new.absorb(&inner, is_symbol)),
                None => exprs.push(self.rewritten(expr, |used, is_symbol| {
                    *known.entry((used.value, is_symbol)).or_insert_with(|| new.definition(used, is_symbol))
                })),
            }
            size(&exprs)?;
        }
        Some(Self { exprs, ..new })
    }

    /// With constants in the expressions, and each other operand just once, if it is used at all.
    pub(super) fn compacted(&self) -> Option<Self> {
        let mut new = Self::default();
        let is_also_symbol = |used: Used| self.symbols.iter().any(|symbol| symbol.value == used.value);
        let mut input = |used, is_symbol| new.input(used, is_symbol || is_also_symbol(used));
        let exprs: Vec<AffineExpr> = self.exprs.iter().map(|&expr| self.rewritten(expr, &mut input)).collect();
        size(&exprs).map(|_| Self { exprs, ..new })
    }
}
