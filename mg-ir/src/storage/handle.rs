//! Handles, and the tables that they index.

use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut, Range};

pub(crate) trait Handle: Copy + Eq {
    fn at(index: usize) -> Self;
    fn position(self) -> usize;
}

macro_rules! handles {
    ($($(#[$doc:meta])* $visibility:vis $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $visibility struct $name(NonZeroU32);

        impl $name {
            /// A small number, counted from zero, for side tables.
            #[inline]
            $visibility fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl Handle for $name {
            #[inline]
            fn at(index: usize) -> Self {
                assert!(index < u32::MAX as usize, "a table outgrew its handles");
                Self(NonZeroU32::MIN.saturating_add(index as u32))
            }

            #[inline]
            fn position(self) -> usize {
                self.index()
            }
        }
    )*};
}

handles! {
    /// An operation.
    pub Op;
    /// The result of an op, or the argument of a block.
    pub Value;
    /// A sequence of ops, with arguments.
    pub Block;
    /// A sequence of blocks, of which the first is the entry.
    pub Region;
    pub(super) Shape;
    pub(super) List;
    pub(super) Slot;
}

/// A run of entries in a pool.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub(super) start: u32,
    pub(super) len: u32,
}

impl Span {
    pub(super) fn new(start: usize, len: usize) -> Self {
        assert!(start + len <= u32::MAX as usize, "a pool outgrew its handles");
        Self { start: start as u32, len: len as u32 }
    }

    #[inline]
    pub(super) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

/// The results of an op.
#[derive(Clone, Debug)]
pub struct Values(pub(super) Range<usize>);

impl Values {
    pub(crate) fn part(self, range: Range<usize>) -> Self {
        Self(self.0.start + range.start..self.0.start + range.end)
    }
}

impl Iterator for Values {
    type Item = Value;

    #[inline]
    fn next(&mut self) -> Option<Value> {
        self.0.next().map(Value::at)
    }

    fn nth(&mut self, n: usize) -> Option<Value> {
        self.0.nth(n).map(Value::at)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Values {}

#[derive(Clone)]
pub(crate) struct Table<K, V>(Vec<V>, PhantomData<K>);

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<K: Handle, V: Clone> Table<K, V> {
    pub(crate) fn filled(value: V, len: usize) -> Self {
        Self(vec![value; len], PhantomData)
    }

    /// Makes room for handles that are newer than the table.
    #[inline]
    pub(crate) fn grow(&mut self, value: V, len: usize) {
        if len > self.0.len() {
            self.0.resize(len, value);
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, value: V) -> K {
        self.0.push(value);
        K::at(self.0.len() - 1)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &V> {
        self.0.iter()
    }

    #[inline]
    pub(super) fn slice(&self, span: Span) -> &[V] {
        &self.0[span.range()]
    }

    pub(super) fn reserve(&mut self, more: usize) {
        self.0.reserve(more);
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }
}

impl<K: Handle, V> Index<K> for Table<K, V> {
    type Output = V;

    #[inline]
    fn index(&self, key: K) -> &V {
        &self.0[key.position()]
    }
}

impl<K: Handle, V> IndexMut<K> for Table<K, V> {
    #[inline]
    fn index_mut(&mut self, key: K) -> &mut V {
        &mut self.0[key.position()]
    }
}
