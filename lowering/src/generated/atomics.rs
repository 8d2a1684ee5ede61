// Generated from lowering/rules/atomics.pdl by `cargo xtask gen`. Do not edit.

use super::*;
pub fn fn_atomic_op(kind: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(kind, Int(3), cx)?.bool()? {
        Some(Int(0))
    } else if f::eq(kind, Int(0), cx)?.bool()? {
        Some(Int(11))
    } else if f::eq(kind, Int(1), cx)?.bool()? {
        Some(Int(1))
    } else if f::eq(kind, Int(2), cx)?.bool()? {
        Some(Int(3))
    } else if f::eq(kind, Int(14), cx)?.bool()? {
        Some(Int(5))
    } else if f::eq(kind, Int(15), cx)?.bool()? {
        Some(Int(6))
    } else if f::eq(kind, Int(6), cx)?.bool()? {
        Some(Int(7))
    } else if f::eq(kind, Int(10), cx)?.bool()? {
        Some(Int(8))
    } else if f::eq(kind, Int(7), cx)?.bool()? {
        Some(Int(9))
    } else if f::eq(kind, Int(11), cx)?.bool()? {
        Some(Int(10))
    } else if f::eq(kind, Int(5), cx)?.bool()? {
        Some(Int(13))
    } else if f::eq(kind, Int(9), cx)?.bool()? {
        Some(Int(14))
    } else {
        f::refuse(text!("no arm of its `match` applies"), cx)
    }
}
