//! The groups of a format: those that may be left out, alternatives, clauses in any order, and words.

use mg_ir::rt::{Element, Spelling, Whose};

use super::Formatter;
use super::parts::{may_be_absent, parts, spelling};
use crate::check::readback::is_announced;
use crate::model::{Class, FormatAlternative, Piece};
use crate::report::Span;
use crate::syntax::ast::{self, Word};

/// The parser keeps a bit for each clause, and names an alternative in a byte.
const MAX_RUNS: usize = 64;

impl Formatter<'_, '_> {
    /// Notes that `^` follows `piece`.
    pub(super) fn mark_anchor(&mut self, piece: Option<&Piece>, span: Span) {
        let anchor = piece.and_then(|piece| default_anchor(std::slice::from_ref(piece)));
        match (anchor, &mut self.anchors) {
            (Some(anchor), Some(anchors)) => anchors.push((anchor, span)),
            (_, None) => {
                _ = self
                    .fault(span, "`^` marks the anchor of a group or an alternative, and this is in none")
                    .help("remove it")
            }
            (None, _) => {
                _ = self.fault(span, "`^` must follow a variable or a directive").help("move it right after one")
            }
        }
    }

    /// The pieces of a group, and the anchor that is marked among them.
    fn anchored(&mut self, pieces: &[ast::Piece]) -> (Vec<Piece>, Option<Element>) {
        let outer = self.anchors.replace(Vec::new());
        let pieces = self.pieces(pieces);
        let anchors = std::mem::replace(&mut self.anchors, outer).unwrap_or_default();
        match anchors[..] {
            [(_, first), (_, second), ..] => {
                self.fault(second, "a group has one anchor").help("remove a `^`").related(first, "this is the first");
            }
            [(anchor, span)] if !may_be_absent(&self.checker.model, self.op, anchor) => {
                self.fault(span, "the anchor of a group must be something that can be absent")
                    .help("mark another piece, or declare this optional");
            }
            _ => {}
        }
        (pieces, anchors.first().map(|&(anchor, _)| anchor))
    }

    /// Whether a group can stand here, with so many runs.
    fn admits_group(&mut self, runs: usize, span: Span) -> bool {
        if self.lists.is_some() {
            self.fault(span, "the only group that can stand in a `for-each` is a `one-of`")
                .help("move this out of the `for-each`");
        }
        self.lists.is_none() && self.admits_runs(runs, span)
    }

    fn admits_runs(&mut self, runs: usize, span: Span) -> bool {
        if runs > MAX_RUNS {
            self.checker.fault("limit", span, format!("this has more than the limit of {MAX_RUNS} parts"));
        }
        runs <= MAX_RUNS
    }

    /// The parser must see a group coming from its first token, and the printer must know when it is present.
    pub(super) fn optional(&mut self, pieces: &[ast::Piece], span: Span) -> Option<Piece> {
        let (mark, outer) = (self.checker.faults.len(), std::mem::replace(&mut self.is_optional, true));
        let group = self.admits_group(1, span).then(|| self.anchored(pieces));
        self.is_optional = outer;
        let (pieces, marked) = group.filter(|_| self.checker.faults.len() == mark)?;
        let anchor = marked.or_else(|| default_anchor(&pieces));
        if !is_announced(&self.checker.model, self.op, &pieces, anchor) {
            self.fault(span, "an optional group must start with something that shows it is there")
                .help("start it with a keyword or a punctuation mark");
        } else if !anchor.is_some_and(|anchor| may_be_absent(&self.checker.model, self.op, anchor)) {
            self.fault(span, "the first variable in an optional group must be one that can be absent")
                .help("take it out of `$( ... )?`, declare it optional, or mark another with `^`");
        }
        Some(Piece::Optional { anchor: anchor?, looks: 1, pieces })
    }

    pub(super) fn choice(&mut self, runs: &[Vec<ast::Piece>], span: Span) -> Option<Piece> {
        if runs.len() < 2 {
            self.fault(span, "`one-of` needs two alternatives or more").help("put `|` between them");
        }
        let (mark, before) = (self.checker.faults.len(), self.shown.clone());
        let (mut alternatives, mut outcomes) = (Vec::new(), Vec::new());
        for run in self.admits_runs(runs.len(), span).then_some(runs)? {
            let (pieces, anchor) = self.anchored(run);
            alternatives.push(FormatAlternative { pieces, anchor, omits: Vec::new(), avoids_parenthesis: false });
            outcomes.push(std::mem::replace(&mut self.shown, before.clone()));
        }
        for outcome in &outcomes {
            let new = outcome.parts[before.parts.len()..].iter().filter(|&&(part, _)| !self.shown.has(part));
            self.shown.parts.extend(new.copied().collect::<Vec<_>>());
            self.shown.namings.extend(&outcome.namings[before.namings.len()..]);
        }
        if self.lists.is_some() {
            if alternatives.iter().any(|alternative| alternative.anchor.is_some()) {
                self.fault(span, "an item cannot be an anchor").help("remove the `^`");
            }
        } else if self.checker.faults.len() == mark {
            let (op, all) = (self.op, self.shown.parts[before.parts.len()..].to_vec());
            let count = alternatives.len();
            for (at, (alternative, outcome)) in alternatives.iter_mut().zip(&outcomes).enumerate() {
                alternative.omits =
                    all.iter().map(|&(part, _)| part).filter(|&part| !outcome.implies(op, part)).collect();
                self.check_omitted(&alternative.omits, at, span);
                // What all alternatives show does not choose between them.
                let is_telling = |&anchor: &Element| {
                    let is_shared = |&part: &Element| outcomes.iter().all(|outcome| outcome.has(part));
                    may_be_absent(&self.checker.model, op, anchor) && !parts(op, anchor).first().is_some_and(is_shared)
                };
                let first = default_anchor(&alternative.pieces).filter(|_| at + 1 < count);
                let has_text = |first: &Element| {
                    Piece::all(&alternative.pieces)
                        .iter()
                        .any(|piece| !piece.is_layout() && piece.element() == Some(*first))
                };
                alternative.anchor = alternative.anchor.or(first.filter(has_text).filter(is_telling));
            }
        }
        Some(Piece::Choice { span, alternatives, tests: Vec::new() })
    }

    /// An attribute may still be in a dictionary, but an alternative without any other needed part makes no op.
    fn check_omitted(&mut self, omitted: &[Element], index: usize, span: Span) {
        let is_needed = |&&part: &&Element| {
            !matches!(part, Element::Attr(..)) && !may_be_absent(&self.checker.model, self.op, part)
        };
        let lacking: Vec<String> =
            omitted.iter().filter(is_needed).map(|&part| spelling(&self.checker.model, self.op, part)).collect();
        if !lacking.is_empty() {
            self.checker
                .fault("missing", span, format!("alternative {} lacks `{}`", index + 1, lacking.join("`, `")))
                .help("show that in every alternative, or assume it with `${... = ...}`");
        }
    }

    pub(super) fn clauses(&mut self, runs: &[Vec<ast::Piece>], has_commas: bool, span: Span) -> Option<Piece> {
        let (mark, outer) = (self.checker.faults.len(), std::mem::replace(&mut self.is_optional, true));
        let mut clauses = Vec::new();
        for run in runs.iter().filter(|_| self.admits_group(runs.len(), span)).collect::<Vec<_>>() {
            // The clauses may come in any order, so none can build on another.
            let before = self.shown.clone();
            clauses.push((self.anchored(run).0, std::mem::replace(&mut self.shown, before)));
        }
        self.is_optional = outer;
        let known = self.shown.parts.len();
        for (part, place) in clauses.iter().flat_map(|(_, shown)| &shown.parts[known..]) {
            self.show(*part, place.unwrap_or(span));
        }
        let has_namings = clauses.iter().any(|(_, shown)| shown.namings.len() > self.shown.namings.len());
        let clauses: Vec<Vec<Piece>> = clauses.into_iter().map(|(pieces, _)| pieces).collect();
        if self.checker.faults.len() == mark {
            self.check_clauses(&clauses, has_namings, span);
        }
        Some(Piece::Clauses { clauses, has_commas })
    }

    fn check_clauses(&mut self, clauses: &[Vec<Piece>], has_namings: bool, span: Span) {
        let keyword = |clause: &[Piece]| match clause.iter().find(|piece| !piece.is_layout()) {
            Some(Piece::Token(keyword)) => Some(keyword.clone()),
            _ => None,
        };
        let keywords: Vec<_> = clauses.iter().map(|clause| keyword(clause)).collect();
        let elements = |clause| Piece::all(clause).into_iter().filter_map(Piece::element);
        let is_out_of_place = |part: &Element| match part {
            Element::Operand(_) => !may_be_absent(&self.checker.model, self.op, *part),
            _ => matches!(part, Element::Successor(_)),
        };
        let mut shown = clauses.iter().flat_map(|clause| elements(clause)).flat_map(|element| parts(self.op, element));
        let (message, help) =
            if (0..keywords.len()).any(|at| keywords[at].is_none() || keywords[..at].contains(&keywords[at])) {
                ("each clause must start with a keyword of its own".into(), "put one before it")
            } else if clauses.iter().any(|clause| elements(clause).next().is_none()) {
                ("a clause with no variable would never be printed".into(), "add a `unit` attribute to it")
            } else if let Some(part) = shown.find(is_out_of_place) {
                (
                    format!("`{}` cannot be left out or moved", spelling(&self.checker.model, self.op, part)),
                    "take it out of the clauses",
                )
            } else if has_namings {
                ("the arguments of a region cannot come in any order".to_string(), "take them out of the clauses")
            } else {
                return;
            };
        self.fault(span, message).help(help);
    }

    /// `key-values($a, $b)` is `any-order-with-commas(a = $a | b = $b)`.
    pub(super) fn key_values(&mut self, names: &[Word]) -> Option<Piece> {
        let clause = |name: &Word| {
            let slot = self.attr(name, "attribute", |_| true)?;
            let attr = self.checker.model.slot(self.op, slot);
            let sign = [ast::Piece::Space, ast::Piece::Token("=".into()), ast::Piece::Space];
            let sign = sign.into_iter().filter(|_| attr.class != Class::Unit);
            Some(
                [ast::Piece::Token(attr.name.clone())]
                    .into_iter()
                    .chain(sign)
                    .chain([ast::Piece::Variable(name.clone())])
                    .collect(),
            )
        };
        let runs: Vec<Vec<ast::Piece>> = names.iter().filter_map(clause).collect();
        self.clauses(&runs, true, names[0].span)
    }

    pub(super) fn one_word(&mut self, runs: &[Vec<ast::Piece>], span: Span) -> Option<Piece> {
        let mark = self.checker.faults.len();
        let mut pieces = self.admits_group(1, span).then(|| self.pieces(&runs[0]))?;
        pieces.retain(|piece| !matches!(piece, Piece::Space));
        let is_in_place = |(at, piece): (usize, &Piece)| match *piece {
            Piece::Token(ref letters) => {
                at % 2 == 0 && letters.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_')
            }
            Piece::Element(Element::Attr(slot, Spelling::Short)) => {
                at % 2 == 1
                    && matches!(self.checker.model.slot(self.op, slot).class, Class::Int(ty) if ty.width() != Some(1))
            }
            _ => false,
        };
        let is_word = runs.len() == 1 && pieces.len() > 1 && pieces.iter().enumerate().all(is_in_place);
        if !is_word && self.checker.faults.len() == mark {
            self.fault(span, "a word is letters and integer attributes in turn")
                .help("write it like `one-word(e$e m$m)`");
        }
        is_word.then_some(Piece::OneWord(pieces))
    }
}

/// The anchor of a group with no `^`: its first operand, attribute, region or result, or else whatever comes first.
pub(super) fn default_anchor(pieces: &[Piece]) -> Option<Element> {
    let is_variable = |element: &Element| match element {
        Element::Attr(_, spelling) => {
            matches!(spelling, Spelling::Short | Spelling::Stripped | Spelling::Untyped | Spelling::SymbolName)
        }
        _ => matches!(element, Element::Operand(_) | Element::Region(..) | Element::Types(Whose::Result(_))),
    };
    let is_argument = |element: &Element| matches!(element, Element::Argument { .. });
    let variable = |piece: &Piece| match piece {
        Piece::Element(element) => Some(*element).filter(is_variable),
        Piece::Repeat { lists, .. } => lists.iter().map(|&(list, _)| list).find(|list| !is_argument(list)),
        _ => None,
    };
    pieces.iter().find_map(variable).or_else(|| Piece::all(pieces).into_iter().find_map(Piece::element))
}
