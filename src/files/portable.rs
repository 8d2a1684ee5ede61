//! Stands in for `unix.rs` on other systems. Owners and links cannot be seen there, so a file is always overwritten.

use std::fs::File;
use std::io;
use std::path::Path;

pub(super) fn survive_size_limit() {}

pub(super) fn uninterrupted<R>(step: impl FnOnce() -> R) -> R {
    step()
}

pub(super) fn descriptor(_: &Path) -> Option<io::Result<File>> {
    None
}

pub(super) fn imitate(_: &File, _: &File) -> io::Result<bool> {
    Ok(false)
}

pub(super) fn swap(_: &Path, _: &Path) -> bool {
    false
}
