// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use mg_ir::rt::*;
pub static EXTERNS: &[(&str, Code)] = &[
    (
        "mg_dialects::llvm::types::ptr",
        &|cx, args| mg_dialects::llvm::types::ptr().into_val(cx),
    ),
    (
        "mg_dialects::llvm::types::ptr_in",
        &|cx, args| {
            mg_dialects::llvm::types::ptr_in(FromVal::from_val(cx, args[0])?)
                .into_val(cx)
        },
    ),
    (
        "mg_dialects::llvm::types::void",
        &|cx, args| mg_dialects::llvm::types::void().into_val(cx),
    ),
    (
        "mg_dialects::llvm::types::array",
        &|cx, args| {
            mg_dialects::llvm::types::array(
                    FromVal::from_val(cx, args[0])?,
                    FromVal::from_val(cx, args[1])?,
                )
                .into_val(cx)
        },
    ),
    (
        "mg_dialects::llvm::types::structure",
        &|cx, args| {
            mg_dialects::llvm::types::structure(FromVal::from_val(cx, args[0])?)
                .into_val(cx)
        },
    ),
    (
        "mg_dialects::llvm::types::function",
        &|cx, args| {
            mg_dialects::llvm::types::function(
                    FromVal::from_val(cx, args[0])?,
                    FromVal::from_val(cx, args[1])?,
                    FromVal::from_val(cx, args[2])?,
                )
                .into_val(cx)
        },
    ),
    (
        "mg_dialects::llvm::types::member",
        &|cx, args| {
            mg_dialects::llvm::types::member(
                    FromVal::from_val(cx, args[0])?,
                    FromVal::from_val(cx, args[1])?,
                )
                .into_val(cx)
        },
    ),
    (
        "mg_dialects::llvm::types::owns",
        &|cx, args| {
            mg_dialects::llvm::types::owns(FromVal::from_val(cx, args[0])?).into_val(cx)
        },
    ),
    (
        "mg_dialects::llvm::types::is_pointer",
        &|cx, args| {
            mg_dialects::llvm::types::is_pointer(FromVal::from_val(cx, args[0])?)
                .into_val(cx)
        },
    ),
    (
        "mg_dialects::llvm::types::is_aggregate",
        &|cx, args| {
            mg_dialects::llvm::types::is_aggregate(FromVal::from_val(cx, args[0])?)
                .into_val(cx)
        },
    ),
    (
        "mg_dialects::llvm::types::with_length",
        &|cx, args| {
            mg_dialects::llvm::types::with_length(
                    FromVal::from_val(cx, args[0])?,
                    FromVal::from_val(cx, args[1])?,
                )
                .into_val(cx)
        },
    ),
];
