//! The passes that work on a whole symbol table, and so see several bodies at once.

mod dce;
mod inline;
mod references;

pub(crate) use dce::SymbolDce;
pub(crate) use inline::Inline;
pub use references::References;

use crate::decl::Traits;
use crate::scope::Scope;
use crate::{Diagnostic, Ir, Op};

#[derive(Clone, Copy, PartialEq)]
enum Visibility {
    Public,
    /// Seen from the tables around its own, but not from outside the file.
    Nested,
    Private,
}

fn visibility(ir: &Ir, op: Op) -> Visibility {
    match ir.attr(op, "sym_visibility").and_then(|attr| attr.as_string()) {
        Some(text) if text.is("private") => Visibility::Private,
        Some(text) if text.is("nested") => Visibility::Nested,
        _ => Visibility::Public,
    }
}

/// The ops directly inside the isolated op whose body is `ir`.
fn top_ops(ir: &Ir) -> impl Iterator<Item = Op> {
    ir.roots().iter().flat_map(|&root| ir.blocks(root)).flat_map(|block| ir.ops(block))
}

fn expect_table(scope: &Scope, anchor: Op, pass: &str) -> Result<(), Diagnostic> {
    if scope.ir().has(anchor, Traits::SYMBOL_TABLE) {
        return Ok(());
    }
    let message = format!("is no symbol table, so '{pass}' cannot run on it; run it on the module");
    Err(Diagnostic::on_op(scope.ir(), anchor, message))
}
