//! Whether the text that a format prints is read back as the same op.
//!
//! The parser looks a few tokens ahead to see whether a list goes on, an optional part is there, or which alternative it
//! has; see `lookahead.rs` in `mg-ir`. So each piece is held against all that can come next. What only some values make
//! unclear is left to the printer, which prints those ops in generic form.

mod choices;
mod steps;
mod tokens;

use mg_ir::rt::Element;

use super::format::describe;
use crate::model::{Model, Op, Piece};
use crate::report::{Fault, Span};
use choices::Plan;
use steps::{Step, Steps};
use tokens::Appetite;
use tokens::Token::{self, Text};

/// What one piece needs for its text to read back.
#[derive(Default)]
struct Needs {
    /// A space, so as not to run into the text before it.
    space: bool,
    /// For an optional group, that the parser look at its second piece too.
    second_look: bool,
    plan: Option<Plan>,
    /// For a `for-each`, the tokens that may follow it.
    closers: Vec<String>,
}

/// Completes `pieces` with what the parser needs to know and with the spaces that it needs, or says why no parser could
/// read them. A format that `has_extern` pieces is taken on trust.
pub(super) fn settle(model: &Model, op: &Op, pieces: &mut Vec<Piece>, span: Span, has_extern: bool) -> Option<Fault> {
    let steps = Steps::new(model, op, pieces);
    let (spaces, mut needs) = (steps.needs_space(), Vec::new());
    for (at, step) in steps.all.iter().enumerate().filter(|(_, step)| !step.is_joint) {
        let mut need = Needs { space: spaces[at] && !has_extern, ..Needs::default() };
        match step.piece {
            Some(Piece::Optional { .. }) => need.second_look = steps.needs_second_look(step),
            Some(Piece::Repeat { .. }) => need.closers = steps.closers(step).unwrap_or_default(),
            Some(Piece::Choice { span, alternatives, .. }) => match steps.plan(at, alternatives) {
                Ok(plan) => need.plan = Some(plan),
                Err([one, other]) => {
                    let cause = format!("alternatives {} and {} could be taken for each other", one + 1, other + 1);
                    return Some(unclear(*span, cause, "start one of them with a keyword or a bracket of its own"));
                }
            },
            _ => {}
        }
        needs.push(need);
    }
    let fault = if has_extern { None } else { steps.clash(span).or_else(|| steps.clash_with_next_op(span)) };
    fulfil(pieces, &mut needs.into_iter());
    fault
}

/// Whether the parser can see from the first token of `pieces` that they are there, given that `anchor` is.
pub(super) fn is_announced(model: &Model, op: &Op, pieces: &[Piece], anchor: Option<Element>) -> bool {
    steps::first_tokens(model, op, pieces, anchor).is_some()
}

fn unclear(span: Span, cause: String, help: &str) -> Fault {
    let mut fault = Fault::new("declaration", span, format!("this format would not read back: {cause}"));
    fault.help(help);
    fault
}

/// `needs` has one entry for each piece, those in groups included, in the order of the text.
fn fulfil(pieces: &mut Vec<Piece>, needs: &mut impl Iterator<Item = Needs>) {
    for mut piece in std::mem::take(pieces) {
        let need = needs.next().unwrap_or_default();
        match (&mut piece, need.plan) {
            (Piece::Optional { looks, .. }, _) => *looks += u8::from(need.second_look),
            (Piece::Repeat { closers, .. }, _) => *closers = need.closers,
            (Piece::Choice { alternatives, tests, .. }, Some(plan)) => {
                plan.plain.iter().for_each(|&index| alternatives[index].avoids_parenthesis = true);
                *tests = plan.tests;
            }
            _ => {}
        }
        if !matches!(piece, Piece::OneWord(_)) {
            piece.runs_mut().into_iter().for_each(|run| fulfil(run, needs));
        }
        pieces.extend(need.space.then_some(Piece::Space).into_iter().chain([piece]));
    }
}

impl Steps<'_> {
    /// A token that cannot come in its place otherwise tells enough, and then a mistake after it is reported as one.
    fn needs_second_look(&self, group: &Step) -> bool {
        let Appetite { first, second } = &group.shape.appetites[0];
        let is_rival = |at| self.starts_with(at, first) || matches!(self.all[at].piece, Some(Piece::Extern(_)));
        let is_repeated = || self.all.iter().filter(|step| step.shape.unit == Some(first[0])).count() > 1;
        !second.is_empty() && self.next(&[group.after]).into_iter().any(is_rival) && is_repeated()
    }

    /// What may follow `group`, if that is only keywords and marks of the op.
    fn closers(&self, group: &Step) -> Option<Vec<String>> {
        let mut closers = Vec::new();
        for step in self.next(&[group.after]).into_iter().map(|at| &self.all[at]) {
            step.piece.filter(|piece| !matches!(piece, Piece::Extern(_)))?;
            for start in &step.shape.starts {
                let Text(text) = start else { return None };
                closers.push(text.to_string());
            }
        }
        Some(closers)
    }

    /// A piece, and a later one that the parser could take for a part of it.
    fn clash(&self, span: Span) -> Option<Fault> {
        self.all.iter().enumerate().filter(|(_, step)| !step.shape.appetites.is_empty()).find_map(|(at, step)| {
            let is_taken = |&rival: &usize| {
                let Step { shape, successors, .. } = &self.all[rival];
                step.shape.appetites.iter().any(|Appetite { first, second }| {
                    self.starts_with(rival, first)
                        && (second.is_empty()
                            || !matches!(shape.unit, Some(Text(_)))
                            || self.next(successors).into_iter().any(|after| self.starts_with(after, second)))
                })
            };
            // A joint of the group itself has the appetite of the group, and leads back into it.
            let is_group = step.is_joint || step.piece.is_some_and(|piece| !piece.runs().is_empty());
            let from = if is_group { vec![step.after] } else { step.successors.clone() };
            let rival = self.next(&from).into_iter().filter(|&rival| !self.are_told_apart(at, rival)).find(is_taken)?;
            let rival =
                self.all[rival].piece.map_or("the op's location".into(), |rival| describe(self.model, self.op, rival));
            let cause = format!("{rival} could be taken for a part of {}", describe(self.model, self.op, step.piece?));
            Some(unclear(span, cause, "put a keyword or a bracket between them, or change their order"))
        })
    }

    /// The parser tells a dictionary from a region by what is in it. The printer sees to an attribute that is one.
    fn are_told_apart(&self, at: usize, rival: usize) -> bool {
        let is_layout =
            |step: &Step| step.piece.is_some_and(|piece| piece.is_layout() || matches!(piece, Piece::Optional { .. }));
        let shown = |step: &Step| match step.piece {
            Some(&(Piece::Element(element) | Piece::Item(element, _))) => Some(element),
            _ => None,
        };
        match (self.all[at..].iter().find(|step| !is_layout(step)).and_then(shown), shown(&self.all[rival])) {
            (Some(Element::Region(..)), Some(Element::AttrDict { .. })) => true,
            (Some(Element::AttrDict { keyword: false, .. }), Some(Element::Attr(..))) => true,
            (Some(Element::AttrDict { keyword: false, .. }), Some(Element::Region(..))) => {
                self.all.get(at + 1..rival).is_some_and(|between| between.iter().all(is_layout))
            }
            _ => false,
        }
    }

    /// A piece at the start of a line that may be left out, and that looks like what follows an op.
    fn clash_with_next_op(&self, span: Span) -> Option<Fault> {
        let is_in_group = |at: usize| self.all[..at].iter().any(|step| step.after > at);
        let breaks = self.all.iter().filter(|step| matches!(step.piece, Some(Piece::Newline(_))));
        let first = breaks.flat_map(|step| self.next(&step.successors)).find(|&at| {
            let Step { shape, successors, .. } = &self.all[at];
            let goes_on_with =
                |mark| self.next(successors).into_iter().any(|after| self.starts_with(after, &[Text(mark)]));
            (is_in_group(at) || !shape.appetites.is_empty())
                && (self.starts_with(at, &[Text("}")])
                    || self.starts_with(at, &[Token::Block]) && goes_on_with(":")
                    || self.starts_with(at, &[Token::String]) && goes_on_with("(")
                    || self.starts_with(at, &[Token::Value]) && self.may_name_results(successors))
        })?;
        let cause = format!(
            "at the start of a line, {} could be taken for the end of the op",
            describe(self.model, self.op, self.all[first].piece?)
        );
        Some(unclear(span, cause, "start the line with a keyword"))
    }

    /// Whether the text from `from` on may be the rest of `%a, %b:2 =`, with that of the next op.
    fn may_name_results(&self, from: &[usize]) -> bool {
        let (mut pending, mut seen) = (from.to_vec(), vec![false; self.all.len()]);
        while let Some(at) = pending.pop() {
            let step = &self.all[at];
            if step.piece.is_none() || self.starts_with(at, &[Text("=")]) {
                return true;
            }
            let is_passed =
                step.shape.may_be_empty || self.starts_with(at, &[Token::Value, Token::Number, Text(","), Text(":")]);
            pending.extend(step.successors.iter().filter(|_| is_passed && !seen[at]));
            seen[at] = true;
        }
        false
    }

    /// For each step, whether it needs a space so as not to run into the text before it.
    fn needs_space(&self) -> Vec<bool> {
        // Spaces stand around a separator, and before a dictionary.
        let is_separator = |at: usize| self.all[at].is_joint && self.all[at].successors.iter().any(|&next| next < at);
        let is_space = |at: usize| {
            is_separator(at) || matches!(self.all[at].piece, Some(Piece::Space | Piece::Blank | Piece::Newline(_)))
        };
        let has_space = |at: usize| {
            matches!(self.all[at].piece, Some(Piece::Element(Element::AttrDict { .. } | Element::PropDict { .. })))
        };
        let mut needs = vec![false; self.all.len()];
        let ends = (0..self.all.len()).filter(|&at| !is_separator(at));
        let ends = ends.filter_map(|at| Some((&self.all[at].successors[..], self.all[at].shape.end?)));
        // The first is the name of the op.
        for (from, end) in [(&[0][..], Token::Number)].into_iter().chain(ends) {
            for next in self.reach(from, is_space).into_iter().filter(|&next| !has_space(next)) {
                needs[next] |= self.all[next].shape.starts.iter().any(|&start| end.swallows(start));
            }
        }
        needs
    }
}
