//! The rewrites of mg that stay at one level of abstraction. They are all in `rules`.
//!
//! ```
//! use std::sync::Arc;
//!
//! use mg_ir::{Module, ParseOptions, Passes, Pipeline, Registry, RunOptions, Source};
//!
//! let text = "func.func @f(%x: i8) -> i8 { %y = arith.andi %x, %x : i8  return %y : i8 }";
//! let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().copied()));
//! let mut module = Module::parse(&registry, &Arc::new(Source::new("in.mlir", text)), ParseOptions::default()).unwrap();
//! module.verify(false).unwrap();
//!
//! let mut passes = Passes::default();
//! passes.add_rules(&mg_patterns::RULES);
//! let pipeline = Pipeline::parse("builtin.module(canonicalize)", &passes, &registry).unwrap();
//! assert!(!pipeline.run(&mut module, &RunOptions::default()).failed);
//! assert!(module.to_string().contains("return %arg0"));
//! ```

// The rules of `mg-lowering` call the code of those that they import.
#[doc(hidden)]
#[rustfmt::skip]
pub mod generated;

pub use generated::RULES;
