//! What `mg-opt` and `mg-run` both do: read a module, verify it, and run passes over it.

use std::ops::Range;
use std::sync::Arc;

use mg_gpu::Plan;
use mg_ir::{Diagnostic, Ir, Module, Op, ParseOptions, Passes, Pipeline, Registry, RunOptions, Source, TypeKind};
use mg_lowering::sparse::{TO_DENSE, has_sparse_tensors};

use crate::checked_passes::CheckedPasses;
use crate::timing::Timings;
use crate::tuning::Tuning;
use crate::{Tool, files, progress};

pub(crate) struct Job {
    pub registry: Arc<Registry>,
    pub passes: Passes,
    pub pipeline: Pipeline,
    pub parse: ParseOptions,
    pub run: RunOptions,
    pub tuning: Tuning,
    /// Whether parallel loops go to the pool of threads, which only native code has.
    pub uses_threads: bool,
    /// Whether the input must read back from its printed forms.
    pub checks_roundtrip: bool,
    /// Takes the place of the pipeline, if what each pass does is to be checked.
    pub checked: Option<CheckedPasses>,
}

impl Job {
    /// With no passes yet, and the default options.
    pub(crate) fn new(tool: &Tool, tuning: Tuning) -> Self {
        let (registry, passes) = (Arc::new(tool.registry()), tool.passes());
        let (pipeline, parse, run) = Default::default();
        Self {
            registry,
            passes,
            pipeline,
            parse,
            run,
            tuning,
            uses_threads: false,
            checks_roundtrip: false,
            checked: None,
        }
    }

    /// Adds what comes before the lowering, for code that is to run in this process.
    pub(crate) fn prepare_to_run(&mut self) -> Result<(), String> {
        self.uses_threads = true;
        self.check_sizes().and_then(|()| self.pipeline.push(&self.passes, "canonicalize", ""))
    }

    /// Has sizes tested at run time: those of the program as it is written, since passes take them to agree, and those
    /// of the ops that the pipeline makes.
    pub(crate) fn check_sizes(&mut self) -> Result<(), String> {
        let asked = std::mem::take(&mut self.pipeline);
        if !asked.is_empty() {
            self.pipeline.push(&self.passes, "check-sizes", "")?;
            self.pipeline.append(asked);
        }
        self.pipeline.push(&self.passes, "check-sizes", "")
    }

    pub(crate) fn read(
        &self,
        source: &Arc<Source>,
        part: Range<usize>,
        timings: &mut Timings,
    ) -> Result<Module, Vec<Diagnostic>> {
        progress::step("reading");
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
        progress::step("rewriting");
        match &self.checked {
            Some(checked) => checked.run(self, module, remarks, timings),
            None => self.run_pipeline(&self.pipeline, module, remarks, timings),
        }
    }

    /// Leaves only dense tensors.
    pub(crate) fn sparsify(
        &self,
        module: &mut Module,
        remarks: &mut Vec<Diagnostic>,
        timings: &mut Timings,
    ) -> Result<(), Vec<Diagnostic>> {
        if has_sparse_tensors(module.body()) { self.run_passes(TO_DENSE, module, remarks, timings) } else { Ok(()) }
    }

    /// Leaves only the `llvm` dialect. Every `--emit` of LLVM IR or native code, and `mg-run`, end with this.
    pub(crate) fn lower_to_llvm(
        &self,
        module: &mut Module,
        plan: &Plan,
        remarks: &mut Vec<Diagnostic>,
        timings: &mut Timings,
    ) -> Result<(), Vec<Diagnostic>> {
        progress::step("lowering");
        mg_lowering::check_index_width(module).map_err(|error| vec![error])?;
        module.inline_resources();
        self.sparsify(module, remarks, timings)?;
        let Some(passes) = plan.to_program(module, self.tuning.fast_math).map_err(|error| vec![error])? else {
            remarks.extend(plan.warnings(module));
            // Fusing and tiling also fold and remove dead ops, which a program with nothing for them is spared.
            if has_op(module.body(), &computes_tensors) {
                let passes = format!(
                    "convert-mg-to-linalg,convert-elementwise-to-linalg{{check-sizes}},linalg-fuse-elementwise-ops,{},
                     expand-large-splats,sink-splats",
                    self.tuning.fusing()
                );
                self.run_passes(&passes, module, remarks, timings)?;
            }
            self.run_passes("scf-forall-to-parallel,one-shot-bufferize{strict}", module, remarks, timings)?;
            if has_op(module.body(), &is_structured) {
                self.run_passes(&self.tuning.tiling(), module, remarks, timings)?;
            }
            if let Some(pass) = self.tuning.approximating() {
                self.run_passes(pass, module, remarks, timings)?;
            }
            if self.uses_threads && mg_lowering::has_parallel_loops(module.body()) {
                self.run_passes("share-parallel-loops", module, remarks, timings)?;
            }
            let passes = "convert-to-llvm{strict check-allocations},reconcile-unrealized-casts";
            return self.run_passes(passes, module, remarks, timings);
        };
        self.run_passes(&passes, module, remarks, timings)?;
        remarks.extend(plan.warnings(module));
        let passes = plan.to_calls(module).map_err(|error| vec![error])?;
        self.run_passes(passes, module, remarks, timings)
    }

    /// `passes` is the inside of a pipeline that runs on the module.
    pub(crate) fn run_passes(
        &self,
        passes: &str,
        module: &mut Module,
        remarks: &mut Vec<Diagnostic>,
        timings: &mut Timings,
    ) -> Result<(), Vec<Diagnostic>> {
        let pipeline = Pipeline::parse(&format!("builtin.module({passes})"), &self.passes, &self.registry);
        let pipeline = pipeline.map_err(|why| vec![Diagnostic::error(module.ir().loc(module.root()), why)])?;
        self.run_pipeline(&pipeline, module, remarks, timings)
    }

    pub(crate) fn run_pipeline(
        &self,
        pipeline: &Pipeline,
        module: &mut Module,
        remarks: &mut Vec<Diagnostic>,
        timings: &mut Timings,
    ) -> Result<(), Vec<Diagnostic>> {
        let report = pipeline.run(module, &self.run);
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

fn has_op(ir: &Ir, test: &impl Fn(&Ir, Op) -> bool) -> bool {
    let mut found = false;
    for &root in ir.roots() {
        ir.walk(root, &mut |op| found = found || test(ir, op) || ir.body(op).is_some_and(|body| has_op(body, test)));
    }
    found
}

fn is_structured(ir: &Ir, op: Op) -> bool {
    ir.def(op).traits.contains(mg_ir::Traits::STRUCTURED)
}

fn computes_tensors(ir: &Ir, op: Op) -> bool {
    ir.results(op).any(|result| matches!(ir.ty(result).kind(), TypeKind::Tensor { .. }))
        && (matches!(ir.opcode(op).dialect(), "mg" | "linalg" | "arith" | "math") || is_structured(ir, op))
}
