// Generated from gpu/rules/kernels.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::llvm as dialect_llvm;
use mg_dialects::generated::gpu as dialect_gpu;
use super::*;
pub fn fn_call_libdevice(name: Val, xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::width(f::at(xs, Int(0), cx)?, cx)?, Int(16), cx)?.bool()? {
        let ty = f::r#type(f::at(xs, Int(0), cx)?, cx)?;
        let operand = f::at(lowering::llvm::fn_call(f::add(f::add(text!("__nv_"), name, cx)?, text!("f"), cx)?,
            f::map([xs],
                |[x], cx| { f::build(op!("llvm.fpext"), &[x], &[], Val::Type(Type::float(FloatFormat::F32)), cx) },
                cx)?, f::list([Val::Type(Type::float(FloatFormat::F32))], cx), cx)?, Int(0), cx)?;
        f::build(op!("llvm.fptrunc"), &[operand], &[], ty, cx)
    } else {
        f::at(lowering::llvm::fn_call(f::add(f::add(text!("__nv_"), name, cx)?, f::at(
            f::list([text!("f"), text!("")], cx), f::position(
                f::list([Val::Type(Type::float(FloatFormat::F32)), Val::Type(Type::float(FloatFormat::F64))], cx),
                f::r#type(f::at(xs, Int(0), cx)?, cx)?, cx)?, cx)?, cx)?, xs,
            f::list([f::r#type(f::at(xs, Int(0), cx)?, cx)?], cx), cx)?, Int(0), cx)
    }
}
pub fn fn_by_libdevice(name: Val, xs: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if !f::is_vector(f::at(xs, Int(0), cx)?, cx)?.bool()? {
        fn_call_libdevice(name, xs, cx)
    } else {
        let lanes = f::map([xs], |[x], cx| { lowering::llvm::fn_lanes(x, cx) }, cx)?;
        lowering::llvm::fn_from_lanes(f::map([f::range(f::element_count(f::at(xs, Int(0), cx)?, cx)?, cx)?],
            |[at], cx| { fn_call_libdevice(name, f::map([lanes], |[all], cx| { f::at(all, at, cx) }, cx)?, cx) }, cx)?,
            f::r#type(f::at(xs, Int(0), cx)?, cx)?, cx)
    }
}
pub fn fn_widened(register: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    lowering::llvm::fn_resize(register, Val::Type(Type::INDEX), Bool(false), cx)
}
pub fn fn_promoted(x: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if f::eq(f::r#type(x, cx)?, Val::Type(Type::float(FloatFormat::F64)), cx)?.bool()? {
        Some(x)
    } else if f::is_float(x, cx)?.bool()? {
        f::build(op!("llvm.fpext"), &[x], &[], Val::Type(Type::float(FloatFormat::F64)), cx)
    } else {
        lowering::llvm::fn_resize(x, dialect_gpu::fn_gpu_promoted_type(x, cx)?,
            Bool(f::lt(Int(1), f::width(x, cx)?, cx)?.bool()? && !f::is_unsigned(x, cx)?.bool()?), cx)
    }
}
fn rule_kernel([name, f, arg_attrs, shared, block_size, body]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::contains(f::list([Val::Type(Type::int(32)), Val::Type(Type::int(64))], cx),
        f::lowered(Val::Type(Type::INDEX), cx)?, cx)?.bool()?
        || f::refuse(text!("index-bitwidth must be 32 or 64"), cx)?.bool()?,
        "contains([i32, i64], lowered(index)) || refuse(\"index-bitwidth must be 32 or 64\")", cx)?;
    _ = f::guard(f::eq(f::lowered(Val::Type(Type::INDEX), cx)?, Val::Type(Type::int(64)), cx)?.bool()?
        || !f::any(f::map([f::inputs(f, cx)?],
            |[t], cx| { Some(Bool(f::is_memref(t, cx)?.bool()? && f::is_index(t, cx)?.bool()?)) }, cx)?, cx)?.bool()?
        || f::refuse(
            text!("the host has 64 bits for each element of a memref of `index`, and this kernel would have fewer"),
            cx)?.bool()?, "lowered(index) == i64 || !any(map(inputs($f), |$t| is_memref($t) && is_index($t))) || refuse(\"the host has 64 bits for each element of a memref of `index`, and this kernel would have fewer\")",
        cx)?;
    let is_kernel = f::present(f::root_attr(text!("gpu.kernel"), cx)?, cx)?;
    let bare = f::list([
        cx.option(text!("use-bare-ptr-memref-call-conv"))?,
        if is_kernel.bool()? { cx.option(text!("bare-ptr-where-static")) } else { Some(Bool(false)) }?], cx);
    let buffers = f::slice(f::region_types(body, cx)?, f::len(f::inputs(f, cx)?, cx)?,
        f::len(f::region_types(body, cx)?, cx)?, cx)?;
    let mark = if is_kernel.bool()? { f::root_attr(text!("gpu.kernel"), cx) } else { Some(Absent) }?;
    let types = lowering::convention::fn_all_passed_types(f, bare, cx)?;
    let arg = f::open_region(types, cx)?;
    let attributed = f::map([f::range(f::len(buffers, cx)?, cx)?, buffers], |[at, t2], cx| {
        let element = f::lowered(f::element(t2, cx)?, cx)?;
        let address = if f::le(shared, at, cx)?.bool()? {
            let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
            let operand = lowering::descriptors::fn_index_constant(f::element_count(t2, cx)?, cx)?;
            f::build(op!("llvm.alloca"), &[operand], &[Absent, element], ty, cx)
        } else {
            let ty2 = dialect_llvm::fn_llvm_ptr_in(Int(3), cx)?;
            f::build(op!("llvm.mlir.addressof"), &[], &[(Build { opcode: op!("llvm.mlir.global"), parts: &[],
                attrs: &[
                    f::add(f::add(f::add(text!("__wg_"), name, cx)?, text!("_"), cx)?, f::text(at, cx)?, cx)?, Absent,
                    Absent, Absent, Absent, Absent, Absent,
                    f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE),
                        f::list([f::element_count(t2, cx)?, element], cx), cx)?, Int(7), Absent, Absent, Int(3)],
                properties: &[], named: &[], rest: Absent, types: Absent }).request(cx)?], ty2, cx)
        }?;
        let pointer = lowering::descriptors::fn_in_space(address, lowering::llvm::fn_pointer_type(t2, cx)?, cx)?;
        lowering::descriptors::fn_row_major(t2, pointer, pointer, Val::EMPTY, cx)
    }, cx)?;
    _ = f::start_inlining(body, f::add(lowering::convention::fn_received(arg, f, bare, cx)?, attributed, cx)?, Absent,
        cx)?;
    (Build { opcode: op!("llvm.func"), parts: &[f::close_region(cx)?], attrs: &[
        name, Absent, Absent, Absent, Absent, Absent, Absent,
        lowering::convention::fn_passed_attrs(arg_attrs, f, bare, cx)?, Absent, Absent, Absent, Absent, Absent, Absent,
        Absent, Absent, Absent, Absent, lowering::convention::fn_lowered_signature(f, bare, Bool(false), cx)?],
        properties: &[], named: &[
            ("gpu.kernel", mark), ("nvvm.kernel", mark),
            ("nvvm.maxntid", if is_kernel.bool()? && f::present(block_size, cx)?.bool()? {
                f::dense_array(block_size, Val::Type(Type::int(32)), cx)
            } else {
                Some(Absent)
            }?)], rest: Absent, types: Absent }).stage(cx)
}
pub const RULE_KERNEL: RuleDef = RuleDef::new("Kernel", 65539, code!(rule_kernel));
fn rule_kernel_return([xs]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let operand = lowering::convention::fn_pack(
        f::map([xs], |[x], cx| { lowering::convention::fn_returned(x, lowering::func::fn_bare(cx)?, cx) }, cx)?, cx)?;
    f::build(op!("llvm.return"), &[operand], &[], Absent, cx)
}
pub const RULE_KERNEL_RETURN: RuleDef = RuleDef::new("KernelReturn", 65538, code!(rule_kernel_return));
fn rule_coordinate([d]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_widened(if f::eq(d, Int(0), cx)?.bool()? {
        f::build(op!("nvvm.read.ptx.sreg.tid.x"), &[], &[], Val::Type(Type::int(32)), cx)
    } else if f::eq(d, Int(1), cx)?.bool()? {
        f::build(op!("nvvm.read.ptx.sreg.tid.y"), &[], &[], Val::Type(Type::int(32)), cx)
    } else {
        f::build(op!("nvvm.read.ptx.sreg.tid.z"), &[], &[], Val::Type(Type::int(32)), cx)
    }?, cx)
}
pub const RULE_COORDINATE: RuleDef = RuleDef::new("Coordinate", 65538, code!(rule_coordinate));
fn rule_coordinate2([d]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_widened(if f::eq(d, Int(0), cx)?.bool()? {
        f::build(op!("nvvm.read.ptx.sreg.ctaid.x"), &[], &[], Val::Type(Type::int(32)), cx)
    } else if f::eq(d, Int(1), cx)?.bool()? {
        f::build(op!("nvvm.read.ptx.sreg.ctaid.y"), &[], &[], Val::Type(Type::int(32)), cx)
    } else {
        f::build(op!("nvvm.read.ptx.sreg.ctaid.z"), &[], &[], Val::Type(Type::int(32)), cx)
    }?, cx)
}
pub const RULE_COORDINATE2: RuleDef = RuleDef::new("Coordinate", 65538, code!(rule_coordinate2));
fn rule_coordinate3([d]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_widened(if f::eq(d, Int(0), cx)?.bool()? {
        f::build(op!("nvvm.read.ptx.sreg.ntid.x"), &[], &[], Val::Type(Type::int(32)), cx)
    } else if f::eq(d, Int(1), cx)?.bool()? {
        f::build(op!("nvvm.read.ptx.sreg.ntid.y"), &[], &[], Val::Type(Type::int(32)), cx)
    } else {
        f::build(op!("nvvm.read.ptx.sreg.ntid.z"), &[], &[], Val::Type(Type::int(32)), cx)
    }?, cx)
}
pub const RULE_COORDINATE3: RuleDef = RuleDef::new("Coordinate", 65538, code!(rule_coordinate3));
fn rule_coordinate4([d]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_widened(if f::eq(d, Int(0), cx)?.bool()? {
        f::build(op!("nvvm.read.ptx.sreg.nctaid.x"), &[], &[], Val::Type(Type::int(32)), cx)
    } else if f::eq(d, Int(1), cx)?.bool()? {
        f::build(op!("nvvm.read.ptx.sreg.nctaid.y"), &[], &[], Val::Type(Type::int(32)), cx)
    } else {
        f::build(op!("nvvm.read.ptx.sreg.nctaid.z"), &[], &[], Val::Type(Type::int(32)), cx)
    }?, cx)
}
pub const RULE_COORDINATE4: RuleDef = RuleDef::new("Coordinate", 65538, code!(rule_coordinate4));
fn rule_global_id([d, root]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(root, cx)?;
    let operand = f::build(op!("gpu.block_id"), &[], &[d], ty, cx)?;
    let operand2 = f::build(op!("gpu.block_dim"), &[], &[d], ty, cx)?;
    let operand3 = f::build(op!("llvm.mul"), &[operand, operand2], &[], ty, cx)?;
    let operand4 = f::build(op!("gpu.thread_id"), &[], &[d], ty, cx)?;
    f::build(op!("llvm.add"), &[operand3, operand4], &[], ty, cx)
}
pub const RULE_GLOBAL_ID: RuleDef = RuleDef::new("GlobalId", 65538, code!(rule_global_id));
fn rule_barrier([]: [Val; 0], cx: &mut Cx) -> Option<Val> { f::build(op!("nvvm.barrier0"), &[], &[], Absent, cx) }
pub const RULE_BARRIER: RuleDef = RuleDef::new("Barrier", 65538, code!(rule_barrier));
fn rule_dynamic_shared([r]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let ty = dialect_llvm::fn_llvm_ptr_in(Int(3), cx)?;
    let address = f::build(op!("llvm.mlir.addressof"), &[], &[(Build { opcode: op!("llvm.mlir.global"), parts: &[],
        attrs: &[
            text!("__dynamic_shared"), Absent, Absent, Absent, Int(16), Absent, Absent,
            f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE),
                f::list([Int(0), Val::Type(Type::int(8))], cx), cx)?, Int(0), Absent, Absent, Int(3)], properties: &[],
        named: &[], rest: Absent, types: Absent }).request(cx)?], ty, cx)?;
    lowering::descriptors::fn_row_major(f::r#type(r, cx)?, address, address,
        f::list([lowering::descriptors::fn_index_constant(Int(0), cx)?], cx), cx)
}
pub const RULE_DYNAMIC_SHARED: RuleDef = RuleDef::new("DynamicShared", 65538, code!(rule_dynamic_shared));
fn rule_kernel_print([xs, format]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    let v = f::list([lowering::llvm::fn_c_string(format, cx)?], cx);
    let args2 = f::add(v, f::map([xs], |[x], cx| fn_promoted(x, cx), cx)?, cx)?;
    let types = f::lowered_types(args2, cx)?;
    let name = f::add(text!("mg_print_"), f::digest(types, cx)?, cx)?;
    let arg = f::open_region(types, cx)?;
    let text = f::at(arg, Int(0), cx)?;
    let fields = f::slice(arg, Int(1), f::len(arg, cx)?, cx)?;
    let packed = if f::eq(f::len(fields, cx)?, Int(0), cx)?.bool()? {
        lowering::llvm::fn_null(cx)
    } else {
        lowering::descriptors::fn_spill(lowering::descriptors::fn_struct_of(f::make_declared(
            Val::Declaration(&dialect_llvm::STRUCT_TYPE),
            f::list([f::lowered_types(fields, cx)?, Bool(false), Absent, Bool(true), Bool(false)], cx), cx)?, fields,
            cx)?, cx)
    }?;
    _ = lowering::llvm::fn_call(text!("vprintf"), f::list([text, packed], cx), f::list([Val::Type(Type::int(32))], cx),
        cx)?;
    _ = f::build(op!("llvm.return"), &[Val::EMPTY], &[], Absent, cx)?;
    let printer = (Build { opcode: op!("llvm.func"), parts: &[f::close_region(cx)?],
        attrs: &[
            name, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
            Absent, Absent, Absent, Absent, Absent, lowering::llvm::fn_signature(types, Val::EMPTY, Bool(false), cx)?,
            Int(7)], properties: &[], named: &[], rest: Absent, types: Absent }).request(cx)?;
    f::build(op!("llvm.call"), &[args2, Val::EMPTY], &[
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        printer], Val::EMPTY, cx)
}
pub const RULE_KERNEL_PRINT: RuleDef = RuleDef::new("KernelPrint", 65538, code!(rule_kernel_print));
fn rule_kernel_assert([holds]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let fails = cx.new_block();
    let holds2 = cx.new_block();
    _ = f::build(op!("llvm.cond_br"),
        &[holds, f::add(f::list([holds2], cx), Val::EMPTY, cx)?, f::add(f::list([fails], cx), Val::EMPTY, cx)?], &[],
        Absent, cx)?;
    let args2 = f::label(fails, cx)?;
    _ = f::of_length(args2, Int(0), cx)?;
    _ = f::build(op!("llvm.intr.trap"), &[], &[], Absent, cx)?;
    _ = f::build(op!("llvm.unreachable"), &[], &[], Absent, cx)?;
    let args3 = f::label(holds2, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    Some(Val::EMPTY)
}
pub const RULE_KERNEL_ASSERT: RuleDef = RuleDef::new("KernelAssert", 131074, code!(rule_kernel_assert));
fn rule_unary_from_libdevice([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("acos"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice));
fn rule_unary_from_libdevice2([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("acosh"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE2: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice2));
fn rule_unary_from_libdevice3([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("asin"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE3: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice3));
fn rule_unary_from_libdevice4([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("asinh"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE4: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice4));
fn rule_unary_from_libdevice5([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("atan"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE5: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice5));
fn rule_unary_from_libdevice6([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("atanh"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE6: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice6));
fn rule_unary_from_libdevice7([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("cbrt"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE7: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice7));
fn rule_unary_from_libdevice8([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("cos"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE8: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice8));
fn rule_unary_from_libdevice9([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("cosh"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE9: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice9));
fn rule_unary_from_libdevice10([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("erf"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE10: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice10));
fn rule_unary_from_libdevice11([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("erfc"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE11: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice11));
fn rule_unary_from_libdevice12([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("exp"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE12: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice12));
fn rule_unary_from_libdevice13([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("exp2"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE13: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice13));
fn rule_unary_from_libdevice14([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("expm1"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE14: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice14));
fn rule_unary_from_libdevice15([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("log"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE15: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice15));
fn rule_unary_from_libdevice16([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("log10"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE16: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice16));
fn rule_unary_from_libdevice17([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("log1p"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE17: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice17));
fn rule_unary_from_libdevice18([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("log2"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE18: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice18));
fn rule_unary_from_libdevice19([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("sin"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE19: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice19));
fn rule_unary_from_libdevice20([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("sinh"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE20: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice20));
fn rule_unary_from_libdevice21([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("tan"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE21: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice21));
fn rule_unary_from_libdevice22([x]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("tanh"), f::list([x], cx), cx)
}
pub const RULE_UNARY_FROM_LIBDEVICE22: RuleDef = RuleDef::new("UnaryFromLibdevice", 131074,
    code!(rule_unary_from_libdevice22));
fn rule_binary_from_libdevice([x, y]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("pow"), f::list([x, y], cx), cx)
}
pub const RULE_BINARY_FROM_LIBDEVICE: RuleDef = RuleDef::new("BinaryFromLibdevice", 131074,
    code!(rule_binary_from_libdevice));
fn rule_binary_from_libdevice2([x, y]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("atan2"), f::list([x, y], cx), cx)
}
pub const RULE_BINARY_FROM_LIBDEVICE2: RuleDef = RuleDef::new("BinaryFromLibdevice", 131074,
    code!(rule_binary_from_libdevice2));
fn rule_binary_from_libdevice3([x, y]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    fn_by_libdevice(text!("fmod"), f::list([x, y], cx), cx)
}
pub const RULE_BINARY_FROM_LIBDEVICE3: RuleDef = RuleDef::new("BinaryFromLibdevice", 131074,
    code!(rule_binary_from_libdevice3));
fn rule_power_from_libdevice([x, n, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::lt(f::width(n, cx)?, f::precision(x, cx)?, cx)?.bool()?, "width($n) < precision($x)", cx)?;
    let ty = f::r#type(root, cx)?;
    let ty2 = f::r#type(x, cx)?;
    let operand = f::build(op!("llvm.sitofp"), &[n], &[], ty2, cx)?;
    f::build(op!("math.powf"), &[x, operand], &[], ty, cx)
}
pub const RULE_POWER_FROM_LIBDEVICE: RuleDef = RuleDef::new("PowerFromLibdevice", 131075,
    code!(rule_power_from_libdevice));
fn rule_large_power_from_libdevice([x, n, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(f::precision(x, cx)?, f::width(n, cx)?, cx)?.bool()?, "width($n) >= precision($x)", cx)?;
    _ = f::guard(f::le(f::width(x, cx)?, Int(64), cx)?.bool()?, "width($x) <= 64", cx)?;
    let wide = f::with_element(x, Val::Type(Type::float(FloatFormat::F64)), cx)?;
    let operand = if f::eq(wide, f::r#type(x, cx)?, cx)?.bool()? {
        Some(x)
    } else {
        f::build(op!("llvm.fpext"), &[x], &[], wide, cx)
    }?;
    let base = f::build(op!("llvm.intr.fabs"), &[operand], &[], Absent, cx)?;
    let power = fn_by_libdevice(text!("pow"), f::list([base, f::build(op!("llvm.sitofp"), &[n], &[], wide, cx)?], cx),
        cx)?;
    let size = if f::eq(wide, f::r#type(x, cx)?, cx)?.bool()? {
        Some(power)
    } else {
        let ty = f::r#type(x, cx)?;
        f::build(op!("llvm.fptrunc"), &[power], &[], ty, cx)
    }?;
    let ty2 = f::r#type(root, cx)?;
    let operand2 = lowering::math::fn_is_odd(n, cx)?;
    let operand3 = f::build(op!("llvm.intr.copysign"), &[size, x], &[], ty2, cx)?;
    f::build(op!("llvm.select"), &[operand2, operand3, size], &[], ty2, cx)
}
pub const RULE_LARGE_POWER_FROM_LIBDEVICE: RuleDef = RuleDef::new("LargePowerFromLibdevice", 131075,
    code!(rule_large_power_from_libdevice));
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
    lowering::llvm::fn_descriptor_type(t, f::rank(t, cx)?, cx)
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
fn requirement2([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    if f::contains(f::list([text!("improved"), text!("basic"), text!("none")], cx), cx.option(text!("complex-range"))?,
        cx)?.bool()? {
        Some(Absent)
    } else {
        Some(text!("takes improved, basic or none as its complex-range"))
    }
}
pub const PASS_CONVERT_GPU_TO_NVVM: PassDef = PassDef { name: "convert-gpu-to-nvvm",
    summary: "Lower each `gpu.module` to `nvvm` and `llvm`.", options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer."),
        OptionDef::new("parallel", OptionValue::Bool(false), "Make one `scf.parallel` of the parallel dimensions, which can become a GPU kernel. An op with the attribute `mg.in_order` is excepted."),
        OptionDef::new("use-bare-ptr-memref-call-conv", OptionValue::Bool(false),
            "Pass each memref as the address of its buffer. Its sizes, strides and offset must then be static."),
        OptionDef::new("complex-range", OptionValue::String("improved"), "`improved`, `basic` or `none`. Division avoids overflow and follows C at zeros and infinities, whichever it is."),
        OptionDef::new("bare-ptr-where-static", OptionValue::Bool(false),
            "Pass a kernel one pointer for each memref that is wholly static.")], counters: &[],
    requirements: &[code!(requirement), code!(requirement2)], kind: PassKind::Lowering(
        Target { preparations: &[
            ("mg_lowering::memory::place_descriptors", None), ("mg_lowering::memory::receive_tensors", None)],
            forbidden: &[], within: Some("gpu.module"), legal: &[
                "llvm", "arith", "cf", "memref", "scf", "math", "complex.bitcast", "complex.constant", "complex.create",
                "complex.im", "complex.re", "nvvm", "gpu.barrier", "nvvm"], illegal: &[
                "mg", "mg_memory.scratch", "tensor", "bufferization", "linalg.pack", "linalg.softmax", "linalg.unpack",
                "ml_program.global", "ml_program.global_load", "ml_program.global_load_const",
                "ml_program.global_store", "mg_memory.loan", "mg_memory.share", "mg_memory.open_list",
                "mg_memory.close_list", "mg_memory.enter", "mg_memory.sweep", "mg_memory.claim", "mg_memory.settle",
                "linalg.Structured", "affine", "scf", "memref.subview", "memref.expand_shape", "memref.collapse_shape",
                "memref.transpose", "memref", "mg_memory.slot", "mg_memory.unranked_in", "mg_memory.restore", "arith",
                "cf", "func", "mg_memory.row_major", "mg_memory.release", "index", "complex.bitcast",
                "complex.constant", "complex.create", "complex.im", "complex.re", "complex", "math", "ub", "vector",
                "gpu.lane_id", "gpu.shuffle", "gpu.subgroup_reduce", "gpu.all_reduce", "mg_offload.reduce_block",
                "gpu.func", "gpu.return", "gpu.thread_id", "gpu.block_id", "gpu.block_dim", "gpu.grid_dim",
                "gpu.global_id", "gpu.barrier", "gpu.dynamic_shared_memory", "gpu.printf"], retyped: &[],
            types: &[
                code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
                code!(type_rule6), code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10),
                code!(type_rule11)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_CONVERT_GPU_TO_NVVM };
