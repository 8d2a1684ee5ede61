//! What `-o` does to the file that it names.

use std::fs;
use std::path::Path;
use std::process::Command;

fn status(input: &str, output: &Path) -> Option<i32> {
    let source = output.with_file_name("input.mlir");
    fs::write(&source, input).unwrap();
    Command::new(env!("CARGO_BIN_EXE_mg-opt")).arg(source).arg("-o").arg(output).output().unwrap().status.code()
}

#[test]
fn only_a_run_that_succeeds_replaces_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("out put.mlir");
    fs::write(&output, "old").unwrap();
    assert_eq!(status("nonsense", &output), Some(1));
    assert_eq!(fs::read_to_string(&output).unwrap(), "old");
    assert_eq!(status("\u{feff}// A comment.\r\n", &output), Some(0));
    assert_eq!(fs::read_to_string(&output).unwrap(), "module {\n}\n\n");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn nesting_is_refused_only_past_its_limit() {
    let folder = tempfile::tempdir().unwrap();
    let nested = |depth| "module {".repeat(depth) + &"}".repeat(depth);
    assert_eq!(status(&nested(1000), &folder.path().join("out.mlir")), Some(0));
    assert_eq!(status(&nested(100_000), &folder.path().join("out.mlir")), Some(1));
}
