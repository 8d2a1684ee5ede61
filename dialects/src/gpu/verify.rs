//! The checks of bodies and their buffers, of lists of targets and objects, and of a launch against its kernel.

use mg_ir::hooks::{Lookup, Scope};
use mg_ir::{Attr, Diagnostic, Ir, Op, Traits, Type, TypeKind};

use super::bodies::body_args;
use super::{KERNEL, KERNEL_OPERANDS, Object, case, coordinate_count, symbol_path, workgroup_count};
use crate::Result;
use crate::func::signature;
use crate::function::{expect_types, listed, verify_annotations};

/// Checks that the attribute `name`, if it is there, is a list of one or more that `suit`.
fn expect_list(ir: &Ir, op: Op, name: &str, what: &str, suit: fn(Attr) -> bool) -> Result<()> {
    let is_valid =
        |list: Attr| list.as_array().is_some_and(|items| !items.is_empty() && items.iter().copied().all(suit));
    if ir.attr(op, name).is_none_or(is_valid) {
        return Ok(());
    }
    Err(Diagnostic::on_op(ir, op, format!("attribute '{name}' must be a list of one or more {what}")))
}

pub(crate) fn module(scope: &Scope, op: Op) -> Result<()> {
    expect_list(scope.ir(), op, "targets", "targets, such as #nvvm.target", |target| {
        target.is_opaque() || matches!(target.kind(), mg_ir::AttrKind::Dialect { .. })
    })
}

pub(crate) fn binary(scope: &Scope, op: Op) -> Result<()> {
    expect_list(scope.ir(), op, "objects", "#gpu.object", |object| Object::from_attr(object).is_some())
}

pub(crate) fn all_reduce(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    if ir.attr(op, "op").is_some() == body_args(ir, op).is_some() {
        return Err(Diagnostic::on_op(ir, op, "needs either a kind of reduction or a body"));
    }
    Ok(())
}

/// Checks that the body of `op` takes `leading`, and then buffers in the right address spaces.
fn body(ir: &Ir, op: Op, leading: &[Type]) -> Result<()> {
    let fault = |message: String| Err(Diagnostic::on_op(ir, op, message));
    let Some(args) = body_args(ir, op) else { return fault("needs a body".into()) };
    let args: Vec<Type> = args.iter().map(|&arg| ir.inside(op).0.ty(arg)).collect();
    let Some(buffers) = args.strip_prefix(leading) else {
        return fault(format!("needs a body that first takes ({}), but it takes ({})", listed(leading), listed(&args)));
    };
    let Some(shared) = workgroup_count(ir, op).filter(|&count| count <= buffers.len()) else {
        return fault(format!("has {} buffers, which does not suit 'workgroup_attributions'", buffers.len()));
    };
    for (index, ty) in buffers.iter().enumerate() {
        let wanted = if index < shared { "workgroup" } else { "private" };
        let TypeKind::MemRef { shape: Some(_), space, .. } = ty.kind() else {
            return fault(format!("needs a ranked memref for a {wanted} buffer, not '{ty}'"));
        };
        if space.and_then(case).is_some_and(|space| space != wanted) {
            return fault(format!("has a {wanted} buffer in another address space: '{ty}'"));
        }
    }
    Ok(())
}

pub(crate) fn func(scope: &Scope, op: Op) -> Result<()> {
    let (ir, Some(signature)) = (scope.ir(), signature(scope.ir(), op)) else { return Ok(()) };
    if ir.attr(op, KERNEL).is_some() && !signature.results.is_empty() {
        return Err(Diagnostic::on_op(ir, op, "is a kernel, so it cannot have results"));
    }
    verify_annotations(ir, op, &signature)?;
    body(ir, op, signature.inputs)
}

pub(crate) fn launch(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    body(ir, op, &vec![Type::INDEX; coordinate_count(ir, op)])?;
    let ends = ir.blocks(ir.regions(op)[0]).filter_map(|block| ir.last_op(block));
    let mut exits = ends.filter(|&last| ir.successors(last).is_empty());
    match exits.find(|&last| ir.opcode(last).name() != "gpu.terminator") {
        Some(last) => {
            let message = format!("must be left by 'gpu.terminator', not '{}'", ir.opcode(last));
            Err(Diagnostic::on_op(ir, op, message).with_note(ir.loc(last), "it ends here"))
        }
        None => Ok(()),
    }
}

pub(crate) fn launch_func(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let fault = |message: String| Diagnostic::on_op(ir, op, message);
    let mut ancestors = std::iter::successors(scope.parent(op), |&(scope, op)| scope.parent(op));
    let host = ancestors.find(|&(scope, op)| scope.ir().def(op).name == "builtin.module");
    if host.is_none_or(|(scope, host)| scope.ir().attr(host, "gpu.container_module").is_none()) {
        return Err(fault("needs the module around it to have the attribute 'gpu.container_module'".into()));
    }
    let Some((kernel, path @ [container, ..])) =
        ir.attr(op, "kernel").and_then(|kernel| Some((kernel, symbol_path(kernel)?)))
    else {
        return Err(fault("attribute 'kernel' must be a symbol reference, such as @module::@name".into()));
    };
    let wrong = |what: &str, (ir, found): (&Ir, Op)| {
        fault(format!("refers to {kernel}, {what}")).with_note(ir.loc(found), "it is defined here")
    };
    let module = match scope.lookup(op, *container) {
        Lookup::Found(ir, found) if ir.def(found).name == "gpu.module" => (ir, found),
        Lookup::Found(ir, found) if !ir.def(found).is_unknown() && ir.def(found).name != "gpu.binary" => {
            return Err(wrong(&format!("but @{container} is no 'gpu.module' or 'gpu.binary'"), (ir, found)));
        }
        Lookup::Found(..) | Lookup::Unknown => return Ok(()),
        Lookup::Missing => return Err(fault(format!("refers to {kernel}, but @{container} is not defined"))),
    };
    let found = if let [_, name] = path { scope.member(module, *name) } else { None };
    let (device, function) = found.ok_or_else(|| fault(format!("refers to {kernel}, which is not defined")))?;
    if !device.def(function).traits.contains(Traits::ISOLATED) && !device.def(function).is_unknown() {
        return Err(wrong("which is no function", (device, function)));
    }
    if device.attr(function, KERNEL).is_none() {
        return Err(wrong("which is not marked as a kernel", (device, function)));
    }
    // A lowered kernel takes lowered arguments, which the launch may not have yet.
    let Some(signature) = signature(device, function).filter(|_| device.def(function).name == "gpu.func") else {
        return Ok(());
    };
    let given = ir.group(op, KERNEL_OPERANDS).iter().map(|&operand| ir.ty(operand));
    expect_types(ir, op, "kernel operands", given, signature.inputs, (device, function))
}
