// Generated from lowering/rules/mg.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::affine as dialect_affine;
use mg_dialects::generated::llvm as dialect_llvm;
use mg_dialects::generated::mg as dialect_mg;
use super::*;
pub fn fn_checked_size(op: Val, d: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let where2 = f::add(text!("dimension "), f::text(d, cx)?, cx)?;
    let wanted = f::at(f::shape(f::at(f::op_results(op, cx)?, Int(0), cx)?, cx)?, d, cx)?;
    let dims = if f::is_op(op, text!("mg.transpose"), cx)?.bool()? {
        let x = f::op_operand(op, Int(0), cx)?;
        Some(f::list([f::list([x, f::sub(Int(1), d, cx)?], cx)], cx))
    } else if f::is_op(op, text!("mg.matmul"), cx)?.bool()? {
        let x2 = f::op_operand(op, Int(0), cx)?;
        let y = f::op_operand(op, Int(1), cx)?;
        Some(f::list([f::list([if f::eq(d, Int(0), cx)?.bool()? { Some(x2) } else { Some(y) }?, d], cx)], cx))
    } else {
        f::map([f::op_operands(op, cx)?], |[x3], cx| Some(f::list([x3, d], cx)), cx)
    }?;
    let v = f::list([wanted], cx);
    let known = f::concat(f::map([f::add(v, f::concat(f::map([dims], |[item], cx| {
        let x4 = f::at(item, Int(0), cx)?;
        let d2 = f::at(item, Int(1), cx)?;
        Some(f::list([f::at(f::shape(x4, cx)?, d2, cx)?], cx))
    }, cx)?, cx)?, cx)?],
        |[n], cx| if !f::eq(n, Int(i64::MIN), cx)?.bool()? { Some(f::list([n], cx)) } else { Some(Val::EMPTY) }, cx)?,
        cx)?;
    let asked = f::concat(f::map([dims], |[item2], cx| {
        let x5 = f::at(item2, Int(0), cx)?;
        let d3 = f::at(item2, Int(1), cx)?;
        if f::eq(f::at(f::shape(x5, cx)?, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
            let arg = structured::fn_index_value(d3, cx)?;
            Some(f::list([f::build(op!("memref.dim"), &[x5, arg], &[], Absent, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)?;
    if !f::eq(wanted, Int(i64::MIN), cx)?.bool()? && f::eq(f::len(asked, cx)?, Int(0), cx)?.bool()? {
        Some(f::list([wanted, Absent], cx))
    } else {
        let list = if f::le(Int(1), f::len(known, cx)?, cx)?.bool()? {
            let n2 = f::at(known, Int(0), cx)?;
            let v2 = f::list([structured::fn_index_value(n2, cx)?], cx);
            f::add(v2, asked, cx)
        } else {
            Some(asked)
        }?;
        let size = f::at(list, Int(0), cx)?;
        let others = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
        _ = f::map([others], |[other], cx| {
            let operand = structured::fn_equal(other, size, cx)?;
            f::build(op!("cf.assert"), &[operand], &[f::add(
                f::add(f::add(text!("'"), f::op_name(op, cx)?, cx)?, text!("' got sizes that differ in "), cx)?, where2,
                cx)?], Absent, cx)
        }, cx)?;
        Some(f::list(
            [wanted, if f::eq(wanted, Int(i64::MIN), cx)?.bool()? { f::some(size, cx) } else { Some(Absent) }?], cx))
    }
}
pub fn fn_checked_sizes(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(f::rank(f::at(f::op_results(op, cx)?, Int(0), cx)?, cx)?, cx)?],
        |[d], cx| fn_checked_size(op, d, cx), cx)
}
fn rule_scratch([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    if f::take_over(x, cx)?.bool()? { Some(x) } else { buffers::fn_copy_of(x, cx) }
}
pub const RULE_SCRATCH: RuleDef = RuleDef::new("Scratch", 65538, code!(rule_scratch));
fn rule_tensor_constant([value, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    f::build(op!("memref.get_global"), &[], &[(Build { opcode: op!("memref.global"), parts: &[],
        attrs: &[
            Absent, f::add(text!("constant_"), f::digest(value, cx)?, cx)?, text!("private"), f::lowered(r, cx)?, value,
            Bool(true)], properties: &[], named: &[], rest: Absent, types: Absent }).request(cx)?], ty, cx)
}
pub const RULE_TENSOR_CONSTANT: RuleDef = RuleDef::new("TensorConstant", 65538, code!(rule_tensor_constant));
fn rule_print([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let stack = if f::may_repeat(cx)?.bool()? {
        let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
        Some(f::list([f::build(op!("llvm.intr.stacksave"), &[], &[], ty, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }?;
    let ty2 = f::unranked_memref_type(Val::Type(Type::float(FloatFormat::F64)), Absent, cx)?;
    let operand = f::list([f::build(op!("memref.cast"), &[x], &[], ty2, cx)?], cx);
    _ = f::build(op!("func.call"), &[operand], &[
        Absent, Absent,
        (Build { opcode: op!("func.func"), parts: &[], attrs: &[
            Absent, Absent, text!("printMemrefF64"), text!("private"),
            f::function_type(
                f::list([f::unranked_memref_type(Val::Type(Type::float(FloatFormat::F64)), Absent, cx)?], cx),
                Val::EMPTY, cx)?], properties: &[], named: &[], rest: Absent, types: Absent }).request(cx)?], Absent,
        cx)?;
    f::concat(
        f::map([stack], |[saved], cx| { f::build(op!("llvm.intr.stackrestore"), &[saved], &[], Absent, cx) }, cx)?, cx)
}
pub const RULE_PRINT: RuleDef = RuleDef::new("Print", 65538, code!(rule_print));
fn rule_elementwise([r, op]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let t = f::r#type(r, cx)?;
    let sizes = fn_checked_sizes(op, cx)?;
    let out = buffers::fn_allocate(t, views::fn_as_operands(sizes, cx)?, cx)?;
    _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()? && f::lt(Int(0), f::len(sizes, cx)?, cx)?.bool()? {
        let operand = f::map([sizes], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
        let operand2 = f::map([sizes], |[n], cx| views::fn_as_value(n, cx), cx)?;
        let operand3 = f::map([sizes], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
        let types = f::map([sizes], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg = f::open_region(types, cx)?;
        _ = buffers::fn_store(mg_ops::fn_element_of(op,
            f::map([f::op_operands(op, cx)?], |[x], cx| buffers::fn_load(x, arg, cx), cx)?, cx)?, out, arg, cx)?;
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
        let innermost = buffers::fn_store(mg_ops::fn_element_of(op,
            f::map([f::op_operands(op, cx)?], |[x2], cx| buffers::fn_load(x2, arg2, cx), cx)?, cx)?, out, arg2, cx)?;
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
        let innermost2 = buffers::fn_store(mg_ops::fn_element_of(op,
            f::map([f::op_operands(op, cx)?], |[x3], cx| buffers::fn_load(x3, arg5, cx), cx)?, cx)?, out, arg5, cx)?;
        f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost2, |[next2, d2], cx| {
            let arg7 = f::at(carried2, d2, cx)?;
            _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand4 = views::fn_as_operands(f::list([f::at(sizes, d2, cx)?], cx), cx)?;
            let v3 = f::close_region(cx)?;
            let v4 = dialect_affine::fn_affine_bound(Int(0), cx)?;
            let subject = f::at(sizes, d2, cx)?;
            f::build(op!("affine.for"), &[Val::EMPTY, operand4, Val::EMPTY, v3],
                &[v4, dialect_affine::fn_affine_bound(f::at(subject, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
        }, cx)
    }?;
    Some(out)
}
pub const RULE_ELEMENTWISE: RuleDef = RuleDef::new("Elementwise", 65538, code!(rule_elementwise));
fn rule_transpose([x, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let t = f::r#type(r, cx)?;
    let sizes = fn_checked_sizes(op, cx)?;
    let out = buffers::fn_allocate(t, views::fn_as_operands(sizes, cx)?, cx)?;
    _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()? && f::lt(Int(0), f::len(sizes, cx)?, cx)?.bool()? {
        let operand = f::map([sizes], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
        let operand2 = f::map([sizes], |[n], cx| views::fn_as_value(n, cx), cx)?;
        let operand3 = f::map([sizes], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
        let types = f::map([sizes], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg = f::open_region(types, cx)?;
        _ = f::of_length(arg, Int(2), cx)?;
        let i = f::at(arg, Int(0), cx)?;
        let j = f::at(arg, Int(1), cx)?;
        _ = buffers::fn_store(buffers::fn_load(x, f::list([j, i], cx), cx)?, out, arg, cx)?;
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
            let i2 = f::at(item2, Int(0), cx)?;
            Some(f::list([i2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg3 = f::at(carried, depth, cx)?;
        _ = f::of_length(arg2, Int(2), cx)?;
        let i3 = f::at(arg2, Int(0), cx)?;
        let j2 = f::at(arg2, Int(1), cx)?;
        let innermost = buffers::fn_store(buffers::fn_load(x, f::list([j2, i3], cx), cx)?, out, arg2, cx)?;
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
            let i4 = f::at(item4, Int(0), cx)?;
            Some(f::list([i4], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg6 = f::at(carried2, depth2, cx)?;
        _ = f::of_length(arg5, Int(2), cx)?;
        let i5 = f::at(arg5, Int(0), cx)?;
        let j3 = f::at(arg5, Int(1), cx)?;
        let innermost2 = buffers::fn_store(buffers::fn_load(x, f::list([j3, i5], cx), cx)?, out, arg5, cx)?;
        f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost2, |[next2, d2], cx| {
            let arg7 = f::at(carried2, d2, cx)?;
            _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand4 = views::fn_as_operands(f::list([f::at(sizes, d2, cx)?], cx), cx)?;
            let v3 = f::close_region(cx)?;
            let v4 = dialect_affine::fn_affine_bound(Int(0), cx)?;
            let subject = f::at(sizes, d2, cx)?;
            f::build(op!("affine.for"), &[Val::EMPTY, operand4, Val::EMPTY, v3],
                &[v4, dialect_affine::fn_affine_bound(f::at(subject, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
        }, cx)
    }?;
    Some(out)
}
pub const RULE_TRANSPOSE: RuleDef = RuleDef::new("Transpose", 65538, code!(rule_transpose));
fn rule_permute([x, order, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let t = f::r#type(r, cx)?;
    let sizes = buffers::fn_sizes_of(r, cx)?;
    let out = buffers::fn_allocate(t, views::fn_as_operands(sizes, cx)?, cx)?;
    _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()? && f::lt(Int(0), f::len(sizes, cx)?, cx)?.bool()? {
        let operand = f::map([sizes], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
        let operand2 = f::map([sizes], |[n], cx| views::fn_as_value(n, cx), cx)?;
        let operand3 = f::map([sizes], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
        let types = f::map([sizes], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg = f::open_region(types, cx)?;
        _ = buffers::fn_store(buffers::fn_load(x,
            f::map([f::range(f::rank(x, cx)?, cx)?], |[d], cx| f::at(arg, f::position(order, d, cx)?, cx), cx)?, cx)?,
            out, arg, cx)?;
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
        let innermost = buffers::fn_store(buffers::fn_load(x,
            f::map([f::range(f::rank(x, cx)?, cx)?], |[d2], cx| f::at(arg2, f::position(order, d2, cx)?, cx), cx)?,
            cx)?, out, arg2, cx)?;
        f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d3], cx| {
            let arg4 = f::at(carried, d3, cx)?;
            let list = f::at(bounds, d3, cx)?;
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
        let innermost2 = buffers::fn_store(buffers::fn_load(x,
            f::map([f::range(f::rank(x, cx)?, cx)?], |[d4], cx| f::at(arg5, f::position(order, d4, cx)?, cx), cx)?,
            cx)?, out, arg5, cx)?;
        f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost2, |[next2, d5], cx| {
            let arg7 = f::at(carried2, d5, cx)?;
            _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand4 = views::fn_as_operands(f::list([f::at(sizes, d5, cx)?], cx), cx)?;
            let v3 = f::close_region(cx)?;
            let v4 = dialect_affine::fn_affine_bound(Int(0), cx)?;
            let subject = f::at(sizes, d5, cx)?;
            f::build(op!("affine.for"), &[Val::EMPTY, operand4, Val::EMPTY, v3],
                &[v4, dialect_affine::fn_affine_bound(f::at(subject, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
        }, cx)
    }?;
    Some(out)
}
pub const RULE_PERMUTE: RuleDef = RuleDef::new("Permute", 65538, code!(rule_permute));
fn rule_broadcast([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let t = f::r#type(r, cx)?;
    let sizes = buffers::fn_sizes_of(r, cx)?;
    let out = buffers::fn_allocate(t, views::fn_as_operands(sizes, cx)?, cx)?;
    _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()? && f::lt(Int(0), f::len(sizes, cx)?, cx)?.bool()? {
        let operand = f::map([sizes], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
        let operand2 = f::map([sizes], |[n], cx| views::fn_as_value(n, cx), cx)?;
        let operand3 = f::map([sizes], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
        let types = f::map([sizes], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg = f::open_region(types, cx)?;
        _ = buffers::fn_store(buffers::fn_load(x, f::map([arg, f::shape(x, cx)?],
            |[i, n2], cx| if f::eq(n2, Int(1), cx)?.bool()? {
                structured::fn_index_value(Int(0), cx)
            } else {
                Some(i)
            }, cx)?, cx)?, out, arg, cx)?;
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        f::build(op!("scf.parallel"), &[operand, operand2, operand3, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
    } else if buffers::fn_uses_scf(cx)?.bool()? {
        let bounds = f::map([sizes], |[n3], cx| Some(f::list([
            structured::fn_index_value(Int(0), cx)?, views::fn_as_value(n3, cx)?,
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
            let i2 = f::at(item2, Int(0), cx)?;
            Some(f::list([i2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg3 = f::at(carried, depth, cx)?;
        let innermost = buffers::fn_store(buffers::fn_load(x, f::map([arg2, f::shape(x, cx)?],
            |[i3, n4], cx| if f::eq(n4, Int(1), cx)?.bool()? {
                structured::fn_index_value(Int(0), cx)
            } else {
                Some(i3)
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
            let i4 = f::at(item4, Int(0), cx)?;
            Some(f::list([i4], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg6 = f::at(carried2, depth2, cx)?;
        let innermost2 = buffers::fn_store(buffers::fn_load(x, f::map([arg5, f::shape(x, cx)?],
            |[i5, n5], cx| if f::eq(n5, Int(1), cx)?.bool()? {
                structured::fn_index_value(Int(0), cx)
            } else {
                Some(i5)
            }, cx)?, cx)?, out, arg5, cx)?;
        f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost2, |[next2, d2], cx| {
            let arg7 = f::at(carried2, d2, cx)?;
            _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand4 = views::fn_as_operands(f::list([f::at(sizes, d2, cx)?], cx), cx)?;
            let v3 = f::close_region(cx)?;
            let v4 = dialect_affine::fn_affine_bound(Int(0), cx)?;
            let subject = f::at(sizes, d2, cx)?;
            f::build(op!("affine.for"), &[Val::EMPTY, operand4, Val::EMPTY, v3],
                &[v4, dialect_affine::fn_affine_bound(f::at(subject, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
        }, cx)
    }?;
    Some(out)
}
pub const RULE_BROADCAST: RuleDef = RuleDef::new("Broadcast", 65538, code!(rule_broadcast));
fn rule_reshape([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let t = f::lowered(r, cx)?;
    let v = f::shape(t, cx)?;
    let numbers = f::shape(t, cx)?;
    let sizes = views::fn_numbers(f::list([
        v,
        f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d], cx| if f::eq(f::at(numbers, d, cx)?,
            Int(i64::MIN), cx)?.bool()? {
            Some(f::list([f::refuse(text!("its sizes are static"), cx)?], cx))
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
pub const RULE_RESHAPE: RuleDef = RuleDef::new("Reshape", 65538, code!(rule_reshape));
fn rule_reduce([x, axis, kind, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let one = if f::eq(f::at(f::shape(r, cx)?, axis, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([Int(i64::MIN), structured::fn_index_value(Int(1), cx)?], cx))
    } else {
        Some(f::list([Int(1), Absent], cx))
    }?;
    let sizes = f::map([f::list([Int(0), Int(1)], cx)],
        |[d], cx| if f::eq(d, axis, cx)?.bool()? { Some(one) } else { fn_checked_size(op, d, cx) }, cx)?;
    let t = f::r#type(r, cx)?;
    let start = mg_ops::fn_reduction_start(kind, cx)?;
    let depth = buffers::fn_dim_size(x, axis, cx)?;
    if cx.option(text!("parallel"))?.bool()? {
        let out = buffers::fn_allocate(t, views::fn_as_operands(sizes, cx)?, cx)?;
        _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()?
            && f::lt(Int(0), f::len(sizes, cx)?, cx)?.bool()? {
            let operand = f::map([sizes], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
            let operand2 = f::map([sizes], |[n], cx| views::fn_as_value(n, cx), cx)?;
            let operand3 = f::map([sizes], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
            let types = f::map([sizes], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
            let arg = f::open_region(types, cx)?;
            _ = f::of_length(arg, Int(2), cx)?;
            let i = f::at(arg, Int(0), cx)?;
            let j = f::at(arg, Int(1), cx)?;
            let operand4 = structured::fn_index_value(Int(0), cx)?;
            let operand5 = views::fn_as_value(depth, cx)?;
            let operand6 = structured::fn_index_value(Int(1), cx)?;
            let operand7 = f::list([mg_ops::fn_float(start, cx)?], cx);
            let types2 = f::list([Val::Type(Type::INDEX), Val::Type(Type::float(FloatFormat::F64))], cx);
            let arg2 = f::open_region(types2, cx)?;
            _ = f::of_length(arg2, Int(2), cx)?;
            let k = f::at(arg2, Int(0), cx)?;
            let total = f::at(arg2, Int(1), cx)?;
            let operand8 = f::list([mg_ops::fn_reduction_step(kind, total, buffers::fn_load(x,
                if f::eq(axis, Int(0), cx)?.bool()? { Some(f::list([k, j], cx)) } else { Some(f::list([i, k], cx)) }?,
                cx)?, cx)?], cx);
            _ = f::build(op!("scf.yield"), &[operand8], &[], Absent, cx)?;
            _ = buffers::fn_store(f::at(f::build(op!("scf.for"),
                &[operand4, operand5, operand6, operand7, f::close_region(cx)?], &[],
                Val::Type(Type::float(FloatFormat::F64)), cx)?, Int(0), cx)?, out, arg, cx)?;
            _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
            f::build(op!("scf.parallel"), &[operand, operand2, operand3, Val::EMPTY, f::close_region(cx)?], &[], Absent,
                cx)
        } else if buffers::fn_uses_scf(cx)?.bool()? {
            let bounds = f::map([sizes], |[n2], cx| Some(f::list([
                structured::fn_index_value(Int(0), cx)?, views::fn_as_value(n2, cx)?,
                structured::fn_index_value(Int(1), cx)?], cx)), cx)?;
            let depth2 = f::len(sizes, cx)?;
            let args2 = f::map([f::range(depth2, cx)?], |[_], cx| {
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
            let arg3 = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
                let i2 = f::at(item2, Int(0), cx)?;
                Some(f::list([i2], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg4 = f::at(carried, depth2, cx)?;
            _ = f::of_length(arg3, Int(2), cx)?;
            let i3 = f::at(arg3, Int(0), cx)?;
            let j2 = f::at(arg3, Int(1), cx)?;
            let operand9 = structured::fn_index_value(Int(0), cx)?;
            let operand10 = views::fn_as_value(depth, cx)?;
            let operand11 = structured::fn_index_value(Int(1), cx)?;
            let operand12 = f::list([mg_ops::fn_float(start, cx)?], cx);
            let types3 = f::list([Val::Type(Type::INDEX), Val::Type(Type::float(FloatFormat::F64))], cx);
            let arg5 = f::open_region(types3, cx)?;
            _ = f::of_length(arg5, Int(2), cx)?;
            let k2 = f::at(arg5, Int(0), cx)?;
            let total2 = f::at(arg5, Int(1), cx)?;
            let operand13 = f::list([mg_ops::fn_reduction_step(kind, total2, buffers::fn_load(x,
                if f::eq(axis, Int(0), cx)?.bool()? {
                    Some(f::list([k2, j2], cx))
                } else {
                    Some(f::list([i3, k2], cx))
                }?, cx)?, cx)?], cx);
            _ = f::build(op!("scf.yield"), &[operand13], &[], Absent, cx)?;
            let innermost = buffers::fn_store(f::at(f::build(op!("scf.for"),
                &[operand9, operand10, operand11, operand12, f::close_region(cx)?], &[],
                Val::Type(Type::float(FloatFormat::F64)), cx)?, Int(0), cx)?, out, arg3, cx)?;
            f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost, |[next, d2], cx| {
                let arg6 = f::at(carried, d2, cx)?;
                let list = f::at(bounds, d2, cx)?;
                _ = f::of_length(list, Int(3), cx)?;
                let low = f::at(list, Int(0), cx)?;
                let high = f::at(list, Int(1), cx)?;
                let step = f::at(list, Int(2), cx)?;
                _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                f::build(op!("scf.for"), &[low, high, step, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
            }, cx)
        } else {
            let depth3 = f::len(sizes, cx)?;
            let args3 = f::map([f::range(depth3, cx)?], |[_], cx| {
                let v2 = f::list([Val::Type(Type::INDEX)], cx);
                f::open_region(f::add(v2, f::types(Val::EMPTY, cx)?, cx)?, cx)
            }, cx)?;
            let carried2 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args3],
                |[item3], cx| if f::le(Int(1), f::len(item3, cx)?, cx)?.bool()? {
                    let rest2 = f::slice(item3, Int(1), f::add(f::sub(f::len(item3, cx)?, Int(1), cx)?, Int(1), cx)?,
                        cx)?;
                    Some(f::list([rest2], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?;
            let arg7 = f::concat(f::map([args3], |[item4], cx| if f::le(Int(1), f::len(item4, cx)?, cx)?.bool()? {
                let i4 = f::at(item4, Int(0), cx)?;
                Some(f::list([i4], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg8 = f::at(carried2, depth3, cx)?;
            _ = f::of_length(arg7, Int(2), cx)?;
            let i5 = f::at(arg7, Int(0), cx)?;
            let j3 = f::at(arg7, Int(1), cx)?;
            let operand14 = structured::fn_index_value(Int(0), cx)?;
            let operand15 = views::fn_as_value(depth, cx)?;
            let operand16 = structured::fn_index_value(Int(1), cx)?;
            let operand17 = f::list([mg_ops::fn_float(start, cx)?], cx);
            let types4 = f::list([Val::Type(Type::INDEX), Val::Type(Type::float(FloatFormat::F64))], cx);
            let arg9 = f::open_region(types4, cx)?;
            _ = f::of_length(arg9, Int(2), cx)?;
            let k3 = f::at(arg9, Int(0), cx)?;
            let total3 = f::at(arg9, Int(1), cx)?;
            let operand18 = f::list([mg_ops::fn_reduction_step(kind, total3, buffers::fn_load(x,
                if f::eq(axis, Int(0), cx)?.bool()? {
                    Some(f::list([k3, j3], cx))
                } else {
                    Some(f::list([i5, k3], cx))
                }?, cx)?, cx)?], cx);
            _ = f::build(op!("scf.yield"), &[operand18], &[], Absent, cx)?;
            let innermost2 = buffers::fn_store(f::at(f::build(op!("scf.for"),
                &[operand14, operand15, operand16, operand17, f::close_region(cx)?], &[],
                Val::Type(Type::float(FloatFormat::F64)), cx)?, Int(0), cx)?, out, arg7, cx)?;
            f::fold(f::reverse(f::range(depth3, cx)?, cx)?, innermost2, |[next2, d3], cx| {
                let arg10 = f::at(carried2, d3, cx)?;
                _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                let operand19 = views::fn_as_operands(f::list([f::at(sizes, d3, cx)?], cx), cx)?;
                let v3 = f::close_region(cx)?;
                let v4 = dialect_affine::fn_affine_bound(Int(0), cx)?;
                let subject = f::at(sizes, d3, cx)?;
                f::build(op!("affine.for"), &[Val::EMPTY, operand19, Val::EMPTY, v3],
                    &[v4, dialect_affine::fn_affine_bound(f::at(subject, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
            }, cx)
        }?;
        Some(out)
    } else {
        let out2 = buffers::fn_allocate(t, views::fn_as_operands(sizes, cx)?, cx)?;
        _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()?
            && f::lt(Int(0), f::len(sizes, cx)?, cx)?.bool()? {
            let operand20 = f::map([sizes], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
            let operand21 = f::map([sizes], |[n3], cx| views::fn_as_value(n3, cx), cx)?;
            let operand22 = f::map([sizes], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
            let types5 = f::map([sizes], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
            let arg11 = f::open_region(types5, cx)?;
            _ = buffers::fn_store(mg_ops::fn_float(start, cx)?, out2, arg11, cx)?;
            _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
            f::build(op!("scf.parallel"), &[operand20, operand21, operand22, Val::EMPTY, f::close_region(cx)?], &[],
                Absent, cx)
        } else if buffers::fn_uses_scf(cx)?.bool()? {
            let bounds2 = f::map([sizes], |[n4], cx| Some(f::list([
                structured::fn_index_value(Int(0), cx)?, views::fn_as_value(n4, cx)?,
                structured::fn_index_value(Int(1), cx)?], cx)), cx)?;
            let depth4 = f::len(sizes, cx)?;
            let args4 = f::map([f::range(depth4, cx)?], |[_], cx| {
                let v5 = f::list([Val::Type(Type::INDEX)], cx);
                f::open_region(f::add(v5, f::types(Val::EMPTY, cx)?, cx)?, cx)
            }, cx)?;
            let carried3 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args4],
                |[item5], cx| if f::le(Int(1), f::len(item5, cx)?, cx)?.bool()? {
                    let rest3 = f::slice(item5, Int(1), f::add(f::sub(f::len(item5, cx)?, Int(1), cx)?, Int(1), cx)?,
                        cx)?;
                    Some(f::list([rest3], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?;
            let arg12 = f::concat(f::map([args4], |[item6], cx| if f::le(Int(1), f::len(item6, cx)?, cx)?.bool()? {
                let i6 = f::at(item6, Int(0), cx)?;
                Some(f::list([i6], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg13 = f::at(carried3, depth4, cx)?;
            let innermost3 = buffers::fn_store(mg_ops::fn_float(start, cx)?, out2, arg12, cx)?;
            f::fold(f::reverse(f::range(depth4, cx)?, cx)?, innermost3, |[next3, d4], cx| {
                let arg14 = f::at(carried3, d4, cx)?;
                let list2 = f::at(bounds2, d4, cx)?;
                _ = f::of_length(list2, Int(3), cx)?;
                let low2 = f::at(list2, Int(0), cx)?;
                let high2 = f::at(list2, Int(1), cx)?;
                let step2 = f::at(list2, Int(2), cx)?;
                _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                f::build(op!("scf.for"), &[low2, high2, step2, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
            }, cx)
        } else {
            let depth5 = f::len(sizes, cx)?;
            let args5 = f::map([f::range(depth5, cx)?], |[_], cx| {
                let v6 = f::list([Val::Type(Type::INDEX)], cx);
                f::open_region(f::add(v6, f::types(Val::EMPTY, cx)?, cx)?, cx)
            }, cx)?;
            let carried4 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args5],
                |[item7], cx| if f::le(Int(1), f::len(item7, cx)?, cx)?.bool()? {
                    let rest4 = f::slice(item7, Int(1), f::add(f::sub(f::len(item7, cx)?, Int(1), cx)?, Int(1), cx)?,
                        cx)?;
                    Some(f::list([rest4], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?;
            let arg15 = f::concat(f::map([args5], |[item8], cx| if f::le(Int(1), f::len(item8, cx)?, cx)?.bool()? {
                let i7 = f::at(item8, Int(0), cx)?;
                Some(f::list([i7], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg16 = f::at(carried4, depth5, cx)?;
            let innermost4 = buffers::fn_store(mg_ops::fn_float(start, cx)?, out2, arg15, cx)?;
            f::fold(f::reverse(f::range(depth5, cx)?, cx)?, innermost4, |[next4, d5], cx| {
                let arg17 = f::at(carried4, d5, cx)?;
                _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                let operand23 = views::fn_as_operands(f::list([f::at(sizes, d5, cx)?], cx), cx)?;
                let v7 = f::close_region(cx)?;
                let v8 = dialect_affine::fn_affine_bound(Int(0), cx)?;
                let subject2 = f::at(sizes, d5, cx)?;
                f::build(op!("affine.for"), &[Val::EMPTY, operand23, Val::EMPTY, v7],
                    &[v8, dialect_affine::fn_affine_bound(f::at(subject2, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
            }, cx)
        }?;
        let sizes2 = f::list([f::at(sizes, Int(0), cx)?, depth, f::at(sizes, Int(1), cx)?], cx);
        _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()?
            && f::lt(Int(0), f::len(sizes2, cx)?, cx)?.bool()? {
            let operand24 = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
            let operand25 = f::map([sizes2], |[n5], cx| views::fn_as_value(n5, cx), cx)?;
            let operand26 = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
            let types6 = f::map([sizes2], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
            let arg18 = f::open_region(types6, cx)?;
            _ = f::of_length(arg18, Int(3), cx)?;
            let i8 = f::at(arg18, Int(0), cx)?;
            let k4 = f::at(arg18, Int(1), cx)?;
            let j4 = f::at(arg18, Int(2), cx)?;
            let arg19 = buffers::fn_load(out2, f::list([i8, j4], cx), cx)?;
            _ = buffers::fn_store(mg_ops::fn_reduction_step(kind, arg19, buffers::fn_load(x,
                if f::eq(axis, Int(0), cx)?.bool()? {
                    Some(f::list([k4, j4], cx))
                } else {
                    Some(f::list([i8, k4], cx))
                }?, cx)?, cx)?, out2, f::list([i8, j4], cx), cx)?;
            _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
            f::build(op!("scf.parallel"), &[operand24, operand25, operand26, Val::EMPTY, f::close_region(cx)?], &[],
                Absent, cx)
        } else if buffers::fn_uses_scf(cx)?.bool()? {
            let bounds3 = f::map([sizes2], |[n6], cx| Some(f::list([
                structured::fn_index_value(Int(0), cx)?, views::fn_as_value(n6, cx)?,
                structured::fn_index_value(Int(1), cx)?], cx)), cx)?;
            let depth6 = f::len(sizes2, cx)?;
            let args6 = f::map([f::range(depth6, cx)?], |[_], cx| {
                let v9 = f::list([Val::Type(Type::INDEX)], cx);
                f::open_region(f::add(v9, f::types(Val::EMPTY, cx)?, cx)?, cx)
            }, cx)?;
            let carried5 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args6],
                |[item9], cx| if f::le(Int(1), f::len(item9, cx)?, cx)?.bool()? {
                    let rest5 = f::slice(item9, Int(1), f::add(f::sub(f::len(item9, cx)?, Int(1), cx)?, Int(1), cx)?,
                        cx)?;
                    Some(f::list([rest5], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?;
            let arg20 = f::concat(f::map([args6], |[item10], cx| if f::le(Int(1), f::len(item10, cx)?, cx)?.bool()? {
                let i9 = f::at(item10, Int(0), cx)?;
                Some(f::list([i9], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg21 = f::at(carried5, depth6, cx)?;
            _ = f::of_length(arg20, Int(3), cx)?;
            let i10 = f::at(arg20, Int(0), cx)?;
            let k5 = f::at(arg20, Int(1), cx)?;
            let j5 = f::at(arg20, Int(2), cx)?;
            let arg22 = buffers::fn_load(out2, f::list([i10, j5], cx), cx)?;
            let innermost5 = buffers::fn_store(mg_ops::fn_reduction_step(kind, arg22,
                buffers::fn_load(x, if f::eq(axis, Int(0), cx)?.bool()? {
                    Some(f::list([k5, j5], cx))
                } else {
                    Some(f::list([i10, k5], cx))
                }?, cx)?, cx)?, out2, f::list([i10, j5], cx), cx)?;
            f::fold(f::reverse(f::range(depth6, cx)?, cx)?, innermost5, |[next5, d6], cx| {
                let arg23 = f::at(carried5, d6, cx)?;
                let list3 = f::at(bounds3, d6, cx)?;
                _ = f::of_length(list3, Int(3), cx)?;
                let low3 = f::at(list3, Int(0), cx)?;
                let high3 = f::at(list3, Int(1), cx)?;
                let step3 = f::at(list3, Int(2), cx)?;
                _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                f::build(op!("scf.for"), &[low3, high3, step3, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
            }, cx)
        } else {
            let depth7 = f::len(sizes2, cx)?;
            let args7 = f::map([f::range(depth7, cx)?], |[_], cx| {
                let v10 = f::list([Val::Type(Type::INDEX)], cx);
                f::open_region(f::add(v10, f::types(Val::EMPTY, cx)?, cx)?, cx)
            }, cx)?;
            let carried6 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args7],
                |[item11], cx| if f::le(Int(1), f::len(item11, cx)?, cx)?.bool()? {
                    let rest6 = f::slice(item11, Int(1), f::add(f::sub(f::len(item11, cx)?, Int(1), cx)?, Int(1), cx)?,
                        cx)?;
                    Some(f::list([rest6], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?;
            let arg24 = f::concat(f::map([args7], |[item12], cx| if f::le(Int(1), f::len(item12, cx)?, cx)?.bool()? {
                let i11 = f::at(item12, Int(0), cx)?;
                Some(f::list([i11], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg25 = f::at(carried6, depth7, cx)?;
            _ = f::of_length(arg24, Int(3), cx)?;
            let i12 = f::at(arg24, Int(0), cx)?;
            let k6 = f::at(arg24, Int(1), cx)?;
            let j6 = f::at(arg24, Int(2), cx)?;
            let arg26 = buffers::fn_load(out2, f::list([i12, j6], cx), cx)?;
            let innermost6 = buffers::fn_store(mg_ops::fn_reduction_step(kind, arg26,
                buffers::fn_load(x, if f::eq(axis, Int(0), cx)?.bool()? {
                    Some(f::list([k6, j6], cx))
                } else {
                    Some(f::list([i12, k6], cx))
                }?, cx)?, cx)?, out2, f::list([i12, j6], cx), cx)?;
            f::fold(f::reverse(f::range(depth7, cx)?, cx)?, innermost6, |[next6, d7], cx| {
                let arg27 = f::at(carried6, d7, cx)?;
                _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                let operand27 = views::fn_as_operands(f::list([f::at(sizes2, d7, cx)?], cx), cx)?;
                let v11 = f::close_region(cx)?;
                let v12 = dialect_affine::fn_affine_bound(Int(0), cx)?;
                let subject3 = f::at(sizes2, d7, cx)?;
                f::build(op!("affine.for"), &[Val::EMPTY, operand27, Val::EMPTY, v11],
                    &[v12, dialect_affine::fn_affine_bound(f::at(subject3, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
            }, cx)
        }?;
        Some(out2)
    }
}
pub const RULE_REDUCE: RuleDef = RuleDef::new("Reduce", 65538, code!(rule_reduce));
fn rule_matmul([x, y, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let t = f::r#type(r, cx)?;
    let sizes = fn_checked_sizes(op, cx)?;
    let wanted = f::at(f::shape(f::op_operand(op, Int(0), cx)?, cx)?, Int(1), cx)?;
    let dims = f::list(
        [f::list([f::op_operand(op, Int(0), cx)?, Int(1)], cx), f::list([f::op_operand(op, Int(1), cx)?, Int(0)], cx)],
        cx);
    let v = f::list([wanted], cx);
    let known = f::concat(f::map([f::add(v, f::concat(f::map([dims], |[item], cx| {
        let x2 = f::at(item, Int(0), cx)?;
        let d = f::at(item, Int(1), cx)?;
        Some(f::list([f::at(f::shape(x2, cx)?, d, cx)?], cx))
    }, cx)?, cx)?, cx)?],
        |[n], cx| if !f::eq(n, Int(i64::MIN), cx)?.bool()? { Some(f::list([n], cx)) } else { Some(Val::EMPTY) }, cx)?,
        cx)?;
    let asked = f::concat(f::map([dims], |[item2], cx| {
        let x3 = f::at(item2, Int(0), cx)?;
        let d2 = f::at(item2, Int(1), cx)?;
        if f::eq(f::at(f::shape(x3, cx)?, d2, cx)?, Int(i64::MIN), cx)?.bool()? {
            let arg = structured::fn_index_value(d2, cx)?;
            Some(f::list([f::build(op!("memref.dim"), &[x3, arg], &[], Absent, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)?;
    let depth = if !f::eq(wanted, Int(i64::MIN), cx)?.bool()? && f::eq(f::len(asked, cx)?, Int(0), cx)?.bool()? {
        Some(f::list([wanted, Absent], cx))
    } else {
        let list = if f::le(Int(1), f::len(known, cx)?, cx)?.bool()? {
            let n2 = f::at(known, Int(0), cx)?;
            let v2 = f::list([structured::fn_index_value(n2, cx)?], cx);
            f::add(v2, asked, cx)
        } else {
            Some(asked)
        }?;
        let size = f::at(list, Int(0), cx)?;
        let others = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
        _ = f::map([others], |[other], cx| {
            let operand = structured::fn_equal(other, size, cx)?;
            f::build(op!("cf.assert"), &[operand], &[f::add(
                f::add(f::add(text!("'"), f::op_name(op, cx)?, cx)?, text!("' got sizes that differ in "), cx)?,
                text!("the inner dimension"), cx)?], Absent, cx)
        }, cx)?;
        Some(f::list(
            [wanted, if f::eq(wanted, Int(i64::MIN), cx)?.bool()? { f::some(size, cx) } else { Some(Absent) }?], cx))
    }?;
    if cx.option(text!("parallel"))?.bool()? {
        let out = buffers::fn_allocate(t, views::fn_as_operands(sizes, cx)?, cx)?;
        _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()?
            && f::lt(Int(0), f::len(sizes, cx)?, cx)?.bool()? {
            let operand2 = f::map([sizes], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
            let operand3 = f::map([sizes], |[n3], cx| views::fn_as_value(n3, cx), cx)?;
            let operand4 = f::map([sizes], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
            let types = f::map([sizes], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
            let arg2 = f::open_region(types, cx)?;
            _ = f::of_length(arg2, Int(2), cx)?;
            let i = f::at(arg2, Int(0), cx)?;
            let j = f::at(arg2, Int(1), cx)?;
            let operand5 = structured::fn_index_value(Int(0), cx)?;
            let operand6 = views::fn_as_value(depth, cx)?;
            let operand7 = structured::fn_index_value(Int(1), cx)?;
            let operand8 = f::list([mg_ops::fn_float(Val::float(0.0), cx)?], cx);
            let types2 = f::list([Val::Type(Type::INDEX), Val::Type(Type::float(FloatFormat::F64))], cx);
            let arg3 = f::open_region(types2, cx)?;
            _ = f::of_length(arg3, Int(2), cx)?;
            let k = f::at(arg3, Int(0), cx)?;
            let total = f::at(arg3, Int(1), cx)?;
            let operand9 = f::list([mg_ops::fn_product_step(total, buffers::fn_load(x, f::list([i, k], cx), cx)?,
                buffers::fn_load(y, f::list([k, j], cx), cx)?, cx)?], cx);
            _ = f::build(op!("scf.yield"), &[operand9], &[], Absent, cx)?;
            _ = buffers::fn_store(f::at(f::build(op!("scf.for"),
                &[operand5, operand6, operand7, operand8, f::close_region(cx)?], &[],
                Val::Type(Type::float(FloatFormat::F64)), cx)?, Int(0), cx)?, out, arg2, cx)?;
            _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
            f::build(op!("scf.parallel"), &[operand2, operand3, operand4, Val::EMPTY, f::close_region(cx)?], &[],
                Absent, cx)
        } else if buffers::fn_uses_scf(cx)?.bool()? {
            let bounds = f::map([sizes], |[n4], cx| Some(f::list([
                structured::fn_index_value(Int(0), cx)?, views::fn_as_value(n4, cx)?,
                structured::fn_index_value(Int(1), cx)?], cx)), cx)?;
            let depth2 = f::len(sizes, cx)?;
            let args2 = f::map([f::range(depth2, cx)?], |[_], cx| {
                let v3 = f::list([Val::Type(Type::INDEX)], cx);
                f::open_region(f::add(v3, f::types(Val::EMPTY, cx)?, cx)?, cx)
            }, cx)?;
            let carried = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args2],
                |[item3], cx| if f::le(Int(1), f::len(item3, cx)?, cx)?.bool()? {
                    let rest = f::slice(item3, Int(1), f::add(f::sub(f::len(item3, cx)?, Int(1), cx)?, Int(1), cx)?,
                        cx)?;
                    Some(f::list([rest], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?;
            let arg4 = f::concat(f::map([args2], |[item4], cx| if f::le(Int(1), f::len(item4, cx)?, cx)?.bool()? {
                let i2 = f::at(item4, Int(0), cx)?;
                Some(f::list([i2], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg5 = f::at(carried, depth2, cx)?;
            _ = f::of_length(arg4, Int(2), cx)?;
            let i3 = f::at(arg4, Int(0), cx)?;
            let j2 = f::at(arg4, Int(1), cx)?;
            let operand10 = structured::fn_index_value(Int(0), cx)?;
            let operand11 = views::fn_as_value(depth, cx)?;
            let operand12 = structured::fn_index_value(Int(1), cx)?;
            let operand13 = f::list([mg_ops::fn_float(Val::float(0.0), cx)?], cx);
            let types3 = f::list([Val::Type(Type::INDEX), Val::Type(Type::float(FloatFormat::F64))], cx);
            let arg6 = f::open_region(types3, cx)?;
            _ = f::of_length(arg6, Int(2), cx)?;
            let k2 = f::at(arg6, Int(0), cx)?;
            let total2 = f::at(arg6, Int(1), cx)?;
            let operand14 = f::list([mg_ops::fn_product_step(total2, buffers::fn_load(x, f::list([i3, k2], cx), cx)?,
                buffers::fn_load(y, f::list([k2, j2], cx), cx)?, cx)?], cx);
            _ = f::build(op!("scf.yield"), &[operand14], &[], Absent, cx)?;
            let innermost = buffers::fn_store(f::at(f::build(op!("scf.for"),
                &[operand10, operand11, operand12, operand13, f::close_region(cx)?], &[],
                Val::Type(Type::float(FloatFormat::F64)), cx)?, Int(0), cx)?, out, arg4, cx)?;
            f::fold(f::reverse(f::range(depth2, cx)?, cx)?, innermost, |[next, d3], cx| {
                let arg7 = f::at(carried, d3, cx)?;
                let list2 = f::at(bounds, d3, cx)?;
                _ = f::of_length(list2, Int(3), cx)?;
                let low = f::at(list2, Int(0), cx)?;
                let high = f::at(list2, Int(1), cx)?;
                let step = f::at(list2, Int(2), cx)?;
                _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                f::build(op!("scf.for"), &[low, high, step, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
            }, cx)
        } else {
            let depth3 = f::len(sizes, cx)?;
            let args3 = f::map([f::range(depth3, cx)?], |[_], cx| {
                let v4 = f::list([Val::Type(Type::INDEX)], cx);
                f::open_region(f::add(v4, f::types(Val::EMPTY, cx)?, cx)?, cx)
            }, cx)?;
            let carried2 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args3],
                |[item5], cx| if f::le(Int(1), f::len(item5, cx)?, cx)?.bool()? {
                    let rest2 = f::slice(item5, Int(1), f::add(f::sub(f::len(item5, cx)?, Int(1), cx)?, Int(1), cx)?,
                        cx)?;
                    Some(f::list([rest2], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?;
            let arg8 = f::concat(f::map([args3], |[item6], cx| if f::le(Int(1), f::len(item6, cx)?, cx)?.bool()? {
                let i4 = f::at(item6, Int(0), cx)?;
                Some(f::list([i4], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg9 = f::at(carried2, depth3, cx)?;
            _ = f::of_length(arg8, Int(2), cx)?;
            let i5 = f::at(arg8, Int(0), cx)?;
            let j3 = f::at(arg8, Int(1), cx)?;
            let operand15 = structured::fn_index_value(Int(0), cx)?;
            let operand16 = views::fn_as_value(depth, cx)?;
            let operand17 = structured::fn_index_value(Int(1), cx)?;
            let operand18 = f::list([mg_ops::fn_float(Val::float(0.0), cx)?], cx);
            let types4 = f::list([Val::Type(Type::INDEX), Val::Type(Type::float(FloatFormat::F64))], cx);
            let arg10 = f::open_region(types4, cx)?;
            _ = f::of_length(arg10, Int(2), cx)?;
            let k3 = f::at(arg10, Int(0), cx)?;
            let total3 = f::at(arg10, Int(1), cx)?;
            let operand19 = f::list([mg_ops::fn_product_step(total3, buffers::fn_load(x, f::list([i5, k3], cx), cx)?,
                buffers::fn_load(y, f::list([k3, j3], cx), cx)?, cx)?], cx);
            _ = f::build(op!("scf.yield"), &[operand19], &[], Absent, cx)?;
            let innermost2 = buffers::fn_store(f::at(f::build(op!("scf.for"),
                &[operand15, operand16, operand17, operand18, f::close_region(cx)?], &[],
                Val::Type(Type::float(FloatFormat::F64)), cx)?, Int(0), cx)?, out, arg8, cx)?;
            f::fold(f::reverse(f::range(depth3, cx)?, cx)?, innermost2, |[next2, d4], cx| {
                let arg11 = f::at(carried2, d4, cx)?;
                _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                let operand20 = views::fn_as_operands(f::list([f::at(sizes, d4, cx)?], cx), cx)?;
                let v5 = f::close_region(cx)?;
                let v6 = dialect_affine::fn_affine_bound(Int(0), cx)?;
                let subject = f::at(sizes, d4, cx)?;
                f::build(op!("affine.for"), &[Val::EMPTY, operand20, Val::EMPTY, v5],
                    &[v6, dialect_affine::fn_affine_bound(f::at(subject, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
            }, cx)
        }?;
        Some(out)
    } else {
        let out2 = buffers::fn_allocate(t, views::fn_as_operands(sizes, cx)?, cx)?;
        _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()?
            && f::lt(Int(0), f::len(sizes, cx)?, cx)?.bool()? {
            let operand21 = f::map([sizes], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
            let operand22 = f::map([sizes], |[n5], cx| views::fn_as_value(n5, cx), cx)?;
            let operand23 = f::map([sizes], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
            let types5 = f::map([sizes], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
            let arg12 = f::open_region(types5, cx)?;
            _ = buffers::fn_store(mg_ops::fn_float(Val::float(0.0), cx)?, out2, arg12, cx)?;
            _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
            f::build(op!("scf.parallel"), &[operand21, operand22, operand23, Val::EMPTY, f::close_region(cx)?], &[],
                Absent, cx)
        } else if buffers::fn_uses_scf(cx)?.bool()? {
            let bounds2 = f::map([sizes], |[n6], cx| Some(f::list([
                structured::fn_index_value(Int(0), cx)?, views::fn_as_value(n6, cx)?,
                structured::fn_index_value(Int(1), cx)?], cx)), cx)?;
            let depth4 = f::len(sizes, cx)?;
            let args4 = f::map([f::range(depth4, cx)?], |[_], cx| {
                let v7 = f::list([Val::Type(Type::INDEX)], cx);
                f::open_region(f::add(v7, f::types(Val::EMPTY, cx)?, cx)?, cx)
            }, cx)?;
            let carried3 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args4],
                |[item7], cx| if f::le(Int(1), f::len(item7, cx)?, cx)?.bool()? {
                    let rest3 = f::slice(item7, Int(1), f::add(f::sub(f::len(item7, cx)?, Int(1), cx)?, Int(1), cx)?,
                        cx)?;
                    Some(f::list([rest3], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?;
            let arg13 = f::concat(f::map([args4], |[item8], cx| if f::le(Int(1), f::len(item8, cx)?, cx)?.bool()? {
                let i6 = f::at(item8, Int(0), cx)?;
                Some(f::list([i6], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg14 = f::at(carried3, depth4, cx)?;
            let innermost3 = buffers::fn_store(mg_ops::fn_float(Val::float(0.0), cx)?, out2, arg13, cx)?;
            f::fold(f::reverse(f::range(depth4, cx)?, cx)?, innermost3, |[next3, d5], cx| {
                let arg15 = f::at(carried3, d5, cx)?;
                let list3 = f::at(bounds2, d5, cx)?;
                _ = f::of_length(list3, Int(3), cx)?;
                let low2 = f::at(list3, Int(0), cx)?;
                let high2 = f::at(list3, Int(1), cx)?;
                let step2 = f::at(list3, Int(2), cx)?;
                _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                f::build(op!("scf.for"), &[low2, high2, step2, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
            }, cx)
        } else {
            let depth5 = f::len(sizes, cx)?;
            let args5 = f::map([f::range(depth5, cx)?], |[_], cx| {
                let v8 = f::list([Val::Type(Type::INDEX)], cx);
                f::open_region(f::add(v8, f::types(Val::EMPTY, cx)?, cx)?, cx)
            }, cx)?;
            let carried4 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args5],
                |[item9], cx| if f::le(Int(1), f::len(item9, cx)?, cx)?.bool()? {
                    let rest4 = f::slice(item9, Int(1), f::add(f::sub(f::len(item9, cx)?, Int(1), cx)?, Int(1), cx)?,
                        cx)?;
                    Some(f::list([rest4], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?;
            let arg16 = f::concat(f::map([args5], |[item10], cx| if f::le(Int(1), f::len(item10, cx)?, cx)?.bool()? {
                let i7 = f::at(item10, Int(0), cx)?;
                Some(f::list([i7], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg17 = f::at(carried4, depth5, cx)?;
            let innermost4 = buffers::fn_store(mg_ops::fn_float(Val::float(0.0), cx)?, out2, arg16, cx)?;
            f::fold(f::reverse(f::range(depth5, cx)?, cx)?, innermost4, |[next4, d6], cx| {
                let arg18 = f::at(carried4, d6, cx)?;
                _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                let operand24 = views::fn_as_operands(f::list([f::at(sizes, d6, cx)?], cx), cx)?;
                let v9 = f::close_region(cx)?;
                let v10 = dialect_affine::fn_affine_bound(Int(0), cx)?;
                let subject2 = f::at(sizes, d6, cx)?;
                f::build(op!("affine.for"), &[Val::EMPTY, operand24, Val::EMPTY, v9],
                    &[v10, dialect_affine::fn_affine_bound(f::at(subject2, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
            }, cx)
        }?;
        let sizes2 = f::list([f::at(sizes, Int(0), cx)?, depth, f::at(sizes, Int(1), cx)?], cx);
        _ = if cx.option(text!("parallel"))?.bool()? && Bool(true).bool()?
            && f::lt(Int(0), f::len(sizes2, cx)?, cx)?.bool()? {
            let operand25 = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
            let operand26 = f::map([sizes2], |[n7], cx| views::fn_as_value(n7, cx), cx)?;
            let operand27 = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
            let types6 = f::map([sizes2], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
            let arg19 = f::open_region(types6, cx)?;
            _ = f::of_length(arg19, Int(3), cx)?;
            let i8 = f::at(arg19, Int(0), cx)?;
            let k4 = f::at(arg19, Int(1), cx)?;
            let j4 = f::at(arg19, Int(2), cx)?;
            let arg20 = buffers::fn_load(out2, f::list([i8, j4], cx), cx)?;
            _ = buffers::fn_store(mg_ops::fn_product_step(arg20, buffers::fn_load(x, f::list([i8, k4], cx), cx)?,
                buffers::fn_load(y, f::list([k4, j4], cx), cx)?, cx)?, out2, f::list([i8, j4], cx), cx)?;
            _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
            f::build(op!("scf.parallel"), &[operand25, operand26, operand27, Val::EMPTY, f::close_region(cx)?], &[],
                Absent, cx)
        } else if buffers::fn_uses_scf(cx)?.bool()? {
            let bounds3 = f::map([sizes2], |[n8], cx| Some(f::list([
                structured::fn_index_value(Int(0), cx)?, views::fn_as_value(n8, cx)?,
                structured::fn_index_value(Int(1), cx)?], cx)), cx)?;
            let depth6 = f::len(sizes2, cx)?;
            let args6 = f::map([f::range(depth6, cx)?], |[_], cx| {
                let v11 = f::list([Val::Type(Type::INDEX)], cx);
                f::open_region(f::add(v11, f::types(Val::EMPTY, cx)?, cx)?, cx)
            }, cx)?;
            let carried5 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args6],
                |[item11], cx| if f::le(Int(1), f::len(item11, cx)?, cx)?.bool()? {
                    let rest5 = f::slice(item11, Int(1), f::add(f::sub(f::len(item11, cx)?, Int(1), cx)?, Int(1), cx)?,
                        cx)?;
                    Some(f::list([rest5], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?;
            let arg21 = f::concat(f::map([args6], |[item12], cx| if f::le(Int(1), f::len(item12, cx)?, cx)?.bool()? {
                let i9 = f::at(item12, Int(0), cx)?;
                Some(f::list([i9], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg22 = f::at(carried5, depth6, cx)?;
            _ = f::of_length(arg21, Int(3), cx)?;
            let i10 = f::at(arg21, Int(0), cx)?;
            let k5 = f::at(arg21, Int(1), cx)?;
            let j5 = f::at(arg21, Int(2), cx)?;
            let arg23 = buffers::fn_load(out2, f::list([i10, j5], cx), cx)?;
            let innermost5 = buffers::fn_store(mg_ops::fn_product_step(arg23,
                buffers::fn_load(x, f::list([i10, k5], cx), cx)?, buffers::fn_load(y, f::list([k5, j5], cx), cx)?, cx)?,
                out2, f::list([i10, j5], cx), cx)?;
            f::fold(f::reverse(f::range(depth6, cx)?, cx)?, innermost5, |[next5, d7], cx| {
                let arg24 = f::at(carried5, d7, cx)?;
                let list4 = f::at(bounds3, d7, cx)?;
                _ = f::of_length(list4, Int(3), cx)?;
                let low3 = f::at(list4, Int(0), cx)?;
                let high3 = f::at(list4, Int(1), cx)?;
                let step3 = f::at(list4, Int(2), cx)?;
                _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                f::build(op!("scf.for"), &[low3, high3, step3, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
            }, cx)
        } else {
            let depth7 = f::len(sizes2, cx)?;
            let args7 = f::map([f::range(depth7, cx)?], |[_], cx| {
                let v12 = f::list([Val::Type(Type::INDEX)], cx);
                f::open_region(f::add(v12, f::types(Val::EMPTY, cx)?, cx)?, cx)
            }, cx)?;
            let carried6 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args7],
                |[item13], cx| if f::le(Int(1), f::len(item13, cx)?, cx)?.bool()? {
                    let rest6 = f::slice(item13, Int(1), f::add(f::sub(f::len(item13, cx)?, Int(1), cx)?, Int(1), cx)?,
                        cx)?;
                    Some(f::list([rest6], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?;
            let arg25 = f::concat(f::map([args7], |[item14], cx| if f::le(Int(1), f::len(item14, cx)?, cx)?.bool()? {
                let i11 = f::at(item14, Int(0), cx)?;
                Some(f::list([i11], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?;
            let arg26 = f::at(carried6, depth7, cx)?;
            _ = f::of_length(arg25, Int(3), cx)?;
            let i12 = f::at(arg25, Int(0), cx)?;
            let k6 = f::at(arg25, Int(1), cx)?;
            let j6 = f::at(arg25, Int(2), cx)?;
            let arg27 = buffers::fn_load(out2, f::list([i12, j6], cx), cx)?;
            let innermost6 = buffers::fn_store(mg_ops::fn_product_step(arg27,
                buffers::fn_load(x, f::list([i12, k6], cx), cx)?, buffers::fn_load(y, f::list([k6, j6], cx), cx)?, cx)?,
                out2, f::list([i12, j6], cx), cx)?;
            f::fold(f::reverse(f::range(depth7, cx)?, cx)?, innermost6, |[next6, d8], cx| {
                let arg28 = f::at(carried6, d8, cx)?;
                _ = f::build(op!("affine.yield"), &[Val::EMPTY], &[], Absent, cx)?;
                let operand28 = views::fn_as_operands(f::list([f::at(sizes2, d8, cx)?], cx), cx)?;
                let v13 = f::close_region(cx)?;
                let v14 = dialect_affine::fn_affine_bound(Int(0), cx)?;
                let subject3 = f::at(sizes2, d8, cx)?;
                f::build(op!("affine.for"), &[Val::EMPTY, operand28, Val::EMPTY, v13],
                    &[v14, dialect_affine::fn_affine_bound(f::at(subject3, Int(0), cx)?, cx)?, Int(1)], Absent, cx)
            }, cx)
        }?;
        Some(out2)
    }
}
pub const RULE_MATMUL: RuleDef = RuleDef::new("Matmul", 65538, code!(rule_matmul));
fn type_rule([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_mg::fn_mg_tensor(f::r#type(t, cx)?, cx)?.bool()?, "mg.Tensor($t)", cx)?;
    _ = f::guard(buffers::fn_is_dense(t, cx)?.bool()?, "is_dense($t)", cx)?;
    f::memref_type(f::shape(t, cx)?, Val::Type(Type::float(FloatFormat::F64)), Absent, Absent, cx)
}
fn type_rule2([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_function(t, cx)?.bool()?, "is_function($t)", cx)?;
    f::function_type(f::lowered_types(f::inputs(t, cx)?, cx)?, f::lowered_types(f::outputs(t, cx)?, cx)?, cx)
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
pub const PASS_CONVERT_MG_TO_AFFINE: PassDef = PassDef { name: "convert-mg-to-affine",
    summary: "Turn `mg` ops into affine loops over buffers, and tensors of `f64` into memrefs wherever they go.",
    options: &[
        OptionDef::new("buffer-alignment", OptionValue::Int(0i64),
            "What the address of each new buffer is a multiple of, in bytes; 0 leaves it to `malloc`."),
        OptionDef::new("parallel", OptionValue::Bool(false),
            "Make `scf.parallel` loops of `mg` ops and of copies, which can become GPU kernels.")], counters: &[],
    requirements: &[code!(requirement)], kind: PassKind::Lowering(Target { 
        preparations: &[("mg_lowering::memory::mark_boundaries", Some(mg_lowering::memory::mark_boundaries))],
        forbidden: &[], within: None,
        legal: &["arith", "math", "memref", "llvm.intr.stacksave", "llvm.intr.stackrestore"],
        illegal: &["mg", "mg_memory.scratch"], retyped: &[
            "affine", "arith.constant", "arith.select", "cf", "func", "memref.alloca_scope",
            "memref.alloca_scope.return", "scf"], types: &[code!(type_rule), code!(type_rule2)],
        ownership: Some([code!(own_rule), code!(own_rule2), code!(own_rule3)]) }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_MG_TO_AFFINE };
