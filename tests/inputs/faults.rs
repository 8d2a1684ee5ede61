//! Closed pipes, full disks, and what `-o` does to the file that it names.

use std::fs;
use std::process::Command;

use crate::{Folder, MG_OPT, MG_RULES, SUBTRACTS};

const MG_RUN: &str = env!("CARGO_BIN_EXE_mg-run");

const PRINTS: &str = r#"
func.func @main() {
  cf.br ^again
^again:
  vector.print str "more\n"
  cf.br ^again
}
func.func @returns() -> i32 {
  %three = arith.constant 3 : i32
  return %three : i32
}"#;

fn folder() -> Folder {
    let rules = "Pat<(arith.subi $x, $x), (arith.constant 0)>;";
    Folder::new().with("in.mlir", SUBTRACTS).with("prints.mlir", PRINTS).with("a.pdl", rules).with("out put", "old")
}

fn assert_untouched(folder: &Folder) {
    assert_eq!(fs::read_to_string(folder.path("out put")).unwrap(), "old");
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 4);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = folder();
    for (program, args) in [(MG_OPT, &["in.mlir"][..]), (MG_RULES, &["test", "a.pdl"]), (MG_RUN, &["prints.mlir"])] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = Command::new(program).args(args).current_dir(&folder.0).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""));
    }
}

#[test]
fn a_full_disk_is_an_error() {
    let folder = folder();
    // Printing a tensor flushes, so nothing is left to fail at the end.
    let tensors = concat!("'", env!("CARGO_MANIFEST_DIR"), "/examples/matrices.mlir'");
    for (program, args) in
        [(MG_OPT, "in.mlir"), (MG_RULES, "test a.pdl"), (MG_RUN, "prints.mlir -e returns"), (MG_RUN, tensors)]
    {
        folder.run("sh", &["-c", &format!("\"$0\" {args} >/dev/full"), program]).refuses("No space left");
    }
    folder.run("sh", &["-c", "ulimit -f 0; \"$0\" in.mlir -o 'out put'", MG_OPT]).refuses("cannot write out put");
    assert_untouched(&folder);
}

#[test]
fn only_a_run_that_succeeds_replaces_the_file() {
    let folder = folder();
    folder.run(MG_OPT, &["a.pdl", "-o", "out put"]).refuses("error");
    folder.run(MG_OPT, &["in.mlir", "-o", "out put/inner"]).refuses("cannot write out put/inner");
    assert_untouched(&folder);
    folder.run(MG_OPT, &["in.mlir", "-o", "out put"]).gives("");
    assert!(fs::read_to_string(folder.path("out put")).unwrap().contains("arith.subi"));
}

#[test]
fn links_are_followed() {
    let folder = folder();
    std::os::unix::fs::symlink("new", folder.path("link")).unwrap();
    folder.run(MG_OPT, &["in.mlir", "-o", "link"]).gives("");
    assert!(folder.path("link").is_symlink() && folder.path("new").is_file());
    std::os::unix::fs::symlink("circle", folder.path("circle")).unwrap();
    folder.run(MG_OPT, &["in.mlir", "-o", "circle"]).refuses("cannot write circle");
}

#[test]
fn a_file_that_is_too_large_is_refused_unread() {
    let folder = Folder::new();
    fs::File::create(folder.path("huge")).unwrap().set_len(3 << 30).unwrap();
    folder.run(MG_OPT, &["huge"]).refuses("larger than the limit of 2 GiB");
    folder.run(MG_RULES, &["check", "huge"]).refuses("larger than the limit of 8 MiB");
}

#[test]
fn a_libllvm_that_does_not_load_is_named() {
    let names = (19..=30).flat_map(|version| [format!("libLLVM.so.{version}.1"), format!("libLLVM-{version}.so")]);
    let folder = names.chain(["libLLVM.so".into()]).fold(folder(), |folder, name| folder.with(&name, "no library"));
    let run = |setting| folder.run("env", &["MG_LLVM=", "PATH=", setting, MG_RUN, "prints.mlir", "-e", "returns"]);
    run("LD_LIBRARY_PATH=.").refuses("libLLVM.so.19.1 is there but does not load (./libLLVM.so.19.1: file too short)");
    run("MG_LLVM=.").refuses("./libLLVM-22.so is there but does not load");
}
