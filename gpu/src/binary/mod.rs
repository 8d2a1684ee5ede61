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
use mg_ir::rt::{Editor, Engine, Extension, Findings, OptionValue, Options, Place, Recipe, Sketch};
use mg_ir::{Attr, AttrKind, Diagnostic, Ir, Loc, Name, Op, Severity};
use rustc_hash::FxHashSet;

pub(crate) use chips::{check_chip, chip_for};
pub(crate) use launches::{check_launches, kernels};
pub(crate) use selection::selected_object;

use crate::target::{CHIP, option};
use crate::walks::{ops_under, references};
use nvptx::Fault;
use parameters::{LARGE_CHIP, LARGE_ROOM, ORDINARY_ROOM};
use toolkit::Toolkit;

pub(crate) const PASS: Extension = Extension {
    name: "gpu-module-to-binary",
    summary: "Compile each gpu.module for its targets, and put a gpu.binary in its place.",
    options: &[
        option("format", OptionValue::String("isa"), "`isa` for PTX, `bin` for what ptxas makes of it, or `llvm`."),
        option("toolkit", OptionValue::String(""), "The folder of CUDA, with ptxas and libdevice."),
        option("l", OptionValue::String(""), "Files of LLVM bitcode to link, with commas between them."),
        option("opts", OptionValue::String(""), "More arguments for ptxas."),
    ],
    recipe: Recipe::Engine(make),
};

struct Compiler {
    format: Format,
    toolkit: Toolkit,
    link: Vec<String>,
    ptxas_args: Vec<String>,
}

fn make(options: &Options) -> Result<Engine, String> {
    let text = |name| if let OptionValue::String(text) = options.get(name) { text } else { "" };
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
    };
    Ok(Box::new(move |ir, findings| compiler.replace_modules(ir, findings)))
}

impl Compiler {
    fn replace_modules(&self, ir: &mut Editor, findings: &mut Findings) -> Result<(), Diagnostic> {
        let sites = launches::launch_sites(ir);
        for op in ir.isolated_ops() {
            match ir.opcode(op).name() {
                "gpu.module" => {
                    // The pipeline strips a module of its locations, but an error still needs one.
                    let sites = ir.symbol_name(op).and_then(|name| sites.get(&name));
                    let sites = sites.filter(|_| ir.loc(op) == Loc::UNKNOWN).map_or(&[][..], Vec::as_slice);
                    let loc = sites.first().map_or(ir.loc(op), |&(_, site)| site);
                    let objects = self.objects(ir, op, (loc, sites), findings)?;
                    let mut attrs = vec![("objects", Attr::new(AttrKind::Array(&objects)))];
                    let kept = ["sym_name", "offloadingHandler"].into_iter();
                    attrs.extend(kept.filter_map(|name| Some((name, ir.attr(op, name)?))));
                    ir.add(Place::Before(op), loc, Sketch { attrs: &attrs, ..Sketch::new("gpu.binary", &[], &[]) });
                    ir.erase(op);
                    findings.changed = true;
                }
                "builtin.module" => ir.body(op).iter_mut().try_for_each(|body| self.replace_modules(body, findings))?,
                _ => {}
            }
        }
        check_launches(ir)
    }

    fn objects(
        &self,
        ir: &mut Editor,
        module: Op,
        (loc, sites): (Loc, &[(Name, Loc)]),
        findings: &mut Findings,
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
            findings.warnings.extend(change.map(|change| Diagnostic::new(Severity::Warning, loc, change)));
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
        if target.flags.is_none() {
            return mg_lowering::export_gpu_module(ir, module);
        }
        let copy = ir.add_like(Place::Before(module), None, module, &[]);
        ir.body(copy).iter_mut().for_each(|body| floats::apply_flags(body, target, self.format));
        let exported = mg_lowering::export_gpu_module(ir, copy);
        ir.erase(copy);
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
            let own = ops_under(body, body.roots()).into_iter().find(declares).map(|op| body.loc(op));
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
        for op in ops_under(ir, ir.roots()) {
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
        if ir.def(op).is_unknown() {
            return Err(Diagnostic::on_op(ir, op, "is not supported on the device"));
        }
        let pass = if is_cast(&(ir, op)) { "reconcile-unrealized-casts" } else { "convert-gpu-to-nvvm" };
        Err(Diagnostic::on_op(ir, op, format!("is not lowered, so it cannot be compiled; run --{pass} first")))
    })
}
