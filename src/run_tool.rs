//! `mg-run`: compiles a module in this process, and runs it.

use std::io::{BufWriter, IsTerminal, Write};
use std::mem::ManuallyDrop;
use std::path::Path;

use clap::{Arg, ArgAction, ArgMatches, Command};
use mg_gpu::{Device, Runtime};
use mg_ir::{Diagnostic, Module, Severity, Source};
use mg_lowering::{Entry, Libraries};
use mg_pdl::{Ending, Meanings};

use crate::calls::{self, Calls};
use crate::command_line::{self, is_set, text};
use crate::progress::{self, Progress};
use crate::timing::Timings;
use crate::tuning::Tuning;
use crate::{Failure, Tool, files};

pub(crate) fn run(mut tool: Tool) -> Result<(), Failure> {
    let Some(matches) = command_line::read(&mut tool, flags)? else { return Ok(()) };
    let device = command_line::device(&matches)?.unwrap_or(Device::Cpu);
    let counts_traffic = is_set(&matches, "kernel-statistics");
    if counts_traffic && device != Device::Emulated {
        return Err(Failure::Usage("--kernel-statistics needs --device=emulated".into()));
    }
    let mut job = command_line::job(&mut tool, &matches, Tuning::host)?;
    let interprets = is_set(&matches, "interpret");
    if !interprets {
        job.prepare_to_run().map_err(Failure::Usage)?;
    }

    let mut timings = Timings::new();
    let source = timings.time("Reading", || tool.input.source().cloned())?;
    let progress = (!interprets).then(|| Progress::start(tool.name));
    let fail = |errors: Vec<Diagnostic>| {
        files::report(&errors, &source);
        Failure::Input(None)
    };
    let mut module = job.read(&source, 0..source.text().len(), &mut timings).map_err(fail)?;
    let name = text(&matches, "entry").unwrap_or("main");
    let mut entry = Entry::find(&module, name).map_err(|error| fail(vec![error]))?;
    check_result(name, &entry, text(&matches, "entry-point-result"))?;
    let calls = Calls::read(&matches, &job, &mut entry)?;
    (if interprets { entry.check_standalone() } else { calls.check(&entry) }).map_err(|error| fail(vec![error]))?;
    if interprets {
        let mut remarks = Vec::new();
        let transformed = job.transform(&mut module, &mut remarks, &mut timings);
        // The machine knows the elements of a sparse tensor, and not which of them are stored.
        let transformed = transformed.and_then(|()| job.sparsify(&mut module, &mut remarks, &mut timings));
        files::report(&remarks, &source);
        transformed.map_err(fail)?;
        return interpret(&tool.meanings()?, &module, name, &source);
    }
    let runtime = timings.time("Loading", || Runtime::open(device)).map_err(|why| Failure::Input(Some(why)))?;
    let mut remarks = Vec::new();
    let transformed = job.transform(&mut module, &mut remarks, &mut timings);
    let lowered =
        transformed.and_then(|()| job.lower_to_llvm(&mut module, &runtime.plan(), &mut remarks, &mut timings));
    files::report(&remarks, &source);
    lowered.map_err(fail)?;

    let backend = timings.time("Loading", || command_line::backend(&matches))?;
    let mut libraries = timings.time("Loading", || libraries(&matches))?;
    let backend = runtime.offer(backend, &mut libraries, &source);
    if counts_traffic {
        runtime.count_traffic();
    }
    progress::step("generating code");
    let threads = matches.get_one("threads").copied();
    let program = timings.time("LLVM", || backend.jit(&module, &entry, libraries, threads)).map_err(fail)?;
    drop(progress);
    // The program may leave functions for `exit` to call.
    let program = ManuallyDrop::new(program);
    let ran = timings.time("Running", || calls.make(&program));
    files::tell(runtime.statistics().as_bytes());
    runtime.leaks().inspect(|leaks| files::tell(format!("warning: {leaks}\n").as_bytes()));
    if is_set(&matches, "mlir-timing") {
        files::tell(timings.report().as_bytes());
    }
    calls.conclude(ran?)
}

fn interpret(meanings: &Meanings, module: &Module, entry: &str, source: &Source) -> Result<(), Failure> {
    let mut faults = Vec::new();
    let run = |sink: files::Sink| {
        // As in a compiled program, the result overtakes what is still in the buffer.
        let mut buffer = BufWriter::with_capacity(if std::io::stdout().is_terminal() { 0 } else { 4096 }, sink);
        let Ending { result, leaks } = meanings.interpret(module, entry, &mut buffer);
        faults = leaks;
        let result = result.map_err(|fault| faults.push(fault)).unwrap_or_default();
        buffer.get_mut().write_all(result.as_bytes()).and_then(|()| buffer.flush())
    };
    files::write_with(None, files::Old::of(None, None), run)?;
    files::report(&faults, source);
    if faults.iter().any(|fault| fault.severity() == Severity::Error) { Err(Failure::Input(None)) } else { Ok(()) }
}

fn flags(command: Command) -> Command {
    command
        .about("Reads MLIR, runs any passes, canonicalizes and lowers it, and runs it.")
        .args([
            Arg::new("entry").short('e').value_name("ENTRY").help("The function to run; `main` if left out"),
            command_line::switch(
                "interpret",
                "Run it by the meanings of its ops, with no LLVM, and report undefined behaviour",
            )
            .conflicts_with_all(["shared-libs", "device", "input", "output", "repeat", "threads"]),
            Arg::new("entry-point-result")
                .long("entry-point-result")
                .value_name("TYPE")
                .help("Check that the entry returns this type, or `void`"),
            Arg::new("shared-libs")
                .long("shared-libs")
                .value_name("FILES")
                .value_delimiter(',')
                .action(ArgAction::Append)
                .help("Libraries for the program to call, with commas between; they win over the built-in functions"),
            Arg::new("threads")
                .long("threads")
                .value_name("N")
                .value_parser(clap::value_parser!(u32).range(1..=1024))
                .help("How many threads run parallel loops; one for each core if left out"),
            Arg::new("device")
                .long("device")
                .value_name("DEVICE")
                .help("Where to run: `cpu`, `cuda` for a GPU, or `emulated` for kernels on the CPU"),
            command_line::switch(
                "kernel-statistics",
                "Count the launches and the global traffic of each emulated kernel",
            ),
        ])
        .args(calls::flags())
}

fn check_result(name: &str, entry: &Entry, claimed: Option<&str>) -> Result<(), Failure> {
    let actual = entry.results().first().map_or("void".into(), |ty| ty.to_string());
    // `mlir-runner` sees only the lowered type, so its command lines name that.
    let lowered = if actual == "index" { "i64" } else { actual.trim_start_matches(['s', 'u']) };
    match claimed.filter(|&claimed| claimed != actual && claimed != lowered) {
        Some(claimed) => Err(Failure::Input(Some(format!(
            "--entry-point-result is '{claimed}', but the result of '{name}' is '{actual}'; the flag can be left out"
        )))),
        None => Ok(()),
    }
}

fn libraries(matches: &ArgMatches) -> Result<Libraries, Failure> {
    let mut libraries = Libraries::default();
    for file in matches.get_many::<String>("shared-libs").into_iter().flatten().filter(|file| !file.is_empty()) {
        libraries.load(Path::new(file)).map_err(|why| Failure::Input(Some(why)))?;
    }
    Ok(libraries)
}
