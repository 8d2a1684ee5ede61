//! Which blocks of a region are reachable, and which dominate which. Nothing here recurses.

use std::hash::Hash;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{Block, Ir, Region};

/// The reachable blocks of `region`, each before those that it dominates.
pub fn reverse_postorder(ir: &Ir, region: Region) -> Vec<Block> {
    let mut order = Search::of_blocks(ir, region).postorder;
    order.reverse();
    order
}

/// A depth-first search, which numbers the nodes of a graph as it meets them.
pub(crate) struct Search<N> {
    pub(crate) preorder: Vec<N>,
    postorder: Vec<N>,
    number: FxHashMap<N, u32>,
    parent: Vec<u32>,
}

impl Search<Block> {
    fn of_blocks(ir: &Ir, region: Region) -> Self {
        // Not the bound itself, as a body may have many small regions.
        Self::new(ir.entry(region), ir.block_bound().min(32), |block| ir.outgoing(block))
    }
}

impl<N: Copy + Eq + Hash> Search<N> {
    pub(crate) fn new<'a>(start: Option<N>, room: usize, successors: impl Fn(N) -> &'a [N]) -> Self
    where
        N: 'a,
    {
        let mut search = Self {
            preorder: Vec::with_capacity(room),
            postorder: Vec::with_capacity(room),
            number: FxHashMap::with_capacity_and_hasher(room, FxBuildHasher),
            parent: Vec::with_capacity(room),
        };
        let mut stack: Vec<(N, u32, usize)> = Vec::with_capacity(room);
        let mut found = start.map(|start| (start, 0));
        loop {
            if let Some((node, parent)) = found.take().filter(|(node, _)| !search.number.contains_key(node)) {
                let number = search.preorder.len() as u32;
                search.number.insert(node, number);
                search.preorder.push(node);
                search.parent.push(parent);
                stack.push((node, number, successors(node).len()));
            }
            // Taking the last successor first puts the first one first in reverse postorder.
            match stack.last_mut() {
                None => return search,
                Some((_, _, 0)) => search.postorder.extend(stack.pop().map(|(node, ..)| node)),
                Some((node, number, left)) => {
                    *left -= 1;
                    found = Some((successors(*node)[*left], *number));
                }
            }
        }
    }

    pub(crate) fn has_met(&self, node: N) -> bool {
        self.number.contains_key(&node)
    }

    /// The immediate dominator of each node, by Lengauer and Tarjan's method with path compression.
    pub(crate) fn immediate_dominators<I: Iterator<Item = N>>(&self, predecessors: impl Fn(N) -> I) -> Vec<usize> {
        let count = self.preorder.len();
        let (mut semi, mut best): (Vec<usize>, Vec<usize>) = ((0..count).collect(), (0..count).collect());
        let mut ancestor: Vec<Option<usize>> = vec![None; count];
        let (mut idom, mut buckets, mut path) = (vec![0; count], vec![Vec::new(); count], Vec::new());
        // The block of least semidominator on the way up from `block` through the part already linked.
        let mut least = |block: usize, ancestor: &mut [Option<usize>], semi: &[usize]| {
            let mut top = block;
            while let Some(up) = ancestor[top].filter(|&up| ancestor[up].is_some()) {
                path.push((top, up));
                top = up;
            }
            while let Some((node, up)) = path.pop() {
                best[node] = if semi[best[up]] < semi[best[node]] { best[up] } else { best[node] };
                ancestor[node] = ancestor[up];
            }
            best[block]
        };
        for block in (1..count).rev() {
            for &pred in predecessors(self.preorder[block]).filter_map(|pred| self.number.get(&pred)) {
                semi[block] = semi[block].min(semi[least(pred as usize, &mut ancestor, &semi)]);
            }
            let parent = self.parent[block] as usize;
            buckets[semi[block]].push(block);
            ancestor[block] = Some(parent);
            for waiting in std::mem::take(&mut buckets[parent]) {
                let candidate = least(waiting, &mut ancestor, &semi);
                idom[waiting] = if semi[candidate] < semi[waiting] { candidate } else { parent };
            }
        }
        for block in 1..count {
            if idom[block] != semi[block] {
                idom[block] = idom[idom[block]];
            }
        }
        idom
    }
}

/// The places of each node and those below it in a preorder of the dominator tree.
pub(crate) fn subtrees(idom: &[usize]) -> impl Iterator<Item = Range<usize>> + use<> {
    // A dominator is met before the nodes below it, so two sweeps lay the tree out.
    let mut sizes = vec![1; idom.len()];
    (1..idom.len()).rev().for_each(|node| sizes[idom[node]] += sizes[node]);
    let (mut starts, mut free) = (vec![0; idom.len()], vec![1; idom.len()]);
    for node in 1..idom.len() {
        starts[node] = free[idom[node]];
        free[idom[node]] += sizes[node];
        free[node] = starts[node] + 1;
    }
    starts.into_iter().zip(sizes).map(|(start, size)| start..start + size)
}

/// The dominator tree of the reachable blocks of one region.
pub struct Dominators {
    spans: FxHashMap<Block, Range<usize>>,
}

impl Dominators {
    /// It holds until a block or a branch of `region` changes.
    pub fn new(ir: &Ir, region: Region) -> Self {
        let search = Search::of_blocks(ir, region);
        let idom = search.immediate_dominators(|block| ir.incoming(block).filter_map(|(branch, _)| ir.block(branch)));
        Self { spans: search.preorder.into_iter().zip(subtrees(&idom)).collect() }
    }

    pub(crate) fn is_reachable(&self, block: Block) -> bool {
        self.spans.contains_key(&block)
    }

    /// Every block dominates itself, and any that is unreachable.
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        match (self.spans.get(&above), self.spans.get(&below)) {
            (Some(above), Some(below)) => above.contains(&below.start),
            (_, below) => below.is_none(),
        }
    }

    /// The blocks in a preorder of the tree.
    pub(crate) fn preorder(&self) -> Vec<Block> {
        let mut blocks: Vec<Block> = self.spans.keys().copied().collect();
        blocks.sort_unstable_by_key(|block| self.spans[block].start);
        blocks
    }
}
