//! The signatures that a thread has lately found valid. A program has few distinct ones, and a check depends on
//! nothing but the signature.

use std::cell::Cell;

use super::OpDef;
use crate::{Attr, Type};

const SLOTS_LOG: u32 = 11;
const WORDS: usize = 8;

/// A whole signature: the declaration, its types and properties, and then how many and which those are.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint {
    def: usize,
    words: [u64; WORDS / 2],
}

thread_local! {
    static VALID: Box<[Cell<Fingerprint>]> = vec![Cell::default(); 1 << SLOTS_LOG].into();
}

impl Fingerprint {
    /// `None` if the signature is too long.
    #[inline(always)]
    pub(crate) fn of(
        def: &'static OpDef,
        operands: impl ExactSizeIterator<Item = Type>,
        results: impl ExactSizeIterator<Item = Type>,
        props: &[Option<Attr>],
    ) -> Option<Self> {
        let mut len = 1 + operands.len() + results.len();
        if len > WORDS || props.len() > 24 {
            return None;
        }
        let (address, mut counts) =
            (std::ptr::from_ref(def).addr(), (operands.len() << 28 | results.len() << 24) as u32);
        // Shifting keeps the words in registers. Stored one by one and loaded in pairs, they would stall the hash.
        let push = |[a, b, c, d]: [u64; 4], word: u32| {
            [a << 32 | b >> 32, b << 32 | c >> 32, c << 32 | d >> 32, d << 32 | u64::from(word)]
        };
        let mut words = operands.fold([0; 4], |words, ty| push(words, ty.id()));
        words = results.fold(words, |words, ty| push(words, ty.id()));
        for (slot, attr) in props.iter().enumerate() {
            if let Some(attr) = attr {
                (words, counts, len) = (push(words, attr.id()), counts | 1 << slot, len + 1);
            }
        }
        if len > WORDS {
            return None;
        }
        Some(Self { def: address, words: push(words, counts) })
    }

    #[inline(always)]
    fn slot(&self) -> usize {
        let mix = |hash: u64, word: &u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (self.words.iter().fold(self.def as u64, mix) >> (64 - SLOTS_LOG)) as usize
    }
}

/// Runs `check` unless the same signature has passed it.
#[inline]
pub(crate) fn unless_valid<E>(
    def: &'static OpDef,
    operands: impl ExactSizeIterator<Item = Type>,
    results: impl ExactSizeIterator<Item = Type>,
    props: &[Option<Attr>],
    check: impl FnOnce() -> Result<(), E>,
) -> Result<(), E> {
    let Some(print) = Fingerprint::of(def, operands, results, props) else { return check() };
    let slot = print.slot();
    if VALID.with(|valid| valid[slot].get() == print) {
        return Ok(());
    }
    check().inspect(|()| VALID.with(|valid| valid[slot].set(print)))
}
