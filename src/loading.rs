//! Rule files that are given on the command line, and interpreted.

use std::io::IsTerminal;
use std::path::PathBuf;

use mg_ir::{Registry, RuleSet};
use mg_pdl::{Findings, Library, SourceFile};

use crate::{Failure, Tool, files};

impl Tool {
    pub(crate) fn registry(&self) -> Registry {
        Registry::new(self.dialects.iter().copied())
    }

    pub(crate) fn load_rules(&mut self, paths: &[PathBuf]) -> Result<(), Failure> {
        if !paths.is_empty() {
            let rules = self.interpret(paths)?;
            self.passes.add_rules(rules);
        }
        Ok(())
    }

    /// Gives the rules of these files, and adds the dialects that they declare.
    pub(crate) fn interpret(&mut self, paths: &[PathBuf]) -> Result<&'static RuleSet, Failure> {
        let mut sources: Vec<_> =
            mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text)).collect();
        for path in paths {
            let unreadable = |error| Failure::Input(Some(format!("cannot read {}: {error}", path.display())));
            sources.push(SourceFile::read(path).map_err(unreadable)?);
        }
        let report = |errors: Findings| {
            files::tell(errors.render(std::io::stderr().is_terminal()).as_bytes());
            Failure::Input(None)
        };
        let loaded = Library::check(sources)
            .inspect(|library| _ = report(library.warnings()))
            .and_then(|library| library.interpret(&self.dialects, mg_dialects::EXTERNS))
            .map_err(report)?;
        self.dialects.extend(loaded.dialects);
        Ok(loaded.rules)
    }
}
