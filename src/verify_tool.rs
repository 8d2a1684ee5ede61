//! `mg-rules verify`: proves or tests rules, and shows a counterexample to each that is wrong.

use std::fmt::Write;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use mg_pdl::{Effort, Findings, Library, Mutant, Outcome, Role, Solver, SourceFile, Verdict, Verifier};
use serde_json::{Value, json};

use crate::counterexample::{Shown, given_name};
use crate::{Failure, Tool, files};

pub(crate) fn command() -> Command {
    let option = |name, value, help| Arg::new(name).long(name).value_name(value).help(help);
    let solvers = PossibleValuesParser::new(Solver::NAMES.into_iter().chain(["none"]));
    Command::new("verify").about("Prove or test that the result of each rule refines its source").args([
        option("solver", "NAME", "The SMT solver; by default the first that is on the path").value_parser(solvers),
        option("time-limit", "SECONDS", "For one query; 2 by default, and 30 times that on the smallest types")
            .value_parser(seconds),
        option("cases", "N", "Random inputs for each instance that is not proved, and random shapes; 2000 by default")
            .value_parser(value_parser!(u32).range(1..)),
        option("rule", "NAME", "Only this rule; may be repeated").action(ArgAction::Append),
        option("format", "FORMAT", "How to report").value_parser(["text", "json"]).default_value("text"),
        option("counterexamples", "FOLDER", "Where to write them; by default a new temporary folder")
            .value_parser(value_parser!(PathBuf)),
        option("threads", "N", "By default one for each core").value_parser(value_parser!(u16).range(1..)),
        Arg::new("allow-unchecked")
            .long("allow-unchecked")
            .action(ArgAction::SetTrue)
            .help("Exit with 0 even if some rules are not checkable, or there are none"),
        Arg::new("mutate")
            .long("mutate")
            .action(ArgAction::SetTrue)
            .help("Change each op, literal and guard in turn, and list the changes that are not refuted"),
    ])
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds above 0, and at most a million")
}

/// Reads every declaration, as a mutant may have an op that the files do not name.
pub(crate) fn check_whole(files: Vec<SourceFile>) -> Result<Library, Findings> {
    let read = |file: SourceFile| if file.role() == Role::OnDemand { file.with_role(Role::Known) } else { file };
    Library::check(files.into_iter().map(read))
}

pub(crate) fn run(tool: &Tool, library: &Library, matches: &ArgMatches) -> Result<(), Failure> {
    let is_watched = std::io::stderr().is_terminal();
    let progress = |done, total| {
        if is_watched {
            let line = if done < total { format!("Verifying: {done} of {total}") } else { String::new() };
            files::tell(format!("\r\x1b[K{line}").as_bytes());
        }
    };
    let verifier = Verifier { library, externs: &tool.externs(), effort: effort(matches)?, progress: &progress };
    let names: Vec<&String> = matches.get_many("rule").into_iter().flatten().collect();
    if let Some(unknown) = names.iter().find(|name| !verifier.has_rule(name)) {
        return Err(Failure::Usage(format!("these files have no rule '{unknown}'")));
    }
    let wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| *wanted == name);
    let is_json = matches.get_one::<String>("format").is_some_and(|format| format == "json");
    if matches.get_flag("mutate") {
        let of_rules = verifier.mutate(wanted).map_err(solver_failure)?;
        let (count, unchecked) = (of_rules.len(), of_rules.iter().filter(|mutants| mutants.is_none()).count());
        let all: Vec<Mutant> = of_rules.into_iter().flatten().flatten().collect();
        files::write(None, &[mutants(&all, is_json).into_bytes()])?;
        return require_checked(count, unchecked, matches);
    }

    let (verdicts, mut folder) =
        (verifier.verify(wanted).map_err(solver_failure)?, matches.get_one::<PathBuf>("counterexamples").cloned());
    let mut shown = Vec::new();
    for verdict in &verdicts {
        let show = |counterexample| Shown::write(verdict, counterexample, prepared(&mut folder)?);
        shown.push(verdict.counterexample.as_ref().map(show).transpose()?);
    }
    let solver = verifier.effort.solver.as_ref().map(Solver::name);
    let report = if is_json {
        let rules: Vec<Value> =
            verdicts.iter().zip(&shown).map(|(verdict, shown)| as_json(verdict, shown.as_ref())).collect();
        format!("{:#}\n", json!({ "solver": solver, "rules": rules }))
    } else {
        let faults = verdicts.iter().zip(&shown).filter_map(|(verdict, shown)| Some(shown.as_ref()?.explain(verdict)));
        files::tell(faults.collect::<String>().as_bytes());
        as_text(&verdicts, solver)
    };
    files::write(None, &[report.into_bytes()])?;
    if shown.iter().any(Option::is_some) {
        return Err(Failure::Input(None));
    }
    let unchecked = verdicts.iter().filter(|verdict| verdict.outcome == Outcome::NotCheckable).count();
    require_checked(verdicts.len(), unchecked, matches)
}

fn solver_failure(how: String) -> Failure {
    Failure::Input(Some(format!("{how}; mend it, or choose another or none with --solver")))
}

/// Of `count` rules, so many are `unchecked`.
fn require_checked(count: usize, unchecked: usize, matches: &ArgMatches) -> Result<(), Failure> {
    let fault = match (count, unchecked) {
        _ if matches.get_flag("allow-unchecked") => return Ok(()),
        (0, _) => "these files have no rule to verify".into(),
        (_, 0) => return Ok(()),
        (_, 1) => "1 rule could not be checked".into(),
        _ => format!("{unchecked} rules could not be checked"),
    };
    Err(Failure::Input(Some(format!("{fault}; pass --allow-unchecked to accept that"))))
}

fn effort(matches: &ArgMatches) -> Result<Effort, Failure> {
    let mut effort = Effort::default();
    if let Some(name) = matches.get_one::<String>("solver") {
        effort.solver = Solver::named(name);
        if effort.solver.is_none() && name != "none" {
            return Err(Failure::Usage(format!("'{name}' is not on the path; install it, or pass --solver=none")));
        }
    }
    effort.time_limit = matches.get_one("time-limit").copied().unwrap_or(effort.time_limit);
    effort.cases = matches.get_one::<u32>("cases").map_or(effort.cases, |&cases| cases.into());
    effort.threads = matches.get_one::<u16>("threads").map_or(effort.threads, |&threads| threads.into());
    Ok(effort)
}

/// The folder for counterexamples, which is made only once there is one.
fn prepared(folder: &mut Option<PathBuf>) -> Result<&Path, Failure> {
    let made = match folder.take() {
        Some(given) => std::fs::create_dir_all(&given).map(|()| given),
        None => tempfile::Builder::new().prefix("mg-counterexamples-").tempdir().map(tempfile::TempDir::keep),
    };
    Ok(folder.insert(
        made.map_err(|error| Failure::Input(Some(format!("cannot make a folder for counterexamples: {error}"))))?,
    ))
}

/// How many there are of each outcome, in words.
fn tally(outcomes: impl Iterator<Item = Outcome> + Clone) -> String {
    let count = |wanted: Outcome| {
        format!("{} {}", outcomes.clone().filter(|&outcome| outcome == wanted).count(), wanted.name())
    };
    Outcome::ALL.map(count).join(", ")
}

fn as_text(verdicts: &[Verdict], solver: Option<&str>) -> String {
    let mut out = String::new();
    for verdict in verdicts {
        let name = given_name(verdict).map(|name| format!(" {name}:")).unwrap_or_default();
        _ = writeln!(out, "{}:{}:{name} {verdict}", verdict.path, verdict.line);
    }
    let means = solver.map_or("with no solver; z3 or cvc5 can prove more".into(), |name| format!("with {name}"));
    format!("{out}{} ({means})\n", tally(verdicts.iter().map(|verdict| verdict.outcome)))
}

fn as_json(verdict: &Verdict, shown: Option<&Shown>) -> Value {
    let joined = |usual: &[String], others: &[String]| [usual, others].concat();
    json!({
        "rule": verdict.rule,
        "path": verdict.path,
        "line": verdict.line,
        "verdict": verdict.outcome.name(),
        "summary": verdict.to_string(),
        "proved": joined(&verdict.proved, &verdict.also_proved),
        "exhausted": verdict.exhausted,
        "sampled": joined(&verdict.sampled, &verdict.also_tested),
        "timed_out": verdict.timed_out,
        "unmet": verdict.unmet,
        "uncomputed": verdict.uncomputed,
        "cases": verdict.cases,
        "shapes": verdict.shapes,
        "reason": verdict.reason,
        "seconds": verdict.time.as_secs_f64(),
        "counterexample": shown.map(Shown::as_json),
    })
}

fn mutants(mutants: &[Mutant], is_json: bool) -> String {
    if is_json {
        let entry = |Mutant { rule, root, change, outcome, .. }: &Mutant| json!({ "rule": rule, "root": root, "change": change, "verdict": outcome.name() });
        return format!("{:#}\n", json!({ "mutants": mutants.iter().map(entry).collect::<Vec<_>>() }));
    }
    let mut out = String::new();
    for Mutant { rule, root, change, outcome, .. } in mutants.iter().filter(|mutant| mutant.outcome != Outcome::Refuted)
    {
        _ = writeln!(out, "{rule} on {root} {change}: {}", outcome.name());
    }
    format!("{out}{} mutants: {}\n", mutants.len(), tally(mutants.iter().map(|mutant| mutant.outcome)))
}
