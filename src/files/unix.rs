//! What a Unix system has to do with writing a file: descriptors, owners, hard links and signals.

use std::fs::File;
use std::io;
use std::os::fd::FromRawFd;
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::Path;

/// Has a write past `ulimit -f` fail as on a full disk, where it would end the process.
pub(super) fn survive_size_limit() {
    // SAFETY: it installs no handler.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

/// Runs a short `step` that must not be left half done.
pub(super) fn uninterrupted<R>(step: impl FnOnce() -> R) -> R {
    // SAFETY: it installs no handler, and then puts back what was there.
    let set = |signal, action| unsafe { libc::signal(signal, action) };
    let actions = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP].map(|signal| (signal, set(signal, libc::SIG_IGN)));
    let result = step();
    actions.into_iter().for_each(|(signal, action)| _ = set(signal, action));
    result
}

/// The open file, if `path` names a descriptor, as `/dev/fd/1` does. Whatever else is written to it must stay.
pub(super) fn descriptor(path: &Path) -> Option<io::Result<File>> {
    let number: libc::c_int = path.file_name()?.to_str()?.parse().ok()?;
    let folder = path.parent()?.canonicalize().ok()?;
    let is_folder = |own: &str| Path::new(own).canonicalize().is_ok_and(|own| own == folder);
    if !["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"].into_iter().any(is_folder) {
        let is_of_another_process = folder.starts_with("/proc") && folder.ends_with("fd");
        return is_of_another_process.then(|| File::options().append(true).open(path));
    }
    // Opening the path would give a file with a position of its own.
    // SAFETY: any number may be given to `dup`, and the descriptor that it makes is ours alone.
    Some(unsafe {
        match libc::dup(number) {
            -1 => Err(io::Error::last_os_error()),
            copy => Ok(File::from_raw_fd(copy)),
        }
    })
}

/// Gives `draft` the owner and the permissions of `old`, and says whether it can then take its place unnoticed.
pub(super) fn imitate(draft: &File, old: &File) -> io::Result<bool> {
    let metadata = old.metadata()?;
    if metadata.nlink() != 1 || extended_attributes(draft) != extended_attributes(old) {
        return Ok(false);
    }
    // Writing to a file takes these bits away, so they are not handed to new contents.
    let mode = metadata.mode() & !0o6000;
    fchown(draft, Some(metadata.uid()), Some(metadata.gid()))?;
    draft.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(mode)).map(|()| true)
}

/// Names and values. Access control lists are among them.
#[cfg(target_os = "linux")]
fn extended_attributes(file: &File) -> Vec<(Vec<u8>, Vec<u8>)> {
    const MAX_BYTES: usize = 1 << 16;
    let read = |call: &dyn Fn(&mut [u8]) -> rustix::io::Result<usize>| {
        let mut bytes = vec![0; MAX_BYTES];
        let length = call(&mut bytes).unwrap_or(0);
        bytes.truncate(length);
        bytes
    };
    let names = read(&|room| rustix::fs::flistxattr(file, room));
    let names = names.split(|&byte| byte == 0).filter(|name| !name.is_empty());
    names.map(|name| (name.to_vec(), read(&|room| rustix::fs::fgetxattr(file, name, room)))).collect()
}

#[cfg(not(target_os = "linux"))]
fn extended_attributes(_: &File) -> Vec<(Vec<u8>, Vec<u8>)> {
    Vec::new()
}

/// On ext4, renaming over a file waits for the disk, and this does not. Afterwards it is the old file that is temporary.
#[cfg(target_os = "linux")]
pub(super) fn swap(draft: &Path, path: &Path) -> bool {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    renameat_with(CWD, draft, CWD, path, RenameFlags::EXCHANGE).is_ok()
}

#[cfg(not(target_os = "linux"))]
pub(super) fn swap(_: &Path, _: &Path) -> bool {
    false
}
