//! One sweep of the greedy driver with four-op rules, on one thread. `MG_INPUT` may name a file to sweep.

use std::sync::Arc;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use mg_ir::{Ir, Module, ParseOptions, Pipeline, Registry, RuleSet, RunOptions, Source};
use mg_pdl::{Library, SourceFile};

static COMPILED: &[(&str, &RuleSet)] = include!(concat!(env!("OUT_DIR"), "/list.rs"));

fn input() -> Module {
    let text = match std::env::var_os("MG_INPUT") {
        Some(path) => std::fs::read(path).expect("the input can be read"),
        None => mg_workloads::functions(800, 250, 1).into(),
    };
    let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().copied()));
    Module::parse(&registry, &Arc::new(Source::new("input", text)), ParseOptions::default()).expect("it is valid")
}

fn count_ops(ir: &Ir) -> u64 {
    let mut count = 0;
    ir.roots().iter().for_each(|&root| ir.walk(root, &mut |op| count += 1 + ir.body(op).map_or(0, count_ops)));
    count
}

fn interpreted(compiled: &RuleSet) -> &'static RuleSet {
    let files = mg_declarations::FILES.iter().chain(compiled.sources).map(|&(path, text)| SourceFile::new(path, text));
    Library::check(files)
        .and_then(|library| library.interpret(mg_dialects::DIALECTS, &[]))
        .expect("the rules are valid")
}

fn sweep(criterion: &mut Criterion) {
    let (module, mut options, mut group) = (input(), RunOptions::default(), criterion.benchmark_group("sweep"));
    (options.serial, options.verify_each) = (true, false);
    group.throughput(Throughput::Elements(count_ops(module.ir())));
    for &(name, compiled) in COMPILED {
        for (engine, rules) in [("compiled", compiled), ("interpreted", interpreted(compiled))] {
            let mut pipeline = Pipeline::default();
            pipeline.push_rules(rules).expect("the rules name no pass");
            let run = |module: &mut Module| assert!(!pipeline.run(module, &options).failed);
            group.bench_function(format!("{name}, {engine}"), |bencher| {
                bencher.iter_batched_ref(|| module.clone(), run, BatchSize::PerIteration);
            });
        }
    }
}

criterion_group!(benches, sweep);
criterion_main!(benches);
