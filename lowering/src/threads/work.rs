//! Estimates of the work in a loop. The unit is an op on one number, of which vectors do some tens in a nanosecond.
//!
//! An estimate decides only how fast a program is, so it may be rough, and may wrap around at run time.

use mg_dialects::ops::{arith, scf};
use mg_ir::{Diagnostic, Editor, Ir, Loc, Op, Place, Region, Traits, Type, Value};

use super::LEAST_SHARED;

/// A call, or the rounds of a loop of unknown length. Two of these are worth two threads.
const HEAVY: i64 = LEAST_SHARED / 2;

/// An op that is written for vectors, or a function such as `exp`.
const WIDE: i64 = 16;

/// What [`Work::guess`] takes a dynamic size to be.
const USUAL_SIZE: i64 = 64;

/// How far back the bounds of a loop are followed.
const MAX_DEPTH: u32 = 6;

#[derive(Clone, Copy)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Least,
}

pub(super) enum Work {
    Known(i64),
    /// An `index` from before the loop.
    Size(Value),
    Both(Operator, Box<[Work; 2]>),
}

impl Operator {
    fn apply(self, a: i64, b: i64) -> i64 {
        match self {
            Self::Add => a.saturating_add(b),
            Self::Subtract => a.saturating_sub(b).max(0),
            Self::Multiply => a.saturating_mul(b),
            Self::Divide => a.saturating_add(b.max(1) - 1) / b.max(1),
            Self::Least => a.min(b),
        }
    }
}

impl Work {
    pub fn with(self, operator: Operator, other: Self) -> Self {
        match (self, operator, other) {
            (Self::Known(a), _, Self::Known(b)) => Self::Known(operator.apply(a, b)),
            (a, Operator::Add | Operator::Subtract, Self::Known(0))
            | (a, Operator::Multiply | Operator::Divide, Self::Known(1)) => a,
            (a, _, b) => Self::Both(operator, Box::new([a, b])),
        }
    }

    pub fn known(&self) -> Option<i64> {
        if let Self::Known(amount) = *self { Some(amount) } else { None }
    }

    /// The amount, if the dynamic sizes are usual ones.
    pub fn guess(&self) -> i64 {
        match self {
            Self::Known(amount) => *amount,
            Self::Size(_) => USUAL_SIZE,
            Self::Both(Operator::Subtract, parts) => parts[0].guess(),
            Self::Both(operator, parts) => operator.apply(parts[0].guess(), parts[1].guess()),
        }
    }

    /// Computes the amount at `place`.
    pub fn build(&self, ir: &mut Editor, place: Place, loc: Loc) -> Result<Value, Diagnostic> {
        let op = match self {
            Self::Size(size) => return Ok(*size),
            Self::Known(amount) => {
                ir.insert(place, loc, arith::ConstantOp::build(mg_ir::Attr::int(Type::INDEX, *amount)))?.op()
            }
            Self::Both(operator, parts) => {
                let (a, b) = (parts[0].build(ir, place, loc)?, parts[1].build(ir, place, loc)?);
                match operator {
                    Operator::Add => ir.insert(place, loc, arith::AddiOp::build(a, b))?.op(),
                    Operator::Subtract => ir.insert(place, loc, arith::SubiOp::build(a, b))?.op(),
                    Operator::Multiply => ir.insert(place, loc, arith::MuliOp::build(a, b))?.op(),
                    Operator::Divide => ir.insert(place, loc, arith::CeildivuiOp::build(a, b))?.op(),
                    Operator::Least => ir.insert(place, loc, arith::MinsiOp::build(a, b))?.op(),
                }
            }
        };
        Ok(ir.result(op, 0))
    }
}

/// Estimates for the inside of one loop, in terms of what is known before it.
#[derive(Clone, Copy)]
pub(super) struct Estimator<'a> {
    pub ir: &'a Ir,
    pub outermost: scf::ParallelOp,
}

impl Estimator<'_> {
    pub fn total(self) -> Work {
        self.op(self.outermost.op())
    }

    /// Of one run of `region`. Both sides of a branch count.
    pub fn region(self, region: Region) -> Work {
        let ir = self.ir;
        let (mut known, mut open) = (Work::Known(if ir.has_branches(region) { HEAVY } else { 0 }), Vec::new());
        for work in ir.blocks(region).flat_map(|block| ir.ops(block)).map(|op| self.op(op)) {
            match work {
                Work::Known(_) => known = known.with(Operator::Add, work),
                // The sum stays short and shallow.
                _ if open.len() == 8 => known = known.with(Operator::Add, Work::Known(work.guess())),
                _ => open.push(work),
            }
        }
        open.into_iter().fold(known, |sum, work| work.with(Operator::Add, sum))
    }

    /// The rounds of each dimension of `parallel`.
    pub fn trips(self, parallel: scf::ParallelOp) -> Vec<Work> {
        let ir = self.ir;
        let bounds = parallel.lower_bound(ir).iter().zip(parallel.upper_bound(ir)).zip(parallel.step(ir));
        bounds.map(|((&low, &high), &step)| self.trip(low, high, step)).collect()
    }

    fn op(self, op: Op) -> Work {
        let ir = self.ir;
        let trips = match (scf::ForOp::of(ir, op), scf::ParallelOp::of(ir, op)) {
            (Some(each), _) => vec![self.trip(each.lower_bound(ir), each.upper_bound(ir), each.step(ir))],
            (_, Some(parallel)) => self.trips(parallel),
            _ if ir.has(op, Traits::STRUCTURED) || ir.opcode(op).name() == "memref.copy" => {
                let count = |ty: Type| ty.element_count().map_or(HEAVY, |count| count.try_into().unwrap_or(HEAVY));
                vec![Work::Known(ir.operand_types(op).filter(|ty| ty.is_shaped()).map(count).max().unwrap_or(1))]
            }
            _ if ir.has(op, Traits::LOOP) || ir.has(op, Traits::CALL) => vec![Work::Known(HEAVY)],
            _ => Vec::new(),
        };
        let is_vector = |ty: Type| matches!(ty.kind(), mg_ir::TypeKind::Vector { .. });
        let is_wide =
            ir.opcode(op).dialect() == "math" || ir.operand_types(op).chain(ir.result_types(op)).any(is_vector);
        let is_free = ir.has(op, Traits::CONSTANT)
            || ir.has(op, Traits::TERMINATOR)
            || ir.has(op, Traits::PURE) && ir.result_types(op).all(|ty| ty == Type::INDEX);
        let own = Work::Known(if is_free {
            0
        } else if is_wide {
            WIDE
        } else {
            1
        });
        let once = ir.regions(op).iter().fold(own, |sum, &region| self.region(region).with(Operator::Add, sum));
        trips.into_iter().fold(once, |product, trip| product.with(Operator::Multiply, trip))
    }

    fn trip(self, low: Value, high: Value, step: Value) -> Work {
        // A dynamic step may be 0 where the loop does not run.
        let step = self.constant(step).unwrap_or(1).max(1);
        self.extent(low, high, MAX_DEPTH)
            .map_or(Work::Known(HEAVY), |extent| extent.with(Operator::Divide, Work::Known(step)))
    }

    /// About the most that `high - low` can be.
    fn extent(self, low: Value, high: Value, depth: u32) -> Option<Work> {
        let (ir, depth) = (self.ir, depth.checked_sub(1)?);
        if let (Some(low), Some(high)) = (self.invariant(low), self.invariant(high)) {
            return Some(high.with(Operator::Subtract, low));
        }
        match ir.producer(high).map(|op| (ir.opcode(op).name(), ir.operands(op))) {
            Some(("arith.minsi" | "arith.minui", &[a, b])) => {
                least(self.extent(low, a, depth), self.extent(low, b, depth))
            }
            Some(("arith.addi", &[a, b])) if a == low || b == low => self.bound(if a == low { b } else { a }, depth),
            _ => self.bound(high, depth),
        }
    }

    /// About the most that `value` can be, if all numbers are positive.
    fn bound(self, value: Value, depth: u32) -> Option<Work> {
        let (ir, depth) = (self.ir, depth.checked_sub(1)?);
        if let invariant @ Some(_) = self.invariant(value) {
            return invariant;
        }
        let Some(op) = ir.producer(value) else { return self.bound(self.limit_of_counter(value)?, depth) };
        let both = |a, operator, b| Some(self.bound(a, depth)?.with(operator, self.bound(b, depth)?));
        match (ir.opcode(op).name(), ir.operands(op)) {
            ("arith.minsi" | "arith.minui", &[a, b]) => least(self.bound(a, depth), self.bound(b, depth)),
            ("arith.addi", &[a, b]) => both(a, Operator::Add, b),
            ("arith.muli", &[a, b]) => both(a, Operator::Multiply, b),
            ("arith.subi", &[a, _]) => self.bound(a, depth),
            _ => None,
        }
    }

    fn limit_of_counter(self, counter: Value) -> Option<Value> {
        let (ir, op) = (self.ir, self.ir.definer(counter)?);
        let position = ir.args(ir.entry(*ir.regions(op).first()?)?).iter().position(|&arg| arg == counter)?;
        match (scf::ForOp::of(ir, op), scf::ParallelOp::of(ir, op)) {
            (Some(each), _) if position == 0 => Some(each.upper_bound(ir)),
            (_, parallel) => parallel?.upper_bound(ir).get(position).copied(),
        }
    }

    fn constant(self, value: Value) -> Option<i64> {
        self.ir.constant(value)?.as_scalar()?.to_i64()
    }

    fn invariant(self, value: Value) -> Option<Work> {
        let is_size = self.ir.ty(value) == Type::INDEX && !is_inside(self.ir, self.outermost.op(), value);
        self.constant(value).map(Work::Known).or(is_size.then_some(Work::Size(value)))
    }
}

pub(super) fn is_inside(ir: &Ir, op: Op, value: Value) -> bool {
    ir.definer(value).is_some_and(|definer| definer == op || ir.encloses(op, definer))
}

fn least(a: Option<Work>, b: Option<Work>) -> Option<Work> {
    match (a, b) {
        (Some(a), Some(b)) => Some(a.with(Operator::Least, b)),
        (a, b) => a.or(b),
    }
}
