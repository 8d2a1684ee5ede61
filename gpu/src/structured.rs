//! `--gpu-plan-linalg-overlaps`: a `linalg` op on memrefs is parallel only while its operands share no memory.

use mg_dialects::linalg::STRUCTURED;
use mg_dialects::memref::layout::{is_strided, space};
use mg_ir::{AffineExpr, AffineKind, Attr, AttrKind, Editor, Ir, Op, RustPass, Traits, Value};
use rustc_hash::FxHashMap;

use crate::aliasing::{Aliases, BufferSet, is_memref};
use crate::overlap::{Use, may_alias_itself, twin};
use crate::sizes::size_of;

pub(crate) const PASS: RustPass = RustPass::new(
    "gpu-plan-linalg-overlaps",
    "Give each linalg op whose memrefs may overlap a twin that runs in order, in an `mg_offload.if_apart`.",
    |ir, _| guard_in(ir),
)
.once();

/// What tells `--convert-linalg-to-loops` to make no parallel loop.
pub(crate) const IN_ORDER: &str = "mg.in_order";

fn guard_in(ir: &mut Editor) -> crate::Result<()> {
    for op in ir.isolated_ops() {
        if ir.opcode(op).dialect() != "gpu" {
            ir.edit_body(op).iter_mut().try_for_each(guard_in)?;
        }
    }
    let mut ops = ir.all_ops();
    ops.retain(|&op| ir.implements(op, STRUCTURED) && ir.results(op).len() == 0 && ir.attr(op, IN_ORDER).is_none());
    if ops.is_empty() {
        return Ok(());
    }
    let (aliases, mut tested) = (Aliases::new(ir), Vec::new());
    for op in ops {
        let uses = uses(ir, op);
        let repeats = |&memref: &Value| {
            let view = aliases.views.of(memref);
            may_alias_itself(ir.ty(memref)) && (view.may_overreach || may_alias_itself(ir.ty(view.buffer)))
        };
        let repeating: Vec<Value> = uses.iter().filter(|it| it.writes).map(|it| it.memref).filter(repeats).collect();
        let may_clash = may_clash(&aliases, &uses);
        if !may_clash && repeating.is_empty() {
            continue;
        }
        let is_testable = |ty| is_strided(ty) && space(ty) == Some(0) && size_of(ty.element()).is_some();
        let mut around = std::iter::successors(ir.parent(op), |&outer| ir.parent(outer));
        // Inside these, one thread runs the whole op, so a test would gain nothing.
        if around.any(|outer| ir.has(outer, Traits::PARALLEL) || ir.has(outer, Traits::STRUCTURED))
            || !uses.iter().all(|it| is_testable(ir.ty(it.memref)))
        {
            ir.set_attr(op, IN_ORDER, Some(Attr::unit()))?;
        } else {
            tested.push((op, repeating, if may_clash { uses } else { Vec::new() }));
        }
    }
    for (op, repeating, uses) in tested {
        let [_, fallback] = twin(ir, op, &repeating, uses)?;
        ir.set_attr(fallback, IN_ORDER, Some(Attr::unit()))?;
    }
    Ok(())
}

/// The memrefs among the operands of `op`, and those that its body uses from outside.
fn uses(ir: &Ir, op: Op) -> Vec<Use> {
    let maps: Vec<Attr> = ir.field(op, STRUCTURED, "maps").unwrap_or_default();
    let outputs = ir.field::<i64>(op, STRUCTURED, "output_count").map_or(usize::MAX, |count| count as usize);
    let operand = |(at, &memref): (usize, &Value)| Use {
        memref,
        writes: ir.operands(op).len() - at <= outputs,
        dims: maps.get(at).and_then(|&map| dims_by_loop(map)),
    };
    let captured = ir.captures(ir.regions(op)).into_iter().map(|memref| Use { memref, writes: false, dims: None });
    ir.operands(op).iter().enumerate().map(operand).chain(captured).filter(|it| is_memref(ir, it.memref)).collect()
}

/// The inverse of `map`, if that is a permutation.
fn dims_by_loop(map: Attr) -> Option<Vec<usize>> {
    let AttrKind::AffineMap { dims, results, .. } = *map.kind() else { return None };
    let place = |counter| {
        results.iter().position(|result: &AffineExpr| matches!(result.kind(), AffineKind::Dim(dim) if dim == counter))
    };
    (0..dims).map(place).collect::<Option<Vec<_>>>().filter(|places| places.len() == results.len())
}

/// Whether an output may share memory with another use, unless that is of the same element in each round.
fn may_clash(aliases: &Aliases, uses: &[Use]) -> bool {
    let (mut buffers, mut by_buffer) = (BufferSet::new(aliases), FxHashMap::default());
    for it in uses {
        let buffer = aliases.views.buffer(it.memref);
        buffers.insert(buffer);
        by_buffer
            .entry(buffer)
            .and_modify(|(first, is_mixed): &mut (&Use, bool)| {
                *is_mixed |= first.memref != it.memref || first.dims != it.dims || it.dims.is_none();
            })
            .or_insert((it, false));
    }
    let mut written = uses.iter().filter(|it| it.writes).map(|it| aliases.views.buffer(it.memref));
    written.any(|buffer| by_buffer[&buffer].1 || buffers.others_like(buffer).next().is_some())
}
