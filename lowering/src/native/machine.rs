//! Native code is for this machine's kind. A module that names another system, or lays data out otherwise, is refused.

use std::collections::BTreeSet;

use mg_ir::{Diagnostic, Module};

use crate::export::{layout, triple};
use crate::llvm::{Context, Format, Symbol, Target};

/// The types, other than integers, whose places a layout decides even where it does not name them.
const FLOATS: [&str; 6] = ["half", "bfloat", "float", "double", "x86_fp80", "fp128"];
const OTHERS: [&str; 5] = ["ptr", "<8 x i8>", "<16 x i8>", "{ i8 }", "[1 x i8]"];

/// `exported` is the LLVM IR of `module`.
pub(super) fn check_machine(
    module: &Module,
    exported: &str,
    context: &Context,
    target: &Target,
) -> Result<(), Diagnostic> {
    let (ir, root, own) = (module.ir(), module.root(), target.triple());
    let fault = match (triple(ir, root), layout(ir, root)) {
        (Some(triple), _) if !is_this_system(&triple) => {
            format!("is for the target '{triple}', but native code is for '{own}'; use --emit=llvm and llc")
        }
        (_, Err(why)) => why,
        (_, Ok(layout)) if layout.is_empty() => return Ok(()),
        (_, Ok(layout)) => match difference(&layout, exported, context, target) {
            Ok(None) => return Ok(()),
            Ok(Some(what)) => format!(
                "has the data layout '{layout}', but native code is for '{own}', whose '{}' differs in {what}",
                target.layout()
            ),
            Err(why) => format!("has a data layout that LLVM cannot read: {why}"),
        },
    };
    Err(Diagnostic::on_op(ir, root, fault))
}

/// The bits in the widest vectors of floats. LLVM's C API does not tell, so this looks at the registers in some code.
pub(super) fn vector_bits(context: &Context, target: &Target) -> Result<u32, String> {
    let probe = "define void @f(ptr %p) {
                   %x = load <16 x float>, ptr %p
                   %y = fmul <16 x float> %x, %x
                   store <16 x float> %y, ptr %p
                   ret void
                 }";
    let code = target.compile(context.parse(target.adopt(probe).as_bytes())?, Format::Assembly)?;
    let code = String::from_utf8_lossy(&code);
    Ok([("%zmm", 512), ("%ymm", 256)].into_iter().find(|(name, _)| code.contains(name)).map_or(128, |(_, bits)| bits))
}

/// The vendor means nothing, and may be left out. So may the system.
fn is_this_system(triple: &str) -> bool {
    use std::env::consts::{ARCH, OS};
    let (arch, rest) = triple.split_once('-').unwrap_or((triple, ""));
    let words: Vec<&str> = rest.split('-').collect();
    let is_os = |word: &&str| word.starts_with(OS) || OS == "macos" && word.starts_with("darwin");
    let (others, harmless) = match words.iter().take(2).position(is_os) {
        Some(os) => (&words[os + 1..], &["unknown", "gnu", "musl"][..]),
        None => (&words[..], &["", "unknown", "pc", "none", "elf"][..]),
    };
    [(ARCH, ARCH), ("amd64", "x86_64"), ("arm64", "aarch64")].contains(&(arch, ARCH))
        && others.iter().all(|word| harmless.contains(word))
}

/// What the program `exported` could tell `layout` from the target's by. Preferred alignments and native widths are
/// only hints.
fn difference(layout: &str, exported: &str, context: &Context, target: &Target) -> Result<Option<String>, String> {
    let own = target.layout();
    let is_foreign = |part: &&str| match part.split(':').collect::<Vec<_>>()[..] {
        ["E"] => true,
        ["m", _] => !own.split('-').any(|known| known == *part),
        [name] if name.starts_with(['A', 'G', 'P']) => &name[1..] != "0",
        [name, size, _, _, index] if name.starts_with('p') => size != index,
        _ => false,
    };
    if let Some(part) = layout.split('-').find(is_foreign) {
        return Ok(Some(format!("'{part}'")));
    }
    let named = layout.split('-').filter_map(|part| match part.split(':').next()?.split_at_checked(1)? {
        (letter, bits) if bits.parse::<u16>().is_ok_and(|bits| bits > 0) => match letter {
            "v" => Some(format!("<{bits} x i1>")),
            "p" => Some(format!("ptr addrspace({bits})")),
            _ => None,
        },
        _ => None,
    });
    let is_integer = |word: &str| {
        word.strip_prefix('i').and_then(|bits| bits.parse().ok()).is_some_and(|bits: u32| (1..=1 << 23).contains(&bits))
    };
    let code = exported.lines().filter(|line| !line.starts_with("target "));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'));
    let numbers: BTreeSet<&str> = words.filter(|word| is_integer(word) || FLOATS.contains(word)).collect();
    let types: Vec<String> = OTHERS.into_iter().chain(numbers).map(String::from).chain(named).collect();
    // The sizes of these two show the size and the alignment of the type.
    let probe = |(index, ty)| format!("@a{index} = global {ty} undef\n@b{index} = global {{ i8, {ty} }} undef\n");
    let probes: String = types.iter().enumerate().map(probe).collect();
    let sizes = |layout: &str| -> Result<Vec<usize>, String> {
        let layout = layout.replace(['"', '\\'], "?");
        let text = format!("target datalayout = \"{layout}\"\ntarget triple = \"{}\"\n{probes}", target.triple());
        let first_line =
            |why: String| why.lines().next().and_then(|line| line.rsplit("error: ").next()).map(String::from);
        let module = context.parse(text.as_bytes()).map_err(|why| first_line(why).unwrap_or_default())?;
        Ok(module.symbols().iter().map(Symbol::size).collect())
    };
    let unlike = sizes(layout)?.into_iter().zip(sizes(&own)?).position(|(given, own)| given != own);
    Ok(unlike.map(|probe| format!("the size or the alignment of '{}'", types[probe / 2])))
}
