//! Writes the items, dialect by dialect, each after those that it needs.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::{Item, Output, Reason, Sort, is_apart};
use crate::one_line;

const WIDTH: usize = 116;

/// How much of a piece of C++ is shown.
const MAX_DETAIL: usize = 600;

const HEADER: &str = "\
//! Made by `mg-rules import`, which replaces this file each time. Define what is `native` here, and extend its ops, in a
//! file of your own that imports this one.
";

/// An item, or one of its clauses.
pub(super) type Part = (usize, Option<usize>);

/// The items of one dialect or pass that are written together, by the last sort that they can have.
type Group<'a> = (Sort, &'a str);

pub(super) struct Text<'a> {
    output: &'a Output,
    pub text: String,
    /// Where each part starts. It ends where the next does.
    pub starts: Vec<(usize, Part)>,
    is_pending: Vec<bool>,
    /// The dialects that have been declared, and the one that the text is in.
    opened: BTreeSet<&'a str>,
    current: &'a str,
}

impl<'a> Text<'a> {
    pub(super) fn of(output: &'a Output) -> Self {
        let (starts, opened, current) = Default::default();
        let mut text = Self { output, text: HEADER.into(), starts, is_pending: output.written(), opened, current };
        let mut groups = BTreeMap::<Group, Vec<usize>>::new();
        for (at, item) in output.items.iter().enumerate().filter(|&(at, _)| text.is_pending[at]) {
            // All types and attributes come first, so that the definition of anything `native` can name any of them.
            let stage = if item.sort <= Sort::Attr || item.home.is_empty() && item.sort < Sort::Op {
                Sort::Attr
            } else {
                item.sort.max(Sort::Op)
            };
            groups.entry((stage, &item.home)).or_default().push(at);
        }
        groups.values_mut().for_each(|items| items.sort_by_key(|&at| output.items[at].sort));
        let mut seen = BTreeSet::new();
        for (&(sort, home), items) in &groups {
            match sort {
                Sort::Attr | Sort::Op => text.dialect((sort, home), &groups, &mut seen),
                Sort::Rule => text.pass(home, items),
                _ => items.iter().for_each(|&at| text.item(at)),
            }
        }
        text
    }

    /// Writes the groups of the dialects that `group` builds on, and then its own items.
    fn dialect(&mut self, group: Group<'a>, groups: &BTreeMap<Group<'a>, Vec<usize>>, seen: &mut BTreeSet<Group<'a>>) {
        let (output, Some(items)) = (self.output, groups.get(&group)) else { return };
        if seen.insert(group) {
            let others: BTreeSet<&str> =
                items.iter().flat_map(|&at| output.needs(at)).map(|at| &*output.items[at].home).collect();
            others.into_iter().for_each(|other| self.dialect((group.0, other), groups, seen));
            items.iter().for_each(|&at| self.item(at));
        }
    }

    fn pass(&mut self, name: &str, rules: &[usize]) {
        let _ = writeln!(self.text, "\n/// The rules of `{}`.\npass {name} {{", one_line(&self.output.passes[name]));
        rules.iter().for_each(|&at| self.item(at));
        self.text += "}\n";
    }

    fn enter(&mut self, name: &'a str) {
        if name.is_empty() || std::mem::replace(&mut self.current, name) == name {
            return;
        }
        let Some(summary) = self.output.dialects.get(name).filter(|_| self.opened.insert(name)) else {
            self.text += &format!("\nextend dialect {name};\n");
            return;
        };
        self.text += "\n";
        self.comment("///", summary);
        let is_written = |op: &&String| {
            self.output
                .items
                .iter()
                .any(|item| item.sort == Sort::Op && item.full_name() == **op && !item.head.is_empty())
        };
        let constants: Vec<&str> =
            self.output.constants.get(name).into_iter().flatten().filter(is_written).map(String::as_str).collect();
        let _ = match &constants[..] {
            [] => writeln!(self.text, "dialect {name};"),
            _ => writeln!(self.text, "dialect {name} {{ constants {}; }}", constants.join(", ")),
        };
    }

    fn item(&mut self, at: usize) {
        if !std::mem::take(&mut self.is_pending[at]) {
            return;
        }
        let (output, item) = (self.output, &*self.output.items[at]);
        output.needs(at).for_each(|other| self.item(other));
        if item.sort != Sort::Rule {
            self.enter(&item.home);
        }
        self.text += "\n";
        self.starts.push((self.text.len(), (at, None)));
        if item.head.is_empty() {
            let why = item.losses.last().map_or("", |(_, why)| why);
            return self.comment("//", &format!("`{}` is left out: {}", item.name, shortened(why)));
        }
        self.doc(item);
        self.code(&item.head);
        if let Some(clauses) = &item.clauses {
            self.text += " {\n";
            for (position, clause) in clauses.iter().enumerate() {
                self.starts.push((self.text.len(), (at, Some(position))));
                self.code(&clause.text);
                self.text += ";\n";
            }
            self.text += "}";
        }
        self.text += "\n";
    }

    fn doc(&mut self, item: &Item) {
        self.comment("///", &item.doc);
        let mut losses = BTreeMap::<Reason, Vec<String>>::new();
        item.losses.iter().for_each(|(reason, detail)| losses.entry(*reason).or_default().push(shortened(detail)));
        if !losses.is_empty() && !item.doc.trim().is_empty() {
            self.text += "///\n";
        }
        for (reason, details) in losses {
            self.comment("///", &format!("{}: {}", reason.caption(), details.join("; ")));
        }
    }

    fn comment(&mut self, mark: &str, text: &str) {
        let (text, mut line) = (one_line(text), String::new());
        for word in text.split(' ') {
            if !line.is_empty() && line.len() + word.len() >= WIDTH - 2 {
                let _ = writeln!(self.text, "{mark}{}", std::mem::take(&mut line));
            }
            let _ = write!(line, " {word}");
        }
        if !text.is_empty() {
            let _ = writeln!(self.text, "{mark}{line}");
        }
    }

    /// Writes `code`, in which the enums, constraints and syntaxes of the current dialect go without its name.
    fn code(&mut self, code: &str) {
        for piece in code.split_inclusive(is_apart) {
            let named = self.output.named.get(piece.trim_end_matches(is_apart)).map(|all| &self.output.items[all[0]]);
            let own = named.filter(|item| {
                !item.home.is_empty() && item.home == self.current && !matches!(item.sort, Sort::Type | Sort::Attr)
            });
            self.text += own.map_or(piece, |item| &piece[item.home.len() + 1..]);
        }
    }
}

fn shortened(detail: &str) -> String {
    let line = one_line(detail);
    line.char_indices().nth(MAX_DETAIL).map_or(line.clone(), |(end, _)| format!("{} ...", &line[..end]))
}
