//! `--strip-debuginfo`: every location becomes unknown.

use crate::{Diagnostic, Ir, Outcome, Pass};

pub(crate) struct StripDebugInfo;

impl Pass for StripDebugInfo {
    fn run(&self, ir: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic> {
        ir.forget_locs();
        outcome.forgets_anchor_loc = true;
        Ok(())
    }
}
