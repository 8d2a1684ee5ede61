// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::memref as dialect_memref;
use super::sparse_tensor as dialect_sparse_tensor;
use super::mg_sparse as dialect_mg_sparse;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "mg_sparse", ops: &[
    &NEW_ARRAY, &AS_ARRAY, &AS_TENSOR, &LENGTH, &GET, &SET, &GROW, &UNPACK, &PACK, &SPAN, &COORDINATE, &LOCATE, &APPEND,
    &FINISH, &NO_ENTRIES, &ENTRIES_OF, &ADD_ENTRY, &BUILD, &STORED_IF, &IS_STORED], enums: &[], constants: &[],
    parametrics: &[&ARRAY_TYPE, &ENTRIES_TYPE], opaque_types: None, };
pub fn fn_mg_sparse_array(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), t, cx)
}
pub fn fn_mg_sparse_numbers_in(array: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::map([f::range(f::at(f::shape(array, cx)?, Int(0), cx)?, cx)?],
        |[n], cx| f::to_int(f::at(array, f::list([n], cx), cx)?, cx), cx)
}
pub fn fn_mg_sparse_level_arrays(t: Val, l: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    if dialect_sparse_tensor::fn_sparse_tensor_is_full(l, cx)?.bool()? {
        Some(Val::EMPTY)
    } else {
        Some(f::list([
            f::make_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE),
                f::list([Val::Type(Type::INDEX), dialect_sparse_tensor::fn_sparse_tensor_position_type(t, cx)?], cx),
                cx)?,
            f::make_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE),
                f::list([Val::Type(Type::INDEX), dialect_sparse_tensor::fn_sparse_tensor_coordinate_type(t, cx)?], cx),
                cx)?], cx))
    }
}
pub fn fn_mg_sparse_arrays_of(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::add(f::concat(f::map([dialect_sparse_tensor::fn_sparse_tensor_levels_of(t, cx)?],
        |[l], cx| fn_mg_sparse_level_arrays(t, l, cx), cx)?, cx)?, f::list([f::make_declared(
        Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), f::list([f::element(t, cx)?, f::element(t, cx)?], cx), cx)?],
        cx), cx)
}
pub fn fn_any(_: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(true))
}
pub fn fn_mg_sparse_padded(positions: Val, length: Val, count: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::slice(f::add(fn_mg_sparse_numbers_in(positions, cx)?,
        f::map([f::range(length, cx)?], |[_], cx| Some(count), cx)?, cx)?, Int(0), length, cx)
}
pub fn fn_any2(_: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(true))
}
pub fn fn_any3(_: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(true))
}
pub fn fn_any4(_: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(true))
}
pub fn fn_any5(_: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(true))
}
pub fn fn_mg_sparse_entries(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), t, cx)
}
pub fn fn_any6(_: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(true))
}
fn array_holds([element, stored]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    Some(Bool(f::eq(element, stored, cx)?.bool()? || f::eq(element, Val::Type(Type::INDEX), cx)?.bool()?
        && f::is_int(stored, cx)?.bool()?))
}
pub static ARRAY_TYPE: Parametric = Parametric { dialect: "mg_sparse", mnemonic: "array", is_type: true,
    is_native: false, params: &[
        AttrDef { name: "element", class: AttrClass::Type, presence: Presence::Required },
        AttrDef { name: "stored", class: AttrClass::Type, presence: Presence::Required }], type_param: None,
    requirements: &[(code!(array_holds), &|_, _| Some(text!("can store only an index as another type")))],
    format: &[
        ParamPiece::Token("<"), ParamPiece::Value { slot: 0, is_qualified: false }, ParamPiece::Space,
        ParamPiece::Token("as"), ParamPiece::Space, ParamPiece::Value { slot: 1, is_qualified: false },
        ParamPiece::Token(">")], is_enclosed: true, bare_types: &[], alias: None, };
static SPARSE_TENSOR_SPARSE: Constraint = Constraint { name: "sparse_tensor.Sparse",
    description: "a sparse tensor with the rank of its encoding",
    holds: &|cx, args| dialect_sparse_tensor::fn_sparse_tensor_sparse(args[0], cx), declared: None };
pub static ENTRIES_TYPE: Parametric = Parametric { dialect: "mg_sparse", mnemonic: "entries", is_type: true,
    is_native: false, params: &[
        AttrDef { name: "tensor", class: AttrClass::TypeOf(&SPARSE_TENSOR_SPARSE), presence: Presence::Required }],
    type_param: None, requirements: &[],
    format: &[ParamPiece::Token("<"), ParamPiece::Value { slot: 0, is_qualified: false }, ParamPiece::Token(">")],
    is_enclosed: true, bare_types: &[], alias: None, };
static MG_SPARSE_ARRAY: Constraint = Constraint { name: "mg_sparse.array", description: "a !mg_sparse.array",
    holds: &|cx, args| fn_mg_sparse_array(args[0], cx), declared: Some(&dialect_mg_sparse::ARRAY_TYPE) };
static NEW_ARRAY_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "room", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static NEW_ARRAY_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
static NEW_ARRAY: OpDef = OpDef { name: "mg_sparse.new_array", traits: Traits::PURE, type_vars: &[&MG_SPARSE_ARRAY],
    operands: &NEW_ARRAY_OPERANDS, results: &NEW_ARRAY_RESULTS, ..OpDef::EMPTY };
fn as_array_items_type([a]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    let v = f::list([Int(i64::MIN)], cx);
    f::tensor_type(v, if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), a, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), a, Int(1), cx)
    } else {
        f::refuse(text!("there is no field `stored`"), cx)
    }?, Absent, cx)
}
static AS_ARRAY_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "items", arity: Arity::One, ty: TypeSpec::Derived(code!(as_array_items_type)) },
    ValueDef { name: "length", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static AS_ARRAY: OpDef = OpDef { name: "mg_sparse.as_array", traits: Traits::PURE, type_vars: &[&MG_SPARSE_ARRAY],
    operands: &AS_ARRAY_OPERANDS, results: &NEW_ARRAY_RESULTS, ..OpDef::EMPTY };
static AS_TENSOR_OPERANDS: [ValueDef; 1] = [ValueDef { name: "array", arity: Arity::One, ty: TypeSpec::Var(0) }];
static AS_TENSOR_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Derived(code!(as_array_items_type)) }];
static AS_TENSOR: OpDef = OpDef { name: "mg_sparse.as_tensor", traits: Traits::PURE, type_vars: &[&MG_SPARSE_ARRAY],
    operands: &AS_TENSOR_OPERANDS, results: &AS_TENSOR_RESULTS, ..OpDef::EMPTY };
static LENGTH_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static LENGTH: OpDef = OpDef { name: "mg_sparse.length", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&MG_SPARSE_ARRAY], operands: &AS_TENSOR_OPERANDS, results: &LENGTH_RESULTS, ..OpDef::EMPTY };
static GET_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "array", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "at", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
fn get_result_type([a]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), a, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), a, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `element`"), cx)
    }
}
static GET_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Derived(code!(get_result_type)) }];
static GET: OpDef = OpDef { name: "mg_sparse.get", traits: Traits::PURE, type_vars: &[&MG_SPARSE_ARRAY],
    operands: &GET_OPERANDS, results: &GET_RESULTS, ..OpDef::EMPTY };
static SET_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "array", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "at", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "item", arity: Arity::One, ty: TypeSpec::Derived(code!(get_result_type)) }];
static SET: OpDef = OpDef { name: "mg_sparse.set", traits: Traits::PURE, type_vars: &[&MG_SPARSE_ARRAY],
    operands: &SET_OPERANDS, results: &NEW_ARRAY_RESULTS, ..OpDef::EMPTY };
static GROW_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "array", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "length", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "item", arity: Arity::One, ty: TypeSpec::Derived(code!(get_result_type)) }];
static GROW: OpDef = OpDef { name: "mg_sparse.grow", traits: Traits::PURE, type_vars: &[&MG_SPARSE_ARRAY],
    operands: &GROW_OPERANDS, results: &NEW_ARRAY_RESULTS, ..OpDef::EMPTY };
static UNPACK_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "tensor", arity: Arity::One, ty: TypeSpec::Each(&SPARSE_TENSOR_SPARSE) }];
static ANY: Constraint = Constraint { name: "Any", description: "any type", holds: &|cx, args| fn_any(args[0], cx),
    declared: None };
static UNPACK_RESULTS: [ValueDef; 1] = [ValueDef { name: "arrays", arity: Arity::Variadic, ty: TypeSpec::Each(&ANY) }];
fn unpack_implied([tensor]: [Val; 1], cx: &mut Cx) -> Option<Val> { fn_mg_sparse_arrays_of(tensor, cx) }
fn unpack_holds([tensor, arrays]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(fn_mg_sparse_arrays_of(tensor, cx)?, arrays, cx)
}
static UNPACK_REQUIREMENTS: [Requirement; 1] = [Requirement { holds: code!(unpack_holds), reads: &[0, 1],
    message: &|_, _| Some(text!("result 'arrays' must have the types `arrays_of($tensor)`")) }];
static UNPACK: OpDef = OpDef { name: "mg_sparse.unpack", traits: Traits::PURE, operands: &UNPACK_OPERANDS,
    results: &UNPACK_RESULTS, implied: &[(0, code!(unpack_implied))], requirements: &UNPACK_REQUIREMENTS,
    ..OpDef::EMPTY };
static PACK_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "sizes", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "arrays", arity: Arity::Variadic, ty: TypeSpec::Each(&MG_SPARSE_ARRAY) }];
fn pack_holds([t, _, sizes]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(f::len(sizes, cx)?, dialect_memref::fn_memref_dynamic_count(f::shape(t, cx)?, cx)?, cx)
}
fn pack_message([t]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::add(f::add(text!("needs the dynamic sizes and the arrays of '"), f::text(t, cx)?, cx)?, text!("'"), cx)
}
fn pack_holds2([t, _, _, arrays]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    f::eq(arrays, fn_mg_sparse_arrays_of(t, cx)?, cx)
}
static PACK_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "operandSegmentSizes", class: AttrClass::Ints(Type::int(32)), presence: Presence::Required }];
static PACK_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(pack_holds), reads: &[0, 2], message: code!(pack_message) },
    Requirement { holds: code!(pack_holds2), reads: &[0, 3], message: code!(pack_message) }];
static PACK: OpDef = OpDef { name: "mg_sparse.pack", traits: Traits::PURE, type_vars: &[&SPARSE_TENSOR_SPARSE],
    operands: &PACK_OPERANDS, results: &NEW_ARRAY_RESULTS, attrs: &PACK_ATTRS, segments: Some(0),
    requirements: &PACK_REQUIREMENTS, ..OpDef::EMPTY };
static SPAN_OPERANDS: [ValueDef; 5] = [
    ValueDef { name: "positions", arity: Arity::One, ty: TypeSpec::Each(&MG_SPARSE_ARRAY) },
    ValueDef { name: "coordinates", arity: Arity::One, ty: TypeSpec::Each(&MG_SPARSE_ARRAY) },
    ValueDef { name: "size", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "first", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "end", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static SPAN_RESULTS: [ValueDef; 2] = [
    ValueDef { name: "from", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "to", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
fn span_holds([_, positions]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), positions, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), positions, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `element`"), cx)
    }?, Val::Type(Type::INDEX), cx)
}
fn span_holds2([_, _, coordinates]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    f::eq(if f::is_declared(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), coordinates, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ARRAY_TYPE), coordinates, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `element`"), cx)
    }?, Val::Type(Type::INDEX), cx)
}
static SPAN_ATTRS: [AttrDef; 1] = [AttrDef { name: "format", class: AttrClass::String, presence: Presence::Required }];
static SPAN_REQUIREMENTS: [Requirement; 2] = [
    Requirement { holds: code!(span_holds), reads: &[1], message: &|_, _| Some(text!("needs arrays of index")) },
    Requirement { holds: code!(span_holds2), reads: &[2], message: &|_, _| Some(text!("needs arrays of index")) }];
static SPAN: OpDef = OpDef { name: "mg_sparse.span", traits: Traits::PURE, operands: &SPAN_OPERANDS,
    results: &SPAN_RESULTS, attrs: &SPAN_ATTRS, requirements: &SPAN_REQUIREMENTS, ..OpDef::EMPTY };
static COORDINATE_OPERANDS: [ValueDef; 5] = [
    ValueDef { name: "positions", arity: Arity::One, ty: TypeSpec::Each(&MG_SPARSE_ARRAY) },
    ValueDef { name: "coordinates", arity: Arity::One, ty: TypeSpec::Each(&MG_SPARSE_ARRAY) },
    ValueDef { name: "size", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "parent", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "position", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static COORDINATE_RESULTS: [ValueDef; 2] = [
    ValueDef { name: "coordinate", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "is_stored", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(1)) }];
static COORDINATE: OpDef = OpDef { name: "mg_sparse.coordinate", traits: Traits::PURE, operands: &COORDINATE_OPERANDS,
    results: &COORDINATE_RESULTS, attrs: &SPAN_ATTRS, requirements: &SPAN_REQUIREMENTS, ..OpDef::EMPTY };
static LOCATE_OPERANDS: [ValueDef; 7] = [
    ValueDef { name: "positions", arity: Arity::One, ty: TypeSpec::Each(&MG_SPARSE_ARRAY) },
    ValueDef { name: "coordinates", arity: Arity::One, ty: TypeSpec::Each(&MG_SPARSE_ARRAY) },
    ValueDef { name: "size", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "parent", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "from", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "to", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "coordinate", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static LOCATE_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "position", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static LOCATE: OpDef = OpDef { name: "mg_sparse.locate", traits: Traits::PURE, operands: &LOCATE_OPERANDS,
    results: &LOCATE_RESULTS, attrs: &SPAN_ATTRS, requirements: &SPAN_REQUIREMENTS, ..OpDef::EMPTY };
static APPEND_OPERANDS: [ValueDef; 5] = [
    ValueDef { name: "positions", arity: Arity::One, ty: TypeSpec::Each(&MG_SPARSE_ARRAY) },
    ValueDef { name: "coordinates", arity: Arity::One, ty: TypeSpec::Each(&MG_SPARSE_ARRAY) },
    ValueDef { name: "size", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "parent", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "coordinate", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static ANY2: Constraint = Constraint { name: "Any", description: "any type", holds: &|cx, args| fn_any2(args[0], cx),
    declared: None };
static ANY3: Constraint = Constraint { name: "Any", description: "any type", holds: &|cx, args| fn_any3(args[0], cx),
    declared: None };
static APPEND_RESULTS: [ValueDef; 3] = [
    ValueDef { name: "position", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "new_positions", arity: Arity::One, ty: TypeSpec::Each(&ANY2) },
    ValueDef { name: "new_coordinates", arity: Arity::One, ty: TypeSpec::Each(&ANY3) }];
fn append_implied([_, positions]: [Val; 2], cx: &mut Cx) -> Option<Val> { Some(positions) }
fn append_implied2([_, _, coordinates]: [Val; 3], cx: &mut Cx) -> Option<Val> { Some(coordinates) }
fn append_holds([_, positions, _, _, _, _, _, new_positions]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    f::eq(positions, new_positions, cx)
}
fn append_holds2([_, _, coordinates, _, _, _, _, _, new_coordinates]: [Val; 9], cx: &mut Cx) -> Option<Val> {
    f::eq(coordinates, new_coordinates, cx)
}
static APPEND_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(span_holds), reads: &[1], message: &|_, _| Some(text!("needs arrays of index")) },
    Requirement { holds: code!(span_holds2), reads: &[2], message: &|_, _| Some(text!("needs arrays of index")) },
    Requirement { holds: code!(append_holds), reads: &[1, 7],
        message: &|_, _| Some(text!("result 'new_positions' must have the types `$positions`")) },
    Requirement { holds: code!(append_holds2), reads: &[2, 8],
        message: &|_, _| Some(text!("result 'new_coordinates' must have the types `$coordinates`")) }];
static APPEND: OpDef = OpDef { name: "mg_sparse.append", traits: Traits::PURE, operands: &APPEND_OPERANDS,
    results: &APPEND_RESULTS, implied: &[(1, code!(append_implied)), (2, code!(append_implied2))], attrs: &SPAN_ATTRS,
    requirements: &APPEND_REQUIREMENTS, ..OpDef::EMPTY };
static FINISH_OPERANDS: [ValueDef; 4] = [
    ValueDef { name: "positions", arity: Arity::One, ty: TypeSpec::Each(&MG_SPARSE_ARRAY) },
    ValueDef { name: "coordinates", arity: Arity::One, ty: TypeSpec::Each(&MG_SPARSE_ARRAY) },
    ValueDef { name: "size", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "parents", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static ANY4: Constraint = Constraint { name: "Any", description: "any type", holds: &|cx, args| fn_any4(args[0], cx),
    declared: None };
static ANY5: Constraint = Constraint { name: "Any", description: "any type", holds: &|cx, args| fn_any5(args[0], cx),
    declared: None };
static FINISH_RESULTS: [ValueDef; 3] = [
    ValueDef { name: "count", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "new_positions", arity: Arity::One, ty: TypeSpec::Each(&ANY4) },
    ValueDef { name: "new_coordinates", arity: Arity::One, ty: TypeSpec::Each(&ANY5) }];
fn finish_holds([_, positions, _, _, _, _, new_positions]: [Val; 7], cx: &mut Cx) -> Option<Val> {
    f::eq(positions, new_positions, cx)
}
fn finish_holds2([_, _, coordinates, _, _, _, _, new_coordinates]: [Val; 8], cx: &mut Cx) -> Option<Val> {
    f::eq(coordinates, new_coordinates, cx)
}
static FINISH_REQUIREMENTS: [Requirement; 4] = [
    Requirement { holds: code!(span_holds), reads: &[1], message: &|_, _| Some(text!("needs arrays of index")) },
    Requirement { holds: code!(span_holds2), reads: &[2], message: &|_, _| Some(text!("needs arrays of index")) },
    Requirement { holds: code!(finish_holds), reads: &[1, 6],
        message: &|_, _| Some(text!("result 'new_positions' must have the types `$positions`")) },
    Requirement { holds: code!(finish_holds2), reads: &[2, 7],
        message: &|_, _| Some(text!("result 'new_coordinates' must have the types `$coordinates`")) }];
static FINISH: OpDef = OpDef { name: "mg_sparse.finish", traits: Traits::PURE, operands: &FINISH_OPERANDS,
    results: &FINISH_RESULTS, implied: &[(1, code!(append_implied)), (2, code!(append_implied2))], attrs: &SPAN_ATTRS,
    requirements: &FINISH_REQUIREMENTS, ..OpDef::EMPTY };
static NO_ENTRIES_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "sizes", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) },
    ValueDef { name: "room", arity: Arity::One, ty: TypeSpec::Fixed(Type::INDEX) }];
static MG_SPARSE_ENTRIES: Constraint = Constraint { name: "mg_sparse.entries", description: "a !mg_sparse.entries",
    holds: &|cx, args| fn_mg_sparse_entries(args[0], cx), declared: Some(&dialect_mg_sparse::ENTRIES_TYPE) };
static NO_ENTRIES_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&MG_SPARSE_ENTRIES) }];
static NO_ENTRIES: OpDef = OpDef { name: "mg_sparse.no_entries", traits: Traits::PURE, operands: &NO_ENTRIES_OPERANDS,
    results: &NO_ENTRIES_RESULTS, ..OpDef::EMPTY };
static ANY6: Constraint = Constraint { name: "Any", description: "any type", holds: &|cx, args| fn_any6(args[0], cx),
    declared: None };
static ENTRIES_OF_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&ANY6) }];
fn entries_of_implied([tensor]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::make_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), f::list([tensor], cx), cx)
}
fn entries_of_holds([tensor, result]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    f::eq(f::make_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), f::list([tensor], cx), cx)?, result, cx)
}
static ENTRIES_OF_REQUIREMENTS: [Requirement; 1] = [Requirement { holds: code!(entries_of_holds), reads: &[0, 1],
    message: &|_, _| Some(text!("result 'result' must have the types `entries($tensor)`")) }];
static ENTRIES_OF: OpDef = OpDef { name: "mg_sparse.entries_of", traits: Traits::PURE, operands: &UNPACK_OPERANDS,
    results: &ENTRIES_OF_RESULTS, implied: &[(0, code!(entries_of_implied))], requirements: &ENTRIES_OF_REQUIREMENTS,
    ..OpDef::EMPTY };
fn add_entry_value_type([e]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    f::element(if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), e, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), e, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `tensor`"), cx)
    }?, cx)
}
static ADD_ENTRY_OPERANDS: [ValueDef; 3] = [
    ValueDef { name: "entries", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Derived(code!(add_entry_value_type)) },
    ValueDef { name: "indices", arity: Arity::Variadic, ty: TypeSpec::Fixed(Type::INDEX) }];
static ADD_ENTRY: OpDef = OpDef { name: "mg_sparse.add_entry", traits: Traits::PURE, type_vars: &[&MG_SPARSE_ENTRIES],
    operands: &ADD_ENTRY_OPERANDS, results: &NEW_ARRAY_RESULTS, ..OpDef::EMPTY };
static BUILD_OPERANDS: [ValueDef; 1] = [ValueDef { name: "entries", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn build_result_type([e]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    if f::is_declared(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), e, cx)?.bool()? {
        f::parameter(Val::Declaration(&dialect_mg_sparse::ENTRIES_TYPE), e, Int(0), cx)
    } else {
        f::refuse(text!("there is no field `tensor`"), cx)
    }
}
static BUILD_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Derived(code!(build_result_type)) }];
static BUILD_ATTRS: [AttrDef; 1] = [AttrDef { name: "sums", class: AttrClass::Unit, presence: Presence::Optional }];
static BUILD: OpDef = OpDef { name: "mg_sparse.build", traits: Traits::PURE, type_vars: &[&MG_SPARSE_ENTRIES],
    operands: &BUILD_OPERANDS, results: &BUILD_RESULTS, attrs: &BUILD_ATTRS, ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static STORED_IF_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "flag", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(1)) }];
static STORED_IF: OpDef = OpDef { name: "mg_sparse.stored_if", traits: Traits::PURE.with(Traits::SPECULATABLE),
    type_vars: &[&BUILTIN_ANY], operands: &STORED_IF_OPERANDS, results: &NEW_ARRAY_RESULTS, ..OpDef::EMPTY };
static IS_STORED_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "value", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) }];
static IS_STORED_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Fixed(Type::int(1)) }];
static IS_STORED: OpDef = OpDef { name: "mg_sparse.is_stored", traits: Traits::PURE.with(Traits::SPECULATABLE),
    operands: &IS_STORED_OPERANDS, results: &IS_STORED_RESULTS, ..OpDef::EMPTY };
