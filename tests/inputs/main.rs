//! Awkward bytes, huge inputs and faults, which are made here since no file test could hold them.

mod arrays;
#[cfg(target_os = "linux")]
mod faults;
mod files;
mod large_rules;
mod mlir_limits;
#[cfg(target_os = "linux")]
mod outputs;
mod rule_limits;
mod sparse_files;
#[cfg(target_os = "linux")]
mod targets;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

const MG_OPT: &str = env!("CARGO_BIN_EXE_mg-opt");
const MG_RULES: &str = env!("CARGO_BIN_EXE_mg-rules");

const SUBTRACTS: &str =
    "func.func @f(%a: i32, %b: i32) -> i32 {\n  %0 = arith.subi %a, %b : i32\n  return %0 : i32\n}\n";

/// A folder with a space in its path, in which programs run.
struct Folder(tempfile::TempDir);

#[derive(Debug, PartialEq)]
struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("my files").tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    fn run(&self, program: &str, args: &[&str]) -> Ran {
        let Output { status, stdout, stderr } = Command::new(program).args(args).current_dir(&self.0).output().unwrap();
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ran { status: status.code(), out, err }
    }
}

impl Ran {
    #[track_caller]
    fn gives(&self, text: &str) {
        assert!(
            self.status == Some(0) && self.out.contains(text),
            "{:?}: {:.2000}{:.2000}",
            self.status,
            self.err,
            self.out
        );
    }

    #[track_caller]
    fn refuses(&self, text: &str) {
        assert!(self.status == Some(1) && self.err.contains(text), "{:?}: {:.2000}", self.status, self.err);
    }
}

fn opt(text: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    Folder::new().with("in.mlir", text).run(MG_OPT, &[&["in.mlir", "--allow-unregistered-dialect"], flags].concat())
}

fn check(rules: impl AsRef<[u8]>) -> Ran {
    Folder::new().with("my rules.pdl", rules).run(MG_RULES, &["check", "my rules.pdl"])
}

/// Applies `rules` to [`SUBTRACTS`].
fn apply(rules: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    let folder = Folder::new().with("in.mlir", SUBTRACTS).with("my rules.pdl", rules);
    folder.run(MG_OPT, &[&["in.mlir", "--apply-rules=my rules.pdl"], flags].concat())
}

fn nest(open: &str, inner: &str, close: &str, depth: usize) -> String {
    open.repeat(depth) + inner + &close.repeat(depth)
}

/// `count` lines, in each of which `NEW` is its number from 1 on, and `OLD` the number before.
fn chain(line: &str, count: usize) -> String {
    (0..count).map(|old| line.replace("NEW", &(old + 1).to_string()).replace("OLD", &old.to_string()) + "\n").collect()
}
