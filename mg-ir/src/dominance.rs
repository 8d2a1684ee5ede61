//! Which blocks of a region are reachable, and which dominate which. Nothing here recurses.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{Block, Ir, Region};

/// The reachable blocks of `region`, each before those that it dominates.
pub fn reverse_postorder(ir: &Ir, region: Region) -> Vec<Block> {
    let mut order = Search::new(ir, region).postorder;
    order.reverse();
    order
}

/// A depth-first search, which numbers blocks as it meets them.
struct Search {
    preorder: Vec<Block>,
    postorder: Vec<Block>,
    number: FxHashMap<Block, u32>,
    parent: Vec<u32>,
}

impl Search {
    fn new(ir: &Ir, region: Region) -> Self {
        // Not the bound itself, as a body may have many small regions.
        let room = ir.block_bound().min(32);
        let mut search = Self {
            preorder: Vec::with_capacity(room),
            postorder: Vec::with_capacity(room),
            number: FxHashMap::with_capacity_and_hasher(room, FxBuildHasher),
            parent: Vec::with_capacity(room),
        };
        let mut stack: Vec<(Block, u32, usize)> = Vec::with_capacity(room);
        let mut found = ir.entry(region).map(|entry| (entry, 0));
        loop {
            if let Some((block, parent)) = found.take().filter(|(block, _)| !search.number.contains_key(block)) {
                let number = search.preorder.len() as u32;
                search.number.insert(block, number);
                search.preorder.push(block);
                search.parent.push(parent);
                stack.push((block, number, ir.outgoing(block).len()));
            }
            // Taking the last successor first puts the first one first in reverse postorder.
            match stack.last_mut() {
                None => return search,
                Some((_, _, 0)) => search.postorder.extend(stack.pop().map(|(block, ..)| block)),
                Some((block, number, left)) => {
                    *left -= 1;
                    found = Some((ir.outgoing(*block)[*left], *number));
                }
            }
        }
    }

    /// The immediate dominator of each block, by Lengauer and Tarjan's method with path compression.
    fn immediate_dominators(&self, ir: &Ir) -> Vec<usize> {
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
            for (branch, _) in ir.incoming(self.preorder[block]) {
                if let Some(&pred) = ir.block(branch).and_then(|pred| self.number.get(&pred)) {
                    semi[block] = semi[block].min(semi[least(pred as usize, &mut ancestor, &semi)]);
                }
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

/// The dominator tree of the reachable blocks of one region.
pub(crate) struct Dominators {
    /// Each block's place in a preorder of the tree, and the size of its subtree.
    spans: FxHashMap<Block, (usize, usize)>,
}

impl Dominators {
    pub(crate) fn new(ir: &Ir, region: Region) -> Self {
        let search = Search::new(ir, region);
        let idom = search.immediate_dominators(ir);
        // A dominator is met before the blocks below it, so two sweeps lay the tree out.
        let mut sizes = vec![1; idom.len()];
        (1..idom.len()).rev().for_each(|block| sizes[idom[block]] += sizes[block]);
        let (mut starts, mut free) = (vec![0; idom.len()], vec![1; idom.len()]);
        for block in 1..idom.len() {
            starts[block] = free[idom[block]];
            free[idom[block]] += sizes[block];
            free[block] = starts[block] + 1;
        }
        Self { spans: search.preorder.into_iter().zip(starts.into_iter().zip(sizes)).collect() }
    }

    pub(crate) fn is_reachable(&self, block: Block) -> bool {
        self.spans.contains_key(&block)
    }

    /// Every block dominates itself, and any that is unreachable.
    pub(crate) fn dominates(&self, above: Block, below: Block) -> bool {
        match (self.spans.get(&above), self.spans.get(&below)) {
            (Some(&(start, size)), Some((place, _))) => (start..start + size).contains(place),
            (_, below) => below.is_none(),
        }
    }

    /// The blocks in a preorder of the tree.
    pub(crate) fn preorder(&self) -> Vec<Block> {
        let mut blocks: Vec<Block> = self.spans.keys().copied().collect();
        blocks.sort_unstable_by_key(|block| self.spans[block]);
        blocks
    }
}
