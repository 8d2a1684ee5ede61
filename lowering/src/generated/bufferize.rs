// Generated from lowering/rules/bufferize.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::memref as dialect_memref;
use mg_dialects::generated::affine as dialect_affine;
use mg_dialects::generated::ml_program as dialect_ml_program;
use mg_dialects::generated::mg as dialect_mg;
use super::*;
pub fn fn_split_sizes(x: Val, groups: Val, shape: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::range(f::len(shape, cx)?, cx)?, dialect_memref::fn_memref_dynamic_values(shape, sizes, cx)?],
        |[d, given], cx| {
            f::map([given], |[size], cx| {
                let from = f::position(f::map([groups], |[group], cx| { f::contains(group, d, cx) }, cx)?, Bool(true),
                    cx)?;
                let rest = dialect_memref::fn_memref_joined_size(f::map([f::at(groups, from, cx)?],
                    |[other], cx| { if f::eq(other, d, cx)?.bool()? { Some(Int(1)) } else { f::at(shape, other, cx) } },
                    cx)?, cx)?;
                if f::eq(rest, Int(i64::MIN), cx)?.bool()? || f::eq(rest, Int(0), cx)?.bool()? {
                    Some(size)
                } else {
                    let operand = structured::fn_index_value(from, cx)?;
                    let operand2 = f::build(op!("memref.dim"), &[x, operand], &[], Absent, cx)?;
                    let operand3 = structured::fn_index_value(rest, cx)?;
                    f::build(op!("arith.divui"), &[operand2, operand3], &[], Absent, cx)
                }
            }, cx)
        }, cx)?, cx)
}
pub fn fn_has_strided_arguments(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(
        Bool(!f::eq(cx.option(text!("function-boundary-type-conversion"))?, text!("identity-layout-map"), cx)?.bool()?))
}
pub fn fn_has_strided_results(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::eq(cx.option(text!("function-boundary-type-conversion"))?, text!("fully-dynamic-layout-map"), cx)
}
pub fn fn_reuses(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!cx.option(text!("copy-before-write"))?.bool()? && f::take_over(x, cx)?.bool()?))
}
pub fn fn_writable(x: Val, needed: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if fn_reuses(x, cx)?.bool()? {
        Some(x)
    } else if needed.bool()? {
        buffers::fn_copy_of(x, cx)
    } else {
        buffers::fn_allocate_like(x, f::r#type(x, cx)?, cx)
    }
}
fn rule_empty_buffer([sizes, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    buffers::fn_allocate(f::r#type(r, cx)?, sizes, cx)
}
pub const RULE_EMPTY_BUFFER: RuleDef = RuleDef::new("EmptyBuffer", 65538, code!(rule_empty_buffer));
fn rule_allocated_buffer([sizes, copy, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::eq(f::len(copy, cx)?, Int(0), cx)?.bool()? {
        buffers::fn_allocate(f::r#type(r, cx)?, sizes, cx)
    } else {
        buffers::fn_copy_of(f::at(copy, Int(0), cx)?, cx)
    }
}
pub const RULE_ALLOCATED_BUFFER: RuleDef = RuleDef::new("AllocatedBuffer", 65538, code!(rule_allocated_buffer));
fn rule_splat_buffer([x, sizes, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let out = buffers::fn_allocate(f::r#type(r, cx)?, sizes, cx)?;
    let operand = f::list([x], cx);
    let operand2 = f::list([out], cx);
    let types = f::list([x, x], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let element = f::at(arg, Int(0), cx)?;
    _ = f::at(arg, Int(1), cx)?;
    let operand3 = f::list([element], cx);
    _ = f::build(op!("linalg.yield"), &[operand3], &[], Absent, cx)?;
    _ = f::build(op!("linalg.fill"), &[operand, operand2, f::close_region(cx)?], &[], Val::EMPTY, cx)?;
    Some(out)
}
pub const RULE_SPLAT_BUFFER: RuleDef = RuleDef::new("SplatBuffer", 65538, code!(rule_splat_buffer));
fn rule_listed_buffer([xs, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let out = buffers::fn_allocate(f::r#type(r, cx)?, Val::EMPTY, cx)?;
    _ = f::map([f::range(f::len(xs, cx)?, cx)?, xs], |[at, x], cx| {
        let operand = f::map([f::unflatten(at, f::shape(r, cx)?, cx)?], |[i], cx| { structured::fn_index_value(i, cx) },
            cx)?;
        f::build(op!("memref.store"), &[x, out, operand], &[], Absent, cx)
    }, cx)?;
    Some(out)
}
pub const RULE_LISTED_BUFFER: RuleDef = RuleDef::new("ListedBuffer", 65538, code!(rule_listed_buffer));
fn rule_generated_buffer([sizes, body, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let t = f::r#type(r, cx)?;
    let sizes2 = views::fn_numbers(f::list([f::shape(r, cx)?, sizes], cx), cx)?;
    let any_order = Bool(!f::has_effects(body, cx)?.bool()?);
    let out = buffers::fn_allocate(t, views::fn_as_operands(sizes2, cx)?, cx)?;
    _ = if cx.option(text!("parallel"))?.bool()? && any_order.bool()? && f::lt(Int(0), f::len(sizes2, cx)?, cx)?.bool()? {
        let operand = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
        let operand2 = f::map([sizes2], |[n], cx| views::fn_as_value(n, cx), cx)?;
        let operand3 = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
        let types = f::map([sizes2], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg = f::open_region(types, cx)?;
        _ = buffers::fn_store(f::end_inlining(body, f::map([f::start_inlining(body, arg, text!("tensor.yield"), cx)?],
            |[exit], cx| {
                let operands = f::replace_exit(exit, cx)?;
                _ = f::of_length(operands, Int(1), cx)?;
                let x = f::at(operands, Int(0), cx)?;
                Some(x)
            }, cx)?, cx)?, out, arg, cx)?;
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        f::build(op!("scf.parallel"), &[operand, operand2, operand3, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
    } else if buffers::fn_uses_scf(cx)?.bool()? {
        let bounds = f::map([sizes2], |[n2], cx| Some(f::list([
            structured::fn_index_value(Int(0), cx)?, views::fn_as_value(n2, cx)?,
            structured::fn_index_value(Int(1), cx)?], cx)), cx)?;
        let depth = f::len(sizes2, cx)?;
        let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
            let v = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args2],
            |[item], cx| if f::le(Int(1), f::len(item, cx)?, cx)?.bool()? {
                let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg2 = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
            let i = f::at(item2, Int(0), cx)?;
            Some(f::list([i], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg3 = f::at(carried, depth, cx)?;
        let innermost = buffers::fn_store(f::end_inlining(body, f::map(
            [f::start_inlining(body, arg2, text!("tensor.yield"), cx)?], |[exit2], cx| {
                let operands2 = f::replace_exit(exit2, cx)?;
                _ = f::of_length(operands2, Int(1), cx)?;
                let x2 = f::at(operands2, Int(0), cx)?;
                Some(x2)
            }, cx)?, cx)?, out, arg2, cx)?;
        f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d], cx| {
            let arg4 = f::at(carried, d, cx)?;
            let list = f::at(bounds, d, cx)?;
            _ = f::of_length(list, Int(3), cx)?;
            let low = f::at(list, Int(0), cx)?;
            let high = f::at(list, Int(1), cx)?;
            let step = f::at(list, Int(2), cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[low, high, step, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
        }, cx)
    } else {
        let depth2 = f::len(sizes2, cx)?;
        let args3 = f::map([f::range(depth2, cx)?], |[_], cx| {
            let v2 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v2, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried2 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args3],
            |[item3], cx| if f::le(Int(1), f::len(item3, cx)?, cx)?.bool()? {
                let rest2 = f::slice(item3, Int(1), f::add(f::sub(f::len(item3, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest2], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg5 = f::concat(f::map([args3], |[item4], cx| if f::le(Int(1), f::len(item4, cx)?, cx)?.bool()? {
            let i2 = f::at(item4, Int(0), cx)?;
            Some(f::list([i2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg6 = f::at(carried2, depth2, cx)?;
        let innermost2 = buffers::fn_store(f::end_inlining(body, f::map(
            [f::start_inlining(body, arg5, text!("tensor.yield"), cx)?], |[exit3], cx| {
                let operands3 = f::replace_exit(exit3, cx)?;
                _ = f::of_length(operands3, Int(1), cx)?;
                let x3 = f::at(operands3, Int(0), cx)?;
                Some(x3)
            }, cx)?, cx)?, out, arg5, cx)?;
        f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost2, |[next2, d2], cx| {
            let arg7 = f::at(carried2, d2, cx)?;
            _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand4 = views::fn_as_operands(f::list([f::at(sizes2, d2, cx)?], cx), cx)?;
            let v3 = f::close_region(cx)?;
            let v4 = dialect_affine::fn_affine_bound(Int(0), cx)?;
            let subject = f::at(sizes2, d2, cx)?;
            f::build(op!("affine.for"), &[Val::EMPTY, operand4, Val::EMPTY, v3],
                &[v4, dialect_affine::fn_affine_bound(f::at(subject, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
        }, cx)
    }?;
    Some(out)
}
pub const RULE_GENERATED_BUFFER: RuleDef = RuleDef::new("GeneratedBuffer", 65538, code!(rule_generated_buffer));
fn rule_bitcast_buffer([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let t = f::r#type(r, cx)?;
    let sizes = growing::fn_sizes_for(r, buffers::fn_sizes_of(x, cx)?, cx)?;
    let out = buffers::fn_allocate(t, views::fn_as_operands(sizes, cx)?, cx)?;
    _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()? && f::lt(Int(0), f::len(sizes, cx)?, cx)?.bool()? {
        let operand = f::map([sizes], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
        let operand2 = f::map([sizes], |[n], cx| views::fn_as_value(n, cx), cx)?;
        let operand3 = f::map([sizes], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
        let types = f::map([sizes], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg = f::open_region(types, cx)?;
        let ty = f::element(r, cx)?;
        let operand4 = buffers::fn_load(x, arg, cx)?;
        _ = buffers::fn_store(f::build(op!("arith.bitcast"), &[operand4], &[], ty, cx)?, out, arg, cx)?;
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        f::build(op!("scf.parallel"), &[operand, operand2, operand3, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
    } else if buffers::fn_uses_scf(cx)?.bool()? {
        let bounds = f::map([sizes], |[n2], cx| Some(f::list([
            structured::fn_index_value(Int(0), cx)?, views::fn_as_value(n2, cx)?,
            structured::fn_index_value(Int(1), cx)?], cx)), cx)?;
        let depth = f::len(sizes, cx)?;
        let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
            let v = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args2],
            |[item], cx| if f::le(Int(1), f::len(item, cx)?, cx)?.bool()? {
                let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg2 = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
            let i = f::at(item2, Int(0), cx)?;
            Some(f::list([i], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg3 = f::at(carried, depth, cx)?;
        let ty2 = f::element(r, cx)?;
        let operand5 = buffers::fn_load(x, arg2, cx)?;
        let innermost = buffers::fn_store(f::build(op!("arith.bitcast"), &[operand5], &[], ty2, cx)?, out, arg2, cx)?;
        f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d], cx| {
            let arg4 = f::at(carried, d, cx)?;
            let list = f::at(bounds, d, cx)?;
            _ = f::of_length(list, Int(3), cx)?;
            let low = f::at(list, Int(0), cx)?;
            let high = f::at(list, Int(1), cx)?;
            let step = f::at(list, Int(2), cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[low, high, step, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
        }, cx)
    } else {
        let depth2 = f::len(sizes, cx)?;
        let args3 = f::map([f::range(depth2, cx)?], |[_], cx| {
            let v2 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v2, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried2 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args3],
            |[item3], cx| if f::le(Int(1), f::len(item3, cx)?, cx)?.bool()? {
                let rest2 = f::slice(item3, Int(1), f::add(f::sub(f::len(item3, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest2], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg5 = f::concat(f::map([args3], |[item4], cx| if f::le(Int(1), f::len(item4, cx)?, cx)?.bool()? {
            let i2 = f::at(item4, Int(0), cx)?;
            Some(f::list([i2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg6 = f::at(carried2, depth2, cx)?;
        let ty3 = f::element(r, cx)?;
        let operand6 = buffers::fn_load(x, arg5, cx)?;
        let innermost2 = buffers::fn_store(f::build(op!("arith.bitcast"), &[operand6], &[], ty3, cx)?, out, arg5, cx)?;
        f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost2, |[next2, d2], cx| {
            let arg7 = f::at(carried2, d2, cx)?;
            _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand7 = views::fn_as_operands(f::list([f::at(sizes, d2, cx)?], cx), cx)?;
            let v3 = f::close_region(cx)?;
            let v4 = dialect_affine::fn_affine_bound(Int(0), cx)?;
            let subject = f::at(sizes, d2, cx)?;
            f::build(op!("affine.for"), &[Val::EMPTY, operand7, Val::EMPTY, v3],
                &[v4, dialect_affine::fn_affine_bound(f::at(subject, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
        }, cx)
    }?;
    Some(out)
}
pub const RULE_BITCAST_BUFFER: RuleDef = RuleDef::new("BitcastBuffer", 65538, code!(rule_bitcast_buffer));
fn rule_poison_buffer([r]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_tensor(r, cx)?.bool()?, "is_tensor($r)", cx)?;
    let v = if f::is_ranked(r, cx)?.bool()? {
        f::map([f::shape(r, cx)?],
            |[n], cx| { if f::eq(n, Int(i64::MIN), cx)?.bool()? { Some(Int(0)) } else { Some(n) } }, cx)
    } else {
        Some(Val::EMPTY)
    }?;
    let v2 = f::element(r, cx)?;
    cx.spend(1)?;
    let t = mg_dialects::memref::layout::plain(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?).into_val(cx)?;
    layouts::fn_as_type(f::build(op!("memref.get_global"), &[], &[(Build { opcode: op!("memref.global"), parts: &[],
        attrs: &[
            Absent, f::add(text!("poison_"), f::digest(f::text(t, cx)?, cx)?, cx)?, text!("private"), t,
            f::constant(Int(0), f::tensor_type(f::shape(t, cx)?, f::element(t, cx)?, Absent, cx)?, cx)?, Bool(true)],
        properties: &[], named: &[], rest: Absent, types: Absent }).request(cx)?], t, cx)?, f::r#type(r, cx)?, cx)
}
pub const RULE_POISON_BUFFER: RuleDef = RuleDef::new("PoisonBuffer", 65539, code!(rule_poison_buffer));
fn rule_padded_by_one_value([x, low, high, before, after, body, r]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::all(f::map([f::region_args(body, cx)?], |[i], cx| f::unused(i, cx), cx)?, cx)?.bool()?,
        "all([unused($i) for $i in region_args($body)])", cx)?;
    _ = f::guard(f::all(f::map([f::ops_in(body, cx)?], |[op], cx| Some(
        Bool(f::is_of(op, text!("speculatable"), cx)?.bool()? || f::is_op(op, text!("tensor.yield"), cx)?.bool()?)),
        cx)?, cx)?.bool()?, "all([$op is (speculatable ...) | (tensor.yield _) for $op in ops_in($body)])", cx)?;
    _ = f::guard(f::all(f::map([f::add(before, after, cx)?],
        |[n], cx| Some(Bool(f::eq(n, Int(i64::MIN), cx)?.bool()? || f::le(Int(0), n, cx)?.bool()?)), cx)?, cx)?.bool()?,
        "all([$n == dynamic || $n >= 0 for $n in $before + $after])", cx)?;
    growing::fn_bordered(x, r, views::fn_numbers(f::list([before, low], cx), cx)?,
        views::fn_numbers(f::list([after, high], cx), cx)?, f::end_inlining(body,
            f::map([f::start_inlining(body, f::map([before], |[_], cx| Some(Absent), cx)?, text!("tensor.yield"), cx)?],
                |[exit], cx| {
                    let operands = f::replace_exit(exit, cx)?;
                    _ = f::of_length(operands, Int(1), cx)?;
                    let padding = f::at(operands, Int(0), cx)?;
                    Some(padding)
                }, cx)?, cx)?, cx)
}
pub const RULE_PADDED_BY_ONE_VALUE: RuleDef = RuleDef::new("PaddedByOneValue", 131075, code!(rule_padded_by_one_value));
fn rule_padded_buffer([x, low, high, before, after, body, r]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let lows = views::fn_numbers(f::list([before, low], cx), cx)?;
    let sizes = f::map([lows, buffers::fn_sizes_of(x, cx)?, views::fn_numbers(f::list([after, high], cx), cx)?],
        |[a, n, b], cx| growing::fn_plus(growing::fn_plus(a, n, cx)?, b, cx), cx)?;
    let t = f::r#type(r, cx)?;
    let sizes2 = growing::fn_sizes_for(r, sizes, cx)?;
    let any_order = Bool(!f::has_effects(body, cx)?.bool()?);
    let out = buffers::fn_allocate(t, views::fn_as_operands(sizes2, cx)?, cx)?;
    _ = if cx.option(text!("parallel"))?.bool()? && any_order.bool()? && f::lt(Int(0), f::len(sizes2, cx)?, cx)?.bool()? {
        let operand = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
        let operand2 = f::map([sizes2], |[n2], cx| views::fn_as_value(n2, cx), cx)?;
        let operand3 = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
        let types = f::map([sizes2], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg = f::open_region(types, cx)?;
        let indices = f::map([arg, lows], |[i, a2], cx| {
            let operand4 = views::fn_as_value(a2, cx)?;
            f::build(op!("arith.subi"), &[i, operand4], &[], Absent, cx)
        }, cx)?;
        let holds = structured::fn_all_of(f::map([indices, buffers::fn_sizes_of(x, cx)?],
            |[i2, n3], cx| {
                let operand5 = views::fn_as_value(n3, cx)?;
                f::build(op!("arith.cmpi"), &[i2, operand5], &[Int(6)], Absent, cx)
            }, cx)?, cx)?;
        let t2 = f::element(x, cx)?;
        let arg2 = f::open_region(Val::EMPTY, cx)?;
        let operand6 = f::list([f::build(op!("memref.load"), &[x, indices], &[], Absent, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand6], &[], Absent, cx)?;
        let v = f::close_region(cx)?;
        let arg3 = f::open_region(Val::EMPTY, cx)?;
        let operand7 = f::list([f::end_inlining(body, f::map([f::start_inlining(body, arg, text!("tensor.yield"), cx)?],
            |[exit], cx| {
                let operands = f::replace_exit(exit, cx)?;
                _ = f::of_length(operands, Int(1), cx)?;
                let padding = f::at(operands, Int(0), cx)?;
                Some(padding)
            }, cx)?, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand7], &[], Absent, cx)?;
        _ = buffers::fn_store(
            f::at(f::build(op!("scf.if"), &[holds, v, f::close_region(cx)?], &[], t2, cx)?, Int(0), cx)?, out, arg,
            cx)?;
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        f::build(op!("scf.parallel"), &[operand, operand2, operand3, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
    } else if buffers::fn_uses_scf(cx)?.bool()? {
        let bounds = f::map([sizes2], |[n4], cx| Some(f::list([
            structured::fn_index_value(Int(0), cx)?, views::fn_as_value(n4, cx)?,
            structured::fn_index_value(Int(1), cx)?], cx)), cx)?;
        let depth = f::len(sizes2, cx)?;
        let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
            let v2 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v2, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args2],
            |[item], cx| if f::le(Int(1), f::len(item, cx)?, cx)?.bool()? {
                let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg4 = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
            let i3 = f::at(item2, Int(0), cx)?;
            Some(f::list([i3], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg5 = f::at(carried, depth, cx)?;
        let indices2 = f::map([arg4, lows], |[i4, a3], cx| {
            let operand8 = views::fn_as_value(a3, cx)?;
            f::build(op!("arith.subi"), &[i4, operand8], &[], Absent, cx)
        }, cx)?;
        let holds2 = structured::fn_all_of(f::map([indices2, buffers::fn_sizes_of(x, cx)?],
            |[i5, n5], cx| {
                let operand9 = views::fn_as_value(n5, cx)?;
                f::build(op!("arith.cmpi"), &[i5, operand9], &[Int(6)], Absent, cx)
            }, cx)?, cx)?;
        let t3 = f::element(x, cx)?;
        let arg6 = f::open_region(Val::EMPTY, cx)?;
        let operand10 = f::list([f::build(op!("memref.load"), &[x, indices2], &[], Absent, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand10], &[], Absent, cx)?;
        let v3 = f::close_region(cx)?;
        let arg7 = f::open_region(Val::EMPTY, cx)?;
        let operand11 = f::list([f::end_inlining(body, f::map(
            [f::start_inlining(body, arg4, text!("tensor.yield"), cx)?], |[exit2], cx| {
                let operands2 = f::replace_exit(exit2, cx)?;
                _ = f::of_length(operands2, Int(1), cx)?;
                let padding2 = f::at(operands2, Int(0), cx)?;
                Some(padding2)
            }, cx)?, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand11], &[], Absent, cx)?;
        let innermost = buffers::fn_store(
            f::at(f::build(op!("scf.if"), &[holds2, v3, f::close_region(cx)?], &[], t3, cx)?, Int(0), cx)?, out, arg4,
            cx)?;
        f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d], cx| {
            let arg8 = f::at(carried, d, cx)?;
            let list = f::at(bounds, d, cx)?;
            _ = f::of_length(list, Int(3), cx)?;
            let low2 = f::at(list, Int(0), cx)?;
            let high2 = f::at(list, Int(1), cx)?;
            let step = f::at(list, Int(2), cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[low2, high2, step, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
        }, cx)
    } else {
        let depth2 = f::len(sizes2, cx)?;
        let args3 = f::map([f::range(depth2, cx)?], |[_], cx| {
            let v4 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v4, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried2 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args3],
            |[item3], cx| if f::le(Int(1), f::len(item3, cx)?, cx)?.bool()? {
                let rest2 = f::slice(item3, Int(1), f::add(f::sub(f::len(item3, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest2], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg9 = f::concat(f::map([args3], |[item4], cx| if f::le(Int(1), f::len(item4, cx)?, cx)?.bool()? {
            let i6 = f::at(item4, Int(0), cx)?;
            Some(f::list([i6], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg10 = f::at(carried2, depth2, cx)?;
        let indices3 = f::map([arg9, lows], |[i7, a4], cx| {
            let operand12 = views::fn_as_value(a4, cx)?;
            f::build(op!("arith.subi"), &[i7, operand12], &[], Absent, cx)
        }, cx)?;
        let holds3 = structured::fn_all_of(f::map([indices3, buffers::fn_sizes_of(x, cx)?],
            |[i8, n6], cx| {
                let operand13 = views::fn_as_value(n6, cx)?;
                f::build(op!("arith.cmpi"), &[i8, operand13], &[Int(6)], Absent, cx)
            }, cx)?, cx)?;
        let t4 = f::element(x, cx)?;
        let arg11 = f::open_region(Val::EMPTY, cx)?;
        let operand14 = f::list([f::build(op!("memref.load"), &[x, indices3], &[], Absent, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand14], &[], Absent, cx)?;
        let v5 = f::close_region(cx)?;
        let arg12 = f::open_region(Val::EMPTY, cx)?;
        let operand15 = f::list([f::end_inlining(body, f::map(
            [f::start_inlining(body, arg9, text!("tensor.yield"), cx)?], |[exit3], cx| {
                let operands3 = f::replace_exit(exit3, cx)?;
                _ = f::of_length(operands3, Int(1), cx)?;
                let padding3 = f::at(operands3, Int(0), cx)?;
                Some(padding3)
            }, cx)?, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand15], &[], Absent, cx)?;
        let innermost2 = buffers::fn_store(
            f::at(f::build(op!("scf.if"), &[holds3, v5, f::close_region(cx)?], &[], t4, cx)?, Int(0), cx)?, out, arg9,
            cx)?;
        f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost2, |[next2, d2], cx| {
            let arg13 = f::at(carried2, d2, cx)?;
            _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand16 = views::fn_as_operands(f::list([f::at(sizes2, d2, cx)?], cx), cx)?;
            let v6 = f::close_region(cx)?;
            let v7 = dialect_affine::fn_affine_bound(Int(0), cx)?;
            let subject = f::at(sizes2, d2, cx)?;
            f::build(op!("affine.for"), &[Val::EMPTY, operand16, Val::EMPTY, v6],
                &[v7, dialect_affine::fn_affine_bound(f::at(subject, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
        }, cx)
    }?;
    Some(out)
}
pub const RULE_PADDED_BUFFER: RuleDef = RuleDef::new("PaddedBuffer", 65538, code!(rule_padded_buffer));
fn rule_joined_buffer([xs, dim, r]: [Val; 3], cx: &mut Cx) -> Option<Val> { growing::fn_concatenated(xs, dim, r, cx) }
pub const RULE_JOINED_BUFFER: RuleDef = RuleDef::new("JoinedBuffer", 65538, code!(rule_joined_buffer));
fn rule_packed_buffer([x, dest, padding, sizes, tiles, op]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let out = fn_writable(dest, Bool(false), cx)?;
    let sizes2 = buffers::fn_sizes_of(out, cx)?;
    _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()?
        && f::lt(Int(0), f::len(sizes2, cx)?, cx)?.bool()? {
        let operand = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
        let operand2 = f::map([sizes2], |[n], cx| views::fn_as_value(n, cx), cx)?;
        let operand3 = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
        let types = f::map([sizes2], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg = f::open_region(types, cx)?;
        let place = growing::fn_unpacked_indices(op, views::fn_numbers(f::list([tiles, sizes], cx), cx)?, arg, cx)?;
        _ = buffers::fn_store(if f::eq(f::len(padding, cx)?, Int(1), cx)?.bool()? {
            let fill = f::at(padding, Int(0), cx)?;
            let holds = structured::fn_all_of(f::map([place, buffers::fn_sizes_of(x, cx)?],
                |[i, n2], cx| {
                    let operand4 = views::fn_as_value(n2, cx)?;
                    f::build(op!("arith.cmpi"), &[i, operand4], &[Int(6)], Absent, cx)
                }, cx)?, cx)?;
            let t = f::element(x, cx)?;
            let arg2 = f::open_region(Val::EMPTY, cx)?;
            let operand5 = f::list([f::build(op!("memref.load"), &[x, place], &[], Absent, cx)?], cx);
            _ = f::build(op!("scf.yield"), &[operand5], &[], Absent, cx)?;
            let v = f::close_region(cx)?;
            let arg3 = f::open_region(Val::EMPTY, cx)?;
            let operand6 = f::list([fill], cx);
            _ = f::build(op!("scf.yield"), &[operand6], &[], Absent, cx)?;
            f::at(f::build(op!("scf.if"), &[holds, v, f::close_region(cx)?], &[], t, cx)?, Int(0), cx)
        } else {
            f::build(op!("memref.load"), &[x, place], &[], Absent, cx)
        }?, out, arg, cx)?;
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        f::build(op!("scf.parallel"), &[operand, operand2, operand3, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
    } else if buffers::fn_uses_scf(cx)?.bool()? {
        let bounds = f::map([sizes2], |[n3], cx| Some(f::list([
            structured::fn_index_value(Int(0), cx)?, views::fn_as_value(n3, cx)?,
            structured::fn_index_value(Int(1), cx)?], cx)), cx)?;
        let depth = f::len(sizes2, cx)?;
        let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
            let v2 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v2, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args2],
            |[item], cx| if f::le(Int(1), f::len(item, cx)?, cx)?.bool()? {
                let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg4 = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
            let i2 = f::at(item2, Int(0), cx)?;
            Some(f::list([i2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg5 = f::at(carried, depth, cx)?;
        let place2 = growing::fn_unpacked_indices(op, views::fn_numbers(f::list([tiles, sizes], cx), cx)?, arg4, cx)?;
        let innermost = buffers::fn_store(if f::eq(f::len(padding, cx)?, Int(1), cx)?.bool()? {
            let fill2 = f::at(padding, Int(0), cx)?;
            let holds2 = structured::fn_all_of(f::map([place2, buffers::fn_sizes_of(x, cx)?],
                |[i3, n4], cx| {
                    let operand7 = views::fn_as_value(n4, cx)?;
                    f::build(op!("arith.cmpi"), &[i3, operand7], &[Int(6)], Absent, cx)
                }, cx)?, cx)?;
            let t2 = f::element(x, cx)?;
            let arg6 = f::open_region(Val::EMPTY, cx)?;
            let operand8 = f::list([f::build(op!("memref.load"), &[x, place2], &[], Absent, cx)?], cx);
            _ = f::build(op!("scf.yield"), &[operand8], &[], Absent, cx)?;
            let v3 = f::close_region(cx)?;
            let arg7 = f::open_region(Val::EMPTY, cx)?;
            let operand9 = f::list([fill2], cx);
            _ = f::build(op!("scf.yield"), &[operand9], &[], Absent, cx)?;
            f::at(f::build(op!("scf.if"), &[holds2, v3, f::close_region(cx)?], &[], t2, cx)?, Int(0), cx)
        } else {
            f::build(op!("memref.load"), &[x, place2], &[], Absent, cx)
        }?, out, arg4, cx)?;
        f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d], cx| {
            let arg8 = f::at(carried, d, cx)?;
            let list = f::at(bounds, d, cx)?;
            _ = f::of_length(list, Int(3), cx)?;
            let low = f::at(list, Int(0), cx)?;
            let high = f::at(list, Int(1), cx)?;
            let step = f::at(list, Int(2), cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[low, high, step, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
        }, cx)
    } else {
        let depth2 = f::len(sizes2, cx)?;
        let args3 = f::map([f::range(depth2, cx)?], |[_], cx| {
            let v4 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v4, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried2 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args3],
            |[item3], cx| if f::le(Int(1), f::len(item3, cx)?, cx)?.bool()? {
                let rest2 = f::slice(item3, Int(1), f::add(f::sub(f::len(item3, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest2], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg9 = f::concat(f::map([args3], |[item4], cx| if f::le(Int(1), f::len(item4, cx)?, cx)?.bool()? {
            let i4 = f::at(item4, Int(0), cx)?;
            Some(f::list([i4], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg10 = f::at(carried2, depth2, cx)?;
        let place3 = growing::fn_unpacked_indices(op, views::fn_numbers(f::list([tiles, sizes], cx), cx)?, arg9, cx)?;
        let innermost2 = buffers::fn_store(if f::eq(f::len(padding, cx)?, Int(1), cx)?.bool()? {
            let fill3 = f::at(padding, Int(0), cx)?;
            let holds3 = structured::fn_all_of(f::map([place3, buffers::fn_sizes_of(x, cx)?],
                |[i5, n5], cx| {
                    let operand10 = views::fn_as_value(n5, cx)?;
                    f::build(op!("arith.cmpi"), &[i5, operand10], &[Int(6)], Absent, cx)
                }, cx)?, cx)?;
            let t3 = f::element(x, cx)?;
            let arg11 = f::open_region(Val::EMPTY, cx)?;
            let operand11 = f::list([f::build(op!("memref.load"), &[x, place3], &[], Absent, cx)?], cx);
            _ = f::build(op!("scf.yield"), &[operand11], &[], Absent, cx)?;
            let v5 = f::close_region(cx)?;
            let arg12 = f::open_region(Val::EMPTY, cx)?;
            let operand12 = f::list([fill3], cx);
            _ = f::build(op!("scf.yield"), &[operand12], &[], Absent, cx)?;
            f::at(f::build(op!("scf.if"), &[holds3, v5, f::close_region(cx)?], &[], t3, cx)?, Int(0), cx)
        } else {
            f::build(op!("memref.load"), &[x, place3], &[], Absent, cx)
        }?, out, arg9, cx)?;
        f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost2, |[next2, d2], cx| {
            let arg13 = f::at(carried2, d2, cx)?;
            _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand13 = views::fn_as_operands(f::list([f::at(sizes2, d2, cx)?], cx), cx)?;
            let v6 = f::close_region(cx)?;
            let v7 = dialect_affine::fn_affine_bound(Int(0), cx)?;
            let subject = f::at(sizes2, d2, cx)?;
            f::build(op!("affine.for"), &[Val::EMPTY, operand13, Val::EMPTY, v6],
                &[v7, dialect_affine::fn_affine_bound(f::at(subject, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
        }, cx)
    }?;
    Some(out)
}
pub const RULE_PACKED_BUFFER: RuleDef = RuleDef::new("PackedBuffer", 65538, code!(rule_packed_buffer));
fn rule_unpacked_buffer([x, dest, sizes, tiles, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let out = fn_writable(dest, Bool(false), cx)?;
    let sizes2 = buffers::fn_sizes_of(out, cx)?;
    _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()?
        && f::lt(Int(0), f::len(sizes2, cx)?, cx)?.bool()? {
        let operand = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
        let operand2 = f::map([sizes2], |[n], cx| views::fn_as_value(n, cx), cx)?;
        let operand3 = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
        let types = f::map([sizes2], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg = f::open_region(types, cx)?;
        let operand4 = growing::fn_packed_indices(op, views::fn_numbers(f::list([tiles, sizes], cx), cx)?, arg, cx)?;
        _ = buffers::fn_store(f::build(op!("memref.load"), &[x, operand4], &[], Absent, cx)?, out, arg, cx)?;
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        f::build(op!("scf.parallel"), &[operand, operand2, operand3, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
    } else if buffers::fn_uses_scf(cx)?.bool()? {
        let bounds = f::map([sizes2], |[n2], cx| Some(f::list([
            structured::fn_index_value(Int(0), cx)?, views::fn_as_value(n2, cx)?,
            structured::fn_index_value(Int(1), cx)?], cx)), cx)?;
        let depth = f::len(sizes2, cx)?;
        let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
            let v = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args2],
            |[item], cx| if f::le(Int(1), f::len(item, cx)?, cx)?.bool()? {
                let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg2 = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
            let i = f::at(item2, Int(0), cx)?;
            Some(f::list([i], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg3 = f::at(carried, depth, cx)?;
        let operand5 = growing::fn_packed_indices(op, views::fn_numbers(f::list([tiles, sizes], cx), cx)?, arg2, cx)?;
        let innermost = buffers::fn_store(f::build(op!("memref.load"), &[x, operand5], &[], Absent, cx)?, out, arg2,
            cx)?;
        f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d], cx| {
            let arg4 = f::at(carried, d, cx)?;
            let list = f::at(bounds, d, cx)?;
            _ = f::of_length(list, Int(3), cx)?;
            let low = f::at(list, Int(0), cx)?;
            let high = f::at(list, Int(1), cx)?;
            let step = f::at(list, Int(2), cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            f::build(op!("scf.for"), &[low, high, step, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
        }, cx)
    } else {
        let depth2 = f::len(sizes2, cx)?;
        let args3 = f::map([f::range(depth2, cx)?], |[_], cx| {
            let v2 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v2, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried2 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args3],
            |[item3], cx| if f::le(Int(1), f::len(item3, cx)?, cx)?.bool()? {
                let rest2 = f::slice(item3, Int(1), f::add(f::sub(f::len(item3, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest2], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg5 = f::concat(f::map([args3], |[item4], cx| if f::le(Int(1), f::len(item4, cx)?, cx)?.bool()? {
            let i2 = f::at(item4, Int(0), cx)?;
            Some(f::list([i2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg6 = f::at(carried2, depth2, cx)?;
        let operand6 = growing::fn_packed_indices(op, views::fn_numbers(f::list([tiles, sizes], cx), cx)?, arg5, cx)?;
        let innermost2 = buffers::fn_store(f::build(op!("memref.load"), &[x, operand6], &[], Absent, cx)?, out, arg5,
            cx)?;
        f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost2, |[next2, d2], cx| {
            let arg7 = f::at(carried2, d2, cx)?;
            _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand7 = views::fn_as_operands(f::list([f::at(sizes2, d2, cx)?], cx), cx)?;
            let v3 = f::close_region(cx)?;
            let v4 = dialect_affine::fn_affine_bound(Int(0), cx)?;
            let subject = f::at(sizes2, d2, cx)?;
            f::build(op!("affine.for"), &[Val::EMPTY, operand7, Val::EMPTY, v3],
                &[v4, dialect_affine::fn_affine_bound(f::at(subject, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
        }, cx)
    }?;
    Some(out)
}
pub const RULE_UNPACKED_BUFFER: RuleDef = RuleDef::new("UnpackedBuffer", 65538, code!(rule_unpacked_buffer));
fn rule_buffer_dim([x, d, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("memref.dim"), &[x, d], &[], ty, cx)
}
pub const RULE_BUFFER_DIM: RuleDef = RuleDef::new("BufferDim", 65538, code!(rule_buffer_dim));
fn rule_buffer_rank([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("memref.rank"), &[x], &[], ty, cx)
}
pub const RULE_BUFFER_RANK: RuleDef = RuleDef::new("BufferRank", 65538, code!(rule_buffer_rank));
fn rule_buffer_cast([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> { layouts::fn_as_type(x, f::r#type(r, cx)?, cx) }
pub const RULE_BUFFER_CAST: RuleDef = RuleDef::new("BufferCast", 65538, code!(rule_buffer_cast));
fn rule_collapsed_buffer([x, groups, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("memref.collapse_shape"), &[x], &[groups], ty, cx)
}
pub const RULE_COLLAPSED_BUFFER: RuleDef = RuleDef::new("CollapsedBuffer", 65538, code!(rule_collapsed_buffer));
fn rule_expanded_buffer([x, sizes, groups, shape, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    cx.spend(1)?;
    let operand = fn_split_sizes(x, mg_dialects::memref::views::groups(FromVal::from_val(cx, groups)?).into_val(cx)?,
        shape, sizes, cx)?;
    f::build(op!("memref.expand_shape"), &[x, operand], &[groups, shape], ty, cx)
}
pub const RULE_EXPANDED_BUFFER: RuleDef = RuleDef::new("ExpandedBuffer", 65538, code!(rule_expanded_buffer));
fn rule_reshaped_buffer([x, sizes, shape, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let t = f::lowered(r, cx)?;
    let v = f::shape(t, cx)?;
    let numbers = f::shape(t, cx)?;
    let sizes2 = views::fn_numbers(f::list([
        v,
        f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d], cx| if f::eq(f::at(numbers, d, cx)?,
            Int(i64::MIN), cx)?.bool()? {
            Some(f::list([views::fn_as_value(f::at(views::fn_numbers(f::list([shape, sizes], cx), cx)?, d, cx)?, cx)?],
                cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?], cx), cx)?;
    cx.spend(1)?;
    let numbers2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let operand = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?], |[d2], cx| if f::eq(f::at(numbers2, d2, cx)?,
        Int(i64::MIN), cx)?.bool()? {
        Some(f::list([structured::fn_index_value(Int(0), cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let numbers3 = f::shape(t, cx)?;
    let operand2 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?], |[d3], cx| if f::eq(
        f::at(numbers3, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([views::fn_as_value(f::at(sizes2, d3, cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let numbers4 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
    let operand4 = f::concat(f::map([f::range(f::len(numbers4, cx)?, cx)?], |[d4], cx| if f::eq(
        f::at(numbers4, d4, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([f::fold(f::slice(sizes2, f::add(d4, Int(1), cx)?, f::rank(t, cx)?, cx)?,
            structured::fn_index_value(Int(1), cx)?, |[stride, inner], cx| {
                let operand3 = views::fn_as_value(inner, cx)?;
                f::build(op!("arith.muli"), &[stride, operand3], &[], Absent, cx)
            }, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let v2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let v3 = f::shape(t, cx)?;
    cx.spend(1)?;
    f::build(op!("memref.reinterpret_cast"), &[x, operand, operand2, operand4],
        &[v2, v3, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?], t, cx)
}
pub const RULE_RESHAPED_BUFFER: RuleDef = RuleDef::new("ReshapedBuffer", 2, code!(rule_reshaped_buffer));
fn rule_scalar_buffer([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::rank(r, cx)?, Int(0), cx)?.bool()?, "rank($r) == 0", cx)?;
    let t = f::lowered(r, cx)?;
    let v = f::shape(t, cx)?;
    let numbers = f::shape(t, cx)?;
    let sizes = views::fn_numbers(f::list([
        v,
        f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d], cx| if f::eq(f::at(numbers, d, cx)?,
            Int(i64::MIN), cx)?.bool()? {
            Some(f::list([f::refuse(text!("it has no sizes"), cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?], cx), cx)?;
    cx.spend(1)?;
    let numbers2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let operand = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?], |[d2], cx| if f::eq(f::at(numbers2, d2, cx)?,
        Int(i64::MIN), cx)?.bool()? {
        Some(f::list([structured::fn_index_value(Int(0), cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let numbers3 = f::shape(t, cx)?;
    let operand2 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?], |[d3], cx| if f::eq(
        f::at(numbers3, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([views::fn_as_value(f::at(sizes, d3, cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let numbers4 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
    let operand4 = f::concat(f::map([f::range(f::len(numbers4, cx)?, cx)?], |[d4], cx| if f::eq(
        f::at(numbers4, d4, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([f::fold(f::slice(sizes, f::add(d4, Int(1), cx)?, f::rank(t, cx)?, cx)?,
            structured::fn_index_value(Int(1), cx)?, |[stride, inner], cx| {
                let operand3 = views::fn_as_value(inner, cx)?;
                f::build(op!("arith.muli"), &[stride, operand3], &[], Absent, cx)
            }, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let v2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let v3 = f::shape(t, cx)?;
    cx.spend(1)?;
    f::build(op!("memref.reinterpret_cast"), &[x, operand, operand2, operand4],
        &[v2, v3, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?], t, cx)
}
pub const RULE_SCALAR_BUFFER: RuleDef = RuleDef::new("ScalarBuffer", 65539, code!(rule_scalar_buffer));
fn rule_resized_buffer([x, shape, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::is_ranked(r, cx)?.bool()? {
        let t = f::lowered(r, cx)?;
        let v = f::shape(t, cx)?;
        let numbers = f::shape(t, cx)?;
        let sizes = views::fn_numbers(f::list([
            v,
            f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d], cx| if f::eq(f::at(numbers, d, cx)?,
                Int(i64::MIN), cx)?.bool()? {
                let operand = f::list([structured::fn_index_value(d, cx)?], cx);
                Some(f::list(
                    [views::fn_as_index(f::build(op!("memref.load"), &[shape, operand], &[], Absent, cx)?, cx)?], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?], cx), cx)?;
        cx.spend(1)?;
        let numbers2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
        let operand2 = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?], |[d2], cx| if f::eq(
            f::at(numbers2, d2, cx)?, Int(i64::MIN), cx)?.bool()? {
            Some(f::list([structured::fn_index_value(Int(0), cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let numbers3 = f::shape(t, cx)?;
        let operand3 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?], |[d3], cx| if f::eq(
            f::at(numbers3, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
            Some(f::list([views::fn_as_value(f::at(sizes, d3, cx)?, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        cx.spend(1)?;
        let numbers4 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
        let operand5 = f::concat(f::map([f::range(f::len(numbers4, cx)?, cx)?], |[d4], cx| if f::eq(
            f::at(numbers4, d4, cx)?, Int(i64::MIN), cx)?.bool()? {
            Some(f::list([f::fold(f::slice(sizes, f::add(d4, Int(1), cx)?, f::rank(t, cx)?, cx)?,
                structured::fn_index_value(Int(1), cx)?, |[stride, inner], cx| {
                    let operand4 = views::fn_as_value(inner, cx)?;
                    f::build(op!("arith.muli"), &[stride, operand4], &[], Absent, cx)
                }, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        cx.spend(1)?;
        let v2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
        let v3 = f::shape(t, cx)?;
        cx.spend(1)?;
        f::build(op!("memref.reinterpret_cast"), &[x, operand2, operand3, operand5],
            &[v2, v3, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?], t, cx)
    } else {
        let ty = f::r#type(r, cx)?;
        f::build(op!("memref.reshape"), &[x, shape], &[], ty, cx)
    }
}
pub const RULE_RESIZED_BUFFER: RuleDef = RuleDef::new("ResizedBuffer", 65538, code!(rule_resized_buffer));
fn rule_extract_by_load([x, indices, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("memref.load"), &[x, indices], &[], ty, cx)
}
pub const RULE_EXTRACT_BY_LOAD: RuleDef = RuleDef::new("ExtractByLoad", 65538, code!(rule_extract_by_load));
fn rule_insert_by_store([element, dest, indices]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let out = fn_writable(dest, Bool(true), cx)?;
    _ = f::build(op!("memref.store"), &[element, out, indices], &[], Absent, cx)?;
    Some(out)
}
pub const RULE_INSERT_BY_STORE: RuleDef = RuleDef::new("InsertByStore", 65538, code!(rule_insert_by_store));
fn rule_copy_from_slice([x, offsets, sizes, strides, starts, counts, steps, r]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    let out = buffers::fn_allocate(f::r#type(r, cx)?, sizes, cx)?;
    let ty = views::fn_window_type(f::lowered(x, cx)?, r, starts, counts, steps, cx)?;
    _ = layouts::fn_copy_elements(
        f::build(op!("memref.subview"), &[x, offsets, sizes, strides], &[starts, counts, steps], ty, cx)?, out, cx)?;
    Some(out)
}
pub const RULE_COPY_FROM_SLICE: RuleDef = RuleDef::new("CopyFromSlice", 65538, code!(rule_copy_from_slice));
fn rule_copy_to_slice([x, dest, offsets, sizes, strides, starts, counts, steps]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    let out = fn_writable(dest, Bool(true), cx)?;
    let ty = views::fn_window_type(f::lowered(dest, cx)?, x, starts, counts, steps, cx)?;
    _ = layouts::fn_copy_elements(x,
        f::build(op!("memref.subview"), &[out, offsets, sizes, strides], &[starts, counts, steps], ty, cx)?, cx)?;
    Some(out)
}
pub const RULE_COPY_TO_SLICE: RuleDef = RuleDef::new("CopyToSlice", 65538, code!(rule_copy_to_slice));
fn rule_vector_into_buffer([dest, op]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_tensor(dest, cx)?.bool()?, "is_tensor($dest)", cx)?;
    let out = fn_writable(dest, Bool(true), cx)?;
    _ = f::rebuild(op, f::map([f::op_operands(op, cx)?],
        |[x], cx| if f::eq(x, dest, cx)?.bool()? { Some(out) } else { Some(x) }, cx)?, Val::EMPTY, cx)?;
    Some(out)
}
pub const RULE_VECTOR_INTO_BUFFER: RuleDef = RuleDef::new("VectorIntoBuffer", 65539, code!(rule_vector_into_buffer));
fn rule_from_mem_ref([m, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if !f::is_ranked(m, cx)?.bool()? {
        let t = f::r#type(r, cx)?;
        let rank = f::build(op!("memref.rank"), &[m], &[], Absent, cx)?;
        let operand = structured::fn_compared(rank, Int(7), buffers::fn_rank_limit(cx)?, cx)?;
        _ = f::build(op!("cf.assert"), &[operand], &[f::add(f::add(
            text!("cannot copy an unranked tensor of more than "), f::text(buffers::fn_rank_limit(cx)?, cx)?, cx)?,
            text!(" dimensions"), cx)?], Absent, cx)?;
        let list = f::map([f::range(f::add(buffers::fn_rank_limit(cx)?, Int(1), cx)?, cx)?],
            |[n], cx| {
                let arg = f::open_region(Val::EMPTY, cx)?;
                let arg2 = f::map([f::range(n, cx)?], |[_], cx| Some(Int(i64::MIN)), cx)?;
                let v = layouts::fn_with_any_strides(m, arg2, cx)?;
                let v2 = f::element(m, cx)?;
                cx.spend(1)?;
                let operand2 = layouts::fn_gathered(v, mg_dialects::memref::layout::plain(FromVal::from_val(cx, arg2)?,
                    FromVal::from_val(cx, v2)?).into_val(cx)?, cx)?;
                let operand3 = f::list([f::build(op!("memref.cast"), &[operand2], &[], t, cx)?], cx);
                _ = f::build(op!("scf.yield"), &[operand3], &[], Absent, cx)?;
                f::close_region(cx)
            }, cx)?;
        let default = f::at(list, Int(0), cx)?;
        let cases = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
        f::at(f::build(op!("scf.index_switch"), &[rank, default, cases],
            &[f::map([f::range(buffers::fn_rank_limit(cx)?, cx)?], |[n2], cx| f::add(n2, Int(1), cx), cx)?], t, cx)?,
            Int(0), cx)
    } else if f::eq(f::r#type(m, cx)?, f::lowered(r, cx)?, cx)?.bool()? && fn_reuses(m, cx)?.bool()? {
        Some(m)
    } else {
        let v3 = f::r#type(m, cx)?;
        cx.spend(1)?;
        if mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, v3)?).into_val(cx)?.bool()? {
            buffers::fn_ranked_copy(m, f::r#type(r, cx)?, cx)
        } else {
            layouts::fn_gathered(m, f::r#type(r, cx)?, cx)
        }
    }
}
pub const RULE_FROM_MEM_REF: RuleDef = RuleDef::new("FromMemRef", 65538, code!(rule_from_mem_ref));
fn rule_to_mem_ref([x, m]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if layouts::fn_describes(f::r#type(m, cx)?, f::lowered(x, cx)?, cx)?.bool()? {
        layouts::fn_as_type(fn_writable(x, Bool(true), cx)?, f::r#type(m, cx)?, cx)
    } else {
        layouts::fn_laid_out(x, f::r#type(m, cx)?, cx)
    }
}
pub const RULE_TO_MEM_REF: RuleDef = RuleDef::new("ToMemRef", 65538, code!(rule_to_mem_ref));
fn rule_cloned_buffer([m, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::is_ranked(m, cx)?.bool()? {
        if f::is_ranked(r, cx)?.bool()? {
            let v = f::r#type(m, cx)?;
            let v2 = f::shape(r, cx)?;
            cx.spend(1)?;
            let ty = mg_dialects::memref::layout::resized(FromVal::from_val(cx, v)?,
                FromVal::from_val(cx, v2)?).into_val(cx)?;
            layouts::fn_laid_out(f::build(op!("memref.cast"), &[m], &[], ty, cx)?, f::r#type(r, cx)?, cx)
        } else {
            let ty2 = f::r#type(r, cx)?;
            let v3 = f::r#type(m, cx)?;
            let v4 = f::shape(m, cx)?;
            cx.spend(1)?;
            let operand = layouts::fn_gathered(m, mg_dialects::memref::layout::plain_like(FromVal::from_val(cx, v3)?,
                FromVal::from_val(cx, v4)?).into_val(cx)?, cx)?;
            f::build(op!("memref.cast"), &[operand], &[], ty2, cx)
        }
    } else if f::is_ranked(r, cx)?.bool()? {
        layouts::fn_laid_out(layouts::fn_with_any_strides(m, f::shape(r, cx)?, cx)?, f::r#type(r, cx)?, cx)
    } else {
        let t = f::r#type(r, cx)?;
        let rank = f::build(op!("memref.rank"), &[m], &[], Absent, cx)?;
        let operand2 = structured::fn_compared(rank, Int(7), buffers::fn_rank_limit(cx)?, cx)?;
        _ = f::build(op!("cf.assert"), &[operand2], &[f::add(f::add(
            text!("cannot copy an unranked tensor of more than "), f::text(buffers::fn_rank_limit(cx)?, cx)?, cx)?,
            text!(" dimensions"), cx)?], Absent, cx)?;
        let list = f::map([f::range(f::add(buffers::fn_rank_limit(cx)?, Int(1), cx)?, cx)?],
            |[n], cx| {
                let arg = f::open_region(Val::EMPTY, cx)?;
                let arg2 = f::map([f::range(n, cx)?], |[_], cx| Some(Int(i64::MIN)), cx)?;
                let v5 = layouts::fn_with_any_strides(m, arg2, cx)?;
                let v6 = f::r#type(m, cx)?;
                cx.spend(1)?;
                let operand3 = layouts::fn_gathered(v5, mg_dialects::memref::layout::plain_like(
                    FromVal::from_val(cx, v6)?, FromVal::from_val(cx, arg2)?).into_val(cx)?, cx)?;
                let operand4 = f::list([f::build(op!("memref.cast"), &[operand3], &[], t, cx)?], cx);
                _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
                f::close_region(cx)
            }, cx)?;
        let default = f::at(list, Int(0), cx)?;
        let cases = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
        f::at(f::build(op!("scf.index_switch"), &[rank, default, cases],
            &[f::map([f::range(buffers::fn_rank_limit(cx)?, cx)?], |[n2], cx| f::add(n2, Int(1), cx), cx)?], t, cx)?,
            Int(0), cx)
    }
}
pub const RULE_CLONED_BUFFER: RuleDef = RuleDef::new("ClonedBuffer", 65538, code!(rule_cloned_buffer));
fn rule_nothing_to_free([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Val::EMPTY) }
pub const RULE_NOTHING_TO_FREE: RuleDef = RuleDef::new("NothingToFree", 65538, code!(rule_nothing_to_free));
fn rule_materialized([x, dest, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    if f::eq(f::len(r, cx)?, Int(0), cx)?.bool()? {
        layouts::fn_copy_elements(x, dest, cx)
    } else {
        Some(f::list([layouts::fn_as_type(fn_writable(x, Bool(true), cx)?, f::r#type(dest, cx)?, cx)?], cx))
    }
}
pub const RULE_MATERIALIZED: RuleDef = RuleDef::new("Materialized", 65538, code!(rule_materialized));
fn rule_shared_constant([x, m]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if layouts::fn_describes(f::r#type(m, cx)?, f::lowered(x, cx)?, cx)?.bool()? {
        layouts::fn_as_type(x, f::r#type(m, cx)?, cx)
    } else {
        layouts::fn_laid_out(x, f::r#type(m, cx)?, cx)
    }
}
pub const RULE_SHARED_CONSTANT: RuleDef = RuleDef::new("SharedConstant", 65538, code!(rule_shared_constant));
fn rule_open_list([r]: [Val; 1], cx: &mut Cx) -> Option<Val> { ledger::fn_open_list(f::r#type(r, cx)?, cx) }
pub const RULE_OPEN_LIST: RuleDef = RuleDef::new("OpenList", 65538, code!(rule_open_list));
fn rule_close_list([list]: [Val; 1], cx: &mut Cx) -> Option<Val> { ledger::fn_close_list(list, cx) }
pub const RULE_CLOSE_LIST: RuleDef = RuleDef::new("CloseList", 65538, code!(rule_close_list));
fn rule_enter_in_ledger([ledger, m, site]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    ledger::fn_enter(ledger, m, site, cx)
}
pub const RULE_ENTER_IN_LEDGER: RuleDef = RuleDef::new("EnterInLedger", 65538, code!(rule_enter_in_ledger));
fn rule_sweep_ledger([ledger, kept, site]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    ledger::fn_sweep(ledger, site, kept, cx)
}
pub const RULE_SWEEP_LEDGER: RuleDef = RuleDef::new("SweepLedger", 65538, code!(rule_sweep_ledger));
fn rule_settle_receipts([receipts, lists]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    ledger::fn_settle(receipts, lists, cx)
}
pub const RULE_SETTLE_RECEIPTS: RuleDef = RuleDef::new("SettleReceipts", 65538, code!(rule_settle_receipts));
fn rule_claim_buffer([x, lists, inside]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    ledger::fn_tell(lists, if inside.bool()? {
        ledger::fn_flipped(ledger::fn_address_of(x, cx)?, cx)
    } else {
        ledger::fn_address_of(x, cx)
    }?, cx)
}
pub const RULE_CLAIM_BUFFER: RuleDef = RuleDef::new("ClaimBuffer", 65538, code!(rule_claim_buffer));
pub fn fn_variable(name: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = dialect_ml_program::fn_ml_program_cell_type(f::r#type(t, cx)?, cx)?;
    f::build(op!("memref.get_global"), &[], &[name], ty, cx)
}
fn rule_variable_buffer([t, value, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::present(value, cx)?.bool()? || !f::is_numeric(value, cx)?.bool()?
        && !f::is_elements(value, cx)?.bool()? || f::eq(f::r#type(value, cx)?, t, cx)?.bool()?,
        "!present($value) || !is_numeric($value) && !is_elements($value) || type($value) == $t", cx)?;
    f::build(op!("memref.global"), &[], &[
        Absent, f::op_attr(op, Int(0), cx)?, f::op_attr(op, Int(4), cx)?,
        dialect_ml_program::fn_ml_program_cell_type(t, cx)?,
        if !f::present(value, cx)?.bool()? {
            Some(Val::Attr(mg_ir::Attr::unit()))
        } else if f::is_tensor(t, cx)?.bool()? && f::is_elements(value, cx)?.bool()? {
            Some(value)
        } else if f::is_numeric(value, cx)?.bool()? {
            f::reshaped(value, f::tensor_type(Val::EMPTY, t, Absent, cx)?, cx)
        } else {
            Some(Absent)
        }?, Bool(!f::op_attr(op, Int(2), cx)?.bool()?)], Absent, cx)
}
pub const RULE_VARIABLE_BUFFER: RuleDef = RuleDef::new("VariableBuffer", 65539, code!(rule_variable_buffer));
fn rule_load_variable([name, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::is_tensor(r, cx)?.bool()? {
        buffers::fn_ranked_copy(fn_variable(name, r, cx)?, f::r#type(r, cx)?, cx)
    } else {
        let ty = f::r#type(r, cx)?;
        let operand = fn_variable(name, r, cx)?;
        f::build(op!("memref.load"), &[operand, Val::EMPTY], &[], ty, cx)
    }
}
pub const RULE_LOAD_VARIABLE: RuleDef = RuleDef::new("LoadVariable", 65538, code!(rule_load_variable));
fn rule_load_constant_variable([name, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::is_tensor(r, cx)?.bool()? {
        fn_variable(name, r, cx)
    } else {
        let ty = f::r#type(r, cx)?;
        let operand = fn_variable(name, r, cx)?;
        f::build(op!("memref.load"), &[operand, Val::EMPTY], &[], ty, cx)
    }
}
pub const RULE_LOAD_CONSTANT_VARIABLE: RuleDef = RuleDef::new("LoadConstantVariable", 65538,
    code!(rule_load_constant_variable));
fn rule_store_variable([x, name]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    if f::is_tensor(x, cx)?.bool()? {
        layouts::fn_copy_elements(x, fn_variable(name, x, cx)?, cx)
    } else {
        let operand = fn_variable(name, x, cx)?;
        f::build(op!("memref.store"), &[x, operand, Val::EMPTY], &[], Absent, cx)
    }
}
pub const RULE_STORE_VARIABLE: RuleDef = RuleDef::new("StoreVariable", 65538, code!(rule_store_variable));
fn rule_strided_function([name, f, body, op, attr, attr2, attr3, attr4]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_has_strided_arguments(cx)?.bool()?, "has_strided_arguments()", cx)?;
    _ = f::guard(f::lt(Int(0), f::block_count(body, cx)?, cx)?.bool()?, "block_count($body) > 0", cx)?;
    _ = f::guard(f::any(
        f::map([f::add(f::inputs(f, cx)?, f::outputs(f, cx)?, cx)?], |[t], cx| { buffers::fn_is_dense(t, cx) }, cx)?,
        cx)?.bool()?, "any(map(inputs($f) + outputs($f), |$t| is_dense($t)))", cx)?;
    let inner = f::function_type(f::lowered_types(f::inputs(f, cx)?, cx)?, f::lowered_types(f::outputs(f, cx)?, cx)?,
        cx)?;
    _ = f::build(op!("func.func"), &[body],
        &[Absent, Absent, f::add(text!("mg_row_major."), name, cx)?, text!("private"), inner], Absent, cx)?;
    let types = f::inputs(f::lowered(f, cx)?, cx)?;
    let arg = f::open_region(types, cx)?;
    let types2 = f::inputs(inner, cx)?;
    let tests = f::map([arg, types2], |[x, t2], cx| if f::eq(f::lowered(x, cx)?, t2, cx)?.bool()? {
        Some(Absent)
    } else {
        f::some(layouts::fn_is_row_major(x, cx)?, cx)
    }, cx)?;
    let given = f::map([arg, types2, tests], |[x2, t3, test], cx| {
        if f::present(test, cx)?.bool()? {
            let arg2 = f::open_region(Val::EMPTY, cx)?;
            let v = f::shape(t3, cx)?;
            let numbers = f::shape(t3, cx)?;
            let sizes = views::fn_numbers(f::list([
                v,
                f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d], cx| if f::eq(f::at(numbers, d, cx)?,
                    Int(i64::MIN), cx)?.bool()? {
                    let operand = structured::fn_index_value(d, cx)?;
                    Some(f::list([f::build(op!("memref.dim"), &[x2, operand], &[], Absent, cx)?], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?], cx), cx)?;
            cx.spend(1)?;
            let numbers2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t3)?).into_val(cx)?], cx);
            let operand2 = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?],
                |[d2], cx| if f::eq(f::at(numbers2, d2, cx)?, Int(i64::MIN), cx)?.bool()? {
                    Some(f::list([structured::fn_index_value(Int(0), cx)?], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?;
            let numbers3 = f::shape(t3, cx)?;
            let operand3 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?],
                |[d3], cx| if f::eq(f::at(numbers3, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
                    Some(f::list([views::fn_as_value(f::at(sizes, d3, cx)?, cx)?], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?;
            cx.spend(1)?;
            let numbers4 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t3)?).into_val(cx)?;
            let operand5 = f::concat(f::map([f::range(f::len(numbers4, cx)?, cx)?],
                |[d4], cx| if f::eq(f::at(numbers4, d4, cx)?, Int(i64::MIN), cx)?.bool()? {
                    Some(f::list([f::fold(f::slice(sizes, f::add(d4, Int(1), cx)?, f::rank(t3, cx)?, cx)?,
                        structured::fn_index_value(Int(1), cx)?, |[stride, inner2], cx| {
                            let operand4 = views::fn_as_value(inner2, cx)?;
                            f::build(op!("arith.muli"), &[stride, operand4], &[], Absent, cx)
                        }, cx)?], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?;
            cx.spend(1)?;
            let v2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t3)?).into_val(cx)?], cx);
            let v3 = f::shape(t3, cx)?;
            cx.spend(1)?;
            let operand6 = f::list([f::build(op!("memref.reinterpret_cast"), &[x2, operand2, operand3, operand5],
                &[v2, v3, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t3)?).into_val(cx)?], t3, cx)?],
                cx);
            _ = f::build(op!("scf.yield"), &[operand6], &[], Absent, cx)?;
            let v4 = f::close_region(cx)?;
            let arg3 = f::open_region(Val::EMPTY, cx)?;
            let operand7 = f::list([layouts::fn_gathered(x2, t3, cx)?], cx);
            _ = f::build(op!("scf.yield"), &[operand7], &[], Absent, cx)?;
            f::at(f::build(op!("scf.if"), &[test, v4, f::close_region(cx)?], &[], t3, cx)?, Int(0), cx)
        } else {
            Some(x2)
        }
    }, cx)?;
    let ty = f::outputs(inner, cx)?;
    let results = f::build(op!("func.call"), &[given], &[Absent, Absent, f::add(text!("mg_row_major."), name, cx)?], ty,
        cx)?;
    _ = f::concat(f::map([given, tests], |[x3, item], cx| if f::present(item, cx)?.bool()? {
        let holds = structured::fn_negated(item, cx)?;
        let arg4 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("memref.dealloc"), &[x3], &[], Absent, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        Some(f::list([f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let operand8 = f::map([results, f::outputs(f::lowered(f, cx)?, cx)?],
        |[x4, t4], cx| { layouts::fn_as_type(x4, t4, cx) }, cx)?;
    _ = f::build(op!("func.return"), &[operand8], &[], Absent, cx)?;
    (Build { opcode: op!("func.func"), parts: &[f::close_region(cx)?],
        attrs: &[attr, attr2, name, attr3, f::lowered(f, cx)?, attr4], properties: &[], named: &[], rest: op,
        types: Absent }).stage(cx)
}
pub const RULE_STRIDED_FUNCTION: RuleDef = RuleDef::new("StridedFunction", 65539, code!(rule_strided_function));
fn rule_strided_call([args2, r, op, attr, attr2, attr3, attr4]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_has_strided_arguments(cx)?.bool()?, "has_strided_arguments()", cx)?;
    let arg = f::map([args2],
        |[x], cx| { layouts::fn_as_type(x, layouts::fn_at_boundary(f::r#type(x, cx)?, Bool(true), cx)?, cx) }, cx)?;
    let arg2 = f::map([r], |[r2], cx| { layouts::fn_at_boundary(f::r#type(r2, cx)?, fn_has_strided_results(cx)?, cx) },
        cx)?;
    f::map([
        (Build { opcode: op!("func.call"), parts: &[arg], attrs: &[attr, attr2, attr3, attr4], properties: &[],
            named: &[], rest: op, types: arg2 }).stage(cx)?, r],
        |[x2, r3], cx| { layouts::fn_owned_row_major(x2, f::lowered(r3, cx)?, cx) }, cx)
}
pub const RULE_STRIDED_CALL: RuleDef = RuleDef::new("StridedCall", 65539, code!(rule_strided_call));
fn rule_strided_call_indirect([f, args2, r, op, attr, attr2]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_has_strided_arguments(cx)?.bool()?, "has_strided_arguments()", cx)?;
    let arg = f::map([args2],
        |[x], cx| { layouts::fn_as_type(x, layouts::fn_at_boundary(f::r#type(x, cx)?, Bool(true), cx)?, cx) }, cx)?;
    let arg2 = f::map([r], |[r2], cx| { layouts::fn_at_boundary(f::r#type(r2, cx)?, fn_has_strided_results(cx)?, cx) },
        cx)?;
    f::map([
        (Build { opcode: op!("func.call_indirect"), parts: &[f, arg], attrs: &[attr, attr2], properties: &[],
            named: &[], rest: op, types: arg2 }).stage(cx)?, r],
        |[x2, r3], cx| { layouts::fn_owned_row_major(x2, f::lowered(r3, cx)?, cx) }, cx)
}
pub const RULE_STRIDED_CALL_INDIRECT: RuleDef = RuleDef::new("StridedCallIndirect", 65539,
    code!(rule_strided_call_indirect));
fn rule_on_buffers([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()?, "$root is (linalg.Structured:$op ...)", cx)?;
    let part = f::op_itself(op, cx)?;
    _ = f::guard(f::eq(f::len(f::op_results(part, cx)?, cx)?,
        f::len(f::op_field(part, text!("linalg.Structured"), Int(5), cx)?, cx)?, cx)?.bool()?,
        "len($op.results) == len($op.outputs)", cx)?;
    let buffers = f::map([patterns::nests::fn_writes(part, cx)?], |[a], cx| {
        let v = f::at(a, Int(0), cx)?;
        fn_writable(v, Bool(!patterns::nests::fn_is_permutation(f::at(a, Int(1), cx)?, cx)?.bool()? || {
            !f::unused(f::at(a, Int(2), cx)?, cx)?.bool()?
        }), cx)
    }, cx)?;
    _ = f::rebuild(part, f::add(f::op_field(part, text!("linalg.Structured"), Int(4), cx)?, buffers, cx)?, Val::EMPTY,
        cx)?;
    Some(buffers)
}
pub const RULE_ON_BUFFERS: RuleDef = RuleDef::new("OnBuffers", 65539, code!(rule_on_buffers));
fn rule_softmax_on_buffers([x, dest, dim, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let out = if f::eq(f::len(r, cx)?, Int(0), cx)?.bool()? { Some(dest) } else { fn_writable(dest, Bool(false), cx) }?;
    _ = softmax::fn_softmax_into(x, out, dim, cx)?;
    f::map([r], |[_], cx| Some(out), cx)
}
pub const RULE_SOFTMAX_ON_BUFFERS: RuleDef = RuleDef::new("SoftmaxOnBuffers", 65538, code!(rule_softmax_on_buffers));
fn type_rule([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(buffers::fn_is_dense(t, cx)?.bool()?, "is_dense($t)", cx)?;
    _ = f::guard(f::is_ranked(t, cx)?.bool()?, "is_ranked($t)", cx)?;
    let v = f::shape(t, cx)?;
    let v2 = f::element(t, cx)?;
    cx.spend(1)?;
    mg_dialects::memref::layout::plain(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?).into_val(cx)
}
fn type_rule2([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(buffers::fn_is_dense(t, cx)?.bool()?, "is_dense($t)", cx)?;
    let v = f::element(t, cx)?;
    cx.spend(1)?;
    mg_dialects::memref::layout::unranked(FromVal::from_val(cx, v)?).into_val(cx)
}
fn type_rule3([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_function(t, cx)?.bool()?, "is_function($t)", cx)?;
    _ = f::guard(fn_has_strided_arguments(cx)?.bool()?, "has_strided_arguments()", cx)?;
    f::function_type(f::map([f::inputs(t, cx)?], |[x], cx| { layouts::fn_at_boundary(x, Bool(true), cx) }, cx)?,
        f::map([f::outputs(t, cx)?], |[x2], cx| { layouts::fn_at_boundary(x2, fn_has_strided_results(cx)?, cx) }, cx)?,
        cx)
}
fn type_rule4([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_function(t, cx)?.bool()?, "is_function($t)", cx)?;
    f::function_type(f::lowered_types(f::inputs(t, cx)?, cx)?, f::lowered_types(f::outputs(t, cx)?, cx)?, cx)
}
fn type_rule5([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_mg::fn_mg_tensor(f::r#type(t, cx)?, cx)?.bool()?, "mg.Tensor($t)", cx)?;
    _ = f::guard(buffers::fn_is_dense(t, cx)?.bool()?, "is_dense($t)", cx)?;
    f::memref_type(f::shape(t, cx)?, Val::Type(Type::float(FloatFormat::F64)), Absent, Absent, cx)
}
fn own_rule([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_tensor(x, cx)?.bool()? && f::is_memref(f::lowered(x, cx)?, cx)?.bool()?
        || f::is_op(x, text!("mg_memory.loan"), cx)?.bool()?,
        "is_tensor($x) && is_memref(lowered($x)) || $x is (mg_memory.loan _)", cx)?;
    Some(Bool(true))
}
fn own_rule2([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { buffers::fn_copy_of(x, cx) }
fn own_rule3([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::build(op!("memref.dealloc"), &[x], &[], Absent, cx) }
fn requirement([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::le(Int(0), cx.option(text!("buffer-alignment"))?, cx)?.bool()?
        && f::le(cx.option(text!("buffer-alignment"))?, Int(4294967296), cx)?.bool()?
        && f::eq(f::and(cx.option(text!("buffer-alignment"))?,
            f::sub(cx.option(text!("buffer-alignment"))?, Int(1), cx)?, cx)?, Int(0), cx)?.bool()? {
        Some(Absent)
    } else {
        f::add(text!("takes 0 or a power of two up to 2^32 as its buffer-alignment, not "),
            f::text(cx.option(text!("buffer-alignment"))?, cx)?, cx)
    }
}
fn requirement2([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::contains(
        f::list([text!("identity-layout-map"), text!("infer-layout-map"), text!("fully-dynamic-layout-map")], cx),
        cx.option(text!("function-boundary-type-conversion"))?, cx)?.bool()? {
        Some(Absent)
    } else {
        Some(text!("takes identity-layout-map, infer-layout-map or fully-dynamic-layout-map as its function-boundary-type-conversion"))
    }
}
fn requirement3([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if cx.option(text!("bufferize-function-boundaries"))?.bool()? {
        Some(Absent)
    } else {
        Some(text!("cannot leave the boundaries of functions as tensors"))
    }
}
fn requirement4([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if cx.option(text!("allow-return-allocs-from-loops"))?.bool()? {
        Some(Absent)
    } else {
        Some(text!("cannot keep a loop from yielding a new buffer"))
    }
}
fn requirement5([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if cx.option(text!("allow-unknown-ops"))?.bool()? {
        Some(Absent)
    } else {
        Some(text!("cannot refuse unknown ops; leave out --allow-unregistered-dialect for that"))
    }
}
fn requirement6([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::eq(cx.option(text!("unknown-type-conversion"))?, text!("identity-layout-map"), cx)?.bool()? {
        Some(Absent)
    } else {
        Some(text!("takes only identity-layout-map as its unknown-type-conversion"))
    }
}
fn requirement7([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::eq(cx.option(text!("analysis-heuristic"))?, text!("bottom-up"), cx)?.bool()? {
        Some(Absent)
    } else {
        Some(text!("takes only bottom-up as its analysis-heuristic"))
    }
}
pub const PASS_ONE_SHOT_BUFFERIZE: PassDef = PassDef { name: "one-shot-bufferize",
    summary: "Turn all tensors into memrefs, and the ops on them into `memref` ops and `linalg` ops on memrefs.",
    options: &[
        OptionDef::new("buffer-alignment", OptionValue::Int(0i64),
            "What the address of each new buffer is a multiple of, in bytes; 0 leaves it to `malloc`."),
        OptionDef::new("parallel", OptionValue::Bool(false),
            "Make `scf.parallel` loops of `mg` ops and of copies, which can become GPU kernels."),
        OptionDef::new("copy-before-write", OptionValue::Bool(false), "Never write in place."),
        OptionDef::new("function-boundary-type-conversion", OptionValue::String("identity-layout-map"),
            "The layouts in signatures: `identity-layout-map`; `infer-layout-map`, where arguments may have any strides; or `fully-dynamic-layout-map`, where results may too."),
        OptionDef::new("bufferize-function-boundaries", OptionValue::Bool(true),
            "Only true: the arguments and results of functions become memrefs."),
        OptionDef::new("allow-return-allocs-from-loops", OptionValue::Bool(true),
            "Only true: a loop may yield a new buffer."),
        OptionDef::new("allow-unknown-ops", OptionValue::Bool(true),
            "Only true: an op that is not known stays, between casts."),
        OptionDef::new("unknown-type-conversion", OptionValue::String("identity-layout-map"),
            "Only `identity-layout-map`: the tensors of such an op are taken as row-major buffers."),
        OptionDef::new("analysis-heuristic", OptionValue::String("bottom-up"),
            "Only `bottom-up`: of the ops that write to one tensor, the last does so in place.")], counters: &[],
    requirements: &[
        code!(requirement), code!(requirement2), code!(requirement3), code!(requirement4), code!(requirement5),
        code!(requirement6), code!(requirement7)], kind: PassKind::Lowering(Target { 
        preparations: &[
            ("mg_lowering::memory::mark_boundaries", Some(mg_lowering::memory::mark_boundaries)),
            ("mg_lowering::memory::settle_loans", Some(mg_lowering::memory::settle_loans))],
        forbidden: &[("tensor.parallel_insert_slice", "scf-forall-to-parallel")], within: None,
        legal: &[
            "arith", "math", "memref", "llvm.intr.stacksave", "llvm.intr.stackrestore", "llvm.ptrtoint",
            "tensor.parallel_insert_slice"], illegal: &[
            "mg", "mg_memory.scratch", "tensor", "bufferization", "linalg.pack", "linalg.softmax", "linalg.unpack",
            "ml_program.global", "ml_program.global_load", "ml_program.global_load_const", "ml_program.global_store",
            "mg_memory.loan", "mg_memory.share", "mg_memory.open_list", "mg_memory.close_list", "mg_memory.enter",
            "mg_memory.sweep", "mg_memory.claim", "mg_memory.settle"], retyped: &[
            "affine", "arith.constant", "arith.select", "cf", "func", "memref.alloca_scope",
            "memref.alloca_scope.return", "scf", "arith", "linalg", "linalg.Structured", "math", "mg_kernel",
            "ub.poison", "vector.gather", "vector.scatter", "vector.transfer_read", "vector.transfer_write"],
        types: &[code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5)],
        ownership: Some([code!(own_rule), code!(own_rule2), code!(own_rule3)]) }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_ONE_SHOT_BUFFERIZE };
