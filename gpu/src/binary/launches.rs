//! Whether each lowered launch passes what its kernel takes. The two are lowered by different passes, in either order,
//! so an object keeps the types of its kernels' parameters, as its property `parameters`. They are strings, since
//! no dialect's types are read inside an object.

use mg_dialects::gpu::{kernel_module, kernel_name};
use mg_dialects::llvm::types::{LlvmType, view};
use mg_dialects::ops::gpu::LaunchFuncOp;
use mg_ir::{Attr, AttrKind, Diagnostic, Ir, Loc, Name, Op, Type, TypeKind};
use rustc_hash::FxHashMap;

use super::selected_object;

const PROPERTY: &str = "parameters";

/// Each lowered kernel of a `gpu.module`, with its name and its parameters.
pub(crate) fn kernels(ir: &Ir, module: Op) -> impl Iterator<Item = (Op, Name, Vec<Type>)> {
    let body = ir.inside(module).0;
    body.isolated_ops().into_iter().filter_map(move |op| {
        body.attr(op, "nvvm.kernel")?;
        let LlvmType::Function { inputs, .. } = view(body.attr(op, "function_type")?.as_type()?)? else { return None };
        Some((op, body.symbol_name(op)?, inputs))
    })
}

/// The properties for an object of `module`.
pub(super) fn properties(ir: &Ir, module: Op) -> Option<Attr> {
    let spelled = |(_, name, types): (Op, Name, Vec<Type>)| {
        let types: Vec<Attr> = types.iter().map(|ty| Attr::string(Name::new(ty.to_string()))).collect();
        (name, Attr::new(AttrKind::Array(&types)))
    };
    let mut kernels: Vec<_> = kernels(ir, module).map(spelled).collect();
    (!kernels.is_empty()).then(|| Attr::dictionary(&mut [(Name::new(PROPERTY), Attr::dictionary(&mut kernels))]))
}

/// The launches in the functions of the module whose body is `module`.
fn launches(module: &Ir) -> impl Iterator<Item = (&Ir, LaunchFuncOp)> {
    let functions = module.isolated_ops().into_iter().filter(|&op| module.opcode(op).name() != "builtin.module");
    let ops =
        functions.filter_map(|op| module.body(op)).flat_map(|ir| ir.all_ops().into_iter().map(move |op| (ir, op)));
    ops.filter_map(|(ir, op)| Some((ir, LaunchFuncOp::of(ir, op)?)))
}

/// For each `gpu.module` that is launched, the kernel and the place of each launch.
pub(super) fn launch_sites(module: &Ir) -> FxHashMap<Name, Vec<(Name, Loc)>> {
    let mut sites: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for (ir, op) in launches(module) {
        if let Some((module, kernel)) = kernel_module(op.kernel(ir)).zip(kernel_name(op.kernel(ir))) {
            sites.entry(module).or_default().push((kernel, ir.loc(op.op())));
        }
    }
    sites
}

pub(crate) fn check_launches(module: &Ir) -> Result<(), Diagnostic> {
    let mut known = FxHashMap::default();
    for op in module.all_ops().into_iter().filter(|&op| module.opcode(op).name() == "gpu.binary") {
        for &(kernel, types) in recorded(module, op).and_then(Attr::as_dictionary).unwrap_or_default() {
            let types = types.as_array().unwrap_or_default().iter().filter_map(|ty| ty.as_string());
            known.insert((module.symbol_name(op), Some(kernel)), types.map(|ty| ty.to_string()).collect::<Vec<_>>());
        }
    }
    launches(module).try_for_each(|(ir, op)| {
        let taken = known.get(&(kernel_module(op.kernel(ir)), kernel_name(op.kernel(ir))));
        taken.map_or(Ok(()), |taken| check_launch(ir, op, taken))
    })
}

fn recorded(ir: &Ir, binary: Op) -> Option<Attr> {
    selected_object(ir, binary)?.properties?.entry(PROPERTY)
}

fn check_launch(ir: &Ir, launch: LaunchFuncOp, taken: &[String]) -> Result<(), Diagnostic> {
    let passed: Vec<Type> = launch.kernel_operands(ir).iter().map(|&value| ir.ty(value)).collect();
    let is_lowered = |&ty: &Type| {
        view(ty).is_some() || matches!(ty.kind(), TypeKind::Integer(..) | TypeKind::Float(_) | TypeKind::Vector { .. })
    };
    let fault = match passed.iter().zip(taken).position(|(passed, taken)| !fits(&passed.to_string(), taken)) {
        _ if !passed.iter().all(is_lowered) => return Ok(()),
        _ if passed.len() != taken.len() => {
            format!("passes {} arguments, but its kernel takes {}", passed.len(), taken.len())
        }
        Some(at) => format!("passes '{}' as argument {at}, but its kernel takes '{}'", passed[at], taken[at]),
        None => return Ok(()),
    };
    let remedy = "give use-bare-pointers-for-kernels of --gpu-to-llvm the value that use-bare-ptr-memref-call-conv of \
                  --convert-gpu-to-nvvm has, and give both the same bare-ptr-where-static";
    Err(Diagnostic::on_op(ir, launch.op(), format!("{fault}; {remedy}")))
}

/// The driver copies as many bytes as the kernel takes, which of an integer are the low ones.
fn fits(passed: &str, taken: &str) -> bool {
    match [passed, taken].map(|ty| ty.strip_prefix('i')?.parse::<u32>().ok()) {
        [Some(wide), Some(narrow)] => narrow <= wide,
        _ => passed == taken || [passed, taken].iter().all(|ty| ty.starts_with("!llvm.ptr")),
    }
}
