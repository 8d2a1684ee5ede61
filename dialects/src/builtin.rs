//! The checks of `builtin.module`.

use mg_ir::hooks::Scope;
use mg_ir::{Attr, Diagnostic, Name, Op};

use crate::Result;

/// The first key in a dictionary that does not say which dialect it belongs to.
pub(crate) fn unprefixed_key(dictionary: Attr) -> Option<Name> {
    dictionary.as_dictionary()?.iter().map(|&(key, _)| key).find(|key| !key.bytes().contains(&b'.'))
}

pub(crate) fn verify_module(scope: &Scope, op: Op) -> Result<()> {
    let (ir, (body, regions)) = (scope.ir(), scope.ir().inside(op));
    if body.entry(regions[0]).is_some_and(|entry| !body.args(entry).is_empty()) {
        return Err(Diagnostic::on_op(ir, op, "region should have no arguments"));
    }
    match ir.attrs(op).and_then(unprefixed_key) {
        Some(key) => Err(Diagnostic::on_op(
            ir,
            op,
            format!("can only contain attributes with dialect-prefixed names, found: '{key}'"),
        )),
        None => Ok(()),
    }
}
