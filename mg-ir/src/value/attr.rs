//! Attributes: the constant data that ops carry.

use std::num::NonZeroU32;
use std::sync::LazyLock;

use super::intern::{Interner, keep};
use super::{AffineExpr, Dense, Location, Name, Scalar, Type};
use crate::decl::{EnumDef, Parametric};

/// An interned attribute. Equal attributes have equal handles; `Display` gives the MLIR text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Attr(pub(super) NonZeroU32);

/// What an [`Attr`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AttrKind<'a> {
    Unit,
    /// An integer, boolean or float.
    Scalar(Scalar),
    String(Name, Option<Type>),
    Type(Type),
    /// `@a::@b`, outermost first.
    Symbol(&'a [Name]),
    Array(&'a [Attr]),
    /// Sorted by key; [`Attr::dictionary`] sees to that.
    Dictionary(&'a [(Name, Attr)]),
    Dense(Dense<'a>),
    /// One string for a splat, else one for each element.
    DenseStrings(Type, &'a [Name]),
    DenseResource(Type, Name),
    /// `array<i32: 1, 2>`.
    DenseArray(Type, &'a [Scalar]),
    Sparse {
        ty: Type,
        indices: Attr,
        values: Attr,
    },
    AffineMap {
        dims: u32,
        symbols: u32,
        results: &'a [AffineExpr],
    },
    /// Each constraint is `expr == 0` where its flag is set, else `expr >= 0`.
    IntegerSet {
        dims: u32,
        symbols: u32,
        constraints: &'a [(AffineExpr, bool)],
    },
    Strided {
        strides: &'a [i64],
        offset: i64,
    },
    Location(Location<'a>),
    /// `distinct[id]<attr>`. The id stays as written, because the text of an unknown attribute may repeat it.
    Distinct(u64, Attr),
    /// A case or a set of flags of a declared enum, such as `#arith.overflow<nsw>`.
    Enum(&'static EnumDef, u32),
    /// A declared attribute, such as `#nvvm.target<O = 3>`.
    Dialect {
        def: &'static Parametric,
        params: &'a [Attr],
    },
    /// An optional parameter of a declared type or attribute that is not there. It stands nowhere else.
    Absent,
    Opaque(Opaque<'a>, Option<Type>),
}

/// A type or attribute that we do not know, kept as text: `#dialect<body>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opaque<'a> {
    pub dialect: Name,
    pub body: Name,
    /// The aliases that `body` mentions, which must be printed with it.
    pub aliases: &'a [Alias],
}

/// An alias as the input defined it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Alias {
    pub name: Name,
    pub target: Aliased,
}

/// What an [`Alias`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aliased {
    Attr(Attr),
    Type(Type),
}

/// Each attribute, and whether an alias is printed for it or for a part of it.
static ATTRS: Interner<(AttrKind<'static>, bool)> = Interner::new();

impl Attr {
    pub fn new(kind: AttrKind<'_>) -> Self {
        Self(ATTRS.intern(kind, |(known, _)| *known == kind, || (kind.kept(), kind.mentions_alias())))
    }

    /// Differs between attributes, and from run to run.
    #[inline]
    pub(crate) fn id(self) -> u32 {
        self.0.get()
    }

    pub fn unit() -> Self {
        Self::new(AttrKind::Unit)
    }

    /// The parameter that is not there.
    pub fn absent() -> Self {
        static ABSENT: LazyLock<Attr> = LazyLock::new(|| Attr::new(AttrKind::Absent));
        *ABSENT
    }

    /// This parameter, unless it is [absent](Self::absent).
    #[inline]
    pub fn present(self) -> Option<Self> {
        (self != Self::absent()).then_some(self)
    }

    /// An integer of type `ty`, wrapped to its width. Panics unless that is an integer type or `index`.
    #[track_caller]
    pub fn int(ty: Type, value: i64) -> Self {
        assert!(ty.is_integer_or_index(), "'{ty}' is no integer type; `Attr::number` takes others");
        Scalar::int(ty, value.into()).into()
    }

    /// The constant `value` of an integer or a float type, or a splat of it. `None` if `ty` has no such constant.
    pub fn number(ty: Type, value: i64) -> Option<Self> {
        let element = ty.element();
        let scalar = match element.is_float() {
            true => Scalar::int(Type::I64, value.into())
                .int_to_float(element, true)
                .filter(|near| near.resembles(value as f64))?,
            false => element.is_integer_or_index().then(|| Scalar::fitting(element, value))??,
        };
        if ty.is_shaped() { Dense::from_elements(ty, [scalar]) } else { Some(scalar.into()) }
    }

    pub fn string(text: Name) -> Self {
        Self::new(AttrKind::String(text, None))
    }

    pub fn symbol(name: Name) -> Self {
        Self::new(AttrKind::Symbol(&[name]))
    }

    /// `array<ty: ...>`, for an integer type.
    pub fn ints(ty: Type, values: impl IntoIterator<Item = i64>) -> Self {
        let values: smallvec::SmallVec<[_; 8]> = values.into_iter().map(|n| Scalar::int(ty, n.into())).collect();
        Self::new(AttrKind::DenseArray(ty, &values))
    }

    /// A dictionary of `entries`, whose keys must differ. Sorts them.
    pub fn dictionary(entries: &mut [(Name, Attr)]) -> Self {
        entries.sort_by_key(|(key, _)| key.bytes());
        Self::new(AttrKind::Dictionary(entries))
    }

    #[inline]
    pub fn kind(self) -> &'static AttrKind<'static> {
        &ATTRS.item(self.0).0
    }

    /// The type of an attribute that has one.
    pub fn ty(self) -> Option<Type> {
        match *self.kind() {
            AttrKind::Scalar(scalar) => Some(scalar.ty()),
            AttrKind::Dense(dense) => Some(dense.ty()),
            AttrKind::DenseStrings(ty, _) | AttrKind::DenseResource(ty, _) | AttrKind::Sparse { ty, .. } => Some(ty),
            AttrKind::String(_, ty) | AttrKind::Opaque(_, ty) => Some(ty.unwrap_or(Type::NONE)),
            AttrKind::Dialect { def, params } => params[usize::from(def.type_param?)].as_type(),
            _ => None,
        }
    }

    pub fn as_scalar(self) -> Option<Scalar> {
        if let AttrKind::Scalar(scalar) = *self.kind() { Some(scalar) } else { None }
    }

    pub fn as_dense(self) -> Option<Dense<'static>> {
        if let AttrKind::Dense(dense) = *self.kind() { Some(dense) } else { None }
    }

    pub fn as_string(self) -> Option<Name> {
        if let AttrKind::String(text, _) = *self.kind() { Some(text) } else { None }
    }

    pub fn as_type(self) -> Option<Type> {
        if let AttrKind::Type(ty) = *self.kind() { Some(ty) } else { None }
    }

    /// The name in a symbol reference that is not nested.
    pub fn as_symbol(self) -> Option<Name> {
        if let AttrKind::Symbol(&[name]) = *self.kind() { Some(name) } else { None }
    }

    pub fn as_array(self) -> Option<&'static [Attr]> {
        if let AttrKind::Array(items) = *self.kind() { Some(items) } else { None }
    }

    pub fn as_dictionary(self) -> Option<&'static [(Name, Attr)]> {
        if let AttrKind::Dictionary(entries) = *self.kind() { Some(entries) } else { None }
    }

    /// The items of `array<iN: ...>`.
    pub fn as_ints(self) -> Option<impl ExactSizeIterator<Item = i64> + Clone> {
        match *self.kind() {
            AttrKind::DenseArray(ty, items) if ty.is_integer() => {
                Some(items.iter().map(|item| item.to_i64().unwrap_or(i64::MAX)))
            }
            _ => None,
        }
    }

    /// The value under `key`, if this is a dictionary.
    pub fn entry(self, key: &str) -> Option<Attr> {
        self.as_dictionary()?.iter().find(|(name, _)| name.is(key)).map(|&(_, value)| value)
    }

    /// Whether this attribute belongs to a dialect that we do not know.
    pub fn is_opaque(self) -> bool {
        matches!(self.kind(), AttrKind::Opaque(..))
    }

    /// The same, or whether it is a type that [is unknown](Type::is_unknown).
    #[inline]
    pub(crate) fn is_unknown(self) -> bool {
        self.is_opaque() || self.as_type().is_some_and(Type::is_unknown)
    }

    #[inline]
    pub(crate) fn mentions_alias(self) -> bool {
        ATTRS.item(self.0).1
    }
}

impl From<Scalar> for Attr {
    fn from(scalar: Scalar) -> Self {
        Self::new(AttrKind::Scalar(scalar))
    }
}

impl From<Type> for Attr {
    fn from(ty: Type) -> Self {
        Self::new(AttrKind::Type(ty))
    }
}

impl Opaque<'_> {
    /// The name that its body starts with, if at most one pair of angle brackets follows.
    pub(crate) fn simple_mnemonic(self) -> Option<&'static str> {
        let body = self.body.bytes();
        let end = body.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'_').count();
        let is_simple =
            matches!(body[end..], [] | [b'<', .., b'>']) && body.first().is_some_and(u8::is_ascii_alphabetic);
        std::str::from_utf8(&body[..end]).ok().filter(|_| is_simple)
    }

    pub(super) fn kept(self) -> Opaque<'static> {
        Opaque { dialect: self.dialect, body: self.body, aliases: keep(self.aliases) }
    }
}

impl AttrKind<'_> {
    fn kept(self) -> AttrKind<'static> {
        match self {
            Self::Unit => AttrKind::Unit,
            Self::Scalar(scalar) => AttrKind::Scalar(scalar),
            Self::String(text, ty) => AttrKind::String(text, ty),
            Self::Type(ty) => AttrKind::Type(ty),
            Self::Symbol(path) => AttrKind::Symbol(keep(path)),
            Self::Array(items) => AttrKind::Array(keep(items)),
            Self::Dictionary(entries) => AttrKind::Dictionary(keep(entries)),
            Self::Dense(dense) => AttrKind::Dense(dense.kept()),
            Self::DenseStrings(ty, items) => AttrKind::DenseStrings(ty, keep(items)),
            Self::DenseResource(ty, key) => AttrKind::DenseResource(ty, key),
            Self::DenseArray(ty, items) => AttrKind::DenseArray(ty, keep(items)),
            Self::Sparse { ty, indices, values } => AttrKind::Sparse { ty, indices, values },
            Self::AffineMap { dims, symbols, results } => AttrKind::AffineMap { dims, symbols, results: keep(results) },
            Self::IntegerSet { dims, symbols, constraints } => {
                AttrKind::IntegerSet { dims, symbols, constraints: keep(constraints) }
            }
            Self::Strided { strides, offset } => AttrKind::Strided { strides: keep(strides), offset },
            Self::Location(location) => AttrKind::Location(location.kept()),
            Self::Distinct(id, attr) => AttrKind::Distinct(id, attr),
            Self::Enum(def, bits) => AttrKind::Enum(def, bits),
            Self::Dialect { def, params } => AttrKind::Dialect { def, params: keep(params) },
            Self::Absent => AttrKind::Absent,
            Self::Opaque(opaque, ty) => AttrKind::Opaque(opaque.kept(), ty),
        }
    }

    fn mentions_alias(self) -> bool {
        match self {
            Self::AffineMap { .. } | Self::IntegerSet { .. } | Self::Location(_) => true,
            Self::Distinct(_, attr) => *attr.kind() != AttrKind::Unit,
            Self::Type(ty)
            | Self::String(_, Some(ty))
            | Self::DenseStrings(ty, _)
            | Self::DenseResource(ty, _)
            | Self::Sparse { ty, .. } => ty.mentions_alias(),
            Self::Dense(dense) => dense.ty().mentions_alias(),
            Self::Array(items) => items.iter().any(|item| item.mentions_alias()),
            Self::Dictionary(entries) => entries.iter().any(|(_, value)| value.mentions_alias()),
            Self::Dialect { def, params } => def.alias.is_some() || params.iter().any(|param| param.mentions_alias()),
            Self::Opaque(opaque, ty) => !opaque.aliases.is_empty() || ty.is_some_and(Type::mentions_alias),
            _ => false,
        }
    }
}
