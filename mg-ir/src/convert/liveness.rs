//! Where a value stops being needed, among the blocks of its region.
//!
//! Walking back from each use would cost the length of the range for each value. But a value is live in a block if a
//! block where it is live post-dominates that one, with no new definition between them. So only the blocks that use it
//! are visited, and the branches that decide whether those run: their iterated post-dominance frontier.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::dominance::{Search, reverse_postorder, subtrees};
use crate::{Block, Ir, Region};

const MAX_FRONTIER_PER_EDGE: usize = 16;

pub(super) enum End {
    /// At its last use in this block, or where it is defined.
    Inside(Block),
    /// On the way to this block, from one that has another successor that needs it.
    Edge(Block),
}

/// What is known of each region so far. Its branches must not change meanwhile.
#[derive(Default)]
pub(super) struct Liveness(FxHashMap<Region, PostDominators>);

impl Liveness {
    fn of(&mut self, ir: &Ir, block: Block) -> &PostDominators {
        let region = ir.block_region(block).expect("the block is in a region");
        self.0.entry(region).or_insert_with(|| PostDominators::new(ir, region))
    }

    /// Where a value ends that `home` defines, and the blocks `users` use.
    pub(super) fn ends(&mut self, ir: &Ir, home: Block, users: &[Block]) -> Vec<End> {
        let Some(tree) = users.iter().any(|&user| user != home).then(|| self.of(ir, home)) else {
            return vec![End::Inside(home)];
        };
        let live = tree.deciding(ir, home, users);
        let cover = Cover::new(tree, home, &live);
        // A branch may also leave the range by going on to the next definition.
        let repeats = tree.frontier(home).iter().filter(|&&branch| cover.holds(branch));
        let (mut ends, mut seen) = (Vec::new(), FxHashSet::default());
        for &block in [home].iter().chain(&live).chain(repeats).filter(|&&block| seen.insert(block)) {
            let dead: Vec<Block> = ir.outgoing(block).iter().copied().filter(|&next| !cover.holds(next)).collect();
            match dead.len() == ir.outgoing(block).len() {
                true => ends.push(End::Inside(block)),
                false => ends.extend(dead.into_iter().map(End::Edge)),
            }
        }
        ends
    }

    /// Those of `users` that do not surely lead to another, with the same value of what `home` defines.
    pub(super) fn latest(&mut self, ir: &Ir, home: Block, mut users: Vec<Block>) -> Vec<Block> {
        if users.len() > 1 {
            let tree = self.of(ir, home);
            users.retain(|user| tree.subtrees.contains_key(user));
            let others: Vec<Block> = users.iter().copied().filter(|&user| user != home).collect();
            let cover = Cover::new(tree, home, &others);
            users.retain(|&user| if user == home { others.is_empty() } else { cover.is_outermost(user) });
        }
        users
    }
}

/// The post-dominator tree of the reachable blocks. One that reaches no exit counts as an exit itself.
struct PostDominators {
    /// The places of each block and of those that it post-dominates, in a preorder.
    subtrees: FxHashMap<Block, Range<usize>>,
    /// The branches that decide whether each block runs.
    frontiers: FxHashMap<Block, Vec<Block>>,
}

impl PostDominators {
    /// Where the frontiers would outgrow the graph, each block counts as an exit. Then its frontier is just its
    /// predecessors, and each range is walked whole.
    fn new(ir: &Ir, region: Region) -> Self {
        let tree = |is_flat| Self::within_budget(ir, region, is_flat);
        tree(false).or_else(|| tree(true)).expect("a flat tree has one entry for each edge")
    }

    fn within_budget(ir: &Ir, region: Region, is_flat: bool) -> Option<Self> {
        // `None` is the node after all exits.
        let blocks = reverse_postorder(ir, region);
        let mut sources = FxHashMap::<Option<Block>, Vec<Option<Block>>>::default();
        for &block in &blocks {
            let targets = ir.outgoing(block).iter().copied().map(Some);
            let exit = ir.outgoing(block).is_empty().then_some(None);
            targets.chain(exit).for_each(|target| sources.entry(target).or_default().push(Some(block)));
        }
        let search = |sources: &FxHashMap<_, Vec<_>>| {
            Search::new(Some(None), blocks.len(), |node| sources.get(&node).map_or(&[][..], Vec::as_slice))
        };
        let ending = search(&sources);
        let is_endless = |block: Block| is_flat || !ending.has_met(Some(block));
        sources.entry(None).or_default().extend(blocks.iter().copied().filter(|&block| is_endless(block)).map(Some));
        let search = search(&sources);
        let parents = search.immediate_dominators(|node| {
            let targets = node.map_or(&[][..], |block| ir.outgoing(block));
            let exit = (targets.is_empty() || node.is_some_and(is_endless)).then_some(None);
            targets.iter().copied().map(Some).chain(exit)
        });

        let nodes = || search.preorder.iter().copied();
        let parent: FxHashMap<_, _> = nodes().zip(parents.iter().map(|&parent| search.preorder[parent])).collect();
        let mut frontiers = FxHashMap::<Block, Vec<Block>>::default();
        let mut budget: usize = blocks.iter().map(|&block| MAX_FRONTIER_PER_EDGE * ir.outgoing(block).len()).sum();
        for &branch in &blocks {
            for &target in ir.outgoing(branch) {
                let upward = std::iter::successors(Some(target), |&block| parent[&Some(block)]);
                for block in upward.take_while(|&block| Some(block) != parent[&Some(branch)]) {
                    let frontier = frontiers.entry(block).or_default();
                    if frontier.last() == Some(&branch) {
                        break;
                    }
                    budget = budget.checked_sub(1)?;
                    frontier.push(branch);
                }
            }
        }
        let subtrees = nodes().zip(subtrees(&parents)).filter_map(|(node, span)| Some((node?, span))).collect();
        Some(Self { subtrees, frontiers })
    }

    fn frontier(&self, block: Block) -> &[Block] {
        self.frontiers.get(&block).map_or(&[], Vec::as_slice)
    }

    fn follows(&self, later: Block, block: Block) -> bool {
        let spans = self.subtrees.get(&later).zip(self.subtrees.get(&block));
        spans.is_some_and(|(outer, inner)| outer.contains(&inner.start))
    }

    /// `users`, and the branches that may lead to one without passing `home`; but for `home` itself.
    fn deciding(&self, ir: &Ir, home: Block, users: &[Block]) -> Vec<Block> {
        let mut seen = FxHashSet::from_iter([home]);
        let is_reachable = |user: &Block| self.subtrees.contains_key(user);
        let mut live: Vec<Block> =
            users.iter().copied().filter(is_reachable).filter(|&user| seen.insert(user)).collect();
        let mut next = 0;
        while let Some(&block) = live.get(next) {
            let avoids_home = |&target: &Block| self.follows(block, target) && !self.follows(home, target);
            let leads = |&branch: &Block| !self.follows(block, home) || ir.outgoing(branch).iter().any(avoids_home);
            live.extend(self.frontier(block).iter().copied().filter(leads).filter(|&branch| seen.insert(branch)));
            next += 1;
        }
        live
    }
}

/// The blocks that surely lead to one of a set, and get there before `home`.
struct Cover<'a> {
    tree: &'a PostDominators,
    home: Block,
    /// The outermost subtrees of the set, in order: of its blocks that `home` does not post-dominate, and of the others.
    spans: [Vec<Range<usize>>; 2],
}

impl<'a> Cover<'a> {
    fn new(tree: &'a PostDominators, home: Block, set: &[Block]) -> Self {
        let mut spans = [Vec::new(), Vec::new()];
        set.iter().for_each(|block| spans[usize::from(tree.follows(home, *block))].push(tree.subtrees[block].clone()));
        for spans in &mut spans {
            spans.sort_unstable_by_key(|span| span.start);
            spans.dedup_by(|inner, outer| outer.contains(&inner.start));
        }
        Self { tree, home, spans }
    }

    /// The place of `block`, and the span around it.
    fn around(&self, block: Block) -> Option<(usize, &Range<usize>)> {
        let spans = &self.spans[usize::from(self.tree.follows(self.home, block))];
        let place = self.tree.subtrees.get(&block)?.start;
        let span = spans.get(spans.partition_point(|span| span.end <= place))?;
        span.contains(&place).then_some((place, span))
    }

    fn holds(&self, block: Block) -> bool {
        self.around(block).is_some()
    }

    fn is_outermost(&self, block: Block) -> bool {
        self.around(block).is_some_and(|(place, span)| place == span.start)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::dominance::Dominators;
    use crate::{Module, ParseOptions, Registry, Source};

    fn random_graph(rng: &mut fastrand::Rng) -> Module {
        let count = rng.usize(2..14);
        let block = |at: usize| {
            let mut target = || if rng.bool() { (at + 1).min(count - 1) } else { rng.usize(1..count) };
            let targets = [target(), target(), target()].map(|target| format!("^b{target}"));
            let list = targets[..[0, 1, 1, 2, 2, 2, 3][rng.usize(usize::from(at == 0)..7)]].join(", ");
            format!("^b{at}: \"a.end\"(){} : () -> ()\n", if list.is_empty() { list } else { format!("[{list}]") })
        };
        let text = format!("\"a.graph\"() ({{\n{}}}) : () -> ()", (0..count).map(block).collect::<String>());
        let options = ParseOptions { allow_unregistered: true, ..ParseOptions::default() };
        Module::parse(&Arc::new(Registry::new([])), &Arc::new(Source::new("graph.mlir", text)), options).unwrap()
    }

    /// By walking back from each user. Each end is its block, and whether it is on an edge.
    fn walked_ends(ir: &Ir, reachable: &[Block], home: Block, users: &[Block]) -> FxHashSet<(Block, bool)> {
        let (mut live, mut pending) = (FxHashSet::default(), users.to_vec());
        while let Some(block) = pending.pop() {
            if block != home && reachable.contains(&block) && live.insert(block) {
                pending.extend(ir.incoming(block).filter_map(|(branch, _)| ir.block(branch)));
            }
        }
        let ends = |&block: &Block| match ir.outgoing(block).iter().any(|next| live.contains(next)) {
            true => ir.outgoing(block).iter().filter(|next| !live.contains(next)).map(|&next| (next, true)).collect(),
            false => vec![(block, false)],
        };
        live.iter().chain([&home]).flat_map(ends).collect()
    }

    #[test]
    fn a_value_ends_where_a_walk_says() {
        let rng = &mut fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let module = random_graph(rng);
            let ir = module.body();
            let region = ir.regions(ir.first_op(ir.entry(ir.roots()[0]).unwrap()).unwrap())[0];
            let (blocks, dominators, mut liveness) =
                (reverse_postorder(ir, region), Dominators::new(ir, region), Liveness::default());
            liveness.0.extend(PostDominators::within_budget(ir, region, rng.u8(..4) == 0).map(|tree| (region, tree)));
            for &home in &blocks {
                let users: Vec<Block> = blocks
                    .iter()
                    .copied()
                    .filter(|&block| dominators.dominates(home, block) && rng.u8(..3) == 0)
                    .collect();
                let expected = walked_ends(ir, &blocks, home, &users);
                let found = liveness.ends(ir, home, &users).into_iter().map(|end| match end {
                    End::Inside(block) => (block, false),
                    End::Edge(block) => (block, true),
                });
                assert_eq!(found.collect::<FxHashSet<_>>(), expected);
                assert_eq!(walked_ends(ir, &blocks, home, &liveness.latest(ir, home, users)), expected);
            }
        }
    }
}
