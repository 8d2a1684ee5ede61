//! `--gpu-kernel-outlining`: the body of each `gpu.launch` becomes a kernel in a `gpu.module` of its own.
//!
//! What the body uses from outside becomes an argument, but for constants and constant globals, which are copied in. So
//! are the functions and globals that it refers to.

use mg_dialects::gpu::kernel_symbol;
use mg_dialects::ops::{
    builtin,
    gpu::{self, Dimension, LaunchOp},
};
use mg_ir::{
    Attr, Diagnostic, Editor, Ir, Loc, Name, Op, OptionDef, OptionValue, PassContext, Place, RustPass, Traits, Type,
    Value,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::check_allocation;
use crate::symbols::{self, Symbols};
use crate::views::{Views, view_op};

pub(crate) const ONE_MODULE: OptionDef = OptionDef::new(
    "one-module",
    OptionValue::Bool(false),
    "Put the kernels in one gpu.module, each with a name of its own.",
);

pub(crate) const PASS: RustPass = RustPass::with_options(
    "gpu-kernel-outlining",
    "Move the body of each gpu.launch to a kernel, and launch that.",
    &[ONE_MODULE],
    |options| {
        let one_module = options.bool("one-module");
        Ok(Box::new(move |module, context| outline_all(module, one_module, context)))
    },
)
.once();

/// The arguments that the body of a launch starts with: four kinds of coordinate, each for x, y and z.
const COORDINATES: usize = 12;

const CONTAINER: &str = "gpu.container_module";

fn outline_all(module: &mut Editor, one_module: bool, context: &mut PassContext) -> Result<(), Diagnostic> {
    if outline_in(module, one_module)? {
        context.set_anchor_attr(CONTAINER, Attr::unit());
    }
    Ok(())
}

/// Says whether `module` has gained a kernel.
fn outline_in(module: &mut Editor, one_module: bool) -> Result<bool, Diagnostic> {
    let all = module.all_ops();
    if let Some(&launch) = all.iter().find(|&&op| LaunchOp::of(module, op).is_some()) {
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
        registers_memory: module.isolated_ops().into_iter().any(|op| module.body(op).is_some_and(registers_memory)),
        one_module,
        common: None,
        devices: Vec::new(),
    };
    let mut has_kernels = false;
    for function in module.isolated_ops() {
        let Some(name) = module.symbol_name(function).filter(|_| !module.has(function, Traits::SYMBOL_TABLE)) else {
            if builtin::ModuleOp::of(module, function).is_some()
                && module.edit_body(function).as_mut().map_or(Ok(false), |body| outline_in(body, one_module))?
            {
                module.set_attr(function, CONTAINER, Some(Attr::unit()))?;
                has_kernels = true;
            }
            continue;
        };
        let outlined = module.with_body(function, |module, host| {
            let (mut last, views) = (function, Views::new(host));
            for launch in host.all_ops().into_iter().filter_map(|op| LaunchOp::of(host, op)).collect::<Vec<_>>() {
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
    ir.all_ops().into_iter().any(|op| gpu::HostRegisterOp::of(ir, op).is_some())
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
        host.producer(value).is_some_and(|op| host.has(op, Traits::CONSTANT))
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
        launch: LaunchOp,
        function: Name,
    ) -> Result<Op, Diagnostic> {
        let (loc, region) = (host.loc(launch.op()), launch.body(host));
        let unsupported =
            |op, what| Err(Diagnostic::on_op(host, op, format!("{what}, which a kernel cannot be made of")));
        if launch.cluster_size_x(host).is_some() {
            return unsupported(launch.op(), "has clusters");
        } else if let Some(&inner) = host.ops_under(&[region]).iter().find(|&&op| LaunchOp::of(host, op).is_some()) {
            return unsupported(inner, "is inside another launch");
        }
        host.ops_under(&[region]).into_iter().try_for_each(|op| check_allocation(host, op))?;
        let (constants, args): (Vec<Value>, Vec<Value>) =
            host.captures(&[region]).into_iter().partition(|&value| self.sinks(module, host, views, value));
        let mut globals = args.iter().filter_map(|&arg| self.global(host, views, arg));
        if let Some(global) = globals.find(|&global| !self.registers_memory && symbols::is_mutable(module, global)) {
            return Err(symbols::used_by_both(module, global, loc));
        }
        let kernel_name = launch.function(host).unwrap_or_else(|| Name::new(format!("{function}_kernel")));
        let is_common = self.one_module && launch.module(host).is_none();
        let is_taken = self.hosted.contains_key(&kernel_name);
        let fresh = self.fresh(launch.module(host).unwrap_or(kernel_name));
        // The symbol with that name may be copied in beside the kernel.
        let kernel_name = if is_taken || is_common { fresh } else { kernel_name };

        let (device, module_name) = match self.common.filter(|_| is_common) {
            Some(common) => common,
            None => {
                last = add_device(module, last, loc, fresh)?;
                self.devices.push(last);
                (last, fresh)
            }
        };
        self.common = self.common.or(is_common.then_some((device, module_name)));
        let mut contents = module.edit_body(device).expect("a module has a body");
        let block = contents.entry(contents.roots()[0]).expect("the module has its block");
        let kernel = contents.insert(Place::End(block), loc, kernel(host, launch, kernel_name, &args))?;
        fill(&mut contents.edit_body(kernel.op()).expect("a function has a body"), host, launch, &args, &constants)?;

        let ([grid_x, grid_y, grid_z], [block_x, block_y, block_z]) =
            (grid_sizes(host, launch), block_sizes(host, launch));
        let symbol = kernel_symbol(module_name, kernel_name);
        let call = gpu::LaunchFuncOp::build(grid_x, grid_y, grid_z, block_x, block_y, block_z, symbol)
            .async_dependencies(launch.async_dependencies(host))
            .dynamic_shared_memory_size(launch.dynamic_shared_memory_size(host))
            .kernel_operands(&args)
            .result_types(launch.async_token(host).map(|token| host.ty(token)).as_slice());
        let call = host.insert(Place::Before(launch.op()), loc, call)?;
        host.replace_op(launch.op(), call.async_token(host))?;
        Ok(last)
    }
}

fn add_device(module: &mut Editor, last: Op, loc: Loc, name: Name) -> Result<Op, Diagnostic> {
    let device = module.insert(Place::After(last), loc, gpu::ModuleOp::build(name))?;
    let (_, region) = device.body_region(module);
    module.edit_body(device.op()).expect("a module has a body").add_block(region, &[], loc)?;
    Ok(device.op())
}

fn grid_sizes(host: &Ir, launch: LaunchOp) -> [Value; 3] {
    [launch.grid_size_x(host), launch.grid_size_y(host), launch.grid_size_z(host)]
}

fn block_sizes(host: &Ir, launch: LaunchOp) -> [Value; 3] {
    [launch.block_size_x(host), launch.block_size_y(host), launch.block_size_z(host)]
}

/// The op that makes `value`, and if that is a view, those that make what it is a view of.
fn makers(host: &Ir, value: Value) -> impl Iterator<Item = Op> {
    let values = std::iter::successors(Some(value), |&value| Some(view_op(host, value)?.1));
    values.filter_map(|value| host.producer(value))
}

fn kernel(host: &Ir, launch: LaunchOp, name: Name, args: &[Value]) -> gpu::FuncBuilder {
    let types: Vec<Type> = args.iter().map(|&arg| host.ty(arg)).collect();
    let size = |size| host.constant(size)?.as_scalar()?.to_i64().filter(|size| (1..=i32::MAX.into()).contains(size));
    let known = |sizes: [Value; 3]| sizes.into_iter().map(size).collect();
    gpu::FuncOp::build(name, Type::function(&types, &[]))
        .workgroup_attributions(launch.workgroup_attributions(host))
        .known_grid_size(known(grid_sizes(host, launch)))
        .known_block_size(known(block_sizes(host, launch)))
        .attr("gpu.kernel", Attr::unit())
}

fn fill(
    kernel: &mut Editor,
    host: &Ir,
    launch: LaunchOp,
    args: &[Value],
    constants: &[Value],
) -> Result<(), Diagnostic> {
    let (loc, region, root) = (host.loc(launch.op()), launch.body(host), kernel.roots()[0]);
    let (coordinates, buffers) = host.entry(region).map_or(&[][..], |entry| host.args(entry)).split_at(COORDINATES);
    let params = [args, buffers].concat();
    let entry = kernel.add_block(root, &params.iter().map(|&param| host.ty(param)).collect::<Vec<_>>(), loc)?;
    let mut bound: FxHashMap<Value, Value> = params.into_iter().zip(kernel.args(entry).iter().copied()).collect();
    for (index, &coordinate) in coordinates.iter().enumerate().filter(|&(_, &coordinate)| host.is_used(coordinate)) {
        let (end, dimension) = (Place::End(entry), [Dimension::X, Dimension::Y, Dimension::Z][index % 3]);
        let op = match index / 3 {
            0 => kernel.insert(end, loc, gpu::BlockIdOp::build(dimension))?.op(),
            1 => kernel.insert(end, loc, gpu::ThreadIdOp::build(dimension))?.op(),
            2 => kernel.insert(end, loc, gpu::GridDimOp::build(dimension))?.op(),
            _ => kernel.insert(end, loc, gpu::BlockDimOp::build(dimension))?.op(),
        };
        bound.insert(coordinate, kernel.result(op, 0));
    }
    for &constant in constants {
        let mut made = None;
        for op in makers(host, constant).collect::<Vec<_>>().into_iter().rev() {
            let copy = kernel.import_op(Place::End(entry), host, op, |source| made.unwrap_or(source))?;
            made = Some(kernel.result(copy, 0));
        }
        bound.extend(made.map(|made| (constant, made)));
    }
    kernel.import_region(entry, host, region, |value| bound[&value])?;
    let ends = kernel.blocks(root).filter_map(|block| kernel.last_op(block));
    for end in ends.filter(|&op| gpu::TerminatorOp::of(kernel, op).is_some()).collect::<Vec<_>>() {
        kernel.insert(Place::Before(end), kernel.loc(end), gpu::ReturnOp::build())?;
        kernel.erase(end)?;
    }
    Ok(())
}
