//! The parts of an op that the elements of a format stand for. Each part goes by the plainest element that shows it.

use mg_ir::rt::{Arity, Element, Ending, Entry, Slot, Spelling, Traits, Whose};

use crate::model::{Class, Model, Op, Piece, Value};

pub(super) const ATTR_DICT: Element = Element::AttrDict { keyword: false, shown: 0 };
pub(super) const PROP_DICT: Element = Element::PropDict { shown: 0 };

pub(super) fn attr(slot: Slot) -> Element {
    Element::Attr(slot, Spelling::Short)
}

pub(super) fn region(index: u8) -> Element {
    Element::Region(index, Entry::Inside, Ending::Never)
}

pub(super) fn positions<T>(declared: &[T]) -> std::ops::Range<u8> {
    0..declared.len() as u8
}

/// The parts that `element` shows. The arguments of a region count as no part of their own.
pub(in crate::check) fn parts(op: &Op, element: Element) -> Vec<Element> {
    let types = |whose| -> Vec<Element> {
        match whose {
            Whose::Operands => positions(&op.operands).map(Whose::Operand).map(Element::Types).collect(),
            Whose::Results => positions(&op.results).map(Whose::Result).map(Element::Types).collect(),
            one => vec![Element::Types(one)],
        }
    };
    match element {
        Element::Operand(_) | Element::TypeVar(_) | Element::Successor(_) => vec![element],
        Element::Operands => positions(&op.operands).map(Element::Operand).collect(),
        Element::Types(whose) | Element::Arrow { results: whose, .. } => types(whose),
        Element::FunctionType(operands, results) => [types(operands), types(results)].concat(),
        Element::Attr(slot, _) => vec![attr(slot)],
        Element::Mixed { operand, slot } => vec![Element::Operand(operand), attr(Slot::Own(slot))],
        Element::CaseValue { slot, .. } => vec![attr(Slot::Own(slot))],
        Element::Region(index, ..) | Element::OneOp(index) => vec![region(index)],
        Element::Argument { .. } => Vec::new(),
        Element::FunctionSignature { slot, arg_attrs, res_attrs, .. } => {
            [Some(slot), arg_attrs, res_attrs].into_iter().flatten().map(Slot::Own).map(attr).collect()
        }
        Element::AttrDict { .. } => vec![ATTR_DICT],
        Element::PropDict { .. } => vec![PROP_DICT],
    }
}

/// The declared operand or result that a part is, or is the type of.
pub(super) fn value(op: &Op, part: Element) -> Option<&Value> {
    match part {
        Element::Operand(at) | Element::Types(Whose::Operand(at)) => op.operands.get(usize::from(at)),
        Element::Types(Whose::Result(at)) => op.results.get(usize::from(at)),
        _ => None,
    }
}

/// Whether a part is any number of values, types, successors or regions.
pub(in crate::check) fn is_list(op: &Op, part: Element) -> bool {
    match part {
        Element::Successor(at) => op.successors[usize::from(at)].1.is_some(),
        Element::Region(at, ..) => usize::from(at) + 1 == op.regions.len() && op.traits.contains(Traits::REGION_LIST),
        _ => value(op, part).is_some_and(|value| value.arity == Arity::Variadic),
    }
}

/// Whether a valid op may have nothing for `element` to show.
pub(super) fn may_be_absent(model: &Model, op: &Op, element: Element) -> bool {
    let is_dispensable = |part| match part {
        Element::Attr(slot, _) => !model.is_required(op, slot),
        Element::Successor(_) => is_list(op, part),
        Element::TypeVar(_) | Element::AttrDict { .. } | Element::PropDict { .. } => false,
        _ => value(op, part).is_none_or(|value| value.arity != Arity::One),
    };
    parts(op, element).into_iter().all(is_dispensable)
}

/// The class of the items of an attribute that a `for-each` can go through.
pub(in crate::check) fn item_class(class: Class) -> Option<Class> {
    match class {
        Class::Ints(ty) => Some(Class::Int(ty)),
        Class::List(item) => Some(*item),
        Class::Any => Some(Class::Any),
        _ => None,
    }
}

/// An element as a format has it.
pub(super) fn spelling(model: &Model, op: &Op, element: Element) -> String {
    let whose = |whose| match whose {
        Whose::Operand(at) => format!("${}", op.operands[usize::from(at)].name),
        Whose::Result(at) => format!("${}", op.results[usize::from(at)].name),
        Whose::Operands => "operands".into(),
        Whose::Results => "results".into(),
    };
    let attr = |slot: u8| format!("${}", op.attrs[usize::from(slot)].name);
    match element {
        Element::Operand(at) => whose(Whose::Operand(at)),
        Element::Operands => "all-operands".into(),
        Element::Types(values) => format!("type({})", whose(values)),
        Element::Arrow { results, .. } => format!("arrow({})", whose(results)),
        Element::FunctionType(operands, results) => format!("signature({}, {})", whose(operands), whose(results)),
        Element::TypeVar(var) => format!("${}", op.type_vars[usize::from(var)].0),
        Element::Attr(Slot::Own(slot), _) | Element::CaseValue { slot, .. } => attr(slot),
        Element::Attr(field @ Slot::Field(slot, _), _) => format!("{}.{}", attr(slot), model.slot(op, field).name),
        Element::Mixed { operand, slot } => format!("mixed({}, {})", whose(Whose::Operand(operand)), attr(slot)),
        Element::Successor(at) => format!("${}", op.successors[usize::from(at)].0),
        Element::Region(at, ..) => format!("${}", op.regions[usize::from(at)]),
        Element::OneOp(at) => format!("one-op(${})", op.regions[usize::from(at)]),
        Element::Argument { regions, has_type } => {
            let name = &op.regions[regions.trailing_zeros() as usize];
            format!("{}-arg(${name})", if has_type { "typed" } else { "entry" })
        }
        Element::FunctionSignature { slot, .. } => format!("function-signature({}, ...)", attr(slot)),
        Element::AttrDict { .. } => "attr-dict".into(),
        Element::PropDict { .. } => "prop-dict".into(),
    }
}

/// A piece as a report names it.
pub(in crate::check) fn describe(model: &Model, op: &Op, piece: &Piece) -> String {
    let first = || {
        let first = piece.runs().into_iter().flatten().find(|piece| !piece.is_layout());
        first.map_or("nothing".into(), |first| describe(model, op, first))
    };
    match piece {
        Piece::Token(text) => format!("`{text}`"),
        Piece::Optional { .. } => format!("the group that starts with {}", first()),
        Piece::Choice { .. } => format!("the `one-of` that starts with {}", first()),
        Piece::Clauses { .. } => format!("the clauses that start with {}", first()),
        Piece::Repeat { .. } => format!("the `for-each` that starts with {}", first()),
        Piece::OneWord(_) => format!("the word that starts with {}", first()),
        _ => piece.element().map_or("a space".into(), |element| format!("`{}`", spelling(model, op, element))),
    }
}
