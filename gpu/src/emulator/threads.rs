//! Runs the threads of one block. A warp runs until all its lanes are at a barrier, and each lane until it must wait.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::null;

use corosensei::stack::DefaultStack;
use corosensei::{Coroutine, CoroutineResult, Yielder};

use super::launch::{self, Sizes};
use super::watch::{self, Watch};
use super::{POISON, report};

const WARP: usize = 32;
/// Twice what CUDA lets a thread have. Only the pages that it touches take memory.
const STACK_SIZE: usize = 1 << 20;

/// How the names of the functions that wait start.
pub(super) const WAITS: [&[u8]; 2] = [b"emulated.barrier0", b"emulated.shfl."];
/// In the order of [`Mode`].
pub(super) const MODE_NAMES: [&str; 4] = ["bfly", "up", "down", "idx"];

#[derive(Clone, Copy, PartialEq)]
#[repr(u32)]
#[expect(dead_code, reason = "kernels make them")]
enum Mode {
    Butterfly,
    Up,
    Down,
    Index,
}

/// The operands of PTX's `shfl.sync`.
#[derive(Clone, Copy, PartialEq)]
struct Shuffle {
    mode: Mode,
    members: u32,
    value: u32,
    offset: u32,
    mask_and_clamp: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// With what it has waited for.
    Ready(u64),
    AtBarrier,
    AtShuffle(Shuffle),
    Ended,
}

struct Thread {
    number: usize,
    state: State,
    /// Where it waits.
    site: u32,
    coroutine: Coroutine<u64, State, ()>,
}

thread_local! {
    /// The way out of the thread that runs, in a kernel that waits.
    static YIELDER: Cell<*const Yielder<u64, State>> = const { Cell::new(null()) };
    /// An address just above the frames of the thread that runs.
    static STACK_TOP: Cell<usize> = const { Cell::new(0) };
    static SPARE_STACKS: Cell<Vec<DefaultStack>> = const { Cell::new(Vec::new()) };
}

pub(super) fn symbol(name: &[u8]) -> Option<*mut c_void> {
    extern "C" fn barrier() {
        wait(State::AtBarrier);
    }
    /// Gives the value, and in the bit above it whether its lane was in range.
    extern "C" fn shuffle(mode: Mode, members: u32, value: u32, offset: u32, mask_and_clamp: u32) -> u64 {
        if members >> (launch::thread_number() as usize % WARP) & 1 == 0 {
            launch::abort_at(watch::site(), "it runs a shuffle, but is not among the lanes that take part");
        }
        wait(State::AtShuffle(Shuffle { mode, members, value, offset, mask_and_clamp }))
    }
    Some(match name {
        b"emulated.barrier0" => barrier as _,
        b"emulated.shuffle" => shuffle as _,
        _ => return None,
    })
}

fn wait(state: State) -> u64 {
    let (yielder, top) = (YIELDER.get(), STACK_TOP.get());
    if yielder.is_null() {
        launch::abort("it reached a barrier or a shuffle by a way that the emulator cannot follow");
    }
    // SAFETY: it is set only while coroutines run, and is the yielder of the one that runs.
    let answer = unsafe { (*yielder).suspend(state) };
    YIELDER.set(yielder);
    STACK_TOP.set(top);
    answer
}

fn stack_pointer(local: &u8) -> usize {
    std::ptr::from_ref(std::hint::black_box(local)) as usize
}

/// Whether `address` is private to the thread that runs.
pub(super) fn is_on_stack(address: usize) -> bool {
    let local = 0;
    (stack_pointer(&local)..STACK_TOP.get()).contains(&address)
}

fn start(kernel: impl Fn()) {
    let local = 0;
    STACK_TOP.set(stack_pointer(&local));
    kernel();
}

fn count(block: Sizes) -> usize {
    block.iter().product::<i64>() as usize
}

/// For a kernel that never waits.
pub(super) fn run_in_order(block: Sizes, kernel: impl Fn() + Copy) {
    for number in 0..count(block) {
        if number.is_multiple_of(WARP) {
            watch::with(Watch::start_warp);
        }
        launch::enter(number, block);
        watch::with(Watch::start_lane);
        start(kernel);
    }
}

pub(super) fn run_in_turns(block: Sizes, kernel: impl Fn() + Copy + 'static) -> Result<(), String> {
    let (mut stacks, mut threads) = (SPARE_STACKS.take(), Vec::new());
    for number in 0..count(block) {
        let stack = stacks.pop().map_or_else(|| DefaultStack::new(STACK_SIZE), Ok);
        let body = move |yielder: &Yielder<u64, State>, _| {
            YIELDER.set(yielder);
            start(kernel);
        };
        let coroutine = Coroutine::with_stack(stack.map_err(|error| error.to_string())?, body);
        threads.push(Thread { number, state: State::Ready(0), site: 0, coroutine });
    }
    loop {
        threads.chunks_mut(WARP).for_each(|warp| run_warp(warp, block));
        let Some(first) = threads.iter().find(|thread| thread.state == State::AtBarrier) else { break };
        if let Some(other) = threads.iter().find(|it| it.state == State::Ended || it.site != first.site) {
            diverge(first, other, block, "a barrier that not all threads of the block reach");
        }
        threads.iter_mut().for_each(|thread| thread.state = State::Ready(0));
        watch::with(Watch::pass_barrier);
    }
    stacks.extend(threads.into_iter().map(|thread| thread.coroutine.into_stack()));
    YIELDER.set(null());
    SPARE_STACKS.set(stacks);
    Ok(())
}

/// Until each lane has ended or is at a barrier.
fn run_warp(warp: &mut [Thread], block: Sizes) {
    loop {
        watch::with(Watch::start_warp);
        for thread in warp.iter_mut() {
            let State::Ready(answer) = thread.state else { continue };
            launch::enter(thread.number, block);
            watch::with(Watch::start_lane);
            thread.state = match thread.coroutine.resume(answer) {
                CoroutineResult::Yield(state) => state,
                CoroutineResult::Return(()) => State::Ended,
            };
            thread.site = watch::site();
        }
        let mut waiting = warp.iter().filter_map(|thread| Some((thread, thread.shuffle()?))).peekable();
        let Some(&(first, shuffle)) = waiting.peek() else { return };
        match (waiting.find(|(_, shuffle)| shuffle.absentee(warp).is_none()), shuffle.absentee(warp)) {
            (Some((_, complete)), _) => complete.exchange(warp),
            (None, other) => {
                diverge(first, other.expect("it is not complete"), block, "a shuffle that not all of its lanes reach")
            }
        }
    }
}

/// Ends the process, since `thread` waits in vain for `other`.
fn diverge(thread: &Thread, other: &Thread, block: Sizes, why: &str) -> ! {
    launch::enter(thread.number, block);
    let position = launch::position(other.number, block);
    report(match other.state {
        State::Ended => launch::fault(thread.site, &format!("{why}: thread {position:?} has ended")),
        _ => launch::fault(thread.site, why)
            .with_note(launch::place(other.site), format!("thread {position:?} waits here")),
    })
}

impl Thread {
    fn shuffle(&self) -> Option<Shuffle> {
        if let State::AtShuffle(shuffle) = self.state { Some(shuffle) } else { None }
    }
}

impl Shuffle {
    fn pairs_with(self, other: &Self) -> bool {
        (self.mode, self.members) == (other.mode, other.members)
    }

    /// A member that has yet to come. As on a GPU, one that has ended is not waited for.
    fn absentee(self, warp: &[Thread]) -> Option<&Thread> {
        let mut members =
            warp.iter().filter(|it| self.members >> (it.number % WARP) & 1 != 0 && it.state != State::Ended);
        members.find(|thread| !thread.shuffle().is_some_and(|other| self.pairs_with(&other)))
    }

    /// A lane that takes no part gives poison.
    fn exchange(self, warp: &mut [Thread]) {
        let parts: [_; WARP] = std::array::from_fn(|lane| warp.get(lane)?.shuffle().filter(|it| self.pairs_with(it)));
        for (lane, (thread, own)) in (0..).zip(warp.iter_mut().zip(parts)) {
            let Some(own) = own else { continue };
            let source = own.source(lane);
            let value = parts[source.unwrap_or(lane) as usize].map_or(u32::from_ne_bytes([POISON; 4]), |it| it.value);
            thread.state = State::Ready(u64::from(source.is_some()) << 32 | u64::from(value));
        }
    }

    /// The lane that `lane` reads, if that is in range.
    fn source(self, lane: u32) -> Option<u32> {
        let [offset, clamp, segment] = [self.offset, self.mask_and_clamp, self.mask_and_clamp >> 8].map(|it| it & 31);
        let limit = lane & segment | clamp & !segment;
        let source = match self.mode {
            Mode::Up => return lane.checked_sub(offset).filter(|&source| source >= limit),
            Mode::Down => lane + offset,
            Mode::Butterfly => lane ^ offset,
            Mode::Index => lane & segment | offset & !segment,
        };
        (source <= limit).then_some(source)
    }
}
