//! The tests, at run time, of whether memrefs share memory.

use mg_dialects::memref::layout::{has_identity_layout, strides};
use mg_ir::{DYNAMIC, Type, TypeKind, Value};

use crate::code::{Code, Predicate};

/// A strided memref that an op uses.
pub(crate) struct Use {
    pub memref: Value,
    pub writes: bool,
    /// If each round has one element of it to itself: the dimension that each loop counts through.
    pub dims: Option<Vec<usize>>,
}

/// The columns of the table. The elements lie from `START` to `END`, in runs of `WIDTH` bytes that start `PITCH` apart.
/// Two uses that agree in `START` and in all from `WALK` on have the same element in each round.
const START: usize = 0;
const END: usize = 1;
const PITCH: usize = 2;
const WIDTH: usize = 3;
const WALK: usize = 4;

/// Whether no round touches what another writes by a different use. A table and a loop keep the code for many uses short.
pub(crate) fn are_apart(code: &mut Code, mut uses: Vec<Use>) -> Value {
    uses.sort_by_key(|it| !it.writes);
    let columns = WALK + 1 + uses.iter().filter_map(|it| Some(it.dims.as_ref()?.len())).max().unwrap_or(0);
    let shape = [uses.len() as i64, columns as i64];
    let ty = Type::new(TypeKind::MemRef { shape: Some(&shape), element: Type::INDEX, layout: None, space: None });
    let table = code.value("memref.alloc", &[], &[], ty);
    let columns: Vec<Value> = (0..columns).map(|column| code.index(column as i64)).collect();
    let [zero, one] = [0, 1].map(|n| code.index(n));
    for (row, it) in (0..).zip(&uses) {
        let (fields, row) = (describe(code, it, row), code.index(row));
        let fields = fields.into_iter().chain(std::iter::repeat(zero));
        columns.iter().zip(fields).for_each(|(&column, field)| code.store(field, table, &[row, column]));
    }
    let [written, all] = [uses.iter().filter(|it| it.writes).count(), uses.len()].map(|count| code.index(count as i64));
    let read =
        |code: &mut Code, row| -> Vec<Value> { columns.iter().map(|&at| code.load(table, &[row, at])).collect() };
    let yes = code.truth(true);
    let are_apart = code.fold([zero, written], yes, |code, row, so_far| {
        let (a, next) = (read(code, row), code.binary("arith.addi", row, one));
        code.fold([next, all], so_far, |code, row, so_far| {
            let b = read(code, row);
            let is_apart = is_harmless(code, &a, &b);
            code.binary("arith.andi", so_far, is_apart)
        })
    });
    code.op("memref.dealloc", &[&[table]], &[]);
    are_apart
}

/// Whether one of two rows of the table ends before the other, their runs lie side by side, or they walk in step.
fn is_harmless(code: &mut Code, a: &[Value], b: &[Value]) -> Value {
    let one = code.index(1);
    let period = code.binary("arith.maxui", a[PITCH], one);
    let [own, other] = [a, b].map(|row| code.binary("arith.remui", row[START], period));
    let ahead = code.binary("arith.addi", other, period);
    let ahead = code.binary("arith.subi", ahead, own);
    let column = code.binary("arith.remui", ahead, period);
    let end = code.binary("arith.addi", column, b[WIDTH]);
    let in_step = [START].into_iter().chain(WALK..a.len()).map(|at| (a[at], Predicate::Equal, b[at])).collect();
    let reasons: [Vec<_>; 4] = [
        vec![(a[END], Predicate::AtMost, b[START])],
        vec![(b[END], Predicate::AtMost, a[START])],
        vec![
            (a[PITCH], Predicate::Equal, b[PITCH]),
            (a[WIDTH], Predicate::AtMost, column),
            (end, Predicate::AtMost, period),
        ],
        in_step,
    ];
    let reasons = reasons.map(|tests| {
        let tests = tests.into_iter().map(|(x, predicate, y)| code.compare(x, predicate, y)).collect();
        code.join("arith.andi", tests)
    });
    code.join("arith.ori", reasons.into())
}

/// The fields of this `row` of the table. With no elements, it ends at 0.
fn describe(code: &mut Code, it: &Use, row: i64) -> Vec<Value> {
    let ((offset, dims), base) = (code.layout(it.memref), code.address(it.memref));
    let [zero, one, bytes] = [0, 1, code.element_size(it.memref)].map(|n| code.index(n));
    let skipped = code.binary("arith.muli", offset, bytes);
    let steps: Vec<Value> = dims.iter().map(|&(_, stride)| code.binary("arith.muli", stride, bytes)).collect();
    let (mut start, mut count) = (code.binary("arith.addi", base, skipped), one);
    let (mut length, mut width) = (bytes, bytes);
    for (&(size, _), &step) in dims.iter().zip(&steps).rev() {
        let last = code.binary("arith.subi", size, one);
        let reach = code.binary("arith.muli", last, step);
        let (down, distance) = (code.binary("arith.minsi", reach, zero), magnitude(code, reach));
        start = code.binary("arith.addi", start, down);
        (width, length) = (length, code.binary("arith.addi", length, distance));
        count = code.binary("arith.muli", count, size);
    }
    let (end, is_empty) = (code.binary("arith.addi", start, length), code.compare(count, Predicate::Equal, zero));
    let pitch = steps.first().map_or(zero, |&step| magnitude(code, step));
    let mut fields = vec![start, code.select(is_empty, zero, end), pitch, width];
    match &it.dims {
        Some(dims) => fields.extend([bytes].into_iter().chain(dims.iter().map(|&dim| steps[dim]))),
        None => fields.push(code.index(-row)),
    }
    fields
}

fn magnitude(code: &mut Code, x: Value) -> Value {
    let zero = code.index(0);
    let negated = code.binary("arith.subi", zero, x);
    code.binary("arith.maxsi", x, negated)
}

/// Whether each stride is longer than all that the shorter ones reach, so that no two indices meet.
pub(crate) fn has_distinct_elements(code: &mut Code, memref: Value) -> Value {
    let (_, dims) = code.layout(memref);
    let ([zero, one], mut are_distinct) = ([0, 1].map(|n| code.index(n)), code.truth(true));
    let measure = |(size, stride)| {
        let (steps, length) = (code.binary("arith.subi", size, one), magnitude(code, stride));
        (steps, length, code.binary("arith.muli", steps, length))
    };
    let dims: Vec<_> = dims.into_iter().map(measure).collect();
    for (at, &(steps, length, _)) in dims.iter().enumerate() {
        let mut reached = zero;
        for &(_, other, reach) in dims[..at].iter().chain(&dims[at + 1..]) {
            let is_shorter = code.compare(other, Predicate::AtMost, length);
            let more = code.select(is_shorter, reach, zero);
            reached = code.binary("arith.addi", reached, more);
        }
        let is_clear = code.compare(reached, Predicate::Below, length);
        let is_single = code.compare(steps, Predicate::Equal, zero);
        let is_fine = code.binary("arith.ori", is_clear, is_single);
        are_distinct = code.binary("arith.andi", are_distinct, is_fine);
    }
    are_distinct
}

/// Whether the type leaves it open that two indices have one element.
pub(crate) fn may_alias_itself(ty: Type) -> bool {
    let dims = ty.shape().unwrap_or_default().iter().zip(strides(ty).unwrap_or_default());
    let mut dims: Vec<(i64, i64)> =
        dims.filter(|&(&size, _)| size != 1).map(|(&size, stride)| (size, stride)).collect();
    dims.sort_by_key(|(_, stride)| stride.unsigned_abs());
    let reach = dims.into_iter().try_fold(0, |reached: u64, (size, stride)| {
        let steps = if size == DYNAMIC { u64::MAX } else { size.unsigned_abs().saturating_sub(1) };
        (stride != DYNAMIC && stride.unsigned_abs() > reached)
            .then(|| reached.saturating_add(steps.saturating_mul(stride.unsigned_abs())))
    });
    !has_identity_layout(ty) && reach.is_none()
}
