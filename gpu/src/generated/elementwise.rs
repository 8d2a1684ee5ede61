// Generated from gpu/rules/elementwise.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_is_in_step(op: Val, a: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(lowering::bodies::fn_suits_lanes(f::r#type(f::at(a, Int(2), cx)?, cx)?, cx)?.bool()?
        && f::eq(stages::fn_long_indices(a, cx)?, stages::fn_long_indices(stages::fn_output(op, cx)?, cx)?,
            cx)?.bool()?))
}
pub fn fn_run_length(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::div(Int(128), f::fold(f::concat(f::map(
        [f::add(stages::fn_loaded(op, cx)?, patterns::nests::fn_writes(op, cx)?, cx)?],
        |[a], cx| {
            if lowering::bodies::fn_suits_lanes(f::r#type(f::at(a, Int(2), cx)?, cx)?, cx)?.bool()? {
                Some(f::list([a], cx))
            } else {
                Some(Val::EMPTY)
            }
        }, cx)?, cx)?, Int(16), |[most, a2], cx| { f::max(most, f::width(f::at(a2, Int(2), cx)?, cx)?, cx) }, cx)?, cx)
}
pub fn fn_shares_rows(op: Val, a: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(lowering::bodies::fn_suits_lanes(f::r#type(f::at(a, Int(2), cx)?, cx)?, cx)?.bool()? && {
        let subject = stages::fn_output(op, cx)?;
        let subject2 = f::at(subject, Int(1), cx)?;
        let part = if f::is_constructed(subject2, Int(28), cx)?.bool()? {
            f::constructed_from(subject2, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        f::le(Int(1), f::len(part, cx)?, cx)?.bool()? && {
            let part2 = f::at(part, f::add(f::sub(f::len(part, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            f::is_constructed(part2, Int(30), cx)?.bool()?
        }
    } && {
        let subject3 = stages::fn_output(op, cx)?;
        let subject4 = f::at(subject3, Int(1), cx)?;
        let part3 = if f::is_constructed(subject4, Int(28), cx)?.bool()? {
            f::constructed_from(subject4, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        let part4 = f::at(part3, f::add(f::sub(f::len(part3, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let loop2 = f::constructed_from(part4, Int(30), Int(0), cx)?;
        let subject5 = f::at(a, Int(1), cx)?;
        let part5 = if f::is_constructed(subject5, Int(28), cx)?.bool()? {
            f::constructed_from(subject5, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        f::le(Int(1), f::len(part5, cx)?, cx)?.bool()? && {
            let part6 = f::at(part5, f::add(f::sub(f::len(part5, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            f::is_constructed(part6, Int(30), cx)?.bool()?
                && f::eq(f::constructed_from(part6, Int(30), Int(0), cx)?, loop2, cx)?.bool()?
        }
    } && {
        let subject6 = stages::fn_output(op, cx)?;
        let subject7 = f::at(subject6, Int(1), cx)?;
        let part7 = if f::is_constructed(subject7, Int(28), cx)?.bool()? {
            f::constructed_from(subject7, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        let part8 = f::at(part7, f::add(f::sub(f::len(part7, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let loop3 = f::constructed_from(part8, Int(30), Int(0), cx)?;
        let subject8 = f::at(a, Int(1), cx)?;
        let part9 = if f::is_constructed(subject8, Int(28), cx)?.bool()? {
            f::constructed_from(subject8, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        let part10 = f::at(part9, f::add(f::sub(f::len(part9, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let outer = f::slice(part9, Int(0), f::add(f::sub(f::len(part9, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        !stages::fn_involves(outer, f::list([loop3], cx), cx)?.bool()?
    } && {
        let subject9 = stages::fn_output(op, cx)?;
        let subject10 = f::at(subject9, Int(1), cx)?;
        let part11 = if f::is_constructed(subject10, Int(28), cx)?.bool()? {
            f::constructed_from(subject10, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        let part12 = f::at(part11, f::add(f::sub(f::len(part11, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let loop4 = f::constructed_from(part12, Int(30), Int(0), cx)?;
        let subject11 = f::at(a, Int(1), cx)?;
        let part13 = if f::is_constructed(subject11, Int(28), cx)?.bool()? {
            f::constructed_from(subject11, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        let part14 = f::at(part13, f::add(f::sub(f::len(part13, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let outer2 = f::slice(part13, Int(0), f::add(f::sub(f::len(part13, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let part15 = f::shape(f::at(a, Int(0), cx)?, cx)?;
        f::le(Int(1), f::len(part15, cx)?, cx)?.bool()?
    } && {
        let subject12 = stages::fn_output(op, cx)?;
        let subject13 = f::at(subject12, Int(1), cx)?;
        let part16 = if f::is_constructed(subject13, Int(28), cx)?.bool()? {
            f::constructed_from(subject13, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        let part17 = f::at(part16, f::add(f::sub(f::len(part16, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let loop5 = f::constructed_from(part17, Int(30), Int(0), cx)?;
        let subject14 = f::at(a, Int(1), cx)?;
        let part18 = if f::is_constructed(subject14, Int(28), cx)?.bool()? {
            f::constructed_from(subject14, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        let part19 = f::at(part18, f::add(f::sub(f::len(part18, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let outer3 = f::slice(part18, Int(0), f::add(f::sub(f::len(part18, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let part20 = f::shape(f::at(a, Int(0), cx)?, cx)?;
        let size = f::at(part20, f::add(f::sub(f::len(part20, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        !f::eq(size, Int(i64::MIN), cx)?.bool()?
    } && {
        let subject15 = stages::fn_output(op, cx)?;
        let subject16 = f::at(subject15, Int(1), cx)?;
        let part21 = if f::is_constructed(subject16, Int(28), cx)?.bool()? {
            f::constructed_from(subject16, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        let part22 = f::at(part21, f::add(f::sub(f::len(part21, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let loop6 = f::constructed_from(part22, Int(30), Int(0), cx)?;
        let subject17 = f::at(a, Int(1), cx)?;
        let part23 = if f::is_constructed(subject17, Int(28), cx)?.bool()? {
            f::constructed_from(subject17, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        let part24 = f::at(part23, f::add(f::sub(f::len(part23, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let outer4 = f::slice(part23, Int(0), f::add(f::sub(f::len(part23, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let part25 = f::shape(f::at(a, Int(0), cx)?, cx)?;
        let size2 = f::at(part25, f::add(f::sub(f::len(part25, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        f::eq(f::rem(size2, fn_run_length(op, cx)?, cx)?, Int(0), cx)?.bool()?
    }))
}
pub fn fn_flattened(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::rank(m, cx)?, Int(1), cx)?.bool()? {
        Some(m)
    } else {
        let v = f::list([launches::fn_known_count(f::shape(m, cx)?, cx)?], cx);
        let v2 = f::element(m, cx)?;
        cx.spend(1)?;
        let ty = mg_dialects::memref::layout::plain(FromVal::from_val(cx, v)?,
            FromVal::from_val(cx, v2)?).into_val(cx)?;
        f::build(op!("memref.collapse_shape"), &[m], &[f::list([f::range(f::rank(m, cx)?, cx)?], cx)], ty, cx)
    }
}
pub fn fn_run_at(m: Val, indices: Val, length: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = f::vector_type(f::list([length], cx), f::element(m, cx)?, Val::EMPTY, cx)?;
    let run = f::build(op!("vector.load"), &[m, indices],
        &[f::mul(length, launches::fn_word_size(f::element(m, cx)?, cx)?, cx)?], ty, cx)?;
    f::map([f::range(length, cx)?], |[lane], cx| {
        let ty2 = f::element(m, cx)?;
        f::build(op!("vector.extract"), &[run, Val::EMPTY], &[f::list([lane], cx)], ty2, cx)
    }, cx)
}
pub fn fn_point_of(op: Val, sizes: Val, n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = stages::fn_output(op, cx)?;
    let loops = patterns::nests::fn_counters(f::at(subject, Int(1), cx)?, cx)?;
    launches::fn_placed(f::len(sizes, cx)?, loops, launches::fn_unravel(n, launches::fn_picked(sizes, loops, cx)?, cx)?,
        cx)
}
pub fn fn_in_runs(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let length = fn_run_length(op, cx)?;
    let sizes = lowering::sizes::fn_loop_sizes(op, cx)?;
    let count = launches::fn_point_count(sizes, cx)?;
    let is_even = Bool(true && {
        let known = launches::fn_known_count(stages::fn_known_bounds(op, cx)?, cx)?;
        !f::eq(known, Int(i64::MIN), cx)?.bool()?
    } && {
        let known2 = launches::fn_known_count(stages::fn_known_bounds(op, cx)?, cx)?;
        f::eq(f::rem(known2, length, cx)?, Int(0), cx)?.bool()?
    });
    let wide = f::concat(f::map([stages::fn_loaded(op, cx)?], |[a], cx| if fn_is_in_step(op, a, cx)?.bool()?
        || fn_shares_rows(op, a, cx)?.bool()? {
        Some(f::list([a], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let sources = f::map([wide], |[a2], cx| if fn_is_in_step(op, a2, cx)?.bool()? {
        fn_flattened(f::at(a2, Int(0), cx)?, cx)
    } else {
        f::at(a2, Int(0), cx)
    }, cx)?;
    let subject = stages::fn_output(op, cx)?;
    let target = fn_flattened(f::at(subject, Int(0), cx)?, cx)?;
    let blocks = launches::fn_pieces(count, f::mul(loops::fn_block_limit(cx)?, length, cx)?, cx)?;
    let threads = loops::fn_block_limit(cx)?;
    let one = lowering::structured::fn_index_value(Int(1), cx)?;
    let operand = f::build(op!("arith.maxui"), &[blocks, one], &[], Val::Type(Type::INDEX), cx)?;
    let operand2 = lowering::structured::fn_index_value(threads, cx)?;
    let types = f::add(f::map([f::range(Int(12), cx)?], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?, Val::EMPTY, cx)?;
    let arg = f::open_region(types, cx)?;
    let holds = lowering::structured::fn_compared(blocks, Int(1), Int(0), cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    let arg3 = f::at(arg, Int(0), cx)?;
    let arg4 = f::at(arg, Int(3), cx)?;
    let arg5 = f::slice(arg, Int(12), f::len(arg, cx)?, cx)?;
    let operand3 = launches::fn_times(arg3, loops::fn_block_limit(cx)?, cx)?;
    let first = launches::fn_times(f::build(op!("arith.addi"), &[operand3, arg4], &[], Absent, cx)?, length, cx)?;
    let holds2 = lowering::structured::fn_below(launches::fn_plus(first, f::sub(length, Int(1), cx)?, cx)?, count, cx)?;
    let arg6 = f::open_region(Val::EMPTY, cx)?;
    let points = f::map([f::range(length, cx)?],
        |[lane], cx| fn_point_of(op, sizes, launches::fn_plus(first, lane, cx)?, cx), cx)?;
    let runs = f::map([wide, sources], |[a3, m], cx| fn_run_at(m, if fn_is_in_step(op, a3, cx)?.bool()? {
        Some(f::list([first], cx))
    } else {
        lowering::affine::fn_evaluate(f::at(a3, Int(1), cx)?, f::at(points, Int(0), cx)?, cx)
    }?, length, cx), cx)?;
    let results = f::map([f::range(length, cx)?, points], |[lane2, point], cx| {
        let used = f::concat(f::map([patterns::nests::fn_accesses(op, cx)?], |[a4], cx| {
            if !f::unused(f::at(a4, Int(2), cx)?, cx)?.bool()? { Some(f::list([a4], cx)) } else { Some(Val::EMPTY) }
        }, cx)?, cx)?;
        let elements = f::map([used], |[a5], cx| {
            if f::is_memref(f::at(a5, Int(0), cx)?, cx)?.bool()? {
                if f::contains(wide, a5, cx)?.bool()? {
                    f::at(f::at(runs, f::position(wide, a5, cx)?, cx)?, lane2, cx)
                } else {
                    lowering::points::fn_element_of_operand(a5, point, cx)
                }
            } else {
                f::at(a5, Int(0), cx)
            }
        }, cx)?;
        let body = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
        let old = f::map([used], |[a6], cx| { f::at(a6, Int(2), cx) }, cx)?;
        let list2 = f::fold(lowering::bodies::fn_computation(body, cx)?, f::list([old, elements], cx),
            |[list, op2], cx| {
                _ = f::of_length(list, Int(2), cx)?;
                let from = f::at(list, Int(0), cx)?;
                let to = f::at(list, Int(1), cx)?;
                let operands = f::map([f::op_operands(op2, cx)?], |[x], cx| if f::contains(from, x, cx)?.bool()? {
                    f::at(to, f::position(from, x, cx)?, cx)
                } else {
                    Some(x)
                }, cx)?;
                let v = f::add(from, f::op_results(op2, cx)?, cx)?;
                Some(f::list([
                    v,
                    f::add(to, if f::is_op(op2, text!("linalg.index"), cx)?.bool()? {
                        let loop2 = f::op_attr(op2, Int(0), cx)?;
                        Some(f::list([f::at(point, loop2, cx)?], cx))
                    } else {
                        stages::fn_copied(op2, operands, cx)
                    }?, cx)?], cx))
            }, cx)?;
        _ = f::of_length(list2, Int(2), cx)?;
        let from2 = f::at(list2, Int(0), cx)?;
        let to2 = f::at(list2, Int(1), cx)?;
        f::at(f::map([f::yielded(body, cx)?], |[y], cx| if f::contains(from2, y, cx)?.bool()? {
            f::at(to2, f::position(from2, y, cx)?, cx)
        } else {
            Some(y)
        }, cx)?, Int(0), cx)
    }, cx)?;
    let ty = f::vector_type(f::list([length], cx), f::element(target, cx)?, Val::EMPTY, cx)?;
    let operand4 = f::build(op!("vector.from_elements"), &[results], &[], ty, cx)?;
    let operand5 = f::list([first], cx);
    _ = f::build(op!("vector.store"), &[operand4, target, operand5],
        &[f::mul(length, launches::fn_word_size(f::element(target, cx)?, cx)?, cx)?], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let v2 = f::close_region(cx)?;
    let arg7 = f::open_region(Val::EMPTY, cx)?;
    _ = if is_even.bool()? {
        Some(Val::EMPTY)
    } else {
        let operand6 = lowering::structured::fn_index_value(Int(1), cx)?;
        let types2 = f::list([Val::Type(Type::INDEX)], cx);
        let arg8 = f::open_region(types2, cx)?;
        _ = f::of_length(arg8, Int(1), cx)?;
        let i = f::at(arg8, Int(0), cx)?;
        let point2 = fn_point_of(op, sizes, i, cx)?;
        let used2 = f::concat(f::map([patterns::nests::fn_accesses(op, cx)?], |[a7], cx| {
            if !f::unused(f::at(a7, Int(2), cx)?, cx)?.bool()? { Some(f::list([a7], cx)) } else { Some(Val::EMPTY) }
        }, cx)?, cx)?;
        let elements2 = f::map([used2], |[a8], cx| {
            if f::is_memref(f::at(a8, Int(0), cx)?, cx)?.bool()? {
                if f::contains(wide, a8, cx)?.bool()? && fn_is_in_step(op, a8, cx)?.bool()? {
                    let operand7 = f::at(sources, f::position(wide, a8, cx)?, cx)?;
                    let operand8 = f::list([i], cx);
                    f::build(op!("memref.load"), &[operand7, operand8], &[], Absent, cx)
                } else {
                    lowering::points::fn_element_of_operand(a8, point2, cx)
                }
            } else {
                f::at(a8, Int(0), cx)
            }
        }, cx)?;
        let body2 = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
        let old2 = f::map([used2], |[a9], cx| { f::at(a9, Int(2), cx) }, cx)?;
        let list4 = f::fold(lowering::bodies::fn_computation(body2, cx)?, f::list([old2, elements2], cx),
            |[list3, op3], cx| {
                _ = f::of_length(list3, Int(2), cx)?;
                let from3 = f::at(list3, Int(0), cx)?;
                let to3 = f::at(list3, Int(1), cx)?;
                let operands2 = f::map([f::op_operands(op3, cx)?], |[x2], cx| if f::contains(from3, x2, cx)?.bool()? {
                    f::at(to3, f::position(from3, x2, cx)?, cx)
                } else {
                    Some(x2)
                }, cx)?;
                let v3 = f::add(from3, f::op_results(op3, cx)?, cx)?;
                Some(f::list([
                    v3,
                    f::add(to3, if f::is_op(op3, text!("linalg.index"), cx)?.bool()? {
                        let loop3 = f::op_attr(op3, Int(0), cx)?;
                        Some(f::list([f::at(point2, loop3, cx)?], cx))
                    } else {
                        stages::fn_copied(op3, operands2, cx)
                    }?, cx)?], cx))
            }, cx)?;
        _ = f::of_length(list4, Int(2), cx)?;
        let from4 = f::at(list4, Int(0), cx)?;
        let to4 = f::at(list4, Int(1), cx)?;
        let operand9 = f::at(f::map([f::yielded(body2, cx)?], |[y2], cx| if f::contains(from4, y2, cx)?.bool()? {
            f::at(to4, f::position(from4, y2, cx)?, cx)
        } else {
            Some(y2)
        }, cx)?, Int(0), cx)?;
        let operand10 = f::list([i], cx);
        _ = f::build(op!("memref.store"), &[operand9, target, operand10], &[], Absent, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        f::build(op!("scf.for"), &[first, count, operand6, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
    }?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds2, v2, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.if"), &[holds, f::close_region(cx)?, Absent], &[], Absent, cx)?;
    _ = f::build(op!("gpu.terminator"), &[], &[], Absent, cx)?;
    (Build { opcode: op!("gpu.launch"), parts: &[
        Val::EMPTY, operand, one, one, operand2, one, one, Val::EMPTY, Val::EMPTY, Val::EMPTY, Val::EMPTY,
        f::close_region(cx)?], attrs: &[Absent, Absent, f::len(Val::EMPTY, cx)?], properties: &[],
        named: &[("mg.scheduled", Val::Attr(mg_ir::Attr::unit()))], rest: Absent, types: Absent }).stage(cx)
}
