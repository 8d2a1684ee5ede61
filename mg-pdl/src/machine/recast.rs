//! The same data in other types, as a lowering gives them: both sides are taken apart until their parts agree.
//!
//! A memref is its descriptor, as MLIR lays that out, and a tensor is a row-major buffer.

use std::collections::VecDeque;
use std::rc::Rc;

use mg_ir::rt::Val;
use mg_ir::{Type, TypeKind};

use super::arrays::{Array, Elements};
use super::datum::{is_array, is_memref, is_number};
use super::memory::Kind;
use super::views::View;
use super::{Datum, Flow, Machine, Stop, Word};
use crate::symbolic::term::Sort;

const WORD: Sort = Sort::Scalar(Type::I64);

fn is_tensor(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Tensor { .. })
}

impl Machine<'_> {
    /// The elements, the members or the descriptor of `whole`.
    pub(crate) fn parts(&mut self, whole: &Datum) -> Flow<Vec<Datum>> {
        match self.settle(whole.clone())? {
            Datum::Tuple(_, items) | Datum::Array(_, Array { elements: Elements::Listed(items), .. }) => {
                Ok(items.to_vec())
            }
            Datum::Array(_, array) => {
                let (mut items, count) = (Vec::new(), self.product(&array.sizes));
                self.check_room(count.known().unwrap_or(0))?;
                self.each_spot(&array.sizes, |this, spot| this.element(&array.elements, spot).map(|x| items.push(x)))?;
                Ok(items)
            }
            Datum::MemRef(ty, descriptor) if ty.shape().is_none() => {
                let address = self.allocate(Word::Known(8 * descriptor.len() as i64), Kind::Unowned)?;
                for (word, at) in descriptor.iter().zip(0..) {
                    self.store(Word::Known(address + 8 * at), &word.as_sort(WORD))?;
                }
                Ok([View::of(&descriptor).sizes.len() as i64, address]
                    .map(|part| Word::Known(part).as_sort(WORD))
                    .into())
            }
            Datum::MemRef(_, descriptor) => Ok(descriptor.iter().map(|word| word.as_sort(WORD)).collect()),
            Datum::Poison(ty, loc) => Ok(self.part_types(ty)?.into_iter().map(|ty| Datum::Poison(ty, loc)).collect()),
            _ => self.unsupported("takes apart a value that has no parts"),
        }
    }

    /// The value of the held type `ty` that has these parts.
    pub(super) fn assemble(&mut self, ty: Type, parts: Vec<Datum>) -> Flow<Datum> {
        if is_memref(ty) {
            return self.or_poison(ty, |this| {
                let mut descriptor: Vec<Word> = parts.iter().map(|part| this.word(part)).collect::<Flow<_>>()?;
                if let (None, &[rank, address]) = (ty.shape(), &descriptor[..]) {
                    let count = this.fix(rank)?.clamp(0, 1 << 16) * 2 + 3;
                    this.note_escape(address);
                    let word = |at| {
                        let place = this.add(address, Word::Known(8 * at));
                        this.load(place, Type::I64).and_then(|word| this.word(&word))
                    };
                    descriptor = (0..count).map(word).collect::<Flow<_>>()?;
                }
                Ok(Datum::MemRef(ty, descriptor.into()))
            });
        }
        let types = self.part_types(ty)?;
        (types.len() == parts.len()).then_some(()).ok_or(Stop::Declines)?;
        let parts: Rc<[Datum]> =
            parts.into_iter().zip(types).map(|(part, ty)| self.adopt(part, ty)).collect::<Flow<_>>()?;
        Ok(if is_array(ty) {
            Datum::Array(ty, Array::of(ty, Elements::Listed(parts)))
        } else {
            Datum::Tuple(ty, parts)
        })
    }

    /// As `recast`, but a buffer that is to stand for a tensor stays one. It may be filled later, so it is read at each use.
    pub(super) fn bridge(&mut self, data: Vec<Datum>, types: &[Type]) -> Flow<Vec<Datum>> {
        if matches!((&data[..], types), ([Datum::MemRef(..)], &[ty]) if is_tensor(ty)) {
            Ok(data)
        } else {
            self.recast(data, types)
        }
    }

    /// What an op gets that takes `datum` as a value of type `ty`.
    pub(super) fn across_bridge(&mut self, datum: Datum, ty: Type) -> Flow<Datum> {
        if matches!(datum, Datum::MemRef(..)) && is_tensor(ty) { self.take(&mut [datum].into(), ty) } else { Ok(datum) }
    }

    pub(crate) fn recast(&mut self, data: Vec<Datum>, types: &[Type]) -> Flow<Vec<Datum>> {
        let is_plain =
            |(datum, &ty): (&Datum, &Type)| datum.ty() == Some(ty) && !matches!(datum, Datum::Known(Val::Attr(_)));
        if data.len() == types.len() && data.iter().zip(types).all(is_plain) {
            Ok(data)
        } else {
            self.regroup(data, types)
        }
    }

    pub(super) fn regroup(&mut self, data: Vec<Datum>, types: &[Type]) -> Flow<Vec<Datum>> {
        let mut queue = VecDeque::from(data);
        let taken: Vec<Datum> = types.iter().map(|&ty| self.take(&mut queue, ty)).collect::<Flow<_>>()?;
        if queue.is_empty() { Ok(taken) } else { self.unsupported("has more values than their new types take") }
    }

    /// A value of type `wanted` from the start of `queue`.
    fn take(&mut self, queue: &mut VecDeque<Datum>, declared: Type) -> Flow<Datum> {
        let wanted = self.held(declared)?;
        if let Some(constant) = queue.pop_front_if(|front| matches!(front, Datum::Known(Val::Attr(_)))) {
            return self.adopt(constant, wanted);
        }
        let own = queue.front().and_then(Datum::ty);
        let Some(own) = own.filter(|_| wanted.element_count() != Some(0) || own.is_some_and(Type::is_shaped)) else {
            return match self.part_types(wanted).is_ok_and(|parts| parts.is_empty()) {
                true => self.assemble(wanted, Vec::new()),
                false => self.unsupported(format_args!("has no value left for a '{declared}'")),
            };
        };
        let has_shape = |a: Type, b: Type| a.shape().zip(b.shape()).is_none_or(|(a, b)| a.len() == b.len());
        let is_whole = own == wanted
            || is_number(own) && is_number(wanted)
            || own.is_shaped()
                && wanted.is_shaped()
                && has_shape(own, wanted)
                && self.are_alike(own.element(), wanted.element())?;
        if is_whole {
            let datum = queue.pop_front().ok_or(Stop::Declines)?;
            return self.convert(datum, own, wanted);
        }
        if is_number(wanted) || is_memref(wanted) && !is_number(own) {
            let whole = queue.pop_front().ok_or(Stop::Declines)?;
            let parts = match is_tensor(own) && own.element_count().is_none() {
                true => vec![self.convert(whole, own, buffer_for(own))?],
                false => self.parts(&whole)?,
            };
            parts.into_iter().rev().for_each(|part| queue.push_front(part));
            return self.take(queue, wanted);
        }
        if is_tensor(wanted) && wanted.element_count().is_none() {
            return self
                .take(queue, buffer_for(wanted))
                .and_then(|buffer| self.convert(buffer, buffer_for(wanted), wanted));
        }
        let parts = self.part_types(wanted)?.into_iter().map(|part| self.take(queue, part)).collect::<Flow<_>>()?;
        self.assemble(wanted, parts)
    }

    /// Whether the elements of two types have the same bits.
    fn are_alike(&mut self, a: Type, b: Type) -> Flow<bool> {
        let (a, b) = (self.held(a)?, self.held(b)?);
        Ok(a == b || a.is_integer_or_index() && b.is_integer_or_index() && a.width() == b.width())
    }

    fn convert(&mut self, datum: Datum, own: Type, wanted: Type) -> Flow<Datum> {
        if own == wanted {
            return Ok(datum);
        }
        if is_number(own) && !self.are_alike(own, wanted)? {
            return self.unsupported(format_args!("cannot take a '{own}' for a '{wanted}'"));
        }
        let converted = match if is_number(own) { datum } else { self.settle(datum)? } {
            Datum::Array(_, array) if is_memref(wanted) => self.buffer_of(&Datum::Array(own, array), wanted)?,
            Datum::MemRef(_, descriptor) if is_array(wanted) => {
                self.note_escape(View::of(&descriptor).aligned);
                self.contents(own, &descriptor)?
            }
            Datum::Array(_, array) if own.element() != wanted.element() => {
                let sizes = array.sizes.clone();
                self.tabulate(wanted, &sizes, move |this, spot| this.element(&array.elements, spot))?
            }
            Datum::Known(Val::Type(_)) => return Err(Stop::Declines),
            other => other,
        };
        self.adopt(converted, wanted)
    }
}

fn buffer_for(tensor: Type) -> Type {
    Type::new(TypeKind::MemRef { shape: tensor.shape(), element: tensor.element(), layout: None, space: None })
}
