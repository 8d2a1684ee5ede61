//! Whether the text that a format prints is read back as the same op.
//!
//! The parser looks one or two tokens ahead to see whether a list goes on, or an optional part is there; see
//! `lookahead.rs` in `mg-ir`. So each piece is held against all that can come next. What only some values make unclear
//! is left to the printer, which prints those ops in generic form.

use std::collections::BTreeSet;

use mg_ir::Type;
use mg_ir::rt::{Arity, EnumDef, Traits};

use crate::model::{Class, Enum, Model, Op, Piece};

/// A kind of token.
#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    /// A keyword or a mark.
    Text(&'a str),
    Value,
    Block,
    Number,
    String,
    Symbol,
    /// `#name`
    Hash,
    /// The name of a type, or `!name`.
    Type,
}

use Token::{Block, Hash, Number, Symbol, Text, Value};

const TYPE: &[Token] = &[Token::Type, Text("(")];
const INTEGER: &[Token] = &[Number, Text("-")];
const BOOL: &[Token] = &[Text("true"), Text("false")];
const CONSTANT: &[Token] = &[Token::String, Hash, Text("["), Text("dense"), Text("dense_resource"), Text("sparse")];
const OTHER_ATTRS: &[&str] = &["{", "unit", "array", "affine_map", "affine_set", "strided", "distinct", "loc"];

impl Token<'_> {
    fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Type, Text(word)) | (Text(word), Self::Type) => {
                Type::from_keyword(word.as_bytes()).is_some()
                    || ["memref", "tensor", "vector", "complex", "tuple"].contains(&word)
            }
            _ => self == other,
        }
    }

    fn is_word(self) -> bool {
        matches!(self, Text(text) if EnumDef::is_bare(text.as_bytes())) || matches!(self, Number | Self::Type)
    }

    /// Whether `next` would be read as more of this token, with no space between them.
    fn swallows(self, next: Self) -> bool {
        let is_name = matches!(self, Value | Block | Hash | Self::Type);
        (is_name || self.is_word() || self == Symbol) && (next.is_word() || next == Text("..."))
            || is_name && matches!(next, Text("-" | "->"))
            || matches!(
                (self, next),
                (Value | Text("-"), Hash) | (Hash | Self::Type, Text("<")) | (Text("-"), Text(">"))
            )
    }
}

/// What the parser would take, if it came next: one of `first`, and then one of `second` unless that is empty.
struct Appetite<'a> {
    first: Vec<Token<'a>>,
    second: Vec<Token<'a>>,
}

/// A piece, with groups laid flat.
#[derive(Default)]
struct Step<'a> {
    /// `None` for the location that may follow the op.
    piece: Option<&'a Piece>,
    starts: Vec<Token<'a>>,
    /// Its last token, as far as that can swallow another.
    end: Option<Token<'a>>,
    may_be_empty: bool,
    /// For a group, the step after it.
    after_group: Option<usize>,
    appetites: Vec<Appetite<'a>>,
}

pub(super) struct Reading<'a> {
    model: &'a Model,
    op: &'a Op,
    steps: Vec<Step<'a>>,
}

impl<'a> Reading<'a> {
    pub(super) fn new(model: &'a Model, op: &'a Op, pieces: &'a [Piece]) -> Self {
        let mut reading = Self { model, op, steps: Vec::new() };
        reading.add(pieces, None, &mut Vec::new());
        reading.steps.push(Step { starts: vec![Text("loc")], ..Step::default() });
        reading
    }

    /// `anchor` is what is there whenever `pieces` are printed. `counted` are the operands that have surely been read.
    fn add(&mut self, pieces: &'a [Piece], anchor: Option<&Piece>, counted: &mut Vec<usize>) {
        let outer = counted.len();
        for piece in pieces {
            let step = self.step(piece, anchor == Some(piece), counted);
            let at = self.steps.len();
            self.steps.push(step);
            match *piece {
                Piece::Operand(operand) | Piece::Mixed { operand, .. } => counted.push(operand),
                Piece::Optional(ref inner) => {
                    self.add(inner, inner.iter().find(|piece| is_anchor(piece)), counted);
                    self.steps[at].after_group = Some(self.steps.len());
                }
                _ => {}
            }
        }
        counted.truncate(outer);
    }

    fn step(&self, piece: &'a Piece, is_there: bool, counted: &[usize]) -> Step<'a> {
        let op = self.op;
        let one = |starts: &[Token<'a>], end| Step { starts: starts.to_vec(), end, ..Step::default() };
        // `is_open` unless the parser knows how many items there are.
        let list = |starts: &[Token<'a>], end, arity: Arity, is_open: bool| {
            let may_be_empty = arity != Arity::One && !is_there;
            let first = (may_be_empty && is_open).then(|| Appetite { first: starts.to_vec(), second: Vec::new() });
            let more = (arity == Arity::Variadic && is_open)
                .then(|| Appetite { first: vec![Text(",")], second: starts.to_vec() });
            Step { may_be_empty, appetites: first.into_iter().chain(more).collect(), ..one(starts, end) }
        };
        let many_if = |is_list| if is_list { Arity::Variadic } else { Arity::One };
        let step = match *piece {
            Piece::Token(ref text) => one(&[Text(text)], Some(Text(text))),
            Piece::Space | Piece::Extern { .. } => Step { may_be_empty: true, ..Step::default() },
            Piece::Operand(at) => list(&[Value], Some(Value), op.operands[at].arity, true),
            Piece::Mixed { .. } => list(&[Value, Number, Text("-")], Some(Value), Arity::Variadic, true),
            Piece::OperandType(at) => list(TYPE, Some(Token::Type), op.operands[at].arity, !counted.contains(&at)),
            Piece::ResultType(at) => list(TYPE, Some(Token::Type), op.results[at].arity, true),
            Piece::ResultTypes => {
                let mut step = list(TYPE, Some(Token::Type), Arity::Variadic, true);
                if op.results.iter().any(|result| result.arity == Arity::One) {
                    step.appetites.remove(0);
                    step.may_be_empty = false;
                }
                step
            }
            Piece::Arrow { result, .. } => {
                let arity = if op.results[result].arity == Arity::One { Arity::One } else { Arity::Optional };
                list(&[Text("->")], Some(Token::Type), arity, true)
            }
            Piece::TypeVar(_) => one(TYPE, Some(Token::Type)),
            Piece::FunctionType(..) => one(&[Text("(")], Some(Token::Type)),
            Piece::Attr(slot) => self.attr(op.attrs[slot].class),
            Piece::SymbolName(_) => one(&[Symbol], Some(Symbol)),
            Piece::QuotedCase(slot) => {
                Step { starts: vec![Token::String], end: None, ..self.attr(op.attrs[slot].class) }
            }
            Piece::Successor(at) => {
                let mut step = list(&[Block], Some(Block), many_if(op.successors[at].1.is_some()), true);
                step.appetites.push(Appetite { first: vec![Text("(")], second: Vec::new() });
                step
            }
            Piece::Region(at) => {
                let is_list = at + 1 == op.regions.len() && op.traits.contains(Traits::REGION_LIST);
                list(&[Text("{")], None, many_if(is_list), true)
            }
            Piece::AttrDict { keyword } => {
                list(&[Text(if keyword { "attributes" } else { "{" })], None, Arity::Optional, true)
            }
            Piece::Optional(ref inner) => {
                let mut shown = inner.iter().filter(|piece| **piece != Piece::Space);
                let (first, second) = (shown.next(), shown.next());
                let second = second.filter(|_| matches!(first, Some(Piece::Token(_))));
                let [first, second] = [first, second].map(|piece| piece.map_or(Vec::new(), |piece| self.signs(piece)));
                Step { may_be_empty: true, appetites: vec![Appetite { first, second }], ..Step::default() }
            }
        };
        Step { piece: Some(piece), ..step }
    }

    /// The tokens by which the parser sees `piece` coming, at the start of a group.
    fn signs(&self, piece: &'a Piece) -> Vec<Token<'a>> {
        match *piece {
            Piece::Attr(slot) if let Class::Enum(index) = self.op.attrs[slot].class => cases(&self.model.enums[index]),
            _ if is_announced(self.op, piece) => self.step(piece, true, &[]).starts,
            _ => Vec::new(),
        }
    }

    fn attr(&self, class: Class) -> Step<'a> {
        let nested_symbol = || vec![Appetite { first: vec![Text(":")], second: vec![Text(":")] }];
        let (starts, end, appetites) = match class {
            Class::Unit => return Step { may_be_empty: true, ..Step::default() },
            Class::Any => {
                let others = OTHER_ATTRS.iter().map(|text| Text(text)).chain([Symbol]);
                (
                    [INTEGER, BOOL, CONSTANT, TYPE].concat().into_iter().chain(others).collect(),
                    Some(Hash),
                    nested_symbol(),
                )
            }
            Class::Const => ([INTEGER, BOOL, CONSTANT].concat(), Some(Hash), Vec::new()),
            Class::Int(ty) if ty.width() == Some(1) => ([INTEGER, BOOL].concat(), Some(Number), Vec::new()),
            Class::Int(_) => (INTEGER.to_vec(), Some(Number), Vec::new()),
            Class::Ints(_) | Class::Sizes => (vec![Text("[")], None, Vec::new()),
            Class::Bool => (BOOL.to_vec(), Some(Number), Vec::new()),
            Class::String => (vec![Token::String], None, Vec::new()),
            Class::Symbol => (vec![Symbol], Some(Symbol), nested_symbol()),
            Class::Type => (TYPE.to_vec(), Some(Token::Type), Vec::new()),
            Class::Enum(index) => {
                let declared = &self.model.enums[index];
                let more = |mark| match mark {
                    "" => Appetite { first: cases(declared), second: Vec::new() },
                    _ => Appetite { first: vec![Text(mark)], second: cases(declared) },
                };
                let marks = declared.separator.iter().flat_map(|separator| [separator.trim(), ","]);
                (cases(declared), Some(Number), marks.map(more).collect())
            }
        };
        Step { starts, end, appetites, ..Step::default() }
    }

    /// The steps from `from` on that may print the next token; only those with no space before it if `is_tight`.
    fn next(&self, from: usize, is_tight: bool) -> Vec<usize> {
        let (mut pending, mut found) = (BTreeSet::from([from]), Vec::new());
        while let Some(at) = pending.pop_first() {
            let step = &self.steps[at];
            if !is_tight || !matches!(step.piece, None | Some(Piece::AttrDict { .. })) {
                found.push(at);
            }
            let is_passed = step.may_be_empty && !(is_tight && step.piece == Some(&Piece::Space));
            pending.extend(is_passed.then_some(at + 1).into_iter().chain(step.after_group));
        }
        found
    }

    fn starts_with(&self, at: usize, tokens: &[Token]) -> bool {
        self.steps[at].starts.iter().any(|start| tokens.iter().any(|&token| start.overlaps(token)))
    }

    /// A piece, and a later one that the parser could take for a part of it. `None` is the location after the op.
    pub(super) fn clash(&self) -> Option<(&'a Piece, Option<&'a Piece>)> {
        self.steps.iter().enumerate().filter(|(_, step)| !step.appetites.is_empty()).find_map(|(at, step)| {
            let is_taken = |&rival: &usize| {
                let is_token = matches!(self.steps[rival].piece, Some(Piece::Token(_)));
                step.appetites.iter().any(|Appetite { first, second }| {
                    self.starts_with(rival, first)
                        && (second.is_empty()
                            || !is_token
                            || self.next(rival + 1, false).iter().any(|&after| self.starts_with(after, second)))
                })
            };
            let rivals = self.next(step.after_group.unwrap_or(at + 1), false);
            let rival = rivals.into_iter().filter(|&rival| !self.are_told_apart(at, rival)).find(is_taken)?;
            Some((step.piece?, self.steps[rival].piece))
        })
    }

    /// The parser tells a dictionary from a region by what is in it. The printer sees to an attribute that is one.
    fn are_told_apart(&self, at: usize, rival: usize) -> bool {
        let is_layout = |step: &Step| matches!(step.piece, Some(Piece::Space | Piece::Optional(_)));
        let first = self.steps[at..].iter().find(|step| !is_layout(step)).and_then(|step| step.piece);
        match (first, self.steps[rival].piece) {
            (Some(Piece::Region(_)), Some(Piece::AttrDict { .. })) => true,
            (Some(Piece::AttrDict { keyword: false }), Some(Piece::Attr(_))) => true,
            (Some(Piece::AttrDict { keyword: false }), Some(Piece::Region(_))) => {
                self.steps[at + 1..rival].iter().all(is_layout)
            }
            _ => false,
        }
    }

    /// For each piece, groups included and in order, whether it needs a space so as not to run into the text before it.
    pub(super) fn needs_space(&self) -> Vec<bool> {
        let mut needs = vec![false; self.steps.len()];
        let ends = self.steps.iter().enumerate().filter_map(|(at, step)| Some((at + 1, step.end?)));
        // The first is the name of the op.
        for (from, end) in [(0, Number)].into_iter().chain(ends) {
            for next in self.next(from, true) {
                needs[next] |= self.steps[next].starts.iter().any(|&start| end.swallows(start));
            }
        }
        needs
    }
}

/// The tokens that are a case of an enum.
fn cases(declared: &Enum) -> Vec<Token<'_>> {
    let spellings = declared.cases.iter().map(|case| &*case.spelling);
    let kinds = spellings.clone().filter_map(|spelling| match EnumDef::is_bare(spelling.as_bytes()) {
        true => spelling.starts_with(|first: char| first.is_ascii_digit()).then_some(Number),
        false => Some(Token::String),
    });
    spellings.map(Text).chain(kinds).collect()
}

/// Whether a group is printed if, and only if, `piece` is there, when it is the first of this kind.
fn is_anchor(piece: &Piece) -> bool {
    matches!(piece, Piece::Operand(_) | Piece::Attr(_) | Piece::SymbolName(_) | Piece::Region(_) | Piece::ResultType(_))
}

/// Whether the parser can see from the first token of `piece` that it is there.
pub(super) fn is_announced(op: &Op, piece: &Piece) -> bool {
    match *piece {
        Piece::Token(_) | Piece::Operand(_) | Piece::SymbolName(_) | Piece::Region(_) => true,
        Piece::Attr(slot) => {
            matches!(
                op.attrs[slot].class,
                Class::Enum(_) | Class::String | Class::Symbol | Class::Int(_) | Class::Ints(_)
            )
        }
        _ => false,
    }
}
