//! A conversation in SMT-LIB with a solver that runs as another process.

use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;

use super::process::Process;
use super::smt::Query;

/// The line that follows each reply.
const END: &str = "end-of-reply";

/// The most bytes in a reply.
const MAX_REPLY: usize = 1 << 20;

/// For a reply that takes no search.
const PROMPTLY: Duration = Duration::from_secs(20);

/// An SMT solver on the path.
#[derive(Clone)]
pub struct Solver {
    name: &'static str,
    path: PathBuf,
}

pub(crate) enum Answer {
    Never,
    /// The bits of some variables, for which the solver takes the claim to hold.
    For(Vec<(usize, u128)>),
    TimedOut,
    Unknown,
}

/// Why the solver must be stopped.
enum Break {
    TimedOut,
    Failed(String),
}

pub(crate) struct Session {
    solver: Solver,
    process: Option<Process>,
    /// What went wrong with the solver. It is asked nothing after that.
    pub failure: Option<String>,
    /// The queries that were found never to hold. Instances often differ in nothing that matters.
    settled: FxHashSet<String>,
}

impl Solver {
    /// The solvers that can be used, best first.
    pub const NAMES: [&str; 2] = ["z3", "cvc5"];

    /// The first of [`NAMES`](Self::NAMES) that is on the path.
    pub fn find() -> Option<Self> {
        Self::NAMES.into_iter().find_map(Self::named)
    }

    /// `z3` or `cvc5`, if it is on the path.
    pub fn named(name: &str) -> Option<Self> {
        let (name, folders) = (Self::NAMES.into_iter().find(|known| *known == name)?, std::env::var_os("PATH")?);
        let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
        let path = std::env::split_paths(&folders).map(|folder| folder.join(&file)).find(|path| path.is_file())?;
        Some(Self { name, path })
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    fn start(&self) -> Result<Process, Break> {
        let args: &[&str] = if self.name == "z3" { &["-in"] } else { &["--lang=smt2", "--incremental", "--fp-exp"] };
        let process = Process::start(Command::new(&self.path).args(args))
            .map_err(|error| Break::Failed(format!("it does not start: {error}")))?;
        _ = process.input.send("(set-option :produce-models true)\n(set-logic ALL)\n".into());
        Ok(process)
    }
}

impl Session {
    /// Starts the solver, and sees that it can tell a claim that may hold from one that cannot.
    pub(crate) fn new(solver: Solver) -> Self {
        let mut session = Self { solver, process: None, failure: None, settled: FxHashSet::default() };
        let mut ask = |claim| {
            let text = format!("(declare-const v0 (_ BitVec 4))\n(assert (= {claim} #x7))\n");
            session.ask(&Query { text, variables: vec![0], has_floats: false, is_coarse: false }, PROMPTLY)
        };
        let is_sound = matches!(ask("(bvadd v0 #x2)"), Answer::For(model) if model == [(0, 5)])
            && matches!(ask("(bvadd v0 v0)"), Answer::Never);
        if !is_sound {
            session.fail("it gives no right answer to a trivial query");
        }
        session
    }

    pub(crate) fn ask(&mut self, query: &Query, limit: Duration) -> Answer {
        if self.failure.is_some() {
            return Answer::Unknown;
        }
        if self.settled.contains(&query.text) {
            return Answer::Never;
        }
        match self.answer(query, limit) {
            Ok(answer) => {
                self.settled.extend(matches!(answer, Answer::Never).then(|| query.text.clone()));
                answer
            }
            Err(Break::TimedOut) => {
                self.process = None;
                Answer::TimedOut
            }
            Err(Break::Failed(how)) => {
                self.fail(&how);
                Answer::Unknown
            }
        }
    }

    fn fail(&mut self, how: &str) {
        self.process = None;
        self.failure.get_or_insert_with(|| format!("the solver '{}' failed: {how}", self.solver.path.display()));
    }

    fn answer(&mut self, query: &Query, limit: Duration) -> Result<Answer, Break> {
        // After a `push`, a plain `check-sat` would make z3 use its much slower incremental engine.
        let check = match (self.solver.name, query.has_floats) {
            ("z3", true) => "(check-sat-using qffpbv)",
            ("z3", false) => "(check-sat-using qfbv)",
            _ => "(check-sat)",
        };
        let answer = match self.say(&format!("(push 1)\n{}{check}", query.text), limit)?.trim() {
            "unsat" => Answer::Never,
            "sat" => Answer::For(self.model(&query.variables)?),
            "unknown" => Answer::Unknown,
            other => return Err(unexpected(other)),
        };
        self.say("(pop 1)", PROMPTLY).map(|_| answer)
    }

    fn model(&mut self, variables: &[usize]) -> Result<Vec<(usize, u128)>, Break> {
        let requests: String = variables.iter().map(|variable| format!("(get-value (v{variable}))\n")).collect();
        let reply = self.say(&requests, PROMPTLY)?;
        let bits = |word: &str| match word.split_at_checked(2)? {
            ("#x", digits) => u128::from_str_radix(digits, 16).ok(),
            ("#b", digits) => u128::from_str_radix(digits, 2).ok(),
            _ => word.parse::<bool>().ok().map(u128::from),
        };
        let values: Vec<u128> = reply.split(['(', ')', ' ', '\n']).filter_map(bits).collect();
        if values.len() != variables.len() {
            return Err(unexpected(&reply));
        }
        Ok(variables.iter().copied().zip(values).collect())
    }

    /// Everything that the solver replies to `text`.
    fn say(&mut self, text: &str, limit: Duration) -> Result<String, Break> {
        let process = self.process.take().map_or_else(|| self.solver.start(), Ok)?;
        let (process, start, mut reply) = (self.process.insert(process), Instant::now(), String::new());
        // If it has ended, reading tells how.
        _ = process.input.send(format!("{text}\n(echo \"{END}\")\n"));
        loop {
            match process.lines.recv_timeout(limit.checked_sub(start.elapsed()).ok_or(Break::TimedOut)?) {
                Ok(line) if line.trim().trim_matches('"') == END => return Ok(reply),
                Ok(line) if line.starts_with("(error") || reply.len() > MAX_REPLY => return Err(unexpected(&line)),
                Ok(line) => reply += &(line + "\n"),
                Err(RecvTimeoutError::Timeout) => return Err(Break::TimedOut),
                Err(RecvTimeoutError::Disconnected) => {
                    let status = process.stop().map_or_else(|error| error.to_string(), |status| status.to_string());
                    return Err(Break::Failed(format!("it ended without a reply ({status})")));
                }
            }
        }
    }
}

fn unexpected(reply: &str) -> Break {
    Break::Failed(format!("it replied `{:.200}`", reply.trim().lines().next().unwrap_or_default()))
}
