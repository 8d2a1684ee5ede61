//! Simplifications that need a whole control-flow graph in view. Each is linear, and says whether it changed anything.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::decl::Traits;
use crate::dominance::reverse_postorder;
use crate::storage::Table;
use crate::{Block, Ir, Op, Region, Value};

pub(super) fn simplify(ir: &mut Ir) -> bool {
    let mut changed = erase_unreachable(ir);
    for region in branching_regions(ir) {
        changed |= skip_forwarders(ir, region);
    }
    changed | erase_unreachable(ir) | erase_dead_args(ir)
}

fn branching_regions(ir: &Ir) -> Vec<Region> {
    let mut regions = ir.roots().to_vec();
    for &root in ir.roots().iter().filter(|_| ir.block_bound() > 1) {
        ir.walk(root, &mut |op| regions.extend(ir.regions(op)));
    }
    regions.retain(|&region| ir.has_branches(region));
    regions
}

pub(super) fn erase_unreachable(ir: &mut Ir) -> bool {
    let mut changed = false;
    for region in branching_regions(ir) {
        let reachable: FxHashSet<Block> = reverse_postorder(ir, region).into_iter().collect();
        let unreachable: Vec<Block> = ir.blocks(region).filter(|block| !reachable.contains(block)).collect();
        changed |= !unreachable.is_empty();
        unreachable.into_iter().for_each(|block| ir.erase_block(block));
    }
    changed
}

/// The jump that is all that `block` does, if it has no attributes to lose and the arguments serve nothing else.
fn lone_jump(ir: &Ir, block: Block) -> Option<Op> {
    let jump = ir
        .first_op(block)
        .filter(|&op| ir.has(op, Traits::JUMP) && ir.successors(op) != [block] && ir.attrs(op).is_none())?;
    ir.args(block).iter().all(|&arg| ir.users(arg).all(|user| user == jump)).then_some(jump)
}

/// Sends each edge into a block that only jumps on to where that goes. Later blocks come first, so one step is enough.
fn skip_forwarders(ir: &mut Ir, region: Region) -> bool {
    let mut changed = false;
    for block in reverse_postorder(ir, region).into_iter().rev() {
        let Some(branch) = ir.last_op(block).filter(|&op| ir.def(op).declares_branches()) else { continue };
        if ir.successors(branch).iter().all(|&target| lone_jump(ir, target).is_none()) {
            continue;
        }
        changed = true;
        ir.edit_branches(branch, |ir, target, args| {
            let Some((next, passed)) = lone_jump(ir, *target).and_then(|jump| ir.branches(jump).next()) else { return };
            let given: FxHashMap<Value, Value> = ir.args(*target).iter().copied().zip(args.iter().copied()).collect();
            (*target, *args) = (next, passed.iter().map(|value| *given.get(value).unwrap_or(value)).collect());
        });
    }
    changed
}

/// Erases the block arguments and the ops that only feed each other, such as an unused loop counter.
fn erase_dead_args(ir: &mut Ir) -> bool {
    let regions = branching_regions(ir);
    let is_editable = |&block: &Block| ir.incoming(block).all(|(branch, _)| ir.def(branch).declares_branches());
    let blocks: Vec<Block> = regions.iter().flat_map(|&region| ir.blocks(region).skip(1)).filter(is_editable).collect();
    let (live, dead_ops) = liveness(ir, &blocks);
    let flags = |&block: &Block| (block, ir.args(block).iter().map(|&arg| live[arg]).collect::<Vec<_>>());
    let shrinking: Vec<(Block, Vec<bool>)> =
        blocks.iter().map(flags).filter(|(_, keep)| keep.contains(&false)).collect();
    let keep_of: FxHashMap<Block, &[bool]> = shrinking.iter().map(|(block, keep)| (*block, &keep[..])).collect();
    let mut edited = FxHashSet::default();
    for (block, keep) in &shrinking {
        let branches: Vec<Op> = ir.incoming(*block).map(|(op, _)| op).filter(|&op| edited.insert(op)).collect();
        for branch in branches {
            ir.edit_branches(branch, |_, target, args| {
                let mut keep = keep_of.get(target).copied().unwrap_or_default().iter();
                args.retain(|_| keep.next() != Some(&false));
            });
        }
        ir.retain_args(*block, keep);
    }
    dead_ops.iter().for_each(|&op| ir.erase(op));
    !shrinking.is_empty() || !dead_ops.is_empty()
}

/// The values that an effect depends on, and the ops that none does. Passing a value to one of `blocks` is no effect.
fn liveness(ir: &Ir, blocks: &[Block]) -> (Table<Value, bool>, Vec<Op>) {
    let blocks: FxHashSet<Block> = blocks.iter().copied().collect();
    let mut sources: FxHashMap<Value, Vec<Value>> = FxHashMap::default();
    let (mut pending, mut candidates) = (Vec::new(), Vec::new());
    let is_candidate = |op: Op| ir.regions(op).is_empty() && ir.is_removable(op);
    let mut visit = |op: Op| {
        if is_candidate(op) {
            return candidates.push(op);
        }
        let passed: usize = ir.branches(op).map(|(_, args)| args.len()).sum();
        pending.extend(&ir.operands(op)[..ir.operands(op).len() - passed]);
        for (block, args) in ir.branches(op) {
            match blocks.contains(&block) {
                true => ir
                    .args(block)
                    .iter()
                    .zip(args)
                    .for_each(|(&arg, &value)| sources.entry(arg).or_default().push(value)),
                false => pending.extend(args),
            }
        }
    };
    ir.roots().iter().for_each(|&root| ir.walk(root, &mut visit));

    let mut live = Table::filled(false, ir.value_bound());
    while let Some(value) = pending.pop() {
        if !std::mem::replace(&mut live[value], true) {
            match ir.producer(value) {
                Some(op) if is_candidate(op) => pending.extend(ir.operands(op)),
                Some(_) => {}
                None => pending.extend(sources.remove(&value).unwrap_or_default()),
            }
        }
    }
    candidates.retain(|&op| ir.results(op).all(|result| !live[result]));
    (live, candidates)
}
