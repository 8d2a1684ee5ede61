//! Every use of a value must be dominated by its definition, except in graph regions and unreachable blocks.

use std::cell::OnceCell;

use crate::dominance::Dominators;
use crate::storage::Table;
use crate::{Block, Diagnostic, Ir, Op, Origin, Region, Value};

/// A region around the op being checked.
struct Frame {
    region: Region,
    /// The block in it that holds that op, at whatever depth.
    block: Block,
    is_graph: bool,
    dominators: OnceCell<Dominators>,
}

/// Follows a walk of the ops in the order of the text.
pub(super) struct Dominance<'a> {
    ir: &'a Ir,
    frames: Vec<Frame>,
    /// The block of each value whose definition the walk has passed.
    homes: Table<Value, Option<Block>>,
    /// Whether a block is that of a frame, or its entry.
    is_open: Table<Block, bool>,
    /// The first use that is wrong.
    fault: Option<(Op, usize)>,
}

impl<'a> Dominance<'a> {
    pub(super) fn new(ir: &'a Ir) -> Self {
        let (homes, is_open) = (Table::filled(None, ir.value_bound()), Table::filled(false, ir.block_bound()));
        Self { ir, frames: Vec::new(), homes, is_open, fault: None }
    }

    /// `may_be_graph` is for the op around the block.
    pub(super) fn enter(&mut self, region: Region, block: Block, may_be_graph: bool) {
        match self.frames.last_mut().filter(|frame| frame.region == region) {
            Some(frame) => {
                let last = std::mem::replace(&mut frame.block, block);
                self.is_open[last] = self.ir.entry(region) == Some(last);
            }
            None => {
                let is_graph = may_be_graph && !self.ir.has_branches(region);
                self.frames.push(Frame { region, block, is_graph, dominators: OnceCell::new() });
            }
        }
        self.is_open[block] = true;
        self.ir.args(block).iter().for_each(|&arg| self.homes[arg] = Some(block));
    }

    pub(super) fn leave(&mut self, region: Region) {
        let last = self.frames.pop_if(|frame| frame.region == region).map(|frame| frame.block);
        last.into_iter().chain(self.ir.entry(region)).for_each(|block| self.is_open[block] = false);
    }

    #[inline]
    pub(super) fn uses(&mut self, op: Op) {
        for (index, &operand) in self.ir.operands(op).iter().enumerate() {
            if !self.homes[operand].is_some_and(|home| self.is_open[home]) && !self.is_available(operand) {
                self.fault.get_or_insert((op, index));
            }
        }
    }

    #[inline]
    pub(super) fn defines(&mut self, op: Op, block: Block) {
        self.ir.results(op).for_each(|result| self.homes[result] = Some(block));
    }

    /// Whether a value that no open block has defined so far may be used all the same.
    fn is_available(&self, value: Value) -> bool {
        let block = match self.ir.origin(value) {
            Origin::Result(op) => self.ir.block(op),
            Origin::Argument(block) => Some(block),
        };
        let Some((block, region)) = block.and_then(|block| Some((block, self.ir.block_region(block)?))) else {
            return false;
        };
        let Some(frame) = self.frames.iter().rev().find(|frame| frame.region == region) else { return false };
        if !self.ir.has_branches(region) {
            return frame.is_graph;
        }
        let dominators = frame.dominators.get_or_init(|| Dominators::new(self.ir, region));
        if block == frame.block { !dominators.is_reachable(block) } else { dominators.dominates(block, frame.block) }
    }

    pub(super) fn finish(&self) -> Result<(), Diagnostic> {
        let Some((op, index)) = self.fault else { return Ok(()) };
        let (ir, value) = (self.ir, self.ir.operands(op)[index]);
        let error = Diagnostic::error(ir.loc(op), format!("operand #{index} does not dominate this use"));
        Err(error.with_note(ir.value_loc(value), "operand defined here"))
    }
}
