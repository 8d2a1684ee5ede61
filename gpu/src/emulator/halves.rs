//! What code generation calls to convert 16-bit floats, which only a recent libgcc has.
//!
//! Such a float travels in the low bits of a register for floats, so an `f32` can stand for it.

use std::ffi::c_void;
use std::ptr::NonNull;

use mg_ir::{FloatFormat, Scalar, Type};

pub(super) fn symbol(name: &[u8]) -> Option<NonNull<c_void>> {
    NonNull::new(match name {
        b"__truncsfhf2" => from_single::<false> as _,
        b"__truncsfbf2" => from_single::<true> as _,
        b"__truncdfhf2" => from_double::<false> as _,
        b"__truncdfbf2" => from_double::<true> as _,
        b"__extendhfsf2" => widen as _,
        _ => return None,
    })
}

extern "C" fn from_single<const IS_BRAIN: bool>(x: f32) -> f32 {
    from_double::<IS_BRAIN>(x.into())
}

extern "C" fn from_double<const IS_BRAIN: bool>(x: f64) -> f32 {
    let narrow = Scalar::float(Type::float(if IS_BRAIN { FloatFormat::BF16 } else { FloatFormat::F16 }), x);
    let bits = narrow.and_then(|narrow| narrow.bitcast(Type::int(16))?.to_u128());
    f32::from_bits(bits.expect("both types have NaN and infinities") as u32)
}

extern "C" fn widen(x: f32) -> f32 {
    let narrow = Scalar::int(Type::int(16), (x.to_bits() as i16).into()).bitcast(Type::float(FloatFormat::F16));
    narrow.and_then(Scalar::to_f64).expect("an f64 holds any f16") as f32
}
