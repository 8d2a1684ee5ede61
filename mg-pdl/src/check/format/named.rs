//! Named pieces of syntax: `syntax name($a) = "...";`, and `$<name>($x)` in a format.

use crate::check::Checker;
use crate::check::names::Entity;
use crate::report::Span;
use crate::syntax::ast::{Piece, Word};
use crate::syntax::formats::{Argument, Assumption, NamedSyntax};

const MAX_PIECES: usize = 2000;
const MAX_DEPTH: usize = 32;

/// The expansion of one format.
struct Expansion<'e, 'a> {
    checker: &'e mut Checker<'a>,
    count: usize,
    depth: usize,
    /// The last place that was passed, to report a limit at.
    place: Option<Span>,
    used: Vec<Span>,
}

/// The named piece being expanded.
#[derive(Clone, Copy)]
struct Frame<'f> {
    params: &'f [Word],
    args: &'f [Argument],
    /// It may use only those before it, so that the expansion ends.
    index: usize,
}

impl<'a> Checker<'a> {
    pub(in crate::check) fn named_syntax(&mut self, declared: &'a NamedSyntax) {
        for (at, param) in declared.params.iter().enumerate() {
            let first = declared.params[..at].iter().find(|first| first.text == param.text);
            first.into_iter().for_each(|first| self.duplicate(param, first.span));
        }
        let mark = self.faults.len();
        self.expanded_pieces(&declared.pieces);
        // One that is wrong has been reported, and is not expanded again.
        self.syntaxes.push(declared);
        let index = if self.faults.len() == mark { self.syntaxes.len() - 1 } else { usize::MAX };
        self.define(&declared.name, Entity::Syntax(index));
    }

    /// `pieces`, with what each named piece stands for in its place, and without the spaces that backquotes take away.
    pub(in crate::check) fn expanded_pieces(&mut self, pieces: &[Piece]) -> Vec<Piece> {
        self.expand(pieces).0
    }

    /// As `expanded_pieces`. Also gives the declarations of the named pieces that were used.
    pub(super) fn expand(&mut self, pieces: &[Piece]) -> (Vec<Piece>, Vec<Span>) {
        let frame = Frame { params: &[], args: &[], index: self.syntaxes.len() };
        let mut expansion = Expansion { checker: self, count: 0, depth: 0, place: None, used: Vec::new() };
        let expanded = expansion.run(pieces, frame);
        let Expansion { place, used, .. } = expansion;
        if let (None, Some(span)) = (&expanded, place) {
            let message = format!("this format has more than {MAX_PIECES} pieces, or nests deeper than {MAX_DEPTH}");
            self.fault("limit", span, message).help("make it smaller; a named piece counts at each use");
        }
        (expanded.unwrap_or_default(), used)
    }
}

impl Expansion<'_, '_> {
    /// `None` past a limit.
    fn run(&mut self, pieces: &[Piece], frame: Frame) -> Option<Vec<Piece>> {
        let mut expanded = Vec::new();
        self.extend(&mut expanded, pieces, frame)?;
        let is_tight = |at: usize| matches!(expanded.get(at), Some(Piece::Tight));
        let is_kept = |&at: &usize| match expanded[at] {
            Piece::Space => !is_tight(at.wrapping_sub(1)) && !is_tight(at + 1),
            _ => !is_tight(at),
        };
        let mut are_kept = (0..expanded.len()).map(|at| is_kept(&at)).collect::<Vec<_>>().into_iter();
        expanded.retain(|_| are_kept.next() == Some(true));
        Some(expanded)
    }

    fn extend(&mut self, expanded: &mut Vec<Piece>, pieces: &[Piece], frame: Frame) -> Option<()> {
        (self.count, self.depth) = (self.count + pieces.len(), self.depth + 1);
        self.place = self.place.or_else(|| pieces.iter().find_map(place));
        if (self.count > MAX_PIECES || self.depth > MAX_DEPTH) && self.place.is_some() {
            return None;
        }
        for piece in pieces {
            match piece {
                Piece::Use(name, args) => self.call(expanded, name, &frame.arguments(args), frame.index)?,
                _ => expanded.push(self.piece(piece, frame)?),
            }
        }
        self.depth -= 1;
        Some(())
    }

    fn call(&mut self, expanded: &mut Vec<Piece>, name: &Word, args: &[Argument], caller: usize) -> Option<()> {
        let pick = |_: &Checker, entity| match entity {
            Entity::Syntax(index) if index < caller || index == usize::MAX => Some(index),
            _ => None,
        };
        let Some(index) = self.checker.expect(name, "named syntax", pick) else { return Some(()) };
        let Some(&NamedSyntax { params, pieces, name: declared, span }) = self.checker.syntaxes.get(index) else {
            self.checker.fault("unknown", name.span, format!("`{}` cannot be used, since it has a mistake", name.text));
            return Some(());
        };
        self.used.extend(Some(*span).filter(|span| !self.used.contains(span)));
        if params.len() != args.len() {
            let message = format!("`{}` takes {} arguments, but is given {}", name.text, params.len(), args.len());
            self.checker.fault("count", name.span, message).related(declared.span, "declared here");
            return Some(());
        }
        self.extend(expanded, pieces, Frame { params, args, index })
    }

    fn piece(&mut self, piece: &Piece, frame: Frame) -> Option<Piece> {
        let word = |name: &Word| frame.variable(name).word().clone();
        let mut runs = |runs: &[Vec<Piece>]| runs.iter().map(|run| self.run(run, frame)).collect::<Option<Vec<_>>>();
        Some(match piece {
            Piece::Variable(name) => match frame.variable(name) {
                Argument::Variable(name) => Piece::Variable(name),
                Argument::Word(keyword) => Piece::Token(keyword.text),
            },
            Piece::SymbolName(name) => Piece::SymbolName(word(name)),
            Piece::QuotedCase(name) => Piece::QuotedCase(word(name)),
            Piece::Directive(name, args) => Piece::Directive(name.clone(), frame.arguments(args)),
            Piece::EnclosedArrow(results) => Piece::EnclosedArrow(frame.argument(results)),
            Piece::KeyValues(names) => Piece::KeyValues(names.iter().map(word).collect()),
            Piece::Assume(assumption) => {
                let variables = assumption.variables.iter().map(|(name, meant)| (name.clone(), frame.argument(meant)));
                let (target, variables) = (frame.argument(&assumption.target), variables.collect());
                Piece::Assume(Box::new(Assumption { target, variables, ..(**assumption).clone() }))
            }
            Piece::Optional(span, pieces) => Piece::Optional(*span, self.run(pieces, frame)?),
            Piece::Choice(span, alternatives) => Piece::Choice(*span, runs(alternatives)?),
            Piece::Grouping(name, inner) => Piece::Grouping(name.clone(), runs(inner)?),
            Piece::Extern(module, names) => Piece::Extern(module.clone(), names.iter().map(word).collect()),
            other => other.clone(),
        })
    }
}

fn place(piece: &Piece) -> Option<Span> {
    match piece {
        Piece::Optional(span, _) | Piece::Choice(span, _) => Some(*span),
        Piece::Variable(word) | Piece::Directive(word, _) | Piece::Grouping(word, _) | Piece::Use(word, _) => {
            Some(word.span)
        }
        _ => None,
    }
}

impl Frame<'_> {
    /// What a variable stands for. One that is no parameter is a part of the op.
    fn variable(self, name: &Word) -> Argument {
        let (stem, field) = name.text.split_at(name.text.find('.').unwrap_or(name.text.len()));
        match self.params.iter().position(|param| param.text == stem).map(|at| &self.args[at]) {
            Some(Argument::Variable(given)) => {
                Argument::Variable(Word { text: format!("{}{field}", given.text), span: given.span })
            }
            Some(keyword) => keyword.clone(),
            None => Argument::Variable(name.clone()),
        }
    }

    fn argument(self, argument: &Argument) -> Argument {
        if let Argument::Variable(name) = argument { self.variable(name) } else { argument.clone() }
    }

    fn arguments(self, arguments: &[Argument]) -> Vec<Argument> {
        arguments.iter().map(|argument| self.argument(argument)).collect()
    }
}
