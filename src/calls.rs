//! How `mg-run` calls its entry: with which arguments, how often, and where the results go.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, value_parser};
use mg_ir::Diagnostic;
use mg_lowering::sparse::is_sparse;
use mg_lowering::{Array, Entry, Outcome, Program};

use crate::job::Job;
use crate::sparse_files::Transfer;
use crate::{Failure, command_line, files, npy};

pub(crate) struct Calls<'a> {
    inputs: Vec<&'a Path>,
    arguments: Vec<Array<'static>>,
    outputs: Vec<&'a Path>,
    /// For each result, what saves it if it is sparse.
    writers: Vec<Option<Transfer>>,
    repeats: Option<u32>,
}

pub(crate) fn flags() -> [Arg; 3] {
    let file = |name| {
        Arg::new(name).long(name).value_name("FILE").value_parser(value_parser!(PathBuf)).action(ArgAction::Append)
    };
    [
        file("input").help("The next argument of the entry: a .npy file, or .mtx or .tns if it is sparse"),
        file("output").help("Where to save the next result of the entry"),
        Arg::new("repeat")
            .long("repeat")
            .value_name("N")
            .value_parser(value_parser!(u32).range(1..))
            .help("Call the entry this often, and report the best time on standard error"),
    ]
}

impl<'a> Calls<'a> {
    /// Reads the input files too. `entry` gets the arrays of each sparse tensor that has a file in the place of that.
    pub(crate) fn read(matches: &'a ArgMatches, job: &Job, entry: &mut Entry) -> Result<Self, Failure> {
        let paths = |flag| matches.get_many::<PathBuf>(flag).into_iter().flatten().map(PathBuf::as_path).collect();
        let (inputs, outputs): (Vec<&Path>, Vec<&Path>) = (paths("input"), paths("output"));
        let places: Vec<PathBuf> = outputs.iter().copied().map(resolved).collect();
        if let Some(at) = (0..outputs.len()).find(|&at| places[..at].contains(&places[at]) && !is_stream(outputs[at])) {
            return Err(Failure::Usage(format!("--output names {} twice", outputs[at].display())));
        }
        let repeats = matches.get_one("repeat").copied();
        let mut calls = Self { inputs: Vec::new(), arguments: Vec::new(), outputs, writers: Vec::new(), repeats };
        let (mut taken, mut given) = (Vec::new(), Vec::new());
        for (at, &path) in inputs.iter().enumerate() {
            match entry.inputs().get(at) {
                Some(&ty) if is_sparse(ty) => {
                    let reader = Transfer::reader(job, command_line::backend(matches)?, path, ty)?;
                    calls.arguments.extend(reader.call(&mut [])?);
                    taken.extend(reader.types());
                }
                ty => {
                    let (name, bytes) = files::read_bytes(Some(path))?;
                    let array = npy::read(&bytes).map_err(|why| format!("cannot read {name}: {why}"));
                    calls.arguments.push(array.map_err(|why| Failure::Input(Some(why)))?);
                    taken.extend(ty);
                }
            }
            calls.inputs.resize(calls.arguments.len(), path);
        }
        taken.extend(entry.inputs().iter().skip(inputs.len()));
        for (at, &ty) in entry.results().iter().enumerate() {
            let path = calls.outputs.get(at).copied().unwrap_or(Path::new(""));
            if is_sparse(ty) && path.extension().is_some_and(|extension| extension == "npy") {
                return Err(Failure::Usage(format!(
                    "result {at} is sparse, so save it as .mtx or .tns, not as {}",
                    path.display()
                )));
            }
            let writer = is_sparse(ty).then(|| Transfer::writer(job, command_line::backend(matches)?, path, ty));
            let writer = writer.transpose()?;
            given.extend(writer.as_ref().map_or(vec![ty], Transfer::types));
            calls.writers.push(writer);
        }
        *entry = entry.clone().with_types(taken, given);
        Ok(calls)
    }

    pub(crate) fn check(&self, entry: &Entry) -> Result<(), Diagnostic> {
        entry.check_arguments(&self.arguments, |index| self.inputs[index].display().to_string())?;
        if !self.outputs.is_empty() {
            let count = (self.outputs.len() + entry.results().len()).saturating_sub(self.writers.len());
            return entry.check_results().and_then(|()| entry.check_result_count(count));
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
        mg_lowering::keep_freed_memory();
        mg_lowering::as_process(all).map_err(|error| Failure::Input(Some(failure(error))))
    }

    /// Saves the results, and reports the time.
    pub(crate) fn conclude(&self, outcome: Outcome) -> Result<(), Failure> {
        let (mut results, mut dense, mut sparse) = (outcome.results.into_iter(), Vec::new(), Vec::new());
        for (&path, writer) in self.outputs.iter().zip(&self.writers) {
            match writer {
                Some(writer) => sparse.push((writer, Vec::from_iter(results.by_ref().take(writer.types().len())))),
                None => dense.extend(results.next().map(|array| (path, npy::header(&array), array))),
            }
        }
        files::write_together(&Vec::from_iter(
            dense.iter().map(|(path, header, array)| (*path, [header, &*array.bytes])),
        ))?;
        sparse.into_iter().try_for_each(|(writer, mut arrays)| writer.call(&mut arrays).map(drop))?;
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
