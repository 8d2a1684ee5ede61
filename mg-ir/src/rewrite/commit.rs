//! Turns a stage into IR. Nothing here can fail.

use smallvec::SmallVec;

use super::SymbolRequest;
use super::stage::{Stage, StagedOp, Step};
use crate::decl::Traits;
use crate::eval::Val;
use crate::{Block, Ir, NewOp, Op, Place, Region, Value};

/// What a commit made.
#[derive(Default)]
pub(super) struct Made {
    /// Each new op, and whether it is legal in the lowering.
    pub(super) ops: Vec<(Op, bool)>,
    /// What replaces each result of the root; empty if those are unused.
    pub(super) replacement: Vec<Value>,
    values: Vec<Value>,
    blocks: Vec<Block>,
}

impl Made {
    fn value(&self, val: Val) -> Value {
        match val {
            Val::Value(value) => value,
            Val::NewValue(index) => self.values[index as usize],
            _ => unreachable!("staging checked that it is a value"),
        }
    }

    fn block(&self, val: Val) -> Block {
        match val {
            Val::Block(block) => block,
            Val::NewBlock(index) => self.blocks[index as usize],
            _ => unreachable!("staging checked that it is a block"),
        }
    }
}

impl Stage {
    /// Makes the staged ops just before `root`, which stays. `lower` gives a legal op its operand of lowered type.
    ///
    /// With labels, the block of `root` is split: `root` and what follows it move to the end of the last new block.
    pub(super) fn commit(
        &mut self,
        ir: &mut Ir,
        root: Op,
        made: &mut Made,
        symbols: &mut Vec<SymbolRequest>,
        mut lower: impl FnMut(&mut Ir, Value) -> Value,
    ) {
        made.ops.clear();
        made.values.clear();
        made.blocks.clear();
        made.blocks.extend((0..self.block_count()).map(|_| ir.create_block()));
        let mut current = ir.block(root).expect("the root is in a block");
        let label =
            |step: &Step| if let Step::Label(block, _) = step { Some(made.blocks[*block as usize]) } else { None };
        let tail =
            self.steps.iter().rev().find_map(label).inspect(|&tail| ir.split_block(root, tail)).unwrap_or(current);
        for step in &self.steps {
            match step {
                Step::Label(block, args) => {
                    let block = made.blocks[*block as usize];
                    ir.insert_block_after(std::mem::replace(&mut current, block), block);
                    made.values.extend(self.types[args.clone()].iter().map(|&ty| ir.add_arg(block, ty, self.loc)));
                }
                Step::Op(staged) => {
                    let op = self.create(ir, staged, made, &mut lower);
                    ir.insert(op, if current == tail { Place::Before(root) } else { Place::End(current) });
                    made.values.extend(ir.results(op));
                    made.ops.push((op, staged.is_legal));
                }
            }
        }
        made.replacement.clear();
        for &val in &self.replacement {
            made.replacement.push(made.value(val));
        }
        symbols.extend(self.symbols.drain(..).map(|request| SymbolRequest { loc: self.loc, ..request }));
    }

    fn create(
        &self,
        ir: &mut Ir,
        staged: &StagedOp,
        made: &Made,
        lower: &mut impl FnMut(&mut Ir, Value) -> Value,
    ) -> Op {
        let operand = |&val: &Val| if staged.is_legal { lower(ir, made.value(val)) } else { made.value(val) };
        let operands: SmallVec<[Value; 4]> = self.parts[staged.operands.clone()].iter().map(operand).collect();
        let successors: SmallVec<[Block; 2]> =
            self.parts[staged.successors.clone()].iter().map(|&val| made.block(val)).collect();
        let (regions, body) = regions(ir, staged.opcode, &self.parts[staged.regions.clone()]);
        ir.create(NewOp {
            opcode: staged.opcode,
            loc: self.loc,
            operands: &operands,
            results: &self.types[staged.results.clone()],
            props: &self.props[staged.props.clone()],
            attrs: staged.attrs,
            successors: &successors,
            regions: &regions,
            body,
        })
    }
}

/// The regions or the body for a new op. Each is taken from a matched op where `sources` names one, and else is empty.
#[inline]
pub(super) fn regions(ir: &mut Ir, opcode: crate::Opcode, sources: &[Val]) -> (Vec<Region>, Option<Box<Ir>>) {
    let def = ir.registry().def(opcode);
    let source = |index: usize| {
        if let Some(&Val::Region(op, at)) = sources.get(index) { Some((op, usize::from(at))) } else { None }
    };
    if !def.traits.contains(Traits::ISOLATED) {
        let region = |index| source(index).map(|(op, at)| ir.regions(op)[at]).unwrap_or_else(|| ir.create_region());
        return ((0..def.regions.len()).map(region).collect(), None);
    }
    let mut body = source(0).and_then(|(op, _)| ir.take_body(op)).unwrap_or_else(|| Ir::new(ir.registry().clone()));
    (body.roots().len()..def.regions.len()).for_each(|_| _ = body.create_root());
    (Vec::new(), Some(Box::new(body)))
}
