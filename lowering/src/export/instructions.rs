//! One op as one instruction. Most have the mnemonic of their op, and differ only in where the types go.

use mg_ir::{Attr, Diagnostic, Op, Value};

use super::Result;
use super::function::Body;
use super::spelling::{convention, global_name, keywords, mangled, passing, type_name};

impl Body<'_> {
    /// The instruction, without the name of its result.
    pub(super) fn instruction(&mut self, op: Op) -> Result<String> {
        let (ir, operands) = (self.ir, self.ir.operands(op));
        if ir.def(op).is_unknown() {
            return Err(Diagnostic::on_op(ir, op, "is not among the ops that can be exported"));
        }
        let (mnemonic, flags) = (&ir.opcode(op).name()["llvm.".len()..], self.flags(op));
        Ok(match mnemonic {
            "add" | "sub" | "mul" | "sdiv" | "udiv" | "srem" | "urem" | "and" | "or" | "xor" | "shl" | "lshr"
            | "ashr" | "fadd" | "fsub" | "fmul" | "fdiv" | "frem" | "icmp" | "fcmp" => {
                format!("{mnemonic} {flags}{}, {}", self.typed(op, &operands[..1])?, self.name(operands[1]))
            }
            "trunc" | "zext" | "sext" | "fptrunc" | "fpext" | "fptosi" | "fptoui" | "sitofp" | "uitofp" | "bitcast" => {
                format!("{mnemonic} {flags}{} to {}", self.typed(op, operands)?, self.result_type(op)?)
            }
            "fneg" | "select" | "extractelement" | "insertelement" => {
                format!("{mnemonic} {flags}{}", self.typed(op, operands)?)
            }
            "extractvalue" | "insertvalue" => {
                let position: String = ir
                    .attr(op, "position")
                    .and_then(Attr::as_ints)
                    .into_iter()
                    .flatten()
                    .map(|at| format!(", {at}"))
                    .collect();
                format!("{mnemonic} {}{position}", self.typed(op, operands)?)
            }
            "unreachable" => mnemonic.into(),
            "return" if operands.is_empty() => "ret void".into(),
            "return" => format!("ret {}", self.typed(op, operands)?),
            "br" => format!("br label %{}", self.edges(op)[0].0),
            "cond_br" => {
                let edges = self.edges(op);
                format!("br {}, label %{}, label %{}", self.typed(op, &operands[..1])?, edges[0].0, edges[1].0)
            }
            "switch" => self.switch(op)?,
            "call" => self.call(op, &flags)?,
            _ => match mnemonic.strip_prefix("intr.") {
                Some(name) => self.intrinsic(op, name, &flags)?,
                None => return Err(Diagnostic::on_op(ir, op, "cannot stand inside a function")),
            },
        })
    }

    /// The keywords between the mnemonic and the operands.
    fn flags(&self, op: Op) -> String {
        let ir = self.ir;
        if ir.props(op).iter().all(Option::is_none) {
            return String::new();
        }
        // LLVM allows fast-math flags only where floats are computed.
        let is_float = ir.opcode(op).name() == "llvm.fcmp" || ir.result_types(op).any(|ty| ty.element().is_float());
        let enums = [("overflowFlags", true), ("fastmathFlags", is_float), ("predicate", true)];
        let units = [("isExact", "exact "), ("isDisjoint", "disjoint "), ("nonNeg", "nneg ")];
        let units = units
            .into_iter()
            .filter(|(name, _)| ir.def(op).slot(name.as_bytes()).is_some_and(|slot| ir.props(op)[slot].is_some()));
        let enums = enums.into_iter().filter(|&(_, applies)| applies).map(|(name, _)| keywords(ir, op, name));
        enums.chain(units.map(|(_, keyword)| keyword.to_string())).collect()
    }

    /// Each of `values` after its type.
    fn typed(&self, op: Op, values: &[Value]) -> Result<String> {
        let typed = |&value| Ok(format!("{} {}", type_name(self.ir.ty(value), self.ir.loc(op))?, self.name(value)));
        Ok(values.iter().map(typed).collect::<Result<Vec<_>>>()?.join(", "))
    }

    fn result_type(&self, op: Op) -> Result<String> {
        self.ir.result_types(op).next().map_or(Ok("void".into()), |ty| type_name(ty, self.ir.loc(op)))
    }

    /// LLVM refuses a value that has two cases.
    fn switch(&self, op: Op) -> Result<String> {
        let (ir, edges, flag) = (self.ir, self.edges(op), self.ir.operands(op)[0]);
        let (ty, values) = (type_name(ir.ty(flag), ir.loc(op))?, ir.attr(op, "case_values").and_then(Attr::as_dense));
        let mut text = format!("switch {ty} {}, label %{} [\n", self.name(flag), edges[0].0);
        let mut seen = rustc_hash::FxHashSet::default();
        for (value, (edge, _)) in (0..).map_while(|index| values?.element(index)).zip(&edges[1..]) {
            if !seen.insert(value) {
                return Err(Diagnostic::on_op(ir, op, format!("has two cases for {value}")));
            }
            text += &format!("    {ty} {value}, label %{edge}\n");
        }
        Ok(text + "  ]")
    }

    fn call(&self, op: Op, flags: &str) -> Result<String> {
        let ir = self.ir;
        if ir.attr(op, "op_bundle_sizes").and_then(Attr::as_ints).is_some_and(|sizes| sizes.len() > 0) {
            return Err(Diagnostic::on_op(ir, op, "has operand bundles, which cannot be exported"));
        }
        let (callee, args) = match ir.attr(op, "callee") {
            Some(_) => (global_name(ir, op, "callee")?, ir.operands(op)),
            None => (self.name(ir.operands(op)[0]).to_string(), &ir.operands(op)[1..]),
        };
        let arg = |(index, &value)| {
            Ok(format!(
                "{} {}{}",
                type_name(ir.ty(value), ir.loc(op))?,
                passing(ir, op, "arg_attrs", index)?,
                self.name(value)
            ))
        };
        let args = args.iter().enumerate().map(arg).collect::<Result<Vec<_>>>()?.join(", ");
        let ty = ir
            .attr(op, "var_callee_type")
            .and_then(Attr::as_type)
            .map_or_else(|| self.result_type(op), |ty| type_name(ty, ir.loc(op)))?;
        let (tail, passing) = (keywords(ir, op, "TailCallKind"), passing(ir, op, "res_attrs", 0)?);
        let inlining = if ir.attr(op, "no_inline").is_some() { " noinline" } else { "" };
        Ok(format!("{tail}call {flags}{}{passing}{ty} {callee}({args}){inlining}", convention(ir, op)))
    }

    /// A boolean attribute of an intrinsic is its last argument.
    fn intrinsic(&mut self, op: Op, name: &str, flags: &str) -> Result<String> {
        let (ir, result) = (self.ir, self.result_type(op)?);
        let name = format!("@llvm.{name}.{}", mangled(ir.ty(ir.result(op, 0))));
        let (mut args, mut params) = (self.typed(op, ir.operands(op))?, vec![result.clone(); ir.operands(op).len()]);
        for flag in ir.props(op).iter().flatten().filter_map(|attr| attr.as_scalar()) {
            args += &format!(", i1 {flag}");
            params.push("i1".into());
        }
        self.intrinsics
            .entry(name.clone())
            .or_insert_with(|| format!("\ndeclare {result} {name}({})\n", params.join(", ")));
        Ok(format!("call {flags}{result} {name}({args})"))
    }
}
