// Generated from lowering/rules/tiling.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_loops_of(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::op_field(op, text!("linalg.Structured"), Int(0), cx)?], |[map], cx| if patterns::nests::fn_is_projection(
        map, cx)?.bool()? && {
        let v = f::first_positions(if f::is_constructed(map, Int(27), cx)?.bool()? {
            f::constructed_from(map, Int(27), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?, cx)?;
        f::eq(v, f::range(f::len(if f::is_constructed(map, Int(27), cx)?.bool()? {
            f::constructed_from(map, Int(27), Int(2), cx)
        } else {
            f::refuse(text!("there is no field `results`"), cx)
        }?, cx)?, cx)?, cx)?.bool()?
    } {
        patterns::nests::fn_counters(map, cx)
    } else {
        f::refuse(text!("an index is not just the counter of a loop of its own"), cx)
    }, cx)
}
pub fn fn_adds_product(body: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let part = f::region_args(body, cx)?;
    Some(Bool(f::eq(f::len(part, cx)?, Int(3), cx)?.bool()? && {
        let part2 = f::region_args(body, cx)?;
        let x = f::at(part2, Int(0), cx)?;
        let y = f::at(part2, Int(1), cx)?;
        let sum = f::at(part2, Int(2), cx)?;
        let part3 = f::ops_in(body, cx)?;
        f::eq(f::len(part3, cx)?, Int(3), cx)?.bool()? && {
            let part4 = f::at(part3, Int(0), cx)?;
            f::is_op(part4, text!("arith.mulf"), cx)?.bool()? && {
                let part5 = f::at(part3, Int(1), cx)?;
                f::is_op(part5, text!("arith.addf"), cx)?.bool()? && {
                    let total = f::at(f::op_results(part5, cx)?, Int(0), cx)?;
                    let part6 = f::at(part3, Int(2), cx)?;
                    f::is_op(part6, text!("linalg.yield"), cx)?.bool()? && {
                        let part7 = f::op_group(part6, Int(0), cx)?;
                        f::eq(f::len(part7, cx)?, Int(1), cx)?.bool()?
                            && f::eq(f::at(part7, Int(0), cx)?, total, cx)?.bool()?
                    }
                }
            }
        } || {
            let part8 = f::ops_in(body, cx)?;
            f::eq(f::len(part8, cx)?, Int(3), cx)?.bool()? && {
                let part9 = f::at(part8, Int(0), cx)?;
                f::is_op(part9, text!("arith.mulf"), cx)?.bool()? && {
                    let part10 = f::at(part8, Int(1), cx)?;
                    f::is_op(part10, text!("arith.addf"), cx)?.bool()? && {
                        let total2 = f::at(f::op_results(part10, cx)?, Int(0), cx)?;
                        let part11 = f::at(part8, Int(2), cx)?;
                        f::is_op(part11, text!("linalg.yield"), cx)?.bool()? && {
                            let part12 = f::op_group(part11, Int(0), cx)?;
                            f::eq(f::len(part12, cx)?, Int(1), cx)?.bool()?
                                && f::eq(f::at(part12, Int(0), cx)?, total2, cx)?.bool()?
                        }
                    }
                }
            } || {
                let part13 = f::ops_in(body, cx)?;
                f::eq(f::len(part13, cx)?, Int(3), cx)?.bool()? && {
                    let part14 = f::at(part13, Int(0), cx)?;
                    f::is_op(part14, text!("arith.mulf"), cx)?.bool()? && {
                        let part15 = f::at(part13, Int(1), cx)?;
                        f::is_op(part15, text!("arith.addf"), cx)?.bool()? && {
                            let total3 = f::at(f::op_results(part15, cx)?, Int(0), cx)?;
                            let part16 = f::at(part13, Int(2), cx)?;
                            f::is_op(part16, text!("linalg.yield"), cx)?.bool()? && {
                                let part17 = f::op_group(part16, Int(0), cx)?;
                                f::eq(f::len(part17, cx)?, Int(1), cx)?.bool()?
                                    && f::eq(f::at(part17, Int(0), cx)?, total3, cx)?.bool()?
                            }
                        }
                    }
                } || {
                    let part18 = f::ops_in(body, cx)?;
                    f::eq(f::len(part18, cx)?, Int(3), cx)?.bool()? && {
                        let part19 = f::at(part18, Int(0), cx)?;
                        f::is_op(part19, text!("arith.mulf"), cx)?.bool()? && {
                            let part20 = f::at(part18, Int(1), cx)?;
                            f::is_op(part20, text!("arith.addf"), cx)?.bool()? && {
                                let total4 = f::at(f::op_results(part20, cx)?, Int(0), cx)?;
                                let part21 = f::at(part18, Int(2), cx)?;
                                f::is_op(part21, text!("linalg.yield"), cx)?.bool()? && {
                                    let part22 = f::op_group(part21, Int(0), cx)?;
                                    f::eq(f::len(part22, cx)?, Int(1), cx)?.bool()?
                                        && f::eq(f::at(part22, Int(0), cx)?, total4, cx)?.bool()?
                                }
                            }
                        }
                    }
                }
            }
        }
    } && {
        let part23 = f::region_args(body, cx)?;
        let x2 = f::at(part23, Int(0), cx)?;
        let y2 = f::at(part23, Int(1), cx)?;
        let sum2 = f::at(part23, Int(2), cx)?;
        let part24 = f::ops_in(body, cx)?;
        let bound = if f::eq(f::len(part24, cx)?, Int(3), cx)?.bool()? && {
            let part25 = f::at(part24, Int(0), cx)?;
            f::is_op(part25, text!("arith.mulf"), cx)?.bool()? && {
                let part26 = f::at(part24, Int(1), cx)?;
                f::is_op(part26, text!("arith.addf"), cx)?.bool()? && {
                    let total5 = f::at(f::op_results(part26, cx)?, Int(0), cx)?;
                    let part27 = f::at(part24, Int(2), cx)?;
                    f::is_op(part27, text!("linalg.yield"), cx)?.bool()? && {
                        let part28 = f::op_group(part27, Int(0), cx)?;
                        f::eq(f::len(part28, cx)?, Int(1), cx)?.bool()?
                            && f::eq(f::at(part28, Int(0), cx)?, total5, cx)?.bool()?
                    }
                }
            }
        } {
            let part29 = f::ops_in(body, cx)?;
            let part30 = f::at(part29, Int(0), cx)?;
            let operand = f::op_operand(part30, Int(0), cx)?;
            let operand2 = f::op_operand(part30, Int(1), cx)?;
            let product = f::at(f::op_results(part30, cx)?, Int(0), cx)?;
            let part31 = f::at(part29, Int(1), cx)?;
            let operand3 = f::op_operand(part31, Int(0), cx)?;
            let operand4 = f::op_operand(part31, Int(1), cx)?;
            let total6 = f::at(f::op_results(part31, cx)?, Int(0), cx)?;
            let part32 = f::at(part29, Int(2), cx)?;
            let part33 = f::op_group(part32, Int(0), cx)?;
            Some(f::list([operand, operand2, product, part30, operand3, operand4, total6, part31], cx))
        } else {
            let part34 = f::ops_in(body, cx)?;
            if f::eq(f::len(part34, cx)?, Int(3), cx)?.bool()? && {
                let part35 = f::at(part34, Int(0), cx)?;
                f::is_op(part35, text!("arith.mulf"), cx)?.bool()? && {
                    let part36 = f::at(part34, Int(1), cx)?;
                    f::is_op(part36, text!("arith.addf"), cx)?.bool()? && {
                        let total7 = f::at(f::op_results(part36, cx)?, Int(0), cx)?;
                        let part37 = f::at(part34, Int(2), cx)?;
                        f::is_op(part37, text!("linalg.yield"), cx)?.bool()? && {
                            let part38 = f::op_group(part37, Int(0), cx)?;
                            f::eq(f::len(part38, cx)?, Int(1), cx)?.bool()?
                                && f::eq(f::at(part38, Int(0), cx)?, total7, cx)?.bool()?
                        }
                    }
                }
            } {
                let part39 = f::ops_in(body, cx)?;
                let part40 = f::at(part39, Int(0), cx)?;
                let operand5 = f::op_operand(part40, Int(0), cx)?;
                let operand6 = f::op_operand(part40, Int(1), cx)?;
                let product2 = f::at(f::op_results(part40, cx)?, Int(0), cx)?;
                let part41 = f::at(part39, Int(1), cx)?;
                let operand7 = f::op_operand(part41, Int(1), cx)?;
                let operand8 = f::op_operand(part41, Int(0), cx)?;
                let total8 = f::at(f::op_results(part41, cx)?, Int(0), cx)?;
                let part42 = f::at(part39, Int(2), cx)?;
                let part43 = f::op_group(part42, Int(0), cx)?;
                Some(f::list([operand5, operand6, product2, part40, operand7, operand8, total8, part41], cx))
            } else {
                let part44 = f::ops_in(body, cx)?;
                if f::eq(f::len(part44, cx)?, Int(3), cx)?.bool()? && {
                    let part45 = f::at(part44, Int(0), cx)?;
                    f::is_op(part45, text!("arith.mulf"), cx)?.bool()? && {
                        let part46 = f::at(part44, Int(1), cx)?;
                        f::is_op(part46, text!("arith.addf"), cx)?.bool()? && {
                            let total9 = f::at(f::op_results(part46, cx)?, Int(0), cx)?;
                            let part47 = f::at(part44, Int(2), cx)?;
                            f::is_op(part47, text!("linalg.yield"), cx)?.bool()? && {
                                let part48 = f::op_group(part47, Int(0), cx)?;
                                f::eq(f::len(part48, cx)?, Int(1), cx)?.bool()?
                                    && f::eq(f::at(part48, Int(0), cx)?, total9, cx)?.bool()?
                            }
                        }
                    }
                } {
                    let part49 = f::ops_in(body, cx)?;
                    let part50 = f::at(part49, Int(0), cx)?;
                    let operand9 = f::op_operand(part50, Int(1), cx)?;
                    let operand10 = f::op_operand(part50, Int(0), cx)?;
                    let product3 = f::at(f::op_results(part50, cx)?, Int(0), cx)?;
                    let part51 = f::at(part49, Int(1), cx)?;
                    let operand11 = f::op_operand(part51, Int(0), cx)?;
                    let operand12 = f::op_operand(part51, Int(1), cx)?;
                    let total10 = f::at(f::op_results(part51, cx)?, Int(0), cx)?;
                    let part52 = f::at(part49, Int(2), cx)?;
                    let part53 = f::op_group(part52, Int(0), cx)?;
                    Some(f::list([operand9, operand10, product3, part50, operand11, operand12, total10, part51], cx))
                } else {
                    let part54 = f::ops_in(body, cx)?;
                    let part55 = f::at(part54, Int(0), cx)?;
                    let operand13 = f::op_operand(part55, Int(1), cx)?;
                    let operand14 = f::op_operand(part55, Int(0), cx)?;
                    let product4 = f::at(f::op_results(part55, cx)?, Int(0), cx)?;
                    let part56 = f::at(part54, Int(1), cx)?;
                    let operand15 = f::op_operand(part56, Int(1), cx)?;
                    let operand16 = f::op_operand(part56, Int(0), cx)?;
                    let total11 = f::at(f::op_results(part56, cx)?, Int(0), cx)?;
                    let part57 = f::at(part54, Int(2), cx)?;
                    let part58 = f::op_group(part57, Int(0), cx)?;
                    Some(f::list([operand13, operand14, product4, part55, operand15, operand16, total11, part56], cx))
                }
            }
        }?;
        let a = f::at(bound, Int(0), cx)?;
        let b = f::at(bound, Int(1), cx)?;
        let product5 = f::at(bound, Int(2), cx)?;
        let product_op = f::at(bound, Int(3), cx)?;
        let c = f::at(bound, Int(4), cx)?;
        let d = f::at(bound, Int(5), cx)?;
        let total12 = f::at(bound, Int(6), cx)?;
        let total_op = f::at(bound, Int(7), cx)?;
        f::eq(f::list([a, b, c, d], cx), f::list([x2, y2, sum2, product5], cx), cx)?.bool()?
    }))
}
pub fn fn_as_matrix(x: Val, dims: Val, wanted: Val, sizes: Val, batch: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::build(op!("memref.extract_strided_metadata"), &[x], &[], Absent, cx)?;
    let base = f::at(list, Int(0), cx)?;
    let offset = f::at(list, Int(1), cx)?;
    let layout = f::slice(list, Int(2), f::len(list, cx)?, cx)?;
    let strides = f::map([f::range(f::len(sizes, cx)?, cx)?], |[loop2], cx| {
        if f::contains(dims, loop2, cx)?.bool()? {
            f::at(layout, f::add(f::rank(x, cx)?, f::position(dims, loop2, cx)?, cx)?, cx)
        } else {
            structured::fn_index_value(Int(0), cx)
        }
    }, cx)?;
    matmul::fn_matrix(base, f::fold(f::range(f::len(batch, cx)?, cx)?, offset, |[sum, loop3], cx| {
        let ty = f::r#type(sum, cx)?;
        let operand = f::at(batch, loop3, cx)?;
        let operand2 = f::at(strides, loop3, cx)?;
        let operand3 = f::build(op!("arith.muli"), &[operand, operand2], &[], ty, cx)?;
        f::build(op!("arith.addi"), &[sum, operand3], &[], Absent, cx)
    }, cx)?, f::map([wanted], |[loop4], cx| { f::at(sizes, loop4, cx) }, cx)?,
        f::map([wanted], |[loop5], cx| { f::at(strides, loop5, cx) }, cx)?, cx)
}
pub fn fn_close_loop(size: Val, step: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let body = f::close_region(cx)?;
    let operand = structured::fn_index_value(Int(0), cx)?;
    f::build(op!("scf.for"), &[operand, size, step, Val::EMPTY, body], &[], Absent, cx)
}
pub fn fn_in_tiles(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([
        f::op_field(op, text!("linalg.Structured"), Int(4), cx)?,
        f::op_field(op, text!("linalg.Structured"), Int(5), cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let ins = f::at(list, Int(0), cx)?;
    let outs = f::at(list, Int(1), cx)?;
    let dims = fn_loops_of(op, cx)?;
    let list2 = f::list(
        [f::rank(f::at(outs, Int(0), cx)?, cx)?, f::sub(f::rank(f::at(outs, Int(0), cx)?, cx)?, Int(1), cx)?], cx);
    _ = f::of_length(list2, Int(2), cx)?;
    let depth = f::at(list2, Int(0), cx)?;
    let last = f::at(list2, Int(1), cx)?;
    let crossing = f::concat(f::map([dims], |[own], cx| if f::le(Int(2), f::len(own, cx)?, cx)?.bool()?
        && f::present(f::fold(f::range(f::add(f::sub(f::len(own, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found, at], cx| if f::present(found, cx)?.bool()? {
                Some(found)
            } else if f::eq(f::at(own, f::add(at, Int(0), cx)?, cx)?, last, cx)?.bool()? {
                Some(at)
            } else {
                Some(Absent)
            }, cx)?, cx)?.bool()? {
        let at3 = f::fold(f::range(f::add(f::sub(f::len(own, cx)?, Int(2), cx)?, Int(1), cx)?, cx)?, Absent,
            |[found2, at2], cx| if f::present(found2, cx)?.bool()? {
                Some(found2)
            } else if f::eq(f::at(own, f::add(at2, Int(0), cx)?, cx)?, last, cx)?.bool()? {
                Some(at2)
            } else {
                Some(Absent)
            }, cx)?;
        Some(f::list([own], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let across = if f::eq(f::len(crossing, cx)?, Int(0), cx)?.bool()? {
        f::refuse(text!("it reads along the rows of each input"), cx)
    } else if f::has_effects(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, cx)?.bool()?
        || f::any(f::map([f::slice(dims, f::len(ins, cx)?, f::len(dims, cx)?, cx)?],
            |[own2], cx| { Some(Bool(!f::eq(own2, f::range(depth, cx)?, cx)?.bool()?)) }, cx)?, cx)?.bool()? {
        f::refuse(text!("the order of its loops may matter"), cx)
    } else if structured::fn_is_at_most(f::shape(f::at(outs, Int(0), cx)?, cx)?, Int(1024), cx)?.bool()? {
        f::refuse(text!("it fits in the first cache"), cx)
    } else {
        f::at(f::at(crossing, Int(0), cx)?, f::sub(f::len(f::at(crossing, Int(0), cx)?, cx)?, Int(1), cx)?, cx)
    }?;
    let line = if (
        f::is_int(f::at(outs, Int(0), cx)?, cx)?.bool()? || f::is_float(f::at(outs, Int(0), cx)?, cx)?.bool()?)
        && f::le(f::width(f::at(outs, Int(0), cx)?, cx)?, Int(32), cx)?.bool()? {
        Some(Int(16))
    } else {
        Some(Int(8))
    }?;
    let height = f::fold(overlap::fn_may_clash(ins, outs, cx)?, structured::fn_index_value(Int(64), cx)?,
        |[tall, clashes], cx| {
            let operand = structured::fn_index_value(Int(1), cx)?;
            f::build(op!("arith.select"), &[clashes, operand, tall], &[], Absent, cx)
        }, cx)?;
    let steps = f::map([f::range(depth, cx)?], |[d], cx| {
        if f::eq(d, across, cx)?.bool()? {
            Some(height)
        } else {
            structured::fn_index_value(if f::eq(d, last, cx)?.bool()? { Some(line) } else { Some(Int(1)) }?, cx)
        }
    }, cx)?;
    let sizes = sizes::fn_loop_sizes(op, cx)?;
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
    let arg = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
        let i = f::at(item2, Int(0), cx)?;
        Some(f::list([i], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let arg2 = f::at(carried, depth, cx)?;
    let list3 = f::map([f::list([across, last], cx)], |[d2], cx| {
        let operand2 = f::at(arg, d2, cx)?;
        let operand3 = f::at(steps, d2, cx)?;
        let operand4 = f::build(op!("arith.addi"), &[operand2, operand3], &[], Absent, cx)?;
        let operand5 = f::at(sizes, d2, cx)?;
        f::build(op!("arith.minsi"), &[operand4, operand5], &[], Absent, cx)
    }, cx)?;
    _ = f::of_length(list3, Int(2), cx)?;
    let i_end = f::at(list3, Int(0), cx)?;
    let j_end = f::at(list3, Int(1), cx)?;
    let from = f::at(arg, across, cx)?;
    let operand6 = structured::fn_index_value(Int(1), cx)?;
    let types = f::list([Val::Type(Type::INDEX)], cx);
    let arg3 = f::open_region(types, cx)?;
    _ = f::of_length(arg3, Int(1), cx)?;
    let i2 = f::at(arg3, Int(0), cx)?;
    let from2 = f::at(arg, last, cx)?;
    let operand7 = structured::fn_index_value(Int(1), cx)?;
    let types2 = f::list([Val::Type(Type::INDEX)], cx);
    let arg4 = f::open_region(types2, cx)?;
    _ = f::of_length(arg4, Int(1), cx)?;
    let i3 = f::at(arg4, Int(0), cx)?;
    let counters = f::map([f::range(depth, cx)?, arg], |[d3, start], cx| {
        if f::eq(d3, across, cx)?.bool()? {
            Some(i2)
        } else if f::eq(d3, last, cx)?.bool()? {
            Some(i3)
        } else {
            Some(start)
        }
    }, cx)?;
    let elements = f::map([f::op_operands(op, cx)?, dims], |[x, own3], cx| {
        if f::is_memref(x, cx)?.bool()? {
            let operand8 = f::map([own3], |[loop2], cx| { f::at(counters, loop2, cx) }, cx)?;
            f::build(op!("memref.load"), &[x, operand8], &[], Absent, cx)
        } else {
            Some(x)
        }
    }, cx)?;
    let body = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
    _ = f::concat(f::map([f::context_ops(body, cx)?], |[op2], cx| if f::is_op(op2, text!("linalg.index"), cx)?.bool()? {
        let loop3 = f::op_attr(op2, Int(0), cx)?;
        let index = f::at(f::op_results(op2, cx)?, Int(0), cx)?;
        f::replace_inside(index, f::at(counters, loop3, cx)?, cx)
    } else {
        f::refuse(f::add(f::add(text!("'"), f::op_name(op2, cx)?, cx)?, text!("' depends on the loops around it"), cx)?,
            cx)
    }, cx)?, cx)?;
    _ = f::end_inlining(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?,
        f::map([f::start_inlining(f::op_field(op, text!("linalg.Structured"), Int(6), cx)?, elements,
            text!("linalg.yield"), cx)?], |[exit], cx| {
            let operands = f::replace_exit(exit, cx)?;
            f::concat(f::map([operands, outs],
                |[y, out], cx| { f::build(op!("memref.store"), &[y, out, counters], &[], Absent, cx) }, cx)?, cx)
        }, cx)?, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[from2, j_end, operand7, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    let innermost = f::build(op!("scf.for"), &[from, i_end, operand6, Val::EMPTY, f::close_region(cx)?], &[], Absent,
        cx)?;
    f::fold(f::reverse(f::range(depth, cx)?, cx)?, innermost, |[next, d4], cx| {
        let arg5 = f::at(carried, d4, cx)?;
        fn_close_loop(f::at(sizes, d4, cx)?, f::at(steps, d4, cx)?, cx)
    }, cx)
}
pub fn fn_contraction_flags(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if cx.option(text!("fast-math"))?.bool()? { Some(Int(32)) } else { Some(Int(0)) }
}
pub fn fn_register_of(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::vector_type(f::list([f::div(cx.option(text!("vector-bits"))?, f::width(t, cx)?, cx)?], cx), t, Val::EMPTY, cx)
}
pub fn fn_multiply(a: Val, b: Val, c: Val, is_small: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if is_small.bool()? {
        matmul::fn_multiply_by_elements(a, b, c, fn_contraction_flags(cx)?, cx)
    } else {
        let operand = f::list([a, b, c], cx);
        f::build(op!("func.call"), &[operand], &[
            Absent, Absent,
            matmul::fn_multiplier(fn_register_of(f::element(c, cx)?, cx)?, cx.option(text!("vector-registers"))?,
                fn_contraction_flags(cx)?, cx)?], Absent, cx)
    }
}
fn rule_tile_matmul([ins, outs, body, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(r, cx)?, Int(0), cx)?.bool()?, "len($r) == 0", cx)?;
    _ = f::guard(f::contains(
        f::list([Val::Type(Type::float(FloatFormat::F32)), Val::Type(Type::float(FloatFormat::F64))], cx),
        f::element(f::at(outs, Int(0), cx)?, cx)?, cx)?.bool()?, "contains([f32, f64], element($outs[0]))", cx)?;
    _ = f::guard(fn_adds_product(body, cx)?.bool()?, "adds_product($body)", cx)?;
    _ = f::guard(f::all(f::map([f::add(ins, outs, cx)?], |[x], cx| {
        let v = f::r#type(x, cx)?;
        cx.spend(1)?;
        Some(Bool(mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, v)?).into_val(cx)?.bool()? && {
            let v2 = f::r#type(x, cx)?;
            cx.spend(1)?;
            f::eq(mg_dialects::memref::layout::space(FromVal::from_val(cx, v2)?).into_val(cx)?, Int(0), cx)?.bool()?
        }))
    }, cx)?, cx)?.bool()?, "all(map($ins + $outs, |$x| memref.is_strided(type($x)) && memref.space(type($x)) == 0))",
        cx)?;
    let operands = f::add(ins, outs, cx)?;
    let dims = fn_loops_of(op, cx)?;
    let list = f::list([Int(0), Int(1), Int(2)], cx);
    _ = f::of_length(list, Int(3), cx)?;
    let i = f::at(list, Int(0), cx)?;
    let j = f::at(list, Int(1), cx)?;
    let k = f::at(list, Int(2), cx)?;
    let fits = Bool(!f::contains(f::at(dims, Int(0), cx)?, j, cx)?.bool()?
        && !f::contains(f::at(dims, Int(1), cx)?, i, cx)?.bool()?
        && f::eq(f::len(f::at(dims, Int(2), cx)?, cx)?, k, cx)?.bool()?
        && !f::contains(f::at(dims, Int(2), cx)?, k, cx)?.bool()?);
    let sizes = if fits.bool()? {
        sizes::fn_loop_sizes(op, cx)
    } else {
        f::refuse(text!("its maps are not those of a matrix product"), cx)
    }?;
    let clashes = overlap::fn_may_clash(ins, outs, cx)?;
    let one = structured::fn_index_value(Int(1), cx)?;
    let args2 = f::map([f::range(i, cx)?], |[_], cx| {
        let v3 = f::list([Val::Type(Type::INDEX)], cx);
        f::open_region(f::add(v3, f::types(Val::EMPTY, cx)?, cx)?, cx)
    }, cx)?;
    let carried = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args2], |[item], cx| if f::le(Int(1),
        f::len(item, cx)?, cx)?.bool()? {
        let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
        Some(f::list([rest], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)?;
    let arg = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
        let i2 = f::at(item2, Int(0), cx)?;
        Some(f::list([i2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let arg2 = f::at(carried, i, cx)?;
    let list2 = f::map([operands, dims, f::list([f::list([i, k], cx), f::list([k, j], cx), f::list([i, j], cx)], cx)],
        |[x2, own, wanted], cx| { fn_as_matrix(x2, own, wanted, sizes, arg, cx) }, cx)?;
    _ = f::of_length(list2, Int(3), cx)?;
    let a = f::at(list2, Int(0), cx)?;
    let b = f::at(list2, Int(1), cx)?;
    let c = f::at(list2, Int(2), cx)?;
    let known = f::map([f::slice(patterns::nests::fn_bounds(op, cx)?, i, Int(3), cx)?],
        |[bound], cx| patterns::nests::fn_static_size(bound, cx), cx)?;
    let is_small = Bool(structured::fn_is_at_most(known, matmul::fn_few_products(cx)?, cx)?.bool()?
        || structured::fn_is_at_most(f::slice(known, Int(1), Int(3), cx)?, Int(16), cx)?.bool()?);
    let innermost = if f::eq(f::len(clashes, cx)?, Int(0), cx)?.bool()? {
        fn_multiply(a, b, c, is_small, cx)
    } else {
        let holds = f::at(clashes, Int(0), cx)?;
        let arg3 = f::open_region(Val::EMPTY, cx)?;
        let operand = f::list([a, b, c], cx);
        _ = f::build(op!("func.call"), &[operand], &[Absent, Absent, matmul::fn_overlapping_multiplier(c, cx)?], Absent,
            cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        let v4 = f::close_region(cx)?;
        let arg4 = f::open_region(Val::EMPTY, cx)?;
        _ = fn_multiply(a, b, c, is_small, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        f::build(op!("scf.if"), &[holds, v4, f::close_region(cx)?], &[], Absent, cx)
    }?;
    f::fold(f::reverse(f::range(i, cx)?, cx)?, innermost, |[next, d], cx| {
        let arg5 = f::at(carried, d, cx)?;
        fn_close_loop(f::at(sizes, d, cx)?, one, cx)
    }, cx)
}
pub const RULE_TILE_MATMUL: RuleDef = RuleDef::new("TileMatmul", 65539, code!(rule_tile_matmul));
fn rule_tile_matmul2([ins, outs, body, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(r, cx)?, Int(0), cx)?.bool()?, "len($r) == 0", cx)?;
    _ = f::guard(f::contains(
        f::list([Val::Type(Type::float(FloatFormat::F32)), Val::Type(Type::float(FloatFormat::F64))], cx),
        f::element(f::at(outs, Int(0), cx)?, cx)?, cx)?.bool()?, "contains([f32, f64], element($outs[0]))", cx)?;
    _ = f::guard(fn_adds_product(body, cx)?.bool()?, "adds_product($body)", cx)?;
    _ = f::guard(f::all(f::map([f::add(ins, outs, cx)?], |[x], cx| {
        let v = f::r#type(x, cx)?;
        cx.spend(1)?;
        Some(Bool(mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, v)?).into_val(cx)?.bool()? && {
            let v2 = f::r#type(x, cx)?;
            cx.spend(1)?;
            f::eq(mg_dialects::memref::layout::space(FromVal::from_val(cx, v2)?).into_val(cx)?, Int(0), cx)?.bool()?
        }))
    }, cx)?, cx)?.bool()?, "all(map($ins + $outs, |$x| memref.is_strided(type($x)) && memref.space(type($x)) == 0))",
        cx)?;
    let operands = f::add(ins, outs, cx)?;
    let dims = fn_loops_of(op, cx)?;
    let list = f::list([Int(1), Int(2), Int(3)], cx);
    _ = f::of_length(list, Int(3), cx)?;
    let i = f::at(list, Int(0), cx)?;
    let j = f::at(list, Int(1), cx)?;
    let k = f::at(list, Int(2), cx)?;
    let fits = Bool(!f::contains(f::at(dims, Int(0), cx)?, j, cx)?.bool()?
        && !f::contains(f::at(dims, Int(1), cx)?, i, cx)?.bool()?
        && f::eq(f::len(f::at(dims, Int(2), cx)?, cx)?, k, cx)?.bool()?
        && !f::contains(f::at(dims, Int(2), cx)?, k, cx)?.bool()?);
    let sizes = if fits.bool()? {
        sizes::fn_loop_sizes(op, cx)
    } else {
        f::refuse(text!("its maps are not those of a matrix product"), cx)
    }?;
    let clashes = overlap::fn_may_clash(ins, outs, cx)?;
    let one = structured::fn_index_value(Int(1), cx)?;
    let args2 = f::map([f::range(i, cx)?], |[_], cx| {
        let v3 = f::list([Val::Type(Type::INDEX)], cx);
        f::open_region(f::add(v3, f::types(Val::EMPTY, cx)?, cx)?, cx)
    }, cx)?;
    let carried = f::add(f::list([Val::EMPTY], cx), f::concat(f::map([args2], |[item], cx| if f::le(Int(1),
        f::len(item, cx)?, cx)?.bool()? {
        let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
        Some(f::list([rest], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)?;
    let arg = f::concat(f::map([args2], |[item2], cx| if f::le(Int(1), f::len(item2, cx)?, cx)?.bool()? {
        let i2 = f::at(item2, Int(0), cx)?;
        Some(f::list([i2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let arg2 = f::at(carried, i, cx)?;
    let list2 = f::map([operands, dims, f::list([f::list([i, k], cx), f::list([k, j], cx), f::list([i, j], cx)], cx)],
        |[x2, own, wanted], cx| { fn_as_matrix(x2, own, wanted, sizes, arg, cx) }, cx)?;
    _ = f::of_length(list2, Int(3), cx)?;
    let a = f::at(list2, Int(0), cx)?;
    let b = f::at(list2, Int(1), cx)?;
    let c = f::at(list2, Int(2), cx)?;
    let known = f::map([f::slice(patterns::nests::fn_bounds(op, cx)?, i, Int(4), cx)?],
        |[bound], cx| patterns::nests::fn_static_size(bound, cx), cx)?;
    let is_small = Bool(structured::fn_is_at_most(known, matmul::fn_few_products(cx)?, cx)?.bool()?
        || structured::fn_is_at_most(f::slice(known, Int(1), Int(3), cx)?, Int(16), cx)?.bool()?);
    let innermost = if f::eq(f::len(clashes, cx)?, Int(0), cx)?.bool()? {
        fn_multiply(a, b, c, is_small, cx)
    } else {
        let holds = f::at(clashes, Int(0), cx)?;
        let arg3 = f::open_region(Val::EMPTY, cx)?;
        let operand = f::list([a, b, c], cx);
        _ = f::build(op!("func.call"), &[operand], &[Absent, Absent, matmul::fn_overlapping_multiplier(c, cx)?], Absent,
            cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        let v4 = f::close_region(cx)?;
        let arg4 = f::open_region(Val::EMPTY, cx)?;
        _ = fn_multiply(a, b, c, is_small, cx)?;
        _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
        f::build(op!("scf.if"), &[holds, v4, f::close_region(cx)?], &[], Absent, cx)
    }?;
    f::fold(f::reverse(f::range(i, cx)?, cx)?, innermost, |[next, d], cx| {
        let arg5 = f::at(carried, d, cx)?;
        fn_close_loop(f::at(sizes, d, cx)?, one, cx)
    }, cx)
}
pub const RULE_TILE_MATMUL2: RuleDef = RuleDef::new("TileMatmul", 65539, code!(rule_tile_matmul2));
fn rule_tile_transpose([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_of(op, text!("linalg.Structured"), cx)?.bool()? && {
        let part = f::op_itself(op, cx)?;
        let part2 = f::op_field(part, text!("linalg.Structured"), Int(5), cx)?;
        f::le(Int(1), f::len(part2, cx)?, cx)?.bool()?
    }, "$root is (linalg.Structured:$op ... {outputs = [$out, _...]})", cx)?;
    let part3 = f::op_itself(op, cx)?;
    let part4 = f::op_field(part3, text!("linalg.Structured"), Int(5), cx)?;
    let out = f::at(part4, Int(0), cx)?;
    _ = f::guard(f::eq(f::len(f::op_results(part3, cx)?, cx)?, Int(0), cx)?.bool()?, "len($op.results) == 0", cx)?;
    _ = f::guard(
        f::eq(f::len(f::op_field(part3, text!("linalg.Structured"), Int(1), cx)?, cx)?, f::rank(out, cx)?, cx)?.bool()?,
        "len($op.iterators) == rank($out)", cx)?;
    fn_in_tiles(part3, cx)
}
pub const RULE_TILE_TRANSPOSE: RuleDef = RuleDef::new("TileTranspose", 65539, code!(rule_tile_transpose));
fn requirement([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::contains(f::list([Int(64), Int(128), Int(256), Int(512), Int(1024)], cx), cx.option(text!("vector-bits"))?,
        cx)?.bool()? {
        Some(Absent)
    } else {
        f::add(text!("takes a power of two from 64 to 1024 as its vector-bits, not "),
            f::text(cx.option(text!("vector-bits"))?, cx)?, cx)
    }
}
fn requirement2([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::lt(Int(0), cx.option(text!("vector-registers"))?, cx)?.bool()? {
        Some(Absent)
    } else {
        f::add(text!("takes a positive number as its vector-registers, not "),
            f::text(cx.option(text!("vector-registers"))?, cx)?, cx)
    }
}
pub const PASS_TILE_LINALG: PassDef = PassDef { name: "tile-linalg",
    summary: "Tile matrix products and transposes on memrefs, for the caches and the vector registers of a processor.",
    options: &[
        OptionDef::new("vector-bits", OptionValue::Int(128i64), "The bits in a vector register."),
        OptionDef::new("vector-registers", OptionValue::Int(16i64), "The number of vector registers."),
        OptionDef::new("fast-math", OptionValue::Bool(false),
            "Let a product and its addition be rounded once, where the processor can do that.")], counters: &[],
    requirements: &[code!(requirement), code!(requirement2)],
    kind: PassKind::Greedy { fold: false, remove_dead_ops: false }, explainer: None, depth: 0,
    automaton: &matchers::MATCH_TILE_LINALG };
