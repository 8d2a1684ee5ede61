//! Constants. Floats are written as bits, so nothing is rounded on the way.

use mg_dialects::llvm::types::{LlvmType, view};
use mg_ir::{Attr, AttrKind, Dense, FloatFormat, Ir, Op, Rounding, Scalar, Signedness, Type, TypeKind};
use rustc_hash::FxHashMap;

use super::Writer;
use super::instructions::mnemonic;

/// The most numbers or members in one constant that is not all zeros. LLVM holds each in memory.
const MAX_ELEMENTS: usize = 1 << 26;

/// The most numbers that a splat or a sparse constant is spelled out to. LLVM IR has no short form for an array but of zeros.
const MAX_REPEATED: usize = 1 << 22;

/// A global that repeats one number more often than this is written as vectors, which do have a short form.
const MAX_LISTED: usize = 1 << 12;

/// The members of a struct, an array, or a vector of fixed length.
pub(super) struct Layout {
    brackets: [&'static str; 2],
    count: usize,
    /// The type of each member, or one for all.
    types: Vec<Type>,
}

impl Layout {
    pub fn of(ty: Type) -> Option<Self> {
        let (brackets, count, types) = match view(ty) {
            Some(LlvmType::Array { size, element }) => (["[", "]"], size as usize, vec![element]),
            Some(LlvmType::Struct { fields, is_packed }) => {
                (if is_packed { ["<{ ", " }>"] } else { ["{ ", " }"] }, fields.len(), fields)
            }
            _ => (["<", ">"], ty.element_count().filter(|_| !ty.is_scalable())?, vec![ty.element()]),
        };
        Some(Self { brackets, count, types })
    }

    fn is_bytes(&self) -> bool {
        self.brackets[0] == "[" && self.types == [Type::I8]
    }
}

/// How many numbers a value of type `ty` holds; for a scalable vector, at the least.
pub(super) fn number_count(ty: Type) -> usize {
    match Layout::of(ty) {
        Some(Layout { count, types, .. }) if types.len() == 1 => count.saturating_mul(number_count(types[0])),
        Some(Layout { types, .. }) => types.into_iter().map(number_count).fold(0, usize::saturating_add),
        None => ty.element_count().unwrap_or(1),
    }
}

/// The number in `value`, how often it is repeated and its type in `ty`, if it fills that large array, which lies in
/// memory just as vectors of such numbers do.
pub(super) fn long_splat(value: Attr, ty: Type) -> Option<(Scalar, usize, Type)> {
    let dense = value.as_dense().filter(|dense| dense.is_splat())?;
    let (number, count, mut innermost) = (dense.element(0)?, dense.ty().element_count()?, ty);
    while let Some(LlvmType::Array { element, .. }) = view(innermost) {
        innermost = element;
    }
    let is_plain = matches!(innermost.width()?, 8 | 16 | 32 | 64) && innermost.is_float() == number.ty().is_float();
    (is_plain && count > MAX_LISTED && count == number_count(ty) && !number.is_zero())
        .then_some((number, count, innermost))
}

/// How many numbers an element of `ty` is.
fn parts(ty: Type) -> usize {
    if let TypeKind::Complex(_) = ty.element().kind() { 2 } else { 1 }
}

/// The numbers of a sparse constant, by their row-major position.
fn sparse_numbers(ty: Type, indices: Dense, values: Dense) -> Option<FxHashMap<usize, Scalar>> {
    let (shape, parts) = (ty.shape()?, parts(ty));
    let (mut coordinates, mut numbers) = (indices.stored().cycle(), values.stored().cycle());
    let mut found = FxHashMap::default();
    for _ in 0..values.ty().element_count().filter(|&count| count <= MAX_ELEMENTS)? {
        let position =
            shape.iter().try_fold(0, |position, size| Some(position * size + coordinates.next()?.to_i64()?))?;
        for part in 0..parts {
            found.entry(position as usize * parts + part).or_insert(numbers.next()?);
        }
    }
    Some(found)
}

impl<'a> Writer<'a> {
    /// The value of an op of [`Form::Constant`](super::instructions::Form::Constant).
    pub(super) fn constant_op(&mut self, ir: &'a Ir, op: Op) -> &mut Self {
        self.visit(ir, op);
        match (ir.props(op).first(), mnemonic(ir, op)) {
            (Some(&Some(value)), _) => self.constant(value, ir.ty(ir.result(op, 0))),
            (_, "mlir.zero") => self.text("zeroinitializer"),
            (_, name) => self.text(name.trim_start_matches("mlir.")),
        }
    }

    /// `value` as a constant of type `ty`, without the type.
    pub(super) fn constant(&mut self, value: Attr, ty: Type) -> &mut Self {
        let fills =
            |of: Type| of.element_count().and_then(|count| count.checked_mul(parts(of))) == Some(number_count(ty));
        match (*value.kind(), Layout::of(ty)) {
            (AttrKind::Scalar(number), None) if !ty.is_shaped() => self.scalar(number, ty),
            (AttrKind::Scalar(number), _) => self.splat(&[number], ty),
            (AttrKind::Symbol(_), None) => self.symbol(Some(value)),
            (AttrKind::String(text, _), Some(layout)) if layout.is_bytes() && layout.count == text.bytes().len() => {
                self.text("c").quoted(text.bytes())
            }
            (AttrKind::Array(items), Some(layout)) if layout.count == items.len() => {
                self.members(&layout, |out, index, ty| _ = out.constant(items[index], ty))
            }
            (AttrKind::Dense(dense), _) if dense.is_splat() && fills(dense.ty()) => {
                self.splat(&dense.stored().collect::<Vec<_>>(), ty)
            }
            (AttrKind::Dense(dense), _) if fills(dense.ty()) => self.numbers(&mut dense.stored(), ty),
            (AttrKind::Sparse { ty: whole, indices, values }, _) if fills(whole) => {
                match indices
                    .as_dense()
                    .zip(values.as_dense())
                    .and_then(|(at, values)| sparse_numbers(whole, at, values))
                {
                    Some(found) => self.sparse(&found, ty),
                    None => self.refuse("has a sparse value that cannot be exported"),
                }
            }
            (AttrKind::Opaque(opaque, _), _) if opaque.dialect.is("llvm") && opaque.body.is("zero") => {
                self.text("zeroinitializer")
            }
            (AttrKind::Opaque(opaque, _), _) if opaque.body.is("undef") || opaque.body.is("poison") => {
                self.display(opaque.body)
            }
            (AttrKind::DenseResource(of, key), _) => match self.dense_resource(of, key) {
                Some(dense) => self.constant(dense, ty),
                None => self,
            },
            _ => self.unsuited(ty),
        }
    }

    /// A type and a value that hold a [`long_splat`]. A vector is padded to a power of two, so there is one for each bit
    /// of `count`.
    pub(super) fn vectors(&mut self, (number, count, element): (Scalar, usize, Type)) -> &mut Self {
        if !self.has_room(count, MAX_ELEMENTS) {
            return self;
        }
        let sizes = (0..usize::BITS).rev().map(|bit| count & 1 << bit).filter(|&size| size > 0);
        let types = sizes.map(|size| Type::vector(&[size as i64], element));
        self.text("<{ ").separated(types.clone(), Self::ty).text(" }> <{ ");
        self.separated(types, |out, ty| out.ty(ty).text(" ").splat(&[number], ty)).text(" }>")
    }

    fn unsuited(&mut self, ty: Type) -> &mut Self {
        self.refuse(format_args!("has a value that does not suit the type '{ty}'"))
    }

    /// Whether so many things can be spelled out. Notes a fault if not.
    fn has_room(&mut self, count: usize, limit: usize) -> bool {
        if count > limit {
            self.refuse(format_args!("has more than the limit of {limit} elements that are not all zero"));
        }
        !self.has_failed()
    }

    /// Each member after its type, in brackets. `write` is given its position and its type.
    pub(super) fn members(&mut self, layout: &Layout, mut write: impl FnMut(&mut Self, usize, Type)) -> &mut Self {
        self.text(layout.brackets[0]);
        for (index, &ty) in layout.types.iter().cycle().take(layout.count).enumerate() {
            if !self.has_room(layout.count, MAX_ELEMENTS) {
                break;
            }
            write(self.text_if(index > 0, ", ").ty(ty).text(" "), index, ty);
        }
        self.text(layout.brackets[1])
    }

    /// A value of type `ty` that has `element` everywhere: one number, or the two of a complex one.
    fn splat(&mut self, element: &[Scalar], ty: Type) -> &mut Self {
        match (element, Layout::of(ty)) {
            (_, layout) if (layout.is_some() || ty.is_shaped()) && element.iter().all(|part| part.is_zero()) => {
                self.text("zeroinitializer")
            }
            (&[number], _) if ty.is_shaped() => {
                self.text("splat (").ty(ty.element()).text(" ").scalar(number, ty.element()).text(")")
            }
            _ if !self.has_room(number_count(ty), MAX_REPEATED) => self,
            (_, Some(layout @ Layout { count: 1.., .. }))
                if !layout.is_bytes()
                    && let [member] = layout.types[..]
                    && number_count(member).is_multiple_of(element.len()) =>
            {
                let start = self.text(layout.brackets[0]).len();
                let end = self.ty(member).text(" ").splat(element, member).len();
                (1..layout.count).for_each(|_| self.text(", ").repeat(start..end));
                self.text(layout.brackets[1])
            }
            _ => self.numbers(&mut element.iter().copied().cycle(), ty),
        }
    }

    fn sparse(&mut self, found: &FxHashMap<usize, Scalar>, ty: Type) -> &mut Self {
        let Some(other) = found.values().find(|number| !number.is_zero()) else { return self.text("zeroinitializer") };
        if !self.has_room(number_count(ty), MAX_REPEATED) {
            return self;
        }
        let zero = Scalar::int(other.ty(), 0);
        self.numbers(&mut (0..).map(|position| found.get(&position).copied().unwrap_or(zero)), ty)
    }

    /// A value of type `ty` that holds the next of `numbers`.
    fn numbers(&mut self, numbers: &mut impl Iterator<Item = Scalar>, ty: Type) -> &mut Self {
        let is_number = |ty: Type| ty.width().is_some();
        match if is_number(ty) { None } else { Layout::of(ty) } {
            Some(layout) if layout.is_bytes() => {
                let byte = |number: Scalar| number.to_u128().map(|bits| bits as u8);
                let bytes: Vec<u8> = numbers.take(layout.count).filter_map(byte).collect();
                if bytes.len() == layout.count { self.text("c").quoted(&bytes) } else { self.unsuited(ty) }
            }
            Some(layout) => self.members(&layout, |out, _, ty| _ = out.numbers(numbers, ty)),
            None => match numbers.next() {
                Some(number) => self.scalar(number, ty),
                None => self.unsuited(ty),
            },
        }
    }

    /// An integer may be of another width than `ty`, as `1 : index` is. A float may stand for its bits.
    fn scalar(&mut self, value: Scalar, ty: Type) -> &mut Self {
        let written = match ty.float_format() {
            Some(format) if value.ty() == ty => self.float(value, format),
            Some(format) if value.ty().is_float() => {
                value.convert(ty, Rounding::NearestEven).and_then(|value| self.float(value, format))
            }
            None if ty.is_integer() && (!value.ty().is_float() || ty.width() == Some(value.width())) => {
                self.integer(value, ty)
            }
            _ => value.is_zero().then(|| _ = self.text("zeroinitializer")),
        };
        if written.is_some() { self } else { self.unsuited(ty) }
    }

    fn integer(&mut self, value: Scalar, ty: Type) -> Option<()> {
        let is_unsigned = value.width() == 1 || value.ty().is_unsigned();
        match (value.width(), ty.width()?) {
            (..=64, 1) => self.int(value.to_u128()? & 1),
            (from @ ..=64, to) if from > to => self.int(Scalar::int(ty, value.to_i64()?.into()).to_i64()?),
            (..=64, _) if is_unsigned => self.int(value.to_u128()?),
            (..=64, _) => self.int(value.to_i64()?),
            (from, _) => {
                let signedness = if is_unsigned { Signedness::Unsigned } else { Signedness::Signed };
                self.display(value.bitcast(Type::integer(from, signedness))?)
            }
        };
        Some(())
    }

    fn float(&mut self, value: Scalar, format: FloatFormat) -> Option<()> {
        let bits = value.to_u128()?;
        let (low, high) = (bits as u64, (bits >> 64) as u64);
        match format {
            FloatFormat::F16 => self.text("0xH").hex(low, 4),
            FloatFormat::BF16 => self.text("0xR").hex(low, 4),
            // LLVM wants a `float` as the bits of a `double`. Converting would make a signalling NaN quiet.
            FloatFormat::F32 if f32::from_bits(low as u32).is_nan() => {
                self.text("0x").hex(low >> 31 << 63 | 0x7FF << 52 | (low & 0x7F_FFFF) << 29, 16)
            }
            FloatFormat::F32 => self.text("0x").hex(f64::from(f32::from_bits(low as u32)).to_bits(), 16),
            FloatFormat::F64 => self.text("0x").hex(low, 16),
            FloatFormat::F80 => self.text("0xK").hex(high, 4).hex(low, 16),
            FloatFormat::F128 => self.text("0xL").hex(low, 16).hex(high, 16),
            _ => return None,
        };
        Some(())
    }
}
