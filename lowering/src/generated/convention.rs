// Generated from lowering/rules/convention.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_is_fixed(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_static(t, cx)?.bool()? && {
        let v = f::r#type(t, cx)?;
        cx.spend(1)?;
        let v2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, v)?).into_val(cx)?], cx);
        let v3 = f::r#type(t, cx)?;
        cx.spend(1)?;
        !f::contains(f::add(v2, mg_dialects::memref::layout::strides(FromVal::from_val(cx, v3)?).into_val(cx)?, cx)?,
            Int(i64::MIN), cx)?.bool()?
    }))
}
pub fn fn_is_bare(t: Val, bare: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_memref(t, cx)?.bool()? && {
        f::at(bare, Int(0), cx)?.bool()? || { f::at(bare, Int(1), cx)?.bool()? && fn_is_fixed(t, cx)?.bool()? }
    }))
}
pub fn fn_is_unranked(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_memref(t, cx)?.bool()? && !f::is_ranked(t, cx)?.bool()?))
}
pub fn fn_bare_pointer_type(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if fn_is_fixed(t, cx)?.bool()? {
        llvm::fn_pointer_type(t, cx)
    } else {
        f::refuse(f::add(f::add(text!("a bare pointer cannot stand for '"), f::text(f::r#type(t, cx)?, cx)?, cx)?,
            text!("', whose sizes, strides and offset are not all static"), cx)?, cx)
    }
}
pub fn fn_from_bare_pointer(t: Val, pointer: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::list([pointer, pointer], cx);
    cx.spend(1)?;
    let v2 = f::list([mg_dialects::memref::layout::offset(FromVal::from_val(cx, t)?).into_val(cx)?], cx);
    let v3 = f::add(v2, f::shape(t, cx)?, cx)?;
    cx.spend(1)?;
    descriptors::fn_descriptor(t, f::add(v, f::map(
        [f::add(v3, mg_dialects::memref::layout::strides(FromVal::from_val(cx, t)?).into_val(cx)?, cx)?],
        |[n], cx| { descriptors::fn_index_constant(n, cx) }, cx)?, cx)?, cx)
}
pub fn fn_passed_types(t: Val, bare: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::is_memref(t, cx)?.bool()? {
        Some(f::list([f::lowered(t, cx)?], cx))
    } else if fn_is_bare(t, bare, cx)?.bool()? {
        Some(f::list([fn_bare_pointer_type(t, cx)?], cx))
    } else {
        let subject = f::lowered(t, cx)?;
        f::concat(f::map([if f::is_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), subject, cx)?.bool()? {
            f::parameter(Val::Declaration(&dialect_llvm::STRUCT_TYPE), subject, Int(0), cx)
        } else {
            f::refuse(text!("there is no field `fields`"), cx)
        }?], |[field], cx| {
            if f::is_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), field, cx)?.bool()? {
                let size = f::parameter(Val::Declaration(&dialect_llvm::ARRAY_TYPE), field, Int(0), cx)?;
                let element = f::parameter(Val::Declaration(&dialect_llvm::ARRAY_TYPE), field, Int(1), cx)?;
                f::map([f::range(size, cx)?], |[_], cx| Some(element), cx)
            } else {
                Some(f::list([field], cx))
            }
        }, cx)?, cx)
    }
}
pub fn fn_passed_count(t: Val, bare: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::is_memref(t, cx)?.bool()? || fn_is_bare(t, bare, cx)?.bool()? {
        Some(Int(1))
    } else if f::is_ranked(t, cx)?.bool()? {
        f::add(Int(3), f::mul(Int(2), f::rank(t, cx)?, cx)?, cx)
    } else {
        Some(Int(2))
    }
}
pub fn fn_all_passed_types(f: Val, bare: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::concat(f::map([f::inputs(f, cx)?], |[t], cx| fn_passed_types(t, bare, cx), cx)?, cx)
}
pub fn fn_passed(x: Val, t: Val, bare: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::is_memref(t, cx)?.bool()? {
        Some(f::list([x], cx))
    } else if fn_is_bare(t, bare, cx)?.bool()? {
        Some(f::list([descriptors::fn_aligned_pointer(x, cx)?], cx))
    } else {
        f::map([descriptors::fn_positions(t, cx)?], |[at], cx| descriptors::fn_field(x, at, cx), cx)
    }
}
pub fn fn_received(args2: Val, f: Val, bare: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([
        f::inputs(f, cx)?,
        f::chunks(args2, f::map([f::inputs(f, cx)?], |[t], cx| { fn_passed_count(t, bare, cx) }, cx)?, cx)?],
        |[t2, scalars], cx| {
            if !f::is_memref(t2, cx)?.bool()? {
                f::at(scalars, Int(0), cx)
            } else if fn_is_bare(t2, bare, cx)?.bool()? {
                fn_from_bare_pointer(t2, f::at(scalars, Int(0), cx)?, cx)
            } else {
                descriptors::fn_descriptor(t2, scalars, cx)
            }
        }, cx)
}
pub fn fn_of_aligned_pointer(own: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::present(f::entry(own, text!("mg.noalias"), cx)?, cx)?.bool()? {
        f::dictionary(f::list([text!("llvm.noalias")], cx), f::list([f::entry(own, text!("mg.noalias"), cx)?], cx), cx)
    } else {
        f::dictionary(Val::EMPTY, Val::EMPTY, cx)
    }
}
pub fn fn_passed_attrs(attrs: Val, f: Val, bare: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::present(attrs, cx)?.bool()? {
        Some(Absent)
    } else {
        f::concat(f::map([f::items(attrs, cx)?, f::inputs(f, cx)?], |[own, t], cx| {
            if f::is_memref(t, cx)?.bool()? && !fn_is_bare(t, bare, cx)?.bool()? {
                f::map([descriptors::fn_positions(t, cx)?], |[at], cx| {
                    if f::eq(at, f::list([Int(1)], cx), cx)?.bool()? && f::is_ranked(t, cx)?.bool()? {
                        fn_of_aligned_pointer(own, cx)
                    } else {
                        f::dictionary(Val::EMPTY, Val::EMPTY, cx)
                    }
                }, cx)
            } else {
                Some(f::list([own], cx))
            }
        }, cx)?, cx)
    }
}
pub fn fn_returned_types(results: Val, bare: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([results],
        |[t], cx| { if fn_is_bare(t, bare, cx)?.bool()? { fn_bare_pointer_type(t, cx) } else { f::lowered(t, cx) } },
        cx)
}
pub fn fn_packed(types: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::contains(types, f::make_declared(Val::Declaration(&dialect_llvm::VOID_TYPE), Val::EMPTY, cx)?, cx)?.bool()? {
        f::refuse(text!("an LLVM function cannot give a value of type '!llvm.void'"), cx)
    } else if f::lt(Int(1), f::len(types, cx)?, cx)?.bool()? {
        Some(f::list([f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE),
            f::list([types, Bool(false), Absent, Bool(true), Bool(false)], cx), cx)?], cx))
    } else {
        Some(types)
    }
}
pub fn fn_pack(xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::lt(Int(1), f::len(xs, cx)?, cx)?.bool()? {
        Some(f::list([descriptors::fn_struct_of(f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE),
            f::list([f::lowered_types(xs, cx)?, Bool(false), Absent, Bool(true), Bool(false)], cx), cx)?, xs, cx)?],
            cx))
    } else {
        Some(xs)
    }
}
pub fn fn_returned(x: Val, bare: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if fn_is_bare(x, bare, cx)?.bool()? {
        descriptors::fn_aligned_pointer(x, cx)
    } else if fn_is_unranked(x, cx)?.bool()? {
        let t = f::r#type(x, cx)?;
        let bytes = descriptors::fn_descriptor_bytes(x, t, cx)?;
        let copy = heap::fn_heap_room(bytes, text!("func.return"), f::r#type(x, cx)?, cx)?;
        let operand = descriptors::fn_ranked_pointer(x, cx)?;
        _ = f::build(op!("llvm.intr.memcpy"), &[copy, operand, bytes],
            &[Absent, Absent, Absent, Absent, Absent, Absent, Bool(false)], Absent, cx)?;
        f::build(op!("llvm.insertvalue"), &[x, copy], &[f::list([Int(1)], cx)], Absent, cx)
    } else {
        Some(x)
    }
}
pub fn fn_taken(packed: Val, results: Val, bare: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(f::len(results, cx)?, cx)?, results], |[at, result], cx| {
        let x = if f::lt(Int(1), f::len(results, cx)?, cx)?.bool()? {
            descriptors::fn_field(f::at(packed, Int(0), cx)?, f::list([at], cx), cx)
        } else {
            f::at(packed, Int(0), cx)
        }?;
        if fn_is_bare(result, bare, cx)?.bool()? {
            fn_from_bare_pointer(f::r#type(result, cx)?, x, cx)
        } else if !fn_is_unranked(result, cx)?.bool()? {
            Some(x)
        } else {
            let t = f::r#type(result, cx)?;
            let bytes = descriptors::fn_descriptor_bytes(x, t, cx)?;
            let copy = descriptors::fn_stack_room(bytes, cx)?;
            let operand = descriptors::fn_ranked_pointer(x, cx)?;
            _ = f::build(op!("llvm.intr.memcpy"), &[copy, operand, bytes],
                &[Absent, Absent, Absent, Absent, Absent, Absent, Bool(false)], Absent, cx)?;
            let moved = f::build(op!("llvm.insertvalue"), &[x, copy], &[f::list([Int(1)], cx)], Absent, cx)?;
            _ = llvm::fn_call(text!("free"), f::list([descriptors::fn_ranked_pointer(x, cx)?], cx), Val::EMPTY, cx)?;
            Some(moved)
        }
    }, cx)
}
pub fn fn_lowered_signature(f: Val, bare: Val, variadic: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    llvm::fn_signature(fn_all_passed_types(f, bare, cx)?,
        fn_packed(fn_returned_types(f::outputs(f, cx)?, bare, cx)?, cx)?, variadic, cx)
}
