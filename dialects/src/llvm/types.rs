//! The declared types of this dialect, as Rust reads and makes them.

use mg_ir::{Attr, AttrKind, Name, Scalar, Type, TypeKind};

use crate::generated::llvm::{ARRAY_TYPE, FUNC_TYPE, PTR_TYPE, STRUCT_TYPE, VOID_TYPE};

/// What a type of this dialect is made of.
pub enum LlvmType {
    Void,
    Pointer { address_space: i64 },
    Array { size: i64, element: Type },
    Struct { fields: Vec<Type>, is_packed: bool },
    Function { inputs: Vec<Type>, result: Type, is_variadic: bool },
}

fn number(param: Attr) -> Option<i64> {
    param.as_scalar().and_then(Scalar::to_i64)
}

fn types(param: Attr) -> Option<Vec<Type>> {
    param.as_array()?.iter().map(|item| item.as_type()).collect()
}

/// A struct that does not show its fields gives `None`.
pub fn view(ty: Type) -> Option<LlvmType> {
    let TypeKind::Dialect { def, params, .. } = ty.kind() else { return None };
    Some(match *params {
        [] if *def == VOID_TYPE => LlvmType::Void,
        [space] if *def == PTR_TYPE => LlvmType::Pointer { address_space: number(space)? },
        [size, element] if *def == ARRAY_TYPE => LlvmType::Array { size: number(size)?, element: element.as_type()? },
        [fields, packed, _, has_body, _] if *def == STRUCT_TYPE => {
            LlvmType::Struct { fields: has_body.present().and(types(fields))?, is_packed: packed.present().is_some() }
        }
        [inputs, result, variadic] if *def == FUNC_TYPE => LlvmType::Function {
            inputs: types(inputs)?,
            result: result.as_type()?,
            is_variadic: variadic.present().is_some(),
        },
        _ => return None,
    })
}

pub fn void() -> Type {
    VOID_TYPE.ty(&[])
}

pub fn ptr() -> Type {
    PTR_TYPE.ty(&PTR_TYPE.defaults())
}

pub(super) fn array(size: i64, element: Type) -> Type {
    ARRAY_TYPE.ty(&[Attr::int(Type::I64, size), element.into()])
}

pub(super) fn function(inputs: &[Type], result: Type, is_variadic: bool) -> Type {
    let inputs: Vec<Attr> = inputs.iter().copied().map(Attr::from).collect();
    let variadic = if is_variadic { Attr::unit() } else { Attr::absent() };
    FUNC_TYPE.ty(&[Attr::new(AttrKind::Array(&inputs)), result.into(), variadic])
}

/// The type of the field of a struct at `index`.
pub(super) fn field(aggregate: Type, index: i64) -> Option<Type> {
    STRUCT_TYPE.in_type(aggregate)?[0].as_array()?.get(usize::try_from(index).ok()?)?.as_type()
}

/// Also of the types that are kept as text, which no pattern can name.
pub fn owns(ty: Type) -> bool {
    match ty.kind() {
        TypeKind::Dialect { def, .. } => def.dialect == "llvm",
        TypeKind::Opaque(opaque) => opaque.dialect.is("llvm"),
        _ => false,
    }
}

pub fn is_pointer(ty: Type) -> bool {
    PTR_TYPE.in_type(ty).is_some()
}

pub fn is_aggregate(ty: Type) -> bool {
    STRUCT_TYPE.in_type(ty).or(ARRAY_TYPE.in_type(ty)).is_some()
}

/// The address space of a pointer.
pub fn address_space(ty: Type) -> Option<i64> {
    number(PTR_TYPE.in_type(ty)?[0])
}

/// The name of a struct that has one. [`view`] shows its fields, unless it is opaque.
pub fn struct_name(ty: Type) -> Option<Name> {
    STRUCT_TYPE.in_type(ty)?[2].as_string()
}

/// Whether memory can hold a value of this type.
pub(super) fn is_storable(ty: Type) -> bool {
    VOID_TYPE.in_type(ty).or(FUNC_TYPE.in_type(ty)).is_none()
}

pub fn with_length(vector: Type, length: i64) -> Option<Type> {
    let TypeKind::Vector { shape: [_], scalable, element } = vector.kind() else { return None };
    (length > 0).then(|| Type::new(TypeKind::Vector { shape: &[length], scalable, element }))
}
