// Generated from lowering/rules/transfers.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::vector as dialect_vector;
use super::*;
pub fn fn_layers(m: Val, start: Val, map: Val, in_bounds: Val, mask: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let dims = dialect_vector::fn_vector_picked_dims(map, cx)?;
    let d = f::at(dims, Int(0), cx)?;
    let order = dialect_vector::fn_vector_masked_dims(dims, cx)?;
    let turned = f::map([mask], |[flags], cx| if f::lt(d, Int(0), cx)?.bool()?
        || f::eq(f::at(order, Int(0), cx)?, Int(0), cx)?.bool()? {
        Some(flags)
    } else {
        let v = f::list([f::position(order, Int(0), cx)?], cx);
        let permutation = f::add(v, dialect_vector::fn_vector_other_dims(f::list([f::position(order, Int(0), cx)?], cx),
            f::len(order, cx)?, cx)?, cx)?;
        let ty = f::vector_type(f::map([permutation], |[at], cx| f::at(f::shape(flags, cx)?, at, cx), cx)?,
            Val::Type(Type::int(1)), Val::EMPTY, cx)?;
        f::build(op!("vector.transpose"), &[flags], &[permutation], ty, cx)
    }, cx)?;
    f::map([f::range(count, cx)?], |[at2], cx| if f::lt(d, Int(0), cx)?.bool()? {
        Some(f::list([start, mask, Val::EMPTY], cx))
    } else {
        let operand = f::at(start, d, cx)?;
        let operand2 = structured::fn_index_value(at2, cx)?;
        let i = f::build(op!("arith.addi"), &[operand, operand2], &[], Absent, cx)?;
        Some(f::list([
            f::add(f::add(f::slice(start, Int(0), d, cx)?, f::list([i], cx), cx)?,
                f::slice(start, f::add(d, Int(1), cx)?, f::len(start, cx)?, cx)?, cx)?,
            f::map([turned], |[flags2], cx| if f::eq(f::rank(flags2, cx)?, Int(1), cx)?.bool()? {
                let ty2 = f::vector_type(f::list([Int(1)], cx), Val::Type(Type::int(1)), Val::EMPTY, cx)?;
                let operand3 = f::build(op!("vector.extract"), &[flags2, Val::EMPTY], &[f::list([at2], cx)],
                    Val::Type(Type::int(1)), cx)?;
                f::build(op!("vector.broadcast"), &[operand3], &[], ty2, cx)
            } else {
                let ty3 = f::vector_type(dialect_vector::fn_vector_trailing_sizes(flags2, cx)?, Val::Type(Type::int(1)),
                    Val::EMPTY, cx)?;
                f::build(op!("vector.extract"), &[flags2, Val::EMPTY], &[f::list([at2], cx)], ty3, cx)
            }, cx)?,
            if f::at(in_bounds, Int(0), cx)?.bool()? {
                Some(Val::EMPTY)
            } else {
                let ty4 = f::r#type(i, cx)?;
                let operand4 = structured::fn_index_value(d, cx)?;
                let operand5 = f::build(op!("memref.dim"), &[m, operand4], &[], ty4, cx)?;
                Some(f::list([f::build(op!("arith.cmpi"), &[i, operand5], &[Int(6)], Absent, cx)?], cx))
            }?], cx))
    }, cx)
}
pub fn fn_inner_map(map: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(0), cx)
    } else if f::is_constructed(map, Int(29), cx)?.bool()? {
        f::constructed_from(map, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?;
    let v2 = if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?;
    f::affine_map(v, Int(0), f::slice(v2, Int(1), f::len(if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?, cx)?, cx)?, cx)
}
pub fn fn_inner_flags(in_bounds: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::slice(in_bounds, Int(1), f::len(in_bounds, cx)?, cx)
}
pub fn fn_layer_type(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::vector_type(dialect_vector::fn_vector_trailing_sizes(t, cx)?, f::element(t, cx)?, Val::EMPTY, cx)
}
pub fn fn_is_unrolled(m: Val, v: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_memref(m, cx)?.bool()? && !f::is_vector(f::element(m, cx)?, cx)?.bool()?
        && f::lt(cx.option(text!("target-rank"))?, f::rank(v, cx)?, cx)?.bool()? && !f::is_scalable(v, cx)?.bool()?))
}
fn rule_read_by_layers([m, start, padding, mask, map, flags, r]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_unrolled(m, r, cx)?.bool()?, "is_unrolled($m, $r)", cx)?;
    let layers = fn_layers(m, start, map, flags, mask, f::at(f::shape(r, cx)?, Int(0), cx)?, cx)?;
    let v = f::range(f::len(layers, cx)?, cx)?;
    let ty = f::r#type(r, cx)?;
    f::fold(v, f::build(op!("vector.broadcast"), &[padding], &[], ty, cx)?, |[vector, at], cx| {
        let whole = f::at(layers, at, cx)?;
        let from = f::at(whole, Int(0), cx)?;
        let set = f::at(whole, Int(1), cx)?;
        let is_inside = f::at(whole, Int(2), cx)?;
        if f::eq(f::len(is_inside, cx)?, Int(1), cx)?.bool()? {
            let holds = f::at(is_inside, Int(0), cx)?;
            let t = f::r#type(vector, cx)?;
            let arg = f::open_region(Val::EMPTY, cx)?;
            let ty2 = fn_layer_type(r, cx)?;
            let operand = f::build(op!("vector.transfer_read"), &[m, from, padding, set],
                &[fn_inner_map(map, cx)?, fn_inner_flags(flags, cx)?], ty2, cx)?;
            let operand2 = f::list(
                [f::build(op!("vector.insert"), &[operand, vector, Val::EMPTY], &[f::list([at], cx)], Absent, cx)?],
                cx);
            _ = f::build(op!("scf.yield"), &[operand2], &[], Absent, cx)?;
            let v2 = f::close_region(cx)?;
            let arg2 = f::open_region(Val::EMPTY, cx)?;
            let operand3 = f::list([vector], cx);
            _ = f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)?;
            f::at(f::build(op!("scf.if"), &[holds, v2, f::close_region(cx)?], &[], t, cx)?, Int(0), cx)
        } else {
            let ty3 = fn_layer_type(r, cx)?;
            let operand4 = f::build(op!("vector.transfer_read"), &[m, from, padding, set],
                &[fn_inner_map(map, cx)?, fn_inner_flags(flags, cx)?], ty3, cx)?;
            f::build(op!("vector.insert"), &[operand4, vector, Val::EMPTY], &[f::list([at], cx)], Absent, cx)
        }
    }, cx)
}
pub const RULE_READ_BY_LAYERS: RuleDef = RuleDef::new("ReadByLayers", 65539, code!(rule_read_by_layers));
fn rule_write_by_layers([x, m, start, mask, map, flags]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_unrolled(m, x, cx)?.bool()?, "is_unrolled($m, $x)", cx)?;
    f::concat(f::concat(f::map([
        f::range(f::at(f::shape(x, cx)?, Int(0), cx)?, cx)?,
        fn_layers(m, start, map, flags, mask, f::at(f::shape(x, cx)?, Int(0), cx)?, cx)?],
        |[at, item], cx| {
            let to = f::at(item, Int(0), cx)?;
            let set = f::at(item, Int(1), cx)?;
            let is_inside = f::at(item, Int(2), cx)?;
            Some(f::list([if f::eq(f::len(is_inside, cx)?, Int(1), cx)?.bool()? {
                let holds = f::at(is_inside, Int(0), cx)?;
                let arg = f::open_region(Val::EMPTY, cx)?;
                let ty = fn_layer_type(x, cx)?;
                let operand = f::build(op!("vector.extract"), &[x, Val::EMPTY], &[f::list([at], cx)], ty, cx)?;
                _ = f::build(op!("vector.transfer_write"), &[operand, m, to, set],
                    &[fn_inner_map(map, cx)?, fn_inner_flags(flags, cx)?], Val::EMPTY, cx)?;
                _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)
            } else {
                let ty2 = fn_layer_type(x, cx)?;
                let operand2 = f::build(op!("vector.extract"), &[x, Val::EMPTY], &[f::list([at], cx)], ty2, cx)?;
                f::build(op!("vector.transfer_write"), &[operand2, m, to, set],
                    &[fn_inner_map(map, cx)?, fn_inner_flags(flags, cx)?], Val::EMPTY, cx)
            }?], cx))
        }, cx)?, cx)?, cx)
}
pub const RULE_WRITE_BY_LAYERS: RuleDef = RuleDef::new("WriteByLayers", 65539, code!(rule_write_by_layers));
fn requirement([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::le(Int(1), cx.option(text!("target-rank"))?, cx)?.bool()? {
        Some(Absent)
    } else {
        Some(text!("takes a target-rank of 1 or more"))
    }
}
pub const PASS_CONVERT_VECTOR_TO_SCF: PassDef = PassDef { name: "convert-vector-to-scf",
    summary: "Unroll the transfers of memrefs along their leading dimensions, with an `scf.if` where one may be out of bounds.",
    options: &[
        OptionDef::new("target-rank", OptionValue::Int(1i64), "The most dimensions that are left to a transfer."),
        OptionDef::new("full-unroll", OptionValue::Bool(false), "Has no effect: the transfers are always unrolled.")],
    counters: &[], requirements: &[code!(requirement)], kind: PassKind::Greedy { fold: false, remove_dead_ops: false },
    explainer: None, depth: 0, automaton: &matchers::MATCH_CONVERT_VECTOR_TO_SCF };
