//! `--device=emulated`: the `mgpu*` functions for a GPU that is not there. A kernel's LLVM IR is compiled for the CPU.
//!
//! All work is done at once, so streams and events hold nothing. Every function here is called by compiled code, which
//! vouches for its pointers as it would to the driver. A fault ends the process, with status 1.

mod compile;
mod faults;
mod halves;
mod instrument;
mod launch;
mod memory;
mod printing;
mod races;
mod shared;
mod threads;
mod traffic;
mod watch;

use std::ffi::{CStr, c_char, c_void};
use std::io::Write;
use std::ptr::{NonNull, null_mut};
use std::sync::{Arc, OnceLock};

use mg_ir::{Diagnostic, Loc, Source};
use mg_lowering::Libraries;

use compile::{Kernel, Kernels};
use memory::memory;
pub(crate) use traffic::{count_traffic, statistics};

/// Fresh memory is full of this, which makes a NaN of any float.
const POISON: u8 = 0xff;

/// What the places in kernels refer to.
static SOURCE: OnceLock<Arc<Source>> = OnceLock::new();

pub(crate) fn offer(libraries: &mut Libraries, source: &Arc<Source>) {
    SOURCE.get_or_init(|| source.clone());
    let functions = [
        ("mgpuModuleLoad", load as *const ()),
        ("mgpuModuleLoadJIT", load_ptx as _),
        ("mgpuModuleGetFunction", kernel as _),
        ("mgpuLaunchKernel", launch::launch as _),
        ("mgpuStreamCreate", handle as _),
        ("mgpuEventCreate", handle as _),
        ("mgpuMemAlloc", allocate as _),
        ("mgpuMemFree", free as _),
        ("mgpuMemcpy", copy as _),
        ("mgpuMemset16", fill::<u16> as _),
        ("mgpuMemset32", fill::<u32> as _),
        ("mgpuMemHostRegister", register as _),
        ("mgpuMemHostUnregister", unregister as _),
        ("mgpuMemHostRegisterMemRef", register_memref as _),
        ("mgpuMemHostUnregisterMemRef", unregister_memref as _),
        ("mg_unregister_buffer", unregister_buffer as _),
    ];
    let idle = [
        "mgpuModuleUnload",
        "mgpuSetDefaultDevice",
        "mgpuStreamDestroy",
        "mgpuStreamSynchronize",
        "mgpuStreamWaitEvent",
        "mgpuEventDestroy",
        "mgpuEventSynchronize",
        "mgpuEventRecord",
    ];
    for (name, function) in functions.into_iter().chain(idle.map(|name| (name, do_nothing as _))) {
        libraries.define(name, function);
    }
}

pub(crate) fn leaks() -> Option<String> {
    let (count, bytes) = memory().in_use();
    let buffers = if count == 1 { "buffer" } else { "buffers" };
    (count > 0).then(|| format!("the program did not free {count} {buffers} on the device, of {bytes} bytes in all"))
}

fn report(fault: Diagnostic) -> ! {
    match SOURCE.get().filter(|_| fault.loc() != Loc::UNKNOWN) {
        Some(source) => exit(&fault.render(source)),
        None => fail(fault.message()),
    }
}

fn fail(message: &str) -> ! {
    exit(&format!("error: {message}\n"))
}

fn exit(text: &str) -> ! {
    // SAFETY: null stands for every stream.
    unsafe { libc::fflush(null_mut()) };
    let _ = std::io::stderr().write_all(text.as_bytes());
    // SAFETY: it runs no destructor, which could need a lock that we hold.
    unsafe { libc::_exit(1) }
}

fn or_fail<T>(call: &str, result: Result<T, String>) -> T {
    result.unwrap_or_else(|why| fail(&format!("{call} failed: {why}")))
}

extern "C" fn do_nothing() {}

extern "C" fn handle() -> NonNull<c_void> {
    NonNull::dangling()
}

unsafe extern "C" fn load(image: *const u8, size: usize) -> &'static Kernels {
    // SAFETY: the image has that size.
    let image = unsafe { std::slice::from_raw_parts(image, size) };
    Box::leak(Box::new(or_fail("mgpuModuleLoad", compile::compile(image))))
}

extern "C" fn load_ptx() {
    fail(
        "mgpuModuleLoadJIT failed: the emulator cannot run PTX; compile the kernels with the format 'llvm' (cubin-format=llvm)",
    )
}

unsafe extern "C" fn kernel(module: &'static Kernels, name: *const c_char) -> &'static Kernel {
    // SAFETY: the name is a C string.
    let name = unsafe { CStr::from_ptr(name) }.to_string_lossy();
    or_fail("mgpuModuleGetFunction", module.get(&*name).ok_or_else(|| format!("there is no kernel '{name}'")))
}

extern "C" fn allocate(size: usize, _stream: usize, host_shared: u8) -> usize {
    faults::watch();
    if size == 0 { 0 } else { or_fail("mgpuMemAlloc", memory().allocate(size, host_shared & 1 != 0)) }
}

extern "C" fn free(address: usize) {
    if address != 0 {
        or_fail("mgpuMemFree", memory().free(address));
    }
}

unsafe extern "C" fn copy(to: *mut u8, from: *const u8, size: usize) {
    if size > 0 {
        or_fail("mgpuMemcpy", memory().open_range(to as usize, size));
        or_fail("mgpuMemcpy", memory().open_range(from as usize, size));
        // SAFETY: each is inside a buffer of the device, or is the host's.
        unsafe { std::ptr::copy(from, to, size) };
        or_fail("mgpuMemcpy", memory().close());
    }
}

unsafe extern "C" fn fill<T: Copy>(to: *mut T, value: T, count: usize) {
    if count > 0 {
        let call = format!("mgpuMemset{}", 8 * size_of::<T>());
        or_fail(&call, memory().check_pointer(to as usize).map_err(|what| format!("it is given {what}")));
        or_fail(&call, memory().open_range(to as usize, count.saturating_mul(size_of::<T>())));
        // SAFETY: that many lie inside a buffer of the device, or one that the host has registered.
        (0..count).for_each(|index| unsafe { to.add(index).write_unaligned(value) });
        or_fail(&call, memory().close());
    }
}

extern "C" fn register(address: usize, size: usize) {
    memory().register(address, size);
}

extern "C" fn unregister(address: usize) {
    or_fail("mgpuMemHostUnregister", memory().unregister(address));
}

unsafe extern "C" fn unregister_buffer(buffer: *mut c_void) {
    #[cfg(target_vendor = "apple")]
    use libc::malloc_size as malloc_usable_size;
    #[cfg(not(target_vendor = "apple"))]
    use libc::malloc_usable_size;
    // SAFETY: it is null or from `malloc`, as it is about to be freed.
    let range = buffer as usize..buffer as usize + unsafe { malloc_usable_size(buffer) };
    while memory().take_registered(&range).is_some() {}
}

/// A kernel is given the pointer without the offset, so the range starts there.
unsafe extern "C" fn register_memref(rank: usize, memref: *const usize, element_size: usize) {
    // SAFETY: a descriptor has two pointers and an offset, and then its sizes and its strides.
    let fields = unsafe { std::slice::from_raw_parts(memref, 3 + 2 * rank) };
    let (sizes, strides) = fields[3..].split_at(rank);
    let reach = |(&size, &stride): (&usize, &usize)| {
        size.saturating_sub(1).saturating_mul(stride.cast_signed().max(0).cast_unsigned())
    };
    let span = if sizes.contains(&0) { 0 } else { sizes.iter().zip(strides).map(reach).fold(1, usize::saturating_add) };
    register(fields[1], span.saturating_add(fields[2]).saturating_mul(element_size));
}

extern "C" fn unregister_memref(_rank: usize, &[_, data]: &[usize; 2]) {
    unregister(data);
}
