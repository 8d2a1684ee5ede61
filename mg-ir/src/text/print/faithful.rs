//! Whether the custom form of an op says all that there is to say. If not, the op is printed in generic form.

use std::ops::Range;
use std::ptr;

use smallvec::SmallVec;

use super::custom::{Progress, Subject};
use crate::decl::{
    Alternative, Args, Arity, Assumption, Element, OpDef, Piece, RegionDef, Signature, Slot, Spelling, TypeSpec,
    TypeVars, ValueDef, Whose,
};
use crate::eval::{Code, Cx, Val};
use crate::rewrite::Sketch;
use crate::storage::group_range;
use crate::{Attr, Type, Value};

type Types = SmallVec<[Type; 8]>;

impl<'i> Subject<'i> {
    /// Its operands, without those that it passes to successors.
    pub(super) fn operands(self) -> &'i [Value] {
        let count = (0..self.def.operands.len()).map(|index| self.ir.group(self.op, index).len()).sum();
        &self.ir.operands(self.op)[..count]
    }

    /// Where a declared result lies among the results.
    #[inline]
    pub(super) fn results(self, index: u8) -> Range<usize> {
        self.def.result_range(self.ir.results(self.op).len(), index.into()).unwrap_or(0..0)
    }

    #[inline]
    pub(super) fn count(self, whose: Whose) -> usize {
        match whose {
            Whose::Operand(index) => self.ir.group(self.op, index.into()).len(),
            Whose::Result(index) => self.results(index).len(),
            Whose::Operands => self.operands().len(),
            Whose::Results => self.ir.results(self.op).len(),
        }
    }

    pub(super) fn types(self, whose: Whose) -> Types {
        let Self { ir, op, .. } = self;
        match whose {
            Whose::Operand(index) => ir.group(op, index.into()).iter().map(|&value| ir.ty(value)).collect(),
            Whose::Result(index) => self.results(index).map(|at| ir.ty(ir.result(op, at))).collect(),
            Whose::Operands => self.operands().iter().map(|&value| ir.ty(value)).collect(),
            Whose::Results => ir.result_types(op).collect(),
        }
    }

    /// The type that a variable stands for, unless no value has it.
    #[inline]
    pub(super) fn variable_type(self, var: u8) -> Option<Type> {
        let Self { ir, op, def, .. } = self;
        let has_var = |(_, value): &(usize, &ValueDef)| matches!(value.ty, TypeSpec::Var(v) if v == var);
        let result = |(index, _)| Some(ir.result(op, self.results(index as u8).next()?));
        let operand = |(index, _)| ir.group(op, index).first().copied();
        let value = def.results.iter().enumerate().filter(has_var).find_map(result);
        value.or_else(|| def.operands.iter().enumerate().filter(has_var).find_map(operand)).map(|value| ir.ty(value))
    }

    /// An attribute, unless it is absent or at its default.
    #[inline]
    pub(super) fn stored(self, slot: Slot) -> Option<Attr> {
        match slot {
            Slot::Own(slot) => self.ir.prop(self.op, slot.into()),
            Slot::Field(own, field) => {
                Some(self.fields(own)?[usize::from(field)]).filter(|&param| param != slot.def(self.def).unset_param())
            }
        }
    }

    /// The parameters of a declared attribute.
    pub(super) fn fields(self, slot: u8) -> Option<&'static [Attr]> {
        self.def.declared_attr(slot).in_attr(self.attr(Slot::Own(slot))?)
    }

    #[inline]
    pub(super) fn attr(self, slot: Slot) -> Option<Attr> {
        self.stored(slot).or_else(|| slot.unset(self.def))
    }

    /// Whether leaving `element` out would lose a part of the op. A region sees to its own arguments.
    #[inline]
    pub(super) fn has(self, element: Element) -> bool {
        let Self { ir, op, def, .. } = self;
        match element {
            Element::Operand(index) => self.count(Whose::Operand(index)) > 0,
            Element::Operands => self.count(Whose::Operands) > 0,
            Element::Types(whose) | Element::Arrow { results: whose, .. } => self.count(whose) > 0,
            Element::FunctionType(operands, results) => self.count(operands) + self.count(results) > 0,
            Element::TypeVar(var) => self.variable_type(var).is_some(),
            Element::Attr(slot, _) => self.stored(slot).is_some(),
            Element::Mixed { operand, slot } => {
                self.stored(Slot::Own(slot)).is_some() || self.count(Whose::Operand(operand)) > 0
            }
            Element::CaseValue { slot, .. } | Element::FunctionSignature { slot, .. } => {
                self.stored(Slot::Own(slot)).is_some()
            }
            Element::Successor(index) => ir.successors(op).len() > index.into(),
            Element::Region(index, ..) | Element::OneOp(index) => {
                let ((inner, regions), is_listed) = (ir.inside(op), usize::from(index) == def.fixed_regions());
                regions.get(usize::from(index)).is_some_and(|&region| is_listed || inner.entry(region).is_some())
            }
            Element::Argument { .. } | Element::AttrDict { .. } | Element::PropDict { .. } => false,
        }
    }

    #[inline]
    pub(super) fn has_any(self, pieces: &[Piece]) -> bool {
        Piece::any(pieces, &mut |piece| piece.element().is_some_and(|element| self.has(element)))
    }

    /// Whether nothing is lost with a group that has no `anchor`. Most hold no other part.
    #[inline]
    pub(super) fn lacks_all(self, pieces: &[Piece], anchor: Element) -> bool {
        let is_lacking = |piece: &Piece| match (piece, anchor) {
            (Piece::Token(_) | Piece::Space | Piece::Blank, _) => true,
            (&Piece::Element(Element::Attr(slot, _)), Element::Attr(own, _)) => slot == own,
            _ => false,
        };
        pieces.iter().all(is_lacking) || !self.has_any(pieces)
    }

    /// Whether the group that has this anchor is to be printed.
    #[inline]
    pub(super) fn has_anchor(self, anchor: Element, progress: &Progress) -> bool {
        match anchor {
            Element::Argument { regions, .. } => self.args(regions).len() > progress.named(regions),
            Element::Mixed { slot, .. } => {
                self.stored(Slot::Own(slot)).and_then(Attr::as_ints).is_some_and(|numbers| numbers.len() > 0)
            }
            _ => self.has(anchor),
        }
    }

    /// Whether the parser would compute what the op has.
    pub(super) fn bears_out(self, assumption: &Assumption, progress: &mut Progress) -> bool {
        let mut lists = Vec::new();
        let cx = &mut Cx::new(&mut lists);
        let Some(val) = self.run(cx, assumption.value, assumption.reads.iter().copied()) else { return false };
        if let Some(list) = assumption.list {
            let Some(at) = progress.cursors[usize::from(list)].take() else { return false };
            return match assumption.target {
                Element::Attr(slot, _) => slot.item(self.def, cx, val) == self.item(slot, at),
                Element::Types(whose) => val.ty() == Some(self.type_at(whose, at)),
                _ => false,
            };
        }
        match assumption.target {
            Element::Attr(slot, Spelling::Untyped) => val.ty() == self.attr(slot).and_then(Attr::ty),
            Element::Attr(slot, _) => {
                slot.def(self.def).write(cx, val).is_some_and(|attr| attr.or(slot.unset(self.def)) == self.attr(slot))
            }
            Element::TypeVar(var) => val.ty() == self.variable_type(var),
            Element::Types(whose) => {
                let count = match whose {
                    Whose::Result(_) => 1,
                    Whose::Results => self.def.results.len(),
                    _ => self.count(whose),
                };
                Assumption::types(cx, val, count) == Some(self.types(whose))
            }
            _ => false,
        }
    }

    /// The types that the code of a region declaration gives.
    pub(super) fn region_types(self, code: Option<Code>) -> Option<Types> {
        let (def, mut lists) = (self.def, Vec::new());
        let cx = &mut Cx::new(&mut lists);
        let list = self.run(cx, code?, def.arguments())?;
        cx.items(list)?.iter().map(|item| item.ty()).collect()
    }

    /// Whether its region is the one that the parser would make, if its declaration `computes` one.
    #[inline]
    pub(super) fn has_computed_region(self) -> bool {
        let [RegionDef { computes: Some(code), terminator: Some(terminator), .. }] = *self.def.region_defs else {
            return true;
        };
        let (ir, &[region]) = (self.ir, self.ir.regions(self.op)) else { return false };
        // The verifier of rules leaves the block out, for the parser to make.
        let Some(block) = ir.entry(region) else { return true };
        let sketch = Sketch::of(ir.registry(), &Types::from_iter(ir.arg_types(block)), terminator, |cx, args| {
            let mut known = self.read(cx, self.def.arguments());
            known.push(args);
            code(cx, &known)
        });
        !ir.has_branches(region) && sketch.is_some_and(|sketch| sketch.is_in(ir, block))
    }

    fn run(self, cx: &mut Cx, code: Code, reads: impl Iterator<Item = Element>) -> Option<Val> {
        let args = self.read(cx, reads);
        code(cx, &args)
    }

    fn read(self, cx: &mut Cx, parts: impl Iterator<Item = Element>) -> Args {
        let arg = |read| match read {
            Element::TypeVar(var) => self.variable_type(var).map_or(Val::Absent, Val::Type),
            Element::Attr(slot, _) => slot.def(self.def).read(cx, self.attr(slot)),
            Element::Types(whose) if whose.is_single(self.def) => {
                self.types(whose).first().map_or(Val::Absent, |&ty| Val::Type(ty))
            }
            Element::Types(whose) => cx.list(self.types(whose).into_iter().map(Val::Type)),
            _ => Val::Absent,
        };
        parts.map(arg).collect()
    }

    /// Whether the checker has seen to it that the parser infers each type that the format leaves out.
    ///
    /// It has, unless a type is unknown and so may not be the declared one, or a list may be empty and so not show its type.
    #[inline]
    pub(super) fn has_plain_types(self) -> bool {
        let is_doubtful =
            |value: &ValueDef| value.arity != Arity::One && matches!(value.ty, TypeSpec::Var(_) | TypeSpec::Derived(_));
        !self.def.operands.iter().chain(self.def.results).any(is_doubtful) && !self.has_unknown
    }

    /// Whether the parser infers each type that `format` leaves out: with the `chosen` alternatives, or with the best.
    pub(super) fn types_follow(self, format: &[Piece], chosen: Option<&[&Alternative]>) -> bool {
        let (Self { ir, op, def, .. }, mut shown) = (self, Shown::default());
        shown.add(def, format, chosen);
        let (operands, results): (Types, Types) = (ir.operand_types(op).collect(), ir.result_types(op).collect());
        are_inferred(&Signature { def, operands: &operands, results: &results, props: ir.props(op) }, &shown)
    }
}

/// The types that a format shows.
#[derive(Default)]
struct Shown {
    /// One bit for each declared operand, and then for each declared result.
    values: u128,
    vars: u8,
    has_extern: bool,
}

impl Shown {
    /// Of a choice, only the alternative among `chosen` counts, if those are known.
    fn add(&mut self, def: &OpDef, pieces: &[Piece], chosen: Option<&[&Alternative]>) {
        for piece in pieces {
            match *piece {
                Piece::Optional { pieces, .. } => self.add(def, pieces, chosen),
                Piece::Choice { alternatives, .. } => {
                    let counts =
                        |one: &&Alternative| chosen.is_none_or(|all| all.iter().any(|&own| ptr::eq(own, *one)));
                    alternatives.iter().filter(counts).for_each(|one| self.add(def, one.pieces, chosen));
                }
                Piece::Clauses { clauses, .. } => clauses.iter().for_each(|clause| self.add(def, clause, chosen)),
                Piece::Repeat(repeat) => self.add(def, repeat.round, None),
                Piece::Extern { .. } => self.has_extern = true,
                _ => match piece.element() {
                    Some(Element::Types(whose) | Element::Arrow { results: whose, .. }) => self.add_types(def, whose),
                    Some(Element::FunctionType(operands, results)) => {
                        self.add_types(def, operands);
                        self.add_types(def, results);
                    }
                    Some(Element::TypeVar(var)) => self.vars |= 1 << var,
                    _ => {}
                },
            }
        }
    }

    fn add_types(&mut self, def: &OpDef, whose: Whose) {
        let first_result = 1_u128 << def.operands.len();
        self.values |= match whose {
            Whose::Operand(index) => 1 << index,
            Whose::Result(index) => first_result << index,
            Whose::Operands => first_result - 1,
            Whose::Results => !(first_result - 1),
        };
    }
}

fn are_inferred(signature: &Signature, shown: &Shown) -> bool {
    let &Signature { def, operands, results, props } = signature;
    let groups = def.operands.iter().chain(def.results).enumerate().map(|(index, value)| {
        let types = match index.checked_sub(def.operands.len()) {
            None => group_range(def, props, operands.len(), index).and_then(|range| operands.get(range)),
            Some(index) => def.result_range(results.len(), index).and_then(|range| results.get(range)),
        };
        (index, value, types.unwrap_or_default())
    });
    let is_shown = |index: usize, value: &ValueDef| {
        shown.values & 1 << index != 0
            || match value.ty {
                // A syntax in Rust shows whatever the declaration leaves open, and may show any variadic result.
                _ if shown.has_extern && index >= def.operands.len() && value.arity != Arity::One => true,
                TypeSpec::Var(_) | TypeSpec::Each(_) => shown.has_extern,
                TypeSpec::Fixed(_) | TypeSpec::Derived(_) => false,
            }
    };
    let mut vars = TypeVars::default();
    for (index, value, types) in groups.clone() {
        if is_shown(index, value) || matches!(value.ty, TypeSpec::Var(var) if shown.vars & 1 << var != 0) {
            vars.learn(value.ty, types.first().copied());
        }
    }
    let mut lists = Vec::new();
    groups.filter(|&(index, value, types)| types.is_empty() || !is_shown(index, value)).all(|(index, value, types)| {
        let count = if index < def.operands.len() { types.len() } else { usize::from(value.arity == Arity::One) };
        let mut inferred = Types::new();
        let known = vars.infer(&mut Cx::new(&mut lists), (def, props), value.ty, count, |ty| inferred.push(ty));
        known.is_some() && *inferred == *types
    })
}
