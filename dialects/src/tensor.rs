//! What the encoding of a tensor type may mean.

use mg_ir::{Attr, AttrKind, Type, TypeKind};

pub fn has_storage_encoding(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Tensor { encoding: Some(encoding), .. } if !is_plain_data(encoding))
}

/// Numbers and strings mean nothing in themselves.
fn is_plain_data(attr: Attr) -> bool {
    match *attr.kind() {
        AttrKind::Array(items) => items.iter().all(|&item| is_plain_data(item)),
        AttrKind::Dictionary(entries) => entries.iter().all(|&(_, value)| is_plain_data(value)),
        _ => attr.as_scalar().is_some() || attr.as_string().is_some() || attr == Attr::unit(),
    }
}
