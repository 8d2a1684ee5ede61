//! What a file gives to one that is checked before it: the definitions of `native` items, and more clauses for ops.
//!
//! Those items are checked ahead of their turn, where they are needed, after the items before them that they name. So
//! everything is still declared before it is used.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::passes::Container;
use crate::Role;
use crate::load::Loaded;
use crate::report::Span;
use crate::syntax::ast::{self, Item, ItemKind, Native, Word};
use crate::syntax::tokens::mentions;

/// A file, and the position of an item at its top.
type Place = (usize, usize);

#[derive(Default)]
pub(super) struct Companions<'a> {
    trees: &'a [ast::File],
    /// The items that declare each name, each with the dialect that it stands in.
    declarations: FxHashMap<&'a str, Vec<(Place, Option<&'a Word>)>>,
    /// The same for the `extend op`s, by the full name of the op.
    extensions: FxHashMap<String, Vec<(Place, Option<&'a Word>)>>,
    /// The extensions that an op has taken.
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
        _ => return None,
    })
}

impl<'a> Companions<'a> {
    pub(super) fn new(loaded: &'a Loaded) -> Self {
        let mut companions = Self { trees: &loaded.trees, turns: vec![0; loaded.trees.len()], ..Self::default() };
        for &file in loaded.order.iter().filter(|&&file| loaded.files[file].role != Role::OnDemand) {
            let mut dialect = None;
            for (at, item) in loaded.trees[file].items.iter().enumerate() {
                let entries = match (&item.kind, declared(item)) {
                    (ItemKind::Dialect { name, .. } | ItemKind::ExtendDialect { name, .. }, _) => {
                        dialect = Some(name);
                        continue;
                    }
                    (ItemKind::ExtendOp(op), _) => companions.extensions.entry(full_name(dialect, op)).or_default(),
                    (_, Some((_, name))) => companions.declarations.entry(&name.text).or_default(),
                    _ => continue,
                };
                entries.push(((file, at), dialect));
            }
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

fn full_name(dialect: Option<&Word>, op: &ast::Op) -> String {
    dialect.map_or(op.name.text.clone(), |dialect| format!("{}.{}", dialect.text, op.name.text))
}

impl<'a> Checker<'a> {
    /// Checks an item whose turn it is.
    pub(super) fn top_item(&mut self, place: Place) {
        self.companions.turns[place.0] = place.1 + 1;
        if !self.companions.early.contains(&place) {
            self.items(std::slice::from_ref(self.companions.item(place)), &mut Container::default());
        }
    }

    /// Makes the name of `native` mean what a later file defines, if one does. One in its own dialect comes first.
    pub(super) fn take_definition(&mut self, native: &Native) -> bool {
        let file = native.name.span.file;
        let own = self.scopes[file].dialect.map(|dialect| &self.model.dialects[dialect].name);
        let is_own = |dialect: Option<&Word>| dialect.map(|name| &name.text) == own;
        let fits = |&&(place, dialect): &&(Place, _)| {
            let kind = declared(self.companions.item(place)).map(|(kind, _)| kind);
            let is_later = self.companions.turns[place.0] == 0 && self.files[place.0].role == self.files[file].role;
            is_later && kind == Some(&native.kind) && (is_own(dialect) || !matches!(kind, Some("type" | "attr")))
        };
        let candidates = self.companions.declarations.get(&*native.name.text).into_iter().flatten();
        let Some(&(place, dialect)) = candidates.filter(fits).min_by_key(|&&(_, dialect)| !is_own(dialect)) else {
            return false;
        };
        self.check_early(place, dialect);
        self.enter(place, dialect);
        let defined = declared(self.companions.item(place)).and_then(|(_, name)| self.entity(name));
        let key = (self.owner(file), native.name.text.clone());
        if let Some(entity) = defined.filter(|_| !self.entities.contains_key(&key)) {
            self.entities.insert(key, (entity, native.name.span));
        }
        true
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
        if self.op_named(&name, false).is_some() {
            self.fault("misplaced", name.span, format!("`{}` cannot be extended from here", name.text))
                .help("extend an op that is not built in, outside any `for`, in a file that is loaded with its own");
        }
    }

    fn check_early(&mut self, place: Place, dialect: Option<&Word>) {
        if self.companions.is_checked(place) {
            return;
        }
        self.companions.early.insert(place);
        self.check_named_by(place);
        self.enter(place, dialect);
        self.items(std::slice::from_ref(self.companions.item(place)), &mut Container::default());
    }

    /// Checks the declarations that the item at `place` names, and that would have come before it.
    fn check_named_by(&mut self, place: Place) {
        let (mut needed, mut pending) = (Vec::new(), vec![place]);
        while let Some((file, at)) = pending.pop() {
            let is_before = |(other, position): Place| {
                other == file && position < at
                    || self.scopes[file].imports.contains(&other) && self.companions.turns[other] == 0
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
        // A file is loaded before those that it imports, so those have higher numbers.
        needed.sort_by_key(|&((file, at), _)| (std::cmp::Reverse(file), at));
        let outer = (std::mem::take(&mut self.substitutions), self.family.take());
        for (other, dialect) in needed {
            self.enter(other, dialect);
            self.items(std::slice::from_ref(self.companions.item(other)), &mut Container::default());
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
