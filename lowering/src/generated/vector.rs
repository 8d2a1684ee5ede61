// Generated from lowering/rules/vector.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_with_first(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("llvm.mlir.poison"), &[], &[], t, cx)?;
    let operand2 = f::build(op!("llvm.mlir.constant"), &[], &[Int(0)], Val::Type(Type::int(32)), cx)?;
    f::build(op!("llvm.insertelement"), &[operand, x, operand2], &[], Absent, cx)
}
pub fn fn_splat_of(x: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let vector = fn_with_first(x, t, cx)?;
    f::build(op!("llvm.shufflevector"), &[vector, vector],
        &[f::map([f::range(f::element_count(t, cx)?, cx)?], |[_], cx| Some(Int(0)), cx)?], Absent, cx)
}
pub fn fn_lane_at(position: Val, values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(position, Int(i64::MIN), cx)?.bool()? {
        f::at(values, Int(0), cx)
    } else {
        f::build(op!("llvm.mlir.constant"), &[], &[position], Val::Type(Type::int(64)), cx)
    }
}
pub fn fn_access_alignment(m: Val, asked: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::present(asked, cx)?.bool()? {
        Some(asked)
    } else if f::is_vector(f::element(m, cx)?, cx)?.bool()?
        || !(f::is_int(m, cx)?.bool()? || f::is_float(m, cx)?.bool()?) {
        Some(Absent)
    } else {
        let bytes = f::div(f::add(f::width(f::lowered(f::element(m, cx)?, cx)?, cx)?, Int(7), cx)?, Int(8), cx)?;
        if f::eq(f::and(bytes, f::sub(bytes, Int(1), cx)?, cx)?, Int(0), cx)?.bool()?
            && f::le(bytes, Int(8), cx)?.bool()? {
            Some(bytes)
        } else {
            Some(Int(1))
        }
    }
}
pub fn fn_is_padded(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!f::is_vector(f::element(m, cx)?, cx)?.bool()? && {
        let bits = f::width(f::lowered(f::element(m, cx)?, cx)?, cx)?;
        f::lt(bits, Int(8), cx)?.bool()? || !f::eq(f::and(bits, f::sub(bits, Int(1), cx)?, cx)?, Int(0), cx)?.bool()?
    }))
}
pub fn fn_with_padding(v: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::with_element(v, f::int_type(f::fold(f::list([Int(32), Int(16), Int(8)], cx), Int(64),
        |[room, less], cx| { if f::le(f::width(v, cx)?, less, cx)?.bool()? { Some(less) } else { Some(room) } }, cx)?,
        cx)?, cx)
}
pub fn fn_lane_addresses(first: Val, v: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([llvm::fn_lane_numbers(v, cx)?], |[lane], cx| descriptors::fn_advance(first,
        descriptors::fn_index_constant(lane, cx)?, f::element(v, cx)?, Int(3), cx), cx)
}
pub fn fn_reduce_by(name: Val, start: Val, vector: Val, flags: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let args2 = f::add(start, f::list([vector], cx), cx)?;
    let t = f::lowered(vector, cx)?;
    let scale = if f::is_scalable(t, cx)?.bool()? { Some(text!("nx")) } else { Some(text!("")) }?;
    let callee = (Build { opcode: op!("llvm.func"), parts: &[], attrs: &[
        f::add(f::add(f::add(
            f::add(f::add(f::add(text!("llvm.vector.reduce."), name, cx)?, text!("."), cx)?, scale, cx)?, text!("v"),
            cx)?, f::text(f::element_count(t, cx)?, cx)?, cx)?, f::text(f::element(t, cx)?, cx)?, cx)?, Absent, Absent,
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        Absent, dialect_llvm::fn_llvm_function(f::lowered_types(args2, cx)?, f::element(t, cx)?, Bool(false), cx)?],
        properties: &[], named: &[], rest: Absent, types: Absent }).request(cx)?;
    let ty = f::element(t, cx)?;
    f::at(f::build(op!("llvm.call"), &[args2, Val::EMPTY], &[
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        callee, Absent, flags], ty, cx)?, Int(0), cx)
}
fn rule_broadcast_scalar([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_vector(x, cx)?.bool()?, "!is_vector($x)", cx)?;
    fn_splat_of(x, f::r#type(r, cx)?, cx)
}
pub const RULE_BROADCAST_SCALAR: RuleDef = RuleDef::new("BroadcastScalar", 65539, code!(rule_broadcast_scalar));
fn rule_broadcast_vector([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(x, cx)?.bool()?, "is_vector($x)", cx)?;
    if f::eq(f::r#type(x, cx)?, f::r#type(r, cx)?, cx)?.bool()? {
        Some(x)
    } else {
        let operand = fn_lane_at(Int(0), Val::EMPTY, cx)?;
        fn_splat_of(f::build(op!("llvm.extractelement"), &[x, operand], &[], Absent, cx)?, f::r#type(r, cx)?, cx)
    }
}
pub const RULE_BROADCAST_VECTOR: RuleDef = RuleDef::new("BroadcastVector", 65539, code!(rule_broadcast_vector));
fn rule_extract_lane([vector, indices, position, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    if f::eq(f::len(position, cx)?, Int(0), cx)?.bool()?
        && f::eq(f::r#type(r, cx)?, f::r#type(vector, cx)?, cx)?.bool()? {
        Some(vector)
    } else if f::eq(f::len(position, cx)?, Int(1), cx)?.bool()?
        && f::eq(f::at(position, Int(0), cx)?, Int(-1), cx)?.bool()? {
        let ty = f::r#type(r, cx)?;
        f::build(op!("llvm.mlir.poison"), &[], &[], ty, cx)
    } else if f::eq(f::len(position, cx)?, Int(1), cx)?.bool()? {
        let at = f::at(position, Int(0), cx)?;
        let operand = fn_lane_at(at, indices, cx)?;
        let x = f::build(op!("llvm.extractelement"), &[vector, operand], &[], Absent, cx)?;
        if f::is_vector(r, cx)?.bool()? { fn_with_first(x, f::r#type(r, cx)?, cx) } else { Some(x) }
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub const RULE_EXTRACT_LANE: RuleDef = RuleDef::new("ExtractLane", 65538, code!(rule_extract_lane));
fn rule_insert_lane([x, vector, indices, position, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    if f::eq(f::len(position, cx)?, Int(0), cx)?.bool()? {
        Some(x)
    } else if f::eq(f::len(position, cx)?, Int(1), cx)?.bool()?
        && f::eq(f::at(position, Int(0), cx)?, Int(-1), cx)?.bool()? {
        let ty = f::r#type(root, cx)?;
        f::build(op!("llvm.mlir.poison"), &[], &[], ty, cx)
    } else if f::eq(f::len(position, cx)?, Int(1), cx)?.bool()? {
        let at = f::at(position, Int(0), cx)?;
        let ty2 = f::r#type(root, cx)?;
        let operand = fn_lane_at(at, indices, cx)?;
        f::build(op!("llvm.insertelement"), &[vector, x, operand], &[], ty2, cx)
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
pub const RULE_INSERT_LANE: RuleDef = RuleDef::new("InsertLane", 65538, code!(rule_insert_lane));
fn rule_vector_fma([a, b, c, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("llvm.intr.fma"), &[a, b, c], &[], ty, cx)
}
pub const RULE_VECTOR_FMA: RuleDef = RuleDef::new("VectorFma", 65538, code!(rule_vector_fma));
fn rule_vector_load([m, indices, asked, nontemporal, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = descriptors::fn_address(m, indices, cx)?;
    f::build(op!("llvm.load"), &[operand],
        &[Absent, Absent, Absent, Absent, fn_access_alignment(m, asked, cx)?, Absent, nontemporal], ty, cx)
}
pub const RULE_VECTOR_LOAD: RuleDef = RuleDef::new("VectorLoad", 65538, code!(rule_vector_load));
fn rule_vector_store([x, m, indices, asked, nontemporal]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let operand = descriptors::fn_address(m, indices, cx)?;
    f::build(op!("llvm.store"), &[x, operand],
        &[Absent, Absent, Absent, Absent, fn_access_alignment(m, asked, cx)?, Absent, nontemporal], Absent, cx)
}
pub const RULE_VECTOR_STORE: RuleDef = RuleDef::new("VectorStore", 65538, code!(rule_vector_store));
fn rule_padded_load([m, indices, asked, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_padded(m, cx)?.bool()?, "is_padded($m)", cx)?;
    if f::le(f::width(r, cx)?, Int(64), cx)?.bool()? {
        let ty = f::r#type(r, cx)?;
        let ty2 = fn_with_padding(r, cx)?;
        let operand = descriptors::fn_address(m, indices, cx)?;
        let operand2 = f::build(op!("llvm.load"), &[operand],
            &[Absent, Absent, Absent, Absent, fn_access_alignment(m, asked, cx)?], ty2, cx)?;
        f::build(op!("llvm.trunc"), &[operand2], &[], ty, cx)
    } else {
        llvm::fn_from_lanes(f::map([fn_lane_addresses(descriptors::fn_address(m, indices, cx)?, r, cx)?],
            |[at], cx| {
                let ty3 = f::element(r, cx)?;
                f::build(op!("llvm.load"), &[at], &[], ty3, cx)
            }, cx)?, f::r#type(r, cx)?, cx)
    }
}
pub const RULE_PADDED_LOAD: RuleDef = RuleDef::new("PaddedLoad", 131075, code!(rule_padded_load));
fn rule_padded_store([x, m, indices, asked]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_padded(m, cx)?.bool()?, "is_padded($m)", cx)?;
    if f::le(f::width(x, cx)?, Int(64), cx)?.bool()? {
        let ty = fn_with_padding(x, cx)?;
        let operand = f::build(op!("llvm.zext"), &[x], &[], ty, cx)?;
        let operand2 = descriptors::fn_address(m, indices, cx)?;
        f::build(op!("llvm.store"), &[operand, operand2],
            &[Absent, Absent, Absent, Absent, fn_access_alignment(m, asked, cx)?], Absent, cx)
    } else {
        f::concat(f::map([llvm::fn_lanes(x, cx)?, fn_lane_addresses(descriptors::fn_address(m, indices, cx)?, x, cx)?],
            |[lane, at], cx| { f::build(op!("llvm.store"), &[lane, at], &[], Absent, cx) }, cx)?, cx)
    }
}
pub const RULE_PADDED_STORE: RuleDef = RuleDef::new("PaddedStore", 131075, code!(rule_padded_store));
fn rule_reduce_in_order([vector, acc, flags, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_float(r, cx)?.bool()?, "is_float($r)", cx)?;
    fn_reduce_by(text!("fadd"), if f::eq(f::len(acc, cx)?, Int(0), cx)?.bool()? {
        let ty = f::r#type(r, cx)?;
        Some(f::list([f::build(op!("llvm.mlir.constant"), &[], &[Val::float(0.0)], ty, cx)?], cx))
    } else {
        Some(acc)
    }?, vector, f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?, cx)
}
pub const RULE_REDUCE_IN_ORDER: RuleDef = RuleDef::new("ReduceInOrder", 65541, code!(rule_reduce_in_order));
fn rule_reduce_in_order2([vector, acc, flags, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_float(r, cx)?.bool()?, "is_float($r)", cx)?;
    fn_reduce_by(text!("fmul"), if f::eq(f::len(acc, cx)?, Int(0), cx)?.bool()? {
        let ty = f::r#type(r, cx)?;
        Some(f::list([f::build(op!("llvm.mlir.constant"), &[], &[Val::float(1.0)], ty, cx)?], cx))
    } else {
        Some(acc)
    }?, vector, f::recode(flags, f::list([
        Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
        Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?, cx)
}
pub const RULE_REDUCE_IN_ORDER2: RuleDef = RuleDef::new("ReduceInOrder", 65541, code!(rule_reduce_in_order2));
fn rule_reduce_floats([vector, acc, flags, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::fold(acc, fn_reduce_by(text!("fmin"), Val::EMPTY, vector, f::recode(flags,
        f::list([
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?, cx)?,
        |[total, x], cx| {
            let ty = f::r#type(root, cx)?;
            f::build(op!("llvm.intr.minnum"), &[total, x], &[f::recode(flags, f::list(
                [
                    Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8),
                    Int(32), Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_FLOATS: RuleDef = RuleDef::new("ReduceFloats", 65540, code!(rule_reduce_floats));
fn rule_reduce_floats2([vector, acc, flags, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::fold(acc, fn_reduce_by(text!("fmax"), Val::EMPTY, vector, f::recode(flags,
        f::list([
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?, cx)?,
        |[total, x], cx| {
            let ty = f::r#type(root, cx)?;
            f::build(op!("llvm.intr.maxnum"), &[total, x], &[f::recode(flags, f::list(
                [
                    Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8),
                    Int(32), Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_FLOATS2: RuleDef = RuleDef::new("ReduceFloats", 65540, code!(rule_reduce_floats2));
fn rule_reduce_floats3([vector, acc, flags, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::fold(acc, fn_reduce_by(text!("fminimum"), Val::EMPTY, vector, f::recode(flags,
        f::list([
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?, cx)?,
        |[total, x], cx| {
            let ty = f::r#type(root, cx)?;
            f::build(op!("llvm.intr.minimum"), &[total, x], &[f::recode(flags, f::list(
                [
                    Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8),
                    Int(32), Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_FLOATS3: RuleDef = RuleDef::new("ReduceFloats", 65540, code!(rule_reduce_floats3));
fn rule_reduce_floats4([vector, acc, flags, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::fold(acc, fn_reduce_by(text!("fmaximum"), Val::EMPTY, vector, f::recode(flags,
        f::list([
            Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8), Int(32),
            Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?, cx)?,
        |[total, x], cx| {
            let ty = f::r#type(root, cx)?;
            f::build(op!("llvm.intr.maximum"), &[total, x], &[f::recode(flags, f::list(
                [
                    Int(0), Int(0), Int(1), Int(64), Int(2), Int(1), Int(4), Int(2), Int(8), Int(4), Int(16), Int(8),
                    Int(32), Int(16), Int(64), Int(32), Int(127), Int(127)], cx), Bool(true), cx)?], ty, cx)
        }, cx)
}
pub const RULE_REDUCE_FLOATS4: RuleDef = RuleDef::new("ReduceFloats", 65540, code!(rule_reduce_floats4));
fn rule_reduce_ints([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, fn_reduce_by(text!("add"), Val::EMPTY, vector, Int(0), cx)?, |[total, x], cx| {
        let ty = f::r#type(r, cx)?;
        f::build(op!("llvm.add"), &[total, x], &[], ty, cx)
    }, cx)
}
pub const RULE_REDUCE_INTS: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints));
fn rule_reduce_ints2([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, fn_reduce_by(text!("mul"), Val::EMPTY, vector, Int(0), cx)?, |[total, x], cx| {
        let ty = f::r#type(r, cx)?;
        f::build(op!("llvm.mul"), &[total, x], &[], ty, cx)
    }, cx)
}
pub const RULE_REDUCE_INTS2: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints2));
fn rule_reduce_ints3([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, fn_reduce_by(text!("and"), Val::EMPTY, vector, Int(0), cx)?, |[total, x], cx| {
        let ty = f::r#type(r, cx)?;
        f::build(op!("llvm.and"), &[total, x], &[], ty, cx)
    }, cx)
}
pub const RULE_REDUCE_INTS3: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints3));
fn rule_reduce_ints4([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, fn_reduce_by(text!("or"), Val::EMPTY, vector, Int(0), cx)?, |[total, x], cx| {
        let ty = f::r#type(r, cx)?;
        f::build(op!("llvm.or"), &[total, x], &[], ty, cx)
    }, cx)
}
pub const RULE_REDUCE_INTS4: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints4));
fn rule_reduce_ints5([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, fn_reduce_by(text!("xor"), Val::EMPTY, vector, Int(0), cx)?, |[total, x], cx| {
        let ty = f::r#type(r, cx)?;
        f::build(op!("llvm.xor"), &[total, x], &[], ty, cx)
    }, cx)
}
pub const RULE_REDUCE_INTS5: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints5));
fn rule_reduce_ints6([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, fn_reduce_by(text!("umin"), Val::EMPTY, vector, Int(0), cx)?, |[total, x], cx| {
        let ty = f::r#type(r, cx)?;
        f::build(op!("llvm.intr.umin"), &[total, x], &[], ty, cx)
    }, cx)
}
pub const RULE_REDUCE_INTS6: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints6));
fn rule_reduce_ints7([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, fn_reduce_by(text!("smin"), Val::EMPTY, vector, Int(0), cx)?, |[total, x], cx| {
        let ty = f::r#type(r, cx)?;
        f::build(op!("llvm.intr.smin"), &[total, x], &[], ty, cx)
    }, cx)
}
pub const RULE_REDUCE_INTS7: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints7));
fn rule_reduce_ints8([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, fn_reduce_by(text!("umax"), Val::EMPTY, vector, Int(0), cx)?, |[total, x], cx| {
        let ty = f::r#type(r, cx)?;
        f::build(op!("llvm.intr.umax"), &[total, x], &[], ty, cx)
    }, cx)
}
pub const RULE_REDUCE_INTS8: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints8));
fn rule_reduce_ints9([vector, acc, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_int(r, cx)?.bool()?, "is_int($r)", cx)?;
    f::fold(acc, fn_reduce_by(text!("smax"), Val::EMPTY, vector, Int(0), cx)?, |[total, x], cx| {
        let ty = f::r#type(r, cx)?;
        f::build(op!("llvm.intr.smax"), &[total, x], &[], ty, cx)
    }, cx)
}
pub const RULE_REDUCE_INTS9: RuleDef = RuleDef::new("ReduceInts", 65541, code!(rule_reduce_ints9));
fn rule_print_value([x, mark]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(f::width(x, cx)?, Int(64), cx)?.bool()?, "width($x) <= 64", cx)?;
    _ = if f::is_vector(x, cx)?.bool()? {
        print::fn_print_vector(x, cx)
    } else {
        print::fn_print_scalar(x, f::r#type(x, cx)?, cx)
    }?;
    print::fn_print_mark(mark, cx)
}
pub const RULE_PRINT_VALUE: RuleDef = RuleDef::new("PrintValue", 65539, code!(rule_print_value));
fn rule_print_mark([mark]: [Val; 1], cx: &mut Cx) -> Option<Val> { print::fn_print_mark(mark, cx) }
pub const RULE_PRINT_MARK: RuleDef = RuleDef::new("PrintMark", 65538, code!(rule_print_mark));
fn rule_print_string([text]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::present(text, cx)?.bool()?, "present($text)", cx)?;
    llvm::fn_call(text!("printString"), f::list([llvm::fn_c_string(text, cx)?], cx), Val::EMPTY, cx)
}
pub const RULE_PRINT_STRING: RuleDef = RuleDef::new("PrintString", 65539, code!(rule_print_string));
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
    _ = f::guard(f::is_function(t, cx)?.bool()?, "is_function($t)", cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)
}
fn type_rule6([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_memref(t, cx)?.bool()?, "is_memref($t)", cx)?;
    cx.spend(1)?;
    _ = f::guard(mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?,
        "memref.is_strided($t)", cx)?;
    _ = f::guard(dialect_llvm::fn_llvm_native(f::r#type(f::lowered(f::element(t, cx)?, cx)?, cx)?, cx)?.bool()?,
        "llvm.Native(lowered(element($t)))", cx)?;
    llvm::fn_descriptor_type(t, f::rank(t, cx)?, cx)
}
fn type_rule7([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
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
fn type_rule8([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Absent) }
fn requirement([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::le(Int(0), cx.option(text!("index-bitwidth"))?, cx)?.bool()?
        && f::le(cx.option(text!("index-bitwidth"))?, Int(128), cx)?.bool()? {
        Some(Absent)
    } else {
        f::add(text!("takes a number from 0 to 128 as its index-bitwidth, not "),
            f::text(cx.option(text!("index-bitwidth"))?, cx)?, cx)
    }
}
pub const PASS_CONVERT_VECTOR_TO_LLVM: PassDef = PassDef { name: "convert-vector-to-llvm",
    summary: "Lower vectors of one dimension to `llvm`, and `vector.print` to calls of MLIR's runner library.",
    options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer.")], counters: &[],
    requirements: &[code!(requirement)], kind: PassKind::Lowering(Target { preparations: &[], forbidden: &[],
        within: None, legal: &["llvm"], illegal: &["vector"], retyped: &[], types: &[
            code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
            code!(type_rule6), code!(type_rule7), code!(type_rule8)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_VECTOR_TO_LLVM };
