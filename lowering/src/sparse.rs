//! The pipelines for sparse tensors.

use mg_ir::{AttrKind, Ir, OptionDef, OptionValue, RustPass, Type, TypeKind};

/// The passes that leave only dense tensors.
pub const TO_DENSE: &str = "convert-elementwise-to-linalg{check-sizes},sparsification,sparse-tensor-codegen{strict},
    reconcile-unrealized-casts";

const fn ignored(name: &'static str, default: OptionValue<'static>) -> OptionDef {
    OptionDef::new(name, default, "As in MLIR; it changes nothing here.")
}

const OFF: OptionValue<'static> = OptionValue::Bool(false);

pub(crate) const SPARSIFIER: RustPass = RustPass::pipeline(
    "sparsifier",
    "Lower a program with sparse tensors to `llvm`. It needs no runtime library for them.",
    &[
        ignored("create-sparse-deallocs", OptionValue::Bool(true)),
        ignored("enable-amx", OFF),
        ignored("enable-arm-neon", OFF),
        ignored("enable-arm-sve", OFF),
        ignored("enable-buffer-initialization", OFF),
        ignored("enable-gpu-libgen", OFF),
        ignored("enable-index-optimizations", OFF),
        ignored("enable-runtime-library", OptionValue::Bool(true)),
        ignored("enable-x86vector", OFF),
        ignored("gpu-chip", OptionValue::String("")),
        ignored("gpu-features", OptionValue::String("")),
        ignored("gpu-format", OptionValue::String("")),
        ignored("gpu-triple", OptionValue::String("")),
        ignored("parallelization-strategy", OptionValue::String("none")),
        ignored("reassociate-fp-reductions", OFF),
        ignored("sparse-emit-strategy", OptionValue::String("functional")),
        ignored("vl", OptionValue::Int(0)),
    ],
    |_| {
        Ok(format!(
            "check-sizes,convert-mg-to-linalg,{TO_DENSE},linalg-fuse-elementwise-ops,expand-large-splats,sink-splats,
             scf-forall-to-parallel,one-shot-bufferize{{strict}},convert-to-llvm{{strict check-allocations}},
             reconcile-unrealized-casts"
        ))
    },
);

pub fn is_sparse(ty: Type) -> bool {
    let TypeKind::Tensor { encoding: Some(encoding), .. } = ty.kind() else { return false };
    matches!(*encoding.kind(), AttrKind::Dialect { def, .. } if def.dialect == "sparse_tensor")
}

/// Whether there is anything in `ir` for [`TO_DENSE`].
pub fn has_sparse_tensors(ir: &Ir) -> bool {
    ir.all_ops().into_iter().any(|op| match ir.body(op) {
        Some(body) => {
            let signature = ir.attr(op, "function_type").and_then(|ty| ty.as_type()).map(Type::kind);
            has_sparse_tensors(body)
                || matches!(signature, Some(TypeKind::Function { inputs, results })
                    if inputs.iter().chain(results).any(|&ty| is_sparse(ty)))
        }
        None => {
            matches!(ir.opcode(op).dialect(), "sparse_tensor" | "mg_sparse") && ir.is_declared(op)
                || ir.results(op).any(|result| is_sparse(ir.ty(result)))
        }
    })
}
