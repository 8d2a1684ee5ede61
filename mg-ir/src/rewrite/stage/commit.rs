//! Turns a stage into IR. Nothing here can fail.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::casts::cast_at_definition;
use super::{Stage, StagedOp, Step};
use crate::decl::Traits;
use crate::eval::Val;
use crate::rewrite::SymbolRequest;
use crate::{Block, Ir, NewOp, Op, Place, Region, Type, Value};

/// What a commit made, and what it leaves for the driver to finish.
#[derive(Default)]
pub(crate) struct Made {
    /// Each new op, before those inside it, and whether it is legal in the lowering. New bodies are left out.
    pub(crate) ops: Vec<(Op, bool)>,
    /// What replaces each result of the root, unless that is unused.
    pub(crate) replacement: Vec<Option<Value>>,
    /// The arguments of the regions that were inlined, each with the value to take its place.
    pub(crate) arguments: Vec<(Value, Value)>,
    /// The terminators of those regions, and any other ops, that are to be erased.
    pub(crate) exits: Vec<Op>,
    inlined: FxHashMap<Value, Value>,
    values: Vec<Value>,
    /// Those of the op being made.
    operands: Vec<Value>,
    blocks: Vec<Option<Block>>,
    regions: Vec<Option<MadeRegion>>,
}

enum MadeRegion {
    /// With the position in [`Made::ops`] of the first op inside.
    Nested(Region, usize),
    Body(Box<Ir>),
}

/// Gives what stands for a value with some type.
type Convert<'a> = &'a mut dyn FnMut(&mut Ir, Value, Type) -> Value;

/// Carries out steps in one region.
struct Builder<'a> {
    stage: &'a Stage,
    ir: &'a mut Ir,
    made: &'a mut Made,
    convert: Convert<'a>,
    place: Place,
    /// New blocks go after this one.
    last_block: Block,
    /// The block that the root has moved to, and the root.
    tail: Option<(Block, Op)>,
    /// Whether `ir` is a new body, which the driver does not see.
    in_body: bool,
    /// In a body that was taken from a matched op, the region where its old blocks wait to be inlined.
    waiting: Option<Region>,
}

impl Made {
    #[inline]
    pub(crate) fn value(&self, val: Val) -> Value {
        match val {
            Val::Value(value) if self.inlined.is_empty() => value,
            Val::Value(value) => self.inlined.get(&value).copied().unwrap_or(value),
            Val::NewValue(index) => self.values[index as usize],
            _ => unreachable!("staging checked that it is a value"),
        }
    }

    fn block(&mut self, ir: &mut Ir, val: Val) -> Block {
        match val {
            Val::Block(block) => block,
            Val::NewBlock(index) => *self.blocks[index as usize].get_or_insert_with(|| ir.create_block()),
            _ => unreachable!("staging checked that it is a block"),
        }
    }
}

impl Stage {
    /// Makes the staged ops just before `root`, which stays, or before the anchor.
    ///
    /// With labels, the block of `root` is split: `root` and what follows it move to the end of the last new block.
    pub(crate) fn commit(
        &mut self,
        ir: &mut Ir,
        root: Op,
        made: &mut Made,
        symbols: &mut Vec<SymbolRequest>,
        convert: Convert,
    ) {
        made.ops.clear();
        made.arguments.clear();
        made.exits.clear();
        if !made.inlined.is_empty() {
            made.inlined.clear();
        }
        made.values.clear();
        made.blocks.clear();
        made.blocks.resize(self.nesting.blocks.len(), None);
        made.regions.resize_with(self.nesting.regions.len(), || None);
        let root = self.anchor.unwrap_or(root);
        let last_block = ir.block(root).expect("the root is in a block");
        let tail = self.last_label().map(|label| (made.block(ir, Val::NewBlock(label)), root));
        tail.inspect(|&(tail, _)| ir.split_block(root, tail));
        let place = if tail.is_some() { Place::End(last_block) } else { Place::Before(root) };
        Builder { stage: self, ir, made, convert, place, last_block, tail, in_body: false, waiting: None }
            .run(0..self.steps.len());
        made.replacement.clear();
        for &val in &self.replacement {
            made.replacement.push((val != Val::Absent).then(|| made.value(val)));
        }
        for (request, region) in self.symbols.drain(..) {
            let body = region.map(|index| match made.regions[index as usize].take() {
                Some(MadeRegion::Body(body)) => body,
                _ => unreachable!("only an isolated op is declared with a body"),
            });
            symbols.push(SymbolRequest { loc: self.loc, body, ..request });
        }
    }

    #[inline]
    fn new_op<'a>(&'a self, staged: &StagedOp, operands: &'a [Value]) -> NewOp<'a> {
        let (results, props) = (&self.types[staged.results.clone()], &self.settled.props[staged.props.clone()]);
        NewOp {
            operands,
            results,
            props,
            attrs: staged.attrs,
            ..NewOp::new(staged.opcode, staged.loc.unwrap_or(self.loc))
        }
    }

    /// The position of the step after the one at `index`, in the same region.
    fn next(&self, index: usize) -> usize {
        if let Step::Region(region, _) = self.steps[index] {
            self.nesting.regions[region as usize].end
        } else {
            index + 1
        }
    }

    /// The last label outside any new region.
    #[inline]
    fn last_label(&self) -> Option<u32> {
        let (mut index, mut last) = (0, None);
        while index < self.steps.len() && !self.nesting.blocks.is_empty() {
            if let Step::Label(label, _) = self.steps[index] {
                last = Some(label);
            }
            index = self.next(index);
        }
        last
    }
}

impl Builder<'_> {
    fn run(&mut self, mut steps: Range<usize>) {
        let stage = self.stage;
        while !steps.is_empty() {
            let next = stage.next(steps.start);
            match &stage.steps[steps.start] {
                Step::Op(staged) => self.op(staged),
                Step::Label(label, args) => {
                    let block = self.made.block(self.ir, Val::NewBlock(*label));
                    self.ir.insert_block_after(std::mem::replace(&mut self.last_block, block), block);
                    self.add_args(block, args);
                    let root = self.tail.filter(|&(tail, _)| tail == block);
                    self.place = root.map_or(Place::End(block), |(_, root)| Place::Before(root));
                }
                Step::Region(index, args) => self.region(*index as usize, args, steps.start + 1..next),
                Step::Inline(op, index, args) => self.inline(*op, *index as usize, &stage.parts[args.clone()]),
                Step::Exit(exit) => {
                    self.place = Place::Before(*exit);
                    self.made.exits.push(*exit);
                }
                Step::Replace(op, new) => {
                    let (old, new) = (self.ir.result(*op, 0), self.made.value(*new));
                    self.made.inlined.insert(old, new);
                    self.made.arguments.push((old, new));
                    self.made.exits.push(*op);
                }
                Step::Erase(op) => self.made.exits.push(*op),
            }
            steps.start = next;
        }
    }

    fn add_args(&mut self, block: Block, args: &Range<usize>) {
        let types = self.stage.types[args.clone()].iter();
        self.made.values.extend(types.map(|&ty| self.ir.add_arg(block, ty, self.stage.loc)));
    }

    fn region(&mut self, index: usize, args: &Range<usize>, steps: Range<usize>) {
        let (stage, staged, first_op) = (self.stage, &self.stage.nesting.regions[index], self.made.ops.len());
        let mut fill =
            |ir: &mut Ir, region: Region, waiting, convert: &mut dyn FnMut(&mut Ir, Value, Type) -> Value| {
                let (entry, in_body) = (ir.create_block(), self.in_body || staged.is_isolated);
                ir.append_block(region, entry);
                let (made, place) = (&mut *self.made, Place::End(entry));
                let mut builder =
                    Builder { stage, ir, made, convert, place, last_block: entry, tail: None, in_body, waiting };
                builder.add_args(entry, args);
                builder.run(steps.clone());
            };
        let region = if staged.is_isolated {
            let mut body =
                staged.body.and_then(|op| self.ir.take_body(op)).unwrap_or_else(|| Ir::new(self.ir.registry().clone()));
            let (waiting, root) = (body.take_root(), body.create_root());
            fill(&mut body, root, waiting, &mut |ir, value, ty| {
                if ir.ty(value) == ty { value } else { cast_at_definition(ir, value, ty) }
            });
            MadeRegion::Body(Box::new(body))
        } else {
            let region = self.ir.create_region();
            fill(self.ir, region, None, self.convert);
            MadeRegion::Nested(region, first_op)
        };
        self.made.regions[index] = Some(region);
    }

    fn inline(&mut self, op: Op, index: usize, args: &[Val]) {
        let ir = &mut *self.ir;
        let region = self.waiting.unwrap_or_else(|| ir.regions(op)[index]);
        let blocks: SmallVec<[Block; 1]> = ir.blocks(region).collect();
        let entry = blocks[0];
        for pair in args.chunks(2) {
            let (Val::Value(old), new) = (pair[0], self.made.value(pair[1])) else { continue };
            if self.in_body && !ir.is_used(old) {
                continue;
            }
            let new = if ir.ty(old) == ir.ty(new) { new } else { (self.convert)(ir, new, ir.ty(old)) };
            if self.in_body {
                ir.replace_uses(old, new);
            } else {
                self.made.inlined.insert(old, new);
                self.made.arguments.push((old, new));
            }
        }
        while let Some(op) = ir.first_op(entry) {
            ir.detach(op);
            ir.insert(op, self.place);
        }
        ir.erase_block(entry);
        for &block in &blocks[1..] {
            ir.detach_block(block);
            ir.insert_block_after(std::mem::replace(&mut self.last_block, block), block);
        }
    }

    #[inline]
    fn op(&mut self, staged: &StagedOp) {
        let (stage, ir, made) = (self.stage, &mut *self.ir, &mut *self.made);
        made.operands.clear();
        for (index, &val) in stage.parts[staged.operands.clone()].iter().enumerate() {
            let operand = made.value(val);
            // A new value is not replaced before the stage has been committed.
            let seen = staged.is_legal.then(|| stage.seen[staged.seen.start + index]);
            let seen = seen.filter(|&ty| matches!(val, Val::Value(_)) || ir.ty(operand) != ty);
            made.operands.push(seen.map_or(operand, |ty| (self.convert)(ir, operand, ty)));
        }
        let is_isolated = ir.registry().def(staged.opcode).traits.contains(Traits::ISOLATED);
        let op = if staged.successors.is_empty() && staged.regions.is_empty() && !is_isolated {
            let op = ir.create_checked(stage.new_op(staged, &made.operands));
            if !self.in_body {
                made.ops.push((op, staged.is_legal));
            }
            op
        } else {
            self.shaped_op(staged, is_isolated)
        };
        self.ir.insert(op, self.place);
        self.ir.results(op).for_each(|result| self.made.values.push(result));
    }

    /// Makes an op that has successors or regions.
    fn shaped_op(&mut self, staged: &StagedOp, is_isolated: bool) -> Op {
        let (stage, ir, made) = (self.stage, &mut *self.ir, &mut *self.made);
        let mut successors = SmallVec::<[Block; 2]>::new();
        stage.parts[staged.successors.clone()].iter().for_each(|&val| successors.push(made.block(ir, val)));
        let (mut regions, mut body, mut position) = (Vec::new(), None, made.ops.len());
        for &source in &stage.parts[staged.regions.clone()] {
            match source {
                Val::NewRegion(index) => match made.regions[index as usize].take().expect("a region has one owner") {
                    MadeRegion::Body(new) => body = Some(new),
                    MadeRegion::Nested(region, first_op) => {
                        regions.push(region);
                        position = position.min(first_op);
                    }
                },
                Val::Region(op, _) if is_isolated => body = body.or_else(|| ir.take_body(op).map(Box::new)),
                Val::Region(op, index) => regions.push(ir.regions(op)[index as usize]),
                _ => regions.extend((!is_isolated).then(|| ir.create_region())),
            }
        }
        let body = body.or_else(|| is_isolated.then(|| Box::new(ir.empty_body(staged.regions.len()))));
        let op = ir.create_checked(NewOp {
            successors: &successors,
            regions: &regions,
            body,
            ..stage.new_op(staged, &made.operands)
        });
        if !self.in_body {
            made.ops.insert(position, (op, staged.is_legal));
        }
        op
    }
}
