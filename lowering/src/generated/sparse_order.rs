// Generated from lowering/rules/sparse_order.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::sparse_tensor as dialect_sparse_tensor;
use super::*;
pub fn fn_has_blocks(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(dialect_sparse_tensor::fn_sparse_tensor_is_sparse(x, cx)?.bool()? && {
        let subject = dialect_sparse_tensor::fn_sparse_tensor_encoding_of(x, cx)?;
        !patterns::nests::fn_is_permutation(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR),
            subject, cx)?.bool()? {
            f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(0), cx)
        } else {
            f::refuse(text!("there is no field `map`"), cx)
        }?, cx)?.bool()?
    }))
}
pub fn fn_block_sizes(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(f::len(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, cx)?, cx)?],
        |[loop2], cx| {
            f::at(f::add(f::concat(f::map([patterns::nests::fn_accesses(op, cx)?],
                |[a], cx| {
                    if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(f::at(a, Int(0), cx)?, cx)?.bool()? {
                        let subject = dialect_sparse_tensor::fn_sparse_tensor_encoding_of(f::at(a, Int(0), cx)?, cx)?;
                        let subject2 = if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR),
                            subject, cx)?.bool()? {
                            f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject, Int(0), cx)
                        } else {
                            f::refuse(text!("there is no field `map`"), cx)
                        }?;
                        f::concat(f::map([if f::is_constructed(subject2, Int(28), cx)?.bool()? {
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
                            let subject3 = f::at(a, Int(1), cx)?;
                            if f::eq(f::at(if f::is_constructed(subject3, Int(28), cx)?.bool()? {
                                f::constructed_from(subject3, Int(28), Int(2), cx)
                            } else {
                                f::refuse(text!("there is no field `results`"), cx)
                            }?, d, cx)?, f::affine_dim(loop2, cx)?, cx)?.bool()? {
                                Some(f::list([block], cx))
                            } else {
                                Some(Val::EMPTY)
                            }
                        } else {
                            Some(Val::EMPTY)
                        }, cx)?, cx)
                    } else {
                        Some(Val::EMPTY)
                    }
                }, cx)?, cx)?, f::list([Int(1)], cx), cx)?, Int(0), cx)
        }, cx)
}
pub fn fn_inner_loop(blocks: Val, loop2: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(f::len(blocks, cx)?, f::len(f::concat(f::map([f::slice(blocks, Int(0), loop2, cx)?],
        |[b], cx| if f::lt(Int(1), b, cx)?.bool()? { Some(f::list([b], cx)) } else { Some(Val::EMPTY) }, cx)?, cx)?,
        cx)?, cx)
}
pub fn fn_nest_of(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let blocks = fn_block_sizes(op, cx)?;
    Some(f::list([
        blocks,
        f::map([f::range(f::len(blocks, cx)?, cx)?, blocks], |[loop2, b], cx| if f::eq(b, Int(1), cx)?.bool()? {
            f::affine_dim(loop2, cx)
        } else {
            f::add(f::mul(f::affine_dim(loop2, cx)?, b, cx)?, f::affine_dim(fn_inner_loop(blocks, loop2, cx)?, cx)?, cx)
        }, cx)?, fn_inner_loop(blocks, f::len(blocks, cx)?, cx)?], cx))
}
pub fn fn_operand_in(nest: Val, a: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(a, Int(1), cx)?;
    let v = if f::is_constructed(subject, Int(28), cx)?.bool()? {
        f::constructed_from(subject, Int(28), Int(2), cx)
    } else {
        f::refuse(text!("there is no field `results`"), cx)
    }?;
    let indices = f::substitute(v, f::at(nest, Int(1), cx)?, Val::EMPTY, cx)?;
    let v2 = f::at(a, Int(0), cx)?;
    Some(f::list([
        v2,
        if !dialect_sparse_tensor::fn_sparse_tensor_is_sparse(f::at(a, Int(0), cx)?, cx)?.bool()? {
            Some(indices)
        } else {
            let subject2 = dialect_sparse_tensor::fn_sparse_tensor_encoding_of(f::at(a, Int(0), cx)?, cx)?;
            let subject3 = if f::is_declared(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject2,
                cx)?.bool()? {
                f::parameter(Val::Declaration(&dialect_sparse_tensor::ENCODING_ATTR), subject2, Int(0), cx)
            } else {
                f::refuse(text!("there is no field `map`"), cx)
            }?;
            f::map([if f::is_constructed(subject3, Int(28), cx)?.bool()? {
                f::constructed_from(subject3, Int(28), Int(2), cx)
            } else {
                f::refuse(text!("there is no field `results`"), cx)
            }?], |[expr], cx| {
                if f::is_constructed(expr, Int(35), cx)?.bool()? && {
                    let part = f::constructed_from(expr, Int(35), Int(0), cx)?;
                    f::is_constructed(part, Int(30), cx)?.bool()? && {
                        let d = f::constructed_from(part, Int(30), Int(0), cx)?;
                        let part2 = f::constructed_from(expr, Int(35), Int(1), cx)?;
                        f::is_constructed(part2, Int(32), cx)?.bool()? && {
                            let block = f::constructed_from(part2, Int(32), Int(0), cx)?;
                            let subject4 = f::at(a, Int(1), cx)?;
                            let part3 = f::at(if f::is_constructed(subject4, Int(28), cx)?.bool()? {
                                f::constructed_from(subject4, Int(28), Int(2), cx)
                            } else {
                                f::refuse(text!("there is no field `results`"), cx)
                            }?, d, cx)?;
                            f::is_constructed(part3, Int(30), cx)?.bool()? && {
                                let subject5 = f::at(a, Int(1), cx)?;
                                let part4 = f::at(if f::is_constructed(subject5, Int(28), cx)?.bool()? {
                                    f::constructed_from(subject5, Int(28), Int(2), cx)
                                } else {
                                    f::refuse(text!("there is no field `results`"), cx)
                                }?, d, cx)?;
                                let loop2 = f::constructed_from(part4, Int(30), Int(0), cx)?;
                                f::eq(f::at(f::at(nest, Int(0), cx)?, loop2, cx)?, block, cx)?.bool()?
                            }
                        }
                    }
                } {
                    let part5 = f::constructed_from(expr, Int(35), Int(0), cx)?;
                    let d2 = f::constructed_from(part5, Int(30), Int(0), cx)?;
                    let part6 = f::constructed_from(expr, Int(35), Int(1), cx)?;
                    let block2 = f::constructed_from(part6, Int(32), Int(0), cx)?;
                    let subject6 = f::at(a, Int(1), cx)?;
                    let part7 = f::at(if f::is_constructed(subject6, Int(28), cx)?.bool()? {
                        f::constructed_from(subject6, Int(28), Int(2), cx)
                    } else {
                        f::refuse(text!("there is no field `results`"), cx)
                    }?, d2, cx)?;
                    let loop3 = f::constructed_from(part7, Int(30), Int(0), cx)?;
                    f::affine_dim(loop3, cx)
                } else if f::is_constructed(expr, Int(37), cx)?.bool()? && {
                    let part8 = f::constructed_from(expr, Int(37), Int(0), cx)?;
                    f::is_constructed(part8, Int(30), cx)?.bool()? && {
                        let d3 = f::constructed_from(part8, Int(30), Int(0), cx)?;
                        let part9 = f::constructed_from(expr, Int(37), Int(1), cx)?;
                        f::is_constructed(part9, Int(32), cx)?.bool()? && {
                            let block3 = f::constructed_from(part9, Int(32), Int(0), cx)?;
                            let subject7 = f::at(a, Int(1), cx)?;
                            let part10 = f::at(if f::is_constructed(subject7, Int(28), cx)?.bool()? {
                                f::constructed_from(subject7, Int(28), Int(2), cx)
                            } else {
                                f::refuse(text!("there is no field `results`"), cx)
                            }?, d3, cx)?;
                            f::is_constructed(part10, Int(30), cx)?.bool()? && {
                                let subject8 = f::at(a, Int(1), cx)?;
                                let part11 = f::at(if f::is_constructed(subject8, Int(28), cx)?.bool()? {
                                    f::constructed_from(subject8, Int(28), Int(2), cx)
                                } else {
                                    f::refuse(text!("there is no field `results`"), cx)
                                }?, d3, cx)?;
                                let loop4 = f::constructed_from(part11, Int(30), Int(0), cx)?;
                                f::eq(f::at(f::at(nest, Int(0), cx)?, loop4, cx)?, block3, cx)?.bool()?
                            }
                        }
                    }
                } {
                    let part12 = f::constructed_from(expr, Int(37), Int(0), cx)?;
                    let d4 = f::constructed_from(part12, Int(30), Int(0), cx)?;
                    let part13 = f::constructed_from(expr, Int(37), Int(1), cx)?;
                    let block4 = f::constructed_from(part13, Int(32), Int(0), cx)?;
                    let subject9 = f::at(a, Int(1), cx)?;
                    let part14 = f::at(if f::is_constructed(subject9, Int(28), cx)?.bool()? {
                        f::constructed_from(subject9, Int(28), Int(2), cx)
                    } else {
                        f::refuse(text!("there is no field `results`"), cx)
                    }?, d4, cx)?;
                    let loop5 = f::constructed_from(part14, Int(30), Int(0), cx)?;
                    f::affine_dim(fn_inner_loop(f::at(nest, Int(0), cx)?, loop5, cx)?, cx)
                } else {
                    f::at(f::substitute(f::list([expr], cx), indices, Val::EMPTY, cx)?, Int(0), cx)
                }
            }, cx)
        }?], cx))
}
pub fn fn_sorted_loops(pairs: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(f::range(count, cx)?, Val::EMPTY, |[placed, _], cx| {
        let subject = f::concat(f::map([f::range(count, cx)?], |[loop2], cx| if !f::contains(placed, loop2, cx)?.bool()? {
            if f::all(f::concat(f::map([pairs], |[item], cx| if f::eq(f::len(item, cx)?, Int(2), cx)?.bool()?
                && f::eq(f::at(item, Int(1), cx)?, loop2, cx)?.bool()? {
                let outer = f::at(item, Int(0), cx)?;
                Some(f::list([f::contains(placed, outer, cx)?], cx))
            } else {
                Some(Val::EMPTY)
            }, cx)?, cx)?, cx)?.bool()? {
                Some(f::list([loop2], cx))
            } else {
                Some(Val::EMPTY)
            }
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
        if f::le(Int(1), f::len(subject, cx)?, cx)?.bool()? {
            let loop3 = f::at(subject, Int(0), cx)?;
            f::add(placed, f::list([loop3], cx), cx)
        } else if f::eq(f::len(subject, cx)?, Int(0), cx)?.bool()? {
            Some(placed)
        } else {
            f::refuse(text!("no arm of its `match` applies"), cx)
        }
    }, cx)
}
pub fn fn_before(outer: Val, inner: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([outer], |[a], cx| f::concat(f::map([inner],
        |[b], cx| if !f::eq(a, b, cx)?.bool()? { Some(f::list([f::list([a, b], cx)], cx)) } else { Some(Val::EMPTY) },
        cx)?, cx), cx)?, cx)
}
pub fn fn_in_turn(loops: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(f::max(f::sub(f::len(loops, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?],
        |[at], cx| Some(f::list([f::at(loops, at, cx)?, f::at(loops, f::add(at, Int(1), cx)?, cx)?], cx)), cx)
}
pub fn fn_driver(o: Val, at: Val, long: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let above = sparse_loops::fn_loops_in(f::slice(f::at(o, Int(1), cx)?, Int(0), at, cx)?, cx)?;
    let able = f::concat(f::map([sparse_loops::fn_loops_in(f::list([f::at(f::at(o, Int(1), cx)?, at, cx)?], cx), cx)?],
        |[loop2], cx| if !f::contains(above, loop2, cx)?.bool()? && {
            sparse_loops::fn_moves_with(f::at(f::at(o, Int(1), cx)?, at, cx)?, loop2, count, cx)?.bool()?
        } {
            Some(f::list([loop2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
    f::slice(f::add(f::concat(f::map([able], |[loop3], cx| if f::contains(long, loop3, cx)?.bool()? {
        Some(f::list([loop3], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, able, cx)?, Int(0), f::min(f::len(able, cx)?, Int(1), cx)?, cx)
}
pub fn fn_needs_of(o: Val, long: Val, count: Val, for_all: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::concat(f::map([f::range(f::len(f::at(o, Int(1), cx)?, cx)?, cx)?],
        |[at], cx| if for_all.bool()? || {
            dialect_sparse_tensor::fn_sparse_tensor_is_sparse(f::at(o, Int(0), cx)?, cx)?.bool()? && {
                !dialect_sparse_tensor::fn_sparse_tensor_is_full(
                    f::at(dialect_sparse_tensor::fn_sparse_tensor_levels_of(f::at(o, Int(0), cx)?, cx)?, at, cx)?,
                    cx)?.bool()?
            }
        } {
            Some(f::list([fn_before(
                sparse_loops::fn_loops_in(f::slice(f::at(o, Int(1), cx)?, Int(0), f::add(at, Int(1), cx)?, cx)?, cx)?,
                fn_driver(o, at, long, count, cx)?, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?, cx)
}
pub fn fn_meets(order: Val, pairs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::all(f::concat(f::map([pairs], |[item], cx| if f::eq(f::len(item, cx)?, Int(2), cx)?.bool()? {
        let outer = f::at(item, Int(0), cx)?;
        let inner = f::at(item, Int(1), cx)?;
        Some(f::list([f::lt(f::position(order, outer, cx)?, f::position(order, inner, cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?, cx)
}
pub fn fn_loop_order(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let nest = fn_nest_of(op, cx)?;
    let whole = f::map([patterns::nests::fn_accesses(op, cx)?], |[a], cx| fn_operand_in(nest, a, cx), cx)?;
    _ = f::guard(f::le(Int(1), f::len(whole, cx)?, cx)?.bool()?, "let [$inputs..., $out]", cx)?;
    let out = f::at(whole, f::add(f::sub(f::len(whole, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let inputs = f::slice(whole, Int(0), f::add(f::sub(f::len(whole, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let v = f::range(f::at(nest, Int(2), cx)?, cx)?;
    let list = f::list([v, sparse_loops::fn_loops_in(f::at(out, Int(1), cx)?, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let all = f::at(list, Int(0), cx)?;
    let own = f::at(list, Int(1), cx)?;
    let reduced = f::concat(f::map([all], |[loop2], cx| if !f::contains(own, loop2, cx)?.bool()? {
        Some(f::list([loop2], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    let sparse = f::concat(f::map([inputs], |[o], cx| {
        if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(f::at(o, Int(0), cx)?, cx)?.bool()? {
            Some(f::list([o], cx))
        } else {
            Some(Val::EMPTY)
        }
    }, cx)?, cx)?;
    let rows = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(f::at(out, Int(0), cx)?, cx)?.bool()? {
        f::slice(own, Int(0), f::sub(f::len(own, cx)?, Int(1), cx)?, cx)
    } else {
        Some(Val::EMPTY)
    }?;
    let at_once = if dialect_sparse_tensor::fn_sparse_tensor_is_sparse(f::at(out, Int(0), cx)?, cx)?.bool()? {
        fn_before(own, reduced, cx)
    } else {
        Some(Val::EMPTY)
    }?;
    let is_product = Bool(f::lt(Int(0), f::len(rows, cx)?, cx)?.bool()?
        && f::lt(Int(1), f::len(sparse, cx)?, cx)?.bool()?
        && !f::any(f::map([sparse], |[o2], cx| f::all(f::map([own],
            |[loop3], cx| { f::contains(sparse_loops::fn_loops_in(f::at(o2, Int(1), cx)?, cx)?, loop3, cx) }, cx)?, cx),
            cx)?, cx)?.bool()?);
    let v2 = f::add(fn_in_turn(rows, cx)?, fn_before(rows, f::concat(f::map([all],
        |[loop4], cx| if !f::contains(rows, loop4, cx)?.bool()? {
            Some(f::list([loop4], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?, cx)?, cx)?;
    let v3 = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
    let subject = f::at(patterns::nests::fn_writes(op, cx)?, Int(0), cx)?;
    let v4 = f::list([
        v2,
        if f::present(sparse_lattice::fn_term_of(v3, f::at(subject, Int(2), cx)?, cx)?, cx)?.bool()? {
            Some(Val::EMPTY)
        } else {
            f::add(fn_in_turn(reduced, cx)?, at_once, cx)
        }?,
        if is_product.bool()? {
            fn_before(reduced, f::slice(own, f::len(rows, cx)?, f::len(own, cx)?, cx)?, cx)
        } else {
            Some(Val::EMPTY)
        }?], cx);
    let v5 = f::add(f::add(v4,
        f::map([sparse], |[o3], cx| { fn_needs_of(o3, own, f::at(nest, Int(2), cx)?, Bool(false), cx) }, cx)?, cx)?,
        f::list([at_once, fn_in_turn(reduced, cx)?], cx), cx)?;
    let needs = f::add(v5, f::map([f::add(f::add(sparse, f::list([out], cx), cx)?, inputs, cx)?],
        |[o4], cx| { fn_needs_of(o4, own, f::at(nest, Int(2), cx)?, Bool(true), cx) }, cx)?, cx)?;
    let v8 = f::fold(needs, Val::EMPTY, |[granted, pairs], cx| {
        let v6 = f::add(granted, pairs, cx)?;
        let v7 = f::len(fn_sorted_loops(v6, f::at(nest, Int(2), cx)?, cx)?, cx)?;
        if f::eq(v7, f::at(nest, Int(2), cx)?, cx)?.bool()? { f::add(granted, pairs, cx) } else { Some(granted) }
    }, cx)?;
    fn_sorted_loops(v8, f::at(nest, Int(2), cx)?, cx)
}
pub fn fn_can_merge(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(!sparse_arrays::fn_has_duplicates(t, cx)?.bool()?
        && !f::any(f::map([dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?],
            |[l], cx| {
                f::has(if f::is_declared(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), l, cx)?.bool()? {
                    f::parameter(Val::Declaration(&dialect_sparse_tensor::LEVEL_ATTR), l, Int(2), cx)
                } else {
                    f::refuse(text!("there is no field `properties`"), cx)
                }?, Int(2), cx)
            }, cx)?, cx)?.bool()?))
}
pub fn fn_keeps_order(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::contains(f::op_field(op, text!("linalg.Structured"), Int(1), cx)?, Int(1), cx)?.bool()? && {
        let v = f::op_field(op, text!("linalg.Structured"), Int(6), cx)?;
        let subject = f::at(patterns::nests::fn_writes(op, cx)?, Int(0), cx)?;
        !f::present(sparse_lattice::fn_term_of(v, f::at(subject, Int(2), cx)?, cx)?, cx)?.bool()?
    }))
}
pub fn fn_suited(a: Val, op: Val, order: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let list = f::list([
        f::r#type(f::at(a, Int(0), cx)?, cx)?,
        f::r#type(f::at(f::op_field(op, text!("linalg.Structured"), Int(5), cx)?, Int(0), cx)?, cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let t = f::at(list, Int(0), cx)?;
    let out = f::at(list, Int(1), cx)?;
    if !dialect_sparse_tensor::fn_sparse_tensor_is_sparse(t, cx)?.bool()? {
        Some(t)
    } else if !fn_can_merge(t, cx)?.bool()? || fn_has_blocks(t, cx)?.bool()?
        && (dialect_sparse_tensor::fn_sparse_tensor_is_sparse(out, cx)?.bool()? || fn_keeps_order(op, cx)?.bool()?) {
        sparse_arrays::fn_plain_levels(t, cx)
    } else {
        if !patterns::nests::fn_is_projection(f::at(a, Int(1), cx)?, cx)?.bool()?
            || fn_meets(order, fn_needs_of(fn_operand_in(fn_nest_of(op, cx)?, a, cx)?, Val::EMPTY, f::len(order, cx)?,
                Bool(false), cx)?, cx)?.bool()? {
            Some(t)
        } else {
            sparse_arrays::fn_relevelled(t, f::concat(f::map([order], |[loop2], cx| {
                let v = f::range(f::rank(t, cx)?, cx)?;
                let subject = f::at(a, Int(1), cx)?;
                f::concat(f::map([
                    v,
                    if f::is_constructed(subject, Int(28), cx)?.bool()? {
                        f::constructed_from(subject, Int(28), Int(2), cx)
                    } else {
                        f::refuse(text!("there is no field `results`"), cx)
                    }?], |[d, item], cx| if f::is_constructed(item, Int(30), cx)?.bool()?
                    && f::eq(f::constructed_from(item, Int(30), Int(0), cx)?, loop2, cx)?.bool()? {
                    Some(f::list([d], cx))
                } else {
                    Some(Val::EMPTY)
                }, cx)?, cx)
            }, cx)?, cx)?, cx)
        }
    }
}
