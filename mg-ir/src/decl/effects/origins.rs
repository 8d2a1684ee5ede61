//! Which allocation a value lies in, as far as the effects of the ops that make it tell.

use super::{EffectKind, EffectOn};
use crate::{Attr, Ir, Op, Origin, Value};

/// A longer chain of views is not followed, so that many questions about it stay cheap.
const MAX_VIEWS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Allocation {
    /// The one that this value has got from its op.
    Fresh(Value),
    /// One that was there before the function started: that of an argument or of a global.
    Outside,
    Unknown,
}

impl Allocation {
    fn is_apart_from(self, other: Self) -> bool {
        self != other && self != Self::Unknown && other != Self::Unknown
    }
}

impl Ir {
    /// The op that gives `value` as its first result.
    fn first_of(&self, value: Value) -> Option<Op> {
        self.producer(value).filter(|&op| self.def(op).effects.is_some() && self.result(op, 0) == value)
    }

    /// The operand that `value` is a view of, and the kind of that view.
    pub fn viewed(&self, value: Value) -> Option<(Value, EffectKind)> {
        let op = self.first_of(value)?;
        let effect = self.effects(op).find(|effect| effect.kind.is_view())?;
        Some((*self.targets(op, effect).first()?, effect.kind))
    }

    /// The symbol of the global that the op of `value` gives.
    pub fn viewed_global(&self, value: Value) -> Option<Attr> {
        let op = self.first_of(value)?;
        self.effects(op).find_map(|effect| match effect.on {
            EffectOn::Symbol(slot) => self.props(op)[usize::from(slot)],
            _ => None,
        })
    }

    /// The op that allocates `value`, which is then no view.
    pub fn allocator(&self, value: Value) -> Option<Op> {
        let op = self.producer(value)?;
        let gives = |index: u8| {
            let range = self.def(op).result_range(self.results(op).len(), index.into());
            range.is_some_and(|range| range.contains(&(value.index() - self.result(op, 0).index())))
        };
        let mut allocations = self.effects(op).filter(|effect| effect.kind == EffectKind::Allocate);
        allocations.any(|effect| matches!(effect.on, EffectOn::Result(index) if gives(index))).then_some(op)
    }

    /// The first value in the chain of views that ends in `value`, if that is short.
    pub fn under_views(&self, value: Value) -> Value {
        std::iter::successors(Some(value), |&view| Some(self.viewed(view)?.0)).take(MAX_VIEWS).last().unwrap_or(value)
    }

    #[doc(hidden)]
    pub fn allocation(&self, value: Value) -> Allocation {
        let base = self.under_views(value);
        match self.origin(base) {
            Origin::Argument(block) if self.roots().iter().any(|&root| self.entry(root) == Some(block)) => {
                Allocation::Outside
            }
            _ if self.allocator(base).is_some() => Allocation::Fresh(base),
            _ if self.viewed_global(base).is_some() => Allocation::Outside,
            _ => Allocation::Unknown,
        }
    }

    /// Whether two values are known to lie in different allocations.
    pub fn are_apart(&self, a: Value, b: Value) -> bool {
        self.allocation(a).is_apart_from(self.allocation(b))
    }
}
