//! `mg-rules compare`: whether each function of one module refines its namesake in another.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use mg_ir::{Diagnostic, Loc, Module, ParseOptions};
use mg_pdl::{Comparer, Difference, Refinement};
use serde_json::json;

use crate::{Failure, Tool, effort, files};

pub(crate) fn command() -> Command {
    let file = |name, value, help| {
        Arg::new(name).value_name(value).required(true).value_parser(value_parser!(PathBuf)).help(help)
    };
    let about =
        "Test and prove that each function of one module refines its namesake in another, or show where it does not";
    Command::new("compare").about(about).args(effort::flags()).args([
        file("before", "A.mlir", "The module before a pass"),
        file("after", "B.mlir", "The module after it; standard input if it is `-`"),
        Arg::new("function")
            .long("function")
            .value_name("NAME")
            .action(ArgAction::Append)
            .help("Only this function; may be repeated"),
        Arg::new("load-rules")
            .long("load-rules")
            .value_name("FILE.pdl")
            .value_parser(value_parser!(PathBuf))
            .action(ArgAction::Append)
            .help("Add the dialects of this file, with their meanings"),
        Arg::new("strict")
            .long("strict")
            .action(ArgAction::SetTrue)
            .help("Also pass poison, and refuse new leaks and runs that do not end, as `verify` does"),
        Arg::new("allow-unchecked")
            .long("allow-unchecked")
            .action(ArgAction::SetTrue)
            .help("Exit with 0 even if some functions are not checkable, or there are none"),
    ])
}

/// An error at `loc`, which shows the input and what both sides do with it.
pub(crate) fn fault(loc: Loc, headline: &str, difference: &Difference, sides: [&str; 2]) -> Diagnostic {
    Diagnostic::error(loc, format!("{headline}\n{}", difference.explain(sides).trim_end()))
}

/// The kind of a verdict, and all of it in words.
fn words(refinement: &Refinement) -> (&'static str, String) {
    match refinement {
        Refinement::Unchanged => ("proved", "proved, as it is unchanged".into()),
        Refinement::Proved(reach) => ("proved", format!("proved for all inputs{}", reach.limits())),
        Refinement::Tested(1) => ("tested", "tested on 1 input".into()),
        Refinement::Tested(count) => ("tested", format!("tested on {count} inputs")),
        Refinement::Unknown(why, _) => ("not checkable", format!("not checkable: {}", why.message())),
        Refinement::Differs(_) => ("refuted", "refuted".into()),
    }
}

pub(crate) fn run(mut tool: Tool, matches: &ArgMatches) -> Result<(), Failure> {
    let loaded = Vec::from_iter(matches.get_many::<PathBuf>("load-rules").into_iter().flatten().cloned());
    if !loaded.is_empty() {
        let rules = tool.interpret(tool.check_with(&mg_pdl::Library::check, &loaded)?)?;
        tool.add(rules);
    }
    let registry = Arc::new(tool.registry());
    let read = |name| {
        let (source, mut options) =
            (Arc::new(files::read(crate::command_line::path(matches, name))?), ParseOptions::default());
        options.allow_unregistered = true;
        let module = Module::parse(&registry, &source, options).map_err(|error| vec![error]);
        module.and_then(|module| module.verify(false).map(|()| module)).map_err(|errors| {
            files::report(&errors, &source);
            Failure::Input(None)
        })
    };
    let (before, after, meanings, effort) = (read("before")?, read("after")?, tool.meanings()?, effort::read(matches)?);
    let names: Vec<&String> = matches.get_many("function").into_iter().flatten().collect();
    let mut comparer = Comparer::new(&meanings, &effort);
    comparer.is_strict = matches.get_flag("strict");
    let found =
        comparer.compare(&before, &after, |name| names.is_empty() || names.iter().any(|wanted| *wanted == name));
    comparer.failure().map_or(Ok(()), |how| Err(effort::solver_failure(how)))?;
    if let Some(unknown) = names.iter().find(|name| found.iter().all(|(known, ..)| known != **name)) {
        return Err(Failure::Usage(format!("these files have no function '{unknown}' to compare")));
    }

    let (mut text, mut entries) = (String::new(), Vec::new());
    let sides = [&before, &after].map(|module| module.source().name().to_string());
    for (name, loc, refinement) in &found {
        let ((verdict, summary), mut difference) = (words(refinement), json!(null));
        _ = writeln!(text, "@{name}: {summary}");
        if let Refinement::Differs(found) = refinement {
            let undefined = found.fault.as_ref().map(Diagnostic::message);
            difference =
                json!({ "inputs": found.inputs, "before": found.before, "after": found.after, "fault": undefined });
            if !effort::is_json(matches) {
                files::report(
                    &[fault(*loc, &format!("@{name} is not refined"), found, [&sides[0], &sides[1]])],
                    before.source(),
                );
                files::report(found.fault.as_slice(), after.source());
            }
        }
        entries.push(json!({ "function": name, "verdict": verdict, "summary": summary, "difference": difference }));
    }
    let count = |kind| found.iter().filter(|(.., refinement)| words(refinement).0 == kind).count();
    let tally =
        ["proved", "tested", "not checkable", "refuted"].map(|kind| format!("{} {kind}", count(kind))).join(", ");
    let report = match effort::is_json(matches) {
        true => format!(
            "{:#}\n",
            json!({ "solver": effort.solver.as_ref().map(mg_pdl::Solver::name), "functions": entries })
        ),
        false => format!("{text}{tally} ({})\n", effort::means(&effort)),
    };
    files::write(None, &[report.into_bytes()])?;
    if count("refuted") > 0 {
        Err(Failure::Input(None))
    } else {
        effort::require_checked("function", found.len(), count("not checkable"), matches)
    }
}
