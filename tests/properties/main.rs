//! Properties that hold for any input, tried on seeded random ones or on very large ones.

mod arrays;
mod calls;
mod circuits;
mod damage;
mod engines;
mod formats;
mod graphs;
mod imports;
mod invariants;
mod matcher;
mod parametrics;
mod reading;
mod scale;
#[cfg(target_os = "linux")]
mod tensor_files;

use std::sync::Arc;

use mg_ir::{Module, ParseOptions, Passes, Pipeline, Registry, RuleSet, RunOptions, Source};
use mg_pdl::{Library, SourceFile};

fn try_parse(text: &str) -> Option<Module> {
    let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().copied()));
    let mut options = ParseOptions::default();
    options.allow_unregistered = true;
    Module::parse(&registry, &Arc::new(Source::new("input", text)), options)
        .ok()
        .filter(|module| module.verify(false).is_ok())
}

fn parse(text: &str) -> Module {
    try_parse(text).unwrap_or_else(|| panic!("not valid:\n{text}"))
}

fn interpret(files: impl IntoIterator<Item = SourceFile>) -> &'static RuleSet {
    let declarations = mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text));
    let library = Library::check(declarations.chain(files)).unwrap();
    library.interpret(mg_dialects::DIALECTS, mg_dialects::EXTERNS).unwrap()
}

fn pipeline(sets: &[&'static RuleSet], names: &[&str]) -> Pipeline {
    let (mut passes, mut pipeline) = (Passes::default(), Pipeline::default());
    sets.iter().for_each(|set| passes.add_rules(set));
    names.iter().for_each(|name| pipeline.push(&passes, name, "").unwrap());
    pipeline
}

fn built_in(names: &[&str]) -> Pipeline {
    pipeline(&[&mg_patterns::RULES, &mg_lowering::RULES], names)
}

fn run_with(pipeline: &Pipeline, mut module: Module, options: RunOptions) -> Module {
    let report = pipeline.run(&mut module, &options);
    assert!(!report.failed, "{:?}", report.diagnostics);
    module
}

fn run(pipeline: &Pipeline, module: Module) -> Module {
    run_with(pipeline, module, RunOptions::default())
}
