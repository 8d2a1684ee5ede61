//! The table from the name of a value to its definition.
//!
//! Programs that write MLIR number their values, as in `%12` or `%v12`. Those names index an array, which is a few
//! times faster than a hash table and stays in the cache however large the function is.

use rustc_hash::FxHashMap;

use crate::{Loc, Value};

/// The values `%name#0` and up, whose handles are consecutive.
#[derive(Clone, Copy)]
pub(super) struct Definition {
    pub(super) first: Value,
    pub(super) count: u32,
    pub(super) at: Loc,
}

#[derive(Default)]
pub(super) struct Definitions<'a> {
    /// By the letter before the number, which is zero if there is none.
    numbered: Vec<(u8, Vec<Option<Definition>>)>,
    others: FxHashMap<&'a [u8], Definition>,
    /// Whether some name in `others` has a number, which was too large for an array.
    has_sparse: bool,
    added: usize,
}

#[inline]
fn letter_and_number(name: &[u8]) -> Option<(u8, usize)> {
    let (letter, digits) = match *name {
        [_, letter @ b'A'..=b'z', ref digits @ ..] => (letter, digits),
        [_, ref digits @ ..] => (0, digits),
        [] => return None,
    };
    let push = |number: usize, digit: &u8| digit.is_ascii_digit().then(|| number * 10 + usize::from(digit - b'0'));
    let is_one_spelling = matches!(digits, [_] | [b'1'..=b'9', ..]) && digits.len() < 10;
    Some((letter, is_one_spelling.then(|| digits.iter().try_fold(0, push))??))
}

impl<'a> Definitions<'a> {
    #[inline]
    fn slot(&mut self, (letter, number): (u8, usize)) -> Option<&mut Option<Definition>> {
        self.numbered.iter_mut().find(|(own, _)| *own == letter)?.1.get_mut(number)
    }

    #[inline(always)]
    pub(super) fn get(&mut self, name: &[u8]) -> Option<Definition> {
        letter_and_number(name).and_then(|key| *self.slot(key)?).or_else(|| self.others.get(name).copied())
    }

    /// Fails with the definition that the name has.
    #[inline]
    pub(super) fn add(&mut self, name: &'a [u8], definition: Definition) -> Result<(), Definition> {
        self.added += 1;
        let key = letter_and_number(name);
        let Some((letter, number)) = key.filter(|&(_, number)| number < 64 + 4 * self.added) else {
            self.has_sparse |= key.is_some();
            return self.others.insert(name, definition).map_or(Ok(()), Err);
        };
        let at = self.numbered.iter().position(|(own, _)| *own == letter).unwrap_or_else(|| {
            self.numbered.push((letter, Vec::new()));
            self.numbered.len() - 1
        });
        let slots = &mut self.numbered[at].1;
        if number >= slots.len() {
            slots.resize(number + 64, None);
        }
        let sparse = || self.others.get(name).copied();
        slots[number].replace(definition).or_else(|| self.has_sparse.then(sparse)?).map_or(Ok(()), Err)
    }

    pub(super) fn remove(&mut self, name: &[u8]) {
        if letter_and_number(name).and_then(|key| self.slot(key)?.take()).is_none() {
            self.others.remove(name);
        }
    }
}
