//! `cargo xtask gpu`: runs every `mg` op on a device and on the CPU, compares the results, and measures bandwidth.
//! With `--bundle`, it writes a check that needs no Rust or LLVM on the machine with the GPU.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use mg_workloads::bundle;
use mg_workloads::gpu::{SIZES, additions, every_op};

pub fn write_bundle(folder: &Path) -> Result<()> {
    bundle::write(folder, bundle::SIZE, || tool("mg-opt"))?;
    println!("copy {} to a machine with a GPU, and run `sh run.sh` in it", folder.display());
    Ok(())
}

fn tool(name: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--quiet", "--bin", name, "--"]);
    cargo
}

pub fn run(device: &str) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let run = |program: &str, device: &str| {
        let file = folder.path().join("program.mlir");
        std::fs::write(&file, program)?;
        let output = tool("mg-run").args(["--device", device]).arg(file).output()?;
        eprint!("{}", String::from_utf8_lossy(&output.stderr));
        ensure!(output.status.success(), "mg-run --device={device} failed");
        Ok(String::from_utf8(output.stdout)?)
    };
    let mut all_agree = true;
    for ((rows, columns), is_dynamic) in SIZES.into_iter().flat_map(|size| [(size, false), (size, true)]) {
        let program = every_op((rows, columns), is_dynamic);
        let (actual, expected) = (run(&program, device)?, run(&program, "cpu")?);
        ensure!(actual.lines().count() == expected.lines().count(), "the device printed:\n{actual}");
        let wrong: Vec<_> = actual.lines().zip(expected.lines()).filter(|&(ours, cpus)| !agree(ours, cpus)).collect();
        let (kind, count) = (if is_dynamic { "dynamic" } else { "static" }, expected.lines().count());
        println!("{rows}x{columns}, {kind}: {} of {count} results are the CPU's", count - wrong.len());
        wrong.iter().for_each(|(ours, cpus)| println!("  {device}: {ours}\n  cpu: {cpus}"));
        all_agree &= wrong.is_empty();
    }
    let (length, rounds) = if device == "cuda" { (1 << 25, 2000) } else { (1 << 18, 20) };
    let seconds: f64 = run(&additions(length, rounds), device)?.trim().parse()?;
    // A round reads two vectors and writes one.
    let gigabytes = (3 * size_of::<f64>() * length * rounds) as f64 / 1e9;
    println!("adding vectors of {length} f64 on '{device}': {:.1} GB/s", gigabytes / seconds);
    ensure!(all_agree, "some results are not the CPU's");
    Ok(())
}

/// libdevice may round `exp` and `log` otherwise than the C library does, so only their sums are compared.
fn agree(ours: &str, cpus: &str) -> bool {
    let is_inexact = cpus.starts_with("exp ") || cpus.starts_with("log ");
    if is_inexact { ours.rsplit(' ').next() == cpus.rsplit(' ').next() } else { ours == cpus }
}
