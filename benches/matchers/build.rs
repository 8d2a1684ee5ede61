//! Writes the rule files, and a list that compiles each.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let (folder, mut list) = (PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()), String::new());
    // A debug build is only checked, and never timed.
    let counts = if env::var("PROFILE").is_ok_and(|profile| profile == "debug") { &[10][..] } else { &[10, 100, 1000] };
    for (order, is_ordered) in [("one order", true), ("both orders", false)] {
        for &count in counts {
            let path = folder.join(format!("{count}-{is_ordered}.pdl"));
            fs::write(&path, mg_workloads::rules(count, is_ordered, 1))?;
            list += &format!("(\"{count} rules, {order}\", mg_pdl_macros::include_rules!({path:?})),");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(folder.join("list.rs"), format!("&[{list}]"))
}
