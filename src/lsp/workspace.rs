//! The documents that the editor has open, and the files of the program that they can see.

use std::cell::OnceCell;
use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::{fs, io};

use lsp_types::Url;
use mg_pdl::{Role, SourceFile};
use tempfile::TempDir;

use super::Check;
use crate::{Tool, loading};

pub(super) struct Document {
    pub version: i32,
    /// As the editor has it.
    pub text: String,
    /// As the checker takes it.
    pub file: SourceFile,
    /// Whether a change to it may have been lost.
    pub is_doubtful: bool,
}

pub(super) struct Workspace {
    /// By URI.
    documents: BTreeMap<Url, Document>,
    /// The URIs of those that need a check, most urgent first.
    unchecked: VecDeque<Url>,
    built_in: Vec<SourceFile>,
    /// The built-in files, written out when an editor first has to show one.
    copies: OnceCell<Option<TempDir>>,
}

impl Workspace {
    pub(super) fn new(tool: &Tool) -> Self {
        let built_in = loading::declarations().chain(tool.rule_files()).collect();
        Self { documents: BTreeMap::new(), unchecked: VecDeque::new(), built_in, copies: OnceCell::new() }
    }

    pub(super) fn document(&self, uri: &Url) -> Option<&Document> {
        self.documents.get(uri)
    }

    pub(super) fn set(&mut self, uri: &Url, version: i32, text: &str) {
        // An editor that sends a byte-order mark counts it as a column, which a space keeps.
        let plain = text.strip_prefix('\u{feff}').map_or_else(|| text.to_string(), |rest| format!(" {rest}"));
        // A document that is no file, such as `untitled:1`, goes by its URI.
        let path = uri.to_file_path().ok().filter(|_| uri.scheme() == "file");
        let file = SourceFile::new(path.map_or_else(|| uri.to_string(), |path| path.to_string_lossy().into()), plain);
        self.documents.insert(uri.clone(), Document { version, text: text.to_string(), file, is_doubtful: false });
        self.recheck_importers();
        self.unchecked.retain(|other| other != uri);
        self.unchecked.push_front(uri.clone());
    }

    pub(super) fn close(&mut self, uri: &Url) {
        self.documents.remove(uri);
        self.unchecked.retain(|other| other != uri);
        self.recheck_importers();
    }

    /// Notes that a message could not be read.
    pub(super) fn doubt(&mut self) {
        self.documents.values_mut().for_each(|document| document.is_doubtful = true);
    }

    pub(super) fn recheck_importers(&mut self) {
        for (uri, document) in &self.documents {
            if document.text.contains("import") && !self.unchecked.contains(uri) {
                self.unchecked.push_back(uri.clone());
            }
        }
    }

    pub(super) fn next_check(&mut self) -> Option<Check> {
        let uri = self.unchecked.pop_front()?;
        let file = &self.documents[&uri].file;
        Some((uri, self.others(file), file.clone()))
    }

    /// Whether the document is open, and nothing has changed for it since its last check started.
    pub(super) fn is_checked(&self, uri: &Url) -> bool {
        self.documents.contains_key(uri) && !self.unchecked.iter().any(|other| other == uri)
    }

    /// What `file` is checked with. A copy of a built-in file takes its place, and so sees only those before it.
    pub(super) fn others(&self, file: &SourceFile) -> Vec<SourceFile> {
        let is_replaced = |other: &SourceFile| Path::new(file.path()).ends_with(other.path());
        let earlier = self.built_in.iter().take_while(|other| other.role() == Role::Importable || !is_replaced(other));
        let open = self.documents.values().map(|document| document.file.clone().with_role(Role::Unsaved));
        earlier.filter(|other| other.path() != file.path()).cloned().chain(open).collect()
    }

    /// Where the editor finds the file at `path`, which `from` refers to.
    pub(super) fn uri(&self, path: &str, from: &Document) -> Option<Url> {
        let path = match self.built_in.iter().find(|file| file.path() == path) {
            Some(file) => self.on_disk(file, Path::new(from.file.path()))?,
            None => path.into(),
        };
        let open = self.documents.iter().find(|(_, document)| Path::new(document.file.path()) == path);
        open.map(|(uri, _)| uri.clone()).or_else(|| Url::from_file_path(std::path::absolute(path).ok()?).ok())
    }

    /// A file with the text of a built-in one: its source, if that is around `near`, or else a copy.
    fn on_disk(&self, file: &SourceFile, near: &Path) -> Option<PathBuf> {
        let is_source = |path: &PathBuf| SourceFile::read(path).is_ok_and(|source| source.text() == file.text());
        let folders = near.ancestors().skip(1).filter(|folder| folder.is_absolute());
        let source = folders.map(|folder| folder.join(file.path())).find(is_source);
        source.or_else(|| Some(self.copies.get_or_init(|| self.copy().ok()).as_ref()?.path().join(file.path())))
    }

    fn copy(&self) -> io::Result<TempDir> {
        let folder = tempfile::Builder::new().prefix("mg-built-in-").tempdir()?;
        let is_inside = |path: &str| Path::new(path).is_relative() && !path.contains("..");
        for file in self.built_in.iter().filter(|file| is_inside(file.path())) {
            let path = folder.path().join(file.path());
            fs::create_dir_all(path.with_file_name(""))?;
            if !path.exists() {
                fs::write(&path, file.text())?;
                let mut permissions = fs::metadata(&path)?.permissions();
                permissions.set_readonly(true);
                fs::set_permissions(&path, permissions)?;
            }
        }
        Ok(folder)
    }
}
