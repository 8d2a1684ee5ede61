//! The IR of mg: MLIR's ops, types and attributes, their text, and the drivers that rewrite them by rules.
//!
//! This crate knows no dialect. Read a [`Module`] with a [`Registry`] of them, and run a [`Pipeline`] over it.
//! `mg-dialects` has the built-in dialects, and `mg-patterns` and `mg-lowering` the built-in passes. A pass of
//! your own that is not rules is a [`RustPass`], which changes IR through an [`Editor`].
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
mod edit;
mod eval;
mod greedy;
mod module;
mod parallel;
mod pass;
mod pool;
mod registry;
mod rewrite;
mod scope;
mod source;
mod storage;
mod symbols;
mod text;
mod transform;
mod value;
mod verify;

pub use decl::{Dialect, Effect, EffectKind, EffectOn, Traits};
#[doc(hidden)]
pub use diagnostic::nearest;
pub use diagnostic::{Diagnostic, Severity};
pub use dominance::{Dominators, reverse_postorder};
pub use edit::{AttrValue, BuildOp, Editor, OpState};
pub use eval::Used;
pub use module::Module;
#[doc(hidden)]
pub use parallel::STACK_SIZE;
pub use pass::{Options, PassContext, PassFn, PassInfo, Passes, Pipeline, Report, RunOptions, RustPass};
pub use registry::{Opcode, Registry};
#[doc(hidden)]
pub use rewrite::{Firing, Firings};
pub use rewrite::{OpBuilder, OptionDef, OptionValue, Rewriter, RuleSet, Staged};
pub use source::{Position, Source};
pub(crate) use storage::NewOp;
pub use storage::{Block, Ir, Op, Origin, Place, Region, Value, Values};
pub use symbols::References;
pub use text::{ParseOptions, PrintOptions};
pub(crate) use transform::{Order, Outcome, Pass};
pub use value::{
    AffineExpr, AffineKind, AffineOp, Alias, Aliased, Attr, AttrKind, DYNAMIC, Dense, FloatFormat, Loc, Location, Name,
    Opaque, Rounding, Scalar, Signedness, Type, TypeKind,
};

/// What the rule compiler makes tables of, and what its code calls. It may change in any release.
#[doc(hidden)]
pub mod rt {
    pub use crate::decl::*;
    pub use crate::edit::typed;
    pub use crate::eval::{Code, Cx, FromVal, IntoVal, Val, builtins, emitted};
    pub use crate::rewrite::{
        Build, Matcher, OptionDef, OptionValue, PassDef, PassKind, RuleDef, Target, automaton, with_reader,
    };
    pub use crate::storage::record_sizes;
    pub use crate::{FloatFormat, Op, RuleSet, Signedness, Type, TypeKind};
}

/// What the Rust that a declaration or a lowering names is given: syntax, checks and analyses. It may change in any
/// release.
#[doc(hidden)]
pub mod hooks {
    pub use crate::eval::AnyType;
    pub use crate::rewrite::Scene;
    pub use crate::scope::{Lookup, Scope};
    pub use crate::text::*;
}
