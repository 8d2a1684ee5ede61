//! What an edit must meet. Each gives the reason if it does not.

use std::panic::Location;

use smallvec::SmallVec;

use crate::decl::{OpDef, Signature};
use crate::eval::Cx;
use crate::{Attr, Block, Diagnostic, Ir, Loc, Op, Place, Type, Value};

type Checked = Result<(), String>;

/// The error at `loc` for a check that has failed, with the line of Rust that made the edit.
#[track_caller]
pub(super) fn refuse<T>(loc: Loc, checked: Result<T, String>) -> Result<T, Diagnostic> {
    let caller = Location::caller();
    checked.map_err(|why| Diagnostic::error(loc, why).with_note(loc, format!("the pass makes this edit at {caller}")))
}

pub(super) fn require(holds: bool, why: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(why()) }
}

/// The location of `op`, which must be in a block.
#[track_caller]
pub(super) fn locate(ir: &Ir, op: Op) -> Result<Loc, Diagnostic> {
    refuse(Loc::UNKNOWN, require(op.index() < ir.op_bound(), || "an op of another body cannot be edited here".into()))?;
    let is_there = require(ir.block(op).is_some(), || format!("'{}' op has been erased", ir.opcode(op)));
    refuse(ir.loc(op), is_there).map(|()| ir.loc(op))
}

pub(super) fn block(ir: &Ir, block: Block) -> Checked {
    require(block.index() < ir.block_bound() && ir.block_region(block).is_some(), || "the block has been erased".into())
}

pub(super) fn place(ir: &Ir, place: Place) -> Checked {
    match place {
        Place::Before(anchor) | Place::After(anchor) => {
            let is_there = anchor.index() < ir.op_bound() && ir.block(anchor).is_some();
            require(is_there, || "the op to put it beside has been erased".into())
        }
        Place::Start(home) | Place::End(home) => block(ir, home),
    }
}

pub(super) fn alive(ir: &Ir, values: impl IntoIterator<Item = Value>) -> Checked {
    values.into_iter().try_for_each(|value| {
        require(value.index() < ir.value_bound(), || "a value of another body cannot be used here".into())?;
        require(ir.home(value).is_some(), || "an op cannot use a value that has been erased".into())
    })
}

/// Whether `new` in `ir` can stand for a value of type `old`.
pub(super) fn stand_in(ir: &Ir, old: Type, new: Value) -> Checked {
    alive(ir, [new])?;
    require(ir.ty(new) == old, || format!("a value of type '{old}' cannot give way to one of type '{}'", ir.ty(new)))
}

/// As the verifier does, which lets an unknown type pass for what it may be.
pub(super) fn signature(signature: &Signature) -> Checked {
    if signature.def.is_unknown() {
        return Ok(());
    }
    let checked = signature.check_afresh(&mut Cx::new(&mut Vec::new()), &mut |_| true);
    checked.map_err(|fault| format!("'{}' op {fault}", signature.def.name))
}

/// Whether `op` of `ir` would meet its declaration with these.
pub(super) fn altered(ir: &Ir, op: Op, operands: impl Iterator<Item = Type>, props: &[Option<Attr>]) -> Checked {
    let (operands, results): (SmallVec<[Type; 8]>, SmallVec<[Type; 4]>) =
        (operands.collect(), ir.result_types(op).collect());
    signature(&Signature { def: ir.def(op), operands: &operands, results: &results, props })
}

/// An accessor has the name of an attribute in snake case, which would otherwise make a new attribute.
pub(super) fn spelling(def: &OpDef, name: &str) -> Checked {
    let letters = |name: &str| name.replace('_', "").to_ascii_lowercase();
    let meant =
        def.attrs.iter().find(|attr| def.slot(name.as_bytes()).is_none() && letters(attr.name) == letters(name));
    meant.map_or(Ok(()), |attr| Err(format!("'{}' op declares '{}', and not '{name}'", def.name, attr.name)))
}
