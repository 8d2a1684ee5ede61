//! Taking a module's body apart into several, which threads can rewrite with no locks, and putting it together again.

use super::{Block, Ir, NewOp, Op, Place};

impl Ir {
    /// Moves the ops into new bodies, so many to each. `None` unless they are more than that, in one block, and none
    /// has anything to do with another: it has no operands, results, successors or regions but its own body.
    pub(crate) fn take_apart(&mut self, size: usize) -> Option<Vec<Self>> {
        let &[root] = self.roots() else { return None };
        let block = self.entry(root).filter(|&block| !self.has_branches(root) && self.args(block).is_empty())?;
        let stands_alone = |op| {
            self.operands(op).is_empty()
                && self.results(op).len() == 0
                && self.successors(op).is_empty()
                && self.regions(op).is_empty()
        };
        let ops: Vec<Op> = self.ops(block).map(|op| stands_alone(op).then_some(op)).collect::<Option<_>>()?;
        let part = |ops: &[Op]| {
            let (mut part, block) = self.with_one_block();
            ops.iter().for_each(|&op| part.take_over(self, op, block));
            part.set_signatures_hold(self.signatures_hold());
            part
        };
        (ops.len() > size).then(|| ops.chunks(size).map(part).collect())
    }

    /// Becomes the ops of `parts`, in order.
    pub(crate) fn put_together(&mut self, parts: Vec<Self>) {
        let ((mut whole, block), signatures_hold) = (self.with_one_block(), parts.iter().all(Self::signatures_hold));
        whole.bodies.reserve(parts.iter().map(|part| part.bodies.len()).sum());
        for mut part in parts {
            let ops = part.blocks(part.roots[0]).flat_map(|block| part.ops(block));
            if part.value_bound() == 0 && part.regions.len() == 1 {
                Vec::from_iter(ops).into_iter().for_each(|op| whole.take_over(&mut part, op, block));
            } else {
                drop(ops);
                let copies = whole.copy_blocks(&part, part.roots[0], [], &mut |loc| loc);
                copies.into_iter().for_each(|copy| whole.merge_blocks(block, copy));
            }
        }
        whole.set_signatures_hold(signatures_hold);
        *self = Self { text_size: self.text_size, ..whole };
    }

    fn with_one_block(&self) -> (Self, Block) {
        let mut ir = self.empty_body(1);
        let block = ir.create_block();
        ir.append_block(ir.roots[0], block);
        (ir, block)
    }

    /// Adds an op like `op` of `from`, which stands alone, and gives it the body of that.
    fn take_over(&mut self, from: &mut Self, op: Op, block: Block) {
        let (body, new) = (from.take_body(op).map(Box::new), NewOp::new(from.opcode(op), from.loc(op)));
        let op = self.create(NewOp { props: from.props(op), attrs: from.attrs(op), body, ..new });
        self.insert(op, Place::End(block));
    }
}
