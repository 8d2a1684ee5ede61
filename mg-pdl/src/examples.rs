//! The MLIR in the doc comments of rules, which says what each must rewrite and what it must leave.

use crate::{Library, Role};

/// One fenced block, such as ` ```mlir rewrites option=1 `.
pub struct Example {
    pub rule: String,
    pub path: String,
    /// The line of its opening fence.
    pub line: usize,
    /// `None` for a rule outside any pass.
    pub pass: Option<String>,
    /// The word after `mlir`.
    pub claim: String,
    pub options: String,
    /// Padded, so that all of it has the line and the column that it has in the file.
    pub text: String,
}

impl Library {
    #[doc(hidden)]
    pub fn examples(&self) -> Vec<Example> {
        // The members of a family share one comment.
        let mut seen = std::collections::BTreeSet::new();
        let rules = self.model.rules.iter().enumerate();
        let own = rules.filter(|(_, rule)| self.files[rule.span.file].role == Role::Own && seen.insert(rule.span));
        own.flat_map(|(index, _)| self.examples_of(index)).collect()
    }

    pub(crate) fn examples_of(&self, index: usize) -> Vec<Example> {
        let (rule, mut examples) = (&self.model.rules[index], Vec::new());
        if !rule.doc.contains("```") {
            return examples;
        }
        let file = &self.files[rule.span.file];
        let (lines, doc) = (Vec::from_iter(file.text.lines().map(str::trim_end)), Vec::from_iter(rule.doc.lines()));
        // The comment is the rule's own or that of a `for` around it.
        let is_doc = |written: &[&str]| written.iter().zip(&doc).all(|(written, line)| written.ends_with(line));
        let first = lines[..file.line(rule.span.start)].windows(doc.len()).rposition(is_doc).unwrap_or(0);
        let fences: Vec<usize> = (0..doc.len()).filter(|&at| doc[at].trim_start().starts_with("```")).collect();
        for pair in fences.chunks(2) {
            let (open, close) = (pair[0], pair.get(1).copied().unwrap_or(doc.len()));
            let Some(head) = doc[open].trim_start().strip_prefix("```mlir").map(str::trim) else { continue };
            let (claim, options) = head.split_once(' ').unwrap_or((head, ""));
            let padded = |at: usize| {
                format!("\n{}{}", " ".repeat(lines[first + at].len().saturating_sub(doc[at].len())), doc[at])
            };
            examples.push(Example {
                rule: rule.name.clone(),
                path: file.path.clone(),
                line: first + open + 1,
                pass: self.model.passes.iter().find(|pass| pass.rules.contains(&index)).map(|pass| pass.name.clone()),
                claim: claim.into(),
                options: options.into(),
                text: "\n".repeat(first + open) + &(open + 1..close).map(padded).collect::<String>(),
            });
        }
        examples
    }
}
