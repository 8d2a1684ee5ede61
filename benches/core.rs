//! The parser, the printer and the drivers, each alone and on one thread.

use std::sync::Arc;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use mg_ir::{Module, ParseOptions, Passes, Pipeline, PrintOptions, Registry, RunOptions, Source};

const FUNCTIONS: usize = 100;
const SIZE: usize = 250;
const OPS: Throughput = Throughput::Elements((FUNCTIONS * SIZE) as u64);

fn input() -> (Arc<Registry>, Arc<Source>, Module) {
    let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().copied()));
    let source = Arc::new(Source::new("input", mg_workloads::functions(FUNCTIONS, SIZE, 1)));
    let module = Module::parse(&registry, &source, ParseOptions::default()).expect("the workload is valid");
    (registry, source, module)
}

fn run(bencher: &mut criterion::Bencher, pipeline: &Pipeline, module: &Module) {
    let mut options = RunOptions::default();
    (options.serial, options.verify_each) = (true, false);
    bencher.iter_batched_ref(
        || module.clone(),
        |module| assert!(!pipeline.run(module, &options).failed),
        BatchSize::LargeInput,
    );
}

fn text(criterion: &mut Criterion) {
    let ((registry, source, module), mut group) = (input(), criterion.benchmark_group("text"));
    let mut options = PrintOptions::default();
    options.serial = true;
    group.throughput(OPS);
    group
        .bench_function("parse", |bencher| bencher.iter(|| Module::parse(&registry, &source, ParseOptions::default())));
    group.bench_function("verify", |bencher| bencher.iter(|| module.verify(true)));
    group.bench_function("print", |bencher| bencher.iter(|| module.print(options)));
}

fn drivers(criterion: &mut Criterion) {
    let ((.., module), mut passes, mut group) = (input(), Passes::default(), criterion.benchmark_group("driver"));
    passes.add_rules(&mg_patterns::RULES);
    passes.add_rules(&mg_lowering::RULES);
    group.throughput(OPS);
    for name in ["canonicalize", "cse", "convert-to-llvm"] {
        let mut pipeline = Pipeline::default();
        pipeline.push(&passes, name, "").expect("the pass exists");
        group.bench_function(name, |bencher| run(bencher, &pipeline, &module));
    }
}

criterion_group!(benches, text, drivers);
criterion_main!(benches);
