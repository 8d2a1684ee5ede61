//! The names that constants suggest for their results.

use mg_ir::{Attr, Ir, Op, Scalar, Type};

fn integer(ir: &Ir, op: Op) -> Option<Scalar> {
    ir.props(op)[0].and_then(Attr::as_scalar).filter(|value| !value.ty().is_float())
}

fn push_number(value: Scalar, name: &mut Vec<u8>) {
    match value.to_i64() {
        Some(small) => name.extend_from_slice(itoa::Buffer::new().format(small).as_bytes()),
        None => name.extend(value.to_string().bytes()),
    }
}

/// `%true`, `%c5_i32`, `%c5` for an index, and `%cst` for anything else.
pub(crate) fn arith_constant(ir: &Ir, op: Op, name: &mut Vec<u8>) {
    let Some(value) = integer(ir, op) else { return name.extend_from_slice(b"cst") };
    if value.ty() == Type::I1 {
        return name.extend_from_slice(if value.is_zero() { b"false" } else { b"true" });
    }
    name.push(b'c');
    push_number(value, name);
    if value.ty() != Type::INDEX {
        name.extend_from_slice(b"_i");
        name.extend_from_slice(itoa::Buffer::new().format(value.width()).as_bytes());
    }
}

/// `%idx5`
pub(crate) fn index_constant(ir: &Ir, op: Op, name: &mut Vec<u8>) {
    name.extend_from_slice(b"idx");
    integer(ir, op).into_iter().for_each(|value| push_number(value, name));
}
