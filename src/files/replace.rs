//! Gives a file new contents, and changes nothing else of it. After a failure it has its old contents.
//!
//! A draft that is renamed over the file is the safest way, but it is another file. Where that would show, or the
//! folder does not allow it, the file is overwritten once the whole text is ready.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{Old, Sink, system, write_all};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// A device, a pipe or an open descriptor is written directly. A link is followed.
pub(super) fn replace(path: &Path, kind: Old, fill: impl FnOnce(Sink) -> io::Result<()>) -> io::Result<()> {
    let target = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    let links: Vec<_> = std::iter::successors(Some(std::path::absolute(path)?), target).take(MAX_LINKS + 1).collect();
    if let Some(stream) = links.iter().find_map(|link| system::descriptor(link)) {
        return write_all(stream?, fill);
    }
    let real = links.last().expect("the path itself comes first");
    // Renaming would take no notice of a file's being read-only, or of links that go in a circle.
    let old = match File::options().write(true).open(path) {
        Ok(old) if old.metadata()?.is_file() => old,
        Ok(stream) => return write_all(stream, fill),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let draft = draft_beside(real)?;
            return write_all(draft.as_file(), fill).and_then(|()| Ok(_ = draft.persist(real)?));
        }
        Err(error) => return Err(error),
    };
    let Some(draft) = draft_beside(real).ok().filter(|draft| system::imitate(draft.as_file(), &old).unwrap_or(false))
    else {
        let mut text = Vec::new();
        return fill(&mut text).and_then(|()| overwrite(&old, path, &text));
    };
    write_all(draft.as_file(), fill)?;
    if kind == Old::Product && system::swap(draft.path(), real) {
        return Ok(());
    }
    // A file that is a mount point, as in a container, cannot be renamed over.
    draft.persist(real).map(|_| ()).or_else(|failed| overwrite(&old, path, &fs::read(failed.file.path())?))
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(".mg-").make_in(path.parent().unwrap_or(path), |path| File::create_new(path))
}

/// What makes the file longer goes first, so a full disk shows before any old byte is lost.
fn overwrite(file: &File, path: &Path, text: &[u8]) -> io::Result<()> {
    let old_length = file.metadata()?.len();
    let (head, tail) = text.split_at(old_length.min(text.len() as u64) as usize);
    let mut covered = Vec::new();
    // A file that may only be written cannot be saved.
    if let Ok(old) = File::open(path) {
        old.take(head.len() as u64).read_to_end(&mut covered)?;
    }
    let write_at = |offset, bytes: &[u8]| {
        let mut file = file;
        file.seek(io::SeekFrom::Start(offset)).and_then(|_| file.write_all(bytes))
    };
    system::uninterrupted(|| {
        let written =
            write_at(old_length, tail).and_then(|()| write_at(0, head).inspect_err(|_| _ = write_at(0, &covered)));
        let cut = file.set_len(if written.is_ok() { text.len() as u64 } else { old_length });
        written.and(cut)
    })
}
