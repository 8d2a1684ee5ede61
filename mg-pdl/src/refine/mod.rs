//! Whether a function of one module refines its namesake in another: wherever the first is defined, the second must be
//! defined too, and [do the same](trial) but where the first has poison.
//!
//! Unless it is [unchanged], that is [tested](search) on numbers, and then [put to a solver](proof). Only a run on numbers shows a difference.

mod proof;
mod search;
mod trial;
mod unchanged;

use std::rc::Rc;
use std::time::Duration;

use mg_ir::{Diagnostic, Loc, Module};

use crate::Effort;
use crate::machine::{MAX_TRIPS, Meanings, Program};
use crate::symbolic::solver::Session;
pub(crate) use trial::Pair;

/// What was found of one function.
pub enum Refinement {
    /// It is the same in both, and so is all that it refers to.
    Unchanged,
    Proved(Reach),
    /// On so many inputs for which the first is defined.
    Tested(u64),
    Differs(Box<Difference>),
    /// Nothing, for this reason, which lies in the second module if the flag is set.
    Unknown(Diagnostic, bool),
}

/// What a proof covers.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// Whether it holds for sizes that the types leave open.
    pub has_open_size: bool,
    /// Whether it holds only up to some rank, and up to some number of trips.
    pub has_open_rank: bool,
    pub has_open_loop: bool,
}

/// An input on which two functions differ.
pub struct Difference {
    /// Each as `name = value`.
    pub inputs: Vec<String>,
    /// What each does, as in "returns 1".
    pub before: String,
    pub after: String,
    /// Where the second goes wrong, if that is one place.
    pub fault: Option<Diagnostic>,
}

/// Compares modules.
pub struct Comparer<'a> {
    pub(crate) meanings: &'a Meanings,
    pub(crate) session: Option<Session>,
    pub(crate) time_limit: Duration,
    pub(crate) cases: u64,
    /// Whether to hold the second module to all that rules are held to.
    pub is_strict: bool,
}

impl Reach {
    /// What limits it, as the end of a sentence.
    pub fn limits(self) -> String {
        let limits = [
            (self.has_open_size, ", with any sizes below 2^31".into()),
            (self.has_open_rank, format!(", unranked values up to rank {MAX_TRIPS}")),
            (self.has_open_loop, format!(", up to {MAX_TRIPS} trips of each loop")),
        ];
        limits.into_iter().filter(|(applies, _)| *applies).map(|(_, words): (_, String)| words).collect()
    }
}

impl Difference {
    /// In indented lines. The two sides go by these names.
    pub fn explain(&self, [first, second]: [&str; 2]) -> String {
        let inputs: String = self.inputs.iter().map(|input| format!("    {input}\n")).collect();
        format!(
            "{}{inputs}  {first} {}\n  {second} {}\n",
            if inputs.is_empty() { "" } else { "  with\n" },
            self.before,
            self.after
        )
    }
}

impl<'a> Comparer<'a> {
    pub fn new(meanings: &'a Meanings, effort: &Effort) -> Self {
        let session = effort.solver.clone().map(Session::new);
        Self { meanings, session, time_limit: effort.time_limit, cases: effort.cases, is_strict: false }
    }

    /// How the solver has failed. Nothing has been proved since.
    pub fn failure(&self) -> Option<&str> {
        self.session.as_ref()?.failure.as_deref()
    }

    /// The name and the place of each function that `before` defines, and what was found of it. One that is private
    /// may be gone from `after`, and is then left out.
    pub fn compare(
        &mut self,
        before: &Module,
        after: &Module,
        wanted: impl Fn(&str) -> bool,
    ) -> Vec<(String, Loc, Refinement)> {
        let programs = [before, after].map(|module| Rc::new(Program::of(module)));
        let (is_same, mut found) = (unchanged::unchanged(&programs[0], &programs[1]), Vec::new());
        for (at, symbol) in programs[0].functions().filter(|(_, symbol)| wanted(&symbol.path)) {
            let refinement = match Pair::new(self.meanings, &programs, at) {
                Some(_) if is_same[at] => Refinement::Unchanged,
                Some(pair) => self.judge(&Pair { is_strict: self.is_strict, ..pair }),
                None if symbol.is_private() => continue,
                None => {
                    let (before, after) = ("defines it".into(), "does not".into());
                    Refinement::Differs(Box::new(Difference { inputs: Vec::new(), before, after, fault: None }))
                }
            };
            found.push((symbol.path.clone(), symbol.ir.loc(symbol.op), refinement));
        }
        let is_public = |name: &str| programs[0].named(name).is_some_and(|at| !programs[0].symbols[at].is_private());
        let mut public = found.iter().filter(|(name, ..)| is_public(name)).peekable();
        // A pass may use what all the callers of a private function pass to it.
        if !self.is_strict
            && public.peek().is_some()
            && public.all(|(.., found)| matches!(found, Refinement::Unchanged | Refinement::Proved(_)))
        {
            for (_, loc, refinement) in found.iter_mut().filter(|(.., found)| matches!(found, Refinement::Differs(_))) {
                let why = "it is private, and differs only on inputs that the public functions never pass to it";
                *refinement = Refinement::Unknown(Diagnostic::error(*loc, why), false);
            }
        }
        found
    }

    fn judge(&mut self, pair: &Pair) -> Refinement {
        match pair.test(self.cases.div_ceil(10), 0) {
            tested @ (Refinement::Tested(_) | Refinement::Unknown(..)) => match (self.prove(pair), &tested) {
                (Some(Refinement::Proved(_)), Refinement::Unknown(..)) | (None, _) => tested,
                (Some(settled), _) => settled,
            },
            settled => settled,
        }
    }
}
