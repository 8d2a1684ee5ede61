//! `mg-opt`: its own flags, and what it writes for each part of the input.

use std::collections::BTreeSet;
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::sync::Arc;

use clap::{Arg, ArgMatches, Command, value_parser};
use mg_gpu::{Device, Plan};
use mg_ir::{Diagnostic, Module, Severity, Source};
use mg_lowering::{Backend, Entry, Format};

use crate::checked_passes::CheckedPasses;
use crate::command_line::{self, is_set, optional_value, path, switch, text};
use crate::expectations::Checked;
use crate::job::Job;
use crate::progress::{self, Progress};
use crate::timing::Timings;
use crate::tuning::Tuning;
use crate::{Failure, Tool, expectations, files, roundtrip, split};

#[derive(Clone, Copy)]
enum Emit<'a> {
    Mlir,
    Llvm,
    Ptx,
    Native { backend: Backend, format: Format, entry: Option<&'a str> },
}

enum Output {
    Bytes(Vec<u8>),
    /// The last is printed as it is written, and never freed: the end of the process does that faster.
    Module(ManuallyDrop<Box<Module>>),
}

pub(crate) fn run(mut tool: Tool) -> Result<(), Failure> {
    let Some(matches) = command_line::read(&mut tool, flags)? else { return Ok(()) };
    if is_set(&matches, "show-dialects") {
        return show_dialects(&tool);
    }
    let (mut job, plan) = (command_line::job(&mut tool, &matches, Tuning::portable)?, plan(&matches)?);
    job.checks_roundtrip = is_set(&matches, "verify-roundtrip");
    let (emit, output) = (emit(&matches, &plan, &mut job)?, path(&matches, "output"));
    job.uses_threads = matches!(emit, Emit::Native { .. });
    if !matches!(emit, Emit::Mlir | Emit::Ptx) {
        job.check_sizes().map_err(Failure::Usage)?;
    }
    if is_set(&matches, "check-rewrites") {
        job.checked = Some(CheckedPasses::new(tool.meanings()?, std::mem::take(&mut job.pipeline)));
    }
    let marker = if matches!(emit, Emit::Llvm) { "; -----" } else { split::DEFAULT_MARKER };
    let marker = text(&matches, "output-split-marker").unwrap_or(marker);

    let mut timings = Timings::new();
    let source = timings.time("Reading", || tool.input.source().cloned())?;
    let (parts, near_misses) = match text(&matches, "split-input-file") {
        Some(marker) => split::parts(&source, marker),
        None => (Vec::from_iter(Some(0..source.text().len())), Vec::new()),
    };
    files::report(&near_misses, &source);
    let progress = matches!(emit, Emit::Native { .. }).then(|| Progress::start(tool.name));
    let (mut outputs, mut failed) = (Vec::new(), false);
    for (index, part) in parts.iter().enumerate() {
        outputs.extend((index > 0).then(|| Output::Bytes(format!("{marker}\n").into_bytes())));
        let mut diagnostics = Vec::new();
        let compiled = compile(&job, emit, &plan, &source, part.clone(), &mut diagnostics, &mut timings);
        outputs.extend(compiled.map_err(|errors| diagnostics.extend(errors)));
        if let Some(&Some(checked)) = matches.get_one::<Option<Checked>>("verify-diagnostics") {
            diagnostics = expectations::check(&source, part.clone(), &diagnostics, checked);
        }
        failed |= diagnostics.iter().any(|diagnostic| diagnostic.severity() == Severity::Error);
        files::report(&diagnostics, &source);
    }
    drop(progress);
    // The parts that did succeed are still shown, but they never replace a file.
    if !failed || output.is_none() {
        let write = |sink: files::Sink, output: &Output| match output {
            Output::Bytes(bytes) => sink.write_all(bytes),
            Output::Module(module) => module.write(job.run.print, sink).and_then(|()| sink.write_all(b"\n")),
        };
        timings.time("Output", || {
            let old = files::Old::of(output, path(&matches, "file"));
            files::write_with(output, old, |sink| outputs.iter().try_for_each(|output| write(sink, output)))
        })?;
    }
    if is_set(&matches, "mlir-timing") {
        files::tell(timings.report().as_bytes());
    }
    if failed { Err(Failure::Input(None)) } else { Ok(()) }
}

fn flags(command: Command) -> Command {
    command.about("Reads MLIR, runs passes over it, and writes MLIR, LLVM IR, PTX or native code.").args([
        Arg::new("output")
            .short('o')
            .value_name("FILE")
            .value_parser(value_parser!(std::path::PathBuf))
            .help("The output; standard output if left out"),
        Arg::new("emit")
            .long("emit")
            .value_name("FORMAT")
            .value_parser(["mlir", "llvm", "asm", "obj", "ptx"])
            .help("What to write, after any lowering that it needs"),
        Arg::new("device")
            .long("device")
            .value_name("DEVICE")
            .help("`cuda` makes kernels of parallel loops, and puts the runtime for them into native code"),
        Arg::new("chip")
            .long("chip")
            .value_name("CHIP")
            .help("The GPU that --emit compiles kernels for, such as sm_90"),
        Arg::new("mcpu")
            .long("mcpu")
            .value_name("CPU")
            .value_parser(clap::builder::NonEmptyStringValueParser::new())
            .help("The processor that --emit tunes and compiles for, by LLVM's name; `native` is this machine's"),
        optional_value(
            "standalone",
            "main",
            "Make the native code a whole program, whose C `main` calls this function",
        )
        .value_name("ENTRY"),
        switch("show-dialects", "List the dialects, with those that --load-rules adds"),
        switch(
            "check-rewrites",
            "Fail if a pass changes what a function does, and name the rule and the firing at fault",
        ),
        switch("verify-roundtrip", "Fail unless the input reads back the same from its generic and its custom form"),
        optional_value(
            "verify-diagnostics",
            "all",
            "Succeed if the diagnostics are those that `expected-error` comments announce; =only-expected allows more",
        )
        .value_name("WHICH")
        .value_parser(checked_diagnostics),
        optional_value(
            "split-input-file",
            split::DEFAULT_MARKER,
            "Treat each part between `// -----` marks as a file of its own",
        )
        .value_name("MARK"),
        Arg::new("output-split-marker")
            .long("output-split-marker")
            .value_name("MARK")
            .allow_hyphen_values(true)
            .help("The line between the outputs of the parts"),
    ])
}

fn plan(matches: &ArgMatches) -> Result<Plan, Failure> {
    let (device, chip) = (command_line::device(matches)?, text(matches, "chip"));
    match (text(matches, "emit"), device) {
        (None | Some("mlir"), _) if device.is_some() || chip.is_some() => {
            let flag = if device.is_some() { "--device" } else { "--chip" };
            Err(Failure::Usage(format!("{flag} needs --emit=ptx, --emit=llvm, --emit=asm or --emit=obj")))
        }
        (_, Some(Device::Emulated)) => Err(Failure::Usage("only mg-run has the device 'emulated'".into())),
        (Some("ptx"), Some(Device::Cpu)) => Err(Failure::Usage("--emit=ptx cannot go with --device=cpu".into())),
        _ => Plan::new(device, chip).map_err(Failure::Usage),
    }
}

/// Also tunes `job` for the processor of `--mcpu`.
fn emit<'a>(matches: &'a ArgMatches, plan: &Plan, job: &mut Job) -> Result<Emit<'a>, Failure> {
    let (entry, cpu) = (text(matches, "standalone"), text(matches, "mcpu"));
    let mut backend = || {
        let backend = command_line::backend(matches)?;
        let Some(cpu) = cpu else { return Ok(backend) };
        let (backend, bits) = backend.with_cpu(cpu).map_err(|why| Failure::Input(Some(why)))?;
        job.tuning = Tuning::of_vectors(bits, is_set(matches, "fast-math"));
        Ok(backend)
    };
    let mut native = |format| Ok(Emit::Native { backend: plan.with_runtime(backend()?), format, entry });
    match text(matches, "emit") {
        Some("obj") if matches.contains_id("split-input-file") => {
            Err(Failure::Usage("--emit=obj writes one object, so it cannot go with --split-input-file".into()))
        }
        Some("obj") => native(Format::Object),
        Some("asm") => native(Format::Assembly),
        _ if entry.is_some() || matches.contains_id("level") => {
            let flag = if entry.is_some() { "--standalone" } else { "-O" };
            Err(Failure::Usage(format!("{flag} needs --emit=asm or --emit=obj")))
        }
        Some("llvm") if cpu.is_some() => backend().map(|_| Emit::Llvm),
        Some("llvm") => Ok(Emit::Llvm),
        _ if cpu.is_some() => Err(Failure::Usage("--mcpu needs --emit=llvm, --emit=asm or --emit=obj".into())),
        Some("ptx") => Ok(Emit::Ptx),
        _ if is_set(matches, "fast-math") => {
            Err(Failure::Usage("--fast-math needs --emit=llvm, --emit=asm or --emit=obj, or --emit=ptx".into()))
        }
        _ => Ok(Emit::Mlir),
    }
}

/// The value of `--verify-diagnostics`, which is also a switch.
fn checked_diagnostics(value: &str) -> Result<Option<Checked>, &'static str> {
    match &*value.to_ascii_lowercase() {
        "" | "all" | "true" | "1" => Ok(Some(Checked::All)),
        "only-expected" => Ok(Some(Checked::OnlyExpected)),
        "false" | "0" => Ok(None),
        _ => Err("expected 'all', 'only-expected', 'true' or 'false'"),
    }
}

fn show_dialects(tool: &Tool) -> Result<(), Failure> {
    let names: BTreeSet<&str> = tool.dialects.iter().map(|dialect| dialect.name).collect();
    files::write(None, &[format!("Available Dialects: {}\n", Vec::from_iter(names).join(",")).into_bytes()])
}

/// The output for one part. Whatever the passes have to say goes to `remarks`.
fn compile(
    job: &Job,
    emit: Emit,
    plan: &Plan,
    source: &Arc<Source>,
    part: Range<usize>,
    remarks: &mut Vec<Diagnostic>,
    timings: &mut Timings,
) -> Result<Output, Vec<Diagnostic>> {
    let is_last = part.end == source.text().len();
    let mut module = job.read(source, part, timings)?;
    if job.checks_roundtrip {
        timings.time("Round trip", || roundtrip::check(job, &module)).map_err(|error| vec![error])?;
    }
    let entry = match emit {
        Emit::Native { entry: Some(name), .. } => {
            let entry = Entry::find(&module, name).and_then(|entry| entry.check_standalone().map(|()| entry));
            Some(entry.map_err(|error| vec![error])?)
        }
        _ => None,
    };
    job.transform(&mut module, remarks, timings)?;
    let to_ptx = if matches!(emit, Emit::Ptx) { plan.to_ptx(&module, job.tuning.fast_math) } else { None };
    match (emit, &to_ptx) {
        (_, Some(passes)) => job.run_passes(passes, &mut module, remarks, timings)?,
        (Emit::Mlir | Emit::Ptx, _) => {}
        _ => job.lower_to_llvm(&mut module, plan, remarks, timings)?,
    }
    if is_last && matches!(emit, Emit::Mlir) {
        return Ok(Output::Module(ManuallyDrop::new(Box::new(module))));
    }
    progress::step("generating code");
    let bytes = timings.time("Output", || match emit {
        Emit::Mlir => Ok([&module.print(job.run.print)[..], b"\n"].concat()),
        Emit::Llvm => mg_lowering::export_llvm_ir(&module).map(String::into_bytes).map_err(|error| vec![error]),
        Emit::Ptx => mg_gpu::ptx(&module, to_ptx.is_none())
            .inspect(|_| remarks.extend(plan.warnings(&module)))
            .map_err(|error| vec![error]),
        Emit::Native { backend, format, .. } => backend.emit(&module, format, entry.as_ref()),
    });
    bytes.map(Output::Bytes)
}
