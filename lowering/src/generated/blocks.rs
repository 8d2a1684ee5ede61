// Generated from lowering/rules/blocks.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::linalg as dialect_linalg;
use super::*;
pub fn fn_block_steps(sizes: Val, room: Val, unit: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let one = structured::fn_index_value(Int(1), cx)?;
    let list2 = f::fold(f::reverse(sizes, cx)?, f::list([structured::fn_index_value(room, cx)?], cx),
        |[list, size], cx| {
            let left = f::at(list, Int(0), cx)?;
            let inner = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
            let length = f::build(op!("arith.maxsi"), &[size, one], &[], Absent, cx)?;
            let ty = f::r#type(length, cx)?;
            let operand = f::build(op!("arith.ceildivui"), &[length, left], &[], ty, cx)?;
            let even = f::build(op!("arith.ceildivui"), &[length, operand], &[], Absent, cx)?;
            let step = if f::eq(f::len(inner, cx)?, Int(0), cx)?.bool()? {
                matmul::fn_rounded_up(even, unit, cx)
            } else {
                Some(even)
            }?;
            let ty2 = f::r#type(left, cx)?;
            let operand2 = f::build(op!("arith.minsi"), &[step, length], &[], ty2, cx)?;
            let v = f::list([f::build(op!("arith.divui"), &[left, operand2], &[], Absent, cx)?, step], cx);
            f::add(v, inner, cx)
        }, cx)?;
    _ = f::at(list2, Int(0), cx)?;
    let steps = f::slice(list2, Int(1), f::len(list2, cx)?, cx)?;
    Some(steps)
}
pub fn fn_strides_along(f: Val, loops: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = views::fn_metadata(f::at(f, Int(0), cx)?, cx)?;
    let strides = f::at(subject, Int(3), cx)?;
    f::map([loops], |[loop2], cx| {
        let v = structured::fn_index_value(Int(0), cx)?;
        structured::fn_dot(v, strides, f::map([products::fn_coefficients(f::at(f, Int(1), cx)?, loop2, cx)?],
            |[n], cx| structured::fn_index_value(n, cx), cx)?, cx)
    }, cx)
}
pub fn fn_offset_at(f: Val, point: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let layout = views::fn_metadata(f::at(f, Int(0), cx)?, cx)?;
    let subject = f::at(f, Int(1), cx)?;
    let counters = f::add(point, f::map([f::range(f::sub(if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(0), cx)
    } else if f::is_constructed(subject, Int(29), cx)?.bool()? {
        f::constructed_from(subject, Int(29), Int(0), cx)
    } else {
        f::refuse(text!("there is no field `dims`"), cx)
    }?, f::len(point, cx)?, cx)?, cx)?], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?, cx)?;
    let v = f::at(layout, Int(1), cx)?;
    let v2 = affine::fn_evaluate(f::at(f, Int(1), cx)?, counters, cx)?;
    structured::fn_dot(v, v2, f::at(layout, Int(3), cx)?, cx)
}
pub fn fn_steps_in(p: Val, f: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([
        f::map([products::fn_depths(p, cx)?], |[depth], cx| sizes::fn_size_of(depth, cx), cx)?,
        fn_strides_along(f, products::fn_reduced_loops(p, cx)?, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let sizes = f::at(list, Int(0), cx)?;
    let strides = f::at(list, Int(1), cx)?;
    let zero = structured::fn_index_value(Int(0), cx)?;
    let least = structured::fn_dot(zero, f::map([sizes], |[n], cx| {
        let operand = structured::fn_index_value(Int(1), cx)?;
        f::build(op!("arith.subi"), &[n, operand], &[], Absent, cx)
    }, cx)?, f::map([strides], |[stride], cx| { f::build(op!("arith.minsi"), &[stride, zero], &[], Absent, cx) }, cx)?,
        cx)?;
    Some(f::list([
        matmul::fn_offset_table(f::build(op!("arith.subi"), &[zero, least], &[], Absent, cx)?, sizes, strides, cx)?,
        least], cx))
}
pub fn fn_matrix_of(f: Val, steps: Val, corner: Val, loops: Val, lengths: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = views::fn_metadata(f::at(f, Int(0), cx)?, cx)?;
    let v = f::at(subject, Int(0), cx)?;
    let operand = fn_offset_at(f, corner, cx)?;
    let operand2 = f::at(steps, Int(1), cx)?;
    let v2 = matmul::fn_offset_table(f::build(op!("arith.addi"), &[operand, operand2], &[], Absent, cx)?, lengths,
        fn_strides_along(f, loops, cx)?, cx)?;
    Some(f::list([v, v2, f::at(steps, Int(0), cx)?], cx))
}
pub fn fn_packed_loop(p: Val, kernel: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let steps = f::map([products::fn_reduced_loops(p, cx)?], |[loop2], cx| f::affine_dim(loop2, cx), cx)?;
    let width = f::affine_constant(f::at(kernel, Int(1), cx)?, cx)?;
    f::first(f::concat(f::map([products::fn_column_loops(p, cx)?], |[loop3], cx| {
        let subject = f::at(p, Int(1), cx)?;
        let subject2 = f::at(subject, Int(1), cx)?;
        let part = if f::is_constructed(subject2, Int(28), cx)?.bool()? {
            f::constructed_from(subject2, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        if f::le(Int(2), f::len(part, cx)?, cx)?.bool()?
            && f::present(f::fold(f::range(f::add(f::sub(f::len(part, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found, at], cx| if f::present(found, cx)?.bool()? {
                    Some(found)
                } else {
                    let part2 = f::at(part, f::add(at, Int(0), cx)?, cx)?;
                    if f::is_constructed(part2, Int(35), cx)?.bool()? && {
                        let part3 = f::constructed_from(part2, Int(35), Int(0), cx)?;
                        f::is_constructed(part3, Int(30), cx)?.bool()?
                            && f::eq(f::constructed_from(part3, Int(30), Int(0), cx)?, loop3, cx)?.bool()?
                            && f::eq(f::constructed_from(part2, Int(35), Int(1), cx)?, width, cx)?.bool()? && {
                            let part4 = f::at(part, f::add(f::sub(f::len(part, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?;
                            f::is_constructed(part4, Int(37), cx)?.bool()? && {
                                let part5 = f::constructed_from(part4, Int(37), Int(0), cx)?;
                                f::is_constructed(part5, Int(30), cx)?.bool()?
                                    && f::eq(f::constructed_from(part5, Int(30), Int(0), cx)?, loop3, cx)?.bool()?
                                    && f::eq(f::constructed_from(part4, Int(37), Int(1), cx)?, width, cx)?.bool()?
                            }
                        }
                    } {
                        Some(at)
                    } else {
                        Some(Absent)
                    }
                }, cx)?, cx)?.bool()? && {
            let subject3 = f::at(p, Int(1), cx)?;
            let subject4 = f::at(subject3, Int(1), cx)?;
            let part6 = if f::is_constructed(subject4, Int(28), cx)?.bool()? {
                f::constructed_from(subject4, Int(28), Int(2), cx)
            } else {
                f::refuse(text!("there is no field `results`"), cx)
            }?;
            let at3 = f::fold(f::range(f::add(f::sub(f::len(part6, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                    Some(found2)
                } else {
                    let part7 = f::at(part6, f::add(at2, Int(0), cx)?, cx)?;
                    if f::is_constructed(part7, Int(35), cx)?.bool()? && {
                        let part8 = f::constructed_from(part7, Int(35), Int(0), cx)?;
                        f::is_constructed(part8, Int(30), cx)?.bool()?
                            && f::eq(f::constructed_from(part8, Int(30), Int(0), cx)?, loop3, cx)?.bool()?
                            && f::eq(f::constructed_from(part7, Int(35), Int(1), cx)?, width, cx)?.bool()? && {
                            let part9 = f::at(part6, f::add(f::sub(f::len(part6, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?;
                            f::is_constructed(part9, Int(37), cx)?.bool()? && {
                                let part10 = f::constructed_from(part9, Int(37), Int(0), cx)?;
                                f::is_constructed(part10, Int(30), cx)?.bool()?
                                    && f::eq(f::constructed_from(part10, Int(30), Int(0), cx)?, loop3, cx)?.bool()?
                                    && f::eq(f::constructed_from(part9, Int(37), Int(1), cx)?, width, cx)?.bool()?
                            }
                        }
                    } {
                        Some(at2)
                    } else {
                        Some(Absent)
                    }
                }, cx)?;
            let part11 = f::at(part6, f::add(at3, Int(0), cx)?, cx)?;
            let part12 = f::constructed_from(part11, Int(35), Int(0), cx)?;
            let part13 = f::at(part6, f::add(f::sub(f::len(part6, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?;
            let part14 = f::constructed_from(part13, Int(37), Int(0), cx)?;
            let batch = f::slice(part6, Int(0), f::add(at3, Int(0), cx)?, cx)?;
            let inner = f::slice(part6, f::add(at3, Int(1), cx)?,
                f::add(f::sub(f::len(part6, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?;
            f::eq(inner, steps, cx)?.bool()?
        } && {
            let subject5 = f::at(p, Int(1), cx)?;
            let subject6 = f::at(subject5, Int(1), cx)?;
            let part15 = if f::is_constructed(subject6, Int(28), cx)?.bool()? {
                f::constructed_from(subject6, Int(28), Int(2), cx)
            } else {
                f::refuse(text!("there is no field `results`"), cx)
            }?;
            let at5 = f::fold(f::range(f::add(f::sub(f::len(part15, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found3, at4], cx| if f::present(found3, cx)?.bool()? {
                    Some(found3)
                } else {
                    let part16 = f::at(part15, f::add(at4, Int(0), cx)?, cx)?;
                    if f::is_constructed(part16, Int(35), cx)?.bool()? && {
                        let part17 = f::constructed_from(part16, Int(35), Int(0), cx)?;
                        f::is_constructed(part17, Int(30), cx)?.bool()?
                            && f::eq(f::constructed_from(part17, Int(30), Int(0), cx)?, loop3, cx)?.bool()?
                            && f::eq(f::constructed_from(part16, Int(35), Int(1), cx)?, width, cx)?.bool()? && {
                            let part18 = f::at(part15, f::add(f::sub(f::len(part15, cx)?, Int(2), cx)?, Int(1), cx)?,
                                cx)?;
                            f::is_constructed(part18, Int(37), cx)?.bool()? && {
                                let part19 = f::constructed_from(part18, Int(37), Int(0), cx)?;
                                f::is_constructed(part19, Int(30), cx)?.bool()?
                                    && f::eq(f::constructed_from(part19, Int(30), Int(0), cx)?, loop3, cx)?.bool()?
                                    && f::eq(f::constructed_from(part18, Int(37), Int(1), cx)?, width, cx)?.bool()?
                            }
                        }
                    } {
                        Some(at4)
                    } else {
                        Some(Absent)
                    }
                }, cx)?;
            let part20 = f::at(part15, f::add(at5, Int(0), cx)?, cx)?;
            let part21 = f::constructed_from(part20, Int(35), Int(0), cx)?;
            let part22 = f::at(part15, f::add(f::sub(f::len(part15, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?;
            let part23 = f::constructed_from(part22, Int(37), Int(0), cx)?;
            let batch2 = f::slice(part15, Int(0), f::add(at5, Int(0), cx)?, cx)?;
            let inner2 = f::slice(part15, f::add(at5, Int(1), cx)?,
                f::add(f::sub(f::len(part15, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?;
            f::all(f::map([batch2], |[index], cx| Some(Bool(f::is_constructed(index, Int(30), cx)?.bool()? && {
                let other = f::constructed_from(index, Int(30), Int(0), cx)?;
                !f::eq(other, loop3, cx)?.bool()?
            } && {
                let other2 = f::constructed_from(index, Int(30), Int(0), cx)?;
                f::lt(other2, f::len(f::at(p, Int(2), cx)?, cx)?, cx)?.bool()?
            })), cx)?, cx)?.bool()?
        } && {
            let subject7 = f::at(p, Int(1), cx)?;
            let subject8 = f::at(subject7, Int(1), cx)?;
            let part24 = if f::is_constructed(subject8, Int(28), cx)?.bool()? {
                f::constructed_from(subject8, Int(28), Int(2), cx)
            } else {
                f::refuse(text!("there is no field `results`"), cx)
            }?;
            let at7 = f::fold(f::range(f::add(f::sub(f::len(part24, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found4, at6], cx| if f::present(found4, cx)?.bool()? {
                    Some(found4)
                } else {
                    let part25 = f::at(part24, f::add(at6, Int(0), cx)?, cx)?;
                    if f::is_constructed(part25, Int(35), cx)?.bool()? && {
                        let part26 = f::constructed_from(part25, Int(35), Int(0), cx)?;
                        f::is_constructed(part26, Int(30), cx)?.bool()?
                            && f::eq(f::constructed_from(part26, Int(30), Int(0), cx)?, loop3, cx)?.bool()?
                            && f::eq(f::constructed_from(part25, Int(35), Int(1), cx)?, width, cx)?.bool()? && {
                            let part27 = f::at(part24, f::add(f::sub(f::len(part24, cx)?, Int(2), cx)?, Int(1), cx)?,
                                cx)?;
                            f::is_constructed(part27, Int(37), cx)?.bool()? && {
                                let part28 = f::constructed_from(part27, Int(37), Int(0), cx)?;
                                f::is_constructed(part28, Int(30), cx)?.bool()?
                                    && f::eq(f::constructed_from(part28, Int(30), Int(0), cx)?, loop3, cx)?.bool()?
                                    && f::eq(f::constructed_from(part27, Int(37), Int(1), cx)?, width, cx)?.bool()?
                            }
                        }
                    } {
                        Some(at6)
                    } else {
                        Some(Absent)
                    }
                }, cx)?;
            let part29 = f::at(part24, f::add(at7, Int(0), cx)?, cx)?;
            let part30 = f::constructed_from(part29, Int(35), Int(0), cx)?;
            let part31 = f::at(part24, f::add(f::sub(f::len(part24, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?;
            let part32 = f::constructed_from(part31, Int(37), Int(0), cx)?;
            let batch3 = f::slice(part24, Int(0), f::add(at7, Int(0), cx)?, cx)?;
            let inner3 = f::slice(part24, f::add(at7, Int(1), cx)?,
                f::add(f::sub(f::len(part24, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?;
            let subject9 = f::at(p, Int(1), cx)?;
            let v = f::r#type(f::at(subject9, Int(0), cx)?, cx)?;
            cx.spend(1)?;
            mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, v)?).into_val(cx)?.bool()?
        } && {
            let subject10 = f::at(p, Int(1), cx)?;
            let subject11 = f::at(subject10, Int(1), cx)?;
            let part33 = if f::is_constructed(subject11, Int(28), cx)?.bool()? {
                f::constructed_from(subject11, Int(28), Int(2), cx)
            } else {
                f::refuse(text!("there is no field `results`"), cx)
            }?;
            let at9 = f::fold(f::range(f::add(f::sub(f::len(part33, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found5, at8], cx| if f::present(found5, cx)?.bool()? {
                    Some(found5)
                } else {
                    let part34 = f::at(part33, f::add(at8, Int(0), cx)?, cx)?;
                    if f::is_constructed(part34, Int(35), cx)?.bool()? && {
                        let part35 = f::constructed_from(part34, Int(35), Int(0), cx)?;
                        f::is_constructed(part35, Int(30), cx)?.bool()?
                            && f::eq(f::constructed_from(part35, Int(30), Int(0), cx)?, loop3, cx)?.bool()?
                            && f::eq(f::constructed_from(part34, Int(35), Int(1), cx)?, width, cx)?.bool()? && {
                            let part36 = f::at(part33, f::add(f::sub(f::len(part33, cx)?, Int(2), cx)?, Int(1), cx)?,
                                cx)?;
                            f::is_constructed(part36, Int(37), cx)?.bool()? && {
                                let part37 = f::constructed_from(part36, Int(37), Int(0), cx)?;
                                f::is_constructed(part37, Int(30), cx)?.bool()?
                                    && f::eq(f::constructed_from(part37, Int(30), Int(0), cx)?, loop3, cx)?.bool()?
                                    && f::eq(f::constructed_from(part36, Int(37), Int(1), cx)?, width, cx)?.bool()?
                            }
                        }
                    } {
                        Some(at8)
                    } else {
                        Some(Absent)
                    }
                }, cx)?;
            let part38 = f::at(part33, f::add(at9, Int(0), cx)?, cx)?;
            let part39 = f::constructed_from(part38, Int(35), Int(0), cx)?;
            let part40 = f::at(part33, f::add(f::sub(f::len(part33, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?;
            let part41 = f::constructed_from(part40, Int(37), Int(0), cx)?;
            let batch4 = f::slice(part33, Int(0), f::add(at9, Int(0), cx)?, cx)?;
            let inner4 = f::slice(part33, f::add(at9, Int(1), cx)?,
                f::add(f::sub(f::len(part33, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?;
            let subject12 = f::at(p, Int(1), cx)?;
            let v2 = f::last(f::shape(f::at(subject12, Int(0), cx)?, cx)?, cx)?;
            f::eq(v2, f::some(f::at(kernel, Int(1), cx)?, cx)?, cx)?.bool()?
        } {
            let subject13 = f::at(p, Int(1), cx)?;
            let subject14 = f::at(subject13, Int(1), cx)?;
            let part42 = if f::is_constructed(subject14, Int(28), cx)?.bool()? {
                f::constructed_from(subject14, Int(28), Int(2), cx)
            } else {
                f::refuse(text!("there is no field `results`"), cx)
            }?;
            let at11 = f::fold(f::range(f::add(f::sub(f::len(part42, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?, Absent,
                |[found6, at10], cx| if f::present(found6, cx)?.bool()? {
                    Some(found6)
                } else {
                    let part43 = f::at(part42, f::add(at10, Int(0), cx)?, cx)?;
                    if f::is_constructed(part43, Int(35), cx)?.bool()? && {
                        let part44 = f::constructed_from(part43, Int(35), Int(0), cx)?;
                        f::is_constructed(part44, Int(30), cx)?.bool()?
                            && f::eq(f::constructed_from(part44, Int(30), Int(0), cx)?, loop3, cx)?.bool()?
                            && f::eq(f::constructed_from(part43, Int(35), Int(1), cx)?, width, cx)?.bool()? && {
                            let part45 = f::at(part42, f::add(f::sub(f::len(part42, cx)?, Int(2), cx)?, Int(1), cx)?,
                                cx)?;
                            f::is_constructed(part45, Int(37), cx)?.bool()? && {
                                let part46 = f::constructed_from(part45, Int(37), Int(0), cx)?;
                                f::is_constructed(part46, Int(30), cx)?.bool()?
                                    && f::eq(f::constructed_from(part46, Int(30), Int(0), cx)?, loop3, cx)?.bool()?
                                    && f::eq(f::constructed_from(part45, Int(37), Int(1), cx)?, width, cx)?.bool()?
                            }
                        }
                    } {
                        Some(at10)
                    } else {
                        Some(Absent)
                    }
                }, cx)?;
            let part47 = f::at(part42, f::add(at11, Int(0), cx)?, cx)?;
            let part48 = f::constructed_from(part47, Int(35), Int(0), cx)?;
            let part49 = f::at(part42, f::add(f::sub(f::len(part42, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?;
            let part50 = f::constructed_from(part49, Int(37), Int(0), cx)?;
            let batch5 = f::slice(part42, Int(0), f::add(at11, Int(0), cx)?, cx)?;
            let inner5 = f::slice(part42, f::add(at11, Int(1), cx)?,
                f::add(f::sub(f::len(part42, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?;
            Some(f::list([loop3], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)?, cx)
}
pub fn fn_panels_at(kernel: Val, f: Val, corner: Val, columns: Val, depth: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = views::fn_metadata(f::at(f, Int(0), cx)?, cx)?;
    let base = f::at(subject, Int(0), cx)?;
    let t = matmul::fn_panels_type(kernel, f::at(f, Int(0), cx)?, cx)?;
    cx.spend(1)?;
    let numbers = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let operand = f::concat(f::map([f::range(f::len(numbers, cx)?, cx)?], |[d], cx| if f::eq(f::at(numbers, d, cx)?,
        Int(i64::MIN), cx)?.bool()? {
        Some(f::list([fn_offset_at(f, corner, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let numbers2 = f::shape(t, cx)?;
    let operand3 = f::concat(f::map([f::range(f::len(numbers2, cx)?, cx)?], |[d2], cx| if f::eq(
        f::at(numbers2, d2, cx)?, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([if f::eq(d2, Int(0), cx)?.bool()? {
            let operand2 = structured::fn_index_value(f::at(kernel, Int(1), cx)?, cx)?;
            f::build(op!("arith.ceildivui"), &[columns, operand2], &[], Absent, cx)
        } else {
            Some(depth)
        }?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let numbers3 = mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?;
    let operand5 = f::concat(f::map([f::range(f::len(numbers3, cx)?, cx)?], |[d3], cx| if f::eq(
        f::at(numbers3, d3, cx)?, Int(i64::MIN), cx)?.bool()? {
        let operand4 = structured::fn_index_value(f::at(kernel, Int(1), cx)?, cx)?;
        Some(f::list([f::build(op!("arith.muli"), &[depth, operand4], &[], Absent, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    cx.spend(1)?;
    let v = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let v2 = f::shape(t, cx)?;
    cx.spend(1)?;
    f::build(op!("memref.reinterpret_cast"), &[base, operand, operand3, operand5],
        &[v, v2, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?], t, cx)
}
pub fn fn_suits_blocks(p: Val, kernel: Val, few: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(bodies::fn_is_lanewise(f::at(kernel, Int(2), cx)?, cx)?.bool()? && {
        let subject = f::at(p, Int(0), cx)?;
        products::fn_is_linear(f::at(subject, Int(1), cx)?, cx)?.bool()?
    } && {
        let subject2 = f::at(p, Int(0), cx)?;
        let v = f::at(subject2, Int(0), cx)?;
        let subject3 = f::at(p, Int(1), cx)?;
        f::all(f::map([f::types(f::list([v, f::at(subject3, Int(0), cx)?], cx), cx)?],
            |[t], cx| {
                cx.spend(1)?;
                Some(Bool(mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?).into_val(cx)?.bool()? && {
                    cx.spend(1)?;
                    f::eq(mg_dialects::memref::layout::space(FromVal::from_val(cx, t)?).into_val(cx)?, Int(0),
                        cx)?.bool()?
                }))
            }, cx)?, cx)?.bool()?
    }
        && (f::present(fn_packed_loop(p, kernel, cx)?, cx)?.bool()? || {
            let subject4 = f::at(p, Int(1), cx)?;
            products::fn_is_linear(f::at(subject4, Int(1), cx)?, cx)?.bool()?
                && products::fn_is_wide(p, few, cx)?.bool()?
        })))
}
pub fn fn_picks(values: Val, loops: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([loops], |[loop2], cx| f::at(values, loop2, cx), cx)
}
pub fn fn_moved(corner: Val, loops: Val, offsets: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(f::len(corner, cx)?, cx)?, corner], |[loop2, start], cx| if f::contains(loops, loop2, cx)?.bool()? {
        let operand = f::at(offsets, f::position(loops, loop2, cx)?, cx)?;
        f::build(op!("arith.addi"), &[start, operand], &[], Absent, cx)
    } else {
        Some(start)
    }, cx)
}
pub fn fn_in_kernel_blocks(op: Val, c: Val, kernel: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let p = products::fn_product_in(op, c, cx)?;
    let packed = fn_packed_loop(p, kernel, cx)?;
    let list = f::list([
        products::fn_row_loops(p, cx)?,
        if f::present(packed, cx)?.bool()? { Some(f::list([packed], cx)) } else { products::fn_column_loops(p, cx) }?],
        cx);
    _ = f::of_length(list, Int(2), cx)?;
    let rows = f::at(list, Int(0), cx)?;
    let columns = f::at(list, Int(1), cx)?;
    let batch = f::concat(f::map([f::range(f::len(f::at(p, Int(2), cx)?, cx)?, cx)?],
        |[loop2], cx| if !f::contains(f::add(rows, columns, cx)?, loop2, cx)?.bool()? {
            Some(f::list([loop2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
    let order = f::add(f::add(batch, columns, cx)?, rows, cx)?;
    let sizes = sizes::fn_loop_sizes(op, cx)?;
    let v = f::map([batch], |[_], cx| structured::fn_index_value(Int(1), cx), cx)?;
    let v2 = fn_picks(sizes, columns, cx)?;
    let v3 = matmul::fn_block_columns(kernel, cx)?;
    let v4 = f::add(v, fn_block_steps(v2, v3, f::at(kernel, Int(1), cx)?, cx)?, cx)?;
    let v5 = fn_picks(sizes, rows, cx)?;
    let v6 = matmul::fn_block_rows(cx)?;
    let steps = f::add(v4, fn_block_steps(v5, v6, f::at(kernel, Int(0), cx)?, cx)?, cx)?;
    let tables = f::map([if f::present(packed, cx)?.bool()? {
        Some(f::list([f::at(p, Int(0), cx)?], cx))
    } else {
        let v7 = f::at(p, Int(0), cx)?;
        Some(f::list([v7, f::at(p, Int(1), cx)?], cx))
    }?], |[f], cx| fn_steps_in(p, f, cx), cx)?;
    let sizes2 = fn_picks(sizes, order, cx)?;
    _ = if f::eq(f::len(sizes2, cx)?, Int(0), cx)?.bool()? {
        let corner = fn_picks(Val::EMPTY, dialect_linalg::fn_linalg_inverted(order, cx)?, cx)?;
        let lengths = f::map([fn_picks(steps, dialect_linalg::fn_linalg_inverted(order, cx)?, cx)?, sizes, corner],
            |[step, size, start], cx| {
                let ty = f::r#type(step, cx)?;
                let operand = f::build(op!("arith.subi"), &[size, start], &[], ty, cx)?;
                f::build(op!("arith.minsi"), &[step, operand], &[], Absent, cx)
            }, cx)?;
        let list2 = f::list([fn_picks(lengths, rows, cx)?, fn_picks(lengths, columns, cx)?], cx);
        _ = f::of_length(list2, Int(2), cx)?;
        let heights = f::at(list2, Int(0), cx)?;
        let widths = f::at(list2, Int(1), cx)?;
        let a = fn_matrix_of(f::at(p, Int(0), cx)?, f::at(tables, Int(0), cx)?, corner, rows, heights, cx)?;
        let ty2 = matmul::fn_sums_type(kernel, cx)?;
        let v8 = matmul::fn_length(f::at(a, Int(1), cx)?, cx)?;
        let operand2 = f::list([matmul::fn_rounded_up(v8, f::at(kernel, Int(0), cx)?, cx)?], cx);
        let sums = f::build(op!("memref.alloc"), &[operand2, Val::EMPTY], &[Int(64)], ty2, cx)?;
        let sizes3 = f::add(heights, widths, cx)?;
        let list3 = f::list([structured::fn_index_value(Int(0), cx)?, structured::fn_index_value(Int(1), cx)?], cx);
        _ = f::of_length(list3, Int(2), cx)?;
        let zero = f::at(list3, Int(0), cx)?;
        let one = f::at(list3, Int(1), cx)?;
        let depth = f::len(sizes3, cx)?;
        let args2 = f::map([f::range(depth, cx)?], |[_], cx| {
            let v9 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v9, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args2],
            |[item], cx| if f::le(Int(1), f::len(item, cx)?, cx)?.bool()? {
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
        let list4 = f::chunks(arg, f::list([f::len(rows, cx)?, f::len(columns, cx)?], cx), cx)?;
        _ = f::of_length(list4, Int(2), cx)?;
        let down = f::at(list4, Int(0), cx)?;
        let across = f::at(list4, Int(1), cx)?;
        let operand3 = points::fn_start_of(op, c, fn_moved(corner, f::add(rows, columns, cx)?, arg, cx)?, cx)?;
        let operand4 = f::list(
            [structured::fn_row_major(down, heights, cx)?, structured::fn_row_major(across, widths, cx)?], cx);
        _ = f::build(op!("memref.store"), &[operand3, sums, operand4], &[], Absent, cx)?;
        _ = f::fold(f::reverse(f::range(depth, cx)?, cx)?, Val::EMPTY, |[next, d], cx| {
            let arg3 = f::at(carried, d, cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand5 = f::at(sizes3, d, cx)?;
            f::build(op!("scf.for"), &[zero, operand5, one, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
        }, cx)?;
        _ = if f::present(packed, cx)?.bool()? {
            let v10 = f::at(p, Int(1), cx)?;
            let v11 = f::at(widths, Int(0), cx)?;
            matmul::fn_multiply_packed(kernel, a,
                fn_panels_at(kernel, v10, corner, v11, matmul::fn_length(f::at(a, Int(2), cx)?, cx)?, cx)?, sums, cx)
        } else {
            let b = fn_matrix_of(f::at(p, Int(1), cx)?, f::at(tables, Int(1), cx)?, corner, columns, widths, cx)?;
            _ = matmul::fn_multiply(kernel, a, b, sums, cx)?;
            let operand6 = f::at(b, Int(1), cx)?;
            f::build(op!("memref.dealloc"), &[operand6], &[], Absent, cx)
        }?;
        let inner = f::concat(f::map([f::range(f::len(sizes, cx)?, cx)?], |[loop3], cx| if !f::contains(batch, loop3,
            cx)?.bool()? {
            Some(f::list([loop3], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let sizes4 = fn_picks(lengths, inner, cx)?;
        let list5 = f::list([structured::fn_index_value(Int(0), cx)?, structured::fn_index_value(Int(1), cx)?], cx);
        _ = f::of_length(list5, Int(2), cx)?;
        let zero2 = f::at(list5, Int(0), cx)?;
        let one2 = f::at(list5, Int(1), cx)?;
        let depth2 = f::len(sizes4, cx)?;
        let args3 = f::map([f::range(depth2, cx)?], |[_], cx| {
            let v12 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v12, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried2 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args3],
            |[item3], cx| if f::le(Int(1), f::len(item3, cx)?, cx)?.bool()? {
                let rest2 = f::slice(item3, Int(1), f::add(f::sub(f::len(item3, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest2], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg4 = f::concat(f::map([args3], |[item4], cx| if f::le(Int(1), f::len(item4, cx)?, cx)?.bool()? {
            let i2 = f::at(item4, Int(0), cx)?;
            Some(f::list([i2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg5 = f::at(carried2, depth2, cx)?;
        let list6 = f::map([f::list([rows, columns], cx)],
            |[loops], cx| f::map([loops], |[loop4], cx| f::at(arg4, f::position(inner, loop4, cx)?, cx), cx), cx)?;
        _ = f::of_length(list6, Int(2), cx)?;
        let down2 = f::at(list6, Int(0), cx)?;
        let across2 = f::at(list6, Int(1), cx)?;
        let v13 = f::at(f::op_result_group(c, Int(0), cx)?, Int(0), cx)?;
        let operand7 = f::list(
            [structured::fn_row_major(down2, heights, cx)?, structured::fn_row_major(across2, widths, cx)?], cx);
        _ = f::replace_inside(v13, f::build(op!("memref.load"), &[sums, operand7], &[], Absent, cx)?, cx)?;
        _ = points::fn_visit(op, fn_moved(corner, inner, arg4, cx)?, cx)?;
        _ = f::fold(f::reverse(f::range(depth2, cx)?, cx)?, Val::EMPTY, |[next2, d2], cx| {
            let arg6 = f::at(carried2, d2, cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand8 = f::at(sizes4, d2, cx)?;
            f::build(op!("scf.for"), &[zero2, operand8, one2, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
        }, cx)?;
        _ = f::build(op!("memref.dealloc"), &[sums], &[], Absent, cx)?;
        let operand9 = f::at(a, Int(1), cx)?;
        f::build(op!("memref.dealloc"), &[operand9], &[], Absent, cx)
    } else {
        let operand10 = f::map([sizes2], |[_], cx| structured::fn_index_value(Int(0), cx), cx)?;
        let types = f::map([sizes2], |[_], cx| Some(Val::Type(Type::INDEX)), cx)?;
        let arg7 = f::open_region(types, cx)?;
        let corner2 = fn_picks(arg7, dialect_linalg::fn_linalg_inverted(order, cx)?, cx)?;
        let lengths2 = f::map([fn_picks(steps, dialect_linalg::fn_linalg_inverted(order, cx)?, cx)?, sizes, corner2],
            |[step2, size2, start2], cx| {
                let ty3 = f::r#type(step2, cx)?;
                let operand11 = f::build(op!("arith.subi"), &[size2, start2], &[], ty3, cx)?;
                f::build(op!("arith.minsi"), &[step2, operand11], &[], Absent, cx)
            }, cx)?;
        let list7 = f::list([fn_picks(lengths2, rows, cx)?, fn_picks(lengths2, columns, cx)?], cx);
        _ = f::of_length(list7, Int(2), cx)?;
        let heights2 = f::at(list7, Int(0), cx)?;
        let widths2 = f::at(list7, Int(1), cx)?;
        let a2 = fn_matrix_of(f::at(p, Int(0), cx)?, f::at(tables, Int(0), cx)?, corner2, rows, heights2, cx)?;
        let ty4 = matmul::fn_sums_type(kernel, cx)?;
        let v14 = matmul::fn_length(f::at(a2, Int(1), cx)?, cx)?;
        let operand12 = f::list([matmul::fn_rounded_up(v14, f::at(kernel, Int(0), cx)?, cx)?], cx);
        let sums2 = f::build(op!("memref.alloc"), &[operand12, Val::EMPTY], &[Int(64)], ty4, cx)?;
        let sizes5 = f::add(heights2, widths2, cx)?;
        let list8 = f::list([structured::fn_index_value(Int(0), cx)?, structured::fn_index_value(Int(1), cx)?], cx);
        _ = f::of_length(list8, Int(2), cx)?;
        let zero3 = f::at(list8, Int(0), cx)?;
        let one3 = f::at(list8, Int(1), cx)?;
        let depth3 = f::len(sizes5, cx)?;
        let args4 = f::map([f::range(depth3, cx)?], |[_], cx| {
            let v15 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v15, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried3 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args4],
            |[item5], cx| if f::le(Int(1), f::len(item5, cx)?, cx)?.bool()? {
                let rest3 = f::slice(item5, Int(1), f::add(f::sub(f::len(item5, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest3], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg8 = f::concat(f::map([args4], |[item6], cx| if f::le(Int(1), f::len(item6, cx)?, cx)?.bool()? {
            let i3 = f::at(item6, Int(0), cx)?;
            Some(f::list([i3], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg9 = f::at(carried3, depth3, cx)?;
        let list9 = f::chunks(arg8, f::list([f::len(rows, cx)?, f::len(columns, cx)?], cx), cx)?;
        _ = f::of_length(list9, Int(2), cx)?;
        let down3 = f::at(list9, Int(0), cx)?;
        let across3 = f::at(list9, Int(1), cx)?;
        let operand13 = points::fn_start_of(op, c, fn_moved(corner2, f::add(rows, columns, cx)?, arg8, cx)?, cx)?;
        let operand14 = f::list(
            [structured::fn_row_major(down3, heights2, cx)?, structured::fn_row_major(across3, widths2, cx)?], cx);
        _ = f::build(op!("memref.store"), &[operand13, sums2, operand14], &[], Absent, cx)?;
        _ = f::fold(f::reverse(f::range(depth3, cx)?, cx)?, Val::EMPTY, |[next3, d3], cx| {
            let arg10 = f::at(carried3, d3, cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand15 = f::at(sizes5, d3, cx)?;
            f::build(op!("scf.for"), &[zero3, operand15, one3, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
        }, cx)?;
        _ = if f::present(packed, cx)?.bool()? {
            let v16 = f::at(p, Int(1), cx)?;
            let v17 = f::at(widths2, Int(0), cx)?;
            matmul::fn_multiply_packed(kernel, a2,
                fn_panels_at(kernel, v16, corner2, v17, matmul::fn_length(f::at(a2, Int(2), cx)?, cx)?, cx)?, sums2, cx)
        } else {
            let b2 = fn_matrix_of(f::at(p, Int(1), cx)?, f::at(tables, Int(1), cx)?, corner2, columns, widths2, cx)?;
            _ = matmul::fn_multiply(kernel, a2, b2, sums2, cx)?;
            let operand16 = f::at(b2, Int(1), cx)?;
            f::build(op!("memref.dealloc"), &[operand16], &[], Absent, cx)
        }?;
        let inner2 = f::concat(f::map([f::range(f::len(sizes, cx)?, cx)?], |[loop5], cx| if !f::contains(batch, loop5,
            cx)?.bool()? {
            Some(f::list([loop5], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let sizes6 = fn_picks(lengths2, inner2, cx)?;
        let list10 = f::list([structured::fn_index_value(Int(0), cx)?, structured::fn_index_value(Int(1), cx)?], cx);
        _ = f::of_length(list10, Int(2), cx)?;
        let zero4 = f::at(list10, Int(0), cx)?;
        let one4 = f::at(list10, Int(1), cx)?;
        let depth4 = f::len(sizes6, cx)?;
        let args5 = f::map([f::range(depth4, cx)?], |[_], cx| {
            let v18 = f::list([Val::Type(Type::INDEX)], cx);
            f::open_region(f::add(v18, f::types(Val::EMPTY, cx)?, cx)?, cx)
        }, cx)?;
        let carried4 = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args5],
            |[item7], cx| if f::le(Int(1), f::len(item7, cx)?, cx)?.bool()? {
                let rest4 = f::slice(item7, Int(1), f::add(f::sub(f::len(item7, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
                Some(f::list([rest4], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?;
        let arg11 = f::concat(f::map([args5], |[item8], cx| if f::le(Int(1), f::len(item8, cx)?, cx)?.bool()? {
            let i4 = f::at(item8, Int(0), cx)?;
            Some(f::list([i4], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        let arg12 = f::at(carried4, depth4, cx)?;
        let list11 = f::map([f::list([rows, columns], cx)],
            |[loops2], cx| f::map([loops2], |[loop6], cx| f::at(arg11, f::position(inner2, loop6, cx)?, cx), cx), cx)?;
        _ = f::of_length(list11, Int(2), cx)?;
        let down4 = f::at(list11, Int(0), cx)?;
        let across4 = f::at(list11, Int(1), cx)?;
        let v19 = f::at(f::op_result_group(c, Int(0), cx)?, Int(0), cx)?;
        let operand17 = f::list(
            [structured::fn_row_major(down4, heights2, cx)?, structured::fn_row_major(across4, widths2, cx)?], cx);
        _ = f::replace_inside(v19, f::build(op!("memref.load"), &[sums2, operand17], &[], Absent, cx)?, cx)?;
        _ = points::fn_visit(op, fn_moved(corner2, inner2, arg11, cx)?, cx)?;
        _ = f::fold(f::reverse(f::range(depth4, cx)?, cx)?, Val::EMPTY, |[next4, d4], cx| {
            let arg13 = f::at(carried4, d4, cx)?;
            _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
            let operand18 = f::at(sizes6, d4, cx)?;
            f::build(op!("scf.for"), &[zero4, operand18, one4, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)
        }, cx)?;
        _ = f::build(op!("memref.dealloc"), &[sums2], &[], Absent, cx)?;
        let operand19 = f::at(a2, Int(1), cx)?;
        _ = f::build(op!("memref.dealloc"), &[operand19], &[], Absent, cx)?;
        _ = f::build(op!("scf.reduce"), &[Val::EMPTY, Absent], &[], Absent, cx)?;
        f::build(op!("scf.parallel"), &[operand10, sizes2, steps, Val::EMPTY, f::close_region(cx)?], &[], Val::EMPTY,
            cx)
    }?;
    f::concat(f::map([tables], |[own], cx| {
        let operand20 = f::at(own, Int(0), cx)?;
        f::build(op!("memref.dealloc"), &[operand20], &[], Absent, cx)
    }, cx)?, cx)
}
