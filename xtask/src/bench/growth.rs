//! `cargo xtask bench --growth`: how much longer an input takes when it is ten times as large.

use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use mg_workloads::extremes::{EXTREMES, Extreme};

use super::{CLEAN_UP, LOWER_LOOPS, RUNS, build, median};

pub fn run() -> Result<()> {
    let (program, input) = (build("mg-opt")?, tempfile::NamedTempFile::new()?);
    let time = |text: String, flags: &[&str]| {
        std::fs::write(&input, text)?;
        let once = |_| {
            let start = Instant::now();
            let status = Command::new(&program).arg(input.path()).args(flags).stdout(Stdio::null()).status()?;
            ensure!(status.success(), "mg-opt failed");
            Ok(start.elapsed().as_secs_f64())
        };
        anyhow::Ok(median((0..RUNS).map(once).collect::<Result<Vec<_>>>()?))
    };
    let loops: (&str, usize, Extreme) = ("loops in one block, lowered", 64_000, |size| mg_workloads::loops(1, size));
    println!("| Input | Time | At a tenth of the size | Ratio |\n|---|---|---|---|");
    for ((name, size, make), flags) in EXTREMES.into_iter().map(|one| (one, CLEAN_UP)).chain([(loops, LOWER_LOOPS)]) {
        let (large, small) = (time(make(size), flags)?, time(make(size / 10), flags)?);
        println!("| {size} {name} | {large:.3} s | {small:.3} s | {:.1} |", large / small);
    }
    Ok(())
}
