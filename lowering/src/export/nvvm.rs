//! The ops of `nvvm`, each a call of the intrinsic of its name, and the attributes of kernels.

use mg_dialects::gpu::range_bounds;
use mg_dialects::ops::nvvm::ShflKind;
use mg_ir::{Ir, Op, Type};

use super::Writer;
use super::attributes::{given, number};
use super::function::Body;
use super::instructions::ints;

impl<'a> Body<'a> {
    pub(super) fn nvvm_call<'w>(&self, out: &'w mut Writer<'a>, op: Op) -> &'w mut Writer<'a> {
        let (ir, operands) = (self.ir, self.ir.operands(op));
        if ir.opcode(op).name() != "nvvm.shfl.sync" {
            return out.bare_nvvm_call(ir, op);
        }
        let kind = match ir.read_attr(op, "kind").expect("the op is verified") {
            ShflKind::Bfly => "bfly",
            ShflKind::Up => "up",
            ShflKind::Down => "down",
            ShflKind::Idx => "idx",
        };
        let predicate = if given(ir, op, "return_value_and_is_valid").is_some() { "p" } else { "" };
        let name = format!("llvm.nvvm.shfl.sync.{kind}.{}{predicate}", ir.ty(operands[1]));
        let callee = out.aside(|out| _ = out.result_type(ir, op).text("@").text(&name).text("("));
        let types = out.aside(|out| _ = out.separated(ir.operand_types(op), Writer::ty));
        out.intrinsics.entry(name).or_insert_with(|| format!("\ndeclare{callee}{types})\n"));
        self.typed(out.text("call").text(&callee), operands).text(")")
    }
}

impl Writer<'_> {
    /// An op with no operands.
    ///
    /// LLVM 21 has renamed `llvm.nvvm.barrier0`, but still reads the name that the earlier versions need.
    fn bare_nvvm_call(&mut self, ir: &Ir, op: Op) -> &mut Self {
        if let Some(ty) = ir.result_types(op).find(|&ty| ty != Type::I32) {
            return self.refuse(format_args!("gives '{ty}', but the register is an 'i32'"));
        }
        self.text("call");
        if let Some(range) = given(ir, op, "range") {
            match range_bounds(range).map(|(ty, lower, upper)| (ty, lower as i32, upper as i32)) {
                Some((Type::I32, lower, upper)) if lower != upper => {
                    self.text(" range(i32 ").int(lower).text(", ").int(upper).text(")")
                }
                _ => self.refuse(format_args!("has the range {range}, but needs two different bounds of type 'i32'")),
            };
        }
        let name = format!("llvm.{}", ir.opcode(op));
        let callee = self.aside(|out| _ = out.result_type(ir, op).text("@").text(&name).text("()"));
        self.intrinsics.entry(name).or_insert_with(|| format!("\ndeclare{callee}\n"));
        self.text(&callee)
    }

    /// What a kernel promises of its launches, and the registers that it may use.
    pub(super) fn launch_bounds(&mut self, ir: &Ir, op: Op) -> &mut Self {
        for name in [
            "nvvm.maxntid",
            "nvvm.reqntid",
            "nvvm.minctasm",
            "nvvm.maxnreg",
            "nvvm.cluster_dim",
            "nvvm.cluster_max_blocks",
        ] {
            let Some(attr) = given(ir, op, name) else { continue };
            let numbers: Vec<_> = ints(ir, op, name).chain(number(ir, op, name)).map(|n| n.to_string()).collect();
            let key = if name == "nvvm.cluster_max_blocks" { "nvvm.maxclusterrank" } else { name };
            match numbers.len() {
                1..=3 => self.pair(key.as_bytes(), numbers.join(",").as_bytes()),
                _ => self.unfit(name, attr),
            };
        }
        self.unit(ir, op, "nvvm.blocksareclusters", "\"nvvm.blocksareclusters\"")
    }
}
