//! What a pass is to the pass manager. The drivers are passes, and the catalogue of passes knows the drivers.

use crate::rewrite::{Journal, SymbolRequest};
use crate::scope::Scope;
use crate::{Attr, Diagnostic, Ir, Op};

/// A transformation of one body. It is run on the bodies inside that one afterwards, on several threads.
pub(crate) trait Pass: Send + Sync {
    fn run(&self, ir: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic>;

    /// Called before `run` on the body of each symbol table, and on that of the op that the pipeline runs on.
    fn prepare(&self, _ir: &mut Ir, _is_table: bool) -> Result<(), Diagnostic> {
        Ok(())
    }

    /// Called last, with the op that the pipeline runs on and its body, for work that spans several bodies.
    fn finish(&self, _scope: &Scope, _anchor: Op, _body: &mut Ir, _outcome: &mut Outcome) -> Result<(), Diagnostic> {
        Ok(())
    }

    /// The name of the isolated op outside of which it is not run, if there is one.
    fn within(&self) -> Option<&'static str> {
        None
    }

    /// Called once before each run of a pipeline.
    fn start(&self) -> Order {
        Order::Any
    }

    /// What it counts besides the rules that fire.
    fn counters(&self) -> &'static [&'static str] {
        &[]
    }
}

/// The order in which a pass must see bodies.
#[derive(PartialEq)]
pub(crate) enum Order {
    Any,
    Source,
}

/// What a pass has to say besides an error.
#[derive(Default)]
pub(crate) struct Outcome<'a> {
    pub(crate) journal: Journal<'a>,
    /// Given to the pass: whether the body is a graph, where a use may come before its definition.
    pub(crate) is_graph: bool,
    /// Given to the pass: `RunOptions::fuse_locations`.
    pub(crate) fuses_locs: bool,
    /// Given to the pass: whether it must keep to this thread.
    pub(crate) serial: bool,
    pub(crate) changed: bool,
    /// The op that the pipeline runs on is to lose its location, which lies outside the body.
    pub(crate) forgets_anchor_loc: bool,
    /// The attributes that it is to get.
    pub(crate) anchor_attrs: Vec<(&'static str, Attr)>,
    pub(crate) warnings: Vec<Diagnostic>,
    /// The symbols that it needs from the nearest symbol table.
    pub(crate) symbols: Vec<SymbolRequest>,
}
