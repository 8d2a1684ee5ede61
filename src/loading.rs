//! Rule files that are interpreted: those given on the command line, and compiled ones when they must explain themselves.

use std::io::IsTerminal;
use std::path::PathBuf;

use mg_ir::{Passes, Registry, RuleSet};
use mg_pdl::{Findings, Library, Role, SourceFile};

use crate::{Failure, Tool, files};

impl Tool {
    pub(crate) fn registry(&self) -> Registry {
        Registry::new(self.dialects.iter().copied())
    }

    pub(crate) fn passes(&self) -> Passes {
        let mut passes = Passes::default();
        self.rule_sets.iter().for_each(|rules| passes.add_rules(rules));
        passes
    }

    pub(crate) fn add(&mut self, rules: &'static RuleSet) {
        self.dialects.extend(rules.dialects);
        self.rule_sets.push(rules);
    }

    /// Checks these files, and shows any warnings. They see the dialects of the tool, and may import its rule files.
    pub(crate) fn check(&self, paths: &[PathBuf]) -> Result<Library, Failure> {
        let read = |path: &PathBuf| {
            SourceFile::read(path)
                .map_err(|error| Failure::Input(Some(format!("cannot read {}: {error}", path.display()))))
        };
        let own = paths.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let is_other = |(path, _): &&(&str, &str)| own.iter().all(|file| file.path() != *path);
        let others = self.rule_sets.iter().flat_map(|set| {
            let role = if set.dialects.is_empty() { Role::Importable } else { Role::Known };
            set.sources.iter().filter(is_other).map(move |&(path, text)| SourceFile::new(path, text).with_role(role))
        });
        let library = check(others.chain(own.iter().cloned()).collect())?;
        report(&library.warnings());
        Ok(library)
    }

    pub(crate) fn externs(&self) -> Vec<(&'static str, mg_ir::rt::Code)> {
        self.rule_sets.iter().flat_map(|set| set.externs).chain(mg_dialects::EXTERNS).copied().collect()
    }

    pub(crate) fn interpret(&self, library: Library) -> Result<&'static RuleSet, Failure> {
        library.interpret(&self.dialects, &self.externs()).map_err(|findings| report(&findings))
    }

    /// Puts the interpreter in the place of each compiled rule set. It fires the same rules, and can say why not.
    pub(crate) fn interpret_compiled_rules(&mut self) -> Result<(), Failure> {
        for index in 0..self.rule_sets.len() {
            let &RuleSet { dialects, externs, sources, .. } = self.rule_sets[index];
            let sources = sources.iter().map(|&(path, text)| SourceFile::new(path, text));
            if sources.len() > 0 {
                let interpreted = self.interpret(check(sources.collect())?)?;
                // Files that are loaded later still build on the compiled dialects and `extern`s.
                self.rule_sets[index] = Box::leak(Box::new(RuleSet { dialects, externs, ..*interpreted }));
            }
        }
        Ok(())
    }
}

pub(crate) fn report(findings: &Findings) -> Failure {
    files::tell(findings.render(std::io::stderr().is_terminal()).as_bytes());
    Failure::Input(None)
}

/// Checks `files` after the built-in declarations.
///
/// Reading all of those takes longer than a short run does, so the first try has only the dialects that are mentioned.
fn check(files: Vec<SourceFile>) -> Result<Library, Failure> {
    let mut texts: Vec<&str> =
        files.iter().filter(|file| file.role() != Role::Importable).map(SourceFile::text).collect();
    let needs_all =
        texts.iter().any(|text| text.contains("import") || text.contains("ops(") || text.contains("dialect"));
    let mut is_mentioned = |&&(path, text): &&(&str, &'static str)| {
        let name = path.rsplit('/').next().unwrap_or(path).trim_end_matches(".pdl");
        let is_used = |text: &&str| text.contains(name);
        let is_needed = needs_all || name == "builtin" || texts.iter().any(is_used);
        texts.extend(is_needed.then_some(text));
        is_needed
    };
    let mut mentioned: Vec<_> =
        mg_declarations::FILES.iter().rev().filter(|file| is_mentioned(file)).copied().collect();
    mentioned.reverse();
    let with = |declarations: &[(&str, &'static str)]| {
        let declarations = declarations.iter().map(|&(path, text)| SourceFile::new(path, text).with_role(Role::Known));
        Library::check(declarations.chain(files.iter().cloned()))
    };
    with(&mentioned).or_else(|_| with(mg_declarations::FILES)).map_err(|findings| report(&findings))
}
