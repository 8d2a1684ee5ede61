//! The elements of a constant vector or tensor, packed in row-major order.
//!
//! Equal elements are always stored once, so a splat has one spelling and is never expanded.

use super::intern::keep;
use super::{Attr, AttrKind, Scalar, Type, TypeKind};

/// The elements of a `dense<...>` attribute of numbers. A splat stores only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dense<'a> {
    ty: Type,
    bytes: &'a [u8],
}

impl<'a> Dense<'a> {
    /// The most bytes in a constant of numbers wider than 128 bits, each of which may have been written as one digit.
    pub(crate) const MAX_WIDE_BYTES: usize = 1 << 24;

    /// A large constant is rearranged into at most so many times its elements.
    const MAX_GROWTH: usize = 4;

    /// Whether `count` numbers of type `part` may be stored.
    pub(crate) fn has_room(part: Type, count: usize) -> bool {
        Scalar::size(part) <= 16 || count <= Self::MAX_WIDE_BYTES / Scalar::size(part)
    }

    /// The scalar type of one part of an element of `ty`, and the number of parts: a complex number has two.
    pub(crate) fn layout(ty: Type) -> Option<(Type, usize)> {
        let (part, parts) = match ty.element().kind() {
            TypeKind::Complex(part) => (part, 2),
            _ => (ty.element(), 1),
        };
        part.width().map(|_| (part, parts))
    }

    /// Whether its elements, in rows of one for each dimension of `ty`, are indices of elements of that.
    pub(crate) fn indexes(self, ty: Type) -> bool {
        let fits = |(at, &size)| self.element(at).and_then(Scalar::to_i64).is_some_and(|i| (0..size).contains(&i));
        (0..self.ty.element_count().unwrap_or(0)).zip(ty.shape().unwrap_or_default().iter().cycle()).all(fits)
    }

    /// As `from_bytes`, where one element does not stand for all.
    pub(crate) fn from_all_bytes(ty: Type, bytes: &[u8]) -> Option<Attr> {
        let (part, parts) = Self::layout(ty)?;
        (Some(bytes.len()) == ty.element_count()?.checked_mul(Scalar::size(part) * parts))
            .then(|| Self::from_bytes(ty, bytes))?
    }

    /// The constant of type `ty` with these little-endian bytes, of one element or of all.
    #[doc(hidden)]
    pub fn from_bytes(ty: Type, bytes: &[u8]) -> Option<Attr> {
        let (part, parts) = Self::layout(ty)?;
        let (stride, count) = (Scalar::size(part) * parts, ty.element_count()?);
        if bytes.len() != stride && Some(bytes.len()) != count.checked_mul(stride) {
            return None;
        }
        let uniform = !bytes.is_empty() && bytes[stride..] == bytes[..bytes.len() - stride];
        Some(Attr::new(AttrKind::Dense(Dense { ty, bytes: if uniform { &bytes[..stride] } else { bytes } })))
    }

    /// The constant of type `ty` with these elements: one for a splat, or all. `None` if they do not suit the type.
    pub fn from_elements(ty: Type, elements: impl IntoIterator<Item = Scalar>) -> Option<Attr> {
        let mut bytes = Vec::new();
        for (element, count) in elements.into_iter().zip(1..) {
            (element.ty() == ty.element() && Self::has_room(element.ty(), count))
                .then(|| element.write_bytes(&mut bytes))?;
        }
        Self::from_bytes(ty, &bytes)
    }

    pub fn ty(self) -> Type {
        self.ty
    }

    /// The stored scalars, each little-endian in a whole number of bytes.
    pub fn bytes(self) -> &'a [u8] {
        self.bytes
    }

    /// The stored scalars. A splat stores one element; a complex element is two scalars.
    pub fn stored(self) -> impl ExactSizeIterator<Item = Scalar> + Clone + 'a {
        let (part, _) = Self::layout(self.ty).expect("checked when the attribute was made");
        self.bytes.chunks_exact(Scalar::size(part)).map(move |bytes| Scalar::from_bytes(part, bytes))
    }

    pub fn is_splat(self) -> bool {
        Self::layout(self.ty).is_some_and(|(part, parts)| self.bytes.len() == Scalar::size(part) * parts)
    }

    /// The element at a row-major position, unless it is complex. A splat has its element everywhere.
    pub fn element(self, position: usize) -> Option<Scalar> {
        let element = self.ty.element();
        let size = element.width().map(|_| Scalar::size(element))?;
        let start = if self.bytes.len() == size { 0 } else { position.checked_mul(size)? };
        Some(Scalar::from_bytes(element, self.bytes.get(start..)?.get(..size)?))
    }

    /// The constant of type `ty` that has at each index the element at the position which `strides` give, or the last.
    pub(crate) fn restrided(self, strides: &[usize], ty: Type) -> Option<Attr> {
        let (old_count, count) = (self.ty.element_count()?, ty.element_count()?);
        let (shape, (part, parts)) = (ty.shape()?, Self::layout(ty)?);
        let fits = count <= old_count.saturating_mul(Self::MAX_GROWTH).max(Self::MAX_WIDE_BYTES);
        (fits && old_count > 0 && shape.len() == strides.len() && ty.element() == self.ty.element()).then_some(())?;
        if self.is_splat() {
            return Self::from_bytes(ty, self.bytes);
        }
        let size = Scalar::size(part) * parts;
        let (length, step) =
            shape.last().zip(strides.last()).map_or((1, 0), |(&length, &step)| (length as usize, step));
        let mut bytes = Vec::with_capacity(count * size);
        for row in 0..count / length.max(1) {
            let (mut rest, mut start) = (row, 0usize);
            for (&length, &stride) in shape.iter().zip(strides).rev().skip(1) {
                start = start.saturating_add(stride.saturating_mul(rest % length as usize));
                rest /= length as usize;
            }
            if step == 1 && start.saturating_add(length) <= old_count {
                bytes.extend_from_slice(&self.bytes[start * size..][..length * size]);
                continue;
            }
            for column in 0..length {
                let at = start.saturating_add(step.saturating_mul(column)).min(old_count - 1);
                bytes.extend_from_slice(&self.bytes[at * size..][..size]);
            }
        }
        Self::from_bytes(ty, &bytes)
    }

    pub(super) fn kept(self) -> Dense<'static> {
        Dense { ty: self.ty, bytes: keep(self.bytes) }
    }
}
