//! `mg-rules`: checks rule files, and runs the examples in their doc comments.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Arg, ArgAction, Command, value_parser};
use mg_ir::{Diagnostic, Module, ParseOptions, Pipeline, RuleSet, RunOptions, Source};
use mg_pdl::{Example, Library};

use crate::{Failure, Tool, command_line, files, format_tool, loading, show_tool, verify_tool};

pub(crate) fn run(tool: Tool) -> Result<(), Failure> {
    let paths =
        Arg::new("files").value_name("FILE.pdl").num_args(1..).required(true).value_parser(value_parser!(PathBuf));
    let overlaps = Arg::new("overlaps")
        .long("overlaps")
        .action(ArgAction::SetTrue)
        .help("Also warn of rules of equal rank that apply to one op, and whose results do not meet again");
    let command = Command::new(tool.name)
        .version(env!("CARGO_PKG_VERSION"))
        .about("The rule author's tool.")
        .arg_required_else_help(true)
        .args_conflicts_with_subcommands(true)
        .subcommand(
            Command::new("check")
                .about("Report the mistakes in rule files, which are taken together as `--load-rules` takes them")
                .arg(&paths)
                .arg(overlaps),
        )
        .subcommand(format_tool::command().arg(&paths))
        .subcommand(show_tool::command().arg(&paths))
        .subcommand(crate::lsp::command())
        .subcommand(verify_tool::command().arg(&paths))
        .subcommand(Command::new("test").about("Run the examples in the doc comments of rules").arg(&paths));
    let matches = command_line::parse(command, std::env::args_os())?;
    let Some((name, matches)) = matches.as_ref().and_then(|matches| matches.subcommand()) else { return Ok(()) };
    if name == "fmt" {
        return format_tool::run(tool.name, matches);
    }
    if name == "lsp" {
        return crate::lsp::run(&tool);
    }
    let checker =
        if name == "verify" && matches.get_flag("mutate") { verify_tool::check_whole } else { Library::check };
    let library =
        tool.check_with(checker, &matches.get_many("files").into_iter().flatten().cloned().collect::<Vec<_>>())?;
    if name == "verify" {
        return verify_tool::run(&tool, &library, matches);
    }
    if name == "show" {
        return show_tool::run(&library, matches);
    }
    if name == "test" {
        return test(tool, library);
    }
    if matches.get_flag("overlaps") {
        loading::report(&library.overlaps());
    }
    Ok(())
}

fn test(mut tool: Tool, library: Library) -> Result<(), Failure> {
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
