//! `either`. DRR keeps the first order in which its two patterns match, and does not try the other if the rule then fails.

use std::collections::HashSet;

use super::{Outcome, Rule, names_in};
use crate::cpp::term::{Kind, Rank, Term, joined};
use crate::output::{is_apart, words};
use crate::records::Dag;

/// The text of a rule may double with each.
const MAX_EITHERS: usize = 6;

impl<'a> Rule<'_, 'a> {
    /// The patterns for its two operands, and whether those are to be tried in both orders.
    pub(super) fn either(&mut self, either: &Dag<'a>) -> Outcome<([String; 2], bool)> {
        self.either_count += 1;
        if self.either_count > MAX_EITHERS {
            return Err(format!("it has more than {MAX_EITHERS} `either`s"));
        }
        let mark = self.guards.len();
        let patterns = [self.operand(either.args[0], None)?, self.operand(either.args[1], None)?];
        if !names_in(either).iter().any(|name| self.constrained.contains(name)) {
            return Ok((patterns, true));
        }
        let pair = format!("[{}]", joined(&patterns, ", "));
        let tests = Term::all(self.guards[mark..].iter().cloned());
        let tried = without_lone_variables(&pair, &tests.within(Rank::And));
        if tried == "[_, _]" {
            return Ok((patterns, false));
        }
        let [(lhs, a), (rhs, b)] = ["lhs", "rhs"].map(|stem| self.bind_for_guard(None, stem, Kind::VALUE));
        self.guards
            .insert(mark, Term::test(format!("(if [{a}, {b}] is {tried} then [{a}, {b}] else [{b}, {a}]) is {pair}")));
        Ok(([lhs, rhs], false))
    }
}

/// `pattern && tests`, in which only those variables are named that the tests use.
fn without_lone_variables(pattern: &str, tests: &str) -> String {
    let used: HashSet<&str> = words(tests).filter_map(|word| word.split('.').next()).collect();
    let mut text = String::new();
    for piece in pattern.split_inclusive(is_apart) {
        let word = piece.trim_end_matches(is_apart).trim_end_matches('.');
        if !word.starts_with('$') || used.contains(word) {
            text += piece;
        } else {
            text = text.strip_suffix(':').map_or(format!("{text}_"), String::from) + &piece[word.len()..];
        }
    }
    if tests == "true" { text } else { format!("{text} && {tests}") }
}
