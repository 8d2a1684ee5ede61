//! What `cargo xtask gpu --bundle` writes, at a small size. The stand-in driver runs no kernel, so the script must go
//! through every one, time it, and find its results wrong.

use std::process::Command;

use libtest_mimic::Failed;

use crate::tools;

pub fn runs() -> Result<(), Failed> {
    let (folder, mg_opt) = (tempfile::tempdir_in(tools::SCRATCH)?, tools::program("mg-opt").ok_or("it is ours")?);
    let unoptimized = || {
        let mut command = Command::new(&mg_opt);
        command.arg("-O0");
        command
    };
    mg_workloads::bundle::write(folder.path(), 64, unoptimized)?;
    let driver = tools::mock_driver().ok_or("it was found")?.join("libcuda.so.1");
    for name in ["libcuda.so.1", "libcublas.so.13"] {
        std::fs::copy(&driver, folder.path().join(name))?;
    }
    let output = Command::new("sh").arg(folder.path().join("run.sh")).env("LD_LIBRARY_PATH", folder.path()).output()?;
    let (printed, errors) = (String::from_utf8(output.stdout)?, String::from_utf8(output.stderr)?);
    assert_eq!((output.status.code(), &*errors), (Some(1), ""));
    assert!(printed.contains("cublasSgemm_v2 64x64x64"));

    // The stand-in prints each call, and says of anything that it took 2 ms.
    let table: Vec<_> = printed.lines().filter(|line| !line.starts_with("cu")).collect();
    let ["A stand-in, f32, size 64", _, ref rows @ .., "Some results are not the CPU's."] = table[..] else {
        return Err(table.join("\n").into());
    };
    assert_eq!(rows.len(), 12);
    for row in rows {
        let [name, _, _, "WRONG", time, launches, "2.000", _, cublas, _] =
            row.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return Err(row.into());
        };
        assert_eq!(time.parse::<f64>()?, 2.0 * launches.parse::<f64>()?, "{row}");
        assert_eq!(cublas, if name.ends_with("matmul") { "2.000" } else { "-" }, "{row}");
    }
    Ok(())
}
