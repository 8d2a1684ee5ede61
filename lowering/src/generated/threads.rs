// Generated from lowering/rules/threads.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
fn rule_split_into_tasks([lows, highs, steps, body, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::present(f::root_attr(text!("mg.task_sizes"), cx)?, cx)?.bool()?,
        "present(root_attr(\"mg.task_sizes\"))", cx)?;
    let whole = f::root_attr(text!("mg.task_sizes"), cx)?;
    _ = f::guard(f::is_constructed(whole, Int(19), cx)?.bool()?, "let dense_array($sizes, _)", cx)?;
    let sizes = f::constructed_from(whole, Int(19), Int(0), cx)?;
    let list = f::list([structured::fn_index_value(Int(0), cx)?, structured::fn_index_value(Int(1), cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let zero = f::at(list, Int(0), cx)?;
    let one = f::at(list, Int(1), cx)?;
    let trips = f::map([lows, highs, steps], |[low, high, step], cx| { structured::fn_trip_count(low, high, step, cx) },
        cx)?;
    let counts = f::map([trips, sizes], |[trip, size], cx| if f::eq(size, Int(0), cx)?.bool()? {
        Some(one)
    } else {
        let operand = structured::fn_index_value(size, cx)?;
        f::build(op!("arith.ceildivui"), &[trip, operand], &[], Absent, cx)
    }, cx)?;
    let most = f::map([trips, sizes], |[trip2, size2], cx| if f::eq(size2, Int(0), cx)?.bool()? {
        Some(trip2)
    } else {
        let operand2 = structured::fn_index_value(size2, cx)?;
        f::build(op!("arith.minsi"), &[trip2, operand2], &[], Absent, cx)
    }, cx)?;
    let inner = f::concat(f::map([f::range(f::len(sizes, cx)?, cx)?], |[d], cx| if !f::eq(f::at(sizes, d, cx)?, Int(1),
        cx)?.bool()? {
        Some(f::list([d], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let total = f::fold(counts, one,
        |[product, count], cx| { f::build(op!("arith.muli"), &[product, count], &[], Absent, cx) }, cx)?;
    let ty = f::types(root, cx)?;
    let operand3 = f::list([zero], cx);
    let operand4 = f::list([total], cx);
    let operand5 = f::list([one], cx);
    let types = f::list([Val::Type(Type::INDEX)], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let task = f::at(arg, Int(0), cx)?;
    let firsts = f::map([structured::fn_delinearized(task, counts, cx)?, sizes], |[place, size3], cx| {
        let operand6 = structured::fn_index_value(size3, cx)?;
        f::build(op!("arith.muli"), &[place, operand6], &[], Absent, cx)
    }, cx)?;
    let lengths = f::map([inner], |[d2], cx| {
        let operand7 = f::at(most, d2, cx)?;
        let ty2 = f::r#type(operand7, cx)?;
        let operand8 = f::at(trips, d2, cx)?;
        let operand9 = f::at(firsts, d2, cx)?;
        let operand10 = f::build(op!("arith.subi"), &[operand8, operand9], &[], ty2, cx)?;
        f::build(op!("arith.minsi"), &[operand7, operand10], &[], Absent, cx)
    }, cx)?;
    let depth = f::len(inner, cx)?;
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
    let arg2 = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
        let i = f::at(item2, Int(0), cx)?;
        Some(f::list([i], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let arg3 = f::at(carried, depth, cx)?;
    let rounds = f::map([f::range(f::len(sizes, cx)?, cx)?], |[d3], cx| if f::contains(inner, d3, cx)?.bool()? {
        let operand11 = f::at(firsts, d3, cx)?;
        let operand12 = f::at(arg2, f::position(inner, d3, cx)?, cx)?;
        f::build(op!("arith.addi"), &[operand11, operand12], &[], Absent, cx)
    } else {
        f::at(firsts, d3, cx)
    }, cx)?;
    let point = f::map([lows, rounds, steps], |[low2, round, step2], cx| {
        let ty3 = f::r#type(low2, cx)?;
        let operand13 = f::build(op!("arith.muli"), &[round, step2], &[], ty3, cx)?;
        f::build(op!("arith.addi"), &[low2, operand13], &[], Absent, cx)
    }, cx)?;
    let innermost = f::end_inlining(body, f::map([f::start_inlining(body, point, text!("scf.reduce"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            let regions = f::exit_regions(exit, cx)?;
            Some(operands)
        }, cx)?, cx)?;
    _ = f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d4], cx| {
        let arg4 = f::at(carried, d4, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        let operand14 = f::at(lengths, d4, cx)?;
        f::build(op!("scf.for"), &[zero, operand14, one, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
    }, cx)?;
    _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
    (Build { opcode: op!("scf.parallel"), parts: &[operand3, operand4, operand5, Val::EMPTY, f::close_region(cx)?],
        attrs: &[], properties: &[], named: &[("mg.tasks", Bool(true))], rest: Absent, types: ty }).stage(cx)
}
pub const RULE_SPLIT_INTO_TASKS: RuleDef = RuleDef::new("SplitIntoTasks", 65539, code!(rule_split_into_tasks));
pub fn fn_has_fixed_layout(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_memref(t, cx)?.bool()? && f::is_ranked(t, cx)?.bool()? && convention::fn_is_fixed(t, cx)?.bool()?))
}
pub fn fn_handed_over(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if fn_has_fixed_layout(x, cx)?.bool()? {
        Some(f::list([descriptors::fn_allocated_pointer(x, cx)?, descriptors::fn_aligned_pointer(x, cx)?], cx))
    } else {
        convention::fn_passed(x, x, f::list([Bool(false), Bool(false)], cx), cx)
    }
}
pub fn fn_completed(t: Val, scalars: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !fn_has_fixed_layout(t, cx)?.bool()? {
        Some(scalars)
    } else {
        cx.spend(1)?;
        let v = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
        let v2 = f::add(v, f::shape(t, cx)?, cx)?;
        cx.spend(1)?;
        f::add(scalars, f::map(
            [f::add(v2, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?, cx)?],
            |[n], cx| descriptors::fn_index_constant(n, cx), cx)?, cx)
    }
}
pub fn fn_on_threads(callee: Val, count: Val, work: Val, args2: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let scalars = f::map([args2], |[x], cx| fn_handed_over(x, cx), cx)?;
    let v = f::list([f::lowered(Val::Type(Type::INDEX), cx)?], cx);
    let context = f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), f::list(
        [f::add(v, f::lowered_types(f::concat(scalars, cx)?, cx)?, cx)?, Bool(false), Absent, Bool(true), Bool(false)],
        cx), cx)?;
    let name = f::add(callee, text!(".task"), cx)?;
    let inputs = f::list([
        f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?,
        f::lowered(Val::Type(Type::INDEX), cx)?, f::lowered(Val::Type(Type::INDEX), cx)?], cx);
    let arg = f::open_region(inputs, cx)?;
    _ = f::of_length(arg, Int(3), cx)?;
    let pointer = f::at(arg, Int(0), cx)?;
    let from = f::at(arg, Int(1), cx)?;
    let to = f::at(arg, Int(2), cx)?;
    let all = f::build(op!("llvm.load"), &[pointer], &[], context, cx)?;
    let list = f::map([f::range(f::len(if f::is_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), context,
        cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_llvm::STRUCT_TYPE), context, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `fields`"), cx)
    }?, cx)?, cx)?], |[at], cx| descriptors::fn_field(all, f::list([at], cx), cx), cx)?;
    let estimate = f::at(list, Int(0), cx)?;
    let fields = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    let given = f::map(
        [f::types(args2, cx)?, f::chunks(fields, f::map([scalars], |[own], cx| f::len(own, cx), cx)?, cx)?],
        |[t, own2], cx| fn_completed(t, own2, cx), cx)?;
    let operand = f::add(f::list([from, to, estimate], cx), f::concat(given, cx)?, cx)?;
    _ = f::build(op!("llvm.call"), &[operand, Val::EMPTY], &[
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        callee], Val::EMPTY, cx)?;
    _ = f::build(op!("llvm.return"), &[Val::EMPTY], &[], Absent, cx)?;
    let task = (Build { opcode: op!("llvm.func"), parts: &[f::close_region(cx)?],
        attrs: &[
            name, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
            Absent, Absent, Absent, Absent, Absent, llvm::fn_signature(inputs, Val::EMPTY, Bool(false), cx)?, Int(7)],
        properties: &[], named: &[], rest: Absent, types: Absent }).request(cx)?;
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let stack = f::build(op!("llvm.intr.stacksave"), &[], &[], ty, cx)?;
    let v2 = f::list([work], cx);
    let pointer2 = descriptors::fn_spill(
        descriptors::fn_struct_of(context, f::add(v2, f::concat(scalars, cx)?, cx)?, cx)?, cx)?;
    let ty2 = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    _ = llvm::fn_call(text!("mg_parallel_for"),
        f::list([f::build(op!("llvm.mlir.addressof"), &[], &[task], ty2, cx)?, pointer2, count, work], cx), Val::EMPTY,
        cx)?;
    f::build(op!("llvm.intr.stackrestore"), &[stack], &[], Absent, cx)
}
pub const PASS_SPLIT_PARALLEL_LOOPS: PassDef = PassDef { name: "split-parallel-loops",
    summary: "Make one loop over tasks of each `scf.parallel` that has `mg.task_sizes`.", options: &[], counters: &[],
    requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true }, explainer: None, depth: 0,
    automaton: &matchers::MATCH_SPLIT_PARALLEL_LOOPS };
