//! The float formats of MLIR, and conversion for the small ones that `rustc_apfloat` lacks.

/// What a format does with the encodings that IEEE 754 gives to infinity and NaN.
#[derive(Clone, Copy, PartialEq)]
enum Specials {
    Ieee,
    /// No infinity; only the all-ones pattern is NaN.
    NanIsAllOnes,
    /// No infinity and no negative zero, whose pattern is NaN.
    NanIsNegativeZero,
    /// Every pattern is a number.
    Finite,
}

struct Layout {
    name: &'static str,
    exponent_bits: u32,
    fraction_bits: u32,
    bias: i32,
    specials: Specials,
}

macro_rules! formats {
    ($($variant:ident $name:literal $exponent:literal $fraction:literal $bias:literal $specials:ident;)*) => {
        /// MLIR's float types.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum FloatFormat { $($variant),* }

        impl FloatFormat {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            const LAYOUTS: &[Layout] = &[$(Layout {
                name: $name,
                exponent_bits: $exponent,
                fraction_bits: $fraction,
                bias: $bias,
                specials: Specials::$specials,
            }),*];
        }
    };
}

formats! {
    F64 "f64" 11 52 1023 Ieee;
    F32 "f32" 8 23 127 Ieee;
    F16 "f16" 5 10 15 Ieee;
    BF16 "bf16" 8 7 127 Ieee;
    F80 "f80" 15 64 16383 Ieee;
    F128 "f128" 15 112 16383 Ieee;
    TF32 "tf32" 8 10 127 Ieee;
    F8E5M2 "f8E5M2" 5 2 15 Ieee;
    F8E4M3 "f8E4M3" 4 3 7 Ieee;
    F8E3M4 "f8E3M4" 3 4 3 Ieee;
    F8E4M3FN "f8E4M3FN" 4 3 7 NanIsAllOnes;
    F8E5M2FNUZ "f8E5M2FNUZ" 5 2 16 NanIsNegativeZero;
    F8E4M3FNUZ "f8E4M3FNUZ" 4 3 8 NanIsNegativeZero;
    F8E4M3B11FNUZ "f8E4M3B11FNUZ" 4 3 11 NanIsNegativeZero;
    F8E8M0FNU "f8E8M0FNU" 8 0 127 NanIsAllOnes;
    F6E2M3FN "f6E2M3FN" 2 3 1 Finite;
    F6E3M2FN "f6E3M2FN" 3 2 3 Finite;
    F4E2M1FN "f4E2M1FN" 2 1 1 Finite;
}

impl FloatFormat {
    fn layout(self) -> &'static Layout {
        &Self::LAYOUTS[self as usize]
    }

    pub(super) fn named(word: &[u8]) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name().as_bytes() == word)
    }

    pub fn name(self) -> &'static str {
        self.layout().name
    }

    pub fn width(self) -> u32 {
        self.magnitude_bits() + u32::from(self != Self::F8E8M0FNU)
    }

    /// The bits of the significand, the leading one included.
    pub fn precision(self) -> u32 {
        self.layout().fraction_bits + u32::from(self != Self::F80)
    }

    fn magnitude_bits(self) -> u32 {
        self.layout().exponent_bits + self.layout().fraction_bits
    }

    /// The value of `bits`, for a format narrower than `f32`.
    pub(super) fn decode_small(self, bits: u32) -> f64 {
        let Layout { fraction_bits, bias, specials, exponent_bits, .. } = *self.layout();
        let ones = (1 << self.magnitude_bits()) - 1;
        let (negative, magnitude) = (bits > ones, bits & ones);
        let (exponent, fraction) = (magnitude >> fraction_bits, magnitude & ((1 << fraction_bits) - 1));
        let value = match specials {
            Specials::Ieee if exponent == (1 << exponent_bits) - 1 => {
                [f64::INFINITY, f64::NAN][usize::from(fraction > 0)]
            }
            Specials::NanIsAllOnes if magnitude == ones => f64::NAN,
            Specials::NanIsNegativeZero if negative && magnitude == 0 => f64::NAN,
            _ if exponent == 0 && fraction_bits > 0 => libm::scalbn(fraction.into(), 1 - bias - fraction_bits as i32),
            _ => libm::scalbn((fraction | 1 << fraction_bits).into(), exponent as i32 - bias - fraction_bits as i32),
        };
        if negative { -value } else { value }
    }

    /// The bits nearest to `value`, ties to even, for a format narrower than `f32`. `None` if it has no such value.
    pub(super) fn encode_small(self, value: f64) -> Option<u32> {
        let Layout { fraction_bits, specials, exponent_bits, .. } = *self.layout();
        let ones: u32 = (1 << self.magnitude_bits()) - 1;
        let infinity = ((1 << exponent_bits) - 1) << fraction_bits;
        let (largest, overflow, nan) = match specials {
            Specials::Ieee => (infinity - 1, infinity, Some(infinity | 1 << (fraction_bits - 1))),
            Specials::NanIsAllOnes => (ones - 1, ones, Some(ones)),
            Specials::NanIsNegativeZero => (ones, ones + 1, Some(ones + 1)),
            Specials::Finite => (ones, ones, None),
        };
        let sign = if value.is_sign_negative() { ones + 1 } else { 0 };
        if value.is_nan() || self == Self::F8E8M0FNU && sign != 0 {
            return nan.filter(|_| value.is_nan());
        }
        // Patterns of positive numbers are ordered as the numbers are, so search for the last one not above `value`.
        let bits = (0..self.magnitude_bits()).rev().fold(0, |found, bit| {
            let next = found | 1 << bit;
            if next <= largest && self.decode_small(next) <= value.abs() { next } else { found }
        });
        let below = self.decode_small(bits);
        let gap =
            if bits < largest { self.decode_small(bits + 1) - below } else { below - self.decode_small(bits - 1) };
        let excess = (value.abs() - below) * 2.0;
        let rounded = bits + u32::from(excess > gap || excess == gap && (bits & 1 == 1 || fraction_bits == 0));
        Some(match rounded {
            0 if specials == Specials::NanIsNegativeZero => 0,
            _ if rounded > largest => sign | overflow,
            _ => sign | rounded,
        })
    }
}
