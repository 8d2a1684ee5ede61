//! The types of the `llvm` dialect, and the syntax and checks of its symbols and calls.

pub(crate) mod call;
pub(crate) mod func;
pub(crate) mod global;
pub mod types;

use mg_ir::rt::{Draft, Parser, Printer};
use mg_ir::{Attr, AttrKind, Ir, Name, Op, Opaque};

/// Reads a calling convention, if one is next. They are too many, and change too often, to be listed.
fn parse_convention<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) {
    if let Some(word) = parser.peek_word().filter(|word| word.ends_with("cc") || word.starts_with("cc_")) {
        parser.eat(word);
        let opaque = Opaque { dialect: Name::new("llvm"), body: Name::new(format!("cconv<{word}>")), aliases: &[] };
        draft.set("CConv", Attr::new(AttrKind::Opaque(opaque, None)));
    }
}

/// The calling convention of a function or a call, as LLVM spells it.
pub fn convention(ir: &Ir, op: Op) -> Option<&'static str> {
    let AttrKind::Opaque(opaque, _) = ir.attr(op, "CConv")?.kind() else { return None };
    std::str::from_utf8(opaque.body.bytes()).ok()?.strip_prefix("cconv<")?.strip_suffix('>')
}

fn print_convention(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
    match convention(ir, op)? {
        "ccc" => {}
        word if word.ends_with("cc") || word.starts_with("cc_") => _ = printer.text(word).space(),
        _ => return None,
    }
    Some(())
}

/// The keywords that may come first in a function or a global.
const LINKAGE: [&str; 3] = ["linkage", "visibility_", "unnamed_addr"];

fn parse_linkage<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) {
    LINKAGE.into_iter().for_each(|name| parser.case_or_first(draft, name));
}

fn print_linkage(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
    LINKAGE.into_iter().try_for_each(|name| printer.optional_case(ir, op, name).map(|printer| _ = printer.space()))
}
