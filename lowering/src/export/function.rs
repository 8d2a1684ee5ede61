//! A function: its header, the names of its values, and its blocks, whose arguments become phis.

use mg_dialects::llvm::types::{LlvmType, view};
use mg_ir::{Attr, Block, Ir, Op, Region, Value, reverse_postorder};

use super::Writer;
use super::attributes::{given, number};
use super::instructions::Form;

pub(super) fn write<'a>(out: &mut Writer<'a>, ir: &'a Ir, op: Op) {
    let Some(LlvmType::Function { inputs, result, is_variadic }) =
        ir.attr(op, "function_type").and_then(Attr::as_type).and_then(view)
    else {
        out.refuse("has a function type that cannot be exported");
        return;
    };
    let ((body, regions), arg_attrs) = (ir.inside(op), given(ir, op, "arg_attrs"));
    let is_defined = body.entry(regions[0]).is_some();
    if is_defined {
        out.text("define")
    } else {
        out.text("declare").group_sizes(ir, op)
    };
    out.linkage(ir, op).convention(ir, op);
    out.passing(given(ir, op, "res_attrs"), 0, result).text(" ").ty(result);
    out.text(" ").symbol(ir.attr(op, "sym_name")).text("(");
    out.separated(inputs.iter().enumerate(), |out, (index, &ty)| {
        out.ty(ty).passing(arg_attrs, index, ty);
        if is_defined { out.text(" %arg").int(index) } else { out }
    });
    out.end_inputs(&inputs, is_variadic).cases(ir, op, "unnamed_addr").callee_attrs(ir, op).launch_bounds(ir, op);
    out.labelled(ir, op, "section", " section").alignment(ir, op, " ").labelled(ir, op, "garbageCollector", " gc");
    if is_defined {
        if let personality @ Some(_) = given(ir, op, "personality") {
            out.text(" personality ptr ").symbol(personality);
        }
        if let Some(count) = number(ir, op, "function_entry_count") {
            out.text(" !prof !{!\"function_entry_count\", i64 ").int(count).text("}");
        }
        out.group_sizes(ir, op);
        Body::new(out, body, regions[0]).write(out.text(" {\n"));
        out.text("}");
    }
    out.text("\n");
}

#[derive(Clone)]
enum ValueName {
    Argument(usize),
    Local(usize),
    /// The text that stands for the value wherever it is used.
    Constant(Box<str>),
}

/// An edge out of a block. A phi has one value for each predecessor, so when a branch goes twice to a block with
/// arguments, the later edge is a *detour* through a block of its own.
#[derive(Clone, Copy)]
struct Edge<'a> {
    from: usize,
    detour: Option<usize>,
    args: &'a [Value],
}

pub(super) struct Body<'a> {
    pub ir: &'a Ir,
    /// The reachable blocks, in their order. The others are left out: they could hold what LLVM's verifier refuses.
    blocks: Vec<Block>,
    labels: Vec<usize>,
    names: Vec<ValueName>,
    /// For each label, the edges that pass it arguments, in the order of their sources.
    incoming: Vec<Vec<Edge<'a>>>,
}

impl<'a> Body<'a> {
    fn new(out: &mut Writer<'a>, ir: &'a Ir, region: Region) -> Self {
        let mut is_reachable = vec![false; ir.block_bound()];
        reverse_postorder(ir, region).into_iter().for_each(|block| is_reachable[block.index()] = true);
        let blocks: Vec<Block> = ir.blocks(region).filter(|block| is_reachable[block.index()]).collect();
        let (mut labels, mut names) = (vec![0; ir.block_bound()], vec![ValueName::Local(0); ir.value_bound()]);
        let mut count = 0;
        let mut local = || {
            count += 1;
            ValueName::Local(count - 1)
        };
        for (label, &block) in blocks.iter().enumerate() {
            labels[block.index()] = label;
            for (index, arg) in ir.args(block).iter().enumerate() {
                names[arg.index()] = if label == 0 { ValueName::Argument(index) } else { local() };
            }
            for (op, result) in ir.ops(block).filter_map(|op| Some((op, ir.results(op).next()?))) {
                names[result.index()] = match out.form(ir, op) {
                    Form::Constant => ValueName::Constant(out.aside(|out| _ = out.constant_op(ir, op)).into()),
                    _ => local(),
                };
            }
        }
        let mut incoming: Vec<Vec<Edge>> = vec![Vec::new(); blocks.len()];
        for (from, branch) in blocks.iter().enumerate().filter_map(|(from, &block)| Some((from, ir.last_op(block)?))) {
            if ir.def(branch).is_unknown() {
                continue;
            }
            for (index, (target, args)) in ir.branches(branch).enumerate().filter(|(_, (_, args))| !args.is_empty()) {
                let edges = &mut incoming[labels[target.index()]];
                let is_repeated = edges.last().is_some_and(|last| last.from == from);
                edges.push(Edge { from, detour: is_repeated.then_some(index), args });
            }
        }
        Self { ir, blocks, labels, names, incoming }
    }

    pub(super) fn name<'w>(&self, out: &'w mut Writer<'a>, value: Value) -> &'w mut Writer<'a> {
        match &self.names[value.index()] {
            ValueName::Argument(index) => out.text("%arg").int(*index),
            ValueName::Local(number) => out.text("%v").int(*number),
            ValueName::Constant(text) => out.text(text),
        }
    }

    /// Each of `values` after its type.
    pub(super) fn typed<'w>(&self, out: &'w mut Writer<'a>, values: &[Value]) -> &'w mut Writer<'a> {
        out.separated(values, |out, &value| self.name(out.ty(self.ir.ty(value)).text(" "), value))
    }

    /// The label of the block of `branch`, and that of its successor at `index`; and whether that edge is a detour.
    fn edge(&self, branch: Op, index: usize) -> (usize, usize, bool) {
        let from = self.ir.block(branch).map_or(0, |block| self.labels[block.index()]);
        let to = self.labels[self.ir.successors(branch)[index].index()];
        let found = self.incoming[to].binary_search_by_key(&(from, Some(index)), |edge| (edge.from, edge.detour));
        (from, to, found.is_ok())
    }

    /// Where the edge to the successor at `index` goes first.
    pub(super) fn target<'w>(&self, out: &'w mut Writer<'a>, branch: Op, index: usize) -> &'w mut Writer<'a> {
        match self.edge(branch, index) {
            (from, _, true) => out.text("label %").label(from, Some(index)),
            (_, to, false) => out.text("label %").label(to, None),
        }
    }

    fn write(&self, out: &mut Writer<'a>) {
        let ir = self.ir;
        for (label, &block) in self.blocks.iter().enumerate() {
            out.label(label, None).text(":\n");
            for (index, &arg) in ir.args(block).iter().enumerate().filter(|_| label > 0) {
                self.name(out.text("  "), arg).text(" = phi ").ty(ir.ty(arg)).text(" ");
                out.separated(&self.incoming[label], |out, edge| {
                    self.name(out.text("[ "), edge.args[index]).text(", %").label(edge.from, edge.detour).text(" ]")
                });
                out.text("\n");
            }
            ir.ops(block).for_each(|op| self.instruction(out, op));
            let Some(branch) = ir.last_op(block) else { continue };
            for index in 1..ir.successors(branch).len() {
                if let (from, to, true) = self.edge(branch, index) {
                    out.label(from, Some(index)).text(":\n  br label %").label(to, None).text("\n");
                }
            }
        }
    }
}

impl Writer<'_> {
    fn label(&mut self, block: usize, detour: Option<usize>) -> &mut Self {
        self.text("bb").int(block);
        match detour {
            Some(index) => self.text(".").int(index),
            None => self,
        }
    }
}
