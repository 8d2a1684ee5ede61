//! Compiled rules build and match builtin types and attributes, which Rust's tokens spell as MLIR does.

use std::sync::Arc;

use mg_ir::{Module, ParseOptions, Passes, Pipeline, Registry, RuleSet, RunOptions, Source};
use mg_pdl_macros::rules;

static RULES: &RuleSet = rules! {
    Pat<("x.old" {dims = array<i64: $i, $j>, cfg = {t = tensor<?x$t>, ..$others}, map = $map}),
        ("x.new" {a = [array<i32: $j, $i>, vector<2x[4]x$t>, {n = -1 : i8, ..$others}, @f, none, unit, !x.token],
                  b = fold_affine($map.results, |_| 1, |_, $lhs, $rhs| $lhs + $rhs)}),
        [$map is affine_map<(d0, d1) -> (d1, _ floordiv 2)>]>;
};

#[test]
fn spellings_build_and_match() {
    let (mut passes, mut pipeline, mut options) = (Passes::default(), Pipeline::default(), ParseOptions::default());
    passes.add_rules(RULES);
    pipeline.push(&passes, "canonicalize", "").unwrap();
    options.allow_unregistered = true;
    let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().copied()));
    let old = r#""x.old"() <{dims = array<i64: 3, 5>, cfg = {t = tensor<?xf16>, z},
                             map = affine_map<(i, j) -> (j, (i + j) floordiv 2)>}> : () -> ()"#;
    let mut module = Module::parse(&registry, &Arc::new(Source::new("test.mlir", old)), options).unwrap();
    pipeline.run(&mut module, &RunOptions::default());
    let new = "<{a = [array<i32: 5, 3>, vector<2x[4]xf16>, {n = -1 : i8, z}, @f, none, unit, !x.token], b = [1, 3]}>";
    assert!(module.to_string().contains(new), "{module}");
}
