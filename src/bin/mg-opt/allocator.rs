//! Memory for one short run. Small blocks come from lists that each thread keeps, and large ones from huge pages.
//!
//! With the C library's allocator alone, a third of a lowering goes to its locks, as a body grows on another thread
//! than read it. It still serves the sizes in between, because it can join free blocks, and lists of those would hold
//! on to half as much memory again. A small block stays with the thread that frees it, which would not suit a server.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::{NonNull, null_mut};

const ALIGNMENT: usize = 16;
const FIRST_USE: usize = 256 << 10;
const PAGE: usize = 4 << 10;
const HUGE_PAGE: usize = 2 << 20;
const MAX_SMALL: usize = 512;
const MIN_MAPPED: usize = 2 * HUGE_PAGE;
/// Small blocks are cut from pieces of this size, which are never given back.
const STOCK: usize = 32 << 10;
const CLASSES: usize = MAX_SMALL / ALIGNMENT + 1;

pub struct Allocator;

struct Heap {
    /// A free block starts with the address of the next of its class.
    free: [Cell<*mut u8>; CLASSES],
    /// The start and the size of the memory that has never been used.
    stock: Cell<(*mut u8, usize)>,
    /// The address up to which this thread's part of the C library's heap needs no more advice.
    advised: Cell<usize>,
}

thread_local! {
    static HEAP: Heap = const { Heap::new() };
}

enum Home {
    /// The blocks of a class are so many times [`ALIGNMENT`] in size.
    Class(usize),
    System,
    Mapping(usize),
}

#[inline]
fn home(layout: Layout) -> Home {
    match layout.size() {
        _ if layout.align() > ALIGNMENT => Home::System,
        size @ ..=MAX_SMALL => Home::Class(size.div_ceil(ALIGNMENT)),
        size @ MIN_MAPPED.. => Home::Mapping(size.next_multiple_of(HUGE_PAGE)),
        _ => Home::System,
    }
}

fn map(size: usize) -> *mut u8 {
    let (access, kind) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
    // SAFETY: an anonymous mapping at a place of the system's choice touches nothing that exists, nor does advice.
    unsafe {
        let start = libc::mmap(null_mut(), size, access, kind, -1, 0);
        if start != libc::MAP_FAILED {
            libc::madvise(start, size, libc::MADV_HUGEPAGE);
        }
        or_null(start)
    }
}

fn or_null(mapping: *mut libc::c_void) -> *mut u8 {
    if mapping == libc::MAP_FAILED { null_mut() } else { mapping.cast() }
}

/// Has the C library extend its heaps by many huge pages at a time, and keep all that it serves in them.
pub fn prepare() {
    #[cfg(target_env = "gnu")]
    for (option, value) in [(libc::M_TOP_PAD, 16 * HUGE_PAGE), (libc::M_MMAP_THRESHOLD, MIN_MAPPED)] {
        // SAFETY: these only set numbers, under the allocator's own lock.
        unsafe { libc::mallopt(option, value as i32) };
    }
    // Even the shortest run uses this much, which is quicker to map in one call than page by page.
    let first = Vec::<u8>::with_capacity(FIRST_USE);
    let page = first.as_ptr().cast_mut().map_addr(|address| address.next_multiple_of(PAGE));
    // SAFETY: the pages lie in `first`, and keep their contents. A system that cannot do this refuses.
    unsafe { libc::madvise(page.cast(), FIRST_USE - PAGE, libc::MADV_POPULATE_WRITE) };
}

/// Asks for huge pages ahead of a block from the C library. They cost a third as much to map, but a short run would
/// not fill even one, so those of the first mebibyte stay small.
#[inline]
fn advised(block: *mut u8) -> *mut u8 {
    HEAP.with(|heap| match heap.advised.get() {
        0 => heap.advised.set(block.addr() + HUGE_PAGE / 2),
        end if block.addr() > end => {
            let next = block.map_addr(|address| address.next_multiple_of(HUGE_PAGE));
            // SAFETY: this advice changes the contents of no memory, and is refused where there is none.
            unsafe { libc::madvise(next.cast(), 4 * HUGE_PAGE, libc::MADV_HUGEPAGE) };
            heap.advised.set(next.addr() + HUGE_PAGE);
        }
        _ => {}
    });
    block
}

impl Heap {
    const fn new() -> Self {
        Self {
            free: [const { Cell::new(null_mut()) }; CLASSES],
            stock: Cell::new((null_mut(), 0)),
            advised: Cell::new(0),
        }
    }

    #[inline]
    fn take(&self, class: usize) -> *mut u8 {
        let block = self.free[class].get();
        if block.is_null() {
            return self.cut(class * ALIGNMENT);
        }
        // SAFETY: `dealloc` wrote the link, and no one else has the block.
        self.free[class].set(unsafe { block.cast::<*mut u8>().read() });
        block
    }

    fn cut(&self, size: usize) -> *mut u8 {
        let (mut start, mut left) = self.stock.get();
        if left < size {
            // SAFETY: the layout is valid and not empty.
            (start, left) =
                (advised(unsafe { System.alloc(Layout::from_size_align_unchecked(STOCK, ALIGNMENT)) }), STOCK);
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
        match home(layout) {
            Home::Class(class) => HEAP.with(|heap| heap.take(class)),
            // SAFETY: the caller's promises are those that `System` needs.
            Home::System => advised(unsafe { System.alloc(layout) }),
            Home::Mapping(size) => map(size),
        }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as for `alloc`, whose block has room for the layout. A new mapping is full of zeros.
        unsafe {
            match home(layout) {
                Home::Class(_) => NonNull::new(self.alloc(layout))
                    .inspect(|block| block.write_bytes(0, layout.size()))
                    .map_or(null_mut(), NonNull::as_ptr),
                Home::System => System.alloc_zeroed(layout),
                Home::Mapping(size) => map(size),
            }
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: `block` came from the same home, and is no longer used.
        unsafe {
            match home(layout) {
                Home::Class(class) => block.cast::<*mut u8>().write(HEAP.with(|heap| heap.free[class].replace(block))),
                Home::System => System.dealloc(block, layout),
                Home::Mapping(size) => _ = libc::munmap(block.cast(), size),
            }
        }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: `block` came from the home of `layout`, and the caller promises that `size` suits the alignment.
        unsafe {
            let wanted = Layout::from_size_align_unchecked(size, layout.align());
            match (home(layout), home(wanted)) {
                (Home::System, Home::System) => System.realloc(block, layout, size),
                (Home::Mapping(old), Home::Mapping(new)) => {
                    or_null(libc::mremap(block.cast(), old, new, libc::MREMAP_MAYMOVE))
                }
                _ => {
                    let moved = self.alloc(wanted);
                    if !moved.is_null() {
                        moved.copy_from_nonoverlapping(block, layout.size().min(size));
                        self.dealloc(block, layout);
                    }
                    moved
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn contents_survive_growing_and_shrinking_through_every_kind_of_block() {
        let mut numbers = Vec::new();
        (0..2_000_000_u32).for_each(|number| numbers.push(number));
        for len in [1_500_000, 1000, 3] {
            numbers.truncate(len);
            numbers.shrink_to_fit();
            assert!(numbers.iter().copied().eq(0..len as u32));
        }
    }
}
