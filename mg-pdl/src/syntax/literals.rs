//! Builtin types and attributes as MLIR writes them. Each becomes calls of constructors, which build and match alike.

use super::ast::ExprKind;
use super::{Node, Parts, Reader};

impl Reader {
    pub(super) fn literal(&self, node: Node) -> ExprKind {
        ExprKind::Name(self.word(Parts::of(node).first()).text)
    }
}
