//! The device's memory. Each buffer has pages of its own, between two that nothing may touch, and its pages are
//! closed to all access except while a kernel or a transfer uses them.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ffi::c_int;
use std::io;
use std::ops::Range;
use std::ptr::null_mut;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::POISON;

/// That of the driver's buffers. Up to so many bytes lie between a buffer's end and the next page.
const ALIGNMENT: usize = 256;

/// How many freed buffers keep their addresses, so that a later use of one is known for what it is.
const REMEMBERED: usize = 4096;

const OPEN: c_int = libc::PROT_READ | libc::PROT_WRITE;
const PRIVATE: c_int = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;

pub(super) struct Memory {
    /// By the start of their mappings.
    buffers: BTreeMap<usize, Buffer>,
    open: Vec<usize>,
    /// Those that the host shares. They are never closed, so no fault tells when a kernel touches one.
    host_shared: BTreeSet<usize>,
    freed: VecDeque<usize>,
    /// The ranges of the host that kernels may use, by their starts: the end of each, and the number of registrations
    /// that overlap in it.
    registered: BTreeMap<usize, (usize, usize)>,
}

#[derive(Clone)]
struct Buffer {
    mapping: Range<usize>,
    /// The mapping without its first and last page.
    pages: Range<usize>,
    bytes: Range<usize>,
    is_host_shared: bool,
    is_freed: bool,
}

pub(super) fn memory() -> MutexGuard<'static, Memory> {
    static MEMORY: Mutex<Memory> = Mutex::new(Memory {
        buffers: BTreeMap::new(),
        open: Vec::new(),
        host_shared: BTreeSet::new(),
        freed: VecDeque::new(),
        registered: BTreeMap::new(),
    });
    MEMORY.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Memory {
    pub(super) fn allocate(&mut self, size: usize, is_host_shared: bool) -> Result<usize, String> {
        let exhausted = || format!("there is no room for {size} bytes");
        // SAFETY: it only asks.
        let page = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
        let length = size.checked_next_multiple_of(page).and_then(|inner| inner.checked_add(2 * page));
        let length = length.ok_or_else(exhausted)?;
        // SAFETY: the mapping is a new one.
        let start = unsafe { libc::mmap(null_mut(), length, libc::PROT_NONE, PRIVATE, -1, 0) };
        if start == libc::MAP_FAILED {
            return Err(exhausted());
        }
        let mapping = start as usize..start as usize + length;
        let pages = mapping.start + page..mapping.end - page;
        let first = pages.end - size.next_multiple_of(ALIGNMENT);
        let buffer = Buffer { mapping, pages, bytes: first..first + size, is_host_shared, is_freed: false };
        self.open_buffer(&buffer).map_err(|_| exhausted())?;
        // SAFETY: the pages are open.
        unsafe { (buffer.pages.start as *mut u8).write_bytes(POISON, buffer.pages.len()) };
        self.host_shared.extend(is_host_shared.then_some(buffer.mapping.start));
        self.buffers.insert(buffer.mapping.start, buffer);
        self.close().map(|()| first)
    }

    pub(super) fn free(&mut self, address: usize) -> Result<(), String> {
        let buffer = self.around(address).filter(|buffer| buffer.bytes.start == address);
        let buffer = buffer.ok_or("the pointer is not one that was allocated on the device")?;
        if buffer.is_freed {
            return Err(format!("the buffer of {} bytes was freed before", buffer.bytes.len()));
        }
        let Range { start, end } = buffer.mapping;
        // SAFETY: the mapping is ours. A new one in its place holds no memory.
        let closed = unsafe { libc::mmap(start as _, end - start, libc::PROT_NONE, PRIVATE | libc::MAP_FIXED, -1, 0) };
        if closed == libc::MAP_FAILED {
            return Err(io::Error::last_os_error().to_string());
        }
        self.host_shared.remove(&start);
        self.buffers.insert(start, Buffer { is_freed: true, ..buffer });
        self.freed.push_back(start);
        if self.freed.len() > REMEMBERED
            && let Some(oldest) = self.freed.pop_front().and_then(|start| self.buffers.remove(&start))
        {
            // SAFETY: the mapping is ours, and is now forgotten.
            unsafe { libc::munmap(oldest.mapping.start as _, oldest.mapping.len()) };
        }
        Ok(())
    }

    /// The number of buffers, and of their bytes.
    pub(super) fn in_use(&self) -> (usize, usize) {
        let live = self.buffers.values().filter(|buffer| !buffer.is_freed);
        live.fold((0, 0), |(count, bytes), buffer| (count + 1, bytes + buffer.bytes.len()))
    }

    pub(super) fn register(&mut self, address: usize, size: usize) {
        let (mut range, mut count) = (address..address.saturating_add(size.max(1)), 1);
        while let Some((start, (end, more))) = self.take_registered(&range) {
            (range, count) = (range.start.min(start)..range.end.max(end), count + more);
        }
        self.registered.insert(range.start, (range.end, count));
    }

    pub(super) fn unregister(&mut self, address: usize) -> Result<(), String> {
        let found = self.take_registered(&(address..address.saturating_add(1)));
        let (start, (end, count)) = found.ok_or("the memory is not registered")?;
        self.registered.extend((count > 1).then(|| (start, (end, count - 1))));
        Ok(())
    }

    /// Removes one of the registered ranges that overlap `range`.
    pub(super) fn take_registered(&mut self, range: &Range<usize>) -> Option<(usize, (usize, usize))> {
        let (&start, _) = self.registered.range(..range.end).next_back().filter(|(_, (end, _))| *end > range.start)?;
        self.registered.remove_entry(&start)
    }

    /// Fails with what `address` is, if the device may not use it.
    pub(super) fn check_pointer(&self, address: usize) -> Result<(), &'static str> {
        let is_registered =
            || self.registered.range(..=address).next_back().is_some_and(|(_, &(end, _))| address <= end);
        match self.around(address) {
            Some(buffer) if buffer.is_freed => Err("a buffer that was freed"),
            None if !is_registered() => Err("memory of the host that is not registered"),
            _ => Ok(()),
        }
    }

    /// Lets a transfer at `size` bytes from `address`. Memory of the host needs nothing.
    pub(super) fn open_range(&mut self, address: usize, size: usize) -> Result<(), String> {
        let Some(buffer) = self.around(address) else { return Ok(()) };
        let (offset, length) = (address.wrapping_sub(buffer.bytes.start) as isize, buffer.bytes.len());
        if buffer.is_freed {
            Err(format!("the buffer of {length} bytes was freed"))
        } else if offset < 0 || address.saturating_add(size) > buffer.bytes.end {
            let what = if size == 1 { "the byte".into() } else { format!("the range of {size} bytes") };
            Err(format!("{what} at offset {offset} is out of the bounds of a buffer of {length} bytes"))
        } else {
            self.open_buffer(&buffer).map_err(|error| error.to_string())
        }
    }

    pub(super) fn holds(&self, address: usize) -> bool {
        self.around(address).is_some()
    }

    /// Has the next [`Self::close`] look beside each buffer that the host shares.
    pub(super) fn open_host_shared(&mut self) {
        self.open.extend(&self.host_shared);
    }

    /// Closes all that was opened. Fails if something wrote beside a buffer, in its pages.
    pub(super) fn close(&mut self) -> Result<(), String> {
        for buffer in self.open.drain(..).filter_map(|start| self.buffers.get(&start)) {
            for margin in [buffer.pages.start..buffer.bytes.start, buffer.bytes.end..buffer.pages.end] {
                // SAFETY: the pages are open, and nothing runs on the device.
                let margin = unsafe { std::slice::from_raw_parts(margin.start as *const u8, margin.len()) };
                if margin.chunks(ALIGNMENT).any(|chunk| *chunk != [POISON; ALIGNMENT][..chunk.len()]) {
                    return Err(format!("it wrote out of the bounds of a buffer of {} bytes", buffer.bytes.len()));
                }
            }
            if !buffer.is_host_shared {
                protect(&buffer.pages, libc::PROT_NONE).map_err(|error| error.to_string())?;
            }
        }
        Ok(())
    }

    fn open_buffer(&mut self, buffer: &Buffer) -> io::Result<()> {
        self.open.push(buffer.mapping.start);
        protect(&buffer.pages, OPEN)
    }

    fn around(&self, address: usize) -> Option<Buffer> {
        let (_, buffer) = self.buffers.range(..=address).next_back()?;
        buffer.mapping.contains(&address).then(|| buffer.clone())
    }
}

fn protect(pages: &Range<usize>, access: c_int) -> io::Result<()> {
    // SAFETY: the pages are those of a buffer, and Rust holds no reference into one.
    if unsafe { libc::mprotect(pages.start as _, pages.len(), access) } == 0 {
        return Ok(());
    }
    Err(io::Error::last_os_error())
}
