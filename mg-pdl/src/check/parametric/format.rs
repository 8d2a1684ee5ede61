//! The text format of a declared type or attribute. It must show every parameter once, and read back.

use mg_ir::Name;
use mg_ir::rt::{ParamPiece as Piece, Val};

use super::readback::Reading;
use crate::check::Checker;
use crate::model::{Attr, Class, Expr, Parametric, Presence};
use crate::report::Span;
use crate::syntax::ast::{self, Word};
use crate::syntax::formats::Argument;

/// Resolves the pieces of one format.
struct Formatter<'f, 'a> {
    checker: &'f mut Checker<'a>,
    declared: &'f Parametric,
    span: Span,
    /// Where each parameter is shown.
    shown: Vec<Option<Span>>,
}

impl Checker<'_> {
    pub(super) fn param_format(
        &mut self,
        declared: &Parametric,
        written: Option<&(Span, Vec<ast::Piece>)>,
    ) -> &'static [Piece] {
        let mark = self.faults.len();
        let (span, pieces) = match written {
            Some((span, pieces)) => (*span, self.expanded_pieces(pieces)),
            None => (declared.span, default_format(declared)),
        };
        let mut formatter = Formatter { checker: self, declared, span, shown: vec![None; declared.params.len()] };
        let mut format = formatter.pieces(&pieces, false);
        formatter.check_complete();
        // The mnemonic is followed by a space, unless a bracket opens right after it.
        let first = if let Some(Piece::Group(inner, _)) = format.first() { inner.first() } else { format.first() };
        if first.is_some_and(|first| !matches!(first, Piece::Token(token) if Piece::opens(token))) {
            format.insert(0, Piece::Space);
        }
        let reading = Reading { model: &self.model, declared };
        if let Some(clash) = (self.faults.len() == mark).then(|| reading.clash(&format)).flatten() {
            let help = match written {
                Some(_) => "put a keyword or a bracket between them, or change their order",
                None => "give it a `format`",
            };
            self.fault("declaration", span, format!("this format would not read back: {clash}")).help(help);
        }
        format.leak()
    }
}

/// `<a, [items], key = value>`, with a key for each parameter that may be left out.
fn default_format(declared: &Parametric) -> Vec<ast::Piece> {
    let token = |text: &str| ast::Piece::Token(text.into());
    let word = |param: &Attr| Word { text: param.name.clone(), span: declared.span };
    let shown = declared.params.iter().enumerate().filter(|&(at, _)| Some(at) != declared.type_param);
    let (required, keyed): (Vec<&Attr>, Vec<&Attr>) =
        shown.map(|(_, param)| param).partition(|param| matches!(param.presence, Presence::Required));
    let keys = (!keyed.is_empty()).then(|| ast::Piece::KeyValues(keyed.into_iter().map(word).collect()));
    let group = |pieces| ast::Piece::Optional(declared.span, pieces);
    if required.is_empty() {
        return keys.map(|keys| group(vec![token("<"), keys, token(">")])).into_iter().collect();
    }
    let mut pieces = vec![token("<")];
    for param in required {
        pieces.extend([token(","), ast::Piece::Space].into_iter().filter(|_| pieces.len() > 1).collect::<Vec<_>>());
        match (param.class, ast::Piece::Variable(word(param))) {
            (Class::List(_) | Class::Shape, list) => pieces.extend([token("["), list, token("]")]),
            (_, one) => pieces.push(one),
        }
    }
    pieces.extend(keys.map(|keys| group(vec![token(","), ast::Piece::Space, keys])));
    pieces.push(token(">"));
    pieces
}

/// Whether all of the text, if there is any, is in one pair of angle brackets.
pub(super) fn is_enclosed(format: &[Piece]) -> bool {
    match format {
        [] => true,
        [Piece::Group(inner, [])] => matches!(inner, [Piece::Token(_), ..]) && is_enclosed(inner),
        [Piece::Token("<"), inner @ .., Piece::Token(">")] => is_balanced(inner),
        _ => false,
    }
}

fn is_balanced(pieces: &[Piece]) -> bool {
    let mut open = Vec::new();
    for piece in pieces {
        match *piece {
            Piece::Token(token) if Piece::opens(token) => open.push(token),
            Piece::Token(token) if Piece::closes(token) => {
                let pair = (open.pop(), token);
                if !matches!(pair, (Some("<"), ">") | (Some("("), ")") | (Some("["), "]") | (Some("{"), "}")) {
                    return false;
                }
            }
            _ => {}
        }
    }
    open.is_empty()
}

impl Formatter<'_, '_> {
    fn pieces(&mut self, written: &[ast::Piece], is_in_group: bool) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for piece in written {
            let piece = self.piece(piece, &mut pieces, is_in_group);
            pieces.extend(piece);
        }
        if !is_balanced(&pieces) {
            self.checker
                .fault("declaration", self.span, "the brackets in this format do not match")
                .help("close each bracket in the group that opens it");
        }
        pieces
    }

    fn piece(&mut self, piece: &ast::Piece, before: &mut [Piece], is_in_group: bool) -> Option<Piece> {
        let is_number = |piece: &Piece| matches!(*piece, Piece::Value { slot, .. } if matches!(self.param(slot).class, Class::Int(_)));
        Some(match piece {
            ast::Piece::Space | ast::Piece::Blank => Piece::Space,
            // Any parameter that is set brings its group in.
            ast::Piece::Anchor(_) => return None,
            ast::Piece::Token(token)
                if token == "x" && before.iter().rfind(|piece| **piece != Piece::Space).is_some_and(is_number) =>
            {
                Piece::Times
            }
            ast::Piece::Token(token) => Piece::Token(std::str::from_utf8(Name::new(token).bytes()).ok()?),
            ast::Piece::Variable(name) => self.variable(name, before, is_in_group, false)?,
            ast::Piece::Directive(directive, arguments)
                if let ("qualified-attr" | "qualified-type", [Argument::Variable(name)]) =
                    (&*directive.text, &arguments[..]) =>
            {
                self.variable(name, before, is_in_group, true)?
            }
            ast::Piece::Directive(directive, arguments)
                if let ("bare-word", [Argument::Variable(name)]) = (&*directive.text, &arguments[..]) =>
            {
                Piece::Word { slot: self.show_as(name, is_in_group, "a `string`", |class| class == Class::String)? }
            }
            ast::Piece::Directive(directive, arguments)
                if let (
                    "labelled-map",
                    [Argument::Variable(map), Argument::Variable(results), Argument::Variable(dims)],
                ) = (&*directive.text, &arguments[..]) =>
            {
                let is_labels = |class| matches!(class, Class::List(Class::Declared(_)));
                Piece::LabelledMap {
                    map: self.show_as(map, is_in_group, "an `attr`", |class| class == Class::Any)?,
                    results: self.show_as(results, is_in_group, "a list of a declared attribute", is_labels)?,
                    dims: self
                        .show_as(dims, is_in_group, "a `list<attr>`", |class| class == Class::List(&Class::Any))?,
                }
            }
            ast::Piece::KeyValues(names) => {
                let slots: Vec<u8> = names.iter().filter_map(|name| self.show(name, is_in_group)).collect();
                let may_be_empty = slots.iter().all(|&slot| !matches!(self.param(slot).presence, Presence::Required));
                Piece::KeyValues { slots: slots.leak(), may_be_empty }
            }
            ast::Piece::Optional(span, inner) => self.choice(*span, &[inner.clone(), Vec::new()]).pop()?,
            ast::Piece::Choice(span, alternatives) if alternatives.len() > 1 => {
                self.choice(*span, alternatives).pop()?
            }
            _ => {
                self.checker
                    .fault("declaration", self.span, "this format has a piece that only that of an op can have")
                    .help("write tokens, `$name`, `key-values(...)`, `one-of(...)` and `$( ... )?`");
                return None;
            }
        })
    }

    /// The first of `alternatives` if any of its parameters is set, and else a choice among the others.
    fn choice(&mut self, span: Span, alternatives: &[Vec<ast::Piece>]) -> Vec<Piece> {
        let Some((first, others)) = alternatives.split_first() else { return Vec::new() };
        let mark = self.checker.faults.len();
        let then = self.pieces(first, true);
        if others.is_empty() {
            return then;
        }
        if self.checker.faults.len() == mark && !Piece::any_slot(&then, &mut |_| true) {
            self.checker
                .fault(
                    "declaration",
                    span,
                    "an optional group, and each alternative but the last, must show a parameter",
                )
                .help("a `unit` stands for a keyword that may be there: `$(packed$packed)?`");
        }
        let otherwise = self.choice(span, others);
        vec![self.group(then, otherwise)]
    }

    fn param(&self, slot: u8) -> &Attr {
        &self.declared.params[usize::from(slot)]
    }

    fn variable(&mut self, name: &Word, before: &mut [Piece], is_in_group: bool, is_qualified: bool) -> Option<Piece> {
        let slot = self.show(name, is_in_group)?;
        if let Some(Piece::Shape { ends_in_x, .. }) = before.last_mut() {
            *ends_in_x = true;
        }
        let piece = match self.param(slot).class {
            Class::List(_) => Piece::Items { slot, is_qualified, may_be_empty: true },
            Class::Shape => Piece::Shape { slot, ends_in_x: false, may_be_empty: true },
            _ => Piece::Value { slot, is_qualified },
        };
        let is_optional =
            matches!(self.param(slot).presence, Presence::Optional) || self.param(slot).class == Class::Unit;
        Some(if is_optional && !is_in_group { self.group(vec![piece], Vec::new()) } else { piece })
    }

    /// A group is there only if a parameter is set. So where one piece shows them all, that piece has some text.
    fn group(&self, mut then: Vec<Piece>, otherwise: Vec<Piece>) -> Piece {
        let is_unset_if_empty = |slot: u8| match &self.param(slot).presence {
            Presence::Required => true,
            Presence::Optional => false,
            Presence::Default(body) => {
                matches!(&body.expr, Expr::List(items) if items.is_empty())
                    || matches!(body.expr, Expr::Literal(Val::EMPTY))
            }
        };
        let mut showing: Vec<&mut Piece> =
            then.iter_mut().filter(|piece| Piece::any_slot(&[**piece], &mut |_| true)).collect();
        match &mut showing[..] {
            [Piece::KeyValues { may_be_empty, .. }] => *may_be_empty = false,
            [Piece::Items { slot, may_be_empty, .. } | Piece::Shape { slot, may_be_empty, .. }] => {
                *may_be_empty = !is_unset_if_empty(*slot)
            }
            _ => {}
        }
        Piece::Group(then.leak(), otherwise.leak())
    }

    /// The position of the parameter `name`, which the text shows here.
    fn show(&mut self, name: &Word, is_in_group: bool) -> Option<u8> {
        let (declared, checker) = (self.declared, &mut *self.checker);
        let Some(slot) = declared.params.iter().position(|param| param.name == name.text) else {
            checker
                .fault("unknown", name.span, format!("`{}` has no parameter `${}`", declared.name, name.text))
                .suggest(&name.text, declared.params.iter().map(|param| &param.name));
            return None;
        };
        let param = &declared.params[slot];
        let is_needed =
            matches!(param.presence, Presence::Required) && !matches!(param.class, Class::List(_) | Class::Shape);
        if let Some(first) = self.shown[slot].replace(name.span) {
            checker.fault("duplicate", name.span, "the format shows this twice").related(first, "first here");
        } else if Some(slot) == declared.type_param {
            checker
                .fault("declaration", name.span, "the type of an attribute follows it, after a colon")
                .help("take it out of the format");
        } else if is_in_group && is_needed {
            checker
                .fault("declaration", name.span, "a parameter in an optional group must be one that can be left out")
                .help("take it out of `$( ... )?`, make it optional, or give it a default");
        }
        Some(slot as u8)
    }

    /// The same for a piece that takes only a required parameter of one `kind`.
    fn show_as(&mut self, name: &Word, is_in_group: bool, kind: &str, suits: impl Fn(Class) -> bool) -> Option<u8> {
        let slot = self.show(name, is_in_group)?;
        if !suits(self.param(slot).class) || matches!(self.param(slot).presence, Presence::Optional) {
            self.checker.fault("type", name.span, format!("this must be {kind} that is not optional"));
            return None;
        }
        Some(slot)
    }

    fn check_complete(&mut self) {
        let is_missing = |&(at, _): &(usize, &Attr)| self.shown[at].is_none() && Some(at) != self.declared.type_param;
        let missing: Vec<&str> =
            self.declared.params.iter().enumerate().filter(is_missing).map(|(_, param)| &*param.name).collect();
        if !missing.is_empty() {
            let message = format!("the format of `{}` lacks `${}`", self.declared.name, missing.join("`, `$"));
            self.checker.fault("missing", self.span, message).help("add that to the format");
        }
    }
}
