//! Builtin types.

use smallvec::SmallVec;

use super::{Kind, Parser, Result, ascii};
use crate::value::MAX_RANK;
use crate::{Attr, AttrKind, DYNAMIC, Diagnostic, Type, TypeKind};

type Types = SmallVec<[Type; 8]>;
type Sizes = SmallVec<[i64; 6]>;

impl Parser<'_> {
    #[inline]
    pub fn ty(&mut self) -> Result<Type> {
        if !self.at("(") {
            return self.non_function_type();
        }
        self.nested(|parser| parser.signature().map(|(inputs, results)| Type::function(&inputs, &results)))
    }

    /// Whether a type is next.
    pub fn at_type(&self) -> bool {
        let word = self.spelling();
        match self.token.kind {
            Kind::Word => {
                Type::from_keyword(word).is_some()
                    || matches!(word, b"memref" | b"tensor" | b"vector" | b"complex" | b"tuple")
            }
            kind => kind == Kind::Bang || self.at("("),
        }
    }

    /// `(inputs) -> results`
    pub(super) fn signature(&mut self) -> Result<(Types, Types)> {
        let inputs = self.type_list("(", ")")?;
        self.expect("->")?;
        Ok((inputs, self.result_list()?))
    }

    /// Reads `-> type` or `-> (types)` into `types`, if it is next.
    pub fn arrow_types(&mut self, types: &mut Vec<Type>) -> Result<()> {
        if self.eat("->") {
            types.extend(self.result_list()?);
        }
        Ok(())
    }

    fn result_list(&mut self) -> Result<Types> {
        if self.at("(") { self.type_list("(", ")") } else { Ok(Types::from_slice(&[self.non_function_type()?])) }
    }

    fn type_list(&mut self, open: &str, close: &str) -> Result<Types> {
        let mut types = Types::new();
        self.delimited(open, close, |parser| parser.ty().map(|ty| types.push(ty)))?;
        Ok(types)
    }

    fn non_function_type(&mut self) -> Result<Type> {
        let word = self.spelling();
        if let Some(ty) = Type::from_keyword(word) {
            self.advance();
            return Ok(ty);
        }
        let contents = match word {
            [b'!', ..] if self.token.kind == Kind::Bang => return self.nested(Self::dialect_type),
            b"memref" => Self::memref,
            b"tensor" => Self::tensor,
            b"vector" => Self::vector,
            b"complex" => Self::complex,
            b"tuple" => {
                self.advance();
                return self.nested(|parser| Ok(Type::new(TypeKind::Tuple(&parser.type_list("<", ">")?))));
            }
            [b'i', digits @ ..] | [b's' | b'u', b'i', digits @ ..]
                if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) =>
            {
                return Err(self.error(format!("integer width is limited to {} bits", Type::MAX_WIDTH)));
            }
            _ => return Err(self.missing("non-function type")),
        };
        self.advance();
        self.expect("<")?;
        let ty = self.nested(contents)?;
        self.expect(">")?;
        Ok(ty)
    }

    fn element_type(&mut self, container: &str) -> Result<Type> {
        let (at, ty) = (self.loc(), self.ty()?);
        if ty.fits_in(container) {
            return Ok(ty);
        }
        Err(Diagnostic::error(at, format!("invalid {container} element type: '{ty}'")))
    }

    fn complex(&mut self) -> Result<Type> {
        Ok(Type::new(TypeKind::Complex(self.element_type("complex")?)))
    }

    fn vector(&mut self) -> Result<Type> {
        let (mut shape, mut scalable) = (Sizes::new(), 0_u64);
        while self.token.kind == Kind::Integer || self.at("[") {
            let (at, is_scalable) = (self.loc(), self.eat("["));
            let size = self.size()?;
            if size == 0 {
                return Err(Diagnostic::error(at, "vector types must have positive constant sizes"));
            }
            if is_scalable {
                let bit = 1_u64.checked_shl(shape.len() as u32);
                scalable |= bit.ok_or_else(|| self.error("only the first 64 dimensions can be scalable"))?;
                self.expect("]")?;
            }
            shape.push(size);
            self.check_rank(&shape)?;
            self.times()?;
        }
        let element = self.element_type("vector")?;
        Ok(Type::new(TypeKind::Vector { shape: &shape, scalable, element }))
    }

    fn tensor(&mut self) -> Result<Type> {
        let shape = self.shape()?;
        let element = self.element_type("tensor")?;
        let encoding = match self.eat(",") {
            true if shape.is_none() => return Err(self.error("an unranked tensor cannot have an encoding")),
            true => Some(self.attr()?),
            false => None,
        };
        Ok(Type::new(TypeKind::Tensor { shape: shape.as_deref(), element, encoding }))
    }

    fn memref(&mut self) -> Result<Type> {
        let shape = self.shape()?;
        let element = self.element_type("memref")?;
        let (mut layout, mut space) = (None, None);
        while self.eat(",") {
            let (at, attr) = (self.loc(), self.attr()?);
            let fault = match (attr.layout_rank(), &shape) {
                // An attribute of a dialect ahead of a memory space can only be a layout.
                (None, Some(_)) if is_foreign(attr) && self.at(",") && layout.is_none() && space.is_none() => None,
                (None, _) if space.is_some() => Some("multiple memory spaces specified in memref type".into()),
                (None, _) if !attr.is_memory_space() => Some(format!("unsupported memory space {attr}")),
                (None, _) => {
                    space = Some(attr);
                    continue;
                }
                (Some(_), None) => Some("an unranked memref cannot have a layout".into()),
                (Some(_), _) if space.is_some() => Some("expected memory space to be last in memref type".into()),
                (Some(rank), Some(shape)) => (rank != shape.len())
                    .then(|| format!("the layout has {rank} dimensions, but the memref has {}", shape.len())),
            };
            if let Some(fault) = fault {
                return Err(Diagnostic::error(at, fault));
            }
            layout = Some(attr);
        }
        let layout = layout.filter(|layout| !layout.is_identity_layout());
        let space = space.filter(|space| !space.as_scalar().is_some_and(|number| number.is_zero()));
        Ok(Type::new(TypeKind::MemRef { shape: shape.as_deref(), element, layout, space }))
    }

    /// `2x?x`, or `*x` for none.
    fn shape(&mut self) -> Result<Option<Sizes>> {
        if self.eat("*") {
            return self.times().map(|()| None);
        }
        let mut shape = Sizes::new();
        while self.token.kind == Kind::Integer || self.at("?") {
            shape.push(if self.eat("?") { DYNAMIC } else { self.size()? });
            self.check_rank(&shape)?;
            self.times()?;
        }
        Ok(Some(shape))
    }

    /// The sizes still to come are one token, which is scanned again for each. So its length is judged at once.
    pub(super) fn check_rank(&self, shape: &[i64]) -> Result<()> {
        match shape.len() > MAX_RANK || self.spelling().len() > 32 * MAX_RANK {
            true => Err(self.error(format!("the type has more than the limit of {MAX_RANK} dimensions"))),
            false => Ok(()),
        }
    }

    /// A size in a list of dimensions, where `0x4` is a zero and the start of the next.
    pub fn size(&mut self) -> Result<i64> {
        if self.token.kind == Kind::Integer && self.spelling().starts_with(b"0x") {
            self.resume_at(self.token.start as usize + 1);
            return Ok(0);
        }
        let size = ascii(self.spelling()).parse().map_err(|_| self.error("invalid dimension"))?;
        self.advance();
        Ok(size)
    }

    /// The `x` after a size, which the lexer takes for the start of a word.
    pub fn times(&mut self) -> Result<()> {
        if self.token.kind != Kind::Word || !self.spelling().starts_with(b"x") {
            return Err(self.missing("'x' in dimension list"));
        }
        self.resume_at(self.token.start as usize + 1);
        Ok(())
    }
}

fn is_foreign(attr: Attr) -> bool {
    matches!(attr.kind(), AttrKind::Dialect { .. } | AttrKind::Opaque(..))
}
