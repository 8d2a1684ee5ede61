//! Types, names and keywords as LLVM spells them.

use mg_dialects::llvm::types::{LlvmType, view};
use mg_ir::rt::AttrClass;
use mg_ir::{Diagnostic, FloatFormat, Ir, Loc, Op, Type, TypeKind};

use super::Result;

pub(super) fn type_name(ty: Type, at: Loc) -> Result<String> {
    let list = |types: &[Type]| Ok(types.iter().map(|&ty| type_name(ty, at)).collect::<Result<Vec<_>>>()?.join(", "));
    Ok(match (ty.kind(), view(ty)) {
        (TypeKind::Integer(width @ 1.., _), _) => format!("i{width}"),
        (TypeKind::Float(FloatFormat::F16), _) => "half".into(),
        (TypeKind::Float(FloatFormat::BF16), _) => "bfloat".into(),
        (TypeKind::Float(FloatFormat::F32), _) => "float".into(),
        (TypeKind::Float(FloatFormat::F64), _) => "double".into(),
        (TypeKind::Float(FloatFormat::F80), _) => "x86_fp80".into(),
        (TypeKind::Float(FloatFormat::F128), _) => "fp128".into(),
        (TypeKind::Vector { shape: [size], scalable, element }, _) => {
            format!("<{}{size} x {}>", if scalable == 0 { "" } else { "vscale x " }, type_name(element, at)?)
        }
        (_, Some(LlvmType::Void)) => "void".into(),
        (_, Some(LlvmType::Pointer { address_space: 0 })) => "ptr".into(),
        (_, Some(LlvmType::Pointer { address_space })) => format!("ptr addrspace({address_space})"),
        (_, Some(LlvmType::Array { size, element })) => format!("[{size} x {}]", type_name(element, at)?),
        (_, Some(LlvmType::Struct { fields, is_packed: false })) => format!("{{ {} }}", list(&fields)?),
        (_, Some(LlvmType::Struct { fields, is_packed: true })) => format!("<{{ {} }}>", list(&fields)?),
        (_, Some(LlvmType::Function { inputs, result, is_variadic })) => {
            format!("{} ({}{})", type_name(result, at)?, list(&inputs)?, ellipsis(is_variadic, &inputs))
        }
        _ => return Err(Diagnostic::error(at, format!("the type '{ty}' cannot be exported to LLVM IR"))),
    })
}

/// What ends the list of `inputs` of a function.
pub(super) fn ellipsis<T>(is_variadic: bool, inputs: &[T]) -> &'static str {
    if !is_variadic {
        ""
    } else if inputs.is_empty() {
        "..."
    } else {
        ", ..."
    }
}

/// What an overloaded intrinsic has in its name for a scalar or vector type.
pub(super) fn mangled(ty: Type) -> String {
    match ty.shape() {
        Some([size]) => format!("{}v{size}{}", if ty.is_scalable() { "nx" } else { "" }, ty.element()),
        _ => ty.to_string(),
    }
}

pub(super) fn quoted(text: &[u8]) -> String {
    let escape = |&byte: &u8| match byte {
        b' '..=b'~' if byte != b'"' && byte != b'\\' => char::from(byte).to_string(),
        _ => format!("\\{byte:02X}"),
    };
    format!("\"{}\"", text.iter().map(escape).collect::<String>())
}

/// `@name`, for the symbol that the attribute `attr` defines or refers to.
pub(super) fn global_name(ir: &Ir, op: Op, attr: &str) -> Result<String> {
    let name = ir.attr(op, attr).and_then(|attr| attr.as_string().or(attr.as_symbol())).map(|name| name.bytes());
    match name.filter(|name| !name.is_empty() && !name.contains(&0)) {
        None => Err(Diagnostic::on_op(ir, op, "has a symbol name that LLVM IR does not allow")),
        Some(name @ [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..])
            if name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(byte)) =>
        {
            Ok(format!("@{}", String::from_utf8_lossy(name)))
        }
        Some(name) => Ok(format!("@{}", quoted(name))),
    }
}

/// The cases of the enum attribute `name`, each followed by a space. An op without it has none.
pub(super) fn keywords(ir: &Ir, op: Op, name: &str) -> String {
    let def = ir.def(op);
    let cases = def.slot(name.as_bytes()).and_then(|slot| {
        let AttrClass::Enum(cases) = def.attrs[slot].class else { return None };
        Some(cases.spellings(cases.decode(ir.props(op)[slot]?)?))
    });
    cases
        .into_iter()
        .flatten()
        .filter(|case| !case.is_empty())
        .map(|case| format!("{} ", case.trim_start_matches('_')))
        .collect()
}

/// The linkage and the visibility of a symbol, where they are not the defaults.
pub(super) fn linkage(ir: &Ir, op: Op) -> String {
    keywords(ir, op, "linkage").trim_start_matches("external ").to_string() + &keywords(ir, op, "visibility_")
}

/// The calling convention with a space after it, unless it is C's.
pub(super) fn convention(ir: &Ir, op: Op) -> String {
    mg_dialects::llvm::convention(ir, op)
        .filter(|&name| name != "ccc")
        .map(|name| format!("{} ", name.replace("cc_", "cc ")))
        .unwrap_or_default()
}

/// The attributes of one argument or result that change how it is passed, each followed by a space.
pub(super) fn passing(ir: &Ir, op: Op, list: &str, index: usize) -> Result<String> {
    let Some(attrs) = ir.attr(op, list).and_then(|attrs| attrs.as_array()?.get(index).copied()) else {
        return Ok(String::new());
    };
    let one = |name: &str| match attrs.entry(&format!("llvm.{name}")).map(|value| value.as_type()) {
        None => Ok(String::new()),
        Some(None) => Ok(format!("{name} ")),
        Some(Some(ty)) => Ok(format!("{name}({}) ", type_name(ty, ir.loc(op))?)),
    };
    ["signext", "zeroext", "inreg", "byval", "byref", "sret", "nest"].into_iter().map(one).collect()
}
