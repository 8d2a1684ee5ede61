//! `mg-rules fmt`: formats rule files in place, or tells which are not formatted.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command};
use mg_pdl::SourceFile;

use crate::{Failure, files, loading};

pub(crate) fn command() -> Command {
    let check = Arg::new("check").long("check").action(ArgAction::SetTrue);
    Command::new("fmt")
        .about("Format rule files in place; `-` formats standard input to standard output")
        .arg(check.help("Change nothing: list the files that are not formatted, and fail if there are any"))
}

/// A file that fails does not keep the others from their turn.
pub(crate) fn run(tool_name: &str, matches: &ArgMatches) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for path in matches.get_many::<PathBuf>("files").into_iter().flatten() {
        if let Err(failure) = format_file(Some(&**path).filter(|path| *path != "-"), matches.get_flag("check")) {
            if let Failure::Input(Some(message)) = failure {
                files::tell(format!("{tool_name}: error: {message}\n").as_bytes());
            }
            outcome = Err(Failure::Input(None));
        }
    }
    outcome
}

fn format_file(path: Option<&Path>, only_checks: bool) -> Result<(), Failure> {
    let (name, old) = files::read_bytes(path)?;
    let file = SourceFile::from_bytes(&name, &old)
        .map_err(|error| Failure::Input(Some(format!("cannot read {name}: {error}"))))?;
    let new = mg_pdl::format_bytes(&file, &old).map_err(|findings| loading::report(&findings))?;
    if new == old && (only_checks || path.is_some()) {
        Ok(())
    } else if only_checks {
        files::write(None, &[format!("{name}\n").into_bytes()]).and(Err(Failure::Input(None)))
    } else {
        files::write(path, &[new])
    }
}
