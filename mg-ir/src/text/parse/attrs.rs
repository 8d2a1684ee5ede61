//! Builtin attributes, apart from elements, affine structures and locations.

use num_bigint::BigInt;
use num_traits::Signed;
use smallvec::SmallVec;

use super::{Kind, Parser, Result, Token, small_integer};
use crate::decl::ATTR_STARTS;
use crate::{Attr, AttrKind, DYNAMIC, Diagnostic, Loc, Name, Scalar, Signedness, Type, TypeKind};

/// A number or boolean whose type comes later in the text.
#[derive(Clone, Copy)]
pub(super) struct Literal {
    pub(super) token: Token,
    pub(super) negative: bool,
}

impl Parser<'_> {
    pub fn attr(&mut self) -> Result<Attr> {
        match self.token.kind {
            Kind::Integer | Kind::Float => self.number(),
            Kind::String => {
                let text = self.optional_string().expect("a string is next");
                Ok(Attr::new(AttrKind::String(text, self.optional_type()?.filter(|&ty| ty != Type::NONE))))
            }
            Kind::Symbol => self.symbol_path(),
            Kind::Hash => self.nested(Self::dialect_attr),
            _ if self.at_type() => self.ty().map(Attr::from),
            _ => self.nested(Self::compound_attr),
        }
    }

    /// Whether an attribute is next.
    pub(super) fn at_attr(&self) -> bool {
        matches!(self.token.kind, Kind::Integer | Kind::Float | Kind::String | Kind::Symbol | Kind::Hash)
            || self.at_type()
            || ATTR_STARTS.iter().any(|start| self.at(start))
    }

    fn compound_attr(&mut self) -> Result<Attr> {
        let contents = match self.spelling() {
            b"-" => return self.number(),
            b"true" | b"false" => return self.scalar(Type::I1).map(Attr::from),
            b"[" => return Ok(Attr::new(AttrKind::Array(&self.list("[", "]", Self::attr)?))),
            b"{" => return self.dictionary(),
            b"unit" => |_: &mut Self| Ok(Attr::unit()),
            b"dense" => |parser: &mut Self| parser.dense(None),
            b"dense_resource" => |parser: &mut Self| parser.dense_resource(None),
            b"sparse" => |parser: &mut Self| parser.sparse(None),
            b"array" => Self::dense_array,
            b"affine_map" => Self::enclosed_affine_map,
            b"affine_set" => Self::integer_set,
            b"strided" => Self::strided,
            b"distinct" => Self::distinct,
            b"loc" => |parser: &mut Self| Ok(Attr::new(AttrKind::Location(parser.parenthesized_location()?.kind()))),
            _ => return Err(self.missing("attribute value")),
        };
        self.advance();
        contents(self)
    }

    /// `: type`, if it is next.
    pub(super) fn optional_type(&mut self) -> Result<Option<Type>> {
        self.eat(":").then(|| self.ty()).transpose()
    }

    fn number(&mut self) -> Result<Attr> {
        let literal = self.literal()?;
        let default = if literal.token.kind == Kind::Float { Type::F64 } else { Type::I64 };
        let ty = self.optional_type()?.unwrap_or(default);
        self.typed(literal, ty).map(Attr::from)
    }

    /// A number or boolean of a type that is already known.
    pub fn scalar(&mut self, ty: Type) -> Result<Scalar> {
        let literal = self.literal()?;
        self.typed(literal, ty)
    }

    #[inline]
    pub(super) fn literal(&mut self) -> Result<Literal> {
        let (negative, token) = (self.eat("-"), self.token);
        if !matches!(token.kind, Kind::Integer | Kind::Float) && (negative || !self.at("true") && !self.at("false")) {
            return Err(self.error("expected integer or floating point literal"));
        }
        self.advance();
        Ok(Literal { token, negative })
    }

    #[inline]
    pub(super) fn typed(&self, Literal { token, negative }: Literal, ty: Type) -> Result<Scalar> {
        let text = self.spelling_of(token);
        let scalar = match token.kind {
            Kind::Word if ty.is_integer() && ty.width() == Some(1) => Ok(Scalar::int(ty, (text == b"true").into())),
            Kind::Word => Err("expected i1 type for 'true' or 'false' values"),
            Kind::Float if ty.is_float() => float(text, negative, ty).ok_or("the type has no such value"),
            Kind::Float => Err("floating point value not valid for specified type"),
            Kind::Integer if ty.is_float() => float_bits(text, negative, ty),
            Kind::Integer if !Scalar::can_have(ty) => return Err(too_wide(Loc::at(token.start as usize), ty)),
            Kind::Integer if ty.is_integer_or_index() => integer(text, negative, ty),
            Kind::Integer => Err("integer literal not valid for specified type"),
            _ => Err("expected a number, but found a string"),
        };
        scalar.map_err(|fault| Diagnostic::error(Loc::at(token.start as usize), format!("{fault} ('{ty}')")))
    }

    fn symbol_path(&mut self) -> Result<Attr> {
        let mut path = SmallVec::<[Name; 2]>::from_slice(&[self.symbol()?]);
        while self.at(":") && self.spelling_of(super::token_at(self.text, self.token.end as usize)) == b":" {
            self.advance();
            self.advance();
            path.push(self.symbol()?);
        }
        Ok(Attr::new(AttrKind::Symbol(&path)))
    }

    /// `{name = value, ...}`, if it is next and not empty.
    #[inline]
    pub fn optional_dictionary(&mut self) -> Result<Option<Attr>> {
        if !self.at("{") {
            return Ok(None);
        }
        Ok(Some(self.dictionary()?).filter(|attr| attr.as_dictionary() != Some(&[])))
    }

    fn dictionary(&mut self) -> Result<Attr> {
        let mut entries = self.list("{", "}", |parser| {
            let at = parser.loc();
            let key = parser.take(Kind::Word).map(Name::new).or_else(|| parser.optional_string());
            let key = key.ok_or_else(|| parser.missing("attribute name"))?;
            if key.is("") {
                return Err(Diagnostic::error(at, "an attribute name cannot be empty"));
            }
            Ok((key, if parser.eat("=") { parser.attr()? } else { Attr::unit() }, at))
        })?;
        entries.sort_by_key(|(key, ..)| key.bytes());
        if let Some([_, (key, _, at)]) = entries.array_windows().find(|[a, b]| a.0 == b.0) {
            return Err(Diagnostic::error(*at, format!("duplicate key '{key}' in dictionary attribute")));
        }
        let entries: SmallVec<[_; 8]> = entries.iter().map(|&(key, value, _)| (key, value)).collect();
        Ok(Attr::new(AttrKind::Dictionary(&entries)))
    }

    /// `<[strides], offset: n>`
    fn strided(&mut self) -> Result<Attr> {
        let extent = |parser: &mut Self| if parser.eat("?") { Ok(DYNAMIC) } else { parser.integer() };
        self.expect("<")?;
        let (strides, mut offset) = (self.list("[", "]", extent)?, 0);
        if self.eat(",") {
            self.expect("offset")?;
            self.expect(":")?;
            offset = extent(self)?;
        }
        self.expect(">")?;
        Ok(Attr::new(AttrKind::Strided { strides: &strides, offset }))
    }

    /// `[id]<attribute>`
    fn distinct(&mut self) -> Result<Attr> {
        self.expect("[")?;
        let id = self.integer()?;
        self.expect("]")?;
        self.expect("<")?;
        let attr = if self.at(">") { Attr::unit() } else { self.attr()? };
        self.expect(">")?;
        Ok(Attr::new(AttrKind::Distinct(id, attr)))
    }
}

#[cold]
pub(super) fn too_wide(at: Loc, ty: Type) -> Diagnostic {
    Diagnostic::error(at, format!("a constant of type '{ty}' is wider than the limit of {} bits", Scalar::MAX_WIDTH))
}

/// As in MLIR, a literal is rounded to `f64` first, even for a type that holds more.
#[inline]
fn float(text: &[u8], negative: bool, ty: Type) -> Option<Scalar> {
    let value: f64 = fast_float2::parse(text).ok()?;
    Scalar::float(ty, if negative { -value } else { value })
}

fn big_integer(text: &[u8]) -> BigInt {
    let (digits, radix) = text.strip_prefix(b"0x").map_or((text, 10), |digits| (digits, 16));
    BigInt::parse_bytes(digits, radix).expect("the lexer checked the digits")
}

fn float_bits(text: &[u8], negative: bool, ty: Type) -> std::result::Result<Scalar, &'static str> {
    if !text.starts_with(b"0x") {
        return Err("unexpected decimal integer literal for a floating point value; add a trailing dot");
    }
    if negative {
        return Err("hexadecimal float literal should not have a leading minus");
    }
    let bits = big_integer(text);
    Some(Scalar::big(ty, &bits))
        .filter(|s| s.unsigned() == bits)
        .ok_or("hexadecimal float constant out of range for type")
}

/// A signless type takes both the signed and the unsigned range.
fn integer(text: &[u8], negative: bool, ty: Type) -> std::result::Result<Scalar, &'static str> {
    if negative && ty.is_unsigned() {
        return Err("negative integer literal not valid for unsigned integer type");
    }
    let signed = matches!(ty.kind(), TypeKind::Index | TypeKind::Integer(_, Signedness::Signed));
    let scalar = match small_integer(text).and_then(|magnitude| i64::try_from(magnitude).ok()) {
        Some(magnitude) => {
            let value = if negative { -magnitude } else { magnitude };
            Scalar::fitting(ty, value).filter(|scalar| !signed || scalar.to_i64() == Some(value))
        }
        // Reading decimal digits takes quadratic time.
        None if text.iter().skip_while(|digit| b"0x".contains(digit)).count() > Scalar::MAX_WIDTH as usize => None,
        None => {
            let value = if negative { -big_integer(text) } else { big_integer(text) };
            Some(Scalar::big(ty, &value)).filter(|scalar| scalar.read_wide(signed || value.is_negative()) == value)
        }
    };
    scalar.ok_or("integer constant out of range for type")
}
