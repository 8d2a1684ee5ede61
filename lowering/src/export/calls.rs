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
        out.declare_intrinsic(name, ir, op, ir.operand_types(op).chain(flags().map(|_| Type::I1))).text(")")
    }

    /// The alignment is an argument, before the mask. That is the form which both LLVM 19 and 22 read.
    pub(super) fn masked<'w>(&self, out: &'w mut Writer<'a>, op: Op) -> &'w mut Writer<'a> {
        let (ir, loaded) = (self.ir, self.ir.result_types(op).next());
        let (before, after) = ir.operands(op).split_at(if loaded.is_some() { 1 } else { 2 });
        let overloads = loaded.into_iter().chain(before.iter().map(|&x| ir.ty(x)));
        let name = out.aside(|out| out.overloaded_name(ir, op, overloads));
        let alignment = ir.attr(op, "alignment").and_then(|attr| attr.as_scalar()?.to_i64()).unwrap_or(1);
        self.typed(out.text("call").result_type(ir, op).text("@").text(&name).text("("), before);
        self.typed(out.text(", i32 ").int(alignment).text(", "), after);
        if let (Some(ty), [_mask]) = (loaded, after) {
            out.text(", ").ty(ty).text(" poison");
        }
        let types = before.iter().map(|&x| ir.ty(x)).chain([Type::I32, ir.ty(after[0])]).chain(loaded);
        out.declare_intrinsic(name, ir, op, types).text(")")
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

    fn declare_intrinsic(&mut self, name: String, ir: &Ir, op: Op, takes: impl Iterator<Item = Type>) -> &mut Self {
        if !self.intrinsics.contains_key(&name) {
            let declaration = self.aside(|out| {
                out.text("\ndeclare").result_type(ir, op).text("@").text(&name).text("(");
                out.separated(takes, Writer::ty).text(")\n");
            });
            self.intrinsics.insert(name, declaration);
        }
        self
    }

    /// The name has the type of the result, or else of each operand whose type can vary.
    fn intrinsic_name(&mut self, ir: &Ir, op: Op) {
        let name = mnemonic(ir, op);
        let operands = ir.operand_types(op).enumerate().filter(|&(index, _)| name != "intr.memset" || index != 1);
        let operands = operands.map(|(_, ty)| ty).filter(|_| ir.results(op).len() == 0);
        self.overloaded_name(ir, op, ir.result_types(op).chain(operands));
    }

    fn overloaded_name(&mut self, ir: &Ir, op: Op, types: impl Iterator<Item = Type>) {
        self.text("llvm.").text(mnemonic(ir, op).trim_start_matches("intr."));
        for ty in types {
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
