//! The regions of an op in custom form, and the arguments that are named ahead of them.

use super::Printer;
use super::custom::{Progress, Subject};
use crate::decl::{Ending, Entry, Traits};
use crate::{Op, Value};

impl Printer<'_> {
    pub(super) fn declared_region(
        &mut self,
        subject: Subject,
        index: usize,
        (entry, ending): (Entry, Ending),
        progress: &mut Progress,
    ) -> Option<&mut Self> {
        let (Subject { ir, op, def, .. }, (inner, regions)) = (subject, subject.ir.inside(subject.op));
        let last = || inner.last_op(inner.blocks(regions[index]).last()?);
        // The parser would add the terminator that it lacks.
        if def.implicit_terminator(index).is_some() && !last().is_some_and(|last| inner.has(last, Traits::TERMINATOR)) {
            return None;
        }
        // So it would the block.
        if !def.traits.needs_terminator() && inner.entry(regions[index]).is_none() {
            return None;
        }
        match entry {
            Entry::Inside => {}
            Entry::Before => (subject.args(1 << index).len() == progress.named(1 << index)).then_some(())?,
            Entry::InSignature => _ = inner.entry(regions[index])?,
        }
        progress.regions += 1;
        let is_whole = match ending {
            Ending::Never => false,
            Ending::WithAttrs => last().is_some_and(|last| inner.attrs(last).is_some()),
            Ending::Always => true,
        };
        let print = if is_whole { Self::whole_region } else { Self::region };
        Some(print(self, ir, op, index, entry == Entry::Inside))
    }

    /// Regions that lie side by side give their arguments the same names, so one name does for all of `regions`.
    pub(super) fn named_argument(
        &mut self,
        subject: Subject,
        regions: u64,
        position: usize,
        has_type: bool,
    ) -> Option<&mut Self> {
        let (Subject { ir, op, .. }, first) = (subject, regions.trailing_zeros() as usize);
        let (inner, &arg) = (ir.inside(op).0, subject.args(regions).get(position)?);
        for region in bits(regions) {
            let ty = inner.ty(*subject.args(1 << region).get(position)?);
            // The verifier has held the types against the declaration, but has excused those that are unknown.
            let is_described_region = || {
                let takes = subject.def.region_def(region).and_then(|region_def| region_def.takes);
                subject.region_types(takes).is_some_and(|types| types.get(position) == Some(&ty))
            };
            let is_implied = || !ty.is_unknown() && !subject.has_unknown || is_described_region();
            (if has_type { ty == inner.ty(arg) } else { is_implied() }).then_some(())?;
        }
        Some(if has_type { self.region_arg(ir, op, first, position, None) } else { self.inner_value(ir, op, arg) })
    }
}

/// The positions of the bits that are set.
pub(super) fn bits(set: u64) -> impl Iterator<Item = usize> {
    (0..(u64::BITS - set.leading_zeros()) as usize).filter(move |bit| set & 1 << bit != 0)
}

impl<'i> Subject<'i> {
    /// The arguments of the first of the regions that have these bits.
    pub(super) fn args(self, regions: u64) -> &'i [Value] {
        let (inner, all) = self.ir.inside(self.op);
        inner.entry(all[regions.trailing_zeros() as usize]).map_or(&[], |entry| inner.args(entry))
    }

    /// The name of the op that a region applies to its arguments, if the parser would make the region of that alone.
    pub(super) fn applied_op(self, index: usize) -> Option<&'static str> {
        let ((inner, regions), region_def) = (self.ir.inside(self.op), self.def.region_def(index)?);
        let block = inner.entry(regions[index]).filter(|_| !inner.has_branches(regions[index]))?;
        let mut ops = inner.ops(block);
        let (op, last) = (ops.next()?, ops.next().filter(|_| ops.next().is_none())?);
        let is_bare = |op: Op| {
            inner.attrs(op).is_none() && inner.props(op).iter().all(Option::is_none) && inner.inside(op).1.is_empty()
        };
        let is_applied = [op, last].into_iter().all(is_bare)
            && !inner.def(op).is_unknown()
            && inner.operands(op) == inner.args(block)
            && Some(inner.opcode(last).name()) == region_def.terminator
            && inner.results(op).eq(inner.operands(last).iter().copied())
            && inner.arg_types(block).eq(self.region_types(region_def.takes)?)
            && inner.result_types(op).eq(self.region_types(region_def.gives)?);
        is_applied.then(|| inner.def(op).name)
    }
}
