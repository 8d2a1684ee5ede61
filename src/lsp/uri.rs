//! Between the URIs of documents and the paths of files.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A document that is no file, such as `untitled:1`, goes by its URI.
pub(super) fn to_path(uri: &str) -> String {
    let Some(rest) = uri.strip_prefix("file:") else { return uri.to_string() };
    let local = ["///", "//localhost/"]
        .iter()
        .find_map(|host| Some(&rest[rest.starts_with(host).then_some(host.len() - 1)?..]));
    let path = percent_decode_str(local.unwrap_or(rest)).decode_utf8_lossy();
    let has_drive = cfg!(windows) && path.starts_with('/') && path.as_bytes().get(2) == Some(&b':');
    path[usize::from(has_drive)..].to_string()
}

pub(super) fn from_path(path: &Path) -> String {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    // A path on another host starts with two slashes already.
    let start = if path.starts_with("//") {
        ""
    } else if path.starts_with('/') {
        "//"
    } else {
        "///"
    };
    format!("file:{start}{}", utf8_percent_encode(&path, ESCAPED))
}
