//! Which of our rules fire in the file tests. Each must fire in at least one.

use std::collections::BTreeSet;
use std::sync::Mutex;

static FIRED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

/// The flag that makes a program report what fired.
pub const FLAG: &str = "--mlir-pass-statistics";

fn ours() -> impl Iterator<Item = &'static str> {
    [&mg_patterns::RULES, &mg_lowering::RULES, &mg_gpu::RULES]
        .into_iter()
        .flat_map(|set| set.rules)
        .map(|rule| rule.name)
}

/// Whether to count what fires in this command. A loaded rule may have the name of one of ours.
pub fn counts(name: &str, args: &[String]) -> bool {
    let has_namesake = |text: String| ours().any(|name| text.contains(&format!("def {name} ")));
    let loads = |arg: &String| match arg.strip_prefix("--load-rules=") {
        Some(path) if args.iter().any(|arg| arg == "--canonicalize") => {
            std::fs::read_to_string(path).map_or(true, has_namesake)
        }
        _ => arg.starts_with("--load-rules") || arg.starts_with("--apply-rules"),
    };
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
    ours().filter(|name| !fired.contains(*name)).collect()
}
