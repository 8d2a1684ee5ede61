// Generated from patterns/rules/branches.pdl by `cargo xtask gen`. Do not edit.

use super::*;
fn rule_assert_true([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Val::EMPTY) }
pub const RULE_ASSERT_TRUE: RuleDef = RuleDef::new("AssertTrue", 65542, code!(rule_assert_true));
fn rule_branch_on_true([then]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::build(op!("cf.br"), &[then], &[], Absent, cx)
}
pub const RULE_BRANCH_ON_TRUE: RuleDef = RuleDef::new("BranchOnTrue", 65542, code!(rule_branch_on_true));
fn rule_branch_on_false([else2]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::build(op!("cf.br"), &[else2], &[], Absent, cx)
}
pub const RULE_BRANCH_ON_FALSE: RuleDef = RuleDef::new("BranchOnFalse", 65542, code!(rule_branch_on_false));
fn rule_branch_either_way([same]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::build(op!("cf.br"), &[same], &[], Absent, cx)
}
pub const RULE_BRANCH_EITHER_WAY: RuleDef = RuleDef::new("BranchEitherWay", 131074, code!(rule_branch_either_way));
fn rule_branch_to_one_block([c, attr, attr2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let next = f::target(attr, cx)?;
    let xs = f::arguments(attr, cx)?;
    let next2 = f::target(attr2, cx)?;
    let ys = f::arguments(attr2, cx)?;
    _ = f::guard(f::eq(next, next2, cx)?.bool()?, "each ^next is the same", cx)?;
    _ = f::guard(f::has_edges(next2, Int(2), cx)?.bool()?, "has_edges(^next, 2)", cx)?;
    f::build(op!("cf.br"), &[f::add(f::list([next2], cx), f::map([xs, ys], |[x, y], cx| if f::eq(x, y, cx)?.bool()? {
        Some(x)
    } else {
        f::build(op!("arith.select"), &[c, x, y], &[], Absent, cx)
    }, cx)?, cx)?], &[], Absent, cx)
}
pub const RULE_BRANCH_TO_ONE_BLOCK: RuleDef = RuleDef::new("BranchToOneBlock", 65539, code!(rule_branch_to_one_block));
pub fn fn_is_dead_end(s: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::starts_with(f::target(s, cx)?, text!("ub.unreachable"), cx)
}
fn rule_avoid_unreachable_if_true([dead, else2]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_dead_end(dead, cx)?.bool()?, "is_dead_end($dead)", cx)?;
    f::build(op!("cf.br"), &[else2], &[], Absent, cx)
}
pub const RULE_AVOID_UNREACHABLE_IF_TRUE: RuleDef = RuleDef::new("AvoidUnreachableIfTrue", 65539,
    code!(rule_avoid_unreachable_if_true));
fn rule_avoid_unreachable_if_false([then, dead]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(fn_is_dead_end(dead, cx)?.bool()?, "is_dead_end($dead)", cx)?;
    f::build(op!("cf.br"), &[then], &[], Absent, cx)
}
pub const RULE_AVOID_UNREACHABLE_IF_FALSE: RuleDef = RuleDef::new("AvoidUnreachableIfFalse", 65539,
    code!(rule_avoid_unreachable_if_false));
fn rule_branch_again([c, then, else2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::build(op!("cf.br"), &[
        if f::eq(f::entered_by(c, text!("cf.cond_br"), cx)?, Int(0), cx)?.bool()? { Some(then) } else { Some(else2) }?],
        &[], Absent, cx)
}
pub const RULE_BRANCH_AGAIN: RuleDef = RuleDef::new("BranchAgain", 65538, code!(rule_branch_again));
fn rule_switch_without_cases([default, cases]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(cases, cx)?, Int(0), cx)?.bool()?, "len($cases) == 0", cx)?;
    f::build(op!("cf.br"), &[default], &[], Absent, cx)
}
pub const RULE_SWITCH_WITHOUT_CASES: RuleDef = RuleDef::new("SwitchWithoutCases", 65539,
    code!(rule_switch_without_cases));
fn rule_switch_on_constant([flag, default, cases, values]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::build(op!("cf.br"), &[if f::contains(f::elements(values, cx)?, flag, cx)?.bool()? {
        f::at(cases, f::position(f::elements(values, cx)?, flag, cx)?, cx)
    } else {
        Some(default)
    }?], &[], Absent, cx)
}
pub const RULE_SWITCH_ON_CONSTANT: RuleDef = RuleDef::new("SwitchOnConstant", 65540, code!(rule_switch_on_constant));
fn rule_drop_cases_like_default([flag, default, cases, values]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::contains(cases, default, cx)?.bool()?, "contains($cases, $default)", cx)?;
    let kept = f::concat(f::map([f::elements(values, cx)?, cases], |[value, case], cx| if !f::eq(case, default,
        cx)?.bool()? {
        Some(f::list([value], cx))
    } else {
        Some(Val::EMPTY)
    }, cx)?, cx)?;
    f::build(op!("cf.switch"), &[
        flag, default,
        f::concat(f::map([cases], |[case2], cx| if !f::eq(case2, default, cx)?.bool()? {
            Some(f::list([case2], cx))
        } else {
            Some(Val::EMPTY)
        }, cx)?, cx)?], &[if f::eq(f::len(kept, cx)?, Int(0), cx)?.bool()? {
        Some(Absent)
    } else {
        f::dense(kept, f::vector_type(f::list([f::len(kept, cx)?], cx), f::r#type(flag, cx)?, Val::EMPTY, cx)?, cx)
    }?], Absent, cx)
}
pub const RULE_DROP_CASES_LIKE_DEFAULT: RuleDef = RuleDef::new("DropCasesLikeDefault", 65539,
    code!(rule_drop_cases_like_default));
