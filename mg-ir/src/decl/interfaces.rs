//! What an op tells of itself to rules and analyses that do not know its name.

use super::OpDef;
use crate::eval::Code;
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
    /// Whether `op` implements the interface with this name, such as `"linalg.Structured"`.
    pub fn implements(&self, op: Op, interface: &str) -> bool {
        self.def(op).implementation(interface.as_bytes()).is_some()
    }
}
