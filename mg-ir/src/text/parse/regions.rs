//! The regions of an op in custom form, and the arguments that are named ahead of them.

use smallvec::SmallVec;

use super::draft::{Applied, Named};
use super::{Argument, Draft, Parser, Result};
use crate::decl::{Entry, RegionDef, Traits};
use crate::rewrite::Sketch;
use crate::{Attr, Diagnostic, Ir, NewOp, Place, Type};

impl<'a> Parser<'a> {
    pub(super) fn declared_region(&mut self, draft: &mut Draft<'a>, index: usize, entry: Entry) -> Result<()> {
        if index == draft.def.fixed_regions() {
            return self.items(draft, Self::at_region, Self::listed_region);
        }
        if entry == Entry::Inside {
            return self.region_at(draft, index, &[]);
        }
        let (at, args) = (self.loc(), draft.arguments(index)?);
        self.region_at(draft, index, &args)?;
        let block = match &draft.body {
            Some(body) => body.entry(body.roots()[index]),
            None => self.scope.ir.entry(draft.regions[index]),
        };
        if entry == Entry::InSignature && block.is_none() {
            return Err(Diagnostic::error(at, "expected non-empty function body"));
        }
        Ok(())
    }

    /// The next of the list that ends the declared regions.
    pub(super) fn listed_region(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        self.region_at(draft, draft.region_count().max(draft.def.fixed_regions()), &[])
    }

    pub(super) fn named_argument(&mut self, draft: &mut Draft<'a>, regions: u64, has_type: bool) -> Result<()> {
        let arg = if has_type { self.argument()? } else { self.bare_argument(Type::NONE)? };
        if arg.attrs.is_some() {
            return Err(Diagnostic::error(arg.name.at, "a block argument cannot have attributes"));
        }
        draft.named.push(Named { arg, regions, has_type });
        Ok(())
    }

    pub(super) fn one_op(&mut self, draft: &mut Draft<'a>, region: u8) -> Result<()> {
        let at = self.loc();
        let opcode = self.custom_name()?;
        draft.applied.push(Applied { region, opcode, at, attrs: None, operands: |count| (0..count).collect() });
        Ok(())
    }

    /// `name {attributes}` for the one op in the first region. Of so many arguments, it takes those at `operands`.
    pub fn applied_op(&mut self, draft: &mut Draft<'a>, operands: fn(usize) -> Vec<usize>) -> Result<()> {
        let (at, opcode) = (self.loc(), self.custom_name()?);
        draft.applied.push(Applied { region: 0, opcode, at, attrs: self.optional_dictionary()?, operands });
        Ok(())
    }

    /// Gives the op the regions that its text has left out.
    pub(super) fn finish_regions(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        self.add_missing_regions(draft, draft.def.fixed_regions());
        draft.named.clear();
        while let Some(applied) = draft.applied.pop() {
            let mut inner = Draft::new(applied.opcode);
            inner.reset(applied.opcode, self.registry.def(applied.opcode), applied.at);
            let entries = applied.attrs.and_then(Attr::as_dictionary).unwrap_or_default();
            entries.iter().try_for_each(|&entry| inner.add_attr(entry, applied.at))?;
            let fault = format!("the types of this op leave none for '{}'", applied.opcode);
            self.apply(draft, &applied, inner).ok_or_else(|| Diagnostic::error(applied.at, fault))?;
        }
        match draft.def.region_defs {
            [region_def] if region_def.computes.is_some() => self.compute(draft, region_def),
            _ => Ok(()),
        }
    }

    /// Fills a region with an op that takes its arguments, and a terminator that takes the results of that.
    fn apply(&mut self, draft: &mut Draft<'a>, applied: &Applied, mut inner: Draft) -> Option<()> {
        let (region_def, at) = (draft.def.region_def(applied.region.into())?, applied.at);
        let (takes, gives) = (draft.region_types(region_def.takes)?, draft.region_types(region_def.gives)?);
        let (terminator, ir) = (self.registry.lookup(region_def.terminator?)?, &mut self.scope.ir);
        let block = ir.create_block();
        ir.append_block(draft.regions[usize::from(applied.region)], block);
        let args: Vec<_> = takes.iter().map(|&ty| ir.add_arg(block, ty, at)).collect();
        let operands: Vec<_> = (applied.operands)(args.len()).into_iter().map(|position| args[position]).collect();
        let (props, attrs) = (&inner.props, (!inner.attrs.is_empty()).then(|| Attr::dictionary(&mut inner.attrs)));
        let op =
            ir.create(NewOp { operands: &operands, results: &gives, props, attrs, ..NewOp::new(inner.opcode, at) });
        ir.insert(op, Place::End(block));
        let results: Vec<_> = ir.results(op).collect();
        let last = ir.create(NewOp { operands: &results, ..NewOp::new(terminator, at) });
        ir.insert(last, Place::End(block));
        Some(())
    }

    /// Fills the one region with what the declaration `computes`.
    fn compute(&mut self, draft: &mut Draft<'a>, region_def: &RegionDef) -> Result<()> {
        let takes = draft.region_types(region_def.takes).unwrap_or_default();
        let sketch = region_def.terminator.zip(region_def.computes).and_then(|(terminator, code)| {
            Sketch::of(self.registry, &takes, terminator, |cx, args| {
                let mut known = draft.read(cx, draft.def.arguments());
                known.push(args);
                code(cx, &known)
            })
        });
        let sketch = sketch.ok_or_else(|| {
            let elements = Vec::from_iter(takes.iter().map(Type::to_string)).join(", ");
            draft.error(format!("is not defined for operands with the elements ({elements})"))
        })?;
        let block = self.scope.ir.create_block();
        self.scope.ir.append_block(draft.regions[0], block);
        sketch.fill(&mut self.scope.ir, block, draft.at);
        Ok(())
    }

    /// Adds empty regions until the op has `count`.
    pub(super) fn add_missing_regions(&mut self, draft: &mut Draft<'a>, count: usize) {
        if draft.def.traits.contains(Traits::ISOLATED) {
            let body = draft.body.get_or_insert_with(|| Box::new(Ir::new(self.registry.clone())));
            (body.roots().len()..count).for_each(|_| _ = body.create_root());
        } else {
            draft.regions.extend((draft.regions.len()..count).map(|_| self.scope.ir.create_region()));
        }
    }
}

impl<'a> Draft<'a> {
    pub(super) fn region_count(&self) -> usize {
        self.body.as_ref().map_or(self.regions.len(), |body| body.roots().len())
    }

    /// The arguments that have been named for a region. Its declaration has the types that the text has not.
    fn arguments(&mut self, region: usize) -> Result<SmallVec<[Argument<'a>; 4]>> {
        let is_own = |named: &&Named| named.regions & 1 << region != 0;
        let mut args: SmallVec<[Argument; 4]> = self.named.iter().filter(is_own).map(|named| named.arg).collect();
        if self.named.iter().filter(is_own).all(|named| named.has_type) {
            return Ok(args);
        }
        let types =
            self.region_types(self.def.region_def(region).and_then(|region_def| region_def.takes)).unwrap_or_default();
        if types.len() != args.len() {
            let (name, count) = (self.def.regions[region], args.len());
            return Err(
                self.error(format!("names {count} arguments of '{name}', but has {} types for them", types.len()))
            );
        }
        for ((arg, named), ty) in args.iter_mut().zip(self.named.iter().filter(is_own)).zip(types) {
            arg.ty = if named.has_type { arg.ty } else { ty };
        }
        Ok(args)
    }
}
