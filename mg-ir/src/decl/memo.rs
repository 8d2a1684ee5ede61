//! The signatures that a thread has lately found valid. A program has few distinct ones, and a check depends on
//! nothing but the signature. The same goes for inferring a result, and for making an attribute of a few numbers.

use std::cell::Cell;

use super::{AttrDef, OpDef};
use crate::eval::{Cx, Val};
use crate::{Attr, Type};

const SLOTS_LOG: u32 = 11;
const INFERRED_SLOTS: usize = 512;
const WRITTEN_LOG: u32 = 8;
const WORDS: usize = 8;

/// A whole signature: the declaration, its types and properties, and then how many and which those are.
#[derive(Clone, Copy, Default, PartialEq)]
struct Fingerprint {
    def: usize,
    words: [u64; WORDS / 2],
}

/// A signature without its result, and the one result with which it was valid.
type Inference = (Fingerprint, Type);

/// The declaration of an attribute, some numbers and how many they are, and the slot that holds them.
type Written = ([u64; 4], Option<Attr>);

thread_local! {
    static WRITTEN: [Cell<Written>; 1 << WRITTEN_LOG] = const { [const { Cell::new(([0; 4], None)) }; _] };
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
        let words = push(words, counts);
        Some((Self { def: address, words }, (hash(address as u64, words) >> (64 - SLOTS_LOG)) as usize))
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

impl AttrDef {
    /// As [`write`](Self::write). Most attributes that rules give are a case, a number or a short position.
    #[inline]
    pub(crate) fn write_often(&'static self, cx: &mut Cx, val: Val) -> Option<Option<Attr>> {
        let [count, first, second] = match (val, cx.items(val)) {
            (Val::Int(only), _) => [0, only, 0],
            (_, Some(&[Val::Int(only)])) => [1, only, 0],
            (_, Some(&[Val::Int(first), Val::Int(second)])) => [2, first, second],
            _ => return self.write(cx, val),
        };
        let key = [std::ptr::from_ref(self).addr() as u64, count as u64, first as u64, second as u64];
        let slot = (hash(0, key) >> (64 - WRITTEN_LOG)) as usize;
        match WRITTEN.with(|written| written[slot].get()) {
            (known, attr) if known == key => Some(attr),
            _ => self.write(cx, val).inspect(|&attr| WRITTEN.with(|written| written[slot].set((key, attr)))),
        }
    }
}

#[inline(always)]
fn hash(seed: u64, words: [u64; 4]) -> u64 {
    words.iter().fold(seed, |hash, word| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}
