//! The contents of large globals, such as weights. As text they would cost LLVM seconds and many times their size, so
//! for native code they go around it.

use std::borrow::Cow;

use mg_dialects::llvm::types::{LlvmType, view};
use mg_ir::{Attr, AttrKind, Dense, Ir, Name, Op, Type, TypeKind};

use super::Writer;
use super::attributes::{given, number, string};
use super::constants::number_count;
use super::global::is_plain;

/// Up to this many bytes stay in the text, where LLVM can fold loads of them.
const MAX_SPELLED: usize = 256;

/// A cache line, and the widest vector.
const MIN_ALIGNMENT: usize = 64;

/// A page, which is all that mapped memory promises.
const MAX_ALIGNMENT: usize = 4096;

/// Where the contents of a large global go.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Placement {
    #[default]
    Text,
    /// The text defines an array of bytes, and leaves them open.
    Object,
    /// The text only declares the global.
    Process,
}

/// A global whose contents the text leaves out.
#[derive(Clone, Copy)]
pub(crate) struct Blob<'a> {
    pub name: Name,
    pub is_constant: bool,
    pub alignment: usize,
    contents: Contents<'a>,
}

#[derive(Clone, Copy)]
enum Contents<'a> {
    Bytes(&'a [u8]),
    Hexadecimal(&'a [u8]),
}

impl<'a> Blob<'a> {
    pub fn size(&self) -> usize {
        match self.contents {
            Contents::Bytes(bytes) => bytes.len(),
            Contents::Hexadecimal(digits) => digits.len() / 2,
        }
    }

    pub fn bytes(&self) -> Cow<'a, [u8]> {
        match self.contents {
            Contents::Bytes(bytes) => bytes.into(),
            Contents::Hexadecimal(digits) => const_hex::decode(digits).expect("the parser has checked them").into(),
        }
    }
}

impl<'a> Writer<'a> {
    /// Notes the contents of `global`, if they are to be left out. They must lie in memory as they do in the attribute.
    pub(super) fn blob(&mut self, ir: &Ir, global: Op, ty: Type) -> Option<Blob<'a>> {
        (self.placement != Placement::Text && is_plain(ir, global)).then_some(())?;
        let (of, contents) = match *given(ir, global, "value")?.kind() {
            AttrKind::Dense(dense) if !dense.is_splat() => (dense.ty(), Contents::Bytes(dense.bytes())),
            AttrKind::DenseResource(of, key) => (of, Contents::Hexadecimal(self.resource(of, key)?)),
            _ => return None,
        };
        let (mut stored, element) = (ty, of.element());
        while let Some(LlvmType::Array { element, .. }) = view(stored) {
            stored = element;
        }
        let is_alike = (stored == element || stored.is_integer() && stored.width() == element.width())
            && matches!(stored.width()?, 1 | 8 | 16 | 32 | 64)
            && of.element_count()? == number_count(ty);
        let alignment = usize::try_from(number(ir, global, "alignment").unwrap_or(0)).ok()?.max(MIN_ALIGNMENT);
        let (name, is_constant) = (string(ir, global, "sym_name")?, given(ir, global, "constant").is_some());
        let blob = Blob { name, is_constant, alignment, contents };
        let suits = is_alike && blob.size() > MAX_SPELLED && alignment.is_power_of_two() && alignment <= MAX_ALIGNMENT;
        suits.then(|| *self.blobs.push_mut(blob))
    }

    /// `dense_resource<key> : ty` as a `dense`. Notes a fault if it has no such value.
    pub(super) fn dense_resource(&mut self, ty: Type, key: Name) -> Option<Attr> {
        Dense::from_bytes(ty, &const_hex::decode(self.resource(ty, key)?).expect("the parser has checked them"))
    }

    fn resource(&mut self, ty: Type, key: Name) -> Option<&'a [u8]> {
        let (part, parts) = match ty.element().kind() {
            TypeKind::Complex(part) => (part, 2),
            _ => (ty.element(), 1),
        };
        let each = part.width().map(|bits| bits.div_ceil(8) as usize * parts);
        let needed = each.zip(ty.element_count()).and_then(|(each, count)| each.checked_mul(count));
        match (self.resources.get(key.bytes()).copied(), needed) {
            (Some(digits), Some(needed)) if digits.len() / 2 == needed => return Some(digits),
            (Some(digits), Some(needed)) => self.refuse(format_args!(
                "has its value in the resource '{key}', which has {} bytes where '{ty}' needs {needed}",
                digits.len() / 2
            )),
            (Some(_), None) => self.refuse(format_args!("has a resource of the type '{ty}', which cannot be exported")),
            (None, _) => {
                self.refuse(format_args!("has its value in the resource '{key}', which the file does not hold"))
            }
        };
        None
    }
}
