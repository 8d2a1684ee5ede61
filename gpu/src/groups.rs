//! `--gpu-plan-schedules`: finds the `linalg` ops on memrefs that may get a schedule, and those that may share a kernel.
//!
//! Each *group* goes into an `scf.execute_region`, for the rules of `--gpu-apply-schedules`. These rely on what follows.
//!
//! - The host runs the group, and each of its memrefs is all of a row-major buffer that can have a mirror.
//! - Each op has one output. A `linalg.fill` that is not alone gives the reduction after it its start.
//! - Any further ops work on the rows of the first reduction, with the same numbers for their loops and the same sizes.
//!   All reach a buffer that one of them writes by the same memref and the same loops.

use std::collections::BTreeSet;

use mg_dialects::linalg::STRUCTURED;
use mg_dialects::ops::{cf, linalg, memref, scf};
use mg_ir::{AffineKind, Attr, AttrKind, Block, Editor, Ir, Op, Place, RustPass, Traits, Value};

use crate::Result;
use crate::aliasing::{Aliases, BufferSet, is_memref};
use crate::offload::{host_functions, obstacle};
use crate::structured::IN_ORDER;
use crate::wholes::Wholes;

pub(crate) const PASS: RustPass = RustPass::new(
    "gpu-plan-schedules",
    "Put each linalg op on memrefs that may get a schedule into a group, with the ops that may share its kernel.",
    |ir, _| plan_in(ir),
)
.once();

/// The attribute of the `scf.execute_region` around a group.
const GROUP: &str = "mg.group";

/// The most reductions and elementwise ops in a group.
const MAX_STAGES: usize = 8;

/// The most elements of a group that is all one row, and so runs in one block of threads.
const MAX_LONE_ROW: usize = 1 << 15;

fn plan_in(ir: &mut Editor) -> Result<()> {
    for function in host_functions(ir) {
        ir.edit_body(function).iter_mut().try_for_each(plan_in)?;
    }
    if !ir.all_ops().into_iter().any(|op| ir.implements(op, STRUCTURED)) {
        return Ok(());
    }
    let aliases = Aliases::new(ir);
    let wholes = Wholes::new(ir, &aliases.views);
    let mut regions = ir.roots().to_vec();
    let mut groups = Vec::new();
    while let Some(region) = regions.pop() {
        for block in ir.blocks(region) {
            groups.extend(groups_in(ir, &aliases, &wholes, block));
            let is_sequential = |&op: &Op| !ir.has(op, Traits::PARALLEL) && !ir.has(op, Traits::STRUCTURED);
            let entered = ir.ops(block).filter(is_sequential).filter(|&op| ir.attr(op, GROUP).is_none());
            regions.extend(entered.filter(|&op| ir.is_declared(op)).flat_map(|op| ir.regions(op).to_vec()));
        }
    }
    groups.into_iter().try_for_each(|group| enclose(ir, &group))
}

/// The ops of each group in `block`.
fn groups_in(ir: &Ir, aliases: &Aliases, wholes: &Wholes, block: Block) -> Vec<Vec<Op>> {
    let ops: Vec<Op> = ir.ops(block).filter(|&op| !can_be_passed(ir, op)).collect();
    let mut groups = Vec::new();
    for mut run in ops.split(|&op| !is_candidate(ir, aliases, wholes, op)) {
        while !run.is_empty() {
            let (group, rest) = run.split_at(group_length(ir, aliases, run));
            groups.push(group.to_vec());
            run = rest;
        }
    }
    groups
}

/// Whether an op of a group may move down past `op`. A `memref.dealloc` is then put after the group.
fn can_be_passed(ir: &Ir, op: Op) -> bool {
    ir.has(op, Traits::PURE) && ir.regions(op).is_empty()
        || memref::AllocOp::of(ir, op).is_some()
        || memref::DeallocOp::of(ir, op).is_some()
        || cf::AssertOp::of(ir, op).is_some()
}

fn is_candidate(ir: &Ir, aliases: &Aliases, wholes: &Wholes, op: Op) -> bool {
    ir.implements(op, STRUCTURED)
        && ir.field::<i64>(op, STRUCTURED, "output_count") == Some(1)
        && is_memref(ir, output(ir, op))
        && ir.attr(op, IN_ORDER).is_none()
        && obstacle(ir, &aliases.views, op).is_none()
        && memrefs(ir, op).into_iter().all(|memref| wholes.contains(memref))
}

fn output(ir: &Ir, op: Op) -> Value {
    *ir.operands(op).last().expect("it has one output")
}

/// Those that its body uses, and then its operands.
fn memrefs(ir: &Ir, op: Op) -> Vec<Value> {
    let all = ir.captures(ir.regions(op)).into_iter().chain(ir.operands(op).iter().copied());
    all.filter(|&value| is_memref(ir, value)).collect()
}

/// How many of the first ops of `run` make a group.
fn group_length(ir: &Ir, aliases: &Aliases, run: &[Op]) -> usize {
    let after_stage = |at: usize| at + 1 + usize::from(starts_reduction(ir, aliases, &run[at..]));
    let mut length = after_stage(0);
    let mut stages = Vec::from_iter(Stage::of(ir, run[length - 1]).filter(|first| first.reduces_rows(ir)));
    while (1..MAX_STAGES).contains(&stages.len()) && length < run.len() {
        let end = after_stage(length);
        match Stage::of(ir, run[end - 1]).filter(|_| linalg::FillOp::of(ir, run[end - 1]).is_none()) {
            Some(next) if next.can_join(aliases, &stages) && are_apart(ir, aliases, &run[..end]) => stages.push(next),
            _ => break,
        }
        length = end;
    }
    length
}

/// Whether `ops` start with a fill, and with a reduction into what that fills.
fn starts_reduction(ir: &Ir, aliases: &Aliases, ops: &[Op]) -> bool {
    let &[fill, op, ..] = ops else { return false };
    let out = output(ir, op);
    let uses = memrefs(ir, op).into_iter().filter(|&it| aliases.views.buffer(it) == aliases.views.buffer(out));
    let reduces = maps(ir, op).last().is_some_and(|map| match *map.kind() {
        AttrKind::AffineMap { dims, results, .. } => {
            results.iter().filter(|index| matches!(index.kind(), AffineKind::Dim(_))).count() < dims as usize
        }
        _ => false,
    });
    linalg::FillOp::of(ir, fill).is_some()
        && output(ir, fill) == out
        && ir.ty(ir.operands(fill)[0]) == ir.ty(out).element()
        && reduces
        && uses.count() == 1
        && are_apart(ir, aliases, &[fill, op])
}

/// Whether no output of `ops` may share memory with another of their buffers.
fn are_apart(ir: &Ir, aliases: &Aliases, ops: &[Op]) -> bool {
    let mut buffers = BufferSet::new(aliases);
    ops.iter().flat_map(|&op| memrefs(ir, op)).for_each(|memref| buffers.insert(aliases.views.buffer(memref)));
    ops.iter().all(|&op| buffers.others_like(aliases.views.buffer(output(ir, op))).next().is_none())
}

fn maps(ir: &Ir, op: Op) -> Vec<Attr> {
    ir.field(op, STRUCTURED, "maps").unwrap_or_default()
}

/// A memref, with the loop that counts through each of its dimensions whose size is not 1.
#[derive(PartialEq)]
struct Walk {
    memref: Value,
    loops: Vec<usize>,
}

impl Walk {
    fn of(ir: &Ir, memref: Value, map: Attr) -> Option<Self> {
        let AttrKind::AffineMap { results, .. } = *map.kind() else { return None };
        let long = results.iter().zip(ir.ty(memref).shape()?).filter(|&(_, &size)| size != 1);
        let loops = long.map(|(index, _)| match index.kind() {
            AffineKind::Dim(counter) => Some(counter as usize),
            _ => None,
        });
        Some(Self { memref, loops: loops.collect::<Option<_>>()? })
    }

    fn spans(&self, loops: &BTreeSet<usize>) -> bool {
        self.loops.len() == loops.len() && loops.iter().all(|counter| self.loops.contains(counter))
    }
}

/// An op whose body uses no memref, and whose indices are plain counters.
struct Stage {
    /// That of the output is the last.
    walks: Vec<Walk>,
    loops: BTreeSet<usize>,
}

impl Stage {
    fn of(ir: &Ir, op: Op) -> Option<Self> {
        let operands = ir.operands(op).iter().zip(maps(ir, op)).filter(|&(&value, _)| is_memref(ir, value));
        let walks: Vec<Walk> = operands.map(|(&memref, map)| Walk::of(ir, memref, map)).collect::<Option<_>>()?;
        let loops = walks.iter().flat_map(|walk| walk.loops.iter().copied()).collect();
        (walks.len() == memrefs(ir, op).len()).then_some(Self { walks, loops })
    }

    fn written(&self) -> &Walk {
        self.walks.last().expect("it has one output")
    }

    fn rows(&self) -> BTreeSet<usize> {
        self.written().loops.iter().copied().collect()
    }

    /// Whether it reduces its last loops, and reads some input from end to end.
    fn reduces_rows(&self, ir: &Ir) -> bool {
        let rows = self.rows();
        let is_short = |walk: &Walk| ir.ty(walk.memref).element_count().is_some_and(|count| count <= MAX_LONE_ROW);
        rows.len() < self.loops.len()
            && self.loops.iter().take(rows.len()).eq(&rows)
            && self.walks.iter().any(|walk| walk.loops.iter().eq(&self.loops) && (!rows.is_empty() || is_short(walk)))
    }

    fn can_join(&self, aliases: &Aliases, group: &[Self]) -> bool {
        let (rows, all) = (group[0].rows(), &group[0].loops);
        let earlier = || group.iter().flat_map(|stage| &stage.walks);
        let is_one_way = |written: &Walk| {
            let buffer = aliases.views.buffer(written.memref);
            earlier().chain(&self.walks).all(|walk| walk == written || aliases.views.buffer(walk.memref) != buffer)
        };
        (self.loops == rows || self.loops == *all)
            && (self.written().spans(&rows) || self.written().spans(all))
            // A memref that they have in common shows that dynamic sizes are the same.
            && self.walks.iter().any(|walk| walk.spans(&self.loops) && earlier().any(|other| other == walk))
            && group.iter().chain([self]).map(Self::written).all(is_one_way)
    }
}

/// Moves `group` into a region in the place of its last op.
fn enclose(ir: &mut Editor, group: &[Op]) -> Result<()> {
    let (first, last) = (group[0], group[group.len() - 1]);
    let between = std::iter::successors(Some(first), |&op| ir.next(op)).take_while(|&op| op != last);
    let frees: Vec<Op> = between.filter(|&op| memref::DeallocOp::of(ir, op).is_some()).collect();
    let (loc, next) = (ir.loc(last), ir.next(last));
    let after = next.map_or(Place::End(ir.block(last).expect("it was found in a block")), Place::Before);
    let region = ir.insert(Place::Before(last), loc, scf::ExecuteRegionOp::build())?.op();
    ir.set_attr(region, GROUP, Some(Attr::unit()))?;
    let end = Place::End(ir.add_block(ir.regions(region)[0], &[], loc)?);
    group.iter().try_for_each(|&op| ir.move_op(op, end))?;
    ir.insert(end, loc, scf::YieldOp::build())?;
    frees.into_iter().try_for_each(|free| ir.move_op(free, after))
}
