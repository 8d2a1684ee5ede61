// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.

use mg_ir::rt::*;
pub static EXTERNS: &[(&str, Code)] = &[
    ("mg_dialects::memref::layout::strides",
        &|cx, args| mg_dialects::memref::layout::strides(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::memref::layout::offset",
        &|cx, args| mg_dialects::memref::layout::offset(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::memref::layout::is_strided",
        &|cx, args| mg_dialects::memref::layout::is_strided(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::memref::layout::has_identity_layout",
        &|cx, args| mg_dialects::memref::layout::has_identity_layout(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::memref::layout::same_layout", &|cx, args| mg_dialects::memref::layout::same_layout(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?).into_val(cx)),
    ("mg_dialects::memref::layout::symbols",
        &|cx, args| mg_dialects::memref::layout::symbols(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::memref::layout::space",
        &|cx, args| mg_dialects::memref::layout::space(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::memref::layout::plain", &|cx, args| mg_dialects::memref::layout::plain(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?).into_val(cx)),
    ("mg_dialects::memref::layout::plain_like", &|cx, args| mg_dialects::memref::layout::plain_like(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?).into_val(cx)),
    ("mg_dialects::memref::layout::unranked",
        &|cx, args| mg_dialects::memref::layout::unranked(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::memref::layout::strided_like", &|cx, args| mg_dialects::memref::layout::strided_like(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?, FromVal::from_val(cx, args[2])?,
        FromVal::from_val(cx, args[3])?).into_val(cx)),
    ("mg_dialects::memref::layout::resized", &|cx, args| mg_dialects::memref::layout::resized(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?).into_val(cx)),
    ("mg_dialects::memref::layout::base_of",
        &|cx, args| mg_dialects::memref::layout::base_of(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::memref::origins::are_apart", &|cx, args| mg_dialects::memref::origins::are_apart(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?).into_val(cx)),
    ("mg_dialects::memref::views::groups",
        &|cx, args| mg_dialects::memref::views::groups(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::memref::views::grouping",
        &|cx, args| mg_dialects::memref::views::grouping(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::memref::views::expanded", &|cx, args| mg_dialects::memref::views::expanded(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?,
        FromVal::from_val(cx, args[2])?).into_val(cx)),
    ("mg_dialects::memref::views::collapsed", &|cx, args| mg_dialects::memref::views::collapsed(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?).into_val(cx)),
    ("mg_dialects::memref::views::sliced", &|cx, args| mg_dialects::memref::views::sliced(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?, FromVal::from_val(cx, args[2])?,
        FromVal::from_val(cx, args[3])?).into_val(cx)),
    ("mg_dialects::memref::views::kept_dims", &|cx, args| mg_dialects::memref::views::kept_dims(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?, FromVal::from_val(cx, args[2])?,
        FromVal::from_val(cx, args[3])?).into_val(cx)),
    ("mg_dialects::vector::extents",
        &|cx, args| mg_dialects::vector::extents(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::vector::mask_type", &|cx, args| mg_dialects::vector::mask_type(FromVal::from_val(cx, args[0])?,
        FromVal::from_val(cx, args[1])?).into_val(cx)),
    ("mg_dialects::scf::carried::idle", &|cx, args| mg_dialects::scf::carried::idle(FromVal::from_val(cx, args[0])?,
        FromVal::from_val(cx, args[1])?, FromVal::from_val(cx, args[2])?).into_val(cx)),
    ("mg_dialects::scf::carried::courses", &|cx, args| mg_dialects::scf::carried::courses(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?,
        FromVal::from_val(cx, args[2])?).into_val(cx)),
    ("mg_dialects::affine::compose::is_counter",
        &|cx, args| mg_dialects::affine::compose::is_counter(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::affine::simplify::simpler", &|cx, args| mg_dialects::affine::simplify::simpler(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?,
        FromVal::from_val(cx, args[2])?).into_val(cx)),
    ("mg_dialects::affine::simplify::simpler_operands", &|cx, args| mg_dialects::affine::simplify::simpler_operands(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?,
        FromVal::from_val(cx, args[2])?).into_val(cx)),
    ("mg_dialects::tensor::has_storage_encoding",
        &|cx, args| mg_dialects::tensor::has_storage_encoding(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::linalg::operands::input_of",
        &|cx, args| mg_dialects::linalg::operands::input_of(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::linalg::operands::first_version",
        &|cx, args| mg_dialects::linalg::operands::first_version(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::linalg::verify::misfit", &|cx, args| mg_dialects::linalg::verify::misfit(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?,
        FromVal::from_val(cx, args[2])?).into_val(cx)),
    ("mg_dialects::linalg::calls_library",
        &|cx, args| mg_dialects::linalg::calls_library(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::linalg::iterators",
        &|cx, args| mg_dialects::linalg::iterators(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::llvm::types::owns",
        &|cx, args| mg_dialects::llvm::types::owns(FromVal::from_val(cx, args[0])?).into_val(cx)),
    ("mg_dialects::llvm::types::with_length", &|cx, args| mg_dialects::llvm::types::with_length(
        FromVal::from_val(cx, args[0])?, FromVal::from_val(cx, args[1])?).into_val(cx)),
    ("mg_dialects::llvm::internal_linkage", &|cx, args| mg_dialects::llvm::internal_linkage().into_val(cx))];
