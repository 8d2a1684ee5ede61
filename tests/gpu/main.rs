//! Every `mg` op as a kernel, at several sizes: emulated, and through `ptxas`. And random programs whose buffers overlap.

mod aliased;
mod bundle;
mod schedules;
#[expect(dead_code, reason = "the rest serves the file tests")]
#[path = "../filetests/tools.rs"]
mod tools;

use std::path::Path;
use std::process::Command;

use libtest_mimic::{Arguments, Failed, Trial};
use mg_workloads::gpu::{SIZES, every_op};

fn main() {
    let mut trials =
        vec![Trial::test("the programs have every op", has_every_op), Trial::test("an addition is short", is_short)];
    for (size @ (rows, columns), is_dynamic) in SIZES.into_iter().flat_map(|size| [(size, false), (size, true)]) {
        let name = format!("{rows}x{columns}, {}", if is_dynamic { "dynamic" } else { "static" });
        trials.push(Trial::test(format!("emulated, {name}"), move || is_as_on_the_cpu(&every_op(size, is_dynamic))));
        // Dynamic kernels are the same at every size.
        for chip in ["sm_70", "sm_90"].into_iter().filter(|_| !is_dynamic || size == SIZES[0]) {
            let name = format!("ptxas, {chip}, {name}");
            trials.push(match tools::missing("%cuda") {
                Some(tool) => tools::skipped(name, tool),
                None => Trial::test(name, move || has_no_spills(&every_op(size, is_dynamic), chip)),
            });
        }
    }
    trials.extend((0..12).map(|seed| Trial::test(format!("aliased, seed {seed}"), move || is_right_if_aliased(seed))));
    trials.extend(schedules::PROGRAMS.map(|(name, program)| {
        Trial::test(format!("each barrier of {name}"), move || schedules::needs_each_barrier(program))
    }));
    let name = "the bundle, with the stand-in driver".to_string();
    trials.push(match tools::missing("%with_driver %cuda") {
        Some(tool) => tools::skipped(name, tool),
        None => Trial::test(name, bundle::runs),
    });
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn has_every_op() -> Result<(), Failed> {
    let (program, dialects) = (every_op(SIZES[0], false), mg_dialects::DIALECTS.iter());
    let ops = dialects.flat_map(|dialect| dialect.ops).map(|op| op.name).filter(|name| name.starts_with("mg."));
    let missing: Vec<_> = ops.filter(|name| !program.contains(&format!("{name} "))).collect();
    // These two make no kernel; running.mlir has them.
    assert_eq!(missing, ["mg.constant", "mg.print"]);
    Ok(())
}

/// The standard output. Any warning is a failure, and so is that of a leak.
fn run(tool: &str, program: &str, args: &[&str]) -> Result<String, Failed> {
    let file = tempfile::NamedTempFile::new_in(tools::SCRATCH)?;
    std::fs::write(&file, program)?;
    let output = Command::new(tools::program(tool).ok_or("it is ours")?).arg(file.path()).args(args).output()?;
    if !output.status.success() || !output.stderr.is_empty() {
        return Err(format!("{tool} {args:?}: {}\n{}", output.status, String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// CUDA C makes 19 instructions of it.
fn is_short() -> Result<(), Failed> {
    let ptx = run("mg-opt", include_str!("ptx.mlir"), &["--emit=ptx"])?;
    let kernel = ptx.split(".entry ").find(|kernel| kernel.starts_with("add_kernel(")).ok_or("there is no kernel")?;
    let instructions = kernel.lines().map(str::trim).filter(|line| line.ends_with(';') && !line.starts_with('.'));
    assert!((4..=19).contains(&instructions.count()), "{kernel}");
    Ok(())
}

fn is_as_on_the_cpu(program: &str) -> Result<(), Failed> {
    let expected = run("mg-run", program, &["-O0", "--device=cpu"])?;
    assert_eq!(expected.lines().count(), program.matches("= mg.").count());
    assert!(!expected.contains("nan"), "{expected}");
    assert_eq!(run("mg-run", program, &["-O0", "--device=emulated"])?, expected);
    Ok(())
}

fn is_right_if_aliased(seed: u64) -> Result<(), Failed> {
    let program = aliased::program(seed);
    let expected = run("mg-run", &program, &["-O0", "--device=cpu"])?;
    assert!(expected.lines().count() >= 16, "{expected}");
    assert!(run("mg-run", &program, &["-O0", "--device=emulated"])? == expected, "{program}");
    Ok(())
}

fn has_no_spills(program: &str, chip: &str) -> Result<(), Failed> {
    let ptx = run("mg-opt", program, &["--emit=ptx", "--chip", chip])?;
    let folder = tempfile::tempdir_in(tools::SCRATCH)?;
    // A loop of one round is no kernel, so this is the only one at every size.
    assert!(ptx.contains(".entry op_matmul_kernel("), "{ptx}");
    assemble(&ptx, chip, folder.path())
}

fn assemble(ptx: &str, chip: &str, folder: &Path) -> Result<(), Failed> {
    std::fs::write(folder.join("kernel.ptx"), ptx)?;
    let mut ptxas = Command::new(tools::program("ptxas").ok_or("it was found")?);
    let output = ptxas.current_dir(folder).args(["--verbose", "-arch", chip, "kernel.ptx"]).output()?;
    let report = String::from_utf8_lossy(&output.stderr);
    let spills: Vec<_> = report.lines().filter(|line| line.contains("spill")).collect();
    let has_none = |line: &&str| line.ends_with(" 0 bytes spill stores, 0 bytes spill loads");
    assert!(output.status.success() && !spills.is_empty() && spills.iter().all(has_none), "{report}\n{ptx}");
    Ok(())
}
