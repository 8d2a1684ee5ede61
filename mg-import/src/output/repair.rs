//! Has the checker read the text, and makes each part that it refuses plainer, until it refuses none.

use std::collections::BTreeMap;
use std::rc::Rc;

use mg_pdl::{Findings, Library, SourceFile};

use super::text::{Part, Text};
use super::{Item, Output, Reason, Sort};

const PATH: &str = "import.pdl";

impl Output {
    /// The formatted text.
    pub(crate) fn settle(&mut self, known: &[SourceFile]) -> Result<String, Findings> {
        loop {
            let Text { text, starts, .. } = Text::of(self);
            let Err(findings) = Library::check(known.iter().cloned().chain([SourceFile::new(PATH, text.clone())]))
            else {
                return mg_pdl::format(PATH, &text);
            };
            let mut refused = BTreeMap::<Part, &str>::new();
            for finding in findings.iter().filter(|finding| !finding.is_warning && finding.place.path == PATH) {
                let before = &starts[..starts.partition_point(|&(start, _)| start <= finding.place.bytes.start)];
                if let Some(&(_, part)) = before.last().filter(|(_, (at, _))| !self.items[*at].head.is_empty()) {
                    refused.entry(part).or_insert(finding.message);
                }
            }
            if refused.is_empty() {
                return Err(findings);
            }
            // What needs a refused item may be right once that is mended.
            let is_refused = |at: usize| refused.range((at, None)..(at + 1, None)).next().is_some();
            let mut parts: Vec<_> = refused.iter().filter(|((at, _), _)| !self.needs(*at).any(is_refused)).collect();
            parts.reverse();
            for parts in parts.chunk_by(|a, b| a.0.0 == b.0.0) {
                let faults: Vec<_> = parts.iter().map(|&(&(_, clause), &message)| (clause, message)).collect();
                mend(Rc::make_mut(&mut self.items[parts[0].0.0]), &faults);
            }
        }
    }
}

/// `faults` are in clauses of `item`, the last first, or in the rest of it.
fn mend(item: &mut Item, faults: &[(Option<usize>, &str)]) {
    for &(at, message) in faults {
        let loss = at.zip(item.clauses.as_ref()).and_then(|(at, clauses)| clauses[at].loss);
        if let (Some(at), Some(reason), Some(clauses)) = (at, loss, &mut item.clauses) {
            let clause = clauses.remove(at);
            item.lose(reason, format!("{} ({message})", clause.text));
            continue;
        }
        *item = match item.fallback.take() {
            Some(plainer) if item.sort == Sort::Rule => *plainer,
            Some(mut plainer) => {
                plainer.lose(Reason::Checks, format!("its fuller form was refused ({message})"));
                *plainer
            }
            None => Item::left_out(item.sort, &item.home, &item.name, format!("{message}, in `{}`", item.head)),
        };
        return;
    }
}
