//! `cargo xtask bench`: whole runs of `mg-opt` and `mlir-opt`, in turn, on the same files.

pub mod div_to_mul;
pub mod fusion;
pub mod growth;
pub mod matmul;
pub mod sparse;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const RUNS: usize = 5;
const CLEAN_UP: &[&str] = &["--canonicalize", "--cse"];
const LOWER_LOOPS: &[&str] =
    &["--lower-affine", "--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts"];

pub fn run(ops: usize) -> Result<()> {
    let ours = build("mg-opt")?;
    let is_installed = |name: &&str| Command::new(name).arg("--version").output().is_ok();
    let theirs = ["mlir-opt-22", "mlir-opt"]
        .into_iter()
        .find(is_installed)
        .context("neither mlir-opt-22 nor mlir-opt is installed")?;

    let (folder, many) = (tempfile::tempdir()?, (ops.div_ceil(250), 250));
    let races: [(&str, (usize, usize), &[&str]); 5] = [
        ("one small function", (1, 250), CLEAN_UP),
        ("read and write", many, &[]),
        (
            "canonicalize and CSE, many functions",
            many,
            &["--pass-pipeline=builtin.module(func.func(canonicalize,cse))"],
        ),
        ("canonicalize and CSE, one block that folds to a constant", (1, ops), CLEAN_UP),
        ("lower to `llvm`", many, &["--convert-to-llvm"]),
    ];
    let input = folder.path().join("input.mlir");
    let time = |program: &Path, flags: &[&str]| {
        let (start, output) = (Instant::now(), folder.path().join("output.mlir"));
        let status = Command::new(program).arg(&input).args(flags).arg("-o").arg(output).status()?;
        ensure!(status.success(), "{} failed", program.display());
        Ok(start.elapsed().as_secs_f64())
    };
    let race = |name: &str, [our_flags, their_flags]: [&[&str]; 2]| {
        let pairs = (0..RUNS)
            .map(|_| Ok((time(&ours, our_flags)?, time(Path::new(theirs), their_flags)?)))
            .collect::<Result<Vec<_>>>()?;
        let median = |figure: fn(&(f64, f64)) -> f64| median(pairs.iter().map(figure));
        println!(
            "| {name} | {:.3} s | {:.3} s | {:.1} |",
            median(|pair| pair.0),
            median(|pair| pair.1),
            median(|pair| pair.1 / pair.0)
        );
        anyhow::Ok(())
    };
    println!("| Run | mg-opt | {theirs} | Ratio |\n|---|---|---|---|");
    for (name, (count, size), flags) in races {
        std::fs::write(&input, mg_workloads::functions(count, size, 1))?;
        race(name, [flags, flags])?;
    }
    std::fs::write(&input, mg_workloads::loops(ops.div_ceil(250), 50))?;
    race("lower loops to `llvm`", [LOWER_LOOPS; 2])?;
    std::fs::write(&input, mg_workloads::constants(ops.div_ceil(2500), 1))?;
    race("read and write dense constants", [&[]; 2])?;
    let rules = folder.path().join("rules.pdl");
    std::fs::write(&rules, mg_workloads::mixed_rules(100))?;
    std::fs::write(&input, "")?;
    race("an empty file, with 100 rules for mg-opt to load", [&[&format!("--apply-rules={}", rules.display())], &[]])
}

/// Gives the path of a release build of `program`.
fn build(program: &str) -> Result<PathBuf> {
    let cargo = std::env::var_os("CARGO").unwrap_or("cargo".into());
    ensure!(Command::new(cargo).args(["build", "--release", "--bin", program]).status()?.success(), "the build failed");
    Ok(Path::new(&std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into())).join("release").join(program))
}

fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
