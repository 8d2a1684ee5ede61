//! Where the values that hold a resource must be copied and freed, so that each resource is freed exactly once.
//!
//! A value owns its resource if the pass lowers what makes it: its op, the branches to its block, or the `transparent`
//! op around that. Constants and the arguments of functions only borrow. So do the results of the other ops, of `view`
//! ops, and of pure ones that are only retyped; each may be a view of an operand, so its uses count as the operand's too.
//! Terminators and lowered `transparent` ops pass their operands on, and so take them over. They are given the value
//! itself at its last use in its own region, and else a copy. Any other owned value is freed after its last use, unless
//! the rule for that op takes it over. It is an error if one leaves by a way on which nothing would free it.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::liveness::{End, Liveness};
use crate::decl::Traits;
use crate::rewrite::PassDef;
use crate::rewrite::rules::Legality;
use crate::rewrite::stage::casts::{after_definition, cast_opcode};
use crate::storage::Table;
use crate::{Block, Diagnostic, Ir, NewOp, Op, Origin, Place, Region, TypeKind, Value};

/// More uses of a view than this inside one op count as a use by that op.
const MAX_INNER_USES: usize = 8;

pub(super) enum Duty {
    /// The op needs a copy in the place of this operand.
    Copy(Op, usize),
    Free(Value, Place),
    /// The op is the last to need this operand, and has it nowhere else. It is freed next, unless a rule takes it over.
    Offer(Op, usize),
}

/// Gives edges blocks of their own where they may need them. The copies come first.
pub(super) fn plan(
    ir: &mut Ir,
    mut is_managed: impl FnMut(&Ir, Value) -> bool,
    mut has_rule: impl FnMut(&Ir, Op) -> bool,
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
    let is_only_retyped = |&op: &Op| ir.has(op, Traits::PURE) && pass.legality(ir, op) == Some(Legality::Retyped);
    let values = regions
        .iter()
        .flat_map(|&region| ir.blocks(region))
        .flat_map(|block| ir.ops(block))
        .flat_map(|op| ir.results(op));
    let producers = managed
        .iter()
        .copied()
        .chain(values.filter(|&value| may_be_buffer(ir, value)))
        .filter_map(|value| ir.producer(value));
    let retyped: FxHashSet<Op> = producers.filter(is_only_retyped).collect();
    let mut planner = Planner {
        ir,
        selections: retyped.into_iter().filter(|&op| !has_rule(ir, op)).collect(),
        managed: managed.iter().copied().collect(),
        pass,
        positions,
        liveness: Liveness::default(),
        last_users: FxHashMap::default(),
        moves: FxHashSet::default(),
        frees: Vec::new(),
    };
    let mut heirs = FxHashSet::default();
    for &value in &managed {
        if heirs.contains(&value) || planner.is_owned(value) {
            match planner.heir(value) {
                Some(heir) => _ = heirs.insert(heir),
                None => planner.settle(value)?,
            }
        }
    }
    let uses = managed.iter().flat_map(|&value| ir.uses(value));
    // Not even a borrowed value may go there, as it would be copied.
    let is_lost = |&(user, _): &(Op, usize)| passes_on(ir, pass, user) && is_dead_end(ir, pass, user);
    if let Some((exit, index)) = managed.iter().flat_map(|&value| ir.uses(value)).find(is_lost) {
        return Err(planner.leak(ir.operands(exit)[index], exit));
    }
    let copies = uses.filter(|&(user, index)| passes_on(ir, pass, user) && !planner.moves.contains(&(user, index)));
    Ok(copies.map(|(user, index)| Duty::Copy(user, index)).chain(planner.frees).collect())
}

fn may_be_buffer(ir: &Ir, value: Value) -> bool {
    matches!(ir.ty(value).kind(), TypeKind::Tensor { .. } | TypeKind::MemRef { .. })
}

fn passes_on(ir: &Ir, pass: &PassDef, op: Op) -> bool {
    ir.has(op, Traits::TERMINATOR) || ir.has(op, Traits::TRANSPARENT) && pass.lowers(ir, op)
}

/// Whether `op` may hand its operands to an op that the pass does not lower, whose results no one owns.
fn is_dead_end(ir: &Ir, pass: &PassDef, op: Op) -> bool {
    if !ir.has(op, Traits::TERMINATOR) {
        return ir.def(op).is_unknown() && ir.next(op).is_none();
    }
    let leaves_to = ir.parent(op).filter(|_| ir.successors(op).is_empty());
    !pass.lowers(ir, op) || leaves_to.is_some_and(|parent| !pass.lowers(ir, parent))
}

fn is_view(ir: &Ir, pass: &PassDef, op: Op) -> bool {
    ir.has(op, Traits::VIEW) && pass.lowers(ir, op)
}

fn home(ir: &Ir, value: Value) -> Block {
    match ir.origin(value) {
        Origin::Result(op) => ir.block(op).expect("the op is in a block"),
        Origin::Argument(block) => block,
    }
}

/// The op in `region` that is `inner` or holds it, and its block.
fn holder_in(ir: &Ir, region: Option<Region>, inner: Op) -> Option<(Op, Block)> {
    let mut around = std::iter::successors(Some(inner), |&op| ir.parent(op)).filter_map(|op| Some((op, ir.block(op)?)));
    around.find(|&(_, block)| ir.block_region(block) == region)
}

/// What must happen on only one of several edges needs a block on that edge, unless its target will do.
fn split_edges(ir: &mut Ir, region: Region) {
    let is_choice = |&op: &Op| ir.successors(op).len() > 1 && ir.def(op).declares_branches();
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

/// An op that needs a value, with the operand if that is the value itself.
type Use = (Op, Option<usize>);

/// The last op of a block that needs a value, with the uses by it or inside it.
type LastUse = (Op, Vec<Use>);

struct Planner<'a> {
    ir: &'a Ir,
    /// The pure ops that no rule takes. Built again with other types, they can only give one of their operands.
    selections: FxHashSet<Op>,
    managed: FxHashSet<Value>,
    pass: &'a PassDef,
    /// The place of each op in its block.
    positions: Table<Op, usize>,
    liveness: Liveness,
    /// For each view, enough of the ops that need it, or a view of it, to cover all the others.
    last_users: FxHashMap<Value, Vec<Op>>,
    /// The operands that take over the value itself.
    moves: FxHashSet<(Op, usize)>,
    frees: Vec<Duty>,
}

impl Planner<'_> {
    fn makes_owners(&self, op: Op) -> bool {
        self.pass.makes_owners(self.ir, op) && !self.selections.contains(&op)
    }

    fn is_owned(&self, value: Value) -> bool {
        let Self { ir, pass, .. } = *self;
        match ir.origin(value) {
            Origin::Result(op) => self.makes_owners(op),
            Origin::Argument(block) => match ir.block_region(block).filter(|&region| ir.entry(region) == Some(block)) {
                Some(region) => ir
                    .region_parent(region)
                    .is_some_and(|parent| ir.has(parent, Traits::TRANSPARENT) && pass.lowers(ir, parent)),
                None => ir.incoming(block).all(|(branch, _)| pass.lowers(ir, branch)),
            },
        }
    }

    /// The results of `op` that may be views of its operand `of`.
    fn views(&self, op: Op, of: Value) -> impl Iterator<Item = Value> {
        let ir = self.ir;
        // A known op that gives a tensor of other elements has computed them.
        let is_opaque = ir.def(op).is_unknown() || ir.opcode(op) == cast_opcode();
        let may_view = move |result: &Value| match ir.ty(*result).kind() {
            _ if self.managed.contains(result) => true,
            TypeKind::Tensor { element, .. } => is_opaque || element == ir.ty(of).element(),
            kind => matches!(kind, TypeKind::MemRef { .. }),
        };
        let is_aside = is_view(ir, self.pass, op) && ir.operands(op)[0] != of;
        (!self.makes_owners(op) && !is_aside).then(|| ir.results(op).filter(may_view)).into_iter().flatten()
    }

    /// The only view of `value`, if nothing else needs `value` from there on. It owns the resource instead.
    fn heir(&self, value: Value) -> Option<Value> {
        let (ir, home) = (self.ir, home(self.ir, value));
        let mut views = self.views_of(value);
        let heir = views.next().filter(|heir| views.next().is_none() && self.managed.contains(heir))?;
        let op = ir.producer(heir).filter(|&op| is_view(ir, self.pass, op) && ir.block(op) == Some(home))?;
        let is_done = |user| {
            is_view(ir, self.pass, user) && !ir.operands(user)[1..].contains(&value)
                || holder_in(ir, ir.block_region(home), user)
                    .is_some_and(|(holder, block)| block == home && self.positions[holder] < self.positions[op])
        };
        ir.users(value).all(is_done).then_some(heir)
    }

    fn views_of(&self, value: Value) -> impl Iterator<Item = Value> {
        self.ir.users(value).flat_map(move |user| self.views(user, value))
    }

    /// What needs `value`, and the last users of its views, which must be known.
    fn uses(&self, value: Value) -> Vec<Use> {
        let own = self.ir.uses(value).filter(|&(user, index)| index > 0 || !is_view(self.ir, self.pass, user));
        let of_views = self.views_of(value).flat_map(|view| &self.last_users[&view]);
        own.map(|(user, index)| (user, Some(index))).chain(of_views.map(|&user| (user, None))).collect()
    }

    /// Finds the last users of the views of `owner`, and of theirs first. So a chain of views is followed only once.
    fn survey_views(&mut self, owner: Value) -> Result<(), Diagnostic> {
        let ir = self.ir;
        let mut pending: Vec<(Value, bool)> = self.views_of(owner).map(|view| (view, false)).collect();
        while let Some((view, is_ready)) = pending.pop() {
            if is_ready {
                let users = self.last_users_of(view);
                self.last_users.insert(view, users);
            } else if let Entry::Vacant(entry) = self.last_users.entry(view) {
                entry.insert(Vec::new());
                // Only a view that holds a resource itself can be copied on its way out.
                let is_lost = |user| {
                    is_dead_end(ir, self.pass, user) || passes_on(ir, self.pass, user) && !self.managed.contains(&view)
                };
                if let Some(exit) = ir.users(view).find(|&user| is_lost(user)) {
                    return Err(self.leak(owner, exit));
                }
                pending.push((view, true));
                pending.extend(self.views_of(view).map(|inner| (inner, false)));
            }
        }
        Ok(())
    }

    fn last_users_of(&mut self, view: Value) -> Vec<Op> {
        let home = home(self.ir, view);
        let (blocks, last) = self.last_in_blocks(home, self.uses(view));
        let users = |block| match &last[&block] {
            (_, uses) if uses.len() <= MAX_INNER_USES => uses.iter().map(|&(user, _)| user).collect(),
            &(holder, _) => vec![holder],
        };
        self.liveness.latest(self.ir, home, blocks).into_iter().flat_map(users).collect()
    }

    fn leak(&self, value: Value, exit: Op) -> Diagnostic {
        let (ty, pass) = (self.ir.ty(value), self.pass.name);
        let message = format!("passes a '{ty}' on to where --{pass} cannot follow it, so nothing would free it");
        let note = "this makes it; first lower the ops that it passes through";
        Diagnostic::on_op(self.ir, exit, message).with_note(after_definition(self.ir, value).1, note)
    }

    fn settle(&mut self, value: Value) -> Result<(), Diagnostic> {
        if let Some(exit) = self.ir.users(value).find(|&user| is_dead_end(self.ir, self.pass, user)) {
            return Err(self.leak(value, exit));
        }
        self.survey_views(value)?;
        self.follow(value, home(self.ir, value), after_definition(self.ir, value).0, self.uses(value))
    }

    /// The blocks in the region of `home` that have one of `uses`, and the last use in each.
    fn last_in_blocks(&self, home: Block, uses: Vec<Use>) -> (Vec<Block>, FxHashMap<Block, LastUse>) {
        let (mut blocks, mut last) = (Vec::new(), FxHashMap::<Block, LastUse>::default());
        for (user, index) in uses {
            let Some((op, block)) = holder_in(self.ir, self.ir.block_region(home), user) else { continue };
            let known = last.entry(block).or_insert_with(|| {
                blocks.push(block);
                (op, Vec::new())
            });
            if self.positions[op] > self.positions[known.0] {
                known.0 = op;
                known.1.clear();
            }
            known.1.extend((op == known.0).then_some((user, index)));
        }
        (blocks, last)
    }

    /// Finds where each path last needs `value`, which is owned from `start` in `home` on.
    fn follow(&mut self, value: Value, home: Block, start: Place, uses: Vec<Use>) -> Result<(), Diagnostic> {
        let (ir, (blocks, mut last)) = (self.ir, self.last_in_blocks(home, uses));
        for end in self.liveness.ends(ir, home, &blocks) {
            match end {
                End::Edge(target) if ir.incoming(target).nth(1).is_some() => {}
                End::Edge(target) => self.frees.push(Duty::Free(value, Place::Start(target))),
                End::Inside(block) => match last.remove(&block) {
                    Some((op, uses)) => self.end(value, op, &uses)?,
                    None => self.frees.push(Duty::Free(value, start)),
                },
            }
        }
        Ok(())
    }

    /// The entry of each region of `op` with its share of `uses`, if whichever runs can own the value.
    fn branches(&self, op: Op, uses: &[Use]) -> Option<Vec<(Block, Vec<Use>)>> {
        let ir = self.ir;
        // Each region would free the value, which must not outgrow the uses.
        if !ir.has(op, Traits::CHOOSES) || !self.pass.lowers(ir, op) || ir.regions(op).len() > uses.len() + 1 {
            return None;
        }
        let mut shares = FxHashMap::<Region, Vec<Use>>::default();
        for &(user, index) in uses {
            let inner = std::iter::successors(Some(user), |&inner| ir.parent(inner))
                .find(|&inner| ir.parent(inner) == Some(op))?;
            shares.entry(ir.block_region(ir.block(inner)?)?).or_default().push((user, index));
        }
        ir.regions(op)
            .iter()
            .map(|region| Some((ir.entry(*region)?, shares.remove(region).unwrap_or_default())))
            .collect()
    }

    /// `op` is the last on its path to need `value`, by `uses`.
    fn end(&mut self, value: Value, op: Op, uses: &[Use]) -> Result<(), Diagnostic> {
        let ir = self.ir;
        if let Some(branches) = self.branches(op, uses) {
            return branches
                .into_iter()
                .try_for_each(|(entry, uses)| self.follow(value, entry, Place::Start(entry), uses));
        }
        match uses[0].1.filter(|_| uses.iter().all(|&(user, index)| user == op && index.is_some())) {
            Some(index) if passes_on(ir, self.pass, op) => _ = self.moves.insert((op, index)),
            // It takes copies, which are made first.
            _ if ir.has(op, Traits::TERMINATOR) && ir.regions(op).is_empty() => {
                self.frees.push(Duty::Free(value, Place::Before(op)))
            }
            _ if ir.has(op, Traits::TERMINATOR) => {
                let message = format!("uses a '{}' in a region, and nothing can follow it to free that", ir.ty(value));
                return Err(Diagnostic::on_op(ir, op, message));
            }
            Some(index) if uses.len() == 1 && self.makes_owners(op) => self.frees.push(Duty::Offer(op, index)),
            _ => self.frees.push(Duty::Free(value, Place::After(op))),
        }
        Ok(())
    }
}
