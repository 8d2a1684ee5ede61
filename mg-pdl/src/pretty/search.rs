//! Finds the cheapest of the ways to break lines that a layout allows.
//!
//! Each layout is tried once for each column and indentation at which it can start. Of its outcomes, only those are
//! kept that no other beats in both cost and last column. So the time is linear in the text.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::gaps::Gap;
use super::{INDENT, WIDTH};

/// The position of a [`Layout`] among all of them. One may be a part of several.
pub(super) type Id = usize;

pub(super) enum Layout {
    /// These tokens on one line.
    Flat(Range<usize>),
    /// A line break before a token, at this cost plus one for each column of indentation.
    Break(usize, usize),
    All(Vec<Id>),
    Any(Vec<Id>),
    Indented(Id),
    /// Indented to the column where it starts, at this cost if it has breaks and does not start its line.
    Aligned(Id, usize),
    /// If it has breaks, nothing may follow it on its last line, unless that starts with a closing bracket.
    Apart(Id),
    /// A layout of just these tokens, which is skipped if they are short, or if all up to the next certain break fits.
    Group(Range<usize>, Id),
}

/// The cost of each column past the width.
const OVERFLOW: u64 = 10_000;
const MAX_INDENT: usize = 80;
/// Nothing is gained by breaking a group of this width.
const SHORT: usize = 16;
/// The column of a line that takes nothing more.
const FULL: usize = usize::MAX;

#[derive(Clone, Copy)]
struct Outcome {
    /// Where the next token would start.
    column: usize,
    /// The second number decides among equals, for the later breaks.
    cost: (u64, u64),
    last_line: LastLine,
    /// Among the trails.
    trail: usize,
}

impl Outcome {
    fn start(column: usize) -> Self {
        Self { column, cost: (0, 0), last_line: LastLine::IsFirst, trail: 0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LastLine {
    IsFirst,
    StartsWithCloser,
    Other,
}

/// The breaks of an outcome. Numbers without names are other trails.
enum Trail {
    Empty,
    Break { after: usize, token: usize, indent: usize },
    Both(usize, usize),
}

struct Search<'a> {
    layouts: &'a [Layout],
    gaps: &'a [Gap<'a>],
    /// The columns of each token, were all on one line.
    columns: Vec<Range<usize>>,
    /// For each token, the next that must start a line.
    line_ends: Vec<usize>,
    /// Whether some layout has a break before each token.
    is_breakable: Vec<bool>,
    known: FxHashMap<(Id, usize, usize), Vec<Outcome>>,
    trails: Vec<Trail>,
}

/// The indentation of each token that starts a line. `None` if no layout has all the breaks that `gaps` demand.
pub(super) fn cheapest(layouts: &[Layout], root: Id, gaps: &[Gap]) -> Option<Vec<Option<usize>>> {
    let mut search = Search::new(layouts, gaps);
    let best = search.outcomes(root, FULL, 0).into_iter().min_by_key(|outcome| outcome.cost)?;
    let (mut indents, mut pending) = (vec![None; gaps.len()], vec![best.trail]);
    while let Some(trail) = pending.pop() {
        match search.trails[trail] {
            Trail::Empty => {}
            Trail::Break { after, token, indent } => {
                indents[token] = Some(indent);
                pending.push(after);
            }
            Trail::Both(first, second) => pending.extend([first, second]),
        }
    }
    Some(indents)
}

impl<'a> Search<'a> {
    fn new(layouts: &'a [Layout], gaps: &'a [Gap]) -> Self {
        let place = |end: &mut usize, gap: &Gap| {
            let start = *end + usize::from(gap.is_spaced);
            *end = start + gap.text.chars().count();
            Some(start..*end)
        };
        let mut line_ends = vec![gaps.len(); gaps.len()];
        for token in (1..gaps.len()).rev() {
            line_ends[token - 1] = if gaps[token].must_break { token } else { line_ends[token] };
        }
        let mut is_breakable = vec![false; gaps.len()];
        for layout in layouts {
            if let Layout::Break(token, _) = *layout {
                is_breakable[token] = true;
            }
        }
        let (columns, trails) = (gaps.iter().scan(0, place).collect(), vec![Trail::Empty]);
        Self { layouts, gaps, columns, line_ends, is_breakable, known: FxHashMap::default(), trails }
    }

    fn outcomes(&mut self, id: Id, column: usize, indent: usize) -> Vec<Outcome> {
        if let Some(known) = self.known.get(&(id, column, indent)) {
            return known.clone();
        }
        let outcomes = self.advance(id, indent, &[Outcome::start(column)]);
        self.known.insert((id, column, indent), outcomes.clone());
        outcomes
    }

    /// What becomes of each of `from` when the layout `id` follows it.
    fn advance(&mut self, id: Id, indent: usize, from: &[Outcome]) -> Vec<Outcome> {
        let mut next = Vec::new();
        match &self.layouts[id] {
            _ if from.is_empty() => {}
            Layout::Flat(tokens) => next.extend(from.iter().filter_map(|&from| self.flat(from, tokens, indent))),
            &Layout::Break(token, cost) => {
                let best = from.iter().min_by_key(|outcome| outcome.cost);
                next.extend(best.map(|&best| self.broken(best, token, indent, cost)));
            }
            Layout::All(parts) => {
                return parts.iter().fold(from.to_vec(), |from, &part| self.advance(part, indent, &from));
            }
            Layout::Any(choices) => choices.iter().for_each(|&choice| next.extend(self.advance(choice, indent, from))),
            &Layout::Indented(inner) => return self.advance(inner, (indent + INDENT).min(MAX_INDENT), from),
            &Layout::Aligned(inner, cost) => {
                for &from in from.iter().filter(|from| from.column != FULL) {
                    for mut outcome in self.outcomes(inner, from.column, from.column.min(MAX_INDENT)) {
                        if outcome.last_line != LastLine::IsFirst && from.column != indent {
                            outcome.cost.0 += cost as u64;
                        }
                        next.push(self.joined(from, outcome));
                    }
                }
            }
            &Layout::Apart(inner) => {
                for &from in from.iter().filter(|from| from.column != FULL) {
                    for outcome in self.advance(inner, indent, &[Outcome::start(from.column)]) {
                        let column = if outcome.last_line == LastLine::Other { FULL } else { outcome.column };
                        next.push(self.joined(from, Outcome { column, ..outcome }));
                    }
                }
            }
            Layout::Group(tokens, inner) => {
                let (line, is_short) = (tokens.start..self.line_ends[tokens.start], self.width(tokens) <= SHORT);
                for &from in from.iter().filter(|from| from.column != FULL) {
                    if tokens.end <= line.end && (is_short || from.column + self.width(&line) <= WIDTH) {
                        next.extend(self.flat(from, tokens, indent));
                    } else {
                        let outcomes = self.outcomes(*inner, from.column, indent);
                        next.extend(outcomes.into_iter().map(|outcome| self.joined(from, outcome)));
                    }
                }
            }
        }
        next.sort_by_key(|outcome| (outcome.last_line, outcome.cost, outcome.column));
        next.dedup_by(|dearer, kept| dearer.last_line == kept.last_line && dearer.column >= kept.column);
        next
    }

    fn width(&self, tokens: &Range<usize>) -> usize {
        self.columns[tokens.end - 1].end - self.columns[tokens.start].start
    }

    fn flat(&mut self, mut outcome: Outcome, tokens: &Range<usize>, indent: usize) -> Option<Outcome> {
        if outcome.column == FULL || self.line_ends[tokens.start] < tokens.end {
            return None;
        }
        let end = outcome.column + self.width(tokens);
        outcome.cost.0 += end.saturating_sub(WIDTH) as u64 * OVERFLOW;
        Some(match self.gaps.get(tokens.end) {
            Some(next) if !next.must_break => {
                Outcome { column: (end + usize::from(next.is_spaced)).min(WIDTH), ..outcome }
            }
            // A comment can end a line anywhere.
            Some(next) if !self.is_breakable[tokens.end] => {
                self.broken(outcome, tokens.end, if next.is_closer { indent } else { indent + INDENT }, 0)
            }
            _ => Outcome { column: FULL, ..outcome },
        })
    }

    fn broken(&mut self, from: Outcome, token: usize, indent: usize, cost: usize) -> Outcome {
        self.trails.push(Trail::Break { after: from.trail, token, indent });
        Outcome {
            column: indent,
            cost: (from.cost.0 + (cost + indent) as u64, from.cost.1 + (self.gaps.len() - token) as u64),
            last_line: if self.gaps[token].is_closer { LastLine::StartsWithCloser } else { LastLine::Other },
            trail: self.trails.len() - 1,
        }
    }

    fn joined(&mut self, first: Outcome, second: Outcome) -> Outcome {
        let cost = (first.cost.0 + second.cost.0, first.cost.1 + second.cost.1);
        if second.last_line == LastLine::IsFirst {
            return Outcome { column: second.column, cost, ..first };
        }
        self.trails.push(Trail::Both(first.trail, second.trail));
        Outcome { cost, trail: self.trails.len() - 1, ..second }
    }
}
