//! Which of our rules fire in the file tests. Each must fire in at least one.

use std::collections::BTreeSet;
use std::sync::Mutex;

static FIRED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

/// The flag that makes a program report what fired.
pub const FLAG: &str = "--mlir-pass-statistics";

/// Whether to count what fires in this command. A loaded rule may have the name of one of ours.
pub fn counts(name: &str, args: &[String]) -> bool {
    let loads = |arg: &String| arg.starts_with("--load-rules") || arg.starts_with("--apply-rules");
    matches!(name, "mg-opt" | "mg-run") && !args.iter().any(loads)
}

pub fn note(statistics: &[u8]) {
    let text = String::from_utf8_lossy(statistics);
    let names = text.lines().filter_map(|line| line.strip_prefix("  (S) ")?.split_once(" rule "));
    FIRED.lock().expect("no test panics here").extend(names.map(|(_, name)| name.to_string()));
}

/// The rules that have not fired so far.
pub fn idle() -> BTreeSet<&'static str> {
    let fired = FIRED.lock().expect("no test panics here");
    let rules = [&mg_patterns::RULES, &mg_lowering::RULES, &mg_gpu::RULES].into_iter().flat_map(|set| set.rules);
    rules.map(|rule| rule.name).filter(|name| !fired.contains(*name)).collect()
}
