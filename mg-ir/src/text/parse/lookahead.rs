//! Whether a part of a format that may be left out is there, and whether a list goes on.
//!
//! The checker of declarations refuses each format whose text would mislead these tests, so the two must agree.

use super::{Draft, Kind, Parser, Token, ascii, token_at};
use crate::Type;
use crate::decl::{AttrClass, EnumDef, Piece};
use crate::text::lexer::{tokens_from, unescape};

impl<'a> Parser<'a> {
    /// Whether the text of an optional group is next. `None` if its first piece does not tell.
    pub(super) fn at_group(&mut self, pieces: &[Piece], draft: &Draft) -> Option<bool> {
        let first = pieces.iter().position(|piece| !matches!(piece, Piece::Space))?;
        let is_next = match pieces[first] {
            Piece::Token(token) => self.at(token),
            Piece::Operand(_) => self.at_operand(),
            Piece::SymbolName(_) => self.token.kind == Kind::Symbol,
            Piece::Region(_) => self.at_region(),
            Piece::Attr(slot) => match draft.def.attrs[usize::from(slot)].class {
                AttrClass::Enum(cases) => self.at_case(cases),
                AttrClass::String => self.token.kind == Kind::String,
                AttrClass::Symbol => self.token.kind == Kind::Symbol,
                AttrClass::Int(ty) => self.at_integer() || is_one_bit(ty) && (self.at("true") || self.at("false")),
                AttrClass::Ints(_) => self.at("["),
                _ => return None,
            },
            _ => return None,
        };
        if !is_next || self.at_next_op(draft) {
            return Some(false);
        }
        let (Piece::Token(token), here) = (pieces[first], (self.token, self.previous_end)) else { return Some(true) };
        if draft.token_count(token) == 1 {
            return Some(true);
        }
        self.advance();
        let goes_on = self.at_group(&pieces[first + 1..], draft);
        (self.token, self.previous_end) = here;
        Some(goes_on.unwrap_or(true))
    }

    /// Moves past `mark` if it continues a list: if an item follows, or the format has no other use for that mark.
    #[inline]
    pub(super) fn eat_in_list(&mut self, mark: &str, draft: &Draft, at_item: impl FnOnce(&Self) -> bool) -> bool {
        let here = (self.token, self.previous_end);
        let goes_on = self.eat(mark) && (at_item(self) && !self.at_next_op(draft) || draft.token_count(mark) == 0);
        if !goes_on {
            (self.token, self.previous_end) = here;
        }
        goes_on
    }

    pub(super) fn at_integer(&self) -> bool {
        self.token.kind == Kind::Integer || self.at("-")
    }

    /// Whether a case is next. One that needs no quotes is not looked for in them.
    pub(super) fn at_case(&self, def: &EnumDef) -> bool {
        match self.token.kind {
            Kind::String => {
                let spelling = unescape(self.spelling());
                !EnumDef::is_bare(&spelling) && def.case(&spelling).is_some()
            }
            Kind::End => false,
            _ => def.case(self.spelling()).is_some(),
        }
    }

    /// Whether a `{` is next that starts no dictionary.
    pub(super) fn at_region(&self) -> bool {
        let key = token_at(self.text, self.token.end as usize);
        let after = self.spelling_of(token_at(self.text, key.end as usize));
        // `{name}` is a unit attribute, and `{ name }` an op.
        let ends_key = matches!(after, b"=" | b",") || after == b"}" && key.start == self.token.end;
        self.at("{") && !(matches!(key.kind, Kind::Word | Kind::String) && ends_key)
    }

    #[inline]
    fn starts_line(&self) -> bool {
        self.text[self.previous_end as usize..self.token.start as usize].contains(&b'\n')
    }

    /// Whether `%name` is next, and is not the first result of an op on the next line.
    pub(super) fn at_own_operand(&self) -> bool {
        self.at_operand() && !(self.starts_line() && self.at_results())
    }

    fn at_results(&self) -> bool {
        let is_in_list = |token: &Token| {
            matches!(token.kind, Kind::Value | Kind::Integer) || matches!(self.spelling_of(*token), b"," | b":")
        };
        let after = tokens_from(self.text, self.token.start as usize).find(|token| !is_in_list(token));
        after.is_some_and(|token| self.spelling_of(token) == b"=")
    }

    /// Whether a new line starts what may follow the op in `draft`: another op, a block or the end of the region.
    #[inline]
    pub(super) fn at_next_op(&self, draft: &Draft) -> bool {
        let is_op = |name| {
            self.registry.lookup(name).is_some()
                || self.registry.lookup(format!("{}.{name}", draft.outer_dialect)).is_some()
        };
        self.starts_line()
            && match self.token.kind {
                Kind::Value => self.at_results(),
                Kind::String => self.spelling_of(token_at(self.text, self.token.end as usize)) == b"(",
                Kind::Word => is_op(ascii(self.spelling())),
                Kind::Block => self.at_label(),
                _ => self.at("}"),
            }
    }

    /// Whether a colon follows the name of a block and any parentheses after it.
    fn at_label(&self) -> bool {
        let mut depth = 0_usize;
        let is_past = |token: &Token| {
            match self.spelling_of(*token) {
                b"(" => depth += 1,
                b")" if depth > 0 => depth -= 1,
                _ => return depth == 0 || token.kind == Kind::End,
            }
            false
        };
        tokens_from(self.text, self.token.end as usize)
            .find(is_past)
            .is_some_and(|token| self.spelling_of(token) == b":")
    }
}

fn is_one_bit(ty: Type) -> bool {
    ty.width() == Some(1)
}

impl Draft<'_> {
    /// How often the format has this keyword or mark.
    fn token_count(&self, token: &str) -> usize {
        fn count(pieces: &[Piece], token: &str) -> usize {
            let one = |piece: &Piece| match *piece {
                Piece::Token(own) => usize::from(own == token),
                Piece::Optional(inner) => count(inner, token),
                _ => 0,
            };
            pieces.iter().map(one).sum()
        }
        count(self.def.format.unwrap_or_default(), token)
    }
}
