//! Runs the `// RUN:` lines of every `.mlir`, `.pdl` and `.td` file under `tests`. `docs/testing.md` describes them.

mod filecheck;
mod fired;
mod tools;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Output, Stdio};

use libtest_mimic::{Arguments, Failed, Trial};

fn main() -> ExitCode {
    let mut files = Vec::new();
    find(Path::new("tests"), &mut files);
    files.sort();
    let arguments = Arguments::from_args();
    let conclusion = libtest_mimic::run(&arguments, files.iter().flat_map(|file| trials(file)).collect());
    let is_whole = !arguments.list && conclusion.num_filtered_out + conclusion.num_ignored + conclusion.num_failed == 0;
    let idle = fired::idle();
    if is_whole && !idle.is_empty() {
        eprintln!("error: these rules fire in no file test: {idle:?}");
        return ExitCode::FAILURE;
    }
    conclusion.exit_code()
}

fn find(folder: &Path, files: &mut Vec<PathBuf>) {
    for entry in folder.read_dir().expect("the folder is readable") {
        let path = entry.expect("the folder is readable").path();
        match path.extension().and_then(|extension| extension.to_str()) {
            _ if path.is_dir() => find(&path, files),
            Some("mlir" | "pdl" | "td") => files.push(path),
            _ => {}
        }
    }
}

/// One for each `RUN` line. A `.pdl` or `.td` file may have none, as other tests load it.
fn trials(file: &Path) -> Vec<Trial> {
    let text = String::from_utf8_lossy(&std::fs::read(file).expect("the file is readable")).into_owned();
    let runs = text
        .lines()
        .enumerate()
        .filter_map(|(index, line)| Some((index + 1, line.strip_prefix("// RUN:")?.to_string())));
    let trial = |(number, line): (usize, String)| {
        let (name, path, text) = (format!("{}:{number}", file.display()), file.to_path_buf(), text.clone());
        match tools::missing(&line) {
            Some(tool) => tools::skipped(name, tool),
            None => Trial::test(name, move || run(&line, &path, &text)),
        }
    };
    let trials: Vec<Trial> = runs.map(trial).collect();
    if trials.is_empty() && file.extension().is_some_and(|extension| extension == "mlir") {
        return vec![Trial::test(file.display().to_string(), || Err("the file has no RUN line".into()))];
    }
    trials
}

fn run(line: &str, path: &Path, text: &str) -> Result<(), Failed> {
    let words = shlex::split(line).ok_or("the RUN line has an open quote")?;
    let scratch = tempfile::tempdir_in(tools::SCRATCH)?;
    let words: Vec<String> = words.iter().map(|word| tools::substitute(word, path, scratch.path())).collect();
    let mut data = Vec::new();
    for command in words.split(|word| word == "|") {
        data = match command {
            [name, options @ ..] if name == "FileCheck" => {
                let prefix =
                    options.iter().find_map(|option| option.strip_prefix("--check-prefix=")).unwrap_or("CHECK");
                filecheck::check(text, prefix, &String::from_utf8_lossy(&data)).map(|()| Vec::new())?
            }
            [not, command @ ..] if not == "not" => execute(command, data, Some(1))?,
            [not, command @ ..] if not == "misused" => execute(command, data, Some(2))?,
            [not, command @ ..] if not == "crashes" => execute(command, data, None)?,
            _ => execute(command, data, Some(0))?,
        };
    }
    Ok(())
}

/// Gives the standard output, after the standard error if the command has `2>&1`. No status means a signal.
fn execute(words: &[String], input: Vec<u8>, status: Option<i32>) -> Result<Vec<u8>, Failed> {
    let variables: Vec<_> = words.iter().map_while(|word| word.split_once('=')).collect();
    let (name, args) = words[variables.len()..].split_first().ok_or("the RUN line has an empty command")?;
    let mut command =
        Command::new(tools::program(name).ok_or(format!("'{name}' is not a program that tests can run"))?);
    command.args(args.iter().filter(|arg| *arg != "2>&1")).envs(variables);
    let output = pipe(&mut command, input.clone())?;
    if status == Some(0) && fired::counts(name, args) {
        fired::note(&pipe(command.arg(fired::FLAG), input)?.stderr);
    }
    if output.status.code() != status {
        return Err(format!(
            "`{}` ended with {}, not {}:\n{}",
            words.join(" "),
            output.status,
            status.map_or("a signal".into(), |status| status.to_string()),
            String::from_utf8_lossy(&output.stderr)
        )
        .into());
    }
    Ok(if args.iter().any(|arg| arg == "2>&1") { [output.stderr, output.stdout].concat() } else { output.stdout })
}

fn pipe(command: &mut Command, input: Vec<u8>) -> Result<Output, Failed> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let mut stdin = child.stdin.take().ok_or("standard input is piped")?;
    // The program may end without reading it all.
    std::thread::spawn(move || stdin.write_all(&input));
    Ok(child.wait_with_output()?)
}
