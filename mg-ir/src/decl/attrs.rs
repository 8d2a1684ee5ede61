//! Declared attributes: how each is stored, and what expressions see of it.

use smallvec::SmallVec;

use super::{Constraint, Parametric};
use crate::eval::{Code, Cx, Val};
use crate::text::is_word;
use crate::value::MAX_RANK;
use crate::{Attr, AttrKind, DYNAMIC, Name, Scalar, Type};

pub struct AttrDef {
    pub name: &'static str,
    pub class: AttrClass,
    pub presence: Presence,
}

#[derive(Clone, Copy)]
pub enum AttrClass {
    Any,
    /// Any attribute that has a type.
    Const,
    Int(Type),
    /// `array<ty: ...>`.
    Ints(Type),
    Bool,
    /// True by being there.
    Unit,
    String,
    Symbol,
    Type,
    Enum(&'static EnumDef),
    /// A float, or an integer of more than 64 bits.
    Number(Type),
    /// An `i64` that is dynamic or not negative.
    Size,
    /// Sizes, each a number or dynamic, as an `array<i64>`.
    Shape,
    /// A type that meets the constraint.
    TypeOf(&'static Constraint),
    Declared(&'static Parametric),
    /// `[a, b]`.
    List(&'static AttrClass),
}

#[derive(Clone, Copy)]
pub enum Presence {
    Required,
    Optional,
    /// The code takes nothing. An attribute at its default is stored as absent.
    Default(Code),
    /// As `Default`, but the attribute is stored as it was written, and only custom text leaves its default out.
    Assumed(Code),
}

#[derive(Debug)]
pub struct EnumDef {
    pub name: &'static str,
    /// The spelling and the value of each case. A set of flags lists a union before its members.
    pub cases: &'static [(&'static str, u32)],
    /// For a set of flags, what is printed between two.
    pub separator: Option<&'static str>,
    pub storage: EnumStorage,
}

#[derive(Clone, Copy, Debug)]
pub enum EnumStorage {
    Int(Type),
    String,
    /// `#dialect.mnemonic<case>` if `angled`, else `#dialect<mnemonic case>`.
    Attr {
        dialect: &'static str,
        mnemonic: &'static str,
        angled: bool,
    },
}

impl EnumDef {
    pub fn case(&self, spelling: &[u8]) -> Option<u32> {
        self.cases.iter().find(|(case, _)| case.as_bytes() == spelling).map(|&(_, value)| value)
    }

    /// Whether text has a case with this spelling as it is, and not in quotes.
    pub fn is_bare(spelling: &[u8]) -> bool {
        is_word(spelling) || !spelling.is_empty() && spelling.iter().all(u8::is_ascii_digit)
    }

    /// The spellings of the cases that make up `bits`.
    pub fn spellings(&self, bits: u32) -> impl Iterator<Item = &'static str> {
        let (is_set, mut left) = (self.separator.is_some() && bits != 0, bits);
        let spellings = self.cases.iter().filter_map(move |&(spelling, value)| {
            let taken = if is_set { bits & value == value && left & value != 0 } else { value == bits };
            left &= if taken { !value } else { !0 };
            taken.then_some(spelling)
        });
        // Two cases may have one value.
        spellings.take(if is_set { usize::MAX } else { 1 })
    }

    /// The case that is spelled so, or the flags that `text` has with their separator between them.
    pub(crate) fn of_text(&'static self, text: &str) -> Option<Attr> {
        let is_separator = |c: char| self.separator.is_some_and(|mark| c == ' ' || mark.contains(c));
        let mut words = text.split(is_separator).filter(|word| !word.is_empty());
        self.encode(words.try_fold(0, |bits, word| Some(bits | self.case(word.as_bytes())?))?)
    }

    pub(crate) fn choices(&self) -> String {
        self.cases.iter().map(|(spelling, _)| *spelling).collect::<Vec<_>>().join(", ")
    }

    fn is_valid(&self, bits: u32) -> bool {
        match self.separator {
            Some(_) => {
                bits == self
                    .cases
                    .iter()
                    .filter(|(_, value)| bits & value == *value)
                    .fold(0, |all, (_, value)| all | value)
            }
            None => self.cases.iter().any(|&(_, value)| value == bits),
        }
    }

    pub fn encode(&'static self, bits: u32) -> Option<Attr> {
        Some(match self.storage {
            _ if !self.is_valid(bits) => return None,
            EnumStorage::Int(ty) => Attr::int(ty, bits.into()),
            EnumStorage::String => Attr::string(Name::new(self.spellings(bits).next()?)),
            EnumStorage::Attr { .. } => Attr::new(AttrKind::Enum(self, bits)),
        })
    }

    pub fn decode(&self, attr: Attr) -> Option<u32> {
        match (self.storage, *attr.kind()) {
            (EnumStorage::Int(ty), AttrKind::Scalar(scalar)) if scalar.ty() == ty => {
                u32::try_from(scalar.to_i64()?).ok().filter(|&bits| self.is_valid(bits))
            }
            (EnumStorage::String, AttrKind::String(text, None)) => self.case(text.bytes()),
            (EnumStorage::Attr { .. }, AttrKind::Enum(def, bits)) if def == self => Some(bits),
            _ => None,
        }
    }
}

impl AttrClass {
    /// Completes "must be ...".
    pub(crate) fn description(self) -> String {
        match self {
            Self::Any => "an attribute".into(),
            Self::Const => "an attribute with a type".into(),
            Self::Int(ty) => format!("an integer of type {ty}"),
            Self::Ints(ty) => format!("an array<{ty}>"),
            Self::Bool => "true or false".into(),
            Self::Unit => "a unit attribute".into(),
            Self::String => "a string".into(),
            Self::Symbol => "a flat symbol reference".into(),
            Self::Type => "a type".into(),
            Self::Number(ty) => format!("a number of type {ty}"),
            Self::Size => "a size".into(),
            Self::Shape => "a list of sizes".into(),
            Self::TypeOf(constraint) => constraint.description.into(),
            Self::Declared(def) => format!("a {def}"),
            Self::List(item) => format!("a list in which each is {}", item.description()),
            Self::Enum(def) => match def.storage {
                EnumStorage::Int(ty) => format!("the {ty} number of one of: {}", def.choices()),
                EnumStorage::String => format!("one of: {}", def.choices()),
                EnumStorage::Attr { dialect, mnemonic, .. } => format!("a #{dialect}.{mnemonic} attribute"),
            },
        }
    }

    /// The class of the items of a list. Any other is its own.
    pub(crate) fn item(self) -> Self {
        if let Self::List(item) = self { *item } else { self }
    }

    /// The declared type or attribute that all of this class are.
    pub fn declared(self) -> Option<&'static Parametric> {
        match self {
            Self::Declared(def) => Some(def),
            Self::TypeOf(constraint) => constraint.declared,
            _ => None,
        }
    }

    /// Whether `attr` is of this class. Where `is_lenient`, an unknown type meets each constraint that it may.
    #[inline]
    pub(crate) fn admits(self, cx: &mut Cx, attr: Attr, is_lenient: bool) -> bool {
        match (self, *attr.kind()) {
            (Self::TypeOf(constraint), AttrKind::Type(ty)) => {
                (constraint.holds)(cx, &[Val::Type(ty)]) == Some(Val::Bool(true))
                    || is_lenient && constraint.excuse(ty).is_some()
            }
            (Self::List(item), AttrKind::Array(items)) => items.iter().all(|&one| item.admits(cx, one, is_lenient)),
            (Self::Size, AttrKind::Scalar(size)) => size.ty() == Type::I64 && is_size(&size),
            (Self::Shape, AttrKind::DenseArray(Type::I64, sizes)) => {
                sizes.len() <= MAX_RANK && sizes.iter().all(is_size)
            }
            _ => self.decode(cx, attr).is_some(),
        }
    }

    /// Whether `attr` is unknown, and may be of this class for all that we can tell.
    pub(super) fn tolerates(self, attr: Attr) -> bool {
        let AttrKind::Opaque(opaque, _) = attr.kind() else { return false };
        match self {
            // Sizes steer how operands are read.
            Self::Ints(_) => false,
            Self::Declared(def) if def.is_native => true,
            // These would not have been kept as text.
            Self::Declared(_) | Self::List(_) => false,
            // With the right mnemonic, it would have been read as a case.
            Self::Enum(&EnumDef { storage: EnumStorage::Attr { dialect, .. }, .. }) => !opaque.dialect.is(dialect),
            _ => true,
        }
    }

    /// What expressions see of `attr`; `None` if it is not of this class.
    #[inline]
    pub(crate) fn decode(self, cx: &mut Cx, attr: Attr) -> Option<Val> {
        Some(match (self, *attr.kind()) {
            (Self::Any | Self::Const, AttrKind::Scalar(scalar)) => Val::Scalar(scalar),
            (Self::Any, _) | (Self::Const, AttrKind::Array(_)) => Val::Attr(attr),
            (Self::Const, _) => attr.ty().map(|_| Val::Attr(attr))?,
            (Self::Int(ty), AttrKind::Scalar(scalar)) if scalar.ty() == ty => Val::Int(scalar.to_i64()?),
            (Self::Ints(ty), AttrKind::DenseArray(element, _)) if element == ty => {
                cx.list(attr.as_ints()?.map(Val::Int))
            }
            (Self::Bool, AttrKind::Scalar(scalar)) if scalar.ty() == Type::I1 => Val::Bool(!scalar.is_zero()),
            (Self::Unit, AttrKind::Unit) => Val::Bool(true),
            (Self::String, AttrKind::String(text, _)) | (Self::Symbol, AttrKind::Symbol(&[text])) => Val::String(text),
            (Self::Type | Self::TypeOf(_), AttrKind::Type(ty)) => Val::Type(ty),
            (Self::Number(ty), AttrKind::Scalar(scalar)) if scalar.ty() == ty => Val::Scalar(scalar),
            (Self::Size, AttrKind::Scalar(scalar)) if scalar.ty() == Type::I64 => Val::Int(scalar.to_i64()?),
            (Self::Shape, AttrKind::DenseArray(Type::I64, _)) => cx.list(attr.as_ints()?.map(Val::Int)),
            (Self::Declared(def), _) => def.in_attr(attr).map(|_| Val::Attr(attr))?,
            (Self::List(item), AttrKind::Array(items)) => item.decode_all(cx, items)?,
            (Self::Enum(def), _) => Val::Int(def.decode(attr)?.into()),
            _ => return None,
        })
    }

    #[inline(never)]
    fn decode_all(self, cx: &mut Cx, attrs: &[Attr]) -> Option<Val> {
        if matches!(self, Self::Type | Self::TypeOf(_)) {
            let types = cx.list(attrs.iter().map_while(|attr| attr.as_type()).map(Val::Type));
            return (cx.items(types)?.len() == attrs.len()).then_some(types);
        }
        let items: Option<SmallVec<[Val; 8]>> = attrs.iter().map(|&attr| self.decode(cx, attr)).collect();
        Some(cx.list(items?))
    }

    pub(crate) fn encode(self, cx: &Cx, val: Val) -> Option<Attr> {
        Some(match (self, val) {
            (Self::Any | Self::Const, _) => cx.to_attr(val)?,
            (Self::Int(ty), Val::Int(value)) => Scalar::fitting(ty, value)?.into(),
            (Self::Ints(ty), _) => {
                let fit = |item: &Val| Scalar::fitting(ty, item.int()?);
                Attr::new(AttrKind::DenseArray(
                    ty,
                    &cx.items(val)?.iter().map(fit).collect::<Option<SmallVec<[_; 8]>>>()?,
                ))
            }
            (Self::Bool, Val::Bool(value)) => Scalar::bool(value).into(),
            (Self::Unit, Val::Bool(true)) => Attr::unit(),
            (Self::String, Val::String(text)) => Attr::string(text),
            (Self::Symbol, Val::String(name)) => Attr::symbol(name),
            (Self::Type | Self::TypeOf(_), Val::Type(ty)) => ty.into(),
            (Self::Number(ty), _) => val.scalar(ty)?.into(),
            (Self::Size, _) => Self::Int(Type::I64).encode(cx, val)?,
            (Self::Shape, _) => Self::Ints(Type::I64).encode(cx, val)?,
            (Self::Declared(def), Val::Attr(attr)) => def.in_attr(attr).map(|_| attr)?,
            (Self::List(item), _) => {
                let items = cx.items(val)?.iter().map(|&one| item.encode(cx, one));
                Attr::new(AttrKind::Array(&items.collect::<Option<SmallVec<[_; 8]>>>()?))
            }
            (Self::Enum(def), Val::Attr(attr)) => def.decode(attr).map(|_| attr)?,
            (Self::Enum(def), Val::Int(bits)) => def.encode(bits.try_into().ok()?)?,
            _ => return None,
        })
    }
}

fn is_size(size: &Scalar) -> bool {
    size.to_i64().is_some_and(|size| size >= 0 || size == DYNAMIC)
}

impl AttrDef {
    /// What expressions see when the attribute is left out.
    #[inline]
    fn absent(&self, cx: &mut Cx) -> Val {
        match (self.presence, self.class) {
            (Presence::Default(code) | Presence::Assumed(code), _) => code(cx, &[]).unwrap_or(Val::Absent),
            (Presence::Optional, AttrClass::Bool | AttrClass::Unit) => Val::Bool(false),
            (Presence::Optional, AttrClass::Enum(EnumDef { separator: Some(_), .. })) => Val::Int(0),
            _ => Val::Absent,
        }
    }

    /// What expressions see of a slot. An unknown attribute in the place of a known kind stays as it is.
    #[inline]
    pub fn read(&self, cx: &mut Cx, slot: Option<Attr>) -> Val {
        match slot {
            Some(attr) => self.class.decode(cx, attr).unwrap_or(Val::Attr(attr)),
            None => self.absent(cx),
        }
    }

    /// The slot that holds `val`; `None` if it does not suit the attribute.
    pub fn write(&self, cx: &mut Cx, val: Val) -> Option<Option<Attr>> {
        let absent = self.absent(cx);
        if val == Val::Absent || cx.identical(val, absent) {
            Some(None)
        } else if let Some(attr) = self.class.encode(cx, val) {
            Some(if val == Val::Attr(attr) { self.stored(attr) } else { Some(attr) })
        } else {
            // It was read from an op that is not declared.
            let attr = cx.to_attr(val).filter(|_| matches!(val, Val::Attr(_) | Val::Scalar(_)))?;
            self.class.decode(cx, attr).map(|_| self.stored(attr))
        }
    }

    pub(crate) fn default_attr(&self) -> Option<Attr> {
        let Presence::Default(code) = self.presence else { return None };
        let mut lists = Vec::new();
        let cx = &mut Cx::new(&mut lists);
        let val = code(cx, &[])?;
        self.class.encode(cx, val)
    }

    /// Whether custom text leaves out `attr`, although it is stored.
    pub(crate) fn is_assumed(&self, attr: Attr) -> bool {
        matches!(self.presence, Presence::Assumed(_)) && self.is_unset(&mut Cx::new(&mut Vec::new()), Some(attr))
    }

    /// The slot that holds `attr`.
    pub(crate) fn stored(&self, attr: Attr) -> Option<Attr> {
        (Some(attr) != self.default_attr()).then_some(attr)
    }

    /// Whether a slot says no more than leaving the attribute out would.
    pub(crate) fn is_unset(&self, cx: &mut Cx, slot: Option<Attr>) -> bool {
        if slot.is_none() {
            return true;
        }
        let (read, absent) = (self.read(cx, slot), self.absent(cx));
        cx.identical(read, absent)
    }
}
