//! What a library declares, by the names that MLIR text has for it.

use std::collections::{BTreeMap, BTreeSet};

use mg_ir::rt::Traits;

use crate::model::{Class, Enum, Model, Storage};

#[derive(Default)]
pub struct Catalogue {
    pub dialects: BTreeSet<String>,
    pub ops: BTreeMap<String, KnownOp>,
    /// The declared types and attributes, as `!llvm.ptr` and `#gpu.object`.
    pub parametrics: BTreeSet<String>,
    /// The name in rules of each enum that is an attribute: `arith.FastMath` for `#arith.fastmath`.
    pub enums: BTreeMap<String, String>,
    /// The names in rules of the functions, constraints and enums, with their dialects.
    pub names: BTreeSet<String>,
}

pub struct KnownOp {
    pub is_pure: bool,
    pub attrs: Vec<String>,
    /// The name in rules of the enum that each attribute holds, if it holds one.
    pub enums: BTreeMap<String, String>,
}

pub(crate) fn catalogue(model: &Model) -> Catalogue {
    let mut catalogue = Catalogue::default();
    let enum_name = |declared: &Enum| format!("{}.{}", model.dialects[declared.dialect].name, declared.name);
    catalogue.dialects.extend(model.dialects.iter().map(|dialect| dialect.name.clone()));
    catalogue.ops.extend(model.ops.iter().filter(|op| op.is_declared()).map(|op| {
        let attrs = op.attrs.iter().map(|attr| attr.name.clone()).collect();
        let enums = op.attrs.iter().filter_map(|attr| match attr.class {
            Class::Enum(index) => Some((attr.name.clone(), enum_name(&model.enums[index]))),
            _ => None,
        });
        (op.name.clone(), KnownOp { is_pure: op.traits.contains(Traits::PURE), attrs, enums: enums.collect() })
    }));
    catalogue.parametrics.extend(model.parametrics.iter().map(|declared| declared.spelling()));
    catalogue.names.extend(model.functions.iter().map(|function| function.name.clone()));
    for declared in &model.enums {
        let name = enum_name(declared);
        if let Storage::Attr { dialect, mnemonic, .. } = &declared.storage {
            catalogue.enums.insert(format!("#{dialect}.{mnemonic}"), name.clone());
        }
        catalogue.names.insert(name);
    }
    catalogue
}
