//! How the flat operand list of an op divides into its declared groups.
//!
//! The declared operands come first, then the arguments of each declared successor. As in MLIR, an op with several
//! groups of varying length records all lengths in `operandSegmentSizes`, and a list of successors records the
//! number of arguments of each in an attribute of its own.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Block, Ir, Op, Value};
use crate::decl::{Arity, OpDef, Traits, even_range};
use crate::{Attr, AttrKind, Type};

/// Where group `index` lies among `total` operands. `None` if the recorded sizes are missing or do not reach.
#[inline]
pub(crate) fn group_range(def: &OpDef, props: &[Option<Attr>], total: usize, index: usize) -> Option<Range<usize>> {
    if has_single_operands(def, total) { Some(index..index + 1) } else { varying_range(def, props, total, index) }
}

/// Without recorded sizes the groups that vary have one length, so with as many operands as groups each has one.
#[inline]
fn has_single_operands(def: &OpDef, total: usize) -> bool {
    def.segments.is_none() && total == def.group_count()
}

fn varying_range(def: &OpDef, props: &[Option<Attr>], total: usize, index: usize) -> Option<Range<usize>> {
    if def.traits.contains(Traits::SAME_LENGTH) {
        return even_range(def.operands, total, index);
    }
    let Some(slot) = def.segments else {
        let varying = def.group_arities().position(|arity| arity != Arity::One);
        return Arity::range(varying, def.group_count(), total, index);
    };
    nth_segment(props[usize::from(slot)]?, index).filter(|range| range.end <= total)
}

fn nth_segment(sizes: Attr, index: usize) -> Option<Range<usize>> {
    let AttrKind::DenseArray(Type::I32, sizes) = *sizes.kind() else { return None };
    // A negative size is seen as one that does not reach.
    let start = sizes.get(..index)?.iter().map(|size| size.id()).sum::<u64>();
    Some(start.try_into().ok()?..(start + sizes.get(index)?.id()).try_into().ok()?)
}

/// Records the lengths of the declared operand groups, and of each successor's arguments, where `def` asks for them.
pub fn record_sizes(def: &OpDef, props: &mut [Option<Attr>], operands: &[usize], successors: &[usize]) {
    let array = |sizes: &[usize]| Some(Attr::ints(Type::I32, sizes.iter().map(|&size| size as i64)));
    let mut sizes = SmallVec::<[usize; 8]>::from_slice(operands);
    for (index, successor) in def.successors.iter().enumerate() {
        match successor.list {
            None => sizes.push(successors[index]),
            Some(slot) => {
                props[usize::from(slot)] = array(&successors[index..]);
                sizes.push(successors[index..].iter().sum());
            }
        }
    }
    if let Some(slot) = def.segments {
        props[usize::from(slot)] = array(&sizes);
    }
}

impl Ir {
    fn group_range(&self, op: Op, index: usize) -> Range<usize> {
        group_range(self.def(op), self.props(op), self.operands(op).len(), index).unwrap_or(0..0)
    }

    /// The values of the declared operand at `index`, which may be variadic.
    #[inline]
    pub fn group(&self, op: Op, index: usize) -> &[Value] {
        let operands = self.operands(op);
        &operands[if has_single_operands(self.def(op), operands.len()) {
            index..index + 1
        } else {
            self.group_range(op, index)
        }]
    }

    /// Which operands each successor of `op` receives. Empty for an unknown op, which does not tell.
    pub(crate) fn successor_ranges(&self, op: Op) -> SmallVec<[Range<usize>; 2]> {
        let (def, mut ranges) = (self.def(op), SmallVec::new());
        for (index, successor) in def.successors.iter().enumerate() {
            let group = self.group_range(op, def.operands.len() + index);
            let Some(slot) = successor.list else {
                ranges.push(group);
                continue;
            };
            let mut start = group.start;
            for size in self.prop(op, slot.into()).and_then(Attr::as_ints).into_iter().flatten() {
                ranges.push(start..start + size as usize);
                start += size as usize;
            }
        }
        ranges
    }

    /// Each successor of a declared op, with the values passed to it.
    pub fn branches(&self, op: Op) -> impl Iterator<Item = (Block, &[Value])> {
        let args = self.successor_ranges(op).into_iter().map(move |range| &self.operands(op)[range]);
        self.successors(op).iter().copied().zip(args)
    }

    /// Gives `op` other operands and attributes. `props` record the lengths of the groups, where that is needed.
    pub(crate) fn alter(&mut self, op: Op, operands: &[Value], props: &[Option<Attr>], attrs: Option<Attr>) {
        if self.operands(op) != operands {
            self.set_operands(op, operands);
        }
        self.props_mut(op).copy_from_slice(props);
        self.ops[op].attrs = attrs;
    }

    /// Lets `change` alter the target and the arguments of each successor of a declared op.
    pub(crate) fn edit_branches(&mut self, op: Op, mut change: impl FnMut(&mut Self, &mut Block, &mut Vec<Value>)) {
        let def = self.def(op);
        let groups: Vec<usize> = (0..def.operands.len()).map(|index| self.group(op, index).len()).collect();
        let mut operands = self.operands(op)[..groups.iter().sum()].to_vec();
        let mut branches: Vec<_> = self.branches(op).map(|(block, args)| (block, args.to_vec())).collect();
        let first = self.shape(op).map_or(0, |shape| shape.successors.start as usize);
        for (index, (block, args)) in branches.iter_mut().enumerate() {
            change(self, block, args);
            self.edges.retarget(first + index, *block);
            operands.extend_from_slice(args);
        }
        self.set_operands(op, &operands);
        let sizes: Vec<usize> = branches.iter().map(|(_, args)| args.len()).collect();
        record_sizes(def, self.props_mut(op), &groups, &sizes);
    }
}
