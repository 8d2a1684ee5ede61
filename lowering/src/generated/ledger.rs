// Generated from lowering/rules/ledger.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_count_of(items: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = structured::fn_index_value(Int(0), cx)?;
    f::build(op!("memref.dim"), &[items, operand], &[], Absent, cx)
}
pub fn fn_is_ledger(list: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_memref(f::element(f::element(list, cx)?, cx)?, cx)
}
pub fn fn_resized(items: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let t = f::r#type(items, cx)?;
    cx.spend(1)?;
    let numbers = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let operand = f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d], cx| if f::eq(f::at(numbers, d, cx)?,
        Int(i64::MIN), cx)?.bool()? {
        Some(f::list([structured::fn_index_value(Int(0), cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let numbers2 = f::shape(t, cx)?;
    let operand2 = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?], |[d2], cx| if f::eq(
        f::at(numbers2, d2, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([count], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let numbers3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
    let operand3 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?], |[d3], cx| if f::eq(
        f::at(numbers3, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([structured::fn_index_value(Int(1), cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let v = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let v2 = f::shape(t, cx)?;
    cx.spend(1)?;
    f::build(op!("memref.reinterpret_cast"), &[items, operand, operand2, operand3],
        &[v, v2, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?], t, cx)
}
pub fn fn_open_list(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::build(op!("memref.alloca"), &[Val::EMPTY, Val::EMPTY], &[], t, cx)?;
    let ty = f::element(t, cx)?;
    let operand = f::list([structured::fn_index_value(Int(1), cx)?], cx);
    let operand2 = fn_resized(f::build(op!("memref.alloc"), &[operand, Val::EMPTY], &[], ty, cx)?,
        structured::fn_index_value(Int(0), cx)?, cx)?;
    _ = f::build(op!("memref.store"), &[operand2, list, Val::EMPTY], &[], Absent, cx)?;
    Some(list)
}
pub fn fn_append(list: Val, item: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let old = f::build(op!("memref.load"), &[list, Val::EMPTY], &[], Absent, cx)?;
    let count = fn_count_of(old, cx)?;
    let holds = structured::fn_compared(f::build(op!("math.ctpop"), &[count], &[], Absent, cx)?, Int(0), Int(1), cx)?;
    let t = f::r#type(old, cx)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    let ty = f::r#type(old, cx)?;
    let operand = f::list([f::build(op!("arith.addi"), &[count, count], &[], Absent, cx)?], cx);
    let new = f::build(op!("memref.alloc"), &[operand, Val::EMPTY], &[], ty, cx)?;
    let from = structured::fn_index_value(Int(0), cx)?;
    let operand2 = structured::fn_index_value(Int(1), cx)?;
    let types = f::list([Val::Type(Type::INDEX)], cx);
    let arg2 = f::open_region(types, cx)?;
    _ = f::of_length(arg2, Int(1), cx)?;
    let i = f::at(arg2, Int(0), cx)?;
    let operand3 = f::list([i], cx);
    let operand4 = f::build(op!("memref.load"), &[old, operand3], &[], Absent, cx)?;
    let operand5 = f::list([i], cx);
    _ = f::build(op!("memref.store"), &[operand4, new, operand5], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from, count, operand2, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("memref.dealloc"), &[old], &[], Absent, cx)?;
    let operand6 = f::list([new], cx);
    _ = f::build(op!("scf.yield"), &[operand6], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    let operand7 = f::list([old], cx);
    _ = f::build(op!("scf.yield"), &[operand7], &[], Absent, cx)?;
    let room = f::at(f::build(op!("scf.if"), &[holds, v, f::close_region(cx)?], &[], t, cx)?, Int(0), cx)?;
    let operand8 = structured::fn_index_value(Int(1), cx)?;
    let items = fn_resized(room, f::build(op!("arith.addi"), &[count, operand8], &[], Absent, cx)?, cx)?;
    let operand9 = f::list([count], cx);
    _ = f::build(op!("memref.store"), &[item, items, operand9], &[], Absent, cx)?;
    f::build(op!("memref.store"), &[items, list, Val::EMPTY], &[], Absent, cx)
}
pub fn fn_close_list(list: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let items = f::build(op!("memref.load"), &[list, Val::EMPTY], &[], Absent, cx)?;
    _ = if fn_is_ledger(list, cx)?.bool()? {
        let to = fn_count_of(items, cx)?;
        let from = structured::fn_index_value(Int(0), cx)?;
        let operand = structured::fn_index_value(Int(1), cx)?;
        let types = f::list([Val::Type(Type::INDEX)], cx);
        let arg = f::open_region(types, cx)?;
        _ = f::of_length(arg, Int(1), cx)?;
        let i = f::at(arg, Int(0), cx)?;
        let operand2 = f::list([i], cx);
        let operand3 = f::build(op!("memref.load"), &[items, operand2], &[], Absent, cx)?;
        _ = f::build(op!("memref.dealloc"), &[operand3], &[], Absent, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        f::build(op!("scf.for"), &[from, to, operand, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
    } else {
        Some(Val::EMPTY)
    }?;
    f::build(op!("memref.dealloc"), &[items], &[], Absent, cx)
}
pub fn fn_address_of(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_memref(x, cx)?.bool()? {
        f::build(op!("memref.extract_aligned_pointer_as_index"), &[x], &[], Absent, cx)
    } else if f::is_index(x, cx)?.bool()? {
        Some(x)
    } else {
        let operand = if f::is_int(x, cx)?.bool()? {
            Some(x)
        } else {
            f::build(op!("llvm.ptrtoint"), &[x], &[], Val::Type(Type::int(64)), cx)
        }?;
        f::build(op!("arith.index_cast"), &[operand], &[], Val::Type(Type::INDEX), cx)
    }
}
pub fn fn_flipped(address: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = structured::fn_index_value(Int(-1), cx)?;
    f::build(op!("arith.xori"), &[address, operand], &[], Absent, cx)
}
pub fn fn_enter(ledger: Val, m: Val, site: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let t = f::element(f::element(ledger, cx)?, cx)?;
    cx.spend(1)?;
    let numbers = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let operand = f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d], cx| if f::eq(f::at(numbers, d, cx)?,
        Int(i64::MIN), cx)?.bool()? {
        Some(f::list([structured::fn_index_value(site, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let numbers2 = f::shape(t, cx)?;
    let operand2 = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?], |[d2], cx| if f::eq(
        f::at(numbers2, d2, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([structured::fn_index_value(Int(1), cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let numbers3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
    let operand3 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?], |[d3], cx| if f::eq(
        f::at(numbers3, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([structured::fn_index_value(Int(1), cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let v = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let v2 = f::shape(t, cx)?;
    cx.spend(1)?;
    fn_append(ledger, f::build(op!("memref.reinterpret_cast"), &[m, operand, operand2, operand3],
        &[v, v2, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?], t, cx)?, cx)
}
pub fn fn_sweep(ledger: Val, site: Val, kept: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let items = f::build(op!("memref.load"), &[ledger, Val::EMPTY], &[], Absent, cx)?;
    let start = structured::fn_index_value(Int(0), cx)?;
    let ty = f::list([Val::Type(Type::INDEX)], cx);
    let operand = structured::fn_index_value(Int(0), cx)?;
    let operand2 = fn_count_of(items, cx)?;
    let operand3 = structured::fn_index_value(Int(1), cx)?;
    let operand4 = f::list([start], cx);
    let types = f::list([Val::Type(Type::INDEX), Val::Type(Type::INDEX)], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let at = f::at(arg, Int(0), cx)?;
    let total = f::at(arg, Int(1), cx)?;
    let operand5 = f::list([at], cx);
    let arg2 = f::build(op!("memref.load"), &[items, operand5], &[], Absent, cx)?;
    let subject = views::fn_metadata(arg2, cx)?;
    let v = f::list([structured::fn_compared(f::at(subject, Int(1), cx)?, Int(1), site, cx)?], cx);
    let is_kept = structured::fn_any_of(f::add(v,
        f::map([kept], |[m], cx| structured::fn_equal(fn_address_of(arg2, cx)?, fn_address_of(m, cx)?, cx), cx)?, cx)?,
        cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    let operand6 = f::list([total], cx);
    _ = f::build(op!("memref.store"), &[arg2, items, operand6], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg4 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("memref.dealloc"), &[arg2], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[is_kept, v2, f::close_region(cx)?], &[], Absent, cx)?;
    let operand7 = f::build(op!("arith.index_castui"), &[is_kept], &[], Val::Type(Type::INDEX), cx)?;
    let operand8 = f::list([f::build(op!("arith.addi"), &[total, operand7], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand8], &[], Absent, cx)?;
    let count = f::at(
        f::build(op!("scf.for"), &[operand, operand2, operand3, operand4, f::close_region(cx)?], &[], ty, cx)?, Int(0),
        cx)?;
    let operand9 = fn_resized(items, count, cx)?;
    f::build(op!("memref.store"), &[operand9, ledger, Val::EMPTY], &[], Absent, cx)
}
pub fn fn_tell(lists: Val, receipt: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ledgers = f::concat(f::map([lists],
        |[list], cx| if fn_is_ledger(list, cx)?.bool()? { Some(f::list([list], cx)) } else { Some(Val::EMPTY) }, cx)?,
        cx)?;
    let nearest = f::fold(ledgers, structured::fn_index_value(Int(0), cx)?, |[start, ledger], cx| {
        let items = f::build(op!("memref.load"), &[ledger, Val::EMPTY], &[], Absent, cx)?;
        let ty = f::list([Val::Type(Type::INDEX)], cx);
        let operand = structured::fn_index_value(Int(0), cx)?;
        let operand2 = fn_count_of(items, cx)?;
        let operand3 = structured::fn_index_value(Int(1), cx)?;
        let operand4 = f::list([start], cx);
        let types = f::list([Val::Type(Type::INDEX), Val::Type(Type::INDEX)], cx);
        let arg = f::open_region(types, cx)?;
        _ = f::of_length(arg, Int(2), cx)?;
        let at = f::at(arg, Int(0), cx)?;
        let total = f::at(arg, Int(1), cx)?;
        let operand5 = f::list([at], cx);
        let arg2 = f::build(op!("memref.load"), &[items, operand5], &[], Absent, cx)?;
        let address = fn_address_of(arg2, cx)?;
        let operand6 = fn_flipped(receipt, cx)?;
        let operand7 = f::build(op!("arith.cmpi"), &[address, operand6], &[Int(7)], Absent, cx)?;
        let operand8 = f::build(op!("arith.maxui"), &[total, address], &[], Absent, cx)?;
        let operand9 = f::list([f::build(op!("arith.select"), &[operand7, operand8, total], &[], Absent, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand9], &[], Absent, cx)?;
        f::at(f::build(op!("scf.for"), &[operand, operand2, operand3, operand4, f::close_region(cx)?], &[], ty, cx)?,
            Int(0), cx)
    }, cx)?;
    let operand10 = structured::fn_compared(receipt, Int(2), Int(0), cx)?;
    let taken = f::build(op!("arith.select"), &[operand10, nearest, receipt], &[], Absent, cx)?;
    f::concat(f::map([lists], |[list2], cx| if fn_is_ledger(list2, cx)?.bool()? {
        let items2 = f::build(op!("memref.load"), &[list2, Val::EMPTY], &[], Absent, cx)?;
        let start2 = structured::fn_index_value(Int(0), cx)?;
        let ty2 = f::list([Val::Type(Type::INDEX)], cx);
        let operand11 = structured::fn_index_value(Int(0), cx)?;
        let operand12 = fn_count_of(items2, cx)?;
        let operand13 = structured::fn_index_value(Int(1), cx)?;
        let operand14 = f::list([start2], cx);
        let types2 = f::list([Val::Type(Type::INDEX), Val::Type(Type::INDEX)], cx);
        let arg3 = f::open_region(types2, cx)?;
        _ = f::of_length(arg3, Int(2), cx)?;
        let at2 = f::at(arg3, Int(0), cx)?;
        let total2 = f::at(arg3, Int(1), cx)?;
        let operand15 = f::list([at2], cx);
        let arg4 = f::build(op!("memref.load"), &[items2, operand15], &[], Absent, cx)?;
        let is_kept = structured::fn_negated(structured::fn_equal(fn_address_of(arg4, cx)?, taken, cx)?, cx)?;
        let arg5 = f::open_region(Val::EMPTY, cx)?;
        let operand16 = f::list([total2], cx);
        _ = f::build(op!("memref.store"), &[arg4, items2, operand16], &[], Absent, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        let v = f::close_region(cx)?;
        let arg6 = f::open_region(Val::EMPTY, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        _ = f::build(op!("scf.if"), &[is_kept, v, f::close_region(cx)?], &[], Absent, cx)?;
        let operand17 = f::build(op!("arith.index_castui"), &[is_kept], &[], Val::Type(Type::INDEX), cx)?;
        let operand18 = f::list([f::build(op!("arith.addi"), &[total2, operand17], &[], Absent, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand18], &[], Absent, cx)?;
        let count = f::at(f::build(op!("scf.for"), &[operand11, operand12, operand13, operand14, f::close_region(cx)?],
            &[], ty2, cx)?, Int(0), cx)?;
        let operand19 = fn_resized(items2, count, cx)?;
        f::build(op!("memref.store"), &[operand19, list2, Val::EMPTY], &[], Absent, cx)
    } else {
        fn_append(list2, receipt, cx)
    }, cx)?, cx)
}
pub fn fn_settle(receipts: Val, lists: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let items = f::build(op!("memref.load"), &[receipts, Val::EMPTY], &[], Absent, cx)?;
    let start = structured::fn_index_value(Int(0), cx)?;
    let ty = f::list([Val::Type(Type::INDEX)], cx);
    let operand = structured::fn_index_value(Int(0), cx)?;
    let operand2 = fn_count_of(items, cx)?;
    let operand3 = structured::fn_index_value(Int(1), cx)?;
    let operand4 = f::list([start], cx);
    let types = f::list([Val::Type(Type::INDEX), Val::Type(Type::INDEX)], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let at = f::at(arg, Int(0), cx)?;
    let total = f::at(arg, Int(1), cx)?;
    let operand5 = f::list([at], cx);
    let arg2 = f::build(op!("memref.load"), &[items, operand5], &[], Absent, cx)?;
    let is_kept = f::build(op!("arith.constant"), &[], &[Bool(false)], Val::Type(Type::int(1)), cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    let operand6 = f::list([total], cx);
    _ = f::build(op!("memref.store"), &[arg2, items, operand6], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let arg4 = f::open_region(Val::EMPTY, cx)?;
    _ = fn_tell(lists, arg2, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[is_kept, v, f::close_region(cx)?], &[], Absent, cx)?;
    let operand7 = f::build(op!("arith.index_castui"), &[is_kept], &[], Val::Type(Type::INDEX), cx)?;
    let operand8 = f::list([f::build(op!("arith.addi"), &[total, operand7], &[], Absent, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand8], &[], Absent, cx)?;
    let count = f::at(
        f::build(op!("scf.for"), &[operand, operand2, operand3, operand4, f::close_region(cx)?], &[], ty, cx)?, Int(0),
        cx)?;
    let operand9 = fn_resized(items, count, cx)?;
    f::build(op!("memref.store"), &[operand9, receipts, Val::EMPTY], &[], Absent, cx)
}
