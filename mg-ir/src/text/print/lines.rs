//! The text of an op with no regions follows from its signature, but for the names of its operands and successors. A
//! program has few distinct signatures, so the second op that has one leaves its text as a stencil for the rest.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Printer;
use super::aliases::Aliasing;
use crate::decl::Fingerprint;
use crate::{Attr, Block, Ir, Op, Value};

/// With more than this, all are forgotten.
const MAX_STENCILS: usize = 4096;
const MAX_TEXT: usize = 512;

/// A signature, the other attributes, the number of successors, and the address of the default dialect.
type Key = (Fingerprint, Option<Attr>, u32, usize);

#[derive(Default)]
pub(super) struct Stencils {
    /// `None` for a key that has been met once, or whose text will not serve.
    known: FxHashMap<Key, Option<Stencil>>,
    text: Vec<u8>,
    /// Each with the text before it.
    holes: Vec<(Range<usize>, Hole)>,
}

#[derive(Clone)]
struct Stencil {
    holes: Range<usize>,
    tail: Range<usize>,
}

#[derive(Clone, Copy)]
enum Hole {
    Operand(usize),
    Successor(usize),
}

/// A name in the text of the op being printed.
#[derive(Clone, Copy)]
pub(super) enum Mention {
    Value(Value),
    Block(Block),
}

impl Printer<'_> {
    /// Prints what follows the results of `op`, which has no regions.
    #[inline]
    pub(super) fn line(&mut self, ir: &Ir, op: Op) {
        let signature = Fingerprint::of(ir.def(op), ir.operand_types(op), ir.result_types(op), ir.props(op));
        let (Some(signature), false) =
            (signature, ir.def(op).is_unknown() || matches!(self.aliasing, Aliasing::Collect(_)))
        else {
            return self.form(ir, op);
        };
        let key = (signature, ir.attrs(op), ir.successors(op).len() as u32, self.default_dialect.as_ptr().addr());
        match self.stencils.known.get(&key).cloned() {
            Some(Some(stencil)) => self.fill(ir, op, stencil),
            Some(None) => self.cut_stencil(ir, op, key),
            None => {
                if self.stencils.known.len() == MAX_STENCILS {
                    self.stencils = Stencils::default();
                }
                self.stencils.known.insert(key, None);
                self.form(ir, op);
            }
        }
    }

    #[inline]
    fn fill(&mut self, ir: &Ir, op: Op, Stencil { holes, tail }: Stencil) {
        for at in holes {
            let (before, hole) = self.stencils.holes[at].clone();
            self.out.extend_from_slice(&self.stencils.text[before]);
            match hole {
                Hole::Operand(index) => self.value_name(ir, ir.operand(op, index as u32)),
                Hole::Successor(index) => self.block_name(ir.successors(op)[index]),
            };
        }
        self.out.extend_from_slice(&self.stencils.text[tail]);
    }

    fn cut_stencil(&mut self, ir: &Ir, op: Op, key: Key) {
        let mut start = self.out.len();
        self.mentions = Some(Vec::new());
        self.form(ir, op);
        let hole = |(place, mention): (Range<usize>, Mention)| match mention {
            Mention::Value(value) => Some((place, Hole::Operand(only_position(ir.operands(op), value)?))),
            Mention::Block(block) => Some((place, Hole::Successor(only_position(ir.successors(op), block)?))),
        };
        let holes: Option<Vec<_>> = self.mentions.take().into_iter().flatten().map(hole).collect();
        // A line break is followed by the indentation of this very op.
        let text = &self.out[start..];
        let Some(holes) = holes.filter(|_| text.len() <= MAX_TEXT && !text.contains(&b'\n')) else { return };
        let Stencils { known, text, holes: all } = &mut self.stencils;
        let mut keep = |piece: &[u8]| {
            text.extend_from_slice(piece);
            text.len() - piece.len()..text.len()
        };
        let first = all.len();
        for (place, hole) in holes {
            all.push((keep(&self.out[std::mem::replace(&mut start, place.end)..place.start]), hole));
        }
        known.insert(key, Some(Stencil { holes: first..all.len(), tail: keep(&self.out[start..]) }));
    }

    /// Runs `print`, which gives the name of what is mentioned.
    #[inline]
    pub(super) fn mention(&mut self, mention: Mention, print: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        let start = self.out.len() + usize::from(self.spaced);
        let end = print(self).out.len();
        self.mentions.iter_mut().for_each(|mentions| mentions.push((start..end, mention)));
        self
    }
}

/// Where `item` is, unless it is there twice: then the text does not tell which it shows.
fn only_position<T: PartialEq>(items: &[T], item: T) -> Option<usize> {
    let first = items.iter().position(|other| *other == item)?;
    (!items[first + 1..].contains(&item)).then_some(first)
}
