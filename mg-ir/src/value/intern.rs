//! The concurrent table behind every handle. Reading takes no lock, nor does finding an item that was
//! asked for lately; adding takes one of several.

use std::fmt;
use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 32;
const RECENT: usize = 1 << 12;

pub(crate) struct Interner<T> {
    items: boxcar::Vec<T>,
    /// Each entry keeps its hash, so that growing a table does not read large items again.
    shards: [Mutex<HashTable<(u32, NonZeroU32)>>; SHARDS],
    /// By some bits of its hash, the number of an item that was asked for; or zero.
    recent: [AtomicU32; RECENT],
}

impl<T> Interner<T> {
    pub(crate) const fn new() -> Self {
        Self {
            items: boxcar::Vec::new(),
            shards: [const { Mutex::new(HashTable::new()) }; SHARDS],
            recent: [const { AtomicU32::new(0) }; RECENT],
        }
    }

    /// The number of the item that `is_key` accepts. If there is none, `make` supplies it.
    pub(crate) fn intern(&self, key: impl Hash, is_key: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> NonZeroU32 {
        let hash = FxBuildHasher.hash_one(key);
        let recent = &self.recent[(hash >> 8) as usize % RECENT];
        NonZeroU32::new(recent.load(Ordering::Acquire)).filter(|&id| is_key(self.item(id))).unwrap_or_else(|| {
            let id = self.find_or_add(hash, is_key, make);
            recent.store(id.get(), Ordering::Release);
            id
        })
    }

    fn find_or_add(&self, hash: u64, is_key: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> NonZeroU32 {
        let short = hash as u32;
        let spread = |short: u32| u64::from(short) << 32 | u64::from(short);
        let mut shard = self.shards[(hash >> 40) as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, id)) = shard.find(spread(short), |&(other, id)| other == short && is_key(self.item(id))) {
            return id;
        }
        let index = self.items.push(make());
        // Types and locations keep a tag in the top three bits.
        assert!(index < (1 << 29) - 1, "too many distinct interned values");
        let id = NonZeroU32::MIN.saturating_add(index as u32);
        shard.insert_unique(spread(short), (short, id), |&(short, _)| spread(short));
        id
    }

    #[inline]
    pub(crate) fn item(&self, id: NonZeroU32) -> &T {
        &self.items[id.get() as usize - 1]
    }
}

/// A copy of `items` that lives as long as the tables do.
pub(super) fn keep<T: Copy>(items: &[T]) -> &'static [T] {
    Box::leak(items.into())
}

/// An interned string. MLIR strings are bytes, and need not be UTF-8.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name(pub(crate) NonZeroU32);

static NAMES: Interner<&'static [u8]> = Interner::new();

impl Name {
    pub fn new(text: impl AsRef<[u8]>) -> Self {
        let bytes = text.as_ref();
        Self(NAMES.intern(bytes, |known| *known == bytes, || keep(bytes)))
    }

    pub fn bytes(self) -> &'static [u8] {
        NAMES.item(self.0)
    }

    pub fn is(self, text: &str) -> bool {
        self.bytes() == text.as_bytes()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        String::from_utf8_lossy(self.bytes()).fmt(f)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", String::from_utf8_lossy(self.bytes()))
    }
}
