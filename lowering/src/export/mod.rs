//! Writes a module of `llvm` ops as LLVM IR text. Each op is one instruction; nothing is rewritten here.

mod constants;
mod function;
mod instructions;
mod spelling;

use std::collections::BTreeMap;

use mg_dialects::llvm::types::{LlvmType, view};
use mg_ir::rt::reverse_postorder;
use mg_ir::{Attr, Diagnostic, Ir, Module, Op};

use spelling::{global_name, linkage, type_name};

type Result<T> = std::result::Result<T, Diagnostic>;

/// The declaration of each intrinsic that is called, by name.
type Intrinsics = BTreeMap<String, String>;

/// LLVM IR for a verified module. Fails on any op that is not in the `llvm` dialect.
pub fn export_llvm_ir(module: &Module) -> Result<String> {
    let (ir, mut out, mut intrinsics) = (module.body(), String::new(), Intrinsics::new());
    check_lowered(ir)?;
    for (attr, key) in [("llvm.data_layout", "datalayout"), ("llvm.target_triple", "triple")] {
        if let Some(text) = module.ir().attr(module.root(), attr).and_then(Attr::as_string) {
            out += &format!("target {key} = {}\n", spelling::quoted(text.bytes()));
        }
    }
    for op in ir.roots().iter().flat_map(|&root| ir.blocks(root)).flat_map(|block| ir.ops(block)) {
        out += if out.is_empty() { "" } else { "\n" };
        match ir.opcode(op).name() {
            "llvm.func" => function::write(ir, op, &mut out, &mut intrinsics)?,
            "llvm.mlir.global" => out += &global(ir, op)?,
            _ => {
                return Err(Diagnostic::on_op(
                    ir,
                    op,
                    "stands outside a function, where LLVM IR has only functions and globals",
                ));
            }
        }
    }
    intrinsics.values().for_each(|declaration| out += declaration);
    Ok(out)
}

/// Reports the first reachable op that was not lowered. A cast is only the symptom of another, so it is blamed last.
fn check_lowered(ir: &Ir) -> Result<()> {
    fn visit(ir: &Ir, found: &mut [Option<Diagnostic>; 2]) {
        for op in ir.roots().iter().flat_map(|&root| reverse_postorder(ir, root)).flat_map(|block| ir.ops(block)) {
            let fault = match ir.opcode(op).name() {
                name if name.starts_with("llvm.") => {
                    ir.body(op).into_iter().for_each(|body| visit(body, found));
                    continue;
                }
                "builtin.module" => "is nested, and LLVM IR has no nested modules",
                _ => "has no lowering to LLVM IR",
            };
            let is_cast = ir.opcode(op).name() == "builtin.unrealized_conversion_cast";
            found[usize::from(is_cast)].get_or_insert_with(|| Diagnostic::on_op(ir, op, fault));
        }
    }
    let mut found = [None, None];
    visit(ir, &mut found);
    found.into_iter().flatten().next().map_or(Ok(()), Err)
}

/// Fails if `op` has an attribute of the `llvm` dialect that is not declared, and that we would therefore drop.
fn check_attrs(ir: &Ir, op: Op) -> Result<()> {
    // These change what the program does. The many others are hints.
    const BINDING: [&str; 6] =
        ["thread_local_", "externally_initialized", "section", "comdat", "personality", "garbageCollector"];
    match BINDING.into_iter().find(|name| ir.attr(op, name).is_some()) {
        Some(name) => Err(Diagnostic::on_op(ir, op, format!("has the attribute '{name}', which cannot be exported"))),
        None => Ok(()),
    }
}

fn global(ir: &Ir, op: Op) -> Result<String> {
    check_attrs(ir, op)?;
    let fault = |message| Diagnostic::on_op(ir, op, message);
    let (body, regions) = ir.inside(op);
    if body.entry(regions[0]).is_some() {
        return Err(fault("has an initializer region, which cannot be exported"));
    }
    let ty = ir.attr(op, "global_type").and_then(Attr::as_type).ok_or_else(|| fault("has an unknown type"))?;
    let (linkage, ty_name) = (linkage(ir, op), type_name(ty, ir.loc(op))?);
    let (is_extern, value) = (
        ir.attr(op, "value").is_none() && linkage.is_empty(),
        match ir.attr(op, "value") {
            Some(value) => format!(
                " {}",
                constants::constant(value, ty).ok_or_else(|| fault("has a value that does not suit its type"))?
            ),
            None if linkage.is_empty() || linkage.starts_with("extern_weak") => String::new(),
            None => " undef".to_string(),
        },
    );
    let space = ir.attr(op, "addr_space").and_then(Attr::as_scalar).filter(|space| !space.is_zero());
    let space = space.map(|space| format!("addrspace({space}) ")).unwrap_or_default();
    let kind = if ir.attr(op, "constant").is_some() { "constant" } else { "global" };
    let align =
        ir.attr(op, "alignment").and_then(Attr::as_scalar).map(|align| format!(", align {align}")).unwrap_or_default();
    let linkage = if is_extern { "external " } else { &linkage };
    Ok(format!("{} = {linkage}{space}{kind} {ty_name}{value}{align}\n", global_name(ir, op, "sym_name")?))
}

/// The inputs, the result and whether it is variadic, of the function type in the attribute `name`.
fn function_type(ir: &Ir, op: Op, name: &str) -> Result<(Vec<mg_ir::Type>, mg_ir::Type, bool)> {
    match ir.attr(op, name).and_then(Attr::as_type).and_then(view) {
        Some(LlvmType::Function { inputs, result, is_variadic }) => Ok((inputs, result, is_variadic)),
        _ => Err(Diagnostic::on_op(ir, op, "has a function type that cannot be exported")),
    }
}
