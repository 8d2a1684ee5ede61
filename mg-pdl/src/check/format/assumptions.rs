//! `${target = value}`: a part of an op that has no text, since it follows from what has been read.

use mg_ir::rt::{Arity, Element, Spelling, Whose};

use super::Formatter;
use super::elements::{named_part, named_values};
use super::parts::{self, item_class};
use crate::check::exprs::Typer;
use crate::model::{Body, Piece, Ty};
use crate::syntax::formats::{Argument, Assumption};

impl Formatter<'_, '_> {
    pub(super) fn assumption(&mut self, assumption: &Assumption) -> Option<Piece> {
        let span = assumption.target.word().span;
        let name = format!("${}", assumption.target.word().text);
        let is_named = |&(element, _): &(Element, _)| parts::spelling(&self.checker.model, self.op, element) == name;
        let target = match self.untyped.iter().position(is_named) {
            _ if !assumption.is_type => self.assumed_variable(&assumption.target)?,
            Some(at) => self.untyped.remove(at).0,
            None => Element::Types(self.whose(&assumption.target, span)?),
        };
        let list = if self.lists.is_some() { Some(self.list(target, span)?) } else { None };
        let (reads, value) = self.assumed_value(assumption, target, list.is_some());
        reads.iter().for_each(|&read| self.need_known(read, assumption.value.span));
        if list.is_none() {
            if let Element::Types(whose @ Whose::Operand(_)) = target {
                self.need_counted(whose, span);
            }
            self.show(target, span);
        }
        Some(Piece::Assume { target, list, reads, value })
    }

    fn assumed_variable(&mut self, target: &Argument) -> Option<Element> {
        let name = target.word();
        if named_values(self.op, target).is_some() {
            self.fault(name.span, "only the type of a value can be assumed")
                .help(format!("write `type(${})`", name.text));
            return None;
        }
        let part = self.variable(name)?;
        if !matches!(part, Element::Attr(..) | Element::TypeVar(_)) {
            self.fault(name.span, "only a type or an attribute can be assumed");
            return None;
        }
        Some(part)
    }

    /// What the value reads, and its code, which takes just that.
    fn assumed_value(&mut self, assumption: &Assumption, target: Element, is_item: bool) -> (Vec<Element>, Body) {
        let visible = |(name, argument): &(String, Argument)| {
            let part = named_values(self.op, argument).map(Element::Types).or(named_part(self.op, argument.word()));
            let part = part.or(self.named_field(argument.word()).map(parts::attr))?;
            Some((name.clone(), part, self.seen_as(part)?))
        };
        let mut variables: Vec<_> = assumption.variables.iter().filter_map(visible).collect();
        variables.sort_by(|(a, ..), (b, ..)| a.cmp(b));
        variables.dedup_by(|(a, ..), (b, ..)| a == b);
        let wanted = match target {
            Element::Attr(_, Spelling::Untyped) => Some(Ty::Type),
            Element::Attr(slot, _) => {
                let class = self.checker.model.slot(self.op, slot).class;
                Some(item_class(class).filter(|_| is_item).unwrap_or(class).ty())
            }
            _ if is_item || self.seen_as(target) == Some(Ty::Type) => Some(Ty::Type),
            _ => None,
        };
        let mut typer = Typer::new(self.checker);
        variables.iter().for_each(|(name, _, ty)| _ = typer.bind(name, ty.clone(), None));
        let expr = match wanted {
            Some(ty) => typer.expect(&assumption.value, ty),
            // Several values take a list of types, or one type for all.
            None => {
                let (expr, ty) = typer.expr(&assumption.value, &Default::default());
                typer.checker.coerce(expr, ty.item().unwrap_or(&ty), &Ty::Type, assumption.value.span)
            }
        };
        let mut body = typer.finish(variables.len(), expr);
        body.params = body.parameters_read();
        (body.params.iter().map(|&at| variables[at].1).collect(), body)
    }

    /// What code sees of a part. Operands and results stand for their types.
    fn seen_as(&self, part: Element) -> Option<Ty> {
        Some(match part {
            Element::TypeVar(_) => Ty::Type,
            Element::Attr(slot, _) => self.checker.model.slot(self.op, slot).class.ty(),
            Element::Types(_) if parts::value(self.op, part).is_some_and(|value| value.arity == Arity::One) => Ty::Type,
            Element::Types(_) => Ty::list(Ty::Type),
            _ => return None,
        })
    }
}
