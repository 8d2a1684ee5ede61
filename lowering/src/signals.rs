//! Catching the signals by which a process crashes. Only Unix has them.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Several threads may crash at once. This returns on the first, which is to report it and end the process.
pub(crate) fn be_the_first() {
    static HAS_CRASHED: AtomicBool = AtomicBool::new(false);
    if HAS_CRASHED.swap(true, Ordering::SeqCst) {
        // The first may be waiting for a lock that this thread holds.
        std::thread::sleep(Duration::from_secs(5));
        exit_with_error("several threads crashed", b"");
    }
}

/// Ends the process as for any faulty input. It may be called in a signal handler.
pub(crate) fn exit_with_error(what: &str, why: &[u8]) -> ! {
    let parts = [b"error: ", what.as_bytes(), why, b"\n"];
    // One write, so that the text of another thread cannot come in between. A handler has no stack for a copy of it.
    #[cfg(unix)]
    {
        let parts = parts.map(|part| libc::iovec { iov_base: part.as_ptr().cast_mut().cast(), iov_len: part.len() });
        // SAFETY: it only reads the parts.
        unsafe { libc::writev(2, parts.as_ptr(), parts.len() as c_int) };
    }
    #[cfg(not(unix))]
    let _ = std::io::Write::write_all(&mut std::io::stderr(), &parts.concat());
    // SAFETY: it runs no destructor on what may be a broken state.
    unsafe { libc::_exit(1) }
}

/// Puts the earlier handlers back when it is dropped.
pub(crate) struct Handlers {
    #[cfg(unix)]
    earlier: [(c_int, libc::sigaction); 6],
}

#[cfg(unix)]
impl Handlers {
    /// `handler` runs on the thread's spare stack, so also when the stack overflows. A crash in there ends the process.
    pub(crate) fn for_crashes(handler: extern "C" fn(c_int)) -> Self {
        let crashes = [libc::SIGABRT, libc::SIGBUS, libc::SIGFPE, libc::SIGILL, libc::SIGSEGV, libc::SIGTRAP];
        let install = |signal| {
            // SAFETY: zeros are a valid `sigaction`, and the handler has the type that these flags call for.
            unsafe {
                let [mut action, mut earlier]: [libc::sigaction; 2] = std::mem::zeroed();
                action.sa_sigaction = handler as libc::sighandler_t;
                action.sa_flags = libc::SA_ONSTACK;
                crashes.into_iter().for_each(|blocked| _ = libc::sigaddset(&raw mut action.sa_mask, blocked));
                libc::sigaction(signal, &raw const action, &raw mut earlier);
                (signal, earlier)
            }
        };
        Self { earlier: crashes.map(install) }
    }
}

#[cfg(unix)]
impl Drop for Handlers {
    fn drop(&mut self) {
        for (signal, action) in &self.earlier {
            // SAFETY: this action was in force before.
            unsafe { libc::sigaction(*signal, action, std::ptr::null_mut()) };
        }
    }
}

#[cfg(not(unix))]
impl Handlers {
    pub(crate) fn for_crashes(_: extern "C" fn(c_int)) -> Self {
        Self {}
    }
}
