// Generated from patterns/rules/reshapes.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::memref as dialect_memref;
use super::*;
pub fn fn_nested(outer: Val, inner: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    cx.spend(1)?;
    let groups = mg_dialects::memref::views::groups(FromVal::from_val(cx, inner)?).into_val(cx)?;
    cx.spend(1)?;
    let v = f::map([mg_dialects::memref::views::groups(FromVal::from_val(cx, outer)?).into_val(cx)?],
        |[group], cx| f::concat(
            f::map([group], |[at], cx| f::map([f::at(groups, at, cx)?], |[d], cx| Some(d), cx), cx)?, cx), cx)?;
    cx.spend(1)?;
    mg_dialects::memref::views::grouping(FromVal::from_val(cx, v)?).into_val(cx)
}
pub fn fn_grouped(sizes: Val, groups: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    cx.spend(1)?;
    f::map([mg_dialects::memref::views::groups(FromVal::from_val(cx, groups)?).into_val(cx)?],
        |[group], cx| f::map([group], |[d], cx| f::at(sizes, d, cx), cx), cx)
}
pub fn fn_follows_from_product(sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::eq(dialect_memref::fn_memref_dynamic_count(sizes, cx)?, Int(0), cx)?.bool()?
        || f::eq(dialect_memref::fn_memref_dynamic_count(sizes, cx)?, Int(1), cx)?.bool()?
        && !f::contains(sizes, Int(0), cx)?.bool()?))
}
pub fn fn_regrouped(fine: Val, coarse: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    cx.spend(1)?;
    let v = f::map([mg_dialects::memref::views::groups(FromVal::from_val(cx, fine)?).into_val(cx)?],
        |[group], cx| f::first(group, cx), cx)?;
    cx.spend(1)?;
    let list = f::list([
        v,
        f::map([mg_dialects::memref::views::groups(FromVal::from_val(cx, fine)?).into_val(cx)?],
            |[group2], cx| f::last(group2, cx), cx)?], cx);
    _ = f::of_length(list, Int(2), cx)?;
    let starts = f::at(list, Int(0), cx)?;
    let ends = f::at(list, Int(1), cx)?;
    let v2 = f::range(f::len(ends, cx)?, cx)?;
    cx.spend(1)?;
    let v3 = f::chunks(v2, f::map([mg_dialects::memref::views::groups(FromVal::from_val(cx, coarse)?).into_val(cx)?],
        |[group3], cx| f::add(
            f::sub(f::position(ends, f::last(group3, cx)?, cx)?, f::position(starts, f::first(group3, cx)?, cx)?, cx)?,
            Int(1), cx), cx)?, cx)?;
    cx.spend(1)?;
    mg_dialects::memref::views::grouping(FromVal::from_val(cx, v3)?).into_val(cx)
}
fn rule_collapse_nothing([m]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(m) }
pub const RULE_COLLAPSE_NOTHING: RuleDef = RuleDef::new("CollapseNothing", 131074, code!(rule_collapse_nothing));
pub const RULE_EXPAND_NOTHING: RuleDef = RuleDef::new("ExpandNothing", 131074, code!(rule_collapse_nothing));
fn rule_collapse_twice([m, r, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    f::build(op!("memref.collapse_shape"), &[m],
        &[fn_nested(f::op_attr(op, Int(0), cx)?, f::op_attr(op2, Int(0), cx)?, cx)?], ty, cx)
}
pub const RULE_COLLAPSE_TWICE: RuleDef = RuleDef::new("CollapseTwice", 65540, code!(rule_collapse_twice));
fn rule_collapse_twice2([m, r, op, op2]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    f::build(op!("tensor.collapse_shape"), &[m],
        &[fn_nested(f::op_attr(op, Int(0), cx)?, f::op_attr(op2, Int(0), cx)?, cx)?], ty, cx)
}
pub const RULE_COLLAPSE_TWICE2: RuleDef = RuleDef::new("CollapseTwice", 65540, code!(rule_collapse_twice2));
fn rule_expand_twice([m, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::at(f::update_op(op, f::list([Int(0), m], cx),
        f::list([Int(0), fn_nested(f::op_attr(op2, Int(0), cx)?, f::op_attr(op, Int(0), cx)?, cx)?], cx), Val::EMPTY,
        Absent, cx)?, Int(0), cx)
}
pub const RULE_EXPAND_TWICE: RuleDef = RuleDef::new("ExpandTwice", 65540, code!(rule_expand_twice));
fn rule_collapse_all_of_expand([m, split, joined, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    if f::eq(split, joined, cx)?.bool()? {
        shapes::fn_cast_to(m, r, cx)
    } else {
        let ty = f::r#type(r, cx)?;
        f::build(op!("memref.collapse_shape"), &[m], &[fn_regrouped(split, joined, cx)?], ty, cx)
    }
}
pub const RULE_COLLAPSE_ALL_OF_EXPAND: RuleDef = RuleDef::new("CollapseAllOfExpand", 131076,
    code!(rule_collapse_all_of_expand));
fn rule_collapse_all_of_expand2([m, split, joined, r]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    if f::eq(split, joined, cx)?.bool()? {
        shapes::fn_tensor_as(m, r, cx)
    } else {
        let ty = f::r#type(r, cx)?;
        f::build(op!("tensor.collapse_shape"), &[m], &[fn_regrouped(split, joined, cx)?], ty, cx)
    }
}
pub const RULE_COLLAPSE_ALL_OF_EXPAND2: RuleDef = RuleDef::new("CollapseAllOfExpand", 131076,
    code!(rule_collapse_all_of_expand2));
fn rule_collapse_part_of_expand([m, sizes, split, shape, joined, r]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let products = f::concat(f::map(
        [mg_dialects::memref::views::groups(FromVal::from_val(cx, joined)?).into_val(cx)?, f::shape(r, cx)?],
        |[item, item2], cx| if f::le(Int(1), f::len(item, cx)?, cx)?.bool()? && f::eq(item2, Int(i64::MIN), cx)?.bool()? {
            let first = f::at(item, Int(0), cx)?;
            let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
            Some(f::list([f::fold(rest, shapes::fn_nth(shape, sizes, first, cx)?,
                |[n, d], cx| {
                    let operand = shapes::fn_nth(shape, sizes, d, cx)?;
                    f::build(op!("arith.muli"), &[n, operand], &[], Absent, cx)
                }, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
    let ty = f::r#type(r, cx)?;
    f::build(op!("memref.expand_shape"), &[m, products], &[fn_regrouped(joined, split, cx)?, f::shape(r, cx)?], ty, cx)
}
pub const RULE_COLLAPSE_PART_OF_EXPAND: RuleDef = RuleDef::new("CollapsePartOfExpand", 65540,
    code!(rule_collapse_part_of_expand));
fn rule_collapse_part_of_expand2([m, sizes, split, shape, joined, r]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let products = f::concat(f::map(
        [mg_dialects::memref::views::groups(FromVal::from_val(cx, joined)?).into_val(cx)?, f::shape(r, cx)?],
        |[item, item2], cx| if f::le(Int(1), f::len(item, cx)?, cx)?.bool()? && f::eq(item2, Int(i64::MIN), cx)?.bool()? {
            let first = f::at(item, Int(0), cx)?;
            let rest = f::slice(item, Int(1), f::add(f::sub(f::len(item, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
            Some(f::list([f::fold(rest, shapes::fn_nth(shape, sizes, first, cx)?,
                |[n, d], cx| {
                    let operand = shapes::fn_nth(shape, sizes, d, cx)?;
                    f::build(op!("arith.muli"), &[n, operand], &[], Absent, cx)
                }, cx)?], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?;
    let ty = f::r#type(r, cx)?;
    f::build(op!("tensor.expand_shape"), &[m, products], &[fn_regrouped(joined, split, cx)?, f::shape(r, cx)?], ty, cx)
}
pub const RULE_COLLAPSE_PART_OF_EXPAND2: RuleDef = RuleDef::new("CollapsePartOfExpand", 65540,
    code!(rule_collapse_part_of_expand2));
fn rule_expand_collapsed([m, groups, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::shape(r, cx)?, f::shape(m, cx)?, cx)?.bool()?, "shape($r) == shape($m)", cx)?;
    _ = f::guard(f::all(
        f::map([fn_grouped(f::shape(m, cx)?, groups, cx)?], |[sizes], cx| fn_follows_from_product(sizes, cx), cx)?,
        cx)?.bool()?, "all([follows_from_product($sizes) for $sizes in grouped(shape($m), $groups)])", cx)?;
    shapes::fn_cast_to(m, r, cx)
}
pub const RULE_EXPAND_COLLAPSED: RuleDef = RuleDef::new("ExpandCollapsed", 65541, code!(rule_expand_collapsed));
pub fn fn_running_products(sizes: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::fold(sizes, Val::EMPTY, |[products, n], cx| {
        f::add(products, f::list([f::mul(if f::le(Int(1), f::len(products, cx)?, cx)?.bool()? {
            let before = f::at(products, f::add(f::sub(f::len(products, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
            Some(before)
        } else {
            Some(Int(1))
        }?, if f::eq(n, Int(i64::MIN), cx)?.bool()? { Some(Int(-1)) } else { Some(n) }?, cx)?], cx), cx)
    }, cx)
}
pub fn fn_group_lengths(wide: Val, narrow: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::len(narrow, cx)?, Int(1), cx)?.bool()? {
        Some(f::list([f::len(wide, cx)?], cx))
    } else if fn_follows_from_product(wide, cx)?.bool()? && fn_follows_from_product(narrow, cx)?.bool()? && {
        let part = fn_running_products(narrow, cx)?;
        f::le(Int(1), f::len(part, cx)?, cx)?.bool()?
    } && {
        let part2 = fn_running_products(narrow, cx)?;
        let total = f::at(part2, f::add(f::sub(f::len(part2, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let cuts = f::slice(part2, Int(0), f::add(f::sub(f::len(part2, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        true
    } && {
        let part3 = fn_running_products(narrow, cx)?;
        let total2 = f::at(part3, f::add(f::sub(f::len(part3, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let cuts2 = f::slice(part3, Int(0), f::add(f::sub(f::len(part3, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let products = fn_running_products(wide, cx)?;
        f::eq(f::last(products, cx)?, total2, cx)?.bool()?
    } {
        let part4 = fn_running_products(narrow, cx)?;
        let total3 = f::at(part4, f::add(f::sub(f::len(part4, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let cuts3 = f::slice(part4, Int(0), f::add(f::sub(f::len(part4, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
        let products2 = fn_running_products(wide, cx)?;
        let starts2 = f::fold(cuts3, f::list([Int(0)], cx), |[starts, cut], cx| {
            if f::le(Int(1), f::len(starts, cx)?, cx)?.bool()? {
                let start = f::at(starts, f::add(f::sub(f::len(starts, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
                f::add(starts, f::list([f::add(f::add(start, Int(1), cx)?,
                    f::position(f::slice(products2, start, f::len(wide, cx)?, cx)?, cut, cx)?, cx)?], cx), cx)
            } else {
                f::refuse(text!("no arm of its `match` applies"), cx)
            }
        }, cx)?;
        f::map([
            starts2,
            f::add(f::slice(starts2, Int(1), f::len(starts2, cx)?, cx)?, f::list([f::len(wide, cx)?], cx), cx)?],
            |[start2, end], cx| f::sub(end, start2, cx), cx)
    } else {
        f::refuse(text!("the sizes do not tell which dimensions belong together"), cx)
    }
}
pub fn fn_joining(wide: Val, narrow: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::chunks(f::range(f::len(f::concat(wide, cx)?, cx)?, cx)?, f::concat(
        f::map([wide, narrow], |[a, b], cx| f::map([fn_group_lengths(a, b, cx)?], |[n], cx| Some(n), cx), cx)?, cx)?,
        cx)?;
    cx.spend(1)?;
    mg_dialects::memref::views::grouping(FromVal::from_val(cx, v)?).into_val(cx)
}
fn rule_expand_collapsed_tensor([x, middle, sizes, r, op, op2]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let list = if f::eq(f::rank(middle, cx)?, Int(0), cx)?.bool()? {
        Some(f::list([f::list([f::shape(x, cx)?], cx), f::list([f::shape(r, cx)?], cx)], cx))
    } else {
        Some(f::list([
            fn_grouped(f::shape(x, cx)?, f::op_attr(op, Int(0), cx)?, cx)?,
            fn_grouped(f::shape(r, cx)?, f::op_attr(op2, Int(0), cx)?, cx)?], cx))
    }?;
    _ = f::of_length(list, Int(2), cx)?;
    let from = f::at(list, Int(0), cx)?;
    let to = f::at(list, Int(1), cx)?;
    if f::le(f::rank(r, cx)?, f::rank(x, cx)?, cx)?.bool()? {
        let ty = f::r#type(r, cx)?;
        f::build(op!("tensor.collapse_shape"), &[x], &[fn_joining(from, to, cx)?], ty, cx)
    } else {
        let ty2 = f::r#type(r, cx)?;
        f::build(op!("tensor.expand_shape"), &[x, sizes], &[fn_joining(to, from, cx)?, f::op_attr(op2, Int(1), cx)?],
            ty2, cx)
    }
}
pub const RULE_EXPAND_COLLAPSED_TENSOR: RuleDef = RuleDef::new("ExpandCollapsedTensor", 65540,
    code!(rule_expand_collapsed_tensor));
fn rule_collapse_expanded_tensor([x, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_static(r, cx)?.bool()?, "is_static($r)", cx)?;
    if f::le(f::rank(r, cx)?, f::rank(x, cx)?, cx)?.bool()? {
        let ty = f::r#type(r, cx)?;
        f::build(op!("tensor.collapse_shape"), &[x],
            &[fn_joining(f::list([f::shape(x, cx)?], cx), f::list([f::shape(r, cx)?], cx), cx)?], ty, cx)
    } else {
        let ty2 = f::r#type(r, cx)?;
        f::build(op!("tensor.expand_shape"), &[x, Val::EMPTY],
            &[fn_joining(f::list([f::shape(r, cx)?], cx), f::list([f::shape(x, cx)?], cx), cx)?, f::shape(r, cx)?], ty2,
            cx)
    }
}
pub const RULE_COLLAPSE_EXPANDED_TENSOR: RuleDef = RuleDef::new("CollapseExpandedTensor", 5,
    code!(rule_collapse_expanded_tensor));
fn rule_reshape_constant([c, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    f::build(op!("arith.constant"), &[], &[f::reshaped(c, r, cx)?], ty, cx)
}
pub const RULE_RESHAPE_CONSTANT: RuleDef = RuleDef::new("ReshapeConstant", 65540, code!(rule_reshape_constant));
fn rule_reshape_splat([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("tensor.splat"), &[x, Val::EMPTY], &[], ty, cx)
}
pub const RULE_RESHAPE_SPLAT: RuleDef = RuleDef::new("ReshapeSplat", 65540, code!(rule_reshape_splat));
fn rule_reshape_unfilled([x, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_is_bare(x, cx)?.bool()?, "is_bare($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    f::build(op!("tensor.empty"), &[Val::EMPTY], &[], ty, cx)
}
pub const RULE_RESHAPE_UNFILLED: RuleDef = RuleDef::new("ReshapeUnfilled", 65541, code!(rule_reshape_unfilled));
fn rule_reshape_elements([xs, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    f::build(op!("tensor.from_elements"), &[xs], &[], ty, cx)
}
pub const RULE_RESHAPE_ELEMENTS: RuleDef = RuleDef::new("ReshapeElements", 65540, code!(rule_reshape_elements));
pub fn fn_joined_shape(groups: Val, shape: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([fn_grouped(shape, groups, cx)?], |[sizes], cx| dialect_memref::fn_memref_joined_size(sizes, cx), cx)
}
fn rule_collapse_tensor_cast([x, cast, groups, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_refines(x, cast, cx)?.bool()?, "refines($x, $cast)", cx)?;
    let ty = shapes::fn_with_shape(r, fn_joined_shape(groups, f::shape(x, cx)?, cx)?, cx)?;
    shapes::fn_tensor_as((Build { opcode: op!("tensor.collapse_shape"), parts: &[x], attrs: &[groups], properties: &[],
        named: &[], rest: op, types: ty }).stage(cx)?, r, cx)
}
pub const RULE_COLLAPSE_TENSOR_CAST: RuleDef = RuleDef::new("CollapseTensorCast", 65541,
    code!(rule_collapse_tensor_cast));
fn rule_expand_tensor_cast([x, cast, sizes, groups, old, r, op]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_refines(x, cast, cx)?.bool()?, "refines($x, $cast)", cx)?;
    let subject = shapes::fn_with_constants(f::list([old, sizes], cx), Int(0), cx)?;
    _ = f::guard(true, "with_constants(Mixed($old, $sizes), 0) is Mixed($shape, $rest)", cx)?;
    let shape = f::at(subject, Int(0), cx)?;
    let rest = f::at(subject, Int(1), cx)?;
    _ = f::guard(!f::eq(shape, old, cx)?.bool()?, "$shape != $old", cx)?;
    let ty = shapes::fn_with_shape(r, shape, cx)?;
    let operand = shapes::fn_tensor_as(x, shapes::fn_with_shape(cast, fn_joined_shape(groups, shape, cx)?, cx)?, cx)?;
    shapes::fn_tensor_as((Build { opcode: op!("tensor.expand_shape"), parts: &[operand, rest], attrs: &[groups, shape],
        properties: &[], named: &[], rest: op, types: ty }).stage(cx)?, r, cx)
}
pub const RULE_EXPAND_TENSOR_CAST: RuleDef = RuleDef::new("ExpandTensorCast", 65541, code!(rule_expand_tensor_cast));
