//! Warnings stop a build only under `deny_warnings`.
#![deny(warnings)]

use mg_ir::RuleSet;
use mg_pdl_macros::rules;

static DOUBTFUL: &RuleSet = rules! { Pat<(arith.muli $x, (arith.constant:$zero 0)), $zero>; };

static CLEAN: &RuleSet = rules! { deny_warnings, Pat<(arith.muli _, (arith.constant:$zero 0)), $zero>; };

fn main() {
    assert_eq!([DOUBTFUL.rules.len(), CLEAN.rules.len()], [1, 1]);
}
