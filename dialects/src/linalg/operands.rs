//! What rules can ask about the operands of a structured op, whatever its name.

use mg_ir::rt::Traits;
use mg_ir::{Attr, Ir, Op, Origin, Type, Used, Value};

use super::verify::check_maps;
use super::{indexing_maps, loop_count, projection};

/// The structured op whose body takes `arg`, and the position of `arg` there.
fn owner(Used { ir, value }: Used) -> Option<(Op, usize)> {
    let Origin::Argument(block) = ir.origin(value) else { return None };
    let op = ir.region_parent(ir.block_region(block)?).filter(|&op| is_structured(ir, op))?;
    Some((op, ir.args(block).iter().position(|&arg| arg == value)?))
}

fn is_structured(ir: &Ir, op: Op) -> bool {
    ir.def(op).traits.contains(Traits::STRUCTURED)
}

pub fn input_of(arg: Used) -> Option<Value> {
    let (op, position) = owner(arg).filter(|&(op, _)| arg.ir.def(op).name == "linalg.generic")?;
    arg.ir.group(op, 0).get(position).copied()
}

/// The tensor that `value` is a new version of.
fn destination(ir: &Ir, value: Value) -> Option<Value> {
    let updates =
        |&op: &Op| is_structured(ir, op) || matches!(ir.def(op).name, "tensor.insert" | "tensor.insert_slice");
    let op = ir.producer(value).filter(updates)?;
    ir.group(op, 1).get(ir.results(op).position(|result| result == value)?).copied()
}

pub fn first_version(Used { ir, value }: Used) -> Option<Value> {
    /// Without a limit, asking about each link of a chain would take quadratic time.
    const MAX_STEPS: usize = 1 << 10;
    let earlier = std::iter::successors(destination(ir, value), |&value| destination(ir, value));
    earlier.take(MAX_STEPS).find(|&value| destination(ir, value).is_none())
}

pub fn maps_around(arg: Used) -> Option<Vec<Attr>> {
    let (ir, (op, _)) = (arg.ir, owner(arg)?);
    let loops = loop_count(ir, op)?;
    let dims = |name| Some(ir.attr(op, name)?.as_ints()?.map(|dim| dim as u32).collect::<Vec<_>>());
    let mut input: Vec<u32> = (0..loops as u32).collect();
    match ir.def(op).name {
        "linalg.transpose" => {
            let permutation = dims("permutation")?;
            input.sort_by_key(|&dim| permutation.get(dim as usize));
        }
        "linalg.broadcast" => {
            let mut added = dims("dimensions")?;
            added.sort_unstable();
            input.retain(|dim| added.binary_search(dim).is_err());
        }
        _ => return indexing_maps(ir, op, loops).as_array().map(<[Attr]>::to_vec),
    }
    Some(vec![projection(loops, input.into_iter()), projection(loops, 0..loops as u32)])
}

pub fn suits(maps: Vec<Attr>, operands: Vec<Type>) -> Option<bool> {
    let loops = crate::affine::dims(*maps.first()?)? as usize;
    Some(maps.len() == operands.len() && check_maps(&maps, operands.into_iter(), loops).is_ok())
}
