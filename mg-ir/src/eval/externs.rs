//! How the arguments and the result of an `extern` function cross to Rust.

use super::{Cx, Val};
use crate::{Attr, Ir, Name, Type, Value};

/// A value of the matched IR, as an `extern` function takes it.
#[derive(Clone, Copy)]
pub struct Used<'a> {
    pub ir: &'a Ir,
    pub value: Value,
}

/// A Rust type that an `extern` function can take.
pub trait FromVal<'a>: Sized {
    fn from_val(cx: &Cx<'a>, val: Val) -> Option<Self>;
}

/// A Rust type that an `extern` function can give. `None` declines.
pub trait IntoVal {
    fn into_val(self, cx: &mut Cx) -> Option<Val>;
}

macro_rules! plain {
    ($($rust:ty: $variant:ident),*) => {$(
        impl FromVal<'_> for $rust {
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

plain!(bool: Bool, i64: Int, Name: String);

impl FromVal<'_> for Type {
    fn from_val(cx: &Cx, val: Val) -> Option<Self> {
        val.ty().inspect(|ty| cx.rely_on(|| ty.is_unknown()))
    }
}

/// A type, for an `extern` that itself makes allowance for unknown ones. A check that fails by it is not excused.
pub struct AnyType(pub Type);

impl FromVal<'_> for AnyType {
    fn from_val(_: &Cx, val: Val) -> Option<Self> {
        val.ty().map(Self)
    }
}

impl IntoVal for Type {
    fn into_val(self, _: &mut Cx) -> Option<Val> {
        Some(Val::Type(self))
    }
}

impl<'a> FromVal<'a> for Used<'a> {
    fn from_val(cx: &Cx<'a>, val: Val) -> Option<Self> {
        if let Val::Value(value) = val { Some(Self { ir: cx.site.as_ref()?.look_at_uses(), value }) } else { None }
    }
}

impl IntoVal for Value {
    fn into_val(self, _: &mut Cx) -> Option<Val> {
        Some(Val::Value(self))
    }
}

impl FromVal<'_> for Attr {
    fn from_val(cx: &Cx, val: Val) -> Option<Self> {
        cx.to_attr(val).inspect(|attr| cx.rely_on(|| attr.is_unknown()))
    }
}

impl IntoVal for Attr {
    fn into_val(self, _: &mut Cx) -> Option<Val> {
        Some(Val::from_attr(self))
    }
}

impl<'a, T: FromVal<'a>> FromVal<'a> for Vec<T> {
    fn from_val(cx: &Cx<'a>, val: Val) -> Option<Self> {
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
