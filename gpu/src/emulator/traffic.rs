//! `--kernel-statistics`: the sectors of global memory that each warp's accesses touch, with no cache.
//!
//! The lanes of a warp run in turn here. What would be one instruction of the warp is known by its site, and by how
//! often each lane has been there since the warp last met.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::compile::Kernel;

const SECTOR: usize = 32;
/// The most that one instruction moves for a lane.
const WIDEST: usize = 16;

struct Total {
    kernel: &'static Kernel,
    launches: usize,
    bytes: usize,
}

/// In the order of their first launches, if they are asked for.
fn totals() -> MutexGuard<'static, Option<Vec<Total>>> {
    static TOTALS: Mutex<Option<Vec<Total>>> = Mutex::new(None);
    TOTALS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn count_traffic() {
    *totals() = Some(Vec::new());
}

pub(crate) fn statistics() -> String {
    let (mut text, mut seen) = (String::new(), FxHashMap::<&str, usize>::default());
    for Total { kernel, launches, bytes } in totals().iter().flatten() {
        let count = seen.entry(&kernel.name).and_modify(|count| *count += 1).or_insert(1);
        let number = if *count > 1 { format!(" #{count}") } else { String::new() };
        text += &format!("kernel {}{number}: {launches} launches, {bytes} bytes of global memory\n", kernel.name);
    }
    text
}

/// That of one launch.
#[derive(Default)]
pub(super) struct Traffic {
    /// How often the lane that runs has been at each site.
    visits: FxHashMap<u32, u32>,
    /// A site, a visit, and a sector that a lane touched then.
    touched: FxHashSet<(u32, u32, usize)>,
    sectors: usize,
}

impl Traffic {
    pub(super) fn if_counted() -> Option<Self> {
        totals().is_some().then(Self::default)
    }

    pub(super) fn start_warp(&mut self) {
        self.touched.clear();
    }

    pub(super) fn start_lane(&mut self) {
        self.visits.clear();
    }

    /// An access that is wider than its alignment, unless that is 0 for unknown, takes several instructions.
    pub(super) fn access(&mut self, site: u32, address: usize, size: usize, alignment: usize) {
        let width = if alignment == 0 { WIDEST } else { alignment.min(WIDEST) };
        let visit = self.visits.entry(site).or_default();
        *visit += u32::from(size == 0);
        for start in (address..address + size).step_by(width) {
            *visit += 1;
            for sector in start / SECTOR..(start + width).min(address + size).div_ceil(SECTOR) {
                self.sectors += usize::from(self.touched.insert((site, *visit, sector)));
            }
        }
    }

    pub(super) fn add_to(self, kernel: &'static Kernel) {
        let (mut totals, bytes) = (totals(), self.sectors * SECTOR);
        let totals = totals.get_or_insert_default();
        match totals.iter_mut().find(|total| std::ptr::eq(total.kernel, kernel)) {
            Some(total) => (total.launches, total.bytes) = (total.launches + 1, total.bytes + bytes),
            None => totals.push(Total { kernel, launches: 1, bytes }),
        }
    }
}
