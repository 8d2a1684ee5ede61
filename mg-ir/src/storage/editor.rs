//! How an engine in another crate changes IR. Nothing is checked here; the verifier runs after the pass.

use std::ops::Deref;

use super::{Block, Ir, NewOp, Op, Place, Region, Value, record_sizes};
use crate::decl::Traits;
use crate::{Attr, Loc, Name, Opcode, Type};

pub struct Editor<'a>(pub(crate) &'a mut Ir);

/// A declared op with no successors. Its regions start empty.
pub struct Sketch<'a> {
    pub name: &'a str,
    /// The values of each declared operand. Those left out at the end have none.
    pub operands: &'a [&'a [Value]],
    pub attrs: &'a [(&'a str, Attr)],
    pub results: &'a [Type],
}

impl<'a> Sketch<'a> {
    pub fn new(name: &'a str, operands: &'a [&'a [Value]], results: &'a [Type]) -> Self {
        Self { name, operands, attrs: &[], results }
    }
}

impl Deref for Editor<'_> {
    type Target = Ir;

    fn deref(&self) -> &Ir {
        self.0
    }
}

impl Editor<'_> {
    pub fn body(&mut self, op: Op) -> Option<Editor<'_>> {
        self.0.body_mut(op).map(Editor)
    }

    pub fn add(&mut self, place: Place, loc: Loc, Sketch { name, operands, attrs, results }: Sketch) -> Op {
        let (ir, opcode) = (&mut *self.0, Opcode::named(name));
        let def = ir.registry().def(opcode);
        let mut props = vec![None; def.attrs.len()];
        let sizes: Vec<usize> =
            (0..def.operands.len()).map(|index| operands.get(index).map_or(0, |group| group.len())).collect();
        record_sizes(def, &mut props, &sizes, &[]);
        let body = def.traits.contains(Traits::ISOLATED).then(|| Box::new(ir.empty_body(def.regions.len())));
        let regions: Vec<Region> = def.regions.iter().filter(|_| body.is_none()).map(|_| ir.create_region()).collect();
        let op = ir.create(NewOp {
            operands: &operands.concat(),
            results,
            props: &props,
            regions: &regions,
            body,
            ..NewOp::new(opcode, loc)
        });
        ir.insert(op, place);
        attrs.iter().for_each(|&(name, value)| self.set_attr(op, name, Some(value)));
        op
    }

    /// Adds an op like `op` of `from`, or else of this `Ir`, with other operands. It may have a body, but no other
    /// regions and no successors.
    pub fn add_like(&mut self, place: Place, from: Option<&Ir>, op: Op, operands: &[Value]) -> Op {
        let from = from.unwrap_or(self.0);
        let (results, props): (Vec<Type>, _) = (from.result_types(op).collect(), from.props(op).to_vec());
        let new = NewOp {
            operands,
            results: &results,
            props: &props,
            attrs: from.attrs(op),
            body: Ir::body(from, op).cloned().map(Box::new),
            ..NewOp::new(from.opcode(op), from.loc(op))
        };
        let copy = self.0.create(new);
        self.0.insert(copy, place);
        copy
    }

    pub fn add_block(&mut self, region: Region, args: &[Type], loc: Loc) -> Block {
        let block = self.0.create_block();
        self.0.append_block(region, block);
        args.iter().for_each(|&ty| _ = self.0.add_arg(block, ty, loc));
        block
    }

    pub fn add_argument(&mut self, block: Block, ty: Type, loc: Loc) -> Value {
        self.0.add_arg(block, ty, loc)
    }

    /// Continues `block` with a copy of `region` in `from`. `bound` gives what stands for each argument of its entry
    /// block, and for each value that it uses from outside.
    pub fn continue_with(&mut self, block: Block, from: &Ir, region: Region, bound: Vec<(Value, Value)>) {
        let copies = self.0.copy_blocks(from, region, bound, &mut |loc| loc);
        let Some((&entry, others)) = copies.split_first() else { return };
        others.iter().rev().for_each(|&other| self.0.insert_block_after(block, other));
        self.0.merge_blocks(block, entry);
    }

    /// Sets or removes an attribute, declared or not.
    pub fn set_attr(&mut self, op: Op, name: &str, value: Option<Attr>) {
        let def = self.def(op);
        if let Some(slot) = def.slot(name.as_bytes()) {
            return self.0.props_mut(op)[slot] = value.and_then(|value| def.attrs[slot].stored(value));
        }
        let others =
            self.attrs(op).and_then(Attr::as_dictionary).unwrap_or_default().iter().filter(|(key, _)| !key.is(name));
        let mut entries: Vec<_> = others.copied().chain(value.map(|value| (Name::new(name), value))).collect();
        self.0.ops[op].attrs = (!entries.is_empty()).then(|| Attr::dictionary(&mut entries));
    }

    pub fn set_operand(&mut self, op: Op, index: usize, value: Value) {
        self.0.set_operand(op, index, value);
    }

    pub fn replace_uses(&mut self, old: Value, new: Value) {
        self.0.replace_uses(old, new);
    }

    /// Erases `op`, whose results must be unused.
    pub fn erase(&mut self, op: Op) {
        self.0.erase(op);
    }

    /// Gives `work` both this `Ir` and the body of `op`, which is meanwhile taken out of it.
    pub fn with_body<R>(&mut self, op: Op, work: impl FnOnce(&mut Editor, &mut Editor) -> R) -> Option<R> {
        let mut body = self.0.take_body(op)?;
        let result = work(self, &mut Editor(&mut body));
        *self.0.body_mut(op)? = body;
        Some(result)
    }
}
