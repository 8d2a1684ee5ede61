//! A conversation in SMT-LIB with a solver that runs as another process.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;

use super::smt::Query;

/// The line that follows each reply.
const END: &str = "end-of-reply";

/// An SMT solver on the path.
#[derive(Clone)]
pub struct Solver {
    name: &'static str,
    path: PathBuf,
}

pub(super) enum Answer {
    Never,
    /// The bits of some variables, for which the solver takes the claim to hold.
    For(Vec<(usize, u128)>),
    TimedOut,
    Unknown,
}

pub(super) struct Session {
    solver: Solver,
    process: Option<(Child, Receiver<String>)>,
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

    fn start(&self) -> Option<(Child, Receiver<String>)> {
        let args: &[&str] = if self.name == "z3" { &["-in"] } else { &["--lang=smt2", "--incremental", "--fp-exp"] };
        let mut command = Command::new(&self.path);
        let mut child =
            command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
        let ((sender, lines), output) = (channel(), BufReader::new(child.stdout.take()?));
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        _ = child.stdin.as_mut()?.write_all(b"(set-option :produce-models true)\n(set-logic ALL)\n");
        Some((child, lines))
    }
}

impl Session {
    pub(super) fn new(solver: Solver) -> Self {
        Self { solver, process: None, settled: FxHashSet::default() }
    }

    pub(super) fn ask(&mut self, query: &Query, limit: Duration) -> Answer {
        if self.settled.contains(&query.text) {
            return Answer::Never;
        }
        // After a `push`, a plain `check-sat` would make z3 use its much slower incremental engine.
        let check = match (self.solver.name, query.has_floats) {
            ("z3", true) => "(check-sat-using qffpbv)",
            ("z3", false) => "(check-sat-using qfbv)",
            _ => "(check-sat)",
        };
        let deadline = Instant::now() + limit.min(Duration::from_secs(1 << 24));
        let answer =
            self.say(&format!("(push 1)\n{}{check}", query.text), deadline).and_then(|reply| match reply.trim() {
                "unsat" => Ok(Answer::Never),
                "sat" => self.model(&query.variables).map(Answer::For),
                _ => Err(Answer::Unknown),
            });
        match answer.and_then(|answer| self.say("(pop 1)", Instant::now() + Duration::from_secs(10)).map(|_| answer)) {
            Ok(answer) => {
                self.settled.extend(matches!(answer, Answer::Never).then(|| query.text.clone()));
                answer
            }
            Err(answer) => {
                self.stop();
                answer
            }
        }
    }

    fn model(&mut self, variables: &[usize]) -> Result<Vec<(usize, u128)>, Answer> {
        let requests: String = variables.iter().map(|variable| format!("(get-value (v{variable}))\n")).collect();
        let reply = self.say(&requests, Instant::now() + Duration::from_secs(10))?;
        let bits = |word: &str| match word.split_at_checked(2)? {
            ("#x", digits) => u128::from_str_radix(digits, 16).ok(),
            ("#b", digits) => u128::from_str_radix(digits, 2).ok(),
            _ => word.parse::<bool>().ok().map(u128::from),
        };
        Ok(variables.iter().copied().zip(reply.split(['(', ')', ' ', '\n']).filter_map(bits)).collect())
    }

    /// Everything that the solver replies to `text`.
    fn say(&mut self, text: &str, deadline: Instant) -> Result<String, Answer> {
        self.process = self.process.take().or_else(|| self.solver.start());
        let (child, lines) = self.process.as_mut().ok_or(Answer::Unknown)?;
        let input = child.stdin.as_mut().ok_or(Answer::Unknown)?;
        input.write_all(format!("{text}\n(echo \"{END}\")\n").as_bytes()).map_err(|_| Answer::Unknown)?;
        let mut reply = String::new();
        loop {
            match lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) if line.contains(END) => return Ok(reply),
                Ok(line) => reply += &(line + "\n"),
                Err(RecvTimeoutError::Timeout) => return Err(Answer::TimedOut),
                Err(RecvTimeoutError::Disconnected) => return Err(Answer::Unknown),
            }
        }
    }

    fn stop(&mut self) {
        if let Some((mut child, _)) = self.process.take() {
            _ = child.kill().and_then(|()| child.wait());
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.stop();
    }
}
