//! Gives outlined kernels their own copies of the functions and globals that they refer to.

use mg_dialects::memref::layout::space;
use mg_ir::{Attr, AttrKind, Diagnostic, Editor, Ir, Loc, Name, Op, Place, Traits};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) type Symbols = FxHashMap<Name, Op>;

const DEVICE_ONLY: [&str; 6] =
    ["gpu.barrier", "gpu.thread_id", "gpu.block_id", "gpu.block_dim", "gpu.grid_dim", "gpu.global_id"];

/// Copies into each of `devices` the `symbols` of `module` that it reaches. Fails if copies of a variable could come to
/// differ. A function that only a device can run is taken from the host, unless that calls it.
pub(crate) fn share(module: &mut Editor, devices: &[Op], symbols: &Symbols) -> Result<(), Diagnostic> {
    // Each with the first device that has it.
    let (mut owners, mut copied) = (FxHashMap::default(), Vec::new());
    for &device in devices {
        for symbol in reach(referents(module, device, symbols), |op| referents(module, op, symbols)) {
            match *owners.entry(symbol).or_insert(device) {
                first if first == device => copied.push(symbol),
                first if is_mutable(module, symbol) => {
                    let error = stale(module, symbol, module.loc(device), "another kernel");
                    return Err(error.with_note(module.loc(first), "this is the other kernel"));
                }
                _ => {}
            }
            let copy = |module: &mut Editor, contents: &mut Editor| {
                let block = contents.entry(contents.roots()[0]).expect("the module has its block");
                contents.import_op(Place::End(block), module, symbol, |value| value)
            };
            module.with_body(device, copy).transpose()?;
        }
    }
    if copied.is_empty() {
        return Ok(());
    }
    let device_only = device_only(module, &copied, symbols);
    let is_private = |op| module.attr(op, "sym_visibility") == Some(Attr::string(Name::new("private")));
    let is_root = |&op: &Op| match module.opcode(op).name() {
        "gpu.module" | "builtin.module" => false,
        "func.func" if owners.contains_key(&op) => !is_private(op) && !device_only.contains(&op),
        _ => !owners.contains_key(&op),
    };
    let roots = module.all_ops().into_iter().filter(is_root).collect();
    let hosted = reach(roots, |op| referents(module, op, symbols));
    for &user in &hosted {
        let is_split = |global: &Op| owners.contains_key(global) && is_mutable(module, *global);
        if let Some(global) = referents(module, user, symbols).into_iter().find(is_split) {
            let error = used_by_both(module, global, module.loc(owners[&global]));
            return Err(error.with_note(module.loc(user), "the host can run this, which uses it"));
        }
    }
    let hosted: FxHashSet<Op> = hosted.into_iter().collect();
    let is_stranded = |op: &Op| device_only.contains(op) && !hosted.contains(op);
    copied.into_iter().filter(is_stranded).try_for_each(|op| module.erase(op))
}

/// Whether `op` is a global that keeps what is written to it. Shared memory lasts only as long as a block.
pub(crate) fn is_mutable(module: &Ir, op: Op) -> bool {
    let of_type = module.attr(op, "type").and_then(Attr::as_type).and_then(space);
    let space = of_type.or_else(|| module.attr(op, "addr_space")?.as_scalar()?.to_i64());
    module.has(op, Traits::GLOBAL) && module.attr(op, "constant").is_none() && space != Some(crate::SHARED.into())
}

/// Whether a copy of this `memref.global` is as good as the original.
pub(crate) fn can_be_copied(module: &Ir, global: Op) -> bool {
    !is_mutable(module, global) && module.attr(global, "initial_value").is_some()
}

pub(crate) fn used_by_both(module: &Ir, global: Op, kernel: Loc) -> Diagnostic {
    stale(module, global, kernel, "the host")
}

fn stale(module: &Ir, global: Op, kernel: Loc, other: &str) -> Diagnostic {
    let name = module.symbol_name(global).expect("a global has a name");
    let message = format!(
        "this kernel and {other} both use the mutable global '{name}', but neither would see what the other writes; \
         make it constant, or pass a buffer from gpu.alloc"
    );
    Diagnostic::error(kernel, message)
}

/// Those of `functions` that hold an op that only a device has, or call one that does.
fn device_only(module: &Ir, functions: &[Op], symbols: &Symbols) -> FxHashSet<Op> {
    let mut callers: FxHashMap<Op, Vec<Op>> = FxHashMap::default();
    for &caller in functions {
        referents(module, caller, symbols).into_iter().for_each(|op| callers.entry(op).or_default().push(caller));
    }
    let needs_device = |ir: &Ir| {
        let mut opcodes = ir.all_ops().into_iter().map(|op| ir.opcode(op));
        opcodes.any(|opcode| opcode.dialect() == "nvvm" || DEVICE_ONLY.contains(&opcode.name()))
    };
    let holders = functions.iter().copied().filter(|&op| module.body(op).is_some_and(needs_device)).collect();
    reach(holders, |op| callers.remove(&op).unwrap_or_default()).into_iter().collect()
}

/// Adds the symbols that `op` and the ops inside it refer to.
pub(crate) fn references(ir: &Ir, op: Op, found: &mut Vec<Name>) {
    let flat = |(_, attr): (_, Attr)| if let AttrKind::Symbol(&[name]) = *attr.kind() { Some(name) } else { None };
    found.extend(ir.properties(op).filter_map(flat));
    let (inner, regions) = ir.inside(op);
    let blocks = regions.iter().flat_map(|&region| inner.blocks(region));
    blocks.flat_map(|block| inner.ops(block)).for_each(|op| references(inner, op, found));
}

fn referents(module: &Ir, op: Op, symbols: &Symbols) -> Vec<Op> {
    let mut names = Vec::new();
    references(module, op, &mut names);
    names.iter().filter_map(|name| symbols.get(name).copied()).collect()
}

/// `pending`, and all that `next` leads to from there, each once.
fn reach(mut pending: Vec<Op>, mut next: impl FnMut(Op) -> Vec<Op>) -> Vec<Op> {
    let (mut seen, mut reached) = (FxHashSet::default(), Vec::new());
    while let Some(op) = pending.pop() {
        if seen.insert(op) {
            reached.push(op);
            pending.extend(next(op));
        }
    }
    reached
}
