//! The items of the file being made. Each names the others that it needs, and only those that are needed are written.

mod repair;
mod summary;
mod text;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use mg_pdl::Catalogue;

pub use summary::Summary;

/// In the order in which they are written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sort {
    Enum,
    Type,
    Attr,
    Constraint,
    Syntax,
    Op,
    Function,
    Rule,
}

/// Why something has not come over whole. The text completes "3 ops ...".
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    NativeText,
    NativeSyntax,
    Format,
    Effects,
    Checks,
    Folder,
    Native,
    Waits,
    Refused,
}

#[derive(Clone)]
pub(crate) struct Item {
    pub sort: Sort,
    /// For a rule, its pass. Empty for what belongs to no dialect.
    pub home: String,
    pub name: String,
    pub doc: String,
    /// All of its text, or what comes before its clauses.
    pub head: String,
    pub clauses: Option<Vec<Clause>>,
    /// What is missing from it, each with the C++ or the cause.
    pub losses: Vec<(Reason, String)>,
    /// The names of what its definition may need, if it is `native`.
    pub parts: Vec<String>,
    /// The plainer form that takes its place if the checker refuses it.
    pub fallback: Option<Box<Self>>,
}

#[derive(Clone)]
pub(crate) struct Clause {
    pub text: String,
    /// What is lost with it, if the item can do without.
    pub loss: Option<Reason>,
}

#[derive(Clone, Default)]
pub(crate) struct Output {
    /// Shared, so that a set of records can be tried on a copy.
    items: Vec<Rc<Item>>,
    /// The items that others may name, by those names.
    named: HashMap<String, Vec<usize>>,
    /// The name that has been given to each thing read, by what tells it from all others.
    given: HashMap<String, String>,
    /// The names in use, with their dialects and without.
    taken: HashSet<String>,
    /// The types and attributes that are written even if nothing needs them.
    kept: BTreeSet<String>,
    /// The summary of each dialect that the program lacks.
    dialects: BTreeMap<String, String>,
    built_in_dialects: BTreeSet<String>,
    built_in_ops: BTreeSet<String>,
    /// The ops that may hold a constant, for each dialect.
    constants: BTreeMap<String, Vec<String>>,
    /// The files that the rules of each pass come from.
    passes: BTreeMap<String, String>,
}

impl Item {
    pub(crate) fn new(sort: Sort, home: &str, name: &str, head: String) -> Self {
        let (doc, clauses, losses, parts, fallback) = Default::default();
        Self { sort, home: home.into(), name: name.into(), head, doc, clauses, losses, parts, fallback }
    }

    /// An item that is only a comment.
    pub(crate) fn left_out(sort: Sort, home: &str, name: &str, why: String) -> Self {
        Self { losses: vec![(Reason::Refused, why)], ..Self::new(sort, home, name, String::new()) }
    }

    pub(crate) fn full_name(&self) -> String {
        if self.home.is_empty() || self.sort == Sort::Rule {
            self.name.clone()
        } else {
            format!("{}.{}", self.home, self.name)
        }
    }

    pub(crate) fn require(&mut self, text: String) {
        self.clauses.get_or_insert_default().push(Clause { text, loss: None });
    }

    /// Adds a clause that is dropped if the checker refuses it.
    pub(crate) fn offer(&mut self, text: String, loss: Reason) {
        self.clauses.get_or_insert_default().push(Clause { text, loss: Some(loss) });
    }

    pub(crate) fn lose(&mut self, reason: Reason, detail: impl Into<String>) {
        let loss = (reason, detail.into());
        self.losses.extend((!self.losses.contains(&loss)).then_some(loss));
    }
}

impl Output {
    pub(crate) fn new(catalogue: &Catalogue) -> Self {
        let everywhere =
            catalogue.names.iter().filter_map(|name| name.strip_prefix("builtin.")).map(|name| format!(".{name}"));
        let taken = catalogue.names.iter().cloned().chain(everywhere).collect();
        Self { taken, built_in_dialects: catalogue.dialects.clone(), ..Self::default() }
    }

    pub(crate) fn add_dialect(&mut self, name: &str, summary: &str) {
        if !self.built_in_dialects.contains(name) && !self.dialects.contains_key(name) {
            self.dialects.insert(name.into(), summary.into());
        }
    }

    /// Gives its name, which is `wanted` unless a file of the same name has taken that.
    pub(crate) fn add_pass(&mut self, wanted: &str, file: &str) -> String {
        let mut names = std::iter::once(wanted.to_string()).chain((2..).map(|number| format!("{wanted}{number}")));
        let name = names.find(|name| !self.passes.contains_key(name)).expect("there are always more numbers");
        self.passes.insert(name.clone(), file.into());
        name
    }

    pub(crate) fn add_constant_op(&mut self, dialect: &str, op: &str) {
        self.constants.entry(dialect.into()).or_default().push(op.into());
    }

    pub(crate) fn pass_over(&mut self, op: String) {
        self.built_in_ops.insert(op);
    }

    pub(crate) fn keep(&mut self, name: &str) {
        self.kept.insert(name.into());
    }

    pub(crate) fn given(&self, key: &str) -> Option<&String> {
        self.given.get(key)
    }

    /// Notes that what `key` stands for has been read, and is called `name`.
    pub(crate) fn give(&mut self, key: String, name: &str) {
        self.given.insert(key, name.into());
    }

    /// The first of `wanted` that nothing else has in `home`, or else that with the digest of `key`. A name outside any
    /// dialect would hide those in all of them.
    pub(crate) fn claim(&mut self, home: &str, wanted: &[&str], key: &str) -> String {
        let last = format!("{}_{}", wanted[0], digest(key));
        let numbered = (2..).map(|number| format!("{last}_{number}"));
        let is_free = |name: &String| {
            let rival = if home.is_empty() { name.clone() } else { format!("{home}.{name}") };
            !self.taken.contains(&rival) && !self.taken.contains(&format!(".{name}"))
        };
        let mut names = wanted.iter().map(|name| name.to_string()).chain([last.clone()]).chain(numbered);
        let name = names.find(is_free).expect("there are always more numbers");
        self.taken.extend([format!("{home}.{name}"), name.clone()]);
        name
    }

    /// Gives the name by which others refer to `item`.
    pub(crate) fn add(&mut self, item: Item) -> String {
        let name = item.full_name();
        if !matches!(item.sort, Sort::Op | Sort::Rule) {
            self.named.entry(name.clone()).or_default().push(self.items.len());
        }
        self.items.push(Rc::new(item));
        name
    }

    /// The dialect of the last item that `text` names, if any has one.
    pub(crate) fn home_for(&self, text: &str) -> String {
        let named = words(text).filter_map(|word| self.named.get(word)).flatten().map(|&at| &self.items[at].home);
        named.filter(|home| !home.is_empty()).last().cloned().unwrap_or_default()
    }

    /// `dialect`, or if that is empty, the one of the last op.
    pub(crate) fn home_or_last(&self, dialect: &str) -> String {
        let last = self.items.iter().rfind(|item| item.sort == Sort::Op).filter(|_| dialect.is_empty());
        last.map_or(dialect, |op| &op.home).into()
    }

    /// The items that the one at `at` names.
    fn needs(&self, at: usize) -> impl Iterator<Item = usize> {
        let item = &self.items[at];
        let texts = item.clauses.iter().flatten().map(|clause| &clause.text).chain([&item.head]).chain(&item.parts);
        let named = texts.flat_map(|text| words(text)).filter_map(|word| self.named.get(word)).flatten().copied();
        named.filter(move |&other| other < at)
    }

    /// For each item, whether it is written.
    fn written(&self) -> Vec<bool> {
        let is_root =
            |item: &Rc<Item>| matches!(item.sort, Sort::Op | Sort::Rule) || self.kept.contains(&item.full_name());
        let mut written: Vec<bool> = self.items.iter().map(is_root).collect();
        for at in (0..written.len()).rev() {
            if written[at] {
                self.needs(at).for_each(|other| written[other] = true);
            }
        }
        written
    }
}

pub(crate) fn is_apart(c: char) -> bool {
    !crate::is_letter(c) && c != '.' && c != '$'
}

/// The names and the variables in `text`.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_apart).map(|word| word.trim_matches('.')).filter(|word| !word.is_empty())
}

/// Four digits that depend only on the words of `text`, so that a name made with them is the same in each import.
pub(crate) fn digest(text: &str) -> String {
    let bytes = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let hash = bytes.fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{:04x}", (hash >> 16) ^ (hash & 0xffff))
}
