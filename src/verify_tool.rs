//! `mg-rules verify`: proves or tests rules, and shows a counterexample to each that is wrong.

use std::fmt::Write;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use mg_pdl::{Library, Mutant, Outcome, Scaffold, Solver, Verdict, Verifier, Workshop};
use serde_json::{Value, json};

use crate::counterexample::{Shown, given_name};
use crate::effort::{self, require_checked, solver_failure};
use crate::wrong_program::ShownProgram;
use crate::{Failure, Tool, files, loading};

pub(crate) fn command() -> Command {
    let option = |name, value, help| Arg::new(name).long(name).value_name(value).help(help);
    Command::new("verify")
        .about("Prove or test that the result of each rule refines its source")
        .args(effort::flags())
        .args([
            option("rule", "NAME", "Only this rule; may be repeated").action(ArgAction::Append),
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

fn workshop(tool: &Tool, library: &Library) -> Result<Workshop, Failure> {
    let scaffold = Scaffold {
        function: "func.func",
        call: "func.call",
        constants: vec!["arith.constant", "func.constant"],
        fillers: vec![
            "arith.addi",
            "arith.subi",
            "arith.muli",
            "arith.subf",
            "arith.mulf",
            "arith.cmpi",
            "arith.index_cast",
            "func.call",
            "memref.alloc",
            "memref.load",
            "memref.store",
            "scf.for",
            "scf.if",
            "cf.cond_br",
        ],
    };
    let library = tool.check_meanings(&Vec::from_iter(library.own_files().cloned()))?;
    Workshop::new(library, &tool.dialects, &tool.externs(), tool.passes(), &scaffold)
        .map_err(|findings| loading::report(&findings))
}

pub(crate) fn run(tool: &Tool, library: &Library, matches: &ArgMatches) -> Result<(), Failure> {
    let is_watched = std::io::stderr().is_terminal();
    let progress = |done, total| {
        if is_watched {
            let line = if done < total { format!("Verifying: {done} of {total}") } else { String::new() };
            files::tell(format!("\r\x1b[K{line}").as_bytes());
        }
    };
    let mut effort = effort::read(matches)?;
    effort.threads = matches.get_one::<u16>("threads").map_or(effort.threads, |&threads| threads.into());
    let verifier =
        Verifier { workshop: &workshop(tool, library)?, externs: &tool.externs(), effort, progress: &progress };
    let names: Vec<&String> = matches.get_many("rule").into_iter().flatten().collect();
    if let Some(unknown) = names.iter().find(|name| !verifier.has_rule(name)) {
        return Err(Failure::Usage(format!("these files have no rule '{unknown}'")));
    }
    let wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| *wanted == name);
    let is_json = effort::is_json(matches);
    if matches.get_flag("mutate") {
        let of_rules = verifier.mutate(wanted).map_err(|how| solver_failure(&how))?;
        let (count, unchecked) = (of_rules.len(), of_rules.iter().filter(|mutants| mutants.is_none()).count());
        let all: Vec<Mutant> = of_rules.into_iter().flatten().flatten().collect();
        files::write(None, &[mutants(&all, is_json).into_bytes()])?;
        return require_checked("rule", count, unchecked, matches);
    }

    let (verdicts, mut folder) = (
        verifier.verify(wanted).map_err(|how| solver_failure(&how))?,
        matches.get_one::<PathBuf>("counterexamples").cloned(),
    );
    // For each verdict, its counterexample in words and as JSON.
    let mut shown = Vec::new();
    for verdict in &verdicts {
        shown.push(match (&verdict.counterexample, &verdict.wrong_program) {
            (Some(found), _) => Some(
                Shown::write(verdict, found, prepared(&mut folder)?).map(|it| (it.explain(verdict), it.as_json()))?,
            ),
            (_, Some(found)) => Some(
                ShownProgram::write(verdict, found, prepared(&mut folder)?)
                    .map(|it| (it.explain(verdict), it.as_json()))?,
            ),
            _ => None,
        });
    }
    let report = if is_json {
        let rules =
            verdicts.iter().zip(&shown).map(|(verdict, shown)| as_json(verdict, shown.as_ref().map(|(_, json)| json)));
        format!(
            "{:#}\n",
            json!({ "solver": verifier.effort.solver.as_ref().map(Solver::name), "rules": Vec::from_iter(rules) })
        )
    } else {
        shown.iter().flatten().for_each(|(words, _)| files::tell(words.as_bytes()));
        as_text(&verdicts, &effort::means(&verifier.effort))
    };
    files::write(None, &[report.into_bytes()])?;
    if shown.iter().any(Option::is_some) {
        return Err(Failure::Input(None));
    }
    let unchecked = verdicts.iter().filter(|verdict| verdict.outcome == Outcome::NotCheckable).count();
    require_checked("rule", verdicts.len(), unchecked, matches)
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

fn as_text(verdicts: &[Verdict], means: &str) -> String {
    let mut out = String::new();
    for verdict in verdicts {
        let name = given_name(verdict).map(|name| format!(" {name}:")).unwrap_or_default();
        _ = writeln!(out, "{}:{}:{name} {verdict}", verdict.path, verdict.line);
    }
    format!("{out}{} ({means})\n", tally(verdicts.iter().map(|verdict| verdict.outcome)))
}

fn as_json(verdict: &Verdict, shown: Option<&Value>) -> Value {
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
        "programs": verdict.programs,
        "proved_programs": verdict.proved_programs,
        "unreached": verdict.unreached,
        "reason": verdict.reason,
        "seconds": verdict.time.as_secs_f64(),
        "counterexample": shown,
    })
}

fn mutants(mutants: &[Mutant], is_json: bool) -> String {
    if is_json {
        let entry = |Mutant { rule, root, change, outcome, is_idle, .. }: &Mutant| json!({ "rule": rule, "root": root, "change": change, "verdict": outcome.name(), "idle": is_idle });
        return format!("{:#}\n", json!({ "mutants": mutants.iter().map(entry).collect::<Vec<_>>() }));
    }
    let (idle, active): (Vec<&Mutant>, Vec<&Mutant>) = mutants.iter().partition(|mutant| mutant.is_idle);
    let mut out = String::new();
    for Mutant { rule, root, change, outcome, .. } in active.iter().filter(|mutant| mutant.outcome != Outcome::Refuted)
    {
        _ = writeln!(out, "{rule} on {root} {change}: {}", outcome.name());
    }
    if !idle.is_empty() {
        _ = writeln!(
            out,
            "{} mutants made nothing of any program but what their rules make, and are left out",
            idle.len()
        );
    }
    format!("{out}{} mutants: {}\n", active.len(), tally(active.iter().map(|mutant| mutant.outcome)))
}
