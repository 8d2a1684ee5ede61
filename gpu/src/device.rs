//! Where a program runs, and which passes it still needs for that, judged from its IR.

use std::str::FromStr;

use mg_dialects::gpu::{Format, NvvmTarget, Object};
use mg_ir::{Attr, Diagnostic, Ir, Module, Op, Severity};
use mg_lowering::Backend;

use crate::binary::{check_chip, check_launches, selected_object};
use crate::cuda;
use crate::target::CHIP;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Cpu,
    Cuda,
    Emulated,
}

impl FromStr for Device {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "cpu" => Ok(Self::Cpu),
            "cuda" => Ok(Self::Cuda),
            "emulated" => Ok(Self::Emulated),
            _ => Err(format!("there is no device '{name}'; there are 'cpu', 'cuda' and 'emulated'")),
        }
    }
}

/// How to finish a module. With no device, it is for CUDA if it has `gpu` ops, and else for the CPU.
pub struct Plan {
    device: Option<Device>,
    chip: String,
    /// Whether `--chip` named it.
    is_chip_given: bool,
}

impl Plan {
    pub fn new(device: Option<Device>, chip: Option<&str>) -> Result<Self, String> {
        chip.map(check_chip).transpose()?;
        Ok(Self { device, chip: chip.unwrap_or(CHIP).into(), is_chip_given: chip.is_some() })
    }

    pub(crate) fn for_device(device: Device, chip: &str) -> Self {
        Self { device: Some(device), chip: chip.into(), is_chip_given: false }
    }

    /// The passes that make binaries, unless there are some and nothing else is left to compile.
    pub fn to_ptx(&self, module: &Module, fast_math: bool) -> Option<String> {
        let survey = Survey::of(module);
        (survey.binaries.is_empty() || survey.has_source).then(|| self.pipeline(&survey, true, fast_math))
    }

    /// The passes that leave only `llvm` ops, binaries and launches; none if it is a program for the CPU.
    pub fn to_program(&self, module: &Module, fast_math: bool) -> Result<Option<String>, Diagnostic> {
        let survey = Survey::of(module);
        match (self.device, survey.first) {
            (Some(Device::Cpu), Some((ir, op))) => {
                Err(Diagnostic::on_op(ir, op, "needs a GPU; use --device=cuda, or --device=emulated if there is none"))
            }
            (Some(Device::Cpu) | None, None) => Ok(None),
            _ => Ok(Some(self.pipeline(&survey, false, fast_math))),
        }
    }

    /// The passes that follow those of [`Self::to_program`].
    pub fn to_calls(&self, module: &Module) -> Result<&'static str, Diagnostic> {
        check_launches(module.body())?;
        let survey = Survey::of(module);
        for (ir, binary) in survey.binaries {
            let is_llvm = running(ir, binary)?.format == Format::Offload;
            let fault = match (self.device == Some(Device::Emulated), is_llvm) {
                (true, false) => {
                    "is for a GPU, but the emulator runs LLVM IR; compile it with the format 'llvm', which is \
                     cubin-format=llvm in the pipeline"
                }
                (false, true) => "is LLVM IR, which the driver cannot load; compile it with the format 'isa' or 'bin'",
                _ => continue,
            };
            return Err(Diagnostic::on_op(ir, binary, fault));
        }
        Ok(match survey.registers_memory {
            true => "gpu-embed-binaries{strict},reconcile-unrealized-casts,gpu-unregister-on-free",
            false => "gpu-embed-binaries{strict},reconcile-unrealized-casts",
        })
    }

    /// What was asked for in vain, once the kernels are compiled.
    pub fn warnings(&self, module: &Module) -> Vec<Diagnostic> {
        let is_on_gpu = self.device.is_some_and(|device| device != Device::Cpu);
        if !is_on_gpu && !self.is_chip_given {
            return Vec::new();
        }
        let survey = Survey::of(module);
        if survey.binaries.is_empty() && !survey.calls_launcher {
            let message = match is_on_gpu {
                true => "the program has no kernel, so all of its work is done by the host",
                false => "--chip is ignored: the program has no kernel; --device=cuda makes kernels of its loops",
            };
            return vec![Diagnostic::new(Severity::Warning, module.ir().loc(module.root()), message)];
        }
        let ignoring = |&(ir, binary): &(&Ir, Op)| {
            let chip = NvvmTarget::from_attr(selected_object(ir, binary)?.target)?.chip;
            let message = format!("--chip is ignored: these kernels already have the target {chip}");
            (chip != self.chip).then(|| Diagnostic::new(Severity::Warning, ir.loc(binary), message))
        };
        survey.binaries.iter().filter(|_| self.is_chip_given).filter_map(ignoring).collect()
    }

    /// Under `--device=cuda`, native code holds all that it needs to find the driver and call it.
    pub fn with_runtime(&self, backend: Backend) -> Backend {
        if self.device == Some(Device::Cuda) { backend.with_runtime(&cuda::STANDALONE_RUNTIME) } else { backend }
    }

    fn pipeline(&self, survey: &Survey, one_module: bool, fast_math: bool) -> String {
        let format = if self.device == Some(Device::Emulated) { "llvm places" } else { "isa" };
        // The calling convention is ours to choose only while no kernel has one.
        let is_free = survey.binaries.is_empty() && !survey.has_lowered_kernel;
        let chip = &self.chip;
        let layout = format!("bare-ptr-where-static={is_free} one-module={one_module}");
        format!(
            "gpu-lower-to-nvvm-pipeline{{cubin-chip={chip} cubin-format={format} {layout} fast-math={fast_math} checks}}"
        )
    }
}

const SEPARATOR: &str = "\n// ----- another module, which ptxas needs in a file of its own -----\n\n";

/// The PTX of each binary: for all of its targets, or only for the one that runs.
pub fn ptx(module: &Module, all_targets: bool) -> Result<Vec<u8>, Diagnostic> {
    let mut texts = Vec::new();
    for (ir, binary) in Survey::of(module).binaries {
        for object in if all_targets { objects(ir, binary).collect() } else { vec![running(ir, binary)?] } {
            if object.format != Format::Assembly {
                let format = object.format.option();
                return Err(Diagnostic::on_op(ir, binary, format!("has the format '{format}', and PTX is 'isa'")));
            }
            texts.push(object.bytes.bytes());
        }
    }
    if texts.is_empty() {
        let message = "there is no kernel: the module has no gpu.module or gpu.launch, and no parallel loop, mg op \
                       or linalg op that is large enough for one";
        return Err(Diagnostic::error(module.ir().loc(module.root()), message));
    }
    Ok(texts.join(SEPARATOR.as_bytes()))
}

fn running(ir: &Ir, binary: Op) -> Result<Object, Diagnostic> {
    selected_object(ir, binary).ok_or_else(|| Diagnostic::on_op(ir, binary, "selects an object that it does not have"))
}

fn objects(ir: &Ir, binary: Op) -> impl Iterator<Item = Object> {
    ir.attr(binary, "objects")
        .and_then(Attr::as_array)
        .unwrap_or_default()
        .iter()
        .copied()
        .filter_map(Object::from_attr)
}

/// What a module has of the `gpu` dialect.
#[derive(Default)]
struct Survey<'m> {
    first: Option<(&'m Ir, Op)>,
    binaries: Vec<(&'m Ir, Op)>,
    /// Device code that is not compiled yet.
    has_source: bool,
    has_lowered_kernel: bool,
    /// Whether it has launches that are calls already.
    calls_launcher: bool,
    registers_memory: bool,
}

impl<'m> Survey<'m> {
    fn of(module: &'m Module) -> Self {
        let mut survey = Self::default();
        survey.visit(module.body());
        survey
    }

    fn visit(&mut self, ir: &'m Ir) {
        for &root in ir.roots() {
            ir.walk(root, &mut |op| {
                let Some(name) = ir.opcode(op).name().strip_prefix("gpu.") else {
                    let symbol = ir.symbol_name(op).map_or(&[][..], |name| name.bytes());
                    self.calls_launcher |= symbol == b"mgpuLaunchKernel";
                    self.registers_memory |= symbol.starts_with(b"mgpuMemHostRegister");
                    return ir.body(op).into_iter().for_each(|body| self.visit(body));
                };
                self.first.get_or_insert((ir, op));
                self.binaries.extend((name == "binary").then_some((ir, op)));
                self.has_source |= name == "module" || name == "launch";
                self.has_lowered_kernel |= name == "module" && crate::binary::kernels(ir, op).next().is_some();
            });
        }
    }
}
