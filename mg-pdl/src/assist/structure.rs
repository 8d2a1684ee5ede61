//! Follows brackets, items and variables through tokens. It accepts any text, and recovers at the start of each item.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::syntax::starts_item;
use crate::syntax::tokens::{Kind, Token, tokens};

/// Something that is open.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Nest {
    /// The braces of a `pass`, a `target` or a `for`.
    Items,
    /// A `for`, from its keyword to the end of what it repeats.
    Family,
    /// The braces of an op, a template, a dialect or an enum.
    Clauses,
    Block,
    Attributes,
    /// The parentheses of an op or of an expression.
    Group,
    /// Those of a call, or square brackets.
    List,
}

pub(super) struct Frame<'a> {
    pub nest: Nest,
    /// Its first token.
    pub start: usize,
    /// The variables whose scope ends with it.
    bound: Vec<&'a str>,
    /// The variables of a `let` that has not ended.
    pending: Vec<usize>,
}

/// The tokens of an item that holds no others, or of the head or the closing brace of one that does.
pub(super) enum Piece {
    Item(Range<usize>),
    Open(Range<usize>),
    Close(usize),
}

/// The state after some tokens. All numbers are positions among those.
pub(super) struct Structure<'a> {
    text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub frames: Vec<Frame<'a>>,
    pub pieces: Vec<Piece>,
    piece: usize,
    /// Where the current item or clause starts.
    pub statement: usize,
    /// The bindings of each variable, innermost last.
    pub variables: FxHashMap<&'a str, Vec<usize>>,
    /// While variables are being introduced: the `let`, `on` or `|` that does so, and how many frames are around it.
    pub binder: Option<(&'a str, usize)>,
}

impl<'a> Structure<'a> {
    /// Reads the tokens of `text` that `count` says to.
    pub(super) fn new(text: &'a str, count: impl FnOnce(&[Token]) -> usize) -> Self {
        let (frames, pieces, variables) = Default::default();
        let mut structure =
            Self { text, tokens: words(text), frames, pieces, piece: 0, statement: 0, variables, binder: None };
        let count = count(&structure.tokens);
        for at in 0..count {
            structure.recover(at);
            structure.step(at);
        }
        structure.recover(count);
        structure
    }

    pub(super) fn innermost(&self) -> Option<Nest> {
        self.frames.last().map(|frame| frame.nest)
    }

    /// The text of the token that is `distance` before `at`, if there is one.
    pub(super) fn before(&self, at: usize, distance: usize) -> &'a str {
        at.checked_sub(distance).map_or("", |at| self.tokens[at].text)
    }

    /// Gives up an unfinished item if another starts at `at`, or the text ends there.
    fn recover(&mut self, at: usize) {
        let Some(token) = self.tokens.get(at) else { return };
        let is_named_rule = matches!(token.text, "Pat" | "Lower") && self.before(at, 1) == ":";
        if at != self.statement && !is_named_rule && starts_item(self.text, &self.tokens, at) {
            self.close_while(|nest| nest != Nest::Items);
            self.end_item(at);
        }
    }

    /// The pieces of a text that has been read to its end.
    pub(super) fn finish(mut self) -> (Vec<Token<'a>>, Vec<Piece>) {
        self.end_item(self.tokens.len());
        (self.tokens, self.pieces)
    }

    fn step(&mut self, at: usize) {
        let (token, previous) = (self.tokens[at], self.before(at, 1));
        match token.text {
            _ if token.kind == Kind::Variable => self.variable(at),
            "for" if at == self.statement => self.open(Nest::Family, at),
            "let" if self.innermost() == Some(Nest::Clauses) => {}
            "let" | "on" => self.binder = Some((token.text, self.frames.len())),
            "|" if self.binder.is_none() && matches!(previous, "(" | ",") => {
                self.binder = Some((token.text, self.frames.len()))
            }
            "|" | "=" => self.binder = None,
            "(" => {
                let is_callee = |name: &Token| name.kind != Kind::Mark && name.end() == token.start;
                self.open(if self.tokens[..at].last().is_some_and(is_callee) { Nest::List } else { Nest::Group }, at)
            }
            "[" => self.open(Nest::List, at),
            "{" => self.open_brace(at),
            ")" | "]" => {
                self.close_while(|nest| nest == Nest::Attributes);
                if matches!(self.innermost(), Some(Nest::Group | Nest::List)) {
                    self.close();
                }
                let ends_rows = self.tokens.get(at + 1).is_none_or(|next| next.text != "in");
                if ends_rows && self.frames.last().is_some_and(|frame| frame.start == self.statement) {
                    self.statement = at + 1;
                }
            }
            "}" => self.close_brace(at),
            ";" => self.semicolon(at),
            _ => {}
        }
    }

    fn open_brace(&mut self, at: usize) {
        let previous = self.tokens[at.saturating_sub(1)];
        let follows_operand = match previous.kind {
            Kind::Mark => matches!(previous.text, ")" | "]" | "."),
            _ => !matches!(previous.text, "then" | "else"),
        };
        let nest = match (self.innermost(), self.tokens[self.statement].text) {
            (Some(Nest::Group), _) if follows_operand => Nest::Attributes,
            (Some(Nest::Clauses), "implements") if self.statement + 2 == at => Nest::Attributes,
            (None | Some(Nest::Items | Nest::Family), keyword) => match keyword {
                "pass" | "target" | "{" => Nest::Items,
                "op" | "template" | "dialect" | "enum" | "flags" | "opaque" | "type" | "attr" | "record"
                | "interface" | "extend" => Nest::Clauses,
                _ => Nest::Block,
            },
            _ => Nest::Block,
        };
        self.open(nest, at);
        match nest {
            Nest::Items => {
                self.pieces.push(Piece::Open(self.piece..at + 1));
                (self.piece, self.statement) = (at + 1, at + 1);
            }
            Nest::Clauses => self.statement = at + 1,
            _ => {}
        }
    }

    fn close_brace(&mut self, at: usize) {
        self.close_while(|nest| matches!(nest, Nest::Group | Nest::List | Nest::Family));
        match self.innermost() {
            Some(Nest::Items) => {
                self.end_item(at);
                self.pieces.push(Piece::Close(at));
                self.piece = at + 1;
            }
            Some(Nest::Block | Nest::Attributes) => return self.close(),
            _ => {}
        }
        self.close();
        self.end_item(at + 1);
    }

    fn semicolon(&mut self, at: usize) {
        self.binder = None;
        self.close_while(|nest| matches!(nest, Nest::Group | Nest::List | Nest::Attributes));
        match self.frames.last_mut() {
            Some(Frame { nest: Nest::Block, pending, .. }) => {
                std::mem::take(pending).into_iter().for_each(|variable| self.bind(variable, self.frames.len()))
            }
            Some(Frame { nest: Nest::Clauses, .. }) => self.statement = at + 1,
            _ => self.end_item(at + 1),
        }
    }

    fn end_item(&mut self, next: usize) {
        self.close_while(|nest| nest == Nest::Family);
        self.pieces.extend((self.piece < next).then_some(Piece::Item(self.piece..next)));
        (self.piece, self.statement, self.binder, self.variables) = (next, next, None, FxHashMap::default());
    }

    /// Outside a binder, the first mention of a variable binds it for the whole item, as in a pattern.
    fn variable(&mut self, at: usize) {
        match self.binder.filter(|&(_, depth)| (1..=self.frames.len()).contains(&depth)) {
            Some(("let", depth)) => self.frames[depth - 1].pending.push(at),
            Some((_, depth)) => self.bind(at, depth),
            None => {
                let bindings = self.variables.entry(self.tokens[at].variable()).or_default();
                bindings.extend(bindings.is_empty().then_some(at));
            }
        }
    }

    fn bind(&mut self, at: usize, depth: usize) {
        let name = self.tokens[at].variable();
        self.frames[depth - 1].bound.push(name);
        self.variables.entry(name).or_default().push(at);
    }

    fn open(&mut self, nest: Nest, start: usize) {
        self.frames.push(Frame { nest, start, bound: Vec::new(), pending: Vec::new() });
    }

    fn close(&mut self) {
        for name in self.frames.pop().into_iter().flat_map(|frame| frame.bound) {
            self.variables.entry(name).or_default().pop();
        }
    }

    fn close_while(&mut self, is_over: impl Fn(Nest) -> bool) {
        while self.innermost().is_some_and(&is_over) {
            self.close();
        }
    }
}

/// The tokens of `text`, with the name of a pass as one.
fn words(text: &str) -> Vec<Token<'_>> {
    let (mut words, mut names_pass) = (Vec::<Token>::new(), false);
    for token in tokens(text) {
        let is_part = names_pass && (token.kind == Kind::Word || token.text == "-");
        match words.last_mut() {
            Some(last) if is_part && last.kind == Kind::Word && last.end() == token.start => {
                last.text = &text[last.start..token.end()]
            }
            _ => words.push(token),
        }
        names_pass =
            matches!(token.text, "pass" | "include" | "needs" | "until") || is_part || names_pass && token.text == ",";
    }
    words
}

impl<'a> Token<'a> {
    /// The name of a variable, without any dots and fields after it.
    pub(super) fn variable(&self) -> &'a str {
        self.text.split('.').next().unwrap_or_default()
    }
}
