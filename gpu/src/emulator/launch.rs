//! Runs a kernel over its grid: one block after another, and in each, one thread after another up to the next barrier.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::{NonNull, null};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use corosensei::stack::DefaultStack;
use corosensei::{Coroutine, CoroutineResult, Yielder};

use super::compile::Kernel;
use super::memory::memory;
use super::{POISON, fail, faults};

const MOST_BLOCKS: Sizes = [(1 << 31) - 1, 65535, 65535];
const MOST_THREADS: Sizes = [1024, 1024, 64];
const MOST_THREADS_IN_ALL: i64 = 1024;
/// What any GPU allows a kernel to declare, and what the largest allow a block in all.
const MOST_STATIC_SHARED: usize = 48 << 10;
const MOST_SHARED: usize = 227 << 10;
/// Twice what CUDA lets a thread have. Only the pages that it touches take memory.
const STACK_SIZE: usize = 1 << 20;

pub(super) const BARRIER: &[u8] = b"emulated.barrier0";
pub(super) const REGISTER_NAMES: [&str; 4] = ["tid", "ctaid", "ntid", "nctaid"];

type Sizes = [i64; 3];
type Register = [AtomicU32; 3];
type Arguments = *const *const c_void;

/// In the order of [`REGISTER_NAMES`].
static REGISTERS: [Register; 4] = [const { [const { AtomicU32::new(0) }; 3] }; 4];
static THREAD_ID: &Register = &REGISTERS[0];
static BLOCK_ID: &Register = &REGISTERS[1];

/// The registers and the shared memory serve one launch at a time.
static ONE_LAUNCH: Mutex<()> = Mutex::new(());

thread_local! {
    static RUNNING: Cell<Option<&'static Kernel>> = const { Cell::new(None) };
    /// The way out of the thread that runs, in a kernel with a barrier.
    static YIELDER: Cell<*const Yielder<(), ()>> = const { Cell::new(null()) };
    static SPARE_STACKS: Cell<Vec<DefaultStack>> = const { Cell::new(Vec::new()) };
}

/// The shared memory whose size the launch gives.
pub(super) fn dynamic_shared() -> *mut u8 {
    #[repr(align(1024))]
    struct Aligned(#[expect(dead_code, reason = "only kernels read it")] [u8; MOST_SHARED]);
    static mut BYTES: Aligned = Aligned([0; MOST_SHARED]);
    (&raw mut BYTES).cast()
}

/// What compiled kernels refer to.
pub(super) fn symbol(name: &[u8]) -> Option<NonNull<c_void>> {
    extern "C" fn trap() {
        abort("it trapped, as a failed assertion does")
    }
    extern "C" fn barrier() {
        let yielder = YIELDER.get();
        if yielder.is_null() {
            abort("it reached a barrier by a way that the emulator cannot follow");
        }
        // SAFETY: it is set only while coroutines run, and is the yielder of the one that runs.
        unsafe { (*yielder).suspend(()) };
        YIELDER.set(yielder);
    }
    NonNull::new(match name {
        b"emulated.registers" => REGISTERS.as_ptr() as *mut c_void,
        b"emulated.trap" => trap as _,
        BARRIER => barrier as _,
        _ => return None,
    })
}

pub(super) fn is_in_kernel() -> bool {
    RUNNING.get().is_some()
}

/// Ends the process, for a fault of the thread that runs.
pub(super) fn abort(why: &str) -> ! {
    let [thread, block] = [THREAD_ID, BLOCK_ID].map(|register| register.each_ref().map(|axis| axis.load(Relaxed)));
    let name = RUNNING.get().map_or("", |kernel| &kernel.name);
    fail(&format!("the launch of '{name}' failed in thread {thread:?} of block {block:?}: {why}"))
}

/// `mgpuLaunchKernel`
#[rustfmt::skip]
pub(super) unsafe extern "C" fn launch(
    kernel: &'static Kernel, grid_x: i64, grid_y: i64, grid_z: i64, block_x: i64, block_y: i64, block_z: i64,
    shared: u32, _stream: usize, arguments: Arguments, _extra: usize, count: usize,
) {
    // SAFETY: there are that many arguments.
    let ran = unsafe { run(kernel, [grid_x, grid_y, grid_z], [block_x, block_y, block_z], shared as usize, arguments, count) };
    super::or_fail(&format!("the launch of '{}'", kernel.name), ran);
}

/// # Safety
/// `arguments` has `count` pointers, each to a value of the type that the kernel takes there.
unsafe fn run(
    kernel: &'static Kernel,
    grid: Sizes,
    block: Sizes,
    dynamic_size: usize,
    arguments: Arguments,
    count: usize,
) -> Result<(), String> {
    let shared: Vec<_> = kernel.shared.iter().copied().chain([(dynamic_shared() as usize, dynamic_size)]).collect();
    check_limits(kernel, grid, block, dynamic_size)?;
    if count != kernel.parameters.len() {
        return Err(format!("it is given {count} arguments, but takes {}", kernel.parameters.len()));
    }
    for (index, _) in kernel.parameters.iter().enumerate().filter(|(_, it)| it.is_used && it.ty.starts_with("ptr")) {
        // SAFETY: as the caller promises.
        let address = unsafe { (*arguments.add(index)).cast::<usize>().read_unaligned() };
        if address != 0 {
            memory().check_pointer(address).map_err(|what| format!("its argument {index} points to {what}"))?;
        }
    }
    let _alone = ONE_LAUNCH.lock().unwrap_or_else(PoisonError::into_inner);
    faults::watch();
    set(&REGISTERS[2], block);
    set(&REGISTERS[3], grid);
    let threads: Vec<Sizes> = positions(block).collect();
    // SAFETY: as the caller promises.
    let thread = move || unsafe { (kernel.thread)(arguments) };
    memory().open_host_shared();
    RUNNING.set(Some(kernel));
    for position in positions(grid) {
        set(BLOCK_ID, position);
        // SAFETY: each is a variable of that size, which only kernels use.
        shared.iter().for_each(|&(address, size)| unsafe { (address as *mut u8).write_bytes(POISON, size) });
        if kernel.has_barrier {
            run_in_turns(&threads, thread)?;
        } else {
            for &position in &threads {
                set(THREAD_ID, position);
                thread();
            }
        }
    }
    RUNNING.set(None);
    memory().close()
}

/// As on a GPU, a barrier does not wait for the threads that have ended.
fn run_in_turns(threads: &[Sizes], thread: impl Fn() + Copy + 'static) -> Result<(), String> {
    let (mut stacks, mut waiting) = (SPARE_STACKS.take(), Vec::new());
    for &position in threads {
        let stack = stacks.pop().map_or_else(|| DefaultStack::new(STACK_SIZE), Ok);
        let body = move |yielder: &Yielder<(), ()>, ()| {
            YIELDER.set(yielder);
            thread();
        };
        waiting.push((position, Coroutine::with_stack(stack.map_err(|error| error.to_string())?, body)));
    }
    while !waiting.is_empty() {
        let ended = waiting.extract_if(.., |(position, coroutine)| {
            set(THREAD_ID, *position);
            coroutine.resume(()) == CoroutineResult::Return(())
        });
        stacks.extend(ended.map(|(_, coroutine)| coroutine.into_stack()));
    }
    YIELDER.set(null());
    SPARE_STACKS.set(stacks);
    Ok(())
}

fn check_limits(kernel: &Kernel, grid: Sizes, block: Sizes, dynamic_size: usize) -> Result<(), String> {
    let static_size: usize = kernel.shared.iter().map(|&(_, size)| size).sum();
    let shared = static_size + dynamic_size;
    let text = |[x, y, z]: Sizes| format!("{x}x{y}x{z}");
    for (what, sizes, most) in [("grid", grid, MOST_BLOCKS), ("block", block, MOST_THREADS)] {
        if sizes.iter().zip(most).any(|(size, most)| !(1..=most).contains(size)) {
            return Err(format!("its {what} is {}, but must be from 1x1x1 to {}", text(sizes), text(most)));
        }
    }
    match block.iter().product::<i64>() {
        threads if threads > MOST_THREADS_IN_ALL => {
            Err(format!("its block has {threads} threads, and the limit is {MOST_THREADS_IN_ALL}"))
        }
        threads
            if let Some(most) =
                kernel.bounds.most.filter(|most| threads > most.iter().fold(1, |all, &n| n.saturating_mul(all))) =>
        {
            Err(format!("its block is {}, but it was compiled for at most {}", text(block), text(most)))
        }
        _ if let Some(exact) = kernel.bounds.exact.filter(|&exact| exact != block) => {
            Err(format!("its block is {}, but it was compiled for {}", text(block), text(exact)))
        }
        _ if static_size > MOST_STATIC_SHARED => {
            Err(format!("it declares {static_size} bytes of shared memory, and the limit is {MOST_STATIC_SHARED}"))
        }
        _ if shared > MOST_SHARED => Err(format!("its block shares {shared} bytes, and the limit is {MOST_SHARED}")),
        _ => Ok(()),
    }
}

fn positions([width, height, depth]: Sizes) -> impl Iterator<Item = Sizes> {
    (0..depth).flat_map(move |z| (0..height).flat_map(move |y| (0..width).map(move |x| [x, y, z])))
}

fn set(register: &Register, [x, y, z]: Sizes) {
    register[0].store(x as u32, Relaxed);
    register[1].store(y as u32, Relaxed);
    register[2].store(z as u32, Relaxed);
}
