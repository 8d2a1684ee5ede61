//! Whether a part of a format that may be left out is there, and whether a list goes on.
//!
//! The checker of declarations refuses each format whose text would mislead these tests, so the two must agree.

use super::{Draft, Kind, Parser, Token, token_at};
use crate::decl::{AttrClass, CONSTANT_STARTS, Element, EnumDef, ParamPiece, Piece, Repeat, Spelling, VISIBILITIES};
use crate::text::lexer::{tokens_from, unescape};
use crate::text::names_op;

impl<'a> Parser<'a> {
    /// Whether the text of a group is next, going by its first `looks` pieces.
    #[inline]
    pub(super) fn at_group(&mut self, pieces: &[Piece], looks: u8, draft: &Draft) -> bool {
        self.at_start(pieces, draft) && !self.at_next_op(draft) && (looks == 1 || self.goes_on(pieces, looks, draft))
    }

    fn goes_on(&mut self, pieces: &[Piece], looks: u8, draft: &Draft) -> bool {
        let (here, solid) = ((self.token, self.previous_end), pieces.iter().filter(|piece| !piece.is_layout()));
        let mut pairs = solid.clone().zip(solid.take(looks.into()).skip(1));
        let goes_on =
            pairs.all(|(seen, next)| self.skip(seen) && self.at_piece(next, draft) && !self.at_next_op(draft));
        (self.token, self.previous_end) = here;
        goes_on
    }

    /// Moves past a piece that is one token, one operand, one type or one number.
    fn skip(&mut self, piece: &Piece) -> bool {
        match piece.element() {
            Some(Element::Operand(_)) => self.operand().is_ok(),
            Some(Element::Types(_) | Element::TypeVar(_)) => self.ty().is_ok(),
            Some(_) => self.literal().is_ok(),
            None => !self.advance().is_empty(),
        }
    }

    /// Whether the next token may be the first of `pieces`.
    #[inline]
    pub(super) fn at_start(&self, pieces: &[Piece], draft: &Draft) -> bool {
        match pieces.iter().find(|piece| !piece.is_layout()) {
            Some(Piece::Token(token)) => self.at(token),
            first => first.is_some_and(|first| self.at_piece(first, draft)),
        }
    }

    fn at_piece(&self, piece: &Piece, draft: &Draft) -> bool {
        match *piece {
            Piece::Token(token) => self.at(token),
            Piece::Item(Element::Attr(slot, Spelling::Short), _) => self.at_short_attr(slot.item_class(draft.def)),
            Piece::Element(element) | Piece::Item(element, _) => self.at_element(element, draft),
            Piece::OneWord(&[Piece::Token(letters), ..]) => {
                self.spelling().strip_prefix(letters.as_bytes()).is_some_and(|rest| matches!(rest, [b'0'..=b'9', ..]))
            }
            Piece::StrippedTypes(_) => self.at_type() || self.at("<"),
            Piece::Choice { alternatives, .. } => alternatives.iter().any(|one| self.at_start(one.pieces, draft)),
            Piece::Repeat(repeat) => self.at_start(repeat.round, draft),
            _ => false,
        }
    }

    fn at_element(&self, element: Element, draft: &Draft) -> bool {
        let kind = self.token.kind;
        match element {
            Element::Operand(_) | Element::Operands | Element::Argument { .. } => self.at_operand(),
            Element::Types(_) | Element::TypeVar(_) => self.at_type(),
            Element::Arrow { .. } => self.at("->"),
            Element::FunctionType(..) | Element::FunctionSignature { .. } => self.at("("),
            Element::Attr(slot, Spelling::Short) => self.at_short_attr(slot.def(draft.def).class),
            Element::Attr(_, Spelling::Qualified) => self.at_short_attr(AttrClass::Any),
            Element::Attr(slot, Spelling::Stripped) => {
                let declared = slot.def(draft.def).class.declared();
                kind == Kind::Hash
                    || self.at(declared.and_then(|def| ParamPiece::outer_bracket(def.format)).unwrap_or("<"))
            }
            Element::Attr(_, Spelling::Untyped) => {
                self.at_integer() || kind == Kind::Float || self.at_bool() || self.at("dense")
            }
            Element::Attr(_, Spelling::SymbolName | Spelling::SymbolPath) => kind == Kind::Symbol,
            Element::Attr(_, Spelling::QuotedCase) => kind == Kind::String,
            Element::Attr(_, Spelling::Word) => matches!(kind, Kind::Word | Kind::String),
            Element::Attr(_, Spelling::Visibility) => VISIBILITIES.iter().any(|word| self.at(word)),
            Element::Attr(_, Spelling::Dimensions) => self.at_short_attr(AttrClass::Shape),
            Element::Attr(_, Spelling::DenseList | Spelling::IndexList) => self.at("["),
            Element::Mixed { .. } => self.at_operand() || self.at_integer(),
            Element::CaseValue { .. } => self.at_integer() || self.at_bool(),
            Element::Successor(_) => kind == Kind::Block,
            Element::Region(..) => self.at("{") && (self.at_region() || !draft.has_bare_dictionary()),
            Element::OneOp(_) => kind == Kind::Word,
            Element::AttrDict { .. } | Element::PropDict { .. } => false,
        }
    }

    fn at_short_attr(&self, class: AttrClass) -> bool {
        let kind = self.token.kind;
        let at_stripped = || class.declared().is_some_and(|def| def.is_enclosed) && self.at("<");
        match class {
            AttrClass::Unit => false,
            AttrClass::Enum(cases) => self.at_case(cases),
            AttrClass::String => kind == Kind::String,
            AttrClass::Symbol => kind == Kind::Symbol,
            AttrClass::Int(ty) => self.at_integer() || ty.width() == Some(1) && self.at_bool(),
            AttrClass::Number(_) => self.at_integer() || kind == Kind::Float,
            AttrClass::Ints(_) | AttrClass::List(_) => self.at("["),
            AttrClass::Size => kind == Kind::Integer || self.at("?"),
            AttrClass::Shape => kind == Kind::Integer || self.at("?") || self.at("["),
            AttrClass::Bool => self.at_bool(),
            AttrClass::Type | AttrClass::TypeOf(_) => self.at_type() || at_stripped(),
            AttrClass::Declared(_) => kind == Kind::Hash || at_stripped(),
            AttrClass::Const => {
                matches!(kind, Kind::Float | Kind::String | Kind::Hash)
                    || self.at_integer()
                    || self.at_bool()
                    || CONSTANT_STARTS.iter().any(|start| self.at(start))
            }
            AttrClass::Any => self.at_attr(),
        }
    }

    fn at_bool(&self) -> bool {
        self.at("true") || self.at("false")
    }

    /// Moves past `mark` if it continues a list: if an item follows, or the format has no other use for that mark.
    #[inline]
    pub(super) fn eat_in_list(&mut self, mark: &str, draft: &Draft, at_item: impl FnOnce(&Self) -> bool) -> bool {
        let here = (self.token, self.previous_end);
        let goes_on = self.eat(mark) && (at_item(self) && !self.at_next_op(draft) || !draft.has_token(mark));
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
        self.starts_line()
            && match self.token.kind {
                Kind::Value => self.at_results(),
                Kind::String => self.spelling_of(token_at(self.text, self.token.end as usize)) == b"(",
                Kind::Word => names_op(self.registry, draft.outer_dialect, self.spelling()),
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

impl Draft<'_> {
    /// Whether the format has this keyword or mark.
    fn has_token(&self, token: &str) -> bool {
        Piece::any(self.def.format.unwrap_or_default(), &mut |piece| match *piece {
            Piece::Token(own) | Piece::Repeat(&Repeat { separator: own, .. }) => own == token,
            Piece::Clauses { has_commas, .. } => has_commas && token == ",",
            _ => false,
        })
    }

    fn has_bare_dictionary(&self) -> bool {
        let is_one = &mut |piece: &Piece| matches!(piece, Piece::Element(Element::AttrDict { keyword: false, .. }));
        Piece::any(self.def.format.unwrap_or_default(), is_one)
    }
}
