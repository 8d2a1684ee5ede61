//! The MLIR text that a program works on. It is read once, and early if a large rule file is to be fitted to it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use mg_ir::Source;

use crate::{Failure, files};

#[derive(Default)]
pub(crate) struct Input {
    /// `None` if the program is not known to read any, and else its path unless that is standard input.
    pub path: Option<Option<PathBuf>>,
    /// The command line, whose pipelines may name ops too.
    pub args: Vec<OsString>,
    source: OnceLock<Arc<Source>>,
}

impl Input {
    pub(crate) fn source(&self) -> Result<&Arc<Source>, Failure> {
        if let Some(source) = self.source.get() {
            return Ok(source);
        }
        let source = files::read(self.path.as_ref().and_then(Option::as_deref))?;
        Ok(self.source.get_or_init(|| Arc::new(source)))
    }

    /// All that may name a declaration. A file that cannot be read is reported later, when the work starts.
    pub(crate) fn texts(&self) -> Vec<&[u8]> {
        let source = self.path.as_ref().and_then(|_| self.source().ok());
        self.args.iter().map(|arg| arg.as_encoded_bytes()).chain(source.map(|source| source.text())).collect()
    }
}
