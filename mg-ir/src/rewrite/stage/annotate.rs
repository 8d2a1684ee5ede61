//! The location and the discardable attributes of the op that defines a value, be that op matched or new.

use super::watch::Look;
use super::{StagedOp, Step};
use crate::eval::{Cx, Val};
use crate::rewrite::{Build, Changes};
use crate::{Attr, AttrKind, Loc, Location, Name};

fn entries(dictionary: Option<Attr>) -> &'static [(Name, Attr)] {
    if let Some(AttrKind::Dictionary(entries)) = dictionary.map(Attr::kind) { entries } else { &[] }
}

impl Cx<'_> {
    fn staged_producer(&mut self, value: Val) -> Option<&mut StagedOp> {
        let Val::NewValue(index) = value else { return None };
        self.stage().steps.iter_mut().rev().find_map(|step| match step {
            Step::Op(op) if op.results.contains(&(index as usize)) => Some(op),
            _ => None,
        })
    }

    /// Empty for the argument of a block.
    pub(crate) fn discardable_attrs(&mut self, value: Val) -> Option<Attr> {
        let site = self.site.as_ref()?;
        let attrs = match value {
            Val::Value(old) => {
                site.ir.producer(old).inspect(|&op| site.look(Look::Op(op))).and_then(|op| site.ir.attrs(op))
            }
            _ => self.staged_producer(value).and_then(|op| op.attrs),
        };
        Some(attrs.unwrap_or_else(|| Attr::dictionary(&mut [])))
    }

    pub(crate) fn set_attrs(&mut self, value: Val, dictionary: Attr) -> Option<()> {
        let (ir, AttrKind::Dictionary(given)) = (self.site.as_ref()?.ir, *dictionary.kind()) else { return None };
        self.spend(given.len())?;
        if given.is_empty() {
            return Some(());
        }
        if let Val::Value(old) = value {
            let Some(op) = ir.producer(old) else { return Some(()) };
            let entry = |&(name, attr): &(Name, Attr)| Some((std::str::from_utf8(name.bytes()).ok()?, Val::Attr(attr)));
            let named = given.iter().map(entry).collect::<Option<Vec<_>>>()?;
            let rest = Build { named: &named, ..Build::of(ir.opcode(op)) };
            return self.update(op, &Changes { operands: &[], attrs: &[], rest }).map(drop);
        }
        let Some(op) = self.staged_producer(value) else { return Some(()) };
        let def = ir.registry().def(op.opcode);
        if let Some((name, _)) = given.iter().find(|(name, _)| def.slot(name.bytes()).is_some()) {
            return self.decline(|| format!("'{}' declares '{name}', so that is given as the op is built", def.name));
        }
        let kept = entries(op.attrs).iter().filter(|(name, _)| given.iter().all(|(own, _)| own != name));
        op.attrs = Some(Attr::dictionary(&mut kept.chain(given).copied().collect::<Vec<_>>()));
        Some(())
    }

    /// Gives the new op that defines `value` the locations of `sources`, under `name`.
    pub(crate) fn locate(&mut self, value: Val, sources: &[Val], name: Option<Name>) -> Option<()> {
        let site = self.site.as_ref()?;
        let (ir, root) = (site.ir, site.root?);
        let loc_of = |&source: &Val| match source {
            Val::Value(old) => ir.value_loc(old),
            _ => self.staged_producer(source).and_then(|op| op.loc).unwrap_or(ir.loc(root)),
        };
        let loc = match (&sources.iter().map(loc_of).collect::<Vec<_>>()[..], name) {
            ([], None) => Loc::UNKNOWN,
            ([], Some(name)) => Loc::new(Location::Named(name, Loc::UNKNOWN)),
            (&[only], None) => only,
            (parts, name) => Loc::new(Location::Fused(parts, name.map(Attr::string))),
        };
        match self.staged_producer(value) {
            Some(op) => op.loc = Some(loc),
            None => return self.decline(|| "only a new op can be given a location".into()),
        }
        Some(())
    }
}
