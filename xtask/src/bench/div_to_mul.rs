//! `cargo xtask bench --div-to-mul`: what the pass gains, and what it costs in exactness.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{RUNS, build, median};

const PROGRAM: &str = "xtask/src/bench/div_to_mul.mlir";

pub fn run() -> Result<()> {
    let runner = build("mg-run")?;
    let measure = |pass: Option<&str>| -> Result<(f64, u64)> {
        let output = Command::new(&runner).args([PROGRAM, "-O3"]).args(pass).output()?;
        ensure!(output.status.success(), "mg-run failed: {}", String::from_utf8_lossy(&output.stderr));
        let printed = String::from_utf8(output.stdout)?;
        let (time, wrong) = printed.split_once('\n').context("the program printed too little")?;
        Ok((time.parse()?, wrong.trim_end().parse()?))
    };
    println!("| `y = x / 3.0` | Time per element | Results that differ, of 4,096 |\n|---|---|---|");
    for pass in [None, Some("--div-to-mul"), Some("--div-to-mul=allow-inexact")] {
        let runs = (0..RUNS).map(|_| measure(pass)).collect::<Result<Vec<_>>>()?;
        let name = pass.map_or("without the pass".into(), |pass| format!("`{pass}`"));
        println!("| {name} | {:.3} ns | {} |", median(runs.iter().map(|run| run.0)), runs[0].1);
    }
    Ok(())
}
