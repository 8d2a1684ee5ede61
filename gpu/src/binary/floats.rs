//! The flags `fast` and `ftz` of a target, as attributes that LLVM obeys.

use mg_dialects::gpu::{Format, NvvmTarget};
use mg_ir::rt::{AttrClass, Editor};
use mg_ir::{Attr, AttrKind, FloatFormat, Ir, Name, Op, Type, Value};

use crate::transfers::Cursor;
use crate::walks::ops_under;

const FLAGS: &str = "fastmathFlags";

/// What `fast` allows of each op.
const APPROXIMATIONS: [&str; 3] = ["contract", "afn", "arcp"];

/// The functions of which libdevice has a faster and less exact version, as `__nv_fast_NAME`.
pub(super) const FAST_FUNCTIONS: [&str; 8] = ["sinf", "cosf", "tanf", "expf", "logf", "log2f", "log10f", "powf"];

/// The ops that may have flags, but only move bits.
const MOVES: [&str; 3] = ["llvm.select", "llvm.intr.copysign", "llvm.call"];

pub(super) fn has_flag(target: &NvvmTarget, flag: &str) -> bool {
    target.flags.and_then(|flags| flags.entry(flag)).is_some()
}

/// `module` is the body of a `gpu.module`.
pub(super) fn apply_flags(module: &mut Editor, target: &NvvmTarget, format: Format) {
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
            module.set_attr(function, "passthrough", Some(Attr::new(AttrKind::Array(&all))));
        }
        if flushes {
            module.set_attr(function, "denormal_fp_math_f32", Some(Attr::string(Name::new("preserve-sign"))));
        }
        let Some(mut body) = module.body(function) else { continue };
        for op in ops_under(&body, body.roots()) {
            if !computes(&body, op) {
                continue;
            }
            if is_fast {
                approximate(&mut body, op);
            }
            if flushes && format == Format::Offload {
                flush_around(&mut body, op);
            }
        }
        body.lower(&crate::RULES, "gpu-expand-flushes").expect("the rule takes any flush");
    }
}

fn computes(ir: &Ir, op: Op) -> bool {
    let callee = ir.attr(op, "callee").and_then(Attr::as_symbol);
    ir.def(op).attrs.iter().any(|attr| attr.name == FLAGS) && !MOVES.contains(&ir.opcode(op).name())
        || ["llvm.fpext", "llvm.fptrunc"].contains(&ir.opcode(op).name())
        || callee.is_some_and(|name| name.bytes().starts_with(b"__nv_"))
}

fn approximate(ir: &mut Editor, op: Op) {
    let class = ir.def(op).attrs.iter().find(|attr| attr.name == FLAGS).map(|attr| attr.class);
    let Some(AttrClass::Enum(flags)) = class else { return };
    let own = ir.attr(op, FLAGS).and_then(|attr| flags.decode(attr));
    let all = APPROXIMATIONS.iter().filter_map(|name| flags.case(name.as_bytes())).chain(own).fold(0, |a, b| a | b);
    ir.set_attr(op, FLAGS, flags.encode(all));
}

/// Flushes each `f32` that `op` takes or gives.
fn flush_around(ir: &mut Editor, op: Op) {
    let is_single = |ty: Type| ty.element().float_format() == Some(FloatFormat::F32);
    for (at, operand) in ir.operands(op).to_vec().into_iter().enumerate() {
        if is_single(ir.ty(operand)) {
            let flushed = flush(&mut Cursor::before(ir, op), operand);
            ir.set_operand(op, at, flushed);
        }
    }
    let Some((result, next)) = ir.results(op).find(|&result| is_single(ir.ty(result))).zip(ir.next(op)) else { return };
    let uses: Vec<(Op, usize)> = ir.uses(result).collect();
    let flushed = flush(&mut Cursor::before(ir, next), result);
    uses.into_iter().for_each(|(user, at)| ir.set_operand(user, at, flushed));
}

fn flush(at: &mut Cursor, x: Value) -> Value {
    at.value("mg_offload.flush", &[&[x]], at.ir.ty(x))
}
