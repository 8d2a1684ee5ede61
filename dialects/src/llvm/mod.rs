//! The types of the `llvm` dialect, and the syntax and checks of its symbols, calls and memory ops.

pub(crate) mod address;
pub(crate) mod call;
pub(crate) mod func;
pub(crate) mod global;
pub(crate) mod memory;
pub mod types;

use mg_ir::hooks::{Draft, Parser, Printer};
use mg_ir::{Attr, AttrKind, Ir, Name, Op, Opaque};

use crate::Result;
use crate::generated::llvm::LINKAGE_ENUM;
pub use address::{Index, indices};
pub use call::bundles;
pub use func::scales;
pub use memory::ordering;

/// `#llvm.body`
fn text_attr(body: &str) -> Attr {
    Attr::new(AttrKind::Opaque(Opaque { dialect: Name::new("llvm"), body: Name::new(body), aliases: &[] }, None))
}

/// `#llvm.linkage<internal>`
pub fn internal_linkage() -> Option<Attr> {
    LINKAGE_ENUM.encode(LINKAGE_ENUM.case(b"internal")?)
}

/// What stands between the brackets of `#llvm.mnemonic<...>`, an attribute that is kept as text.
pub fn parameters(attr: Attr, mnemonic: &str) -> Option<&'static str> {
    let AttrKind::Opaque(opaque, _) = attr.kind() else { return None };
    let body = std::str::from_utf8(opaque.body.bytes()).ok().filter(|_| opaque.dialect.is("llvm"))?;
    body.strip_prefix(mnemonic)?.strip_prefix('<')?.strip_suffix('>')
}

/// Reads a calling convention, if one is next. They are too many, and change too often, to be listed.
fn parse_convention<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) {
    if let Some(word) = parser.peek_word().filter(|word| word.ends_with("cc") || word.starts_with("cc_")) {
        parser.eat(word);
        draft.set("CConv", text_attr(&format!("cconv<{word}>")));
    }
}

/// The calling convention of a function or a call.
pub fn convention(ir: &Ir, op: Op) -> Option<&'static str> {
    parameters(ir.attr(op, "CConv")?, "cconv")
}

fn print_convention(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
    match convention(ir, op)? {
        "ccc" => {}
        word if word.ends_with("cc") || word.starts_with("cc_") => _ = printer.text(word).space(),
        _ => return None,
    }
    Some(())
}

/// Reads the case of each of these enum attributes, where one is written.
fn parse_cases<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>, names: &[&str]) {
    names.iter().for_each(|name| parser.case_or_first(draft, name));
}

fn print_cases(printer: &mut Printer, ir: &Ir, op: Op, names: &[&str]) -> Option<()> {
    names.iter().try_for_each(|name| printer.optional_case(ir, op, name).map(|printer| _ = printer.space()))
}

/// Reads `comdat(@table::@selector)`, if it is next.
fn parse_comdat<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
    if parser.eat("comdat") {
        parser.expect("(")?;
        draft.set("comdat", parser.attr()?);
        parser.expect(")")?;
    }
    Ok(())
}

fn print_comdat(printer: &mut Printer, ir: &Ir, op: Op) {
    if let Some(selector) = ir.attr(op, "comdat") {
        printer.text(" comdat(").attr(selector).text(")");
    }
}

/// How the linkage of a function or a global is spelled.
pub fn linkage(ir: &Ir, op: Op) -> Option<&'static str> {
    let AttrKind::Enum(def, bits) = *ir.attr(op, "linkage")?.kind() else { return None };
    def.spellings(bits).next()
}
