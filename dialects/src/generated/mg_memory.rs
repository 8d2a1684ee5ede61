// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

pub static DIALECT: Dialect = Dialect {
    name: "mg_memory",
    ops: &[
        &SCRATCH,
        &LOAN,
        &SHARE,
        &OPEN_LEDGER,
        &ENTER,
        &STRIKE,
        &SWEEP,
        &CLOSE_LEDGER,
        &ROW_MAJOR,
        &RELEASE,
        &SLOT,
        &UNRANKED_IN,
    ],
    enums: &[],
    constants: &[],
    types: None,
};
#[allow(unused_imports)]
use mg_ir::rt::{builtins as f, *};
fn fn_memref_mem_ref(cx: &mut Cx, t: Val) -> Option<Val> {
    f::is_memref(cx, t)
}
fn fn_tensor_any_tensor(cx: &mut Cx, t: Val) -> Option<Val> {
    f::is_tensor(cx, t)
}
fn fn_mg_memory_ledger(cx: &mut Cx, t: Val) -> Option<Val> {
    if if f::is_memref(cx, t)?.bool()? {
        let element = f::element(cx, t)?;
        f::is_memref(cx, element)
    } else {
        Some(Val::Bool(false))
    }?
        .bool()?
    {
        let element2 = f::element(cx, t)?;
        let element3 = f::element(cx, element2)?;
        f::is_memref(cx, element3)
    } else {
        Some(Val::Bool(false))
    }
}
static TENSOR_ANY_TENSOR: Constraint = Constraint {
    name: "tensor.AnyTensor",
    description: "a tensor",
    holds: &|cx, args| fn_tensor_any_tensor(cx, args[0]),
};
static SCRATCH_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "tensor",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static SCRATCH_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
static SCRATCH_FORMAT: [Piece; 8] = [
    Piece::Space,
    Piece::Operand(0),
    Piece::Space,
    Piece::AttrDict,
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::TypeVar(0),
];
static SCRATCH: OpDef = OpDef {
    name: "mg_memory.scratch",
    traits: Traits::REMOVABLE,
    type_vars: &[&TENSOR_ANY_TENSOR],
    operands: &SCRATCH_OPERANDS,
    results: &SCRATCH_RESULTS,
    format: Some(&SCRATCH_FORMAT),
    ..OpDef::EMPTY
};
static LOAN_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "tensor",
        arity: Arity::One,
        ty: TypeSpec::Each(&TENSOR_ANY_TENSOR),
    },
];
static MEMREF_MEM_REF: Constraint = Constraint {
    name: "memref.MemRef",
    description: "a memref",
    holds: &|cx, args| fn_memref_mem_ref(cx, args[0]),
};
static LOAN_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "buffer",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_MEM_REF),
    },
];
static LOAN_FORMAT: [Piece; 12] = [
    Piece::Space,
    Piece::Operand(0),
    Piece::Space,
    Piece::AttrDict,
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::OperandType(0),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::ResultType(0),
];
static LOAN: OpDef = OpDef {
    name: "mg_memory.loan",
    traits: Traits::REMOVABLE,
    operands: &LOAN_OPERANDS,
    results: &LOAN_RESULTS,
    format: Some(&LOAN_FORMAT),
    ..OpDef::EMPTY
};
static SHARE: OpDef = OpDef {
    name: "mg_memory.share",
    traits: Traits::REMOVABLE.with(Traits::VIEW),
    operands: &LOAN_OPERANDS,
    results: &LOAN_RESULTS,
    format: Some(&LOAN_FORMAT),
    ..OpDef::EMPTY
};
static MG_MEMORY_LEDGER: Constraint = Constraint {
    name: "mg_memory.Ledger",
    description: "a memref that holds a memref of memrefs",
    holds: &|cx, args| fn_mg_memory_ledger(cx, args[0]),
};
static OPEN_LEDGER_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "ledger",
        arity: Arity::One,
        ty: TypeSpec::Each(&MG_MEMORY_LEDGER),
    },
];
static OPEN_LEDGER_FORMAT: [Piece; 6] = [
    Piece::Space,
    Piece::AttrDict,
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::ResultType(0),
];
static OPEN_LEDGER: OpDef = OpDef {
    name: "mg_memory.open_ledger",
    results: &OPEN_LEDGER_RESULTS,
    format: Some(&OPEN_LEDGER_FORMAT),
    ..OpDef::EMPTY
};
static ENTER_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "ledger",
        arity: Arity::One,
        ty: TypeSpec::Each(&MG_MEMORY_LEDGER),
    },
    ValueDef {
        name: "buffer",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_MEM_REF),
    },
];
static ENTER_FORMAT: [Piece; 14] = [
    Piece::Space,
    Piece::Operand(0),
    Piece::Token(","),
    Piece::Space,
    Piece::Operand(1),
    Piece::Space,
    Piece::AttrDict,
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::OperandType(0),
    Piece::Token(","),
    Piece::Space,
    Piece::OperandType(1),
];
static ENTER: OpDef = OpDef {
    name: "mg_memory.enter",
    operands: &ENTER_OPERANDS,
    format: Some(&ENTER_FORMAT),
    ..OpDef::EMPTY
};
static STRIKE: OpDef = OpDef {
    name: "mg_memory.strike",
    operands: &ENTER_OPERANDS,
    format: Some(&ENTER_FORMAT),
    ..OpDef::EMPTY
};
static SWEEP_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "ledger",
        arity: Arity::One,
        ty: TypeSpec::Each(&MG_MEMORY_LEDGER),
    },
    ValueDef {
        name: "kept",
        arity: Arity::Variadic,
        ty: TypeSpec::Each(&MEMREF_MEM_REF),
    },
];
static SWEEP_FORMAT: [Piece; 10] = [
    Piece::Space,
    Piece::Operand(0),
    Piece::Space,
    Piece::AttrDict,
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::OperandType(0),
    Piece::Space,
    Piece::Optional(
        &[
            Piece::Token("but"),
            Piece::Space,
            Piece::Operand(1),
            Piece::Space,
            Piece::Token(":"),
            Piece::Space,
            Piece::OperandType(1),
        ],
    ),
];
static SWEEP: OpDef = OpDef {
    name: "mg_memory.sweep",
    operands: &SWEEP_OPERANDS,
    format: Some(&SWEEP_FORMAT),
    ..OpDef::EMPTY
};
static CLOSE_LEDGER_FORMAT: [Piece; 8] = [
    Piece::Space,
    Piece::Operand(0),
    Piece::Space,
    Piece::AttrDict,
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::OperandType(0),
];
static CLOSE_LEDGER: OpDef = OpDef {
    name: "mg_memory.close_ledger",
    operands: &OPEN_LEDGER_RESULTS,
    format: Some(&CLOSE_LEDGER_FORMAT),
    ..OpDef::EMPTY
};
static ROW_MAJOR_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "argument",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
];
fn row_major_copy_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[_] = args else { return None };
    mg_dialects::llvm::types::ptr().into_val(cx)
}
static ROW_MAJOR_RESULTS: [ValueDef; 2] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Var(0),
    },
    ValueDef {
        name: "copy",
        arity: Arity::One,
        ty: TypeSpec::Derived(&row_major_copy_type),
    },
];
static ROW_MAJOR: OpDef = OpDef {
    name: "mg_memory.row_major",
    type_vars: &[&MEMREF_MEM_REF],
    operands: &ROW_MAJOR_OPERANDS,
    results: &ROW_MAJOR_RESULTS,
    format: Some(&SCRATCH_FORMAT),
    ..OpDef::EMPTY
};
fn release_copy_type(cx: &mut Cx, args: &[Val]) -> Option<Val> {
    let &[] = args else { return None };
    mg_dialects::llvm::types::ptr().into_val(cx)
}
static RELEASE_OPERANDS: [ValueDef; 1] = [
    ValueDef {
        name: "copy",
        arity: Arity::One,
        ty: TypeSpec::Derived(&release_copy_type),
    },
];
static RELEASE_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Operand(0),
    Piece::Space,
    Piece::AttrDict,
];
static RELEASE: OpDef = OpDef {
    name: "mg_memory.release",
    operands: &RELEASE_OPERANDS,
    format: Some(&RELEASE_FORMAT),
    ..OpDef::EMPTY
};
static SLOT_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "slot",
        arity: Arity::One,
        ty: TypeSpec::Derived(&row_major_copy_type),
    },
];
static SLOT_FORMAT: [Piece; 4] = [
    Piece::Space,
    Piece::Attr(0),
    Piece::Space,
    Piece::AttrDict,
];
static SLOT_ATTRS: [AttrDef; 1] = [
    AttrDef {
        name: "rank",
        class: AttrClass::Int(Type::int(64)),
        presence: Presence::Required,
    },
];
static SLOT: OpDef = OpDef {
    name: "mg_memory.slot",
    traits: Traits::REMOVABLE.with(Traits::STACK),
    results: &SLOT_RESULTS,
    attrs: &SLOT_ATTRS,
    format: Some(&SLOT_FORMAT),
    ..OpDef::EMPTY
};
static UNRANKED_IN_OPERANDS: [ValueDef; 2] = [
    ValueDef {
        name: "source",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_MEM_REF),
    },
    ValueDef {
        name: "slot",
        arity: Arity::One,
        ty: TypeSpec::Derived(&release_copy_type),
    },
];
static UNRANKED_IN_RESULTS: [ValueDef; 1] = [
    ValueDef {
        name: "result",
        arity: Arity::One,
        ty: TypeSpec::Each(&MEMREF_MEM_REF),
    },
];
static UNRANKED_IN_FORMAT: [Piece; 15] = [
    Piece::Space,
    Piece::Operand(0),
    Piece::Token(","),
    Piece::Space,
    Piece::Operand(1),
    Piece::Space,
    Piece::AttrDict,
    Piece::Space,
    Piece::Token(":"),
    Piece::Space,
    Piece::OperandType(0),
    Piece::Space,
    Piece::Token("to"),
    Piece::Space,
    Piece::ResultType(0),
];
static UNRANKED_IN: OpDef = OpDef {
    name: "mg_memory.unranked_in",
    operands: &UNRANKED_IN_OPERANDS,
    results: &UNRANKED_IN_RESULTS,
    format: Some(&UNRANKED_IN_FORMAT),
    ..OpDef::EMPTY
};
