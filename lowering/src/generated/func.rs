// Generated from lowering/rules/func.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::llvm as dialect_llvm;
use super::*;
pub fn fn_never_bare(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([Bool(false), Bool(false)], cx))
}
pub fn fn_packed_results(f: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    convention::fn_packed(f::lowered_types(f::outputs(f, cx)?, cx)?, cx)
}
pub fn fn_returns_struct(f: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::any(f::map([fn_packed_results(f, cx)?], |[t], cx| dialect_llvm::fn_llvm_is_aggregate(t, cx), cx)?, cx)
}
pub fn fn_c_results(f: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if fn_returns_struct(f, cx)?.bool()? { Some(Val::EMPTY) } else { fn_packed_results(f, cx) }
}
pub fn fn_c_inputs(f: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(if fn_returns_struct(f, cx)?.bool()? {
        Some(f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }?, f::map([f::inputs(f, cx)?], |[t], cx| if f::is_memref(t, cx)?.bool()? {
        f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)
    } else {
        f::lowered(t, cx)
    }, cx)?, cx)
}
pub fn fn_c_name(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(text!("_mlir_ciface_"), f::op_attr(op, Int(2), cx)?, cx)
}
pub fn fn_c_signature(f: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    llvm::fn_signature(fn_c_inputs(f, cx)?, fn_c_results(f, cx)?, Bool(false), cx)
}
pub fn fn_c_res_attrs(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if fn_returns_struct(f::op_attr(op, Int(4), cx)?, cx)?.bool()? { Some(Absent) } else { f::op_attr(op, Int(1), cx) }
}
pub fn fn_c_arg_attrs(op: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::present(f::op_attr(op, Int(0), cx)?, cx)?.bool()? {
        Some(Absent)
    } else {
        let f = f::op_attr(op, Int(4), cx)?;
        let kept = f::map([f::items(f::op_attr(op, Int(0), cx)?, cx)?, f::inputs(f, cx)?],
            |[own, t], cx| if f::is_memref(t, cx)?.bool()? {
                f::dictionary(Val::EMPTY, Val::EMPTY, cx)
            } else {
                Some(own)
            }, cx)?;
        f::array_attr(if fn_returns_struct(f, cx)?.bool()? {
            let v = f::list([f::dictionary(Val::EMPTY, Val::EMPTY, cx)?], cx);
            f::add(v, kept, cx)
        } else {
            Some(kept)
        }?, cx)
    }
}
pub fn fn_calling_c(op: Val, f: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let types = convention::fn_all_passed_types(f, fn_never_bare(cx)?, cx)?;
    let arg = f::open_region(types, cx)?;
    let slot = if fn_returns_struct(f, cx)?.bool()? {
        Some(f::list([descriptors::fn_stack_slot(f::at(fn_packed_results(f, cx)?, Int(0), cx)?, cx)?], cx))
    } else {
        Some(Val::EMPTY)
    }?;
    let given = f::map([convention::fn_received(arg, f, fn_never_bare(cx)?, cx)?, f::inputs(f, cx)?],
        |[x, t], cx| if f::is_memref(t, cx)?.bool()? { descriptors::fn_spill(x, cx) } else { Some(x) }, cx)?;
    let callee = (Build { opcode: op!("llvm.func"), parts: &[], attrs: &[
        fn_c_name(op, cx)?, Absent, Absent, Absent, Absent, Absent, Absent, fn_c_arg_attrs(op, cx)?,
        fn_c_res_attrs(op, cx)?, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        fn_c_signature(f, cx)?], properties: &[], named: &[], rest: Absent, types: Absent }).request(cx)?;
    let ty = fn_c_results(f, cx)?;
    let operand = f::add(slot, given, cx)?;
    let direct = f::build(op!("llvm.call"), &[operand, Val::EMPTY], &[
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        callee], ty, cx)?;
    _ = if f::eq(f::len(slot, cx)?, Int(1), cx)?.bool()? {
        let address = f::at(slot, Int(0), cx)?;
        let ty2 = f::at(fn_packed_results(f, cx)?, Int(0), cx)?;
        let operand2 = f::list([f::build(op!("llvm.load"), &[address], &[], ty2, cx)?], cx);
        f::build(op!("llvm.return"), &[operand2], &[], Absent, cx)
    } else {
        f::build(op!("llvm.return"), &[direct], &[], Absent, cx)
    }?;
    f::close_region(cx)
}
pub fn fn_called_from_c(name: Val, f: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let types = fn_c_inputs(f, cx)?;
    let arg = f::open_region(types, cx)?;
    let list = f::chunks(arg,
        f::list([f::sub(f::len(arg, cx)?, f::len(f::inputs(f, cx)?, cx)?, cx)?, f::len(f::inputs(f, cx)?, cx)?], cx),
        cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let slot = f::at(list, Int(0), cx)?;
    let given = f::at(list, Int(1), cx)?;
    let scalars = f::map([given, f::inputs(f, cx)?], |[x, t], cx| {
        convention::fn_passed(
            if f::is_memref(t, cx)?.bool()? { f::build(op!("llvm.load"), &[x], &[], t, cx) } else { Some(x) }?, t,
            fn_never_bare(cx)?, cx)
    }, cx)?;
    let ty = fn_packed_results(f, cx)?;
    let operand = f::concat(scalars, cx)?;
    let result = f::build(op!("llvm.call"), &[operand, Val::EMPTY], &[
        Absent, Absent, f::root_attr(text!("CConv"), cx)?, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        Absent, Absent, Absent, Absent, name], ty, cx)?;
    _ = if f::eq(f::len(slot, cx)?, Int(1), cx)?.bool()? {
        let address = f::at(slot, Int(0), cx)?;
        let operand2 = f::at(result, Int(0), cx)?;
        _ = f::build(op!("llvm.store"), &[operand2, address], &[], Absent, cx)?;
        f::build(op!("llvm.return"), &[Val::EMPTY], &[], Absent, cx)
    } else {
        f::build(op!("llvm.return"), &[result], &[], Absent, cx)
    }?;
    f::close_region(cx)
}
pub fn fn_bare(cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(f::list([cx.option(text!("use-bare-ptr-memref-call-conv"))?, Bool(false)], cx))
}
fn rule_function([f, body, op, attr, attr2, attr3]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let bare = fn_bare(cx)?;
    let variadic = f::eq(f::root_attr(text!("func.varargs"), cx)?, Bool(true), cx)?;
    let is_defined = f::lt(Int(0), f::block_count(body, cx)?, cx)?;
    let has_c_interface = Bool(f::present(f::root_attr(text!("llvm.emit_c_interface"), cx)?, cx)?.bool()? && {
        !f::at(bare, Int(0), cx)?.bool()?
    });
    let calls_c = Bool(has_c_interface.bool()? && !is_defined.bool()?);
    let new_body = if f::present(f::root_attr(text!("llvm.bareptr"), cx)?, cx)?.bool()? && {
        !f::at(bare, Int(0), cx)?.bool()?
    } {
        f::refuse(text!("'llvm.bareptr' needs the option use-bare-ptr-memref-call-conv"), cx)
    } else if has_c_interface.bool()? && variadic.bool()? {
        f::refuse(text!("a variadic function has no C interface"), cx)
    } else if calls_c.bool()? {
        fn_calling_c(op, f, cx)
    } else if is_defined.bool()? && f::any(f::map([f::inputs(f, cx)?], |[t], cx| f::is_memref(t, cx), cx)?, cx)?.bool()? {
        let types = convention::fn_all_passed_types(f, bare, cx)?;
        let arg = f::open_region(types, cx)?;
        _ = f::start_inlining(body, convention::fn_received(arg, f, bare, cx)?, Absent, cx)?;
        f::close_region(cx)
    } else {
        Some(body)
    }?;
    _ = (Build { opcode: op!("llvm.func"), parts: &[new_body], attrs: &[
        attr, Absent, Absent, Absent, Absent, Absent, Absent,
        convention::fn_passed_attrs(f::op_attr(op, Int(0), cx)?, f, bare, cx)?,
        if f::eq(f::len(f::outputs(f, cx)?, cx)?, Int(1), cx)?.bool()? {
            f::op_attr(op, Int(1), cx)
        } else {
            Some(Absent)
        }?, Absent, Absent, Absent, Absent, Absent, attr2, Absent, Absent, attr3,
        convention::fn_lowered_signature(f, bare, variadic, cx)?,
        if calls_c.bool()? { Some(Int(8)) } else { f::root_attr(text!("llvm.linkage"), cx) }?], properties: &[],
        named: &[("func.varargs", Absent), ("llvm.linkage", Absent)], rest: op, types: Absent }).stage(cx)?;
    if has_c_interface.bool()? && is_defined.bool()? {
        (Build { opcode: op!("llvm.func"), parts: &[fn_called_from_c(f::op_attr(op, Int(2), cx)?, f, cx)?],
            attrs: &[
                fn_c_name(op, cx)?, Absent, Absent, Absent, Absent, Absent, Absent, fn_c_arg_attrs(op, cx)?,
                fn_c_res_attrs(op, cx)?, Val::opaque("llvm", "cconv<ccc>"), Absent, Absent, Absent, Absent, attr2,
                Absent, Absent, Absent, fn_c_signature(f, cx)?], properties: &[],
            named: &[("func.varargs", Absent), ("llvm.linkage", Absent), ("llvm.emit_c_interface", Absent)], rest: op,
            types: Absent }).stage(cx)
    } else {
        Some(Val::EMPTY)
    }
}
pub const RULE_FUNCTION: RuleDef = RuleDef::new("Function", 65538, code!(rule_function));
fn rule_row_major([m]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let subject = fn_bare(cx)?;
    if f::at(subject, Int(0), cx)?.bool()? {
        Some(f::list([m, llvm::fn_null(cx)?], cx))
    } else {
        row_major::fn_as_row_major(m, cx)
    }
}
pub const RULE_ROW_MAJOR: RuleDef = RuleDef::new("RowMajor", 65538, code!(rule_row_major));
fn rule_release([copy]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let subject = fn_bare(cx)?;
    if f::at(subject, Int(0), cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        llvm::fn_call(text!("free"), f::list([copy], cx), Val::EMPTY, cx)
    }
}
pub const RULE_RELEASE: RuleDef = RuleDef::new("Release", 65538, code!(rule_release));
fn rule_return([xs]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operand = convention::fn_pack(f::map([xs], |[x], cx| convention::fn_returned(x, fn_bare(cx)?, cx), cx)?, cx)?;
    f::build(op!("llvm.return"), &[operand], &[], Absent, cx)
}
pub const RULE_RETURN: RuleDef = RuleDef::new("Return", 65538, code!(rule_return));
fn rule_call([args2, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    let bare = fn_bare(cx)?;
    let were_tensors = f::root_attr(text!("mg.tensor_results"), cx)?;
    let ty = convention::fn_packed(convention::fn_returned_types(r, bare, cx)?, cx)?;
    let v = f::list([Val::EMPTY], cx);
    let operand = f::concat(f::add(v, f::map([args2], |[x], cx| convention::fn_passed(x, x, bare, cx), cx)?, cx)?, cx)?;
    let values = convention::fn_taken(f::build(op!("llvm.call"), &[operand, Val::EMPTY],
        &[
            convention::fn_passed_attrs(f::op_attr(op, Int(0), cx)?,
                f::function_type(f::types(args2, cx)?, Val::EMPTY, cx)?, bare, cx)?,
            if f::eq(f::len(r, cx)?, Int(1), cx)?.bool()? { f::op_attr(op, Int(1), cx) } else { Some(Absent) }?,
            f::root_attr(text!("CConv"), cx)?, Absent, Absent, Absent, Absent, f::op_attr(op, Int(3), cx)?, Absent,
            Absent, Absent, Absent, Absent, Absent, f::op_attr(op, Int(2), cx)?], ty, cx)?, r, bare, cx)?;
    if !f::present(were_tensors, cx)?.bool()? || { f::at(bare, Int(0), cx)?.bool()? } {
        Some(values)
    } else {
        f::map([f::items(were_tensors, cx)?, values, f::types(r, cx)?], |[was_tensor, x2, t], cx| {
            if f::eq(was_tensor, Bool(true), cx)?.bool()?
                && (convention::fn_is_unranked(t, cx)?.bool()? || {
                    cx.spend(1)?;
                    mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?
                }) {
                row_major::fn_adopted(x2, t, cx)
            } else {
                Some(x2)
            }
        }, cx)
    }
}
pub const RULE_CALL: RuleDef = RuleDef::new("Call", 65538, code!(rule_call));
fn rule_call2([f, args2, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    let bare = fn_bare(cx)?;
    let were_tensors = f::root_attr(text!("mg.tensor_results"), cx)?;
    let ty = convention::fn_packed(convention::fn_returned_types(r, bare, cx)?, cx)?;
    let v = f::list([f::list([f], cx)], cx);
    let operand = f::concat(f::add(v, f::map([args2], |[x], cx| convention::fn_passed(x, x, bare, cx), cx)?, cx)?, cx)?;
    let values = convention::fn_taken(f::build(op!("llvm.call"), &[operand, Val::EMPTY],
        &[
            convention::fn_passed_attrs(f::op_attr(op, Int(0), cx)?,
                f::function_type(f::types(args2, cx)?, Val::EMPTY, cx)?, bare, cx)?,
            if f::eq(f::len(r, cx)?, Int(1), cx)?.bool()? { f::op_attr(op, Int(1), cx) } else { Some(Absent) }?,
            f::root_attr(text!("CConv"), cx)?, Absent, Absent, Absent, Absent, Bool(false)], ty, cx)?, r, bare, cx)?;
    if !f::present(were_tensors, cx)?.bool()? || { f::at(bare, Int(0), cx)?.bool()? } {
        Some(values)
    } else {
        f::map([f::items(were_tensors, cx)?, values, f::types(r, cx)?], |[was_tensor, x2, t], cx| {
            if f::eq(was_tensor, Bool(true), cx)?.bool()?
                && (convention::fn_is_unranked(t, cx)?.bool()? || {
                    cx.spend(1)?;
                    mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?
                }) {
                row_major::fn_adopted(x2, t, cx)
            } else {
                Some(x2)
            }
        }, cx)
    }
}
pub const RULE_CALL2: RuleDef = RuleDef::new("Call", 65538, code!(rule_call2));
fn rule_address([f, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let v = convention::fn_lowered_signature(f::r#type(r, cx)?, fn_bare(cx)?, Bool(false), cx)?;
    cx.spend(1)?;
    _ = f::guard(mg_dialects::llvm::types::owns(FromVal::from_val(cx, v)?).into_val(cx)?.bool()?,
        "llvm.owns(lowered_signature(type($r), bare(), false))", cx)?;
    let ty = f::r#type(r, cx)?;
    f::build(op!("llvm.mlir.addressof"), &[], &[f], ty, cx)
}
pub const RULE_ADDRESS: RuleDef = RuleDef::new("Address", 65539, code!(rule_address));
fn type_rule([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(t, Val::Type(Type::INDEX), cx)?.bool()?, "$t == index", cx)?;
    f::int_type(if f::eq(cx.option(text!("index-bitwidth"))?, Int(0), cx)?.bool()? {
        Some(Int(64))
    } else {
        cx.option(text!("index-bitwidth"))
    }?, cx)
}
fn type_rule2([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_builtin::fn_builtin_integer(f::r#type(t, cx)?, cx)?.bool()?, "Integer($t)", cx)?;
    _ = f::guard(f::lt(Int(0), f::width(t, cx)?, cx)?.bool()?, "width($t) > 0", cx)?;
    _ = f::guard(f::le(f::width(t, cx)?, Int(8388608), cx)?.bool()?, "width($t) <= 1 << 23", cx)?;
    f::int_type(f::width(t, cx)?, cx)
}
fn type_rule3([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::contains(f::list([
        Val::Type(Type::float(FloatFormat::F16)), Val::Type(Type::float(FloatFormat::BF16)),
        Val::Type(Type::float(FloatFormat::F32)), Val::Type(Type::float(FloatFormat::F64)),
        Val::Type(Type::float(FloatFormat::F80)), Val::Type(Type::float(FloatFormat::F128))], cx), t, cx)?.bool()? || {
        cx.spend(1)?;
        mg_dialects::llvm::types::owns(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?
    }, "contains([f16, bf16, f32, f64, f80, f128], $t) || llvm.owns($t)", cx)?;
    Some(t)
}
fn type_rule4([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(f::eq(f::rank(t, cx)?, Int(1), cx)?.bool()?, "rank($t) == 1", cx)?;
    f::with_element(t, f::lowered(f::element(t, cx)?, cx)?, cx)
}
fn type_rule5([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(f::eq(f::rank(t, cx)?, Int(0), cx)?.bool()?, "rank($t) == 0", cx)?;
    f::vector_type(f::list([Int(1)], cx), f::lowered(f::element(t, cx)?, cx)?, Val::EMPTY, cx)
}
fn type_rule6([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(!f::is_scalable(t, cx)?.bool()?, "!is_scalable($t)", cx)?;
    let subject = f::shape(t, cx)?;
    _ = f::guard(f::le(Int(1), f::len(subject, cx)?, cx)?.bool()?, "shape($t) is [$outer..., $last]", cx)?;
    let last = f::at(subject, f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    let outer = f::slice(subject, Int(0), f::add(f::sub(f::len(subject, cx)?, Int(1), cx)?, Int(0), cx)?, cx)?;
    f::fold(f::reverse(outer, cx)?,
        f::vector_type(f::list([last], cx), f::lowered(f::element(t, cx)?, cx)?, Val::EMPTY, cx)?,
        |[inner, size], cx| {
            f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE), f::list([size, inner], cx), cx)
        }, cx)
}
fn type_rule7([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constructed(t, Int(3), cx)?.bool()?, "$t is complex<$part>", cx)?;
    let part = f::constructed_from(t, Int(3), Int(0), cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), f::list(
        [f::list([f::lowered(part, cx)?, f::lowered(part, cx)?], cx), Bool(false), Absent, Bool(true), Bool(false)],
        cx), cx)
}
fn type_rule8([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_function(t, cx)?.bool()?, "is_function($t)", cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)
}
fn type_rule9([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_memref(t, cx)?.bool()?, "is_memref($t)", cx)?;
    cx.spend(1)?;
    _ = f::guard(mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?,
        "memref.is_strided($t)", cx)?;
    _ = f::guard(dialect_llvm::fn_llvm_native(f::r#type(f::lowered(f::element(t, cx)?, cx)?, cx)?, cx)?.bool()?,
        "llvm.Native(lowered(element($t)))", cx)?;
    llvm::fn_descriptor_type(t, f::rank(t, cx)?, cx)
}
fn type_rule10([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_memref(t, cx)?.bool()?, "is_memref($t)", cx)?;
    _ = f::guard(!f::is_ranked(t, cx)?.bool()?, "!is_ranked($t)", cx)?;
    cx.spend(1)?;
    _ = f::guard(
        f::le(Int(0), mg_dialects::memref::layout::space(FromVal::from_val(cx, t)?).into_val(cx)?, cx)?.bool()?,
        "memref.space($t) >= 0", cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), f::list([
        f::list([
            f::lowered(Val::Type(Type::INDEX), cx)?,
            f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), Bool(false),
        Absent, Bool(true), Bool(false)], cx), cx)
}
fn type_rule11([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Absent) }
fn requirement([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::le(Int(0), cx.option(text!("index-bitwidth"))?, cx)?.bool()?
        && f::le(cx.option(text!("index-bitwidth"))?, Int(128), cx)?.bool()? {
        Some(Absent)
    } else {
        f::add(text!("takes a number from 0 to 128 as its index-bitwidth, not "),
            f::text(cx.option(text!("index-bitwidth"))?, cx)?, cx)
    }
}
pub const PASS_CONVERT_FUNC_TO_LLVM: PassDef = PassDef { name: "convert-func-to-llvm",
    summary: "Lower functions, calls and returns to `llvm`.", options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer."),
        OptionDef::new("use-bare-ptr-memref-call-conv", OptionValue::Bool(false),
            "Pass each memref as the address of its buffer. Its sizes, strides and offset must then be static.")],
    counters: &[], requirements: &[code!(requirement)], kind: PassKind::Lowering(
        Target { preparations: &[
            ("mg_lowering::memory::place_descriptors", Some(mg_lowering::memory::place_descriptors)),
            ("mg_lowering::memory::receive_tensors", Some(mg_lowering::memory::receive_tensors))], forbidden: &[],
            within: None, legal: &["llvm"], illegal: &[
                "func", "mg_memory.row_major", "mg_memory.release", "mg_memory.slot", "mg_memory.unranked_in",
                "mg_memory.restore"], retyped: &[], types: &[
                code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
                code!(type_rule6), code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10),
                code!(type_rule11)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_FUNC_TO_LLVM };
