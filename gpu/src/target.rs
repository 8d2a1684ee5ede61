//! `--nvvm-attach-target`

use mg_dialects::gpu::NvvmTarget;
use mg_ir::rt::{Editor, Engine, Extension, Findings, OptionDef, OptionValue, Options, Recipe};
use mg_ir::{Attr, AttrKind, Name};

pub(crate) const fn option(name: &'static str, default: OptionValue<'static>, summary: &'static str) -> OptionDef {
    OptionDef { name, summary, default }
}

pub(crate) const TRIPLE: &str = "nvptx64-nvidia-cuda";
/// MLIR's default. A driver compiles PTX for an old GPU for any newer one.
pub(crate) const CHIP: &str = "sm_50";

pub(crate) const PASS: Extension = Extension {
    name: "nvvm-attach-target",
    summary: "Add an #nvvm.target to each gpu.module.",
    options: &[
        option("module", OptionValue::String(""), "A regular expression for the names of the modules; all if empty."),
        option("triple", OptionValue::String(TRIPLE), "LLVM's name for the target."),
        option("chip", OptionValue::String(CHIP), "The GPU, such as sm_90."),
        option("features", OptionValue::String(""), "LLVM's features, such as +ptx80."),
        option("O", OptionValue::Int(2), "How much to optimize, from 0 to 3."),
        option(
            "fast",
            OptionValue::Bool(false),
            "Allow fused operations, and approximate division, square root and functions.",
        ),
        option("ftz", OptionValue::Bool(false), "Flush subnormal numbers of type f32 to zero."),
        option("l", OptionValue::String(""), "Files of LLVM bitcode to link, with commas between them."),
    ],
    recipe: Recipe::Engine(make),
};

fn make(options: &Options) -> Result<Engine, String> {
    let text = |name| if let OptionValue::String(text) = options.get(name) { text.to_string() } else { String::new() };
    let OptionValue::Int(opt_level @ 0..=3) = options.get("O") else {
        return Err("option 'O' takes 0, 1, 2 or 3".into());
    };
    let set = ["fast", "ftz"].into_iter().filter(|flag| options.get(flag) == OptionValue::Bool(true));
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
    Ok(Box::new(move |ir, findings| {
        attach(ir, &names, target.to_attr(), findings);
        Ok(())
    }))
}

fn attach(ir: &mut Editor, names: &regex_lite::Regex, target: Attr, findings: &mut Findings) {
    for op in ir.isolated_ops() {
        match ir.opcode(op).name() {
            "gpu.module" if ir.symbol_name(op).is_some_and(|name| names.is_match(&name.to_string())) => {
                let mut targets = ir.attr(op, "targets").and_then(Attr::as_array).unwrap_or_default().to_vec();
                targets.extend((!targets.contains(&target)).then_some(target));
                ir.set_attr(op, "targets", Some(Attr::new(AttrKind::Array(&targets))));
                findings.changed = true;
            }
            "builtin.module" => ir.body(op).iter_mut().for_each(|body| attach(body, names, target, findings)),
            _ => {}
        }
    }
}
