//! The flags `fast` and `ftz` of a target, as attributes that LLVM obeys.

use mg_dialects::gpu::{Format, NvvmTarget};
use mg_dialects::ops::{llvm::FastMath, mg_offload::FlushOp};
use mg_ir::{Attr, AttrKind, Editor, FloatFormat, Ir, Name, Op, Place, Type, Value};

use crate::Result;

const FLAGS: &str = "fastmathFlags";

/// The functions of which libdevice has a faster and less exact version, as `__nv_fast_NAME`.
pub(super) const FAST_FUNCTIONS: [&str; 8] = ["sinf", "cosf", "tanf", "expf", "logf", "log2f", "log10f", "powf"];

/// The ops that may have flags, but only move bits.
const MOVES: [&str; 3] = ["llvm.select", "llvm.intr.copysign", "llvm.call"];

pub(super) fn has_flag(target: &NvvmTarget, flag: &str) -> bool {
    target.flags.and_then(|flags| flags.entry(flag)).is_some()
}

/// `module` is the body of a `gpu.module`.
pub(super) fn apply_flags(module: &mut Editor, target: &NvvmTarget, format: Format) -> Result<()> {
    let [is_fast, flushes] = ["fast", "ftz"].map(|flag| has_flag(target, flag));
    for function in module.isolated_ops() {
        if module.attr(function, "function_type").is_none() {
            continue;
        }
        if is_fast {
            // An older LLVM approximates only with this, whatever the flags of an op.
            let pair = ["unsafe-fp-math", "true"].map(|text| Attr::string(Name::new(text)));
            let own = module.attr(function, "passthrough").and_then(Attr::as_array).unwrap_or_default();
            let all = [own, &[Attr::new(AttrKind::Array(&pair))]].concat();
            module.set_attr(function, "passthrough", Some(Attr::new(AttrKind::Array(&all))))?;
        }
        if flushes {
            module.set_attr(function, "denormal_fp_math_f32", Some(Attr::string(Name::new("preserve-sign"))))?;
        }
        let Some(mut body) = module.edit_body(function) else { continue };
        for op in body.all_ops() {
            if !computes(&body, op) {
                continue;
            }
            if is_fast {
                approximate(&mut body, op)?;
            }
            if flushes && format == Format::Offload {
                flush_around(&mut body, op)?;
            }
        }
        body.lower(&crate::RULES, "gpu-expand-flushes")?;
    }
    Ok(())
}

fn computes(ir: &Ir, op: Op) -> bool {
    let callee = ir.attr(op, "callee").and_then(Attr::as_symbol);
    ir.declares(op, FLAGS) && !MOVES.contains(&ir.opcode(op).name())
        || ["llvm.fpext", "llvm.fptrunc"].contains(&ir.opcode(op).name())
        || callee.is_some_and(|name| name.bytes().starts_with(b"__nv_"))
}

fn approximate(ir: &mut Editor, op: Op) -> Result<()> {
    let own = ir.read_attr::<FastMath>(op, FLAGS);
    own.map_or(Ok(()), |own| ir.write_attr(op, FLAGS, own | FastMath::CONTRACT | FastMath::AFN | FastMath::ARCP))
}

/// Flushes each `f32` that `op` takes or gives.
fn flush_around(ir: &mut Editor, op: Op) -> Result<()> {
    let is_single = |ty: Type| ty.element().float_format() == Some(FloatFormat::F32);
    for (at, operand) in ir.operands(op).to_vec().into_iter().enumerate() {
        if is_single(ir.ty(operand)) {
            let flushed = flush(ir, op, operand)?;
            ir.set_operand(op, at, flushed)?;
        }
    }
    let Some((result, next)) = ir.results(op).find(|&result| is_single(ir.ty(result))).zip(ir.next(op)) else {
        return Ok(());
    };
    let flushed = flush(ir, next, result)?;
    let maker = ir.producer(flushed);
    ir.replace_uses_if(result, flushed, |user| Some(user) != maker)
}

fn flush(ir: &mut Editor, before: Op, x: Value) -> Result<Value> {
    Ok(ir.insert(Place::Before(before), ir.loc(before), FlushOp::build(x))?.result(ir))
}
