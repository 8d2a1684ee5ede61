//! Companion files and extensions of built-in dialects, compiled.

use std::sync::Arc;

use mg_ir::{Module, ParseOptions, Passes, Pipeline, Registry, RuleSet, RunOptions, Source};
use mg_pdl_macros::include_rules;

#[allow(deprecated, reason = "some rules are meant to wait")]
static ALONE: &RuleSet = include_rules!("../tests/language/native.pdl");

#[allow(deprecated, reason = "one rule is meant to wait")]
static COMPANION: &RuleSet = include_rules!("../tests/language/native-companion.pdl");

static EXTENSION: &RuleSet = include_rules!(deny_warnings, "../tests/language/extend.pdl");

/// The first part of a file test, after `--canonicalize`.
fn canonical(rules: &'static RuleSet, test: &str) -> String {
    let (mut passes, mut pipeline) = (Passes::default(), Pipeline::default());
    passes.add_rules(rules);
    pipeline.push(&passes, "canonicalize", "").unwrap();
    let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().chain(rules.dialects).copied()));
    let source = Source::new("test.mlir", test.split("// -----").next().unwrap());
    let mut module = Module::parse(&registry, &Arc::new(source), ParseOptions::default()).unwrap();
    assert!(module.verify(false).is_ok() && !pipeline.run(&mut module, &RunOptions::default()).failed);
    module.to_string()
}

#[test]
fn a_companion_fills_the_gaps() {
    let [alone, filled] =
        [ALONE, COMPANION].map(|rules| canonical(rules, include_str!("../../tests/language/native.mlir")));
    for text in ["return %arg0, %arg0, %arg0", "arith.constant -6", "far.load.2d now", "far.step %0 : i8 to i8"] {
        assert!(filled.contains(text) && !alone.contains(text), "{text}\n{filled}\n{alone}");
    }
    for text in ["return %arg0 : i8", "far.open %arg1 : <4> as <fast>"] {
        assert!(filled.contains(text) && alone.contains(text), "{text}\n{filled}\n{alone}");
    }
}

#[test]
fn a_crate_adds_to_a_built_in_dialect() {
    let output = canonical(EXTENSION, include_str!("../../tests/language/extend.mlir"));
    for text in ["arith.constant 6", "overflow<nsw>", "return %arg0, ", "(!arith.ratio<8>, !llvm.handle<x>, !llvm.ptr)"]
    {
        assert!(output.contains(text), "{text}\n{output}");
    }
}
