//! A module's `#dlti.dl_spec`, which is kept as text, as a data layout of LLVM.

use mg_ir::{AttrKind, Diagnostic, Ir, Module, Op};

use super::attributes;

/// The layout, which is empty if `module` has no such attribute; or why it cannot be had.
pub(super) fn layout(ir: &Ir, module: Op) -> Result<String, String> {
    let mut parts = Vec::new();
    for entry in entries(ir, module) {
        let part = key_and_value(entry).and_then(|(key, value)| part(key, value));
        parts.push(part.ok_or_else(|| format!("has `{entry}` in its data layout, which cannot be exported"))?);
    }
    parts.retain(|part| !part.is_empty());
    Ok(parts.join("-"))
}

/// Fails if `module` asks for an `index` of other than 64 bits, and has ops that would be lowered with 64.
pub fn check_index_width(module: &Module) -> Result<(), Diagnostic> {
    fn is_lowered(ir: &Ir) -> bool {
        let mut ops = ir.roots().iter().flat_map(|&root| ir.blocks(root)).flat_map(|block| ir.ops(block));
        ops.all(|op| ir.opcode(op).dialect() == "llvm" && ir.body(op).is_none_or(is_lowered))
    }
    let (ir, root) = (module.ir(), module.root());
    let mut pairs = entries(ir, root).into_iter().filter_map(key_and_value);
    match pairs.find(|&(key, _)| key == "index").and_then(|(_, value)| number(value)) {
        Some(width) if width != 64 && !is_lowered(module.body()) => {
            let remedy = format!("run --convert-to-llvm=index-bitwidth={width} --reconcile-unrealized-casts first");
            Err(Diagnostic::on_op(ir, root, format!("has a data layout in which 'index' has {width} bits; {remedy}")))
        }
        _ => Ok(()),
    }
}

fn entries(ir: &Ir, module: Op) -> Vec<&'static str> {
    let spec = attributes::entries(ir.attrs(module)).find_map(|(_, attr)| match attr.kind() {
        AttrKind::Opaque(opaque, _) if opaque.dialect.is("dlti") => {
            inside(str::from_utf8(opaque.body.bytes()).ok()?, "dl_spec")
        }
        _ => None,
    });
    split(spec.unwrap_or_default(), ',')
}

/// What stands between the brackets of `head<...>`.
fn inside<'t>(text: &'t str, head: &str) -> Option<&'t str> {
    text.trim().strip_prefix(head)?.trim_start().strip_prefix('<')?.strip_suffix('>')
}

/// The parts between those of the `marks` that are in no brackets.
fn split(text: &str, mark: char) -> Vec<&str> {
    let mut depth = 0;
    let is_cut = |c| {
        depth += i32::from("<[".contains(c)) - i32::from(">]".contains(c));
        c == mark && depth == 0
    };
    text.split(is_cut).map(str::trim).filter(|part| !part.is_empty()).collect()
}

fn key_and_value(entry: &str) -> Option<(&str, &str)> {
    let parts = inside(entry, "#dlti.dl_entry").map_or_else(|| split(entry, '='), |pair| split(pair, ','));
    if let [key, value] = parts[..] { Some((key.trim_matches('"'), value)) } else { None }
}

/// A number, which may have a type after it.
fn number(text: &str) -> Option<u32> {
    text.split(':').next()?.trim().parse().ok()
}

/// The items of a list, with colons between them.
fn joined(list: &str) -> Option<String> {
    let numbers: Option<Vec<_>> = list.split(',').map(|item| Some(number(item)?.to_string())).collect();
    Some(numbers?.join(":"))
}

/// The sizes and alignments in a `dense<...> : vector<...>`, with colons between them.
fn sizes(value: &str) -> Option<String> {
    let [elements, ty] = split(value, ':')[..] else { return None };
    let (elements, count) = (inside(elements, "dense")?.trim(), number(inside(ty, "vector")?.split('x').next()?)?);
    match elements.strip_prefix('[') {
        Some(list) => joined(list.strip_suffix(']')?),
        None if count <= 4 => joined(&vec![elements; count as usize].join(",")),
        None => None,
    }
}

/// One entry as LLVM spells it, which is empty if LLVM has no use for it.
fn part(key: &str, value: &str) -> Option<String> {
    let unless_zero = |letter| number(value).map(|n| if n == 0 { String::new() } else { format!("{letter}{n}") });
    Some(match (key, value.trim_matches('"')) {
        ("index", _) => String::new(),
        ("dlti.endianness", "little") => "e".into(),
        ("dlti.endianness", "big") => "E".into(),
        ("dlti.mangling_mode", mode) if mode.len() == 1 => format!("m:{mode}"),
        ("dlti.program_memory_space", _) => unless_zero('P')?,
        ("dlti.global_memory_space", _) => unless_zero('G')?,
        ("dlti.alloca_memory_space", _) => unless_zero('A')?,
        ("dlti.stack_alignment", _) => unless_zero('S')?,
        ("dlti.legal_int_widths", _) => match inside(value, "array")?.split_once(':') {
            Some((_, widths)) => format!("n{}", joined(widths)?),
            None => String::new(),
        },
        ("dlti.function_pointer_alignment", _) => {
            let text = inside(value, "#dlti.function_pointer_alignment")?;
            let letter = if attributes::field(text, "function_dependent")? == "true" { 'n' } else { 'i' };
            let bits = number(text.split(',').next()?)?;
            if bits == 0 { String::new() } else { format!("F{letter}{bits}") }
        }
        ("!llvm.ptr", _) => format!("p0:{}", sizes(value)?),
        _ if let Some(space) = inside(key, "!llvm.ptr") => format!("p{}:{}", number(space)?, sizes(value)?),
        _ => key.strip_prefix(['i', 'f']).and_then(number).and(sizes(value)).map(|sizes| format!("{key}:{sizes}"))?,
    })
}
