//! Types. A scalar type is spelled out in its handle, so the questions asked most often read no memory.

use std::num::NonZeroU32;

use super::intern::{Interner, keep};
use super::{Attr, FloatFormat, Opaque};
use crate::decl::Parametric;

/// The size, stride or offset written `?`.
pub const DYNAMIC: i64 = i64::MIN;

/// An interned type. Equal types have equal handles; `Display` gives the MLIR text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type(NonZeroU32);

/// What tells `i8`, `si8` and `ui8` apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    Signless,
    Signed,
    Unsigned,
}

/// What a [`Type`] is made of. A missing `shape` means unranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TypeKind<'a> {
    Integer(u32, Signedness),
    Float(FloatFormat),
    Index,
    None,
    Complex(Type),
    Tuple(&'a [Type]),
    Function {
        inputs: &'a [Type],
        results: &'a [Type],
    },
    /// Bit `i` of `scalable` marks dimension `i`.
    Vector {
        shape: &'a [i64],
        scalable: u64,
        element: Type,
    },
    Tensor {
        shape: Option<&'a [i64]>,
        element: Type,
        encoding: Option<Attr>,
    },
    MemRef {
        shape: Option<&'a [i64]>,
        element: Type,
        layout: Option<Attr>,
        space: Option<Attr>,
    },
    /// A declared type, such as `!llvm.ptr<1>`.
    Dialect {
        def: &'static Parametric,
        mnemonic: &'static str,
        params: &'a [Attr],
    },
    Opaque(Opaque<'a>),
}

/// Each type, and whether an alias is printed for it or for a part of it.
static TYPES: Interner<(TypeKind<'static>, bool)> = Interner::new();

const TAG_SHIFT: u32 = 29;
const INTERNED: u32 = 0;
const SIGNLESS: u32 = 1;
const SIGNED: u32 = 2;
const UNSIGNED: u32 = 3;
const FLOAT: u32 = 4;
const INDEX: u32 = 5;
const NONE: u32 = 6;

impl Type {
    /// The widest integer type, as in MLIR.
    pub const MAX_WIDTH: u32 = (1 << 24) - 1;
    pub const I1: Self = Self::int(1);
    pub const I8: Self = Self::int(8);
    pub const I32: Self = Self::int(32);
    pub const I64: Self = Self::int(64);
    pub const F32: Self = Self::float(FloatFormat::F32);
    pub const F64: Self = Self::float(FloatFormat::F64);
    pub const INDEX: Self = Self::tagged(INDEX, 0);
    pub const NONE: Self = Self::tagged(NONE, 0);

    const fn tagged(tag: u32, payload: u32) -> Self {
        assert!(payload <= Self::MAX_WIDTH, "integer type wider than Type::MAX_WIDTH");
        Self(NonZeroU32::new(tag << TAG_SHIFT | payload).expect("tags are not zero"))
    }

    /// Differs between types, and from run to run.
    #[inline]
    pub(crate) fn id(self) -> u32 {
        self.0.get()
    }

    const fn tag(self) -> u32 {
        self.0.get() >> TAG_SHIFT
    }

    const fn payload(self) -> u32 {
        self.0.get() & Self::MAX_WIDTH
    }

    /// The signless integer type of `width` bits, which must not exceed [`Type::MAX_WIDTH`].
    pub const fn int(width: u32) -> Self {
        Self::tagged(SIGNLESS, width)
    }

    pub const fn integer(width: u32, signedness: Signedness) -> Self {
        Self::tagged(SIGNLESS + signedness as u32, width)
    }

    pub const fn float(format: FloatFormat) -> Self {
        Self::tagged(FLOAT, format as u32)
    }

    pub fn new(kind: TypeKind<'_>) -> Self {
        match kind {
            TypeKind::Integer(width, signedness) => Self::integer(width, signedness),
            TypeKind::Float(format) => Self::float(format),
            TypeKind::Index => Self::INDEX,
            TypeKind::None => Self::NONE,
            _ => Self(TYPES.intern(kind, |(known, _)| *known == kind, || (kind.kept(), kind.mentions_alias()))),
        }
    }

    /// The scalar type that a keyword such as `i32`, `ui8`, `bf16` or `index` names.
    pub fn from_keyword(word: &[u8]) -> Option<Self> {
        let (tag, digits) = match word {
            b"index" => return Some(Self::INDEX),
            b"none" => return Some(Self::NONE),
            [b'i', digits @ ..] => (SIGNLESS, digits),
            [b's', b'i', digits @ ..] => (SIGNED, digits),
            [b'u', b'i', digits @ ..] => (UNSIGNED, digits),
            _ => return FloatFormat::named(word).map(Self::float),
        };
        let push = |width: u32, digit: &u8| {
            digit.is_ascii_digit().then(|| width * 10 + u32::from(digit - b'0')).filter(|&w| w <= Self::MAX_WIDTH)
        };
        digits.iter().try_fold(0, push).filter(|_| !digits.is_empty()).map(|width| Self::tagged(tag, width))
    }

    pub fn function(inputs: &[Type], results: &[Type]) -> Self {
        Self::new(TypeKind::Function { inputs, results })
    }

    pub fn vector(shape: &[i64], element: Type) -> Self {
        Self::new(TypeKind::Vector { shape, scalable: 0, element })
    }

    pub fn tensor(shape: &[i64], element: Type) -> Self {
        Self::new(TypeKind::Tensor { shape: Some(shape), element, encoding: None })
    }

    #[inline]
    pub fn kind(self) -> TypeKind<'static> {
        match self.tag() {
            INTERNED => TYPES.item(self.0).0,
            SIGNLESS => TypeKind::Integer(self.payload(), Signedness::Signless),
            SIGNED => TypeKind::Integer(self.payload(), Signedness::Signed),
            UNSIGNED => TypeKind::Integer(self.payload(), Signedness::Unsigned),
            FLOAT => TypeKind::Float(FloatFormat::ALL[self.payload() as usize]),
            INDEX => TypeKind::Index,
            _ => TypeKind::None,
        }
    }

    /// Whether this is an integer type of any signedness; `index` is not.
    pub fn is_integer(self) -> bool {
        matches!(self.tag(), SIGNLESS | SIGNED | UNSIGNED)
    }

    pub fn is_integer_or_index(self) -> bool {
        self.is_integer() || self == Self::INDEX
    }

    pub fn is_signless(self) -> bool {
        self.tag() == SIGNLESS
    }

    pub fn is_unsigned(self) -> bool {
        self.tag() == UNSIGNED
    }

    pub fn is_float(self) -> bool {
        self.tag() == FLOAT
    }

    pub fn float_format(self) -> Option<FloatFormat> {
        self.is_float().then(|| FloatFormat::ALL[self.payload() as usize])
    }

    /// The bits in an integer, `index` (64) or float type.
    #[inline]
    pub fn width(self) -> Option<u32> {
        match self.tag() {
            SIGNLESS | SIGNED | UNSIGNED => Some(self.payload()),
            INDEX => Some(64),
            _ => self.float_format().map(FloatFormat::width),
        }
    }

    /// Whether this is a vector, tensor or memref.
    #[inline]
    pub fn is_shaped(self) -> bool {
        self.element() != self
    }

    /// The element type of a shaped type. Any other type is its own.
    #[inline]
    pub fn element(self) -> Self {
        if self.tag() != INTERNED {
            return self;
        }
        match TYPES.item(self.0).0 {
            TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. } | TypeKind::MemRef { element, .. } => {
                element
            }
            _ => self,
        }
    }

    /// The same container around another element type; for a type that is not shaped, just `element`.
    pub fn with_element(self, new: Self) -> Self {
        let mut kind = self.kind();
        match &mut kind {
            TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. } | TypeKind::MemRef { element, .. } => {
                *element = new;
                Self::new(kind)
            }
            _ => new,
        }
    }

    /// The sizes of a ranked shaped type.
    pub fn shape(self) -> Option<&'static [i64]> {
        match self.kind() {
            TypeKind::Vector { shape, .. } => Some(shape),
            TypeKind::Tensor { shape, .. } | TypeKind::MemRef { shape, .. } => shape,
            _ => None,
        }
    }

    /// How many elements a statically shaped type has, if that fits in 63 bits.
    pub fn element_count(self) -> Option<usize> {
        let shape = self.shape().filter(|shape| !shape.contains(&DYNAMIC))?;
        if shape.contains(&0) {
            return Some(0);
        }
        usize::try_from(shape.iter().try_fold(1_i64, |count, &size| count.checked_mul(size))?).ok()
    }

    pub fn is_scalable(self) -> bool {
        matches!(self.kind(), TypeKind::Vector { scalable, .. } if scalable != 0)
    }

    /// The inputs and results of a function type.
    pub fn signature(self) -> Option<(&'static [Type], &'static [Type])> {
        match self.kind() {
            TypeKind::Function { inputs, results } => Some((inputs, results)),
            _ => None,
        }
    }

    /// Whether this type belongs to a dialect that we do not know.
    pub fn is_opaque(self) -> bool {
        self.tag() == INTERNED && matches!(TYPES.item(self.0).0, TypeKind::Opaque(_))
    }

    /// Whether this type, its elements or its layout belong to a dialect that we do not know.
    #[inline]
    pub(crate) fn is_unknown(self) -> bool {
        self.tag() == INTERNED
            && match TYPES.item(self.0).0 {
                TypeKind::Opaque(_) => true,
                TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. } => element.is_opaque(),
                TypeKind::MemRef { element, .. } => element.is_opaque() || self.has_unknown_layout(),
                _ => false,
            }
    }

    pub(crate) fn has_unknown_layout(self) -> bool {
        matches!(self.kind(), TypeKind::MemRef { layout: Some(layout), .. } if layout.layout_rank().is_none())
    }

    #[inline]
    pub(crate) fn mentions_alias(self) -> bool {
        self.tag() == INTERNED && TYPES.item(self.0).1
    }
}

impl TypeKind<'_> {
    /// MLIR gives an alias to a tuple longer than this.
    pub(crate) const LONG_TUPLE: usize = 16;

    fn kept(self) -> TypeKind<'static> {
        match self {
            Self::Integer(width, signedness) => TypeKind::Integer(width, signedness),
            Self::Float(format) => TypeKind::Float(format),
            Self::Index => TypeKind::Index,
            Self::None => TypeKind::None,
            Self::Complex(part) => TypeKind::Complex(part),
            Self::Tuple(parts) => TypeKind::Tuple(keep(parts)),
            Self::Function { inputs, results } => TypeKind::Function { inputs: keep(inputs), results: keep(results) },
            Self::Vector { shape, scalable, element } => TypeKind::Vector { shape: keep(shape), scalable, element },
            Self::Tensor { shape, element, encoding } => TypeKind::Tensor { shape: shape.map(keep), element, encoding },
            Self::MemRef { shape, element, layout, space } => {
                TypeKind::MemRef { shape: shape.map(keep), element, layout, space }
            }
            Self::Dialect { def, mnemonic, params } => TypeKind::Dialect { def, mnemonic, params: keep(params) },
            Self::Opaque(opaque) => TypeKind::Opaque(opaque.kept()),
        }
    }

    fn mentions_alias(self) -> bool {
        let any = |types: &[Type]| types.iter().any(|ty| ty.mentions_alias());
        match self {
            Self::Integer(..) | Self::Float(_) | Self::Index | Self::None | Self::Complex(_) => false,
            Self::Tuple(parts) => parts.len() > Self::LONG_TUPLE || any(parts),
            Self::Function { inputs, results } => any(inputs) || any(results),
            Self::Vector { element, .. } => element.mentions_alias(),
            Self::Tensor { element, encoding, .. } => {
                element.mentions_alias() || encoding.is_some_and(Attr::mentions_alias)
            }
            Self::MemRef { element, layout, space, .. } => {
                element.mentions_alias() || layout.into_iter().chain(space).any(Attr::mentions_alias)
            }
            Self::Dialect { def, params, .. } => {
                def.alias.is_some() || params.iter().any(|param| param.mentions_alias())
            }
            Self::Opaque(opaque) => !opaque.aliases.is_empty(),
        }
    }
}
