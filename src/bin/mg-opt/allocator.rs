//! Memory for one short run: a list of free blocks for each size and thread, cut from huge pages.
//!
//! With the C library's allocator, a third of a lowering goes to its locks, as a body grows on another thread than
//! read it; and walking a large body is mostly misses in the page tables. Small blocks are never given back to the
//! system, so this does not suit a program that runs for long.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

const ALIGNMENT: usize = 16;
const HUGE_PAGE: usize = 2 << 20;
/// Anything larger has a mapping of its own.
const MAX_SMALL: usize = 1 << 20;
/// A thread's first blocks come from small pages, which keeps a small run small.
const FIRST_STOCK: usize = MAX_SMALL;
const STOCK: usize = 32 * HUGE_PAGE;
const CLASSES: usize = class(MAX_SMALL).0 + 1;

pub struct Allocator;

struct Heap {
    /// A free block starts with the address of the next of its class.
    free: [Cell<*mut u8>; CLASSES],
    /// The start and the size of the memory that has never been used.
    stock: Cell<(*mut u8, usize)>,
}

thread_local! {
    static HEAP: Heap = const { Heap { free: [const { Cell::new(null_mut()) }; CLASSES], stock: Cell::new((null_mut(), 0)) } };
}

/// The number and the size of the class that holds `size` bytes. Beyond 128 there are four to each power of two.
const fn class(size: usize) -> (usize, usize) {
    if size <= 128 {
        return (size.div_ceil(ALIGNMENT), size.next_multiple_of(ALIGNMENT));
    }
    let shift = (size - 1).ilog2() as usize - 2;
    let quarters = ((size - 1) >> shift) + 1;
    (4 * shift + quarters - 16, quarters << shift)
}

/// New memory full of zeros, or null.
fn map(size: usize) -> *mut u8 {
    let (access, kind) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
    // SAFETY: an anonymous mapping at a place of the system's choice touches nothing that exists, nor does advice.
    unsafe {
        let start = libc::mmap(null_mut(), size, access, kind, -1, 0);
        if start != libc::MAP_FAILED && size >= HUGE_PAGE {
            libc::madvise(start, size, libc::MADV_HUGEPAGE);
        }
        or_null(start)
    }
}

fn or_null(mapping: *mut libc::c_void) -> *mut u8 {
    if mapping == libc::MAP_FAILED { null_mut() } else { mapping.cast() }
}

fn mapped_size(size: usize) -> usize {
    size.next_multiple_of(HUGE_PAGE)
}

impl Heap {
    #[inline]
    fn take(&self, size: usize) -> *mut u8 {
        let (class, size) = class(size);
        let block = self.free[class].get();
        if block.is_null() {
            return self.cut(size);
        }
        // SAFETY: `dealloc` wrote the link, and no one else has the block.
        self.free[class].set(unsafe { block.cast::<*mut u8>().read() });
        block
    }

    fn cut(&self, size: usize) -> *mut u8 {
        let (mut start, mut left) = self.stock.get();
        if left < size {
            left = if start.is_null() { FIRST_STOCK } else { STOCK };
            start = map(left);
        }
        if !start.is_null() {
            self.stock.set((start.wrapping_add(size), left - size));
        }
        start
    }
}

// SAFETY: the layout alone decides where a block comes from and goes back to. Every class is a multiple of `ALIGNMENT`,
// so each block is aligned and can hold a link. A block is in at most one list, and only that thread reads it.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match layout.size() {
            // SAFETY: the caller's promises are those that `System` needs.
            _ if layout.align() > ALIGNMENT => unsafe { System.alloc(layout) },
            size @ ..=MAX_SMALL => HEAP.with(|heap| heap.take(size)),
            size => map(mapped_size(size)),
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: `block` came from the same arm of `alloc`, and is no longer used.
        unsafe {
            match layout.size() {
                _ if layout.align() > ALIGNMENT => System.dealloc(block, layout),
                size @ ..=MAX_SMALL => {
                    HEAP.with(|heap| block.cast::<*mut u8>().write(heap.free[class(size).0].replace(block)))
                }
                size => _ = libc::munmap(block.cast(), mapped_size(size)),
            }
        }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let old = layout.size();
        // SAFETY: `block` holds `old` bytes from the arm of `alloc` for that size, and `size` suits the alignment.
        unsafe {
            if layout.align() <= ALIGNMENT && old.min(size) > MAX_SMALL {
                return or_null(libc::mremap(block.cast(), mapped_size(old), mapped_size(size), libc::MREMAP_MAYMOVE));
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, old.min(size));
                self.dealloc(block, layout);
            }
            moved
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_has_one_size_which_holds_its_members() {
        let mut sizes = [None; CLASSES];
        for size in 1..=MAX_SMALL {
            let (number, room) = class(size);
            assert!(room >= size && room % ALIGNMENT == 0 && room <= size + size / 4 + ALIGNMENT, "{size}");
            assert_eq!(*sizes[number].get_or_insert(room), room, "{size}");
        }
    }

    #[test]
    fn contents_survive_growing_and_shrinking_through_every_kind_of_block() {
        let mut numbers = Vec::new();
        (0..2_000_000_u32).for_each(|number| numbers.push(number));
        for len in [1_000_000, 1000, 3] {
            numbers.truncate(len);
            numbers.shrink_to_fit();
            assert!(numbers.iter().copied().eq(0..len as u32));
        }
    }
}
