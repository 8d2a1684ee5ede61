//! The kernels of the schedules need each of their barriers.

use libtest_mimic::Failed;

use crate::run;

pub const PROGRAMS: [(&str, &str); 2] =
    [("schedules.mlir", include_str!("schedules.mlir")), ("schedules-rows.mlir", include_str!("schedules-rows.mlir"))];

pub fn needs_each_barrier(program: &str) -> Result<(), Failed> {
    let passes = [
        "--convert-elementwise-to-linalg",
        "--gpu-place-fills",
        "--one-shot-bufferize",
        "--gpu-schedule-linalg",
        "--gpu-offload-loops",
    ];
    let scheduled = run("mg-opt", program, &passes)?;
    assert!(scheduled.contains("gpu.barrier"));
    for (at, barrier) in scheduled.match_indices("gpu.barrier") {
        let faulty = [&scheduled[..at], &scheduled[at + barrier.len()..]].concat();
        let outcome = run("mg-run", &faulty, &["--device=emulated", "-O0"]);
        if !outcome.is_err_and(|failure| failure.message().is_some_and(|text| text.contains("a data race"))) {
            return Err(
                format!("no race is found without the barrier in line {}", scheduled[..at].lines().count()).into()
            );
        }
    }
    Ok(())
}
