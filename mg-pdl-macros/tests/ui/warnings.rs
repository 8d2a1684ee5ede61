//! Rules without warnings give no notice, and the notices of others can be allowed.
#![deny(warnings)]

use mg_ir::RuleSet;
use mg_pdl_macros::rules;

#[allow(deprecated)]
static DOUBTFUL: &RuleSet = rules! { Pat<(arith.muli $x, (arith.constant:$zero 0)), $zero>; };

static CLEAN: &RuleSet = rules! { deny_warnings, Pat<(arith.muli _, (arith.constant:$zero 0)), $zero>; };

fn main() {
    assert_eq!([DOUBTFUL.rules.len(), CLEAN.rules.len()], [1, 1]);
}
