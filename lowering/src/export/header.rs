//! The attributes of a module: its target, its assembly, and what it tells the linker.

use mg_dialects::llvm::parameters;
use mg_ir::{Attr, Ir, Name, Op};

use super::attributes::{field, given, string};
use super::{Writer, dlti};

/// The triple that `module` names, if any.
pub(crate) fn triple(ir: &Ir, module: Op) -> Option<String> {
    let of_target = || field(parameters(given(ir, module, "llvm.target")?, "target")?, "triple").map(String::from);
    let plain = string(ir, module, "llvm.target_triple").map(|triple| triple.to_string());
    plain.or_else(of_target).filter(|triple| !triple.is_empty())
}

/// The data layout that `module` states, which may be empty; or why it cannot be had.
pub(crate) fn layout(ir: &Ir, module: Op) -> Result<String, String> {
    string(ir, module, "llvm.data_layout").map_or_else(|| dlti::layout(ir, module), |layout| Ok(layout.to_string()))
}

/// The pieces of the assembly in `module`.
pub(crate) fn assembly(ir: &Ir, module: Op) -> Vec<Name> {
    given(ir, module, "llvm.module_asm").and_then(strings).unwrap_or_default()
}

fn strings(list: Attr) -> Option<Vec<Name>> {
    list.as_array()?.iter().map(|item| item.as_string()).collect()
}

impl<'a> Writer<'a> {
    /// The lines that must come first.
    pub(super) fn header(&mut self, ir: &'a Ir, module: Op) {
        self.visit(ir, module).no_foreign_attrs(ir, module);
        for name in ["llvm.data_layout", "llvm.target_triple"] {
            self.texts(ir, module, name, false);
        }
        match layout(ir, module) {
            Ok(layout) if layout.is_empty() => {}
            Ok(layout) => _ = self.text("target datalayout = ").quoted(layout.as_bytes()).text("\n"),
            Err(why) => _ = self.refuse(why),
        }
        if let Some(triple) = triple(ir, module) {
            self.text("target triple = ").quoted(triple.as_bytes()).text("\n");
        }
        for piece in self.texts(ir, module, "llvm.module_asm", true) {
            self.text("module asm ").quoted(piece.bytes()).text("\n");
        }
    }

    pub(super) fn named_metadata(&mut self, ir: &'a Ir, module: Op) {
        let mut count = 0;
        for (name, key, is_list) in [
            ("llvm.ident", "llvm.ident", false),
            ("llvm.commandline", "llvm.commandline", false),
            ("llvm.dependent_libraries", "llvm.dependent-libraries", true),
        ] {
            let texts = self.visit(ir, module).texts(ir, module, name, is_list);
            if !texts.is_empty() {
                self.text("\n!").text(key).text(" = !{");
                self.separated(count..count + texts.len(), |out, node| out.text("!").int(node)).text("}\n");
            }
            for text in texts {
                self.text("!").int(count).text(" = !{!").quoted(text.bytes()).text("}\n");
                count += 1;
            }
        }
    }

    /// The attribute `name`, which must be one string or a list of them.
    fn texts(&mut self, ir: &Ir, module: Op, name: &str, is_list: bool) -> Vec<Name> {
        let Some(attr) = given(ir, module, name) else { return Vec::new() };
        let texts = if is_list { strings(attr) } else { attr.as_string().map(|text| vec![text]) };
        if texts.is_none() {
            self.unfit(name, attr);
        }
        texts.unwrap_or_default()
    }
}
