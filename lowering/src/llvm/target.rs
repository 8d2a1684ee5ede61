//! A machine to optimize and generate code for.

use std::ffi::c_int;
use std::ptr::null_mut;
use std::sync::Once;

use super::api::{Api, Ref, c_string};
use super::guard::guarded;
use super::{Llvm, Module, Result};

/// How hard LLVM optimizes. No level changes what a float operation gives, unless the op's own flags allow it.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum OptLevel {
    O0,
    O1,
    #[default]
    O2,
    O3,
}

impl OptLevel {
    /// Each at the place of its number.
    pub const ALL: [Self; 4] = [Self::O0, Self::O1, Self::O2, Self::O3];
}

/// A form of native code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Assembly,
    Object,
}

pub struct Target {
    api: &'static Api,
    machine: Ref,
    level: OptLevel,
}

impl Target {
    /// The processor that LLVM calls `cpu`, which may be `native`; or else any of this machine's kind.
    pub(crate) fn named(llvm: &'static Llvm, cpu: Option<&str>, level: OptLevel) -> Result<Self> {
        match cpu {
            Some("native") => Self::host(llvm, level),
            _ => Self::native(llvm, cpu.unwrap_or_default(), "", level),
        }
    }

    /// This machine's own processor, with all its features.
    pub fn host(llvm: &'static Llvm, level: OptLevel) -> Result<Self> {
        let api = &llvm.api;
        // SAFETY: each gives a new message.
        let [cpu, features] = [api.GetHostCPUName, api.GetHostCPUFeatures].map(|ask| unsafe { api.take(ask()) });
        Self::native(llvm, &cpu, &features, level)
    }

    fn native(llvm: &'static Llvm, cpu: &str, features: &str, level: OptLevel) -> Result<Self> {
        let back_end = match std::env::consts::ARCH {
            "x86_64" => "X86",
            "aarch64" => "AArch64",
            other => return Err(format!("there is no native code for {other}, only for x86_64 and aarch64")),
        };
        // A module may hold assembly.
        initialize(llvm, back_end, "AsmParser")?;
        // SAFETY: it gives a new message.
        let triple = unsafe { llvm.api.take((llvm.api.GetDefaultTargetTriple)()) };
        Self::new(llvm, back_end, [&triple, cpu, features], level)
    }

    /// `back_end` is spelled as in `LLVMInitializeX86Target`. The code is position-independent.
    pub fn new(llvm: &'static Llvm, back_end: &str, triple_cpu_features: [&str; 3], level: OptLevel) -> Result<Self> {
        const PIC: c_int = 2;
        const DEFAULT_CODE_MODEL: c_int = 0;
        for part in ["TargetInfo", "Target", "TargetMC", "AsmPrinter"] {
            initialize(llvm, back_end, part)?;
        }
        if back_end == "X86" {
            align_inner_loops(llvm);
        }
        let [triple, cpu, features] = triple_cpu_features.map(|text| c_string(text.as_bytes()));
        let (api, mut target, mut message) = (&llvm.api, null_mut(), null_mut());
        // SAFETY: the lookup gives either a target or a message, and LLVM copies the strings.
        let machine = unsafe {
            if (api.GetTargetFromTriple)(triple.as_ptr(), &raw mut target, &raw mut message) != 0 {
                return Err(api.take(message));
            }
            let (triple, cpu, features) = (triple.as_ptr(), cpu.as_ptr(), features.as_ptr());
            (api.CreateTargetMachine)(target, triple, cpu, features, level as c_int, PIC, DEFAULT_CODE_MODEL)
        };
        Ok(Self { api, machine, level })
    }

    pub(crate) fn triple(&self) -> String {
        // SAFETY: the machine lives, and the message is new.
        unsafe { self.api.take((self.api.GetTargetMachineTriple)(self.machine)) }
    }

    pub(crate) fn layout(&self) -> String {
        let api = self.api;
        // SAFETY: the machine lives. The layout and the message are new, and each is given back once.
        unsafe {
            let data = (api.CreateTargetDataLayout)(self.machine);
            let layout = api.take((api.CopyStringRepOfTargetData)(data));
            (api.DisposeTargetData)(data);
            layout
        }
    }

    /// `ir` with this target in place of its own. That cannot be set later: the parser derives alignments from it.
    pub fn adopt(&self, ir: &str) -> String {
        let mut text = format!("target datalayout = \"{}\"\ntarget triple = \"{}\"\n", self.layout(), self.triple());
        text.extend(ir.split_inclusive('\n').skip_while(|line| line.starts_with("target ")));
        text
    }

    /// Runs a pipeline, written as for `opt -passes`.
    pub fn run_passes(&self, module: &mut Module, passes: &str) -> Result<()> {
        let (api, passes) = (self.api, c_string(passes.as_bytes()));
        // SAFETY: the module is verified and ours alone; the options are new, and are given back once.
        guarded(|| unsafe {
            let options = (api.CreatePassBuilderOptions)();
            (api.PassBuilderOptionsSetSLPVectorization)(options, (self.level >= OptLevel::O2).into());
            let error = (api.RunPasses)(module.raw, passes.as_ptr(), self.machine, options);
            (api.DisposePassBuilderOptions)(options);
            api.check(error)
        })?;
        module.context.check()
    }

    /// Optimizes, and generates code.
    pub fn compile(&self, mut module: Module, format: Format) -> Result<Vec<u8>> {
        self.run_passes(&mut module, &format!("default<O{}>", self.level as u8))?;
        let (api, mut message, mut buffer) = (self.api, null_mut(), null_mut());
        // SAFETY: the module is verified and ours alone. There is either a message, or a buffer that is copied first.
        let code = guarded(|| unsafe {
            let emit = api.TargetMachineEmitToMemoryBuffer;
            if emit(self.machine, module.raw, format as c_int, &raw mut message, &raw mut buffer) != 0 {
                return Err(api.take(message));
            }
            let code = std::slice::from_raw_parts((api.GetBufferStart)(buffer), (api.GetBufferSize)(buffer)).to_vec();
            (api.DisposeMemoryBuffer)(buffer);
            Ok(code)
        })?;
        module.context.check().map(|()| code)
    }
}

/// Starts each innermost loop on a cache line, so that its speed does not depend on the size of the code before it.
fn align_inner_loops(llvm: &Llvm) {
    static ASKED: Once = Once::new();
    let words = [c"mg".as_ptr(), c"-x86-experimental-pref-innermost-loop-alignment=6".as_ptr()];
    // SAFETY: the strings last for ever, and through this call LLVM ignores an option that it does not know.
    ASKED.call_once(|| unsafe { (llvm.api.ParseCommandLineOptions)(2, words.as_ptr(), c"".as_ptr()) });
}

fn initialize(llvm: &Llvm, back_end: &str, part: &str) -> Result<()> {
    let name = format!("LLVMInitialize{back_end}{part}");
    // SAFETY: each of these takes nothing and gives nothing, and may be called again.
    unsafe { llvm.library.get::<extern "C" fn()>(&name) }.map_err(|_| format!("this LLVM lacks {name}"))?();
    Ok(())
}

impl Drop for Target {
    fn drop(&mut self) {
        // SAFETY: it is ours alone.
        unsafe { (self.api.DisposeTargetMachine)(self.machine) }
    }
}
