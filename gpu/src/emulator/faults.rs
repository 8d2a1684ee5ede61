//! Gives a meaning to the signals that closed pages and faulty kernels raise.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;
use std::sync::OnceLock;

use super::memory::memory;
use super::{fail, launch, watch};

const SIGNALS: [c_int; 4] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE];

/// The actions that ours took the place of.
static EARLIER: OnceLock<[libc::sigaction; 4]> = OnceLock::new();

pub(super) fn watch() {
    // SAFETY: zeros are a valid `sigaction`, and the handler has the type that its flag calls for.
    let install = |signal| unsafe {
        let [mut action, mut earlier]: [libc::sigaction; 2] = std::mem::zeroed();
        action.sa_sigaction = on_signal as *const () as libc::sighandler_t;
        action.sa_flags = libc::SA_SIGINFO;
        if libc::sigaction(signal, &raw const action, &raw mut earlier) != 0 {
            fail(&format!("the emulator cannot watch for faults: {}", std::io::Error::last_os_error()));
        }
        earlier
    };
    EARLIER.get_or_init(|| SIGNALS.map(install));
}

/// The signal comes from an instruction of compiled code or of a copy, so this thread holds none of the locks taken here.
extern "C" fn on_signal(signal: c_int, info: &libc::siginfo_t, _: *mut c_void) {
    // SAFETY: each of these signals comes with an address.
    let address = unsafe { info.si_addr() } as usize;
    let is_on_device = memory().holds(address);
    match launch::is_in_kernel() {
        // A buffer is opened when the kernel first touches it.
        true if is_on_device => {
            let opened = memory().open_range(address, 1);
            if let Err(why) = opened {
                launch::abort_at(watch::site(), &format!("it made an illegal access: {why}"));
            }
        }
        true if signal == libc::SIGFPE => launch::abort("it divided by zero"),
        true if signal == libc::SIGILL => launch::abort("it ran an illegal instruction"),
        true => launch::abort(&format!("it made an illegal access, at the address {address:#x}")),
        false if is_on_device => {
            fail("the host touched memory of the device; copy it with gpu.memcpy, and free it with gpu.dealloc")
        }
        false => {
            for (&signal, earlier) in SIGNALS.iter().zip(EARLIER.wait()) {
                // SAFETY: this action was in force before.
                if unsafe { libc::sigaction(signal, earlier, null_mut()) } != 0 {
                    fail("the host crashed");
                }
            }
            // SAFETY: it is delivered to the earlier action when we return.
            unsafe { libc::raise(signal) };
        }
    }
}
