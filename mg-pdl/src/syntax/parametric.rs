//! Declared types and attributes.

use super::ast::Word;
use super::{Parts, Reader};

pub(crate) struct Parametric {
    pub is_type: bool,
    pub name: Word,
}

impl Reader {
    pub(super) fn parametric(&self, parts: &mut Parts) -> Parametric {
        Parametric { is_type: parts.first().as_str() == "type", name: self.word(parts.first()) }
    }
}
