; Converting between `float` and the bits of the 16-bit floats. Rounding is to the nearest, and ties go to even.

define internal float @bfloat.widen(i16 %narrow) {
  %low = zext i16 %narrow to i32
  %bits = shl i32 %low, 16
  %x = bitcast i32 %bits to float
  ret float %x
}

define internal i16 @bfloat.round(float %x) {
  %bits = bitcast float %x to i32
  %high = lshr i32 %bits, 16
  %odd = and i32 %high, 1
  %bias = add i32 %odd, u0x7FFF
  %biased = add i32 %bits, %bias
  %number = lshr i32 %biased, 16
  %quiet = or i32 %high, u0x40
  %is_nan = fcmp uno float %x, %x
  %rounded = select i1 %is_nan, i32 %quiet, i32 %number
  %narrow = trunc i32 %rounded to i16
  ret i16 %narrow
}

define internal float @half.widen(i16 %narrow) {
  %low = sext i16 %narrow to i32
  %sign = and i32 %low, u0x80000000
  %size = and i32 %low, u0x7FFF
  %moved = shl i32 %size, 13
  ; Multiplying by 2^112 mends the exponent's bias, and normalizes a subnormal.
  %tiny = bitcast i32 %moved to float
  %scaled = fmul float %tiny, 0x46F0000000000000
  %finite = bitcast float %scaled to i32
  %special = or i32 %moved, u0x7F800000
  %is_finite = icmp ult i32 %size, u0x7C00
  %unsigned = select i1 %is_finite, i32 %finite, i32 %special
  %bits = or i32 %unsigned, %sign
  %x = bitcast i32 %bits to float
  ret float %x
}

define internal i16 @half.round(float %x) {
  %bits = bitcast float %x to i32
  %size = and i32 %bits, u0x7FFFFFFF
  %high = lshr i32 %size, 13
  ; A normal result: take 112 from the exponent, and add just under half a unit.
  %odd = and i32 %high, 1
  %bias = add i32 %odd, u0xC8000FFF
  %biased = add i32 %size, %bias
  %normal = lshr i32 %biased, 13
  ; A subnormal one: adding 0.5 leaves it, rounded, in the low bits.
  %magnitude = bitcast i32 %size to float
  %sum = fadd float %magnitude, 0.5
  %sum_bits = bitcast float %sum to i32
  %subnormal = and i32 %sum_bits, u0x7FF
  %payload = and i32 %high, u0x1FF
  %nan = or i32 %payload, u0x7E00
  %is_small = icmp ult i32 %size, u0x38800000
  %is_large = icmp uge i32 %size, u0x47800000
  %is_nan = fcmp uno float %x, %x
  %finite = select i1 %is_small, i32 %subnormal, i32 %normal
  %number = select i1 %is_large, i32 u0x7C00, i32 %finite
  %unsigned = select i1 %is_nan, i32 %nan, i32 %number
  %top = lshr i32 %bits, 16
  %sign = and i32 %top, u0x8000
  %rounded = or i32 %unsigned, %sign
  %narrow = trunc i32 %rounded to i16
  ret i16 %narrow
}

; Of the two floats around a number that was rounded to `near`, the one whose last bit is set.
define internal float @float.to_odd(float %near, i1 %is_inexact, i1 %grew) {
  %bits = bitcast float %near to i32
  %step = zext i1 %grew to i32
  %below = sub i32 %bits, %step
  %last = zext i1 %is_inexact to i32
  %odd = or i32 %below, %last
  %x = bitcast i32 %odd to float
  ret float %x
}
