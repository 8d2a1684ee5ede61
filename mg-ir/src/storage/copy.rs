//! Copying blocks from one `Ir` into another.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Block, Ir, NewOp, Op, Place, Region, Value};
use crate::{Loc, Type};

impl Ir {
    /// Copies the blocks of `region` in `from`, with all inside them. The copies are in no region yet.
    ///
    /// `bound` says which value here stands for a value of `from`. It must cover all that the region uses from outside.
    /// A block argument that it covers is left out of the copy. `relocate` gives the location of each copy.
    pub(crate) fn copy_blocks(
        &mut self,
        from: &Ir,
        region: Region,
        bound: impl IntoIterator<Item = (Value, Value)>,
        relocate: &mut dyn FnMut(Loc) -> Loc,
    ) -> Vec<Block> {
        let (values, early) = (bound.into_iter().collect(), FxHashMap::default());
        let mut copier = Copier { from, into: self, values, early, relocate };
        let blocks = copier.blocks(region);
        assert!(copier.early.is_empty(), "each value from outside the region is bound");
        blocks
    }
}

struct Copier<'a> {
    from: &'a Ir,
    into: &'a mut Ir,
    values: FxHashMap<Value, Value>,
    /// The stand-ins for values that are used ahead of their definition in the text.
    early: FxHashMap<Value, Value>,
    relocate: &'a mut dyn FnMut(Loc) -> Loc,
}

impl Copier<'_> {
    fn blocks(&mut self, region: Region) -> Vec<Block> {
        let from = self.from;
        let blocks: FxHashMap<Block, Block> = from.blocks(region).map(|block| (block, self.head(block))).collect();
        for block in from.blocks(region) {
            for op in from.ops(block) {
                let copy = self.op(op, &blocks);
                self.into.insert(copy, Place::End(blocks[&block]));
            }
        }
        from.blocks(region).map(|block| blocks[&block]).collect()
    }

    /// An empty block with the arguments of `block`.
    fn head(&mut self, block: Block) -> Block {
        let (from, copy) = (self.from, self.into.create_block());
        for (index, &arg) in from.args(block).iter().enumerate() {
            if !self.values.contains_key(&arg) {
                let value = self.into.add_arg(copy, from.ty(arg), (self.relocate)(from.arg_loc(block, index)));
                self.define(arg, value);
            }
        }
        copy
    }

    fn region(&mut self, region: Region) -> Region {
        let copy = self.into.create_region();
        self.blocks(region).into_iter().for_each(|block| self.into.append_block(copy, block));
        copy
    }

    fn op(&mut self, op: Op, blocks: &FxHashMap<Block, Block>) -> Op {
        let from = self.from;
        let regions: Vec<Region> = from.regions(op).iter().map(|&region| self.region(region)).collect();
        let operands: SmallVec<[Value; 4]> = from.operands(op).iter().map(|&operand| self.value(operand)).collect();
        let results: SmallVec<[Type; 2]> = from.result_types(op).collect();
        let successors: Vec<Block> = from.successors(op).iter().map(|block| blocks[block]).collect();
        let copy = self.into.create(NewOp {
            opcode: from.opcode(op),
            loc: (self.relocate)(from.loc(op)),
            operands: &operands,
            results: &results,
            props: from.props(op),
            attrs: from.attrs(op),
            successors: &successors,
            regions: &regions,
            body: from.body(op).cloned().map(Box::new),
        });
        from.results(op).zip(self.into.results(copy)).for_each(|(result, value)| self.define(result, value));
        copy
    }

    fn value(&mut self, value: Value) -> Value {
        match self.values.get(&value) {
            Some(&copy) => copy,
            None => *self.early.entry(value).or_insert_with(|| self.into.placeholder(self.from.ty(value))),
        }
    }

    fn define(&mut self, value: Value, copy: Value) {
        self.values.insert(value, copy);
        if let Some(stand_in) = self.early.remove(&value) {
            self.into.replace_uses(stand_in, copy);
        }
    }
}
