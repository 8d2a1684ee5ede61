//! A format laid flat, as steps that each know which may come after them.

use std::collections::BTreeSet;

use mg_ir::rt::{Element, Whose};

use super::tokens::{Appetite, Setting, Shape, Token};
use crate::check::format::parts;
use crate::model::{Model, Op, Piece};

/// The parser looks at no more pieces than this to choose an alternative.
const MAX_LOOKS: usize = 4;

pub(super) struct Step<'a> {
    /// The piece, or the group that it is a joint of. `None` for the location that may follow the op.
    pub(super) piece: Option<&'a Piece>,
    /// Whether it only joins the runs of a group. Each piece has one step that is no joint, in the order of the text.
    pub(super) is_joint: bool,
    pub(super) shape: Shape<'a>,
    pub(super) successors: Vec<usize>,
    /// Where that starts which its appetites must not take.
    pub(super) after: usize,
}

pub(super) struct Steps<'a> {
    pub(super) model: &'a Model,
    pub(super) op: &'a Op,
    pub(super) all: Vec<Step<'a>>,
    /// The operands that have surely been read.
    counted: Vec<Element>,
}

impl<'a> Steps<'a> {
    pub(super) fn new(model: &'a Model, op: &'a Op, pieces: &'a [Piece]) -> Self {
        let mut steps = Self { model, op, all: Vec::new(), counted: Vec::new() };
        steps.add(pieces, None);
        let end = steps.push(None, true, Shape { starts: vec![Token::Text("loc")], ..Shape::default() });
        steps.all[end].successors.clear();
        steps
    }

    fn push(&mut self, piece: Option<&'a Piece>, is_joint: bool, shape: Shape<'a>) -> usize {
        let at = self.all.len();
        self.all.push(Step { piece, is_joint, shape, successors: vec![at + 1], after: at + 1 });
        at
    }

    /// `anchor` is what is there whenever `pieces` are printed.
    fn add(&mut self, pieces: &'a [Piece], anchor: Option<Element>) {
        let outer = self.counted.len();
        for piece in pieces {
            let is_counted = match piece.element() {
                Some(Element::Types(Whose::Operand(at))) => self.counted.contains(&Element::Operand(at)),
                shown => shown == Some(Element::Types(Whose::Operands)),
            };
            let setting = Setting { is_there: anchor.is_some() && piece.element() == anchor, is_counted };
            let at = self.push(Some(piece), false, Shape::of(self.model, self.op, piece, setting));
            match piece {
                Piece::Element(element) => self.counted.extend(parts(self.op, *element)),
                Piece::Optional { anchor, pieces, .. } => self.optional(at, pieces, *anchor),
                Piece::Choice { alternatives, .. } => {
                    self.branch(at, alternatives.iter().map(|one| (&one.pieces[..], one.anchor)));
                }
                Piece::Clauses { clauses, has_commas } => self.clauses(at, clauses, *has_commas),
                Piece::Repeat { round, separator, lists, .. } => {
                    self.rounds(at, round, separator, anchor);
                    self.counted.extend(lists.iter().map(|&(list, _)| list));
                }
                _ => {}
            }
        }
        self.counted.truncate(outer);
    }

    fn optional(&mut self, head: usize, pieces: &'a [Piece], anchor: Element) {
        self.add(pieces, Some(anchor));
        let (after, mut lead) = (self.all.len(), lead(self.model, self.op, pieces, Some(anchor)).into_iter());
        let first = lead.next().unwrap_or_default();
        let second = lead.next().filter(|_| matches!(first.unit, Some(Token::Text(_)))).unwrap_or_default();
        let head = &mut self.all[head];
        head.shape.appetites.push(Appetite { first: first.starts, second: second.starts });
        head.successors.push(after);
        head.after = after;
    }

    /// Makes `head` lead to each of `runs`, and each of those past the last. Gives the joints at their ends.
    fn branch(&mut self, head: usize, runs: impl Iterator<Item = (&'a [Piece], Option<Element>)>) -> Vec<usize> {
        let (mut starts, mut ends) = (Vec::new(), Vec::new());
        for (pieces, anchor) in runs {
            starts.push(self.all.len());
            self.add(pieces, anchor);
            ends.push(self.push(self.all[head].piece, true, Shape::nothing()));
        }
        let after = self.all.len();
        ends.iter().for_each(|&end| self.all[end].successors = vec![after]);
        (self.all[head].successors, self.all[head].after) = (starts, after);
        ends
    }

    fn clauses(&mut self, head: usize, clauses: &'a [Vec<Piece>], has_commas: bool) {
        self.branch(head, clauses.iter().map(|clause| (&clause[..], only_variable(self.op, clause))));
        let starts = self.all[head].successors.clone();
        let keywords = clauses.iter().flat_map(|clause| first_tokens(self.model, self.op, clause, None)).flatten();
        self.repeat(head, starts, keywords.collect(), if has_commas { "," } else { "" });
    }

    fn rounds(&mut self, head: usize, round: &'a [Piece], separator: &'a str, anchor: Option<Element>) {
        self.add(round, None);
        self.repeat(
            head,
            vec![head + 1],
            first_tokens(self.model, self.op, round, None).unwrap_or_default(),
            separator,
        );
        if goes_through(self.model, self.op, round, anchor) {
            self.all[head].successors.pop();
            self.all[head].shape.appetites.clear();
        }
    }

    /// Lets the runs just added, at `starts`, come any number of times. The parser sees one coming by `signs`.
    fn repeat(&mut self, head: usize, starts: Vec<usize>, signs: Vec<Token<'a>>, separator: &'a str) {
        let group = self.all[head].piece;
        let fork = self.push(group, true, Shape::nothing());
        let between =
            self.push(group, true, if separator.is_empty() { Shape::nothing() } else { Shape::token(separator) });
        let after = self.all.len();
        self.all[fork].shape.appetites.push(match separator {
            "" => Appetite::of(&signs),
            _ => Appetite { first: vec![Token::Text(separator)], second: signs.clone() },
        });
        self.all[head].shape.appetites.push(Appetite::of(&signs));
        self.all[between].successors.clone_from(&starts);
        for (at, mut successors) in [(head, starts), (fork, vec![between])] {
            successors.push(after);
            (self.all[at].successors, self.all[at].after) = (successors, after);
        }
    }

    /// The steps from `from` on that may print the next token, with those that print nothing on the way. The search does
    /// not go past a step at which it `stops`.
    pub(super) fn reach(&self, from: &[usize], stops: impl Fn(usize) -> bool) -> BTreeSet<usize> {
        let (mut pending, mut found) = (from.to_vec(), BTreeSet::new());
        while let Some(at) = pending.pop() {
            if found.insert(at) && self.all[at].shape.may_be_empty && !stops(at) {
                pending.extend(&self.all[at].successors);
            }
        }
        found
    }

    pub(super) fn next(&self, from: &[usize]) -> BTreeSet<usize> {
        self.reach(from, |_| false)
    }

    pub(super) fn starts_with(&self, at: usize, tokens: &[Token]) -> bool {
        self.all[at].shape.starts.iter().any(|start| tokens.iter().any(|&token| start.overlaps(token)))
    }
}

/// The one operand or attribute of a clause, which is there whenever the clause is.
fn only_variable(op: &Op, clause: &[Piece]) -> Option<Element> {
    let all: Vec<Element> = Piece::all(clause).into_iter().filter_map(Piece::element).collect();
    let first = *all.first()?;
    let is_its_type =
        |other| matches!((first, other), (Element::Operand(a), Element::Types(Whose::Operand(b))) if a == b);
    all[1..].iter().all(|&other| is_its_type(other)).then_some(first).filter(|&first| parts(op, first).len() == 1)
}

/// Whether there is a round whenever `anchor` is there. A required attribute is there even with no items.
fn goes_through(model: &Model, op: &Op, round: &[Piece], anchor: Option<Element>) -> bool {
    let is_required = matches!(anchor, Some(Element::Attr(slot, _)) if model.is_required(op, slot));
    anchor.is_some() && !is_required && Piece::all(round).into_iter().any(|piece| piece.element() == anchor)
}

/// The pieces at the start of a group that the parser can look at, as far as they are sure to be printed.
pub(super) fn lead<'a>(model: &'a Model, op: &'a Op, pieces: &'a [Piece], anchor: Option<Element>) -> Vec<Shape<'a>> {
    let mut lead: Vec<Shape> = Vec::new();
    for piece in pieces.iter().filter(|piece| !piece.is_layout()).take(MAX_LOOKS) {
        let of_group = |starts: Option<Vec<Token<'a>>>| {
            starts.map_or(Shape::nothing(), |starts| Shape { starts, ..Shape::default() })
        };
        let shape = match piece {
            Piece::Repeat { round, .. } if goes_through(model, op, round, anchor) => {
                of_group(first_tokens(model, op, round, None))
            }
            Piece::Choice { alternatives, .. } => {
                let each = alternatives.iter().map(|one| first_tokens(model, op, &one.pieces, one.anchor));
                of_group(each.collect::<Option<Vec<_>>>().map(|each| each.concat()))
            }
            _ => Shape::of(
                model,
                op,
                piece,
                Setting { is_there: anchor.is_some() && piece.element() == anchor, is_counted: false },
            ),
        };
        if shape.may_be_empty || lead.last().is_some_and(|last| last.unit.is_none()) {
            break;
        }
        lead.push(shape);
    }
    lead
}

/// The tokens by which the parser sees `pieces` coming, if it can.
pub(super) fn first_tokens<'a>(
    model: &'a Model,
    op: &'a Op,
    pieces: &'a [Piece],
    anchor: Option<Element>,
) -> Option<Vec<Token<'a>>> {
    lead(model, op, pieces, anchor).into_iter().next().map(|first| first.starts)
}
