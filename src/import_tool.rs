//! `mg-rules import`: has TableGen read each file, and writes what the importer makes of its records.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use mg_import::Importer;
use mg_pdl::{Role, SourceFile};
use walkdir::WalkDir;

use crate::{Failure, Tool, command_line, files, loading};

/// The versions that Debian and its kin put into the name of the program. The one with none is often older.
const VERSIONS: std::ops::RangeInclusive<u32> = 16..=30;

const REMEDY: &str = "install it (`apt-get install llvm-22`, `brew install llvm`), name it with --tblgen, or run \
                      `llvm-tblgen --dump-json FILE.td -o FILE.json` elsewhere and import that";

pub(crate) fn command() -> Command {
    let path =
        |name: &'static str, value: &'static str| Arg::new(name).value_name(value).value_parser(value_parser!(PathBuf));
    Command::new("import").about("Turn ODS dialects and DRR rules into a rule file").args([
        path("paths", "PATH")
            .num_args(1..)
            .required(true)
            .help("A .td file, a folder of them, or the .json that TableGen dumps"),
        path("include", "DIR")
            .short('I')
            .action(ArgAction::Append)
            .help("A folder in which TableGen looks for included files"),
        Arg::new("define")
            .short('D')
            .value_name("MACRO")
            .action(ArgAction::Append)
            .help("A macro for TableGen's preprocessor"),
        path("output", "OUT.pdl").short('o').help("The output; standard output if left out"),
        path("tblgen", "PROGRAM").long("tblgen").help("The llvm-tblgen to run; the newest on the PATH if left out"),
    ])
}

pub(crate) fn run(tool: &Tool, matches: &ArgMatches) -> Result<(), Failure> {
    let whole = |file: SourceFile| file.with_role(Role::Known);
    let known = loading::declarations().map(whole).chain(tool.rule_files()).collect();
    let mut importer = Importer::new(known).map_err(|findings| loading::report(&findings))?;
    let (mut tblgen, inputs) = (TableGen::new(matches), inputs(matches)?);
    for (path, is_in_folder) in &inputs {
        let json = match path.extension().is_some_and(|extension| extension == "json") {
            true => Ok(files::read_bytes(Some(path))?.1),
            false => tblgen.dump(path)?,
        };
        match json.and_then(|json| importer.add(&json)) {
            Ok(()) => {}
            Err(why) if *is_in_folder => {
                let cause = why.lines().find_map(|line| line.split_once("error: ")).map_or(&*why, |(_, cause)| cause);
                let hint = if cause.contains("include file") { "; is a folder missing from -I?" } else { "" };
                let warning = format!("{}: warning: passed over {}: {cause}{hint}\n", tool.name, path.display());
                files::tell(warning.as_bytes());
            }
            Err(why) => {
                return Err(Failure::Input(Some(format!("cannot import {}: {}", path.display(), why.trim_end()))));
            }
        }
    }
    let import = importer.finish().map_err(|findings| loading::report(&findings))?;
    if import.summary.is_empty() {
        return Err(Failure::Input(Some("found no op, type, attribute or rule to import".into())));
    }
    let output = command_line::path(matches, "output");
    if let Some(output) = output.filter(|output| is_foreign(output, &import.text)) {
        return Err(Failure::Input(Some(format!(
            "{} was not made by an import, so it is not replaced",
            output.display()
        ))));
    }
    files::write(output, &[import.text.into_bytes()])?;
    files::tell(import.summary.to_string().as_bytes());
    Ok(())
}

/// Whether the file at `path` has text that does not start as `imported` does, as a companion has.
fn is_foreign(path: &Path, imported: &str) -> bool {
    let mark = imported.split(',').next().unwrap_or_default();
    path.is_file()
        && SourceFile::read(path).is_ok_and(|old| !old.text().trim().is_empty() && !old.text().contains(mark))
}

/// Each file to read, and whether it was found in a folder.
fn inputs(matches: &ArgMatches) -> Result<Vec<(PathBuf, bool)>, Failure> {
    let mut inputs = Vec::new();
    for path in matches.get_many::<PathBuf>("paths").into_iter().flatten() {
        for entry in WalkDir::new(path).sort_by_file_name() {
            let entry =
                entry.map_err(|error| Failure::Input(Some(format!("cannot read {}: {error}", path.display()))))?;
            let is_wanted = entry.depth() == 0 || entry.path().extension().is_some_and(|extension| extension == "td");
            inputs.extend((is_wanted && !entry.path().is_dir()).then(|| (entry.path().to_owned(), entry.depth() > 0)));
        }
    }
    Ok(inputs)
}

struct TableGen {
    /// The names to try, from the last. One that is not found is dropped.
    programs: Vec<OsString>,
    flags: Vec<OsString>,
}

impl TableGen {
    fn new(matches: &ArgMatches) -> Self {
        let versioned = VERSIONS.map(|version| format!("llvm-tblgen-{version}").into());
        let programs = match matches.get_one::<PathBuf>("tblgen") {
            Some(program) => vec![program.into()],
            None => std::iter::once("llvm-tblgen".into()).chain(versioned).collect(),
        };
        let folders = matches
            .get_many::<PathBuf>("include")
            .into_iter()
            .flatten()
            .flat_map(|folder| ["-I".into(), folder.into()]);
        let macros =
            matches.get_many::<String>("define").into_iter().flatten().flat_map(|name| ["-D".into(), name.into()]);
        Self { programs, flags: folders.chain(macros).collect() }
    }

    /// The records of the file at `path`, or what TableGen has to say of it. A file sees those beside it, as under CMake.
    fn dump(&mut self, path: &Path) -> Result<Result<Vec<u8>, String>, Failure> {
        let path = Path::new(".").join(path);
        while let Some(program) = self.programs.last() {
            let mut command = process::Command::new(program);
            command
                .arg("--dump-json")
                .args(&self.flags)
                .arg("-I")
                .arg(path.with_file_name(""))
                .arg(&path)
                .stdin(Stdio::null());
            match command.output() {
                Ok(done) if done.status.success() => return Ok(Ok(done.stdout)),
                Ok(done) => {
                    return Ok(Err(format!("{} fails:\n{}", program.display(), String::from_utf8_lossy(&done.stderr))));
                }
                Err(error) if error.kind() == ErrorKind::NotFound => _ = self.programs.pop(),
                Err(error) => return Err(Failure::Input(Some(format!("cannot run {}: {error}", program.display())))),
            }
        }
        Err(Failure::Input(Some(format!("reading a .td file needs llvm-tblgen, which was not found; {REMEDY}"))))
    }
}
