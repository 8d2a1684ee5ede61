//! Native code for a module of `llvm` ops: as assembly, as an object file, or in this process.
//!
//! All three take one way: export, link in what the module uses of the runtime, optimize, generate code.

mod entry;
#[allow(unsafe_code)]
mod process;
mod runtime;

use mg_ir::{Attr, Diagnostic, Ir, Module, Op};
use rustc_hash::FxHashSet;

pub use entry::Entry;
pub use process::{Libraries, Program};

use crate::export::{check_vector_lengths, export_llvm_ir};
use crate::llvm::{self, Context, Format, Jit, Linkage, Llvm, OptLevel, Target};

type Result<T> = std::result::Result<T, Vec<Diagnostic>>;

/// LLVM, ready to compile verified modules of `llvm` ops.
///
/// If LLVM itself gives up or crashes on a module, the process ends with an error message and status 1.
#[derive(Clone, Copy)]
pub struct Backend {
    llvm: &'static Llvm,
    level: OptLevel,
    extra_runtime: &'static str,
}

impl Backend {
    /// Loads the LLVM that `MG_LLVM` names; else the system's; else the Rust toolchain's. The error says what to install.
    pub fn load(level: OptLevel) -> std::result::Result<Self, String> {
        Ok(Self { llvm: Llvm::load()?, level, extra_runtime: "" })
    }

    /// Adds LLVM IR to the runtime. What it defines for programs must be `linkonce`.
    #[doc(hidden)]
    #[must_use]
    pub fn with_runtime(self, extra_runtime: &'static str) -> Self {
        Self { extra_runtime, ..self }
    }

    /// Position-independent code for any processor of this machine's kind, with weak copies of the runtime's
    /// functions that it uses. With an `entry` it is a whole program, whose C `main` calls that.
    pub fn emit(self, module: &Module, format: Format, entry: Option<&Entry>) -> Result<Vec<u8>> {
        check_triple(module).map_err(|error| vec![error])?;
        let (context, target) = (Context::new(self.llvm), Target::portable(self.llvm, self.level));
        let target = target.map_err(refusal(module))?;
        let linked = link(&context, &target, module, entry, self.extra_runtime, &Libraries::default())?;
        target.compile(linked, format).map_err(refusal(module))
    }

    /// Compiles what `entry` reaches for this machine's own processor. A symbol that the module only declares comes
    /// from `libraries`, else from the runtime, else from the C library.
    pub fn jit<'l>(self, module: &Module, entry: &Entry, libraries: &'l Libraries) -> Result<Program<'l>> {
        let (context, target) = (Context::new(self.llvm), Target::host(self.llvm, self.level));
        let target = target.map_err(refusal(module))?;
        let linked = link(&context, &target, module, Some(entry), self.extra_runtime, libraries)?;
        let resolve = move |name: &[u8]| libraries.symbol(name).or_else(|| self.llvm.system_symbol(name));
        check_resolved(module, &linked, |name| resolve(name).is_some())?;
        let program = |object: Vec<u8>| Program::link(Jit::new(self.llvm, resolve)?, &object);
        target.compile(linked, Format::Object).and_then(program).map_err(refusal(module))
    }
}

/// The module with the runtime, and without what nothing uses.
fn link<'c>(
    context: &'c Context,
    target: &Target,
    module: &Module,
    entry: Option<&Entry>,
    extra_runtime: &str,
    libraries: &Libraries,
) -> Result<llvm::Module<'c>> {
    check_vector_lengths(module.body()).map_err(|error| vec![error])?;
    let exported = export_llvm_ir(module).map_err(|error| vec![error])?;
    let main = entry.map(|entry| entry.main(module)).transpose().map_err(|error| vec![error])?;
    let linked = || {
        let mut program = context.parse(target.adopt(&exported).as_bytes())?;
        entry.inspect(|entry| entry.hide_the_rest(&program));
        for runtime in [extra_runtime, &(runtime::text(&exported) + &main.unwrap_or_default())] {
            let runtime = context.parse(target.adopt(runtime).as_bytes())?;
            for symbol in runtime.symbols() {
                let name = symbol.name();
                if symbol.is_defined() && name != b"main" && libraries.symbol(&name).is_some() {
                    symbol.set_linkage(Linkage::Internal);
                }
            }
            program.link(runtime)?;
        }
        target.run_passes(&mut program, "globaldce").map(|()| program)
    };
    linked().map_err(refusal(module))
}

fn check_resolved(module: &Module, linked: &llvm::Module, is_known: impl Fn(&[u8]) -> bool) -> Result<()> {
    let needed = linked.symbols().into_iter().filter(llvm::Symbol::is_needed);
    let missing: FxHashSet<Vec<u8>> = needed.map(|symbol| symbol.name()).filter(|name| !is_known(name)).collect();
    let error = |(name, op)| {
        let name = String::from_utf8_lossy(name);
        let message = format!("'{name}' is used, but nothing defines it; name its library with --shared-libs");
        Diagnostic::error(module.body().loc(op), message)
    };
    let errors: Vec<_> = symbols(module.body()).filter(|(name, _)| missing.contains(*name)).map(error).collect();
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

fn check_triple(module: &Module) -> std::result::Result<(), Diagnostic> {
    let triple = module.ir().attr(module.root(), "llvm.target_triple").and_then(Attr::as_string);
    let triple = String::from_utf8_lossy(triple.map_or(&[], |triple| triple.bytes()));
    let host = std::env::consts::ARCH;
    if triple.is_empty() || triple.replace("arm64", "aarch64").starts_with(host) {
        return Ok(());
    }
    let message = format!("is for the target '{triple}', but native code is for {host}; use --emit=llvm and llc");
    Err(Diagnostic::on_op(module.ir(), module.root(), message))
}

fn refusal(module: &Module) -> impl Fn(String) -> Vec<Diagnostic> {
    let loc = module.ir().loc(module.root());
    move |message| vec![Diagnostic::error(loc, format!("LLVM cannot compile this program: {message}"))]
}

/// The named ops in the body of a module.
fn symbols(ir: &Ir) -> impl Iterator<Item = (&[u8], Op)> {
    let ops = ir.roots().iter().flat_map(|&root| ir.blocks(root)).flat_map(|block| ir.ops(block));
    ops.filter_map(|op| Some((ir.attr(op, "sym_name")?.as_string()?.bytes(), op)))
}
