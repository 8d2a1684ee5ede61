//! Which buffer each view is a view of.

use mg_dialects::memref::layout::has_identity_layout;
use mg_dialects::ops::gpu;
use mg_ir::{EffectKind, Ir, Op, Traits, Type, TypeKind, Value};
use rustc_hash::FxHashMap;

pub(crate) fn is_ranked_memref(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::MemRef { shape: Some(_), .. })
}

/// The ranked memref of which `op` does nothing but make a view, and the kind of that.
pub(crate) fn viewed_by(ir: &Ir, op: Op) -> Option<(Value, EffectKind)> {
    let view = ir.results(op).next().filter(|_| ir.has(op, Traits::PURE) && ir.inside(op).1.is_empty())?;
    let is_memref = matches!(ir.ty(view).kind(), TypeKind::MemRef { .. });
    ir.viewed(view).filter(|&(source, _)| is_memref && is_ranked_memref(ir.ty(source)))
}

/// The op that makes `value` as such a view, and what that is a view of.
pub(crate) fn view_op(ir: &Ir, value: Value) -> Option<(Op, Value)> {
    let op = ir.producer(value).filter(|&op| ir.result(op, 0) == value)?;
    Some((op, viewed_by(ir, op)?.0))
}

/// Whether `op` makes a view that may reach beyond its operand, and so beyond a copy of that.
pub(crate) fn may_overreach(ir: &Ir, op: Op) -> bool {
    let fits = |source: Type, view: Type| {
        let is_plain = has_identity_layout(source) && has_identity_layout(view) && source.element() == view.element();
        is_plain && view.element_count().zip(source.element_count()).is_some_and(|(part, all)| part <= all)
    };
    ir.affected(op, EffectKind::Reinterpret).any(|source| !fits(ir.ty(source), ir.ty(ir.result(op, 0))))
}

#[derive(Clone, Copy)]
pub(crate) struct View {
    /// The memref that it is a view of, as far back as that can be seen.
    pub buffer: Value,
    /// Whether it has each element of that.
    pub is_whole: bool,
    pub may_overreach: bool,
    /// Whether its offset and strides count from where the buffer starts. Only the dialect of memrefs promises that.
    pub keeps_base: bool,
}

/// The views of one body, as it was when this was made.
pub(crate) struct Views(FxHashMap<Value, View>);

impl Views {
    pub(crate) fn new(ir: &Ir) -> Self {
        let (mut views, mut pending) = (Self(FxHashMap::default()), ir.all_ops());
        pending.retain(|&op| viewed_by(ir, op).is_some_and(|(source, _)| view_op(ir, source).is_none()));
        while let Some(op) = pending.pop() {
            let ((source, kind), result) = (viewed_by(ir, op).expect("it makes a view"), ir.result(op, 0));
            let mut view = views.of(source);
            view.is_whole &= kind == EffectKind::View;
            view.may_overreach |= may_overreach(ir, op);
            view.keeps_base &= ir.opcode(op).dialect() == "memref";
            if views.0.insert(result, view).is_none() {
                pending
                    .extend(ir.users(result).filter(|&user| viewed_by(ir, user).is_some_and(|(of, _)| of == result)));
            }
        }
        views
    }

    /// Any other value is a view of itself.
    pub(crate) fn of(&self, value: Value) -> View {
        let itself = View { buffer: value, is_whole: true, may_overreach: false, keeps_base: true };
        self.0.get(&value).copied().unwrap_or(itself)
    }

    pub(crate) fn buffer(&self, value: Value) -> Value {
        self.of(value).buffer
    }

    /// The `gpu.alloc` that makes that buffer.
    pub(crate) fn device_allocation(&self, ir: &Ir, value: Value) -> Option<gpu::AllocOp> {
        gpu::AllocOp::of(ir, ir.producer(self.buffer(value))?)
    }
}
