//! Finds data races, from a record of who last touched each byte.
//!
//! A launch is a row of *phases*: each block starts one, and so does each barrier. Two accesses are *concurrent* if
//! they come from two threads in one phase, or, in global memory, from two blocks. Two marks for each kind of access
//! are enough: they are by different threads, so one is concurrent with any access that a forgotten one would be.

use std::ops::Range;

use rustc_hash::FxHashMap;

const PAGE: usize = 4096;
/// The most bytes that share their marks.
const GRAIN: usize = 16;
const THREAD_BITS: u32 = 10;

#[derive(Clone, Copy, PartialEq)]
#[repr(u32)]
pub(super) enum Kind {
    Read,
    Write,
    AtomicRead,
    AtomicWrite,
}

impl Kind {
    /// The kinds that must not be concurrent with this one.
    fn rivals(self) -> &'static [Self] {
        match self {
            Self::Read => &[Self::Write, Self::AtomicWrite],
            Self::Write => &[Self::Read, Self::AtomicRead, Self::AtomicWrite, Self::Write],
            Self::AtomicRead => &[Self::Write],
            Self::AtomicWrite => &[Self::Read, Self::Write],
        }
    }

    pub(super) fn verb(self) -> &'static str {
        ["reads", "writes", "atomically reads", "atomically writes"][self as usize]
    }
}

/// An access. Phases count from 1, so the default stands for none.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    pub phase: u32,
    site_and_thread: u32,
}

impl Mark {
    pub(super) fn new(phase: u32, site: u32, thread: u32) -> Self {
        Self { phase, site_and_thread: site << THREAD_BITS | thread }
    }

    pub(super) fn site(self) -> u32 {
        self.site_and_thread >> THREAD_BITS
    }

    pub(super) fn thread(self) -> u32 {
        self.site_and_thread % (1 << THREAD_BITS)
    }
}

/// An earlier access to `bytes`, which is concurrent with a new one.
pub(super) struct Conflict {
    pub kind: Kind,
    pub mark: Mark,
    pub bytes: Range<usize>,
}

#[derive(Default)]
pub(super) struct Record {
    pages: FxHashMap<usize, Page>,
}

struct Page {
    /// How many bytes share their marks. It shrinks to fit the accesses.
    grain: usize,
    /// For each kind, nothing or the marks of each grain.
    marks: [Vec<[Mark; 2]>; 4],
}

impl Record {
    /// Notes an access, and adds its conflicts. The phases before `own_block` are those of other blocks that count.
    pub(super) fn touch(
        &mut self,
        bytes: Range<usize>,
        kind: Kind,
        now: Mark,
        own_block: u32,
        found: &mut Vec<Conflict>,
    ) {
        let is_concurrent = |mark: &Mark| {
            (1..own_block).contains(&mark.phase) || mark.phase == now.phase && mark.thread() != now.thread()
        };
        let mut at = bytes.start;
        while at < bytes.end {
            let page = self.pages.entry(at / PAGE).or_insert_with(|| Page { grain: GRAIN, marks: Default::default() });
            page.refine(1 << (bytes.start | bytes.end).trailing_zeros());
            let index = (at % PAGE) >> page.grain.trailing_zeros();
            for &kind in kind.rivals() {
                let rival =
                    page.marks[kind as usize].get(index).and_then(|marks| marks.iter().copied().find(is_concurrent));
                if let Some(mark) = rival {
                    found.push(Conflict { kind, mark, bytes: at..at + page.grain });
                }
            }
            let marks = &mut page.marks[kind as usize];
            if marks.is_empty() {
                marks.resize(PAGE / page.grain, Default::default());
            }
            let pair = &mut marks[index];
            pair[usize::from(is_concurrent(&pair[0]))] = now;
            at += page.grain;
        }
    }

    /// Takes `bytes` to have had no access.
    pub(super) fn forget(&mut self, bytes: Range<usize>) {
        for number in bytes.start / PAGE..bytes.end.div_ceil(PAGE) {
            let Some(page) = self.pages.get_mut(&number) else { continue };
            page.refine(1 << (bytes.start | bytes.end).trailing_zeros());
            let [from, to] = [bytes.start, bytes.end].map(|at| at.saturating_sub(number * PAGE).min(PAGE) / page.grain);
            page.marks
                .iter_mut()
                .flat_map(|marks| marks.get_mut(from..to))
                .for_each(|marks| marks.fill(Default::default()));
        }
    }
}

impl Page {
    fn refine(&mut self, grain: usize) {
        if grain < self.grain {
            for marks in &mut self.marks {
                *marks = marks.iter().flat_map(|&pair| std::iter::repeat_n(pair, self.grain / grain)).collect();
            }
            self.grain = grain;
        }
    }
}
