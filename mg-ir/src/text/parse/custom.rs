//! Ops in custom form: follows the declared format, then infers the types that the text leaves out.

use smallvec::SmallVec;

use super::{Draft, Kind, Operand, Parser, Result, Token, token_at};
use crate::decl::{Arity, AttrClass, AttrDef, EnumDef, OpDef, Piece, Traits, ValueDef};
use crate::eval::Cx;
use crate::storage::record_sizes;
use crate::{Attr, DYNAMIC, Diagnostic, Ir, Loc, Name, Scalar, Type, Value};

impl<'a> Parser<'a> {
    pub(super) fn custom_op(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        let def = draft.def;
        let Some(format) = def.format else {
            let message = format!("'{0}' has no custom form; write it as \"{0}\"(...)", def.name);
            return Err(Diagnostic::error(draft.at, message));
        };
        draft.is_custom = true;
        let outer = std::mem::replace(&mut self.default_dialect, def.default_dialect);
        self.pieces(format, draft)?;
        self.default_dialect = outer;
        if !def.regions.is_empty() {
            self.add_missing_regions(draft);
        }
        self.settle_types(draft)
    }

    fn pieces(&mut self, pieces: &[Piece], draft: &mut Draft<'a>) -> Result<()> {
        let def = draft.def;
        for piece in pieces {
            match *piece {
                Piece::Space => {}
                Piece::Token(token) => self.expect(token)?,
                Piece::Operand(index) => match (def.operands[usize::from(index)].arity, draft.operands(index.into())) {
                    (Arity::Variadic, operands) => self.operands(operands)?,
                    (Arity::Optional, _) if !self.at_own_operand() => {}
                    (_, operands) => operands.push(self.operand()?),
                },
                Piece::OperandType(index) => {
                    self.types_of(def.operands[usize::from(index)].arity, draft.operand_types(index.into()))?;
                }
                Piece::ResultType(index) => {
                    self.types_of(def.results[usize::from(index)].arity, draft.result_types(index.into()))?;
                }
                Piece::ResultTypes => self.types_of(Arity::Variadic, &mut draft.types)?,
                Piece::Arrow { result, .. } => self.arrow_types(draft.result_types(result.into()))?,
                Piece::Mixed { operand, slot } => {
                    let numbers = self.mixed(draft.operands(operand.into()))?;
                    self.set_once(draft, slot, numbers)?;
                }
                Piece::TypeVar(var) => draft.vars.learn(crate::decl::TypeSpec::Var(var), Some(self.ty()?)),
                Piece::FunctionType(operand, result) => {
                    let (inputs, results) = self.signature()?;
                    draft.operand_types(operand.into()).extend(inputs);
                    draft.result_types(result.into()).extend(results);
                }
                Piece::Attr(slot) | Piece::QuotedCase(slot) => {
                    let value = self.declared_attr(&def.attrs[usize::from(slot)])?;
                    self.set_once(draft, slot, value)?;
                }
                Piece::SymbolName(slot) => {
                    let name = self.symbol()?;
                    self.set_once(draft, slot, Attr::string(name))?;
                }
                Piece::Successor(index) if def.successors[usize::from(index)].list.is_none() => {
                    self.successor(draft)?
                }
                Piece::Successor(_) if self.token.kind != Kind::Block => {}
                Piece::Successor(_) => self.separated(|parser| parser.successor(draft))?,
                Piece::Region(index) if usize::from(index) < def.fixed_regions() => self.region(draft, &[])?,
                Piece::Region(_) if !self.at("{") => {}
                Piece::Region(_) => self.separated(|parser| parser.region(draft, &[]))?,
                Piece::AttrDict => self.attr_dict(draft)?,
                Piece::AttrDictWithKeyword => self.attr_dict_with_keyword(draft)?,
                Piece::Optional(inner) if self.starts(inner, def) => self.pieces(inner, draft)?,
                Piece::Optional(_) => {}
                Piece::Extern { parse, .. } => parse(self, draft)?,
            }
        }
        Ok(())
    }

    fn set_once(&self, draft: &mut Draft<'a>, slot: u8, value: Attr) -> Result<()> {
        if draft.written & 1 << slot != 0 {
            return draft.add_attr((Name::new(draft.def.attrs[usize::from(slot)].name), value), draft.at);
        }
        draft.set_slot(slot.into(), value);
        Ok(())
    }

    /// Whether the text of an optional group is next.
    #[inline]
    fn starts(&self, pieces: &[Piece], def: &OpDef) -> bool {
        match pieces.iter().find(|piece| !matches!(piece, Piece::Space)) {
            Some(Piece::Token(token)) => self.at(token),
            Some(Piece::Operand(_)) => self.at_own_operand(),
            Some(Piece::SymbolName(_)) => self.token.kind == Kind::Symbol,
            Some(Piece::Region(_)) => self.at("{"),
            Some(&Piece::Attr(slot)) => match def.attrs[usize::from(slot)].class {
                AttrClass::Enum(cases) => cases.case(self.spelling()).is_some(),
                AttrClass::String => self.token.kind == Kind::String,
                AttrClass::Symbol => self.token.kind == Kind::Symbol,
                AttrClass::Int(_) => self.token.kind == Kind::Integer || self.at("-"),
                AttrClass::Ints(_) => self.at("["),
                _ => false,
            },
            _ => false,
        }
    }

    /// Whether `%name` is next, and is not the first result of an op on the next line.
    fn at_own_operand(&self) -> bool {
        let starts_line = || self.text[self.previous_end as usize..self.token.start as usize].contains(&b'\n');
        let names_results = || {
            let mut tokens =
                std::iter::successors(Some(self.token), |token| Some(token_at(self.text, token.end as usize)));
            let is_in_list = |token: &Token| {
                matches!(token.kind, Kind::Value | Kind::Integer) || matches!(self.spelling_of(*token), b"," | b":")
            };
            tokens.find(|token| !is_in_list(token)).is_some_and(|token| self.spelling_of(token) == b"=")
        };
        self.at_operand() && !(starts_line() && names_results())
    }

    /// Any number of operands with commas between them.
    pub fn operands(&mut self, operands: &mut Vec<Operand<'a>>) -> Result<()> {
        if !self.at_own_operand() {
            return Ok(());
        }
        self.separated(|parser| parser.operand().map(|operand| operands.push(operand)))
    }

    /// Any number of integers and operands. Gives the integers, with the dynamic one in the place of each operand.
    fn mixed(&mut self, operands: &mut Vec<Operand<'a>>) -> Result<Attr> {
        let mut numbers = SmallVec::<[i64; 8]>::new();
        if self.at_operand() || self.token.kind == Kind::Integer || self.at("-") {
            self.separated(|parser| {
                numbers.push(if parser.at_operand() {
                    operands.push(parser.operand()?);
                    DYNAMIC
                } else {
                    parser.integer()?
                });
                Ok(())
            })?;
        }
        Ok(Attr::ints(Type::I64, numbers))
    }

    #[inline]
    fn types_of(&mut self, arity: Arity, types: &mut Vec<Type>) -> Result<()> {
        match arity {
            Arity::Variadic => self.separated(|parser| parser.ty().map(|ty| types.push(ty))),
            Arity::One | Arity::Optional => self.ty().map(|ty| types.push(ty)),
        }
    }

    /// Reads the next successor of the op in `draft`: `^block` or `^block(operands : types)`.
    pub fn successor(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        draft.successors.push(self.block_name()?);
        let (mut operands, mut types) = (Vec::new(), Vec::new());
        if self.eat("(") {
            self.operands(&mut operands)?;
            if !operands.is_empty() {
                self.expect(":")?;
                self.types_of(Arity::Variadic, &mut types)?;
            }
            self.expect(")")?;
        }
        draft.successor_sizes.push(operands.len());
        self.resolve_all(&operands, &types, draft.at, &mut draft.successor_args)
    }

    /// Sets the enum attribute `name` to the case that is next, or else to its first.
    pub fn case_or_first(&mut self, draft: &mut Draft<'a>, name: &str) {
        let def = draft.enum_def(name).expect("the op declares the enum");
        let written = def.case(self.spelling()).inspect(|_| _ = self.advance());
        draft.set(name, def.encode(written.unwrap_or(def.cases[0].1)).expect("every case is valid"));
    }

    /// An attribute in the short form that its declaration allows.
    fn declared_attr(&mut self, def: &AttrDef) -> Result<Attr> {
        let at = self.loc();
        let attr = match def.class {
            AttrClass::Unit => Attr::unit(),
            AttrClass::Enum(cases) => return self.cases(cases, def.name),
            AttrClass::Int(ty) => self.scalar(ty)?.into(),
            AttrClass::Ints(ty) => {
                let items: Vec<Scalar> = self.list("[", "]", |parser| parser.scalar(ty))?;
                Attr::new(crate::AttrKind::DenseArray(ty, &items))
            }
            // A colon after these belongs to the op.
            AttrClass::String => Attr::string(self.optional_string().ok_or_else(|| self.error("expected a string"))?),
            AttrClass::Any | AttrClass::Const | AttrClass::Bool | AttrClass::Symbol | AttrClass::Type => self.attr()?,
        };
        if !attr.is_opaque() && def.class.decode(&mut Cx::new(&mut Vec::new()), attr).is_none() {
            let message = format!("attribute '{}' must be {}, but got {attr}", def.name, def.class.description());
            return Err(Diagnostic::error(at, message));
        }
        Ok(attr)
    }

    /// One case of an enum, or several flags with commas between them.
    pub fn cases(&mut self, def: &'static EnumDef, name: &str) -> Result<Attr> {
        let mut bits = 0;
        loop {
            let spelling = self.spelling();
            let spelling = if self.token.kind == Kind::String { &spelling[1..spelling.len() - 1] } else { spelling };
            let unknown = || self.error(format!("expected one of [{}] for '{name}'", def.choices()));
            bits |= def.case(spelling).ok_or_else(unknown)?;
            self.advance();
            if def.separator.is_none() || !self.eat(",") {
                return Ok(def.encode(bits).expect("every case is valid"));
            }
        }
    }

    fn add_missing_regions(&mut self, draft: &mut Draft<'a>) {
        if draft.def.traits.contains(Traits::ISOLATED) {
            let body = draft.body.get_or_insert_with(|| Box::new(Ir::new(self.registry.clone())));
            (body.roots().len()..draft.def.fixed_regions()).for_each(|_| _ = body.create_root());
        } else {
            draft
                .regions
                .extend((draft.regions.len()..draft.def.fixed_regions()).map(|_| self.scope.ir.create_region()));
        }
    }

    /// Infers the types that the text leaves out, and finds the values of the operands.
    fn settle_types(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        let Draft { def, at, ref mut vars, ref props, .. } = *draft;
        for (value, group) in def.operands.iter().chain(def.results).zip(&draft.groups) {
            vars.learn(value.ty, group.types.first().copied());
        }
        let infer = |value: &ValueDef, count, types: &mut Vec<Type>| {
            vars.infer(&mut Cx::new(&mut Vec::new()), (def, props), value.ty, count, |ty| types.push(ty)).ok_or_else(
                || {
                    Diagnostic::error(
                        at,
                        format!("'{}' op has no type for '{}': the types given do not suit it", def.name, value.name),
                    )
                },
            )
        };
        let (operands, results) = draft.groups.split_at_mut(def.operands.len());
        for (value, group) in def.operands.iter().zip(&mut *operands) {
            if group.types.is_empty() {
                if let (&[only], Some(ty)) = (&group.operands[..], vars.settled(value.ty)) {
                    draft.values.push(self.scope.resolve(only, ty)?);
                    continue;
                }
                infer(value, group.operands.len(), &mut group.types)?;
            }
            self.resolve_all(&group.operands, &group.types, at, &mut draft.values)?;
        }
        // The text may have given the types of all results at once.
        let is_given = !draft.types.is_empty();
        for (value, group) in def.results.iter().zip(&*results) {
            match vars.settled(value.ty) {
                _ if is_given || !group.types.is_empty() => draft.types.extend(group.types.iter().copied()),
                Some(ty) if value.arity == Arity::One => draft.types.push(ty),
                _ => infer(value, (value.arity == Arity::One).into(), &mut draft.types)?,
            }
        }
        if draft.def.segments.is_some() || !draft.def.successors.is_empty() {
            let sizes: SmallVec<[usize; 4]> = operands.iter().map(|group| group.operands.len()).collect();
            draft.values.extend(&draft.successor_args);
            record_sizes(draft.def, &mut draft.props, &sizes, &draft.successor_sizes);
        }
        Ok(())
    }

    #[inline]
    fn resolve_all(
        &mut self,
        operands: &[Operand<'a>],
        types: &[Type],
        at: Loc,
        values: &mut Vec<Value>,
    ) -> Result<()> {
        if operands.len() != types.len() {
            return Err(Diagnostic::error(at, format!("got {} operands but {} types", operands.len(), types.len())));
        }
        for (&operand, &ty) in operands.iter().zip(types) {
            values.push(self.scope.resolve(operand, ty)?);
        }
        Ok(())
    }
}
