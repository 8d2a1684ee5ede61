//! Lists that a format shows side by side, an item of each in every round.

use smallvec::SmallVec;

use super::short_attrs::check_class;
use super::{Draft, Parser, Result};
use crate::decl::{AttrClass, Element, Presence, Repeat, Slot, Spelling, Whose};
use crate::eval::{Cx, Val};
use crate::{Attr, AttrKind, Dense, Type};

impl<'a> Parser<'a> {
    pub(super) fn rounds(&mut self, repeat: &Repeat, draft: &mut Draft<'a>) -> Result<()> {
        let Repeat { round, separator, closers, .. } = *repeat;
        let at_round = |parser: &Self, draft: &Draft| match closers {
            [] => parser.at_start(round, draft) && !parser.at_next_op(draft),
            // What is neither is a mistake, of which the round can tell more.
            _ => parser.at_start(round, draft) || !separator.is_empty() && !closers.iter().any(|end| parser.at(end)),
        };
        let (first_arg, mut is_next) = (draft.named.len(), at_round(self, draft));
        while is_next {
            self.pieces(round, draft)?;
            let (here, is_sure) =
                ((self.token, self.previous_end), !closers.is_empty() && !closers.contains(&separator));
            is_next = match separator {
                "" => at_round(self, draft),
                _ if is_sure => self.eat(separator),
                _ => self.eat(separator) && self.at_start(round, draft) && at_round(self, draft),
            };
            if !is_next {
                (self.token, self.previous_end) = here;
            }
        }
        for (index, &(list, columns)) in repeat.lists.iter().enumerate() {
            draft.finish_list(list, index as u8, columns.into(), first_arg)?;
        }
        draft.items.clear();
        Ok(())
    }

    pub(super) fn item(&mut self, element: Element, list: u8, draft: &mut Draft<'a>) -> Result<()> {
        let item = match element {
            Element::Operand(index) => return self.operand().map(|operand| draft.operands(index.into()).push(operand)),
            Element::Types(whose) => return self.ty().and_then(|ty| draft.set_types(whose, &[ty])),
            Element::Successor(_) => return self.successor(draft),
            Element::Region(..) => return self.listed_region(draft),
            Element::Argument { regions, has_type } => return self.named_argument(draft, regions, has_type),
            Element::Attr(slot, Spelling::Qualified) => {
                let (at, item) = (self.loc(), self.attr()?);
                let (def, class) = (slot.def(draft.def), slot.item_class(draft.def));
                check_class(item, class, def.name, at).map(|()| Val::from_attr(item))?
            }
            Element::Attr(slot, _) => match slot.item_class(draft.def) {
                AttrClass::Int(ty) => Val::Scalar(self.scalar(ty)?),
                class => Val::from_attr(self.short_attr(draft, class, slot.def(draft.def).name)?),
            },
            Element::CaseValue { flag, .. } => {
                let flag = draft.single_type(flag).unwrap_or(Type::NONE);
                // Whatever the flag's signedness, a case may be written either way.
                let written = self.scalar(flag.width().filter(|_| flag.is_integer()).map_or(Type::NONE, Type::int))?;
                Val::Scalar(written.bitcast(flag).expect("it has the width of the flag"))
            }
            _ => unreachable!("nothing else is a list"),
        };
        draft.items.push((list, item));
        Ok(())
    }
}

impl Draft<'_> {
    /// Puts the items that the rounds have given in their order, and those of an attribute in their place.
    fn finish_list(&mut self, list: Element, index: u8, columns: usize, first_arg: usize) -> Result<()> {
        match list {
            Element::Operand(operand) => {
                self.counted |= 1 << operand;
                by_columns(self.operands(operand.into()), columns);
            }
            Element::Types(Whose::Operand(operand)) => by_columns(self.operand_types(operand.into()), columns),
            Element::Types(Whose::Result(result)) => by_columns(self.result_types(result.into()), columns),
            Element::Argument { regions, .. } if columns > 1 => {
                let (mut own, others): (Vec<_>, Vec<_>) =
                    self.named.drain(first_arg..).partition(|named| named.regions == regions);
                by_columns(&mut own, columns);
                self.named.extend(own.into_iter().chain(others));
            }
            Element::Attr(slot, _) => return self.finish_attr(list, slot, index, columns),
            Element::CaseValue { slot, .. } => return self.finish_attr(list, Slot::Own(slot), index, columns),
            _ => {}
        }
        Ok(())
    }

    fn finish_attr(&mut self, list: Element, slot: Slot, index: u8, columns: usize) -> Result<()> {
        let def = slot.def(self.def);
        let mut items: SmallVec<[Val; 8]> =
            self.items.iter().filter(|(own, _)| *own == index).map(|&(_, item)| item).collect();
        by_columns(&mut items, columns);
        let scalars = items.iter().filter_map(|item| if let Val::Scalar(scalar) = *item { Some(scalar) } else { None });
        let attr = match (list, def.class) {
            _ if items.is_empty() && matches!(def.presence, Presence::Optional | Presence::Assumed(_)) => return Ok(()),
            (Element::CaseValue { .. }, _) if items.is_empty() => return Ok(()),
            (Element::CaseValue { flag, .. }, _) => {
                let ty = Type::vector(&[items.len() as i64], self.single_type(flag).unwrap_or(Type::NONE));
                Dense::from_elements(ty, scalars).expect("each value has the flag's type")
            }
            (_, AttrClass::Ints(ty)) => Attr::new(AttrKind::DenseArray(ty, &scalars.collect::<SmallVec<[_; 8]>>())),
            _ => {
                let mut lists = Vec::new();
                let cx = Cx::new(&mut lists);
                Attr::new(AttrKind::Array(&items.iter().filter_map(|&item| cx.to_attr(item)).collect::<Vec<_>>()))
            }
        };
        self.set_once(slot, attr)
    }
}

/// Turns `items` that were read row by row into one column after another.
fn by_columns<T: Copy>(items: &mut [T], columns: usize) {
    if columns > 1 {
        let column = |first| items.iter().skip(first).step_by(columns).copied();
        let ordered: Vec<T> = (0..columns).flat_map(column).collect();
        items.copy_from_slice(&ordered);
    }
}
