// Generated from patterns/rules/linalg.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::linalg as dialect_linalg;
use super::*;
pub fn fn_known_trips(op: Val, operands: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let known = f::concat(f::map([operands, f::op_field(op, text!("linalg.Structured"), Int(0), cx)?],
        |[x, map], cx| if dialect_linalg::fn_linalg_indexable(f::r#type(x, cx)?, cx)?.bool()? {
            f::concat(f::map([
                if f::is_constructed(map, Int(28), cx)?.bool()? {
                    f::constructed_from(map, Int(28), Int(2), cx)
                } else {
                    f::refuse(text!("there is no field `results`"), cx)
                }?, f::shape(x, cx)?], |[item, n], cx| if f::is_constructed(item, Int(30), cx)?.bool()? {
                let loop2 = f::constructed_from(item, Int(30), Int(0), cx)?;
                if !f::eq(n, Int(i64::MIN), cx)?.bool()? {
                    Some(f::list([f::list([loop2, n], cx)], cx))
                } else {
                    Some(Val::EMPTY)
                }
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
    f::map([f::range(f::len(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, cx)?, cx)?],
        |[loop3], cx| {
            if f::le(Int(1), f::len(known, cx)?, cx)?.bool()?
                && f::present(f::fold(f::range(f::add(f::sub(f::len(known, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?,
                    Absent, |[found, at], cx| if f::present(found, cx)?.bool()? {
                        Some(found)
                    } else {
                        let part = f::at(known, f::add(at, Int(0), cx)?, cx)?;
                        if f::eq(f::len(part, cx)?, Int(2), cx)?.bool()?
                            && f::eq(f::at(part, Int(0), cx)?, loop3, cx)?.bool()? {
                            Some(at)
                        } else {
                            Some(Absent)
                        }
                    }, cx)?, cx)?.bool()? {
                let at3 = f::fold(f::range(f::add(f::sub(f::len(known, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
                    |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                        Some(found2)
                    } else {
                        let part2 = f::at(known, f::add(at2, Int(0), cx)?, cx)?;
                        if f::eq(f::len(part2, cx)?, Int(2), cx)?.bool()?
                            && f::eq(f::at(part2, Int(0), cx)?, loop3, cx)?.bool()? {
                            Some(at2)
                        } else {
                            Some(Absent)
                        }
                    }, cx)?;
                let part3 = f::at(known, f::add(at3, Int(0), cx)?, cx)?;
                let n2 = f::at(part3, Int(1), cx)?;
                Some(n2)
            } else {
                Some(Int(i64::MIN))
            }
        }, cx)
}
pub fn fn_uncast(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_op(x, text!("tensor.cast"), cx)?.bool()? && {
        let y = f::op_operand(x, Int(0), cx)?;
        shapes::fn_refines(y, x, cx)?.bool()?
    } {
        let y2 = f::op_operand(x, Int(0), cx)?;
        Some(y2)
    } else if f::is_op(x, text!("memref.cast"), cx)?.bool()? && {
        let y3 = f::op_operand(x, Int(0), cx)?;
        shapes::fn_says_as_much(y3, x, cx)?.bool()?
    } {
        let y4 = f::op_operand(x, Int(0), cx)?;
        Some(y4)
    } else {
        Some(x)
    }
}
pub fn fn_results_as(values: Val, results: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([values, results], |[x, result], cx| shapes::fn_tensor_as(x, result, cx), cx)
}
pub fn fn_may_sharpen(ins: Val, outs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::any(
        f::map([f::add(ins, outs, cx)?], |[x], cx| Some(Bool(!f::eq(fn_uncast(x, cx)?, x, cx)?.bool()?)), cx)?,
        cx)?.bool()?
        || f::any(
            f::map([outs], |[x2], cx| Some(Bool(f::is_tensor(x2, cx)?.bool()? && !f::is_static(x2, cx)?.bool()?)), cx)?,
            cx)?.bool()?))
}
pub fn fn_sharpened(op: Val, start: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operands = f::map([f::op_operands(op, cx)?], |[x], cx| fn_uncast(x, cx), cx)?;
    let trips = fn_known_trips(op, operands, cx)?;
    let infers = f::all(f::map([f::op_field(op, text!("linalg.Structured"), Int(0), cx)?],
        |[map], cx| nests::fn_is_projection(map, cx), cx)?, cx)?;
    let types = f::map(
        [f::range(f::len(operands, cx)?, cx)?, operands, f::op_field(op, text!("linalg.Structured"), Int(0), cx)?],
        |[at, x2, map2], cx| if infers.bool()? && f::le(start, at, cx)?.bool()? && shapes::fn_is_bare(x2, cx)?.bool()? {
            shapes::fn_with_shape(x2, f::map([f::shape(x2, cx)?, nests::fn_counters(map2, cx)?],
                |[n, loop2], cx| if f::eq(n, Int(i64::MIN), cx)?.bool()? { f::at(trips, loop2, cx) } else { Some(n) },
                cx)?, cx)
        } else {
            f::r#type(x2, cx)
        }, cx)?;
    _ = if !f::eq(operands, f::op_operands(op, cx)?, cx)?.bool()? || !f::eq(types, f::types(operands, cx)?, cx)?.bool()? {
        Some(Bool(true))
    } else {
        f::refuse(text!("its types say all that is known"), cx)
    }?;
    fn_results_as(f::rebuild(op, f::map([operands, types], |[x3, t], cx| shapes::fn_tensor_as(x3, t, cx), cx)?,
        dialect_linalg::fn_linalg_tensors(f::slice(types,
            f::len(f::op_field(op, text!("linalg.Structured"), Int(4), cx)?, cx)?, f::len(types, cx)?, cx)?, cx)?, cx)?,
        f::op_results(op, cx)?, cx)
}
fn rule_sharper_operands([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()?, "$root is (Structured:$op ...)", cx)?;
    let part = f::op_itself(op, cx)?;
    _ = f::guard(fn_may_sharpen(f::op_field(part, text!("linalg.Structured"), Int(4), cx)?,
        f::op_field(part, text!("linalg.Structured"), Int(5), cx)?, cx)?.bool()?,
        "may_sharpen($op.inputs, $op.outputs)", cx)?;
    fn_sharpened(part, f::len(f::op_field(part, text!("linalg.Structured"), Int(4), cx)?, cx)?, cx)
}
pub const RULE_SHARPER_OPERANDS: RuleDef = RuleDef::new("SharperOperands", 65539, code!(rule_sharper_operands));
fn rule_no_points([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()?, "$root is (Structured:$op ...)", cx)?;
    let part = f::op_itself(op, cx)?;
    _ = f::guard(f::any(f::map([f::op_operands(part, cx)?], |[x], cx| Some(Bool(dialect_linalg::fn_linalg_indexable(
        f::r#type(x, cx)?, cx)?.bool()? && f::contains(f::shape(x, cx)?, Int(0), cx)?.bool()?)), cx)?, cx)?.bool()?,
        "any([Indexable($x) && contains(shape($x), 0) for $x in $op.operands])", cx)?;
    f::slice(f::op_field(part, text!("linalg.Structured"), Int(5), cx)?, Int(0), f::len(f::op_results(part, cx)?, cx)?,
        cx)
}
pub const RULE_NO_POINTS: RuleDef = RuleDef::new("NoPoints", 131075, code!(rule_no_points));
fn rule_sharper_rearranging([in2, out, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_may_sharpen(f::list([in2, out], cx), Val::EMPTY, cx)?.bool()?, "may_sharpen([$in, $out], [])", cx)?;
    fn_sharpened(op, Int(0), cx)
}
pub const RULE_SHARPER_REARRANGING: RuleDef = RuleDef::new("SharperRearranging", 65539,
    code!(rule_sharper_rearranging));
fn rule_fewer_inputs([ins, outs, body, op, op2, attr, attr2, attr3]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::any(f::map([f::slice(f::region_args(body, cx)?, Int(0), f::len(ins, cx)?, cx)?],
        |[arg], cx| f::unused(arg, cx), cx)?, cx)?.bool()?
        || !f::eq(f::first_positions(ins, cx)?, f::range(f::len(ins, cx)?, cx)?, cx)?.bool()?,
        "any([unused($arg) for $arg in slice(region_args($body), 0, len($ins))]) || first_positions($ins) != range(len($ins))",
        cx)?;
    let all = nests::fn_accesses(op2, cx)?;
    let spare = f::map([all],
        |[a], cx| { Some(Bool(!f::at(a, Int(3), cx)?.bool()? && { f::unused(f::at(a, Int(2), cx)?, cx)?.bool()? })) },
        cx)?;
    let firsts = f::first_positions(f::map([all, spare], |[a2, is_spare], cx| if is_spare.bool()? || {
        f::at(a2, Int(3), cx)?.bool()?
    } {
        Some(a2)
    } else {
        let v = f::at(a2, Int(0), cx)?;
        let v2 = f::at(a2, Int(1), cx)?;
        Some(f::list([v, v2, f::at(a2, Int(0), cx)?, Bool(false)], cx))
    }, cx)?, cx)?;
    let read = regions::fn_needed(spare, firsts, cx)?;
    let bounded = f::concat(f::map([f::keep(all, read, cx)?],
        |[a3], cx| { f::map([nests::fn_counters(f::at(a3, Int(1), cx)?, cx)?], |[loop2], cx| Some(loop2), cx) }, cx)?,
        cx)?;
    let kept = f::map([all, read], |[a4, is_read], cx| Some(Bool(is_read.bool()? || {
        f::any(f::map([nests::fn_counters(f::at(a4, Int(1), cx)?, cx)?],
            |[loop3], cx| Some(Bool(!f::contains(bounded, loop3, cx)?.bool()?)), cx)?, cx)?.bool()?
    })), cx)?;
    _ = regions::fn_expect_fewer(kept, cx)?;
    let others = f::map([all], |[a5], cx| { regions::fn_nothing_like(f::at(a5, Int(2), cx)?, cx) }, cx)?;
    let ty = f::types(op, cx)?;
    let operand = f::keep(ins, f::slice(kept, Int(0), f::len(ins, cx)?, cx)?, cx)?;
    let types = f::keep(f::region_args(body, cx)?, kept, cx)?;
    let arg2 = f::open_region(types, cx)?;
    _ = f::start_inlining(body, regions::fn_picked(regions::fn_restored(kept, arg2, others, cx)?, firsts, cx)?, Absent,
        cx)?;
    (Build { opcode: op!("linalg.generic"), parts: &[operand, outs, f::close_region(cx)?],
        attrs: &[f::keep(f::op_field(op2, text!("linalg.Structured"), Int(0), cx)?, kept, cx)?, attr, attr2, attr3],
        properties: &[], named: &[], rest: op2, types: ty }).stage(cx)
}
pub const RULE_FEWER_INPUTS: RuleDef = RuleDef::new("FewerInputs", 65539, code!(rule_fewer_inputs));
fn rule_only_passes_on([outs, body, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::only_yields(body, cx)?.bool()?, "only_yields($body)", cx)?;
    let sources = f::map([f::yielded(body, cx)?, nests::fn_writes(op2, cx)?], |[y, to], cx| {
        let subject = nests::fn_accesses(op2, cx)?;
        if f::le(Int(1), f::len(subject, cx)?, cx)?.bool()?
            && f::present(f::fold(f::range(f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found, at], cx| if f::present(found, cx)?.bool()? {
                    Some(found)
                } else {
                    let part = f::at(subject, f::add(at, Int(0), cx)?, cx)?;
                    if true && {
                        let map = f::at(part, Int(1), cx)?;
                        f::eq(f::at(part, Int(2), cx)?, y, cx)?.bool()? && {
                            f::eq(y, f::at(to, Int(2), cx)?, cx)?.bool()? || {
                                f::eq(map, f::at(to, Int(1), cx)?, cx)?.bool()?
                                    && nests::fn_is_permutation(map, cx)?.bool()?
                            }
                        }
                    } {
                        Some(at)
                    } else {
                        Some(Absent)
                    }
                }, cx)?, cx)?.bool()? {
            let at3 = f::fold(f::range(f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                    Some(found2)
                } else {
                    let part2 = f::at(subject, f::add(at2, Int(0), cx)?, cx)?;
                    if true && {
                        let map2 = f::at(part2, Int(1), cx)?;
                        f::eq(f::at(part2, Int(2), cx)?, y, cx)?.bool()? && {
                            f::eq(y, f::at(to, Int(2), cx)?, cx)?.bool()? || {
                                f::eq(map2, f::at(to, Int(1), cx)?, cx)?.bool()?
                                    && nests::fn_is_permutation(map2, cx)?.bool()?
                            }
                        }
                    } {
                        Some(at2)
                    } else {
                        Some(Absent)
                    }
                }, cx)?;
            let part3 = f::at(subject, f::add(at3, Int(0), cx)?, cx)?;
            let x = f::at(part3, Int(0), cx)?;
            let map3 = f::at(part3, Int(1), cx)?;
            Some(x)
        } else {
            f::refuse(text!("it moves elements"), cx)
        }
    }, cx)?;
    if f::lt(Int(0), f::len(op, cx)?, cx)?.bool()? {
        fn_results_as(sources, op, cx)
    } else if f::eq(sources, outs, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        f::refuse(text!("it copies between buffers"), cx)
    }
}
pub const RULE_ONLY_PASSES_ON: RuleDef = RuleDef::new("OnlyPassesOn", 131075, code!(rule_only_passes_on));
fn rule_index_of_one_point([ins, outs, body, op, op2, attr, attr2, attr3, attr4]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    let subject = f::concat(f::map([f::ops_in(body, cx)?], |[item], cx| if f::is_op(item, text!("linalg.index"),
        cx)?.bool()? {
        let loop2 = f::op_attr(item, Int(0), cx)?;
        let counter = f::at(f::op_results(item, cx)?, Int(0), cx)?;
        if f::eq(f::at(fn_known_trips(op2, f::op_operands(op2, cx)?, cx)?, loop2, cx)?, Int(1), cx)?.bool()? {
            Some(f::list([counter], cx))
        } else {
            Some(Val::EMPTY)
        }
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    _ = f::guard(true && { f::lt(Int(0), f::len(subject, cx)?, cx)?.bool()? }, "[$counter for (linalg.index:$counter {dim = $loop}) in ops_in($body) if known_trips($op, $op.operands)[$loop] == 1] is $idle && len($idle) > 0",
        cx)?;
    let ty = f::types(op, cx)?;
    let types = f::region_args(body, cx)?;
    let arg = f::open_region(types, cx)?;
    _ = f::map([subject], |[counter2], cx| f::replace_inside(counter2, regions::fn_index_value(Int(0), cx)?, cx), cx)?;
    _ = f::start_inlining(body, arg, Absent, cx)?;
    (Build { opcode: op!("linalg.generic"), parts: &[ins, outs, f::close_region(cx)?],
        attrs: &[attr, attr2, attr3, attr4], properties: &[], named: &[], rest: op2, types: ty }).stage(cx)
}
pub const RULE_INDEX_OF_ONE_POINT: RuleDef = RuleDef::new("IndexOfOnePoint", 65539, code!(rule_index_of_one_point));
fn rule_element_of_fill([x]: [Val; 1], cx: &mut Cx) -> Option<Val> { f::at(x, Int(0), cx) }
pub const RULE_ELEMENT_OF_FILL: RuleDef = RuleDef::new("ElementOfFill", 65540, code!(rule_element_of_fill));
fn rule_cast_of_fill([x, out, t, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_refines(r, t, cx)?.bool()?, "refines($r, $t)", cx)?;
    _ = f::guard(f::one_use(t, cx)?.bool()?, "one_use($t)", cx)?;
    fills::fn_fill(f::at(x, Int(0), cx)?, shapes::fn_tensor_as(f::at(out, Int(0), cx)?, r, cx)?, cx)
}
pub const RULE_CAST_OF_FILL: RuleDef = RuleDef::new("CastOfFill", 65541, code!(rule_cast_of_fill));
fn rule_collapse_fill([x, out, t, r, op, attr]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::one_use(t, cx)?.bool()?, "one_use($t)", cx)?;
    let v = f::at(x, Int(0), cx)?;
    let ty = f::r#type(r, cx)?;
    let operand = f::at(out, Int(0), cx)?;
    fills::fn_fill(v, (Build { opcode: op!("tensor.collapse_shape"), parts: &[operand], attrs: &[attr], properties: &[],
        named: &[], rest: op, types: ty }).stage(cx)?, cx)
}
pub const RULE_COLLAPSE_FILL: RuleDef = RuleDef::new("CollapseFill", 65541, code!(rule_collapse_fill));
fn rule_expand_fill([x, out, t, sizes, r, op, attr, attr2]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::one_use(t, cx)?.bool()?, "one_use($t)", cx)?;
    let v = f::at(x, Int(0), cx)?;
    let ty = f::r#type(r, cx)?;
    let operand = f::at(out, Int(0), cx)?;
    fills::fn_fill(v, (Build { opcode: op!("tensor.expand_shape"), parts: &[operand, sizes], attrs: &[attr, attr2],
        properties: &[], named: &[], rest: op, types: ty }).stage(cx)?, cx)
}
pub const RULE_EXPAND_FILL: RuleDef = RuleDef::new("ExpandFill", 65541, code!(rule_expand_fill));
fn rule_rearrange_fill([x, out]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(f::list([fills::fn_fill(f::at(x, Int(0), cx)?, out, cx)?], cx))
}
pub const RULE_REARRANGE_FILL: RuleDef = RuleDef::new("RearrangeFill", 131076, code!(rule_rearrange_fill));
fn rule_copy_fill([x, out]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(f::list([fills::fn_fill(f::at(x, Int(0), cx)?, f::at(out, Int(0), cx)?, cx)?], cx))
}
pub const RULE_COPY_FILL: RuleDef = RuleDef::new("CopyFill", 131076, code!(rule_copy_fill));
fn rule_overwrite_fill([in2, out, body, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::types(r, cx)?;
    (Build { opcode: op!("linalg.fill"), parts: &[in2, out, body], attrs: &[], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)
}
pub const RULE_OVERWRITE_FILL: RuleDef = RuleDef::new("OverwriteFill", 65540, code!(rule_overwrite_fill));
fn rule_overwrite_fill2([in2, out, body, r, op, attr]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let ty = f::types(r, cx)?;
    (Build { opcode: op!("linalg.copy"), parts: &[in2, out, body], attrs: &[attr], properties: &[], named: &[],
        rest: op, types: ty }).stage(cx)
}
pub const RULE_OVERWRITE_FILL2: RuleDef = RuleDef::new("OverwriteFill", 65540, code!(rule_overwrite_fill2));
fn rule_copy_onto_itself([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> { f::slice(x, Int(0), f::len(r, cx)?, cx) }
pub const RULE_COPY_ONTO_ITSELF: RuleDef = RuleDef::new("CopyOntoItself", 196610, code!(rule_copy_onto_itself));
fn rule_transpose_nothing([x, order, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(r, cx)?, Int(1), cx)?.bool()?, "len($r) == 1", cx)?;
    _ = f::guard(f::eq(order, f::range(f::len(order, cx)?, cx)?, cx)?.bool()?, "$order == range(len($order))", cx)?;
    Some(f::list([x], cx))
}
pub const RULE_TRANSPOSE_NOTHING: RuleDef = RuleDef::new("TransposeNothing", 196611, code!(rule_transpose_nothing));
fn rule_broadcast_nothing([x, added, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(r, cx)?, Int(1), cx)?.bool()?, "len($r) == 1", cx)?;
    _ = f::guard(f::eq(f::len(added, cx)?, Int(0), cx)?.bool()?, "len($added) == 0", cx)?;
    Some(f::list([x], cx))
}
pub const RULE_BROADCAST_NOTHING: RuleDef = RuleDef::new("BroadcastNothing", 196611, code!(rule_broadcast_nothing));
fn rule_transpose_again([x, first, out, second, body, r, op]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let ty = f::types(r, cx)?;
    (Build { opcode: op!("linalg.transpose"), parts: &[x, out, body],
        attrs: &[f::map([second], |[d], cx| { f::at(first, d, cx) }, cx)?], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)
}
pub const RULE_TRANSPOSE_AGAIN: RuleDef = RuleDef::new("TransposeAgain", 65540, code!(rule_transpose_again));
fn rule_broadcast_again([x, first, out, second, body, r, op]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    let all = f::range(f::rank(out, cx)?, cx)?;
    let ty = f::types(r, cx)?;
    (Build { opcode: op!("linalg.broadcast"), parts: &[x, out, body], attrs: &[dialect_linalg::fn_linalg_sizes_except(
        all,
        dialect_linalg::fn_linalg_sizes_except(dialect_linalg::fn_linalg_sizes_except(all, second, cx)?, first, cx)?,
        cx)?], properties: &[], named: &[], rest: op, types: ty }).stage(cx)
}
pub const RULE_BROADCAST_AGAIN: RuleDef = RuleDef::new("BroadcastAgain", 65540, code!(rule_broadcast_again));
fn rule_transpose_broadcast([x, added, out, order, body, root]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(
        f::keep(order, f::map([order], |[d], cx| { Some(Bool(!f::contains(added, d, cx)?.bool()?)) }, cx)?, cx)?,
        dialect_linalg::fn_linalg_sizes_except(f::range(f::len(order, cx)?, cx)?, added, cx)?, cx)?.bool()?,
        "keep($order, map($order, |$d| !contains($added, $d))) == sizes_except(range(len($order)), $added)", cx)?;
    let ty = f::types(root, cx)?;
    f::build(op!("linalg.broadcast"), &[x, out, body], &[f::keep(f::range(f::len(order, cx)?, cx)?,
        f::map([order], |[d2], cx| { f::contains(added, d2, cx) }, cx)?, cx)?], ty, cx)
}
pub const RULE_TRANSPOSE_BROADCAST: RuleDef = RuleDef::new("TransposeBroadcast", 65541,
    code!(rule_transpose_broadcast));
