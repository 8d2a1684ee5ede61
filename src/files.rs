//! Reading the input, and writing the output so that a failure never leaves half a file.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use mg_ir::{Diagnostic, Source};

use crate::Failure;

const MAX_INPUT: u64 = 1 << 31;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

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

/// Has `fill` write to the file, or else to standard output. A reader that has gone away is no error.
pub(crate) fn write_with(
    path: Option<&Path>,
    old: Old,
    fill: impl FnOnce(Sink) -> io::Result<()>,
) -> Result<(), Failure> {
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code)]
    // SAFETY: it installs no handler. A write past `ulimit -f` then fails as on a full disk, and does not end the process.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN)
    };
    let written = match path {
        Some(path) => replace(path, old, fill),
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
fn replace(path: &Path, kind: Old, fill: impl FnOnce(Sink) -> io::Result<()>) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write_all(fs::File::create(path)?, fill);
    }
    // Renaming would take no notice of a file's being read-only, or of links that go in a circle.
    match fs::File::options().write(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let target = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    let links = std::iter::successors(Some(std::path::absolute(path)?), target);
    let path = links.take(MAX_LINKS + 1).last().expect("the path itself comes first");
    let folder = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new().prefix(".mg-").make_in(folder, |path| fs::File::create_new(path))?;
    old.map_or(Ok(()), |old| file.as_file().set_permissions(old.permissions()))?;
    write_all(file.as_file_mut(), fill)?;
    if kind == Old::Product && swap(file.path(), &path) {
        return Ok(());
    }
    file.persist(path).map(|_| ()).map_err(|failed| failed.error)
}

/// On ext4, renaming over a file waits for the disk, and this does not. Afterwards it is the old file that is temporary.
#[cfg(target_os = "linux")]
fn swap(draft: &Path, path: &Path) -> bool {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    renameat_with(CWD, draft, CWD, path, RenameFlags::EXCHANGE).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn swap(_: &Path, _: &Path) -> bool {
    false
}
