//! Pointers, arrays, structs and functions. A type that holds any other of this dialect is kept as text.

use mg_ir::rt::{Parser, Printer, TypeSyntax};
use mg_ir::{Attr, Name, Scalar, Type, TypeKind};

use crate::Result;

pub(crate) static SYNTAX: TypeSyntax = TypeSyntax { dialect: "llvm", parse, print, parse_attr: |_| Ok(None) };

/// What a type of this dialect is made of.
pub enum LlvmType {
    Void,
    Pointer { address_space: i64 },
    Array { size: i64, element: Type },
    Struct { fields: Vec<Type>, is_packed: bool },
    Function { inputs: Vec<Type>, result: Type, is_variadic: bool },
}

/// A number, and then types.
fn make(mnemonic: &'static str, number: i64, types: impl IntoIterator<Item = Type>) -> Type {
    let params: Vec<Attr> =
        std::iter::once(Attr::int(Type::I64, number)).chain(types.into_iter().map(Attr::from)).collect();
    Type::new(TypeKind::Dialect { syntax: &SYNTAX, mnemonic, params: &params })
}

/// The numbers of a struct: `(fields)`, `packed (fields)`, `opaque`, and only a name, inside the struct of that name.
const PLAIN: i64 = 0;
const PACKED: i64 = 1;
const OPAQUE: i64 = 2;
const REFERENCE: i64 = 3;

/// A struct has its name, if any, after its fields.
fn make_struct(name: Option<Name>, form: i64, fields: Vec<Type>) -> Type {
    let fields = fields.into_iter().map(Attr::from).chain(name.map(Attr::string));
    let params: Vec<Attr> = std::iter::once(Attr::int(Type::I64, form)).chain(fields).collect();
    Type::new(TypeKind::Dialect { syntax: &SYNTAX, mnemonic: "struct", params: &params })
}

fn decode(mnemonic: &str, params: &[Attr]) -> Option<LlvmType> {
    let (number, mut types) =
        (params[0].as_scalar().and_then(Scalar::to_i64)?, params[1..].iter().filter_map(|param| param.as_type()));
    Some(match mnemonic {
        "void" => LlvmType::Void,
        "ptr" => LlvmType::Pointer { address_space: number },
        "array" => LlvmType::Array { size: number, element: types.next()? },
        "struct" if number >= OPAQUE => return None,
        "struct" => LlvmType::Struct { fields: types.collect(), is_packed: number == PACKED },
        _ => LlvmType::Function { result: types.next()?, inputs: types.collect(), is_variadic: number == 1 },
    })
}

pub fn view(ty: Type) -> Option<LlvmType> {
    match ty.kind() {
        TypeKind::Dialect { syntax, mnemonic, params } if *syntax == SYNTAX => decode(mnemonic, params),
        _ => None,
    }
}

pub fn void() -> Type {
    make("void", 0, [])
}

pub fn ptr() -> Type {
    make("ptr", 0, [])
}

pub fn ptr_in(address_space: i64) -> Option<Type> {
    u32::try_from(address_space).ok().map(|_| make("ptr", address_space, []))
}

pub fn array(size: i64, element: Type) -> Type {
    make("array", size, [element])
}

pub fn structure(fields: Vec<Type>) -> Type {
    make_struct(None, PLAIN, fields)
}

pub fn function(inputs: Vec<Type>, result: Type, is_variadic: bool) -> Type {
    make("func", is_variadic.into(), std::iter::once(result).chain(inputs))
}

pub fn member(aggregate: Type, position: Vec<i64>) -> Option<Type> {
    position.into_iter().try_fold(aggregate, |ty, index| match params_of(ty, "struct") {
        Some(params) => params[1..].get(usize::try_from(index).ok()?)?.as_type(),
        None => match view(ty)? {
            LlvmType::Array { size, element } => (0..size).contains(&index).then_some(element),
            _ => None,
        },
    })
}

pub fn owns(ty: Type) -> bool {
    match ty.kind() {
        TypeKind::Dialect { syntax, .. } => *syntax == SYNTAX,
        TypeKind::Opaque(opaque) => opaque.dialect.is("llvm"),
        _ => false,
    }
}

/// The parameters of a type of this dialect that has this mnemonic.
fn params_of(ty: Type, wanted: &str) -> Option<&'static [Attr]> {
    match ty.kind() {
        TypeKind::Dialect { syntax, mnemonic, params } if *syntax == SYNTAX && mnemonic == wanted => Some(params),
        _ => None,
    }
}

pub fn is_pointer(ty: Type) -> bool {
    params_of(ty, "ptr").is_some()
}

pub fn is_aggregate(ty: Type) -> bool {
    params_of(ty, "struct").or(params_of(ty, "array")).is_some()
}

/// The address space of a pointer.
pub fn address_space(ty: Type) -> Option<i64> {
    params_of(ty, "ptr")?[0].as_scalar()?.to_i64()
}

/// The name of a struct that has one. [`view`] shows its fields, unless it is opaque.
pub fn struct_name(ty: Type) -> Option<Name> {
    params_of(ty, "struct")?.last()?.as_string()
}

/// Whether memory can hold a value of this type.
pub(super) fn is_storable(ty: Type) -> bool {
    params_of(ty, "void").or(params_of(ty, "func")).is_none()
}

pub fn with_length(vector: Type, length: i64) -> Option<Type> {
    let TypeKind::Vector { shape: [_], scalable, element } = vector.kind() else { return None };
    (length > 0).then(|| Type::new(TypeKind::Vector { shape: &[length], scalable, element }))
}

/// Inside another, a type of this dialect goes without its `!llvm.`.
fn parse_inner(parser: &mut Parser) -> Result<Option<Type>> {
    if parser.at_type() { parser.ty().map(Some) } else { parser.nested(parse) }
}

/// `(types)`, where `...` may come last. Gives whether it did.
fn parse_list(parser: &mut Parser) -> Result<Option<(Vec<Type>, bool)>> {
    let mut types = Vec::new();
    parser.expect("(")?;
    while !parser.eat(")") {
        if !types.is_empty() {
            parser.expect(",")?;
        }
        if parser.eat("...") {
            return parser.expect(")").map(|()| Some((types, true)));
        }
        let Some(ty) = parse_inner(parser)? else { return Ok(None) };
        types.push(ty);
    }
    Ok(Some((types, false)))
}

fn parse_struct(parser: &mut Parser) -> Result<Option<Type>> {
    let name = parser.optional_string();
    if name.is_some() && !parser.eat(",") {
        return Ok(Some(make_struct(name, REFERENCE, Vec::new())));
    }
    if name.is_some() && parser.eat("opaque") {
        return Ok(Some(make_struct(name, OPAQUE, Vec::new())));
    }
    let form = if parser.eat("packed") { PACKED } else { PLAIN };
    match parse_list(parser)? {
        Some((_, true)) => Err(parser.missing("a field in place of '...'")),
        fields => Ok(fields.map(|(fields, _)| make_struct(name, form, fields))),
    }
}

fn parse(parser: &mut Parser) -> Result<Option<Type>> {
    let Some(mnemonic) = ["void", "ptr", "array", "struct", "func"].into_iter().find(|word| parser.eat(word)) else {
        let is_other =
            ["label", "metadata", "ppc_fp128", "target", "token", "x86_amx"].iter().any(|word| parser.at(word));
        return if is_other { Ok(None) } else { Err(parser.missing("a type of the 'llvm' dialect")) };
    };
    if mnemonic == "void" || mnemonic == "ptr" && !parser.at("<") {
        return Ok(Some(make(mnemonic, 0, [])));
    }
    parser.expect("<")?;
    let ty = match mnemonic {
        "ptr" => Some(make(mnemonic, parser.integer::<u32>()?.into(), [])),
        "array" => {
            let size = parser.size()?;
            parser.times()?;
            parse_inner(parser)?.map(|element| array(size, element))
        }
        "struct" => parse_struct(parser)?,
        _ => match parse_inner(parser)? {
            Some(result) => parse_list(parser)?.map(|(inputs, is_variadic)| function(inputs, result, is_variadic)),
            None => None,
        },
    };
    ty.map(|ty| parser.expect(">").map(|()| ty)).transpose()
}

fn print_inner<'p, 'a>(printer: &'p mut Printer<'a>, ty: Type) -> &'p mut Printer<'a> {
    match ty.kind() {
        TypeKind::Dialect { syntax, mnemonic, params } if *syntax == SYNTAX => print(printer, mnemonic, params),
        _ => _ = printer.ty(ty),
    }
    printer
}

fn print(printer: &mut Printer, mnemonic: &str, params: &[Attr]) {
    printer.text(mnemonic);
    let name = params.last().and_then(|last| last.as_string());
    if mnemonic == "struct" {
        printer.text("<");
        name.into_iter().for_each(|name| _ = printer.quoted(name.bytes()));
    }
    match decode(mnemonic, params) {
        None => printer.text(if params[0] == Attr::int(Type::I64, OPAQUE) { ", opaque" } else { "" }),
        Some(LlvmType::Void | LlvmType::Pointer { address_space: 0 }) => return,
        Some(LlvmType::Pointer { address_space }) => printer.text("<").int(address_space),
        Some(LlvmType::Array { size, element }) => print_inner(printer.text("<").int(size).text(" x "), element),
        Some(LlvmType::Struct { fields, is_packed }) => printer
            .text(if name.is_some() { ", " } else { "" })
            .text(if is_packed { "packed (" } else { "(" })
            .separated(fields, print_inner)
            .text(")"),
        Some(LlvmType::Function { inputs, result, is_variadic }) => {
            let end = crate::function::end_of_inputs(inputs.len(), is_variadic);
            print_inner(printer.text("<"), result).text(" (").separated(inputs, print_inner).text(end)
        }
    }
    .text(">");
}
