//! `mg-rules test`: runs the examples in the doc comments of rules.

use std::sync::Arc;

use mg_ir::{Diagnostic, Module, ParseOptions, Pipeline, RuleSet, RunOptions, Source};
use mg_pdl::{Example, Library};

use crate::{Failure, Tool, files};

pub(crate) fn run(mut tool: Tool, library: Library) -> Result<(), Failure> {
    let examples = library.examples();
    let rules = tool.interpret(library)?;
    tool.add(rules);
    let faults = examples.iter().filter_map(|example| Some((example, run_example(&tool, rules, example).err()?)));
    let failed = faults
        .map(|(example, fault)| {
            files::tell(format!("{}:{}: error: {}\n", example.path, example.line, fault.trim_end()).as_bytes())
        })
        .count();
    let passed = examples.len() - failed;
    let plural = if passed == 1 { "" } else { "s" };
    files::write(None, &[format!("{passed} example{plural} passed, {failed} failed\n").into_bytes()])?;
    if failed == 0 { Ok(()) } else { Err(Failure::Input(None)) }
}

fn run_example(
    tool: &Tool,
    rules: &'static RuleSet,
    Example { rule, path, pass, claim, options, text, .. }: &Example,
) -> Result<(), String> {
    if !matches!(&**claim, "rewrites" | "leaves") {
        return Err(format!("an example of {rule} must start with ```mlir rewrites, or with ```mlir leaves"));
    }
    let mut pipeline = Pipeline::default();
    match pass {
        Some(pass) => pipeline.push(&tool.passes(), pass, options)?,
        None => pipeline.push_rules(rules)?,
    }
    let source = Arc::new(Source::new(path, &**text));
    let rendered = |diagnostics: &[Diagnostic]| {
        diagnostics.iter().map(|diagnostic| diagnostic.render(&source)).collect::<String>()
    };
    let invalid = |errors: &[Diagnostic]| format!("an example of {rule} fails:\n{}", rendered(errors));
    let (mut parse, mut run) = (ParseOptions::default(), RunOptions::default());
    (parse.allow_unregistered, run.statistics, run.explain) = (true, true, Some(vec![rule.clone()]));
    let mut module = Module::parse(&Arc::new(tool.registry()), &source, parse).map_err(|error| invalid(&[error]))?;
    module.verify(true).map_err(|errors| invalid(&errors))?;
    let report = pipeline.run(&mut module, &run);
    match report.statistics.values().any(|counts| counts.contains_key(&format!("rule {rule}"))) {
        _ if report.failed => Err(invalid(&report.diagnostics)),
        fired if fired == (claim == "rewrites") => Ok(()),
        true => Err(format!("{rule} rewrites an example that it should leave:\n{}", rendered(&report.diagnostics))),
        false if report.diagnostics.is_empty() => Err(format!(
            "{rule} leaves an example that it should rewrite; its root is missing, unused, or taken by a better rule"
        )),
        false => Err(format!("{rule} leaves an example that it should rewrite:\n{}", rendered(&report.diagnostics))),
    }
}
