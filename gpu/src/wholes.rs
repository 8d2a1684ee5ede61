//! Which memrefs are all of a row-major buffer, as a schedule needs them to be when their mirrors are made.

use mg_dialects::memref::layout::has_identity_layout;
use mg_ir::{Ir, Origin, Value};

use crate::offload::is_plain;
use crate::views::{Views, is_ranked_memref, view_op, viewed_by};

pub(crate) struct Wholes<'a> {
    ir: &'a Ir,
    views: &'a Views,
    /// Whether some view that is not whole has a type that does not show it.
    pub has_disguise: bool,
}

impl<'a> Wholes<'a> {
    pub(crate) fn new(ir: &'a Ir, views: &'a Views) -> Self {
        let mut wholes = Self { ir, views, has_disguise: false };
        wholes.has_disguise = ir.all_ops().into_iter().any(|op| {
            viewed_by(ir, op).is_some_and(|(source, _)| match ir.result(op, 0) {
                view if is_ranked_memref(ir.ty(view)) => has_identity_layout(ir.ty(view)) && !wholes.seems_whole(view),
                _ => !wholes.seems_whole(source),
            })
        });
        wholes
    }

    fn seems_whole(&self, memref: Value) -> bool {
        let mut chain = std::iter::successors(Some(memref), |&view| Some(view_op(self.ir, view)?.1));
        self.views.of(memref).is_whole
            && chain.all(|view| is_plain(self.ir.ty(view)) && has_identity_layout(self.ir.ty(view)))
    }

    /// What a branch or a loop gives may turn out to be any view of its type, once that op is simplified.
    pub(crate) fn contains(&self, memref: Value) -> bool {
        let (ir, buffer) = (self.ir, self.views.buffer(memref));
        let is_settled = match ir.origin(buffer) {
            Origin::Result(_) => ir.allocator(buffer).is_some() || ir.viewed_global(buffer).is_some(),
            Origin::Argument(block) => ir.roots().iter().any(|&root| ir.entry(root) == Some(block)),
        };
        self.seems_whole(memref) && (is_settled || !self.has_disguise)
    }
}
