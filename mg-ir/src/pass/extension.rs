//! Passes that other crates of mg write in Rust: engines, such as outlining, and pipelines under one name.

use super::{Options, Outcome, Pass};
use crate::convert::Conversion;
use crate::rewrite::{OptionDef, RuleSet, Rules};
use crate::scope::Scope;
use crate::storage::Editor;
use crate::{Attr, Diagnostic, Ir, Op};

pub struct Extension {
    pub name: &'static str,
    pub summary: &'static str,
    pub options: &'static [OptionDef],
    pub recipe: Recipe,
}

/// Each makes the pass from its options, or says what is wrong with those.
pub enum Recipe {
    Engine(fn(&Options) -> Result<Engine, String>),
    /// The text of the passes that it stands for, with commas between them.
    Pipeline(fn(&Options) -> Result<String, String>),
}

/// It is run once, on the body of the op that the pipeline runs on, and finds its own way into the bodies below.
pub type Engine = Box<dyn Fn(&mut Editor, &mut Findings) -> Result<(), Diagnostic> + Send + Sync>;

/// What an engine has to say besides an error.
#[derive(Default)]
pub struct Findings {
    pub changed: bool,
    pub warnings: Vec<Diagnostic>,
    /// The attributes that the op around the body is to get, once the pipeline has ended.
    pub anchor_attrs: Vec<(&'static str, Attr)>,
}

impl Editor<'_> {
    /// Runs the lowering of `set` with this name on this body alone. It must declare no symbols.
    pub fn lower(&mut self, set: &'static RuleSet, name: &str) -> Result<(), Diagnostic> {
        let pass = set.passes.iter().find(|pass| pass.name == name).expect("the set has that pass");
        Conversion::new(Rules::new(set, pass), true, Vec::new(), Vec::new()).run(self.0, &mut Outcome::default())
    }
}

impl Pass for Engine {
    fn run(&self, _: &mut Ir, _: &mut Outcome) -> Result<(), Diagnostic> {
        Ok(())
    }

    fn finish(&self, _: &Scope, _: Op, body: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic> {
        let mut findings = Findings::default();
        let result = self(&mut Editor(body), &mut findings);
        Findings { changed: outcome.changed, warnings: outcome.warnings, anchor_attrs: outcome.anchor_attrs } =
            findings;
        result
    }
}
