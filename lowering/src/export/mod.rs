//! Writes a module of `llvm` ops as LLVM IR text. Each op is one instruction; nothing is rewritten here.

mod attributes;
mod calls;
mod constants;
mod function;
mod global;
mod instructions;
mod nvvm;
mod writer;

use mg_ir::rt::{Traits, reverse_postorder};
use mg_ir::{Attr, Diagnostic, Ir, Module, Op};

use writer::Writer;

/// LLVM IR for a verified module. Fails on any op that is not in the `llvm` dialect.
pub fn export_llvm_ir(module: &Module) -> Result<String, Diagnostic> {
    export(module.ir(), module.root())
}

/// LLVM IR for the body of a verified `gpu.module`. Fails on any op that is not in the `llvm` or the `nvvm` dialect.
pub fn export_gpu_module(ir: &Ir, module: Op) -> Result<String, Diagnostic> {
    check_vector_lengths(ir.inside(module).0).and_then(|()| export(ir, module))
}

/// LLVM generates code for a long vector lane by lane, even for a splat.
pub(crate) fn check_vector_lengths(ir: &Ir) -> Result<(), Diagnostic> {
    const MAX_LANES: usize = 1 << 16;
    let mut outcome = Ok(());
    let check =
        |op| match ir.operand_types(op).chain(ir.result_types(op)).find(|ty| ty.element_count() > Some(MAX_LANES)) {
            Some(ty) if ir.opcode(op).dialect() == "llvm" => {
                let message =
                    format!("uses '{ty}', which has more than the limit of {MAX_LANES} lanes for compiled code");
                Err(Diagnostic::on_op(ir, op, message))
            }
            _ => ir.body(op).map_or(Ok(()), check_vector_lengths),
        };
    for &root in ir.roots() {
        ir.walk(root, &mut |op| {
            if outcome.is_ok() {
                outcome = check(op);
            }
        });
    }
    outcome
}

fn export(outer: &Ir, module: Op) -> Result<String, Diagnostic> {
    let (ir, mut out) = (outer.inside(module).0, Writer::new());
    for (attr, key) in [("llvm.data_layout", "datalayout"), ("llvm.target_triple", "triple")] {
        if let Some(text) = outer.attr(module, attr).and_then(Attr::as_string) {
            out.text("target ").text(key).text(" = ").quoted(text.bytes()).text("\n");
        }
    }
    let header = out.len();
    let symbols = || ir.roots().iter().flat_map(|&root| ir.blocks(root)).flat_map(|block| ir.ops(block));
    // Nothing in a function can use a value from outside it.
    for op in symbols().filter(|&op| !ir.def(op).traits.contains(Traits::CONSTANT)) {
        let gap = if out.len() == 0 { "" } else { "\n" };
        out.visit(ir, op).text(gap);
        match ir.opcode(op).name() {
            "llvm.func" => function::write(&mut out, ir, op),
            "llvm.mlir.global" => global::write(&mut out, ir, op),
            _ => _ = out.refuse("stands outside a function, where LLVM IR has only functions and globals"),
        }
    }
    let defined = symbols().filter_map(|op| ir.symbol_name(op));
    out.finish(header, defined).map_err(|fault| unlowered(ir).unwrap_or(fault))
}

/// The first reachable op that was not lowered. A cast is only the symptom of another, so it is blamed last.
fn unlowered(ir: &Ir) -> Option<Diagnostic> {
    fn visit(ir: &Ir, found: &mut [Option<Diagnostic>; 2]) {
        for op in ir.roots().iter().flat_map(|&root| reverse_postorder(ir, root)).flat_map(|block| ir.ops(block)) {
            let fault = match ir.opcode(op).name() {
                name if name.starts_with("llvm.") || name.starts_with("nvvm.") => {
                    ir.body(op).into_iter().for_each(|body| visit(body, found));
                    continue;
                }
                "builtin.module" | "gpu.module" => "is nested, and LLVM IR has no nested modules",
                _ => "has no lowering to LLVM IR",
            };
            let is_cast = ir.opcode(op).name() == "builtin.unrealized_conversion_cast";
            found[usize::from(is_cast)].get_or_insert_with(|| {
                let error = Diagnostic::on_op(ir, op, fault);
                if is_cast { error.with_note(ir.loc(op), mismatch(ir, op)) } else { error }
            });
        }
    }
    let mut found = [None, None];
    visit(ir, &mut found);
    found.into_iter().flatten().next()
}

fn mismatch(ir: &Ir, cast: Op) -> String {
    let list = |types: Vec<mg_ir::Type>| types.iter().map(|ty| format!("'{ty}'")).collect::<Vec<_>>().join(", ");
    let (from, to) = (list(ir.operand_types(cast).collect()), list(ir.result_types(cast).collect()));
    format!(
        "it stands between {from} and {to}: two lowerings disagree on a type, or one did not retype every op that carries it"
    )
}
