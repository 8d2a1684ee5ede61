//! Puts generated files in place, so that a failure or an interruption leaves each one whole.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::TempPath;

use crate::generate::files_in;

pub type Outputs = BTreeMap<PathBuf, String>;

/// The extension of a file that is being written.
const DRAFT: &str = "draft";

/// Makes the generated folders hold exactly `outputs`, or with `check` says where they do not.
pub fn reconcile(outputs: &Outputs, check: bool) -> Result<()> {
    // Git may have changed the line endings.
    let is_stale = |(path, text): &(&PathBuf, &String)| {
        !fs::read_to_string(path).is_ok_and(|old| old.replace("\r\n", "\n") == **text)
    };
    let stale: Vec<(&PathBuf, &String)> = outputs.iter().filter(is_stale).collect();
    let siblings = |path: &PathBuf| {
        let extensions = [&*path.extension().unwrap_or_default().to_string_lossy(), DRAFT];
        extensions.map(|extension| files_in(&path.with_file_name(""), extension).unwrap_or_default()).concat()
    };
    let orphans: BTreeSet<PathBuf> = outputs.keys().flat_map(siblings).filter(|it| !outputs.contains_key(it)).collect();
    let list: String =
        stale.iter().map(|(path, _)| *path).chain(&orphans).map(|path| format!("  {}\n", path.display())).collect();
    match (check, list.is_empty()) {
        (_, true) => crate::tell("Everything generated is up to date.\n"),
        (true, false) => bail!("These files are stale; run `cargo xtask gen`:\n{list}"),
        (false, false) => {
            replace(stale.iter().map(|(path, text)| (path.as_path(), text.as_str())))?;
            orphans.iter().try_for_each(fs::remove_file)?;
            crate::tell(&format!("Updated:\n{list}"));
        }
    }
    Ok(())
}

/// Writes all of `files` beside their places before it moves the first, so a full disk changes none.
pub fn replace<'a>(files: impl IntoIterator<Item = (&'a Path, &'a str)>) -> Result<()> {
    let failure = |path: &Path| format!("cannot write {}", path.display());
    let written = |(path, text)| Ok((path, draft(path, text).with_context(|| failure(path))?));
    let drafts: Vec<(&Path, TempPath)> = files.into_iter().map(written).collect::<Result<_>>()?;
    drafts.into_iter().try_for_each(|(path, draft)| draft.persist(path).with_context(|| failure(path)))
}

fn draft(path: &Path, text: &str) -> Result<TempPath> {
    let (folder, suffix) = (path.with_file_name(""), format!(".{DRAFT}"));
    fs::create_dir_all(&folder)?;
    let mut file =
        tempfile::Builder::new().prefix("").suffix(&suffix).make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    Ok(file.into_temp_path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_changes_no_file_and_the_next_run_clears_what_an_interruption_left() {
        let folder = tempfile::tempdir().unwrap();
        let (first, blocked) = (folder.path().join("a.rs"), folder.path().join("a.rs/b.rs"));
        fs::write(&first, "old").unwrap();
        let mut outputs = Outputs::from([(first.clone(), "new".into()), (blocked.clone(), "new".into())]);
        assert!(reconcile(&outputs, false).is_err());
        assert_eq!(fs::read_to_string(&first).unwrap(), "old");

        outputs.remove(&blocked);
        draft(&first, "half").unwrap().keep().unwrap();
        reconcile(&outputs, false).unwrap();
        assert_eq!(fs::read_to_string(&first).unwrap(), "new");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
