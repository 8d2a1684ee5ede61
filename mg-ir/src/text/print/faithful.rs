//! Whether the custom form of an op says all that there is to say. If not, the op is printed in generic form.

use smallvec::SmallVec;

use crate::decl::{Arity, OpDef, Piece, Signature, Traits, TypeSpec, TypeVars, ValueDef};
use crate::eval::Cx;
use crate::storage::group_range;
use crate::{Ir, Op, Type};

type Types = SmallVec<[Type; 8]>;

fn result_count(ir: &Ir, op: Op, index: u8) -> usize {
    ir.def(op).result_range(ir.results(op).len(), index.into()).map_or(0, |range| range.len())
}

/// The type that a variable stands for, unless no value has it.
#[inline]
pub(super) fn variable_type(ir: &Ir, op: Op, var: u8) -> Option<Type> {
    let (def, has_var) =
        (ir.def(op), |(_, value): &(usize, &ValueDef)| matches!(value.ty, TypeSpec::Var(v) if v == var));
    let result = |(index, _)| Some(ir.result(op, def.result_range(ir.results(op).len(), index)?.next()?));
    let operand = |(index, _)| ir.group(op, index).first().copied();
    let value = def.results.iter().enumerate().filter(has_var).find_map(result);
    value.or_else(|| def.operands.iter().enumerate().filter(has_var).find_map(operand)).map(|value| ir.ty(value))
}

/// Whether the first operand, attribute, region or result type in an optional group is there.
#[inline]
pub(super) fn is_present(ir: &Ir, op: Op, pieces: &[Piece]) -> bool {
    let is_anchor = |piece: &&Piece| {
        matches!(
            piece,
            Piece::Operand(_) | Piece::Attr(_) | Piece::SymbolName(_) | Piece::Region(_) | Piece::ResultType(_)
        )
    };
    pieces.iter().find(is_anchor).is_some_and(|anchor| shows_something(ir, op, anchor))
}

/// Whether leaving `piece` out would lose a part of `op`.
#[inline]
pub(super) fn shows_something(ir: &Ir, op: Op, piece: &Piece) -> bool {
    match *piece {
        Piece::Operand(index) | Piece::OperandType(index) => !ir.group(op, index.into()).is_empty(),
        Piece::ResultType(result) | Piece::Arrow { result, .. } => result_count(ir, op, result) > 0,
        Piece::ResultTypes => ir.results(op).len() > 0,
        Piece::FunctionType(operand, result) => {
            !ir.group(op, operand.into()).is_empty() || result_count(ir, op, result) > 0
        }
        Piece::TypeVar(var) => variable_type(ir, op, var).is_some(),
        Piece::Attr(slot) | Piece::SymbolName(slot) | Piece::QuotedCase(slot) | Piece::Mixed { slot, .. } => {
            ir.prop(op, slot.into()).is_some()
        }
        Piece::Successor(index) => ir.successors(op).len() > index.into(),
        Piece::Region(index) => {
            let ((inner, regions), is_listed) = (ir.inside(op), usize::from(index) == ir.def(op).fixed_regions());
            regions.get(usize::from(index)).is_some_and(|&region| is_listed || inner.entry(region).is_some())
        }
        Piece::Optional(inner) => inner.iter().any(|piece| shows_something(ir, op, piece)),
        Piece::Token(_) | Piece::Space | Piece::AttrDict | Piece::AttrDictWithKeyword | Piece::Extern { .. } => false,
    }
}

/// Whether the parser would end the declared region at `index`, or one of a list, with a terminator that it lacks.
pub(super) fn would_gain_terminator(ir: &Ir, op: Op, index: usize) -> bool {
    let (def, (inner, regions)) = (ir.def(op), ir.inside(op));
    let last = |region| inner.last_op(inner.blocks(region).last()?);
    let mut shown = regions.iter().skip(index).take(if index < def.fixed_regions() { 1 } else { usize::MAX });
    def.implicit_terminator(index).is_some()
        && shown.any(|&region| !last(region).is_some_and(|last| inner.has(last, Traits::TERMINATOR)))
}

/// Whether a dictionary for the attribute at `slot` would be read as that of `attr-dict`.
pub(super) fn follows_attr_dict(format: &[Piece], slot: u8) -> bool {
    let mut before = format.iter().rev().skip_while(|piece| Piece::shown(std::slice::from_ref(piece)) & 1 << slot == 0);
    matches!(before.find(|piece| matches!(piece, Piece::Token(_) | Piece::AttrDict)), Some(Piece::AttrDict))
}

/// Whether the parser infers each type that `format` leaves out.
///
/// The checker has seen to that, unless a type is unknown and so may not be the declared one, or a list is empty and so
/// does not show its type.
#[inline]
pub(super) fn types_follow(ir: &Ir, op: Op, format: &[Piece]) -> bool {
    let def = ir.def(op);
    let is_doubtful =
        |value: &ValueDef| value.arity != Arity::One && matches!(value.ty, TypeSpec::Var(_) | TypeSpec::Derived(_));
    let is_plain = !def.operands.iter().chain(def.results).any(is_doubtful)
        && !ir.operand_types(op).chain(ir.result_types(op)).any(Type::is_unknown)
        && !ir.props(op).iter().flatten().any(|attr| attr.is_unknown());
    is_plain || {
        let (operands, results): (Types, Types) = (ir.operand_types(op).collect(), ir.result_types(op).collect());
        are_inferred(&Signature { def, operands: &operands, results: &results, props: ir.props(op) }, format)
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
    fn add(&mut self, def: &OpDef, pieces: &[Piece]) {
        let first_result = 1_u128 << def.operands.len();
        for piece in pieces {
            match *piece {
                Piece::OperandType(index) => self.values |= 1 << index,
                Piece::ResultType(result) | Piece::Arrow { result, .. } => self.values |= first_result << result,
                Piece::FunctionType(operand, result) => self.values |= 1 << operand | first_result << result,
                Piece::ResultTypes => self.values |= !(first_result - 1),
                Piece::TypeVar(var) => self.vars |= 1 << var,
                Piece::Optional(inner) => self.add(def, inner),
                Piece::Extern { .. } => self.has_extern = true,
                _ => {}
            }
        }
    }
}

fn are_inferred(signature: &Signature, format: &[Piece]) -> bool {
    let (&Signature { def, operands, results, props }, mut shown) = (signature, Shown::default());
    shown.add(def, format);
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
