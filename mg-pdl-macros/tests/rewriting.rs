//! What the macros compile, at work.

use std::sync::Arc;

use mg_ir::{Module, ParseOptions, Passes, Pipeline, PrintOptions, Registry, RuleSet, RunOptions, Source};
use mg_pdl_macros::{include_rules, rules};

static STEPS: &RuleSet = include_rules!(deny_warnings, "tests/rules/steps.pdl");

static SHIFTS: &RuleSet = rules! {
    deny_warnings,
    //! Doc comments arrive as attributes.

    fn first($xs: list<int>) -> int = { let [$x, _...] = $xs; $x };

    /// Multiply with
    /// a "shift".
    ///
    /// This is no part of the summary.
    pass mul-to-shift {
        option $max_shift: int = 63;

        Pat<(arith.muli $x, (arith.constant $c)), (arith.shli $x, (arith.constant trailing_zeros($c))),
            [count_ones($c) == 1, trailing_zeros($c) <= $max_shift, (first([-1, 2])) < 0]>;
    }
};

fn twice(size: i64) -> Option<i64> {
    size.checked_mul(2)
}

fn passes(rules: &'static RuleSet) -> Passes {
    let mut passes = Passes::default();
    passes.add_rules(rules);
    passes
}

/// The text after `pass`, of a function that takes `%x` and returns the `%r` of `body`.
fn rewrite(rules: &'static RuleSet, pass: &str, options: &str, body: &str) -> String {
    let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().chain(rules.dialects).copied()));
    let source = Source::new("test.mlir", format!("func.func @f(%x: i32) -> i32 {{ {body}\nreturn %r : i32 }}"));
    let mut module = Module::parse(&registry, &Arc::new(source), ParseOptions::default()).unwrap();
    let mut pipeline = Pipeline::default();
    pipeline.push(&passes(rules), pass, options).unwrap();
    pipeline.run(&mut module, &RunOptions::default());
    module.verify(true).unwrap();
    String::from_utf8(module.print(PrintOptions::default())).unwrap()
}

#[test]
fn a_file_brings_its_dialect_and_calls_the_crate() {
    let steps =
        |size| rewrite(STEPS, "canonicalize", "", &format!("%a = toy.step eq %x by 3\n%r = toy.step eq %a by {size}"));
    assert!(steps(3).contains("toy.step slt %arg0 down by 6"), "{}", steps(3));
    assert_eq!(steps(4).matches("toy.step eq").count(), 2);
}

#[test]
fn an_inline_pass_has_its_options() {
    let body = "%c = arith.constant 8 : i32\n%r = arith.muli %x, %c : i32";
    assert!(rewrite(SHIFTS, "mul-to-shift", "", body).contains("arith.shli %arg0, %c3_i32"));
    assert!(rewrite(SHIFTS, "mul-to-shift", "max-shift=2", body).contains("arith.muli"));
}

#[test]
fn an_inline_doc_comment_is_the_summary() {
    let passes = passes(SHIFTS);
    let pass = passes.iter().find(|pass| pass.name() == "mul-to-shift").unwrap();
    assert_eq!(pass.summary(), "Multiply with a \"shift\".");
}

#[test]
fn inline_rules_keep_their_place_and_may_import() {
    let (line, rules) = (line!(), rules! { import "rules/toy.pdl"; Pat<(toy.step $x {size = 0, ..}), $x>; });
    assert_eq!(rules.rules[0].name, format!("rewriting.rs:{line}"));
    assert_eq!(
        Vec::from_iter(rules.sources.iter().map(|(path, _)| *path)),
        ["tests/rewriting.rs", "tests/rules/toy.pdl"]
    );
    assert!(rewrite(rules, "canonicalize", "", "%r = toy.step ne %x by 0").contains("return %arg0"));
}

#[test]
fn a_comment_may_hold_a_stray_byte_and_text_stays_text() {
    let rules = include_rules!("tests/rules/windows.latin1");
    let passes = passes(rules);
    let pass = passes.iter().find(|pass| pass.name() == "tag").unwrap();
    assert_eq!(pass.summary(), "Caf\u{fffd}: \"quoted\", \\ and */ stay text.");
    assert!(rewrite(rules, "tag", "", "%r = arith.subi %x, %x : i32").contains(r#"{my.tag = "\C3\A9 \22\\\0A//"}"#));
}
