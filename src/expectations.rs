//! `--verify-diagnostics`: holds diagnostics against comments such as `// expected-error @+1 {{text}}`.

use std::ops::Range;
use std::sync::LazyLock;

use mg_ir::{Diagnostic, Loc, Location, Source};
use regex_lite::Regex;

static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"expected-(error|warning|note|remark)(-re)? *(?:@([+-]\d+|above|below|unknown))? *\{\{(.*)\}\}")
        .expect("the pattern is valid")
});

struct Expectation {
    severity: String,
    /// `None` for a diagnostic that has no place.
    line: Option<u32>,
    text: String,
    pattern: Result<Regex, regex_lite::Error>,
    comment: Loc,
    is_met: bool,
}

/// Which diagnostics are held against the comments.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Checked {
    All,
    OnlyExpected,
}

/// An error for each comment in `part` that no diagnostic answers, and if all are checked, for each diagnostic that no
/// comment announces.
pub(crate) fn check(
    source: &Source,
    part: Range<usize>,
    diagnostics: &[Diagnostic],
    checked: Checked,
) -> Vec<Diagnostic> {
    let (mut expectations, mut errors) = (read(source, part), Vec::new());
    for diagnostic in diagnostics {
        // Notes need not be announced: they are many, and not the same as MLIR's.
        for (said, is_required) in
            std::iter::once((diagnostic, true)).chain(diagnostic.notes().iter().map(|note| (note, false)))
        {
            let (line, severity) =
                (source.position(said.loc()).map(|position| position.line), said.severity().to_string());
            let announces = |expected: &&mut Expectation| {
                (expected.line, &expected.severity) == (line, &severity)
                    && expected.pattern.as_ref().is_ok_and(|pattern| pattern.is_match(said.message()))
            };
            match expectations.iter_mut().filter(announces).min_by_key(|expected| expected.is_met) {
                Some(expected) => expected.is_met = true,
                None if is_required && checked == Checked::All => {
                    errors.push(Diagnostic::error(said.loc(), format!("unexpected {severity}: {}", said.message())))
                }
                None => {}
            }
        }
    }
    let complaint = |Expectation { severity, text, pattern, comment, .. }: Expectation| match pattern {
        Ok(_) => Diagnostic::error(comment, format!("expected {severity} \"{text}\" was not produced")),
        Err(error) => Diagnostic::error(comment, format!("invalid regular expression: {error}")),
    };
    errors.extend(expectations.into_iter().filter(|expected| !expected.is_met).map(complaint));
    errors
}

fn read(source: &Source, part: Range<usize>) -> Vec<Expectation> {
    let first = source.position(Loc::new(Location::Offset(part.start as u32))).map_or(1, |position| position.line);
    let text = String::from_utf8_lossy(&source.text()[part]);
    let comments: Vec<_> = text.lines().map(|line| COMMENT.captures(line)).collect();
    let expectation = |(index, comment): (usize, &Option<regex_lite::Captures>)| {
        let comment = comment.as_ref()?;
        let is_code = |&other: &usize| comments[other].is_none();
        let target = match comment.get(3).map(|place| place.as_str()) {
            None => Some(index as i64),
            Some("unknown") => None,
            Some("above") => Some((0..index).rfind(is_code).unwrap_or(index) as i64),
            Some("below") => Some((index..comments.len()).find(is_code).unwrap_or(index) as i64),
            Some(offset) => Some((index as i64).saturating_add(offset.parse().unwrap_or(i64::MAX))),
        };
        let line = target.map(|target| u32::try_from(target.saturating_add(first.into())).unwrap_or(0));
        let place = (first + index as u32, comment.get(0)?.start() as u32 + 1);
        let (text, loc) =
            (comment[4].to_string(), Loc::new(Location::File { file: source.name(), start: place, end: place }));
        Some(Expectation {
            severity: comment[1].to_string(),
            line,
            pattern: pattern(&text, comment.get(2).is_some()),
            text,
            comment: loc,
            is_met: false,
        })
    };
    comments.iter().enumerate().filter_map(expectation).collect()
}

/// `text` stands for itself, except that with `has_regexes` each `{{...}}` in it is a regular expression.
fn pattern(mut text: &str, has_regexes: bool) -> Result<Regex, regex_lite::Error> {
    let mut pattern = String::new();
    while let Some((plain, (regex, rest))) =
        text.split_once("{{").filter(|_| has_regexes).and_then(|(plain, rest)| Some((plain, rest.split_once("}}")?)))
    {
        pattern += &format!("{}(?:{regex})", regex_lite::escape(plain));
        text = rest;
    }
    Regex::new(&(pattern + &regex_lite::escape(text)))
}
