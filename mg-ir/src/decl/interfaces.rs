//! What an op tells of itself to rules and analyses that do not know its name.

use super::OpDef;
use crate::eval::{Code, FromVal, Val};
use crate::{Ir, Op};

pub struct Implementation {
    pub interface: &'static str,
    /// In the order of the interface. The code takes the op.
    pub fields: &'static [(&'static str, Code)],
}

impl OpDef {
    #[inline]
    pub fn implementation(&self, interface: &[u8]) -> Option<&'static Implementation> {
        self.interfaces.iter().find(|known| known.interface.as_bytes() == interface)
    }

    /// Its own name, and those of its interfaces.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name).chain(self.interfaces.iter().map(|known| known.interface))
    }
}

impl Ir {
    /// Whether the declaration of `op` has an attribute with this name.
    pub fn declares(&self, op: Op, attr: &str) -> bool {
        self.def(op).slot(attr.as_bytes()).is_some()
    }

    /// A declared attribute of any op that has it, as the Rust type that its accessor gives.
    pub fn read_attr<T: for<'a> FromVal<'a>>(&self, op: Op, name: &str) -> Option<T> {
        crate::edit::typed::get::optional_attr(self, op, self.def(op).slot(name.as_bytes())?)
    }

    /// Whether `op` implements the interface with this name, such as `"linalg.Structured"`.
    pub fn implements(&self, op: Op, interface: &str) -> bool {
        self.def(op).implementation(interface.as_bytes()).is_some()
    }

    /// A field of an interface of `op`, as an `extern` would take it. `None` if `op` has no such field, or it declines.
    pub fn field<T: for<'a> FromVal<'a>>(&self, op: Op, interface: &str, name: &str) -> Option<T> {
        let (_, code) =
            self.def(op).implementation(interface.as_bytes())?.fields.iter().find(|(known, _)| *known == name)?;
        crate::rewrite::with_reader(self, |cx| code(cx, &[Val::Op(op)]).and_then(|val| T::from_val(cx, val)))
    }
}
