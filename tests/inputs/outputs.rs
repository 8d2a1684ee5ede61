//! Writing a file changes its contents, and nothing else of it.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

use crate::{Folder, MG_OPT, MG_RULES, Ran, SUBTRACTS};

const NOBODY: u32 = 65534;

/// Old contents that are shorter and longer than the new.
fn olds() -> [String; 2] {
    ["old".into(), "old\n".repeat(1000)]
}

impl Folder {
    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), Permissions::from_mode(mode)).unwrap();
    }

    fn is_roots(&self) -> bool {
        self.0.path().metadata().unwrap().uid() == 0
    }

    /// `$0` is `mg-opt`.
    fn shell(&self, script: &str) -> Ran {
        self.run("sh", &["-c", script, MG_OPT])
    }

    /// Runs `mg-opt` as a user to whom permissions apply.
    fn opt_as_user(&self, args: &[&str]) -> Ran {
        let unprivileged = [&["--bounding-set=-all", "--inh-caps=-all", MG_OPT], args].concat();
        if self.is_roots() { self.run("setpriv", &unprivileged) } else { self.run(MG_OPT, args) }
    }
}

fn folder(old: &str) -> (Folder, String) {
    let folder = Folder::new().with("in.mlir", SUBTRACTS).with("out", old);
    let new = folder.run(MG_OPT, &["in.mlir"]).out;
    assert!(new.contains("arith.subi"));
    (folder, new)
}

#[test]
fn a_descriptor_keeps_what_else_is_written_to_it() {
    let (folder, new) = folder("old\n");
    std::os::unix::fs::symlink("/dev/stdout", folder.path("link")).unwrap();
    for (name, number) in
        [("/dev/stdout", 1), ("link", 1), ("/dev/stderr", 2), ("/dev/fd/7", 7), ("/proc/self/fd/7", 7)]
    {
        let script = format!("{{ echo a >&{number}; \"$0\" in.mlir -o {name}; echo b >&{number}; }} {number}>out");
        folder.shell(&format!("{script}; \"$0\" in.mlir -o {name} {number}>>out")).gives("");
        assert_eq!(folder.text("out"), format!("a\n{new}b\n{new}"), "{name}");
    }
    folder.shell("\"$0\" in.mlir -o /dev/fd/9 9>&-").refuses("cannot write /dev/fd/9");
}

#[test]
fn hard_links_stay_one_file() {
    for old in olds() {
        let (folder, new) = folder(&old);
        fs::hard_link(folder.path("out"), folder.path("twin")).unwrap();
        folder.run(MG_OPT, &["in.mlir", "-o", "out"]).gives("");
        assert_eq!([folder.text("out"), folder.text("twin")], [&*new, &*new]);
    }
    let folder = Folder::new().with("a.pdl", "fn f()->int=1;");
    fs::hard_link(folder.path("a.pdl"), folder.path("twin")).unwrap();
    folder.run(MG_RULES, &["fmt", "a.pdl"]).gives("");
    assert_eq!(folder.text("twin"), "fn f() -> int = 1;\n");
}

#[test]
fn a_file_that_cannot_be_wholly_overwritten_stays_as_it_was() {
    for old in olds() {
        let long = format!("module attributes {{a.b = \"{}\"}} {{}}", "x".repeat(3000));
        let folder = Folder::new().with("in.mlir", long).with("out", &old);
        fs::hard_link(folder.path("out"), folder.path("twin")).unwrap();
        folder.shell("ulimit -f 1; \"$0\" in.mlir -o out").refuses("cannot write out");
        assert_eq!(folder.text("out"), old);
    }
}

#[test]
fn only_the_file_needs_to_be_writable() {
    let (folder, new) = folder("old");
    folder.set_mode(".", 0o555);
    folder.opt_as_user(&["in.mlir", "-o", "out"]).gives("");
    folder.opt_as_user(&["in.mlir", "-o", "other"]).refuses("cannot write other");
    folder.set_mode(".", 0o755);
    folder.set_mode("out", 0o444);
    folder.opt_as_user(&["in.mlir", "--emit=llvm", "-o", "out"]).refuses("cannot write out");
    assert_eq!(folder.text("out"), new);
}

#[test]
fn the_owner_and_the_permissions_stay() {
    let (folder, new) = folder("old");
    if folder.is_roots() {
        chown(folder.path("out"), Some(NOBODY), Some(NOBODY)).unwrap();
    }
    folder.set_mode("out", 0o626);
    let state = || folder.path("out").metadata().map(|it| (it.uid(), it.gid(), it.mode())).unwrap();
    let before = state();
    folder.run(MG_OPT, &["in.mlir", "--emit=llvm", "-o", "out"]).gives("");
    assert!(state() == before && folder.text("out").contains("define"));
    folder.opt_as_user(&["in.mlir", "-o", "out"]).gives("");
    assert_eq!((state(), folder.text("out")), (before, new));
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 2);
}
