// Generated from gpu/rules/host.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::builtin as dialect_builtin;
use mg_dialects::generated::llvm as dialect_llvm;
use mg_dialects::generated::gpu as dialect_gpu;
use super::*;
pub fn fn_tokens(results: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([results], |[_], cx| { lowering::llvm::fn_null(cx) }, cx)
}
pub fn fn_as_i64(n: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    lowering::llvm::fn_resize(n, Val::Type(Type::int(64)), Bool(false), cx)
}
pub fn fn_generic_address(m: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    lowering::descriptors::fn_in_space(lowering::descriptors::fn_address(m, Val::EMPTY, cx)?,
        f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?, cx)
}
fn rule_wait([r]: [Val; 1], cx: &mut Cx) -> Option<Val> { fn_tokens(r, cx) }
pub const RULE_WAIT: RuleDef = RuleDef::new("Wait", 65538, code!(rule_wait));
fn rule_device_alloc([sizes, shared, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(lowering::descriptors::fn_is_contiguous(f::r#type(f::at(r, Int(0), cx)?, cx)?, cx)?.bool()?,
        "is_contiguous(type($r[0]))", cx)?;
    let v = f::r#type(f::at(r, Int(0), cx)?, cx)?;
    cx.spend(1)?;
    _ = f::guard(
        f::eq(mg_dialects::memref::layout::offset(FromVal::from_val(cx, v)?).into_val(cx)?, Int(0), cx)?.bool()?,
        "memref.offset(type($r[0])) == 0", cx)?;
    let m = f::at(r, Int(0), cx)?;
    let tokens = f::slice(r, Int(1), f::len(r, cx)?, cx)?;
    let bytes = fn_as_i64(lowering::descriptors::fn_bytes_in(
        lowering::descriptors::fn_product(f::shape(m, cx)?, sizes, cx)?, f::element(m, cx)?, cx)?, cx)?;
    let v2 = lowering::llvm::fn_null(cx)?;
    let room = f::at(lowering::llvm::fn_call(text!("mgpuMemAlloc"), f::list([
        bytes, v2,
        f::build(op!("llvm.mlir.constant"), &[], &[if shared.bool()? { Some(Int(1)) } else { Some(Int(0)) }?],
            Val::Type(Type::int(8)), cx)?], cx),
        f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)?,
        Int(0), cx)?;
    let pointer = lowering::descriptors::fn_in_space(room, lowering::llvm::fn_pointer_type(m, cx)?, cx)?;
    let v3 = f::list([lowering::descriptors::fn_row_major(f::r#type(m, cx)?, pointer, pointer, sizes, cx)?], cx);
    f::add(v3, fn_tokens(tokens, cx)?, cx)
}
pub const RULE_DEVICE_ALLOC: RuleDef = RuleDef::new("DeviceAlloc", 65539, code!(rule_device_alloc));
fn rule_device_free([m, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = lowering::llvm::fn_call(text!("mgpuMemFree"), f::list([
        lowering::descriptors::fn_in_space(lowering::descriptors::fn_field(m, f::list([Int(0)], cx), cx)?,
            f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?, cx)?,
        lowering::llvm::fn_null(cx)?], cx), Val::EMPTY, cx)?;
    fn_tokens(r, cx)
}
pub const RULE_DEVICE_FREE: RuleDef = RuleDef::new("DeviceFree", 65538, code!(rule_device_free));
fn rule_transfer([to, from, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(lowering::descriptors::fn_is_contiguous(f::r#type(to, cx)?, cx)?.bool()?, "is_contiguous(type($to))",
        cx)?;
    _ = f::guard(lowering::descriptors::fn_is_contiguous(f::r#type(from, cx)?, cx)?.bool()?,
        "is_contiguous(type($from))", cx)?;
    let bytes = fn_as_i64(lowering::descriptors::fn_bytes_in(lowering::descriptors::fn_element_total(from, cx)?,
        f::element(from, cx)?, cx)?, cx)?;
    let stream = lowering::llvm::fn_call(text!("mgpuStreamCreate"), Val::EMPTY,
        f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)?;
    let arg = f::at(stream, Int(0), cx)?;
    _ = lowering::llvm::fn_call(text!("mgpuMemcpy"),
        f::list([fn_generic_address(to, cx)?, fn_generic_address(from, cx)?, bytes, arg], cx), Val::EMPTY, cx)?;
    _ = lowering::llvm::fn_call(text!("mgpuStreamSynchronize"), stream, Val::EMPTY, cx)?;
    _ = lowering::llvm::fn_call(text!("mgpuStreamDestroy"), stream, Val::EMPTY, cx)?;
    fn_tokens(r, cx)
}
pub const RULE_TRANSFER: RuleDef = RuleDef::new("Transfer", 65539, code!(rule_transfer));
fn rule_fill([m, x, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(lowering::descriptors::fn_is_contiguous(f::r#type(m, cx)?, cx)?.bool()?, "is_contiguous(type($m))",
        cx)?;
    _ = f::guard(!f::is_vector(x, cx)?.bool()?, "!is_vector($x)", cx)?;
    _ = f::guard(f::eq(f::width(x, cx)?, Int(16), cx)?.bool()? || f::eq(f::width(x, cx)?, Int(32), cx)?.bool()?,
        "width($x) == 16 || width($x) == 32", cx)?;
    let ty = f::int_type(f::width(x, cx)?, cx)?;
    let bits = f::build(op!("llvm.bitcast"), &[x], &[], ty, cx)?;
    let stream = lowering::llvm::fn_call(text!("mgpuStreamCreate"), Val::EMPTY,
        f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)?;
    let arg = f::at(stream, Int(0), cx)?;
    _ = lowering::llvm::fn_call(f::add(text!("mgpuMemset"), f::text(f::width(x, cx)?, cx)?, cx)?,
        f::list(
            [fn_generic_address(m, cx)?, bits, fn_as_i64(lowering::descriptors::fn_element_total(m, cx)?, cx)?, arg],
            cx), Val::EMPTY, cx)?;
    _ = lowering::llvm::fn_call(text!("mgpuStreamSynchronize"), stream, Val::EMPTY, cx)?;
    _ = lowering::llvm::fn_call(text!("mgpuStreamDestroy"), stream, Val::EMPTY, cx)?;
    fn_tokens(r, cx)
}
pub const RULE_FILL: RuleDef = RuleDef::new("Fill", 131075, code!(rule_fill));
fn rule_fill_by_transfer([m, x, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(lowering::descriptors::fn_is_contiguous(f::r#type(m, cx)?, cx)?.bool()?, "is_contiguous(type($m))",
        cx)?;
    _ = f::guard(f::eq(f::r#type(x, cx)?, f::element(m, cx)?, cx)?.bool()?, "type($x) == element($m)", cx)?;
    let count = lowering::descriptors::fn_element_total(m, cx)?;
    let bytes = lowering::descriptors::fn_bytes_in(count, f::element(m, cx)?, cx)?;
    let buffer = lowering::descriptors::fn_malloc(bytes, cx)?;
    let operand = lowering::descriptors::fn_index_constant(Int(0), cx)?;
    let operand2 = lowering::descriptors::fn_index_constant(Int(1), cx)?;
    let types = f::list([count], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let i = f::at(arg, Int(0), cx)?;
    let operand3 = lowering::descriptors::fn_advance(buffer, i, f::element(m, cx)?, Int(3), cx)?;
    _ = f::build(op!("llvm.store"), &[x, operand3], &[Absent, Absent, Absent, Absent, Int(1)], Absent, cx)?;
    _ = f::build(op!("scf.yield"), &[Val::EMPTY], &[], Absent, cx)?;
    _ = f::build(op!("scf.for"), &[operand, count, operand2, Val::EMPTY, f::close_region(cx)?], &[], Absent, cx)?;
    let stream = lowering::llvm::fn_call(text!("mgpuStreamCreate"), Val::EMPTY,
        f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)?;
    let arg2 = f::at(stream, Int(0), cx)?;
    _ = lowering::llvm::fn_call(text!("mgpuMemcpy"),
        f::list([fn_generic_address(m, cx)?, buffer, fn_as_i64(bytes, cx)?, arg2], cx), Val::EMPTY, cx)?;
    _ = lowering::llvm::fn_call(text!("mgpuStreamSynchronize"), stream, Val::EMPTY, cx)?;
    _ = lowering::llvm::fn_call(text!("mgpuStreamDestroy"), stream, Val::EMPTY, cx)?;
    _ = lowering::llvm::fn_call(text!("free"), f::list([buffer], cx), Val::EMPTY, cx)?;
    fn_tokens(r, cx)
}
pub const RULE_FILL_BY_TRANSFER: RuleDef = RuleDef::new("FillByTransfer", 65539, code!(rule_fill_by_transfer));
fn rule_register([m]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    lowering::llvm::fn_call(text!("mgpuMemHostRegisterMemRef"), f::list([
        fn_as_i64(lowering::descriptors::fn_field(m, f::list([Int(0)], cx), cx)?, cx)?,
        lowering::descriptors::fn_field(m, f::list([Int(1)], cx), cx)?,
        fn_as_i64(lowering::descriptors::fn_bytes_in(lowering::descriptors::fn_index_constant(Int(1), cx)?,
            f::element(m, cx)?, cx)?, cx)?], cx), Val::EMPTY, cx)
}
pub const RULE_REGISTER: RuleDef = RuleDef::new("Register", 65538, code!(rule_register));
fn rule_register2([m]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    lowering::llvm::fn_call(text!("mgpuMemHostUnregisterMemRef"), f::list([
        fn_as_i64(lowering::descriptors::fn_field(m, f::list([Int(0)], cx), cx)?, cx)?,
        lowering::descriptors::fn_field(m, f::list([Int(1)], cx), cx)?,
        fn_as_i64(lowering::descriptors::fn_bytes_in(lowering::descriptors::fn_index_constant(Int(1), cx)?,
            f::element(m, cx)?, cx)?, cx)?], cx), Val::EMPTY, cx)
}
pub const RULE_REGISTER2: RuleDef = RuleDef::new("Register", 65538, code!(rule_register2));
fn rule_launch_with_scalars([gx, gy, gz, bx, by, bz, cx2, cy, cz, shared, args2, kernel, r]: [Val; 13], cx: &mut Cx) -> Option<Val> {
    let scalars = f::concat(f::map([args2], |[x], cx| {
        lowering::convention::fn_passed(x, x, f::list(
            [cx.option(text!("use-bare-pointers-for-kernels"))?, cx.option(text!("bare-ptr-where-static"))?], cx), cx)
    }, cx)?, cx)?;
    _ = f::build(op!("gpu.launch_func"),
        &[Val::EMPTY, gx, gy, gz, bx, by, bz, cx2, cy, cz, shared, scalars, Val::EMPTY], &[kernel], Val::EMPTY, cx)?;
    fn_tokens(r, cx)
}
pub const RULE_LAUNCH_WITH_SCALARS: RuleDef = RuleDef::new("LaunchWithScalars", 65538, code!(rule_launch_with_scalars));
pub fn fn_binary_name(module: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(module, text!("_binary"), cx)
}
pub fn fn_loader_name(module: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(module, text!("_load"), cx)
}
fn rule_kernel_binary([name, handler, all]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let objects = mg_gpu::binary::selection::selected(FromVal::from_val(cx, all)?,
        FromVal::from_val(cx, handler)?).into_val(cx)?;
    let image = f::add(dialect_gpu::fn_gpu_object_text(objects, cx)?, text!("\0"), cx)?;
    _ = f::build(op!("llvm.mlir.global"), &[Absent], &[
        fn_binary_name(name, cx)?, Absent, Absent, Absent, Int(8), Absent, Absent,
        f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE),
            f::list([f::len(image, cx)?, Val::Type(Type::int(8))], cx), cx)?, Int(7), Bool(true), image], Absent, cx)?;
    let arg = f::open_region(Val::EMPTY, cx)?;
    let operand = f::list([lowering::llvm::fn_null(cx)?], cx);
    _ = f::build(op!("llvm.return"), &[operand], &[], Absent, cx)?;
    _ = f::build(op!("llvm.mlir.global"), &[f::close_region(cx)?], &[
        f::add(name, text!("_module"), cx)?, Absent, Absent, Absent, Absent, Absent, Absent,
        f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?, Int(7)], Absent, cx)?;
    let arg2 = f::open_region(Val::EMPTY, cx)?;
    let load = cx.new_block();
    let done = cx.new_block();
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let slot = f::build(op!("llvm.mlir.addressof"), &[], &[f::add(name, text!("_module"), cx)?], ty, cx)?;
    let ty2 = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let known = f::build(op!("llvm.load"), &[slot], &[], ty2, cx)?;
    let operand2 = lowering::llvm::fn_null(cx)?;
    let operand3 = f::build(op!("llvm.icmp"), &[known, operand2], &[Int(0)], Val::Type(Type::int(1)), cx)?;
    _ = f::build(op!("llvm.cond_br"), &[
        operand3, f::add(f::list([load], cx), Val::EMPTY, cx)?, f::add(f::list([done], cx), f::list([known], cx), cx)?],
        &[], Absent, cx)?;
    let args2 = f::label(load, cx)?;
    _ = f::of_length(args2, Int(0), cx)?;
    let ty3 = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let bytes = f::build(op!("llvm.mlir.addressof"), &[], &[fn_binary_name(name, cx)?], ty3, cx)?;
    let loaded = if f::eq(dialect_gpu::fn_gpu_object_format(objects, cx)?, text!("isa"), cx)?.bool()? {
        cx.spend(1)?;
        lowering::llvm::fn_call(text!("mgpuModuleLoadJIT"), f::list([
            bytes,
            f::build(op!("llvm.mlir.constant"), &[],
                &[mg_gpu::binary::selection::opt_level(FromVal::from_val(cx, objects)?).into_val(cx)?],
                Val::Type(Type::int(32)), cx)?], cx),
            f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)
    } else {
        lowering::llvm::fn_call(text!("mgpuModuleLoad"), f::list([
            bytes,
            f::build(op!("llvm.mlir.constant"), &[], &[f::sub(f::len(image, cx)?, Int(1), cx)?],
                Val::Type(Type::int(64)), cx)?], cx),
            f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)
    }?;
    let operand4 = f::at(loaded, Int(0), cx)?;
    _ = f::build(op!("llvm.store"), &[operand4, slot], &[], Absent, cx)?;
    _ = f::build(op!("llvm.br"), &[f::add(f::list([done], cx), f::list([f::at(loaded, Int(0), cx)?], cx), cx)?], &[],
        Absent, cx)?;
    let args3 = f::label(done, cx)?;
    _ = f::of_length(args3, Int(1), cx)?;
    let module = f::at(args3, Int(0), cx)?;
    let operand5 = f::list([module], cx);
    _ = f::build(op!("llvm.return"), &[operand5], &[], Absent, cx)?;
    f::build(op!("llvm.func"), &[f::close_region(cx)?], &[
        fn_loader_name(name, cx)?, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        dialect_llvm::fn_llvm_function(Val::EMPTY,
            f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?, Bool(false), cx)?,
        Int(7)], Absent, cx)
}
pub const RULE_KERNEL_BINARY: RuleDef = RuleDef::new("KernelBinary", 65538, code!(rule_kernel_binary));
fn rule_launch_by_call([gx, gy, gz, bx, by, bz, shared, args2, stream, kernel, r]: [Val; 11], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(r, cx)?, Int(0), cx)?.bool()?, "len($r) == 0", cx)?;
    _ = f::guard(f::all(f::map([f::add(args2, f::list([gx], cx), cx)?],
        |[x], cx| { dialect_llvm::fn_llvm_native(f::r#type(x, cx)?, cx) }, cx)?, cx)?.bool()?
        || f::refuse(text!("its operands are not lowered; run --gpu-to-llvm first"), cx)?.bool()?,
        "if all(map($args + [$gx], |$x| llvm.Native($x))) then true else refuse(\"its operands are not lowered; run --gpu-to-llvm first\")",
        cx)?;
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let stack = f::build(op!("llvm.intr.stacksave"), &[], &[], ty, cx)?;
    let ty2 = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let module = f::at(f::build(op!("llvm.call"), &[Val::EMPTY, Val::EMPTY], &[
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        fn_loader_name(dialect_gpu::fn_gpu_kernel_module(kernel, cx)?, cx)?], ty2, cx)?, Int(0), cx)?;
    let v = dialect_gpu::fn_gpu_kernel_name(kernel, cx)?;
    cx.spend(1)?;
    let function = lowering::llvm::fn_call(text!("mgpuModuleGetFunction"), f::list(
        [module, lowering::llvm::fn_c_string(mg_gpu::names::ptx_name(FromVal::from_val(cx, v)?).into_val(cx)?, cx)?],
        cx), f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx),
        cx)?;
    let addresses = lowering::descriptors::fn_filled(f::make_declared(Val::Declaration(&dialect_llvm::ARRAY_TYPE),
        f::list([
            f::len(args2, cx)?,
            f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx), cx)?,
        f::map([f::range(f::len(args2, cx)?, cx)?], |[at], cx| { Some(f::list([at], cx)) }, cx)?,
        f::map([args2], |[x2], cx| { lowering::descriptors::fn_spill(x2, cx) }, cx)?, cx)?;
    let sizes = f::map([f::list([gx, gy, gz, bx, by, bz], cx)], |[n], cx| { fn_as_i64(n, cx) }, cx)?;
    let shared_bytes = if f::eq(f::len(shared, cx)?, Int(0), cx)?.bool()? {
        f::build(op!("llvm.mlir.constant"), &[], &[Int(0)], Val::Type(Type::int(32)), cx)
    } else {
        f::at(shared, Int(0), cx)
    }?;
    let given = f::add(f::add(function, sizes, cx)?, f::list([shared_bytes], cx), cx)?;
    let v2 = lowering::descriptors::fn_spill(addresses, cx)?;
    let v3 = lowering::llvm::fn_null(cx)?;
    let passed = f::list(
        [v2, v3, f::build(op!("llvm.mlir.constant"), &[], &[f::len(args2, cx)?], Val::Type(Type::int(64)), cx)?], cx);
    _ = if f::eq(f::len(stream, cx)?, Int(0), cx)?.bool()? {
        let stream2 = lowering::llvm::fn_call(text!("mgpuStreamCreate"), Val::EMPTY,
            f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx),
            cx)?;
        let arg = f::at(stream2, Int(0), cx)?;
        let v4 = f::add(given, f::list([arg], cx), cx)?;
        _ = lowering::llvm::fn_call(text!("mgpuLaunchKernel"), f::add(v4, passed, cx)?, Val::EMPTY, cx)?;
        _ = lowering::llvm::fn_call(text!("mgpuStreamSynchronize"), stream2, Val::EMPTY, cx)?;
        lowering::llvm::fn_call(text!("mgpuStreamDestroy"), stream2, Val::EMPTY, cx)
    } else {
        lowering::llvm::fn_call(text!("mgpuLaunchKernel"), f::add(f::add(given, stream, cx)?, passed, cx)?, Val::EMPTY,
            cx)
    }?;
    f::build(op!("llvm.intr.stackrestore"), &[stack], &[], Absent, cx)
}
pub const RULE_LAUNCH_BY_CALL: RuleDef = RuleDef::new("LaunchByCall", 65539, code!(rule_launch_by_call));
fn rule_unregister([buffer, callee, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(callee, text!("free"), cx)?.bool()?, "$callee == \"free\"", cx)?;
    _ = f::guard(!f::present(f::root_attr(text!("mg.unregistered"), cx)?, cx)?.bool()?,
        "!present(root_attr(\"mg.unregistered\"))", cx)?;
    _ = f::guard(f::eq(f::len(buffer, cx)?, Int(1), cx)?.bool()?, "len($buffer) == 1", cx)?;
    _ = f::guard(f::eq(f::len(r, cx)?, Int(0), cx)?.bool()?, "len($r) == 0", cx)?;
    let type2 = dialect_llvm::fn_llvm_function(
        f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx),
        f::make_declared(Val::Declaration(&dialect_llvm::VOID_TYPE), Val::EMPTY, cx)?, Bool(false), cx)?;
    let hook = (Build { opcode: op!("llvm.func"), parts: &[], attrs: &[
        text!("mg_unregister_buffer"), Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, type2, Int(9)], properties: &[], named: &[],
        rest: Absent, types: Absent }).request(cx)?;
    let types = f::list([f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?], cx);
    let arg = f::open_region(types, cx)?;
    _ = f::of_length(arg, Int(1), cx)?;
    let pointer = f::at(arg, Int(0), cx)?;
    let present = cx.new_block();
    let done = cx.new_block();
    let ty = f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)?;
    let operand = f::build(op!("llvm.mlir.addressof"), &[], &[hook], ty, cx)?;
    let operand2 = lowering::llvm::fn_null(cx)?;
    let operand3 = f::build(op!("llvm.icmp"), &[operand, operand2], &[Int(1)], Val::Type(Type::int(1)), cx)?;
    _ = f::build(op!("llvm.cond_br"),
        &[operand3, f::add(f::list([present], cx), Val::EMPTY, cx)?, f::add(f::list([done], cx), Val::EMPTY, cx)?], &[],
        Absent, cx)?;
    let args2 = f::label(present, cx)?;
    _ = f::of_length(args2, Int(0), cx)?;
    let operand4 = f::list([pointer], cx);
    _ = f::build(op!("llvm.call"), &[operand4, Val::EMPTY], &[
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        hook], Val::EMPTY, cx)?;
    _ = f::build(op!("llvm.br"), &[f::add(f::list([done], cx), Val::EMPTY, cx)?], &[], Absent, cx)?;
    let args3 = f::label(done, cx)?;
    _ = f::of_length(args3, Int(0), cx)?;
    _ = f::build(op!("llvm.return"), &[Val::EMPTY], &[], Absent, cx)?;
    let caller = (Build { opcode: op!("llvm.func"), parts: &[f::close_region(cx)?],
        attrs: &[
            text!("mg.unregister"), Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
            Absent, Absent, Absent, Absent, Absent, Absent, Absent, type2, Int(7)], properties: &[], named: &[],
        rest: Absent, types: Absent }).request(cx)?;
    _ = f::build(op!("llvm.call"), &[buffer, Val::EMPTY], &[
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        caller], Val::EMPTY, cx)?;
    (Build { opcode: op!("llvm.call"), parts: &[buffer, Val::EMPTY], attrs: &[
        Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent, Absent,
        callee], properties: &[], named: &[("mg.unregistered", Bool(true))], rest: Absent,
        types: Val::EMPTY }).stage(cx)
}
pub const RULE_UNREGISTER: RuleDef = RuleDef::new("Unregister", 65539, code!(rule_unregister));
fn type_rule([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_gpu::fn_gpu_is_token(t, cx)?.bool()?, "gpu.is_token($t)", cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)
}
fn type_rule2([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(t, Val::Type(Type::INDEX), cx)?.bool()?, "$t == index", cx)?;
    f::int_type(if f::eq(cx.option(text!("index-bitwidth"))?, Int(0), cx)?.bool()? {
        Some(Int(64))
    } else {
        cx.option(text!("index-bitwidth"))
    }?, cx)
}
fn type_rule3([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(dialect_builtin::fn_builtin_integer(f::r#type(t, cx)?, cx)?.bool()?, "Integer($t)", cx)?;
    _ = f::guard(f::lt(Int(0), f::width(t, cx)?, cx)?.bool()?, "width($t) > 0", cx)?;
    _ = f::guard(f::le(f::width(t, cx)?, Int(8388608), cx)?.bool()?, "width($t) <= 1 << 23", cx)?;
    f::int_type(f::width(t, cx)?, cx)
}
fn type_rule4([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::contains(f::list([
        Val::Type(Type::float(FloatFormat::F16)), Val::Type(Type::float(FloatFormat::BF16)),
        Val::Type(Type::float(FloatFormat::F32)), Val::Type(Type::float(FloatFormat::F64)),
        Val::Type(Type::float(FloatFormat::F80)), Val::Type(Type::float(FloatFormat::F128))], cx), t, cx)?.bool()? || {
        cx.spend(1)?;
        mg_dialects::llvm::types::owns(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?
    }, "contains([f16, bf16, f32, f64, f80, f128], $t) || llvm.owns($t)", cx)?;
    Some(t)
}
fn type_rule5([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(f::eq(f::rank(t, cx)?, Int(1), cx)?.bool()?, "rank($t) == 1", cx)?;
    f::with_element(t, f::lowered(f::element(t, cx)?, cx)?, cx)
}
fn type_rule6([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_vector(t, cx)?.bool()?, "is_vector($t)", cx)?;
    _ = f::guard(f::eq(f::rank(t, cx)?, Int(0), cx)?.bool()?, "rank($t) == 0", cx)?;
    f::vector_type(f::list([Int(1)], cx), f::lowered(f::element(t, cx)?, cx)?, Val::EMPTY, cx)
}
fn type_rule7([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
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
fn type_rule8([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_constructed(t, Int(3), cx)?.bool()?, "$t is complex<$part>", cx)?;
    let part = f::constructed_from(t, Int(3), Int(0), cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::STRUCT_TYPE), f::list(
        [f::list([f::lowered(part, cx)?, f::lowered(part, cx)?], cx), Bool(false), Absent, Bool(true), Bool(false)],
        cx), cx)
}
fn type_rule9([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_function(t, cx)?.bool()?, "is_function($t)", cx)?;
    f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)
}
fn type_rule10([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_memref(t, cx)?.bool()?, "is_memref($t)", cx)?;
    cx.spend(1)?;
    _ = f::guard(mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, t)?).into_val(cx)?.bool()?,
        "memref.is_strided($t)", cx)?;
    _ = f::guard(dialect_llvm::fn_llvm_native(f::r#type(f::lowered(f::element(t, cx)?, cx)?, cx)?, cx)?.bool()?,
        "llvm.Native(lowered(element($t)))", cx)?;
    lowering::llvm::fn_descriptor_type(t, f::rank(t, cx)?, cx)
}
fn type_rule11([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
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
fn type_rule12([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Absent) }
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
pub const PASS_GPU_TO_LLVM: PassDef = PassDef { name: "gpu-to-llvm",
    summary: "Lower the host's side of `gpu`, and everything else, to `llvm`. Launches stay, with lowered operands.",
    options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer."),
        OptionDef::new("parallel", OptionValue::Bool(false), "Make one `scf.parallel` of the parallel dimensions, which can become a GPU kernel. An op with the attribute `mg.in_order` is excepted."),
        OptionDef::new("use-bare-ptr-memref-call-conv", OptionValue::Bool(false),
            "Pass each memref as the address of its buffer. Its sizes, strides and offset must then be static."),
        OptionDef::new("complex-range", OptionValue::String("improved"), "`improved`, `basic` or `none`. Division avoids overflow and follows C at zeros and infinities, whichever it is."),
        OptionDef::new("use-bare-pointers-for-kernels", OptionValue::Bool(false),
            "Pass each memref to a kernel as one pointer. Its sizes, strides and offset must then be static."),
        OptionDef::new("bare-ptr-where-static", OptionValue::Bool(false),
            "Pass a kernel one pointer for each memref that is wholly static.")], counters: &[],
    requirements: &[code!(requirement), code!(requirement2)], kind: PassKind::Lowering(
        Target { preparations: &[
            ("mg_lowering::memory::place_descriptors", None), ("mg_lowering::memory::receive_tensors", None)],
            forbidden: &[("gpu.launch", "gpu-kernel-outlining"), ("gpu.func", "convert-gpu-to-nvvm")], within: None,
            legal: &[
                "llvm", "arith", "cf", "memref", "scf", "math", "complex.bitcast", "complex.constant", "complex.create",
                "complex.im", "complex.re"], illegal: &[
                "mg", "mg_memory.scratch", "tensor", "bufferization", "linalg.pack", "linalg.softmax", "linalg.unpack",
                "ml_program.global", "ml_program.global_load", "ml_program.global_load_const",
                "ml_program.global_store", "mg_memory.loan", "mg_memory.share", "mg_memory.open_list",
                "mg_memory.close_list", "mg_memory.enter", "mg_memory.sweep", "mg_memory.claim", "mg_memory.settle",
                "linalg.Structured", "affine", "scf", "memref.subview", "memref.expand_shape", "memref.collapse_shape",
                "memref.transpose", "memref", "mg_memory.slot", "mg_memory.unranked_in", "mg_memory.restore", "arith",
                "cf", "func", "mg_memory.row_major", "mg_memory.release", "index", "complex.bitcast",
                "complex.constant", "complex.create", "complex.im", "complex.re", "complex", "math", "ub", "vector",
                "gpu.alloc", "gpu.dealloc", "gpu.memcpy", "gpu.memset", "gpu.wait", "gpu.host_register",
                "gpu.host_unregister"], retyped: &["gpu.launch_func"], types: &[
                code!(type_rule), code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5),
                code!(type_rule6), code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10),
                code!(type_rule11), code!(type_rule12)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_GPU_TO_LLVM };
pub const PASS_GPU_EMBED_BINARIES: PassDef = PassDef { name: "gpu-embed-binaries",
    summary: "Put each compiled `gpu.binary` into the program, and turn launches into calls. `--emit` and `mg-run` end with this.",
    options: &[
        OptionDef::new("index-bitwidth", OptionValue::Int(0i64), "The width of `index`; 0 for 64."),
        OptionDef::new("check-allocations", OptionValue::Bool(false),
            "End the program with a message if there is no room for a buffer.")], counters: &[],
    requirements: &[code!(requirement)], kind: PassKind::Lowering(Target { preparations: &[],
        forbidden: &[("gpu.module", "gpu-module-to-binary")], within: None, legal: &["llvm"],
        illegal: &["gpu.binary", "gpu.launch_func"], retyped: &[], types: &[
            code!(type_rule2), code!(type_rule3), code!(type_rule4), code!(type_rule5), code!(type_rule6),
            code!(type_rule7), code!(type_rule8), code!(type_rule9), code!(type_rule10), code!(type_rule11),
            code!(type_rule12)], ownership: None }), explainer: None, depth: 0,
    automaton: &matchers::MATCH_GPU_EMBED_BINARIES };
pub const PASS_GPU_UNREGISTER_ON_FREE: PassDef = PassDef { name: "gpu-unregister-on-free",
    summary: "Have the runtime unregister what lies in a buffer before that is freed. `--emit` and `mg-run` end with this.",
    options: &[], counters: &[], requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true },
    explainer: None, depth: 0, automaton: &matchers::MATCH_GPU_UNREGISTER_ON_FREE };
