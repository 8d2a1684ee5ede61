//! Running compiled code in this process, beside the shared libraries that it calls.

use std::ffi::{c_int, c_void};
use std::io;
use std::path::Path;
use std::ptr::{NonNull, null_mut};

use corosensei::stack::DefaultStack;
use libloading::Library;

use crate::llvm::open;
use crate::signals::{Handlers, be_the_first, exit_with_error};

/// Only the pages that the program touches take memory. Under `ulimit -v`, it may have to do with less.
const STACK_SIZE: usize = 1 << 30;

/// Shared libraries for a program to call. They are never unloaded, as they may have started threads.
#[derive(Clone, Default)]
pub struct Libraries {
    loaded: Vec<&'static Library>,
    /// Functions of this process, by name.
    own: Vec<(&'static str, NonNull<c_void>)>,
}

impl Libraries {
    /// Where two define a symbol, the first wins. A bare name is a file in the current folder, or else the system's.
    pub fn load(&mut self, path: &Path) -> Result<(), String> {
        let here = Path::new(".").join(path);
        let library = open(if here.is_file() { &here } else { path });
        let library = library.map_err(|why| format!("cannot load the library {}: {why}", path.display()))?;
        self.loaded.push(Box::leak(Box::new(library)));
        Ok(())
    }

    /// Offers the program a C function of this process, unless a library has one of that name.
    #[doc(hidden)]
    pub fn define(&mut self, name: &'static str, function: *const ()) {
        self.own.extend(NonNull::new(function.cast_mut().cast()).map(|address| (name, address)));
    }

    pub(super) fn symbol(&self, name: &[u8]) -> Option<NonNull<c_void>> {
        // SAFETY: any symbol can be read as a bare address.
        let find = |library: &&Library| NonNull::new(*unsafe { library.get::<*mut c_void>(name) }.ok()?);
        let own = || self.own.iter().find(|(known, _)| known.as_bytes() == name).map(|&(_, address)| address);
        self.loaded.iter().find_map(find).or_else(own)
    }
}

/// Runs `work`, which calls compiled code, as if that were the whole process. It can do whatever a C program can. If it
/// traps, its output is flushed, and the process ends with an error message and status 1. If nothing reads its output
/// any more, the process ends with status 0.
pub fn as_process<R>(work: impl FnOnce() -> io::Result<R>) -> io::Result<R> {
    #[cfg(unix)]
    // SAFETY: the handler only ends the process. Rust ignores this signal, but C code relies on it to stop printing.
    unsafe {
        libc::signal(libc::SIGPIPE, on_closed_pipe as *const () as libc::sighandler_t)
    };
    let _handlers = Handlers::for_crashes(on_trap);
    // The heap of any other thread gives its largest buffers back to the system, whatever it is told.
    let stack = DefaultStack::new(STACK_SIZE).or_else(|_| DefaultStack::new(STACK_SIZE / 16))?;
    let outcome = corosensei::on_stack(stack, work);
    // SAFETY: null stands for every stream.
    if unsafe { libc::fflush(null_mut()) } == 0 { outcome } else { Err(io::Error::last_os_error()) }
}

/// Tells glibc's `malloc` to keep what is freed, so that a buffer that is allocated again costs no page faults.
pub fn keep_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // A pad as large as the heaps of other threads keeps those from being unmapped.
    for (setting, value) in [(libc::M_MMAP_MAX, 0), (libc::M_TRIM_THRESHOLD, -1), (libc::M_TOP_PAD, 64 << 20)] {
        // SAFETY: any setting leaves `malloc` working.
        unsafe { libc::mallopt(setting, value) };
    }
}

#[cfg(unix)]
extern "C" fn on_closed_pipe(_: c_int) {
    // SAFETY: it may be called in a signal handler.
    unsafe { libc::_exit(0) }
}

extern "C" fn on_trap(signal: c_int) {
    be_the_first();
    // SAFETY: the process is lost anyway. The thread that trapped may take stdio's locks again.
    unsafe {
        #[cfg(unix)]
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        libc::fflush(null_mut());
    }
    let cause = match signal {
        libc::SIGABRT => "it aborted, as after a failed assertion (SIGABRT)",
        libc::SIGFPE => "an integer division by zero, or one that overflows (SIGFPE)",
        libc::SIGILL => "an illegal instruction, or code that should be unreachable (SIGILL)",
        libc::SIGSEGV => "an illegal access to memory, or a stack overflow (SIGSEGV)",
        #[cfg(unix)]
        libc::SIGBUS => "an illegal access to memory (SIGBUS)",
        _ => "a trap instruction (SIGTRAP)",
    };
    exit_with_error("the program trapped: ", cause.as_bytes())
}
