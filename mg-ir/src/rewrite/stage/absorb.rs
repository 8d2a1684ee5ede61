//! A rewrite may take the regions of a removable op whose only user is the root. That op then goes along with the root.

use super::regions::Nesting;
use super::watch::Look;
use crate::eval::{Cx, Val};
use crate::{Ir, Op, Region, Value};

#[derive(Default)]
pub(crate) struct Absorption {
    /// Whether the rule may have come by values from the regions of other ops than the root.
    pub(super) has_looked: bool,
    pub(crate) ops: Vec<Op>,
}

impl Absorption {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.has_looked = false;
        self.ops.clear();
    }
}

fn outward(ir: &Ir, innermost: Option<Region>) -> impl Iterator<Item = Region> {
    std::iter::successors(innermost, |&region| ir.block_region(ir.block(ir.region_parent(region)?)?))
}

impl Nesting {
    /// Whether `value` will be gone or out of reach where `root` is.
    pub(super) fn is_lost(&self, ir: &Ir, root: Op, value: Value) -> bool {
        let home = ir.block(root).and_then(|block| ir.block_region(block));
        let is_around_root = |region| outward(ir, home).any(|around| around == region);
        let mut inner = outward(ir, ir.home(value)).take_while(|&region| !is_around_root(region));
        ir.producer(value).is_some_and(|op| self.absorption.ops.contains(&op))
            || inner.any(|region| !self.is_in_reach(region))
    }
}

impl Cx<'_> {
    /// The regions of `op`, which the pattern need not have matched.
    pub(crate) fn look_into(&mut self, op: Op) -> Option<Val> {
        let site = self.site.as_mut()?;
        site.stage.nesting.absorption.has_looked = true;
        site.look(Look::Op(op));
        let count = site.ir.inside(op).1.len() as u32;
        Some(self.list((0..count).map(|index| Val::Region(op, index))))
    }

    /// Has `op` go along with the root, if it can. A lowering has its own order for the ops.
    pub(super) fn absorb(&mut self, op: Op) -> bool {
        let Some(site) = self.site.as_mut().filter(|site| site.rules.pass.target().is_none()) else { return false };
        let (ir, absorption) = (site.look_at_uses(), &mut site.stage.nesting.absorption);
        if absorption.ops.contains(&op) || site.stage.roots.all.contains(&op) {
            return true;
        }
        let is_only_for_root = |result| {
            ir.users(result).all(|user| Some(user) == site.root) && !site.stage.parts.contains(&Val::Value(result))
        };
        let goes = ir.results(op).any(|result| ir.is_used(result))
            && ir.results(op).all(is_only_for_root)
            && ir.body(op).is_none()
            && ir.is_removable(op);
        absorption.has_looked |= goes;
        absorption.ops.extend(goes.then_some(op));
        goes
    }
}
