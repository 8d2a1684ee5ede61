//! The symbols that attributes and types name, at any depth.

use rustc_hash::FxHashSet;

use crate::text::symbol_paths;
use crate::{Aliased, Attr, AttrKind, Ir, Name, Op, Opaque, Type, TypeKind};

/// Finds the symbols that ops refer to.
///
/// It looks into each attribute and type only once: with aliases, a short text can hold one exponentially often.
#[derive(Default)]
pub struct References {
    seen: FxHashSet<Aliased>,
    pending: Vec<Aliased>,
}

impl References {
    /// Adds to `paths` the references that `op` itself makes, but for those in parts that were met before.
    pub fn of(&mut self, ir: &Ir, op: Op, paths: &mut Vec<Vec<Name>>) {
        self.attrs(ir.props(op).iter().flatten().copied().chain(ir.attrs(op)));
        self.types(ir.result_types(op));
        let (inner, regions) = ir.inside(op);
        self.types(regions.iter().flat_map(|&region| inner.blocks(region)).flat_map(|block| inner.arg_types(block)));
        while let Some(part) = self.pending.pop() {
            match part {
                _ if !self.seen.insert(part) => {}
                Aliased::Attr(attr) => self.attr(attr, paths),
                Aliased::Type(ty) => self.ty(ty, paths),
            }
        }
    }

    fn attrs(&mut self, attrs: impl IntoIterator<Item = Attr>) {
        self.pending.extend(attrs.into_iter().map(Aliased::Attr));
    }

    fn types(&mut self, types: impl IntoIterator<Item = Type>) {
        self.pending.extend(types.into_iter().map(Aliased::Type));
    }

    fn attr(&mut self, attr: Attr, paths: &mut Vec<Vec<Name>>) {
        self.types(attr.ty().or(attr.as_type()));
        match *attr.kind() {
            AttrKind::Symbol(path) => paths.push(path.to_vec()),
            AttrKind::Array(items) | AttrKind::Dialect { params: items, .. } => self.attrs(items.iter().copied()),
            AttrKind::Dictionary(entries) => self.attrs(entries.iter().map(|&(_, value)| value)),
            AttrKind::Distinct(_, inner) => self.attrs([inner]),
            AttrKind::Opaque(opaque, _) => self.opaque(opaque, paths),
            _ => {}
        }
    }

    fn ty(&mut self, ty: Type, paths: &mut Vec<Vec<Name>>) {
        match ty.kind() {
            TypeKind::Complex(element) | TypeKind::Vector { element, .. } => self.types([element]),
            TypeKind::Tuple(members) => self.types(members.iter().copied()),
            TypeKind::Function { inputs, results } => self.types(inputs.iter().chain(results).copied()),
            TypeKind::Tensor { element, encoding, .. } => {
                self.types([element]);
                self.attrs(encoding);
            }
            TypeKind::MemRef { element, layout, space, .. } => {
                self.types([element]);
                self.attrs(layout.into_iter().chain(space));
            }
            TypeKind::Dialect { params, .. } => self.attrs(params.iter().copied()),
            TypeKind::Opaque(opaque) => self.opaque(opaque, paths),
            TypeKind::Integer(..) | TypeKind::Float(_) | TypeKind::Index | TypeKind::None => {}
        }
    }

    fn opaque(&mut self, opaque: Opaque, paths: &mut Vec<Vec<Name>>) {
        paths.extend(symbol_paths(opaque.body.bytes()));
        self.pending.extend(opaque.aliases.iter().map(|alias| alias.target));
    }
}
