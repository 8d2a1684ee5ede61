//! `--check-rewrites`: compares a module with what each pass makes of it, and finds the firing that first goes wrong.

use std::sync::Arc;

use mg_ir::{Diagnostic, Firings, Module, Pipeline, PrintOptions, Severity, Source};
use mg_pdl::{Comparer, Difference, Effort, Meanings, Refinement};

use crate::compare_tool;
use crate::job::Job;
use crate::timing::Timings;

pub(crate) struct CheckedPasses {
    meanings: Meanings,
    effort: Effort,
    passes: Vec<(&'static str, Pipeline)>,
}

/// A module as text, from which copies are made. They keep its locations.
struct Saved(Arc<Source>);

impl Saved {
    fn of(module: &Module) -> Self {
        let mut options = PrintOptions::default();
        (options.generic, options.debug_info) = (true, true);
        Self(Arc::new(Source::new("", module.print(options))))
    }

    fn copy(&self, job: &Job) -> Result<Module, Vec<Diagnostic>> {
        Module::parse(&job.registry, &self.0, job.parse).map_err(|error| vec![error])
    }
}

impl CheckedPasses {
    pub(crate) fn new(meanings: Meanings, pipeline: Pipeline) -> Self {
        Self { meanings, effort: Effort::default(), passes: pipeline.into_passes() }
    }

    pub(crate) fn run(
        &self,
        job: &Job,
        module: &mut Module,
        remarks: &mut Vec<Diagnostic>,
        timings: &mut Timings,
    ) -> Result<(), Vec<Diagnostic>> {
        let (mut comparer, mut unchecked) = (Comparer::new(&self.meanings, &self.effort), Vec::new());
        for (pass, pipeline) in &self.passes {
            let saved = Saved::of(module);
            job.run_pipeline(pipeline, module, remarks, timings)?;
            if Saved::of(module).0.text() == saved.0.text() {
                continue;
            }
            let before = saved.copy(job)?;
            for (name, loc, refinement) in timings.time("Comparing", || comparer.compare(&before, module, |_| true)) {
                match refinement {
                    Refinement::Differs(difference) => {
                        let (culprit, difference) =
                            first_wrong_firing(job, pipeline, &saved, &name, &mut comparer, *difference)?;
                        let (loc, subject) = culprit.unwrap_or((loc, format!("'{pass}'")));
                        let headline = format!("in the pass '{pass}', {subject} changes what @{name} does");
                        let fault = compare_tool::fault(loc, &headline, &difference, ["before, it", "after, it"]);
                        return Err([fault].into_iter().chain(difference.fault).collect());
                    }
                    Refinement::Unknown(why, _) if !unchecked.contains(&name) => {
                        let message = format!("what '{pass}' does to @{name} is not checked: {}", why.message());
                        remarks.push(Diagnostic::new(Severity::Warning, why.loc(), message));
                        unchecked.push(name);
                    }
                    _ => {}
                }
            }
        }
        comparer.failure().map_or(Ok(()), |how| Err(vec![Diagnostic::error(module.ir().loc(module.root()), how)]))
    }
}

/// The place of a firing, and what it is in words.
type Culprit = Option<(mg_ir::Loc, String)>;

/// `pipeline` changes what `function` does. Looks for a number of firings with which it does so, but not with one less.
fn first_wrong_firing(
    job: &Job,
    pipeline: &Pipeline,
    saved: &Saved,
    function: &str,
    comparer: &mut Comparer,
    mut difference: Difference,
) -> Result<(Culprit, Difference), Vec<Diagnostic>> {
    let before = saved.copy(job)?;
    let run = |limit| {
        let (mut module, firings, mut options) =
            (saved.copy(job)?, Arc::new(Firings::up_to(limit)), mg_ir::RunOptions::default());
        (options.serial, options.firings) = (true, Some(firings.clone()));
        let is_whole = !pipeline.run(&mut module, &options).failed;
        Ok::<_, Vec<Diagnostic>>((is_whole.then_some(module), firings))
    };
    let log = run(usize::MAX)?.1.log().clone();
    let (mut right, mut wrong) = (0, log.len());
    while right < wrong {
        let middle = right.midpoint(wrong);
        match run(middle)?.0.and_then(|after| comparer.compare(&before, &after, |name| name == function).pop()) {
            Some((.., Refinement::Differs(found))) => (wrong, difference) = (middle, *found),
            _ => right = middle + 1,
        }
    }
    let culprit = wrong.checked_sub(1).map(|at| {
        let what = log[at].rule.map_or("folding".into(), |rule| format!("the rule {rule}"));
        (log[at].loc, format!("firing {wrong} of {}, {what} on this '{}',", log.len(), log[at].op))
    });
    Ok((culprit, difference))
}
