//! Mistakes in rule files, and how they are shown.

use std::collections::BTreeSet;
use std::fmt;

use ariadne::{Color, Config, IndexType, Label, ReportKind};

use crate::SourceFile;

/// A mistake on a line longer than this is shown by its place alone, as are those after the first [`MAX_EXCERPTS`].
const MAX_LINE: usize = 1000;
const MAX_EXCERPTS: usize = 100;

/// Bytes of one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub file: usize,
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub(crate) fn to(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    is_warning: bool,
    code: &'static str,
    span: Span,
    message: String,
    related: Vec<(Span, String)>,
    help: Option<String>,
}

impl Fault {
    pub(crate) fn new(code: &'static str, span: Span, message: impl Into<String>) -> Self {
        Self {
            is_warning: false,
            code,
            span,
            message: message.into(),
            related: Vec::new(),
            help: remedy(code).map(String::from),
        }
    }

    pub(crate) fn code(&self) -> &'static str {
        self.code
    }

    pub(crate) fn span(&self) -> Span {
        self.span
    }

    pub(crate) fn is_warning(&self) -> bool {
        self.is_warning
    }

    pub(crate) fn has_help(&self) -> bool {
        self.help.is_some()
    }

    /// Makes this a doubt, which does not stop the rules from being used.
    pub(crate) fn warning(&mut self) -> &mut Self {
        self.is_warning = true;
        self
    }

    /// Points at the other rule or declaration involved.
    pub(crate) fn related(&mut self, span: Span, message: impl Into<String>) -> &mut Self {
        self.related.push((span, message.into()));
        self
    }

    pub(crate) fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    /// Offers the candidates nearest to `name`, if they are near.
    pub(crate) fn suggest<S: AsRef<str>>(&mut self, name: &str, candidates: impl IntoIterator<Item = S>) -> &mut Self {
        const SHOWN: usize = 3;
        // That two names are of one dialect does not make them alike.
        let limit = (name.split_once('.').map_or(name, |(_, rest)| rest).len() / 3)
            .clamp(1, 3)
            .min(name.len().saturating_sub(1));
        let lower = name.to_lowercase();
        let plausible =
            candidates.into_iter().filter(|candidate| candidate.as_ref().len().abs_diff(name.len()) <= limit);
        let scored = plausible.map(|candidate| {
            (
                strsim::damerau_levenshtein(&lower, &candidate.as_ref().to_lowercase()),
                format!("`{}`", candidate.as_ref()),
            )
        });
        let near: BTreeSet<(usize, String)> = scored.filter(|(distance, _)| *distance <= limit).collect();
        let Some(&(least, _)) = near.first() else { return self };
        let nearest = near.into_iter().filter(|(distance, _)| *distance == least).map(|(_, name)| name);
        self.help(format!("did you mean {}?", nearest.take(SHOWN).collect::<Vec<_>>().join(" or ")))
    }
}

/// Such as "1 result" or "2 results".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// How to mend a mistake of this kind, for the reports that have nothing more exact to say.
fn remedy(code: &str) -> Option<&'static str> {
    Some(match code {
        "count" => "give as many as are needed",
        "declaration" => "change the clauses of the op so that they agree",
        "duplicate" => "rename or remove one of the two",
        "extern" => "compile this file into the program, or write the code in the rule language",
        "import" => "give a path relative to this file, and move what two files need of each other into a third",
        "limit" => "split it into smaller parts",
        "literal" => "a number is written like `12`, `0xff` or `1.5e3`",
        "misplaced" => "move it or remove it",
        "type" => "write an expression of the type that is needed here",
        "unbound" => "bind it in the source pattern, or with `let`",
        "unknown" => "check the spelling, and that it is declared or imported before this point",
        _ => return None,
    })
}

/// Every mistake found in a set of files. Its [`Display`](fmt::Display) form has no colour.
pub struct Findings {
    pub(crate) files: Vec<SourceFile>,
    faults: Vec<Fault>,
}

/// One mistake.
#[non_exhaustive]
pub struct Finding<'a> {
    pub is_warning: bool,
    pub code: &'static str,
    pub place: Place<'a>,
    pub message: &'a str,
    /// The other rules and declarations involved.
    pub related: Vec<Related<'a>>,
    pub help: Option<&'a str>,
}

/// Another place that a [`Finding`] involves.
#[non_exhaustive]
pub struct Related<'a> {
    pub place: Place<'a>,
    pub message: &'a str,
}

/// A part of a rule file.
#[non_exhaustive]
pub struct Place<'a> {
    pub path: &'a str,
    pub line: usize,
    pub bytes: std::ops::Range<usize>,
}

impl Findings {
    pub(crate) fn new(files: Vec<SourceFile>, mut faults: Vec<Fault>) -> Self {
        faults.sort_by_key(|fault| (fault.span, fault.code));
        // A `for` or a template repeats its mistakes.
        faults.dedup_by_key(|fault| (fault.span, fault.code));
        Self { files, faults }
    }

    /// The mistakes, in the order of the text.
    pub fn iter(&self) -> impl Iterator<Item = Finding<'_>> {
        let place = |span: Span| {
            let file = &self.files[span.file];
            Place { path: &file.path, line: file.line(span.start), bytes: span.start..span.end }
        };
        self.faults.iter().map(move |fault| Finding {
            is_warning: fault.is_warning,
            code: fault.code,
            place: place(fault.span),
            message: &fault.message,
            related: fault.related.iter().map(|(span, message)| Related { place: place(*span), message }).collect(),
            help: fault.help.as_deref(),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.faults.is_empty()
    }

    /// Each mistake with its source lines, for a terminal if `colour`.
    pub fn render(&self, colour: bool) -> String {
        let place = |span: Span| (self.files[span.file].path.clone(), span.start..span.end);
        let spans =
            self.faults.iter().flat_map(|fault| fault.related.iter().map(|(span, _)| span).chain([&fault.span]));
        let shown: BTreeSet<usize> = spans.map(|span| span.file).collect();
        let shown = shown.into_iter().map(|file| &self.files[file]);
        let mut sources = ariadne::sources(shown.map(|file| (file.path.clone(), with_plain_breaks(&file.text))));
        let mut out = Vec::new();
        for (index, fault) in self.faults.iter().enumerate() {
            let text = &*self.files[fault.span.file].text;
            let before = text[..fault.span.start].rsplit('\n').next().unwrap_or_default();
            let after = text[fault.span.start..].split('\n').next().unwrap_or_default();
            if index >= MAX_EXCERPTS || before.len() + after.len() > MAX_LINE {
                out.extend(self.briefly(fault, before.chars().count() + 1).bytes());
                continue;
            }
            let mut report = ariadne::Report::build(
                if fault.is_warning { ReportKind::Warning } else { ReportKind::Error },
                place(fault.span),
            )
            .with_config(Config::default().with_color(colour).with_index_type(IndexType::Byte))
            .with_code(fault.code)
            .with_message(&fault.message);
            let related = fault.related.iter().map(|(span, message)| (*span, &**message, Color::Blue));
            let mut labels: Vec<_> = related.chain([(fault.span, "here", Color::Red)]).collect();
            // Going back in a file would start another excerpt, under a heading with the position of the first.
            labels.sort_by_key(|&(span, ..)| (span.file != fault.span.file, span));
            for (order, (span, message, colour)) in (0..).zip(labels) {
                report.add_label(Label::new(place(span)).with_message(message).with_color(colour).with_order(order));
            }
            if let Some(help) = &fault.help {
                report.set_help(help);
            }
            report.finish().write(&mut sources, &mut out).expect("writing to memory does not fail");
        }
        String::from_utf8_lossy(&out).into_owned()
    }

    fn briefly(&self, Fault { is_warning, code, span, message, help, .. }: &Fault, column: usize) -> String {
        let (file, kind) = (&self.files[span.file], if *is_warning { "Warning" } else { "Error" });
        let help = help.as_ref().map(|help| format!("   Help: {help}\n")).unwrap_or_default();
        format!("[{code}] {kind}: {message}\n   at {}:{}:{column}\n{help}", file.path, file.line(span.start))
    }
}

/// `text` with a character of the same length in the place of each that `ariadne`, unlike an editor, takes to end a line,
/// and of each that would control a terminal.
fn with_plain_breaks(text: &str) -> String {
    let plain = |(at, c): (usize, char)| match c {
        '\r' if text[at..].starts_with("\r\n") => c,
        '\r' | '\x0b' | '\x0c' => ' ',
        '\u{85}' => '\u{a0}',
        '\0'..='\x08' | '\x0e'..='\x1f' => '?',
        '\u{2028}' | '\u{2029}' => '\u{fffd}',
        _ => c,
    };
    text.char_indices().map(plain).collect()
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl fmt::Debug for Findings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Findings {}
