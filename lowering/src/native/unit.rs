//! A module as LLVM IR, and how that is joined with the runtime and with the contents of its large globals.

use mg_ir::{Diagnostic, Module};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Entry, machine, runtime, words_in_assembly, wrapper};
use crate::export::{Blob, FINISH, IS_KEPT, Placement, START, Startup, check_sizes, export};
use crate::llvm::{self, Context, Linkage, Symbol, Target};

/// What the code is to be.
#[derive(Clone, Copy)]
pub(super) enum Role<'a> {
    Library,
    Executable(&'a Entry),
    InProcess { entry: &'a Entry, threads: Option<u32> },
}

pub(super) struct Unit<'a> {
    program: String,
    /// With the wrapper of the entry.
    runtime: String,
    entry: Option<&'a Entry>,
    placement: Placement,
    blobs: Vec<Blob<'a>>,
    in_assembly: FxHashSet<&'static [u8]>,
}

impl<'a> Unit<'a> {
    pub fn new(module: &'a Module, role: Role<'a>, context: &Context, target: &Target) -> Result<Self, Diagnostic> {
        check_sizes(module.body())?;
        let in_assembly = words_in_assembly(module);
        let (entry, placement) = match role {
            Role::Library => (None, Placement::Object),
            // Assembly may take a global to be near the code.
            Role::InProcess { entry, .. } if in_assembly.is_empty() => (Some(entry), Placement::Process),
            Role::InProcess { entry, .. } | Role::Executable(entry) => (Some(entry), Placement::Object),
        };
        let startup = entry.map_or(Startup::Loader, |entry| Startup::Host { frees_memrefs: entry.returns_memrefs() });
        let exported = export(module, startup, placement)?;
        machine::check_machine(module, &exported.text, context, target)?;
        let wrapper = entry.map(|entry| wrapper::text(entry, module, matches!(role, Role::Executable(_))));
        let runtime = runtime::text(&exported.text)
            + &runtime::pool::text(&exported.text, role)
            + &wrapper.transpose()?.unwrap_or_default();
        Ok(Self { program: exported.text, runtime, entry, placement, blobs: exported.blobs, in_assembly })
    }

    /// The program with the runtime, and without what nothing uses. The runtime gives way to what `is_supplied`.
    pub fn link<'c>(
        &self,
        context: &'c Context,
        target: &Target,
        extra_runtime: &str,
        is_supplied: &dyn Fn(&[u8]) -> bool,
    ) -> Result<llvm::Module<'c>, String> {
        let mut program = context.parse(target.adopt(&self.program).as_bytes())?;
        let blobs: FxHashMap<&[u8], &Blob> = self.blobs.iter().map(|blob| (blob.name.bytes(), blob)).collect();
        for (symbol, blob) in
            program.symbols().iter().filter_map(|symbol| Some((symbol, blobs.get(&symbol.name()[..])?)))
        {
            match self.placement {
                Placement::Process => symbol.rename(&outside_name(blob)),
                _ => symbol.set_bytes(&blob.bytes()),
            }
        }
        runtime::pool::redirect(&program);
        let is_ours = |name: &[u8]| [START, FINISH, IS_KEPT].iter().any(|ours| name == ours.as_bytes());
        self.entry
            .inspect(|entry| entry.hide_the_rest(&program, |name| is_ours(name) || self.in_assembly.contains(name)));
        for runtime in [extra_runtime, &self.runtime] {
            let runtime = context.parse(target.adopt(runtime).as_bytes())?;
            for symbol in runtime.symbols() {
                let name = symbol.name();
                if symbol.is_defined() && is_supplied(&name) {
                    symbol.set_linkage(Linkage::Internal);
                }
            }
            program.link(runtime)?;
        }
        // Kernels that are the same are compiled once.
        target.run_passes(&mut program, "globaldce,mergefunc,globaldce").map(|()| program)
    }

    /// The globals that `linked` needs from the process, by the names that it knows them by.
    pub fn blobs_of(&self, linked: &llvm::Module) -> Vec<(Vec<u8>, Blob<'a>)> {
        let needed: FxHashSet<Vec<u8>> = linked.symbols().iter().map(Symbol::name).collect();
        self.blobs.iter().map(|&blob| (outside_name(&blob), blob)).filter(|(name, _)| needed.contains(name)).collect()
    }
}

/// No function of the C library is called so.
fn outside_name(blob: &Blob) -> Vec<u8> {
    [b"mg.data.", blob.name.bytes()].concat()
}
