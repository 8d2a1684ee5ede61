//! Rules that are left out because they need something `native` that no file defines.

use std::collections::{BTreeMap, BTreeSet};

use super::Notes;
use crate::report::{Fault, counted};

/// How many names a warning lists.
const SHOWN: usize = 4;

/// One for each such definition; or, unless `is_thorough`, one for them all.
pub(crate) fn warnings(notes: &Notes, is_thorough: bool) -> Vec<Fault> {
    let mut groups = BTreeMap::<_, [BTreeSet<&str>; 2]>::new();
    for (native, rule) in &notes.waiting {
        let [natives, rules] = groups.entry(if is_thorough { native } else { &notes.waiting[0].0 }.span).or_default();
        natives.insert(&native.text);
        rules.insert(rule);
    }
    let warning = |(span, [natives, rules]): (_, [BTreeSet<&str>; 2])| {
        let verb = if rules.len() == 1 { "waits" } else { "wait" };
        let message = format!("{} {verb} for {}: {}", counted(rules.len(), "rule"), listed(&natives), listed(&rules));
        let help = match natives.len() {
            1 => "define it in a file that imports this one, and load that",
            _ => "define them in a file that imports this one, and load that; `mg-rules check` lists each",
        };
        Fault::new("waiting", span, message).warning().help(help).clone()
    };
    groups.into_iter().map(warning).collect()
}

fn listed(names: &BTreeSet<&str>) -> String {
    let shown: Vec<String> = names.iter().take(SHOWN).map(|name| format!("`{name}`")).collect();
    let more = if names.len() > SHOWN { format!(" and {} more", names.len() - SHOWN) } else { String::new() };
    shown.join(", ") + &more
}
