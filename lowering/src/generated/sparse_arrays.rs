// Generated from lowering/rules/sparse_arrays.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::affine as dialect_affine;
use mg_dialects::generated::linalg as dialect_linalg;
use mg_dialects::generated::sparse_tensor as dialect_sparse_tensor;
use mg_dialects::generated::mg_sparse as dialect_mg_sparse;
use super::*;
pub fn fn_truth(holds: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if holds.bool()? {
        f::build(op!("arith.constant"), &[], &[Bool(true)], Val::Type(Type::int(1)), cx)
    } else {
        f::build(op!("arith.constant"), &[], &[Bool(false)], Val::Type(Type::int(1)), cx)
    }
}
pub fn fn_next(i: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = structured::fn_index_value(Int(1), cx)?;
    f::build(op!("arith.addi"), &[i, operand], &[Int(2)], Absent, cx)
}
pub fn fn_zero_of(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_constructed(t, Int(3), cx)?.bool()? {
        let part = f::constructed_from(t, Int(3), Int(0), cx)?;
        let operand = f::build(op!("arith.constant"), &[], &[Int(0)], part, cx)?;
        let operand2 = f::build(op!("arith.constant"), &[], &[Int(0)], part, cx)?;
        f::build(op!("complex.create"), &[operand, operand2], &[], t, cx)
    } else {
        f::build(op!("arith.constant"), &[], &[Int(0)], t, cx)
    }
}
pub fn fn_is_not_zero(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let part = f::r#type(x, cx)?;
    if f::is_constructed(part, Int(3), cx)?.bool()? {
        let part2 = f::r#type(x, cx)?;
        let operand = fn_zero_of(f::r#type(x, cx)?, cx)?;
        f::build(op!("complex.neq"), &[x, operand], &[], Val::Type(Type::int(1)), cx)
    } else if f::is_float(x, cx)?.bool()? {
        let operand2 = fn_zero_of(f::r#type(x, cx)?, cx)?;
        f::build(op!("arith.cmpf"), &[x, operand2], &[Absent, Int(13)], Absent, cx)
    } else {
        let operand3 = fn_zero_of(f::r#type(x, cx)?, cx)?;
        f::build(op!("arith.cmpi"), &[x, operand3], &[Int(1)], Absent, cx)
    }
}
pub fn fn_zero_unless(x: Val, flag: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_float(x, cx)?.bool()? {
        let bits = f::int_type(f::width(x, cx)?, cx)?;
        let ty = f::r#type(x, cx)?;
        let operand = f::build(op!("arith.bitcast"), &[x], &[], bits, cx)?;
        let operand2 = f::build(op!("arith.extsi"), &[flag], &[], bits, cx)?;
        let operand3 = f::build(op!("arith.andi"), &[operand, operand2], &[], Absent, cx)?;
        f::build(op!("arith.bitcast"), &[operand3], &[], ty, cx)
    } else {
        let operand4 = fn_zero_of(f::r#type(x, cx)?, cx)?;
        f::build(op!("arith.select"), &[flag, x, operand4], &[], Absent, cx)
    }
}
pub fn fn_sum_of(a: Val, b: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_index(a, cx)?.bool()? {
        f::build(op!("arith.addi"), &[a, b], &[], Absent, cx)
    } else {
        dialect_linalg::fn_linalg_applied(Int(13), f::list([a, b], cx), cx)
    }
}
pub fn fn_values_in(static2: Val, values: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([views::fn_numbers(f::list([static2, values], cx), cx)?], |[n], cx| views::fn_as_value(n, cx), cx)
}
pub fn fn_all_sizes(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::is_op(x, text!("tensor.empty"), cx)?.bool()? || f::is_op(x, text!("bufferization.alloc_tensor"), cx)?.bool()?
        && {
        let part = f::op_group(x, Int(1), cx)?;
        f::eq(f::len(part, cx)?, Int(0), cx)?.bool()?
    } {
        let bound = if f::is_op(x, text!("tensor.empty"), cx)?.bool()? {
            let sizes = f::op_group(x, Int(0), cx)?;
            Some(f::list([sizes], cx))
        } else {
            let sizes2 = f::op_group(x, Int(0), cx)?;
            let part2 = f::op_group(x, Int(1), cx)?;
            Some(f::list([sizes2], cx))
        }?;
        let sizes3 = f::at(bound, Int(0), cx)?;
        fn_values_in(f::shape(x, cx)?, sizes3, cx)
    } else if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? {
        let subject = dialect_sparse_tensor::fn_sparse_tensor_encoding_of(x, cx)?;
        let subject2 = if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, cx)?.bool()? {
            f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(0), cx)
        } else {
            f::refuse(text!("there is no field `map`"), cx)
        }?;
        let exprs = if f::is_constructed(subject2, Int(28), cx)?.bool()? {
            f::constructed_from(subject2, Int(28), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?;
        fn_values_in(f::shape(x, cx)?, f::concat(f::map([f::range(f::rank(x, cx)?, cx)?, f::shape(x, cx)?],
            |[d, item], cx| if f::eq(item, Int(i64::MIN), cx)?.bool()? {
                Some(f::list([if f::le(Int(1), f::len(exprs, cx)?, cx)?.bool()?
                    && f::present(f::fold(f::range(f::add(f::sub(f::len(exprs, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?,
                        Absent, |[found, at], cx| if f::present(found, cx)?.bool()? {
                            Some(found)
                        } else {
                            let part3 = f::at(exprs, f::add(at, Int(0), cx)?, cx)?;
                            if f::is_constructed(part3, Int(30), cx)?.bool()?
                                && f::eq(f::constructed_from(part3, Int(30), Int(0), cx)?, d, cx)?.bool()? {
                                Some(at)
                            } else {
                                Some(Absent)
                            }
                        }, cx)?, cx)?.bool()? {
                    let at3 = f::fold(f::range(f::add(f::sub(f::len(exprs, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?,
                        Absent, |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                            Some(found2)
                        } else {
                            let part4 = f::at(exprs, f::add(at2, Int(0), cx)?, cx)?;
                            if f::is_constructed(part4, Int(30), cx)?.bool()?
                                && f::eq(f::constructed_from(part4, Int(30), Int(0), cx)?, d, cx)?.bool()? {
                                Some(at2)
                            } else {
                                Some(Absent)
                            }
                        }, cx)?;
                    let part5 = f::at(exprs, f::add(at3, Int(0), cx)?, cx)?;
                    let above = f::slice(exprs, Int(0), f::add(at3, Int(0), cx)?, cx)?;
                    let operand = structured::fn_index_value(f::len(above, cx)?, cx)?;
                    f::build(op!("sparse_tensor.lvl"), &[x, operand], &[], Absent, cx)
                } else if f::le(Int(1), f::len(exprs, cx)?, cx)?.bool()?
                    && f::present(f::fold(f::range(f::add(f::sub(f::len(exprs, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?,
                        Absent, |[found3, at4], cx| if f::present(found3, cx)?.bool()? {
                            Some(found3)
                        } else {
                            let part6 = f::at(exprs, f::add(at4, Int(0), cx)?, cx)?;
                            if f::is_constructed(part6, Int(35), cx)?.bool()? && {
                                let part7 = f::constructed_from(part6, Int(35), Int(0), cx)?;
                                f::is_constructed(part7, Int(30), cx)?.bool()?
                                    && f::eq(f::constructed_from(part7, Int(30), Int(0), cx)?, d, cx)?.bool()? && {
                                    let part8 = f::constructed_from(part6, Int(35), Int(1), cx)?;
                                    f::is_constructed(part8, Int(32), cx)?.bool()?
                                }
                            } {
                                Some(at4)
                            } else {
                                Some(Absent)
                            }
                        }, cx)?, cx)?.bool()? {
                    let at6 = f::fold(f::range(f::add(f::sub(f::len(exprs, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?,
                        Absent, |[found4, at5], cx| if f::present(found4, cx)?.bool()? {
                            Some(found4)
                        } else {
                            let part9 = f::at(exprs, f::add(at5, Int(0), cx)?, cx)?;
                            if f::is_constructed(part9, Int(35), cx)?.bool()? && {
                                let part10 = f::constructed_from(part9, Int(35), Int(0), cx)?;
                                f::is_constructed(part10, Int(30), cx)?.bool()?
                                    && f::eq(f::constructed_from(part10, Int(30), Int(0), cx)?, d, cx)?.bool()? && {
                                    let part11 = f::constructed_from(part9, Int(35), Int(1), cx)?;
                                    f::is_constructed(part11, Int(32), cx)?.bool()?
                                }
                            } {
                                Some(at5)
                            } else {
                                Some(Absent)
                            }
                        }, cx)?;
                    let part12 = f::at(exprs, f::add(at6, Int(0), cx)?, cx)?;
                    let part13 = f::constructed_from(part12, Int(35), Int(0), cx)?;
                    let part14 = f::constructed_from(part12, Int(35), Int(1), cx)?;
                    let block = f::constructed_from(part14, Int(32), Int(0), cx)?;
                    let above2 = f::slice(exprs, Int(0), f::add(at6, Int(0), cx)?, cx)?;
                    let operand2 = structured::fn_index_value(f::len(above2, cx)?, cx)?;
                    let operand3 = f::build(op!("sparse_tensor.lvl"), &[x, operand2], &[], Absent, cx)?;
                    let operand4 = structured::fn_index_value(block, cx)?;
                    f::build(op!("arith.muli"), &[operand3, operand4], &[], Absent, cx)
                } else {
                    f::refuse(text!("no arm of its `match` applies"), cx)
                }?], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)
    } else {
        f::map([f::range(f::rank(x, cx)?, cx)?], |[d2], cx| sizes::fn_size_at(x, d2, cx), cx)
    }
}
pub fn fn_dynamic_among(sizes: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([sizes, f::shape(t, cx)?], |[size, item], cx| if f::eq(item, Int(i64::MIN), cx)?.bool()? {
        Some(f::list([size], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)
}
pub fn fn_zeros(t: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_zero_of(f::element(t, cx)?, cx)?;
    let operand2 = fn_dynamic_among(sizes, t, cx)?;
    f::build(op!("tensor.splat"), &[operand, operand2], &[], t, cx)
}
pub fn fn_is_blank(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_op(x, text!("tensor.empty"), cx)?.bool()?
        || f::is_op(x, text!("bufferization.alloc_tensor"), cx)?.bool()? && {
        let part = f::op_group(x, Int(1), cx)?;
        f::eq(f::len(part, cx)?, Int(0), cx)?.bool()?
    }))
}
pub fn fn_level_sizes(t: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = dialect_sparse_tensor::fn_sparse_tensor_encoding_of(t, cx)?;
    let subject2 = if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `map`"), cx)
    }?;
    f::map([if f::is_constructed(subject2, Int(28), cx)?.bool()? {
        f::constructed_from(subject2, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?], |[expr], cx| {
        if f::is_constructed(expr, Int(30), cx)?.bool()? {
            let d = f::constructed_from(expr, Int(30), Int(0), cx)?;
            f::at(sizes, d, cx)
        } else if f::is_constructed(expr, Int(35), cx)?.bool()? && {
            let part = f::constructed_from(expr, Int(35), Int(0), cx)?;
            f::is_constructed(part, Int(30), cx)?.bool()? && {
                let part2 = f::constructed_from(expr, Int(35), Int(1), cx)?;
                f::is_constructed(part2, Int(32), cx)?.bool()?
            }
        } {
            let part3 = f::constructed_from(expr, Int(35), Int(0), cx)?;
            let d2 = f::constructed_from(part3, Int(30), Int(0), cx)?;
            let part4 = f::constructed_from(expr, Int(35), Int(1), cx)?;
            let block = f::constructed_from(part4, Int(32), Int(0), cx)?;
            let operand = f::at(sizes, d2, cx)?;
            let operand2 = structured::fn_index_value(block, cx)?;
            f::build(op!("arith.divui"), &[operand, operand2], &[], Absent, cx)
        } else if f::is_constructed(expr, Int(37), cx)?.bool()? && {
            let part5 = f::constructed_from(expr, Int(37), Int(0), cx)?;
            f::is_constructed(part5, Int(30), cx)?.bool()? && {
                let part6 = f::constructed_from(expr, Int(37), Int(1), cx)?;
                f::is_constructed(part6, Int(32), cx)?.bool()?
            }
        } {
            let part7 = f::constructed_from(expr, Int(37), Int(0), cx)?;
            let part8 = f::constructed_from(expr, Int(37), Int(1), cx)?;
            let block2 = f::constructed_from(part8, Int(32), Int(0), cx)?;
            structured::fn_index_value(block2, cx)
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    }, cx)
}
pub fn fn_coordinates_at(t: Val, indices: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = dialect_sparse_tensor::fn_sparse_tensor_encoding_of(t, cx)?;
    let subject2 = if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `map`"), cx)
    }?;
    f::map([if f::is_constructed(subject2, Int(28), cx)?.bool()? {
        f::constructed_from(subject2, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?], |[expr], cx| {
        if f::is_constructed(expr, Int(30), cx)?.bool()? {
            let d = f::constructed_from(expr, Int(30), Int(0), cx)?;
            f::at(indices, d, cx)
        } else if f::is_constructed(expr, Int(35), cx)?.bool()? && {
            let part = f::constructed_from(expr, Int(35), Int(0), cx)?;
            f::is_constructed(part, Int(30), cx)?.bool()? && {
                let part2 = f::constructed_from(expr, Int(35), Int(1), cx)?;
                f::is_constructed(part2, Int(32), cx)?.bool()?
            }
        } {
            let part3 = f::constructed_from(expr, Int(35), Int(0), cx)?;
            let d2 = f::constructed_from(part3, Int(30), Int(0), cx)?;
            let part4 = f::constructed_from(expr, Int(35), Int(1), cx)?;
            let block = f::constructed_from(part4, Int(32), Int(0), cx)?;
            let operand = f::at(indices, d2, cx)?;
            let operand2 = structured::fn_index_value(block, cx)?;
            f::build(op!("arith.divui"), &[operand, operand2], &[], Absent, cx)
        } else if f::is_constructed(expr, Int(37), cx)?.bool()? && {
            let part5 = f::constructed_from(expr, Int(37), Int(0), cx)?;
            f::is_constructed(part5, Int(30), cx)?.bool()? && {
                let part6 = f::constructed_from(expr, Int(37), Int(1), cx)?;
                f::is_constructed(part6, Int(32), cx)?.bool()?
            }
        } {
            let part7 = f::constructed_from(expr, Int(37), Int(0), cx)?;
            let d3 = f::constructed_from(part7, Int(30), Int(0), cx)?;
            let part8 = f::constructed_from(expr, Int(37), Int(1), cx)?;
            let block2 = f::constructed_from(part8, Int(32), Int(0), cx)?;
            let operand3 = f::at(indices, d3, cx)?;
            let operand4 = structured::fn_index_value(block2, cx)?;
            f::build(op!("arith.remui"), &[operand3, operand4], &[], Absent, cx)
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    }, cx)
}
pub fn fn_has_duplicates(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(t, cx)?.bool()?
        && f::any(f::map([
            f::range(f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?, cx)?, cx)?,
            dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?], |[at, l], cx| Some(
            Bool(!dialect_sparse_tensor::fn_sparse_tensor_is_unique(l, cx)?.bool()?
                && f::eq(dialect_sparse_tensor::fn_sparse_tensor_last_singleton(
                    dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?, at, cx)?, at, cx)?.bool()?)), cx)?,
            cx)?.bool()?))
}
pub fn fn_relevelled(t: Val, dims: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let has_rows = Bool(f::lt(Int(1), f::len(dims, cx)?, cx)?.bool()?
        && dialect_sparse_tensor::fn_sparse_tensor_is_full(
            f::at(dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?, Int(0), cx)?, cx)?.bool()?);
    f::tensor_type(f::shape(t, cx)?, f::element(t, cx)?, f::make_declared(
        Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), f::list([
            dialect_affine::fn_affine_projection(f::rank(t, cx)?, dims, cx)?,
            f::as_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), f::map(
                [f::range(f::len(dims, cx)?, cx)?], |[at], cx| f::make_declared(
                    Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), f::list(
                        [
                            if f::eq(at, Int(0), cx)?.bool()? && has_rows.bool()? {
                                Some(text!("dense"))
                            } else {
                                Some(text!("compressed"))
                            }?, Val::EMPTY, Int(0)], cx), cx), cx)?, cx)?, Val::EMPTY, Int(0), Int(0), Absent, Absent],
            cx), cx)?, cx)
}
pub fn fn_plain_levels(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    fn_relevelled(t, f::range(f::rank(t, cx)?, cx)?, cx)
}
pub fn fn_check_sizes(t: Val, sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let name = f::tensor_type(f::shape(t, cx)?, f::element(t, cx)?, Absent, cx)?;
    _ = f::map([fn_dynamic_among(sizes, t, cx)?], |[size], cx| {
        let operand = structured::fn_compared(size, Int(5), Int(0), cx)?;
        f::build(op!("cf.assert"), &[operand],
            &[f::add(f::add(text!("a sparse '"), f::text(name, cx)?, cx)?, text!("' has a negative size"), cx)?],
            Absent, cx)
    }, cx)?;
    let subject = dialect_sparse_tensor::fn_sparse_tensor_encoding_of(t, cx)?;
    let subject2 = if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `map`"), cx)
    }?;
    _ = f::concat(f::map([if f::is_constructed(subject2, Int(28), cx)?.bool()? {
        f::constructed_from(subject2, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?], |[item], cx| if f::is_constructed(item, Int(37), cx)?.bool()? && {
        let part = f::constructed_from(item, Int(37), Int(0), cx)?;
        f::is_constructed(part, Int(30), cx)?.bool()? && {
            let part2 = f::constructed_from(item, Int(37), Int(1), cx)?;
            f::is_constructed(part2, Int(32), cx)?.bool()?
        }
    } {
        let part3 = f::constructed_from(item, Int(37), Int(0), cx)?;
        let d = f::constructed_from(part3, Int(30), Int(0), cx)?;
        let part4 = f::constructed_from(item, Int(37), Int(1), cx)?;
        let block = f::constructed_from(part4, Int(32), Int(0), cx)?;
        let operand2 = f::at(sizes, d, cx)?;
        let operand3 = structured::fn_index_value(block, cx)?;
        let operand4 = structured::fn_compared(f::build(op!("arith.remui"), &[operand2, operand3], &[], Absent, cx)?,
            Int(0), Int(0), cx)?;
        Some(f::list([f::build(op!("cf.assert"), &[operand4], &[f::add(f::add(
            f::add(text!("a size of a '"), f::text(name, cx)?, cx)?, text!("' is no multiple of its blocks of "), cx)?,
            f::text(block, cx)?, cx)?], Absent, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    f::fold(f::keep(fn_level_sizes(t, sizes, cx)?, f::map([dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?],
        |[l], cx| dialect_sparse_tensor::fn_sparse_tensor_is_full(l, cx), cx)?, cx)?,
        structured::fn_index_value(Int(4611686018427387904), cx)?, |[room, size2], cx| {
            let operand5 = f::build(op!("arith.cmpi"), &[size2, room], &[Int(7)], Val::Type(Type::int(1)), cx)?;
            _ = f::build(op!("cf.assert"), &[operand5], &[f::add(
                f::add(text!("the dense levels of a '"), f::text(name, cx)?, cx)?, text!("' are too large"), cx)?],
                Absent, cx)?;
            let ty = f::r#type(room, cx)?;
            let operand6 = structured::fn_index_value(Int(1), cx)?;
            let operand7 = f::build(op!("arith.maxui"), &[size2, operand6], &[], ty, cx)?;
            f::build(op!("arith.divui"), &[room, operand7], &[], Absent, cx)
        }, cx)
}
pub fn fn_by_level(arrays: Val, t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::chunks(arrays, f::add(f::map([dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?],
        |[l], cx| f::len(dialect_mg_sparse::fn_mg_sparse_level_arrays(t, l, cx)?, cx), cx)?, f::list([Int(1)], cx),
        cx)?, cx)
}
pub fn fn_unpacked(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let ty = dialect_mg_sparse::fn_mg_sparse_arrays_of(x, cx)?;
    fn_by_level(f::build(op!("mg_sparse.unpack"), &[x], &[], ty, cx)?, x, cx)
}
pub fn fn_values_of(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::at(f::at(fn_unpacked(x, cx)?, f::len(dialect_sparse_tensor::fn_sparse_tensor_levels_of(x, cx)?, cx)?, cx)?,
        Int(0), cx)
}
pub fn fn_packed(t: Val, sizes: Val, arrays: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = fn_dynamic_among(sizes, t, cx)?;
    f::build(op!("mg_sparse.pack"), &[operand, arrays], &[], t, cx)
}
pub fn fn_with_item_at(array: Val, at: Val, item: Val, filler: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("mg_sparse.grow"), &[array, at, filler], &[], Absent, cx)?;
    f::build(op!("mg_sparse.set"), &[operand, at, item], &[], Absent, cx)
}
pub fn fn_pushed(array: Val, item: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let operand = f::build(op!("mg_sparse.length"), &[array], &[], Val::Type(Type::INDEX), cx)?;
    f::build(op!("mg_sparse.set"), &[array, operand, item], &[], Absent, cx)
}
