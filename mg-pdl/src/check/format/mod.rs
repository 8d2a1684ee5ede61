//! The text format of an op. It must show every part once and enough types to infer the rest, and read back.

mod assumptions;
mod coverage;
mod elements;
mod fields;
mod groups;
mod named;
mod parts;
mod rounds;

use mg_ir::rt::{Element, Spelling};

use super::{Checker, readback};
use crate::model::{Class, Op, Piece};
use crate::report::{Fault, Span};
use crate::syntax::ast;
use coverage::Shown;
pub(super) use parts::{describe, is_list, item_class, parts};

/// Resolves the pieces of one format, in the order of their text.
struct Formatter<'f, 'a> {
    checker: &'f mut Checker<'a>,
    op: &'f Op,
    /// What the pieces so far may show.
    shown: Shown,
    /// The attributes that something has counted on finding in a dictionary before it, each with its place.
    in_dictionary: Vec<(Element, Span)>,
    /// What `^` has marked in the innermost group. `None` outside of any.
    anchors: Option<Vec<(Element, Span)>>,
    /// Inside a `for-each`, the lists that it goes through.
    lists: Option<Vec<(Element, Span)>>,
    /// The `untyped-attr`s among the pieces of the innermost group that nothing has given a type yet.
    untyped: Vec<(Element, Span)>,
    /// Whether the piece at hand may be left out.
    is_optional: bool,
    has_extern: bool,
}

impl Checker<'_> {
    /// Gives `op` its format, which the reference shows with the named pieces in it.
    pub(super) fn add_format(&mut self, op: &mut Op, pieces: &[ast::Piece], span: Span) {
        let (mark, is_tight) = (self.faults.len(), matches!(pieces.first(), Some(ast::Piece::Tight)));
        let (pieces, used) = self.expand(pieces);
        op.shown.extend([("format", span)].into_iter().chain(used.into_iter().map(|span| ("syntax", span))));
        let (shown, in_dictionary, anchors, lists, untyped, is_optional, has_extern) = Default::default();
        let mut formatter =
            Formatter { checker: self, op, shown, in_dictionary, anchors, lists, untyped, is_optional, has_extern };
        if let Some(&(_, computed)) = op.shown.iter().find(|(keyword, _)| *keyword == "computes") {
            formatter.show(parts::region(0), computed);
        }
        let mut resolved = formatter.pieces(&pieces);
        if formatter.checker.faults.len() == mark && !formatter.has_extern {
            formatter.check_complete(span);
        }
        resolved.extend(formatter.assemblies(span));
        let Formatter { shown, has_extern, .. } = formatter;
        hide_in_dictionaries(op, &shown, &mut resolved);
        // The name of the op is followed by a space, unless a bracket opens right after it.
        if !is_tight && !opens_bracket(&resolved) && !matches!(resolved.first(), Some(Piece::Space)) {
            resolved.insert(0, Piece::Space);
        }
        if self.faults.len() == mark {
            let faults = readback::settle(&self.model, op, &mut resolved, span, has_extern);
            self.faults.extend(faults);
        }
        op.format = Some(resolved);
    }
}

fn opens_bracket(pieces: &[Piece]) -> bool {
    match pieces.first() {
        Some(Piece::Optional { pieces, .. } | Piece::Repeat { round: pieces, .. }) => opens_bracket(pieces),
        first => matches!(first, Some(Piece::Token(token)) if ["(", "[", "<"].contains(&&**token)),
    }
}

/// Tells the dictionaries among `pieces` which attributes are not theirs to show.
fn hide_in_dictionaries(op: &Op, shown: &Shown, pieces: &mut [Piece]) {
    let is_hidden = |slot: &usize| op.attrs[*slot].class == Class::Sizes || shown.has_attr(*slot as u8);
    for piece in pieces {
        match piece {
            Piece::Element(Element::AttrDict { shown: hidden, .. }) if shown.has(parts::PROP_DICT) => {
                *hidden = u64::MAX
            }
            Piece::Element(Element::AttrDict { shown: hidden, .. } | Element::PropDict { shown: hidden }) => {
                *hidden = (0..op.attrs.len()).filter(is_hidden).fold(0, |hidden, slot| hidden | 1 << slot);
            }
            _ => piece.runs_mut().into_iter().for_each(|run| hide_in_dictionaries(op, shown, run)),
        }
    }
}

impl Formatter<'_, '_> {
    fn fault(&mut self, span: Span, message: impl Into<String>) -> &mut Fault {
        self.checker.fault("declaration", span, message)
    }

    fn pieces(&mut self, pieces: &[ast::Piece]) -> Vec<Piece> {
        let (mut resolved, outer) = (Vec::new(), std::mem::take(&mut self.untyped));
        for piece in pieces {
            match piece {
                ast::Piece::Anchor(span) => self.mark_anchor(resolved.last(), *span),
                ast::Piece::Directive(name, _) if matches!(&*name.text, "all-regions" | "all-successors") => {
                    resolved.extend(self.pieces(&elements::listed_one_by_one(self.op, name)));
                }
                _ => resolved.extend(self.piece(piece)),
            }
        }
        for (element, span) in std::mem::replace(&mut self.untyped, outer) {
            let name = parts::spelling(&self.checker.model, self.op, element);
            self.fault(span, format!("nothing gives the type of `{name}`"))
                .help(format!("add `${{type({name}) = ...}}` after it, in the same group"));
        }
        resolved
    }

    fn piece(&mut self, piece: &ast::Piece) -> Option<Piece> {
        match piece {
            ast::Piece::Space => Some(Piece::Space),
            ast::Piece::Blank => Some(Piece::Blank),
            ast::Piece::Newline(spaces) => Some(Piece::Newline(u8::try_from(*spaces).unwrap_or(u8::MAX))),
            ast::Piece::Token(token) => Some(Piece::Token(token.clone())),
            ast::Piece::Assume(assumption) => self.assumption(assumption),
            ast::Piece::Optional(span, pieces) => self.optional(pieces, *span),
            ast::Piece::Choice(span, runs) => self.choice(runs, *span),
            ast::Piece::KeyValues(names) => self.key_values(names),
            ast::Piece::Grouping(name, runs) => match &*name.text {
                "for-each" => self.rounds(runs, name.span),
                "one-word" => self.one_word(runs, name.span),
                other => self.clauses(runs, other != "any-order", name.span),
            },
            ast::Piece::Extern(module, names) => {
                self.has_extern = true;
                for name in names {
                    let attr = self.attr(name, "attribute", |_| true).map(parts::attr);
                    attr.into_iter().for_each(|attr| self.show(attr, name.span));
                }
                Some(Piece::Extern(module.text.clone()))
            }
            _ => {
                let (element, span) = self.element(piece)?;
                let is_bare = matches!(piece, ast::Piece::Directive(name, _) if name.text == "type");
                self.place(element, span).map(|piece| if is_bare { self.stripped(piece) } else { piece })
            }
        }
    }

    /// The piece for `element` at this place: the whole of it, or in a `for-each` its next item.
    fn place(&mut self, element: Element, span: Span) -> Option<Piece> {
        if self.lists.is_some() {
            return Some(Piece::Item(element, self.list(element, span)?));
        }
        if let Element::CaseValue { .. } = element {
            self.fault(span, "this is one item of a list").help("put it in a `for-each(...)`");
            return None;
        }
        match element {
            // The parser has it only once it has its type.
            Element::Attr(_, Spelling::Untyped) => self.untyped.push((element, span)),
            _ => self.show(element, span),
        }
        Some(Piece::Element(element))
    }
}
