//! Copying blocks from one `Ir` into another, which is also how one sheds what has been erased.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Block, Handle, Ir, NewOp, Op, Place, Region, Table, Value};
use crate::{Loc, Type};

/// Fewer entries than this cost less to step over than a body does to copy.
const MIN_ERASED: usize = 512;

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
        let (values, early): (FxHashMap<_, _>, _) = (bound.into_iter().collect(), FxHashMap::default());
        let mut copier = Copier { from, into: self, values, early, relocate };
        let blocks = copier.blocks(region);
        assert!(copier.early.is_empty(), "each value from outside the region is bound");
        blocks
    }

    /// The same for one op with no successors. The copy is in no block yet.
    pub(crate) fn copy_op(&mut self, from: &Ir, op: Op, bound: impl IntoIterator<Item = (Value, Value)>) -> Op {
        let (values, early): (FxHashMap<_, _>, _) = (bound.into_iter().collect(), FxHashMap::default());
        Copier { from, into: self, values, early, relocate: &mut |loc| loc }.op(op, &FxHashMap::default())
    }

    /// Renumbers everything in the order of the text, if a third of the ops have been erased. Then no handle holds.
    pub(crate) fn compact(&mut self) {
        if self.erased < MIN_ERASED || self.erased * 3 <= self.ops.len() || !self.bodies.is_empty() {
            return;
        }
        let (from, mut into) = (&*self, Self::new(self.registry.clone()));
        into.reserve(from.ops.len().saturating_sub(from.erased));
        let (values, early) = (Table::filled(None, from.value_bound()), FxHashMap::default());
        let mut copier = Copier { from, into: &mut into, values, early, relocate: &mut |loc| loc };
        for &root in from.roots() {
            let copy = copier.region(root);
            copier.into.roots.push(copy);
        }
        // If a faulty pattern has left a use of what is gone, the verifier must find it as it is.
        if copier.early.is_empty() && (0..into.block_bound()).all(|index| into.block_region(Block::at(index)).is_some())
        {
            into.set_signatures_hold(self.signatures_hold());
            *self = into;
        }
    }
}

/// The copy of each value. A table is faster, but only a whole body repays making one.
trait Copies {
    fn of(&self, value: Value) -> Option<Value>;
    fn set(&mut self, value: Value, copy: Value);
}

impl Copies for FxHashMap<Value, Value> {
    fn of(&self, value: Value) -> Option<Value> {
        self.get(&value).copied()
    }

    fn set(&mut self, value: Value, copy: Value) {
        self.insert(value, copy);
    }
}

impl Copies for Table<Value, Option<Value>> {
    fn of(&self, value: Value) -> Option<Value> {
        self[value]
    }

    fn set(&mut self, value: Value, copy: Value) {
        self[value] = Some(copy);
    }
}

struct Copier<'a, C> {
    from: &'a Ir,
    into: &'a mut Ir,
    values: C,
    /// The stand-ins for values that are used ahead of their definition in the text.
    early: FxHashMap<Value, Value>,
    relocate: &'a mut dyn FnMut(Loc) -> Loc,
}

impl<C: Copies> Copier<'_, C> {
    fn blocks(&mut self, region: Region) -> Vec<Block> {
        let from = self.from;
        let blocks: FxHashMap<Block, Block> = from.blocks(region).map(|block| (block, self.head(block))).collect();
        for block in from.blocks(region) {
            let end = Place::End(blocks[&block]);
            for op in from.ops(block) {
                let copy = self.op(op, &blocks);
                self.into.insert(copy, end);
            }
        }
        from.blocks(region).map(|block| blocks[&block]).collect()
    }

    /// An empty block with the arguments of `block`.
    fn head(&mut self, block: Block) -> Block {
        let (from, copy) = (self.from, self.into.create_block());
        for (index, &arg) in from.args(block).iter().enumerate() {
            if self.values.of(arg).is_none() {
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
        let (mut regions, mut successors) = (Vec::new(), Vec::new());
        let (mut operands, mut results) = (SmallVec::<[Value; 4]>::new(), SmallVec::<[Type; 2]>::new());
        from.regions(op).iter().for_each(|&region| regions.push(self.region(region)));
        from.operands(op).iter().for_each(|&operand| operands.push(self.value(operand)));
        from.result_types(op).for_each(|ty| results.push(ty));
        for block in from.successors(op) {
            successors.push(blocks.get(block).copied().unwrap_or_else(|| self.into.create_block()));
        }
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
        match self.values.of(value) {
            Some(copy) => copy,
            None => *self.early.entry(value).or_insert_with(|| self.into.placeholder(self.from.ty(value))),
        }
    }

    fn define(&mut self, value: Value, copy: Value) {
        self.values.set(value, copy);
        if let Some(stand_in) = (!self.early.is_empty()).then(|| self.early.remove(&value)).flatten() {
            self.into.replace_uses(stand_in, copy);
        }
    }
}
