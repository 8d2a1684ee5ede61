//! How the arguments and the result of an `extern` function cross to Rust.

use super::{Cx, Val};
use crate::{Attr, Name, Type};

/// A Rust type that an `extern` function can take.
pub trait FromVal: Sized {
    fn from_val(cx: &Cx, val: Val) -> Option<Self>;
}

/// A Rust type that an `extern` function can give. `None` declines.
pub trait IntoVal {
    fn into_val(self, cx: &mut Cx) -> Option<Val>;
}

macro_rules! plain {
    ($($rust:ty: $variant:ident),*) => {$(
        impl FromVal for $rust {
            fn from_val(_: &Cx, val: Val) -> Option<Self> {
                if let Val::$variant(value) = val { Some(value) } else { None }
            }
        }

        impl IntoVal for $rust {
            fn into_val(self, _: &mut Cx) -> Option<Val> {
                Some(Val::$variant(self))
            }
        }
    )*};
}

plain!(bool: Bool, i64: Int, Name: String, Type: Type);

impl FromVal for Attr {
    fn from_val(cx: &Cx, val: Val) -> Option<Self> {
        cx.to_attr(val)
    }
}

impl IntoVal for Attr {
    fn into_val(self, _: &mut Cx) -> Option<Val> {
        Some(Val::from_attr(self))
    }
}

impl<T: FromVal> FromVal for Vec<T> {
    fn from_val(cx: &Cx, val: Val) -> Option<Self> {
        cx.items(val)?.iter().map(|&item| T::from_val(cx, item)).collect()
    }
}

impl<T: IntoVal> IntoVal for Vec<T> {
    fn into_val(self, cx: &mut Cx) -> Option<Val> {
        let items: Option<Vec<Val>> = self.into_iter().map(|item| item.into_val(cx)).collect();
        Some(cx.list(items?))
    }
}

impl<T: IntoVal> IntoVal for Option<T> {
    fn into_val(self, cx: &mut Cx) -> Option<Val> {
        self?.into_val(cx)
    }
}
