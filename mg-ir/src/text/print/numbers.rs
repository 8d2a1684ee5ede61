//! Numbers, alone and as the elements of a constant. Every float reads back to the same bits.

use super::Printer;
use crate::{Attr, AttrKind, Dense, Scalar, Type};

/// A constant with more elements than this is printed as one hexadecimal string.
const MAX_LISTED: usize = 100;

impl Printer<'_> {
    /// A number or boolean, without its type.
    pub fn scalar(&mut self, scalar: Scalar) -> &mut Self {
        let ty = scalar.ty();
        match (scalar.narrow(), scalar.narrow_signed()) {
            _ if ty.is_float() => self.float(scalar),
            _ if ty == Type::I1 => self.element(scalar),
            (Some(value), _) if ty.is_unsigned() => self.int(value),
            (_, Some(value)) => self.int(value),
            _ => self.text(&scalar.read_wide(!ty.is_unsigned()).to_string()),
        }
    }

    /// Among elements, every one-bit type is a boolean.
    pub(super) fn element(&mut self, scalar: Scalar) -> &mut Self {
        if scalar.width() == 1 {
            self.text(if scalar.is_zero() { "false" } else { "true" })
        } else {
            self.scalar(scalar)
        }
    }

    fn float(&mut self, scalar: Scalar) -> &mut Self {
        // Small whole numbers are common, and need no search for their digits.
        if let Some(value) = scalar.to_f64().filter(|value| value.abs() < 1e6 && value.trunc() == *value) {
            let mut buffer = itoa::Buffer::new();
            let (first, rest) = buffer.format(value.abs() as u32).split_at(1);
            self.text(if value.is_sign_negative() { "-" } else { "" }).text(first).text(".").text(rest);
            return self.text(&"000000"[rest.len()..]).text("e+0").int(rest.len());
        }
        let is_finite = !scalar.is_nan() && !scalar.is_infinite();
        let short = || scalar.decimal(true).filter(|text| Scalar::from_decimal(scalar.ty(), text) == Some(scalar));
        let long = || scalar.decimal(false).filter(|text| text.contains('.'));
        // Text is read through an `f64`, so what a wider type holds beyond that must be written as bits.
        let reads_back = |text: &String| {
            scalar.width() <= 64
                || text.parse().ok().and_then(|value| Scalar::float(scalar.ty(), value)) == Some(scalar)
        };
        match is_finite.then(|| short().or_else(long)).flatten().filter(reads_back) {
            Some(text) => self.text(&text),
            None => self.text(&format!("0x{:X}", scalar.unsigned())),
        }
    }

    /// Whether `attr` lists too many elements to be printed. A splat lists one, and is always printed.
    pub(super) fn elides(&self, attr: Attr) -> bool {
        self.options.max_elements.is_some_and(|limit| match *attr.kind() {
            AttrKind::Dense(dense) => !dense.is_splat() && dense.ty().element_count() > Some(limit),
            AttrKind::DenseStrings(_, items) => items.len() > limit.max(1),
            AttrKind::Sparse { indices, values, .. } => self.elides(indices) || self.elides(values),
            _ => false,
        })
    }

    /// What stands inside `dense<...>`.
    pub(super) fn elements(&mut self, attr: Attr, allow_hex: bool) -> &mut Self {
        let ty = attr.ty().expect("elements have a type");
        match *attr.kind() {
            _ if self.is_collecting() => self,
            AttrKind::DenseStrings(_, &[only]) => self.quoted(only.bytes()),
            AttrKind::DenseStrings(_, items) => {
                self.nest(ty, |printer, index| _ = printer.quoted(items[index].bytes()))
            }
            AttrKind::Dense(dense) if allow_hex && !dense.is_splat() && ty.element_count() > Some(MAX_LISTED) => {
                self.text("\"0x").packed(dense).text("\"")
            }
            AttrKind::Dense(dense) => {
                let mut stored = dense.stored();
                let mut next = move || stored.next().expect("the attribute holds every element");
                let mut element = |printer: &mut Self, _| match Dense::layout(ty) {
                    Some((_, 2)) => _ = printer.text("(").element(next()).text(",").element(next()).text(")"),
                    _ => _ = printer.element(next()),
                };
                if !dense.is_splat() {
                    return self.nest(ty, element);
                }
                element(self, 0);
                self
            }
            _ => self,
        }
    }

    fn packed(&mut self, dense: Dense) -> &mut Self {
        if dense.ty().element().width() != Some(1) {
            return self.hex(dense.bytes());
        }
        let pack = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit);
        self.hex(&dense.bytes().chunks(8).map(pack).collect::<Vec<_>>())
    }

    /// Prints each element of `ty` in row-major order, within the brackets of its shape.
    fn nest(&mut self, ty: Type, mut element: impl FnMut(&mut Self, usize)) -> &mut Self {
        let shape = ty.shape().unwrap_or_default();
        // How many lists start at a position, which is also how many end just before it.
        let boundaries = |position: usize| {
            let strides = shape.iter().rev().scan(1, |stride, &size| {
                *stride *= size as usize;
                Some(*stride)
            });
            strides.take_while(|&stride| position.is_multiple_of(stride)).count()
        };
        for position in 0..ty.element_count().unwrap_or(0) {
            self.text(if position > 0 { ", " } else { "" });
            self.out.resize(self.out.len() + boundaries(position), b'[');
            element(self, position);
            self.out.resize(self.out.len() + boundaries(position + 1), b']');
        }
        self
    }
}
