//! The text format of an op. It must show every part once and enough types to infer the rest, and read back.

use mg_ir::Type;
use mg_ir::rt::Arity;

use super::Checker;
use super::readback::{Reading, is_announced};
use crate::model::{Class, Op, Piece, Presence, TypeSpec, Value};
use crate::report::Span;
use crate::syntax::ast::{self, Word};

/// Resolves the pieces of one format.
struct Formatter<'f, 'a> {
    checker: &'f mut Checker<'a>,
    op: &'f Op,
    /// The parts that the text shows, and the types, as `Piece`s of their own.
    shown: Vec<(Piece, Span)>,
    has_extern: bool,
}

impl Checker<'_> {
    pub(super) fn format(&mut self, op: &Op, pieces: &[ast::Piece], span: Span) -> Vec<Piece> {
        let mut formatter = Formatter { checker: self, op, shown: Vec::new(), has_extern: false };
        let mark = formatter.checker.faults.len();
        let mut resolved = formatter.pieces(pieces);
        if formatter.checker.faults.len() == mark && !formatter.has_extern {
            formatter.check_complete(&resolved, span);
        }
        let is_declared = !formatter.has_extern && self.faults.len() == mark;
        // The name of the op is followed by a space, unless a bracket opens right after it.
        let first = if let Some(Piece::Optional(group)) = resolved.first() { group.first() } else { resolved.first() };
        if !matches!(first, Some(Piece::Token(token)) if ["(", "[", "<"].contains(&&**token))
            && resolved.first() != Some(&Piece::Space)
        {
            resolved.insert(0, Piece::Space);
        }
        if !is_declared {
            return resolved;
        }
        let reading = Reading::new(&self.model, op, &resolved);
        let needs_space = reading.needs_space();
        if let Some((piece, rival)) = reading.clash() {
            let (piece, rival) =
                (describe(op, piece), rival.map_or("the op's location".into(), |rival| describe(op, rival)));
            self.fault(
                "declaration",
                span,
                format!("this format would not read back: {rival} could be taken for a part of {piece}"),
            )
            .help("put a keyword or a bracket between them, or change their order");
        }
        with_spaces(resolved, &mut needs_space.into_iter())
    }
}

fn with_spaces(pieces: Vec<Piece>, needs_space: &mut impl Iterator<Item = bool>) -> Vec<Piece> {
    let mut spaced = Vec::new();
    for piece in pieces {
        spaced.extend((needs_space.next() == Some(true)).then_some(Piece::Space));
        spaced.push(match piece {
            Piece::Optional(inner) => Piece::Optional(with_spaces(inner, needs_space)),
            piece => piece,
        });
    }
    spaced
}

/// A piece as a report names it.
fn describe(op: &Op, piece: &Piece) -> String {
    let (operand, result) = (|at: usize| &op.operands[at].name, |at: usize| &op.results[at].name);
    let text = match *piece {
        Piece::Token(ref text) => text.clone(),
        Piece::Operand(at) => format!("${}", operand(at)),
        Piece::OperandType(at) => format!("type(${})", operand(at)),
        Piece::ResultType(at) => format!("type(${})", result(at)),
        Piece::ResultTypes => "type(results)".into(),
        Piece::Arrow { result: at, .. } => format!("arrow(${})", result(at)),
        Piece::Mixed { operand: at, slot } => format!("mixed(${}, ${})", operand(at), op.attrs[slot].name),
        Piece::TypeVar(var) => format!("${}", op.type_vars[var].0),
        Piece::FunctionType(inputs, outputs) => format!("signature(${}, ${})", operand(inputs), result(outputs)),
        Piece::Attr(slot) | Piece::SymbolName(slot) | Piece::QuotedCase(slot) => format!("${}", op.attrs[slot].name),
        Piece::Successor(at) => format!("${}", op.successors[at].0),
        Piece::Region(at) => format!("${}", op.regions[at]),
        Piece::AttrDict { .. } => "attr-dict".into(),
        Piece::Optional(ref inner) => {
            let first = inner.iter().find(|piece| **piece != Piece::Space);
            return format!(
                "the group that starts with {}",
                first.map(|first| describe(op, first)).unwrap_or_default()
            );
        }
        Piece::Space | Piece::Extern { .. } => unreachable!("neither takes or starts any text that is known"),
    };
    format!("`{text}`")
}

impl Formatter<'_, '_> {
    fn pieces(&mut self, pieces: &[ast::Piece]) -> Vec<Piece> {
        pieces.iter().filter_map(|piece| self.piece(piece)).collect()
    }

    fn piece(&mut self, piece: &ast::Piece) -> Option<Piece> {
        Some(match piece {
            ast::Piece::KeyValues(_) => return None,
            ast::Piece::Space => Piece::Space,
            ast::Piece::Token(token) => Piece::Token(token.clone()),
            ast::Piece::AttrDict { keyword } => Piece::AttrDict { keyword: *keyword },
            ast::Piece::Variable(name) => {
                self.show(name, "operand, attribute, successor, region or type variable", part)?
            }
            ast::Piece::TypeOf(name) => self.show(name, "operand or result", type_of)?,
            ast::Piece::ResultTypes => Piece::ResultTypes,
            ast::Piece::Arrow { result, always } => {
                let find = |op: &Op, name: &str| position(&op.results, name).map(Piece::ResultType);
                let Piece::ResultType(result) = self.show(result, "result", find)? else { return None };
                Piece::Arrow { result, always: *always }
            }
            ast::Piece::Mixed(values, numbers) => {
                let operand = self.show(values, "variadic operand", |op, name| {
                    position(&op.operands, name)
                        .filter(|&at| op.operands[at].arity == Arity::Variadic)
                        .map(Piece::Operand)
                });
                let slot = self.show(numbers, "array<i64> attribute", |op, name| {
                    op.slot(name).filter(|&slot| op.attrs[slot].class == Class::Ints(Type::I64)).map(Piece::Attr)
                });
                let (Piece::Operand(operand), Piece::Attr(slot)) = (operand?, slot?) else { return None };
                Piece::Mixed { operand, slot }
            }
            ast::Piece::SymbolName(name) => {
                let string = |op: &Op, name: &str| {
                    op.slot(name).filter(|&slot| op.attrs[slot].class == Class::String).map(Piece::Attr)
                };
                let Piece::Attr(slot) = self.show(name, "string attribute", string)? else { return None };
                Piece::SymbolName(slot)
            }
            ast::Piece::QuotedCase(name) => {
                let case = |op: &Op, name: &str| {
                    op.slot(name).filter(|&slot| matches!(op.attrs[slot].class, Class::Enum(_))).map(Piece::Attr)
                };
                let Piece::Attr(slot) = self.show(name, "enum attribute", case)? else { return None };
                Piece::QuotedCase(slot)
            }
            ast::Piece::Signature(inputs, outputs) => {
                let inputs =
                    self.show(inputs, "operand", |op, name| position(&op.operands, name).map(Piece::OperandType));
                match (
                    inputs,
                    self.show(outputs, "result", |op, name| position(&op.results, name).map(Piece::ResultType)),
                ) {
                    (Some(Piece::OperandType(inputs)), Some(Piece::ResultType(outputs))) => {
                        Piece::FunctionType(inputs, outputs)
                    }
                    _ => return None,
                }
            }
            ast::Piece::Optional(span, pieces) => {
                let pieces = self.pieces(pieces);
                self.check_group(&pieces, *span);
                Piece::Optional(pieces)
            }
            ast::Piece::Extern(module, names) => {
                self.has_extern = true;
                let attr = |op: &Op, name: &str| op.slot(name).map(Piece::Attr);
                let slots = names.iter().filter_map(|name| {
                    if let Piece::Attr(slot) = self.show(name, "attribute", attr)? { Some(slot) } else { None }
                });
                Piece::Extern { shows: slots.fold(0, |shows, slot| shows | 1 << slot), module: module.text.clone() }
            }
        })
    }

    fn show(&mut self, name: &Word, what: &str, find: impl Fn(&Op, &str) -> Option<Piece>) -> Option<Piece> {
        let Some(piece) = find(self.op, &name.text) else {
            self.checker.fault("unknown", name.span, format!("`{}` has no {what} `${}`", self.op.name, name.text));
            return None;
        };
        if let Some(&(_, first)) = self.shown.iter().find(|(shown, _)| *shown == piece) {
            self.checker.fault("duplicate", name.span, "the format shows this twice").related(first, "first here");
        }
        self.shown.push((piece, name.span));
        find(self.op, &name.text)
    }

    /// The parser must see a group coming from its first token, and the printer must know when it is present.
    fn check_group(&mut self, pieces: &[Piece], span: Span) {
        let is_announced =
            pieces.iter().find(|piece| **piece != Piece::Space).is_some_and(|first| is_announced(self.op, first));
        let may_be_absent = pieces.iter().find_map(|piece| match *piece {
            Piece::Operand(index) => Some(self.op.operands[index].arity != Arity::One),
            Piece::ResultType(index) => Some(self.op.results[index].arity != Arity::One),
            Piece::Attr(slot) | Piece::SymbolName(slot) => {
                Some(!matches!(self.op.attrs[slot].presence, Presence::Required))
            }
            Piece::Region(_) => Some(true),
            _ => None,
        });
        if !is_announced {
            self.checker
                .fault("declaration", span, "an optional group must start with something that shows it is there")
                .help("start it with a keyword or a punctuation mark");
        } else if may_be_absent != Some(true) {
            self.checker
                .fault("declaration", span, "the first variable in an optional group must be one that can be absent")
                .help("take it out of `$( ... )?`, or declare it optional");
        }
    }

    fn check_complete(&mut self, pieces: &[Piece], span: Span) {
        let (op, shows) = (self.op, |piece: Piece| self.shown.iter().any(|(shown, _)| *shown == piece));
        let mut missing: Vec<String> = Vec::new();
        let mut need = |is_there: bool, what: String| missing.extend((!is_there).then_some(what));
        need(pieces.iter().any(|piece| matches!(piece, Piece::AttrDict { .. })), "attr-dict".into());
        let types = || {
            let operands = op.operands.iter().enumerate().map(|(index, value)| (value, Piece::OperandType(index)));
            operands.chain(op.results.iter().enumerate().map(|(index, value)| (value, Piece::ResultType(index))))
        };
        let is_known = |var| {
            shows(Piece::TypeVar(var))
                || types().any(|(value, piece)| matches!(value.ty, TypeSpec::Var(v) if v == var) && shows(piece))
        };
        for (value, piece) in types() {
            let is_counted = value.arity == Arity::One || matches!(piece, Piece::OperandType(_));
            let is_inferred = match value.ty {
                TypeSpec::Var(var) => is_counted && is_known(var),
                TypeSpec::Fixed(_) => is_counted,
                TypeSpec::Derived(_) => true,
                TypeSpec::Each(_) => false,
            };
            let is_listed = matches!(piece, Piece::ResultType(_)) && pieces.contains(&Piece::ResultTypes);
            need(is_inferred || is_listed || shows(piece), format!("type(${})", value.name));
        }
        op.operands
            .iter()
            .enumerate()
            .for_each(|(index, value)| need(shows(Piece::Operand(index)), format!("${}", value.name)));
        op.successors
            .iter()
            .enumerate()
            .for_each(|(index, (name, _))| need(shows(Piece::Successor(index)), format!("${name}")));
        op.regions.iter().enumerate().for_each(|(index, name)| need(shows(Piece::Region(index)), format!("${name}")));

        let order =
            |pick: fn(&Piece) -> Option<usize>| self.shown.iter().filter_map(move |(piece, _)| pick(piece)).is_sorted();
        let is_ordered = order(|piece| if let Piece::Successor(index) = piece { Some(*index) } else { None })
            && order(|piece| if let Piece::Region(index) = piece { Some(*index) } else { None });
        if !missing.is_empty() {
            self.checker
                .fault("missing", span, format!("the format of `{}` lacks `{}`", op.name, missing.join("`, `")))
                .help("add that to the format");
        } else if dictionary_count(pieces) > 1 {
            self.checker
                .fault("duplicate", span, "the format shows `attr-dict` twice")
                .help("keep one, outside any group");
        } else if !is_ordered {
            self.checker.fault(
                "declaration",
                span,
                "a format shows successors and regions in the order of their declaration",
            );
        }
    }
}

fn dictionary_count(pieces: &[Piece]) -> usize {
    let count = |piece: &Piece| match piece {
        Piece::Optional(inner) => dictionary_count(inner),
        _ => usize::from(matches!(piece, Piece::AttrDict { .. })),
    };
    pieces.iter().map(count).sum()
}

fn position(values: &[Value], name: &str) -> Option<usize> {
    values.iter().position(|value| value.name == name)
}

fn part(op: &Op, name: &str) -> Option<Piece> {
    (position(&op.operands, name).map(Piece::Operand))
        .or(op.slot(name).map(Piece::Attr))
        .or(op.type_vars.iter().position(|(known, _)| known == name).map(Piece::TypeVar))
        .or(op.successors.iter().position(|(known, _)| known == name).map(Piece::Successor))
        .or(op.regions.iter().position(|known| known == name).map(Piece::Region))
}

fn type_of(op: &Op, name: &str) -> Option<Piece> {
    position(&op.operands, name).map(Piece::OperandType).or(position(&op.results, name).map(Piece::ResultType))
}

impl<'a> Checker<'a> {
    pub(super) fn named_syntax(&mut self, declared: &'a crate::syntax::formats::NamedSyntax) {
        self.syntaxes.push(declared);
        self.define(&declared.name, super::names::Entity::Syntax(self.syntaxes.len() - 1));
    }

    /// `pieces`, with what each named piece stands for in its place.
    pub(super) fn expanded_pieces(&mut self, pieces: &[ast::Piece]) -> Vec<ast::Piece> {
        pieces.to_vec()
    }
}
