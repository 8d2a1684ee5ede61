//! Divides a file into its items without parsing them, and indexes those of each dialect by their names.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::letters;
use super::words::MAX_NAME;
use crate::syntax::tokens::{Kind, Token, tokens};

/// The bytes of each item at the top of `text`, from its first token on. A faulty file gives some that do not parse.
pub(crate) fn divide(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut tokens = tokens(text).peekable();
    std::iter::from_fn(move || {
        let (first, mut depth) = (*tokens.peek()?, 0);
        // The braces of a function are those of an expression, after which comes a `;`.
        let may_end_in_brace = !matches!(first.text, "fn" | "constraint" | "native");
        while let Some(token) = tokens.next() {
            let mark = if token.kind == Kind::Mark { token.text.as_bytes()[0] } else { continue };
            depth += i32::from(matches!(mark, b'{' | b'(' | b'[')) - i32::from(matches!(mark, b'}' | b')' | b']'));
            let mut is_closer =
                || mark == b'}' && may_end_in_brace && tokens.peek().is_none_or(|next| next.kind != Kind::Mark);
            if depth == 0 && (mark == b';' || is_closer()) {
                return Some(first.start..token.end());
            }
        }
        Some(first.start..text.len())
    })
}

/// The items of a file from one `dialect` to the next. Those before the first are a section with no name.
#[derive(Default)]
pub(super) struct Section<'a> {
    pub file: usize,
    pub name: &'a str,
    pub text: &'a str,
    /// Whether the program lacks these declarations, so that its input may need them.
    pub is_loaded: bool,
    /// The dialects whose declarations it can name with no prefix.
    pub scope: Vec<&'a str>,
    pub items: Vec<Item>,
    /// A built-in file is divided when a word first may mean one of its items.
    is_divided: bool,
    pub by_name: FxHashMap<&'a str, Vec<usize>>,
    /// The items that declare ops, by the letters of their names.
    pub ops: FxHashMap<Vec<u8>, Vec<usize>>,
    pub op_names: Vec<&'a str>,
    pub types: Vec<usize>,
    pub syntaxes: FxHashMap<&'a str, usize>,
    /// The types and attributes that have each field.
    pub fields: FxHashMap<&'a str, Vec<usize>>,
}

pub(super) struct Item {
    pub bytes: Range<usize>,
    pub is_needed: bool,
}

impl<'a> Section<'a> {
    /// Of a faultless file that starts with its one `dialect`.
    pub(super) fn built_in(file: usize, text: &'a str) -> Self {
        let mut section = Self { file, text, scope: vec!["builtin"], ..Self::default() };
        divide(text).take(1).for_each(|item| section.add(item, 0));
        section
    }

    pub(super) fn all_of(file: usize, text: &'a str, items: &[Range<usize>]) -> Vec<Self> {
        let new = |scope| Self { file, text, scope, is_loaded: true, is_divided: true, ..Self::default() };
        let (mut sections, mut current, mut after) = (Vec::new(), new(vec!["builtin", ""]), 0);
        for item in items {
            let mut words = tokens(&text[item.clone()]).map(|token| token.text);
            if words.find(|&word| word != "extend") == Some("dialect") {
                // A `use` or an `extend dialect` holds for the rest of its file.
                let is_used = current
                    .items
                    .first()
                    .is_some_and(|first| text[first.bytes.clone()].trim_start().starts_with("extend"));
                let scope =
                    current.scope.iter().copied().filter(|&name| is_used || name.is_empty() || name != current.name);
                let next = new(Vec::from_iter(scope));
                sections.push(std::mem::replace(&mut current, next));
            }
            current.add(item.clone(), std::mem::replace(&mut after, item.end));
        }
        sections.push(current);
        sections
    }

    pub(super) fn divided(&mut self) -> &Self {
        if !std::mem::replace(&mut self.is_divided, true) {
            divide(self.text).skip(1).for_each(|item| self.add(item.clone(), item.start));
        }
        self
    }

    /// The comments of the item at `bytes` start at `after`.
    fn add(&mut self, bytes: Range<usize>, after: usize) {
        let (text, index) = (&self.text[bytes.clone()], self.items.len());
        let mut words = tokens(text).filter(|token| token.kind == Kind::Word).map(|token| token.text);
        let first = words.next().unwrap_or_default();
        let keyword =
            if matches!(first, "extern" | "opaque" | "native" | "extend") { words.next() } else { Some(first) };
        let names: Vec<&str> = match (first, keyword.unwrap_or_default()) {
            (_, "dialect") => {
                self.name = words.next().unwrap_or_default();
                self.scope.push(self.name);
                Vec::new()
            }
            (_, "use") => {
                self.scope.extend(words);
                Vec::new()
            }
            // Its rows hold the names of its ops. In a loaded file it may hold rules.
            (_, "for") if !self.is_loaded => {
                words.skip_while(|&word| word != "in").take_while(|&word| word != "op").collect()
            }
            ("extend", _) => Vec::new(),
            ("opaque", _) if self.is_loaded => Vec::new(),
            // The drivers look for a dialect's jump.
            (_, "op" | "template" | "interface") if self.is_loaded && text.contains("jump") => Vec::new(),
            (
                _,
                "op" | "type" | "attr" | "enum" | "flags" | "constraint" | "fn" | "syntax" | "template" | "record"
                | "interface",
            ) => words.take(1).collect(),
            _ => Vec::new(),
        };
        match keyword.unwrap_or_default() {
            "syntax" => self.syntaxes.extend(names.iter().map(|&name| (name, index))),
            "type" | "attr" => {
                self.types.extend((keyword == Some("type")).then_some(index));
                let all: Vec<Token> = tokens(text).collect();
                for pair in
                    all.windows(2).filter(|pair| pair[0].kind == Kind::Variable && matches!(pair[1].text, ":" | "?"))
                {
                    self.fields.entry(&pair[0].text[1..]).or_default().push(index);
                }
            }
            // MLIR text knows an enum by the name of its attribute.
            "enum" | "flags" if let Some(storage) = tokens(text).nth(3).filter(|token| token.kind == Kind::String) => {
                let mnemonic = storage.text.trim_end_matches(['"', '>']).split_once(['.', '<']);
                mnemonic.into_iter().for_each(|(_, name)| self.by_name.entry(name).or_default().push(index));
            }
            "op" | "for" => {
                self.op_names.extend(&names);
                names.iter().for_each(|name| self.ops.entry(letters(name).collect()).or_default().push(index))
            }
            _ => {}
        }
        names.iter().for_each(|name| self.by_name.entry(name).or_default().push(index));
        // Only the comments of passes and rules are shown by a program that runs them.
        let start = if matches!(first, "pass" | "def" | "for") { after } else { bytes.start };
        // A missing `;` or bracket joins the next items to this one. If it is read, that is reported.
        let may_be_faulty =
            || !text.ends_with([';', '}']) || text.lines().skip(1).any(|line| line.starts_with(char::is_alphabetic));
        let is_needed =
            names.is_empty() || self.is_loaded && (self.name.len() + names[0].len() >= MAX_NAME || may_be_faulty());
        self.items.push(Item { bytes: start..bytes.end, is_needed });
    }
}
