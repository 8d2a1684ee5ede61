//! Every use of a value must be dominated by its definition, except in graph regions and unreachable blocks.

use super::{Parent, Scope};
use crate::dominance::Dominators;
use crate::storage::Table;
use crate::{Block, Diagnostic, Ir, Op, Origin, Region, Value};

/// A region around the op being checked.
struct Frame {
    region: Region,
    /// The block in it that holds that op, at whatever depth.
    block: Block,
    is_graph: bool,
    dominators: Option<Dominators>,
}

struct Checker<'a> {
    scope: &'a Scope<'a>,
    ir: &'a Ir,
    frames: Vec<Frame>,
    /// The values that the blocks of `frames` have defined so far.
    in_reach: Table<Value, bool>,
}

pub(super) fn verify(scope: &Scope) -> Result<(), Diagnostic> {
    let ir = scope.ir();
    let mut checker = Checker { scope, ir, frames: Vec::new(), in_reach: Table::filled(false, ir.value_bound()) };
    ir.roots().iter().try_for_each(|&root| checker.region(root))
}

impl Checker<'_> {
    fn region(&mut self, region: Region) -> Result<(), Diagnostic> {
        let ir = self.ir;
        let Some((block, first)) = ir.entry(region).and_then(|entry| Some((entry, ir.first_op(entry)?))) else {
            return Ok(());
        };
        let dominators = ir.has_branches(region).then(|| Dominators::new(ir, region));
        let is_graph = dominators.is_none() && Parent::of(self.scope, first).may_be_graph();
        self.frames.push(Frame { region, block, is_graph, dominators });
        for block in ir.blocks(region) {
            self.frames.last_mut().expect("just pushed").block = block;
            ir.args(block).iter().for_each(|&arg| self.in_reach[arg] = true);
            for op in ir.ops(block) {
                if let Some(index) =
                    ir.operands(op).iter().position(|&operand| !self.in_reach[operand] && !self.is_available(operand))
                {
                    return Err(self.fault(op, index));
                }
                for &region in ir.regions(op) {
                    self.region(region)?;
                }
                ir.results(op).for_each(|result| self.in_reach[result] = true);
            }
            // Nothing follows the only block of a body.
            if self.frames.len() > 1 || ir.has_branches(region) || ir.roots().len() > 1 {
                ir.args(block).iter().for_each(|&arg| self.in_reach[arg] = false);
                ir.ops(block).for_each(|op| ir.results(op).for_each(|result| self.in_reach[result] = false));
            }
        }
        self.frames.pop();
        Ok(())
    }

    /// Whether a value that is not in reach may be used all the same.
    fn is_available(&self, value: Value) -> bool {
        let block = match self.ir.origin(value) {
            Origin::Result(op) => self.ir.block(op),
            Origin::Argument(block) => Some(block),
        };
        let Some((block, region)) = block.and_then(|block| Some((block, self.ir.block_region(block)?))) else {
            return false;
        };
        let Some(frame) = self.frames.iter().rev().find(|frame| frame.region == region) else { return false };
        match &frame.dominators {
            Some(dominators) if block != frame.block => dominators.dominates(block, frame.block),
            Some(dominators) => !dominators.is_reachable(block),
            None => frame.is_graph,
        }
    }

    fn fault(&self, op: Op, index: usize) -> Diagnostic {
        let (ir, value) = (self.ir, self.ir.operands(op)[index]);
        let error = Diagnostic::error(ir.loc(op), format!("operand #{index} does not dominate this use"));
        error.with_note(ir.value_loc(value), "operand defined here")
    }
}
