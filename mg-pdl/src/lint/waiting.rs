//! Rules that are left out because they need something `native` that no file defines.

use std::collections::{BTreeMap, BTreeSet};

use super::Notes;
use crate::SourceFile;
use crate::report::{Fault, Span, counted};
use crate::syntax::ast::Word;

/// A rule that is left out, with each `native` that it needs and no file defines.
pub(crate) struct Waiting {
    pub rule: String,
    pub span: Span,
    pub natives: Vec<Word>,
}

/// How many names a warning lists.
const SHOWN: usize = 4;

/// One for each such definition; or, unless `is_thorough`, one for them all.
pub(crate) fn warnings(notes: &Notes, is_thorough: bool) -> Vec<Fault> {
    let mut groups = BTreeMap::<_, [BTreeSet<&str>; 2]>::new();
    for (native, rule) in notes.waiting.iter().flat_map(|one| one.natives.iter().map(|native| (native, &one.rule))) {
        let place = if is_thorough { native } else { &notes.waiting[0].natives[0] }.span;
        let [natives, rules] = groups.entry(place).or_default();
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

impl Waiting {
    /// What `--explain-rules` says of it.
    pub(crate) fn remark(&self, files: &[SourceFile]) -> String {
        let (file, names) = (&files[self.span.file], self.natives.iter().map(|native| format!("`{}`", native.text)));
        let (line, names) = (file.line(self.span.start), Vec::from_iter(names).join(", "));
        format!("{}:{line}: remark: rule {} cannot fire: it waits for {names}", file.path, self.rule)
    }
}

fn listed(names: &BTreeSet<&str>) -> String {
    let shown: Vec<String> = names.iter().take(SHOWN).map(|name| format!("`{name}`")).collect();
    let more = if names.len() > SHOWN { format!(" and {} more", names.len() - SHOWN) } else { String::new() };
    shown.join(", ") + &more
}
