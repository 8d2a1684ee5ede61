//! A program and a script that check and time a GPU, on a machine that has only its driver.
//!
//! `kernels.mlir` is compiled three times, and `check.c` calls each version of a function on the same inputs.

use std::fs;
use std::io::{Error, Result};
use std::path::Path;
use std::process::Command;

/// The size of the matrix product on a real GPU. The other inputs then have 256 MiB, far more than a cache.
pub const SIZE: usize = 4096;

/// The prefix of the functions of each version, and the flags that make it.
const VERSIONS: [(&str, &[&str]); 3] =
    [("cpu", &[]), ("exact", &["--device=cuda"]), ("fast", &["--device=cuda", "--fast-math"])];

/// Writes `check` and `run.sh` into `folder`. `size` is a multiple of 64, and `mg_opt` gives a command for that tool.
pub fn write(folder: &Path, size: usize, mg_opt: impl Fn() -> Command) -> Result<()> {
    let work = tempfile::tempdir()?;
    let sizes =
        [("SIZE", size), ("ROWS", 4 * size), ("ODD", size / 4 + 3), ("PADDED", size / 64 + 2), ("IMAGE", size / 64)];
    let sized = |warps: &str| {
        let whole = [include_str!("kernels.mlir"), warps].concat();
        sizes.iter().fold(whole, |text, (name, number)| text.replace(&format!("{{{name}}}"), &number.to_string()))
    };
    let (harness, mut cc) = (work.path().join("check.c"), Command::new("cc"));
    fs::write(&harness, include_str!("check.c"))?;
    cc.args(["-O2", "-s"]).args(sizes.map(|(name, number)| format!("-D{name}={number}L"))).arg(harness);
    for (prefix, flags) in VERSIONS {
        let [source, object] = ["mlir", "o"].map(|extension| work.path().join(prefix).with_extension(extension));
        let warps = if flags.is_empty() { include_str!("warps_plain.mlir") } else { include_str!("warps.mlir") };
        fs::write(&source, sized(warps).replace("func.func @", &format!("func.func @{prefix}_")))?;
        run(mg_opt().arg(source).args(flags).args(["--emit=obj", "-o"]).arg(&object))?;
        cc.arg(object);
    }
    fs::create_dir_all(folder)?;
    run(cc.args(["-Wl,--wrap=dlsym", "-pthread", "-lm", "-ldl", "-o"]).arg(folder.join("check")))?;
    fs::write(folder.join("run.sh"), include_str!("run.sh"))
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().map_err(|why| Error::other(format!("cannot run {command:?}: {why}")))?;
    if status.success() { Ok(()) } else { Err(Error::other(format!("{command:?} failed"))) }
}
