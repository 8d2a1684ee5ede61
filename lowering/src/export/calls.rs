//! Calls of functions, and of intrinsics, which are declared on the way.

use mg_dialects::llvm::bundles;
use mg_dialects::llvm::types::address_space;
use mg_ir::{Attr, Ir, Op, Type};

use super::Writer;
use super::attributes::given;
use super::function::Body;
use super::instructions::mnemonic;

impl<'a> Body<'a> {
    pub(super) fn call<'w>(&self, out: &'w mut Writer<'a>, op: Op) -> &'w mut Writer<'a> {
        let (ir, callee) = (self.ir, given(self.ir, op, "callee"));
        let (pointer, args) = ir.group(op, 0).split_at(callee.is_none().into());
        if given(ir, op, "TailCallKind").is_some() {
            let kind = out.aside(|out| _ = out.cases(ir, op, "TailCallKind"));
            out.text(kind.trim_start()).text(" ");
        }
        out.text("call").flags(ir, op).convention(ir, op);
        if let Some(ty) = ir.result_types(op).next() {
            out.passing(given(ir, op, "res_attrs"), 0, ty);
        }
        out.address_space(" ", pointer.first().and_then(|&pointer| address_space(ir.ty(pointer))).unwrap_or(0));
        match given(ir, op, "var_callee_type").and_then(Attr::as_type) {
            Some(ty) => out.text(" ").ty(ty).text(" "),
            None => out.result_type(ir, op),
        };
        match pointer.first() {
            Some(&pointer) => self.name(out, pointer),
            None => out.symbol(callee),
        };
        let arg_attrs = given(ir, op, "arg_attrs");
        out.text("(").separated(args.iter().enumerate(), |out, (index, &arg)| {
            self.name(out.ty(ir.ty(arg)).passing(arg_attrs, index, ir.ty(arg)).text(" "), arg)
        });
        out.text(")").callee_attrs(ir, op);
        if given(ir, op, "op_bundle_sizes").is_none() {
            return out;
        }
        out.text(" [ ").separated(bundles(ir, op).unwrap_or_default(), |out, (tag, operands)| {
            self.typed(out.quoted(tag.bytes()).text("("), operands).text(")")
        });
        out.text(" ]")
    }

    /// A boolean attribute of an intrinsic is its last argument.
    pub(super) fn intrinsic<'w>(&self, out: &'w mut Writer<'a>, op: Op) -> &'w mut Writer<'a> {
        let (ir, operands) = (self.ir, self.ir.operands(op));
        let flags = || ir.props(op).iter().flatten().filter_map(|attr| attr.as_scalar());
        let name = out.aside(|out| out.intrinsic_name(ir, op));
        out.text("call").flags(ir, op).result_type(ir, op).text("@").text(&name).text("(");
        let arg_attrs = given(ir, op, "arg_attrs");
        out.separated(operands.iter().enumerate(), |out, (index, &arg)| {
            self.name(out.ty(ir.ty(arg)).passing(arg_attrs, index, ir.ty(arg)).text(" "), arg)
        });
        flags().for_each(|flag| _ = out.text(", i1 ").display(flag));
        if !out.intrinsics.contains_key(&name) {
            let declaration = out.aside(|out| {
                out.text("\ndeclare").result_type(ir, op).text("@").text(&name).text("(");
                out.separated(ir.operand_types(op).chain(flags().map(|_| Type::I1)), Writer::ty).text(")\n");
            });
            out.intrinsics.insert(name, declaration);
        }
        out.text(")")
    }
}

impl Writer<'_> {
    /// With a space on each side.
    pub(super) fn result_type(&mut self, ir: &Ir, op: Op) -> &mut Self {
        match ir.result_types(op).next() {
            Some(ty) => self.text(" ").ty(ty).text(" "),
            None => self.text(" void "),
        }
    }

    /// The name has the type of the result, or else of each operand whose type can vary.
    fn intrinsic_name(&mut self, ir: &Ir, op: Op) {
        let name = mnemonic(ir, op).trim_start_matches("intr.");
        self.text("llvm.").text(name);
        let operands = ir.operand_types(op).enumerate().filter(|&(index, _)| name != "memset" || index != 1);
        let operands = operands.map(|(_, ty)| ty).filter(|_| ir.results(op).len() == 0);
        for ty in ir.result_types(op).chain(operands) {
            self.text(".");
            if let Some(&[size]) = ty.shape() {
                self.text_if(ty.is_scalable(), "nx").text("v").int(size);
            }
            match address_space(ty.element()) {
                Some(space) => self.text("p").int(space),
                None => self.display(ty.element()),
            };
        }
    }
}
