//! `--gpu-kernel-outlining`: the body of each `gpu.launch` becomes a kernel in a `gpu.module` of its own.
//!
//! What the body uses from outside becomes an argument, but for constants, which are copied in. So are the functions
//! and globals that it refers to.

use mg_dialects::gpu::kernel_symbol;
use mg_ir::rt::{Editor, Extension, Findings, Place, Recipe, Sketch, Traits};
use mg_ir::{Attr, Block, Diagnostic, Ir, Name, Op, Region, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::walks::{captures, ops_under, references};

pub(crate) const PASS: Extension = Extension {
    name: "gpu-kernel-outlining",
    summary: "Move the body of each gpu.launch to a kernel, and launch that.",
    options: &[],
    recipe: Recipe::Engine(|_| Ok(Box::new(outline_all))),
};

/// The declared operands of `gpu.launch`: its dependencies, then the sizes of its grid, blocks and clusters.
const GRID: usize = 1;
const BLOCK: usize = 4;
const CLUSTER: usize = 7;
const OPERAND_GROUPS: usize = 11;

/// What gives the first arguments of a launch's body, each for x, y and z.
const COORDINATES: [&str; 4] = ["gpu.block_id", "gpu.thread_id", "gpu.grid_dim", "gpu.block_dim"];

fn outline_all(module: &mut Editor, findings: &mut Findings) -> Result<(), Diagnostic> {
    if outline_in(module)? {
        findings.changed = true;
        findings.anchor_attrs.push(("gpu.container_module", Attr::unit()));
    }
    Ok(())
}

/// Says whether `module` has gained a kernel.
fn outline_in(module: &mut Editor) -> Result<bool, Diagnostic> {
    let is_launch = |ir: &Ir, op: &Op| ir.opcode(*op).name() == "gpu.launch";
    let all = ops_under(module, module.roots());
    if let Some(&launch) = all.iter().find(|op| is_launch(module, op)) {
        return Err(Diagnostic::on_op(
            module,
            launch,
            "needs a module around its function, for the kernel to go in; run this pass on that",
        ));
    }
    let symbols: FxHashMap<Name, Op> = all.iter().filter_map(|&op| Some((module.symbol_name(op)?, op))).collect();
    let (mut outliner, mut has_kernels) = (
        Outliner {
            hosted: symbols.keys().copied().collect(),
            names: symbols.keys().copied().collect(),
            next: FxHashMap::default(),
        },
        false,
    );
    let mut devices = Vec::new();
    for function in module.isolated_ops() {
        let Some(name) =
            module.symbol_name(function).filter(|_| !module.def(function).traits.contains(Traits::SYMBOL_TABLE))
        else {
            if module.opcode(function).name() == "builtin.module"
                && module.body(function).as_mut().map_or(Ok(false), outline_in)?
            {
                module.set_attr(function, "gpu.container_module", Some(Attr::unit()));
                has_kernels = true;
            }
            continue;
        };
        let outlined = module.with_body(function, |module, host| {
            let mut last = function;
            for launch in ops_under(host, host.roots()).into_iter().filter(|op| is_launch(host, op)).collect::<Vec<_>>()
            {
                last = outliner.outline(module, last, host, launch, name)?;
                devices.push(last);
            }
            Ok(())
        });
        outlined.unwrap_or(Ok(()))?;
    }
    devices.iter().for_each(|&device| copy_symbols(module, device, &symbols));
    Ok(has_kernels || !devices.is_empty())
}

struct Outliner {
    /// The symbols that the module had, and those that it has now.
    hosted: FxHashSet<Name>,
    names: FxHashSet<Name>,
    /// For each name that was wanted, the first number that may be free to put after it.
    next: FxHashMap<Name, usize>,
}

impl Outliner {
    fn fresh(&mut self, wanted: Name) -> Name {
        let (next, mut name) = (self.next.entry(wanted).or_default(), wanted);
        while !self.names.insert(name) {
            name = Name::new(format!("{wanted}_{next}"));
            *next += 1;
        }
        name
    }

    /// Gives the new `gpu.module`, which goes after `last`.
    fn outline(
        &mut self,
        module: &mut Editor,
        last: Op,
        host: &mut Editor,
        launch: Op,
        function: Name,
    ) -> Result<Op, Diagnostic> {
        let (loc, region) = (host.loc(launch), host.regions(launch)[0]);
        let unsupported =
            |op, what| Err(Diagnostic::on_op(host, op, format!("{what}, which a kernel cannot be made of")));
        if !host.group(launch, CLUSTER).is_empty() {
            return unsupported(launch, "has clusters");
        } else if let Some(&inner) =
            ops_under(host, &[region]).iter().find(|&&op| host.opcode(op) == host.opcode(launch))
        {
            return unsupported(inner, "is inside another launch");
        }
        let is_constant =
            |&value: &Value| host.producer(value).is_some_and(|op| host.def(op).traits.contains(Traits::CONSTANT));
        let (constants, args): (Vec<Value>, Vec<Value>) = captures(host, launch).into_iter().partition(is_constant);
        let named = |attr| host.attr(launch, attr).and_then(Attr::as_symbol);
        let kernel_name = named("function").unwrap_or_else(|| Name::new(format!("{function}_kernel")));
        let is_taken = self.hosted.contains(&kernel_name);
        let module_name = self.fresh(named("module").unwrap_or(kernel_name));
        // The symbol with that name may be copied in beside the kernel.
        let kernel_name = if is_taken { module_name } else { kernel_name };

        let attrs = &[("sym_name", Attr::string(module_name))];
        let device = module.add(Place::After(last), loc, Sketch { attrs, ..Sketch::new("gpu.module", &[], &[]) });
        let mut contents = module.body(device).expect("a module has a body");
        let block = contents.add_block(contents.roots()[0], &[], loc);
        let attrs = &kernel_attrs(host, launch, kernel_name, &args);
        let kernel = contents.add(Place::End(block), loc, Sketch { attrs, ..Sketch::new("gpu.func", &[], &[]) });
        fill(&mut contents.body(kernel).expect("a function has a body"), host, launch, &args, &constants);

        let mut operands: Vec<Vec<Value>> =
            (0..OPERAND_GROUPS).map(|index| host.group(launch, index).to_vec()).collect();
        operands.push(args);
        let (operands, results): (Vec<&[Value]>, Vec<Type>) =
            (operands.iter().map(Vec::as_slice).collect(), host.result_types(launch).collect());
        let attrs = &[("kernel", kernel_symbol(module_name, kernel_name))];
        let call = host.add(
            Place::Before(launch),
            loc,
            Sketch { attrs, ..Sketch::new("gpu.launch_func", &operands, &results) },
        );
        host.results(launch).zip(host.results(call)).for_each(|(old, new)| host.replace_uses(old, new));
        host.erase(launch);
        Ok(device)
    }
}

fn kernel_attrs(host: &Ir, launch: Op, name: Name, args: &[Value]) -> Vec<(&'static str, Attr)> {
    let types: Vec<Type> = args.iter().map(|&arg| host.ty(arg)).collect();
    let mut attrs = vec![
        ("sym_name", Attr::string(name)),
        ("function_type", Type::function(&types, &[]).into()),
        ("gpu.kernel", Attr::unit()),
    ];
    attrs.extend(host.attr(launch, "workgroup_attributions").map(|count| ("workgroup_attributions", count)));
    let size = |index| {
        let size = host.attr(host.producer(host.group(launch, index)[0])?, "value")?.as_scalar()?.to_i64()?;
        (1..=i32::MAX.into()).contains(&size).then_some(size)
    };
    for (name, first) in [("known_grid_size", GRID), ("known_block_size", BLOCK)] {
        let sizes: Option<Vec<i64>> = (first..first + 3).map(size).collect();
        attrs.extend(sizes.map(|sizes| (name, Attr::ints(Type::I32, sizes))));
    }
    attrs
}

fn fill(kernel: &mut Editor, host: &Ir, launch: Op, args: &[Value], constants: &[Value]) {
    let (loc, region, root): (_, Region, _) = (host.loc(launch), host.regions(launch)[0], kernel.roots()[0]);
    let (coordinates, buffers) =
        host.entry(region).map_or(&[][..], |entry| host.args(entry)).split_at(3 * COORDINATES.len());
    let params = [args, buffers].concat();
    let entry: Block = kernel.add_block(root, &params.iter().map(|&param| host.ty(param)).collect::<Vec<_>>(), loc);
    let mut bound: Vec<(Value, Value)> = params.into_iter().zip(kernel.args(entry).iter().copied()).collect();
    for (index, &coordinate) in coordinates.iter().enumerate().filter(|&(_, &coordinate)| host.is_used(coordinate)) {
        let attrs = &[("dimension", mg_dialects::gpu::dimension(index % 3))];
        let op = kernel.add(
            Place::End(entry),
            loc,
            Sketch { attrs, ..Sketch::new(COORDINATES[index / 3], &[], &[Type::INDEX]) },
        );
        bound.push((coordinate, kernel.result(op, 0)));
    }
    for (&constant, op) in constants.iter().filter_map(|constant| Some((constant, host.producer(*constant)?))) {
        let copy = kernel.add_like(Place::End(entry), Some(host), op, &[]);
        bound.push((constant, kernel.result(copy, 0)));
    }
    kernel.continue_with(entry, host, region, bound);
    let ends = kernel.blocks(root).filter_map(|block| kernel.last_op(block));
    for end in ends.filter(|&op| kernel.opcode(op).name() == "gpu.terminator").collect::<Vec<_>>() {
        kernel.add(Place::Before(end), kernel.loc(end), Sketch::new("gpu.return", &[], &[]));
        kernel.erase(end);
    }
}

/// Copies into `device` each symbol of `module` that it refers to, and those that these refer to.
fn copy_symbols(module: &mut Editor, device: Op, symbols: &FxHashMap<Name, Op>) {
    let (mut wanted, mut copied) = (Vec::new(), FxHashSet::default());
    references(module, device, &mut wanted);
    module.with_body(device, |module, contents| {
        let block = contents.entry(contents.roots()[0]).expect("the module has its block");
        while let Some(name) = wanted.pop() {
            if let Some(&symbol) = symbols.get(&name).filter(|_| copied.insert(name)) {
                contents.add_like(Place::End(block), Some(module), symbol, &[]);
                references(module, symbol, &mut wanted);
            }
        }
    });
}
