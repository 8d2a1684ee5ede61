//! What the custom form of an op leaves out: the types that its declaration implies, and what its format assumes.

use smallvec::SmallVec;

use super::{Draft, Operand, Parser, Result};
use crate::decl::{Args, Arity, Assumption, Element, TypeSpec, ValueDef, Whose};
use crate::eval::{Code, Cx, Val};
use crate::storage::record_sizes;
use crate::{Diagnostic, Loc, Type, Value};

const UNSUITED: &str = "has types or attributes that do not suit this form of it";

type Types = SmallVec<[Type; 8]>;

impl<'a> Parser<'a> {
    /// Infers the types that the text leaves out, and finds the values of the operands.
    pub(super) fn settle_types(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        draft.learn_vars();
        let Draft { def, at, ref vars, ref props, .. } = *draft;
        // The text may have given the types of all results at once.
        let is_given = !draft.types.is_empty();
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
        if def.segments.is_some() || !def.successors.is_empty() || def.traits.contains(crate::decl::Traits::SAME_LENGTH)
        {
            let sizes: SmallVec<[usize; 4]> = operands.iter().map(|group| group.operands.len()).collect();
            def.check_lengths(&sizes).map_err(|fault| Diagnostic::error(at, format!("'{}' op {fault}", def.name)))?;
            draft.values.extend(&draft.successor_args);
            record_sizes(draft.def, &mut draft.props, &sizes, &draft.successor_sizes);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn resolve_all(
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

impl Draft<'_> {
    #[inline]
    fn learn_vars(&mut self) {
        let def = self.def;
        for (value, group) in def.operands.iter().chain(def.results).zip(&self.groups) {
            self.vars.learn(value.ty, group.types.first().copied());
        }
        for (index, value) in def.results.iter().enumerate().filter(|_| !self.types.is_empty()) {
            let mut range = def.result_range(self.types.len(), index).unwrap_or(0..0);
            self.vars.learn(value.ty, range.next().map(|at| self.types[at]));
        }
    }

    /// How many operands have been read, or how many results are declared.
    pub(super) fn count(&self, whose: Whose) -> usize {
        match whose {
            Whose::Operand(index) => self.groups[usize::from(index)].operands.len(),
            Whose::Operands => self.groups[..self.def.operands.len()].iter().map(|group| group.operands.len()).sum(),
            Whose::Result(_) => 1,
            Whose::Results => self.def.results.len(),
        }
    }

    pub(super) fn set_types(&mut self, whose: Whose, mut types: &[Type]) -> Result<()> {
        match whose {
            Whose::Operand(index) => self.operand_types(index.into()).extend(types),
            Whose::Result(index) => self.result_types(index.into()).extend(types),
            Whose::Results => types.clone_into(&mut self.types),
            Whose::Operands if self.count(whose) != types.len() => {
                let message = format!("got {} operands but {} types", self.count(whose), types.len());
                return Err(Diagnostic::error(self.at, message));
            }
            Whose::Operands => self.groups[..self.def.operands.len()].iter_mut().for_each(|group| {
                group.types.extend(types.split_off(..group.operands.len()).expect("counted above"));
            }),
        }
        Ok(())
    }

    pub(super) fn assumed_type(&mut self, assumption: &Assumption) -> Result<Type> {
        let val = self.run(&mut Cx::new(&mut Vec::new()), assumption.value, assumption.reads.iter().copied());
        val.and_then(Val::ty).ok_or_else(|| self.error(UNSUITED))
    }

    pub(super) fn assume(&mut self, assumption: &Assumption) -> Result<()> {
        let mut lists = Vec::new();
        let cx = &mut Cx::new(&mut lists);
        let val = self.run(cx, assumption.value, assumption.reads.iter().copied());
        let fault = |draft: &Self| draft.error(UNSUITED);
        let val = val.ok_or_else(|| fault(self))?;
        match (assumption.target, assumption.list) {
            (Element::Attr(slot, _), Some(list)) => {
                let item = slot.item(self.def, cx, val).ok_or_else(|| fault(self))?;
                self.items.push((list, Val::from_attr(item)));
            }
            (Element::Attr(slot, _), None) => match slot.def(self.def).write(cx, val).ok_or_else(|| fault(self))? {
                Some(attr) => self.set_once(slot, attr)?,
                None => self.forbid(slot)?,
            },
            (Element::TypeVar(var), _) => self.vars.learn(TypeSpec::Var(var), val.ty()),
            (Element::Types(whose), list) => {
                let count = if list.is_some() { 1 } else { self.count(whose) };
                let types = Assumption::types(cx, val, count).ok_or_else(|| fault(self))?;
                self.set_types(whose, &types)?;
            }
            _ => unreachable!("only types and attributes are assumed"),
        }
        Ok(())
    }

    /// The types that the code of a region declaration gives, by what has been read so far.
    pub(super) fn region_types(&mut self, code: Option<Code>) -> Option<Types> {
        let (def, mut lists) = (self.def, Vec::new());
        let cx = &mut Cx::new(&mut lists);
        let list = self.run(cx, code?, def.arguments())?;
        cx.items(list)?.iter().map(|item| item.ty()).collect()
    }

    /// The type of an operand that is one value, by what has been read so far.
    pub(super) fn single_type(&mut self, operand: u8) -> Option<Type> {
        self.learn_vars();
        self.known(&mut Cx::new(&mut Vec::new()), Element::Types(Whose::Operand(operand)))?.ty()
    }

    fn run(&mut self, cx: &mut Cx, code: Code, reads: impl Iterator<Item = Element>) -> Option<Val> {
        let args = self.read(cx, reads);
        code(cx, &args)
    }

    pub(super) fn read(&mut self, cx: &mut Cx, parts: impl Iterator<Item = Element>) -> Args {
        self.learn_vars();
        parts.map(|part| self.known(cx, part).unwrap_or(Val::Absent)).collect()
    }

    /// What code sees of a part of the op, if the text so far settles that.
    fn known(&self, cx: &mut Cx, read: Element) -> Option<Val> {
        let (def, mut types) = (self.def, Types::new());
        let whose = match read {
            Element::TypeVar(var) => return self.vars.get(var).map(Val::Type),
            Element::Attr(slot, _) => return Some(slot.def(def).read(cx, self.stored(slot).or(slot.unset(def)))),
            Element::Types(whose) => whose,
            _ => return None,
        };
        let (first_result, end) = (def.operands.len(), def.operands.len() + def.results.len());
        let groups = match whose {
            Whose::Operand(index) => usize::from(index)..usize::from(index) + 1,
            Whose::Result(index) => first_result + usize::from(index)..first_result + usize::from(index) + 1,
            Whose::Operands => 0..first_result,
            Whose::Results => first_result..end,
        };
        for index in groups {
            let (group, result) = (&self.groups[index], index.checked_sub(first_result));
            let value = result.map_or_else(|| &def.operands[index], |result| &def.results[result]);
            match result {
                Some(result) if !self.types.is_empty() => {
                    types.extend_from_slice(&self.types[def.result_range(self.types.len(), result)?]);
                }
                _ if !group.types.is_empty() => types.extend_from_slice(&group.types),
                _ => {
                    let count = if value.arity == Arity::One { 1 } else { group.operands.len() };
                    self.vars.infer(cx, (def, &self.props), value.ty, count, |ty| types.push(ty))?;
                }
            }
        }
        if whose.is_single(def) {
            return types.first().copied().map(Val::Type);
        }
        Some(cx.list(types.into_iter().map(Val::Type)))
    }
}
