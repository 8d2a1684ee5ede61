// Generated from dialects/declarations/pdl by `cargo xtask gen`. Do not edit.
#![allow(clippy::all, unused_braces, unused_imports, unused_parens, unused_variables)]

pub mod externs;
mod builtin;
mod arith;
mod math;
mod index;
mod func;
mod cf;
mod ub;
mod vector;
mod llvm;
mod mg;
pub static DIALECTS: &[&mg_ir::Dialect] = &[
    &builtin::DIALECT,
    &arith::DIALECT,
    &math::DIALECT,
    &index::DIALECT,
    &func::DIALECT,
    &cf::DIALECT,
    &ub::DIALECT,
    &vector::DIALECT,
    &llvm::DIALECT,
    &mg::DIALECT,
];
