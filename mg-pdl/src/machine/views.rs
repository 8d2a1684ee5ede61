//! Memrefs: where their elements lie, and all of those at once.

use std::rc::Rc;

use mg_ir::Type;
use rustc_hash::FxHashMap;

use super::arrays::{Index, Spot};
use super::datum::is_number;
use super::memory::{Kind, Write, address_of};
use super::{Datum, Flow, Machine, Stop, Word};
use crate::symbolic::term::{FALSE, Term};

/// The parts of a descriptor.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub aligned: Word,
    pub offset: Word,
    pub sizes: &'a [Word],
    pub strides: &'a [Word],
}

impl<'a> View<'a> {
    pub(crate) fn of(descriptor: &'a [Word]) -> Self {
        let (sizes, strides) = descriptor[3..].split_at((descriptor.len() - 3) / 2);
        Self { aligned: descriptor[1], offset: descriptor[2], sizes, strides }
    }
}

impl Machine<'_> {
    pub(super) fn memref(&mut self, datum: &Datum) -> Flow<(Type, Rc<[Word]>)> {
        if let Datum::MemRef(ty, descriptor) = self.force(datum)? { Ok((ty, descriptor)) } else { Err(Stop::Declines) }
    }

    pub(super) fn row_major(&mut self, sizes: &[Word]) -> Index {
        (1..=sizes.len()).map(|after| self.product(&sizes[after..])).collect()
    }

    /// The address of the element that lies `steps` of them after the first.
    fn after(&mut self, view: View, steps: Word, size: i64) -> Word {
        let count = self.add(view.offset, steps);
        let bytes = self.mul(count, Word::Known(size));
        self.add(view.aligned, bytes)
    }

    fn place(&mut self, view: View, index: &[Word], size: i64) -> Word {
        let steps = index.iter().zip(view.strides).fold(Word::ZERO, |sum, (&at, &stride)| {
            let step = self.mul(at, stride);
            self.add(sum, step)
        });
        self.after(view, steps, size)
    }

    /// Whether it is plain that all the elements lie within their allocation.
    fn is_whole(&mut self, descriptor: &[Word], size: i64) -> bool {
        let view = View::of(descriptor);
        let Some(at) = self.allocation_at(view.aligned) else { return false };
        let (count, strides) = (self.product(view.sizes), self.row_major(view.sizes));
        let (bytes, start) = (self.mul(count, Word::Known(size)), self.after(view, Word::ZERO, size));
        let (room, allocation) =
            (self.simplified(self.run.memory.allocations[at].size), &self.run.memory.allocations[at]);
        allocation.views.iter().any(|known| **known == *descriptor)
            || start == Word::Known(address_of(at))
                && self.simplified(bytes) == room
                && self.all_equal(&strides, view.strides) == crate::symbolic::term::TRUE
    }

    pub(super) fn element_address(&mut self, ty: Type, descriptor: &[Word], index: &[Word]) -> Flow<Word> {
        let (view, size) = (View::of(descriptor), self.extent(ty.element())?.size);
        let is_within = self.is_within(index, view.sizes);
        self.assume(is_within, |_| {
            format!("is out of bounds: the index is {index:?}, and the sizes are {:?}", view.sizes)
        })?;
        let address = self.place(view, index, size);
        if self.inputs.are_open && !self.is_merging && is_number(ty.element()) && self.is_whole(descriptor, size) {
            self.run.memory.inside.insert(address);
        }
        Ok(address)
    }

    /// The allocation of a memref whose sizes are not known, and the offset of its first element there.
    fn reach_all(&mut self, descriptor: &[Word], size: i64, writes: bool) -> Flow<Option<(usize, Word)>> {
        let view = View::of(descriptor);
        let Some(at) = self.allocation_at(view.aligned) else { return Ok(None) };
        let allocation = &self.run.memory.allocations[at];
        if allocation.ended.is_some() || writes && allocation.is_frozen {
            return Ok(None);
        }
        if !self.is_whole(descriptor, size) {
            self.any_spot(view.sizes, |this, spot| {
                let address = this.place(view, spot.index, size);
                this.reach(address, Word::Known(size), false)
            })?;
        }
        let start = self.after(view, Word::ZERO, size);
        Ok(Some((at, self.sub(start, Word::Known(address_of(at))))))
    }

    pub(crate) fn contents(&mut self, ty: Type, descriptor: &Rc<[Word]>) -> Flow<Datum> {
        let (view, element) = (View::of(descriptor), self.held(ty.element())?);
        let (size, tensor) =
            (self.extent(element)?.size, Type::tensor(&vec![mg_ir::DYNAMIC; view.sizes.len()], ty.element()));
        let (descriptor, is_lazy) = (descriptor.clone(), !self.are_known(view.sizes) && is_number(element));
        if is_lazy && let Some((at, _)) = self.reach_all(&descriptor, size, false)? {
            let (log, is_dense) =
                (self.run.memory.allocations[at].log.clone(), self.row_major(view.sizes)[..] == *view.strides);
            return self.tabulate(tensor, view.sizes, move |this, spot| {
                let view = View::of(&descriptor);
                let address = match is_dense {
                    true => this.after(view, spot.position, size),
                    false => this.index_of(spot, view.sizes).map(|index| this.place(view, &index, size))?,
                };
                let offset = this.sub(address, Word::Known(address_of(at)));
                this.read_log(&log, offset, element)
            });
        }
        view.sizes.iter().try_for_each(|&size| self.fix(size).map(drop))?;
        self.tabulate(tensor, view.sizes, move |this, spot| {
            this.element_address(ty, &descriptor, spot.index).and_then(|address| this.load(address, element))
        })
    }

    pub(crate) fn set_contents(&mut self, ty: Type, descriptor: &[Word], tensor: &Datum) -> Flow<()> {
        self.act()?;
        let (view, element) = (View::of(descriptor), self.held(ty.element())?);
        let Datum::Array(_, array) = self.force(tensor)? else { return Err(Stop::Declines) };
        let (size, agree) = (self.extent(element)?.size, self.all_equal(view.sizes, &array.sizes));
        self.assume(agree, |_| {
            format!("has the sizes {:?} on one side, and {:?} on the other", array.sizes, view.sizes)
        })?;
        let is_lazy =
            !self.are_known(view.sizes) && is_number(element) && self.row_major(view.sizes)[..] == *view.strides;
        if is_lazy && let Some((at, offset)) = self.reach_all(descriptor, size, true)? {
            let count = self.product(view.sizes);
            let read = move |this: &mut Machine, distance, wanted| match this.exact_quotient(distance, size) {
                Some(position) => this
                    .element(&array.elements, &Spot::at(position))
                    .and_then(|x| this.reinterpreted(x, element, wanted)),
                None => this.unsupported("reads memory across what was written"),
            };
            let allocation = &mut self.run.memory.allocations[at];
            (allocation.is_written, allocation.element) = (true, allocation.element.or(Some(element)));
            let bytes = Some(self.mul(count, Word::Known(size)));
            return self.log(at, Write { offset, bytes, read: Rc::new(read) });
        }
        self.each_spot(view.sizes, |this, spot| {
            let (address, item) =
                (this.element_address(ty, descriptor, spot.index)?, this.element_at(&array, spot.index)?);
            this.store(address, &item)
        })
    }

    /// A new row-major buffer of type `ty` that holds `tensor`.
    pub(super) fn buffer_of(&mut self, tensor: &Datum, ty: Type) -> Flow<Datum> {
        let sizes = tensor.sizes().ok_or(Stop::Declines)?;
        let (count, size) = (self.product(sizes), self.extent(ty.element())?.size);
        let bytes = self.mul(count, Word::Known(size));
        let address = Word::Known(self.allocate(bytes, Kind::Unowned)?);
        let descriptor: Rc<[Word]> = [&[address, address, Word::ZERO], sizes, &self.row_major(sizes)].concat().into();
        self.set_contents(ty, &descriptor, tensor).map(|()| Datum::MemRef(ty, descriptor))
    }

    pub(super) fn overlap_elsewhere(&mut self, ty: Type, a: &[Word], b: &[Word]) -> Flow<Term> {
        let (first, second) = (View::of(a), View::of(b));
        if a == b || self.allocation_at(first.aligned) != self.allocation_at(second.aligned) {
            return Ok(FALSE);
        }
        if self.inputs.are_open {
            // All that is known is that the same memrefs give the same answer.
            return Ok(self.opaque_fact((a, b)));
        }
        let (size, mut positions, mut overlaps) = (self.extent(ty.element())?.size, FxHashMap::default(), false);
        self.each_spot(first.sizes, |this, spot| {
            positions.insert(this.place(first, spot.index, size), spot.position);
            Ok(())
        })?;
        self.each_spot(second.sizes, |this, spot| {
            overlaps |= positions.get(&this.place(second, spot.index, size)).is_some_and(|&own| own != spot.position);
            Ok(())
        })?;
        Ok(self.terms.known(mg_ir::rt::Val::Bool(overlaps)))
    }
}
