//! Compiled rules keep the properties and the attributes of ops that are not declared apart.

use std::sync::Arc;

use mg_ir::{Module, ParseOptions, Passes, Pipeline, Registry, RuleSet, RunOptions, Source};
use mg_pdl_macros::rules;

static SWAP: &RuleSet = rules! {
    Pat<("x.old":$r {n = $property, "n" = $attribute}), ("x.new" {n = $attribute, "n" = $property, gone = absent, ..$r})>;
};

#[test]
fn each_entry_keeps_its_kind() {
    let (mut passes, mut pipeline, mut options) = (Passes::default(), Pipeline::default(), ParseOptions::default());
    passes.add_rules(SWAP);
    pipeline.push(&passes, "canonicalize", "").unwrap();
    options.allow_unregistered = true;
    let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().copied()));
    let source = Source::new("test.mlir", r#""x.old"() <{gone, kept, n = "p"}> {my.kept, n = "a"} : () -> ()"#);
    let mut module = Module::parse(&registry, &Arc::new(source), options).unwrap();
    pipeline.run(&mut module, &RunOptions::default());
    assert!(module.to_string().contains(r#""x.new"() <{kept, n = "a"}> {my.kept, n = "p"} : () -> ()"#), "{module}");
}
