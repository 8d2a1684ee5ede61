//! The parts of an op in custom form: its operands, their types, and its successors.

use smallvec::SmallVec;

use super::{Draft, Kind, Operand, Parser, Result};
use crate::decl::{Arity, Element, Parametric, Slot, TypeSpec, Whose};
use crate::{Attr, DYNAMIC, Type};

type Declared = Option<&'static Parametric>;

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn element(&mut self, element: &Element, draft: &mut Draft<'a>) -> Result<()> {
        match *element {
            Element::Operand(index) => self.operand_group(draft, index.into()),
            Element::Operands => self.all_operands(draft),
            Element::Types(whose) => self.types(draft, whose, None),
            Element::Arrow { results, .. } => self.arrow(draft, results),
            Element::FunctionType(operands, results) => self.function_type(draft, operands, results),
            Element::TypeVar(var) => self.ty().map(|ty| draft.vars.learn(TypeSpec::Var(var), Some(ty))),
            Element::Attr(slot, spelling) => self.spelled_attr(draft, slot, spelling),
            Element::Mixed { operand, slot } => self.mixed(draft, operand.into(), slot),
            Element::Successor(index) if draft.def.successors[usize::from(index)].list.is_none() => {
                self.successor(draft)
            }
            Element::Successor(_) => self.items(draft, |parser| parser.token.kind == Kind::Block, Self::successor),
            Element::Region(index, entry, _) => self.declared_region(draft, index.into(), entry),
            Element::Argument { regions, has_type } => self.named_argument(draft, regions, has_type),
            Element::FunctionSignature { slot, region, arg_attrs, res_attrs } => {
                self.declared_signature(draft, slot, region, [arg_attrs, res_attrs])
            }
            Element::OneOp(region) => self.one_op(draft, region),
            Element::AttrDict { .. } if self.at("attributes") && self.at_next_op(draft) => Ok(()),
            Element::AttrDict { .. } => self.attr_dict_with_keyword(draft),
            Element::PropDict { .. } => self.prop_dict(draft),
            Element::CaseValue { .. } => unreachable!("it is only ever an item"),
        }
    }

    /// Any number of items with commas between them.
    #[inline]
    pub(super) fn items(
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

    /// The operands in one list. At most one of those declared is optional or variadic.
    fn all_operands(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        let (declared, mut all) = (draft.def.operands, Vec::new());
        self.items(draft, Self::at_operand, |parser, _| parser.operand().map(|operand| all.push(operand)))?;
        let varying = declared.iter().position(|operand| operand.arity != Arity::One);
        let least = declared.len() - usize::from(varying.is_some());
        if all.len() < least || varying.is_none() && all.len() > least {
            let bound = if varying.is_some() { "at least " } else { "" };
            return Err(draft.error(format!("expected {bound}{least} operands, but found {}", all.len())));
        }
        for index in 0..declared.len() {
            let range = Arity::range(varying, declared.len(), all.len(), index).expect("counted above");
            draft.operands(index).extend(&all[range]);
            draft.counted |= 1 << index;
        }
        Ok(())
    }

    /// Any number of integers and operands. The attribute has the dynamic one in the place of each operand.
    fn mixed(&mut self, draft: &mut Draft<'a>, index: usize, slot: u8) -> Result<()> {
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
        draft.set_once(Slot::Own(slot), Attr::ints(Type::I64, numbers))
    }

    /// A type that is the `declared` one may go by its parameters alone.
    #[inline]
    pub(super) fn types(&mut self, draft: &mut Draft<'a>, whose: Whose, declared: Declared) -> Result<()> {
        match whose {
            Whose::Operand(index) => self.operand_types(draft, index.into(), declared),
            Whose::Result(index) => {
                let arity = draft.def.results[usize::from(index)].arity;
                self.types_of(draft, (arity, arity == Arity::One), declared, |draft| draft.result_types(index.into()))
            }
            Whose::Operands => self.all_operand_types(draft),
            Whose::Results => {
                let has_any = draft.def.results.iter().any(|result| result.arity == Arity::One);
                draft.types.clear();
                self.types_of(draft, (Arity::Variadic, has_any), None, |draft| &mut draft.types)
            }
        }
    }

    #[inline]
    fn type_of(&mut self, declared: Declared) -> Result<Type> {
        if let Some(declared) = declared { self.stripped_type(declared) } else { self.ty() }
    }

    /// The types of an operand. Once its values have been read, they tell where the list ends.
    #[inline]
    fn operand_types(&mut self, draft: &mut Draft<'a>, index: usize, declared: Declared) -> Result<()> {
        let (arity, count) = (draft.def.operands[index].arity, draft.operands(index).len());
        if draft.counted & 1 << index == 0 {
            return self.types_of(draft, (arity, arity == Arity::One || count > 0), declared, |draft| {
                draft.operand_types(index)
            });
        }
        let mut is_next = count > 0;
        while is_next {
            let ty = self.type_of(declared)?;
            draft.operand_types(index).push(ty);
            let lacks_one = draft.operand_types(index).len() < count;
            is_next = arity == Arity::Variadic && self.eat_in_list(",", draft, |_| lacks_one);
        }
        Ok(())
    }

    /// One type for each operand that has been read.
    fn all_operand_types(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        let mut types = SmallVec::<[Type; 8]>::new();
        for index in 0..draft.count(Whose::Operands) {
            if index > 0 && !self.eat(",") {
                break;
            }
            types.push(self.ty()?);
        }
        draft.set_types(Whose::Operands, &types)
    }

    /// As many types as `arity` allows. There may be none, unless the value `has_any`.
    #[inline]
    fn types_of(
        &mut self,
        draft: &mut Draft<'a>,
        (arity, has_any): (Arity, bool),
        declared: Declared,
        types: impl for<'d> Fn(&'d mut Draft<'a>) -> &'d mut Vec<Type>,
    ) -> Result<()> {
        let at_type = |parser: &Self| parser.at_type() || declared.is_some() && parser.at("<");
        let mut is_next = has_any || at_type(self) && !self.at_next_op(draft);
        while is_next {
            let ty = self.type_of(declared)?;
            types(draft).push(ty);
            is_next = arity == Arity::Variadic && self.eat_in_list(",", draft, at_type);
        }
        Ok(())
    }

    fn arrow(&mut self, draft: &mut Draft<'a>, results: Whose) -> Result<()> {
        match results {
            Whose::Result(index) => self.arrow_types(draft.result_types(index.into())),
            _ => {
                draft.types.clear();
                self.arrow_types(&mut draft.types)
            }
        }
    }

    fn function_type(&mut self, draft: &mut Draft<'a>, operands: Whose, results: Whose) -> Result<()> {
        let mut set = |inputs: &[Type], outputs: &[Type]| {
            draft.set_types(operands, inputs).and_then(|()| draft.set_types(results, outputs))
        };
        if self.at("(") {
            return self.signature().and_then(|(inputs, outputs)| set(&inputs, &outputs));
        }
        // It may have an alias.
        let fault = self.error("expected a function type");
        let signature = if self.at_type() { self.ty()?.signature() } else { None };
        signature.ok_or(fault).and_then(|(inputs, outputs)| set(inputs, outputs))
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
}
