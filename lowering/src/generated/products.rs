// Generated from lowering/rules/products.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::affine as dialect_affine;
use super::*;
pub fn fn_uses(map: Val, loop2: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::contains(f::subexpressions(if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?, cx)?, f::affine_dim(loop2, cx)?, cx)
}
pub fn fn_is_linear(map: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(if f::is_constructed(map, Int(28), cx)?.bool()? {
        f::constructed_from(map, Int(28), Int(1), cx)
    } else if f::is_constructed(map, Int(29), cx)?.bool()? {
        f::constructed_from(map, Int(29), Int(1), cx)
    } else {
        f::refuse(text!("there is no field `symbols`"), cx)
    }?, Int(0), cx)?.bool()? && {
        !f::any(f::map([f::subexpressions(if f::is_constructed(map, Int(28), cx)?.bool()? {
            f::constructed_from(map, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?, cx)?], |[part], cx| Some(Bool(f::is_constructed(part, Int(35), cx)?.bool()?
            || f::is_constructed(part, Int(36), cx)?.bool()? || f::is_constructed(part, Int(37), cx)?.bool()?)), cx)?,
            cx)?.bool()?
    }))
}
pub fn fn_coefficients(map: Val, loop2: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::map([f::list([Int(0), Int(1)], cx)], |[count], cx| {
        let v = if f::is_constructed(map, Int(28), cx)?.bool()? {
            f::constructed_from(map, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        f::substitute(v, f::map([f::range(if f::is_constructed(map, Int(28), cx)?.bool()? {
            f::constructed_from(map, Int(28), Int(0), cx)
        } else if f::is_constructed(map, Int(29), cx)?.bool()? {
            f::constructed_from(map, Int(29), Int(0), cx)
        } else {
            f::refuse(text!("there is no field `dims`"), cx)
        }?, cx)?],
            |[d], cx| f::affine_constant(if f::eq(d, loop2, cx)?.bool()? { Some(count) } else { Some(Int(0)) }?, cx),
            cx)?, Val::EMPTY, cx)
    }, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let before = f::at(list, Int(0), cx)?;
    let after = f::at(list, Int(1), cx)?;
    f::concat(f::map([before, after], |[item, item2], cx| if f::is_constructed(item, Int(32), cx)?.bool()?
        && f::is_constructed(item2, Int(32), cx)?.bool()? {
        let from = f::constructed_from(item, Int(32), Int(0), cx)?;
        let to = f::constructed_from(item2, Int(32), Int(0), cx)?;
        Some(f::list([f::sub(to, from, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)
}
pub fn fn_row_loops(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::range(f::len(f::at(p, Int(2), cx)?, cx)?, cx)?], |[loop2], cx| {
        let subject = f::at(p, Int(1), cx)?;
        if !fn_uses(f::at(subject, Int(1), cx)?, loop2, cx)?.bool()? {
            Some(f::list([loop2], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)
}
pub fn fn_column_loops(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::range(f::len(f::at(p, Int(2), cx)?, cx)?, cx)?], |[loop2], cx| {
        let subject = f::at(p, Int(1), cx)?;
        if fn_uses(f::at(subject, Int(1), cx)?, loop2, cx)?.bool()? && {
            let subject2 = f::at(p, Int(0), cx)?;
            !fn_uses(f::at(subject2, Int(1), cx)?, loop2, cx)?.bool()?
        } {
            Some(f::list([loop2], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)
}
pub fn fn_reduced_loops(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(p, Int(0), cx)?;
    let subject2 = f::at(subject, Int(1), cx)?;
    let v = f::range(if f::is_constructed(subject2, Int(28), cx)?.bool()? {
        f::constructed_from(subject2, Int(28), Int(0), cx)
    } else if f::is_constructed(subject2, Int(29), cx)?.bool()? {
        f::constructed_from(subject2, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, cx)?;
    let v2 = f::len(f::at(p, Int(2), cx)?, cx)?;
    let subject3 = f::at(p, Int(0), cx)?;
    let subject4 = f::at(subject3, Int(1), cx)?;
    f::slice(v, v2, if f::is_constructed(subject4, Int(28), cx)?.bool()? {
        f::constructed_from(subject4, Int(28), Int(0), cx)
    } else if f::is_constructed(subject4, Int(29), cx)?.bool()? {
        f::constructed_from(subject4, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, cx)
}
pub fn fn_depths(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::at(p, Int(0), cx)?;
    let all = f::concat(f::map([f::list([v, f::at(p, Int(1), cx)?], cx)], |[f], cx| {
        let subject = f::at(f, Int(1), cx)?;
        let v2 = f::range(f::len(if f::is_constructed(subject, Int(28), cx)?.bool()? {
            f::constructed_from(subject, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?, cx)?, cx)?;
        let subject2 = f::at(f, Int(1), cx)?;
        f::map([
            v2,
            if f::is_constructed(subject2, Int(28), cx)?.bool()? {
                f::constructed_from(subject2, Int(28), Int(2), cx)
            } else {
                f::refuse(text!("there is no field `results`"), cx)
            }?], |[dim, index], cx| { Some(f::list([f::at(f, Int(0), cx)?, dim, index], cx)) }, cx)
    }, cx)?, cx)?;
    f::map([fn_reduced_loops(p, cx)?], |[loop2], cx| f::at(all,
        f::position(f::map([all], |[s], cx| { f::at(s, Int(2), cx) }, cx)?, f::affine_dim(loop2, cx)?, cx)?, cx), cx)
}
pub fn fn_known_sizes(p: Val, loops: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([loops], |[loop2], cx| { f::at(f::at(p, Int(2), cx)?, loop2, cx) }, cx)
}
pub fn fn_known_depths(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([fn_depths(p, cx)?], |[s], cx| patterns::nests::fn_static_size(s, cx), cx)
}
pub fn fn_is_short(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    structured::fn_is_at_most(fn_known_depths(p, cx)?, Int(64), cx)
}
pub fn fn_is_wide(p: Val, few: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([fn_known_sizes(p, fn_row_loops(p, cx)?, cx)?, fn_known_sizes(p, fn_column_loops(p, cx)?, cx)?],
        cx);
    _ = f::of_length(list, Int(2), cx)?;
    let rows = f::at(list, Int(0), cx)?;
    let columns = f::at(list, Int(1), cx)?;
    Some(Bool(!structured::fn_is_at_most(columns, Int(1), cx)?.bool()?
        && (!structured::fn_is_at_most(rows, Int(1), cx)?.bool()? || {
            let subject = f::at(p, Int(1), cx)?;
            f::is_constant(f::at(subject, Int(0), cx)?, cx)?.bool()?
        }) && !structured::fn_is_at_most(f::add(rows, columns, cx)?, f::div(few, Int(512), cx)?, cx)?.bool()?
        && !structured::fn_is_at_most(f::add(f::add(rows, columns, cx)?, fn_known_depths(p, cx)?, cx)?, few,
            cx)?.bool()?
        && !structured::fn_is_at_most(f::add(columns, fn_known_depths(p, cx)?, cx)?, f::div(few, Int(256), cx)?,
            cx)?.bool()?))
}
pub fn fn_has_own_elements(op: Val, out: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let indexing = patterns::nests::fn_counters(f::at(out, Int(1), cx)?, cx)?;
    Some(Bool(f::eq(f::first_positions(indexing, cx)?, f::range(f::len(indexing, cx)?, cx)?, cx)?.bool()?
        && f::all(f::map([
            f::range(f::len(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, cx)?, cx)?,
            f::op_field(op, text!("linalg.Structured"), Int(1), cx)?],
            |[loop2, kind], cx| f::eq(f::eq(kind, Int(0), cx)?, f::contains(indexing, loop2, cx)?, cx), cx)?,
            cx)?.bool()? && {
        let subject = f::at(out, Int(1), cx)?;
        let v = if f::is_constructed(subject, Int(28), cx)?.bool()? {
            f::constructed_from(subject, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        f::all(f::map([v, f::shape(f::at(out, Int(0), cx)?, cx)?], |[index, size], cx| Some(
            Bool(f::is_constructed(index, Int(30), cx)?.bool()? || f::is_constructed(index, Int(32), cx)?.bool()?
                && f::eq(size, Int(1), cx)?.bool()?)), cx)?, cx)?.bool()?
    }))
}
pub fn fn_seen_through(a: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(a, Int(0), cx)?;
    if f::is_of(subject, text!("linalg.Structured"), cx)?.bool()? && {
        let part = f::op_itself(subject, cx)?;
        f::eq(f::len(f::op_results(part, cx)?, cx)?, Int(1), cx)?.bool()? && {
            let part2 = patterns::nests::fn_writes(part, cx)?;
            f::eq(f::len(part2, cx)?, Int(1), cx)?.bool()? && {
                let part3 = patterns::nests::fn_writes(part, cx)?;
                let to = f::at(part3, Int(0), cx)?;
                patterns::nests::fn_is_permutation(f::at(to, Int(1), cx)?, cx)?.bool()?
            } && {
                let part4 = patterns::nests::fn_writes(part, cx)?;
                let to2 = f::at(part4, Int(0), cx)?;
                let part5 = patterns::nests::fn_reads(part, cx)?;
                f::eq(f::len(part5, cx)?, Int(1), cx)?.bool()?
            } && {
                let part6 = patterns::nests::fn_writes(part, cx)?;
                let to3 = f::at(part6, Int(0), cx)?;
                let part7 = patterns::nests::fn_reads(part, cx)?;
                let from = f::at(part7, Int(0), cx)?;
                f::is_tensor(f::at(from, Int(0), cx)?, cx)?.bool()?
            } && {
                let part8 = patterns::nests::fn_writes(part, cx)?;
                let to4 = f::at(part8, Int(0), cx)?;
                let part9 = patterns::nests::fn_reads(part, cx)?;
                let from2 = f::at(part9, Int(0), cx)?;
                fn_is_linear(f::at(from2, Int(1), cx)?, cx)?.bool()?
            } && {
                let part10 = patterns::nests::fn_writes(part, cx)?;
                let to5 = f::at(part10, Int(0), cx)?;
                let part11 = patterns::nests::fn_reads(part, cx)?;
                let from3 = f::at(part11, Int(0), cx)?;
                f::only_yields(f::op_field(part, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?
            } && {
                let part12 = patterns::nests::fn_writes(part, cx)?;
                let to6 = f::at(part12, Int(0), cx)?;
                let part13 = patterns::nests::fn_reads(part, cx)?;
                let from4 = f::at(part13, Int(0), cx)?;
                let v = f::yielded(f::op_field(part, text!("linalg.Structured"), Int(6), cx)?, cx)?;
                f::eq(v, f::list([f::at(from4, Int(2), cx)?], cx), cx)?.bool()?
            } && {
                let part14 = patterns::nests::fn_writes(part, cx)?;
                let to7 = f::at(part14, Int(0), cx)?;
                let part15 = patterns::nests::fn_reads(part, cx)?;
                let from5 = f::at(part15, Int(0), cx)?;
                true
            } && {
                let part16 = patterns::nests::fn_writes(part, cx)?;
                let to8 = f::at(part16, Int(0), cx)?;
                let part17 = patterns::nests::fn_reads(part, cx)?;
                let from6 = f::at(part17, Int(0), cx)?;
                let v2 = f::at(from6, Int(1), cx)?;
                let v3 = patterns::nests::fn_inverse(f::at(to8, Int(1), cx)?, cx)?;
                let map = dialect_affine::fn_affine_composition(v2,
                    dialect_affine::fn_affine_composition(v3, f::at(a, Int(1), cx)?, cx)?, cx)?;
                let subject2 = f::at(from6, Int(1), cx)?;
                let v4 = if f::is_constructed(subject2, Int(28), cx)?.bool()? {
                    f::constructed_from(subject2, Int(28), Int(2), cx)
                } else {
                    f::refuse(text!("there is no field `results`"), cx)
                }?;
                f::all(f::concat(f::map([
                    v4,
                    if f::is_constructed(map, Int(28), cx)?.bool()? {
                        f::constructed_from(map, Int(28), Int(2), cx)
                    } else {
                        f::refuse(text!("there is no field `results`"), cx)
                    }?], |[old, item], cx| if f::is_constructed(item, Int(30), cx)?.bool()? {
                    Some(f::list([f::is_constructed(old, Int(30), cx)?], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)?, cx)?.bool()?
            }
        }
    } {
        let part18 = f::op_itself(subject, cx)?;
        let part19 = patterns::nests::fn_writes(part18, cx)?;
        let to9 = f::at(part19, Int(0), cx)?;
        let part20 = patterns::nests::fn_reads(part18, cx)?;
        let from7 = f::at(part20, Int(0), cx)?;
        let v5 = f::at(from7, Int(1), cx)?;
        let v6 = patterns::nests::fn_inverse(f::at(to9, Int(1), cx)?, cx)?;
        let map2 = dialect_affine::fn_affine_composition(v5,
            dialect_affine::fn_affine_composition(v6, f::at(a, Int(1), cx)?, cx)?, cx)?;
        let v7 = f::at(from7, Int(0), cx)?;
        Some(f::list([v7, map2, f::at(a, Int(2), cx)?, Bool(false)], cx))
    } else {
        Some(a)
    }
}
pub fn fn_factors(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let given = f::concat(f::map([patterns::nests::fn_reads(op, cx)?], |[a], cx| {
        if f::is_shaped(f::at(a, Int(0), cx)?, cx)?.bool()? { Some(f::list([a], cx)) } else { Some(Val::EMPTY) }
    }, cx)?, cx)?;
    let seen = f::map([given], |[a2], cx| fn_seen_through(a2, cx), cx)?;
    if patterns::nests::fn_spans(
        f::map([f::add(seen, patterns::nests::fn_writes(op, cx)?, cx)?], |[a3], cx| { f::at(a3, Int(1), cx) }, cx)?,
        cx)?.bool()? {
        Some(seen)
    } else {
        Some(given)
    }
}
pub fn fn_contracts(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let part = patterns::nests::fn_writes(op, cx)?;
    Some(Bool(f::eq(f::len(part, cx)?, Int(1), cx)?.bool()? && {
        let part2 = patterns::nests::fn_writes(op, cx)?;
        let out = f::at(part2, Int(0), cx)?;
        f::lt(Int(0), f::rank(f::at(out, Int(0), cx)?, cx)?, cx)?.bool()?
    } && {
        let part3 = patterns::nests::fn_writes(op, cx)?;
        let out2 = f::at(part3, Int(0), cx)?;
        fn_has_own_elements(op, out2, cx)?.bool()?
    } && {
        let part4 = patterns::nests::fn_writes(op, cx)?;
        let out3 = f::at(part4, Int(0), cx)?;
        bodies::fn_is_lanewise(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?
    } && {
        let part5 = patterns::nests::fn_writes(op, cx)?;
        let out4 = f::at(part5, Int(0), cx)?;
        let part6 = fn_factors(op, cx)?;
        f::eq(f::len(part6, cx)?, Int(2), cx)?.bool()?
    } && {
        let part7 = patterns::nests::fn_writes(op, cx)?;
        let out5 = f::at(part7, Int(0), cx)?;
        let part8 = fn_factors(op, cx)?;
        let x = f::at(part8, Int(0), cx)?;
        let y = f::at(part8, Int(1), cx)?;
        fn_is_linear(f::at(x, Int(1), cx)?, cx)?.bool()?
    } && {
        let part9 = patterns::nests::fn_writes(op, cx)?;
        let out6 = f::at(part9, Int(0), cx)?;
        let part10 = fn_factors(op, cx)?;
        let x2 = f::at(part10, Int(0), cx)?;
        let y2 = f::at(part10, Int(1), cx)?;
        fn_is_linear(f::at(y2, Int(1), cx)?, cx)?.bool()?
    } && {
        let part11 = patterns::nests::fn_writes(op, cx)?;
        let out7 = f::at(part11, Int(0), cx)?;
        let part12 = fn_factors(op, cx)?;
        let x3 = f::at(part12, Int(0), cx)?;
        let y3 = f::at(part12, Int(1), cx)?;
        let v = f::at(x3, Int(0), cx)?;
        f::all(f::map([f::types(f::list([v, f::at(y3, Int(0), cx)?], cx), cx)?], |[t], cx| Some(
            Bool(f::is_tensor(t, cx)?.bool()? || {
                cx.spend(1)?;
                mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?).into_val(cx)?.bool()? && {
                    cx.spend(1)?;
                    f::eq(mg_dialects::memref::layout::space(FromVal::from_val(cx, t)?).into_val(cx)?, Int(0),
                        cx)?.bool()?
                }
            })), cx)?, cx)?.bool()?
    }))
}
pub fn fn_product_of(op: Val, lhs: Val, rhs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = patterns::nests::fn_writes(op, cx)?;
    _ = f::of_length(list, Int(1), cx)?;
    let out = f::at(list, Int(0), cx)?;
    let subject = f::at(out, Int(1), cx)?;
    let order = f::add(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?, f::map([patterns::nests::fn_loops_that_are(Int(1), op, cx)?], |[loop2], cx| f::affine_dim(loop2, cx), cx)?,
        cx)?;
    let v = f::len(order, cx)?;
    let subject2 = f::at(out, Int(1), cx)?;
    let renamed = f::affine_map(v, Int(0), f::map([f::range(if f::is_constructed(subject2, Int(28), cx)?.bool()? {
        f::constructed_from(subject2, Int(28), Int(0), cx)
    } else if f::is_constructed(subject2, Int(29), cx)?.bool()? {
        f::constructed_from(subject2, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, cx)?], |[loop3], cx| f::affine_dim(f::position(order, f::affine_dim(loop3, cx)?, cx)?, cx), cx)?, cx)?;
    let list2 = f::map([f::list([lhs, rhs], cx)], |[a], cx| {
        let v2 = f::at(a, Int(0), cx)?;
        Some(f::list([v2, dialect_affine::fn_affine_composition(f::at(a, Int(1), cx)?, renamed, cx)?], cx))
    }, cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let left = f::at(list2, Int(0), cx)?;
    let right = f::at(list2, Int(1), cx)?;
    Some(f::list([left, right, f::shape(f::at(out, Int(0), cx)?, cx)?], cx))
}
pub fn fn_merit(p: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let columns = fn_column_loops(p, cx)?;
    let v = f::range(f::len(f::at(p, Int(2), cx)?, cx)?, cx)?;
    let long = f::concat(f::map([v, f::at(p, Int(2), cx)?],
        |[loop2, n], cx| if !f::eq(n, Int(1), cx)?.bool()? { Some(f::list([loop2], cx)) } else { Some(Val::EMPTY) },
        cx)?, cx)?;
    if structured::fn_is_at_most(fn_known_sizes(p, columns, cx)?, Int(1), cx)?.bool()? {
        Some(Int(0))
    } else if structured::fn_is_at_most(fn_known_sizes(p, columns, cx)?, Int(7), cx)?.bool()? {
        Some(Int(1))
    } else {
        let subject = f::at(p, Int(1), cx)?;
        if f::is_constant(f::at(subject, Int(0), cx)?, cx)?.bool()? {
            Some(Int(4))
        } else if f::le(Int(1), f::len(long, cx)?, cx)?.bool()? && {
            let last = f::at(long, f::add(f::sub(f::len(long, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            f::contains(columns, last, cx)?.bool()?
        } {
            let last2 = f::at(long, f::add(f::sub(f::len(long, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            Some(Int(3))
        } else {
            Some(Int(2))
        }
    }
}
pub fn fn_sides(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = fn_factors(op, cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let x = f::at(list, Int(0), cx)?;
    let y = f::at(list, Int(1), cx)?;
    if f::lt(fn_merit(fn_product_of(op, x, y, cx)?, cx)?, fn_merit(fn_product_of(op, y, x, cx)?, cx)?, cx)?.bool()? {
        Some(f::list([y, x], cx))
    } else {
        Some(f::list([x, y], cx))
    }
}
pub fn fn_suits_kernel(op: Val, few: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(fn_contracts(op, cx)?.bool()? && {
        let part = fn_sides(op, cx)?;
        f::eq(f::len(part, cx)?, Int(2), cx)?.bool()?
    } && {
        let part2 = fn_sides(op, cx)?;
        let lhs = f::at(part2, Int(0), cx)?;
        let rhs = f::at(part2, Int(1), cx)?;
        true
    } && {
        let part3 = fn_sides(op, cx)?;
        let lhs2 = f::at(part3, Int(0), cx)?;
        let rhs2 = f::at(part3, Int(1), cx)?;
        let p = fn_product_of(op, lhs2, rhs2, cx)?;
        fn_is_wide(p, few, cx)?.bool()? || fn_is_short(p, cx)?.bool()?
    }))
}
pub fn fn_contracted(op: Val, start: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([fn_sides(op, cx)?, patterns::nests::fn_writes(op, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let list2 = f::at(list, Int(0), cx)?;
    _ = f::of_length(list2, Int(2), cx)?;
    let lhs = f::at(list2, Int(0), cx)?;
    let rhs = f::at(list2, Int(1), cx)?;
    let list3 = f::at(list, Int(1), cx)?;
    _ = f::of_length(list3, Int(1), cx)?;
    let out = f::at(list3, Int(0), cx)?;
    let p = fn_product_of(op, lhs, rhs, cx)?;
    let operand = f::at(lhs, Int(0), cx)?;
    let operand2 = f::at(rhs, Int(0), cx)?;
    let operand3 = f::map([f::range(f::len(f::at(p, Int(2), cx)?, cx)?, cx)?],
        |[d], cx| { f::build(op!("linalg.index"), &[], &[d], Absent, cx) }, cx)?;
    let v = f::at(lhs, Int(2), cx)?;
    let v2 = f::at(rhs, Int(2), cx)?;
    let types = f::list([v, v2, f::at(out, Int(2), cx)?], cx);
    let arg = f::open_region(types, cx)?;
    let v3 = f::at(lhs, Int(2), cx)?;
    let v4 = f::at(rhs, Int(2), cx)?;
    let own = f::list([v3, v4, f::at(out, Int(2), cx)?], cx);
    _ = f::end_inlining(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?,
        f::map([f::start_inlining(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?,
            f::map([patterns::nests::fn_accesses(op, cx)?], |[a], cx| {
                if f::contains(own, f::at(a, Int(2), cx)?, cx)?.bool()? {
                    f::at(arg, f::position(own, f::at(a, Int(2), cx)?, cx)?, cx)
                } else {
                    f::at(a, Int(0), cx)
                }
            }, cx)?, text!("linalg.yield"), cx)?], |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            _ = f::of_length(operands, Int(1), cx)?;
            let total = f::at(operands, Int(0), cx)?;
            f::build(op!("mg_kernel.yield"), &[total], &[], Absent, cx)
        }, cx)?, cx)?;
    let v5 = f::close_region(cx)?;
    let subject = f::at(p, Int(0), cx)?;
    let v6 = f::at(subject, Int(1), cx)?;
    let subject2 = f::at(p, Int(1), cx)?;
    f::build(op!("mg_kernel.contract"), &[operand, operand2, start, operand3, v5], &[v6, f::at(subject2, Int(1), cx)?],
        Absent, cx)
}
pub fn fn_contraction_in(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::ops_in(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?;
    if f::le(Int(1), f::len(subject, cx)?, cx)?.bool()?
        && f::present(f::fold(f::range(f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found, at], cx| if f::present(found, cx)?.bool()? {
                Some(found)
            } else {
                let part = f::at(subject, f::add(at, Int(0), cx)?, cx)?;
                if f::is_op(part, text!("mg_kernel.contract"), cx)?.bool()? { Some(at) } else { Some(Absent) }
            }, cx)?, cx)?.bool()? {
        let at3 = f::fold(f::range(f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                Some(found2)
            } else {
                let part2 = f::at(subject, f::add(at2, Int(0), cx)?, cx)?;
                if f::is_op(part2, text!("mg_kernel.contract"), cx)?.bool()? { Some(at2) } else { Some(Absent) }
            }, cx)?;
        let part3 = f::at(subject, f::add(at3, Int(0), cx)?, cx)?;
        _ = f::at(f::op_results(part3, cx)?, Int(0), cx)?;
        f::op_itself(part3, cx)
    } else {
        Some(Absent)
    }
}
pub fn fn_product_in(op: Val, c: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::len(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, cx)?;
    let subject = f::op_attr(c, Int(0), cx)?;
    let list = f::list([
        v,
        f::sub(if f::is_constructed(subject, Int(28), cx)?.bool()? {
            f::constructed_from(subject, Int(28), Int(0), cx)
        } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
            f::constructed_from(subject, Int(29), Int(0), cx)
        } else {
            f::refuse(text!("there is no field `dims`"), cx)
        }?, f::len(f::op_group(c, Int(3), cx)?, cx)?, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let outer = f::at(list, Int(0), cx)?;
    let inner = f::at(list, Int(1), cx)?;
    let place = f::affine_map(f::add(outer, inner, cx)?, Int(0), f::add(f::map([f::op_group(c, Int(3), cx)?],
        |[index], cx| {
            if f::is_op(index, text!("linalg.index"), cx)?.bool()? {
                let loop2 = f::op_attr(index, Int(0), cx)?;
                f::affine_dim(loop2, cx)
            } else if f::is_op(index, text!("arith.constant"), cx)?.bool()? {
                let n = f::op_attr(index, Int(0), cx)?;
                f::affine_constant(f::to_int(n, cx)?, cx)
            } else {
                f::refuse(text!("no arm of its `match` applies"), cx)
            }
        }, cx)?, f::map([f::range(inner, cx)?], |[d], cx| f::affine_dim(f::add(outer, d, cx)?, cx), cx)?, cx)?, cx)?;
    Some(f::list([
        f::list([
            f::op_operand(c, Int(0), cx)?,
            dialect_affine::fn_affine_composition(f::op_attr(c, Int(0), cx)?, place, cx)?], cx),
        f::list([
            f::op_operand(c, Int(1), cx)?,
            dialect_affine::fn_affine_composition(f::op_attr(c, Int(1), cx)?, place, cx)?], cx),
        f::map([patterns::nests::fn_bounds(op, cx)?], |[bound], cx| patterns::nests::fn_static_size(bound, cx), cx)?],
        cx))
}
