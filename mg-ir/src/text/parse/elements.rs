//! Attributes that hold many elements: `dense`, `sparse`, `dense_resource` and `array`.

use super::attrs::{Literal, too_wide};
use super::{Kind, Parser, Result, unescape};
use crate::{Attr, AttrKind, Dense, Diagnostic, Loc, Name, Scalar, Type};

/// Nested lists of literals, read before their type is known.
struct Elements {
    at: Loc,
    /// A complex number is two.
    literals: Vec<Literal>,
    /// Empty for a lone element.
    shape: Vec<i64>,
}

impl Parser<'_> {
    /// An attribute whose type `ty` is known, so that a number or a list of elements is written without it.
    pub fn attr_of_type(&mut self, ty: Type) -> Result<Attr> {
        let contents = match self.spelling() {
            b"dense" => Self::dense,
            b"dense_resource" => Self::dense_resource,
            b"sparse" => Self::sparse,
            _ if self.token.kind == Kind::Integer || self.at("-") => return self.scalar(ty).map(Attr::from),
            _ => return self.attr(),
        };
        self.advance();
        contents(self, Some(ty))
    }

    /// Moves past a number or a `dense<...>` that has no type after it.
    pub(super) fn skip_untyped(&mut self) -> Result<()> {
        if !self.eat("dense") {
            return self.literal().map(drop);
        }
        self.expect("<").and_then(|()| self.elements()).and_then(|_| self.expect(">"))
    }

    /// `<elements> : type`
    pub(super) fn dense(&mut self, known: Option<Type>) -> Result<Attr> {
        self.expect("<")?;
        let elements = self.elements()?;
        self.expect(">")?;
        let ty = self.elements_type(known)?;
        self.typed_elements(&elements, ty)
    }

    /// `<key> : type`
    pub(super) fn dense_resource(&mut self, known: Option<Type>) -> Result<Attr> {
        self.expect("<")?;
        let key = self.take(Kind::Word).map(Name::new).or_else(|| self.optional_string());
        let key = key.ok_or_else(|| self.error("expected the key of a resource"))?;
        self.expect(">")?;
        let (at, ty) = self.trailing_type(known)?;
        if !ty.is_shaped() {
            return Err(Diagnostic::error(at, "`dense_resource` expected a shaped type"));
        }
        Ok(Attr::new(AttrKind::DenseResource(ty, key)))
    }

    /// `<indices, values> : type`
    pub(super) fn sparse(&mut self, known: Option<Type>) -> Result<Attr> {
        self.expect("<")?;
        let indices = self.elements()?;
        if !self.at(">") {
            self.expect(",")?;
        }
        let values = self.elements()?;
        self.expect(">")?;
        let ty = self.elements_type(known)?;
        let sizes = ty.shape().unwrap_or_default();
        let (at, rank) = (indices.at, sizes.len() as i64);
        let index_shape =
            if indices.shape.is_empty() { vec![indices.literals.len() as i64, rank] } else { indices.shape.clone() };
        let count = index_shape[0];
        if index_shape != [count, rank] && (rank != 1 || index_shape != [count]) {
            return Err(Diagnostic::error(at, format!("each index into '{ty}' needs {rank} numbers")));
        }
        let indices = self.typed_elements(&indices, Type::tensor(&index_shape, Type::I64))?;
        let values = self.typed_elements(&values, Type::tensor(&[count], ty.element()))?;
        if !indices.as_dense().is_some_and(|dense| dense.indexes(ty)) {
            return Err(Diagnostic::error(at, format!("a sparse index lies outside '{ty}'")));
        }
        Ok(Attr::new(AttrKind::Sparse { ty, indices, values }))
    }

    /// `<type: items>`
    pub(super) fn dense_array(&mut self) -> Result<Attr> {
        self.expect("<")?;
        let (at, ty) = (self.loc(), self.ty()?);
        if !ty.is_integer() && !ty.is_float() {
            return Err(Diagnostic::error(at, format!("expected integer or float type, got: '{ty}'")));
        }
        if ty.width().is_some_and(|width| width != 1 && width % 8 != 0) {
            return Err(Diagnostic::error(at, "element type bitwidth must be a multiple of 8"));
        }
        let mut items = Vec::new();
        if self.eat(":") {
            self.separated(|parser| parser.scalar(ty).map(|item| items.push(item)))?;
        }
        self.expect(">")?;
        Ok(Attr::new(AttrKind::DenseArray(ty, &items)))
    }

    /// `: type` and its place, unless the type is `known`.
    fn trailing_type(&mut self, known: Option<Type>) -> Result<(Loc, Type)> {
        if known.is_none() {
            self.expect(":")?;
        }
        Ok((self.loc(), known.map_or_else(|| self.ty(), Ok)?))
    }

    fn elements_type(&mut self, known: Option<Type>) -> Result<Type> {
        let (at, ty) = self.trailing_type(known)?;
        let fault = match ty.element_count() {
            Some(_) => return Ok(ty),
            None if !ty.is_shaped() => "elements literal must be a shaped type",
            None if ty.shape().is_some_and(|shape| shape.iter().all(|&size| size >= 0)) => {
                "the type has too many elements"
            }
            None => "elements literal type must have static shape",
        };
        Err(Diagnostic::error(at, fault))
    }

    fn elements(&mut self) -> Result<Elements> {
        let (at, mut literals) = (self.loc(), Vec::new());
        let shape = if self.at(">") { Vec::new() } else { self.element_tree(&mut literals)? };
        Ok(Elements { at, literals, shape })
    }

    /// Reads one element or one list of them, and gives its shape.
    fn element_tree(&mut self, literals: &mut Vec<Literal>) -> Result<Vec<i64>> {
        if self.eat("(") {
            literals.push(self.literal()?);
            self.expect(",")?;
            literals.push(self.literal()?);
            self.expect(")")?;
        } else if self.token.kind == Kind::String {
            literals.push(Literal { token: self.token, negative: false });
            self.advance();
        } else if self.at("[") {
            return self.nested(|parser| parser.element_list(literals));
        } else {
            literals.push(self.literal()?);
        }
        Ok(Vec::new())
    }

    fn element_list(&mut self, literals: &mut Vec<Literal>) -> Result<Vec<i64>> {
        let (mut count, mut inner) = (0, Vec::new());
        self.delimited("[", "]", |parser| {
            if inner.is_empty() && (matches!(parser.token.kind, Kind::Float | Kind::Integer) || parser.at("-")) {
                count += 1;
                return parser.literal().map(|literal| literals.push(literal));
            }
            let shape = parser.element_tree(literals)?;
            if count > 0 && shape != inner {
                return Err(parser.error("the lists in an elements literal must all have one shape"));
            }
            (count, inner) = (count + 1, shape);
            Ok(())
        })?;
        inner.insert(0, count);
        Ok(inner)
    }

    fn typed_elements(&self, elements: &Elements, ty: Type) -> Result<Attr> {
        let Elements { at, literals, shape } = elements;
        let fault = |message: String| Diagnostic::error(*at, message);
        if !shape.is_empty() && Some(&shape[..]) != ty.shape() {
            return Err(fault(format!("the elements have shape {shape:?}, which is not that of '{ty}'")));
        }
        let count = if shape.is_empty() && !literals.is_empty() { 1 } else { ty.element_count().unwrap_or(0) };
        let layout = Dense::layout(ty);
        let parts = layout.map_or(1, |(_, parts)| parts);
        match layout {
            Some((part, _)) if !Scalar::can_have(part) => return Err(too_wide(*at, part)),
            Some((part, _)) if !Dense::has_room(part, literals.len()) => {
                return Err(fault(format!("the elements take more than the limit of {} bytes", Dense::MAX_WIDE_BYTES)));
            }
            _ => {}
        }
        let string = |literal: &Literal| (literal.token.kind == Kind::String).then(|| self.spelling_of(literal.token));
        if let (Some(_), [only], []) = (layout, &literals[..], &shape[..])
            && let Some(text) = string(only)
        {
            return hex_elements(&text[1..text.len() - 1], ty).map_err(fault);
        }
        if Some(literals.len()) != count.checked_mul(parts) {
            return Err(fault(format!("found {} numbers for {count} elements of '{ty}'", literals.len())));
        }
        let Some((part, _)) = layout else {
            let strings: Option<Vec<_>> =
                literals.iter().map(|item| Some(Name::new(unescape(string(item)?)))).collect();
            let mut strings = strings.ok_or_else(|| fault(format!("the elements of '{ty}' must be strings")))?;
            if strings.iter().all(|&text| text == strings[0]) {
                strings.truncate(1);
            }
            return Ok(Attr::new(AttrKind::DenseStrings(ty, &strings)));
        };
        let mut bytes = Vec::with_capacity(literals.len() * Scalar::size(part) + 8);
        for &literal in literals {
            self.typed(literal, part)?.write_bytes(&mut bytes);
        }
        Ok(Dense::from_bytes(ty, &bytes).expect("the elements were counted"))
    }
}

/// `0x...`: the little-endian bytes of one element or of all, where booleans go eight to a byte.
fn hex_elements(text: &[u8], ty: Type) -> std::result::Result<Attr, String> {
    let bytes = text.starts_with(b"0x").then(|| const_hex::decode(text).ok()).flatten();
    let mut bytes = bytes.ok_or("expected string containing hex digits starting with `0x`")?;
    let wrong_size = || format!("elements hex data size is invalid for provided type: '{ty}'");
    let count = ty.element_count().unwrap_or(0);
    if ty.element().width() == Some(1) {
        bytes = match bytes[..] {
            [splat @ (0 | 0xFF)] => vec![splat & 1],
            _ if bytes.len() == count.div_ceil(8) => (0..count).map(|at| bytes[at / 8] >> (at % 8) & 1).collect(),
            _ => return Err(wrong_size()),
        };
    }
    // Bits beyond the width would give one value two spellings.
    if let Some((part, _)) = Dense::layout(ty)
        && let Some(spare @ 1..) = part.width().map(|width| Scalar::size(part) as u32 * 8 - width)
    {
        bytes
            .chunks_exact_mut(Scalar::size(part))
            .flat_map(<[u8]>::last_mut)
            .for_each(|top| *top &= (0xFF_u32 >> spare) as u8);
    }
    Dense::from_bytes(ty, &bytes).ok_or_else(wrong_size)
}
