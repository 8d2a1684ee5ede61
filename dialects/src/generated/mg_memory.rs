// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use super::builtin as dialect_builtin;
use super::memref as dialect_memref;
use super::tensor as dialect_tensor;
use super::llvm as dialect_llvm;
use mg_ir::{ emitted_code as code, emitted_op as op, emitted_text as text,
    rt::{ Val::{ Absent, Bool, Int }, emitted as f, * } };
pub static DIALECT: Dialect = Dialect { name: "mg_memory", ops: &[
    &SCRATCH, &LOAN, &SHARE, &OPEN_LIST, &CLOSE_LIST, &ENTER, &SWEEP, &CLAIM, &SETTLE, &ROW_MAJOR, &RELEASE, &SLOT,
    &UNRANKED_IN, &RESTORE], enums: &[], constants: &[], parametrics: &[], opaque_types: None, };
pub fn fn_mg_memory_list(t: Val, cx: &mut Cx) -> Option<Val> {
    cx.spend(1)?;
    Some(Bool(f::is_memref(t, cx)?.bool()? && f::is_memref(f::element(t, cx)?, cx)?.bool()?))
}
static TENSOR_ANY_TENSOR: Constraint = Constraint { name: "tensor.AnyTensor", description: "a tensor",
    holds: &|cx, args| dialect_tensor::fn_tensor_any_tensor(args[0], cx), declared: None };
static SCRATCH_OPERANDS: [ValueDef; 1] = [ValueDef { name: "tensor", arity: Arity::One, ty: TypeSpec::Var(0) }];
static SCRATCH_RESULTS: [ValueDef; 1] = [ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) }];
static SCRATCH_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::TypeVar(0))];
static SCRATCH: OpDef = OpDef { name: "mg_memory.scratch", traits: Traits::REMOVABLE, type_vars: &[&TENSOR_ANY_TENSOR],
    operands: &SCRATCH_OPERANDS, results: &SCRATCH_RESULTS, format: Some(&SCRATCH_FORMAT), ..OpDef::EMPTY };
static LOAN_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "tensor", arity: Arity::One, ty: TypeSpec::Each(&TENSOR_ANY_TENSOR) }];
static MEMREF_MEM_REF: Constraint = Constraint { name: "memref.MemRef", description: "a memref",
    holds: &|cx, args| dialect_memref::fn_memref_mem_ref(args[0], cx), declared: None };
static LOAN_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "buffer", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) }];
static LOAN_FORMAT: [Piece; 12] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space, Piece::Token("to"), Piece::Space,
    Piece::Element(Element::Types(Whose::Result(0)))];
static LOAN: OpDef = OpDef { name: "mg_memory.loan", traits: Traits::REMOVABLE, operands: &LOAN_OPERANDS,
    results: &LOAN_RESULTS, format: Some(&LOAN_FORMAT), ..OpDef::EMPTY };
static SHARE: OpDef = OpDef { name: "mg_memory.share", traits: Traits::REMOVABLE.with(Traits::VIEW),
    operands: &LOAN_OPERANDS, results: &LOAN_RESULTS, format: Some(&LOAN_FORMAT), ..OpDef::EMPTY };
static MG_MEMORY_LIST: Constraint = Constraint { name: "mg_memory.List", description: "a memref that holds a memref",
    holds: &|cx, args| fn_mg_memory_list(args[0], cx), declared: None };
static OPEN_LIST_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "list", arity: Arity::One, ty: TypeSpec::Each(&MG_MEMORY_LIST) }];
static OPEN_LIST_FORMAT: [Piece; 6] = [
    Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"),
    Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))];
static OPEN_LIST: OpDef = OpDef { name: "mg_memory.open_list", results: &OPEN_LIST_RESULTS,
    format: Some(&OPEN_LIST_FORMAT), ..OpDef::EMPTY };
static CLOSE_LIST_FORMAT: [Piece; 8] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0)))];
static CLOSE_LIST: OpDef = OpDef { name: "mg_memory.close_list", operands: &OPEN_LIST_RESULTS,
    format: Some(&CLOSE_LIST_FORMAT), ..OpDef::EMPTY };
static ENTER_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "ledger", arity: Arity::One, ty: TypeSpec::Each(&MG_MEMORY_LIST) },
    ValueDef { name: "buffer", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) }];
static ENTER_FORMAT: [Piece; 14] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Token(","),
    Piece::Space, Piece::Element(Element::Types(Whose::Operand(1)))];
static ENTER_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "site", class: AttrClass::Int(Type::int(64)), presence: Presence::Required }];
static ENTER: OpDef = OpDef { name: "mg_memory.enter", operands: &ENTER_OPERANDS, attrs: &ENTER_ATTRS,
    format: Some(&ENTER_FORMAT), ..OpDef::EMPTY };
static SWEEP_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "ledger", arity: Arity::One, ty: TypeSpec::Each(&MG_MEMORY_LIST) },
    ValueDef { name: "kept", arity: Arity::Variadic, ty: TypeSpec::Each(&MEMREF_MEM_REF) }];
static SWEEP_FORMAT: [Piece; 10] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Token("but"), Piece::Space, Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(1)))] }];
static SWEEP: OpDef = OpDef { name: "mg_memory.sweep", operands: &SWEEP_OPERANDS, attrs: &ENTER_ATTRS,
    format: Some(&SWEEP_FORMAT), ..OpDef::EMPTY };
static BUILTIN_ANY: Constraint = Constraint { name: "builtin.Any", description: "any type",
    holds: &|cx, args| dialect_builtin::fn_builtin_any(args[0], cx), declared: None };
static CLAIM_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "taken", arity: Arity::One, ty: TypeSpec::Each(&BUILTIN_ANY) },
    ValueDef { name: "lists", arity: Arity::Variadic, ty: TypeSpec::Each(&MG_MEMORY_LIST) }];
static CLAIM_FORMAT: [Piece; 10] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space, Piece::Token(":"), Piece::Space,
    Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Token("to"), Piece::Space, Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(1)))] }];
static CLAIM_ATTRS: [AttrDef; 1] = [AttrDef { name: "inside", class: AttrClass::Unit, presence: Presence::Optional }];
static CLAIM: OpDef = OpDef { name: "mg_memory.claim", operands: &CLAIM_OPERANDS, attrs: &CLAIM_ATTRS,
    format: Some(&CLAIM_FORMAT), ..OpDef::EMPTY };
static SETTLE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "receipts", arity: Arity::One, ty: TypeSpec::Each(&MG_MEMORY_LIST) },
    ValueDef { name: "lists", arity: Arity::Variadic, ty: TypeSpec::Each(&MG_MEMORY_LIST) }];
static SETTLE: OpDef = OpDef { name: "mg_memory.settle", operands: &SETTLE_OPERANDS, format: Some(&CLAIM_FORMAT),
    ..OpDef::EMPTY };
static ROW_MAJOR_OPERANDS: [ValueDef; 1] = [ValueDef { name: "argument", arity: Arity::One, ty: TypeSpec::Var(0) }];
fn row_major_copy_type([]: [Val; 0], cx: &mut Cx) -> Option<Val> {
    f::make_declared(Val::Declaration(&dialect_llvm::PTR_TYPE), f::list([Int(0)], cx), cx)
}
static ROW_MAJOR_RESULTS: [ValueDef; 2] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Var(0) },
    ValueDef { name: "copy", arity: Arity::One, ty: TypeSpec::Derived(code!(row_major_copy_type)) }];
static ROW_MAJOR: OpDef = OpDef { name: "mg_memory.row_major", type_vars: &[&MEMREF_MEM_REF],
    operands: &ROW_MAJOR_OPERANDS, results: &ROW_MAJOR_RESULTS, format: Some(&SCRATCH_FORMAT), ..OpDef::EMPTY };
static RELEASE_OPERANDS: [ValueDef; 1] = [
    ValueDef { name: "copy", arity: Arity::One, ty: TypeSpec::Derived(code!(row_major_copy_type)) }];
static RELEASE_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 })];
static RELEASE: OpDef = OpDef { name: "mg_memory.release", operands: &RELEASE_OPERANDS, format: Some(&RELEASE_FORMAT),
    ..OpDef::EMPTY };
static SLOT_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "slot", arity: Arity::One, ty: TypeSpec::Derived(code!(row_major_copy_type)) }];
static SLOT_FORMAT: [Piece; 4] = [
    Piece::Space, Piece::Element(Element::Attr(Slot::Own(0), Spelling::Short)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 1 })];
static SLOT_ATTRS: [AttrDef; 1] = [
    AttrDef { name: "rank", class: AttrClass::Int(Type::int(64)), presence: Presence::Required }];
static SLOT: OpDef = OpDef { name: "mg_memory.slot", traits: Traits::REMOVABLE.with(Traits::STACK),
    results: &SLOT_RESULTS, attrs: &SLOT_ATTRS, format: Some(&SLOT_FORMAT), ..OpDef::EMPTY };
static UNRANKED_IN_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "source", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) },
    ValueDef { name: "slot", arity: Arity::One, ty: TypeSpec::Derived(code!(row_major_copy_type)) }];
static UNRANKED_IN_RESULTS: [ValueDef; 1] = [
    ValueDef { name: "result", arity: Arity::One, ty: TypeSpec::Each(&MEMREF_MEM_REF) }];
static UNRANKED_IN_FORMAT: [Piece; 15] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Token(","), Piece::Space,
    Piece::Element(Element::Operand(1)), Piece::Space, Piece::Element(Element::AttrDict { keyword: false, shown: 0 }),
    Piece::Space, Piece::Token(":"), Piece::Space, Piece::Element(Element::Types(Whose::Operand(0))), Piece::Space,
    Piece::Token("to"), Piece::Space, Piece::Element(Element::Types(Whose::Result(0)))];
static UNRANKED_IN: OpDef = OpDef { name: "mg_memory.unranked_in", operands: &UNRANKED_IN_OPERANDS,
    results: &UNRANKED_IN_RESULTS, format: Some(&UNRANKED_IN_FORMAT), ..OpDef::EMPTY };
static RESTORE_OPERANDS: [ValueDef; 2] = [
    ValueDef { name: "saved", arity: Arity::One, ty: TypeSpec::Derived(code!(row_major_copy_type)) },
    ValueDef { name: "made", arity: Arity::Variadic, ty: TypeSpec::Each(&MEMREF_MEM_REF) }];
static RESTORE_FORMAT: [Piece; 6] = [
    Piece::Space, Piece::Element(Element::Operand(0)), Piece::Space,
    Piece::Element(Element::AttrDict { keyword: false, shown: 0 }), Piece::Space,
    Piece::Optional { anchor: Element::Operand(1), looks: 1, pieces: &[
        Piece::Token("after"), Piece::Space, Piece::Element(Element::Operand(1)), Piece::Space, Piece::Token(":"),
        Piece::Space, Piece::Element(Element::Types(Whose::Operand(1)))] }];
static RESTORE: OpDef = OpDef { name: "mg_memory.restore", operands: &RESTORE_OPERANDS, format: Some(&RESTORE_FORMAT),
    ..OpDef::EMPTY };
