//! Passes that are written in Rust, and pipelines under one name.

use super::{Options, Outcome, Pass};
use crate::convert::Conversion;
use crate::rewrite::{OptionDef, RuleSet, Rules, SymbolRequest};
use crate::scope::Scope;
use crate::{Attr, Diagnostic, Editor, Ir, Loc, Op, Severity};

/// A pass in Rust, for an analysis or a change that is not a rule. Add it with [`Passes::add`](crate::Passes::add).
///
/// Like a pass of rules, it is run on the body of the op that the pipeline runs on, and then on the body of each
/// isolated op inside, on several threads.
#[derive(Clone, Copy)]
pub struct RustPass {
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) options: &'static [OptionDef],
    pub(super) recipe: Recipe,
    runs_once: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Recipe {
    Plain(fn(&mut Editor, &mut PassContext) -> Result<(), Diagnostic>),
    Configured(fn(&Options) -> Result<PassFn, String>),
    Pipeline(fn(&Options) -> Result<String, String>),
}

/// What a pass does to one body, once it has its options.
pub type PassFn = Box<dyn Fn(&mut Editor, &mut PassContext) -> Result<(), Diagnostic> + Send + Sync>;

impl RustPass {
    /// `name` becomes a flag, and `summary` its help.
    pub const fn new(
        name: &'static str,
        summary: &'static str,
        run: fn(&mut Editor, &mut PassContext) -> Result<(), Diagnostic>,
    ) -> Self {
        Self { name, summary, options: &[], recipe: Recipe::Plain(run), runs_once: false }
    }

    /// `make` is called as the pipeline is read. It gives the pass, or says what is wrong with its options.
    pub const fn with_options(
        name: &'static str,
        summary: &'static str,
        options: &'static [OptionDef],
        make: fn(&Options) -> Result<PassFn, String>,
    ) -> Self {
        Self { name, summary, options, recipe: Recipe::Configured(make), runs_once: false }
    }

    /// A name for other passes. `expand` gives them as in `--pass-pipeline`, with commas between them.
    pub const fn pipeline(
        name: &'static str,
        summary: &'static str,
        options: &'static [OptionDef],
        expand: fn(&Options) -> Result<String, String>,
    ) -> Self {
        Self { name, summary, options, recipe: Recipe::Pipeline(expand), runs_once: false }
    }

    /// Has it run only on the body of the op that the pipeline runs on, which is usually the module. It then sees all
    /// functions together, and finds its own way into them.
    #[must_use]
    pub const fn once(self) -> Self {
        Self { runs_once: true, ..self }
    }

    /// `None` for a pipeline.
    pub(super) fn instance(&self, options: &Options) -> Option<Result<Box<dyn Pass>, String>> {
        let run = match self.recipe {
            Recipe::Plain(run) => Ok(Box::new(run) as PassFn),
            Recipe::Configured(make) => make(options),
            Recipe::Pipeline(_) => return None,
        };
        Some(run.map(|run| Box::new(Instance { run, runs_once: self.runs_once }) as _))
    }
}

/// What a pass can do besides editing its body and failing.
#[derive(Default)]
pub struct PassContext {
    diagnostics: Vec<Diagnostic>,
    anchor_attrs: Vec<(&'static str, Attr)>,
}

impl PassContext {
    /// Reports a warning. Those of all bodies come out in the order of the text.
    pub fn warn(&mut self, loc: Loc, message: impl Into<String>) {
        self.diagnostics.push(Diagnostic::new(Severity::Warning, loc, message));
    }

    /// The same for a remark.
    pub fn remark(&mut self, loc: Loc, message: impl Into<String>) {
        self.diagnostics.push(Diagnostic::new(Severity::Remark, loc, message));
    }

    /// Gives an attribute to the op that the pipeline runs on, which lies outside every body that the pass sees.
    /// Panics unless `name` has the prefix of a dialect, as in `my.done`: such an attribute can make no op invalid.
    #[track_caller]
    pub fn set_anchor_attr(&mut self, name: &'static str, value: Attr) {
        assert!(name.contains('.'), "the attribute '{name}' needs the prefix of a dialect");
        self.anchor_attrs.push((name, value));
    }
}

impl Editor<'_> {
    /// Runs the lowering of `set` with this name on this body alone. It must need no symbols and no analysis.
    ///
    /// After an error the body may be half lowered, so the pass must fail.
    pub fn lower(&mut self, set: &'static RuleSet, name: &str) -> Result<(), Diagnostic> {
        let pass = set
            .passes
            .iter()
            .find(|pass| pass.name == name && pass.target().is_some_and(|target| target.preparations.is_empty()));
        let pass = pass.ok_or_else(|| {
            Diagnostic::error(Loc::UNKNOWN, format!("these rules have no lowering '{name}' that needs no analysis"))
        })?;
        let mut outcome = Outcome::default();
        Conversion::new(Rules::new(set, pass), true, Vec::new(), Vec::new()).run(self.ir, &mut outcome)?;
        *self.changed |= outcome.changed;
        let unmet = |symbol: &SymbolRequest| {
            format!("the lowering '{name}' needs the symbol @{}, so it must run as a pass", symbol.name)
        };
        outcome.symbols.first().map_or(Ok(()), |symbol| Err(Diagnostic::error(Loc::UNKNOWN, unmet(symbol))))
    }
}

struct Instance {
    run: PassFn,
    runs_once: bool,
}

impl Instance {
    fn edit(&self, ir: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic> {
        let mut context = PassContext::default();
        let result = (self.run)(&mut Editor { ir, changed: &mut outcome.changed }, &mut context);
        outcome.changed |= !context.anchor_attrs.is_empty();
        (outcome.warnings, outcome.anchor_attrs) = (context.diagnostics, context.anchor_attrs);
        result
    }
}

impl Pass for Instance {
    fn run(&self, ir: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic> {
        if self.runs_once { Ok(()) } else { self.edit(ir, outcome) }
    }

    fn finish(&self, _: &Scope, _: Op, body: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic> {
        if self.runs_once { self.edit(body, outcome) } else { Ok(()) }
    }
}
