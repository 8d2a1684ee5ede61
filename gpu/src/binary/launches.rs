//! Whether each lowered launch passes what its kernel takes. The two are lowered by different passes, in either order,
//! so an object keeps the types of its kernels, as its property `signatures`.

use mg_dialects::gpu::{Object, kernel_module, kernel_name};
use mg_dialects::llvm::types::{LlvmType, view};
use mg_ir::{Attr, Diagnostic, Ir, Name, Op, Type, TypeKind};
use rustc_hash::FxHashMap;

use crate::aliasing::ops_under;

const PROPERTY: &str = "signatures";

/// The place of the kernel's arguments among the declared operands of `gpu.launch_func`.
const ARGUMENTS: usize = 11;

/// The name and the type of each lowered kernel of a `gpu.module`.
pub(crate) fn kernels(ir: &Ir, module: Op) -> impl Iterator<Item = (Name, Attr)> {
    let body = ir.inside(module).0;
    let is_kernel = move |&op: &Op| body.opcode(op).name() == "llvm.func" && body.attr(op, "nvvm.kernel").is_some();
    let kernels = body.isolated_ops().into_iter().filter(is_kernel);
    kernels.filter_map(|op| Some((body.symbol_name(op)?, body.attr(op, "function_type")?)))
}

/// The properties for an object of `module`.
pub(super) fn signatures(ir: &Ir, module: Op) -> Option<Attr> {
    let mut kernels: Vec<_> = kernels(ir, module).collect();
    (!kernels.is_empty()).then(|| Attr::dictionary(&mut [(Name::new(PROPERTY), Attr::dictionary(&mut kernels))]))
}

/// `module` is the body of one that has binaries and the functions that launch them.
pub(crate) fn check_launches(module: &Ir) -> Result<(), Diagnostic> {
    let (ops, mut known) = (ops_under(module, module.roots()), FxHashMap::default());
    for &op in ops.iter().filter(|&&op| module.opcode(op).name() == "gpu.binary") {
        for &(kernel, ty) in recorded(module, op).and_then(Attr::as_dictionary).unwrap_or_default() {
            if let Some(LlvmType::Function { inputs, .. }) = ty.as_type().and_then(view) {
                known.insert((module.symbol_name(op), Some(kernel)), inputs);
            }
        }
    }
    for host in ops.iter().filter(|&&op| module.opcode(op).name() != "builtin.module").filter_map(|&op| module.body(op)) {
        for op in ops_under(host, host.roots()).into_iter().filter(|&op| host.opcode(op).name() == "gpu.launch_func") {
            let kernel = host.attr(op, "kernel");
            let taken = known.get(&(kernel.and_then(kernel_module), kernel.and_then(kernel_name)));
            taken.map_or(Ok(()), |taken| check_launch(host, op, taken))?;
        }
    }
    Ok(())
}

fn recorded(ir: &Ir, binary: Op) -> Option<Attr> {
    let object = Object::from_attr(*ir.attr(binary, "objects")?.as_array()?.first()?)?;
    object.properties?.as_dictionary()?.iter().find(|(name, _)| name.is(PROPERTY)).map(|&(_, value)| value)
}

fn check_launch(ir: &Ir, launch: Op, taken: &[Type]) -> Result<(), Diagnostic> {
    let passed: Vec<Type> = ir.group(launch, ARGUMENTS).iter().map(|&value| ir.ty(value)).collect();
    let is_lowered = |&ty: &Type| {
        view(ty).is_some() || matches!(ty.kind(), TypeKind::Integer(..) | TypeKind::Float(_) | TypeKind::Vector { .. })
    };
    let fault = match passed.iter().zip(taken).position(|(&passed, &taken)| !fits(passed, taken)) {
        _ if !passed.iter().all(is_lowered) => return Ok(()),
        _ if passed.len() != taken.len() => {
            format!("passes {} arguments, but its kernel takes {}", passed.len(), taken.len())
        }
        Some(at) => format!("passes '{}' as argument {at}, but its kernel takes '{}'", passed[at], taken[at]),
        None => return Ok(()),
    };
    let remedy = "give use-bare-pointers-for-kernels of --gpu-to-llvm the value that use-bare-ptr-memref-call-conv of \
                  --convert-gpu-to-nvvm has, and give both the same bare-ptr-where-static";
    Err(Diagnostic::on_op(ir, launch, format!("{fault}; {remedy}")))
}

/// The driver copies as many bytes as the kernel takes, which of an integer are the low ones.
fn fits(passed: Type, taken: Type) -> bool {
    let is_pointer = |ty| matches!(view(ty), Some(LlvmType::Pointer { .. }));
    match (passed.kind(), taken.kind()) {
        (TypeKind::Integer(wide, _), TypeKind::Integer(narrow, _)) => narrow <= wide,
        _ => passed == taken || is_pointer(passed) && is_pointer(taken),
    }
}
