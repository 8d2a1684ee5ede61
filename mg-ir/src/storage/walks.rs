//! What lies inside regions, and what they use from outside.

use rustc_hash::FxHashSet;

use super::{Ir, Op, Region, Value};
use crate::Name;

impl Ir {
    /// Calls `visit` on every op under `region` in this `Ir`, each before those inside it.
    pub fn walk(&self, region: Region, visit: &mut impl FnMut(Op)) {
        for op in self.blocks(region).flat_map(|block| self.ops(block)) {
            visit(op);
            self.regions(op).iter().for_each(|&region| self.walk(region, visit));
        }
    }

    /// The ops that [`walk`](Self::walk) would visit under each of `regions`. One can edit while going through these.
    pub fn ops_under(&self, regions: &[Region]) -> Vec<Op> {
        let mut ops = Vec::new();
        regions.iter().for_each(|&region| self.walk(region, &mut |op| ops.push(op)));
        ops
    }

    /// Those under the roots: all the ops of this `Ir`, but none in the bodies of isolated ones.
    pub fn all_ops(&self) -> Vec<Op> {
        self.ops_under(self.roots())
    }

    /// The ops in this `Ir` that have a body, in source order.
    pub fn isolated_ops(&self) -> Vec<Op> {
        let mut ops = Vec::new();
        for &root in self.roots.iter().filter(|_| !self.bodies.is_empty()) {
            self.walk(root, &mut |op| ops.extend(self.body(op).map(|_| op)));
        }
        ops
    }

    /// The ops in the root regions that define a symbol, each with its name.
    pub fn symbols(&self) -> impl Iterator<Item = (Name, Op)> {
        let ops = self.roots().iter().flat_map(|&root| self.blocks(root)).flat_map(|block| self.ops(block));
        ops.filter_map(|op| Some((self.symbol_name(op)?, op)))
    }

    /// Whether `inner` is `outer`, or lies inside it.
    pub fn encloses(&self, outer: Op, inner: Op) -> bool {
        std::iter::successors(Some(inner), |&op| self.parent(op)).any(|around| around == outer)
    }

    /// The values from outside that `regions` use, in the order of their first use.
    pub fn captures(&self, regions: &[Region]) -> Vec<Value> {
        let ops = self.ops_under(regions);
        let all = regions.iter().chain(ops.iter().flat_map(|&op| self.regions(op)));
        let args = all.flat_map(|&region| self.blocks(region)).flat_map(|block| self.args(block)).copied();
        let mut known: FxHashSet<Value> = args.chain(ops.iter().flat_map(|&op| self.results(op))).collect();
        ops.iter().flat_map(|&op| self.operands(op)).copied().filter(|&value| known.insert(value)).collect()
    }

    /// The operands of `op` and the captures of its regions, each once.
    pub(crate) fn uses_from_outside(&self, op: Op) -> Vec<Value> {
        let mut known = FxHashSet::default();
        self.operands(op)
            .iter()
            .copied()
            .chain(self.captures(self.regions(op)))
            .filter(|&value| known.insert(value))
            .collect()
    }
}
