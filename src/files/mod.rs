//! Reading the input, and writing the output so that a failure never leaves half a file.

mod replace;
#[cfg_attr(unix, path = "unix.rs", allow(unsafe_code))]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use mg_ir::{Diagnostic, Source};

use crate::Failure;

const MAX_INPUT: u64 = 1 << 31;

/// The file, or else standard input.
pub(crate) fn read(path: Option<&Path>) -> Result<Source, Failure> {
    read_bytes(path).map(|(name, text)| Source::new(&name, text))
}

/// As [`read`], but just the name to show and the bytes as they are.
pub(crate) fn read_bytes(path: Option<&Path>) -> Result<(String, Vec<u8>), Failure> {
    let name = path.map_or("<stdin>".into(), Path::to_string_lossy);
    let mut text = Vec::new();
    let read = match path {
        Some(path) => fs::File::open(path).and_then(|file| read_all(&file, file.metadata()?.len(), &mut text)),
        None => read_all(io::stdin(), 0, &mut text),
    };
    read.map(|()| (name.to_string(), text))
        .map_err(|error| Failure::Input(Some(format!("cannot read {name}: {error}"))))
}

/// `size` is how much `input` is known to have at the least.
fn read_all(input: impl Read, size: u64, text: &mut Vec<u8>) -> io::Result<()> {
    if size < MAX_INPUT {
        text.try_reserve_exact(size as usize)?;
        if input.take(MAX_INPUT).read_to_end(text)? < MAX_INPUT as usize {
            return Ok(());
        }
    }
    Err(io::Error::new(io::ErrorKind::FileTooLarge, "it is larger than the limit of 2 GiB"))
}

pub(crate) type Sink<'a> = &'a mut (dyn Write + Send);

/// What is lost with the file that an output replaces.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Old {
    /// It may be the only copy, so it must not go before the new text is on the disk.
    Source,
    /// It can be made again.
    Product,
}

impl Old {
    pub(crate) fn of(output: Option<&Path>, input: Option<&Path>) -> Self {
        let real = |path: Option<&Path>| path?.canonicalize().ok();
        if real(input).is_some_and(|input| Some(input) != real(output)) { Self::Product } else { Self::Source }
    }
}

pub(crate) fn write(path: Option<&Path>, parts: &[Vec<u8>]) -> Result<(), Failure> {
    write_with(path, Old::Source, |sink| parts.iter().try_for_each(|part| sink.write_all(part)))
}

/// Gives each file its header and its data. None takes the place of an old one before all have been written.
pub(crate) fn write_together(files: &[(&Path, [&[u8]; 2])]) -> Result<(), Failure> {
    let [(path, parts), later @ ..] = files else { return Ok(()) };
    let mut of_later = Ok(());
    let written = write_with(Some(path), Old::Product, |sink| {
        parts.iter().try_for_each(|part| sink.write_all(part)).and_then(|()| sink.flush())?;
        of_later = write_together(later);
        if of_later.is_ok() { Ok(()) } else { Err(io::ErrorKind::Other.into()) }
    });
    of_later.and(written)
}

/// Has `fill` write to the file, or else to standard output. A reader that has gone away is no error.
pub(crate) fn write_with(
    path: Option<&Path>,
    old: Old,
    fill: impl FnOnce(Sink) -> io::Result<()>,
) -> Result<(), Failure> {
    system::survive_size_limit();
    let written = match path {
        Some(path) => replace::replace(path, old, fill),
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
    if !text.is_empty() {
        crate::progress::without_line(|| _ = io::stderr().write_all(text));
    }
}

pub(crate) fn report(diagnostics: &[Diagnostic], source: &Source) {
    diagnostics.iter().for_each(|diagnostic| tell(diagnostic.render(source).as_bytes()));
}

fn write_all(out: impl Write + Send, fill: impl FnOnce(Sink) -> io::Result<()>) -> io::Result<()> {
    let mut out = io::BufWriter::new(out);
    fill(&mut out)?;
    out.flush()
}
