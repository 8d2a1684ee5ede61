//! `cargo xtask bench --fusion`: a chain of elementwise ops, beside a loop in C and beside NumPy, on one thread.

use std::process::Command;

use anyhow::{Result, ensure};

use super::build;

const PROGRAM: &str = "xtask/src/bench/fusion.mlir";
const BY_HAND: &str = "xtask/src/bench/fusion.c";
/// Without the last two, the C rounds otherwise, and may keep a branch.
const C_FLAGS: [&str; 6] = ["-shared", "-fPIC", "-O3", "-march=native", "-ffp-contract=off", "-fno-trapping-math"];
const NUMPY: &str = "import numpy, timeit; a, b, c, d = numpy.random.default_rng(1).uniform(-1, 1, (4, 2000, 2000)); \
                     print(min(timeit.repeat(lambda: numpy.maximum(a * b + c, 0.0) - d, number=1, repeat=30)))";

pub fn run() -> Result<()> {
    let (runner, folder) = (build("mg-run")?, tempfile::tempdir()?);
    let library = folder.path().join("by_hand.so");
    let Ok(compiled) = Command::new("cc").args(C_FLAGS).args([BY_HAND, "-o"]).arg(&library).status() else {
        println!("Skipping fusion, which needs `cc`.\n");
        return Ok(());
    };
    ensure!(compiled.success(), "cc failed");
    let race = |flags: &[&str]| -> Result<[f64; 2]> {
        let output =
            Command::new(&runner).args([PROGRAM, "--threads=1", "--shared-libs"]).arg(&library).args(flags).output()?;
        ensure!(output.status.success(), "mg-run failed: {}", String::from_utf8_lossy(&output.stderr));
        let seconds = String::from_utf8(output.stdout)?.lines().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
        ensure!(seconds.len() == 2, "the program printed {} times", seconds.len());
        Ok([seconds[0], seconds[1]])
    };
    let ([fused, by_hand], [unfused, _]) = (race(&[])?, race(&["--one-shot-bufferize"])?);
    let row = |name: &str, seconds: f64| println!("| {name} | {:.2} ms | {:.2} |", 1e3 * seconds, seconds / fused);
    println!("| `relu(a * b + c) - d`, 4 million `f64` | Time | Ratio |\n|---|---|---|");
    row("mg-run", fused);
    row("mg-run, not fused", unfused);
    row("one loop in C", by_hand);
    match Command::new("python3").args(["-c", NUMPY]).output().ok().filter(|output| output.status.success()) {
        Some(output) => row("NumPy", String::from_utf8(output.stdout)?.trim().parse()?),
        None => println!("\nSkipping NumPy, which `python3` cannot import."),
    }
    println!();
    Ok(())
}
