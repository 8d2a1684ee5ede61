//! `cargo xtask`: the project's own tools. Nothing here depends on generated code, so it builds when that is broken.

mod bench;
mod generate;
mod gpu;
mod layout;
mod outputs;
mod verify;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, Command, value_parser};

/// Writes to standard error, which may have been closed.
fn tell(text: &str) {
    let _ = std::io::stderr().write_all(text.as_bytes());
}

/// A thread with stack enough for deeply nested rules, which the first one may lack.
fn deep_thread() -> std::thread::Builder {
    std::thread::Builder::new().stack_size(mg_ir::STACK_SIZE)
}

fn main() -> ExitCode {
    deep_thread().spawn(run).expect("a thread starts").join().unwrap_or(ExitCode::FAILURE)
}

fn run() -> ExitCode {
    let check =
        Arg::new("check").long("check").action(ArgAction::SetTrue).help("Write nothing; fail if a file is stale");
    let ops = Arg::new("ops")
        .long("ops")
        .value_parser(value_parser!(usize))
        .default_value("500000")
        .help("The size of each input");
    let div_to_mul = Arg::new("div-to-mul")
        .long("div-to-mul")
        .action(ArgAction::SetTrue)
        .help("Time a division under mg-run instead, with and without that pass");
    let fusion = Arg::new("fusion")
        .long("fusion")
        .action(ArgAction::SetTrue)
        .help("Time only a fused chain, beside C and NumPy");
    let matmul = Arg::new("matmul").long("matmul").action(ArgAction::SetTrue).help("Time only matmul, beside OpenBLAS");
    let sparse = Arg::new("sparse")
        .long("sparse")
        .action(ArgAction::SetTrue)
        .help("Time sparse kernels instead, beside MLIR and SciPy");
    let device = Arg::new("device").long("device").value_parser(["cuda", "emulated"]).default_value("cuda");
    let bundle = Arg::new("bundle")
        .long("bundle")
        .value_name("DIR")
        // It is read before we leave the user's folder.
        .value_parser(|folder: &str| std::path::absolute(folder))
        .conflicts_with("device")
        .help("Write a program and a script that check and time a GPU on another machine");
    let growth = Arg::new("growth").long("growth").action(ArgAction::SetTrue).help("Time inputs of two sizes instead");
    let matches = Command::new("cargo xtask")
        .subcommand_required(true)
        .subcommand(
            Command::new("gen").about("Compile the .pdl files into Rust and into the reference pages").arg(&check),
        )
        .subcommand(
            Command::new("verify").about("Verify our rules, and record the verdicts for the reference").arg(check),
        )
        .subcommand(
            Command::new("bench")
                .about("Time whole runs of mg-opt beside mlir-opt")
                .args([ops, div_to_mul, fusion, growth, matmul, sparse]),
        )
        .subcommand(
            Command::new("gpu").about("Check every mg op on a GPU, and measure its bandwidth").args([bundle, device]),
        )
        .get_matches();
    let result = std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))
        .map_err(Into::into)
        .and_then(|()| match matches.subcommand() {
            Some(("bench", matches)) if matches.get_flag("div-to-mul") => bench::div_to_mul::run(),
            Some(("bench", matches)) if matches.get_flag("fusion") => bench::fusion::run(),
            Some(("bench", matches)) if matches.get_flag("growth") => bench::growth::run(),
            Some(("bench", matches)) if matches.get_flag("matmul") => bench::matmul::run(),
            Some(("bench", matches)) if matches.get_flag("sparse") => bench::sparse::run(),
            Some(("bench", matches)) => bench::fusion::run()
                .and_then(|()| bench::matmul::run())
                .and_then(|()| bench::run(matches.get_one("ops").copied().unwrap_or_default())),
            Some(("verify", matches)) => verify::run(matches.get_flag("check")),
            Some(("gpu", matches)) => match matches.get_one::<PathBuf>("bundle") {
                Some(folder) => gpu::write_bundle(folder),
                None => gpu::run(matches.get_one::<String>("device").expect("it has a default")),
            },
            subcommand => generate::run(subcommand.is_some_and(|(_, matches)| matches.get_flag("check"))),
        });
    result.map_or_else(
        |error| {
            tell(&format!("{error:#}\n"));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
