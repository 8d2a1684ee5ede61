//! Declared types and attributes. Each is stored as its declaration and one attribute for each parameter.
//!
//! Whatever exists is valid and has a text: the parser and the rules make one only through [`Parametric::check`].

use smallvec::SmallVec;

use super::{AttrClass, AttrDef, Presence};
use crate::eval::{Code, Cx, Guesses, Val};
use crate::{Attr, AttrKind, Opaque, Type, TypeKind};

pub(crate) type Params = SmallVec<[Attr; 8]>;

/// The keywords and the marks that may start an attribute, other than those of a type.
pub const ATTR_STARTS: &[&str] = &[
    "-",
    "[",
    "{",
    "true",
    "false",
    "unit",
    "dense",
    "dense_resource",
    "sparse",
    "array",
    "affine_map",
    "affine_set",
    "strided",
    "distinct",
    "loc",
];

pub struct Parametric {
    pub dialect: &'static str,
    pub mnemonic: &'static str,
    pub is_type: bool,
    /// Whether only its name is known. One of these is kept as text, and so is never made from parameters.
    pub is_native: bool,
    pub params: &'static [AttrDef],
    /// For an attribute that has a type, the parameter that holds it.
    pub type_param: Option<u8>,
    /// Each condition with its message. The code takes the parameters.
    pub requirements: &'static [(Code, Code)],
    pub format: &'static [ParamPiece],
    /// Whether all of its text is in one pair of angle brackets, so that it needs no name to show where it ends.
    pub is_enclosed: bool,
    /// The mnemonics of the types of its dialect that go without their prefix inside it.
    pub bare_types: &'static [&'static str],
    /// What the printer names its aliases after. With none, it is written out.
    pub alias: Option<&'static str>,
}

/// A part of the text after the mnemonic. Numbers are positions among the parameters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ParamPiece {
    /// A keyword or a mark. A comma that would come first in its brackets is left out.
    Token(&'static str),
    Space,
    /// The `x` after a number, which may be the start of a word to the lexer.
    Times,
    /// One value. A list is in brackets, and a `unit` has no text.
    Value {
        slot: u8,
        is_qualified: bool,
    },
    /// A string without quotes.
    Word {
        slot: u8,
    },
    /// `(d0, d1) -> (d1 : label, d0 : label)`: an affine map, with an attribute for each result, without its name. Any
    /// dimensions that have one too are `d0 : #label`.
    LabelledMap {
        map: u8,
        results: u8,
        dims: u8,
    },
    /// The items of a list, with commas between them.
    Items {
        slot: u8,
        is_qualified: bool,
        may_be_empty: bool,
    },
    /// `4x?`, or `4x?x` before an element type.
    Shape {
        slot: u8,
        ends_in_x: bool,
        may_be_empty: bool,
    },
    /// `name = value` for each that is set, in any order.
    KeyValues {
        slots: &'static [u8],
        may_be_empty: bool,
    },
    /// The first pieces if any of their parameters is set, and else the second.
    Group(&'static [ParamPiece], &'static [ParamPiece]),
}

impl ParamPiece {
    /// Whether `test` holds of a parameter that `pieces` show.
    pub fn any_slot(pieces: &[Self], test: &mut impl FnMut(usize) -> bool) -> bool {
        pieces.iter().any(|piece| match *piece {
            Self::Token(_) | Self::Space | Self::Times => false,
            Self::Value { slot, .. } | Self::Word { slot } | Self::Items { slot, .. } | Self::Shape { slot, .. } => {
                test(slot.into())
            }
            Self::LabelledMap { map, results, dims } => [map, results, dims].into_iter().any(|slot| test(slot.into())),
            Self::KeyValues { slots, .. } => slots.iter().any(|&slot| test(slot.into())),
            Self::Group(then, otherwise) => Self::any_slot(then, test) || Self::any_slot(otherwise, test),
        })
    }

    pub fn opens(token: &str) -> bool {
        matches!(token, "<" | "(" | "[" | "{")
    }

    /// The bracket that starts `format`, if that ends in one too.
    pub fn outer_bracket(format: &[Self]) -> Option<&'static str> {
        match *format {
            [Self::Token(first), .., Self::Token(last)] if Self::opens(first) && Self::closes(last) => Some(first),
            _ => None,
        }
    }

    pub fn closes(token: &str) -> bool {
        matches!(token, ">" | ")" | "]" | "}")
    }
}

/// `!dialect.name` or `#dialect.name`.
impl std::fmt::Display for Parametric {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}.{}", if self.is_type { '!' } else { '#' }, self.dialect, self.mnemonic)
    }
}

impl std::fmt::Debug for Parametric {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

impl Parametric {
    /// The type with these parameters, which must be valid.
    #[inline]
    pub fn ty(&'static self, params: &[Attr]) -> Type {
        Type::new(TypeKind::Dialect { def: self, mnemonic: self.mnemonic, params })
    }

    /// The attribute with these parameters, which must be valid.
    pub fn attr(&'static self, params: &[Attr]) -> Attr {
        Attr::new(AttrKind::Dialect { def: self, params })
    }

    /// The parameters of `ty`, if it is one of these.
    #[inline]
    pub fn in_type(&self, ty: Type) -> Option<&'static [Attr]> {
        match ty.kind() {
            TypeKind::Dialect { def, params, .. } if def == self => Some(params),
            TypeKind::Opaque(opaque) => self.after_name(opaque).map(|_| &[][..]),
            _ => None,
        }
    }

    /// The parameters of `attr`, if it is one of these.
    #[inline]
    pub fn in_attr(&self, attr: Attr) -> Option<&'static [Attr]> {
        match *attr.kind() {
            AttrKind::Dialect { def, params } if def == self => Some(params),
            AttrKind::Opaque(opaque, _) => self.after_name(opaque).map(|_| &[][..]),
            _ => None,
        }
    }

    /// The text of `opaque` after its name, if this is native and it is one of these.
    pub(crate) fn after_name(&self, opaque: Opaque) -> Option<&'static [u8]> {
        let is_own = self.is_native && opaque.dialect.is(self.dialect);
        let rest = opaque.body.bytes().strip_prefix(self.mnemonic.as_bytes()).filter(|_| is_own)?;
        rest.first().is_none_or(|&next| !next.is_ascii_alphanumeric() && !b"_.$".contains(&next)).then_some(rest)
    }

    /// The parameters that text gives if it names none, which may not be valid.
    pub fn defaults(&self) -> Vec<Attr> {
        self.params.iter().map(AttrDef::unset_param).collect()
    }

    /// Why `params` are not valid. Where `is_lenient`, what is unknown passes each check that depends on it.
    pub(crate) fn check(&self, cx: &mut Cx, params: &[Attr], is_lenient: bool) -> Result<(), String> {
        if self.is_native {
            return Err("is native, so its parameters are not known".into());
        }
        for (def, &param) in self.params.iter().zip(params) {
            let may_be_absent = matches!(def.presence, Presence::Optional) || matches!(def.class, AttrClass::Unit);
            match param.present() {
                None if may_be_absent => {}
                None => return Err(format!("needs a value for '{}'", def.name)),
                Some(param) if def.class.admits(cx, param, is_lenient) => {}
                Some(param) => {
                    return Err(format!("needs {} for '{}', but got {param}", def.class.description(), def.name));
                }
            }
        }
        if !self.requirements.is_empty() {
            self.check_requirements(cx, params, is_lenient)?;
        }
        match self.can_show(self.format, params) {
            true => Ok(()),
            false => Err("has parameters that its format cannot show together".into()),
        }
    }

    fn check_requirements(&self, cx: &mut Cx, params: &[Attr], is_lenient: bool) -> Result<(), String> {
        let read = |cx: &mut Cx| -> SmallVec<[Val; 8]> {
            self.params.iter().zip(params).map(|(def, &param)| def.read_param(cx, param)).collect()
        };
        let args = read(cx);
        for (holds, message) in self.requirements {
            let is_unknown = |param: &Attr| {
                param.as_array().unwrap_or(std::slice::from_ref(param)).iter().any(|item| item.is_unknown())
            };
            let may_hold = |cx: &mut Cx, _: &Guesses| {
                let args = read(cx);
                holds(cx, &args) != Some(Val::Bool(false))
            };
            let is_excused = || is_lenient && params.iter().any(is_unknown) && Guesses::satisfy(may_hold);
            if holds(cx, &args) != Some(Val::Bool(true)) && !is_excused() {
                let message = message(cx, &args).and_then(Val::name).map(|text| text.to_string());
                return Err(message.unwrap_or("does not meet a requirement of its declaration".into()));
            }
        }
        Ok(())
    }

    /// Whether any parameter of `pieces` says more than leaving it out would.
    pub(crate) fn sets_any(&self, pieces: &[ParamPiece], params: &[Attr]) -> bool {
        ParamPiece::any_slot(pieces, &mut |slot| params[slot] != self.params[slot].unset_param())
    }

    /// An op that its format cannot express has a generic form, but these have none.
    fn can_show(&self, pieces: &[ParamPiece], params: &[Attr]) -> bool {
        let has_text = |slot: u8| self.params[usize::from(slot)].class.has_text(params[usize::from(slot)]);
        pieces.iter().all(|piece| match *piece {
            ParamPiece::Token(_) | ParamPiece::Space | ParamPiece::Times => true,
            ParamPiece::Value { slot, .. } | ParamPiece::Items { slot, .. } | ParamPiece::Shape { slot, .. } => {
                has_text(slot)
            }
            ParamPiece::Word { slot } => {
                params[usize::from(slot)].as_string().is_some_and(|word| crate::text::is_word(word.bytes()))
            }
            ParamPiece::LabelledMap { map, results, dims } => {
                let count = |slot: u8| params[usize::from(slot)].as_array().map_or(0, <[Attr]>::len);
                matches!(*params[usize::from(map)].kind(), AttrKind::AffineMap { dims: own, results: exprs, .. }
                    if exprs.len() == count(results) && [0, own as usize].contains(&count(dims)))
            }
            ParamPiece::KeyValues { slots, .. } => slots
                .iter()
                .all(|&slot| has_text(slot) || self.params[usize::from(slot)].is_omitted(params[usize::from(slot)])),
            ParamPiece::Group(then, []) => self.can_show(then, params) || !self.sets_any(then, params),
            ParamPiece::Group(then, otherwise) => match self.sets_any(then, params) {
                true => self.can_show(then, params) && !self.sets_any(otherwise, params),
                false => self.can_show(otherwise, params),
            },
        })
    }
}

impl AttrClass {
    /// Only an empty set of flags may have no case to spell it.
    fn has_text(self, param: Attr) -> bool {
        match self {
            _ if param.present().is_none() => false,
            Self::Enum(def) => def.decode(param).is_some_and(|bits| def.spellings(bits).next().is_some()),
            Self::List(item @ (Self::Enum(_) | Self::List(_))) => {
                param.as_array().unwrap_or_default().iter().all(|&param| item.has_text(param))
            }
            _ => true,
        }
    }
}

impl AttrDef {
    /// The parameter that text gives by leaving it out. The default of a `unit` is only for rules.
    pub(crate) fn unset_param(&self) -> Attr {
        match (self.class, self.presence) {
            (AttrClass::Unit, _) | (_, Presence::Optional) => Attr::absent(),
            (AttrClass::List(_), Presence::Required) => Attr::new(AttrKind::Array(&[])),
            (AttrClass::Shape, Presence::Required) => Attr::ints(Type::I64, []),
            _ => self.default_attr().unwrap_or_else(Attr::absent),
        }
    }

    /// Whether `key-values` leaves `param` out.
    pub(crate) fn is_omitted(&self, param: Attr) -> bool {
        !matches!(self.presence, Presence::Required) && param == self.unset_param()
    }

    /// What expressions see of a parameter.
    #[inline]
    pub fn read_param(&self, cx: &mut Cx, param: Attr) -> Val {
        match (param.present(), self.class) {
            (None, AttrClass::Unit) => Val::Bool(false),
            (None, _) => Val::Absent,
            (Some(param), class) => class.decode(cx, param).unwrap_or(Val::Attr(param)),
        }
    }

    /// The parameter that holds `val`.
    #[inline]
    pub fn write_param(&self, cx: &Cx, val: Val) -> Option<Attr> {
        match (self.class, val) {
            (AttrClass::Unit, Val::Bool(false)) | (_, Val::Absent) => Some(Attr::absent()),
            (class, _) => class.encode(cx, val),
        }
    }
}
