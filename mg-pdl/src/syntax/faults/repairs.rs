//! Finds the one small edit after which an item parses, which is most likely what its author meant.

use std::ops::Range;

use pest::Parser;

use super::constructs::{CLAUSES, ITEMS, Role, Surroundings, keyword_of};
use super::{Stop, reach};
use crate::report::Fault;
use crate::syntax::tokens::Kind;
use crate::syntax::{Grammar, Rule};

/// How many bytes on either side of an edit are parsed again.
const WINDOW: usize = 2000;

/// An edit also counts if the parser then takes this many more tokens, before it meets some other mistake.
const PROGRESS: usize = 6;

const MARKS: [&str; 14] = [";", ",", ")", "]", "}", ">", "=>", "=", ":", "->", "then", "else", "in", "{"];
const WORDS: [&str; 14] = [
    "if",
    "then",
    "else",
    "match",
    "let",
    "inline",
    "declare",
    "update",
    "benefit",
    "ordered",
    "takes",
    "ends",
    "with",
    "droppable",
];

struct Trials<'a> {
    stop: &'a Stop<'a>,
    /// The first token of the item.
    first: usize,
    /// Whether an edit must mend the whole item.
    is_strict: bool,
}

pub(super) fn misspelling(stop: &Stop, around: &Surroundings) -> Option<Fault> {
    Trials::new(stop, around, true)?.misspelling(around)
}

pub(super) fn find(stop: &Stop, around: &Surroundings) -> Option<Fault> {
    let mend = |trials: &Trials| trials.add_sigil().or_else(|| trials.mend_marks(around));
    mend(&Trials::new(stop, around, true)?).or_else(|| {
        let trials = Trials::new(stop, around, false)?;
        trials.misspelling(around).or_else(|| mend(&trials))
    })
}

impl<'a> Trials<'a> {
    fn new(stop: &'a Stop, around: &Surroundings, is_strict: bool) -> Option<Self> {
        let first = around.item_start(stop);
        (stop.offset.saturating_sub(stop.tokens.get(first)?.start) < WINDOW).then_some(Self { stop, first, is_strict })
    }

    fn misspelling(&self, around: &Surroundings) -> Option<Fault> {
        let (at, head) = (self.stop.at, around.innermost(Role::Clause).map_or(self.first, |clause| clause.start));
        let near = [at, at.saturating_sub(1), at.saturating_sub(2), head];
        near.into_iter().filter(|&at| at >= self.first).find_map(|at| self.respell(at))
    }

    fn passes(&self, bytes: Range<usize>, new: &str) -> bool {
        let Stop { text, tokens, at, .. } = self.stop;
        let (start, end) = (tokens[self.first].start, text.floor_char_boundary(bytes.end + WINDOW));
        let edited = [&text[start..bytes.start], new, &text[bytes.end..end]].concat();
        let original = |length: usize| (start + length + bytes.len()).saturating_sub(new.len());
        match Grammar::parse(Rule::item, &edited) {
            // What follows must be another item, and not the rest of this one.
            Ok(item) => {
                let end = original(item.as_str().len()).max(bytes.end);
                let next = self.stop.word(tokens.partition_point(|token| token.start < end));
                start + item.as_str().len() >= bytes.start + new.trim_end().len()
                    && (matches!(next, "" | "}" | "opaque") || ITEMS.iter().any(|item| item.0 == next))
            }
            Err(error) => {
                !self.is_strict && tokens.get(at + PROGRESS).is_some_and(|far| original(reach(&error)) >= far.start)
            }
        }
    }

    fn bytes(&self, at: usize) -> Range<usize> {
        self.stop.tokens.get(at).map_or(self.stop.text.len()..self.stop.text.len(), |token| token.start..token.end())
    }

    fn respell(&self, at: usize) -> Option<Fault> {
        let (stop, word) = (self.stop, self.stop.word(at));
        stop.is(at, Kind::Word).then_some(())?;
        let distance = |known: &str| strsim::damerau_levenshtein(&word.to_lowercase(), &known.to_lowercase());
        let keywords = ITEMS.iter().map(|item| item.0).chain(CLAUSES.iter().copied().map(keyword_of)).chain(WORDS);
        let is_near =
            |known: &&str| *known != word && word.len() < 2 * known.len() && distance(known) <= 1 + known.len() / 6;
        let mut near: Vec<&str> = keywords.filter(is_near).collect();
        near.sort_by_key(|known| distance(known));
        let meant = near.into_iter().find(|known| self.passes(self.bytes(at), known))?;
        Some(stop.fault(stop.span(at), format!("`{word}` is no keyword here"), format!("did you mean `{meant}`?")))
    }

    fn add_sigil(&self) -> Option<Fault> {
        let (stop, at, word) = (self.stop, self.stop.at, self.stop.word(self.stop.at));
        let is_bare = at > self.first && stop.is(at, Kind::Word) && stop.allows("$");
        // Where only a variable can stand, the next one may lack its `$` too.
        let is_sure = !stop.allows("a..z") && matches!(stop.word(at + 1), ":" | "," | ")" | "?");
        (is_bare && (is_sure || self.passes(self.bytes(at), &format!("${word}")))).then(|| {
            let message = format!("expected a variable, but found `{word}`");
            stop.fault(stop.span(at), message, format!("a variable starts with `$`: `${word}`"))
        })
    }

    fn mend_marks(&self, around: &Surroundings) -> Option<Fault> {
        let (stop, place, form) = (self.stop, around.place(), around.form());
        (self.first < stop.at).then_some(())?;
        let marks = || {
            let own = (around.role() == Some(Role::Literal) && stop.allows("x")).then_some("x");
            // Where an expression is missing, `in` would pass for a name.
            own.into_iter().chain(MARKS).filter(|&mark| mark != "in" || stop.allows("in") && !stop.allows("~"))
        };
        let inserted = |at: usize| {
            let end = stop.tokens[at - 1].end();
            let mark = marks().find(|mark| self.passes(end..end, &format!(" {mark} ")))?;
            let message = format!("expected `{mark}`{place}, but found {}", stop.found(at));
            Some(stop.fault(stop.gap(at), message, format!("add `{mark}` after {}; {form}", stop.found(at - 1))))
        };
        let (found, is_mark) = (stop.found(stop.at), stop.is(stop.at, Kind::Mark));
        let replaced = || {
            let mark = marks().find(|mark| is_mark && self.passes(self.bytes(stop.at), &format!(" {mark} ")))?;
            let message = format!("expected `{mark}`{place}, but found {found}");
            Some(stop.fault(stop.span(stop.at), message, format!("write `{mark}` for it; {form}")))
        };
        let removed = |at: usize| {
            let message = format!("unexpected {}{place}", stop.found(at));
            (stop.is(at, Kind::Mark) && self.passes(self.bytes(at), " "))
                .then(|| stop.fault(stop.span(at), message, format!("remove it; {form}")))
        };
        // The `>` that should end a rule is taken for a comparison, so the parser stops after it.
        let is_late = stop.word(stop.at - 1) == ">" && stop.word(stop.at) == ";" && stop.at - 1 > self.first;
        let is_dangling = stop.word(stop.at - 1) == ",";
        (inserted(stop.at - usize::from(is_late)).or_else(replaced).or_else(|| removed(stop.at)))
            .or_else(|| (is_dangling || is_late).then(|| removed(stop.at - 1))?)
    }
}
