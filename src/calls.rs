//! How `mg-run` calls its entry: with which arguments, how often, and where the results go.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, value_parser};
use mg_ir::Diagnostic;
use mg_lowering::{Array, Entry, Outcome, Program};

use crate::{Failure, files, npy};

pub(crate) struct Calls<'a> {
    inputs: Vec<&'a Path>,
    arguments: Vec<Array<'static>>,
    outputs: Vec<&'a Path>,
    repeats: Option<u32>,
}

pub(crate) fn flags() -> [Arg; 3] {
    let file = |name| {
        Arg::new(name).long(name).value_name("FILE.npy").value_parser(value_parser!(PathBuf)).action(ArgAction::Append)
    };
    [
        file("input").help("The next argument of the entry"),
        file("output").help("Where to save the next result of the entry"),
        Arg::new("repeat")
            .long("repeat")
            .value_name("N")
            .value_parser(value_parser!(u32).range(1..))
            .help("Call the entry this often, and report the best time on standard error"),
    ]
}

impl<'a> Calls<'a> {
    /// Reads the input files too.
    pub(crate) fn read(matches: &'a ArgMatches) -> Result<Self, Failure> {
        let paths = |flag| matches.get_many::<PathBuf>(flag).into_iter().flatten().map(PathBuf::as_path).collect();
        let (inputs, outputs): (Vec<&Path>, Vec<&Path>) = (paths("input"), paths("output"));
        let places: Vec<PathBuf> = outputs.iter().copied().map(resolved).collect();
        if let Some(at) = (0..outputs.len()).find(|&at| places[..at].contains(&places[at]) && !is_stream(outputs[at])) {
            return Err(Failure::Usage(format!("--output names {} twice", outputs[at].display())));
        }
        let load = |&path: &&Path| {
            let (name, bytes) = files::read_bytes(Some(path))?;
            npy::read(&bytes).map_err(|why| Failure::Input(Some(format!("cannot read {name}: {why}"))))
        };
        let arguments = inputs.iter().map(load).collect::<Result<_, _>>()?;
        Ok(Self { inputs, arguments, outputs, repeats: matches.get_one("repeat").copied() })
    }

    pub(crate) fn check(&self, entry: &Entry) -> Result<(), Diagnostic> {
        entry.check_arguments(&self.arguments, |index| self.inputs[index].display().to_string())?;
        if !self.outputs.is_empty() {
            return entry.check_results().and_then(|()| entry.check_result_count(self.outputs.len()));
        }
        match (entry.check_printable(), entry.check_results()) {
            // The time is all that is asked for.
            (Err(_), Ok(())) if self.repeats.is_some() => Ok(()),
            (Err(error), Ok(())) => Err(error.with_note(entry.loc(), "save each result with --output=FILE.npy")),
            (printable, _) => printable,
        }
    }

    /// What the last call gave, with the time of the fastest. Each call gets the arguments as they are in the files.
    pub(crate) fn make(&self, program: &Program) -> Result<Outcome, Failure> {
        let call = || {
            let mut arguments: Vec<Array> = self.arguments.iter().map(Array::borrowed).collect();
            program.call(&mut arguments).expect("the arguments have been checked")
        };
        let all = || {
            let earlier = (1..self.repeats.unwrap_or(1)).map(|_| call().time).min();
            let mut last = call();
            last.time = earlier.map_or(last.time, |time| time.min(last.time));
            program.finish(self.outputs.is_empty().then_some(&last)).map(|()| last)
        };
        let failure = |error: io::Error| format!("cannot run the program or write its output: {error}");
        mg_lowering::as_process(all).map_err(|error| Failure::Input(Some(failure(error))))
    }

    /// Saves the results, and reports the time.
    pub(crate) fn conclude(&self, outcome: &Outcome) -> Result<(), Failure> {
        let headers: Vec<Vec<u8>> = outcome.results.iter().map(npy::header).collect();
        let contents = headers.iter().zip(&outcome.results).map(|(header, array)| [header, &*array.bytes]);
        files::write_together(&self.outputs.iter().copied().zip(contents).collect::<Vec<_>>())?;
        if let Some(count) = self.repeats {
            files::tell(format!("best of {count} runs: {:.9} s\n", outcome.time.as_secs_f64()).as_bytes());
        }
        Ok(())
    }
}

/// Without links and dots, as far as it exists.
fn resolved(path: &Path) -> PathBuf {
    let in_folder = || Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_folder).unwrap_or(path.into())
}

/// Such as `/dev/null`.
fn is_stream(path: &Path) -> bool {
    path.exists() && !path.is_file()
}
