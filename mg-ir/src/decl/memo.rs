//! The signatures that a thread has lately found valid. A program has few distinct ones, and a check depends on
//! nothing but the signature.

use std::cell::Cell;

use super::OpDef;
use crate::{Attr, Type};

const SLOTS_LOG: u32 = 11;
const WORDS: usize = 8;

/// A whole signature: the declaration, how many operands and results there are, which properties, and then all those.
#[derive(Clone, Copy, Default, PartialEq)]
struct Fingerprint {
    def: usize,
    words: [u32; WORDS],
}

thread_local! {
    static VALID: Box<[Cell<Fingerprint>]> = vec![Cell::default(); 1 << SLOTS_LOG].into();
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
    let (mut words, mut len, mut hash) = ([0; WORDS], 2, std::ptr::from_ref(def).addr() as u64);
    words[0] = (operands.len() as u32) << 16 | results.len() as u32;
    if operands.len() + results.len() > WORDS - len || props.len() > 32 {
        return check();
    }
    let mut push = |word: u32| {
        words.get_mut(len).into_iter().for_each(|place| *place = word);
        (len, hash) = (len + 1, (hash.rotate_left(21) ^ u64::from(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    };
    operands.for_each(|ty| push(ty.id()));
    results.for_each(|ty| push(ty.id()));
    let mut present = 0;
    for (slot, attr) in props.iter().enumerate() {
        if let Some(attr) = attr {
            present |= 1 << slot;
            push(attr.id());
        }
    }
    words[1] = present;
    let (print, slot) =
        (Fingerprint { def: std::ptr::from_ref(def).addr(), words }, (hash >> (64 - SLOTS_LOG)) as usize);
    if len <= WORDS && VALID.with(|valid| valid[slot].get() == print) {
        return Ok(());
    }
    check().inspect(|()| {
        if len <= WORDS {
            VALID.with(|valid| valid[slot].set(print));
        }
    })
}
