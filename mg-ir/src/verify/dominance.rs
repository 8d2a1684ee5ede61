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
    /// The ops that the walk has left behind.
    passed: Table<Op, bool>,
}

pub(super) fn verify(scope: &Scope) -> Result<(), Diagnostic> {
    let ir = scope.ir();
    let mut checker = Checker { scope, ir, frames: Vec::new(), passed: Table::filled(false, ir.op_bound()) };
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
            for op in ir.ops(block) {
                if let Some(index) = ir.operands(op).iter().position(|&operand| !self.is_available(operand)) {
                    return Err(self.fault(op, index));
                }
                ir.regions(op).iter().try_for_each(|&region| self.region(region))?;
                self.passed[op] = true;
            }
        }
        self.frames.pop();
        Ok(())
    }

    #[inline]
    fn is_available(&self, value: Value) -> bool {
        let (block, is_defined) = match self.ir.origin(value) {
            Origin::Result(op) => (self.ir.block(op), self.passed[op]),
            Origin::Argument(block) => (Some(block), true),
        };
        if is_defined && block == self.frames.last().map(|frame| frame.block) {
            return true;
        }
        let Some((block, region)) = block.and_then(|block| Some((block, self.ir.block_region(block)?))) else {
            return false;
        };
        let Some(frame) = self.frames.iter().rev().find(|frame| frame.region == region) else { return false };
        match &frame.dominators {
            Some(dominators) if block != frame.block => dominators.dominates(block, frame.block),
            Some(dominators) => is_defined || !dominators.is_reachable(block),
            None => is_defined || frame.is_graph,
        }
    }

    fn fault(&self, op: Op, index: usize) -> Diagnostic {
        let (ir, value) = (self.ir, self.ir.operands(op)[index]);
        let error = Diagnostic::error(ir.loc(op), format!("operand #{index} does not dominate this use"));
        let defined_at = match ir.origin(value) {
            Origin::Result(producer) => Some(ir.loc(producer)),
            Origin::Argument(block) => {
                ir.args(block).iter().position(|&arg| arg == value).map(|at| ir.arg_loc(block, at))
            }
        };
        defined_at.into_iter().fold(error, |error, loc| error.with_note(loc, "operand defined here"))
    }
}
