//! The attributes of arguments and results. Each is written with a space before it.
//!
//! A promise that does not suit the type is left out, as where a memref has become a struct. An attribute that changes
//! how the value is passed is refused there. One that MLIR does not know means nothing to it, or to us.

use mg_dialects::gpu::range_bounds;
use mg_dialects::llvm::types::is_pointer;
use mg_ir::{Attr, Type};

use super::Writer;
use super::attributes::entries;

impl Writer<'_> {
    /// The attributes of one argument or result of type `ty`, from `arg_attrs` or `res_attrs`.
    pub(super) fn passing(&mut self, list: Option<Attr>, index: usize, ty: Type) -> &mut Self {
        for (name, value) in entries(list.and_then(|list| list.as_array()?.get(index).copied())) {
            let written = match name.strip_prefix("llvm.") {
                Some(keyword) => self.passing_attr(keyword, value, ty),
                None => Some(self.text_if(name == "nvvm.grid_constant", " \"nvvm.grid_constant\"")),
            };
            if written.is_none() {
                let value = if value == Attr::unit() { String::new() } else { format!(" = {value}") };
                self.refuse(format_args!("has {{{name}{value}}} on a value of type '{ty}', which LLVM does not allow"));
            }
        }
        self
    }

    fn passing_attr(&mut self, keyword: &str, value: Attr, ty: Type) -> Option<&mut Self> {
        let bytes = || u64::try_from(value.as_scalar()?.to_i64()?).ok();
        let alignment = |limit: u64| bytes().filter(|&bytes| bytes.is_power_of_two() && bytes <= limit);
        Some(match keyword {
            "inreg" | "noundef" | "returned" => self.text(" ").text(keyword),
            "signext" | "zeroext" => ty.is_integer().then(|| self.text(" ").text(keyword))?,
            "nest" => is_pointer(ty).then(|| self.text(" nest"))?,
            "byval" | "byref" | "sret" | "inalloca" | "preallocated" | "elementtype" => {
                let pointee = value.as_type().filter(|_| is_pointer(ty))?;
                self.text(" ").text(keyword).text("(").ty(pointee).text(")")
            }
            "alignstack" => self.text(" alignstack(").int(alignment(1 << 31)?).text(")"),
            "allocalign" if ty.is_integer() => self.text(" allocalign"),
            "range" => match range_bounds(value) {
                Some((of, lower, upper)) if of == ty.element() && lower != upper => {
                    self.text(" range(").ty(of).text(" ").int(lower).text(", ").int(upper).text(")")
                }
                _ => self,
            },
            _ if !is_pointer(ty) => self,
            "allocptr" | "noalias" | "nocapture" | "nofree" | "nonnull" | "readonly" | "readnone" | "writeonly" => {
                self.text(" ").text(keyword)
            }
            "align" => self.text(" align ").int(alignment(1 << 32)?),
            "dereferenceable" | "dereferenceable_or_null" if bytes()? > 0 => {
                self.text(" ").text(keyword).text("(").int(bytes()?).text(")")
            }
            _ => self,
        })
    }
}
