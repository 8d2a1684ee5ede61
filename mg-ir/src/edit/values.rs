//! Declared attributes and the fields of interfaces, as Rust types.

use crate::decl::AttrClass;
use crate::eval::{FromVal, IntoVal, Val};
use crate::{Attr, Ir, Name, Op, Type};

/// A Rust type that the accessor of an attribute can give: `bool`, `i64`, [`Name`], [`Type`], [`Attr`], the type of a
/// declared enum, or a `Vec` of those. Only generated code implements it.
pub trait AttrValue: for<'a> FromVal<'a> + IntoVal {
    /// The declared name, if it is an enum or a list of one.
    #[doc(hidden)]
    const ENUM: Option<&'static str> = None;
}

impl AttrValue for bool {}
impl AttrValue for i64 {}
impl AttrValue for Name {}
impl AttrValue for Type {}
impl AttrValue for Attr {}

impl<T: AttrValue> AttrValue for Vec<T> {
    const ENUM: Option<&'static str> = T::ENUM;
}

/// The cases of one enum are not those of another, whatever their numbers.
pub(super) fn suits<T: AttrValue>(class: AttrClass) -> bool {
    T::ENUM.is_none_or(|name| matches!(class.item(), AttrClass::Enum(declared) if declared.name == name))
}

impl Ir {
    /// Whether the declaration of `op` has an attribute with this name.
    pub fn declares(&self, op: Op, attr: &str) -> bool {
        self.def(op).slot(attr.as_bytes()).is_some()
    }

    /// A declared attribute of any op. `None` if `op` does not declare it, does not have it, or it is no `T`.
    pub fn read_attr<T: AttrValue>(&self, op: Op, name: &str) -> Option<T> {
        let slot = self.def(op).slot(name.as_bytes()).filter(|&slot| suits::<T>(self.def(op).attrs[slot].class))?;
        super::typed::get::optional_attr(self, op, slot)
    }

    /// A field of an interface of `op`. `None` if `op` has no such field, or it declines.
    pub fn field<T: AttrValue>(&self, op: Op, interface: &str, name: &str) -> Option<T> {
        let (_, code) =
            self.def(op).implementation(interface.as_bytes())?.fields.iter().find(|(known, _)| *known == name)?;
        crate::rewrite::with_reader(self, |cx| code(cx, &[Val::Op(op)]).and_then(|val| T::from_val(cx, val)))
    }
}
