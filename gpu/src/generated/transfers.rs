// Generated from gpu/rules/transfers.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_size(m: Val, d: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::at(f::shape(m, cx)?, d, cx)?, Int(i64::MIN), cx)?.bool()? {
        let operand = lowering::structured::fn_index_value(d, cx)?;
        f::build(op!("memref.dim"), &[m, operand], &[], Absent, cx)
    } else {
        lowering::structured::fn_index_value(f::at(f::shape(m, cx)?, d, cx)?, cx)
    }
}
pub fn fn_sizes(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(f::rank(m, cx)?, cx)?], |[d], cx| fn_size(m, d, cx), cx)
}
pub fn fn_dynamic_sizes(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::range(f::rank(m, cx)?, cx)?], |[d], cx| if f::eq(f::at(f::shape(m, cx)?, d, cx)?,
        Int(i64::MIN), cx)?.bool()? {
        Some(f::list([fn_size(m, d, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)
}
pub fn fn_open(values: Val, known: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([values, known],
        |[x, n], cx| if f::eq(n, Int(i64::MIN), cx)?.bool()? { Some(f::list([x], cx)) } else { Some(Val::EMPTY) }, cx)?,
        cx)
}
pub fn fn_bytes_at(m: Val, position: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::r#type(m, cx)?;
    cx.spend(1)?;
    let size = mg_gpu::sizes::element_size(FromVal::from_val(cx, v)?).into_val(cx)?;
    let operand = f::build(op!("memref.extract_aligned_pointer_as_index"), &[m], &[], Absent, cx)?;
    let ty = f::r#type(operand, cx)?;
    let operand2 = lowering::structured::fn_index_value(size, cx)?;
    let operand3 = f::build(op!("arith.muli"), &[position, operand2], &[], ty, cx)?;
    let address = f::build(op!("arith.addi"), &[operand, operand3], &[], Absent, cx)?;
    let ty2 = f::int_type(f::mul(Int(8), size, cx)?, cx)?;
    let ty3 = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let operand4 = f::build(op!("arith.index_cast"), &[address], &[], Val::Type(Type::int(64)), cx)?;
    let operand5 = f::build(op!("llvm.inttoptr"), &[operand4], &[], ty3, cx)?;
    f::build(op!("llvm.load"), &[operand5], &[Absent, Absent, Absent, Absent, Int(1)], ty2, cx)
}
pub fn fn_differ_at(a: Val, b: Val, position: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_bytes_at(a, position, cx)?;
    let operand2 = fn_bytes_at(b, position, cx)?;
    f::build(op!("arith.cmpi"), &[operand, operand2], &[Int(1)], Absent, cx)
}
pub fn fn_copy_run(from: Val, to: Val, start: Val, end: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let holds = f::build(op!("arith.cmpi"), &[start, end], &[Int(6)], Absent, cx)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    let length = f::build(op!("arith.subi"), &[end, start], &[], Absent, cx)?;
    let list = f::map([f::list([from, to], cx)], |[m], cx| {
        let v = f::r#type(m, cx)?;
        let v2 = f::list([Int(i64::MIN)], cx);
        let v3 = f::list([Int(1)], cx);
        cx.spend(1)?;
        let ty = mg_dialects::memref::layout::strided_like(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?,
            FromVal::from_val(cx, v3)?, FromVal::from_val(cx, Int(i64::MIN))?).into_val(cx)?;
        let operand = f::list([start], cx);
        let operand2 = f::list([length], cx);
        f::build(op!("memref.reinterpret_cast"), &[m, operand, operand2, Val::EMPTY],
            &[f::list([Int(i64::MIN)], cx), f::list([Int(i64::MIN)], cx), f::list([Int(1)], cx)], ty, cx)
    }, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let source = f::at(list, Int(0), cx)?;
    let target = f::at(list, Int(1), cx)?;
    _ = f::build(op!("gpu.memcpy"), &[Val::EMPTY, target, source], &[], Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)
}
fn rule_mirror([host, device]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::list([f::r#type(device, cx)?], cx);
    let operand = fn_dynamic_sizes(host, cx)?;
    f::build(op!("gpu.alloc"), &[Val::EMPTY, operand, Val::EMPTY], &[], ty, cx)
}
pub const RULE_MIRROR: RuleDef = RuleDef::new("Mirror", 65538, code!(rule_mirror));
fn rule_same_view([view, mirror, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let list = f::build(op!("memref.extract_strided_metadata"), &[view], &[], Absent, cx)?;
    _ = f::at(list, Int(0), cx)?;
    let offset = f::at(list, Int(1), cx)?;
    let layout = f::slice(list, Int(2), f::len(list, cx)?, cx)?;
    let v = f::r#type(view, cx)?;
    cx.spend(1)?;
    let v2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, v)?).into_val(cx)?], cx);
    let v3 = f::shape(view, cx)?;
    let v4 = f::r#type(view, cx)?;
    cx.spend(1)?;
    let list2 = f::list([v2, v3, mg_dialects::memref::layout::strides(FromVal::from_val(cx, v4)?).into_val(cx)?], cx);
    _ = f::of_length(list2, Int(3), cx)?;
    let offsets = f::at(list2, Int(0), cx)?;
    let sizes = f::at(list2, Int(1), cx)?;
    let strides = f::at(list2, Int(2), cx)?;
    let ty = f::r#type(root, cx)?;
    let operand = fn_open(f::list([offset], cx), offsets, cx)?;
    let operand2 = fn_open(f::slice(layout, Int(0), f::rank(view, cx)?, cx)?, sizes, cx)?;
    let operand3 = fn_open(f::slice(layout, f::rank(view, cx)?, f::len(layout, cx)?, cx)?, strides, cx)?;
    f::build(op!("memref.reinterpret_cast"), &[mirror, operand, operand2, operand3], &[offsets, sizes, strides], ty, cx)
}
pub const RULE_SAME_VIEW: RuleDef = RuleDef::new("SameView", 65538, code!(rule_same_view));
fn rule_snapshot([source, by_driver, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    let operand = fn_dynamic_sizes(source, cx)?;
    let copy = f::build(op!("memref.alloc"), &[operand, Val::EMPTY], &[], ty, cx)?;
    _ = if by_driver.bool()? {
        f::build(op!("gpu.memcpy"), &[Val::EMPTY, copy, source], &[], Val::EMPTY, cx)
    } else {
        f::build(op!("memref.copy"), &[source, copy], &[], Absent, cx)
    }?;
    Some(copy)
}
pub const RULE_SNAPSHOT: RuleDef = RuleDef::new("Snapshot", 65538, code!(rule_snapshot));
fn rule_discard([snapshot]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::build(op!("memref.dealloc"), &[snapshot], &[], Absent, cx)
}
pub const RULE_DISCARD: RuleDef = RuleDef::new("Discard", 65538, code!(rule_discard));
fn rule_write_all([new, target]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::build(op!("memref.copy"), &[new, target], &[], Absent, cx)
}
pub const RULE_WRITE_ALL: RuleDef = RuleDef::new("WriteAll", 65538, code!(rule_write_all));
fn rule_store_changes([new, target, old]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let sizes = fn_sizes(new, cx)?;
    let depth = f::rank(new, cx)?;
    let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
        let v = f::list([Val::Type(Type::INDEX)], cx);
        f::open_region(f::add(v, f::types(Val::EMPTY, cx)?, cx)?, cx)
    }, cx)?;
    let carried = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args2], |[item], cx| if f::le(Int(1),
        f::len(item, cx)?, cx)?.bool()? {
        let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
        Some(f::list([rest], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)?;
    let arg = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
        let i = f::at(item2, Int(0), cx)?;
        Some(f::list([i], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let arg2 = f::at(carried, depth, cx)?;
    let position = f::fold(f::range(f::rank(new, cx)?, cx)?, lowering::structured::fn_index_value(Int(0), cx)?,
        |[row, d], cx| {
            let operand = f::at(sizes, d, cx)?;
            let operand2 = f::build(op!("arith.muli"), &[row, operand], &[], Absent, cx)?;
            let operand3 = f::at(arg, d, cx)?;
            f::build(op!("arith.addi"), &[operand2, operand3], &[], Absent, cx)
        }, cx)?;
    let holds = fn_differ_at(old, new, position, cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    let operand4 = f::build(op!("memref.load"), &[new, arg], &[], Absent, cx)?;
    _ = f::build(op!("memref.store"), &[operand4, target, arg], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let innermost = f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d2], cx| {
        let arg4 = f::at(carried, d2, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        let body = f::close_region(cx)?;
        let operand5 = lowering::structured::fn_index_value(Int(0), cx)?;
        let operand6 = f::at(sizes, d2, cx)?;
        let operand7 = lowering::structured::fn_index_value(Int(1), cx)?;
        f::build(op!("scf.for"), &[operand5, operand6, operand7, Val::EMPTY, body], &[], Absent, cx)
    }, cx)
}
pub const RULE_STORE_CHANGES: RuleDef = RuleDef::new("StoreChanges", 65538, code!(rule_store_changes));
fn rule_copy_changes([new, target, old]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let count = f::fold(fn_sizes(new, cx)?, lowering::structured::fn_index_value(Int(1), cx)?,
        |[product, size], cx| { f::build(op!("arith.muli"), &[product, size], &[], Absent, cx) }, cx)?;
    let ty = f::list([Val::Type(Type::INDEX)], cx);
    let operand = lowering::structured::fn_index_value(Int(0), cx)?;
    let operand2 = lowering::structured::fn_index_value(Int(1), cx)?;
    let operand3 = f::list([lowering::structured::fn_index_value(Int(0), cx)?], cx);
    let types = f::list([Val::Type(Type::INDEX), Val::Type(Type::INDEX)], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let at = f::at(arg, Int(0), cx)?;
    let start = f::at(arg, Int(1), cx)?;
    let ends = lowering::structured::fn_negated(fn_differ_at(old, new, at, cx)?, cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_copy_run(new, target, start, at, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[ends, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    let operand4 = lowering::structured::fn_index_value(Int(1), cx)?;
    let operand5 = f::build(op!("arith.addi"), &[at, operand4], &[], Absent, cx)?;
    let operand6 = f::list([f::build(op!("arith.select"), &[ends, operand5, start], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand6], &[], Absent, cx)?;
    let list = f::build(op!("scf.for"), &[operand, count, operand2, operand3, f::close_region(cx)?], &[], ty, cx)?;
    _ = f::of_length(list, Int(1), cx)?;
    let last = f::at(list, Int(0), cx)?;
    fn_copy_run(new, target, last, count, cx)
}
pub const RULE_COPY_CHANGES: RuleDef = RuleDef::new("CopyChanges", 65540, code!(rule_copy_changes));
pub const PASS_GPU_EXPAND_TRANSFERS: PassDef = PassDef { name: "gpu-expand-transfers",
    summary: "Expand the transfers that `--gpu-plan-offload` has placed.", options: &[], counters: &[],
    requirements: &[], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[], within: None,
        legal: &["arith", "cf", "memref", "scf", "gpu", "llvm"], illegal: &[
            "mg_offload.mirror", "mg_offload.same_view", "mg_offload.snapshot", "mg_offload.write_back",
            "mg_offload.discard"], retyped: &[], types: &[], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_GPU_EXPAND_TRANSFERS };
