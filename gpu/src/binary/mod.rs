//! `--gpu-module-to-binary`: each `gpu.module` becomes a `gpu.binary`, with one object for each of its targets.

mod bounds;
mod chips;
mod floats;
mod launches;
mod nvptx;
mod parameters;
pub(crate) mod selection;
mod toolkit;

use mg_dialects::gpu::{Format, NvvmTarget, Object};
use mg_dialects::ops::{builtin, gpu};
use mg_ir::{
    Attr, AttrKind, Diagnostic, Editor, Ir, Loc, Name, Op, OptionDef, OptionValue, Options, PassContext, PassFn, Place,
    RustPass,
};
use rustc_hash::FxHashSet;

pub(crate) use chips::{check_chip, chip_for};
pub(crate) use launches::{check_launches, kernels};
pub(crate) use selection::selected_object;

use crate::symbols::references;
use crate::target::CHIP;
use nvptx::Fault;
use parameters::{LARGE_CHIP, LARGE_ROOM, ORDINARY_ROOM};
use toolkit::Toolkit;

pub(crate) const PLACES: OptionDef = OptionDef::new(
    "places",
    OptionValue::Bool(false),
    "Keep in LLVM IR where each op is in the input, for the emulator's reports in this same run.",
);

pub(crate) const PASS: RustPass = RustPass::with_options(
    "gpu-module-to-binary",
    "Compile each gpu.module for its targets, and put a gpu.binary in its place.",
    &[
        OptionDef::new(
            "format",
            OptionValue::String("isa"),
            "`isa` for PTX, `bin` for what ptxas makes of it, or `llvm`.",
        ),
        OptionDef::new("toolkit", OptionValue::String(""), "The folder of CUDA, with ptxas and libdevice."),
        OptionDef::new("l", OptionValue::String(""), "Files of LLVM bitcode to link, with commas between them."),
        OptionDef::new("opts", OptionValue::String(""), "More arguments for ptxas."),
        PLACES,
    ],
    make,
)
.once();

struct Compiler {
    format: Format,
    toolkit: Toolkit,
    link: Vec<String>,
    ptxas_args: Vec<String>,
    keeps_places: bool,
}

fn make(options: &Options) -> Result<PassFn, String> {
    let text = |name| options.string(name);
    let format = match text("format") {
        "isa" | "assembly" => Format::Assembly,
        // The driver loads either with the same call.
        "bin" | "binary" | "fatbin" | "fatbinary" => Format::Binary,
        "llvm" | "offloading" => Format::Offload,
        other => return Err(format!("there is no format '{other}'; there are 'isa', 'bin' and 'llvm'")),
    };
    let compiler = Compiler {
        format,
        toolkit: Toolkit::new(text("toolkit")),
        link: options.list("l").into_iter().map(String::from).collect(),
        ptxas_args: text("opts").split_whitespace().map(String::from).collect(),
        keeps_places: options.bool("places"),
    };
    Ok(Box::new(move |ir, context| compiler.replace_modules(ir, context)))
}

impl Compiler {
    fn replace_modules(&self, ir: &mut Editor, context: &mut PassContext) -> Result<(), Diagnostic> {
        let sites = launches::launch_sites(ir);
        for op in ir.isolated_ops() {
            if let Some(module) = gpu::ModuleOp::of(ir, op) {
                // The pipeline strips a module of its locations, but an error still needs one.
                let sites = sites.get(&module.sym_name(ir));
                let sites = sites.filter(|_| ir.loc(op) == Loc::UNKNOWN).map_or(&[][..], Vec::as_slice);
                let loc = sites.first().map_or(ir.loc(op), |&(_, site)| site);
                let objects = Attr::new(AttrKind::Array(&self.objects(ir, op, (loc, sites), context)?));
                let binary = gpu::BinaryOp::build(module.sym_name(ir), objects);
                let binary =
                    module.offloading_handler(ir).into_iter().fold(binary, gpu::BinaryBuilder::offloading_handler);
                ir.insert(Place::Before(op), loc, binary)?;
                ir.erase(op)?;
            } else if builtin::ModuleOp::of(ir, op).is_some() {
                ir.edit_body(op).iter_mut().try_for_each(|body| self.replace_modules(body, context))?;
            }
        }
        check_launches(ir)
    }

    fn objects(
        &self,
        ir: &mut Editor,
        module: Op,
        (loc, sites): (Loc, &[(Name, Loc)]),
        context: &mut PassContext,
    ) -> Result<Vec<Attr>, Diagnostic> {
        let targets = ir.attr(module, "targets").and_then(Attr::as_array).unwrap_or_default();
        if targets.is_empty() {
            return Err(Diagnostic::on_op(ir, module, "has no target; run --nvvm-attach-target first"));
        }
        check_lowered(ir.inside(module).0)?;
        let (largest, mut objects) = (parameters::largest(ir, module), Vec::new());
        for &attr in targets {
            let foreign = || Fault::Module(format!("their target is {attr}, and only #nvvm.target is supported"));
            let settled = NvvmTarget::from_attr(attr).ok_or_else(foreign).and_then(|it| Ok(self.settle(it, largest)?));
            let (target, change) = settled.map_err(|fault| blame(ir.inside(module).0, loc, sites, fault))?;
            let attr = if change.is_some() { target.to_attr() } else { attr };
            change.into_iter().for_each(|change| context.warn(loc, change));
            let (exported, body) = (self.export(ir, module, &target)?, ir.inside(module).0);
            let is_large = self.format != Format::Offload && largest.is_some_and(|(_, bytes)| bytes > ORDINARY_ROOM);
            let bytes =
                self.compile(&exported, body, &target, is_large).map_err(|fault| blame(body, loc, sites, fault))?;
            let properties = launches::properties(ir, module);
            objects.push(Object { properties, ..Object::new(attr, self.format, &bytes) }.to_attr());
        }
        Ok(objects)
    }

    /// `target` with a chip for which the object can be made. The default one gives way to the oldest such, and then a
    /// warning is given too.
    fn settle(&self, target: NvvmTarget, largest: Option<(Name, u64)>) -> Result<(NvvmTarget, Option<String>), String> {
        let mut needs = Vec::new();
        if let Some((kernel, bytes)) = largest.filter(|&(_, bytes)| bytes > ORDINARY_ROOM) {
            let fact = format!("the parameters of '{kernel}' take {bytes} bytes");
            if bytes > LARGE_ROOM {
                return Err(format!("{fact}, and the limit is {LARGE_ROOM}"));
            }
            let why = format!("{fact}, and a GPU before {LARGE_CHIP} has room for {ORDINARY_ROOM}");
            needs.extend((self.format != Format::Offload).then_some((LARGE_CHIP, why)));
        }
        if self.format == Format::Binary {
            let oldest = chips::oldest(self.toolkit.chips()?);
            needs.extend(oldest.map(|chip| (chip, format!("this ptxas has no GPU before {chip}"))));
        }
        let (mut chip, mut change) = (&*target.chip, None);
        for (least, why) in needs {
            if !chips::is_older(chip, least) {
                continue;
            } else if target.chip != CHIP {
                return Err(format!("their target is {chip}, but {why}"));
            }
            (chip, change) = (least, Some(format!("the kernels are compiled for {least}, not {CHIP}: {why}")));
        }
        Ok((NvvmTarget { chip: chip.into(), ..target.clone() }, change))
    }

    /// Another target may have other flags, so they are applied to a copy.
    fn export(&self, ir: &mut Editor, module: Op, target: &NvvmTarget) -> Result<String, Diagnostic> {
        let comment: fn(Loc) -> _ = if self.keeps_places { crate::places::comment } else { |_| None };
        if target.flags.is_none() {
            return mg_lowering::export_gpu_module(ir, module, comment);
        }
        let copy = ir.clone_op(Place::Before(module), module, |value| value)?;
        ir.edit_body(copy).iter_mut().try_for_each(|body| floats::apply_flags(body, target, self.format))?;
        let exported = mg_lowering::export_gpu_module(ir, copy, comment);
        ir.erase(copy)?;
        exported
    }
}

/// `fault` at the best place that is known: in `body`, at one of the launches `sites`, or at `loc`.
fn blame(body: &Ir, loc: Loc, sites: &[(Name, Loc)], fault: Fault) -> Diagnostic {
    match fault {
        Fault::Module(why) => {
            let site = sites.iter().find(|(kernel, _)| why.contains(&format!("in function {kernel} ")));
            Diagnostic::error(site.map_or(loc, |&(_, site)| site), format!("cannot compile the kernels: {why}"))
        }
        Fault::Symbol(name, why) => {
            let declares = |&op: &Op| body.symbol_name(op) == Some(Name::new(&name));
            let own = body.all_ops().into_iter().find(declares).map(|op| body.loc(op));
            let users = users(body, Name::new(&name));
            let site = sites.iter().find(|(kernel, _)| users.contains(kernel)).map(|&(_, site)| site);
            let loc = own.filter(|&own| own != Loc::UNKNOWN).or(site).unwrap_or(loc);
            Diagnostic::error(loc, format!("a kernel uses '{name}', {why}"))
        }
    }
}

/// The functions in `body` that refer to `symbol`.
fn users(body: &Ir, symbol: Name) -> FxHashSet<Name> {
    let uses = |&op: &Op| {
        let mut names = Vec::new();
        references(body, op, &mut names);
        names.contains(&symbol)
    };
    body.isolated_ops().into_iter().filter(uses).filter_map(|op| body.symbol_name(op)).collect()
}

/// A cast is only the symptom of another op that is not lowered, so it is blamed last.
fn check_lowered(body: &Ir) -> Result<(), Diagnostic> {
    fn collect<'a>(ir: &'a Ir, found: &mut Vec<(&'a Ir, Op)>) {
        for op in ir.all_ops() {
            match ir.opcode(op).name().split_once('.') {
                Some(("llvm" | "nvvm", _)) => ir.body(op).into_iter().for_each(|body| collect(body, found)),
                _ => found.push((ir, op)),
            }
        }
    }
    let mut found = Vec::new();
    collect(body, &mut found);
    let is_cast = |&(ir, op): &(&Ir, Op)| ir.opcode(op).name() == "builtin.unrealized_conversion_cast";
    found.into_iter().min_by_key(is_cast).map_or(Ok(()), |(ir, op)| {
        if !ir.is_declared(op) {
            return Err(Diagnostic::on_op(ir, op, "is not supported on the device"));
        }
        let pass = if is_cast(&(ir, op)) { "reconcile-unrealized-casts" } else { "convert-gpu-to-nvvm" };
        Err(Diagnostic::on_op(ir, op, format!("is not lowered, so it cannot be compiled; run --{pass} first")))
    })
}
