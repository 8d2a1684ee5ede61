//! Rule files that are interpreted: those given on the command line, and compiled ones when they must explain themselves.

use std::io::IsTerminal;
use std::path::PathBuf;

use mg_ir::{Passes, Registry, RuleSet};
use mg_pdl::{Findings, Library, Meanings, Role, SourceFile};

use crate::{Failure, Tool, files};

type Checker<'a> = &'a dyn Fn(Vec<SourceFile>) -> Result<Library, Findings>;

impl Tool {
    pub(crate) fn registry(&self) -> Registry {
        Registry::new(self.dialects.iter().copied())
    }

    pub(crate) fn passes(&self) -> Passes {
        let mut passes = Passes::default();
        self.rust_passes.iter().for_each(|&pass| passes.add(pass));
        self.replaced.iter().for_each(|rules| passes.add_preparations(rules));
        self.rule_sets.iter().for_each(|rules| passes.add_rules(rules));
        passes
    }

    pub(crate) fn add(&mut self, rules: &'static RuleSet) {
        self.dialects.extend(rules.dialects);
        self.rule_sets.push(rules);
    }

    /// Checks these files, and adds what they hold to the tool.
    pub(crate) fn load(&mut self, paths: &[PathBuf]) -> Result<&'static RuleSet, Failure> {
        let library = self.check_with(&|files| self.check_quickly(files), paths)?;
        self.waiting.extend(library.waiting());
        let rules = self.interpret(library)?;
        self.add(rules);
        Ok(rules)
    }

    fn check_quickly(&self, files: Vec<SourceFile>) -> Result<Library, Findings> {
        Library::check_quickly(files, &|| self.input.texts().into_iter().chain(self.quoted_ops()).collect())
    }

    /// The ops that the rules of the tool may build, and that none of its dialects declares.
    fn quoted_ops(&self) -> Vec<&'static [u8]> {
        let (registry, ops) = (self.registry(), self.rule_sets.iter().flat_map(|set| set.ops));
        ops.filter(|name| registry.lookup(name).is_none()).map(|name| name.as_bytes()).collect()
    }

    /// Checks these files, and shows any warnings. They see the dialects of the tool, and may import its rule files.
    pub(crate) fn check_with(&self, checker: Checker, paths: &[PathBuf]) -> Result<Library, Failure> {
        let read = |path: &PathBuf| {
            SourceFile::read(path)
                .map_err(|error| Failure::Input(Some(format!("cannot read {}: {error}", path.display()))))
        };
        let own = paths.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let others = self.rule_files().filter(|other| own.iter().all(|file| file.path() != other.path()));
        let library = check(checker, others.chain(own.iter().cloned()))?;
        report(&library.warnings());
        Ok(library)
    }

    /// The rule files of the program, as other files see them.
    pub(crate) fn rule_files(&self) -> impl Iterator<Item = SourceFile> {
        self.rule_sets.iter().flat_map(|set| {
            let role = if set.dialects.is_empty() { Role::Importable } else { Role::Known };
            set.sources.iter().map(move |&(path, text)| SourceFile::new(path, text).with_role(role))
        })
    }

    pub(crate) fn externs(&self) -> Vec<(&'static str, mg_ir::rt::Code)> {
        self.rule_sets.iter().flat_map(|set| set.externs).chain(mg_dialects::EXTERNS).copied().collect()
    }

    pub(crate) fn interpret(&self, library: Library) -> Result<&'static RuleSet, Failure> {
        library.interpret(&self.dialects, &self.externs()).map_err(|findings| report(&findings))
    }

    /// The declarations of the tool whole, with the meanings of libraries, and with the rule files `own`.
    pub(crate) fn check_meanings(&self, own: &[SourceFile]) -> Result<&'static Library, Failure> {
        let library = SourceFile::new(mg_declarations::LIBRARY.0, mg_declarations::LIBRARY.1).with_role(Role::Known);
        let others = self.rule_files().filter(|other| own.iter().all(|file| file.path() != other.path()));
        let files = declarations().chain([library]).chain(others).chain(own.iter().cloned());
        Library::check_meanings(files).map_err(|findings| report(&findings))
    }

    /// What the ops of the tool mean.
    pub(crate) fn meanings(&self) -> Result<Meanings, Failure> {
        Ok(Meanings::new(self.check_meanings(&[])?, &self.dialects, &self.externs()))
    }

    /// Puts the interpreter in the place of each compiled rule set. It fires the same rules, and can say why not.
    pub(crate) fn interpret_compiled_rules(&mut self) -> Result<(), Failure> {
        for index in 0..self.rule_sets.len() {
            let &RuleSet { dialects, externs, sources, .. } = self.rule_sets[index];
            let sources = sources.iter().map(|&(path, text)| SourceFile::new(path, text));
            if sources.len() > 0 {
                let earlier = self.rule_sets[..index].iter().flat_map(|set| set.sources);
                let earlier = earlier.map(|&(path, text)| SourceFile::new(path, text).with_role(Role::Importable));
                let library = check(&|files| self.check_quickly(files), earlier.chain(sources))?;
                self.waiting.extend(library.waiting());
                let interpreted = self.interpret(library)?;
                self.replaced.push(self.rule_sets[index]);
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
fn check(checker: Checker, files: impl Iterator<Item = SourceFile>) -> Result<Library, Failure> {
    checker(declarations().chain(files).collect()).map_err(|findings| report(&findings))
}

pub(crate) fn declarations() -> impl Iterator<Item = SourceFile> {
    mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text).with_role(Role::OnDemand))
}
