//! Every name that one file can use, for an editor to offer.

use heck::ToUpperCamelCase;

use super::Checker;
use super::names::Entity;
use super::types::SIMPLE_TYPES;
use crate::load::Loaded;
use crate::model::{Member, Model, Ty};
use crate::report::Span;
use crate::syntax::ast::Word;

pub(crate) struct Visible {
    /// Each way to write an op.
    pub ops: Vec<(String, usize)>,
    /// Each way to write a function, a constraint, an enum, a template or a target, with the place of its name.
    pub entities: Vec<(String, Span)>,
    pub types: Vec<&'static str>,
    /// Those that could stand at the place that was asked about.
    pub fields: Vec<FieldNote>,
}

pub(crate) struct FieldNote {
    pub name: String,
    pub ty: Ty,
    pub doc: String,
    pub span: Option<Span>,
}

impl From<&Member> for FieldNote {
    fn from(field: &Member) -> Self {
        Self { name: field.name.clone(), ty: field.ty.clone(), doc: field.doc.clone(), span: Some(field.span) }
    }
}

impl Checker<'_> {
    /// Notes the `fields` of an `owner`, if an editor asks which could stand at `name`.
    pub(super) fn offer_fields<'f>(
        &mut self,
        name: &Word,
        owner: &Ty,
        fields: impl Iterator<Item = (&'f String, &'f Ty)>,
    ) {
        if self.asked != Some((name.span.file, name.span.start + 1)) {
            return;
        }
        let (members, span): (Vec<&Member>, _) = match *owner {
            Ty::Record(index) => (self.model.records[index].fields.iter().collect(), None),
            Ty::Interface(index) => (self.model.interfaces[index].fields.iter().collect(), None),
            Ty::OpOf(index) => {
                let op = &self.model.ops[index];
                (
                    op.implements.iter().flat_map(|known| &self.model.interfaces[known.interface].fields).collect(),
                    Some(op.span),
                )
            }
            _ => (Vec::new(), None),
        };
        let note =
            |(name, ty): (&String, &Ty)| match members.iter().find(|member| member.name == *name && member.ty == *ty) {
                Some(&member) => member.into(),
                None => FieldNote { name: name.clone(), ty: ty.clone(), doc: String::new(), span },
            };
        self.offered = fields.map(note).collect();
    }
}

/// The model, as far as the files are right, and what `file` sees of it. `field` is where the name of a field starts.
pub(crate) fn visible(loaded: &Loaded, file: usize, field: Option<usize>) -> (Model, Visible) {
    let checker = super::check_files(loaded, field.map(|start| (file, start)), false);
    let declared = checker.model.ops.iter().enumerate().filter(|(_, op)| op.is_declared());
    let short = checker.visible_ops(file).map(|(index, op)| (op.mnemonic().to_upper_camel_case(), index));
    let ops = short.chain(declared.map(|(index, op)| (op.name.clone(), index))).collect();

    let places: rustc_hash::FxHashMap<Entity, Span> = checker.entities.values().copied().collect();
    let mut spellings = checker.spellings(file, |_| true);
    spellings.sort();
    spellings.dedup();
    let place = |text| {
        let name = Word { text, span: Span { file, start: 0, end: 0 } };
        let span = *places.get(&checker.entity(&name)?)?;
        Some((name.text, span))
    };
    let entities = spellings.into_iter().filter_map(place).collect();
    let types = SIMPLE_TYPES.iter().map(|(name, _)| *name).chain(["list", "option"]).collect();
    (checker.model, Visible { ops, entities, types, fields: checker.offered })
}
