//! A program on which a rule is wrong, in words and as two files to compare.

use std::path::{Path, PathBuf};

use mg_pdl::{Verdict, WrongProgram};
use serde_json::{Value, json};

use crate::counterexample::{given_name, quoted, stem_for};
use crate::{Failure, files};

pub(crate) struct ShownProgram<'a> {
    program: &'a WrongProgram,
    /// The program, and what the rule makes of it.
    files: [PathBuf; 2],
    /// The flag that loads the ops that it needs, if any.
    loading: String,
}

/// The lines of a module, without those of the module itself.
fn body(module: &str) -> String {
    let lines = Vec::from_iter(module.trim_end().lines());
    lines[1..lines.len() - 1].iter().map(|line| format!("  {line}\n")).collect()
}

impl<'a> ShownProgram<'a> {
    pub(crate) fn write(verdict: &Verdict, program: &'a WrongProgram, folder: &Path) -> Result<Self, Failure> {
        let files = ["", "-after"].map(|ending| folder.join(format!("{}{ending}.mlir", stem_for(verdict))));
        let loading =
            program.declarations.as_ref().map(|path| format!("--load-rules={} ", quoted(path))).unwrap_or_default();
        for (file, text) in files.iter().zip([&program.before, &program.after]) {
            files::write(Some(file), &[text.clone().into_bytes()])?;
        }
        Ok(Self { program, files, loading })
    }

    fn command(&self) -> String {
        let [before, after] = self.files.each_ref().map(|file| quoted(&file.to_string_lossy()));
        format!("mg-rules compare --strict {}{before} {after}", self.loading)
    }

    pub(crate) fn explain(&self, verdict: &Verdict) -> String {
        let WrongProgram { before, after, options, difference, fault, .. } = self.program;
        let options = if options.is_empty() { String::new() } else { format!(", with {options},") };
        let head = format!(
            "{}:{}: error: {} is refuted",
            verdict.path,
            verdict.line,
            given_name(verdict).unwrap_or("this rule")
        );
        let how = difference
            .as_ref()
            .map_or("  which is invalid\n".into(), |found| found.explain(["the first ", "the second"]));
        let fault = fault.as_ref().map(|fault| format!("    {fault}\n")).unwrap_or_default();
        format!("{head}\n{}  becomes{options}\n{}{how}{fault}  see `{}`\n", body(before), body(after), self.command())
    }

    pub(crate) fn as_json(&self) -> Value {
        let WrongProgram { before, options, difference, fault, .. } = self.program;
        json!({
            "program": before,
            "inputs": difference.as_ref().map(|found| &found.inputs),
            "options": Vec::from_iter(options.split_whitespace()),
            "source": difference.as_ref().map(|found| &found.before),
            "replacement": difference.as_ref().map(|found| &found.after),
            "fault": fault,
            "file": self.files[0].to_string_lossy(),
            "rewritten_file": self.files[1].to_string_lossy(),
            "command": self.command(),
        })
    }
}
