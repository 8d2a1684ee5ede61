//! One run of the tool: read, verify, transform and write each part of the input.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use mg_ir::{Diagnostic, Module, ParseOptions, Pipeline, Registry, RunOptions, Severity, Source};

use crate::timing::Timings;
use crate::{Failure, expectations, files};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Emit {
    Mlir,
    Llvm,
}

pub(crate) struct Job<'a> {
    pub registry: Arc<Registry>,
    pub pipeline: Pipeline,
    pub parse: ParseOptions,
    pub run: RunOptions,
    pub emit: Emit,
    pub split_marker: Option<&'a str>,
    pub output_marker: &'a str,
    pub verify_diagnostics: bool,
    pub timing: bool,
}

impl Job<'_> {
    pub(crate) fn run(&self, input: Option<&Path>, output: Option<&Path>) -> Result<(), Failure> {
        let mut timings = Timings::new();
        let source = Arc::new(timings.time("Reading", || files::read(input))?);
        let (parts, mut outputs, mut failed) = (self.parts(&source), Vec::new(), false);
        for (index, part) in parts.iter().enumerate() {
            outputs.extend((index > 0).then(|| format!("{}\n", self.output_marker).into_bytes()));
            let mut diagnostics = Vec::new();
            outputs.extend(self.compile(&source, part.clone(), &mut diagnostics, &mut timings, parts.len() == 1));
            if self.verify_diagnostics {
                diagnostics = expectations::check(&source, part.clone(), &diagnostics);
            }
            failed |= diagnostics.iter().any(|diagnostic| diagnostic.severity() == Severity::Error);
            diagnostics.iter().for_each(|diagnostic| files::tell(diagnostic.render(&source).as_bytes()));
        }
        // The parts that did succeed are still shown, but they never replace a file.
        if !failed || output.is_none() {
            timings.time("Writing", || files::write(output, &outputs))?;
        }
        if self.timing {
            files::tell(timings.report().as_bytes());
        }
        if failed { Err(Failure::Input(None)) } else { Ok(()) }
    }

    fn parts(&self, source: &Source) -> Vec<Range<usize>> {
        let (text, marker) = (source.text(), self.split_marker.unwrap_or_default());
        let (mut parts, mut start) = (Vec::new(), 0);
        for at in self.split_marker.into_iter().flat_map(|marker| memchr::memmem::find_iter(text, marker)) {
            // A longer line of dashes is only a comment.
            if !(marker.ends_with('-') && text.get(at + marker.len()) == Some(&b'-')) {
                parts.push(std::mem::replace(&mut start, at + marker.len())..at);
            }
        }
        parts.push(start..text.len());
        parts
    }

    /// The output for one part, unless there is an error among `diagnostics`.
    fn compile(
        &self,
        source: &Arc<Source>,
        part: Range<usize>,
        diagnostics: &mut Vec<Diagnostic>,
        timings: &mut Timings,
        is_last: bool,
    ) -> Option<Vec<u8>> {
        let parsed = timings.time("Parser", || Module::parse_range(&self.registry, source, part, self.parse));
        let mut module = parsed.map_err(|error| diagnostics.push(error)).ok()?;
        timings
            .time("Verifier", || module.verify(self.run.serial))
            .map_err(|errors| diagnostics.extend(errors))
            .ok()?;
        let report = self.pipeline.run(&mut module, &self.run);
        files::tell(&report.dumps);
        for (pass, counts) in &report.statistics {
            let lines: String = counts.iter().map(|(name, count)| format!("  (S) {count:>6} {name}\n")).collect();
            files::tell(format!("{pass}\n{lines}").as_bytes());
        }
        diagnostics.extend(report.diagnostics);
        report.timings.into_iter().for_each(|(depth, name, time)| timings.add(depth, name, time));
        if report.failed {
            return None;
        }
        if !self.run.verify_each {
            timings
                .time("Verifier", || module.verify(self.run.serial))
                .map_err(|errors| diagnostics.extend(errors))
                .ok()?;
        }
        let text = timings.time("Output", || match self.emit {
            Emit::Mlir => Ok(module.print(self.run.print)).map(|mut text| {
                text.push(b'\n');
                text
            }),
            Emit::Llvm => mg_lowering::export_llvm_ir(&module).map(String::into_bytes),
        });
        if is_last {
            // The process is about to end, which frees memory faster than we can.
            std::mem::forget(module);
        }
        text.map_err(|error| diagnostics.push(error)).ok()
    }
}
