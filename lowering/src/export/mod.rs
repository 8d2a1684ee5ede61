//! Writes a module of `llvm` ops as LLVM IR text. Each op is one instruction; nothing is rewritten here.

mod attributes;
mod callee;
mod calls;
mod constants;
mod data;
mod dlti;
mod fills;
mod function;
mod global;
mod header;
mod instructions;
mod nvvm;
mod passing;
mod passthrough;
mod sizes;
mod startup;
mod writer;

use mg_ir::{Diagnostic, Ir, Loc, Module, Op, Traits, reverse_postorder};

pub(crate) use data::{Blob, Placement};
pub use dlti::check_index_width;
use fills::FILL;
pub(crate) use header::{assembly, layout, triple};
pub(crate) use sizes::check_sizes;
pub(crate) use startup::{FINISH, IS_KEPT, START, Startup};
use writer::Writer;

/// LLVM IR, and the contents of the globals that its text leaves out.
pub(crate) struct Exported<'a> {
    pub text: String,
    pub blobs: Vec<Blob<'a>>,
}

/// LLVM IR for a verified module. Fails on any op that is not in the `llvm` dialect.
pub fn export_llvm_ir(module: &Module) -> Result<String, Diagnostic> {
    let is_for_device = |triple: String| ["nvptx", "amdgcn", "spir"].iter().any(|gpu| triple.starts_with(gpu));
    let has_loader = !triple(module.ir(), module.root()).is_some_and(is_for_device);
    Ok(export(module, if has_loader { Startup::Loader } else { Startup::Nothing }, Placement::Text)?.text)
}

/// LLVM IR for the body of a verified `gpu.module`. Fails on any op that is not in the `llvm` or the `nvvm` dialect.
/// The line of each instruction ends with the `comment` for its place.
pub fn export_gpu_module(ir: &Ir, module: Op, comment: fn(Loc) -> Option<String>) -> Result<String, Diagnostic> {
    check_sizes(ir.inside(module).0)?;
    let mut out = Writer::default();
    out.comment = Some(comment);
    Ok(write(out, ir, module, Startup::Nothing)?.text)
}

pub(crate) fn export(module: &Module, startup: Startup, placement: Placement) -> Result<Exported<'_>, Diagnostic> {
    let mut out = Writer::default();
    (out.placement, out.resources) = (placement, module.blobs().collect());
    write(out, module.ir(), module.root(), startup)
}

fn write<'a>(mut out: Writer<'a>, outer: &'a Ir, module: Op, startup: Startup) -> Result<Exported<'a>, Diagnostic> {
    let ir = outer.inside(module).0;
    let symbols = || ir.roots().iter().flat_map(|&root| ir.blocks(root)).flat_map(|block| ir.ops(block));
    let defined = || symbols().filter_map(|op| ir.symbol_name(op));
    out.can_fill = startup != Startup::Nothing && !defined().any(|name| name.is(FILL) || name.is("llvm.global_ctors"));
    out.conventions.extend(symbols().filter_map(|op| ir.symbol_name(op).zip(attributes::given(ir, op, "CConv"))));
    out.header(outer, module);
    let header = out.len();
    // Nothing in a function can use a value from outside it.
    for op in symbols().filter(|&op| !ir.def(op).traits.contains(Traits::CONSTANT)) {
        let gap = if out.len() == 0 { "" } else { "\n" };
        out.visit(ir, op).text(gap);
        match ir.opcode(op).name() {
            "llvm.func" => function::write(&mut out, ir, op),
            "llvm.mlir.global" => global::write(&mut out, ir, op),
            "llvm.mlir.global_ctors" | "llvm.mlir.global_dtors" => out.note_structors(ir, op),
            _ => _ = out.refuse("stands outside a function, where LLVM IR has only functions and globals"),
        }
    }
    out.fill_function();
    out.startup(ir, symbols(), startup);
    out.named_metadata(outer, module);
    let blobs = std::mem::take(&mut out.blobs);
    let text = out.finish(header, defined()).map_err(|fault| unlowered(ir).unwrap_or(fault))?;
    Ok(Exported { text, blobs })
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
