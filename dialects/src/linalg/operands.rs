//! What rules can ask about the operands of a structured op, whatever its name.

use mg_ir::{Ir, Op, Origin, Used, Value};

use super::STRUCTURED;

/// The op whose body takes `arg`, and the position of `arg` there.
fn owner(Used { ir, value }: Used) -> Option<(Op, usize)> {
    let Origin::Argument(block) = ir.origin(value) else { return None };
    let op = ir.region_parent(ir.block_region(block)?)?;
    Some((op, ir.args(block).iter().position(|&arg| arg == value)?))
}

fn is_structured(ir: &Ir, op: Op) -> bool {
    ir.def(op).implementation(STRUCTURED.as_bytes()).is_some()
}

pub fn input_of(arg: Used) -> Option<Value> {
    let (op, position) = owner(arg).filter(|&(op, _)| arg.ir.def(op).name == "linalg.generic")?;
    arg.ir.group(op, 0).get(position).copied()
}

/// The tensor that `value` is a new version of.
fn destination(ir: &Ir, value: Value) -> Option<Value> {
    let op = ir.producer(value)?;
    let (operands, position) = (ir.operands(op), ir.results(op).position(|result| result == value)?);
    match ir.def(op).name {
        "tensor.insert" | "tensor.insert_slice" => Some(operands[1]),
        _ if is_structured(ir, op) => {
            operands.get(operands.len().checked_sub(ir.results(op).len())? + position).copied()
        }
        _ => None,
    }
}

pub fn first_version(Used { ir, value }: Used) -> Option<Value> {
    /// Without a limit, asking about each link of a chain would take quadratic time.
    const MAX_STEPS: usize = 1 << 10;
    let earlier = std::iter::successors(destination(ir, value), |&value| destination(ir, value));
    earlier.take(MAX_STEPS).find(|&value| destination(ir, value).is_none())
}
