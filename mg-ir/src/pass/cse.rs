//! Common subexpression elimination: a pure op gives way to an equal one that dominates it. So does a load,
//! to one earlier in its block, if nothing in between may write the allocation that it reads.

use std::hash::{BuildHasher, Hash, Hasher};

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};

use crate::decl::{Allocation, EffectKind, Traits};
use crate::dominance::Dominators;
use crate::{Block, Diagnostic, Ir, Op, Outcome, Pass, Region, Value};

pub(crate) struct Cse;

impl Pass for Cse {
    fn run(&self, ir: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic> {
        for index in 0..ir.roots().len() {
            let (root, known) = (ir.roots()[index], HashTable::with_capacity(ir.op_bound() / 2));
            Walk { ir, changed: &mut outcome.changed, known, added: Vec::new(), writes: Writes::default() }
                .region(root);
        }
        Ok(())
    }
}

struct Walk<'a> {
    ir: &'a mut Ir,
    changed: &'a mut bool,
    /// The ops that dominate the current place, each with its hash.
    known: HashTable<Entry<()>>,
    /// The same in the order met, to forget them again.
    added: Vec<Entry<()>>,
    writes: Writes,
}

/// An op with its hash, and the state of the memory that it reads.
type Entry<State> = (u32, Op, State);

/// Numbers the ops that may write to memory, in the order met.
#[derive(Default)]
struct Writes {
    last: usize,
    /// The last that may have written anywhere.
    anywhere: usize,
    by_allocation: FxHashMap<Allocation, usize>,
}

impl Writes {
    fn note(&mut self, ir: &Ir, op: Op) {
        let Some(targets) = ir.written_by(op) else { return self.note_in(Allocation::Unknown) };
        targets.into_iter().for_each(|target| self.note_in(ir.allocation(target)));
    }

    fn note_in(&mut self, allocation: Allocation) {
        self.last += 1;
        match allocation {
            Allocation::Unknown => self.anywhere = self.last,
            known => _ = self.by_allocation.insert(known, self.last),
        }
    }

    /// The last that may have changed what `load` reads.
    fn seen_by(&self, ir: &Ir, load: Op) -> usize {
        let last_in = |source| match ir.allocation(source) {
            Allocation::Unknown => self.last,
            known => self.by_allocation.get(&known).map_or(self.anywhere, |&write| write.max(self.anywhere)),
        };
        ir.read_by(load).map_or(self.last, |sources| sources.into_iter().map(last_in).max().unwrap_or(0))
    }
}

fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Walk<'_> {
    fn region(&mut self, region: Region) {
        if !self.ir.has_branches(region) {
            return self.ir.entry(region).into_iter().for_each(|block| self.block(block));
        }
        let dominators = Dominators::new(self.ir, region);
        let mut path: Vec<(Block, usize)> = Vec::new();
        for block in dominators.preorder() {
            while let Some((_, mark)) = path.pop_if(|(above, _)| !dominators.dominates(*above, block)) {
                self.forget(mark);
            }
            path.push((block, self.added.len()));
            self.block(block);
        }
    }

    fn forget(&mut self, mark: usize) {
        for entry in self.added.drain(mark..) {
            self.known.find_entry(spread(entry.0), |&other| other == entry).map(|found| found.remove()).ok();
        }
    }

    fn block(&mut self, block: Block) {
        let (mut next, mut loads) = (self.ir.first_op(block), HashTable::new());
        while let Some(op) = next {
            next = self.ir.next(op);
            for index in 0..self.ir.regions(op).len() {
                let (region, mark) = (self.ir.regions(op)[index], self.added.len());
                if self.ir.def(op).is_unknown() {
                    // It may be isolated, so nothing from outside can stand in for an op inside.
                    let (known, added, writes) = Default::default();
                    Walk { ir: self.ir, changed: self.changed, known, added, writes }.region(region);
                } else {
                    self.region(region);
                    self.forget(mark);
                }
            }
            if self.ir.is_unused(op) && self.ir.is_removable(op) {
                self.ir.erase(op);
                *self.changed = true;
            } else if self.ir.has(op, Traits::PURE) && self.ir.results(op).len() > 0 && self.ir.inside(op).1.is_empty()
            {
                self.op(op);
            } else if is_load(self.ir, op) {
                if let Ok(known) = find_or_add(self.ir, op, self.writes.seen_by(self.ir, op), &mut loads) {
                    self.replace(op, known);
                }
            } else {
                self.writes.note(self.ir, op);
            }
        }
    }

    fn op(&mut self, op: Op) {
        match find_or_add(self.ir, op, (), &mut self.known) {
            Ok(known) => self.replace(op, known),
            Err(entry) => self.added.push(entry),
        }
    }

    fn replace(&mut self, op: Op, known: Op) {
        self.ir.results(op).zip(self.ir.results(known)).for_each(|(old, new)| self.ir.replace_uses(old, new));
        self.ir.erase(op);
        *self.changed = true;
    }
}

fn is_load(ir: &Ir, op: Op) -> bool {
    ir.has(op, Traits::READS) && ir.inside(op).1.is_empty() && !ir.has_effect(op, EffectKind::Allocate)
}

/// The op in `table` that equals `op` and has seen the same `state`, or else the entry that now holds `op`.
#[inline]
fn find_or_add<S: Copy + Eq + Hash>(
    ir: &Ir,
    op: Op,
    state: S,
    table: &mut HashTable<Entry<S>>,
) -> Result<Op, Entry<S>> {
    let (mut hasher, is_ordered) = (FxHasher::default(), !ir.has(op, Traits::COMMUTATIVE));
    // Without the turn, the order of the operands does not show.
    let mix = |sum: u64, value: &Value| {
        sum.rotate_left(if is_ordered { 23 } else { 0 })
            .wrapping_add(FxBuildHasher.hash_one(value).rotate_left(7) ^ value.index() as u64)
    };
    (ir.opcode(op), ir.operands(op).iter().fold(0, mix), ir.attrs(op), ir.result_types(op).next()).hash(&mut hasher);
    ir.props(op).iter().flatten().for_each(|attr| attr.hash(&mut hasher));
    state.hash(&mut hasher);
    let hash = hasher.finish() as u32;
    match table.find(spread(hash), |&(other, known, seen)| other == hash && seen == state && is_same(ir, op, known)) {
        Some(&(_, known, _)) => Ok(known),
        None => Err(*table.insert_unique(spread(hash), (hash, op, state), |&(hash, ..)| spread(hash)).get()),
    }
}

/// The operands of `op`, in a fixed order if their order does not matter.
fn operands(ir: &Ir, op: Op) -> smallvec::SmallVec<[Value; 4]> {
    let mut operands = smallvec::SmallVec::from_slice(ir.operands(op));
    if ir.has(op, Traits::COMMUTATIVE) {
        operands.sort_unstable_by_key(|value: &Value| value.index());
    }
    operands
}

fn is_same(ir: &Ir, a: Op, b: Op) -> bool {
    (ir.opcode(a), ir.props(a), ir.attrs(a)) == (ir.opcode(b), ir.props(b), ir.attrs(b))
        && operands(ir, a) == operands(ir, b)
        && ir.result_types(a).eq(ir.result_types(b))
}
