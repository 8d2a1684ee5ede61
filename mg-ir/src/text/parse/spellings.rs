//! Unknown types and attributes are the same if their tokens are, with each alias written out.
//!
//! They are kept as text, so all that are the same take the spelling that comes first in the file. Written out, aliases
//! could be exponentially long; so each run of tokens in brackets is replaced with a number.

use std::num::NonZeroU32;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Aliases, Kind, token_at};
use crate::Aliased;
use crate::value::Interner;

/// Tokens, each ended by a line feed. A space and a number stand for another run. Those numbers vary with the timing of
/// threads, and are only compared.
static RUNS: Interner<Box<[u8]>> = Interner::new();

/// A longer token is a run of its own, so that an alias costs little at each use.
const SHORT_TOKEN: usize = 64;

#[derive(Default)]
pub(super) struct Spellings<'a> {
    /// By the number of its tokens.
    first: FxHashMap<NonZeroU32, Aliased>,
    /// The first spelling of each that has been read.
    known: FxHashMap<Aliased, Aliased>,
    alias_tokens: FxHashMap<&'a [u8], Vec<u8>>,
}

fn number(run: &[u8]) -> NonZeroU32 {
    RUNS.intern(run, |known| **known == *run, || run.into())
}

/// Replaces the tokens from `start` on with their number.
fn fold(tokens: &mut Vec<u8>, start: usize) {
    let number = number(&tokens[start..]);
    tokens.truncate(start);
    tokens.extend([b" ", itoa::Buffer::new().format(number.get()).as_bytes(), b"\n"].into_iter().flatten());
}

impl<'a> Spellings<'a> {
    /// The first spelling of `written`. Its `body` is a part of `text`, and `prefix` has the tokens before that.
    pub(super) fn first(
        &mut self,
        written: Aliased,
        prefix: &[u8],
        (text, body): (&'a [u8], Range<usize>),
        aliases: &Aliases,
    ) -> Aliased {
        if let Some(&first) = self.known.get(&written) {
            return first;
        }
        let tokens = [prefix, b"\n", &self.tokens(text, body, aliases)].concat();
        let first = *self.first.entry(number(&tokens)).or_insert(written);
        self.known.insert(written, first);
        first
    }

    fn tokens(&mut self, text: &'a [u8], range: Range<usize>, aliases: &Aliases) -> Vec<u8> {
        let (mut tokens, mut open, mut after_size) = (Vec::new(), Vec::<(u8, usize)>::new(), false);
        let (within, mut at) = (&text[..range.end], range.start);
        loop {
            let (token, start) = (token_at(within, at), tokens.len());
            let mut spelling = &text[token.start as usize..token.end as usize];
            // `4xf32` is `4 x f32`.
            if after_size && spelling.starts_with(b"x") {
                spelling = &spelling[..1];
            }
            at = token.start as usize + spelling.len();
            after_size = token.kind == Kind::Integer || matches!(spelling, b"?" | b"*" | b"]");
            let is_alias = matches!(token.kind, Kind::Hash | Kind::Bang) && text.get(at) != Some(&b'<');
            if let Some(alias) = is_alias.then(|| aliases.get(spelling)).flatten().filter(|alias| alias.text.end < at) {
                self.write_out(spelling, alias.text.clone(), text, aliases);
                tokens.extend(&self.alias_tokens[spelling]);
                continue;
            }
            if token.kind == Kind::End {
                return tokens;
            }
            tokens.extend(spelling.iter().chain(b"\n"));
            match *spelling {
                [mark @ (b'<' | b'(' | b'[' | b'{')] => open.push((mark, start)),
                [b'>'] => {
                    open.pop_if(|(mark, _)| *mark == b'<').into_iter().for_each(|(_, start)| fold(&mut tokens, start))
                }
                [b')' | b']' | b'}'] => {
                    // The `<=` of an integer set is never closed.
                    while open.pop_if(|(mark, _)| *mark == b'<').is_some() {}
                    open.pop().into_iter().for_each(|(_, start)| fold(&mut tokens, start));
                }
                _ if spelling.len() > SHORT_TOKEN => fold(&mut tokens, start),
                _ => {}
            }
        }
    }

    /// Finds the tokens of the alias `name`. Aliases that only rename one another have no limit of nesting, so those are
    /// followed in a loop.
    fn write_out(&mut self, mut name: &'a [u8], mut range: Range<usize>, text: &'a [u8], aliases: &Aliases) {
        let mut renamings = Vec::new();
        while !self.alias_tokens.contains_key(name) {
            let body = text[range.clone()].trim_ascii();
            if let Some(other) = aliases.get(body).filter(|other| other.text.end < range.start) {
                renamings.push(std::mem::replace(&mut name, body));
                range = other.text.clone();
            } else {
                let tokens = self.tokens(text, range.clone(), aliases);
                self.alias_tokens.insert(name, tokens);
            }
        }
        renamings
            .into_iter()
            .for_each(|renaming| _ = self.alias_tokens.insert(renaming, self.alias_tokens[name].clone()));
    }

    pub(super) fn count(&self) -> usize {
        self.first.len()
    }

    /// For a parser that starts further on in the text.
    pub(super) fn fork(&self) -> Self {
        Self { first: self.first.clone(), ..Self::default() }
    }

    /// Takes over what a fork has read, unless that spells something otherwise than the text before it did.
    pub(super) fn join(&mut self, fork: Self) -> bool {
        let agrees = fork.first.iter().all(|(tokens, theirs)| self.first.get(tokens).is_none_or(|ours| ours == theirs));
        if agrees {
            self.first.extend(fork.first);
        }
        agrees
    }
}
