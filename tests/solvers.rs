//! `mg-rules verify` with a script in the place of its solver.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// Only a solver can prove this.
const RULE: &str = "Pat<(arith.subi (arith.addi $x, $y), $y), $x>;";

/// A solver that answers the two queries that try it out, and does `then` in the place of a third answer.
fn at_first_right(then: &str) -> String {
    format!(
        "asked=0
         while read -r line; do case $line$asked in
           '(check-sat'*0) echo sat; asked=1;;
           '(check-sat'*1) echo unsat; asked=2;;
           '(check-sat'*) {then};;
           '(get-value'*1) echo '((v0 #x5))';;
           '(echo'*) echo end-of-reply;;
         esac; done"
    )
}

fn verify(script: &str) -> (TempDir, Command) {
    let folder = tempfile::tempdir().unwrap();
    let solver = folder.path().join("z3");
    fs::write(folder.path().join("a.pdl"), RULE).unwrap();
    fs::write(&solver, script).unwrap();
    fs::set_permissions(&solver, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_mg-rules"));
    command.args(["verify", "--cases=10", "a.pdl"]).current_dir(&folder).env("PATH", folder.path());
    (folder, command)
}

// One test, as a script cannot be run while a child of another thread still has it open for writing.
#[test]
fn a_solver_that_fails_is_an_error_and_none_outlives_us() {
    let shell = |script: &str| format!("#!/bin/sh\n{script}\n");
    let failures = [
        ("#!/no/such/shell\n".into(), "it does not start"),
        (shell("exit 3"), "it ended without a reply (exit status: 3)"),
        (shell("while read -r line; do echo unsat; echo end-of-reply; done"), "no right answer to a trivial query"),
        (shell(&at_first_right("kill -s SEGV $$")), "it ended without a reply (signal: 11"),
        (shell(&at_first_right("echo '(error \"out of memory\")'; echo unsat")), "out of memory"),
        (shell(&at_first_right("echo perhaps")), "it replied `perhaps`"),
        (shell(&at_first_right("echo sat")), "it replied ``"),
    ];
    for (script, expected) in failures {
        let (_folder, mut command) = verify(&script);
        let output = command.output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(errors.contains("z3' failed: ") && errors.contains(expected), "{script}\ngives {errors}");
        assert_eq!((output.status.code(), &*output.stdout), (Some(1), &[][..]), "{script}");
    }

    let (_folder, mut command) = verify(&shell(&at_first_right("echo unknown")));
    let output = command.output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("0 proved, 1 tested"));

    // The solver and its own child share our standard error, which so stays open for as long as either lives.
    let (_folder, mut command) =
        verify(&shell(&at_first_right("echo thinking >&2; /bin/sleep 60; echo alive >&2; exit")));
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let (mut errors, mut text) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    errors.read_line(&mut text).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    errors.read_to_string(&mut text).unwrap();
    assert_eq!(text, "thinking\n");
}
