//! `native` items, and what waits for those that no file defines.
//!
//! What an item needs is told from its text, so that one that waits is not checked at all.

use super::Checker;
use super::names::Entity;
use super::passes::Container;
use crate::Role;
use crate::lint::waiting::Waiting;
use crate::report::{Fault, Span};
use crate::syntax::ast::{self, Item, Native, Word};
use crate::syntax::tokens::mentions;

impl Native {
    /// How to define it.
    pub(super) fn remedy(&self) -> String {
        let (kind, name) = (&self.kind, &self.name.text);
        let place = if matches!(&**kind, "type" | "attr") { " in its dialect" } else { "" };
        format!("write `{kind} {name}`{place}, at the top level of a later file that is loaded together with its own")
    }
}

impl<'a> Checker<'a> {
    pub(super) fn native(&mut self, item: &Item, native: &'a Native) {
        let Native { kind, name, stand_in } = native;
        if self.take_definition(native) {
            return;
        }
        match (&**kind, stand_in) {
            ("type" | "attr", _) => self.native_parametric(item, name, kind == "type"),
            (_, Some(stand_in)) => self.items(std::slice::from_ref(stand_in), &mut Container::default()),
            (_, None) => self.define(name, Entity::Missing(name.span)),
        }
        self.undefined.push(native);
        // A definition takes the place of the whole stand-in, and so of all that this waits for.
        let entity = self.own_entity(name).filter(|entity| !matches!(entity, Entity::Parametric { .. }));
        self.awaited.extend(entity.map(|entity| (entity, vec![name.clone()])));
    }

    /// What the text at `span` names, itself or through the entries of the `for`s around it.
    fn named_entities(&self, span: Span) -> Vec<(Span, Entity)> {
        let words = |span: Span| {
            let text = self.text(span);
            mentions(text).map(move |name| {
                let start = span.start + (name.as_ptr().addr() - text.as_ptr().addr());
                Word { text: name.into(), span: Span { start, end: start + name.len(), ..span } }
            })
        };
        let mut names: Vec<Word> = words(span).collect();
        for (name, entry) in self.substitutions.iter().rev() {
            if names.iter().any(|word| word.text == *name) {
                names.extend(words(entry.span));
            }
        }
        names.iter().filter_map(|name| Some((name.span, self.entity(name)?))).collect()
    }

    /// What the text at `span` names that waits.
    fn waiting_entities(&self, span: Span) -> impl Iterator<Item = (Span, Entity)> {
        let named = if self.awaited.is_empty() { Vec::new() } else { self.named_entities(span) };
        named.into_iter().filter(|(_, entity)| self.awaited.contains_key(entity))
    }

    /// The undefined natives that the text at `span` depends on.
    fn awaited_by(&self, span: Span) -> Vec<Word> {
        let mut natives: Vec<_> = self.waiting_entities(span).flat_map(|(_, entity)| &self.awaited[&entity]).collect();
        natives.sort_by_key(|native| native.span);
        natives.dedup_by_key(|native| native.span);
        natives.into_iter().cloned().collect()
    }

    /// Whether the text at `span` needs an undefined native that has no stand-in.
    pub(super) fn lacks_native(&self, span: Span) -> bool {
        self.waiting_entities(span).any(|(_, entity)| matches!(entity, Entity::Missing(_)))
    }

    /// Has `define` check the item that declares `name`, unless a part of it is missing.
    pub(super) fn unless_missing(&mut self, item: &Item, name: &Word, define: impl FnOnce(&mut Self)) {
        let natives = self.awaited_by(item.span);
        if self.lacks_native(item.span) {
            self.define(name, Entity::Missing(name.span));
        } else {
            define(self);
        }
        self.awaited.extend(self.own_entity(name).filter(|_| !natives.is_empty()).map(|entity| (entity, natives)));
    }

    /// Whether `rule` must be left out. A stand-in may hold of more than its definition would, so it does not serve.
    pub(super) fn waits(&mut self, item: &Item, rule: &'a ast::Rule, container: &Container) -> bool {
        let natives = self.awaited_by(item.span);
        let Some(name) = (!natives.is_empty()).then(|| self.rule_name(item, rule)) else { return false };
        // Its root is not known, so any illegal op may have a rule.
        self.notes.faulty_roots.extend(container.lowering.is_some().then_some(None));
        if self.files[item.span.file].role == Role::Own {
            self.notes.waiting.push(Waiting { rule: name, span: item.span, natives });
        }
        true
    }

    /// Reports what is undefined in the code at `span`, which decides what rules do and cannot be left out as one can.
    pub(super) fn refuse_natives(&mut self, span: Span) {
        let faults: Vec<Fault> = self.waiting_entities(span).map(|(at, entity)| self.cannot_wait(at, entity)).collect();
        self.faults.extend(faults);
    }

    fn cannot_wait(&self, span: Span, entity: Entity) -> Fault {
        let native = &self.awaited[&entity][0];
        Fault::new("waiting", span, format!("`{}` has no definition, and this cannot wait for one", native.text))
            .help("define it in a file that imports its own, and load that")
            .related(native.span, "it is `native` here")
            .clone()
    }

    /// Traces the faults of `item`, which start at `mark`, to the natives that it names and to their definitions.
    pub(super) fn blame_natives(&mut self, item: &Item, mark: usize) {
        if self.faults.len() == mark || self.awaited.is_empty() && self.definitions.is_empty() {
            return;
        }
        for at in mark..self.faults.len() {
            let (code, span) = (self.faults[at].code(), self.faults[at].span());
            let name = Word { text: self.text(span).into(), span };
            if let Some(entity @ Entity::Missing(_)) = self.entity(&name).filter(|_| code == "unknown") {
                self.faults[at] = self.cannot_wait(span, entity);
            } else if code == "type" && span.file == item.span.file {
                let source = &self.files[span.file].text;
                let start = source[..span.start].rfind('\n').map_or(0, |at| at + 1);
                let end = source[span.end..].find('\n').map_or(source.len(), |length| span.end + length);
                let mut named = self.named_entities(Span { start, end, ..span });
                named.dedup_by_key(|(_, entity)| *entity);
                let defined = named.iter().filter_map(|(_, entity)| self.definitions.get(entity));
                for name in defined.filter(|name| name.span.file != span.file) {
                    self.faults[at].related(name.span, format!("`{}` is defined here", name.text));
                }
            }
        }
    }
}
