//! Copies of a rule file with fewer rules, so that a run of a counterexample shows the work of only one.

use std::ops::Range;
use std::path::Path;

use crate::model::Rule;
use crate::syntax::ast::{Item, ItemKind};
use crate::{Library, Role, SourceFile};

/// The file of `rule` without its other rules, if it has any. A lowering needs all of its own.
pub(super) fn rule_alone(library: &Library, rule: &Rule) -> Option<String> {
    let (text, is_shorter) = copy(&library.files[rule.span.file], Some(rule.span.start));
    is_shorter.then_some(text)
}

/// The file of `rule` without any, if it takes that file to read the source of the rule.
pub(super) fn declarations(Library { model, files, .. }: &Library, rule: &Rule) -> Option<String> {
    let is_needed = rule.nodes.iter().any(|node| files[model.ops[node.op].span.file].role == Role::Own);
    is_needed.then(|| copy(&files[rule.span.file], None).0)
}

/// With only the rule at the offset `kept`, and fit to lie in any folder. Also says whether any rule was left out.
fn copy(file: &SourceFile, kept: Option<usize>) -> (String, bool) {
    let (mut text, mut edits) = (file.text.to_string(), Vec::new());
    collect(file, &crate::syntax::parse(0, &text, &mut Vec::new()).0.items, kept, &mut edits);
    edits.iter().rev().for_each(|(range, new)| text.replace_range(range.clone(), new));
    (text, edits.iter().any(|(_, new)| new.is_empty()))
}

fn collect(file: &SourceFile, items: &[Item], kept: Option<usize>, edits: &mut Vec<(Range<usize>, String)>) {
    for item in items {
        match &item.kind {
            _ if is_left_out(item, kept) => {
                edits.push((comments_before(&file.text, item.span.start)..item.span.end, String::new()));
            }
            ItemKind::Each { items, .. } | ItemKind::Pass { target: None, items, .. } => {
                collect(file, items, kept, edits);
            }
            ItemKind::Import(name) => {
                let beside = Path::new(&file.path).with_file_name(&name.text).canonicalize().ok();
                let import = beside.map(|path| format!("import \"{}\";", path.display()));
                edits.extend(import.map(|import| (item.span.start..item.span.end, import)));
            }
            _ => {}
        }
    }
}

fn is_left_out(item: &Item, kept: Option<usize>) -> bool {
    match &item.kind {
        ItemKind::Rule(_) => kept.is_none_or(|kept| !(item.span.start..item.span.end).contains(&kept)),
        ItemKind::Each { items, .. } => items.iter().all(|item| is_left_out(item, kept)),
        _ => false,
    }
}

/// Where the lines of comment start that lead up to `start`.
fn comments_before(text: &str, mut start: usize) -> usize {
    loop {
        let head = text[..start].trim_end();
        let line = head.rfind('\n').map_or(0, |end| end + 1);
        let last = head[line..].trim_start();
        if !last.starts_with("//") || last.starts_with("//!") {
            return start;
        }
        start = line;
    }
}
