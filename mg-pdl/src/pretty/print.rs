//! Writes the tokens and their comments, once the lines are settled.

use super::INDENT;
use super::gaps::{Gap, has_empty_line};
use crate::syntax::concrete::Comment;

/// `indents` has the indentation of each token that starts a line.
pub(super) fn print(gaps: &[Gap], indents: &[Option<usize>], newline: &str) -> String {
    let mut printer = Printer { out: String::new(), newline };
    for (at, (gap, &indent)) in gaps.iter().zip(indents).enumerate() {
        match indent {
            Some(indent) => printer.break_before(gap, indent, at + 1 == gaps.len()),
            None if gap.is_spaced => printer.out.push(' '),
            None => {}
        }
        printer.out.push_str(&gap.text);
    }
    printer.out
}

struct Printer<'a> {
    out: String,
    newline: &'a str,
}

impl Printer<'_> {
    fn break_before(&mut self, gap: &Gap, indent: usize, is_end: bool) {
        let inner = if gap.is_closer && !is_end { indent + INDENT } else { indent };
        let mut may_skip = gap.keeps_empty_line;
        for comment in gap.comments {
            // A doc comment is about what follows it.
            let is_doc = comment.text.starts_with("///") && !comment.text.starts_with("////");
            if comment.blank.contains('\n') || is_doc || self.out.is_empty() {
                self.start_line(inner, may_skip && has_empty_line(comment.blank));
                may_skip = true;
            } else {
                self.out.push(' ');
            }
            self.comment(comment, inner);
        }
        self.start_line(indent, may_skip && !gap.is_closer && has_empty_line(gap.blank));
    }

    fn start_line(&mut self, indent: usize, skips: bool) {
        if !self.out.is_empty() {
            self.out.push_str(&self.newline.repeat(1 + usize::from(skips)));
        }
        self.out.push_str(&" ".repeat(indent));
    }

    /// The later lines of a comment move as far as its first, if that starts a line and none is further left.
    fn comment(&mut self, comment: &Comment, indent: usize) {
        let mut lines = comment.text.lines().map(|line| line.trim_ascii_end());
        self.out.extend(lines.next());
        let margin = comment.blank.rsplit_once('\n').map(|(_, margin)| margin);
        let margin = margin.filter(|margin| lines.clone().all(|line| line.is_empty() || line.starts_with(margin)));
        for line in lines {
            let moved = margin.filter(|_| !line.is_empty()).map(|margin| &line[margin.len()..]);
            self.start_line(if moved.is_some() { indent } else { 0 }, false);
            self.out.push_str(moved.unwrap_or(line));
        }
    }
}
