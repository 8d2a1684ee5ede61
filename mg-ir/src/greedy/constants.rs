//! One op for each constant, at the start of the outermost region that its users can be sure to see.

use rustc_hash::FxHashMap;

use crate::decl::Signature;
use crate::eval::Cx;
use crate::{Attr, Block, Ir, NewOp, Op, Opcode, Place, Type, Value};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    home: Block,
    opcode: Opcode,
    value: Option<Attr>,
    attrs: Option<Attr>,
    ty: Type,
}

/// An entry may name an op that has since been erased or updated.
#[derive(Default)]
pub(super) struct Constants(FxHashMap<Key, Op>);

/// The entry block where the constants of `op` live. An unknown op may be isolated, so none leaves it.
pub(super) fn home(ir: &Ir, mut op: Op) -> Option<Block> {
    while let Some(parent) = ir.parent(op).filter(|&parent| !ir.def(parent).is_unknown()) {
        op = parent;
    }
    ir.entry(ir.block_region(ir.block(op)?)?)
}

/// What became of a constant op.
pub(super) enum Shared {
    /// It stands for its value from now on, and must move to the start of its home.
    First,
    Already,
    DuplicateOf(Op),
}

impl Constants {
    /// Clearing costs as much as the largest body needed, so a large table is not kept.
    pub(super) fn clear(&mut self) {
        self.0.clear();
        self.0.shrink_to(256);
    }

    pub(super) fn share(&mut self, ir: &Ir, op: Op, home: Block) -> Shared {
        let ty = ir.ty(ir.result(op, 0));
        let key = Key { home, opcode: ir.opcode(op), value: ir.prop(op, 0), attrs: ir.attrs(op), ty };
        match self.find(ir, &key) {
            Some(known) if known == op => Shared::Already,
            Some(known) => Shared::DuplicateOf(known),
            None => {
                self.0.insert(key, op);
                Shared::First
            }
        }
    }

    fn find(&self, ir: &Ir, key: &Key) -> Option<Op> {
        self.0
            .get(key)
            .copied()
            .filter(|&op| ir.block(op).is_some() && (ir.prop(op, 0), ir.attrs(op)) == (key.value, key.attrs))
    }

    /// A value that holds `value` as a result of `folded`, from the first constant op of its dialect that can.
    pub(super) fn materialize(&mut self, ir: &mut Ir, folded: Op, value: Attr, ty: Type) -> Option<Value> {
        let home = home(ir, folded)?;
        let (props, results) = (&[Some(value)], &[ty]);
        let key = |opcode| Key { home, opcode, value: Some(value), attrs: None, ty };
        let fits = |&opcode: &Opcode| {
            let signature = Signature { def: ir.registry().def(opcode), operands: &[], results, props };
            self.find(ir, &key(opcode)).is_some() || signature.check(&mut Cx::new(&mut Vec::new())).is_ok()
        };
        let opcode = ir.registry().constant_ops(ir.opcode(folded)).find(fits)?;
        let op = self.find(ir, &key(opcode)).unwrap_or_else(|| {
            let op = ir.create_checked(NewOp { results, props, ..NewOp::new(opcode, ir.loc(folded)) });
            ir.insert(op, Place::Start(home));
            self.0.insert(key(opcode), op);
            op
        });
        Some(ir.result(op, 0))
    }
}
