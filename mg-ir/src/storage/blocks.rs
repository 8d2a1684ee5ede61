//! Making, reading, splitting and merging blocks and regions.

use std::iter::successors;

use super::{Block, BlockData, Handle, Ir, Op, Origin, Region, RegionData, Value};
use crate::{Loc, Type};

impl Ir {
    /// Makes a region that belongs to no op yet.
    pub(crate) fn create_region(&mut self) -> Region {
        self.regions.push(RegionData::default())
    }

    /// Makes the next region of the isolated op whose body this is.
    pub(crate) fn create_root(&mut self) -> Region {
        let region = self.create_region();
        self.roots.push(region);
        region
    }

    /// Takes the last root away, with its blocks.
    pub(crate) fn take_root(&mut self) -> Option<Region> {
        self.roots.pop()
    }

    /// The op that `region` belongs to; `None` for a root.
    pub fn region_parent(&self, region: Region) -> Option<Op> {
        self.regions[region].parent
    }

    /// The first block of `region`, unless it is empty.
    pub fn entry(&self, region: Region) -> Option<Block> {
        self.regions[region].first
    }

    pub fn blocks(&self, region: Region) -> impl Iterator<Item = Block> {
        successors(self.entry(region), |&block| self.next_block(block))
    }

    pub fn next_block(&self, block: Block) -> Option<Block> {
        self.blocks[block].next
    }

    /// Whether `region` has more than one block.
    pub fn has_branches(&self, region: Region) -> bool {
        self.regions[region].first != self.regions[region].last
    }

    /// Makes a block that is in no region yet.
    pub(crate) fn create_block(&mut self) -> Block {
        let list = self.owners.push(Block::at(self.blocks.len()));
        self.edges.add_target();
        let (args, arg_locs) = Default::default();
        self.blocks.push(BlockData {
            region: None,
            prev: None,
            next: None,
            list,
            first: None,
            last: None,
            args,
            arg_locs,
        })
    }

    /// The region that holds `block`; `None` once it is erased.
    #[inline]
    pub fn block_region(&self, block: Block) -> Option<Region> {
        self.blocks[block].region
    }

    pub(crate) fn append_block(&mut self, region: Region, block: Block) {
        self.place_block(block, region, self.regions[region].last, None);
    }

    pub(crate) fn insert_block_after(&mut self, anchor: Block, block: Block) {
        let region = self.block_region(anchor).expect("the anchor is in a region");
        self.place_block(block, region, Some(anchor), self.next_block(anchor));
    }

    fn place_block(&mut self, block: Block, region: Region, prev: Option<Block>, next: Option<Block>) {
        self.blocks[block].region = Some(region);
        self.join_blocks(region, prev, Some(block));
        self.join_blocks(region, Some(block), next);
    }

    fn join_blocks(&mut self, region: Region, prev: Option<Block>, next: Option<Block>) {
        match prev {
            Some(prev) => self.blocks[prev].next = next,
            None => self.regions[region].first = next,
        }
        match next {
            Some(next) => self.blocks[next].prev = prev,
            None => self.regions[region].last = prev,
        }
    }

    /// Erases `block` and its ops. The caller sees to the branches to it and the users of its values.
    pub(crate) fn erase_block(&mut self, block: Block) {
        while let Some(op) = self.last_op(block) {
            self.erase(op);
        }
        self.detach_block(block);
    }

    /// Takes `block` out of its region. It keeps its ops.
    pub(crate) fn detach_block(&mut self, block: Block) {
        if let Some(region) = self.blocks[block].region.take() {
            self.join_blocks(region, self.blocks[block].prev, self.blocks[block].next);
        }
    }

    #[inline]
    pub fn ops(&self, block: Block) -> impl Iterator<Item = Op> {
        successors(self.first_op(block), |&op| self.next(op))
    }

    pub fn first_op(&self, block: Block) -> Option<Op> {
        self.blocks[block].first
    }

    pub fn last_op(&self, block: Block) -> Option<Op> {
        self.blocks[block].last
    }

    pub fn args(&self, block: Block) -> &[Value] {
        &self.blocks[block].args
    }

    pub fn arg_types(&self, block: Block) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.args(block).iter().map(|&arg| self.ty(arg))
    }

    pub fn arg_loc(&self, block: Block, index: usize) -> Loc {
        self.blocks[block].arg_locs[index]
    }

    pub(crate) fn add_arg(&mut self, block: Block, ty: Type, loc: Loc) -> Value {
        let value = self.new_value(ty, Some(Origin::Argument(block)));
        self.blocks[block].args.push(value);
        self.blocks[block].arg_locs.push(loc);
        value
    }

    /// Puts new arguments of `types` in the place of another, which keeps its users.
    pub(crate) fn replace_arg(&mut self, block: Block, index: usize, types: &[Type]) -> &[Value] {
        let values: Vec<Value> = types.iter().map(|&ty| self.new_value(ty, Some(Origin::Argument(block)))).collect();
        let BlockData { args, arg_locs, .. } = &mut self.blocks[block];
        arg_locs.splice(index..=index, std::iter::repeat_n(arg_locs[index], types.len()));
        args.splice(index..=index, values);
        &args[index..][..types.len()]
    }

    /// Removes each argument whose flag in `keep` is false.
    pub(crate) fn retain_args(&mut self, block: Block, keep: &[bool]) {
        let (mut for_args, mut for_locs) = (keep.iter(), keep.iter());
        self.blocks[block].args.retain(|_| for_args.next() == Some(&true));
        self.blocks[block].arg_locs.retain(|_| for_locs.next() == Some(&true));
    }

    /// Each edge into `block`: the branch, and which of its successors.
    pub fn incoming(&self, block: Block) -> impl Iterator<Item = (Op, usize)> {
        let first = |op| self.shape(op).map_or(0, |shape| shape.successors.start as usize);
        self.edges.of(block).map(move |(op, slot)| (op, slot - first(op)))
    }

    /// The blocks that `block` branches to.
    pub fn outgoing(&self, block: Block) -> &[Block] {
        self.last_op(block).map_or(&[], |op| self.successors(op))
    }

    /// Moves the ops from `first` to the end of its block into the empty block `tail`.
    ///
    /// Only the shorter part is touched, so any series of splits costs O(n log n) in all.
    pub(crate) fn split_block(&mut self, first: Op, tail: Block) {
        let head = self.block(first).expect("the op is in a block");
        let (before, last) = (self.prev(first), self.last_op(head));
        self.join(head, before, None);
        self.join(tail, None, Some(first));
        self.blocks[tail].last = last;
        if self.is_shorter(head, tail) {
            self.swap_lists(head, tail);
            self.relabel(head, head);
        } else {
            self.relabel(tail, tail);
        }
    }

    /// Moves the ops of `tail` to the end of `head`, and erases `tail`. Only the shorter part is touched.
    pub(crate) fn merge_blocks(&mut self, head: Block, tail: Block) {
        if self.is_shorter(head, tail) {
            self.swap_lists(head, tail);
            self.relabel(head, head);
        } else {
            self.relabel(tail, head);
        }
        if let (Some(first), last) = (self.blocks[tail].first.take(), self.blocks[tail].last.take()) {
            self.join(head, self.last_op(head), Some(first));
            self.blocks[head].last = last;
        }
        self.erase_block(tail);
    }

    fn is_shorter(&self, block: Block, other: Block) -> bool {
        let mut others = self.ops(other);
        self.ops(block).all(|_| others.next().is_some())
    }

    fn swap_lists(&mut self, a: Block, b: Block) {
        let lists = (self.blocks[b].list, self.blocks[a].list);
        (self.blocks[a].list, self.blocks[b].list) = lists;
        (self.owners[lists.0], self.owners[lists.1]) = (a, b);
    }

    /// Marks the ops that are linked in `block` as belonging to `owner`.
    fn relabel(&mut self, block: Block, owner: Block) {
        let mut next = self.first_op(block);
        while let Some(op) = next {
            self.ops[op].list = Some(self.blocks[owner].list);
            next = self.next(op);
        }
    }
}
