//! LLVM cannot recover from some valid input, such as a type that its target has no instructions for. It then gives
//! up or crashes. Either way the process has to end, and here it ends as for any faulty input.

use std::ffi::{CStr, c_int};

use super::api::Text;
use crate::signals::Handlers;

pub(super) extern "C" fn on_fatal_error(reason: Text) {
    // SAFETY: LLVM passes a C string.
    give_up(unsafe { CStr::from_ptr(reason) }.to_bytes().trim_ascii_end())
}

/// Runs `step`, which calls LLVM.
pub(super) fn guarded<R>(step: impl FnOnce() -> R) -> R {
    extern "C" fn on_crash(_: c_int) {
        give_up(b"it crashed; --emit=llvm shows what it was given")
    }
    let _handlers = Handlers::for_crashes(on_crash);
    step()
}

fn give_up(reason: &[u8]) -> ! {
    for part in [b"error: LLVM cannot compile this program: ", reason, b"\n"] {
        // SAFETY: it reads `part`, and may be called in a signal handler.
        unsafe { libc::write(2, part.as_ptr().cast(), part.len() as _) };
    }
    // SAFETY: it may be called in a signal handler, and runs none of LLVM's destructors on their broken state.
    unsafe { libc::_exit(1) }
}
