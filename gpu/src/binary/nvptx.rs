//! From the LLVM IR of a module to its object, through LLVM's NVPTX back end.
//!
//! A target from LLVM's C API fuses no multiplication with an addition unless their flags allow it. It writes them as
//! `mul.rn` and `add.rn`, which `ptxas` and the driver may not fuse either.

use std::path::Path;

use mg_dialects::gpu::{Format, NvvmTarget};
use mg_ir::{Ir, Name};
use mg_lowering::llvm::{self, Context, Linkage, Llvm, Module, OptLevel, Symbol, Target};
use rustc_hash::FxHashSet;

use super::bounds::{LLVM_WITHOUT_ANNOTATIONS, annotations};
use super::floats::{FAST_FUNCTIONS, has_flag};
use super::{Compiler, chips};
use crate::names::ptx_name;

/// What the driver gives to every kernel.
const SYSTEM_CALLS: [&str; 4] = ["vprintf", "malloc", "free", "__assertfail"];

/// Has libdevice flush subnormal numbers to zero.
const FLUSH_TO_ZERO: &str = "!llvm.module.flags = !{!0}\n!0 = !{i32 4, !\"nvvm-reflect-ftz\", i32 1}\n";

pub(super) enum Fault {
    Module(String),
    /// A symbol that is used, and the rest of the sentence.
    Symbol(String, String),
}

impl From<String> for Fault {
    fn from(why: String) -> Self {
        Self::Module(why)
    }
}

impl Compiler {
    pub(super) fn compile(
        &self,
        exported: &str,
        body: &Ir,
        target: &NvvmTarget,
        has_large_parameters: bool,
    ) -> Result<Vec<u8>, Fault> {
        let (llvm, NvvmTarget { triple, chip, .. }) = (Llvm::load()?, target);
        if !triple.starts_with("nvptx64-") {
            return Err(format!("the triple '{triple}' is not supported; use {}", crate::target::TRIPLE).into());
        }
        let (features, level) =
            (chips::features(target, has_large_parameters, llvm.major)?, OptLevel::ALL[usize::from(target.opt_level)]);
        let (machine, context) = (Target::new(llvm, "NVPTX", [triple, chip, &features], level)?, Context::new(llvm));
        let text = machine.adopt(exported);
        let annotations = if llvm.major < LLVM_WITHOUT_ANNOTATIONS { annotations(body) } else { String::new() };
        let mut module = context.parse([&*text, &annotations].concat().as_bytes())?;
        machine.run_passes(&mut module, "globaldce")?;
        for file in target.link.iter().chain(&self.link) {
            link_library(&context, &machine, &mut module, Path::new(file))?;
        }
        if self.format != Format::Offload && has_flag(target, "fast") {
            for symbol in module.symbols().iter().filter(|symbol| symbol.is_needed()) {
                let name = symbol.name();
                let exact = FAST_FUNCTIONS.iter().find(|exact| name.strip_prefix(b"__nv_") == Some(exact.as_bytes()));
                let fast = exact.map(|exact| format!("__nv_fast_{exact}")).filter(|fast| !text.contains(fast));
                fast.into_iter().for_each(|fast| symbol.rename(fast.as_bytes()));
            }
        }
        let from_libdevice = |name: &String| name.starts_with("__nv_");
        if self.format != Format::Offload
            && let Some(name) = undefined(&module).into_iter().find(from_libdevice)
        {
            let file = self.toolkit.libdevice().map_err(|why| Fault::Symbol(name, format!("but {why}")))?;
            link_library(&context, &machine, &mut module, &file)?;
        }
        let is_missing = |name: &String| self.format != Format::Offload || !from_libdevice(name);
        if let Some(name) = undefined(&module).into_iter().find(is_missing) {
            return Err(Fault::Symbol(name, "but nothing on the device defines it".into()));
        }
        if self.format == Format::Offload {
            return Ok(text.into_bytes());
        }
        if has_flag(target, "ftz") {
            module.link(context.parse(machine.adopt(FLUSH_TO_ZERO).as_bytes())?)?;
        }
        let is_own = |symbol: &&Symbol| symbol.is_defined() || symbol.address_space() == crate::SHARED;
        for symbol in module.symbols().iter().filter(is_own).filter(|symbol| !symbol.name().starts_with(b"llvm.")) {
            symbol.rename(ptx_name(Name::new(symbol.name())).bytes());
        }
        // The back end would declare less than the optimizer relies on when it joins accesses.
        module.symbols().iter().for_each(Symbol::state_alignment);
        let ptx = machine.compile(module, llvm::Format::Assembly)?;
        Ok(if self.format == Format::Binary { self.toolkit.assemble(&ptx, target, &self.ptxas_args)? } else { ptx })
    }
}

/// Adds what `module` uses of a file of LLVM IR, and keeps that out of the object's symbols.
fn link_library<'c>(
    context: &'c Context,
    machine: &Target,
    module: &mut Module<'c>,
    file: &Path,
) -> Result<(), String> {
    let read = std::fs::read(file).map_err(|error| error.to_string());
    let library = read.and_then(|bytes| context.parse(&bytes));
    let library = library.map_err(|why| format!("cannot read {}: {why}", file.display()))?;
    let defined = |module: &Module| -> FxHashSet<_> {
        module.symbols().iter().filter(|symbol| symbol.is_defined()).map(Symbol::name).collect()
    };
    let own = defined(module);
    for symbol in library.symbols().iter().filter(|symbol| symbol.is_defined() && symbol.has_linkage(Linkage::External))
    {
        symbol.set_linkage(Linkage::LinkOnce);
    }
    module.link(library)?;
    for symbol in module.symbols().iter().filter(|symbol| symbol.is_defined() && !own.contains(&symbol.name())) {
        symbol.set_linkage(Linkage::Internal);
    }
    machine.run_passes(module, "globaldce")
}

/// The back end answers `__nvvm_reflect` itself, and shared memory that is only declared is the launch's.
fn undefined(module: &Module) -> Vec<String> {
    let needed =
        module.symbols().into_iter().filter(|symbol| symbol.is_needed() && symbol.address_space() != crate::SHARED);
    let names = needed.map(|symbol| String::from_utf8_lossy(&symbol.name()).into_owned());
    names.filter(|name| !SYSTEM_CALLS.contains(&name.as_str()) && name != "__nvvm_reflect").collect()
}
