//! CUDA's `vprintf`, which takes its arguments in a struct, over the C library's `printf`.

use std::ffi::{CStr, CString, c_char, c_int};

use super::launch;

const CONVERSIONS: &[u8] = b"%cdiouxXpseEfFgGaA";

/// Gives the number of arguments that it took.
///
/// # Safety
/// `format` is a C string, and `fields` has what it asks for, each at a multiple of its size.
pub(super) unsafe extern "C" fn vprintf(format: *const c_char, mut fields: *const u8) -> c_int {
    // SAFETY: as the caller promises.
    let (mut rest, mut count) = (unsafe { CStr::from_ptr(format) }.to_bytes(), 0);
    while !rest.is_empty() {
        let start = rest.iter().position(|&byte| byte == b'%').unwrap_or(rest.len());
        let length = rest[start..].iter().skip(1).position(|byte| CONVERSIONS.contains(byte));
        let end = length.map_or(rest.len(), |length| start + length + 2);
        let (conversion, piece) = (&rest[start..end], CString::new(&rest[..end]).expect("it is part of a C string"));
        let piece = piece.as_ptr();
        // SAFETY: the piece has at most one conversion, which is given the type that it takes.
        unsafe {
            match conversion {
                [] | b"%%" => libc::printf(piece),
                [_, flags @ .., last]
                    if length.is_some() && flags.iter().all(|it| b"#0123456789 +-.hlz".contains(it)) =>
                {
                    count += 1;
                    match last {
                        b'e' | b'E' | b'f' | b'F' | b'g' | b'G' | b'a' | b'A' => {
                            libc::printf(piece, take::<f64>(&mut fields))
                        }
                        _ if conversion.iter().any(|byte| b"lzps".contains(byte)) => {
                            libc::printf(piece, take::<u64>(&mut fields))
                        }
                        _ => libc::printf(piece, take::<u32>(&mut fields)),
                    }
                }
                _ => launch::abort(&format!(
                    "it prints with '{}', which the emulator does not have",
                    conversion.escape_ascii()
                )),
            }
        };
        rest = &rest[end..];
    }
    count
}

/// # Safety
/// The next field has the type `T`.
unsafe fn take<T>(fields: &mut *const u8) -> T {
    let field = fields.map_addr(|address| address.next_multiple_of(size_of::<T>()));
    *fields = field.wrapping_add(size_of::<T>());
    // SAFETY: as the caller promises.
    unsafe { field.cast::<T>().read() }
}
