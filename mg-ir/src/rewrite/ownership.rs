//! Where the values that hold a resource must be copied and freed, so that each resource is freed exactly once.
//!
//! A value owns its resource if the pass lowers what makes it: its op, the branches to its block, or the `transparent`
//! op around that. Constants and the arguments of functions only borrow. So do the results of the other ops, and of pure
//! ones that are only retyped; each may be a view of an operand, so its uses count as the operand's too.
//! Terminators and lowered `transparent` ops pass their operands on, and so take them over. They are given the value
//! itself at its last use in its own region, and else a copy. Any other owned value is freed after its last use.

use rustc_hash::{FxHashMap, FxHashSet};

use super::PassDef;
use super::replacements::after_definition;
use super::rules::Legality;
use crate::decl::Traits;
use crate::storage::Table;
use crate::{Block, Diagnostic, Ir, NewOp, Op, Origin, Place, Region, Value};

pub(super) enum Duty {
    /// The op needs a copy in the place of this operand.
    Copy(Op, usize),
    Free(Value, Place),
    /// The value or a view of it leaves through this op, where no one will free it.
    Leak(Value, Op),
}

/// Gives edges blocks of their own where they may need them. The copies come first.
pub(super) fn plan(
    ir: &mut Ir,
    mut is_managed: impl FnMut(&Ir, Value) -> bool,
    pass: &PassDef,
) -> Result<Vec<Duty>, Diagnostic> {
    let mut regions = ir.roots().to_vec();
    ir.roots().iter().for_each(|&root| ir.walk(root, &mut |op| regions.extend(ir.regions(op))));
    let values = |block| ir.args(block).iter().copied().chain(ir.ops(block).flat_map(|op| ir.results(op)));
    let blocks = regions.iter().flat_map(|&region| ir.blocks(region));
    let managed: Vec<Value> = blocks.flat_map(values).filter(|&value| is_managed(ir, value)).collect();
    if managed.is_empty() {
        return Ok(Vec::new());
    }
    regions.iter().for_each(|&region| split_edges(ir, region));

    let mut positions = Table::filled(0, ir.op_bound());
    for block in regions.iter().flat_map(|&region| ir.blocks(region)) {
        ir.ops(block).enumerate().for_each(|(position, op)| positions[op] = position);
    }
    let mut planner = Planner {
        ir,
        managed: managed.iter().copied().collect(),
        pass,
        positions,
        moves: FxHashSet::default(),
        frees: Vec::new(),
    };
    for &value in managed.iter().filter(|&&value| is_owned(ir, pass, value)) {
        planner.follow(value)?;
    }
    let uses = managed.iter().flat_map(|&value| ir.uses(value));
    let copies = uses.filter(|&(user, index)| passes_on(ir, pass, user) && !planner.moves.contains(&(user, index)));
    Ok(copies.map(|(user, index)| Duty::Copy(user, index)).chain(planner.frees).collect())
}

fn is_lowered(ir: &Ir, pass: &PassDef, op: Op) -> bool {
    matches!(pass.legality(ir.opcode(op)), Some(Legality::Illegal | Legality::Retyped)) && !ir.def(op).is_unknown()
}

fn passes_on(ir: &Ir, pass: &PassDef, op: Op) -> bool {
    ir.has(op, Traits::TERMINATOR) || ir.has(op, Traits::TRANSPARENT) && is_lowered(ir, pass, op)
}

/// Whether the results of `op` have resources of their own.
pub(super) fn makes_owners(ir: &Ir, pass: &PassDef, op: Op) -> bool {
    let only_selects = ir.has(op, Traits::PURE) && pass.legality(ir.opcode(op)) == Some(Legality::Retyped);
    is_lowered(ir, pass, op) && !ir.has(op, Traits::CONSTANT) && !only_selects
}

fn is_owned(ir: &Ir, pass: &PassDef, value: Value) -> bool {
    match ir.origin(value) {
        Origin::Result(op) => makes_owners(ir, pass, op),
        Origin::Argument(block) => match ir.block_region(block).filter(|&region| ir.entry(region) == Some(block)) {
            Some(region) => ir
                .region_parent(region)
                .is_some_and(|parent| ir.has(parent, Traits::TRANSPARENT) && is_lowered(ir, pass, parent)),
            None => ir.incoming(block).all(|(branch, _)| is_lowered(ir, pass, branch)),
        },
    }
}

/// What must happen on only one of several edges needs a block on that edge, unless its target will do.
fn split_edges(ir: &mut Ir, region: Region) {
    let is_choice = |&op: &Op| ir.successors(op).len() > 1 && !ir.def(op).is_unknown();
    for branch in ir.blocks(region).filter_map(|block| ir.last_op(block)).filter(is_choice).collect::<Vec<_>>() {
        let (Some(jump), Some(from)) = (ir.registry().jump(ir.opcode(branch).dialect()), ir.block(branch)) else {
            continue;
        };
        ir.edit_branches(branch, |ir, target, args| {
            if args.is_empty() && ir.incoming(*target).nth(1).is_none() {
                return;
            }
            let (edge, operands) = (ir.create_block(), &std::mem::take(args));
            ir.insert_block_after(from, edge);
            let successors = &[std::mem::replace(target, edge)];
            let op = ir.create(NewOp { operands, successors, ..NewOp::new(jump, ir.loc(branch)) });
            ir.insert(op, Place::End(edge));
        });
    }
}

struct Planner<'a> {
    ir: &'a Ir,
    managed: FxHashSet<Value>,
    pass: &'a PassDef,
    /// The place of each op in its block.
    positions: Table<Op, usize>,
    /// The operands that take over the value itself.
    moves: FxHashSet<(Op, usize)>,
    frees: Vec<Duty>,
}

impl Planner<'_> {
    /// Each op that uses `value`, with the operand, or that uses a view of it. Fails with an op that passes a view on.
    fn uses(&self, value: Value) -> Result<Vec<(Op, Option<usize>)>, Op> {
        let (ir, mut uses, mut pending, mut seen) = (self.ir, Vec::new(), vec![value], FxHashSet::default());
        while let Some(view) = pending.pop() {
            for (user, index) in ir.uses(view) {
                if passes_on(ir, self.pass, user) && !self.managed.contains(&view) {
                    return Err(user);
                }
                uses.push((user, (view == value).then_some(index)));
                if !makes_owners(ir, self.pass, user) {
                    let may_view = |result: &Value| ir.ty(*result).is_shaped() || self.managed.contains(result);
                    pending.extend(ir.results(user).filter(may_view).filter(|&result| seen.insert(result)));
                }
            }
        }
        Ok(uses)
    }

    /// Finds where each path last needs `value`.
    fn follow(&mut self, value: Value) -> Result<(), Diagnostic> {
        let (ir, uses) = match self.uses(value) {
            Ok(uses) => (self.ir, uses),
            Err(exit) => {
                self.frees.push(Duty::Leak(value, exit));
                return Ok(());
            }
        };
        let home = match ir.origin(value) {
            Origin::Result(op) => ir.block(op).expect("the op is in a block"),
            Origin::Argument(block) => block,
        };
        // For each block of the value's region: the last op that uses it, and the operand if nothing inside that does.
        let (mut last, mut blocks) = (FxHashMap::<Block, (Op, Option<usize>)>::default(), vec![home]);
        for (user, index) in uses {
            let mut around =
                std::iter::successors(Some(user), |&op| ir.parent(op)).filter_map(|op| Some((op, ir.block(op)?)));
            let Some((op, block)) = around.find(|&(_, block)| ir.block_region(block) == ir.block_region(home)) else {
                continue;
            };
            let operand = index.filter(|_| op == user);
            let known = last.entry(block).or_insert_with(|| {
                blocks.extend((block != home).then_some(block));
                (op, operand)
            });
            if self.positions[op] > self.positions[known.0] || op == known.0 && operand.is_none() {
                *known = (op, operand);
            }
        }
        let (mut live_in, mut next): (FxHashSet<Block>, _) = (blocks[1..].iter().copied().collect(), 1);
        while let Some(&block) = blocks.get(next) {
            let sources = ir.incoming(block).filter_map(|(branch, _)| ir.block(branch));
            blocks.extend(sources.filter(|&source| source != home && live_in.insert(source)));
            next += 1;
        }
        for block in blocks {
            let (needing, others): (Vec<Block>, Vec<Block>) =
                ir.outgoing(block).iter().partition(|target| live_in.contains(target));
            if needing.is_empty() {
                self.end(value, last.get(&block).copied())?;
            } else {
                let own = others.into_iter().filter(|&target| ir.incoming(target).nth(1).is_none());
                self.frees.extend(own.map(|target| Duty::Free(value, Place::Start(target))));
            }
        }
        Ok(())
    }

    fn end(&mut self, value: Value, last: Option<(Op, Option<usize>)>) -> Result<(), Diagnostic> {
        let ir = self.ir;
        match last {
            None => self.frees.push(Duty::Free(value, after_definition(ir, value).0)),
            Some((op, Some(index))) if passes_on(ir, self.pass, op) => {
                self.moves.insert((op, index));
                self.frees.extend((!is_lowered(ir, self.pass, op)).then_some(Duty::Leak(value, op)));
            }
            // It takes copies, which are made first.
            Some((op, _)) if ir.has(op, Traits::TERMINATOR) && ir.regions(op).is_empty() => {
                self.frees.push(Duty::Free(value, Place::Before(op)))
            }
            Some((op, _)) if ir.has(op, Traits::TERMINATOR) => {
                let message = format!("uses a '{}' in a region, and nothing can follow it to free that", ir.ty(value));
                return Err(Diagnostic::on_op(ir, op, message));
            }
            // It may be a terminator, and is then taken to pass the value on.
            Some((op, _)) if ir.def(op).is_unknown() && ir.next(op).is_none() => {}
            Some((op, _)) => self.frees.push(Duty::Free(value, Place::After(op))),
        }
        Ok(())
    }
}
