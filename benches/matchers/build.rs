//! Writes the rule files, and a list that compiles each.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let (folder, mut list) = (PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()), String::new());
    // A debug build is only checked, and never timed.
    let counts = if env::var("PROFILE").is_ok_and(|profile| profile == "debug") { &[10][..] } else { &[10, 100, 1000] };
    let mut sets = vec![("100 rules with guards and results".to_string(), mg_workloads::guarded_rules(100))];
    for (order, is_ordered) in [("one order", true), ("both orders", false)] {
        sets.extend(
            counts.iter().map(|&count| (format!("{count} rules, {order}"), mg_workloads::rules(count, is_ordered, 1))),
        );
    }
    for (index, (name, text)) in sets.into_iter().enumerate() {
        let path = folder.join(format!("{index}.pdl"));
        fs::write(&path, text)?;
        list += &format!("({name:?}, mg_pdl_macros::include_rules!({path:?})),");
    }
    println!("cargo::rerun-if-changed=build.rs");
    fs::write(folder.join("list.rs"), format!("&[{list}]"))
}
