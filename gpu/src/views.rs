//! Which buffer each view is a view of.

use mg_dialects::memref::layout::has_identity_layout;
use mg_ir::{Ir, Op, Value};
use rustc_hash::FxHashMap;

use crate::walks::ops_under;

/// The views that keep every element, and then the others.
const WHOLE: [&str; 3] = ["memref.cast", "memref.expand_shape", "memref.collapse_shape"];
const PARTIAL: [&str; 3] = ["memref.subview", "memref.reinterpret_cast", "memref.extract_strided_metadata"];

pub(crate) fn is_view(ir: &Ir, op: Op) -> bool {
    WHOLE.contains(&ir.opcode(op).name()) || PARTIAL.contains(&ir.opcode(op).name())
}

/// The op that makes `value` as a view of a ranked memref.
pub(crate) fn view_op(ir: &Ir, value: Value) -> Option<Op> {
    let op = ir.producer(value)?;
    (is_view(ir, op) && ir.result(op, 0) == value && ir.ty(ir.operands(op)[0]).shape().is_some()).then_some(op)
}

/// Whether `op` is a `memref.reinterpret_cast` that may reach beyond its operand, and so beyond a copy of that.
pub(crate) fn may_overreach(ir: &Ir, op: Op) -> bool {
    let fits = || {
        let (source, view) = (ir.operand_types(op).next()?, ir.result_types(op).next()?);
        (has_identity_layout(source) && has_identity_layout(view) && view.element_count()? <= source.element_count()?)
            .then_some(())
    };
    ir.opcode(op).name() == "memref.reinterpret_cast" && fits().is_none()
}

#[derive(Clone, Copy)]
pub(crate) struct View {
    /// The memref that it is a view of, as far back as that can be seen.
    pub buffer: Value,
    /// Whether it has each element of that.
    pub is_whole: bool,
    pub may_overreach: bool,
}

/// The views of one body, as it was when this was made.
pub(crate) struct Views(FxHashMap<Value, View>);

impl Views {
    pub(crate) fn new(ir: &Ir) -> Self {
        let makes_view = |&op: &Op| is_view(ir, op) && view_op(ir, ir.result(op, 0)).is_some();
        let (mut views, mut pending) = (Self(FxHashMap::default()), ops_under(ir, ir.roots()));
        pending.retain(|op| makes_view(op) && view_op(ir, ir.operands(*op)[0]).is_none());
        while let Some(op) = pending.pop() {
            let mut view = views.of(ir.operands(op)[0]);
            view.is_whole &= WHOLE.contains(&ir.opcode(op).name());
            view.may_overreach |= may_overreach(ir, op);
            views.0.insert(ir.result(op, 0), view);
            pending.extend(ir.users(ir.result(op, 0)).filter(makes_view));
        }
        views
    }

    /// Any other value is a view of itself.
    pub(crate) fn of(&self, value: Value) -> View {
        self.0.get(&value).copied().unwrap_or(View { buffer: value, is_whole: true, may_overreach: false })
    }

    pub(crate) fn buffer(&self, value: Value) -> Value {
        self.of(value).buffer
    }

    /// The op that makes that buffer, if it has this name.
    pub(crate) fn made_by(&self, ir: &Ir, value: Value, name: &str) -> Option<Op> {
        ir.producer(self.buffer(value)).filter(|&op| ir.opcode(op).name() == name)
    }
}
