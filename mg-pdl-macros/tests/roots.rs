//! Compiled rules find other roots, search variadic operands and update ops.

use std::sync::Arc;

use mg_ir::{Module, ParseOptions, Passes, Pipeline, Registry, RuleSet, RunOptions, Source};
use mg_pdl_macros::rules;

static RULES: &RuleSet = rules! {
    Pat<[(math.sin $x), (math.cos $x)], ("x.sincos" $x)>;
    Pat<("x.all":$r $a..., ("x.same" $x), $b...), update $r {operands = [$a..., $x, $b...], "seen" = len(users($x))}>;
};

#[test]
fn roots_are_joined_and_their_user_is_updated() {
    let (mut passes, mut pipeline, mut options) = (Passes::default(), Pipeline::default(), ParseOptions::default());
    passes.add_rules(RULES);
    pipeline.push(&passes, "canonicalize", "").unwrap();
    options.allow_unregistered = true;
    let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().copied()));
    let text = r#"func.func @f(%x: f32) {
      %cos = math.cos %x : f32
      %same = "x.same"(%cos) : (f32) -> f32
      %sin = math.sin %x : f32
      "x.all"(%sin, %same) : (f32, f32) -> ()
      return
    }"#;
    let mut module = Module::parse(&registry, &Arc::new(Source::new("test.mlir", text)), options).unwrap();
    pipeline.run(&mut module, &RunOptions::default());
    assert!(module.to_string().contains(r#""x.all"(%0#0, %0#1) {seen = 1 : i64}"#), "{module}");
}
