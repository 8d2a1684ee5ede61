//! Ops in custom form: follows the groups of the declared format.

use super::{Draft, Kind, Parser, Result, ascii};
use crate::decl::{Alternative, Assumption, AttrClass, Element, Piece, Spelling};
use crate::{Diagnostic, Scalar};

impl<'a> Parser<'a> {
    pub(super) fn custom_op(&mut self, draft: &mut Draft<'a>) -> Result<()> {
        let def = draft.def;
        let Some(format) = def.format else {
            let message = format!("'{0}' has no custom form; write it as \"{0}\"(...)", def.name);
            let remedy = "if its text was C++, give it a `format` or its `native syntax` in a companion file";
            return Err(Diagnostic::error(draft.at, message).with_note(draft.at, remedy));
        };
        draft.is_custom = true;
        draft.outer_dialect = std::mem::replace(&mut self.default_dialect, def.default_dialect);
        self.pieces(format, draft)?;
        self.default_dialect = draft.outer_dialect;
        if !def.regions.is_empty() {
            self.finish_regions(draft)?;
        }
        self.settle_types(draft)
    }

    pub(super) fn pieces(&mut self, pieces: &[Piece], draft: &mut Draft<'a>) -> Result<()> {
        for (at, piece) in pieces.iter().enumerate() {
            match *piece {
                Piece::Space | Piece::Blank | Piece::Newline(_) => {}
                Piece::Token(token) => self.expect(token)?,
                Piece::Element(Element::AttrDict { keyword: false, .. }) => {
                    if self.at("{") && !(starts_with_region(&pieces[at + 1..]) && self.at_region()) {
                        self.attr_dict(draft)?;
                    }
                }
                Piece::Element(ref element) => self.element(element, draft)?,
                Piece::Item(element, list) => self.item(element, list, draft)?,
                Piece::Assume(assumption @ &Assumption { target: Element::Attr(slot, Spelling::Untyped), .. }) => {
                    let ty = draft.assumed_type(assumption)?;
                    self.give_type(draft, slot, ty)?;
                }
                Piece::Assume(assumption) => draft.assume(assumption)?,
                Piece::StrippedTypes(whose) => self.types(draft, whose, draft.def.declared_type(whose))?,
                Piece::Assemble(slot) => draft.assemble(slot)?,
                Piece::OneWord(pieces) => self.one_word(pieces, draft)?,
                Piece::Optional { looks, pieces, .. } => {
                    if self.at_group(pieces, looks, draft) {
                        self.pieces(pieces, draft)?;
                    }
                }
                Piece::Choice { alternatives, tests } => self.choice(alternatives, tests, draft)?,
                Piece::Clauses { clauses, has_commas } => self.clauses(clauses, has_commas, draft)?,
                Piece::Repeat(repeat) => self.rounds(repeat, draft)?,
                Piece::Extern { parse, .. } => parse(self, draft)?,
            }
        }
        Ok(())
    }

    fn choice(&mut self, alternatives: &[Alternative], tests: &[(u8, u8)], draft: &mut Draft<'a>) -> Result<()> {
        let pieces = |index: u8| alternatives[usize::from(index)].pieces;
        let found = tests.iter().find(|&&(index, looks)| looks == 0 || self.at_group(pieces(index), looks, draft));
        let chosen = pieces(found.expect("the last test looks for nothing").0);
        if keyword(chosen).is_some_and(|token| !self.at(token))
            && let Some(tokens) = alternatives.iter().map(|one| keyword(one.pieces)).collect::<Option<Vec<_>>>()
            && !tokens.iter().any(|token| self.at(token))
        {
            return Err(self.error(format!("expected '{}'", tokens.join("' or '"))));
        }
        self.pieces(chosen, draft)
    }

    fn clauses(&mut self, clauses: &[&[Piece]], has_commas: bool, draft: &mut Draft<'a>) -> Result<()> {
        let next =
            |parser: &Self| clauses.iter().position(|clause| keyword(clause).is_some_and(|word| parser.at(word)));
        let mut read = 0_u64;
        while let Some(index) = next(self).filter(|_| !self.at_next_op(draft)) {
            if read & 1 << index != 0 {
                return Err(self.error(format!("'{}' is given twice", ascii(self.spelling()))));
            }
            read |= 1 << index;
            self.pieces(clauses[index], draft)?;
            if has_commas && !self.eat_in_list(",", draft, |parser| next(parser).is_some()) {
                break;
            }
            if has_commas && next(self).is_none() {
                let keys: Vec<_> = clauses.iter().filter_map(|clause| keyword(clause)).collect();
                return Err(self.error(format!("expected one of [{}]", keys.join(", "))));
            }
        }
        Ok(())
    }

    fn one_word(&mut self, pieces: &[Piece], draft: &mut Draft<'a>) -> Result<()> {
        let (def, mut rest) = (draft.def, if self.token.kind == Kind::Word { ascii(self.spelling()) } else { "" });
        let fault = || {
            let letters = pieces.iter().map(|piece| if let Piece::Token(letters) = piece { letters } else { "1" });
            self.error(format!("expected a word such as '{}'", letters.collect::<String>()))
        };
        for piece in pieces {
            if let Piece::Token(letters) = piece {
                rest = rest.strip_prefix(letters).ok_or_else(fault)?;
            } else if let Piece::Element(Element::Attr(slot, _)) = *piece
                && let AttrClass::Int(ty) = slot.def(def).class
            {
                let digits;
                (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
                let number = digits.parse().ok().and_then(|number| Scalar::fitting(ty, number));
                draft.set_once(slot, number.ok_or_else(fault)?.into())?;
            }
        }
        if !rest.is_empty() {
            return Err(fault());
        }
        self.advance();
        Ok(())
    }
}

/// The keyword or the mark that `pieces` start with.
fn keyword(pieces: &[Piece]) -> Option<&'static str> {
    if let Piece::Token(token) = pieces.iter().find(|piece| !piece.is_layout())? { Some(token) } else { None }
}

fn starts_with_region(pieces: &[Piece]) -> bool {
    match pieces.iter().find(|piece| !piece.is_layout()) {
        Some(Piece::Optional { pieces, .. }) => starts_with_region(pieces),
        first => matches!(first, Some(Piece::Element(Element::Region(..)))),
    }
}
