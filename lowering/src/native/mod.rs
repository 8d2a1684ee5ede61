//! Native code for a module of `llvm` ops: as assembly, as an object file, or in this process.
//!
//! All three take one way: export, link in what the module uses of the runtime, optimize, generate code.

mod array;
mod data;
mod entry;
mod machine;
#[allow(unsafe_code)]
mod process;
#[allow(unsafe_code)]
mod program;
mod runtime;
mod unit;
mod wrapper;

use mg_ir::{Diagnostic, Ir, Module, Op};
use rustc_hash::FxHashSet;

pub use array::{Array, element_size, stands_for};
use data::Data;
pub use entry::Entry;
pub use process::{Libraries, as_process, keep_freed_memory};
pub use program::{Outcome, Program};
use unit::{Role, Unit};

use crate::export::assembly;
use crate::llvm::{self, Context, Format, Jit, Llvm, OptLevel, Target};

type Result<T> = std::result::Result<T, Vec<Diagnostic>>;

/// LLVM, ready to compile verified modules of `llvm` ops.
///
/// If LLVM itself gives up or crashes on a module, the process ends with an error message and status 1.
#[derive(Clone, Copy)]
pub struct Backend {
    llvm: &'static Llvm,
    level: OptLevel,
    extra_runtime: &'static str,
    cpu: Option<&'static str>,
}

impl Backend {
    /// Loads the LLVM that `MG_LLVM` names; else the system's; else the Rust toolchain's. The error says what to install.
    pub fn load(level: OptLevel) -> std::result::Result<Self, String> {
        Ok(Self { llvm: Llvm::load()?, level, extra_runtime: "", cpu: None })
    }

    /// Adds LLVM IR to the runtime. What it defines for programs must be `linkonce`.
    #[doc(hidden)]
    #[must_use]
    pub fn with_runtime(self, extra_runtime: &'static str) -> Self {
        Self { extra_runtime, ..self }
    }

    /// Has [`emit`](Self::emit) write for the processor that LLVM calls `cpu`, or for this machine's if that is `native`,
    /// and not for any of this machine's kind. Also gives the bits in its widest vectors.
    pub fn with_cpu(self, cpu: &str) -> std::result::Result<(Self, u32), String> {
        let cpu = &*String::from(cpu).leak();
        let bits = machine::vector_bits(&Context::new(self.llvm), &Target::named(self.llvm, Some(cpu), self.level)?)?;
        Ok((Self { cpu: Some(cpu), ..self }, bits))
    }

    /// Position-independent code, with weak copies of the runtime's functions that it uses. With an `entry` it is a whole program, whose C `main` calls that.
    pub fn emit(self, module: &Module, format: Format, entry: Option<&Entry>) -> Result<Vec<u8>> {
        let (context, target) = (Context::new(self.llvm), Target::named(self.llvm, self.cpu, self.level));
        let target = target.map_err(refusal(module))?;
        let role = entry.map_or(Role::Library, Role::Executable);
        let unit = Unit::new(module, role, &context, &target).map_err(|error| vec![error])?;
        let linked = unit.link(&context, &target, self.extra_runtime, &|_| false).map_err(refusal(module))?;
        target.compile(linked, format).map_err(refusal(module))
    }

    /// Compiles what `entry` reaches for this machine's own processor. A symbol that the module only declares comes
    /// from `libraries`, else from the runtime, else from the C library. It runs on so many `threads`, or on all cores.
    pub fn jit(self, module: &Module, entry: &Entry, libraries: Libraries, threads: Option<u32>) -> Result<Program> {
        let (context, target) = (Context::new(self.llvm), Target::host(self.llvm, self.level));
        let target = target.map_err(refusal(module))?;
        let unit =
            Unit::new(module, Role::InProcess { entry, threads }, &context, &target).map_err(|error| vec![error])?;
        let is_supplied = |name: &[u8]| libraries.symbol(name).is_some();
        let linked = unit.link(&context, &target, self.extra_runtime, &is_supplied).map_err(refusal(module))?;
        let data = Data::load(unit.blobs_of(&linked)).map_err(|error| {
            vec![Diagnostic::error(module.ir().loc(module.root()), format!("cannot load the globals: {error}"))]
        })?;
        let resolve = move |name: &[u8]| {
            data.address(name).or_else(|| libraries.symbol(name)).or_else(|| self.llvm.system_symbol(name))
        };
        let in_assembly = words_in_assembly(module);
        check_resolved(module, &linked, |name| resolve(name).is_some() || in_assembly.contains(name))?;
        let program = |object: Vec<u8>| Program::link(Jit::new(self.llvm, resolve)?, &object, entry);
        target.compile(linked, Format::Object).and_then(program).map_err(refusal(module))
    }
}

/// The symbols that the module's assembly may define or use, which LLVM does not see.
fn words_in_assembly(module: &Module) -> FxHashSet<&'static [u8]> {
    let is_gap = |byte: &u8| !byte.is_ascii_alphanumeric() && !b"_.".contains(byte);
    assembly(module.ir(), module.root()).into_iter().flat_map(|piece| piece.bytes().split(is_gap)).collect()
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

fn refusal(module: &Module) -> impl Fn(String) -> Vec<Diagnostic> {
    let loc = module.ir().loc(module.root());
    move |message| vec![Diagnostic::error(loc, format!("LLVM cannot compile this program: {message}"))]
}

/// The named ops in the body of a module.
fn symbols(ir: &Ir) -> impl Iterator<Item = (&[u8], Op)> {
    let ops = ir.roots().iter().flat_map(|&root| ir.blocks(root)).flat_map(|block| ir.ops(block));
    ops.filter_map(|op| Some((ir.attr(op, "sym_name")?.as_string()?.bytes(), op)))
}
