//! A global, and its initializer region as one constant.

use mg_dialects::llvm::{Index, indices, linkage};
use mg_ir::{Attr, Ir, Op, Type, Value};
use rustc_hash::FxHashMap;

use super::Writer;
use super::attributes::{given, number};
use super::constants::{Layout, long_splat};
use super::data::Placement;
use super::fills::Fill;
use super::instructions::{Form, ints, mnemonic};

/// The most ops in one constant expression. A value that is used twice is written, and counts, twice.
const MAX_EXPRESSION: usize = 256;

pub(super) fn write<'a>(out: &mut Writer<'a>, ir: &'a Ir, op: Op) {
    let Some(ty) = given(ir, op, "global_type").and_then(Attr::as_type) else {
        out.refuse("has an unknown type");
        return;
    };
    let ((body, regions), linkage) = (ir.inside(op), linkage(ir, op).unwrap_or("external"));
    let returned = body.entry(regions[0]).and_then(|block| body.operands(body.last_op(block)?).first());
    let value = given(ir, op, "value");
    let (name, blob) = (ir.attr(op, "sym_name"), out.blob(ir, op, ty));
    if let (Some(blob), Placement::Process) = (blob, out.placement) {
        out.symbol(name).text(" = external").text(if blob.is_constant { " constant " } else { " global " }).ty(ty);
        out.text(", align ").int(blob.alignment).text("\n");
        return;
    }
    let is_extern = linkage == "external" && value.is_none() && returned.is_none();
    out.symbol(name).text(" =").text_if(is_extern, " external").linkage(ir, op);
    out.unit(ir, op, "thread_local_", "thread_local").cases(ir, op, "unnamed_addr");
    out.address_space(" ", number(ir, op, "addr_space").unwrap_or(0));
    out.unit(ir, op, "externally_initialized", "externally_initialized");
    let fill = Fill::of(ir, op, ty).filter(|_| out.can_fill);
    let is_filled = fill.is_some();
    out.text(if given(ir, op, "constant").is_some() && !is_filled { " constant " } else { " global " });
    let splat = value
        .and_then(|value| long_splat(value, ty))
        .filter(|_| !is_filled && !matches!(linkage, "appending" | "extern_weak"));
    match (value, returned) {
        _ if let Some(blob) = blob => {
            out.display(format_args!("[{} x i8] undef, align {}\n", blob.size(), blob.alignment));
            return;
        }
        _ if let Some(fill) = fill => out.ty(ty).text(" zeroinitializer").fill(fill),
        _ if let Some(splat) = splat => _ = out.vectors(splat),
        _ if is_extern || linkage == "extern_weak" => _ = out.ty(ty),
        (Some(value), _) => _ = out.ty(ty).text(" ").constant(value, ty),
        (_, Some(&value)) => _ = out.ty(ty).text(" ").aggregate(body, ty, value, Vec::new()).visit(ir, op),
        _ => _ = out.ty(ty).text(if linkage == "common" { " zeroinitializer" } else { " undef" }),
    }
    // Other globals must stay within 2 GiB of the code.
    out.labelled(ir, op, "section", ", section").text_if(is_filled, ", code_model \"large\"").alignment(ir, op, ", ");
    // A packed struct of vectors promises no alignment by itself.
    out.text_if(splat.is_some() && number(ir, op, "alignment").is_none_or(|bytes| bytes == 0), ", align 16");
    if let Some(list) = given(ir, op, "target_specific_attrs") {
        out.passed_through("target_specific_attrs", list);
    }
    out.text("\n");
}

/// Whether `global` is ordinary memory of this module. With some linkages, it may be another object's.
pub(super) fn is_plain(ir: &Ir, global: Op) -> bool {
    let is_unset = |name: &&str| given(ir, global, name).is_none();
    matches!(linkage(ir, global), Some("private" | "internal" | "external"))
        && ["thread_local_", "section", "externally_initialized"].iter().all(is_unset)
        && number(ir, global, "addr_space").unwrap_or(0) == 0
}

/// A value, and where it goes. The outermost index is the last.
type Insertion = (Vec<i64>, Value);

/// The container that `value` is made from, and what is put into it.
fn insertion(ir: &Ir, value: Value) -> Option<(Value, Insertion)> {
    let op = ir.producer(value)?;
    let (mut position, operands): (Vec<i64>, _) = match (mnemonic(ir, op), ir.operands(op)) {
        ("insertvalue", operands) => (ints(ir, op, "position").collect(), operands),
        ("insertelement", operands) => {
            let lane = ir.producer(operands[2]).filter(|&lane| mnemonic(ir, lane) == "mlir.constant")?;
            (vec![number(ir, lane, "value")?], operands)
        }
        _ => return None,
    };
    position.reverse();
    Some((operands[0], (position, operands[1])))
}

impl<'a> Writer<'a> {
    /// The constant of type `ty` that is `base` but for `changes`, the latest first. If `base` is uniform, it may be
    /// the whole that this is a part of.
    fn aggregate(&mut self, ir: &'a Ir, ty: Type, mut base: Value, mut changes: Vec<Insertion>) -> &mut Self {
        let mut searched = 0;
        loop {
            if let Some(whole) = changes[searched..].iter().position(|(position, _)| position.is_empty()) {
                base = changes[searched + whole].1;
                changes.truncate(searched + whole);
            }
            searched = changes.len();
            let Some((container, change)) = insertion(ir, base) else { break };
            changes.push(change);
            base = container;
        }
        if changes.is_empty() {
            return self.expression(ir, base, &mut { MAX_EXPRESSION });
        }
        let Some(layout) = Layout::of(ty) else {
            return self
                .refuse(format_args!("has an initializer that inserts into '{ty}', which has no fixed members"));
        };
        if !ir.producer(base).is_some_and(|op| matches!(mnemonic(ir, op), "mlir.zero" | "mlir.undef" | "mlir.poison")) {
            return self.refuse("has an initializer that inserts into something other than zero, undef or poison");
        }
        let mut by_member: FxHashMap<i64, Vec<Insertion>> = FxHashMap::default();
        for (mut position, value) in changes {
            by_member.entry(position.pop().unwrap_or_default()).or_default().push((position, value));
        }
        self.members(&layout, |out, index, ty| {
            out.aggregate(ir, ty, base, by_member.remove(&(index as i64)).unwrap_or_default());
        })
    }

    fn expression(&mut self, ir: &'a Ir, value: Value, budget: &mut usize) -> &mut Self {
        let Some(op) = ir.producer(value) else { return self };
        let Some(left) = budget.checked_sub(1) else {
            return self.refuse(format_args!("is part of a constant expression of more than {MAX_EXPRESSION} ops"));
        };
        *budget = left;
        let mut operand = |out: &mut Self, value| _ = out.ty(ir.ty(value)).text(" ").expression(ir, value, budget);
        match (self.visit(ir, op).form(ir, op), mnemonic(ir, op), ir.operands(op)) {
            (Form::Constant, ..) => return self.constant_op(ir, op),
            (Form::Address, _, operands) => {
                operand(self.head(ir, op).text(" (").element_type(ir, op).text(", "), operands[0]);
                indices(ir, op).for_each(|index| match index {
                    Index::Constant(index) => _ = self.text(", i32 ").int(index),
                    Index::Dynamic(index) => operand(self.text(", "), index),
                });
            }
            (_, "trunc" | "bitcast" | "ptrtoint" | "inttoptr" | "addrspacecast", &[source]) => {
                operand(self.cast(ir, op, false).text(" ("), source);
                self.text(" to ").ty(ir.ty(value));
            }
            (_, name @ ("add" | "sub" | "xor"), &[lhs, rhs]) => {
                operand(self.text(name).text(" ("), lhs);
                operand(self.text(", "), rhs);
            }
            _ => _ = self.refuse("cannot be exported in the initializer of a global, unless --canonicalize folds it"),
        }
        self.text(")")
    }
}
