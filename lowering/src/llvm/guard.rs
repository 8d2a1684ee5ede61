//! LLVM cannot recover from some valid input, such as a type that its target has no instructions for. It then gives
//! up or crashes. Either way the process has to end, and here it ends as for any faulty input.

use std::ffi::{CStr, c_int};

use super::api::Text;
use crate::signals::{Handlers, be_the_first, exit_with_error};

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
    be_the_first();
    exit_with_error("LLVM cannot compile this program: ", reason)
}
