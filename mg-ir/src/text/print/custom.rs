//! Ops in custom form: follows the groups of the declared format.
//!
//! A form is printed in the hope that it can express the op, and is taken back if it cannot.

use smallvec::SmallVec;

use super::Printer;
use super::regions::bits;
use super::rounds::Cursor;
use crate::decl::{Alternative, Element, OpDef, Piece, Traits};
use crate::text::lexer::first_word;
use crate::text::names_op;
use crate::{Ir, Op, Type};

/// The op being printed.
#[derive(Clone, Copy)]
pub(super) struct Subject<'i> {
    pub(super) ir: &'i Ir,
    pub(super) op: Op,
    pub(super) def: &'static OpDef,
    /// Whether one of its types or attributes is unknown, and so may not be what is declared.
    pub(super) has_unknown: bool,
}

/// What has been printed of an op.
#[derive(Clone, Default)]
pub(super) struct Progress {
    pub(super) hazards: SmallVec<[Hazard; 2]>,
    /// Where a bare `attr-dict` has printed nothing.
    pub(super) no_dict_at: Option<usize>,
    /// How many arguments of each region have been named.
    named: SmallVec<[usize; 2]>,
    /// One for each list of the rounds being printed.
    pub(super) cursors: SmallVec<[Cursor; 2]>,
    pub(super) regions: usize,
    /// The alternatives that were taken, if the types that they leave out remain to be checked.
    chosen: Option<Vec<&'static Alternative>>,
}

/// A place in the text at which what follows may not read back.
#[derive(Clone, Copy)]
pub(super) enum Hazard {
    /// The end of an attribute that would take a colon for the start of its type.
    Untyped(usize),
    /// The start of a line, where the name of an op would end the op before.
    Line(usize),
}

/// An op, by its `Ir` and its handle; pieces, by their address; and how many items came before them.
pub(super) type Attempt = (usize, Op, usize, usize);

impl Progress {
    /// How many arguments have been named of the regions that have these bits.
    pub(super) fn named(&self, regions: u64) -> usize {
        self.named.get(regions.trailing_zeros() as usize).copied().unwrap_or(0)
    }

    pub(super) fn name_arguments(&mut self, regions: u64, count: usize) {
        for region in bits(regions) {
            self.named.resize(self.named.len().max(region + 1), 0);
            self.named[region] += count;
        }
    }

    pub(super) fn items(&self) -> usize {
        self.cursors.iter().map(|cursor| cursor.taken).sum()
    }
}

impl Printer<'_> {
    /// Prints `op` in its custom form. If it has none that can express it, prints nothing and says so.
    pub(super) fn custom_op(&mut self, ir: &Ir, op: Op) -> bool {
        let def = ir.def(op);
        let Some(format) = def.format.filter(|_| !self.options.generic) else { return false };
        if def.traits.contains(Traits::OPAQUE_BRANCH) && !ir.successors(op).is_empty() {
            return false;
        }
        let has_unknown = ir.operand_types(op).chain(ir.result_types(op)).any(Type::is_unknown)
            || ir.props(op).iter().flatten().any(|attr| attr.is_unknown());
        let subject = Subject { ir, op, def, has_unknown };
        let is_plain = subject.has_plain_types();
        if !is_plain && !subject.types_follow(format, None) || !subject.has_computed_region() {
            return false;
        }
        let has_prefix = def.name.as_bytes().get(self.default_dialect.len()) == Some(&b'.');
        let short = has_prefix.then(|| def.name.strip_prefix(self.default_dialect)).flatten().map(|rest| &rest[1..]);
        // `loc` would be read as the location of the op before.
        let name = short.filter(|&short| !short.contains('.') && short != "loc").unwrap_or(def.name);
        let progress = &mut Progress { chosen: (!is_plain).then(Vec::new), ..Progress::default() };
        self.attempt(subject, format, progress, |printer, progress| {
            printer.text(name).pieces(subject, format, progress)?;
            let chosen = progress.chosen.as_deref().filter(|chosen| !chosen.is_empty());
            (!progress.hazards.iter().any(|&hazard| printer.misleads(ir, hazard))
                && (chosen.is_none() || subject.types_follow(format, chosen)))
            .then_some(())
        })
    }

    fn misleads(&self, ir: &Ir, hazard: Hazard) -> bool {
        match hazard {
            Hazard::Untyped(end) => self.out[end..].trim_ascii_start().starts_with(b":"),
            Hazard::Line(start) => {
                first_word(&self.out[start..]).is_some_and(|word| names_op(ir.registry(), self.default_dialect, word))
            }
        }
    }

    /// Keeps what `print` makes of `pieces` only if it succeeds.
    #[inline]
    fn attempt(
        &mut self,
        subject: Subject,
        pieces: &[Piece],
        progress: &mut Progress,
        print: impl FnOnce(&mut Self, &mut Progress) -> Option<()>,
    ) -> bool {
        let key = (std::ptr::from_ref(subject.ir).addr(), subject.op, pieces.as_ptr().addr(), progress.items());
        if !self.given_up.is_empty() && self.given_up.contains(&key) {
            return false;
        }
        let (start, runs, spaced, regions) = (self.out.len(), self.runs.len(), self.spaced, progress.regions);
        if print(self, progress).is_some() {
            return true;
        }
        self.given_up.extend((progress.regions > regions).then_some(key));
        self.spaced = spaced;
        self.out.truncate(start);
        self.runs.truncate(runs);
        self.mentions.iter_mut().for_each(|mentions| mentions.retain(|(place, _)| place.end <= start));
        false
    }

    pub(super) fn pieces(&mut self, subject: Subject, pieces: &[Piece], progress: &mut Progress) -> Option<()> {
        for piece in pieces {
            match *piece {
                Piece::Token(token) => _ = self.text(token),
                Piece::Space => _ = self.space(),
                Piece::Blank => _ = self.space().text(""),
                Piece::Newline(spaces) => {
                    let end = self.newline(0).out.len() + usize::from(spaces);
                    self.out.resize(end, b' ');
                    progress.hazards.push(Hazard::Line(end));
                }
                Piece::Element(ref element) => _ = self.part(subject, element, progress)?,
                Piece::Item(element, list) => self.item(subject, element, list, progress)?,
                Piece::Assume(assumption) => subject.bears_out(assumption, progress).then_some(())?,
                Piece::StrippedTypes(whose) => {
                    let def = subject.def.declared_type(whose)?;
                    self.separated(subject.types(whose), |printer, ty| printer.stripped_type(def, ty));
                }
                Piece::Assemble(slot) => _ = subject.fields(slot)?,
                Piece::OneWord(pieces) => {
                    let start = self.text("").out.len();
                    self.pieces(subject, pieces, progress)?;
                    crate::text::is_word(&self.out[start..]).then_some(())?;
                }
                Piece::Optional { anchor, pieces, .. } => match subject.has_anchor(anchor, progress) {
                    true => self.pieces(subject, pieces, progress)?,
                    false => subject.lacks_all(pieces, anchor).then_some(())?,
                },
                Piece::Choice { alternatives, .. } => self.choice(subject, alternatives, progress)?,
                Piece::Clauses { clauses, has_commas } => {
                    for (index, clause) in clauses.iter().filter(|clause| subject.has_any(clause)).enumerate() {
                        if index > 0 {
                            self.spaced = false;
                            self.text(if has_commas { "," } else { "" }).space();
                        }
                        self.pieces(subject, clause, progress)?;
                    }
                }
                Piece::Repeat(repeat) => self.rounds(subject, repeat, progress)?,
                Piece::Extern { print, .. } => print(self, subject.ir, subject.op)?,
            }
        }
        Some(())
    }

    fn choice(
        &mut self,
        subject: Subject,
        alternatives: &'static [Alternative],
        progress: &mut Progress,
    ) -> Option<()> {
        for alternative in alternatives {
            let Alternative { pieces, anchor, omits, avoids_parenthesis } = *alternative;
            let is_there = |anchor: Element| subject.has_anchor(anchor, progress);
            if !anchor.is_none_or(is_there) || omits.iter().any(|&omitted| subject.has(omitted)) {
                continue;
            }
            // The hazards are not copied, since each round of a long list may add one.
            let hazards = std::mem::take(&mut progress.hazards);
            let (start, known, before) = (self.out.len(), hazards.len(), progress.clone());
            progress.hazards = hazards;
            let is_printed = self.attempt(subject, pieces, progress, |printer, progress| {
                printer.pieces(subject, pieces, progress)?;
                (!avoids_parenthesis || !printer.out[start..].trim_ascii_start().starts_with(b"(")).then_some(())
            });
            if is_printed {
                progress.chosen.iter_mut().filter(|_| before.cursors.is_empty()).for_each(|all| all.push(alternative));
                return Some(());
            }
            progress.hazards.truncate(known);
            *progress =
                Progress { regions: progress.regions, hazards: std::mem::take(&mut progress.hazards), ..before };
        }
        None
    }
}
