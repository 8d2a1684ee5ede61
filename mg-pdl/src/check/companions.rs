//! What a file gives to one that is checked before it: the definitions of `native` items, and more clauses for ops.
//!
//! Those items are checked ahead of their turn, where they are needed, after the items before them that they name. So
//! everything is still declared before it is used.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::passes::Container;
use crate::Role;
use crate::load::Loaded;
use crate::report::{Fault, Span};
use crate::syntax::ast::{self, Item, ItemKind, Native, Word};
use crate::syntax::tokens::mentions;

/// A file, and the position of an item at its top.
type Place = (usize, usize);

#[derive(Default)]
pub(super) struct Companions<'a> {
    trees: &'a [ast::File],
    /// The files, as they get their turns.
    order: &'a [usize],
    /// The items that declare each name, each with the dialect that it stands in.
    declarations: FxHashMap<&'a str, Vec<(Place, Option<&'a Word>)>>,
    /// The same for the `extend op`s, by the full name of the op.
    extensions: FxHashMap<String, Vec<(Place, Option<&'a Word>)>>,
    /// The name of each `native`, with the dialect that it stands in.
    natives: FxHashSet<(&'a str, Option<&'a str>)>,
    /// For each file, the others that it imports, directly or not, or whose dialects it uses.
    bases: Vec<FxHashSet<usize>>,
    /// The extensions that an op has taken, and the definitions that a `native` has.
    taken: FxHashSet<Span>,
    /// How many items of each file have had their turn, and those that have been checked ahead of it.
    turns: Vec<usize>,
    early: FxHashSet<Place>,
}

/// The keyword and the name of an item that can be checked ahead of its turn.
fn declared(item: &Item) -> Option<(&'static str, &Word)> {
    Some(match &item.kind {
        ItemKind::Function(function) => ("fn", &function.name),
        ItemKind::Constraint { name, .. } => ("constraint", name),
        ItemKind::NamedSyntax(syntax) => ("syntax", &syntax.name),
        ItemKind::Parametric(one) if !one.is_opaque => (if one.is_type { "type" } else { "attr" }, &one.name),
        ItemKind::Enum(one) => ("enum", &one.name),
        ItemKind::Record { name, .. } => ("record", name),
        ItemKind::Interface { name, .. } => ("interface", name),
        ItemKind::Template(template) => ("template", &template.name),
        ItemKind::Native(native) => ("native", &native.name),
        _ => return None,
    })
}

impl<'a> Companions<'a> {
    pub(super) fn new(loaded: &'a Loaded) -> Self {
        let (trees, order) = (&loaded.trees[..], &loaded.order[..]);
        let mut companions = Self { trees, order, turns: vec![0; trees.len()], ..Self::default() };
        companions.bases.resize(loaded.trees.len(), FxHashSet::default());
        let mut homes = FxHashMap::<&str, Vec<usize>>::default();
        for &file in loaded.order.iter().filter(|&&file| loaded.files[file].role != Role::OnDemand) {
            let imported = loaded.imports[file].iter().flat_map(|other| companions.bases[*other].iter().chain([other]));
            let (mut bases, mut dialect): (FxHashSet<usize>, _) = (imported.copied().collect(), None);
            for (at, item) in loaded.trees[file].items.iter().enumerate() {
                let entries = match (&item.kind, declared(item)) {
                    (ItemKind::Dialect { name, .. } | ItemKind::ExtendDialect { name, .. }, _) => {
                        let files = homes.entry(&name.text).or_default();
                        bases.extend(&*files);
                        files.push(file);
                        dialect = Some(name);
                        continue;
                    }
                    (ItemKind::Use(names), _) => {
                        bases.extend(names.iter().filter_map(|name| homes.get(&*name.text)).flatten());
                        continue;
                    }
                    (ItemKind::Native(native), _) => {
                        companions.natives.insert((&native.name.text, text_of(dialect)));
                        companions.declarations.entry(&native.name.text).or_default()
                    }
                    (ItemKind::ExtendOp(op), _) => companions.extensions.entry(full_name(dialect, op)).or_default(),
                    (_, Some((_, name))) => companions.declarations.entry(&name.text).or_default(),
                    _ => continue,
                };
                entries.push(((file, at), dialect));
            }
            bases.remove(&file);
            companions.bases[file] = bases;
        }
        companions
    }

    fn item(&self, (file, at): Place) -> &'a Item {
        &self.trees[file].items[at]
    }

    fn is_checked(&self, place: Place) -> bool {
        place.1 < self.turns[place.0] || self.early.contains(&place)
    }
}

fn text_of(word: Option<&Word>) -> Option<&str> {
    word.map(|word| &*word.text)
}

fn full_name(dialect: Option<&Word>, op: &ast::Op) -> String {
    dialect.map_or(op.name.text.clone(), |dialect| format!("{}.{}", dialect.text, op.name.text))
}

impl<'a> Checker<'a> {
    /// Checks an item whose turn it is.
    pub(super) fn top_item(&mut self, place: Place) {
        self.companions.turns[place.0] = place.1 + 1;
        if !self.companions.early.contains(&place) {
            self.item_at(place);
        }
    }

    fn item_at(&mut self, place: Place) {
        let (item, mark) = (self.companions.item(place), self.faults.len());
        self.items(std::slice::from_ref(item), &mut Container::default());
        self.blame_natives(item, mark);
    }

    /// Whether the file `companion` can define what is `native` in `file`.
    fn accompanies(&self, companion: usize, file: usize) -> bool {
        self.companions.bases[companion].contains(&file) && self.files[companion].role == self.files[file].role
    }

    /// Makes the name of `native` mean what a later file defines, if one does. One in its own dialect comes first.
    pub(super) fn take_definition(&mut self, Native { kind, name, .. }: &Native) -> bool {
        let file = name.span.file;
        let own = self.scopes[file].dialect.map(|dialect| &*self.model.dialects[dialect].name);
        // A dialect that has a `native` of this name itself keeps its definition for that.
        let is_shared = |dialect: Option<&Word>| {
            let is_reserved = dialect.is_some() && self.companions.natives.contains(&(&*name.text, text_of(dialect)));
            !is_reserved && !matches!(&**kind, "type" | "attr")
        };
        let candidates = self.companions.declarations.get(&*name.text).into_iter().flatten();
        let fitting = candidates.filter_map(|&(place, dialect)| {
            let (keyword, defined) = declared(self.companions.item(place))?;
            (keyword == kind && self.accompanies(place.0, file)).then_some((place, dialect, defined))
        });
        let (mut best, others): (Vec<_>, Vec<_>) = fitting.partition(|&(_, dialect, _)| text_of(dialect) == own);
        if best.is_empty() {
            best.extend(others.into_iter().filter(|&(_, dialect, _)| is_shared(dialect)));
        }
        let [(place, dialect, defined), ref rest @ ..] = best[..] else { return false };
        rest.iter().for_each(|(.., second)| self.duplicate(second, defined.span));
        self.companions.taken.extend(best.iter().map(|(.., defined)| defined.span));

        let mark = self.faults.len();
        self.check_early(place, dialect);
        self.blame_order(name.span, mark);
        self.enter(place, dialect);
        if let Some(entity) = self.own_entity(defined) {
            self.entities.entry((self.owner(file), name.text.clone())).or_insert((entity, defined.span));
            self.definitions.insert(entity, defined.clone());
        }
        true
    }

    /// Says why a name is unknown in what was checked at `place` since `mark`, if it may be declared further on.
    pub(super) fn blame_order(&mut self, place: Span, mark: usize) {
        for at in mark..self.faults.len() {
            let (span, rest) = (self.faults[at].span(), &self.files[place.file].text[place.end..]);
            let name = self.text(span).rsplit('.').next().unwrap_or_default();
            let is_later = || mentions(rest).any(|word| word == name);
            if self.faults[at].code() == "unknown" && span.file != place.file && is_later() {
                self.faults[at].related(place, "it is checked here, and can name only what is declared before this");
            }
        }
    }

    /// Warns of each item that nothing names, and that looks like an attempt to define one of `natives`.
    pub(super) fn check_attempts(&mut self, natives: &[&Native]) {
        let files = self.files;
        // What the items of a companion define may be among what has not been read.
        let natives: Vec<_> = natives.iter().filter(|native| !files[native.name.span.file].is_excerpt).collect();
        for &(place, _) in self.companions.declarations.values().flatten() {
            let Some((keyword, name)) = declared(self.companions.item(place)) else { continue };
            let is_kin = |native: &&&Native| {
                let is_code = |kind| matches!(kind, "fn" | "constraint" | "syntax");
                (native.kind == keyword || is_code(&native.kind) && is_code(keyword))
                    && self.accompanies(place.0, native.name.span.file)
            };
            let kin: Vec<_> = natives.iter().copied().filter(is_kin).collect();
            let mut fault = Fault::new("misspelt", name.span, format!("this `{}` defines nothing `native`", name.text));
            match kin.iter().find(|native| native.name.text == name.text) {
                Some(native) => fault.help(native.remedy()).related(native.name.span, "it is `native` here"),
                None => fault.suggest(&name.text, kin.iter().map(|native| &native.name.text)),
            };
            let is_named = || {
                let users =
                    files.iter().enumerate().filter(|&(file, _)| file == place.0 || self.accompanies(file, place.0));
                let words = users.flat_map(|(_, file)| mentions(&file.text));
                words.filter(|word| word.rsplit('.').next() == Some(&name.text)).nth(1).is_some()
            };
            let is_reported = || self.faults.iter().any(|other| other.span() == name.span);
            if fault.has_help() && !self.companions.taken.contains(&name.span) && !is_named() && !is_reported() {
                self.faults.push(fault.warning().clone());
            }
        }
    }

    /// The `extend op`s for the op `name`, which `file` declares.
    pub(super) fn extensions_of(&mut self, name: &str, file: usize) -> Vec<&'a ast::Op> {
        let mut ops = Vec::new();
        for (place, dialect) in self.companions.extensions.remove(name).unwrap_or_default() {
            let item = self.companions.item(place);
            let ItemKind::ExtendOp(op) = &item.kind else { continue };
            if self.files[place.0].role == self.files[file].role && !self.companions.is_checked(place) {
                self.check_named_by(place);
                self.enter(place, dialect);
                self.companions.taken.insert(item.span);
                ops.push(op);
            }
        }
        ops
    }

    /// Reports an `extend op` that no op has taken.
    pub(super) fn check_extended(&mut self, item: &Item, op: &ast::Op) {
        if self.companions.taken.contains(&item.span) {
            return;
        }
        let dialect =
            self.scopes[item.span.file].dialect.map(|dialect| format!("{}.", self.model.dialects[dialect].name));
        let name = Word { text: dialect.unwrap_or_default() + &op.name.text, span: op.name.span };
        if self.op_index.contains_key(&name.text) {
            self.fault("misplaced", name.span, format!("`{}` cannot be extended from here", name.text))
                .help("extend an op that is not built in, outside any `for`, in a file that is loaded with its own");
            return;
        }
        let role = self.files[item.span.file].role;
        let own = self.model.ops.iter().filter(|one| one.is_declared() && self.files[one.span.file].role == role);
        let names: Vec<String> = own.map(|one| one.name.clone()).collect();
        let fault = self.fault("unknown", name.span, format!("there is no op `{}`", name.text));
        match names.iter().filter_map(|full| full.split_once('.')).find(|&(_, short)| short == op.name.text) {
            Some((dialect, _)) => fault.help(format!("write `extend dialect {dialect};` before this")),
            None => fault.suggest(&name.text, names),
        };
    }

    fn check_early(&mut self, place: Place, dialect: Option<&Word>) {
        if self.companions.is_checked(place) {
            return;
        }
        self.companions.early.insert(place);
        self.check_named_by(place);
        self.enter(place, dialect);
        self.item_at(place);
    }

    /// Checks the declarations that the item at `place` names, and that would have come before it.
    fn check_named_by(&mut self, place: Place) {
        let (mut needed, mut pending) = (Vec::new(), vec![place]);
        while let Some((file, at)) = pending.pop() {
            let is_before = |(other, position): Place| {
                other == file && position < at
                    || self.companions.bases[file].contains(&other) && self.companions.turns[other] == 0
            };
            let names = mentions(self.text(self.companions.item((file, at)).span));
            let named = names.filter_map(|name| self.companions.declarations.get(name.rsplit('.').next()?)).flatten();
            for &(other, dialect) in named.filter(|&&(other, _)| is_before(other)) {
                if other.1 >= self.companions.turns[other.0] && self.companions.early.insert(other) {
                    needed.push((other, dialect));
                    pending.push(other);
                }
            }
        }
        needed.sort_by_key(|&((file, at), _)| (self.companions.order.iter().position(|&other| other == file), at));
        let outer = (std::mem::take(&mut self.substitutions), self.family.take());
        for (other, dialect) in needed {
            self.enter(other, dialect);
            self.item_at(other);
        }
        (self.substitutions, self.family) = outer;
    }

    /// Lets the item at `place`, which stands in `dialect`, see the dialects that it will see at its turn.
    fn enter(&mut self, (file, at): Place, dialect: Option<&Word>) {
        if self.companions.turns[file] > 0 {
            return;
        }
        for item in &self.companions.trees[file].items[..at] {
            let names = match &item.kind {
                ItemKind::Use(names) => &names[..],
                ItemKind::ExtendDialect { name, .. } => std::slice::from_ref(name),
                _ => continue,
            };
            let known: Vec<usize> = names.iter().filter_map(|name| self.dialect_named(&name.text)).collect();
            let uses = &mut self.scopes[file].uses;
            uses.extend(known.into_iter().filter(|dialect| !uses.contains(dialect)).collect::<Vec<_>>());
        }
        self.scopes[file].dialect = dialect.and_then(|name| self.extension(name));
    }
}
