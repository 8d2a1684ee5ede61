//! The scalable sizes of vectors, and the two spellings of the kind of a reduction.

use mg_ir::{Type, TypeKind};

pub fn extents(ty: Type) -> Vec<i64> {
    let TypeKind::Vector { shape, scalable, .. } = ty.kind() else { return Vec::new() };
    let is_scalable = |dim: usize| dim < 64 && scalable >> dim & 1 == 1;
    shape.iter().enumerate().map(|(dim, &size)| if is_scalable(dim) { -size } else { size }).collect()
}

/// `<add>`, which may also be written `#vector.kind<add>`.
pub(crate) mod kind {
    use mg_ir::rt::{Draft, Parser, Printer};
    use mg_ir::{Ir, Op};

    use crate::Result;
    use crate::generated::vector::COMBINING_KIND_ENUM;

    pub(crate) fn parse<'a>(parser: &mut Parser<'a>, draft: &mut Draft<'a>) -> Result<()> {
        if !parser.eat("<") {
            return parser.attr().map(|kind| draft.set("kind", kind));
        }
        draft.set("kind", parser.cases(&COMBINING_KIND_ENUM, "kind")?);
        parser.expect(">")
    }

    pub(crate) fn print(printer: &mut Printer, ir: &Ir, op: Op) -> Option<()> {
        let kind = COMBINING_KIND_ENUM.decode(ir.attr(op, "kind")?)?;
        printer.text("<").text(COMBINING_KIND_ENUM.spellings(kind).next()?).text(">");
        Some(())
    }
}
