//! Every name that one file can use, for an editor to offer.

use heck::ToUpperCamelCase;

use super::names::Entity;
use super::types::SIMPLE_TYPES;
use crate::load::Loaded;
use crate::model::Model;
use crate::report::Span;
use crate::syntax::ast::Word;

pub(crate) struct Visible {
    /// Each way to write an op.
    pub ops: Vec<(String, usize)>,
    /// Each way to write a function, a constraint, an enum, a template or a target, with the place of its name.
    pub entities: Vec<(String, Span)>,
    pub types: Vec<&'static str>,
}

/// The model, as far as the files are right, and what `file` sees of it.
pub(crate) fn visible(loaded: &Loaded, file: usize) -> (Model, Visible) {
    let checker = super::check_files(loaded);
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
    (checker.model, Visible { ops, entities, types })
}
