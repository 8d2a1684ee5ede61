// Generated from gpu/rules/async.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::gpu as dialect_gpu;
use super::*;
fn rule_async_alloc([sizes, symbols, r, op, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(r, cx)?, Int(1), cx)?.bool()?, "len($r) == 1", cx)?;
    let ty = f::list([f::r#type(f::at(r, Int(0), cx)?, cx)?, dialect_gpu::fn_gpu_token(cx)?], cx);
    let ty2 = f::list([dialect_gpu::fn_gpu_token(cx)?], cx);
    let operand = f::build(op!("gpu.wait"), &[Val::EMPTY], &[], ty2, cx)?;
    let list = (Build { opcode: op!("gpu.alloc"), parts: &[operand, sizes, symbols], attrs: &[attr], properties: &[],
        named: &[], rest: op, types: ty }).stage(cx)?;
    _ = f::of_length(list, Int(2), cx)?;
    let m = f::at(list, Int(0), cx)?;
    let token = f::at(list, Int(1), cx)?;
    let operand2 = f::list([token], cx);
    _ = f::build(op!("gpu.wait"), &[operand2], &[], Absent, cx)?;
    Some(f::list([m], cx))
}
pub const RULE_ASYNC_ALLOC: RuleDef = RuleDef::new("AsyncAlloc", 65539, code!(rule_async_alloc));
fn rule_async_dealloc([m, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(r, cx)?, Int(0), cx)?.bool()?, "len($r) == 0", cx)?;
    let ty = f::types(r, cx)?;
    let ty2 = f::list([dialect_gpu::fn_gpu_token(cx)?], cx);
    let ty3 = f::list([dialect_gpu::fn_gpu_token(cx)?], cx);
    let operand = f::build(op!("gpu.wait"), &[Val::EMPTY], &[], ty3, cx)?;
    let operand2 = f::build(op!("gpu.dealloc"), &[operand, m], &[], ty2, cx)?;
    f::build(op!("gpu.wait"), &[operand2], &[], ty, cx)
}
pub const RULE_ASYNC_DEALLOC: RuleDef = RuleDef::new("AsyncDealloc", 65539, code!(rule_async_dealloc));
fn rule_async_transfer([to, from, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(r, cx)?, Int(0), cx)?.bool()?, "len($r) == 0", cx)?;
    let ty = f::types(r, cx)?;
    let ty2 = f::list([dialect_gpu::fn_gpu_token(cx)?], cx);
    let ty3 = f::list([dialect_gpu::fn_gpu_token(cx)?], cx);
    let operand = f::build(op!("gpu.wait"), &[Val::EMPTY], &[], ty3, cx)?;
    let operand2 = f::build(op!("gpu.memcpy"), &[operand, to, from], &[], ty2, cx)?;
    f::build(op!("gpu.wait"), &[operand2], &[], ty, cx)
}
pub const RULE_ASYNC_TRANSFER: RuleDef = RuleDef::new("AsyncTransfer", 65539, code!(rule_async_transfer));
fn rule_async_transfer2([to, from, r]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(r, cx)?, Int(0), cx)?.bool()?, "len($r) == 0", cx)?;
    let ty = f::types(r, cx)?;
    let ty2 = f::list([dialect_gpu::fn_gpu_token(cx)?], cx);
    let ty3 = f::list([dialect_gpu::fn_gpu_token(cx)?], cx);
    let operand = f::build(op!("gpu.wait"), &[Val::EMPTY], &[], ty3, cx)?;
    let operand2 = f::build(op!("gpu.memset"), &[operand, to, from], &[], ty2, cx)?;
    f::build(op!("gpu.wait"), &[operand2], &[], ty, cx)
}
pub const RULE_ASYNC_TRANSFER2: RuleDef = RuleDef::new("AsyncTransfer", 65539, code!(rule_async_transfer2));
fn rule_async_launch([gx, gy, gz, bx, by, bz, cx2, cy, cz, shared, args2, r, op, attr]: [Val; 14], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::len(r, cx)?, Int(0), cx)?.bool()?, "len($r) == 0", cx)?;
    let ty = f::types(r, cx)?;
    let ty2 = f::list([dialect_gpu::fn_gpu_token(cx)?], cx);
    let ty3 = f::list([dialect_gpu::fn_gpu_token(cx)?], cx);
    let operand = f::build(op!("gpu.wait"), &[Val::EMPTY], &[], ty3, cx)?;
    let operand2 = (Build { opcode: op!("gpu.launch_func"),
        parts: &[operand, gx, gy, gz, bx, by, bz, cx2, cy, cz, shared, args2, Val::EMPTY], attrs: &[attr],
        properties: &[], named: &[], rest: op, types: ty2 }).stage(cx)?;
    f::build(op!("gpu.wait"), &[operand2], &[], ty, cx)
}
pub const RULE_ASYNC_LAUNCH: RuleDef = RuleDef::new("AsyncLaunch", 65539, code!(rule_async_launch));
pub const PASS_GPU_ASYNC_REGION: PassDef = PassDef { name: "gpu-async-region",
    summary: "Give each synchronous op on the device a token, and wait for that.", options: &[], counters: &[],
    requirements: &[], kind: PassKind::Greedy { fold: true, remove_dead_ops: true }, explainer: None, depth: 0,
    automaton: &matchers::MATCH_GPU_ASYNC_REGION };
