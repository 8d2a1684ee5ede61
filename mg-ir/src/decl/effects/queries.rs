//! The declared effects of an op, on its values. They leave out those of the ops in its regions.

use smallvec::SmallVec;

use super::{Effect, EffectKind, EffectOn};
use crate::decl::Traits;
use crate::storage::group_range;
use crate::{Ir, Op, Value};

impl Ir {
    /// Whether the declaration of `op` lists all its effects.
    pub fn lists_effects(&self, op: Op) -> bool {
        self.def(op).effects.is_some()
    }

    /// Those that its declaration lists. Without that list there are none here, and any in fact.
    #[inline]
    pub fn effects(&self, op: Op) -> impl Iterator<Item = Effect> + use<> {
        self.def(op).effects.unwrap_or_default().iter().copied()
    }

    /// Whether one of them is of this kind.
    pub fn has_effect(&self, op: Op, kind: EffectKind) -> bool {
        self.effects(op).any(|effect| effect.kind == kind)
    }

    /// The operands of `op` that `effect` is on.
    pub fn targets(&self, op: Op, effect: Effect) -> &[Value] {
        effect.on.operand().map_or(&[], |group| self.group(op, group))
    }

    /// The operands on which `op` has an effect of this kind.
    pub fn affected(&self, op: Op, kind: EffectKind) -> impl Iterator<Item = Value> {
        let effects = self.effects(op).filter(move |effect| effect.kind == kind);
        effects.flat_map(move |effect| self.targets(op, effect)).copied()
    }

    /// What `op` does to the operand at this position among all.
    pub fn effects_on(&self, op: Op, position: usize) -> impl Iterator<Item = EffectKind> {
        let holds = move |group| group_range(self.def(op), self.props(op), self.operands(op).len(), group);
        let is_on = move |effect: &Effect| effect.on.operand().and_then(holds).is_some_and(|at| at.contains(&position));
        self.effects(op).filter(is_on).map(|effect| effect.kind)
    }

    /// The elements that `op` is sure to write, each as an operand and the indices into it.
    pub fn written_elements(&self, op: Op) -> impl Iterator<Item = (Value, &[Value])> {
        self.effects(op).filter_map(move |effect| match (effect.kind, effect.on) {
            (EffectKind::Write, EffectOn::Element(_, indices)) => {
                Some((*self.targets(op, effect).first()?, self.group(op, indices.into())))
            }
            _ => None,
        })
    }

    /// The operands whose memory `op` may read. `None` if it may read any other.
    #[doc(hidden)]
    pub fn read_by(&self, op: Op) -> Option<SmallVec<[Value; 2]>> {
        let is_bounded =
            self.def(op).effects.is_some() || self.has(op, Traits::PURE) || self.has(op, Traits::TRANSPARENT);
        let reads = |effect: Effect| matches!(effect.kind, EffectKind::Read | EffectKind::Fence);
        is_bounded.then(|| self.all_targets(op, reads))?
    }

    /// The operands whose memory `op` may write or free. `None` if it may change any other.
    #[inline]
    #[doc(hidden)]
    pub fn written_by(&self, op: Op) -> Option<SmallVec<[Value; 2]>> {
        if self.has(op, Traits::TRANSPARENT) || self.has(op, Traits::READS) || self.has_no_side_effects(op) {
            return Some(SmallVec::new());
        }
        // No walk of regions enters the body of an isolated op.
        self.def(op).effects.filter(|_| !self.has(op, Traits::ISOLATED))?;
        self.all_targets(op, Effect::changes_memory)
    }

    fn all_targets(&self, op: Op, is_wanted: impl Fn(Effect) -> bool) -> Option<SmallVec<[Value; 2]>> {
        let mut values = SmallVec::new();
        for effect in self.effects(op).filter(|&effect| is_wanted(effect)) {
            values.extend_from_slice(self.group(op, effect.on.operand()?));
        }
        Some(values)
    }
}
