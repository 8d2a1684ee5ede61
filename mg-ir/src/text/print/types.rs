//! Types.

use super::Printer;
use super::aliases::Item;
use crate::{DYNAMIC, Opaque, Signedness, Type, TypeKind};

impl Printer<'_> {
    #[inline]
    pub fn ty(&mut self, ty: Type) -> &mut Self {
        if ty.width().is_some() { self.type_contents(ty) } else { self.compound_type(ty) }
    }

    fn compound_type(&mut self, ty: Type) -> &mut Self {
        if ty.mentions_alias() {
            return self.aliased(Item::Type(ty));
        }
        let start = self.text("").out.len();
        match self.type_texts.get(&ty) {
            Some(text) => self.out.extend_from_slice(text),
            None => {
                // Each level of a deep type would keep all the text inside it.
                let text = Some(&self.type_contents(ty).out[start..]).filter(|text| text.len() < 256).map(Box::from);
                self.type_texts.extend(text.map(|text| (ty, text)));
            }
        }
        self
    }

    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        self.separated(types, Self::ty)
    }

    /// `(inputs) -> results`
    pub fn signature(&mut self, inputs: &[Type], results: &[Type]) -> &mut Self {
        self.text("(").types(inputs.iter().copied()).text(") ").arrow_types(results, false)
    }

    /// `-> results`, with parentheses where they are needed, or `always`.
    pub fn arrow_types(&mut self, results: &[Type], always: bool) -> &mut Self {
        self.text("-> ");
        match *results {
            [only] if !always && only.signature().is_none() => self.ty(only),
            _ => self.text("(").types(results.iter().copied()).text(")"),
        }
    }

    pub(super) fn type_contents(&mut self, ty: Type) -> &mut Self {
        match ty.kind() {
            TypeKind::Integer(width, Signedness::Signless) => self.text("i").number(width),
            TypeKind::Integer(width, Signedness::Signed) => self.text("si").int(width),
            TypeKind::Integer(width, Signedness::Unsigned) => self.text("ui").int(width),
            TypeKind::Float(format) => self.text(format.name()),
            TypeKind::Index => self.text("index"),
            TypeKind::None => self.text("none"),
            TypeKind::Complex(part) => self.text("complex<").ty(part).text(">"),
            TypeKind::Tuple(parts) => self.text("tuple<").types(parts.iter().copied()).text(">"),
            TypeKind::Function { inputs, results } => self.signature(inputs, results),
            TypeKind::Vector { shape, scalable, element } => {
                self.text("vector<");
                for (index, &size) in shape.iter().enumerate() {
                    let is_scalable = index < 64 && scalable >> index & 1 == 1;
                    if is_scalable {
                        self.text("[").int(size).text("]x")
                    } else {
                        self.int(size).text("x")
                    };
                }
                self.ty(element).text(">")
            }
            TypeKind::Tensor { shape, element, encoding } => {
                self.text("tensor<").shape(shape).ty(element);
                encoding.into_iter().for_each(|encoding| _ = self.text(", ").attr(encoding));
                self.text(">")
            }
            TypeKind::MemRef { shape, element, layout, space } => {
                self.text("memref<").shape(shape).ty(element);
                layout.into_iter().chain(space).for_each(|attr| _ = self.text(", ").brief_attr(attr));
                self.text(">")
            }
            TypeKind::Dialect { def, params, .. } => self.text("!").declared(def, params),
            TypeKind::Opaque(opaque) => self.text("!").opaque(opaque),
        }
    }

    fn shape(&mut self, shape: Option<&[i64]>) -> &mut Self {
        let Some(shape) = shape else { return self.text("*x") };
        shape.iter().for_each(|&size| _ = self.extent(size).text("x"));
        self
    }

    pub(super) fn extent(&mut self, extent: i64) -> &mut Self {
        if extent == DYNAMIC { self.text("?") } else { self.int(extent) }
    }

    /// `dialect.body` where that reads back, else `dialect<body>`.
    pub(super) fn opaque(&mut self, opaque: Opaque) -> &mut Self {
        self.bytes(opaque.dialect.bytes());
        match opaque.simple_mnemonic() {
            Some(_) => self.text(".").opaque_body(opaque),
            None => self.text("<").opaque_body(opaque).text(">"),
        }
    }
}
