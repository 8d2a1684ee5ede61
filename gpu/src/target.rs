//! `--nvvm-attach-target`

use mg_dialects::gpu::NvvmTarget;
use mg_dialects::ops::{builtin, gpu};
use mg_ir::{Attr, AttrKind, Editor, Name, OptionDef, OptionValue, Options, PassFn, RustPass};

pub(crate) const TRIPLE: &str = "nvptx64-nvidia-cuda";
/// MLIR's default. A driver compiles PTX for an old GPU for any newer one.
pub(crate) const CHIP: &str = "sm_50";

pub(crate) const PASS: RustPass = RustPass::with_options(
    "nvvm-attach-target",
    "Add an #nvvm.target to each gpu.module.",
    &[
        OptionDef::new(
            "module",
            OptionValue::String(""),
            "A regular expression for the names of the modules; all if empty.",
        ),
        OptionDef::new("triple", OptionValue::String(TRIPLE), "LLVM's name for the target."),
        OptionDef::new("chip", OptionValue::String(CHIP), "The GPU, such as sm_90."),
        OptionDef::new("features", OptionValue::String(""), "LLVM's features, such as +ptx80."),
        OptionDef::new("O", OptionValue::Int(2), "How much to optimize, from 0 to 3."),
        OptionDef::new(
            "fast",
            OptionValue::Bool(false),
            "Allow fused operations, and approximate division, square root and functions.",
        ),
        OptionDef::new("ftz", OptionValue::Bool(false), "Flush subnormal numbers of type f32 to zero."),
        OptionDef::new("l", OptionValue::String(""), "Files of LLVM bitcode to link, with commas between them."),
    ],
    make,
)
.once();

fn make(options: &Options) -> Result<PassFn, String> {
    let text = |name| options.string(name).to_string();
    let opt_level @ 0..=3 = options.int("O") else {
        return Err("option 'O' takes 0, 1, 2 or 3".into());
    };
    let set = ["fast", "ftz"].into_iter().filter(|flag| options.bool(flag));
    let mut flags: Vec<_> = set.map(|flag| (Name::new(flag), Attr::unit())).collect();
    let target = NvvmTarget {
        opt_level: opt_level as u8,
        triple: text("triple"),
        chip: text("chip"),
        features: text("features"),
        flags: (!flags.is_empty()).then(|| Attr::dictionary(&mut flags)),
        link: options.list("l").into_iter().map(String::from).collect(),
        ..NvvmTarget::default()
    };
    let names = regex_lite::Regex::new(&text("module")).map_err(|error| format!("option 'module': {error}"))?;
    Ok(Box::new(move |ir, _| attach(ir, &names, target.to_attr())))
}

fn attach(ir: &mut Editor, names: &regex_lite::Regex, target: Attr) -> crate::Result<()> {
    for op in ir.isolated_ops() {
        if let Some(module) = gpu::ModuleOp::of(ir, op).filter(|it| names.is_match(&it.sym_name(ir).to_string())) {
            let mut targets = module.targets(ir).unwrap_or_default();
            targets.extend((!targets.contains(&target)).then_some(target));
            ir.set_attr(op, "targets", Some(Attr::new(AttrKind::Array(&targets))))?;
        } else if builtin::ModuleOp::of(ir, op).is_some() {
            ir.edit_body(op).iter_mut().try_for_each(|body| attach(body, names, target))?;
        }
    }
    Ok(())
}
