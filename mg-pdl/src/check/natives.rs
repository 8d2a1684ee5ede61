//! `native` items, and what waits for those that no file defines.
//!
//! What an item needs is told from its text, so that one that waits is not checked at all.

use super::Checker;
use super::names::Entity;
use super::passes::Container;
use crate::report::Span;
use crate::syntax::ast::{self, Item, Native, Word};
use crate::syntax::tokens::mentions;

impl<'a> Checker<'a> {
    pub(super) fn native(&mut self, item: &Item, native: &'a Native) {
        let Native { kind, name, stand_in } = native;
        if self.take_definition(native) {
            return;
        }
        match (&**kind, stand_in) {
            ("type" | "attr", _) => return self.native_parametric(item, name, kind == "type"),
            (_, Some(stand_in)) => self.items(std::slice::from_ref(stand_in), &mut Container::default()),
            (_, None) => self.define(name, Entity::Missing(name.span)),
        }
        // A definition takes the place of the whole stand-in, and so of all that this waits for.
        self.awaited.extend(self.entity(name).map(|entity| (entity, vec![name.clone()])));
    }

    /// What the text at `span` names that waits.
    fn waiting_entities(&self, span: Span) -> impl Iterator<Item = Entity> {
        let text = if self.awaited.is_empty() { "" } else { self.text(span) };
        let entities = mentions(text).filter_map(move |name| self.entity(&Word { text: name.into(), span }));
        entities.filter(|entity| self.awaited.contains_key(entity))
    }

    /// The undefined natives that the text at `span` depends on.
    fn awaited_by(&self, span: Span) -> Vec<Word> {
        let mut natives: Vec<&Word> = self.waiting_entities(span).flat_map(|entity| &self.awaited[&entity]).collect();
        natives.sort_by_key(|native| native.span);
        natives.dedup_by_key(|native| native.span);
        natives.into_iter().cloned().collect()
    }

    /// Whether the text at `span` needs an undefined native that has no stand-in.
    pub(super) fn lacks_native(&self, span: Span) -> bool {
        self.waiting_entities(span).any(|entity| matches!(entity, Entity::Missing(_)))
    }

    /// Has `define` check the item that declares `name`, unless a part of it is missing.
    pub(super) fn unless_missing(&mut self, item: &Item, name: &Word, define: impl FnOnce(&mut Self)) {
        let natives = self.awaited_by(item.span);
        if self.lacks_native(item.span) {
            self.define(name, Entity::Missing(name.span));
        } else {
            define(self);
        }
        self.awaited.extend(self.entity(name).filter(|_| !natives.is_empty()).map(|entity| (entity, natives)));
    }

    /// Whether `rule` must be left out. A stand-in may hold of more than its definition would, so it does not serve.
    pub(super) fn waits(&mut self, item: &Item, rule: &'a ast::Rule) -> bool {
        let natives = self.awaited_by(item.span);
        let Some(name) = (!natives.is_empty()).then(|| self.rule_name(item, rule)) else { return false };
        self.notes.waiting.extend(natives.into_iter().map(|native| (native, name.clone())));
        true
    }
}
