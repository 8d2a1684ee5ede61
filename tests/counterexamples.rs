//! The program that comes with a refutation prints one thing as it is, and another with the rule applied.

use std::process::Command;

use serde_json::Value;

fn shows(file: &str, rules: &[&str]) {
    let folder = tempfile::tempdir().expect("there is room for a folder");
    let mut verify = Command::new(env!("CARGO_BIN_EXE_mg-rules"));
    verify.args(["verify", "--solver=none", "--format=json", file, "--counterexamples"]).arg(folder.path());
    let output = verify.args(rules.iter().map(|rule| format!("--rule={rule}"))).output().expect("mg-rules starts");
    let report: Value = serde_json::from_slice(&output.stdout).expect("the report is JSON");
    for at in 0..rules.len() {
        let counterexample = &report["rules"][at]["counterexample"];
        let [program, plain_flags, flags] =
            ["file", "plain_flags", "flags"].map(|key| counterexample[key].as_str().expect("the rule is refuted"));
        let [before, after] = [plain_flags, flags].map(|flags| {
            let flags = shlex::split(flags).expect("the flags are fit for a shell");
            let output =
                Command::new(env!("CARGO_BIN_EXE_mg-run")).arg(program).args(flags).output().expect("mg-run starts");
            assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
            // The first line of a tensor has its address.
            String::from_utf8_lossy(&output.stdout).lines().filter(|line| !line.contains('@')).collect::<String>()
        });
        assert_ne!(before, after, "{program}");
    }
}

#[test]
fn on_scalars() {
    shows(
        "tests/prove/wrong.pdl",
        &["AddZero", "TimesZero", "DivideByThree", "HalveDoubled", "RoundOnce", "ExtendTruncated"],
    );
}

#[test]
fn on_tensors_and_of_lowerings() {
    shows("tests/prove/verdicts.pdl", &["NegatesBoth", "LosesSign"]);
}

#[test]
fn on_other_types_and_nans() {
    shows("tests/prove/types.pdl", &["SameWidth", "NamedWidth"]);
    shows("tests/prove/empty.pdl", &["Static"]);
    shows("tests/prove/nans.pdl", &["CompareForMagnitude"]);
}

#[test]
fn on_vectors() {
    shows("tests/prove/hidden.pdl", &["OnVectors", "NotSplat"]);
}

#[test]
fn with_ops_that_the_file_declares() {
    shows("tests/prove/own-ops.pdl", &["OneSize", "SizeInGuard"]);
}

#[test]
fn with_meanings_that_a_companion_gives() {
    shows("tests/prove/companion.pdl", &["Twice"]);
}
