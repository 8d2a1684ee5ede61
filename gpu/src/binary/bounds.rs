//! What a kernel promises of its launches, for an LLVM that reads that from metadata and not from attributes.

use mg_ir::{Attr, Ir, Op};

/// The first LLVM that needs none.
pub(super) const LLVM_WITHOUT_ANNOTATIONS: u32 = 22;

/// Each attribute, and its key. That of three numbers is followed by an axis.
const KEYS: [(&str, &str); 6] = [
    ("nvvm.maxntid", "maxntid"),
    ("nvvm.reqntid", "reqntid"),
    ("nvvm.cluster_dim", "cluster_dim_"),
    ("nvvm.minctasm", "minctasm"),
    ("nvvm.maxnreg", "maxnreg"),
    ("nvvm.cluster_max_blocks", "maxclusterrank"),
];

/// Far beyond the numbers that export gives to metadata.
const FIRST_NODE: usize = 1 << 30;

/// LLVM IR to put after that of the `gpu.module` whose body is `module`.
pub(super) fn annotations(module: &Ir) -> String {
    let mut nodes = Vec::new();
    for kernel in module.isolated_ops() {
        let Some(name) = module.symbol_name(kernel) else { continue };
        let name: String = name.bytes().iter().map(|byte| format!("\\{byte:02X}")).collect();
        nodes.extend(entries(module, kernel).into_iter().map(|entry| format!("!{{ptr @\"{name}\", {entry}}}")));
    }
    let names: Vec<String> = (FIRST_NODE..).take(nodes.len()).map(|number| format!("!{number}")).collect();
    let nodes: String = names.iter().zip(nodes).map(|(name, node)| format!("{name} = {node}\n")).collect();
    format!("\n!nvvm.annotations = !{{{}}}\n{nodes}", names.join(", "))
}

fn entries(module: &Ir, kernel: Op) -> Vec<String> {
    let mut entries = Vec::new();
    for (attr, key) in KEYS.into_iter().filter_map(|(name, key)| Some((module.attr(kernel, name)?, key))) {
        let sizes = attr.as_ints().into_iter().flatten().zip(["x", "y", "z"]);
        let number = attr.as_scalar().and_then(|number| Some((number.to_i64()?, "")));
        entries.extend(sizes.chain(number).map(|(n, axis)| format!("!\"{key}{axis}\", i32 {n}")));
    }
    let parameters = (1..).zip(module.attr(kernel, "arg_attrs").and_then(Attr::as_array).unwrap_or_default());
    let constant = parameters.filter(|(_, attrs)| attrs.entry("nvvm.grid_constant").is_some());
    let places: Vec<String> = constant.map(|(place, _)| format!("i32 {place}")).collect();
    entries.extend((!places.is_empty()).then(|| format!("!\"grid_constant\", !{{{}}}", places.join(", "))));
    entries
}
