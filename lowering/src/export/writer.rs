//! The one buffer that all text goes into, and types and names as LLVM spells them.
//!
//! Writing never fails. The first fault is noted, and takes the place of the text at the end.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::ops::Range;

use mg_dialects::llvm::types::{LlvmType, is_aggregate, struct_name, view};
use mg_ir::{Attr, Diagnostic, FloatFormat, Ir, Loc, Name, Op, Opcode, Type, TypeKind};
use rustc_hash::FxHashMap;

use super::data::{Blob, Placement};
use super::instructions::Form;

/// A struct with more text than this gets a name. Each op on one member spells the type of the whole.
const MAX_STRUCT_TEXT: usize = 256;

#[derive(Default)]
pub(super) struct Writer<'a> {
    out: String,
    /// The op being written, which takes the blame for a fault.
    op: Option<(&'a Ir, Op)>,
    fault: Option<Diagnostic>,
    types: FxHashMap<Type, Box<str>>,
    /// The type that each name of a struct stands for.
    structs: FxHashMap<Name, Type>,
    struct_definitions: String,
    numbered_structs: usize,
    /// The declaration of each intrinsic that is called, by name.
    pub intrinsics: BTreeMap<String, String>,
    pub forms: FxHashMap<Opcode, Form>,
    /// The calling convention of each function that does not have C's.
    pub conventions: FxHashMap<Name, Attr>,
    /// Whether a function of ours can run before the program does.
    pub can_fill: bool,
    /// The loop that fills each huge global.
    pub fills: Vec<String>,
    /// The functions to call before the program and after it, with their priorities.
    pub constructors: Vec<(i64, Attr)>,
    pub destructors: Vec<(i64, Attr)>,
    /// What ends the line of an instruction at some place.
    pub comment: Option<fn(Loc) -> Option<String>>,
    pub placement: Placement,
    /// The hexadecimal digits of each resource.
    pub resources: FxHashMap<&'a [u8], &'a [u8]>,
    pub blobs: Vec<Blob<'a>>,
}

impl<'a> Writer<'a> {
    /// The whole text. LLVM needs a struct defined before its size is, so the definitions follow the first `header`
    /// bytes. An intrinsic among the module's own `symbols` is not declared again.
    pub fn finish(mut self, header: usize, symbols: impl Iterator<Item = Name>) -> Result<String, Diagnostic> {
        for name in symbols.filter_map(|name| str::from_utf8(name.bytes()).ok()) {
            self.intrinsics.remove(name);
        }
        self.out.extend(self.intrinsics.into_values());
        if !self.struct_definitions.is_empty() {
            self.out.insert_str(header, &(self.struct_definitions + "\n"));
        }
        self.fault.map_or(Ok(self.out), Err)
    }

    pub fn visit(&mut self, ir: &'a Ir, op: Op) -> &mut Self {
        self.op = Some((ir, op));
        self
    }

    /// Notes a fault of the op being written.
    #[cold]
    pub fn refuse(&mut self, why: impl fmt::Display) -> &mut Self {
        if self.fault.is_none() {
            self.fault = self.op.map(|(ir, op)| Diagnostic::on_op(ir, op, why.to_string()));
        }
        self
    }

    pub fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    pub fn len(&self) -> usize {
        self.out.len()
    }

    /// What `write` writes, kept out of the buffer.
    pub fn aside(&mut self, write: impl FnOnce(&mut Self)) -> String {
        let start = self.out.len();
        write(self);
        self.out.split_off(start)
    }

    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.out.push_str(text);
        self
    }

    #[inline]
    pub fn text_if(&mut self, condition: bool, text: &str) -> &mut Self {
        if condition { self.text(text) } else { self }
    }

    /// Writes again what stands at `range`.
    pub fn repeat(&mut self, range: Range<usize>) {
        self.out.extend_from_within(range);
    }

    #[inline]
    pub fn int(&mut self, value: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(value))
    }

    pub fn display(&mut self, value: impl fmt::Display) -> &mut Self {
        write!(self.out, "{value}").expect("a string takes any text");
        self
    }

    /// The lowest `digits` hexadecimal digits of `bits`.
    pub fn hex(&mut self, bits: u64, digits: u32) -> &mut Self {
        let digit = |at: u32| char::from(b"0123456789ABCDEF"[(bits >> (4 * at) & 15) as usize]);
        self.out.extend((0..digits).rev().map(digit));
        self
    }

    /// Writes each item, with commas between them.
    #[inline]
    pub fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (index, item) in items.into_iter().enumerate() {
            write(self.text_if(index > 0, ", "), item);
        }
        self
    }

    pub fn quoted(&mut self, text: &[u8]) -> &mut Self {
        self.text("\"");
        for &byte in text {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => self.out.push(byte.into()),
                _ => _ = self.text("\\").hex(byte.into(), 2),
            }
        }
        self.text("\"")
    }

    fn name(&mut self, name: &[u8]) -> &mut Self {
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.$".contains(byte);
        match (name, str::from_utf8(name)) {
            _ if name.is_empty() || name.contains(&0) => self.refuse("has a name that LLVM IR does not allow"),
            ([b'a'..=b'z' | b'A'..=b'Z' | b'_', ..], Ok(text)) if name.iter().all(is_plain) => self.text(text),
            _ => self.quoted(name),
        }
    }

    /// `@name`, for the symbol that an attribute defines or refers to.
    pub fn symbol(&mut self, attr: Option<Attr>) -> &mut Self {
        let name = attr.and_then(|attr| attr.as_string().or(attr.as_symbol()));
        self.text("@").name(name.map_or(&[], Name::bytes))
    }

    pub fn ty(&mut self, ty: Type) -> &mut Self {
        if let Some(text) = self.types.get(&ty) {
            self.out.push_str(text);
            return self;
        }
        let start = self.out.len();
        match struct_name(ty) {
            Some(name) => self.named_struct(name, ty),
            None => self.structure_of(ty),
        };
        if self.out.len() - start > MAX_STRUCT_TEXT && self.out[start..].ends_with(['}', '>']) && is_aggregate(ty) {
            let (number, body) = (self.numbered_structs, self.out.split_off(start));
            self.struct_definitions += &format!("%{number} = type {body}\n");
            self.text("%").int(number).numbered_structs += 1;
        }
        self.types.insert(ty, self.out[start..].into());
        self
    }

    fn named_struct(&mut self, name: Name, ty: Type) -> &mut Self {
        if self.structs.insert(name, ty).is_some() {
            return self.refuse(format_args!("uses a second struct named \"{name}\", or one that holds itself"));
        }
        let definition = self.aside(|out| {
            out.text("%").name(name.bytes()).text(" = type ");
            if view(ty).is_some() { out.structure_of(ty) } else { out.text("opaque") }.text("\n");
        });
        self.struct_definitions += &definition;
        self.text("%").name(name.bytes())
    }

    fn structure_of(&mut self, ty: Type) -> &mut Self {
        match (ty.kind(), view(ty)) {
            (TypeKind::Integer(width @ 1..=0x80_0000, _), _) => self.text("i").int(width),
            (TypeKind::Float(FloatFormat::F16), _) => self.text("half"),
            (TypeKind::Float(FloatFormat::BF16), _) => self.text("bfloat"),
            (TypeKind::Float(FloatFormat::F32), _) => self.text("float"),
            (TypeKind::Float(FloatFormat::F64), _) => self.text("double"),
            (TypeKind::Float(FloatFormat::F80), _) => self.text("x86_fp80"),
            (TypeKind::Float(FloatFormat::F128), _) => self.text("fp128"),
            (TypeKind::Vector { shape: &[size], scalable, element }, _) => {
                self.text("<").text_if(scalable != 0, "vscale x ").int(size).text(" x ").ty(element).text(">")
            }
            (_, Some(LlvmType::Void)) => self.text("void"),
            (_, Some(LlvmType::Pointer { address_space })) => self.text("ptr").address_space(" ", address_space),
            (_, Some(LlvmType::Array { size, element })) => self.text("[").int(size).text(" x ").ty(element).text("]"),
            (_, Some(LlvmType::Struct { fields, is_packed })) => {
                self.text_if(is_packed, "<").text("{ ").separated(fields, Self::ty).text(" }").text_if(is_packed, ">")
            }
            (_, Some(LlvmType::Function { inputs, result, is_variadic })) => {
                self.ty(result).text(" (").separated(inputs.iter().copied(), Self::ty).end_inputs(&inputs, is_variadic)
            }
            _ => self.refuse(format_args!("uses the type '{ty}', which cannot be exported to LLVM IR")),
        }
    }

    /// Closes the list of `inputs` of a function.
    pub fn end_inputs(&mut self, inputs: &[Type], is_variadic: bool) -> &mut Self {
        self.text_if(is_variadic && !inputs.is_empty(), ", ").text_if(is_variadic, "...").text(")")
    }

    /// `addrspace(n)` after `separator`, unless it is the default one.
    pub fn address_space(&mut self, separator: &str, space: i64) -> &mut Self {
        if space == 0 { self } else { self.text(separator).text("addrspace(").int(space).text(")") }
    }
}
