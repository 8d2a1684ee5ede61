//! Follows a launch through the calls that `instrument` has placed, and ends the process at a fault.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::ops::Range;

use super::compile::Kernel;
use super::launch::{self, Sizes};
use super::races::{Conflict, Kind, Mark, Record};
use super::traffic::Traffic;
use super::{report, shared, threads};

thread_local! {
    static WATCH: RefCell<Option<Watch>> = const { RefCell::new(None) };
    /// The last site that a thread has reached. A signal may ask for it at any time.
    static SITE: Cell<u32> = const { Cell::new(0) };
}

pub(super) struct Watch {
    kernel: &'static Kernel,
    grid: Sizes,
    block: Sizes,
    shared: Vec<Range<usize>>,
    record: Record,
    phase: u32,
    /// The first phase of each block so far.
    starts: Vec<u32>,
    conflicts: Vec<Conflict>,
    /// What the bytes of the conflicts held before the write that is under way.
    before: Vec<u8>,
    traffic: Option<Traffic>,
}

pub(super) fn symbol(name: &[u8]) -> Option<*mut c_void> {
    extern "C" fn reach(site: u32) {
        SITE.set(site);
    }
    extern "C" fn access(site: u32, kind: Kind, is_shared: u32, alignment: usize, address: usize, size: usize) {
        SITE.set(site);
        if is_shared != 0 || !threads::is_on_stack(address) {
            with(|watch| watch.access(kind, is_shared != 0, alignment, address, size));
        }
    }
    extern "C" fn stored() {
        with(Watch::compare);
    }
    /// Another thread may have used and freed the same bytes.
    extern "C" fn allocate(size: usize) -> *mut c_void {
        // SAFETY: any size can be asked for.
        let room = unsafe { libc::malloc(size) };
        if !room.is_null() {
            with(|watch| watch.record.forget(room.addr()..room.addr() + size));
        }
        room
    }
    Some(match name {
        b"malloc" => allocate as _,
        b"emulated.reach" => reach as _,
        b"emulated.access" => access as _,
        b"emulated.stored" => stored as _,
        _ => return None,
    })
}

pub(super) fn site() -> u32 {
    SITE.get()
}

pub(super) fn start(kernel: &'static Kernel, grid: Sizes, block: Sizes, shared: Vec<Range<usize>>) {
    let ((record, starts, conflicts, before), traffic) = (Default::default(), Traffic::if_counted());
    WATCH.set(Some(Watch { kernel, grid, block, shared, record, phase: 0, starts, conflicts, before, traffic }));
}

pub(super) fn finish() {
    if let Some(Watch { kernel, traffic: Some(traffic), .. }) = WATCH.take() {
        traffic.add_to(kernel);
    }
}

pub(super) fn with(work: impl FnOnce(&mut Watch)) {
    WATCH.with_borrow_mut(|watch| work(watch.as_mut().expect("kernels run only in a launch")));
}

impl Watch {
    pub(super) fn start_block(&mut self) {
        self.phase += 1;
        self.starts.push(self.phase);
    }

    pub(super) fn pass_barrier(&mut self) {
        self.phase += 1;
    }

    pub(super) fn start_warp(&mut self) {
        self.traffic.iter_mut().for_each(Traffic::start_warp);
    }

    pub(super) fn start_lane(&mut self) {
        self.traffic.iter_mut().for_each(Traffic::start_lane);
    }

    fn access(&mut self, kind: Kind, is_shared: bool, alignment: usize, address: usize, size: usize) {
        let fault = |what| launch::abort_at(site(), &format!("it {} {what}", kind.verb()));
        let is_shared = is_shared || self.kernel.rooms.contains(&address);
        let Some(end) = address.checked_add(size) else { fault("beyond the last address".into()) };
        if is_shared && size > 0 {
            shared::check_bounds(&self.shared, address, size).unwrap_or_else(|what| fault(what));
        }
        if alignment > 0 && !address.is_multiple_of(alignment) {
            fault(format!("at an address that is not a multiple of {alignment}, which is its alignment"));
        }
        if let Some(traffic) = self.traffic.as_mut().filter(|_| !is_shared) {
            traffic.access(site(), address, size, alignment);
        }
        let own_block = self.starts.last().copied().filter(|_| !is_shared).unwrap_or(0);
        let now = Mark::new(self.phase, site(), launch::thread_number());
        let known = self.conflicts.len();
        self.record.touch(address..end, kind, now, own_block, &mut self.conflicts);
        for conflict in &self.conflicts[known..] {
            if (kind, conflict.kind) != (Kind::Write, Kind::Write) {
                self.race(kind, conflict);
            }
            self.before.extend(contents(conflict));
        }
    }

    /// Threads may all write one value to one place, as they do with the result of a reduction.
    fn compare(&mut self) {
        let mut before = &self.before[..];
        for conflict in &self.conflicts {
            before = before.strip_prefix(contents(conflict)).unwrap_or_else(|| self.race(Kind::Write, conflict));
        }
        self.conflicts.clear();
        self.before.clear();
    }

    fn race(&self, kind: Kind, Conflict { kind: earlier, mark, bytes }: &Conflict) -> ! {
        let memory = if self.kernel.rooms.contains(&bytes.start) { "shared" } else { "global" };
        let block = self.starts.partition_point(|&start| start <= mark.phase);
        let rival = if block == self.starts.len() { "thread, with no barrier between" } else { "block" };
        let why = format!("a data race in {memory} memory: it {} what is also used by another {rival}", kind.verb());
        let thread = launch::position(mark.thread() as usize, self.block);
        let note = format!(
            "thread {thread:?} of block {:?} {} it here",
            launch::position(block - 1, self.grid),
            earlier.verb()
        );
        report(launch::fault(site(), &why).with_note(self.kernel.sites[mark.site() as usize], note))
    }
}

fn contents(conflict: &Conflict) -> &[u8] {
    // SAFETY: a thread has written these bytes in this launch, and none runs while they are looked at.
    unsafe { std::slice::from_raw_parts(conflict.bytes.start as *const u8, conflict.bytes.len()) }
}
