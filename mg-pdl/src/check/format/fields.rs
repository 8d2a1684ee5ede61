//! Declared types and attributes in the format of an op: without their names, or field by field.

use mg_ir::rt::{Element, Slot};

use super::Formatter;
use super::parts::{self, positions};
use crate::model::{Class, Piece, Presence, TypeSpec};
use crate::report::Span;
use crate::syntax::ast::Word;

impl Formatter<'_, '_> {
    /// For `type($x)` where `$x` has a declared type, the piece that leaves its name out.
    pub(super) fn stripped(&self, piece: Piece) -> Piece {
        let Piece::Element(part @ Element::Types(whose)) = piece else { return piece };
        let constraint = parts::value(self.op, part).and_then(|value| match value.ty {
            TypeSpec::Var(var) => Some(self.op.type_vars[var].1),
            TypeSpec::Each(constraint) => Some(constraint),
            TypeSpec::Fixed(_) | TypeSpec::Derived(_) => None,
        });
        let model = &self.checker.model;
        let declared = constraint.and_then(|constraint| model.declared_by(constraint));
        if declared.is_some_and(|index| model.parametrics[index].is_enclosed) {
            Piece::StrippedTypes(whose)
        } else {
            piece
        }
    }

    /// What `$attribute.field` names. Reports nothing.
    pub(super) fn named_field(&self, name: &Word) -> Option<Slot> {
        let (attr, field) = name.text.split_once('.')?;
        let slot = self.op.slot(attr)?;
        let field = self.checker.model.fields(&self.op.attrs[slot]).iter().position(|known| known.name == field)?;
        Some(Slot::Field(slot as u8, field as u8))
    }

    pub(super) fn field(&mut self, name: &Word) -> Option<Slot> {
        let (stem, field) = name.text.split_once('.')?;
        let (stem, is_declared) =
            (Word { text: stem.into(), span: name.span }, |class| matches!(class, Class::Declared(_)));
        let attr = &self.op.attrs[usize::from(self.own_attr(&stem, "attribute of a declared kind", is_declared)?)];
        let found = self.named_field(name);
        if found.is_none() {
            let known: Vec<String> = self.checker.model.fields(attr).iter().map(|known| known.name.clone()).collect();
            self.checker
                .fault("unknown", name.span, format!("`${}` has no field `{field}`", stem.text))
                .suggest(field, known);
        } else if matches!(attr.presence, Presence::Optional) || attr.is_assumed {
            self.fault(name.span, format!("the fields of `${}` would not show whether it is there", stem.text))
                .help("declare it without `?`, or show it whole");
            return None;
        }
        found
    }

    /// The attributes of which a field is shown.
    fn taken_apart(&self) -> Vec<u8> {
        let is_shown = |slot| {
            self.shown
                .parts
                .iter()
                .any(|(part, _)| matches!(*part, Element::Attr(Slot::Field(own, _), _) if own == slot))
        };
        positions(&self.op.attrs).filter(|&slot| is_shown(slot)).collect()
    }

    /// An attribute is shown by all of its fields, or by none.
    pub(super) fn fields_to_show(&self) -> Vec<Element> {
        let fields = |slot| {
            positions(self.checker.model.fields(&self.op.attrs[usize::from(slot)]))
                .map(move |field| Slot::Field(slot, field))
        };
        self.taken_apart().into_iter().flat_map(fields).map(parts::attr).collect()
    }

    /// The pieces that end a format by making attributes of their fields.
    pub(super) fn assemblies(&mut self, span: Span) -> Vec<Piece> {
        let slots = self.taken_apart();
        if let Some(&slot) = slots.iter().find(|&&slot| self.shown.has(parts::attr(Slot::Own(slot)))) {
            let message =
                format!("the format shows `${}` both whole and by its fields", self.op.attrs[usize::from(slot)].name);
            self.checker.fault("duplicate", span, message).help("keep one of the two");
        }
        slots.into_iter().map(Piece::Assemble).collect()
    }
}
