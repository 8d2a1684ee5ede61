//! What `mg-rules verify` and `mg-rules compare` share: how hard to try, and what to make of what is left unchecked.

use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, value_parser};
use mg_pdl::{Effort, Solver};

use crate::Failure;

pub(crate) fn flags() -> [Arg; 4] {
    let option = |name, value, help| Arg::new(name).long(name).value_name(value).help(help);
    let solvers = PossibleValuesParser::new(Solver::NAMES.into_iter().chain(["none"]));
    [
        option("solver", "NAME", "The SMT solver; by default the first that is on the path").value_parser(solvers),
        option("time-limit", "SECONDS", "For one query; 2 by default").value_parser(seconds),
        option("cases", "N", "Scales the number of random inputs, shapes and programs; 2000 by default")
            .value_parser(value_parser!(u32).range(1..)),
        option("format", "FORMAT", "How to report").value_parser(["text", "json"]).default_value("text"),
    ]
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds above 0, and at most a million")
}

pub(crate) fn read(matches: &ArgMatches) -> Result<Effort, Failure> {
    let mut effort = Effort::default();
    if let Some(name) = matches.get_one::<String>("solver") {
        effort.solver = Solver::named(name);
        if effort.solver.is_none() && name != "none" {
            return Err(Failure::Usage(format!("'{name}' is not on the path; install it, or pass --solver=none")));
        }
    }
    effort.time_limit = matches.get_one("time-limit").copied().unwrap_or(effort.time_limit);
    effort.cases = matches.get_one::<u32>("cases").map_or(effort.cases, |&cases| cases.into());
    Ok(effort)
}

pub(crate) fn is_json(matches: &ArgMatches) -> bool {
    matches.get_one::<String>("format").is_some_and(|format| format == "json")
}

pub(crate) fn means(effort: &Effort) -> String {
    effort
        .solver
        .as_ref()
        .map_or("with no solver; z3 or cvc5 can prove more".into(), |solver| format!("with {}", solver.name()))
}

pub(crate) fn solver_failure(how: &str) -> Failure {
    Failure::Input(Some(format!("{how}; mend it, or choose another or none with --solver")))
}

/// Of `count` things of this kind, so many are `unchecked`.
pub(crate) fn require_checked(kind: &str, count: usize, unchecked: usize, matches: &ArgMatches) -> Result<(), Failure> {
    let fault = match (count, unchecked) {
        _ if matches.get_flag("allow-unchecked") => return Ok(()),
        (0, _) => format!("these files have no {kind} to verify"),
        (_, 0) => return Ok(()),
        (_, 1) => format!("1 {kind} could not be checked"),
        _ => format!("{unchecked} {kind}s could not be checked"),
    };
    Err(Failure::Input(Some(format!("{fault}; pass --allow-unchecked to accept that"))))
}
