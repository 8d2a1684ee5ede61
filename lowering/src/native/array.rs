//! The arguments and results of an entry, as the host holds them.

use std::borrow::Cow;
use std::fmt;

use mg_ir::{FloatFormat, Signedness, Type, TypeKind};

/// Numbers in row-major order and in this machine's byte order. A scalar has no dimensions.
#[derive(Clone, Debug, PartialEq)]
pub struct Array<'a> {
    /// A type for which [`element_size`] gives one.
    pub element: Type,
    pub shape: Vec<usize>,
    pub bytes: Cow<'a, [u8]>,
}

/// The bytes of a number of type `ty`, if an array can hold it.
pub fn element_size(ty: Type) -> Option<usize> {
    use FloatFormat::{BF16, F16, F32, F64};
    match ty.kind() {
        TypeKind::Index => Some(8),
        TypeKind::Integer(1 | 8 | 16 | 32 | 64, _) | TypeKind::Float(F16 | BF16 | F32 | F64) => {
            Some(ty.width()?.div_ceil(8) as usize)
        }
        TypeKind::Complex(part) if matches!(part.kind(), TypeKind::Float(F32 | F64)) => Some(2 * element_size(part)?),
        _ => None,
    }
}

/// Whether the host's numbers of type `given` serve for a program's of type `wanted`. The host's `i32` has a sign.
pub fn stands_for(given: Type, wanted: Type) -> bool {
    match (given.kind(), wanted.kind()) {
        (TypeKind::Integer(width, _), TypeKind::Integer(other, Signedness::Signless))
        | (TypeKind::Integer(width, Signedness::Signless), TypeKind::Integer(other, Signedness::Signed)) => {
            width == other
        }
        (TypeKind::Integer(width, _), TypeKind::Index) => width == 64,
        _ => given == wanted,
    }
}

impl Array<'_> {
    /// The array of the elements at these `strides`, where `elements_at` takes a distance and a count, both in
    /// elements, and gives their bytes.
    pub fn gather<'b>(
        element: Type,
        shape: Vec<usize>,
        strides: &[isize],
        elements_at: impl Fn(isize, usize) -> &'b [u8],
    ) -> Self {
        let (mut bytes, mut outer, mut run) = (Vec::new(), shape.len(), 1);
        if !shape.contains(&0) {
            while outer > 0 && (shape[outer - 1] == 1 || strides[outer - 1] == run as isize) {
                (outer, run) = (outer - 1, run * shape[outer - 1]);
            }
            for number in 0..shape[..outer].iter().product() {
                let step = |(rest, distance), (size, stride)| (rest / size, distance + (rest % size) as isize * stride);
                let sizes = shape[..outer].iter().copied().zip(strides.iter().copied()).rev();
                bytes.extend_from_slice(elements_at(sizes.fold((number, 0), step).1, run));
            }
        }
        Self { element, shape, bytes: bytes.into() }
    }

    pub fn borrowed(&self) -> Array<'_> {
        Array { element: self.element, shape: self.shape.clone(), bytes: Cow::Borrowed(&self.bytes) }
    }

    /// The distance from each element to the next in each dimension.
    pub(super) fn strides(&self) -> Vec<usize> {
        let inner = |d: usize| self.shape[d + 1..].iter().fold(1, |product: usize, &size| product.wrapping_mul(size));
        (0..self.shape.len()).map(inner).collect()
    }

    /// Whether it can be passed for a number, a tensor or a memref of type `ty`, whatever the layout of that.
    pub(super) fn suits(&self, ty: Type) -> bool {
        let sizes = ty.shape().unwrap_or_default();
        let agrees = |(&size, &wanted): (&usize, &i64)| wanted < 0 || wanted as usize == size;
        stands_for(self.element, ty.element())
            && sizes.len() == self.shape.len()
            && self.shape.iter().zip(sizes).all(agrees)
    }
}

/// Its type, as in `2x3xf32`.
impl fmt::Display for Array<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.shape.iter().try_for_each(|size| write!(f, "{size}x"))?;
        self.element.fmt(f)
    }
}
