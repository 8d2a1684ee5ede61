//! The arguments and results of a compiled [`Function`](crate::Function), as `ndarray` arrays.

use std::borrow::Cow;

use bytemuck::{CheckedBitPattern, NoUninit};
use mg_ir::Type;
use mg_lowering::Array;
use ndarray::{ArrayBase, ArrayD, Data, DataMut, Dimension};

use crate::Error;

/// A Rust type of the numbers in an array.
///
/// `bool` stands for `i1`. A signless integer type takes either sign, and `index` takes those of 64 bits.
pub trait Element: NoUninit + CheckedBitPattern + sealed::Named {}

mod sealed {
    pub trait Named {
        const NAME: &'static str;
    }
}

macro_rules! elements {
    ($($rust:ty: $name:literal),*) => {$(
        impl sealed::Named for $rust {
            const NAME: &'static str = $name;
        }

        impl Element for $rust {}

        impl From<$rust> for Argument<'_> {
            fn from(number: $rust) -> Self {
                Self::new::<$rust>(&[], bytemuck::bytes_of(&number).to_vec().into())
            }
        }
    )*};
}

elements!(bool: "i1", i8: "i8", i16: "i16", i32: "i32", i64: "i64", u8: "ui8", u16: "ui16", u32: "ui32", u64: "ui64", f32: "f32", f64: "f64");

fn type_of<T: Element>() -> Type {
    Type::from_keyword(T::NAME.as_bytes()).expect("each names a type")
}

type Update<'a> = Box<dyn FnOnce(&[u8]) + 'a>;

/// An argument of a call: `into()` makes one of a number, or of a reference to an array or a view of any layout.
///
/// A row-major array that is passed for a tensor is not copied. For a memref the function works on a copy, which is
/// written back if the reference is `&mut`.
pub struct Argument<'a> {
    array: Array<'a>,
    update: Update<'a>,
}

/// A result of a call. A number has no dimensions.
#[derive(Clone, Debug, PartialEq)]
pub struct Tensor(pub(crate) Array<'static>);

impl<'a> Argument<'a> {
    fn new<T: Element>(shape: &[usize], bytes: Cow<'a, [u8]>) -> Self {
        Self { array: Array { element: type_of::<T>(), shape: shape.to_vec(), bytes }, update: Box::new(|_| ()) }
    }

    pub(crate) fn into_parts(self) -> (Array<'a>, Update<'a>) {
        (self.array, self.update)
    }
}

impl<'a, T: Element, S: Data<Elem = T>, D: Dimension> From<&'a ArrayBase<S, D>> for Argument<'a> {
    fn from(array: &'a ArrayBase<S, D>) -> Self {
        let bytes = array.as_slice().map_or_else(|| row_major(array).into(), |all| bytemuck::cast_slice(all).into());
        Self::new::<T>(array.shape(), bytes)
    }
}

impl<'a, T: Element, S: DataMut<Elem = T>, D: Dimension> From<&'a mut ArrayBase<S, D>> for Argument<'a> {
    fn from(array: &'a mut ArrayBase<S, D>) -> Self {
        let copy = Self::new::<T>(array.shape(), row_major(array).into());
        let update = |bytes: &[u8]| array.iter_mut().zip(numbers(bytes)).for_each(|(old, new)| *old = new);
        Self { update: Box::new(update), ..copy }
    }
}

impl Tensor {
    pub fn shape(&self) -> &[usize] {
        &self.0.shape
    }

    /// Its numbers, if they are `T`s.
    pub fn to_array<T: Element>(&self) -> Result<ArrayD<T>, Error> {
        let Self(array) = self;
        if !mg_lowering::stands_for(type_of::<T>(), array.element) {
            return Err(Error(format!("the result is '{array}', and not an array of {}", std::any::type_name::<T>())));
        }
        ArrayD::from_shape_vec(&*array.shape, numbers(&array.bytes).collect()).map_err(|error| Error(error.to_string()))
    }
}

fn row_major<T: Element, S: Data<Elem = T>, D: Dimension>(array: &ArrayBase<S, D>) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(array.len() * size_of::<T>());
    array.iter().for_each(|number| bytes.extend_from_slice(bytemuck::bytes_of(number)));
    bytes
}

fn numbers<T: Element>(bytes: &[u8]) -> impl Iterator<Item = T> {
    bytes.chunks_exact(size_of::<T>()).map(bytemuck::checked::pod_read_unaligned)
}
