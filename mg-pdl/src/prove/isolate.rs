//! Copies of a rule file with fewer rules, so that a run of a counterexample shows the work of only one.

use std::ops::Range;
use std::path::Path;

use crate::model::Rule;
use crate::report::Span;
use crate::syntax::ast::{Item, ItemKind};
use crate::{Library, Role};

/// The name and the text of files that are to lie in one folder. The last one imports the others.
pub(super) type Copies = Vec<(String, String)>;

/// The file of `rule` and its companions without their other rules, unless that is just the file as it is. A lowering
/// needs all of its own.
pub(super) fn rule_alone(library: &Library, rule: &Rule) -> Copies {
    let (copies, is_shorter) = Copier::new(library, rule, Some(rule.span), "").copies();
    if is_shorter || copies.len() > 1 { copies } else { Vec::new() }
}

/// The same without any rule, if it takes them to read the source of `rule`.
pub(super) fn declarations(library: &Library, rule: &Rule) -> Copies {
    let is_needed = rule.nodes.iter().any(|node| library.files[library.model.ops[node.op].span.file].role == Role::Own);
    if is_needed { Copier::new(library, rule, None, "-ops").copies().0 } else { Vec::new() }
}

struct Copier<'a> {
    library: &'a Library,
    /// The files to copy, each after those that it imports.
    files: Vec<usize>,
    kept: Option<Span>,
    /// What follows the stem of each name.
    ending: String,
}

impl<'a> Copier<'a> {
    fn new(library: &'a Library, rule: &Rule, kept: Option<Span>, ending: &str) -> Self {
        let mut files = vec![rule.span.file];
        let importer = |file: &usize| library.links.iter().find(|(_, imported)| imported == file);
        while let Some((import, _)) = files.last().and_then(importer) {
            files.push(import.file);
        }
        let is_native = |item: &Item| matches!(item.kind, ItemKind::Native(_));
        let extends = |item: &Item| matches!(item.kind, ItemKind::ExtendOp(_) | ItemKind::ExtendDialect { .. });
        let has = |file: usize, test: &dyn Fn(&Item) -> bool| items(library, file).iter().any(test);
        if !has(files[0], &is_native) && !files[1..].iter().any(|&file| has(file, &extends)) {
            files.truncate(1);
        }
        let name = rule.name.rsplit(':').next().unwrap_or_default();
        Self { library, files, kept, ending: format!("-{name}{ending}.pdl") }
    }

    fn name(&self, file: usize) -> String {
        let stem = Path::new(&self.library.files[file].path).file_stem().unwrap_or_default();
        format!("{}{}", stem.display(), self.ending)
    }

    /// Also says whether any rule was left out.
    fn copies(&self) -> (Copies, bool) {
        let mut is_shorter = false;
        let copy = |&file: &usize| {
            let (mut text, mut edits) = (self.library.files[file].text.to_string(), Vec::new());
            self.collect(&items(self.library, file), &mut edits);
            edits.iter().rev().for_each(|(range, new)| text.replace_range(range.clone(), new));
            is_shorter |= edits.iter().any(|(_, new)| new.is_empty());
            (self.name(file), text)
        };
        (self.files.iter().map(copy).collect(), is_shorter)
    }

    fn collect(&self, items: &[Item], edits: &mut Vec<(Range<usize>, String)>) {
        for item in items {
            let file = &self.library.files[item.span.file];
            match &item.kind {
                _ if is_left_out(item, self.kept) => {
                    edits.push((comments_before(&file.text, item.span.start)..item.span.end, String::new()));
                }
                ItemKind::Each { items, .. } | ItemKind::Pass { target: None, items, .. } => self.collect(items, edits),
                ItemKind::Import(name) => {
                    let mut links = self.library.links.iter();
                    let copied = links.find(|(span, imported)| *span == name.span && self.files.contains(imported));
                    let beside = || Path::new(&file.path).with_file_name(&name.text).canonicalize().ok();
                    let path = copied.map(|&(_, imported)| self.name(imported).into()).or_else(beside);
                    let import = path.map(|path| format!("import \"{}\";", path.display()));
                    edits.extend(import.map(|import| (item.span.start..item.span.end, import)));
                }
                _ => {}
            }
        }
    }
}

fn items(library: &Library, file: usize) -> Vec<Item> {
    crate::syntax::parse(file, &library.files[file].text, &mut Vec::new()).0.items
}

fn is_left_out(item: &Item, kept: Option<Span>) -> bool {
    match &item.kind {
        ItemKind::Rule(_) => kept
            .is_none_or(|kept| kept.file != item.span.file || !(item.span.start..item.span.end).contains(&kept.start)),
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
