//! The `effects` clause of an op.

use mg_ir::rt::{Effect, EffectKind};

use super::Checker;
use crate::model::Op;
use crate::syntax::ast::Word;

impl Checker<'_> {
    pub(super) fn add_effects(&mut self, op: &mut Op, effects: &[(Word, Option<Word>)]) {
        for (kind, on) in effects {
            let Some(&(kind, _)) = EffectKind::ALL.iter().find(|(_, name)| *name == kind.text) else { continue };
            let values = if kind == EffectKind::Allocate { &op.results } else { &op.operands };
            let Some(on) = values.iter().position(|value| on.as_ref().is_some_and(|on| on.text == value.name)) else {
                continue;
            };
            op.effects.get_or_insert_default().push(Effect { kind, on: on as u8 });
        }
    }
}
