//! What follows from the types and the attributes that rules give an op: its properties, the sizes of its groups, its
//! result types, and that it meets its declaration. A pass builds few distinct signatures, so each is settled once.

use std::ops::Range;

use hashbrown::HashTable;

use crate::decl::OpDef;
use crate::eval::Val;
use crate::{Attr, Type};

/// With more than this, all are forgotten. Those that matter are soon settled again.
const MAX_ENTRIES: usize = 4096;
const MAX_PROPS: usize = 16 * MAX_ENTRIES;
/// A longer key costs about as much as the check that it would save.
const MAX_WORDS: usize = 48;

#[derive(Default)]
pub(crate) struct Settled {
    pub(super) key: Key,
    entries: HashTable<Entry>,
    words: Vec<u64>,
    /// Those of the entries, and of the ops that have been staged without one.
    pub(super) props: Vec<Option<Attr>>,
    results: Vec<Type>,
}

struct Entry {
    hash: u64,
    words: Range<usize>,
    props: Range<usize>,
    results: Range<usize>,
}

/// All that a rule gives the op being staged, but for which values its operands are.
#[derive(Default)]
pub(super) struct Key {
    /// One for each operand, and then the rest.
    words: Vec<u64>,
    operands: usize,
}

impl Key {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.words.clear();
    }

    /// `group` counts the declared operands, and then the branches.
    #[inline]
    pub(super) fn add_operand(&mut self, group: usize, ty: Type) {
        self.words.push((group as u64) << 32 | u64::from(ty.id()));
    }

    /// How many operands there are in each of the first `groups`.
    pub(super) fn sizes(&self, groups: usize) -> impl Iterator<Item = usize> {
        let mut rest = &self.words[..self.operands];
        (0..groups as u64).map(move |group| {
            let size = rest.iter().take_while(|&word| word >> 32 == group).count();
            rest = &rest[size..];
            size
        })
    }

    /// Adds what comes after the operands. `None` if no key can stand for one of `attrs`, whose items are in `lists`.
    #[inline]
    pub(super) fn finish(
        &mut self,
        def: &'static OpDef,
        branches: usize,
        results: Option<&[Type]>,
        (attrs, lists): (&[Val], &[Val]),
    ) -> Option<()> {
        self.operands = self.words.len();
        results.iter().copied().flatten().for_each(|ty| self.words.push(ty.id().into()));
        let counts = [self.operands, branches, results.map_or(0, |results| results.len() + 1)];
        counts.iter().all(|&count| count <= MAX_WORDS).then_some(())?;
        for (slot, &val) in attrs.iter().enumerate().filter(|(_, val)| !matches!(val, Val::Absent)) {
            self.add_attr(slot, val, lists)?;
        }
        let counts = counts.into_iter().fold(0, |word, count| word << 8 | count as u64);
        self.words.extend([counts, std::ptr::from_ref(def).addr() as u64]);
        Some(())
    }

    #[inline]
    fn add_attr(&mut self, slot: usize, val: Val, lists: &[Val]) -> Option<()> {
        let (tag, low, more) = match val {
            Val::Bool(value) => (0, value.into(), None),
            Val::Int(value) => (1, 0, Some(value as u64)),
            Val::Float(bits) => (2, 0, Some(bits)),
            Val::Scalar(scalar) => (3, scalar.ty().id(), Some(scalar.id())),
            Val::Attr(attr) => (4, attr.id(), None),
            Val::String(text) => (5, text.0.get(), None),
            Val::Type(ty) => (6, ty.id(), None),
            Val::List(start, len) => return self.add_list(slot, &lists[start as usize..][..len as usize], lists),
            _ => return None,
        };
        self.words.push(((slot << 8 | tag) as u64) << 32 | u64::from(low));
        more.into_iter().for_each(|word| self.words.push(word));
        Some(())
    }

    fn add_list(&mut self, slot: usize, items: &[Val], lists: &[Val]) -> Option<()> {
        (self.words.len() + items.len() <= MAX_WORDS).then_some(())?;
        self.words.push(((slot << 8 | 7) as u64) << 32 | items.len() as u64);
        items.iter().try_for_each(|&item| self.add_attr(0, item, lists))
    }

    #[inline]
    fn hash(&self) -> u64 {
        let mix = |hash: u64, word: &u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = self.words.iter().fold(0, mix);
        hash ^ hash >> 32
    }
}

impl Settled {
    /// The properties and the result types that go with the key, if it has been found valid.
    #[inline]
    pub(super) fn find(&self) -> Option<(Range<usize>, &[Type])> {
        let hash = self.key.hash();
        let entry = self.entries.find(hash, |entry| self.words[entry.words.clone()].iter().eq(&self.key.words))?;
        Some((entry.props.clone(), &self.results[entry.results.clone()]))
    }

    /// Only between rules, as staged ops refer to their properties here.
    #[inline]
    pub(super) fn trim(&mut self) {
        if self.entries.len() > MAX_ENTRIES || self.props.len() > MAX_PROPS {
            *self = Self::default();
        }
    }

    pub(super) fn insert(&mut self, props: Range<usize>, results: &[Type]) {
        let entry = Entry {
            hash: self.key.hash(),
            words: super::append(&mut self.words, &self.key.words),
            props,
            results: super::append(&mut self.results, results),
        };
        self.entries.insert_unique(entry.hash, entry, |entry| entry.hash);
    }
}
