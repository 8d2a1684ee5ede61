//! Attributes and locations.

use super::Printer;
use super::aliases::{Aliasing, Item};
use crate::decl::EnumStorage;
use crate::text::lexer::is_word;
use crate::{Aliased, Attr, AttrKind, Loc, Location, Position, Type};

impl Printer<'_> {
    pub fn attr(&mut self, attr: Attr) -> &mut Self {
        match attr.kind() {
            AttrKind::Location(_) => self.location_attr(Aliased::Attr(attr).into()),
            _ if attr.mentions_alias() => self.aliased(Item::Attr(attr)),
            _ => self.attr_contents(attr),
        }
    }

    /// An attribute, without its type where a bare number implies it.
    pub(super) fn brief_attr(&mut self, attr: Attr) -> &mut Self {
        match attr.as_scalar() {
            Some(number) if number.ty() == Type::I64 => self.scalar(number),
            Some(number) if number.ty() == Type::F64 => {
                let start = self.text("").out.len();
                // Bits in hexadecimal would read back as an integer.
                if self.scalar(number).out[start..].starts_with(b"0x") { self.text(" : f64") } else { self }
            }
            _ => self.attr(attr),
        }
    }

    fn location_attr(&mut self, loc: Item) -> &mut Self {
        match self.aliasing {
            Aliasing::Use(aliases) if aliases.names(loc) => self.aliased(loc),
            _ => self.text("loc(").aliased(loc).text(")"),
        }
    }

    pub(super) fn entries<'n>(&mut self, entries: impl IntoIterator<Item = (&'n [u8], Attr)>) -> &mut Self {
        self.text("{").separated(entries, |printer, (name, value)| {
            if is_word(name) {
                printer.bytes(name)
            } else {
                printer.quoted(name)
            };
            if *value.kind() == AttrKind::Unit { printer } else { printer.text(" = ").attr(value) }
        });
        self.text("}")
    }

    pub(super) fn attr_contents(&mut self, attr: Attr) -> &mut Self {
        self.untyped_attr(attr);
        match attr.ty() {
            Some(Type::I1) if attr.as_scalar().is_some() => self,
            Some(ty) if ty != Type::NONE || matches!(attr.kind(), AttrKind::Dialect { .. }) => self.text(" : ").ty(ty),
            _ => self,
        }
    }

    /// An attribute without the type that would follow it, and never by an alias.
    pub fn untyped_attr(&mut self, attr: Attr) -> &mut Self {
        match *attr.kind() {
            AttrKind::Unit => self.text("unit"),
            AttrKind::Scalar(scalar) => self.scalar(scalar),
            AttrKind::String(text, _) => self.quoted(text.bytes()),
            AttrKind::Type(ty) => self.ty(ty),
            AttrKind::Symbol(path) => {
                path.iter()
                    .enumerate()
                    .for_each(|(index, &name)| _ = self.text(if index > 0 { "::" } else { "" }).symbol(name));
                &mut *self
            }
            AttrKind::Array(items) => self.text("[").separated(items.iter().copied(), Self::brief_attr).text("]"),
            AttrKind::Dictionary(entries) => self.entries(entries.iter().map(|&(name, value)| (name.bytes(), value))),
            AttrKind::Dense(_) | AttrKind::DenseStrings(..) | AttrKind::Sparse { .. } if self.elides(attr) => {
                self.text("dense_resource<__elided__>")
            }
            AttrKind::Dense(_) | AttrKind::DenseStrings(..) => self.text("dense<").elements(attr, true).text(">"),
            AttrKind::DenseResource(_, key) => self.text("dense_resource<").word_or_string(key).text(">"),
            AttrKind::DenseArray(ty, []) => self.text("array<").ty(ty).text(">"),
            AttrKind::DenseArray(ty, items) => {
                self.text("array<").ty(ty).text(": ").separated(items.iter().copied(), Self::element).text(">")
            }
            AttrKind::Sparse { values, .. } if values.ty().and_then(Type::element_count) == Some(0) => {
                self.text("sparse<>")
            }
            AttrKind::Sparse { indices, values, .. } => {
                self.text("sparse<").elements(indices, false).text(", ").elements(values, true).text(">")
            }
            AttrKind::AffineMap { dims, symbols, results } => {
                self.text("affine_map<").affine_map(dims, symbols, results).text(">")
            }
            AttrKind::IntegerSet { dims, symbols, constraints } => {
                self.text("affine_set<").variables(dims, symbols).text(" : (");
                let relation = |is_equality| if is_equality { " == 0" } else { " >= 0" };
                self.separated(constraints, |printer, &(expr, kind)| {
                    printer.affine(expr, false, None).text(relation(kind))
                })
                .text(")>")
            }
            AttrKind::Strided { strides, offset } => {
                self.text("strided<[").separated(strides.iter().copied(), Self::extent).text("]");
                if offset == 0 { self.text(">") } else { self.text(", offset: ").extent(offset).text(">") }
            }
            AttrKind::Location(_) => self.attr(attr),
            AttrKind::Distinct(id, inner) => {
                self.text("distinct[").int(id).text("]<");
                if *inner.kind() == AttrKind::Unit { self.text(">") } else { self.attr(inner).text(">") }
            }
            AttrKind::Enum(def, bits) => match def.storage {
                EnumStorage::Attr { dialect, mnemonic, angled } => {
                    let (before, after) = if angled { (".", "<") } else { ("<", " ") };
                    self.text("#").text(dialect).text(before).text(mnemonic).text(after).cases(def, bits).text(">")
                }
                EnumStorage::Int(_) | EnumStorage::String => self.cases(def, bits),
            },
            AttrKind::Dialect { def, params } => self.text("#").declared(def, params),
            AttrKind::Absent => self.text("<<absent>>"),
            AttrKind::Opaque(opaque, _) => self.text("#").opaque(opaque),
        }
    }

    pub(super) fn variables(&mut self, dims: u32, symbols: u32) -> &mut Self {
        self.text("(").separated(0..dims, |printer, index| printer.text("d").int(index)).text(")");
        if symbols == 0 {
            return self;
        }
        self.text("[").separated(0..symbols, |printer, index| printer.text("s").int(index)).text("]")
    }

    /// What stands inside `loc(...)`.
    pub(super) fn location_contents(&mut self, loc: Loc) -> &mut Self {
        match loc.kind() {
            Location::Offset(_) => match self.source.and_then(|source| source.position(loc)) {
                Some(Position { file, line, column }) => {
                    self.quoted(file.bytes()).text(":").int(line).text(":").int(column)
                }
                None => self.text("unknown"),
            },
            Location::Unknown => self.text("unknown"),
            Location::File { file, start, end } => {
                self.quoted(file.bytes()).text(":").int(start.0).text(":").int(start.1);
                match end {
                    _ if end == start => self,
                    (line, column) if line == start.0 => self.text(" to :").int(column),
                    (line, column) => self.text(" to ").int(line).text(":").int(column),
                }
            }
            Location::Named(name, Loc::UNKNOWN) => self.quoted(name.bytes()),
            Location::Named(name, child) => self.quoted(name.bytes()).text("(").aliased(Item::Loc(child)).text(")"),
            Location::CallSite { callee, caller } => {
                self.text("callsite(").aliased(Item::Loc(callee)).text(" at ").aliased(Item::Loc(caller)).text(")")
            }
            Location::Fused(_, metadata) => match (&loc.parts()[..], metadata) {
                ([], None) => self.text("unknown"),
                (&[only], None) => self.location_contents(only),
                (parts, _) => {
                    self.text("fused");
                    metadata.into_iter().for_each(|metadata| _ = self.text("<").attr(metadata).text(">"));
                    let parts = if parts.is_empty() { &[Loc::UNKNOWN] } else { parts };
                    self.text("[").separated(parts, |printer, &part| printer.aliased(Item::Loc(part))).text("]")
                }
            },
        }
    }
}
