//! A function: its header, the names of its values, and its blocks, whose arguments become phis.

use mg_ir::rt::reverse_postorder;
use mg_ir::{Attr, Block, Diagnostic, Ir, Op, Region, Value};
use rustc_hash::FxHashSet;

use super::spelling::{convention, ellipsis, global_name, linkage, passing, type_name};
use super::{Intrinsics, Result, check_attrs, constants, function_type};

pub(super) fn write(ir: &Ir, op: Op, out: &mut String, intrinsics: &mut Intrinsics) -> Result<()> {
    check_attrs(ir, op)?;
    let ((inputs, result, is_variadic), (body, regions)) = (function_type(ir, op, "function_type")?, ir.inside(op));
    let is_defined = body.entry(regions[0]).is_some();
    let param = |(index, &ty)| {
        let name = if is_defined { format!("%arg{index}") } else { String::new() };
        Ok(format!("{} {}{name}", type_name(ty, ir.loc(op))?, passing(ir, op, "arg_attrs", index)?)
            .trim_end()
            .to_string())
    };
    let params =
        inputs.iter().enumerate().map(param).collect::<Result<Vec<_>>>()?.join(", ") + ellipsis(is_variadic, &inputs);
    let keywords = linkage(ir, op) + &convention(ir, op) + &passing(ir, op, "res_attrs", 0)?;
    let (result, name) = (type_name(result, ir.loc(op))?, global_name(ir, op, "sym_name")?);
    let inlining = if ir.attr(op, "no_inline").is_some() { " noinline" } else { "" };
    *out += &format!("{} {keywords}{result} {name}({params}){inlining}", if is_defined { "define" } else { "declare" });
    if is_defined {
        *out += " {\n";
        Body::new(body, regions[0], intrinsics)?.write(out)?;
        *out += "}";
    }
    *out += "\n";
    Ok(())
}

pub(super) struct Body<'a> {
    pub ir: &'a Ir,
    pub intrinsics: &'a mut Intrinsics,
    /// The reachable blocks, in their order. The others are left out: they could hold what LLVM's verifier refuses.
    blocks: Vec<Block>,
    labels: Vec<usize>,
    /// The name of each value, or the text of a constant.
    names: Vec<String>,
}

impl<'a> Body<'a> {
    fn new(ir: &'a Ir, region: Region, intrinsics: &'a mut Intrinsics) -> Result<Self> {
        let reachable: FxHashSet<Block> = reverse_postorder(ir, region).into_iter().collect();
        let blocks: Vec<Block> = ir.blocks(region).filter(|block| reachable.contains(block)).collect();
        let (mut labels, mut names) = (vec![0; ir.block_bound()], vec![String::new(); ir.value_bound()]);
        let mut numbers = (0..).map(|number| format!("%v{number}"));
        for (label, &block) in blocks.iter().enumerate() {
            labels[block.index()] = label;
            for (index, arg) in ir.args(block).iter().enumerate() {
                names[arg.index()] =
                    if label == 0 { format!("%arg{index}") } else { numbers.next().unwrap_or_default() };
            }
            for (op, result) in ir.ops(block).flat_map(|op| ir.results(op).map(move |result| (op, result))) {
                names[result.index()] = constant_text(ir, op)?.or_else(|| numbers.next()).unwrap_or_default();
            }
        }
        Ok(Self { ir, intrinsics, blocks, labels, names })
    }

    pub(super) fn name(&self, value: Value) -> &str {
        &self.names[value.index()]
    }

    fn label(&self, block: Block) -> String {
        format!("bb{}", self.labels[block.index()])
    }

    /// Where each edge out of `branch` goes first. A phi has one value for each predecessor, so when a branch goes
    /// twice to a block with arguments, the later edge gets a block of its own.
    pub(super) fn edges(&self, branch: Op) -> Vec<(String, bool)> {
        let (from, mut seen) =
            (self.ir.block(branch).map(|block| self.label(block)).unwrap_or_default(), FxHashSet::default());
        let edge = |(index, &target): (usize, &Block)| match !self.ir.args(target).is_empty() && !seen.insert(target) {
            true => (format!("{from}.{index}"), true),
            false => (self.label(target), false),
        };
        self.ir.successors(branch).iter().enumerate().map(edge).collect()
    }

    fn write(mut self, out: &mut String) -> Result<()> {
        let ir = self.ir;
        let mut sources: Vec<Vec<(String, &[Value])>> = vec![Vec::new(); self.blocks.len()];
        for (block, branch) in self.blocks.iter().filter_map(|&block| Some((block, ir.last_op(block)?))) {
            for ((target, args), (edge, is_own)) in ir.branches(branch).zip(self.edges(branch)) {
                sources[self.labels[target.index()]].push((if is_own { edge } else { self.label(block) }, args));
            }
        }
        for (label, block) in self.blocks.clone().into_iter().enumerate() {
            *out += &format!("bb{label}:\n");
            for (index, &arg) in ir.args(block).iter().enumerate().filter(|_| label > 0) {
                let incoming: Vec<String> = sources[label]
                    .iter()
                    .map(|(from, args)| format!("[ {}, %{from} ]", self.name(args[index])))
                    .collect();
                *out += &format!(
                    "  {} = phi {} {}\n",
                    self.name(arg),
                    type_name(ir.ty(arg), ir.arg_loc(block, index))?,
                    incoming.join(", ")
                );
            }
            for op in ir.ops(block) {
                match ir.results(op).next().map(|result| self.name(result).to_string()) {
                    Some(name) if !name.starts_with('%') => {}
                    Some(name) => *out += &format!("  {name} = {}\n", self.instruction(op)?),
                    None => *out += &format!("  {}\n", self.instruction(op)?),
                }
            }
            for ((edge, is_own), &target) in
                ir.last_op(block).into_iter().flat_map(|branch| self.edges(branch)).zip(ir.outgoing(block))
            {
                out.extend(is_own.then(|| format!("{edge}:\n  br label %{}\n", self.label(target))));
            }
        }
        Ok(())
    }
}

/// The text that stands for the result of `op` wherever it is used, if it is a constant.
fn constant_text(ir: &Ir, op: Op) -> Result<Option<String>> {
    Ok(Some(match ir.opcode(op).name() {
        "llvm.mlir.poison" => "poison".into(),
        "llvm.mlir.undef" => "undef".into(),
        "llvm.mlir.zero" => "zeroinitializer".into(),
        "llvm.mlir.addressof" => global_name(ir, op, "global_name")?,
        "llvm.mlir.constant" => {
            let text = |value: Attr| constants::constant(value, ir.ty(ir.result(op, 0)));
            ir.attr(op, "value")
                .and_then(text)
                .ok_or_else(|| Diagnostic::on_op(ir, op, "has a value that cannot be exported"))?
        }
        _ => return Ok(None),
    }))
}
