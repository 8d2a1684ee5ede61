//! The IR of mg: MLIR's ops, types and attributes, their text, and the drivers that rewrite them by rules.
//!
//! This crate knows no dialect. Read a [`Module`] with a [`Registry`] of them, and run a [`Pipeline`] over it.
//! `mg-dialects` has the built-in dialects, and `mg-patterns` and `mg-lowering` the built-in passes.
//!
//! ```
//! use std::sync::Arc;
//!
//! use mg_ir::{Module, ParseOptions, Registry, Source};
//!
//! let source = Arc::new(Source::new("in.mlir", r#"%x = "toy.number"() {value = 7 : i8} : () -> i8"#));
//! let mut options = ParseOptions::default();
//! options.allow_unregistered = true;
//! let module = Module::parse(&Arc::new(Registry::new([])), &source, options).unwrap();
//!
//! let (ir, mut values) = (module.body(), Vec::new());
//! ir.walk(ir.roots()[0], &mut |op| values.extend(ir.attr(op, "value")));
//! assert_eq!(values[0].to_string(), "7 : i8");
//! ```

mod convert;
mod decl;
mod diagnostic;
mod dominance;
mod eval;
mod greedy;
mod module;
mod parallel;
mod pass;
mod registry;
mod rewrite;
mod scope;
mod source;
mod storage;
mod symbols;
mod text;
mod value;
mod verify;

pub use decl::Dialect;
pub(crate) use diagnostic::nearest;
pub use diagnostic::{Diagnostic, Severity};
pub use eval::Used;
pub use module::Module;
pub(crate) use pass::{Order, Outcome, Pass};
pub use pass::{PassInfo, Passes, Pipeline, Report, RunOptions};
pub use registry::{Opcode, Registry};
pub use rewrite::{OpBuilder, Rewriter, RuleSet, Staged};
pub use source::{Position, Source};
pub(crate) use storage::NewOp;
pub(crate) use storage::Place;
pub use storage::{Block, Ir, Op, Origin, Region, Value, Values};
pub use text::{ParseOptions, PrintOptions};
pub use value::{
    AffineExpr, AffineKind, AffineOp, Alias, Aliased, Attr, AttrKind, DYNAMIC, Dense, FloatFormat, Loc, Location, Name,
    Opaque, Rounding, Scalar, Signedness, Type, TypeKind,
};

/// What generated code and the other crates of mg build on. It may change in any release.
#[doc(hidden)]
pub mod rt {
    pub use crate::decl::*;
    pub use crate::diagnostic::nearest;
    pub use crate::dominance::{Dominators, reverse_postorder};
    pub use crate::eval::{AnyType, Code, Cx, FromVal, IntoVal, Val, builtins};
    pub use crate::parallel::STACK_SIZE;
    pub use crate::pass::{Engine, Extension, Findings, Options, Recipe};
    pub use crate::rewrite::*;
    pub use crate::scope::{Lookup, Scope};
    pub use crate::storage::{Editor, Place, Sketch};
    pub use crate::text::*;
    pub use crate::{Dialect, FloatFormat, Op, RuleSet, Signedness, Type, TypeKind};
}
