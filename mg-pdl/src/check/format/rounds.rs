//! `for-each(round | separator)`: lists that are shown side by side.

use mg_ir::rt::{Element, Spelling, Whose};

use super::Formatter;
use super::parts::{is_list, item_class, parts, spelling};
use crate::check::readback::is_announced;
use crate::model::Piece;
use crate::report::Span;
use crate::syntax::ast;

impl Formatter<'_, '_> {
    pub(super) fn rounds(&mut self, runs: &[Vec<ast::Piece>], span: Span) -> Option<Piece> {
        let separator = match runs.get(1).map(Vec::as_slice) {
            _ if self.lists.is_some() => {
                self.fault(span, "the only group that can stand in a `for-each` is a `one-of`")
                    .help("move this out of the `for-each`");
                return None;
            }
            None => ",",
            Some([]) if runs.len() == 2 => "",
            Some([ast::Piece::Token(token)]) if runs.len() == 2 => token,
            Some(_) => {
                self.fault(span, "what stands between two rounds is one token, or nothing")
                    .help("write `for-each(round)` for commas, `for-each(round | x)` or `for-each(round |)`");
                return None;
            }
        };
        let mark = self.checker.faults.len();
        self.lists = Some(Vec::new());
        let round = self.pieces(&runs[0]);
        let lists = self.lists.take()?;
        lists.iter().for_each(|&(list, span)| self.show(list, span));
        if self.checker.faults.len() > mark {
            return None;
        }
        if lists.is_empty() {
            self.fault(span, "this `for-each` goes through no list").help("name one in it, such as a variadic operand");
        } else if !is_announced(&self.checker.model, self.op, &round, None) {
            self.fault(span, "a round must start with something that shows it is there")
                .help("start each of its alternatives with an item, a keyword or a punctuation mark");
        }
        let lists =
            lists.iter().zip(0..).map(|(&(list, span), index)| Some((list, self.columns(&round, list, index, span)?)));
        let lists = lists.collect::<Option<_>>()?;
        Some(Piece::Repeat { round, separator: separator.into(), lists, closers: Vec::new() })
    }

    /// The number of the list that `element` is an item of.
    pub(super) fn list(&mut self, element: Element, span: Span) -> Option<u8> {
        let has_items = match element {
            Element::Attr(slot, Spelling::Short | Spelling::Qualified) => {
                let class = item_class(self.checker.model.slot(self.op, slot).class);
                class.is_some()
            }
            Element::Argument { .. } | Element::CaseValue { .. } => true,
            Element::Types(Whose::Operands | Whose::Results) => false,
            _ => is_list(self.op, element),
        };
        let (op, lists) = (self.op, self.lists.as_mut()?);
        let is_same = |&(list, _): &(Element, Span)| match (list, element) {
            (Element::Argument { regions: a, .. }, Element::Argument { regions: b, .. }) => a == b,
            (Element::CaseValue { .. }, _) | (_, Element::CaseValue { .. }) => list == element,
            _ => parts(op, list) == parts(op, element),
        };
        let index = lists.iter().position(is_same).unwrap_or(lists.len());
        if has_items && let Ok(number) = u8::try_from(index) {
            lists.extend((index == lists.len()).then_some((element, span)));
            return Some(number);
        }
        self.fault(
            span,
            format!("`{}` is no list that a `for-each` can go through", spelling(&self.checker.model, op, element)),
        )
        .help("show it before or after the `for-each`");
        None
    }

    /// How many items of a list each round takes.
    fn columns(&mut self, round: &[Piece], list: Element, index: u8, span: Span) -> Option<u8> {
        let (least, most) = items(round, index);
        let is_cut = least == most && !matches!(list, Element::Successor(_) | Element::Region(..));
        let columns = u8::try_from(most).ok().filter(|&columns| columns == 1 || is_cut);
        if columns.is_none() {
            self.fault(
                span,
                format!("the rounds cannot take several items of `{}`", spelling(&self.checker.model, self.op, list)),
            )
            .help("only values, types, arguments and attributes are cut into columns, and into as many in every round");
        }
        columns
    }
}

/// The fewest and the most items of a list that `pieces` take.
fn items(pieces: &[Piece], list: u8) -> (usize, usize) {
    let of = |piece: &Piece| match *piece {
        Piece::Item(_, own) | Piece::Assume { list: Some(own), .. } if own == list => (1, 1),
        _ => {
            let each = piece.runs().into_iter().map(|run| items(run, list));
            each.reduce(|(least, most), (fewer, more)| (least.min(fewer), most.max(more))).unwrap_or_default()
        }
    };
    pieces.iter().map(of).fold((0, 0), |(least, most), (fewer, more)| (least + fewer, most + more))
}
