// Generated from patterns/rules/memref.pdl by `cargo xtask gen`. Do not edit.

use mg_dialects::generated::memref as dialect_memref;
use super::*;
fn rule_alloc_constant_sizes([sizes, symbols, m, op, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_has_number(sizes, cx)?.bool()?, "has_number($sizes)", cx)?;
    let subject = shapes::fn_with_constants(f::list([f::shape(m, cx)?, sizes], cx), Int(0), cx)?;
    _ = f::guard(true, "with_constants(Mixed(shape($m), $sizes), 0) is Mixed($shape, $rest)", cx)?;
    let shape = f::at(subject, Int(0), cx)?;
    let rest = f::at(subject, Int(1), cx)?;
    _ = f::guard(!f::eq(shape, f::shape(m, cx)?, cx)?.bool()?, "$shape != shape($m)", cx)?;
    let ty = f::r#type(m, cx)?;
    let v = f::r#type(m, cx)?;
    cx.spend(1)?;
    let ty2 = mg_dialects::memref::layout::resized(FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, shape)?).into_val(cx)?;
    let operand = (Build { opcode: op!("memref.alloc"), parts: &[rest, symbols], attrs: &[attr], properties: &[],
        named: &[], rest: op, types: ty2 }).stage(cx)?;
    f::build(op!("memref.cast"), &[operand], &[], ty, cx)
}
pub const RULE_ALLOC_CONSTANT_SIZES: RuleDef = RuleDef::new("AllocConstantSizes", 65539,
    code!(rule_alloc_constant_sizes));
fn rule_alloc_constant_sizes2([sizes, symbols, m, op, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_has_number(sizes, cx)?.bool()?, "has_number($sizes)", cx)?;
    let subject = shapes::fn_with_constants(f::list([f::shape(m, cx)?, sizes], cx), Int(0), cx)?;
    _ = f::guard(true, "with_constants(Mixed(shape($m), $sizes), 0) is Mixed($shape, $rest)", cx)?;
    let shape = f::at(subject, Int(0), cx)?;
    let rest = f::at(subject, Int(1), cx)?;
    _ = f::guard(!f::eq(shape, f::shape(m, cx)?, cx)?.bool()?, "$shape != shape($m)", cx)?;
    let ty = f::r#type(m, cx)?;
    let v = f::r#type(m, cx)?;
    cx.spend(1)?;
    let ty2 = mg_dialects::memref::layout::resized(FromVal::from_val(cx, v)?,
        FromVal::from_val(cx, shape)?).into_val(cx)?;
    let operand = (Build { opcode: op!("memref.alloca"), parts: &[rest, symbols], attrs: &[attr], properties: &[],
        named: &[], rest: op, types: ty2 }).stage(cx)?;
    f::build(op!("memref.cast"), &[operand], &[], ty, cx)
}
pub const RULE_ALLOC_CONSTANT_SIZES2: RuleDef = RuleDef::new("AllocConstantSizes", 65539,
    code!(rule_alloc_constant_sizes2));
fn rule_alloc_never_read([m]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::only_used_by(m,
        f::list([text!("memref.store"), text!("affine.store"), text!("memref.copy"), text!("memref.dealloc")], cx),
        f::list([Int(1), Int(1), Int(1), Int(0)], cx), cx)?.bool()?,
        "only_used_by($m, [\"memref.store\", \"affine.store\", \"memref.copy\", \"memref.dealloc\"], [1, 1, 1, 0])",
        cx)?;
    f::erase_users(m, cx)
}
pub const RULE_ALLOC_NEVER_READ: RuleDef = RuleDef::new("AllocNeverRead", 131075, code!(rule_alloc_never_read));
fn rule_copy_to_itself([]: [Val; 0], cx: &mut Cx) -> Option<Val> { Some(Val::EMPTY) }
pub const RULE_COPY_TO_ITSELF: RuleDef = RuleDef::new("CopyToItself", 65538, code!(rule_copy_to_itself));
fn rule_copy_nothing([op]: [Val; 1], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::any(f::map([f::op_operands(op, cx)?],
        |[m], cx| Some(Bool(f::is_ranked(m, cx)?.bool()? && f::contains(f::shape(m, cx)?, Int(0), cx)?.bool()?)), cx)?,
        cx)?.bool()?, "any([is_ranked($m) && contains(shape($m), 0) for $m in $r.operands])", cx)?;
    Some(Val::EMPTY)
}
pub const RULE_COPY_NOTHING: RuleDef = RuleDef::new("CopyNothing", 65539, code!(rule_copy_nothing));
fn rule_mem_ref_cast_to_same_type([m]: [Val; 1], cx: &mut Cx) -> Option<Val> { Some(m) }
pub const RULE_MEM_REF_CAST_TO_SAME_TYPE: RuleDef = RuleDef::new("MemRefCastToSameType", 131074,
    code!(rule_mem_ref_cast_to_same_type));
fn rule_mem_ref_cast_twice([m, r]: [Val; 2], cx: &mut Cx) -> Option<Val> { shapes::fn_cast_to(m, r, cx) }
pub const RULE_MEM_REF_CAST_TWICE: RuleDef = RuleDef::new("MemRefCastTwice", 65540, code!(rule_mem_ref_cast_twice));
fn rule_load_from_cast([m, indices, r, op, attr, attr2]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    (Build { opcode: op!("memref.load"), parts: &[m, indices], attrs: &[attr, attr2], properties: &[], named: &[],
        rest: op, types: ty }).stage(cx)
}
pub const RULE_LOAD_FROM_CAST: RuleDef = RuleDef::new("LoadFromCast", 65540, code!(rule_load_from_cast));
fn rule_load_from_cast2([m, indices, r, op, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    (Build { opcode: op!("affine.load"), parts: &[m, indices], attrs: &[attr], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)
}
pub const RULE_LOAD_FROM_CAST2: RuleDef = RuleDef::new("LoadFromCast", 65540, code!(rule_load_from_cast2));
fn rule_load_from_cast3([m, indices, r, op, attr, attr2]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    let ty = f::r#type(r, cx)?;
    (Build { opcode: op!("vector.load"), parts: &[m, indices], attrs: &[attr, attr2], properties: &[], named: &[],
        rest: op, types: ty }).stage(cx)
}
pub const RULE_LOAD_FROM_CAST3: RuleDef = RuleDef::new("LoadFromCast", 65540, code!(rule_load_from_cast3));
fn rule_store_to_cast([x, m, indices, op, attr, attr2]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    (Build { opcode: op!("memref.store"), parts: &[x, m, indices], attrs: &[attr, attr2], properties: &[], named: &[],
        rest: op, types: Absent }).stage(cx)
}
pub const RULE_STORE_TO_CAST: RuleDef = RuleDef::new("StoreToCast", 65540, code!(rule_store_to_cast));
fn rule_store_to_cast2([x, m, indices, op, attr]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    (Build { opcode: op!("affine.store"), parts: &[x, m, indices], attrs: &[attr], properties: &[], named: &[],
        rest: op, types: Absent }).stage(cx)
}
pub const RULE_STORE_TO_CAST2: RuleDef = RuleDef::new("StoreToCast", 65540, code!(rule_store_to_cast2));
fn rule_store_to_cast3([x, m, indices, op, attr, attr2]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    (Build { opcode: op!("vector.store"), parts: &[x, m, indices], attrs: &[attr, attr2], properties: &[], named: &[],
        rest: op, types: Absent }).stage(cx)
}
pub const RULE_STORE_TO_CAST3: RuleDef = RuleDef::new("StoreToCast", 65540, code!(rule_store_to_cast3));
fn rule_use_of_cast([m, op]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_ranked(m, cx)?.bool()?, "is_ranked($m)", cx)?;
    (Build { opcode: op!("memref.dealloc"), parts: &[m], attrs: &[], properties: &[], named: &[], rest: op,
        types: Absent }).stage(cx)
}
pub const RULE_USE_OF_CAST: RuleDef = RuleDef::new("UseOfCast", 65541, code!(rule_use_of_cast));
fn rule_use_of_cast2([m, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_ranked(m, cx)?.bool()?, "is_ranked($m)", cx)?;
    let ty = f::r#type(r, cx)?;
    (Build { opcode: op!("memref.rank"), parts: &[m], attrs: &[], properties: &[], named: &[], rest: op,
        types: ty }).stage(cx)
}
pub const RULE_USE_OF_CAST2: RuleDef = RuleDef::new("UseOfCast", 65541, code!(rule_use_of_cast2));
fn rule_use_of_cast3([m, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_ranked(m, cx)?.bool()?, "is_ranked($m)", cx)?;
    let ty = f::r#type(r, cx)?;
    (Build { opcode: op!("memref.extract_aligned_pointer_as_index"), parts: &[m], attrs: &[], properties: &[],
        named: &[], rest: op, types: ty }).stage(cx)
}
pub const RULE_USE_OF_CAST3: RuleDef = RuleDef::new("UseOfCast", 65541, code!(rule_use_of_cast3));
fn rule_copy_from_cast([m, cast, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_ranked(cast, cx)?.bool()?, "is_ranked($cast)", cx)?;
    _ = f::guard(shapes::fn_says_as_much(m, cast, cx)?.bool()?, "says_as_much($m, $cast)", cx)?;
    f::update_op(op, f::list([Int(0), m], cx), Val::EMPTY, Val::EMPTY, Absent, cx)
}
pub const RULE_COPY_FROM_CAST: RuleDef = RuleDef::new("CopyFromCast", 65541, code!(rule_copy_from_cast));
fn rule_copy_to_cast([m, cast, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_ranked(cast, cx)?.bool()?, "is_ranked($cast)", cx)?;
    _ = f::guard(shapes::fn_says_as_much(m, cast, cx)?.bool()?, "says_as_much($m, $cast)", cx)?;
    f::update_op(op, f::list([Int(1), m], cx), Val::EMPTY, Val::EMPTY, Absent, cx)
}
pub const RULE_COPY_TO_CAST: RuleDef = RuleDef::new("CopyToCast", 65541, code!(rule_copy_to_cast));
fn rule_metadata_of_cast([m, cast, root]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_says_as_much(m, cast, cx)?.bool()?, "says_as_much($m, $cast)", cx)?;
    let ty = f::types(root, cx)?;
    f::build(op!("memref.extract_strided_metadata"), &[m], &[], ty, cx)
}
pub const RULE_METADATA_OF_CAST: RuleDef = RuleDef::new("MetadataOfCast", 65541, code!(rule_metadata_of_cast));
fn rule_known_metadata([m, r]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::le(Int(1), f::len(r, cx)?, cx)?.bool()?, "$r is [_, $old...]", cx)?;
    let old = f::slice(r, Int(1), f::add(f::sub(f::len(r, cx)?, Int(1), cx)?, Int(1), cx)?, cx)?;
    _ = f::guard(f::any(f::map([old, shapes::fn_layout(m, cx)?],
        |[x, n], cx| Some(Bool(!f::eq(n, Int(i64::MIN), cx)?.bool()? && !f::unused(x, cx)?.bool()?)), cx)?,
        cx)?.bool()?, "any([$n != dynamic && !unused($x) for $x, $n in $old, layout($m)])", cx)?;
    let list = f::build(op!("memref.extract_strided_metadata"), &[m], &[], Absent, cx)?;
    let base = f::at(list, Int(0), cx)?;
    let numbers = f::slice(list, Int(1), f::len(list, cx)?, cx)?;
    f::add(f::list([base], cx), f::map([numbers, shapes::fn_layout(m, cx)?],
        |[x2, n2], cx| if f::eq(n2, Int(i64::MIN), cx)?.bool()? { Some(x2) } else { regions::fn_index_value(n2, cx) },
        cx)?, cx)
}
pub const RULE_KNOWN_METADATA: RuleDef = RuleDef::new("KnownMetadata", 65539, code!(rule_known_metadata));
pub fn fn_sliced_type(old: Val, m: Val, s: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let v = f::r#type(m, cx)?;
    let subject = f::at(s, Int(0), cx)?;
    let v2 = f::at(subject, Int(0), cx)?;
    let subject2 = f::at(s, Int(1), cx)?;
    let v3 = f::at(subject2, Int(0), cx)?;
    let subject3 = f::at(s, Int(2), cx)?;
    let v4 = f::at(subject3, Int(0), cx)?;
    cx.spend(1)?;
    let whole = mg_dialects::memref::views::sliced(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?,
        FromVal::from_val(cx, v3)?, FromVal::from_val(cx, v4)?).into_val(cx)?;
    let v5 = f::keep(f::shape(whole, cx)?, shapes::fn_kept_by(old, cx)?, cx)?;
    cx.spend(1)?;
    let v6 = f::keep(mg_dialects::memref::layout::strides(FromVal::from_val(cx, whole)?).into_val(cx)?,
        shapes::fn_kept_by(old, cx)?, cx)?;
    cx.spend(1)?;
    let v7 = mg_dialects::memref::layout::offset(FromVal::from_val(cx, whole)?).into_val(cx)?;
    cx.spend(1)?;
    let t = mg_dialects::memref::layout::strided_like(FromVal::from_val(cx, whole)?, FromVal::from_val(cx, v5)?,
        FromVal::from_val(cx, v6)?, FromVal::from_val(cx, v7)?).into_val(cx)?;
    if f::eq(shapes::fn_layout(t, cx)?,
        shapes::fn_layout(f::at(f::op_result_group(old, Int(0), cx)?, Int(0), cx)?, cx)?, cx)?.bool()? {
        f::r#type(f::at(f::op_result_group(old, Int(0), cx)?, Int(0), cx)?, cx)
    } else {
        Some(t)
    }
}
fn rule_whole_subview([m, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_static(m, cx)?.bool()?, "is_static($m)", cx)?;
    _ = f::guard(f::eq(f::shape(r, cx)?, f::shape(m, cx)?, cx)?.bool()?, "shape($r) == shape($m)", cx)?;
    _ = f::guard(f::eq(f::op_attr(op, Int(1), cx)?, f::shape(m, cx)?, cx)?.bool()?, "$r.static_sizes == shape($m)",
        cx)?;
    _ = f::guard(shapes::fn_is_prefix(f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?, cx)?.bool()?,
        "is_prefix($r.section)", cx)?;
    shapes::fn_cast_to(m, r, cx)
}
pub const RULE_WHOLE_SUBVIEW: RuleDef = RuleDef::new("WholeSubview", 131075, code!(rule_whole_subview));
fn rule_whole_subview_of_subview([m, op, op2]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(f::op_group(op, Int(2), cx)?, f::op_group(op2, Int(2), cx)?, cx)?.bool()?,
        "$r.sizes == $m.sizes", cx)?;
    _ = f::guard(f::eq(f::op_attr(op, Int(1), cx)?, f::shape(m, cx)?, cx)?.bool()?, "$r.static_sizes == shape($m)",
        cx)?;
    _ = f::guard(shapes::fn_is_prefix(f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?, cx)?.bool()?,
        "is_prefix($r.section)", cx)?;
    Some(m)
}
pub const RULE_WHOLE_SUBVIEW_OF_SUBVIEW: RuleDef = RuleDef::new("WholeSubviewOfSubview", 131077,
    code!(rule_whole_subview_of_subview));
fn rule_subview_constants([m, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_has_number(f::op_operands(op, cx)?, cx)?.bool()?, "has_number($r.operands)", cx)?;
    let s = shapes::fn_section_with_constants(f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?, Int(1), cx)?;
    let ty = fn_sliced_type(op, m, s, cx)?;
    let subject = f::at(s, Int(0), cx)?;
    let operand = f::at(subject, Int(1), cx)?;
    let subject2 = f::at(s, Int(1), cx)?;
    let operand2 = f::at(subject2, Int(1), cx)?;
    let subject3 = f::at(s, Int(2), cx)?;
    let operand3 = f::at(subject3, Int(1), cx)?;
    let subject4 = f::at(s, Int(0), cx)?;
    let v = f::at(subject4, Int(0), cx)?;
    let subject5 = f::at(s, Int(1), cx)?;
    let v2 = f::at(subject5, Int(0), cx)?;
    let subject6 = f::at(s, Int(2), cx)?;
    shapes::fn_cast_to((Build { opcode: op!("memref.subview"), parts: &[m, operand, operand2, operand3],
        attrs: &[v, v2, f::at(subject6, Int(0), cx)?], properties: &[], named: &[], rest: op, types: ty }).stage(cx)?,
        r, cx)
}
pub const RULE_SUBVIEW_CONSTANTS: RuleDef = RuleDef::new("SubviewConstants", 65539, code!(rule_subview_constants));
fn rule_subview_of_cast([m, cast, offsets, sizes, strides, r, op, attr, attr2, attr3]: [Val; 10], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_says_as_much(m, cast, cx)?.bool()?, "says_as_much($m, $cast)", cx)?;
    let ty = fn_sliced_type(op, m, f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?, cx)?;
    shapes::fn_cast_to((Build { opcode: op!("memref.subview"), parts: &[m, offsets, sizes, strides],
        attrs: &[attr, attr2, attr3], properties: &[], named: &[], rest: op, types: ty }).stage(cx)?, r, cx)
}
pub const RULE_SUBVIEW_OF_CAST: RuleDef = RuleDef::new("SubviewOfCast", 65541, code!(rule_subview_of_cast));
fn rule_reinterpret_view([m, op]: [Val; 2], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::is_ranked(m, cx)?.bool()?, "is_ranked($m)", cx)?;
    f::at(f::update_op(op, f::list([Int(0), m], cx), Val::EMPTY, Val::EMPTY, Absent, cx)?, Int(0), cx)
}
pub const RULE_REINTERPRET_VIEW: RuleDef = RuleDef::new("ReinterpretView", 65541, code!(rule_reinterpret_view));
pub fn fn_stated_layout(s: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    let subject = f::at(s, Int(0), cx)?;
    let v = f::at(subject, Int(0), cx)?;
    let subject2 = f::at(s, Int(1), cx)?;
    let v2 = f::add(v, f::at(subject2, Int(0), cx)?, cx)?;
    let subject3 = f::at(s, Int(2), cx)?;
    let v3 = f::add(v2, f::at(subject3, Int(0), cx)?, cx)?;
    let subject4 = f::at(s, Int(0), cx)?;
    let v4 = f::at(subject4, Int(1), cx)?;
    let subject5 = f::at(s, Int(1), cx)?;
    let v5 = f::add(v4, f::at(subject5, Int(1), cx)?, cx)?;
    let subject6 = f::at(s, Int(2), cx)?;
    Some(f::list([v3, f::add(v5, f::at(subject6, Int(1), cx)?, cx)?], cx))
}
fn rule_reinterpret_as_it_is([m, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(f::eq(fn_stated_layout(f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?, cx)?,
        f::list([shapes::fn_layout(m, cx)?, Val::EMPTY], cx), cx)?.bool()?,
        "stated_layout($r.section) == Mixed(layout($m), [])", cx)?;
    shapes::fn_cast_to(m, r, cx)
}
pub const RULE_REINTERPRET_AS_IT_IS: RuleDef = RuleDef::new("ReinterpretAsItIs", 131075,
    code!(rule_reinterpret_as_it_is));
fn rule_reinterpret_metadata([m, all, r, op]: [Val; 4], cx: &mut Cx) -> Option<Val> {
    _ = f::at(all, Int(0), cx)?;
    let parts = f::slice(all, Int(1), f::len(all, cx)?, cx)?;
    let stated = fn_stated_layout(f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?, cx)?;
    let v = f::at(stated, Int(0), cx)?;
    let values = dialect_memref::fn_memref_dynamic_values(v, f::at(stated, Int(1), cx)?, cx)?;
    let subject = shapes::fn_with_constants(stated, Int(0), cx)?;
    let agree = f::map([values, parts, f::at(subject, Int(0), cx)?, shapes::fn_layout(m, cx)?],
        |[given, part, n, known], cx| Some(Bool(f::eq(given, f::list([part], cx), cx)?.bool()?
            || !f::eq(n, Int(i64::MIN), cx)?.bool()? && f::eq(n, known, cx)?.bool()?)), cx)?;
    if f::all(agree, cx)?.bool()? {
        shapes::fn_cast_to(m, r, cx)
    } else {
        f::refuse(text!("it states another layout"), cx)
    }
}
pub const RULE_REINTERPRET_METADATA: RuleDef = RuleDef::new("ReinterpretMetadata", 131076,
    code!(rule_reinterpret_metadata));
fn rule_reinterpret_constants([m, r, op]: [Val; 3], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_has_number(f::op_operands(op, cx)?, cx)?.bool()?, "has_number($r.operands)", cx)?;
    let s = shapes::fn_section_with_constants(f::op_field(op, text!("memref.Sectioned"), Int(0), cx)?, Int(i64::MIN),
        cx)?;
    let subject = fn_stated_layout(s, cx)?;
    let t = if f::eq(f::at(subject, Int(0), cx)?, shapes::fn_layout(r, cx)?, cx)?.bool()? {
        f::r#type(r, cx)
    } else {
        let v = f::r#type(r, cx)?;
        let subject2 = f::at(s, Int(1), cx)?;
        let v2 = f::at(subject2, Int(0), cx)?;
        let subject3 = f::at(s, Int(2), cx)?;
        let v3 = f::at(subject3, Int(0), cx)?;
        let subject4 = f::at(s, Int(0), cx)?;
        let v4 = f::at(f::at(subject4, Int(0), cx)?, Int(0), cx)?;
        cx.spend(1)?;
        mg_dialects::memref::layout::strided_like(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?,
            FromVal::from_val(cx, v3)?, FromVal::from_val(cx, v4)?).into_val(cx)
    }?;
    let subject5 = f::at(s, Int(0), cx)?;
    let operand = f::at(subject5, Int(1), cx)?;
    let subject6 = f::at(s, Int(1), cx)?;
    let operand2 = f::at(subject6, Int(1), cx)?;
    let subject7 = f::at(s, Int(2), cx)?;
    let operand3 = f::at(subject7, Int(1), cx)?;
    let subject8 = f::at(s, Int(0), cx)?;
    let v5 = f::at(subject8, Int(0), cx)?;
    let subject9 = f::at(s, Int(1), cx)?;
    let v6 = f::at(subject9, Int(0), cx)?;
    let subject10 = f::at(s, Int(2), cx)?;
    shapes::fn_cast_to((Build { opcode: op!("memref.reinterpret_cast"), parts: &[m, operand, operand2, operand3],
        attrs: &[v5, v6, f::at(subject10, Int(0), cx)?], properties: &[], named: &[], rest: op, types: t }).stage(cx)?,
        r, cx)
}
pub const RULE_REINTERPRET_CONSTANTS: RuleDef = RuleDef::new("ReinterpretConstants", 65539,
    code!(rule_reinterpret_constants));
fn rule_collapse_cast([m, cast, groups, r, op]: [Val; 5], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_says_as_much(m, cast, cx)?.bool()?, "says_as_much($m, $cast)", cx)?;
    let v = f::r#type(m, cx)?;
    cx.spend(1)?;
    let v2 = mg_dialects::memref::views::groups(FromVal::from_val(cx, groups)?).into_val(cx)?;
    cx.spend(1)?;
    let ty = mg_dialects::memref::views::collapsed(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?).into_val(cx)?;
    shapes::fn_cast_to((Build { opcode: op!("memref.collapse_shape"), parts: &[m], attrs: &[groups], properties: &[],
        named: &[], rest: op, types: ty }).stage(cx)?, r, cx)
}
pub const RULE_COLLAPSE_CAST: RuleDef = RuleDef::new("CollapseCast", 65541, code!(rule_collapse_cast));
fn rule_expand_cast([m, cast, sizes, groups, r, op]: [Val; 6], cx: &mut Cx) -> Option<Val> {
    _ = f::guard(shapes::fn_says_as_much(m, cast, cx)?.bool()?, "says_as_much($m, $cast)", cx)?;
    let subject = shapes::fn_with_constants(f::list([f::op_attr(op, Int(1), cx)?, sizes], cx), Int(0), cx)?;
    _ = f::guard(true, "with_constants(Mixed($r.static_output_shape, $sizes), 0) is Mixed($shape, $rest)", cx)?;
    let shape = f::at(subject, Int(0), cx)?;
    let rest = f::at(subject, Int(1), cx)?;
    let v = f::r#type(m, cx)?;
    cx.spend(1)?;
    let v2 = mg_dialects::memref::views::groups(FromVal::from_val(cx, groups)?).into_val(cx)?;
    cx.spend(1)?;
    let ty = mg_dialects::memref::views::expanded(FromVal::from_val(cx, v)?, FromVal::from_val(cx, v2)?,
        FromVal::from_val(cx, shape)?).into_val(cx)?;
    shapes::fn_cast_to((Build { opcode: op!("memref.expand_shape"), parts: &[m, rest], attrs: &[groups, shape],
        properties: &[], named: &[], rest: op, types: ty }).stage(cx)?, r, cx)
}
pub const RULE_EXPAND_CAST: RuleDef = RuleDef::new("ExpandCast", 65541, code!(rule_expand_cast));
