// Generated from patterns/rules/vector.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_repeated(x: Val, r: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::r#type(x, cx)?, f::r#type(r, cx)?, cx)?.bool()? {
        Some(x)
    } else {
        let ty = f::r#type(r, cx)?;
        f::build(op!("vector.broadcast"), &[x], &[], ty, cx)
    }
}
pub fn fn_start_of(position: Val, v: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::flatten(f::add(position,
        f::map([f::range(f::sub(f::rank(v, cx)?, f::len(position, cx)?, cx)?, cx)?], |[_], cx| Some(Int(0)), cx)?, cx)?,
        f::shape(v, cx)?, cx)
}
fn rule_broadcast_to_same_type([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(x) }
pub const RULE_BROADCAST_TO_SAME_TYPE: RuleDef = RuleDef::new("BroadcastToSameType", 131074,
    code!(rule_broadcast_to_same_type));
fn rule_broadcast_twice([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("vector.broadcast"), &[x], &[], ty, cx)
}
pub const RULE_BROADCAST_TWICE: RuleDef = RuleDef::new("BroadcastTwice", 65540, code!(rule_broadcast_twice));
fn rule_broadcast_poison([root]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("ub.poison"), &[], &[], ty, cx)
}
pub const RULE_BROADCAST_POISON: RuleDef = RuleDef::new("BroadcastPoison", 65540, code!(rule_broadcast_poison));
fn rule_broadcast_constant([c, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_splat(c, cx)?.bool()?, "is_splat($c)", cx)?;
    let ty = f::r#type(r, cx)?;
    f::build(op!("arith.constant"), &[], &[f::reshaped(c, r, cx)?], ty, cx)
}
pub const RULE_BROADCAST_CONSTANT: RuleDef = RuleDef::new("BroadcastConstant", 65541, code!(rule_broadcast_constant));
fn rule_poison_position([attr, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(Int(1), f::len(attr, cx)?, cx)?.bool()?
        && f::present(f::fold(f::range(f::add(f::sub(f::len(attr, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found, at], cx| if f::present(found, cx)?.bool()? {
                Some(found)
            } else if f::eq(f::at(attr, f::add(at, Int(0), cx)?, cx)?, Int(-1), cx)?.bool()? {
                Some(at)
            } else {
                Some(Absent)
            }, cx)?, cx)?.bool()?, "$static_position is [_..., -1, _...]", cx)?;
    let at3 = f::fold(f::range(f::add(f::sub(f::len(attr, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
        |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
            Some(found2)
        } else if f::eq(f::at(attr, f::add(at2, Int(0), cx)?, cx)?, Int(-1), cx)?.bool()? {
            Some(at2)
        } else {
            Some(Absent)
        }, cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("ub.poison"), &[], &[], ty, cx)
}
pub const RULE_POISON_POSITION: RuleDef = RuleDef::new("PoisonPosition", 196611, code!(rule_poison_position));
fn rule_constant_position([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_has_number(f::op_group(op, Int(1), cx)?, cx)?.bool()?, "has_number($r.dynamic_position)",
        cx)?;
    let at = shapes::fn_with_constants(f::list([f::op_attr(op, Int(0), cx)?, f::op_group(op, Int(1), cx)?], cx),
        Int(-1), cx)?;
    let v = f::list([Int(1), f::at(at, Int(1), cx)?], cx);
    f::at(f::update_op(op, v, f::list([Int(0), f::at(at, Int(0), cx)?], cx), Val::EMPTY, Absent, cx)?, Int(0), cx)
}
pub const RULE_CONSTANT_POSITION: RuleDef = RuleDef::new("ConstantPosition", 131075, code!(rule_constant_position));
fn rule_constant_position2([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_has_number(f::op_group(op, Int(2), cx)?, cx)?.bool()?, "has_number($r.dynamic_position)",
        cx)?;
    let at = shapes::fn_with_constants(f::list([f::op_attr(op, Int(0), cx)?, f::op_group(op, Int(2), cx)?], cx),
        Int(-1), cx)?;
    let v = f::list([Int(2), f::at(at, Int(1), cx)?], cx);
    f::at(f::update_op(op, v, f::list([Int(0), f::at(at, Int(0), cx)?], cx), Val::EMPTY, Absent, cx)?, Int(0), cx)
}
pub const RULE_CONSTANT_POSITION2: RuleDef = RuleDef::new("ConstantPosition", 131075, code!(rule_constant_position2));
fn rule_extract_all([v, attr]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(attr, cx)?, Int(0), cx)?.bool()?, "$static_position is []", cx)?;
    Some(v)
}
pub const RULE_EXTRACT_ALL: RuleDef = RuleDef::new("ExtractAll", 131075, code!(rule_extract_all));
pub const RULE_EXTRACT_FROM_POISON: RuleDef = RuleDef::new("ExtractFromPoison", 65540, code!(rule_broadcast_poison));
fn rule_extract_from_constant([c, at, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    f::build(op!("arith.constant"), &[], &[if !f::is_vector(r, cx)?.bool()? {
        if f::is_splat(c, cx)?.bool()? { shapes::fn_only_element(c, cx) } else { f::at(c, at, cx) }
    } else if f::is_splat(c, cx)?.bool()? {
        f::reshaped(c, r, cx)
    } else {
        f::dense(f::map([f::range(f::element_count(r, cx)?, cx)?],
            |[i], cx| { f::at(c, f::unflatten(f::add(fn_start_of(at, c, cx)?, i, cx)?, f::shape(c, cx)?, cx)?, cx) },
            cx)?, f::r#type(r, cx)?, cx)
    }?], ty, cx)
}
pub const RULE_EXTRACT_FROM_CONSTANT: RuleDef = RuleDef::new("ExtractFromConstant", 65540,
    code!(rule_extract_from_constant));
fn rule_extract_again([v, outer, inner, r, op, op2]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    let operand = f::add(outer, inner, cx)?;
    (Build { opcode: op!("vector.extract"), parts: &[v, operand],
        attrs: &[f::add(f::op_attr(op2, Int(0), cx)?, f::op_attr(op, Int(0), cx)?, cx)?], properties: &[], named: &[],
        rest: op, types: ty }).stage(cx)
}
pub const RULE_EXTRACT_AGAIN: RuleDef = RuleDef::new("ExtractAgain", 65540, code!(rule_extract_again));
fn rule_extract_repeated([x, v, at, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let v2 = f::len(at, cx)?;
    let v3 = f::rank(v, cx)?;
    let v4 = f::r#type(x, cx)?;
    cx.spend(1)?;
    _ = f::guard(f::le(v2,
        f::sub(v3, f::len(mg_dialects::vector::extents(FromVal::from_val(cx, v4)?).into_val(cx)?, cx)?, cx)?,
        cx)?.bool()?, "len($at) <= rank($v) - len(extents(type($x)))", cx)?;
    fn_repeated(x, r, cx)
}
pub const RULE_EXTRACT_REPEATED: RuleDef = RuleDef::new("ExtractRepeated", 131077, code!(rule_extract_repeated));
fn rule_extract_from_broadcast([x, v, indices, at, r]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(x, cx)?.bool()?, "is_vector($x)", cx)?;
    let list = f::chunks(at, f::list([
        f::sub(f::rank(v, cx)?, f::rank(x, cx)?, cx)?,
        f::sub(f::len(at, cx)?, f::sub(f::rank(v, cx)?, f::rank(x, cx)?, cx)?, cx)?], cx), cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let added = f::at(list, Int(0), cx)?;
    let own = f::at(list, Int(1), cx)?;
    let v2 = f::r#type(x, cx)?;
    cx.spend(1)?;
    let list2 = f::chunks(mg_dialects::vector::extents(FromVal::from_val(cx, v2)?).into_val(cx)?,
        f::list([f::len(own, cx)?, f::sub(f::rank(x, cx)?, f::len(own, cx)?, cx)?], cx), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let indexed = f::at(list2, Int(0), cx)?;
    let rest = f::at(list2, Int(1), cx)?;
    let position = f::map([own, indexed],
        |[i, n], cx| if f::eq(n, Int(1), cx)?.bool()? { Some(Int(0)) } else { Some(i) }, cx)?;
    let v3 = f::r#type(r, cx)?;
    cx.spend(1)?;
    let t = if f::eq(rest, mg_dialects::vector::extents(FromVal::from_val(cx, v3)?).into_val(cx)?, cx)?.bool()? {
        f::r#type(r, cx)
    } else if f::eq(f::len(rest, cx)?, Int(0), cx)?.bool()? {
        f::element(x, cx)
    } else {
        f::vector_type(rest, f::element(x, cx)?, Val::EMPTY, cx)
    }?;
    _ = if f::eq(t, f::r#type(r, cx)?, cx)?.bool()? || f::one_use(v, cx)?.bool()? {
        Some(Bool(true))
    } else {
        f::refuse(text!("it would add a broadcast"), cx)
    }?;
    let subject = shapes::fn_knowing(f::list([at, indices], cx),
        f::add(f::map([added], |[_], cx| Some(Int(0)), cx)?, position, cx)?, cx)?;
    let operand = f::at(subject, Int(1), cx)?;
    fn_repeated(f::build(op!("vector.extract"), &[x, operand], &[position], t, cx)?, r, cx)
}
pub const RULE_EXTRACT_FROM_BROADCAST: RuleDef = RuleDef::new("ExtractFromBroadcast", 65541,
    code!(rule_extract_from_broadcast));
pub const RULE_EXTRACT_JUST_INSERTED: RuleDef = RuleDef::new("ExtractJustInserted", 131076,
    code!(rule_broadcast_to_same_type));
fn rule_extract_within_inserted([x, a, indices, b, root]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::slice(b, Int(0), f::len(a, cx)?, cx)?, a, cx)?.bool()?, "slice($b, 0, len($a)) == $a", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("vector.extract"), &[x, indices], &[f::slice(b, f::len(a, cx)?, f::len(b, cx)?, cx)?], ty, cx)
}
pub const RULE_EXTRACT_WITHIN_INSERTED: RuleDef = RuleDef::new("ExtractWithinInserted", 65541,
    code!(rule_extract_within_inserted));
pub fn fn_differ(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::any(f::concat(f::map([f::range(f::len(a, cx)?, cx)?], |[d], cx| if f::lt(d, f::len(b, cx)?, cx)?.bool()? {
        Some(f::list([Bool(f::le(Int(0), f::at(a, d, cx)?, cx)?.bool()? && f::le(Int(0), f::at(b, d, cx)?, cx)?.bool()?
            && !f::eq(f::at(a, d, cx)?, f::at(b, d, cx)?, cx)?.bool()?)], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)
}
pub fn fn_before_insertion(v: Val, position: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_op(v, text!("vector.insert"), cx)?.bool()? && {
        let other = f::op_attr(v, Int(0), cx)?;
        fn_differ(other, position, cx)?.bool()?
    } {
        let dest = f::op_operand(v, Int(1), cx)?;
        let other2 = f::op_attr(v, Int(0), cx)?;
        Some(dest)
    } else {
        Some(v)
    }
}
fn rule_extract_past_inserts([v, at, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::eq(fn_before_insertion(v, at, cx)?, v, cx)?.bool()?, "before_insertion($v, $at) != $v", cx)?;
    let source = f::fold(f::range(Int(64), cx)?, v, |[w, _], cx| { fn_before_insertion(w, at, cx) }, cx)?;
    if !f::eq(fn_before_insertion(source, at, cx)?, source, cx)?.bool()? {
        f::refuse(text!("the chain of insertions is too long"), cx)
    } else {
        f::at(f::update_op(op, f::list([Int(0), source], cx), Val::EMPTY, Val::EMPTY, Absent, cx)?, Int(0), cx)
    }
}
pub const RULE_EXTRACT_PAST_INSERTS: RuleDef = RuleDef::new("ExtractPastInserts", 65539,
    code!(rule_extract_past_inserts));
fn rule_insert_all([x, attr, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(attr, cx)?, Int(0), cx)?.bool()?, "$static_position is []", cx)?;
    fn_repeated(x, r, cx)
}
pub const RULE_INSERT_ALL: RuleDef = RuleDef::new("InsertAll", 131075, code!(rule_insert_all));
fn rule_insert_back([v]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(v) }
pub const RULE_INSERT_BACK: RuleDef = RuleDef::new("InsertBack", 131076, code!(rule_insert_back));
fn rule_insert_over_insert([v, op]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::at(f::update_op(op, f::list([Int(1), v], cx), Val::EMPTY, Val::EMPTY, Absent, cx)?, Int(0), cx)
}
pub const RULE_INSERT_OVER_INSERT: RuleDef = RuleDef::new("InsertOverInsert", 65540, code!(rule_insert_over_insert));
fn rule_insert_repeated([x, v]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_vector(x, cx)?.bool()?, "!is_vector($x)", cx)?;
    Some(v)
}
pub const RULE_INSERT_REPEATED: RuleDef = RuleDef::new("InsertRepeated", 65541, code!(rule_insert_repeated));
pub const RULE_INSERT_REPEATED2: RuleDef = RuleDef::new("InsertRepeated", 65543, code!(rule_insert_repeated));
fn rule_insert_into_constant([x, c, at, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(!f::is_scalable(r, cx)?.bool()?, "!is_scalable($r)", cx)?;
    _ = f::guard(f::le(f::element_count(r, cx)?, Int(256), cx)?.bool()?, "element_count($r) <= 256", cx)?;
    let list = f::list(
        [f::elements(c, cx)?, if f::is_vector(x, cx)?.bool()? { f::elements(x, cx) } else { Some(f::list([x], cx)) }?],
        cx);
    _ = f::of_length(list, Int(2), cx)?;
    let old = f::at(list, Int(0), cx)?;
    let new = f::at(list, Int(1), cx)?;
    let start = fn_start_of(at, r, cx)?;
    let ty = f::r#type(r, cx)?;
    f::build(op!("arith.constant"), &[], &[f::dense(f::add(f::add(f::slice(old, Int(0), start, cx)?, new, cx)?,
        f::slice(old, f::add(start, f::len(new, cx)?, cx)?, f::len(old, cx)?, cx)?, cx)?, f::r#type(r, cx)?, cx)?], ty,
        cx)
}
pub const RULE_INSERT_INTO_CONSTANT: RuleDef = RuleDef::new("InsertIntoConstant", 65543,
    code!(rule_insert_into_constant));
pub const RULE_CAST_TO_SAME_VECTOR: RuleDef = RuleDef::new("CastToSameVector", 131074,
    code!(rule_broadcast_to_same_type));
fn rule_shape_cast_twice([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("vector.shape_cast"), &[x], &[], ty, cx)
}
pub const RULE_SHAPE_CAST_TWICE: RuleDef = RuleDef::new("ShapeCastTwice", 65540, code!(rule_shape_cast_twice));
fn rule_transpose_no_lanes([x, order]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(order, f::range(f::len(order, cx)?, cx)?, cx)?.bool()?, "$order == range(len($order))", cx)?;
    Some(x)
}
pub const RULE_TRANSPOSE_NO_LANES: RuleDef = RuleDef::new("TransposeNoLanes", 131075, code!(rule_transpose_no_lanes));
fn rule_transpose_lanes_twice([x, first, second, root]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("vector.transpose"), &[x], &[f::map([second], |[d], cx| f::at(first, d, cx), cx)?], ty, cx)
}
pub const RULE_TRANSPOSE_LANES_TWICE: RuleDef = RuleDef::new("TransposeLanesTwice", 65540,
    code!(rule_transpose_lanes_twice));
