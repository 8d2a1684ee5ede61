//! The signatures that a thread has lately found valid. A program has few distinct ones, and a check depends on
//! nothing but the signature. The same goes for inferring a result.

use std::cell::Cell;

use super::OpDef;
use crate::{Attr, Type};

const SLOTS_LOG: u32 = 11;
const INFERRED_SLOTS: usize = 512;
const WORDS: usize = 8;

/// A whole signature: the declaration, how many operands and results there are, which properties, and then all those.
#[derive(Clone, Copy, Default, PartialEq)]
struct Fingerprint {
    def: usize,
    words: [u32; WORDS],
}

/// A signature without its result, and the one result with which it was valid.
type Inference = (Fingerprint, Type);

thread_local! {
    static VALID: Box<[Cell<Fingerprint>]> = vec![Cell::default(); 1 << SLOTS_LOG].into();
    static INFERRED: Box<[Cell<Option<Inference>>]> = vec![Cell::default(); INFERRED_SLOTS].into();
}

impl Fingerprint {
    /// It and its slot, unless the signature is too long.
    #[inline(always)]
    fn of(
        def: &'static OpDef,
        operands: impl ExactSizeIterator<Item = Type>,
        results: impl ExactSizeIterator<Item = Type>,
        props: &[Option<Attr>],
    ) -> Option<(Self, usize)> {
        let (address, mut words, mut len) = (std::ptr::from_ref(def).addr(), [0; WORDS], 1);
        if operands.len() + results.len() >= WORDS || props.len() > 24 {
            return None;
        }
        words[0] = (operands.len() << 28 | results.len() << 24) as u32;
        for ty in operands {
            (words[len % WORDS], len) = (ty.id(), len + 1);
        }
        for ty in results {
            (words[len % WORDS], len) = (ty.id(), len + 1);
        }
        for (slot, attr) in props.iter().enumerate() {
            let Some(attr) = attr else { continue };
            if len == WORDS {
                return None;
            }
            (words[0], words[len % WORDS], len) = (words[0] | 1 << slot, attr.id(), len + 1);
        }
        let pairs = words.as_chunks().0.iter().map(|&[low, high]| u64::from(high) << 32 | u64::from(low));
        let hash =
            pairs.fold(address as u64, |hash, pair| (hash.rotate_left(29) ^ pair).wrapping_mul(0x9E37_79B9_7F4A_7C15));
        Some((Self { def: address, words }, (hash >> (64 - SLOTS_LOG)) as usize))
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
    let Some((print, slot)) = Fingerprint::of(def, operands, results, props) else { return check() };
    if VALID.with(|valid| valid[slot].get() == print) {
        return Ok(());
    }
    check().inspect(|()| VALID.with(|valid| valid[slot].set(print)))
}

/// Where the one result that follows from some operands and properties is kept, once it has been found valid.
pub(crate) struct Inferred(Option<(Fingerprint, usize)>);

impl Inferred {
    #[inline]
    pub(crate) fn new(def: &'static OpDef, operands: &[Type], props: &[Option<Attr>]) -> Self {
        Self(Fingerprint::of(def, operands.iter().copied(), std::iter::empty(), props))
    }

    #[inline]
    pub(crate) fn get(&self) -> Option<Type> {
        let (print, slot) = self.0?;
        let (known, result) = INFERRED.with(|inferred| inferred[slot % INFERRED_SLOTS].get())?;
        (known == print).then_some(result)
    }

    pub(crate) fn set(&self, result: Type) {
        if let Some((print, slot)) = self.0 {
            INFERRED.with(|inferred| inferred[slot % INFERRED_SLOTS].set(Some((print, result))));
        }
    }
}
