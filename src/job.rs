//! What `mg-opt` and `mg-run` both do: read a module, verify it, and run passes over it.

use std::ops::Range;
use std::sync::Arc;

use mg_ir::{Diagnostic, Module, ParseOptions, Passes, Pipeline, Registry, RunOptions, Source};

use crate::timing::Timings;
use crate::{Failure, files};

pub(crate) struct Job {
    pub registry: Arc<Registry>,
    pub pipeline: Pipeline,
    pub parse: ParseOptions,
    pub run: RunOptions,
}

impl Job {
    /// Adds the passes that leave only the `llvm` dialect. Every `--emit` but `mlir`, and `mg-run`, end with them.
    pub(crate) fn lower_to_llvm(&mut self, passes: &Passes) -> Result<(), Failure> {
        [("convert-mg-to-affine", "strict"), ("convert-to-llvm", "strict"), ("reconcile-unrealized-casts", "")]
            .into_iter()
            .try_for_each(|(name, options)| self.pipeline.push(passes, name, options).map_err(Failure::Usage))
    }

    pub(crate) fn read(
        &self,
        source: &Arc<Source>,
        part: Range<usize>,
        timings: &mut Timings,
    ) -> Result<Module, Vec<Diagnostic>> {
        let parsed = timings.time("Parser", || Module::parse_range(&self.registry, source, part, self.parse));
        let module = parsed.map_err(|error| vec![error])?;
        timings.time("Verifier", || module.verify(self.run.serial)).map(|()| module)
    }

    /// What the passes have to say goes to `remarks` if they succeed, and is the error if they fail.
    pub(crate) fn transform(
        &self,
        module: &mut Module,
        remarks: &mut Vec<Diagnostic>,
        timings: &mut Timings,
    ) -> Result<(), Vec<Diagnostic>> {
        let report = self.pipeline.run(module, &self.run);
        files::tell(&report.dumps);
        for (pass, counts) in &report.statistics {
            let lines: String = counts.iter().map(|(name, count)| format!("  (S) {count:>6} {name}\n")).collect();
            files::tell(format!("{pass}\n{lines}").as_bytes());
        }
        report.timings.into_iter().for_each(|(depth, name, time)| timings.add(depth, name, time));
        if report.failed {
            return Err(report.diagnostics);
        }
        remarks.extend(report.diagnostics);
        if self.run.verify_each { Ok(()) } else { timings.time("Verifier", || module.verify(self.run.serial)) }
    }
}
