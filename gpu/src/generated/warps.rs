// Generated from gpu/rules/warps.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::llvm as dialect_llvm;
use mg_dialects::generated::nvvm as dialect_nvvm;
use super::*;
pub fn fn_word(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("llvm.mlir.constant"), &[], &[n], Val::Type(Type::int(32)), cx)
}
pub fn fn_is_below(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("llvm.icmp"), &[a, b], &[Int(6)], Absent, cx)
}
pub fn fn_thread_number(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("nvvm.read.ptx.sreg.tid.z"), &[], &[], Val::Type(Type::int(32)), cx)?;
    let operand2 = f::build(op!("nvvm.read.ptx.sreg.ntid.y"), &[], &[], Val::Type(Type::int(32)), cx)?;
    let operand3 = f::build(op!("llvm.mul"), &[operand, operand2], &[], Absent, cx)?;
    let operand4 = f::build(op!("nvvm.read.ptx.sreg.tid.y"), &[], &[], Val::Type(Type::int(32)), cx)?;
    let row = f::build(op!("llvm.add"), &[operand3, operand4], &[], Absent, cx)?;
    let operand5 = f::build(op!("nvvm.read.ptx.sreg.ntid.x"), &[], &[], Val::Type(Type::int(32)), cx)?;
    let operand6 = f::build(op!("llvm.mul"), &[row, operand5], &[], Absent, cx)?;
    let operand7 = f::build(op!("nvvm.read.ptx.sreg.tid.x"), &[], &[], Val::Type(Type::int(32)), cx)?;
    f::build(op!("llvm.add"), &[operand6, operand7], &[], Absent, cx)
}
pub fn fn_thread_count(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("nvvm.read.ptx.sreg.ntid.x"), &[], &[], Val::Type(Type::int(32)), cx)?;
    let operand2 = f::build(op!("nvvm.read.ptx.sreg.ntid.y"), &[], &[], Val::Type(Type::int(32)), cx)?;
    let operand3 = f::build(op!("llvm.mul"), &[operand, operand2], &[], Absent, cx)?;
    let operand4 = f::build(op!("nvvm.read.ptx.sreg.ntid.z"), &[], &[], Val::Type(Type::int(32)), cx)?;
    f::build(op!("llvm.mul"), &[operand3, operand4], &[], Absent, cx)
}
pub fn fn_own_lane(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::build(op!("nvvm.read.ptx.sreg.laneid"), &[], &[], Val::Type(Type::int(32)), cx)
}
pub fn fn_lanes_in_warp(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_thread_count(cx)?;
    let ty = f::r#type(operand, cx)?;
    let operand2 = fn_thread_number(cx)?;
    let operand3 = fn_word(Int(-32), cx)?;
    let operand4 = f::build(op!("llvm.and"), &[operand2, operand3], &[], ty, cx)?;
    let operand5 = f::build(op!("llvm.sub"), &[operand, operand4], &[], Absent, cx)?;
    let operand6 = fn_word(Int(32), cx)?;
    f::build(op!("llvm.intr.umin"), &[operand5, operand6], &[], Absent, cx)
}
pub fn fn_slot(buffer: Val, half: Val, at: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    lowering::descriptors::fn_advance(buffer, f::build(op!("llvm.add"), &[half, at], &[], Absent, cx)?,
        f::r#type(t, cx)?, Int(3), cx)
}
fn rule_lane_id([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    lowering::llvm::fn_resize(fn_own_lane(cx)?, Val::Type(Type::INDEX), Bool(false), cx)
}
pub const RULE_LANE_ID: RuleDef = RuleDef::new("LaneId", 65538, code!(rule_lane_id));
fn rule_shuffle_word([x, offset, width, mode, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_nvvm::fn_nvvm_word(f::r#type(f::r#type(x, cx)?, cx)?, cx)?.bool()?, "nvvm.Word(type($x))",
        cx)?;
    let operand = fn_word(Int(-1), cx)?;
    let ty = f::r#type(operand, cx)?;
    let operand2 = fn_word(Int(32), cx)?;
    let operand3 = f::build(op!("llvm.sub"), &[operand2, width], &[], ty, cx)?;
    let members = f::build(op!("llvm.lshr"), &[operand, operand3], &[], Absent, cx)?;
    let limit = if f::eq(mode, Int(2), cx)?.bool()? {
        fn_word(Int(0), cx)
    } else {
        let operand4 = fn_word(Int(1), cx)?;
        f::build(op!("llvm.sub"), &[width, operand4], &[], Absent, cx)
    }?;
    let ty2 = f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), f::list(
        [f::list([f::r#type(x, cx)?, Val::Type(Type::int(1))], cx), Bool(false), Absent, Bool(true), Bool(false)], cx),
        cx)?;
    let both = f::build(op!("nvvm.shfl.sync"), &[members, x, offset, limit], &[
        if f::eq(mode, Int(0), cx)?.bool()? {
            Some(Int(0))
        } else if f::eq(mode, Int(2), cx)?.bool()? {
            Some(Int(1))
        } else if f::eq(mode, Int(1), cx)?.bool()? {
            Some(Int(2))
        } else if f::eq(mode, Int(3), cx)?.bool()? {
            Some(Int(3))
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }?, Bool(true)], ty2, cx)?;
    let v = lowering::descriptors::fn_field(both, f::list([Int(0)], cx), cx)?;
    let ty3 = f::at(f::types(root, cx)?, Int(1), cx)?;
    let operand5 = lowering::descriptors::fn_field(both, f::list([Int(1)], cx), cx)?;
    let operand6 = fn_is_below(offset, fn_word(Int(32), cx)?, cx)?;
    Some(f::list([v, f::build(op!("llvm.and"), &[operand5, operand6], &[], ty3, cx)?], cx))
}
pub const RULE_SHUFFLE_WORD: RuleDef = RuleDef::new("ShuffleWord", 131075, code!(rule_shuffle_word));
fn rule_shuffle_in_words([x, offset, width, mode]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let bits = f::int_type(f::mul(f::width(x, cx)?,
        if f::is_vector(x, cx)?.bool()? { f::element_count(x, cx) } else { Some(Int(1)) }?, cx)?, cx)?;
    let count = f::div(f::add(f::width(bits, cx)?, Int(31), cx)?, Int(32), cx)?;
    let list = f::list([
        f::int_type(f::mul(Int(32), count, cx)?, cx)?,
        f::vector_type(f::list([count], cx), Val::Type(Type::int(32)), Val::EMPTY, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let padded = f::at(list, Int(0), cx)?;
    let words = f::at(list, Int(1), cx)?;
    let operand = lowering::llvm::fn_resize(f::build(op!("llvm.bitcast"), &[x], &[], bits, cx)?, padded, Bool(false),
        cx)?;
    let own = lowering::llvm::fn_lanes(f::build(op!("llvm.bitcast"), &[operand], &[], words, cx)?, cx)?;
    let shuffles = f::map([own],
        |[word], cx| { f::build(op!("gpu.shuffle"), &[word, offset, width], &[mode], Absent, cx) }, cx)?;
    let operand2 = lowering::llvm::fn_from_lanes(f::concat(f::map([shuffles], |[item], cx| if f::eq(f::len(item, cx)?,
        Int(2), cx)?.bool()? {
        let word2 = f::at(item, Int(0), cx)?;
        Some(f::list([word2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, words, cx)?;
    let taken = f::build(op!("llvm.bitcast"), &[operand2], &[], padded, cx)?;
    let ty = f::r#type(x, cx)?;
    let operand3 = lowering::llvm::fn_resize(taken, bits, Bool(false), cx)?;
    Some(f::list(
        [f::build(op!("llvm.bitcast"), &[operand3], &[], ty, cx)?, f::at(f::at(shuffles, Int(0), cx)?, Int(1), cx)?],
        cx))
}
pub const RULE_SHUFFLE_IN_WORDS: RuleDef = RuleDef::new("ShuffleInWords", 65538, code!(rule_shuffle_in_words));
fn rule_warp_reduce([x, kind, given, stride]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::present(given, cx)?.bool()? || f::le(f::mul(given, stride, cx)?, Int(32), cx)?.bool()?
        || f::refuse(text!("its clusters do not fit in a warp of 32 lanes"), cx)?.bool()?,
        "!present($given) || $given * $stride <= 32 || refuse(\"its clusters do not fit in a warp of 32 lanes\")", cx)?;
    let span = f::mul(stride, if f::present(given, cx)?.bool()? { Some(given) } else { Some(Int(32)) }?, cx)?;
    let offsets = f::concat(f::map([f::list([Int(1), Int(2), Int(4), Int(8), Int(16)], cx)],
        |[offset], cx| if f::le(stride, offset, cx)?.bool()? && f::lt(offset, span, cx)?.bool()? {
            Some(f::list([offset], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
    let total = f::fold(offsets, x, |[partial, offset2], cx| {
        let offset3 = fn_word(offset2, cx)?;
        let count = fn_lanes_in_warp(cx)?;
        let operand = fn_lanes_in_warp(cx)?;
        let other = f::at(f::build(op!("gpu.shuffle"), &[partial, offset3, operand], &[Int(1)], Absent, cx)?, Int(0),
            cx)?;
        let ty = f::r#type(partial, cx)?;
        let operand2 = fn_own_lane(cx)?;
        let operand3 = fn_is_below(f::build(op!("llvm.add"), &[operand2, offset3], &[], Absent, cx)?, count, cx)?;
        let arg = f::open_region(Val::EMPTY, cx)?;
        let operand4 = f::list([lowering::combining::fn_combined(kind, partial, other, cx)?], cx);
        _ = f::build(op!("scf.yield"), &[operand4], &[], Absent, cx)?;
        let v = f::close_region(cx)?;
        let arg2 = f::open_region(Val::EMPTY, cx)?;
        let operand5 = f::list([partial], cx);
        _ = f::build(op!("scf.yield"), &[operand5], &[], Absent, cx)?;
        f::at(f::build(op!("scf.if"), &[operand3, v, f::close_region(cx)?], &[], ty, cx)?, Int(0), cx)
    }, cx)?;
    let operand6 = fn_own_lane(cx)?;
    let operand7 = fn_word(f::sub(Int(-1), f::sub(span, stride, cx)?, cx)?, cx)?;
    let operand8 = f::build(op!("llvm.and"), &[operand6, operand7], &[], Val::Type(Type::int(32)), cx)?;
    let operand9 = fn_lanes_in_warp(cx)?;
    f::at(f::build(op!("gpu.shuffle"), &[total, operand8, operand9], &[Int(3)], Absent, cx)?, Int(0), cx)
}
pub const RULE_WARP_REDUCE: RuleDef = RuleDef::new("WarpReduce", 65539, code!(rule_warp_reduce));
fn rule_block_reduce([x, kind]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::present(kind, cx)?.bool()?
        || f::refuse(text!("it has a body; run --gpu-open-reductions first"), cx)?.bool()?,
        "present($kind) || refuse(\"it has a body; run --gpu-open-reductions first\")", cx)?;
    let ty = dialect_llvm::fn_llvm_ptr_in(Int(3), cx)?;
    let buffer = f::build(op!("llvm.mlir.addressof"), &[], &[(Build { opcode: op!("llvm.mlir.global"), parts: &[],
        attrs: &[
            f::add(text!("__totals_"), f::text(f::r#type(x, cx)?, cx)?, cx)?, Absent, Absent, Absent, Absent, Absent,
            Absent,
            f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), f::list([Int(64), f::r#type(x, cx)?], cx),
                cx)?, Int(7), Absent, Absent, Int(3)], properties: &[], named: &[], rest: Absent,
        types: Absent }).request(cx)?], ty, cx)?;
    let operand = fn_thread_count(cx)?;
    let operand2 = fn_word(Int(31), cx)?;
    let operand3 = f::build(op!("llvm.add"), &[operand, operand2], &[], Absent, cx)?;
    let operand4 = fn_word(Int(5), cx)?;
    let warps = f::build(op!("llvm.lshr"), &[operand3, operand4], &[], Absent, cx)?;
    let ty2 = f::r#type(x, cx)?;
    let operand5 = fn_word(Int(0), cx)?;
    let operand6 = fn_word(Int(64), cx)?;
    let operand7 = fn_word(Int(32), cx)?;
    let operand8 = f::list([x], cx);
    let types = f::list([Val::Type(Type::int(32)), x], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let half = f::at(arg, Int(0), cx)?;
    let own = f::at(arg, Int(1), cx)?;
    let is_first = lowering::llvm::fn_is_equal(half, fn_word(Int(0), cx)?, cx)?;
    let operand9 = fn_lanes_in_warp(cx)?;
    let count = f::build(op!("llvm.select"), &[is_first, operand9, warps], &[], Absent, cx)?;
    let ty3 = f::r#type(x, cx)?;
    let operand10 = fn_word(Int(0), cx)?;
    let operand11 = fn_word(Int(5), cx)?;
    let operand12 = fn_word(Int(1), cx)?;
    let operand13 = f::list([own], cx);
    let types2 = f::list([Val::Type(Type::int(32)), x], cx);
    let arg2 = f::open_region(types2, cx)?;
    _ = f::of_length(arg2, Int(2), cx)?;
    let level = f::at(arg2, Int(0), cx)?;
    let partial = f::at(arg2, Int(1), cx)?;
    let operand14 = fn_word(Int(1), cx)?;
    let offset = f::build(op!("llvm.shl"), &[operand14, level], &[], Absent, cx)?;
    let operand15 = fn_lanes_in_warp(cx)?;
    let other = f::at(f::build(op!("gpu.shuffle"), &[partial, offset, operand15], &[Int(1)], Absent, cx)?, Int(0), cx)?;
    let ty4 = f::r#type(partial, cx)?;
    let operand16 = fn_own_lane(cx)?;
    let operand17 = fn_is_below(f::build(op!("llvm.add"), &[operand16, offset], &[], Absent, cx)?, count, cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    let operand18 = f::list([lowering::combining::fn_combined(kind, partial, other, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand18], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let arg4 = f::open_region(Val::EMPTY, cx)?;
    let operand19 = f::list([partial], cx);
    _ = f::build(op!("scf.yield"), &[operand19], &[], Absent, cx)?;
    let operand20 = f::list(
        [f::at(f::build(op!("scf.if"), &[operand17, v, f::close_region(cx)?], &[], ty4, cx)?, Int(0), cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand20], &[], Absent, cx)?;
    let total = f::at(
        f::build(op!("scf.for"), &[operand10, operand11, operand12, operand13, f::close_region(cx)?], &[], ty3, cx)?,
        Int(0), cx)?;
    let operand21 = lowering::llvm::fn_is_equal(fn_own_lane(cx)?, fn_word(Int(0), cx)?, cx)?;
    let arg5 = f::open_region(Val::EMPTY, cx)?;
    let operand22 = fn_thread_number(cx)?;
    let operand23 = fn_word(Int(5), cx)?;
    let operand24 = fn_slot(buffer, half, f::build(op!("llvm.lshr"), &[operand22, operand23], &[], Absent, cx)?, x,
        cx)?;
    _ = f::build(op!("llvm.store"), &[total, operand24], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg6 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[operand21, v2, f::close_region(cx)?], &[], Val::EMPTY, cx)?;
    _ = f::build(op!("gpu.barrier"), &[], &[], Absent, cx)?;
    let operand25 = fn_is_below(fn_own_lane(cx)?, warps, cx)?;
    let operand26 = f::build(op!("llvm.and"), &[is_first, operand25], &[], Absent, cx)?;
    let operand27 = fn_own_lane(cx)?;
    let operand28 = fn_word(Int(0), cx)?;
    let source = f::build(op!("llvm.select"), &[operand26, operand27, operand28], &[], Absent, cx)?;
    let ty5 = f::r#type(x, cx)?;
    let operand29 = fn_slot(buffer, half, source, x, cx)?;
    let operand30 = f::list([f::build(op!("llvm.load"), &[operand29], &[], ty5, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand30], &[], Absent, cx)?;
    f::at(f::build(op!("scf.for"), &[operand5, operand6, operand7, operand8, f::close_region(cx)?], &[], ty2, cx)?,
        Int(0), cx)
}
pub const RULE_BLOCK_REDUCE: RuleDef = RuleDef::new("BlockReduce", 65539, code!(rule_block_reduce));
fn rule_block_reduce_by_body([x, body]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = dialect_llvm::fn_llvm_ptr_in(Int(3), cx)?;
    let buffer = f::build(op!("llvm.mlir.addressof"), &[], &[(Build { opcode: op!("llvm.mlir.global"), parts: &[],
        attrs: &[
            f::add(text!("__totals_"), f::text(f::r#type(x, cx)?, cx)?, cx)?, Absent, Absent, Absent, Absent, Absent,
            Absent,
            f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), f::list([Int(64), f::r#type(x, cx)?], cx),
                cx)?, Int(7), Absent, Absent, Int(3)], properties: &[], named: &[], rest: Absent,
        types: Absent }).request(cx)?], ty, cx)?;
    let operand = fn_thread_count(cx)?;
    let operand2 = fn_word(Int(31), cx)?;
    let operand3 = f::build(op!("llvm.add"), &[operand, operand2], &[], Absent, cx)?;
    let operand4 = fn_word(Int(5), cx)?;
    let warps = f::build(op!("llvm.lshr"), &[operand3, operand4], &[], Absent, cx)?;
    let ty2 = f::r#type(x, cx)?;
    let operand5 = fn_word(Int(0), cx)?;
    let operand6 = fn_word(Int(64), cx)?;
    let operand7 = fn_word(Int(32), cx)?;
    let operand8 = f::list([x], cx);
    let types = f::list([Val::Type(Type::int(32)), x], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(2), cx)?;
    let half = f::at(arg, Int(0), cx)?;
    let own = f::at(arg, Int(1), cx)?;
    let is_first = lowering::llvm::fn_is_equal(half, fn_word(Int(0), cx)?, cx)?;
    let operand9 = fn_lanes_in_warp(cx)?;
    let count = f::build(op!("llvm.select"), &[is_first, operand9, warps], &[], Absent, cx)?;
    let ty3 = f::r#type(x, cx)?;
    let operand10 = fn_word(Int(0), cx)?;
    let operand11 = fn_word(Int(5), cx)?;
    let operand12 = fn_word(Int(1), cx)?;
    let operand13 = f::list([own], cx);
    let types2 = f::list([Val::Type(Type::int(32)), x], cx);
    let arg2 = f::open_region(types2, cx)?;
    _ = f::of_length(arg2, Int(2), cx)?;
    let level = f::at(arg2, Int(0), cx)?;
    let partial = f::at(arg2, Int(1), cx)?;
    let operand14 = fn_word(Int(1), cx)?;
    let offset = f::build(op!("llvm.shl"), &[operand14, level], &[], Absent, cx)?;
    let operand15 = fn_lanes_in_warp(cx)?;
    let other = f::at(f::build(op!("gpu.shuffle"), &[partial, offset, operand15], &[Int(1)], Absent, cx)?, Int(0), cx)?;
    let ty4 = f::r#type(partial, cx)?;
    let operand16 = fn_own_lane(cx)?;
    let operand17 = fn_is_below(f::build(op!("llvm.add"), &[operand16, offset], &[], Absent, cx)?, count, cx)?;
    let arg3 = f::open_region(Val::EMPTY, cx)?;
    let ty5 = f::r#type(x, cx)?;
    let arg4 = f::open_region(Val::EMPTY, cx)?;
    _ = f::end_inlining(body, f::map([f::start_inlining(body, f::list([partial, other], cx), text!("gpu.yield"), cx)?],
        |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            _ = f::of_length(operands, Int(1), cx)?;
            let y = f::at(operands, Int(0), cx)?;
            let operand18 = f::list([y], cx);
            f::build(op!("scf.yield"), &[operand18], &[], Absent, cx)
        }, cx)?, cx)?;
    let operand19 = f::list(
        [f::at(f::build(op!("scf.execute_region"), &[f::close_region(cx)?], &[], ty5, cx)?, Int(0), cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand19], &[], Absent, cx)?;
    let v = f::close_region(cx)?;
    let arg5 = f::open_region(Val::EMPTY, cx)?;
    let operand20 = f::list([partial], cx);
    _ = f::build(op!("scf.yield"), &[operand20], &[], Absent, cx)?;
    let operand21 = f::list(
        [f::at(f::build(op!("scf.if"), &[operand17, v, f::close_region(cx)?], &[], ty4, cx)?, Int(0), cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand21], &[], Absent, cx)?;
    let total = f::at(
        f::build(op!("scf.for"), &[operand10, operand11, operand12, operand13, f::close_region(cx)?], &[], ty3, cx)?,
        Int(0), cx)?;
    let operand22 = lowering::llvm::fn_is_equal(fn_own_lane(cx)?, fn_word(Int(0), cx)?, cx)?;
    let arg6 = f::open_region(Val::EMPTY, cx)?;
    let operand23 = fn_thread_number(cx)?;
    let operand24 = fn_word(Int(5), cx)?;
    let operand25 = fn_slot(buffer, half, f::build(op!("llvm.lshr"), &[operand23, operand24], &[], Absent, cx)?, x,
        cx)?;
    _ = f::build(op!("llvm.store"), &[total, operand25], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg7 = f::open_region(Val::EMPTY, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[operand22, v2, f::close_region(cx)?], &[], Val::EMPTY, cx)?;
    _ = f::build(op!("gpu.barrier"), &[], &[], Absent, cx)?;
    let operand26 = fn_is_below(fn_own_lane(cx)?, warps, cx)?;
    let operand27 = f::build(op!("llvm.and"), &[is_first, operand26], &[], Absent, cx)?;
    let operand28 = fn_own_lane(cx)?;
    let operand29 = fn_word(Int(0), cx)?;
    let source = f::build(op!("llvm.select"), &[operand27, operand28, operand29], &[], Absent, cx)?;
    let ty6 = f::r#type(x, cx)?;
    let operand30 = fn_slot(buffer, half, source, x, cx)?;
    let operand31 = f::list([f::build(op!("llvm.load"), &[operand30], &[], ty6, cx)?], cx);
    _ = f::build(op!("scf.yield"), &[operand31], &[], Absent, cx)?;
    f::at(f::build(op!("scf.for"), &[operand5, operand6, operand7, operand8, f::close_region(cx)?], &[], ty2, cx)?,
        Int(0), cx)
}
pub const RULE_BLOCK_REDUCE_BY_BODY: RuleDef = RuleDef::new("BlockReduceByBody", 65538,
    code!(rule_block_reduce_by_body));
fn type_rule([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(t, Val::Type(Type::INDEX), cx)?.bool()?, "$t == index", cx)?;
    f::int_type(if f::eq(cx.option(text!("index-bitwidth"))?, Int(0), cx)?.bool()? {
        Some(Int(64))
    } else {
        cx.option(text!("index-bitwidth"))
    }?, cx)
}
fn type_rule2([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_builtin::fn_builtin_integer(f::r#type(t, cx)?, cx)?.bool()?, "Integer($t)", cx)?;
    _ = f::guard(f::lt(Int(0), f::width(t, cx)?, cx)?.bool()?, "width($t) > 0", cx)?;
    _ = f::guard(f::le(f::width(t, cx)?, Int(8388608), cx)?.bool()?, "width($t) <= 1 << 23", cx)?;
    f::int_type(f::width(t, cx)?, cx)
}
fn type_rule3([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::contains(f::list([
        Val::Type(Type::float(FloatFormat::F16)), Val::Type(Type::float(FloatFormat::BF16)),
        Val::Type(Type::float(FloatFormat::F32)), Val::Type(Type::float(FloatFormat::F64)),
        Val::Type(Type::float(FloatFormat::F80)), Val::Type(Type::float(FloatFormat::F128))], cx), t, cx)?.bool()? || {
        cx.spend(1)?;
        mg_dialects::llvm::types::owns(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?
    }, "contains([f16, bf16, f32, f64, f80, f128], $t) || llvm.owns($t)", cx)?;
    Some(t)
}
fn type_rule4([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(f::eq(f::rank(t, cx)?, Int(1), cx)?.bool()?, "rank($t) == 1", cx)?;
    f::with_element(t, f::lowered(f::element(t, cx)?, cx)?, cx)
}
fn type_rule5([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(f::eq(f::rank(t, cx)?, Int(0), cx)?.bool()?, "rank($t) == 0", cx)?;
    f::vector_type(f::list([Int(1)], cx), f::lowered(f::element(t, cx)?, cx)?, Val::EMPTY, cx)
}
fn type_rule6([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(!f::is_scalable(t, cx)?.bool()?, "!is_scalable($t)", cx)?;
    let subject = f::shape(t, cx)?;
    _ = f::guard(f::le(Int(1), f::len(subject, cx)?, cx)?.bool()?, "shape($t) is [$outer..., $last]", cx)?;
    let last = f::at(subject, f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let outer = f::slice(subject, Int(0), f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    f::fold(f::reverse(outer, cx)?,
        f::vector_type(f::list([last], cx), f::lowered(f::element(t, cx)?, cx)?, Val::EMPTY, cx)?,
        |[inner, size], cx| {
            f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), f::list([size, inner], cx), cx)
        }, cx)
}
fn type_rule7([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constructed(t, Int(3), cx)?.bool()?, "$t is complex<$part>", cx)?;
    let part = f::constructed_from(t, Int(3), Int(0), cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), f::list(
        [f::list([f::lowered(part, cx)?, f::lowered(part, cx)?], cx), Bool(false), Absent, Bool(true), Bool(false)],
        cx), cx)
}
fn type_rule8([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_function(t, cx)?.bool()?, "is_function($t)", cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)
}
fn type_rule9([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_memref(t, cx)?.bool()?, "is_memref($t)", cx)?;
    cx.spend(1)?;
    _ = f::guard(mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?,
        "memref.is_strided($t)", cx)?;
    _ = f::guard(dialect_llvm::fn_llvm_native(f::r#type(f::lowered(f::element(t, cx)?, cx)?, cx)?, cx)?.bool()?,
        "llvm.Native(lowered(element($t)))", cx)?;
    lowering::llvm::fn_descriptor_type(t, f::rank(t, cx)?, cx)
}
fn type_rule10([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_memref(t, cx)?.bool()?, "is_memref($t)", cx)?;
    _ = f::guard(!f::is_ranked(t, cx)?.bool()?, "!is_ranked($t)", cx)?;
    cx.spend(1)?;
    _ = f::guard(
        f::le(Int(0), mg_dialects::memref::layout::space(FromVal::from_val(cx, t)?).into_val(cx)?, cx)?.bool()?,
        "memref.space($t) >= 0", cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), f::list([
        f::list([
            f::lowered(Val::Type(Type::INDEX), cx)?,
            f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), Bool(false),
        Absent, Bool(true), Bool(false)], cx), cx)
}
fn type_rule11([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Absent) }
fn requirement([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::le(Int(0), cx.option(text!("index-bitwidth"))?, cx)?.bool()?
        && f::le(cx.option(text!("index-bitwidth"))?, Int(128), cx)?.bool()? {
        Some(Absent)
    } else {
        f::add(text!("takes a number from 0 to 128 as its index-bitwidth, not "),
            f::text(cx.option(text!("index-bitwidth"))?, cx)?, cx)
    }
}
pub const PASS_CONVERT_GPU_WARPS_TO_NVVM: PassDef = PassDef { name: "convert-gpu-warps-to-nvvm",
    summary: "Lower shuffles, and reductions over a warp or a block. It is a part of `--convert-gpu-to-nvvm`.",
    options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer.")], counters: &[],
    requirements: &[code!(requirement)], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[],
        within: Some("gpu.module"), legal: &["llvm", "nvvm", "scf", "gpu.barrier"],
        illegal: &["gpu.lane_id", "gpu.shuffle", "gpu.subgroup_reduce", "gpu.all_reduce", "mg_offload.reduce_block"],
        retyped: &[], types: &[
            code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
            code!(type_rule6), code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10),
            code!(type_rule11)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_GPU_WARPS_TO_NVVM };
