// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::memref as dialect_memref;
use super::tensor as dialect_tensor;
use super::sparse_tensor as dialect_sparse_tensor;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "sparse_tensor", ops: &[
    &CONVERT, &CONCATENATE, &ASSEMBLE, &NEW, &LOAD, &POSITIONS, &COORDINATES, &COORDINATES_BUFFER, &VALUES,
    &NUMBER_OF_ENTRIES, &LVL, &DISASSEMBLE, &PRINT, &OUT, &HAS_RUNTIME_LIBRARY, &YIELD, &FOREACH, &UNARY, &BINARY,
    &REDUCE, &SELECT], enums: &[&PROPERTIES_ENUM], constants: &[], parametrics: &[&LEVEL_ATTR, &ENCODING_ATTR],
    opaque_types: None, };
pub fn fn_sparse_tensor_is_full(l: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), l, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), l, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `format`"), cx)
    }?, text!("dense"), cx)?.bool()? || {
        f::eq(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), l, cx)?.bool()? {
            f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), l, Int(0), cx)
        } else {
            f::refuse(text!("there is no field `format`"), cx)
        }?, text!("batch"), cx)?.bool()?
    }))
}
pub fn fn_sparse_tensor_is_unique(l: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!f::has(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), l, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), l, Int(2), cx)
    } else {
        f::refuse(text!("there is no field `properties`"), cx)
    }?, Int(1), cx)?.bool()?))
}
pub fn fn_sparse_tensor_is_sparse(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let part = f::r#type(t, cx)?;
    Some(Bool(f::is_constructed(part, Int(7), cx)?.bool()? && {
        let part2 = f::constructed_from(part, Int(7), Int(2), cx)?;
        f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), part2, cx)?.bool()?
    }))
}
pub fn fn_sparse_tensor_encoding_of(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::r#type(t, cx)?;
    f::as_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), if f::is_constructed(subject, Int(7),
        cx)?.bool()? {
        let e = f::constructed_from(subject, Int(7), Int(2), cx)?;
        Some(e)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }?, cx)
}
pub fn fn_sparse_tensor_levels_of(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = fn_sparse_tensor_encoding_of(t, cx)?;
    if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(1), cx)
    } else {
        f::refuse(text!("there is no field `levels`"), cx)
    }
}
pub fn fn_sparse_tensor_sparse(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_sparse_tensor_is_sparse(t, cx)?.bool()? && {
        let subject = fn_sparse_tensor_encoding_of(t, cx)?;
        let subject2 = if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, cx)?.bool()? {
            f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(0), cx)
        } else {
            f::refuse(text!("there is no field `map`"), cx)
        }?;
        f::eq(if f::is_constructed(subject2, Int(28), cx)?.bool()? {
            f::constructed_from(subject2, Int(28), Int(0), cx)
        } else if f::is_constructed(subject2, Int(29), cx)?.bool()? {
            f::constructed_from(subject2, Int(29), Int(0), cx)
        } else {
            f::refuse(text!("there is no field `dims`"), cx)
        }?, f::rank(t, cx)?, cx)?.bool()?
    }))
}
pub fn fn_sparse_tensor_indices(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(dialect_tensor::fn_tensor_ranked_tensor(f::r#type(t, cx)?, cx)?.bool()? && f::is_int(t, cx)?.bool()?))
}
pub fn fn_sparse_tensor_length(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(
        f::is_int(t, cx)?.bool()? && (!f::is_shaped(t, cx)?.bool()? || f::eq(f::rank(t, cx)?, Int(0), cx)?.bool()?)))
}
pub fn fn_sparse_tensor_type_of_width(bits: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(bits, Int(0), cx)?.bool()? { Some(Val::Type(Type::INDEX)) } else { f::int_type(bits, cx) }
}
pub fn fn_sparse_tensor_position_type(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = fn_sparse_tensor_encoding_of(t, cx)?;
    fn_sparse_tensor_type_of_width(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject,
        cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(3), cx)
    } else {
        f::refuse(text!("there is no field `posWidth`"), cx)
    }?, cx)
}
pub fn fn_sparse_tensor_coordinate_type(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = fn_sparse_tensor_encoding_of(t, cx)?;
    fn_sparse_tensor_type_of_width(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject,
        cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(4), cx)
    } else {
        f::refuse(text!("there is no field `crdWidth`"), cx)
    }?, cx)
}
pub fn fn_sparse_tensor_interleaved_from(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::reverse(f::range(f::sub(f::len(fn_sparse_tensor_levels_of(t, cx)?, cx)?, Int(1), cx)?, cx)?, cx)?,
        f::len(fn_sparse_tensor_levels_of(t, cx)?, cx)?, |[start, at], cx| {
            if f::eq(f::min(start, f::sub(f::len(fn_sparse_tensor_levels_of(t, cx)?, cx)?, Int(1), cx)?, cx)?,
                f::add(at, Int(1), cx)?, cx)?.bool()? && {
                let part = f::at(fn_sparse_tensor_levels_of(t, cx)?, f::add(at, Int(1), cx)?, cx)?;
                f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), part, cx)?.bool()?
                    && f::eq(f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), part, Int(0), cx)?,
                        text!("singleton"), cx)?.bool()?
            } && {
                let part2 = f::at(fn_sparse_tensor_levels_of(t, cx)?, f::add(at, Int(1), cx)?, cx)?;
                let properties = f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), part2, Int(2), cx)?;
                !f::has(properties, Int(4), cx)?.bool()?
            } {
                let part3 = f::at(fn_sparse_tensor_levels_of(t, cx)?, f::add(at, Int(1), cx)?, cx)?;
                let properties2 = f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), part3, Int(2),
                    cx)?;
                Some(at)
            } else {
                Some(start)
            }
        }, cx)
}
pub fn fn_sparse_tensor_array_types_at(t: Val, at: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if fn_sparse_tensor_is_full(f::at(fn_sparse_tensor_levels_of(t, cx)?, at, cx)?, cx)?.bool()?
        || f::lt(fn_sparse_tensor_interleaved_from(t, cx)?, at, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        let subject = f::at(fn_sparse_tensor_levels_of(t, cx)?, at, cx)?;
        if f::eq(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, cx)?.bool()? {
            f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, Int(0), cx)
        } else {
            f::refuse(text!("there is no field `format`"), cx)
        }?, text!("singleton"), cx)?.bool()? {
            Some(f::list([fn_sparse_tensor_coordinate_type(t, cx)?], cx))
        } else {
            Some(f::list([fn_sparse_tensor_position_type(t, cx)?, fn_sparse_tensor_coordinate_type(t, cx)?], cx))
        }
    }
}
pub fn fn_sparse_tensor_array_types(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::range(f::len(fn_sparse_tensor_levels_of(t, cx)?, cx)?, cx)?],
        |[at], cx| fn_sparse_tensor_array_types_at(t, at, cx), cx)?, cx)
}
pub fn fn_sparse_tensor_inverse_map(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = fn_sparse_tensor_encoding_of(t, cx)?;
    let subject2 = if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `map`"), cx)
    }?;
    let exprs = if f::is_constructed(subject2, Int(28), cx)?.bool()? {
        f::constructed_from(subject2, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?;
    f::affine_map(f::len(exprs, cx)?, Int(0), f::map([f::range(f::rank(t, cx)?, cx)?],
        |[d], cx| if f::contains(exprs, f::affine_dim(d, cx)?, cx)?.bool()? {
            f::affine_dim(f::position(exprs, f::affine_dim(d, cx)?, cx)?, cx)
        } else {
            let list = f::concat(f::map([exprs], |[item], cx| if f::is_constructed(item, Int(37), cx)?.bool()? && {
                let part = f::constructed_from(item, Int(37), Int(0), cx)?;
                f::is_constructed(part, Int(30), cx)?.bool()?
                    && f::eq(f::constructed_from(part, Int(30), Int(0), cx)?, d, cx)?.bool()? && {
                    let part2 = f::constructed_from(item, Int(37), Int(1), cx)?;
                    f::is_constructed(part2, Int(32), cx)?.bool()?
                }
            } {
                let part3 = f::constructed_from(item, Int(37), Int(0), cx)?;
                let part4 = f::constructed_from(item, Int(37), Int(1), cx)?;
                let n = f::constructed_from(part4, Int(32), Int(0), cx)?;
                Some(f::list([n], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            _ = f::of_length(list, Int(1), cx)?;
            let block = f::at(list, Int(0), cx)?;
            f::add(f::mul(f::affine_dim(f::position(exprs, f::floordiv(f::affine_dim(d, cx)?, block, cx)?, cx)?, cx)?,
                block, cx)?, f::affine_dim(f::position(exprs, f::r#mod(f::affine_dim(d, cx)?, block, cx)?, cx)?, cx)?,
                cx)
        }, cx)?, cx)
}
pub fn fn_sparse_tensor_last_singleton(levels: Val, at: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::range(f::len(levels, cx)?, cx)?, at, |[last, l], cx| {
        if f::eq(l, f::add(last, Int(1), cx)?, cx)?.bool()? && {
            let subject = f::at(levels, l, cx)?;
            f::eq(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `format`"), cx)
            }?, text!("singleton"), cx)?.bool()?
        } {
            Some(l)
        } else {
            Some(last)
        }
    }, cx)
}
pub fn fn_sparse_tensor_is_nonzero(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::r#type(x, cx)?;
    Some(Bool(if f::is_constructed(subject, Int(3), cx)?.bool()? {
        !f::eq(f::at(x, f::list([Int(0)], cx), cx)?, Int(0), cx)?.bool()?
            || !f::eq(f::at(x, f::list([Int(1)], cx), cx)?, Int(0), cx)?.bool()?
    } else {
        !f::eq(x, Int(0), cx)?.bool()?
    }))
}
pub fn fn_sparse_tensor_numbers_as(xs: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([xs], |[x], cx| f::constant(x, f::element(t, cx)?, cx), cx)
}
pub fn fn_sparse_tensor_not_drawn(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::refuse(text!("it is verified on examples"), cx)
}
pub fn fn_sparse_tensor_as_element(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::r#type(x, cx)?, t, cx)?.bool()? {
        Some(x)
    } else if f::is_float(x, cx)?.bool()? {
        if f::is_float(t, cx)?.bool()? { f::convert(x, t, cx) } else { f::to_signed(x, t, cx) }
    } else if f::is_float(t, cx)?.bool()? {
        f::from_signed(x, t, cx)
    } else {
        f::sext(x, t, cx)
    }
}
pub fn fn_any(_: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(true))
}
pub fn fn_any2(_: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(true))
}
pub fn fn_any3(_: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(true))
}
pub static PROPERTIES_ENUM: EnumDef = EnumDef { name: "Properties",
    cases: &[("nonunique", 1), ("nonordered", 2), ("soa", 4), ("none", 0)], separator: Some(", "),
    storage: EnumStorage::Int(Type::int(32)) };
fn structure_default([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Val::EMPTY) }
fn level_holds([format, _, properties]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!f::has(properties, Int(4), cx)?.bool()? || f::eq(format, text!("singleton"), cx)?.bool()?))
}
pub static LEVEL_ATTR: Parametric = Parametric { dialect: "sparse_tensor", mnemonic: "level", is_type: false,
    is_native: false, params: &[
        AttrDef { name: "format", class: AttrClass::String, presence: Presence::Required },
        AttrDef { name: "structure", class: AttrClass::List(&AttrClass::Int(Type::int(64))),
            presence: Presence::Default(code!(structure_default)) },
        AttrDef { name: "properties", class: AttrClass::Enum(&PROPERTIES_ENUM),
            presence: Presence::Default(&|_, _| Some(Int(0))) }], type_param: None,
    requirements: &[(code!(level_holds), &|_, _| Some(text!("can have `soa` only if it is a singleton")))],
    format: &[
        ParamPiece::Space, ParamPiece::Word { slot: 0 },
        ParamPiece::Group(&[
            ParamPiece::Token("["), ParamPiece::Items { slot: 1, is_qualified: false, may_be_empty: false },
            ParamPiece::Token("]")], &[]),
        ParamPiece::Group(
            &[ParamPiece::Token("("), ParamPiece::Value { slot: 2, is_qualified: false }, ParamPiece::Token(")")],
            &[])], is_enclosed: false, bare_types: &[], alias: None, };
fn encoding_holds([_, levels]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::lt(Int(0), f::len(levels, cx)?, cx) }
fn encoding_holds2([_, _, _, pos_width, crd_width]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([f::list([pos_width, crd_width], cx)],
        |[width], cx| f::contains(f::list([Int(0), Int(8), Int(16), Int(32), Int(64)], cx), width, cx), cx)?, cx)
}
fn encoding_holds3([_, levels]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::all(f::concat(f::map([f::range(f::len(levels, cx)?, cx)?, levels], |[at, item], cx| if f::is_declared(
        Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), item, cx)?.bool()?
        && f::eq(f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), item, Int(0), cx)?,
            text!("singleton"), cx)?.bool()? {
        Some(f::list([Bool(f::lt(Int(0), at, cx)?.bool()?
            && !fn_sparse_tensor_is_full(f::at(levels, f::sub(at, Int(1), cx)?, cx)?, cx)?.bool()?)], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)
}
fn encoding_holds4([_, levels]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::all(f::concat(f::map([f::range(f::len(levels, cx)?, cx)?, levels], |[at, item], cx| if f::is_declared(
        Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), item, cx)?.bool()?
        && f::eq(f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), item, Int(0), cx)?, text!("batch"),
            cx)?.bool()? {
        Some(f::list([Bool(f::eq(at, Int(0), cx)?.bool()? || {
            let subject = f::at(levels, f::sub(at, Int(1), cx)?, cx)?;
            f::eq(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), subject, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `format`"), cx)
            }?, text!("batch"), cx)?.bool()?
        })], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)
}
pub static ENCODING_ATTR: Parametric = Parametric { dialect: "sparse_tensor", mnemonic: "encoding", is_type: false,
    is_native: false, params: &[
        AttrDef { name: "map", class: AttrClass::Any, presence: Presence::Required },
        AttrDef { name: "levels", class: AttrClass::List(&AttrClass::Declared(&dialect_sparse_tensor::LEVEL_ATTR)),
            presence: Presence::Required },
        AttrDef { name: "slices", class: AttrClass::List(&AttrClass::Any), presence: Presence::Required },
        AttrDef { name: "posWidth", class: AttrClass::Int(Type::int(64)),
            presence: Presence::Default(&|_, _| Some(Int(0))) },
        AttrDef { name: "crdWidth", class: AttrClass::Int(Type::int(64)),
            presence: Presence::Default(&|_, _| Some(Int(0))) },
        AttrDef { name: "explicitVal", class: AttrClass::Any, presence: Presence::Optional },
        AttrDef { name: "implicitVal", class: AttrClass::Any, presence: Presence::Optional }], type_param: None,
    requirements: &[
        (code!(encoding_holds), &|_, _| Some(text!("needs a level"))),
        (code!(encoding_holds2), &|_, _| Some(text!("needs widths of 0, 8, 16, 32 or 64"))),
        (code!(encoding_holds3),
            &|_, _| Some(text!("needs a compressed or a singleton level before each singleton one"))),
        (code!(encoding_holds4), &|_, _| Some(text!("can have batch levels only at its start")))],
    format: &[
        ParamPiece::Token("<"), ParamPiece::Token("{"), ParamPiece::Space, ParamPiece::Token("map"), ParamPiece::Space,
        ParamPiece::Token("="), ParamPiece::Space, ParamPiece::LabelledMap { map: 0, results: 1, dims: 2 },
        ParamPiece::Group(&[
            ParamPiece::Token(","), ParamPiece::Space,
            ParamPiece::KeyValues { slots: &[3, 4, 5, 6], may_be_empty: false }], &[]), ParamPiece::Space,
        ParamPiece::Token("}"), ParamPiece::Token(">")], is_enclosed: true, bare_types: &[], alias: Some("sparse"), };
static TENSOR_RANKED_TENSOR: Constraint = Constraint { name: "tensor.RankedTensor", description: "a ranked tensor",
    holds: &|cx, args| dialect_tensor::fn_tensor_ranked_tensor(args[0], cx), declared: None };
static CONVERT_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_RANKED_TENSOR) }];
static CONVERT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_RANKED_TENSOR) }];
fn convert_holds([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::rank(source, cx)?, f::rank(dest, cx)?, cx)
}
fn convert_message([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("cannot convert '"), f::text(source, cx)?, cx)?, text!("' to '"), cx)?,
        f::text(dest, cx)?, cx)?, text!("'"), cx)
}
fn convert_holds2([source, dest]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([f::shape(source, cx)?, f::shape(dest, cx)?],
        |[from, to], cx| Some(Bool(f::eq(to, Int(i64::MIN), cx)?.bool()? || f::eq(to, from, cx)?.bool()?)), cx)?, cx)
}
static CONVERT_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static CONVERT_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(convert_holds), reads: &[0, 1], message: code!(convert_message) },
    Requirement { holds: code!(convert_holds2), reads: &[0, 1], message: code!(convert_message) }];
static CONVERT: OpDef = OpDef { name: "sparse_tensor.convert", traits: Traits::PURE.with(Traits::LATE),
    operands: &CONVERT_OPERANDS, results: &CONVERT_RESULTS, requirements: &CONVERT_REQUIREMENTS,
    format: Some(&CONVERT_FORMAT), ..OpDef::EMPTY };
static CONCATENATE_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "inputs", arity: Arity::Variadic, ty: TypeSpec::Each(&TENSOR_RANKED_TENSOR) }];
static CONCATENATE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_RANKED_TENSOR) }];
fn concatenate_holds([_, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::lt(Int(1), f::len(inputs, cx)?, cx) }
fn concatenate_message([_, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs two or more inputs with the rank and the element type of '"), f::text(result, cx)?, cx)?,
        text!("'"), cx)
}
fn concatenate_holds2([_, inputs, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([inputs], |[t], cx| Some(Bool(f::eq(f::element(t, cx)?, f::element(result, cx)?, cx)?.bool()?
        && f::eq(f::rank(t, cx)?, f::rank(result, cx)?, cx)?.bool()?)), cx)?, cx)
}
fn concatenate_holds3([dimension]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::le(Int(0), dimension, cx) }
fn concatenate_message2([dimension, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("has the dimension "), f::text(dimension, cx)?, cx)?, text!(", which '"), cx)?,
        f::text(result, cx)?, cx)?, text!("' lacks"), cx)
}
fn concatenate_holds4([dimension, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::lt(dimension, f::rank(result, cx)?, cx)
}
fn concatenate_holds5([_, inputs]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::all(f::map([inputs], |[t], cx| f::is_static(t, cx), cx)?, cx)
}
fn concatenate_message3([_, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs inputs with static sizes that make '"), f::text(result, cx)?, cx)?, text!("'"), cx)
}
fn concatenate_holds6([dimension, inputs, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    dialect_tensor::fn_tensor_joins(inputs, dimension, result, cx)
}
static CONCATENATE_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "dimension", class: AttrClass::Int(Type::INDEX), presence: Presence::Required }];
static CONCATENATE_REQUIREMENTS: [Requirement; 6] = [
    Requirement { holds: code!(concatenate_holds), reads: &[1], message: code!(concatenate_message) },
    Requirement { holds: code!(concatenate_holds2), reads: &[1, 2], message: code!(concatenate_message) },
    Requirement { holds: code!(concatenate_holds3), reads: &[0], message: code!(concatenate_message2) },
    Requirement { holds: code!(concatenate_holds4), reads: &[0, 2], message: code!(concatenate_message2) },
    Requirement { holds: code!(concatenate_holds5), reads: &[1], message: code!(concatenate_message3) },
    Requirement { holds: code!(concatenate_holds6), reads: &[0, 1, 2], message: code!(concatenate_message3) }];
static CONCATENATE: OpDef = OpDef { name: "sparse_tensor.concatenate", traits: Traits::PURE.with(Traits::LATE),
    operands: &CONCATENATE_OPERANDS, results: &CONCATENATE_RESULTS, attrs: &CONCATENATE_ATTRS,
    requirements: &CONCATENATE_REQUIREMENTS, format: Some(&CONVERT_FORMAT), ..OpDef::EMPTY };
static SPARSE_TENSOR_SPARSE: Constraint = Constraint { name: "sparse_tensor.Sparse",
    description: "a sparse tensor with the rank of its encoding",
    holds: &|cx, args| fn_sparse_tensor_sparse(args[0], cx), declared: None };
static SPARSE_TENSOR_INDICES: Constraint = Constraint { name: "sparse_tensor.Indices",
    description: "a ranked tensor of integers", holds: &|cx, args| fn_sparse_tensor_indices(args[0], cx),
    declared: None };
static ASSEMBLE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "levels", arity: Arity::Variadic, ty: TypeSpec::Each(&SPARSE_TENSOR_INDICES) },
    ValueDef { name: "values", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_RANKED_TENSOR) }];
static ASSEMBLE_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn assemble_holds([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::is_static(t, cx) }
fn assemble_message([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs static sizes in '"), f::text(t, cx)?, cx)?, text!("'"), cx)
}
fn assemble_holds2([t, levels]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::map([levels], |[t2], cx| f::element(t2, cx), cx)?, fn_sparse_tensor_array_types(t, cx)?, cx)
}
fn assemble_message2([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(f::add(
        f::add(text!("needs arrays of "), f::text(fn_sparse_tensor_array_types(t, cx)?, cx)?, cx)?,
        text!(" and values of '"), cx)?, f::text(f::element(t, cx)?, cx)?, cx)?, text!("' for '"), cx)?,
        f::text(t, cx)?, cx)?, text!("'"), cx)
}
fn assemble_holds3([t, _, values]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(values, cx)?, f::element(t, cx)?, cx)
}
static ASSEMBLE_FORMAT: [Piece; 23] = [
    Piece::Space, Piece::Blank, Piece::Token("("), Piece::Element(Element::Operand(0)), Piece::Token(")"),
    Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Token("("), Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(")"), Piece::Token(","),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(1))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static ASSEMBLE_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(assemble_holds), reads: &[0], message: code!(assemble_message) },
    Requirement { holds: code!(assemble_holds2), reads: &[0, 1], message: code!(assemble_message2) },
    Requirement { holds: code!(assemble_holds3), reads: &[0, 2], message: code!(assemble_message2) }];
static ASSEMBLE: OpDef = OpDef { name: "sparse_tensor.assemble", traits: Traits::PURE.with(Traits::LATE),
    type_vars: &[&SPARSE_TENSOR_SPARSE], operands: &ASSEMBLE_OPERANDS, results: &ASSEMBLE_RESULTS,
    requirements: &ASSEMBLE_REQUIREMENTS, format: Some(&ASSEMBLE_FORMAT), ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static NEW_OPERANDS: [ValueDef; 1] = [ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static NEW_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static NEW: OpDef = OpDef { name: "sparse_tensor.new", traits: Traits::LATE,
    effects: Some(&[Effect { kind: EffectKind::Io, on: EffectOn::Nothing }]), type_vars: &[&SPARSE_TENSOR_SPARSE],
    operands: &NEW_OPERANDS, results: &ASSEMBLE_RESULTS, format: Some(&NEW_FORMAT), ..OpDef::EMPTY };
static LOAD_OPERANDS: [ValueDef; 1] = [ValueDef { name: "tensor", arity: Arity::One, ty: TypeSpec::Var(0) }];
static LOAD_FORMAT: [Piece; 10] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Attr(Slot::Own(0), Spelling::Short), looks: 1,
        pieces: &[Piece::Token("hasInserts"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 1 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0))];
static LOAD_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "hasInserts", class: AttrClass::Unit, presence: Presence::Optional }];
static LOAD: OpDef = OpDef { name: "sparse_tensor.load",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), type_vars: &[&SPARSE_TENSOR_SPARSE],
    operands: &LOAD_OPERANDS, results: &ASSEMBLE_RESULTS, attrs: &LOAD_ATTRS, format: Some(&LOAD_FORMAT),
    ..OpDef::EMPTY };
static MEMREF_RANKED: Constraint = Constraint { name: "memref.Ranked", description: "a ranked memref",
    holds: &|cx, args| dialect_memref::fn_memref_ranked(args[0], cx), declared: None };
static POSITIONS_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_RANKED) }];
fn positions_holds([_, level]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::le(Int(0), level, cx) }
fn positions_message([t, level]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::add(f::add(text!("has the level "), f::text(level, cx)?, cx)?, text!(", which '"), cx)?,
        f::text(t, cx)?, cx)?, text!("' lacks"), cx)
}
fn positions_holds2([t, level]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::lt(level, f::len(fn_sparse_tensor_levels_of(t, cx)?, cx)?, cx)
}
fn positions_holds3([t, _, _, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(result, cx)?, fn_sparse_tensor_position_type(t, cx)?, cx)
}
fn positions_message2([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("must give elements of '"), f::text(fn_sparse_tensor_position_type(t, cx)?, cx)?, cx)?,
        text!("'"), cx)
}
static POSITIONS_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static POSITIONS_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "level", class: AttrClass::Int(Type::INDEX), presence: Presence::Required }];
static POSITIONS_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(positions_holds), reads: &[1], message: code!(positions_message) },
    Requirement { holds: code!(positions_holds2), reads: &[0, 1], message: code!(positions_message) },
    Requirement { holds: code!(positions_holds3), reads: &[0, 3], message: code!(positions_message2) }];
static POSITIONS: OpDef = OpDef { name: "sparse_tensor.positions", traits: Traits::REMOVABLE.with(Traits::LATE),
    type_vars: &[&SPARSE_TENSOR_SPARSE], operands: &LOAD_OPERANDS, results: &POSITIONS_RESULTS, attrs: &POSITIONS_ATTRS,
    requirements: &POSITIONS_REQUIREMENTS, format: Some(&POSITIONS_FORMAT), ..OpDef::EMPTY };
fn coordinates_holds([t, _, _, result]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(result, cx)?, fn_sparse_tensor_coordinate_type(t, cx)?, cx)
}
fn coordinates_message([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("must give elements of '"), f::text(fn_sparse_tensor_coordinate_type(t, cx)?, cx)?, cx)?,
        text!("'"), cx)
}
static COORDINATES_REQUIREMENTS: [Requirement; 3] = [
    Requirement { holds: code!(positions_holds), reads: &[1], message: code!(positions_message) },
    Requirement { holds: code!(positions_holds2), reads: &[0, 1], message: code!(positions_message) },
    Requirement { holds: code!(coordinates_holds), reads: &[0, 3], message: code!(coordinates_message) }];
static COORDINATES: OpDef = OpDef { name: "sparse_tensor.coordinates", traits: Traits::REMOVABLE.with(Traits::LATE),
    type_vars: &[&SPARSE_TENSOR_SPARSE], operands: &LOAD_OPERANDS, results: &POSITIONS_RESULTS, attrs: &POSITIONS_ATTRS,
    requirements: &COORDINATES_REQUIREMENTS, format: Some(&POSITIONS_FORMAT), ..OpDef::EMPTY };
fn coordinates_buffer_holds([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::lt(fn_sparse_tensor_interleaved_from(t, cx)?, f::len(fn_sparse_tensor_levels_of(t, cx)?, cx)?, cx)
}
fn coordinates_buffer_message([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs singleton levels without `soa` at the end of '"), f::text(t, cx)?, cx)?, text!("'"), cx)
}
fn coordinates_buffer_holds2([t, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(result, cx)?, fn_sparse_tensor_coordinate_type(t, cx)?, cx)
}
static COORDINATES_BUFFER_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(coordinates_buffer_holds), reads: &[0], message: code!(coordinates_buffer_message) },
    Requirement { holds: code!(coordinates_buffer_holds2), reads: &[0, 2], message: code!(coordinates_message) }];
static COORDINATES_BUFFER: OpDef = OpDef { name: "sparse_tensor.coordinates_buffer",
    traits: Traits::REMOVABLE.with(Traits::LATE), type_vars: &[&SPARSE_TENSOR_SPARSE], operands: &LOAD_OPERANDS,
    results: &POSITIONS_RESULTS, requirements: &COORDINATES_BUFFER_REQUIREMENTS, format: Some(&POSITIONS_FORMAT),
    ..OpDef::EMPTY };
fn values_holds([t, _, result]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(result, cx)?, f::element(t, cx)?, cx)
}
fn values_message([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("must give elements of '"), f::text(f::element(t, cx)?, cx)?, cx)?, text!("'"), cx)
}
static VALUES_REQUIREMENTS: [Requirement; 1] = [
    Requirement { holds: code!(values_holds), reads: &[0, 2], message: code!(values_message) }];
static VALUES: OpDef = OpDef { name: "sparse_tensor.values", traits: Traits::REMOVABLE.with(Traits::LATE),
    type_vars: &[&SPARSE_TENSOR_SPARSE], operands: &LOAD_OPERANDS, results: &POSITIONS_RESULTS,
    requirements: &VALUES_REQUIREMENTS, format: Some(&POSITIONS_FORMAT), ..OpDef::EMPTY };
static NUMBER_OF_ENTRIES_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static NUMBER_OF_ENTRIES_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static NUMBER_OF_ENTRIES: OpDef = OpDef { name: "sparse_tensor.number_of_entries",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), type_vars: &[&SPARSE_TENSOR_SPARSE],
    operands: &LOAD_OPERANDS, results: &NUMBER_OF_ENTRIES_RESULTS, format: Some(&NUMBER_OF_ENTRIES_FORMAT),
    ..OpDef::EMPTY };
static LVL_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "index", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static LVL_FORMAT: [Piece; 11] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(1)),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0))];
static LVL: OpDef = OpDef { name: "sparse_tensor.lvl", traits: Traits::PURE.with(Traits::LATE),
    type_vars: &[&SPARSE_TENSOR_SPARSE], operands: &LVL_OPERANDS, results: &NUMBER_OF_ENTRIES_RESULTS,
    format: Some(&LVL_FORMAT), ..OpDef::EMPTY };
static DISASSEMBLE_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "tensor", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "out_levels", arity: Arity::Variadic, ty: TypeSpec::Each(&SPARSE_TENSOR_INDICES) },
    ValueDef { name: "out_values", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_RANKED_TENSOR) }];
static ANY: Constraint = Constraint { name: "Any", description: "any type", holds: &|cx, args| fn_any(args[0], cx),
    declared: None };
static ANY2: Constraint = Constraint { name: "Any", description: "any type", holds: &|cx, args| fn_any2(args[0], cx),
    declared: None };
static SPARSE_TENSOR_LENGTH: Constraint = Constraint { name: "sparse_tensor.Length",
    description: "an integer or index, or a tensor of one", holds: &|cx, args| fn_sparse_tensor_length(args[0], cx),
    declared: None };
static DISASSEMBLE_RESULTS: [ValueDef; 4] = [
    ValueDef { name: "ret_levels", arity: Arity::Variadic, ty: TypeSpec::Each(&ANY) },
    ValueDef { name: "ret_values", arity: Arity::One, ty: TypeSpec::Each(&ANY2) },
    ValueDef { name: "lvl_lens", arity: Arity::Variadic, ty: TypeSpec::Each(&SPARSE_TENSOR_LENGTH) },
    ValueDef { name: "val_len", arity: Arity::One, ty: TypeSpec::Each(&SPARSE_TENSOR_LENGTH) }];
fn disassemble_implied([_, _, out_levels]: [Val; 3], cx: &mut Cx) -> Option<Val> { Some(out_levels) }
fn disassemble_implied2([_, _, _, out_values]: [Val; 4], cx: &mut Cx) -> Option<Val> { Some(out_values) }
fn disassemble_holds([_, _, out_levels, _, ret_levels]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::eq(out_levels, ret_levels, cx)
}
fn disassemble_holds2([_, _, _, out_values, _, ret_values]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    f::eq(out_values, ret_values, cx)
}
fn disassemble_holds3([t, _, out_levels]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::map([out_levels], |[t2], cx| f::element(t2, cx), cx)?, fn_sparse_tensor_array_types(t, cx)?, cx)
}
fn disassemble_holds4([t, _, _, out_values]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(f::element(out_values, cx)?, f::element(t, cx)?, cx)
}
static DISASSEMBLE_FORMAT: [Piece; 43] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space, Piece::Token("out_lvls"), Piece::Token("("),
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))), Piece::Token(")"), Piece::Space, Piece::Token("out_vals"),
    Piece::Token("("), Piece::Element(Element::Operand(2)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(2))), Piece::Token(")"), Piece::Space, Piece::Token("->"),
    Piece::Space, Piece::Token("("), Piece::Element(Element::Types(Whose::Result(0))), Piece::Token(")"),
    Piece::Token(","), Piece::Space, Piece::Element(Element::Types(Whose::Result(1))), Piece::Token(","), Piece::Space,
    Piece::Token("("), Piece::Element(Element::Types(Whose::Result(2))), Piece::Token(")"), Piece::Token(","),
    Piece::Space, Piece::Element(Element::Types(Whose::Result(3)))];
static DISASSEMBLE_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(disassemble_holds), reads: &[2, 4],
        message: &|_, _| Some(text!("result 'ret_levels' must have the types `$out_levels`")) },
    Requirement { holds: code!(disassemble_holds2), reads: &[3, 5],
        message: &|_, _| Some(text!("result 'ret_values' must have the types `$out_values`")) },
    Requirement { holds: code!(disassemble_holds3), reads: &[0, 2], message: code!(assemble_message2) },
    Requirement { holds: code!(disassemble_holds4), reads: &[0, 3], message: code!(assemble_message2) }];
static DISASSEMBLE: OpDef = OpDef { name: "sparse_tensor.disassemble", traits: Traits::PURE.with(Traits::LATE),
    type_vars: &[&SPARSE_TENSOR_SPARSE], operands: &DISASSEMBLE_OPERANDS, results: &DISASSEMBLE_RESULTS,
    implied: &[(0, code!(disassemble_implied)), (1, code!(disassemble_implied2))],
    requirements: &DISASSEMBLE_REQUIREMENTS, format: Some(&DISASSEMBLE_FORMAT),
    result_names: ResultNames::Fixed(&["ret_levels", "ret_values", "lvl_lens", "val_len"]), ..OpDef::EMPTY };
static PRINT: OpDef = OpDef { name: "sparse_tensor.print", traits: Traits::LATE,
    effects: Some(&[Effect { kind: EffectKind::Io, on: EffectOn::Nothing }]), type_vars: &[&SPARSE_TENSOR_SPARSE],
    operands: &LOAD_OPERANDS, format: Some(&NUMBER_OF_ENTRIES_FORMAT), ..OpDef::EMPTY };
static OUT_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "tensor", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "dest", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static OUT_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1)))];
static OUT: OpDef = OpDef { name: "sparse_tensor.out", traits: Traits::LATE,
    effects: Some(&[Effect { kind: EffectKind::Io, on: EffectOn::Nothing }]), type_vars: &[&SPARSE_TENSOR_SPARSE],
    operands: &OUT_OPERANDS, format: Some(&OUT_FORMAT), ..OpDef::EMPTY };
static HAS_RUNTIME_LIBRARY_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(1)) }];
static HAS_RUNTIME_LIBRARY_FORMAT: [Piece; 2] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static HAS_RUNTIME_LIBRARY: OpDef = OpDef { name: "sparse_tensor.has_runtime_library",
    traits: Traits::PURE.with(Traits::SPECULATABLE).with(Traits::LATE), results: &HAS_RUNTIME_LIBRARY_RESULTS,
    format: Some(&HAS_RUNTIME_LIBRARY_FORMAT), ..OpDef::EMPTY };
static YIELD_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "results", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static YIELD_FORMAT: [Piece; 6] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Optional { anchor: Element::Types(Whose::Operand(0)), looks: 1,
        pieces: &[Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0)))] }];
static YIELD: OpDef = OpDef { name: "sparse_tensor.yield",
    traits: Traits::PURE.with(Traits::TERMINATOR).with(Traits::LATE), operands: &YIELD_OPERANDS,
    format: Some(&YIELD_FORMAT), ..OpDef::EMPTY };
static FOREACH_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "tensor", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_RANKED_TENSOR) },
    ValueDef { name: "initArgs", arity: Arity::Variadic, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static ANY3: Constraint = Constraint { name: "Any", description: "any type", holds: &|cx, args| fn_any3(args[0], cx),
    declared: None };
static FOREACH_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "results", arity: Arity::Variadic, ty: TypeSpec::Each(&ANY3) }];
fn foreach_implied([_, _, init_args]: [Val; 3], cx: &mut Cx) -> Option<Val> { Some(init_args) }
fn foreach_holds([_, _, init_args, results]: [Val; 4], cx: &mut Cx) -> Option<Val> { f::eq(init_args, results, cx) }
static FOREACH_FORMAT: [Piece; 19] = [
    Piece::Space, Piece::Token("in"), Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1,
        pieces: &[Piece::Token("init"), Piece::Token("("), Piece::Element(Element::Operand(1)), Piece::Token(")")] },
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))),
    Piece::Optional { anchor: Element::Types(Whose::Operand(1)), looks: 1,
        pieces: &[Piece::Token(","), Piece::Space, Piece::Element(Element::Types(Whose::Operand(1)))] }, Piece::Space,
    Piece::Optional { anchor: Element::Types(Whose::Result(0)), looks: 1,
        pieces: &[Piece::Token("->"), Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))] }, Piece::Space,
    Piece::Token("do"), Piece::Space, Piece::Element(Element::Region(0, Entry::Inside, Ending::Never))];
fn foreach_takes([_, tensor, init_args]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(f::map([f::shape(tensor, cx)?], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?,
        f::list([f::element(tensor, cx)?], cx), cx)?, init_args, cx)
}
static FOREACH_ATTRS: [AttrDef; 1] = [AttrDef { name: "order", class: AttrClass::Any, presence: Presence::Optional }];
static FOREACH_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(foreach_takes)), terminator: Some("sparse_tensor.yield"), is_implicit: true,
    gives: Some(code!(foreach_implied)), computes: None, }];
static FOREACH_REQUIREMENTS: [Requirement; 1] = [Requirement { holds: code!(foreach_holds), reads: &[2, 3],
    message: &|_, _| Some(text!("result 'results' must have the types `$initArgs`")) }];
static FOREACH: OpDef = OpDef { name: "sparse_tensor.foreach",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::LOOP).with(Traits::LATE),
    operands: &FOREACH_OPERANDS, results: &FOREACH_RESULTS, implied: &[(0, code!(foreach_implied))],
    attrs: &FOREACH_ATTRS, regions: &["region"], region_defs: &FOREACH_REGION_DEFS, requirements: &FOREACH_REQUIREMENTS,
    format: Some(&FOREACH_FORMAT), ..OpDef::EMPTY };
static UNARY_OPERANDS: [ValueDef; 1] = [ValueDef { name: "x", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static UNARY_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "output", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static UNARY_FORMAT: [Piece; 24] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))), Piece::Newline(1), Piece::Token("present"), Piece::Space,
    Piece::Token("="), Piece::Space, Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)),
    Piece::Newline(1), Piece::Token("absent"), Piece::Space, Piece::Token("="), Piece::Space,
    Piece::Element(Element::Region(1, Entry::Inside, Ending::Never))];
fn unary_takes([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(f::list([x], cx)) }
fn unary_gives([_, output]: [Val; 2], cx: &mut Cx) -> Option<Val> { Some(f::list([output], cx)) }
static UNARY_REGION_DEFS: [RegionDef; 2] = [
    RegionDef { region: 0, may_be_empty: true, takes: Some(code!(unary_takes)), terminator: Some("sparse_tensor.yield"),
        is_implicit: false, gives: Some(code!(unary_gives)), computes: None, },
    RegionDef { region: 1, may_be_empty: true, takes: Some(code!(structure_default)),
        terminator: Some("sparse_tensor.yield"), is_implicit: false, gives: Some(code!(unary_gives)),
        computes: None, }];
static UNARY: OpDef = OpDef { name: "sparse_tensor.unary",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::LATE), operands: &UNARY_OPERANDS,
    results: &UNARY_RESULTS, regions: &["presentRegion", "absentRegion"], region_defs: &UNARY_REGION_DEFS,
    format: Some(&UNARY_FORMAT), ..OpDef::EMPTY };
static BINARY_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "x", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) },
    ValueDef { name: "y", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
fn binary_holds([left_identity, _, x, _, output]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!left_identity.bool()? || f::eq(x, output, cx)?.bool()?))
}
fn binary_message([_, _, _, _, output]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("can pass on only an operand of the type '"), f::text(output, cx)?, cx)?, text!("'"), cx)
}
fn binary_holds2([_, right_identity, _, y, output]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    Some(Bool(!right_identity.bool()? || f::eq(y, output, cx)?.bool()?))
}
static BINARY_FORMAT: [Piece; 36] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 3 }), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(1))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0))), Piece::Newline(1), Piece::Token("overlap"), Piece::Space,
    Piece::Token("="), Piece::Space, Piece::Element(Element::Region(0, Entry::Inside, Ending::Never)),
    Piece::Newline(1), Piece::Token("left"), Piece::Space, Piece::Token("="), Piece::Space,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[Piece::Token("identity"), Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short))],
            anchor: Some(Element::Attr(Slot::Own(0), Spelling::Short)),
            omits: &[Element::Region(1, Entry::Inside, Ending::Never)], avoids_parenthesis: false },
        Alternative { pieces: &[Piece::Element(Element::Region(1, Entry::Inside, Ending::Never))], anchor: None,
            omits: &[Element::Attr(Slot::Own(0), Spelling::Short)], avoids_parenthesis: false }],
        tests: &[(0, 1), (1, 0)] }, Piece::Newline(1), Piece::Token("right"), Piece::Space, Piece::Token("="),
    Piece::Space,
    Piece::Choice { alternatives: &[
        Alternative { pieces: &[Piece::Token("identity"), Piece::Element(Element::Attr(Slot::Own(1), Spelling::Short))],
            anchor: Some(Element::Attr(Slot::Own(1), Spelling::Short)),
            omits: &[Element::Region(2, Entry::Inside, Ending::Never)], avoids_parenthesis: false },
        Alternative { pieces: &[Piece::Element(Element::Region(2, Entry::Inside, Ending::Never))], anchor: None,
            omits: &[Element::Attr(Slot::Own(1), Spelling::Short)], avoids_parenthesis: false }],
        tests: &[(0, 1), (1, 0)] }];
fn binary_takes([_, _, x, y]: [Val; 4], cx: &mut Cx) -> Option<Val> { Some(f::list([x, y], cx)) }
fn binary_gives([_, _, _, _, output]: [Val; 5], cx: &mut Cx) -> Option<Val> { Some(f::list([output], cx)) }
fn binary_takes2([_, _, x]: [Val; 3], cx: &mut Cx) -> Option<Val> { Some(f::list([x], cx)) }
fn binary_takes3([_, _, _, y]: [Val; 4], cx: &mut Cx) -> Option<Val> { Some(f::list([y], cx)) }
static BINARY_ATTRS: [AttrDef; 2] = [
    AttrDef { name: "left_identity", class: AttrClass::Unit, presence: Presence::Optional },
    AttrDef { name: "right_identity", class: AttrClass::Unit, presence: Presence::Optional }];
static BINARY_REGION_DEFS: [RegionDef; 3] = [
    RegionDef { region: 0, may_be_empty: true, takes: Some(code!(binary_takes)),
        terminator: Some("sparse_tensor.yield"), is_implicit: false, gives: Some(code!(binary_gives)),
        computes: None, },
    RegionDef { region: 1, may_be_empty: true, takes: Some(code!(binary_takes2)),
        terminator: Some("sparse_tensor.yield"), is_implicit: false, gives: Some(code!(binary_gives)),
        computes: None, },
    RegionDef { region: 2, may_be_empty: true, takes: Some(code!(binary_takes3)),
        terminator: Some("sparse_tensor.yield"), is_implicit: false, gives: Some(code!(binary_gives)),
        computes: None, }];
static BINARY_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(binary_holds), reads: &[0, 2, 4], message: code!(binary_message) },
    Requirement { holds: code!(binary_holds2), reads: &[1, 3, 4], message: code!(binary_message) }];
static BINARY: OpDef = OpDef { name: "sparse_tensor.binary",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::LATE), operands: &BINARY_OPERANDS,
    results: &UNARY_RESULTS, attrs: &BINARY_ATTRS, regions: &["overlapRegion", "leftRegion", "rightRegion"],
    region_defs: &BINARY_REGION_DEFS, requirements: &BINARY_REQUIREMENTS, format: Some(&BINARY_FORMAT),
    ..OpDef::EMPTY };
static REDUCE_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "x", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "y", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "identity", arity: Arity::One, ty: TypeSpec::Var(0) }];
static REDUCE_RESULTS: [ValueDef; 1] = [ValueDef { name: "output", arity: Arity::One, ty: TypeSpec::Var(0) }];
static REDUCE_FORMAT: [Piece; 16] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Token(","), Piece::Space, Piece::Element(Element::Operand(2)),
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::TypeVar(0)), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never))];
fn reduce_takes([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(f::list([t, t], cx)) }
fn reduce_gives([t]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(f::list([t], cx)) }
static REDUCE_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(reduce_takes)), terminator: Some("sparse_tensor.yield"), is_implicit: false,
    gives: Some(code!(reduce_gives)), computes: None, }];
static REDUCE: OpDef = OpDef { name: "sparse_tensor.reduce",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::LATE), type_vars: &[&BUILTIN_ANY],
    operands: &REDUCE_OPERANDS, results: &REDUCE_RESULTS, regions: &["region"], region_defs: &REDUCE_REGION_DEFS,
    format: Some(&REDUCE_FORMAT), ..OpDef::EMPTY };
static SELECT_OPERANDS: [ValueDef; 1] = [ValueDef { name: "x", arity: Arity::One, ty: TypeSpec::Var(0) }];
static SELECT_FORMAT: [Piece; 10] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0)), Piece::Space,
    Piece::Element(Element::Region(0, Entry::Inside, Ending::Never))];
fn select_gives([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(f::list([Val::Type(Type::int(1))], cx)) }
static SELECT_REGION_DEFS: [RegionDef; 1] = [RegionDef { region: 0, may_be_empty: false,
    takes: Some(code!(reduce_gives)), terminator: Some("sparse_tensor.yield"), is_implicit: false,
    gives: Some(code!(select_gives)), computes: None, }];
static SELECT: OpDef = OpDef { name: "sparse_tensor.select",
    traits: Traits::TRANSPARENT.with(Traits::SINGLE_BLOCK).with(Traits::LATE), type_vars: &[&BUILTIN_ANY],
    operands: &SELECT_OPERANDS, results: &REDUCE_RESULTS, regions: &["region"], region_defs: &SELECT_REGION_DEFS,
    format: Some(&SELECT_FORMAT), ..OpDef::EMPTY };
