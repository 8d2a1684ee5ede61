//! The large globals of a program that runs in this process.

use std::ffi::c_void;
use std::io;
use std::ptr::NonNull;

use memmap2::{Mmap, MmapMut};
use rustc_hash::FxHashMap;

use crate::export::Blob;

pub(super) struct Data {
    addresses: FxHashMap<Vec<u8>, NonNull<c_void>>,
    _constants: Mmap,
    _variables: MmapMut,
}

impl Data {
    /// Each blob comes with the name of its symbol.
    pub fn load(blobs: Vec<(Vec<u8>, Blob)>) -> io::Result<Self> {
        let mut addresses = FxHashMap::default();
        let mut map = |blobs: Vec<(Vec<u8>, Blob)>| {
            let room = blobs.iter().map(|(_, blob)| blob.size() + blob.alignment).sum();
            let (mut pages, mut end) = (MmapMut::map_anon(room)?, 0_usize);
            #[cfg(target_os = "linux")]
            let _ = pages.advise(memmap2::Advice::HugePage);
            for (name, blob) in blobs {
                let start = end.next_multiple_of(blob.alignment);
                end = start + blob.size();
                pages[start..end].copy_from_slice(&blob.bytes());
                addresses.insert(name, NonNull::from(&mut pages[start..end]).cast());
            }
            io::Result::Ok(pages)
        };
        let (constants, variables) = blobs.into_iter().partition(|(_, blob)| blob.is_constant);
        Ok(Self { _constants: map(constants)?.make_read_only()?, _variables: map(variables)?, addresses })
    }

    pub fn address(&self, name: &[u8]) -> Option<NonNull<c_void>> {
        self.addresses.get(name).copied()
    }
}
