//! One op as one instruction. Most have the mnemonic of their op, and differ only in where the types go.

use mg_dialects::llvm::types::address_space;
use mg_dialects::llvm::{Index, indices, ordering};
use mg_ir::{Attr, Ir, Op, Type};
use rustc_hash::FxHashSet;

use super::Writer;
use super::attributes::{given, number, string};
use super::function::Body;

/// How the ops of one kind are written.
#[derive(Clone, Copy)]
pub(super) enum Form {
    /// No instruction: the value is written where it is used.
    Constant,
    Binary,
    Comparison,
    Cast,
    /// Each operand after its type.
    Plain,
    Member,
    Shuffle,
    Alloca,
    Address,
    Load,
    Store,
    Atomic,
    Return,
    Branch,
    Switch,
    Call,
    Intrinsic,
    Masked,
    Nvvm,
    Refused(&'static str),
}

pub(super) fn mnemonic(ir: &Ir, op: Op) -> &'static str {
    ir.opcode(op).name().strip_prefix("llvm.").unwrap_or_default()
}

impl Form {
    fn of(ir: &Ir, op: Op) -> Self {
        match mnemonic(ir, op) {
            _ if ir.def(op).is_unknown() => Self::Refused("is not among the ops that can be exported"),
            _ if ir.opcode(op).dialect() == "nvvm" => Self::Nvvm,
            "mlir.constant" | "mlir.addressof" | "mlir.zero" | "mlir.undef" | "mlir.poison" => Self::Constant,
            "add" | "sub" | "mul" | "sdiv" | "udiv" | "srem" | "urem" | "and" | "or" | "xor" | "shl" | "lshr"
            | "ashr" | "fadd" | "fsub" | "fmul" | "fdiv" | "frem" => Self::Binary,
            "icmp" | "fcmp" => Self::Comparison,
            "trunc" | "zext" | "sext" | "fptrunc" | "fpext" | "fptosi" | "fptoui" | "sitofp" | "uitofp" | "bitcast"
            | "ptrtoint" | "inttoptr" | "addrspacecast" => Self::Cast,
            "fneg" | "select" | "extractelement" | "insertelement" | "unreachable" => Self::Plain,
            "extractvalue" | "insertvalue" => Self::Member,
            "shufflevector" => Self::Shuffle,
            "alloca" => Self::Alloca,
            "getelementptr" => Self::Address,
            "load" => Self::Load,
            "store" => Self::Store,
            "atomicrmw" | "cmpxchg" => Self::Atomic,
            "return" => Self::Return,
            "br" | "cond_br" => Self::Branch,
            "switch" => Self::Switch,
            "call" => Self::Call,
            "intr.masked.load" | "intr.masked.store" => Self::Masked,
            name if name.starts_with("intr.") => Self::Intrinsic,
            _ => Self::Refused("cannot stand inside a function"),
        }
    }
}

pub(super) fn ints(ir: &Ir, op: Op, name: &str) -> impl Iterator<Item = i64> + use<> {
    given(ir, op, name).and_then(Attr::as_ints).into_iter().flatten()
}

impl Writer<'_> {
    pub(super) fn form(&mut self, ir: &Ir, op: Op) -> Form {
        *self.forms.entry(ir.opcode(op)).or_insert_with(|| Form::of(ir, op))
    }

    /// The mnemonic of `op` and its flags.
    pub(super) fn head(&mut self, ir: &Ir, op: Op) -> &mut Self {
        self.text(mnemonic(ir, op)).flags(ir, op)
    }

    /// The mnemonic of a cast. Of all casts, only `bitcast` may leave the type as it is.
    pub(super) fn cast(&mut self, ir: &Ir, op: Op, with_flags: bool) -> &mut Self {
        let (from, to) = (ir.ty(ir.operands(op)[0]), ir.ty(ir.result(op, 0)));
        let bits = |ty: Type| ty.element_count().unwrap_or(1).checked_mul(ty.element().width()? as usize);
        let is_valid = match mnemonic(ir, op) {
            _ if from == to => return self.text("bitcast"),
            "trunc" | "fptrunc" => bits(from) > bits(to),
            "fpext" => bits(from) < bits(to),
            "bitcast" => bits(from) == bits(to),
            _ => from.shape() == to.shape(),
        };
        match is_valid {
            true if with_flags => self.head(ir, op),
            true => self.text(mnemonic(ir, op)),
            false => self.refuse(format_args!("cannot make '{to}' of '{from}'")),
        }
    }

    pub(super) fn element_type(&mut self, ir: &Ir, op: Op) -> &mut Self {
        match given(ir, op, "elem_type").and_then(Attr::as_type) {
            Some(ty) => self.ty(ty),
            None => self.refuse("has an 'elem_type' that is no type"),
        }
    }

    /// The mask of a `shufflevector`, with its type.
    fn mask(&mut self, ir: &Ir, op: Op) -> &mut Self {
        let (source, result) = (ir.ty(ir.operands(op)[0]), ir.ty(ir.result(op, 0)));
        self.ty(result.with_element(Type::I32));
        if result.is_scalable() {
            return self.text(" zeroinitializer");
        }
        let lanes = source.element_count().unwrap_or(0);
        self.text(" <").separated(ints(ir, op, "mask"), |out, lane| match lane {
            -1 => out.text("i32 poison"),
            _ if usize::try_from(lane).is_ok_and(|lane| lane / 2 < lanes) => out.text("i32 ").int(lane),
            _ => out.refuse(format_args!("has {lane} in its mask, but each operand has {lanes} elements")),
        });
        self.text(">")
    }

    /// A load or a store, up to its operands.
    fn access_head(&mut self, ir: &Ir, op: Op) -> &mut Self {
        self.text(mnemonic(ir, op)).text_if(ordering(ir, op).is_some(), " atomic");
        self.unit(ir, op, "volatile_", "volatile").text(" ")
    }

    fn sync_scope(&mut self, ir: &Ir, op: Op) -> &mut Self {
        match string(ir, op, "syncscope") {
            Some(scope) => self.text(" syncscope(").quoted(scope.bytes()).text(")"),
            None => self,
        }
    }

    /// A load or a store, after its operands.
    fn access_tail(&mut self, ir: &Ir, op: Op) -> &mut Self {
        if ir.props(op).iter().all(Option::is_none) {
            return self;
        }
        if ordering(ir, op).is_some() && number(ir, op, "alignment") == Some(0) {
            self.refuse("is atomic, so its alignment cannot be 0");
        }
        self.sync_scope(ir, op).cases(ir, op, "ordering").alignment(ir, op, ", ");
        self.text_if(given(ir, op, "nontemporal").is_some(), ", !nontemporal !{i32 1}");
        self.text_if(given(ir, op, "invariant").is_some(), ", !invariant.load !{}")
    }

    fn weights(&mut self, ir: &Ir, op: Op) -> &mut Self {
        if ints(ir, op, "branch_weights").next().is_none() {
            return self;
        }
        self.text(", !prof !{!\"branch_weights\", ");
        self.separated(ints(ir, op, "branch_weights"), |out, weight| out.text("i32 ").int(weight)).text("}")
    }
}

impl<'a> Body<'a> {
    /// The line of `op`, unless it is a constant.
    pub(super) fn instruction(&self, out: &mut Writer<'a>, op: Op) {
        let (ir, operands) = (self.ir, self.ir.operands(op));
        let (form, result_type) = (out.visit(ir, op).form(ir, op), || ir.ty(ir.result(op, 0)));
        if let Form::Constant = form {
            return;
        }
        out.text("  ");
        if let Some(result) = ir.results(op).next() {
            self.name(out, result).text(" = ");
        }
        let out = match form {
            Form::Constant => out,
            Form::Binary => self.pair(out.head(ir, op), op),
            Form::Comparison => self.pair(out.head(ir, op).cases(ir, op, "predicate"), op),
            Form::Cast => self.typed(out.cast(ir, op, true).text(" "), operands).text(" to ").ty(result_type()),
            Form::Plain => self.typed(out.head(ir, op).text_if(!operands.is_empty(), " "), operands),
            Form::Member if ints(ir, op, "position").next().is_none() => out.refuse("has an empty position"),
            Form::Member => {
                self.typed(out.text(mnemonic(ir, op)).text(" "), operands).text(", ");
                out.separated(ints(ir, op, "position"), Writer::int)
            }
            Form::Shuffle => self.typed(out.text("shufflevector "), operands).text(", ").mask(ir, op),
            Form::Alloca => {
                out.text("alloca").unit(ir, op, "inalloca", "inalloca").text(" ").element_type(ir, op);
                self.typed(out.text(", "), operands).alignment(ir, op, ", ");
                out.address_space(", ", address_space(result_type()).unwrap_or(0))
            }
            Form::Address => {
                self.typed(out.head(ir, op).text(" ").element_type(ir, op).text(", "), &operands[..1]);
                indices(ir, op).fold(out, |out, index| match index {
                    Index::Constant(index) => out.text(", i32 ").int(index),
                    Index::Dynamic(index) => self.typed(out.text(", "), &[index]),
                })
            }
            Form::Load => {
                self.typed(out.access_head(ir, op).ty(result_type()).text(", "), operands).access_tail(ir, op)
            }
            Form::Store => self.typed(out.access_head(ir, op), operands).access_tail(ir, op),
            Form::Atomic => {
                out.text(mnemonic(ir, op)).unit(ir, op, "weak", "weak").unit(ir, op, "volatile_", "volatile");
                self.typed(out.cases(ir, op, "bin_op").text(" "), operands).sync_scope(ir, op);
                let orderings = ["ordering", "success_ordering", "failure_ordering"];
                orderings.into_iter().fold(out, |out, name| out.cases(ir, op, name)).alignment(ir, op, ", ")
            }
            Form::Return => self.typed(out.text("ret ").text_if(operands.is_empty(), "void"), operands),
            Form::Branch if ir.successors(op).len() == 1 => self.target(out.text("br "), op, 0),
            Form::Branch => {
                self.typed(out.text("br "), &operands[..1]).text(", ");
                out.separated(0..2, |out, index| self.target(out, op, index)).weights(ir, op)
            }
            Form::Switch => self.switch(out, op),
            Form::Call => self.call(out, op),
            Form::Masked => self.masked(out, op),
            Form::Intrinsic => self.intrinsic(out, op),
            Form::Nvvm => self.nvvm_call(out, op),
            Form::Refused(why) => out.refuse(why),
        };
        if let Some(comment) = out.comment.and_then(|comment| comment(ir.loc(op))) {
            out.text(&comment);
        }
        out.text("\n");
    }

    /// Two operands after the type that they share.
    fn pair<'w>(&self, out: &'w mut Writer<'a>, op: Op) -> &'w mut Writer<'a> {
        let operands = self.ir.operands(op);
        self.name(self.typed(out.text(" "), &operands[..1]).text(", "), operands[1])
    }

    /// LLVM refuses a value that has two cases.
    fn switch<'w>(&self, out: &'w mut Writer<'a>, op: Op) -> &'w mut Writer<'a> {
        let (ir, flag) = (self.ir, self.ir.operands(op)[0]);
        self.target(self.typed(out.text("switch "), &[flag]).text(", "), op, 0).text(" [\n");
        let (values, mut seen) = (given(ir, op, "case_values").and_then(Attr::as_dense), FxHashSet::default());
        for (index, value) in (1..ir.successors(op).len()).map_while(|at| Some((at, values?.element(at - 1)?))) {
            if !seen.insert(value) {
                return out.refuse(format_args!("has two cases for {value}"));
            }
            self.target(out.text("    ").ty(ir.ty(flag)).text(" ").display(value).text(", "), op, index).text("\n");
        }
        out.text("  ]").weights(ir, op)
    }
}
