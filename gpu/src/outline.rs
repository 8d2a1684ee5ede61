//! `--gpu-kernel-outlining`: the body of each `gpu.launch` becomes a kernel in a `gpu.module` of its own.
//!
//! What the body uses from outside becomes an argument, but for constants and constant globals, which are copied in. So
//! are the functions and globals that it refers to.

use mg_dialects::gpu::kernel_symbol;
use mg_ir::rt::{Editor, Extension, Findings, OptionDef, OptionValue, Place, Recipe, Sketch, Traits};
use mg_ir::{Attr, Block, Diagnostic, Ir, Loc, Name, Op, Region, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::check_allocation;
use crate::symbols::{self, Symbols};
use crate::target::option;
use crate::views::{Views, view_op};
use crate::walks::{captures, ops_under};

pub(crate) const ONE_MODULE: OptionDef =
    option("one-module", OptionValue::Bool(false), "Put the kernels in one gpu.module, each with a name of its own.");

pub(crate) const PASS: Extension = Extension {
    name: "gpu-kernel-outlining",
    summary: "Move the body of each gpu.launch to a kernel, and launch that.",
    options: &[ONE_MODULE],
    recipe: Recipe::Engine(|options| {
        let one_module = options.get(ONE_MODULE.name) == OptionValue::Bool(true);
        Ok(Box::new(move |module, findings| outline_all(module, one_module, findings)))
    }),
};

/// The declared operands of `gpu.launch`: its dependencies, then the sizes of its grid, blocks and clusters.
const GRID: usize = 1;
const BLOCK: usize = 4;
const CLUSTER: usize = 7;
const OPERAND_GROUPS: usize = 11;

/// What gives the first arguments of a launch's body, each for x, y and z.
const COORDINATES: [&str; 4] = ["gpu.block_id", "gpu.thread_id", "gpu.grid_dim", "gpu.block_dim"];

fn outline_all(module: &mut Editor, one_module: bool, findings: &mut Findings) -> Result<(), Diagnostic> {
    if outline_in(module, one_module)? {
        findings.changed = true;
        findings.anchor_attrs.push(("gpu.container_module", Attr::unit()));
    }
    Ok(())
}

/// Says whether `module` has gained a kernel.
fn outline_in(module: &mut Editor, one_module: bool) -> Result<bool, Diagnostic> {
    let is_launch = |ir: &Ir, op: &Op| ir.opcode(*op).name() == "gpu.launch";
    let all = ops_under(module, module.roots());
    if let Some(&launch) = all.iter().find(|op| is_launch(module, op)) {
        return Err(Diagnostic::on_op(
            module,
            launch,
            "needs a module around its function, for the kernel to go in; run this pass on that",
        ));
    }
    let symbols: Symbols = all.iter().filter_map(|&op| Some((module.symbol_name(op)?, op))).collect();
    let mut outliner = Outliner {
        names: symbols.keys().copied().collect(),
        hosted: symbols,
        next: FxHashMap::default(),
        registers_memory: module
            .isolated_ops()
            .into_iter()
            .any(|op| Ir::body(module, op).is_some_and(registers_memory)),
        one_module,
        common: None,
        devices: Vec::new(),
    };
    let mut has_kernels = false;
    for function in module.isolated_ops() {
        let Some(name) =
            module.symbol_name(function).filter(|_| !module.def(function).traits.contains(Traits::SYMBOL_TABLE))
        else {
            if module.opcode(function).name() == "builtin.module"
                && module.body(function).as_mut().map_or(Ok(false), |body| outline_in(body, one_module))?
            {
                module.set_attr(function, "gpu.container_module", Some(Attr::unit()));
                has_kernels = true;
            }
            continue;
        };
        let outlined = module.with_body(function, |module, host| {
            let (mut last, views) = (function, Views::new(host));
            for launch in ops_under(host, host.roots()).into_iter().filter(|op| is_launch(host, op)).collect::<Vec<_>>()
            {
                last = outliner.outline(module, last, (host, &views), launch, name)?;
            }
            Ok(())
        });
        outlined.unwrap_or(Ok(()))?;
    }
    symbols::share(module, &outliner.devices, &outliner.hosted)?;
    Ok(has_kernels || !outliner.devices.is_empty())
}

fn registers_memory(ir: &Ir) -> bool {
    ops_under(ir, ir.roots()).into_iter().any(|op| ir.opcode(op).name() == "gpu.host_register")
}

struct Outliner {
    /// The symbols that the module had, and those that it has now.
    hosted: Symbols,
    names: FxHashSet<Name>,
    /// For each name that was wanted, the first number that may be free to put after it.
    next: FxHashMap<Name, usize>,
    /// Whether kernels may have been given access to a global of the host.
    registers_memory: bool,
    one_module: bool,
    /// That one module, once it is there.
    common: Option<(Op, Name)>,
    devices: Vec<Op>,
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

    /// The global that `value` is a view of.
    fn global(&self, host: &Ir, views: &Views, value: Value) -> Option<Op> {
        self.hosted.get(&host.viewed_global(views.buffer(value))?.as_symbol()?).copied()
    }

    /// Whether a kernel can make `value` for itself. For a global it must: CSE may have put the host's in place of its own.
    fn sinks(&self, module: &Ir, host: &Ir, views: &Views, value: Value) -> bool {
        let is_static = || makers(host, value).all(|op| host.operands(op).len() <= 1 && host.results(op).len() == 1);
        host.producer(value).is_some_and(|op| host.def(op).traits.contains(Traits::CONSTANT))
            || self
                .global(host, views, value)
                .is_some_and(|global| symbols::can_be_copied(module, global) && is_static())
    }

    /// A new `gpu.module` goes after `last`. Gives the op that the next one goes after.
    fn outline(
        &mut self,
        module: &mut Editor,
        mut last: Op,
        (host, views): (&mut Editor, &Views),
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
        ops_under(host, &[region]).into_iter().try_for_each(|op| check_allocation(host, op))?;
        let (constants, args): (Vec<Value>, Vec<Value>) =
            captures(host, launch).into_iter().partition(|&value| self.sinks(module, host, views, value));
        let mut globals = args.iter().filter_map(|&arg| self.global(host, views, arg));
        if let Some(global) = globals.find(|&global| !self.registers_memory && symbols::is_mutable(module, global)) {
            return Err(symbols::used_by_both(module, global, loc));
        }
        let named = |attr| host.attr(launch, attr).and_then(Attr::as_symbol);
        let kernel_name = named("function").unwrap_or_else(|| Name::new(format!("{function}_kernel")));
        let is_common = self.one_module && named("module").is_none();
        let is_taken = self.hosted.contains_key(&kernel_name);
        let fresh = self.fresh(named("module").unwrap_or(kernel_name));
        // The symbol with that name may be copied in beside the kernel.
        let kernel_name = if is_taken || is_common { fresh } else { kernel_name };

        let (device, module_name) = self.common.filter(|_| is_common).unwrap_or_else(|| {
            last = add_device(module, last, loc, fresh);
            self.devices.push(last);
            (last, fresh)
        });
        self.common = self.common.or(is_common.then_some((device, module_name)));
        let mut contents = module.body(device).expect("a module has a body");
        let block = contents.entry(contents.roots()[0]).expect("the module has its block");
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
        Ok(last)
    }
}

fn add_device(module: &mut Editor, last: Op, loc: Loc, name: Name) -> Op {
    let attrs = &[("sym_name", Attr::string(name))];
    let device = module.add(Place::After(last), loc, Sketch { attrs, ..Sketch::new("gpu.module", &[], &[]) });
    let mut contents = module.body(device).expect("a module has a body");
    contents.add_block(contents.roots()[0], &[], loc);
    device
}

/// The op that makes `value`, and if that is a view, those that make what it is a view of.
fn makers(host: &Ir, value: Value) -> impl Iterator<Item = Op> {
    let values = std::iter::successors(Some(value), |&value| Some(view_op(host, value)?.1));
    values.filter_map(|value| host.producer(value))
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
    for &constant in constants {
        let mut made = None;
        for op in makers(host, constant).collect::<Vec<_>>().into_iter().rev() {
            let copy = kernel.add_like(Place::End(entry), Some(host), op, made.as_slice());
            made = Some(kernel.result(copy, 0));
        }
        bound.extend(made.map(|made| (constant, made)));
    }
    kernel.continue_with(entry, host, region, bound);
    let ends = kernel.blocks(root).filter_map(|block| kernel.last_op(block));
    for end in ends.filter(|&op| kernel.opcode(op).name() == "gpu.terminator").collect::<Vec<_>>() {
        kernel.add(Place::Before(end), kernel.loc(end), Sketch::new("gpu.return", &[], &[]));
        kernel.erase(end);
    }
}
