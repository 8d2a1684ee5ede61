//! The MLIR in the doc comments of rules, which says what each must rewrite and what it must leave.

use crate::{Library, Role};

/// One fenced block, such as ` ```mlir rewrites option=1 `.
pub struct Example {
    pub rule: String,
    /// The path and the line of the rule.
    pub place: String,
    /// `None` for a rule outside any pass.
    pub pass: Option<String>,
    /// The word after `mlir`.
    pub claim: String,
    pub options: String,
    pub text: String,
}

impl Library {
    #[doc(hidden)]
    pub fn examples(&self) -> Vec<Example> {
        let (mut examples, mut seen) = (Vec::new(), std::collections::BTreeSet::new());
        for (index, rule) in self.model.rules.iter().enumerate() {
            let file = &self.files[rule.span.file];
            // The members of a family share one comment.
            if file.role != Role::Own || !seen.insert(rule.span) {
                continue;
            }
            for (head, text) in rule
                .doc
                .split("```")
                .skip(1)
                .step_by(2)
                .filter_map(|block| block.strip_prefix("mlir")?.split_once('\n'))
            {
                let (claim, options) = head.trim().split_once(' ').unwrap_or((head.trim(), ""));
                examples.push(Example {
                    rule: rule.name.clone(),
                    place: format!("{}:{}", file.path, file.line(rule.span.start)),
                    pass: self
                        .model
                        .passes
                        .iter()
                        .find(|pass| pass.rules.contains(&index))
                        .map(|pass| pass.name.clone()),
                    claim: claim.into(),
                    options: options.into(),
                    text: text.into(),
                });
            }
        }
        examples
    }
}
