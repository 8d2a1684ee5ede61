//! Reading the input, and writing the output so that a failure never leaves half a file.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use mg_ir::{Diagnostic, Source};

use crate::Failure;

/// The file, or else standard input.
pub(crate) fn read(path: Option<&Path>) -> Result<Source, Failure> {
    read_bytes(path).map(|(name, text)| Source::new(&name, text))
}

/// As [`read`], but just the name to show and the bytes as they are.
pub(crate) fn read_bytes(path: Option<&Path>) -> Result<(String, Vec<u8>), Failure> {
    let name = path.map_or("<stdin>".into(), Path::to_string_lossy);
    let mut text = Vec::new();
    let read = match path {
        Some(path) => fs::File::open(path).and_then(|mut file| file.read_to_end(&mut text)),
        None => io::stdin().read_to_end(&mut text),
    };
    read.map(|_| (name.to_string(), text)).map_err(|error| Failure::Input(Some(format!("cannot read {name}: {error}"))))
}

pub(crate) type Sink<'a> = &'a mut (dyn Write + Send);

pub(crate) fn write(path: Option<&Path>, parts: &[Vec<u8>]) -> Result<(), Failure> {
    write_with(path, |sink| parts.iter().try_for_each(|part| sink.write_all(part)))
}

/// Has `fill` write to the file, or else to standard output. A reader that has gone away is no error.
pub(crate) fn write_with(path: Option<&Path>, fill: impl FnOnce(Sink) -> io::Result<()>) -> Result<(), Failure> {
    let written = match path {
        Some(path) => replace(path, fill),
        None => write_all(io::stdout(), fill),
    };
    written.or_else(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(Failure::Input(Some(format!(
            "cannot write {}: {error}",
            path.map_or("the output".into(), Path::to_string_lossy)
        )))),
    })
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn tell(text: &[u8]) {
    let _ = io::stderr().write_all(text);
}

pub(crate) fn report(diagnostics: &[Diagnostic], source: &Source) {
    diagnostics.iter().for_each(|diagnostic| tell(diagnostic.render(source).as_bytes()));
}

fn write_all(out: impl Write + Send, fill: impl FnOnce(Sink) -> io::Result<()>) -> io::Result<()> {
    let mut out = io::BufWriter::new(out);
    fill(&mut out)?;
    out.flush()
}

/// Writes beside `path` and then renames. A device or a pipe is written directly; a link is followed.
fn replace(path: &Path, fill: impl FnOnce(Sink) -> io::Result<()>) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write_all(fs::File::create(path)?, fill);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let mut file =
        tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |path| fs::File::create_new(path))?;
    write_all(file.as_file_mut(), fill)?;
    old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
    file.persist(path).map(|_| ()).map_err(|failed| failed.error)
}
