//! Checks a launch against CUDA's limits, and runs its blocks one after another.

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use mg_ir::{Diagnostic, Loc};

use super::compile::Kernel;
use super::memory::memory;
use super::watch::{self, Watch};
use super::{POISON, fail, faults, printing, report, threads};

const MOST_BLOCKS: Sizes = [(1 << 31) - 1, 65535, 65535];
const MOST_THREADS: Sizes = [1024, 1024, 64];
const MOST_THREADS_IN_ALL: i64 = 1024;
/// What any GPU allows a kernel to declare, and what the largest allow a block in all.
const MOST_STATIC_SHARED: usize = 48 << 10;
const MOST_SHARED: usize = 227 << 10;

pub(super) const REGISTER_NAMES: [&str; 4] = ["tid", "ctaid", "ntid", "nctaid"];

pub(super) type Sizes = [i64; 3];
type Register = [AtomicU32; 3];
type Arguments = *const *const c_void;

/// In the order of [`REGISTER_NAMES`].
static REGISTERS: [Register; 4] = [const { [const { AtomicU32::new(0) }; 3] }; 4];
static THREAD_ID: &Register = &REGISTERS[0];
static BLOCK_ID: &Register = &REGISTERS[1];
/// The position of the thread that runs among all of its block.
static THREAD_NUMBER: AtomicU32 = AtomicU32::new(0);

/// The registers and the shared memory serve one launch at a time.
static ONE_LAUNCH: Mutex<()> = Mutex::new(());

thread_local! {
    static RUNNING: Cell<Option<&'static Kernel>> = const { Cell::new(None) };
}

/// What compiled kernels refer to.
pub(super) fn symbol(name: &[u8]) -> Option<NonNull<c_void>> {
    extern "C" fn trap() {
        abort_at(watch::site(), "it trapped, as a failed assertion does")
    }
    NonNull::new(match name {
        b"emulated.registers" => REGISTERS.as_ptr() as *mut c_void,
        b"emulated.trap" => trap as _,
        b"emulated.thread" => THREAD_NUMBER.as_ptr().cast(),
        b"vprintf" => printing::vprintf as _,
        _ => threads::symbol(name).or_else(|| watch::symbol(name))?,
    })
}

pub(super) fn is_in_kernel() -> bool {
    RUNNING.get().is_some()
}

/// Makes this thread of the block the one that runs.
pub(super) fn enter(number: usize, block: Sizes) {
    THREAD_NUMBER.store(number as u32, Relaxed);
    set(THREAD_ID, position(number, block));
}

pub(super) fn thread_number() -> u32 {
    THREAD_NUMBER.load(Relaxed)
}

/// That of a site in the kernel that runs.
pub(super) fn place(site: u32) -> Loc {
    RUNNING.get().and_then(|kernel| kernel.sites.get(site as usize)).copied().unwrap_or_default()
}

/// A fault of the thread that runs.
pub(super) fn fault(site: u32, why: &str) -> Diagnostic {
    Diagnostic::error(place(site), describe(why))
}

/// Ends the process, for a fault of the thread that runs.
pub(super) fn abort_at(site: u32, why: &str) -> ! {
    report(fault(site, why))
}

/// The same, where the place is not known.
pub(super) fn abort(why: &str) -> ! {
    fail(&describe(why))
}

fn describe(why: &str) -> String {
    let [thread, block] = [THREAD_ID, BLOCK_ID].map(|register| register.each_ref().map(|axis| axis.load(Relaxed)));
    let name = RUNNING.get().map_or("", |kernel| &kernel.name);
    format!("the launch of '{name}' failed in thread {thread:?} of block {block:?}: {why}")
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
    let shared: Vec<_> =
        kernel.shared.iter().cloned().chain(Some(kernel.dynamic..kernel.dynamic + dynamic_size)).collect();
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
    // SAFETY: as the caller promises.
    let thread = move || unsafe { (kernel.thread)(arguments) };
    memory().open_host_shared();
    RUNNING.set(Some(kernel));
    watch::start(kernel, grid, block, shared.clone());
    for number in 0..grid.iter().product::<i64>() as usize {
        set(BLOCK_ID, position(number, grid));
        // SAFETY: each is a variable of that size, which only kernels use.
        shared.iter().for_each(|bytes| unsafe { (bytes.start as *mut u8).write_bytes(POISON, bytes.len()) });
        watch::with(Watch::start_block);
        if kernel.waits {
            threads::run_in_turns(block, thread)?;
        } else {
            threads::run_in_order(block, thread);
        }
    }
    watch::finish();
    RUNNING.set(None);
    memory().close()
}

fn check_limits(kernel: &Kernel, grid: Sizes, block: Sizes, dynamic_size: usize) -> Result<(), String> {
    let static_size: usize = kernel.shared.iter().map(|bytes| bytes.len()).sum();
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

/// Where the thread or the block with this number is, among so many.
pub(super) fn position(number: usize, [width, height, _]: Sizes) -> Sizes {
    let (row, x) = (number as i64 / width, number as i64 % width);
    [x, row % height, row / height]
}

fn set(register: &Register, [x, y, z]: Sizes) {
    register[0].store(x as u32, Relaxed);
    register[1].store(y as u32, Relaxed);
    register[2].store(z as u32, Relaxed);
}
