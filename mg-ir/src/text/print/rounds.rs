//! Lists that a format shows side by side, an item of each in every round.

use super::Printer;
use super::custom::{Progress, Subject};
use crate::decl::{AttrClass, Element, Piece, Presence, Repeat, Slot, Spelling, Whose};
use crate::{Attr, AttrKind, Signedness, Type};

/// A place in a list.
#[derive(Clone, Copy)]
pub(super) struct Cursor {
    start: usize,
    len: usize,
    columns: usize,
    pub(super) taken: usize,
    /// For successors, where the operands of the next one start.
    passed: usize,
}

impl Cursor {
    /// The position of the next item, going along the rows of the columns.
    pub(super) fn take(&mut self) -> Option<usize> {
        let (row, column) = (self.taken / self.columns, self.taken % self.columns);
        self.taken += 1;
        (self.taken <= self.len).then(|| self.start + column * (self.len / self.columns) + row)
    }
}

impl Printer<'_> {
    pub(super) fn rounds(&mut self, subject: Subject, repeat: &Repeat, progress: &mut Progress) -> Option<()> {
        for &(list, columns) in repeat.lists {
            let (start, end) = match list {
                Element::Argument { regions, .. } => (
                    progress.named(regions),
                    subject.args(regions).len().checked_sub(subject.assigned_after(repeat, regions))?,
                ),
                Element::Successor(first) => (first.into(), subject.ir.successors(subject.op).len()),
                Element::Region(first, ..) => (first.into(), subject.ir.inside(subject.op).1.len()),
                _ => (0, subject.length(list)?),
            };
            let (len, columns) = (end.checked_sub(start)?, usize::from(columns));
            progress
                .cursors
                .push(Some(Cursor { start, len, columns, taken: 0, passed: 0 }).filter(|_| len % columns == 0)?);
        }
        // Beside other lists, arguments go on only as long as those do. A later piece may name the rest.
        let may_stop = |&(list, columns): &(Element, u8)| matches!(list, Element::Argument { .. }) && columns == 1;
        let are_all_arguments = repeat.lists.iter().all(may_stop);
        let is_left =
            |(list, cursor): (_, &Cursor)| cursor.taken < cursor.len && (are_all_arguments || !may_stop(list));
        while repeat.lists.iter().zip(&progress.cursors).any(is_left) {
            let before = progress.items();
            if before > 0 {
                self.spaced = !matches!(repeat.separator, "," | "");
                self.text(repeat.separator).space();
            }
            self.pieces(subject, repeat.round, progress)?;
            (progress.items() > before).then_some(())?;
        }
        for (&(list, _), cursor) in repeat.lists.iter().zip(std::mem::take(&mut progress.cursors)) {
            if let Element::Argument { regions, .. } = list {
                progress.name_arguments(regions, cursor.taken);
            }
        }
        Some(())
    }

    pub(super) fn item(&mut self, subject: Subject, element: Element, list: u8, progress: &mut Progress) -> Option<()> {
        let (Subject { ir, op, def, .. }, cursor) = (subject, &mut progress.cursors[usize::from(list)]);
        let at = cursor.take()?;
        match element {
            Element::Operand(index) => self.value(ir, ir.group(op, index.into())[at]),
            Element::Types(whose) => self.ty(subject.type_at(whose, at)),
            Element::Successor(index) => {
                let sizes = subject.stored(Slot::Own(def.successors[usize::from(index)].list?))?;
                let AttrKind::DenseArray(_, sizes) = sizes.kind() else { return None };
                let (start, size) = (cursor.passed, sizes.get(at - cursor.start)?.to_i64()?);
                cursor.passed += usize::try_from(size).ok()?;
                let args = ir.group(op, def.operands.len() + usize::from(index)).get(start..cursor.passed)?;
                self.successor(ir, ir.successors(op)[at], args)
            }
            Element::Region(_, entry, ending) => self.declared_region(subject, at, (entry, ending), progress)?,
            Element::Argument { regions, has_type } => self.named_argument(subject, regions, at, has_type)?,
            Element::Attr(slot, spelling) => match (*subject.attr(slot)?.kind(), spelling, slot.item_class(def)) {
                (AttrKind::DenseArray(_, items), Spelling::Short, _) => self.scalar(items[at]),
                (_, Spelling::Short, class) => self.short_attr(class, subject.item(slot, at)?, progress)?,
                _ => self.short_attr(AttrClass::Any, subject.item(slot, at)?, progress)?,
            },
            Element::CaseValue { slot, is_unsigned, .. } => {
                let value = subject.stored(Slot::Own(slot))?.as_dense()?.element(at)?;
                let signedness = if is_unsigned { Signedness::Unsigned } else { Signedness::Signed };
                self.scalar(value.bitcast(Type::integer(value.width(), signedness))?)
            }
            _ => unreachable!("nothing else is a list"),
        };
        Some(())
    }
}

impl Subject<'_> {
    /// How many arguments of `regions` the pieces after `repeat` name beside operands.
    fn assigned_after(self, repeat: &Repeat, regions: u64) -> usize {
        let (mut is_later, mut count) = (false, 0);
        Piece::any(self.def.format.unwrap_or_default(), &mut |piece| {
            let Piece::Repeat(other) = *piece else { return false };
            if let (true, &[(Element::Argument { regions: own, .. }, 1), (Element::Operand(index), 1)]) =
                (is_later, other.lists)
            {
                count += if own == regions { self.count(Whose::Operand(index)) } else { 0 };
            }
            is_later |= std::ptr::eq(other, repeat);
            false
        });
        count
    }

    /// How many items a list has. `None` if the parser would not make that list of them.
    fn length(self, list: Element) -> Option<usize> {
        match list {
            Element::Operand(index) => Some(self.count(Whose::Operand(index))),
            Element::Types(whose) => Some(self.count(whose)),
            Element::Attr(slot, _) => {
                let len = match self.attr(slot).map(Attr::kind) {
                    None => return Some(0),
                    Some(AttrKind::DenseArray(_, items)) => items.len(),
                    Some(AttrKind::Array(items)) => items.len(),
                    Some(_) => return None,
                };
                // An attribute that can be absent shows that it is not by having rounds.
                let is_required = matches!(slot.def(self.def).presence, Presence::Required);
                (len > 0 || is_required || self.stored(slot).is_none()).then_some(len)
            }
            Element::CaseValue { slot, flag, .. } => {
                let Some(values) = self.stored(Slot::Own(slot)) else { return Some(0) };
                let (ty, flag) = (values.as_dense()?.ty(), self.type_at(Whose::Operand(flag), 0));
                ty.element_count().filter(|&count| count > 0 && ty.element() == flag && flag.is_integer())
            }
            _ => None,
        }
    }

    pub(super) fn type_at(self, whose: Whose, at: usize) -> Type {
        let Self { ir, op, .. } = self;
        match whose {
            Whose::Operand(index) => ir.ty(ir.group(op, index.into())[at]),
            Whose::Result(index) => ir.ty(ir.result(op, self.results(index).start + at)),
            Whose::Operands | Whose::Results => unreachable!("these have no items"),
        }
    }

    pub(super) fn item(self, slot: Slot, at: usize) -> Option<Attr> {
        match *self.attr(slot)?.kind() {
            AttrKind::DenseArray(_, items) => items.get(at).map(|&item| item.into()),
            AttrKind::Array(items) => items.get(at).copied(),
            _ => None,
        }
    }
}
