//! `cargo xtask bench --matmul`: `linalg.matmul` and OpenBLAS in turn, in one process and on one thread.

use std::fmt::Write;
use std::process::Command;

use anyhow::{Result, ensure};

use super::build;

const RACE: &str = include_str!("matmul.mlir");
const SIZES: [usize; 4] = [128, 512, 1000, 1024];
const OPENBLAS: &str = if cfg!(target_os = "macos") { "libopenblas.dylib" } else { "libopenblas.so.0" };

pub fn run() -> Result<()> {
    let (runner, folder) = (build("mg-run")?, tempfile::tempdir()?);
    let input = folder.path().join("matmul.mlir");
    let run = |program: &str, flags: &[&str]| {
        std::fs::write(&input, program)?;
        let mut command = Command::new(&runner);
        command
            .arg(&input)
            .arg("--threads=1")
            .arg(format!("--shared-libs={OPENBLAS}"))
            .args(flags)
            .env("OPENBLAS_NUM_THREADS", "1");
        anyhow::Ok(command.output()?)
    };
    let probe = run("func.func @main() { return }", &[])?;
    if !probe.status.success() {
        println!("Skipping matmul, which needs OpenBLAS (Debian's libopenblas0):");
        print!("{}", String::from_utf8_lossy(&probe.stderr));
        return Ok(());
    }
    println!("| Matmul | Size | GFLOP/s | OpenBLAS | Share |\n|---|---|---|---|---|");
    for (number, routine) in [("f64", "dgemm"), ("f32", "sgemm")] {
        for (mode, flags) in [("exact", &[][..]), ("`--fast-math`", &["--fast-math"])] {
            let output = run(&program(number, routine)?, flags)?;
            ensure!(output.status.success(), "mg-run failed: {}", String::from_utf8_lossy(&output.stderr));
            let seconds = String::from_utf8(output.stdout)?.lines().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
            ensure!(seconds.len() == 2 * SIZES.len(), "the program printed {} times", seconds.len());
            for (size, pair) in SIZES.iter().zip(seconds.chunks(2)) {
                let [ours, theirs] = [pair[0], pair[1]].map(|time| 2e-9 * size.pow(3) as f64 / time);
                println!("| {number}, {mode} | {size} | {ours:.1} | {theirs:.1} | {:.0}% |", 100.0 * ours / theirs);
            }
        }
    }
    println!();
    Ok(())
}

fn program(number: &str, routine: &str) -> Result<String> {
    let mut text = RACE.replace("!number = f64", &format!("!number = {number}")).replace("dgemm", routine);
    text += "func.func @main() {\n";
    for size in SIZES {
        writeln!(text, "  %n{size} = arith.constant {size} : index\n  call @race(%n{size}) : (index) -> ()")?;
    }
    Ok(text + "  return\n}\n")
}
