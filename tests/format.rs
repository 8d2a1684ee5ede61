//! What `mg-rules fmt` does to files.

use std::fs;
use std::path::Path;
use std::process::Command;

const UNTIDY: &str = "use  arith ;";
const TIDY: &str = "use arith;\n";
const BROKEN: &str = "Pat<(a  $x, $x>;";

/// The status, the output and the errors. Standard input is the file `untidy.pdl`.
fn fmt(folder: &Path, args: &[&str]) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mg-rules"));
    command.current_dir(folder).arg("fmt").args(args).stdin(fs::File::open(folder.join("untidy.pdl")).unwrap());
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("untidy.pdl", UNTIDY), ("tidy one.pdl", TIDY), ("broken.pdl", BROKEN)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn a_faulty_file_stays_as_it_is_and_the_others_are_formatted() {
    let folder = folder();
    let folder = folder.path();
    let modified = || folder.join("tidy one.pdl").metadata().unwrap().modified().unwrap();
    let before = modified();
    let (status, output, errors) = fmt(folder, &["broken.pdl", "missing.pdl", "untidy.pdl", "tidy one.pdl"]);
    assert_eq!((status, &*output), (Some(1), ""));
    assert!(errors.contains("[syntax]") && errors.contains("broken.pdl:1:"), "{errors}");
    assert!(errors.contains("mg-rules: error: cannot read missing.pdl"), "{errors}");
    assert_eq!([read(folder, "broken.pdl"), read(folder, "untidy.pdl")], [BROKEN, TIDY]);
    assert_eq!((modified(), folder.read_dir().unwrap().count()), (before, 3));
}

#[test]
fn a_check_and_standard_input_change_no_file() {
    let folder = folder();
    let run = |args: &[&str], status, output: &str| {
        assert_eq!(fmt(folder.path(), args), (Some(status), output.into(), String::new()));
    };
    run(&["--check", "tidy one.pdl", "untidy.pdl"], 1, "untidy.pdl\n");
    run(&["--check", "tidy one.pdl"], 0, "");
    run(&["--check", "-"], 1, "<stdin>\n");
    run(&["-"], 0, TIDY);
    assert_eq!(read(folder.path(), "untidy.pdl"), UNTIDY);
}

#[test]
fn a_file_of_another_kind_is_named() {
    let folder = folder();
    for (bytes, what) in [(&b"\xff\xfeu\0s\0e\0"[..], "not UTF-8"), (b"fn f()->string=\"\xff\";", "other.pdl:1:17")] {
        fs::write(folder.path().join("other.pdl"), bytes).unwrap();
        let (status, _, errors) = fmt(folder.path(), &["other.pdl"]);
        assert!(status == Some(1) && errors.contains(what), "{errors}");
    }
}

#[test]
fn bytes_that_are_not_utf8_are_kept_in_comments() {
    let folder = folder();
    let path = folder.path().join("latin.pdl");
    fs::write(&path, b"\xef\xbb\xbf// caf\xe9 \xc3\xa0\r\nfn f()->string=\"\xef\xbf\xbd\";/*\xf0\x9f\xff*/").unwrap();
    assert_eq!(fmt(folder.path(), &["latin.pdl"]).0, Some(0));
    assert_eq!(
        fs::read(&path).unwrap(),
        b"\xef\xbb\xbf// caf\xe9 \xc3\xa0\r\nfn f() -> string = \"\xef\xbf\xbd\"; /*\xf0\x9f\xff*/\r\n"
    );
}
