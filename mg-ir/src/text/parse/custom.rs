//! Ops in custom form: follows the declared format, then infers the types that the text leaves out.

use smallvec::SmallVec;

use super::{Draft, Kind, Operand, Parser, Result, unescape};
use crate::decl::{Arity, AttrClass, AttrDef, EnumDef, Piece, Traits, ValueDef};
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
        draft.outer_dialect = std::mem::replace(&mut self.default_dialect, def.default_dialect);
        self.pieces(format, draft)?;
        self.default_dialect = draft.outer_dialect;
        if !def.regions.is_empty() {
            self.add_missing_regions(draft, def.fixed_regions());
        }
        self.settle_types(draft)
    }

    fn pieces(&mut self, pieces: &[Piece], draft: &mut Draft<'a>) -> Result<()> {
        let def = draft.def;
        for (at, piece) in pieces.iter().enumerate() {
            match *piece {
                Piece::Space => {}
                Piece::Token(token) => self.expect(token)?,
                Piece::Operand(index) => self.operand_group(draft, index.into())?,
                Piece::OperandType(index) => self.operand_types(draft, index.into())?,
                Piece::ResultType(index) => {
                    let arity = def.results[usize::from(index)].arity;
                    self.types_of(draft, arity, arity == Arity::One, |draft| draft.result_types(index.into()))?;
                }
                Piece::ResultTypes => {
                    let has_any = def.results.iter().any(|result| result.arity == Arity::One);
                    draft.types.clear();
                    self.types_of(draft, Arity::Variadic, has_any, |draft| &mut draft.types)?;
                }
                Piece::Arrow { result, .. } => self.arrow_types(draft.result_types(result.into()))?,
                Piece::Mixed { operand, slot } => {
                    let numbers = self.mixed(draft, operand.into())?;
                    self.set_once(draft, slot, numbers)?;
                }
                Piece::TypeVar(var) => draft.vars.learn(crate::decl::TypeSpec::Var(var), Some(self.ty()?)),
                Piece::FunctionType(operand, result) => {
                    let (inputs, results) = self.signature()?;
                    draft.operand_types(operand.into()).extend(inputs);
                    draft.result_types(result.into()).extend(results);
                }
                Piece::Attr(slot) | Piece::QuotedCase(slot) => {
                    let value = self.declared_attr(draft, &def.attrs[usize::from(slot)])?;
                    self.set_once(draft, slot, value)?;
                }
                Piece::SymbolName(slot) => {
                    let name = self.symbol()?;
                    self.set_once(draft, slot, Attr::string(name))?;
                }
                Piece::Successor(index) if def.successors[usize::from(index)].list.is_none() => {
                    self.successor(draft)?
                }
                Piece::Successor(_) => {
                    self.items(draft, |parser| parser.token.kind == Kind::Block, Self::successor)?;
                }
                Piece::Region(index) => {
                    self.add_missing_regions(draft, index.into());
                    match usize::from(index) < def.fixed_regions() {
                        true => self.region(draft, &[])?,
                        false => self.items(draft, Self::at_region, |parser, draft| parser.region(draft, &[]))?,
                    }
                }
                Piece::AttrDict
                    if !def.regions.is_empty() && starts_with_region(&pieces[at + 1..]) && self.at_region() => {}
                Piece::AttrDict => self.attr_dict(draft)?,
                Piece::AttrDictWithKeyword if self.at("attributes") && self.at_next_op(draft) => {}
                Piece::AttrDictWithKeyword => self.attr_dict_with_keyword(draft)?,
                Piece::Optional(inner) if self.at_group(inner, draft) == Some(true) => self.pieces(inner, draft)?,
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

    /// Any number of items with commas between them.
    #[inline]
    fn items(
        &mut self,
        draft: &mut Draft<'a>,
        at_item: impl Fn(&Self) -> bool,
        mut item: impl FnMut(&mut Self, &mut Draft<'a>) -> Result<()>,
    ) -> Result<()> {
        let mut is_next = at_item(self) && !self.at_next_op(draft);
        while is_next {
            item(self, draft)?;
            is_next = self.eat_in_list(",", draft, &at_item);
        }
        Ok(())
    }

    #[inline]
    fn operand_group(&mut self, draft: &mut Draft<'a>, index: usize) -> Result<()> {
        let read = |parser: &mut Self, draft: &mut Draft<'a>| {
            parser.operand().map(|operand| draft.operands(index).push(operand))
        };
        draft.counted |= 1 << index;
        match draft.def.operands[index].arity {
            Arity::Variadic => self.items(draft, Self::at_operand, read),
            Arity::Optional if !self.at_own_operand() => Ok(()),
            Arity::One | Arity::Optional => read(self, draft),
        }
    }

    /// Any number of operands with commas between them.
    pub fn operands(&mut self, operands: &mut Vec<Operand<'a>>) -> Result<()> {
        if !self.at_own_operand() {
            return Ok(());
        }
        self.separated(|parser| parser.operand().map(|operand| operands.push(operand)))
    }

    /// Any number of integers and operands. Gives the integers, with the dynamic one in the place of each operand.
    fn mixed(&mut self, draft: &mut Draft<'a>, index: usize) -> Result<Attr> {
        let mut numbers = SmallVec::<[i64; 8]>::new();
        draft.counted |= 1 << index;
        self.items(
            draft,
            |parser| parser.at_operand() || parser.at_integer(),
            |parser, draft| {
                numbers.push(if parser.at_operand() {
                    draft.operands(index).push(parser.operand()?);
                    DYNAMIC
                } else {
                    parser.integer()?
                });
                Ok(())
            },
        )?;
        Ok(Attr::ints(Type::I64, numbers))
    }

    /// The types of an operand. Once its values have been read, they tell where the list ends.
    #[inline]
    fn operand_types(&mut self, draft: &mut Draft<'a>, index: usize) -> Result<()> {
        let (arity, count) = (draft.def.operands[index].arity, draft.operands(index).len());
        if draft.counted & 1 << index == 0 {
            return self.types_of(draft, arity, arity == Arity::One || count > 0, |draft| draft.operand_types(index));
        }
        let mut is_next = count > 0;
        while is_next {
            let ty = self.ty()?;
            draft.operand_types(index).push(ty);
            let lacks_one = draft.operand_types(index).len() < count;
            is_next = arity == Arity::Variadic && self.eat_in_list(",", draft, |_| lacks_one);
        }
        Ok(())
    }

    /// As many types as `arity` allows. There may be none, unless the value `has_any`.
    #[inline]
    fn types_of(
        &mut self,
        draft: &mut Draft<'a>,
        arity: Arity,
        has_any: bool,
        types: impl for<'d> Fn(&'d mut Draft<'a>) -> &'d mut Vec<Type>,
    ) -> Result<()> {
        let mut is_next = has_any || self.at_type() && !self.at_next_op(draft);
        while is_next {
            let ty = self.ty()?;
            types(draft).push(ty);
            is_next = arity == Arity::Variadic && self.eat_in_list(",", draft, Self::at_type);
        }
        Ok(())
    }

    /// Reads the next successor of the op in `draft`: `^block` or `^block(operands : types)`.
    pub fn successor(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        draft.successors.push(self.block_name()?);
        let (mut operands, mut types) = (Vec::new(), Vec::new());
        if self.eat("(") {
            self.operands(&mut operands)?;
            if !operands.is_empty() {
                self.expect(":")?;
                self.separated(|parser| parser.ty().map(|ty| types.push(ty)))?;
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
    fn declared_attr(&mut self, draft: &Draft, def: &AttrDef) -> Result<Attr> {
        let at = self.loc();
        let attr = match def.class {
            AttrClass::Unit => Attr::unit(),
            AttrClass::Enum(cases) => {
                return self.cases_while(cases, def.name, |parser, mark| match mark {
                    "" => parser.at_case(cases) && !parser.at_next_op(draft),
                    _ => parser.eat_in_list(mark, draft, |parser| parser.at_case(cases)),
                });
            }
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

    /// One case of an enum, or several flags with commas or their own separator between them.
    pub fn cases(&mut self, def: &'static EnumDef, name: &str) -> Result<Attr> {
        self.cases_while(def, name, |parser, mark| if mark.is_empty() { parser.at_case(def) } else { parser.eat(mark) })
    }

    /// `goes_on` moves past a separator that continues the flags. An empty one is a space.
    fn cases_while(
        &mut self,
        def: &'static EnumDef,
        name: &str,
        goes_on: impl Fn(&mut Self, &str) -> bool,
    ) -> Result<Attr> {
        let mut bits = 0;
        loop {
            let spelling =
                if self.token.kind == Kind::String { unescape(self.spelling()) } else { self.spelling().into() };
            let unknown = || self.error(format!("expected one of [{}] for '{name}'", def.choices()));
            bits |= def.case(&spelling).ok_or_else(unknown)?;
            self.advance();
            if !def.separator.is_some_and(|separator| goes_on(self, separator.trim()) || goes_on(self, ",")) {
                return Ok(def.encode(bits).expect("every case is valid"));
            }
        }
    }

    /// Adds empty regions until the op has `count`.
    fn add_missing_regions(&mut self, draft: &mut Draft<'a>, count: usize) {
        if draft.def.traits.contains(Traits::ISOLATED) {
            let body = draft.body.get_or_insert_with(|| Box::new(Ir::new(self.registry.clone())));
            (body.roots().len()..count).for_each(|_| _ = body.create_root());
        } else {
            draft.regions.extend((draft.regions.len()..count).map(|_| self.scope.ir.create_region()));
        }
    }

    /// Infers the types that the text leaves out, and finds the values of the operands.
    fn settle_types(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        let Draft { def, at, ref mut vars, ref props, .. } = *draft;
        for (value, group) in def.operands.iter().chain(def.results).zip(&draft.groups) {
            vars.learn(value.ty, group.types.first().copied());
        }
        // The text may have given the types of all results at once.
        let is_given = !draft.types.is_empty();
        for (index, value) in def.results.iter().enumerate().filter(|_| is_given) {
            let mut range = def.result_range(draft.types.len(), index).unwrap_or(0..0);
            vars.learn(value.ty, range.next().map(|at| draft.types[at]));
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
        for (value, group) in def.results.iter().zip(&*results).filter(|_| !is_given) {
            match vars.settled(value.ty) {
                _ if !group.types.is_empty() => draft.types.extend(group.types.iter().copied()),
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

fn starts_with_region(pieces: &[Piece]) -> bool {
    match pieces.iter().find(|piece| !matches!(piece, Piece::Space)) {
        Some(Piece::Optional(inner)) => starts_with_region(inner),
        first => matches!(first, Some(Piece::Region(_))),
    }
}
