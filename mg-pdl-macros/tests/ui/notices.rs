//! The warnings of the checker are deprecation notices, which only fail here so that their text is compared.
#![deny(deprecated)]

use mg_ir::RuleSet;
use mg_pdl_macros::{include_rules, rules};

pub static INLINE: &RuleSet = rules! { Pat<(arith.subi $x, $unread), $x>; };

pub static FROM_FILE: &RuleSet = include_rules!("../doubtful.pdl");

pub static QUOTED: &RuleSet = rules! { Pat<("arith.subbi" $x, _), $x>; };

pub static WAITING: &RuleSet = rules! { native fn is_cheap; def Skip : Pat<(arith.subi $x, _), $x, [is_cheap($x)]>; };

fn main() {}
