//! `cargo xtask verify`: verifies our rules, and writes or checks the verdicts that the rule reference shows.
//!
//! They are recorded so that `gen` needs no solver.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use crate::generate::{RULE_CRATES, files_in};

/// A line for each rule: its path, its name and its verdict, with tabs between.
pub const VERDICTS: &str = "docs/reference/verdicts.tsv";

const CASES: &str = "--cases=300";

pub fn recorded(verdicts: &str, path: &str, rule: &str) -> String {
    let key = format!("{path}\t{rule}\t");
    verdicts.lines().find_map(|line| line.strip_prefix(&key)).unwrap_or("not verified yet").into()
}

pub fn run(check: bool) -> Result<()> {
    let (mut record, mut wrong) = (String::new(), String::new());
    for name in RULE_CRATES {
        let folder = Path::new(name).join("rules");
        let report = verify(&folder)?;
        ensure!(!report["solver"].is_null(), "the verdicts need a solver; install z3");
        for rule in report["rules"].as_array().into_iter().flatten() {
            let [path, name, verdict, summary] =
                ["path", "rule", "verdict", "summary"].map(|key| rule[key].as_str().unwrap_or_default());
            if verdict == "refuted" || rule["timed_out"].as_array().is_some_and(|types| !types.is_empty()) {
                eprintln!("{path}: {name}: {summary}");
            }
            if verdict == "refuted" {
                wrong += &format!("\n  mg-rules verify {CASES} --rule={name} {}/*.pdl", folder.display());
            }
            let reason = rule["reason"].as_str().map(|reason| format!(": {reason}")).unwrap_or_default();
            record += &format!("{}\t{name}\t{verdict}{reason}\n", path.replace('\\', "/"));
        }
    }
    ensure!(wrong.is_empty(), "these rules are wrong:{wrong}");
    let old = fs::read_to_string(VERDICTS).unwrap_or_default();
    if !check {
        crate::outputs::replace([(Path::new(VERDICTS), &*record)])?;
        return crate::generate::run(false);
    }
    // Whether a proof is found in time depends on the machine.
    let [old, record] = [old, record].map(|text| text.replace("\tproved", "\ttested"));
    let only_in = |text: &str, other: &str, mark| -> String {
        text.lines()
            .filter(|line| !other.lines().any(|known| known == *line))
            .map(|line| format!("{mark} {line}\n"))
            .collect()
    };
    match only_in(&old, &record, '-') + &only_in(&record, &old, '+') {
        changes if changes.is_empty() => eprintln!("Every verdict is as recorded."),
        changes => bail!("These verdicts have changed; run `cargo xtask verify`:\n{changes}"),
    }
    Ok(())
}

fn verify(folder: &Path) -> Result<Value> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo
        .args([
            "run",
            "--quiet",
            "--release",
            "--bin=mg-rules",
            "--",
            "verify",
            "--format=json",
            "--time-limit=0.25",
            CASES,
            "--allow-unchecked",
        ])
        .args(files_in(folder, "pdl")?);
    let output = cargo.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    serde_json::from_slice(&output.stdout).with_context(|| format!("cannot verify {}", folder.display()))
}
