//! Whether the text that the format of a type or an attribute prints is read back as the same parameters.
//!
//! The parser looks two tokens ahead to see whether a group is there or a list goes on; see `parse/parametric.rs` in
//! `mg-ir`. So whatever makes it say yes is held against all that can come next where the answer is no.

use mg_ir::rt::{ATTR_STARTS, EnumDef, ParamPiece as Piece};

use crate::model::{Class, Enum, Model, Parametric, starts_builtin_type};

/// A kind of token.
#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    /// A keyword or a mark.
    Text(&'a str),
    Number,
    String,
    Symbol,
    /// `#name`
    Hash,
    /// The name of a builtin type, or `!name`.
    Type,
    Word,
    Anything,
    End,
}

use Token::{Anything, End, Hash, Number, Symbol, Text};

/// The first two tokens of some text.
type Start<'a> = [Token<'a>; 2];

/// What is still to come of each group around a place, innermost last.
type Rest<'p> = Vec<&'p [Piece]>;

impl Token<'_> {
    fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Anything, _) | (_, Anything) => true,
            (Self::Type, Text(word)) | (Text(word), Self::Type) => starts_builtin_type(word),
            (Self::Word, Text(word)) | (Text(word), Self::Word) => word.starts_with(char::is_alphabetic),
            (Number, Text(word)) | (Text(word), Number) => word.starts_with(|first: char| first.is_ascii_digit()),
            _ => self == other,
        }
    }
}

fn any_overlap(some: &[Start], others: &[Start]) -> bool {
    some.iter().any(|[a, b]| others.iter().any(|&[c, d]| a.overlaps(c) && b.overlaps(d)))
}

fn alone<'a>(tokens: &[Token<'a>]) -> Vec<Start<'a>> {
    tokens.iter().map(|&token| [token, Anything]).collect()
}

fn after<'a>(mark: &'a str, tokens: &[Token<'a>]) -> Vec<Start<'a>> {
    tokens.iter().map(|&token| [Text(mark), token]).collect()
}

fn within<'p>(outer: &[&'p [Piece]], inner: &'p [Piece]) -> Rest<'p> {
    [outer, &[inner]].concat()
}

pub(super) struct Reading<'a> {
    pub model: &'a Model,
    pub declared: &'a Parametric,
}

impl<'a> Reading<'a> {
    /// What is unclear about `format`, if anything is.
    pub(super) fn clash(&self, format: &[Piece]) -> Option<String> {
        self.check_groups(format).and_then(|()| self.check(format, &[], vec![true])).err()
    }

    fn check_groups(&self, pieces: &[Piece]) -> Result<(), String> {
        for piece in pieces {
            let Piece::Group(then, otherwise) = *piece else { continue };
            [then, otherwise].into_iter().try_for_each(|inner| self.check_groups(inner))?;
            if self.starts(&[then], true, End, 1).contains(&[End, Anything]) {
                return Err(format!("{} may be there and have no text", self.describe(piece)));
            }
        }
        Ok(())
    }

    /// `firsts` says whether `pieces` may come first in their brackets, or not, or both. Gives the same for what follows.
    fn check(&self, pieces: &[Piece], outer: &[&[Piece]], mut firsts: Vec<bool>) -> Result<Vec<bool>, String> {
        for (at, piece) in pieces.iter().enumerate() {
            let rest = within(outer, &pieces[at + 1..]);
            let unclear = || format!("what follows {} could be taken for a part of it", self.describe(piece));
            firsts = match *piece {
                Piece::Space => firsts,
                Piece::Token(",") => firsts,
                Piece::Token(token) => vec![Piece::opens(token)],
                Piece::Group(then, otherwise) => {
                    let is_unclear = |&is_first: &bool| {
                        let signs = self.starts(&[then], is_first, Anything, 2);
                        any_overlap(&signs, &self.starts(&within(&rest, otherwise), is_first, End, 2))
                    };
                    if firsts.iter().any(is_unclear) {
                        return Err(unclear());
                    }
                    [self.check(then, &rest, firsts.clone())?, self.check(otherwise, &rest, firsts)?].concat()
                }
                _ => {
                    let (signs, may_be_empty) = self.signs(piece);
                    let empty = if may_be_empty { firsts } else { Vec::new() };
                    let is_taken =
                        |&is_first: &bool| any_overlap(&alone(&signs), &self.starts(&rest, is_first, End, 2));
                    if empty.iter().any(is_taken) || self.takes_more(piece, &self.starts(&rest, false, End, 2)) {
                        return Err(unclear());
                    }
                    empty.into_iter().chain((!signs.is_empty()).then_some(false)).collect()
                }
            };
            firsts.sort_unstable();
            firsts.dedup();
        }
        Ok(firsts)
    }

    /// How the text of `runs` may start, to `count` tokens, if `end` follows it.
    fn starts(&self, runs: &[&[Piece]], is_first: bool, end: Token<'a>, count: usize) -> Vec<Start<'a>> {
        let Some((run, outer)) = runs.split_last() else { return alone(&[end]) };
        let Some((piece, rest)) = run.split_first() else { return self.starts(outer, is_first, end, count) };
        let rest = within(outer, rest);
        match *piece {
            Piece::Token(",") if is_first => self.starts(&rest, is_first, end, count),
            Piece::Token(token) if count == 1 => alone(&[Text(token)]),
            Piece::Token(token) => {
                self.starts(&rest, Piece::opens(token), end, 1).iter().map(|&[next, _]| [Text(token), next]).collect()
            }
            Piece::Group(then, otherwise) => [then, otherwise]
                .iter()
                .flat_map(|inner| self.starts(&within(&rest, inner), is_first, end, count))
                .collect(),
            _ => {
                let (signs, may_be_empty) = self.signs(piece);
                let later = may_be_empty.then(|| self.starts(&rest, is_first, end, count));
                [alone(&signs), later.unwrap_or_default()].concat()
            }
        }
    }

    fn class(&self, slot: u8) -> Class {
        self.declared.params[usize::from(slot)].class
    }

    fn item(&self, slot: u8) -> Class {
        if let Class::List(item) = self.class(slot) { *item } else { self.class(slot) }
    }

    /// The tokens by which the parser sees a piece coming that is no token and no group, and whether it may have none.
    fn signs(&self, piece: &Piece) -> (Vec<Token<'a>>, bool) {
        match *piece {
            Piece::Times => (vec![Anything], false),
            Piece::Word { .. } => (vec![Token::Word], false),
            Piece::LabelledMap { .. } => (vec![Text("("), Text("["), Text("{")], false),
            Piece::Value { slot, .. } => (self.first_tokens(self.class(slot)), self.class(slot) == Class::Unit),
            Piece::Items { slot, may_be_empty, .. } => (self.first_tokens(self.item(slot)), may_be_empty),
            Piece::Shape { may_be_empty, .. } => (vec![Number, Text("?")], may_be_empty),
            Piece::KeyValues { slots, may_be_empty } => {
                (slots.iter().map(|&slot| Text(&self.declared.params[usize::from(slot)].name)).collect(), may_be_empty)
            }
            Piece::Space | Piece::Token(_) | Piece::Group(..) => (Vec::new(), true),
        }
    }

    fn first_tokens(&self, class: Class) -> Vec<Token<'a>> {
        let (number, boolean, ty) = ([Number, Text("-")], [Text("true"), Text("false")], [Token::Type, Text("(")]);
        let mut tokens = match class {
            Class::Unit => Vec::new(),
            Class::Int(ty) if ty.width() == Some(1) => [number, boolean].concat(),
            Class::Int(_) | Class::Number(_) => number.into(),
            Class::Size => vec![Number, Text("?")],
            Class::Bool => boolean.into(),
            Class::String => vec![Token::String],
            Class::Symbol => vec![Symbol],
            Class::Enum(index) => cases(&self.model.enums[index]),
            Class::Ints(_) | Class::Sizes | Class::List(_) | Class::Shape => vec![Text("[")],
            Class::Type | Class::TypeOf { .. } => {
                ty.into_iter().chain(self.declared.has_bare_types.then_some(Token::Word)).collect()
            }
            Class::Declared(_) => vec![Hash],
            Class::Any | Class::Const => {
                let others = ATTR_STARTS.iter().map(|text| Text(text));
                [Number, Token::String, Symbol, Hash].into_iter().chain(ty).chain(others).collect()
            }
        };
        tokens.extend(class.declared().filter(|&inner| self.model.parametrics[inner].is_enclosed).map(|_| Text("<")));
        tokens
    }

    /// Whether the parser, at the end of `piece`, could take text that starts as one of `next` for more of it.
    fn takes_more(&self, piece: &Piece, next: &[Start<'a>]) -> bool {
        let more = after(",", &self.signs(piece).0);
        let runs_on = |class| self.runs_on(class, &[next, &more].concat());
        match *piece {
            Piece::Value { slot, .. } => self.runs_on(self.class(slot), next),
            Piece::Items { slot, .. } => any_overlap(&more, next) || runs_on(self.item(slot)),
            Piece::KeyValues { slots, .. } => {
                let trailing = after(",", &[Text(">"), Text(")"), Text("]"), Text("}")]);
                any_overlap(&more, next)
                    || any_overlap(&trailing, next)
                    || slots.iter().any(|&slot| runs_on(self.class(slot)))
            }
            Piece::LabelledMap { .. } => any_overlap(&after(",", &[Text(">"), Text(")"), Text("]"), Text("}")]), next),
            Piece::Shape { ends_in_x, .. } => ends_in_x && any_overlap(&alone(&self.signs(piece).0), next),
            _ => false,
        }
    }

    /// The same, at the end of one value.
    fn runs_on(&self, class: Class, next: &[Start<'a>]) -> bool {
        let more = match class {
            Class::List(item) => return self.runs_on(*item, &after(",", &self.first_tokens(*item))),
            Class::Any | Class::Const => alone(&[Text("<"), Text(":")]),
            Class::Type | Class::TypeOf { .. } | Class::Declared(_) => alone(&[Text("<")]),
            Class::Enum(index) => match (&self.model.enums[index], self.model.enums[index].separator.as_deref()) {
                (_, None) => Vec::new(),
                (flags, Some(separator)) if separator.trim().is_empty() => alone(&cases(flags)),
                (flags, Some(separator)) => after(separator.trim(), &cases(flags)),
            },
            _ => Vec::new(),
        };
        any_overlap(&more, next)
    }

    /// A piece as a report names it.
    fn describe(&self, piece: &Piece) -> String {
        let mut name = "";
        Piece::any_slot(&[*piece], &mut |slot| {
            name = &self.declared.params[slot].name;
            true
        });
        match piece {
            Piece::Group(..) => format!("the group of `${name}`"),
            Piece::KeyValues { .. } => "`key-values`".into(),
            _ => format!("`${name}`"),
        }
    }
}

/// The tokens that are a case of an enum.
fn cases(declared: &Enum) -> Vec<Token<'_>> {
    let spellings = declared.cases.iter().map(|case| &*case.spelling);
    spellings
        .map(|spelling| if EnumDef::is_bare(spelling.as_bytes()) { Text(spelling) } else { Token::String })
        .collect()
}
