//! The casts that stand between a value and its lowered form.

use std::sync::LazyLock;

use crate::{Ir, Loc, NewOp, Op, Opcode, Origin, Place, Type, Value};

pub(crate) fn cast_opcode() -> Opcode {
    static CAST: LazyLock<Opcode> = LazyLock::new(|| Opcode::named("builtin.unrealized_conversion_cast"));
    *CAST
}

pub(crate) fn insert_cast(ir: &mut Ir, place: Place, loc: Loc, operands: &[Value], results: &[Type]) -> Op {
    let cast = ir.create_checked(NewOp { operands, results, ..NewOp::new(cast_opcode(), loc) });
    ir.insert(cast, place);
    cast
}

/// The first place where `value` can be used, and its location.
pub(crate) fn after_definition(ir: &Ir, value: Value) -> (Place, Loc) {
    match ir.origin(value) {
        Origin::Result(op) => (Place::After(op), ir.loc(op)),
        Origin::Argument(block) => (Place::Start(block), ir.arg_loc(block, 0)),
    }
}

pub(crate) fn cast_at_definition(ir: &mut Ir, value: Value, ty: Type) -> Value {
    let (place, loc) = after_definition(ir, value);
    let cast = insert_cast(ir, place, loc, &[value], &[ty]);
    ir.result(cast, 0)
}
