//! Vectors, tensors and tuples. A tensor whose sizes are not known is a function from positions to elements.

use std::rc::Rc;

use mg_ir::Type;
use smallvec::SmallVec;

use super::{Datum, Flow, Machine, Stop, Word};
use crate::symbolic::term::{Sort, TRUE, Term};

pub(super) type Index = SmallVec<[Word; 8]>;

#[derive(Clone)]
pub(crate) struct Array {
    pub sizes: Rc<[Word]>,
    pub elements: Elements,
}

/// In row-major order, so that a reshape shares them.
#[derive(Clone)]
pub(crate) enum Elements {
    Listed(Rc<[Datum]>),
    Splat(Rc<Datum>),
    Computed(Rc<Computation>),
}

type Computation = dyn Fn(&mut Machine, &Spot) -> Flow<Datum>;

/// A row-major position; and the index that it has within some sizes, which saves dividing if those are the right ones.
pub(crate) struct Spot<'a> {
    pub position: Word,
    pub index: &'a [Word],
    pub sizes: &'a [Word],
}

impl Array {
    /// `ty` is static.
    pub(super) fn of(ty: Type, elements: Elements) -> Self {
        Self { sizes: ty.shape().unwrap_or_default().iter().copied().map(Word::Known).collect(), elements }
    }
}

impl Spot<'_> {
    pub(super) fn at(position: Word) -> Self {
        Self { position, index: &[], sizes: &[] }
    }
}

impl Machine<'_> {
    /// The row-major position of `index`. It has no value if that is not within `sizes`.
    pub(super) fn position(&mut self, index: &[Word], sizes: &[Word]) -> Flow<Word> {
        let is_within = self.is_within(index, sizes);
        self.require(is_within)?;
        Ok(index.iter().zip(sizes).fold(Word::ZERO, |row, (&at, &size)| {
            let start = self.mul(row, size);
            self.add(start, at)
        }))
    }

    pub(super) fn unflattened(&mut self, mut position: Word, sizes: &[Word]) -> Flow<Index> {
        let mut index = Index::from_slice(sizes);
        for at in index.iter_mut().skip(1).rev() {
            let args = [position, *at].map(|word| word.as_sort(Sort::Scalar(Type::I64)));
            let (rest, quotient) = (self.named("urem", args.clone())?, self.named("udiv", args)?);
            (*at, position) = (self.word(&rest)?, self.word(&quotient)?);
        }
        index.iter_mut().take(1).for_each(|first| *first = position);
        Ok(index)
    }

    /// The index of `spot` within `sizes`.
    pub(super) fn index_of(&mut self, spot: &Spot, sizes: &[Word]) -> Flow<Index> {
        let is_long = |size: &&Word| **size != Word::ONE;
        if spot.sizes.is_empty() || !spot.sizes.iter().filter(is_long).eq(sizes.iter().filter(is_long)) {
            return self.unflattened(spot.position, sizes);
        }
        let mut index = spot.index.iter().zip(spot.sizes).filter(|(_, size)| is_long(size)).map(|(&at, _)| at);
        Ok(sizes.iter().map(|size| is_long(&size).then(|| index.next()).flatten().unwrap_or(Word::ZERO)).collect())
    }

    /// `items[at]`, where that is within the list.
    fn chosen(&mut self, items: &[Datum], at: Word) -> Flow<Datum> {
        if let Word::Known(at) = self.simplified(at) {
            return usize::try_from(at).ok().and_then(|at| items.get(at)).cloned().ok_or(Stop::Declines);
        }
        self.spend(items.len() as u64)?;
        let (last, others) = items.split_last().ok_or(Stop::Declines)?;
        Ok(others.iter().zip(0..).fold(last.clone(), |rest, (item, own)| {
            let is_it = self.equal(at, Word::Known(own));
            self.merge(is_it, item.clone(), rest)
        }))
    }

    pub(super) fn pick_item(&mut self, items: &[Datum], at: Word) -> Flow<Datum> {
        self.position(&[at], &[Word::Known(items.len() as i64)]).and_then(|at| self.chosen(items, at))
    }

    /// `spot` must be within the array.
    pub(crate) fn element(&mut self, elements: &Elements, spot: &Spot) -> Flow<Datum> {
        match elements {
            Elements::Listed(items) => self.chosen(items, spot.position),
            Elements::Splat(element) => Ok((**element).clone()),
            Elements::Computed(compute) => {
                // What is undefined in it was noted when the array was made.
                let undefined = self.run.undefined;
                let element = self.supposing(TRUE, |this| compute(this, spot));
                self.run.undefined = undefined;
                element?.ok_or(Stop::Declines)
            }
        }
    }

    pub(crate) fn element_at(&mut self, array: &Array, index: &[Word]) -> Flow<Datum> {
        let position = self.position(index, &array.sizes)?;
        self.element(&array.elements, &Spot { position, index, sizes: &array.sizes })
    }

    /// `whole[index...]`, which may go into what it finds there.
    pub(super) fn item(&mut self, whole: &Datum, index: &[Word]) -> Flow<Datum> {
        let (item, rest) = match &self.force(whole)? {
            Datum::Array(_, array) if index.len() >= array.sizes.len() => {
                let (own, rest) = index.split_at(array.sizes.len());
                (self.element_at(array, own)?, rest)
            }
            Datum::Tuple(_, members) if let [at, rest @ ..] = index => (self.pick_item(members, *at)?, rest),
            _ => return Err(Stop::Declines),
        };
        if rest.is_empty() { Ok(item) } else { self.item(&item, rest) }
    }

    pub(super) fn with_item(&mut self, whole: &Datum, index: &[Word], item: Datum) -> Flow<Datum> {
        let whole = self.force(whole)?;
        let (own, rest) = index.split_at_checked(whole.sizes().map_or(1, <[Word]>::len)).ok_or(Stop::Declines)?;
        let item = match rest {
            [] => item,
            _ => self.item(&whole, own).and_then(|inner| self.with_item(&inner, rest, item))?,
        };
        let replaced = |mut items: Vec<Datum>, at: i64, item| {
            items[at as usize] = item;
            Rc::from(items)
        };
        match &whole {
            Datum::Tuple(ty, members) => {
                let at = self.position(own, &[Word::Known(members.len() as i64)]).and_then(|at| self.fix(at))?;
                Ok(Datum::Tuple(*ty, replaced(members.to_vec(), at, item)))
            }
            Datum::Array(ty, array) => {
                let (position, item) = (self.position(own, &array.sizes)?, self.adopt(item, ty.element())?);
                let elements = match position {
                    Word::Known(at) if self.are_known(&array.sizes) => {
                        Elements::Listed(replaced(self.parts(&whole)?, at, item))
                    }
                    _ => {
                        let old = array.elements.clone();
                        Elements::Computed(Rc::new(move |this, spot| {
                            let is_it = this.equal(spot.position, position);
                            this.branch(
                                is_it,
                                |this, arm| if arm == 0 { Ok(item.clone()) } else { this.element(&old, spot) },
                            )
                        }))
                    }
                };
                Ok(Datum::Array(*ty, Array { sizes: array.sizes.clone(), elements }))
            }
            _ => Err(Stop::Declines),
        }
    }

    pub(crate) fn are_known(&mut self, sizes: &[Word]) -> bool {
        sizes.iter().all(|&size| self.simplified(size).known().is_some())
    }

    pub(super) fn check_not_negative(&mut self, sizes: &[Word]) -> Flow<()> {
        let each = Vec::from_iter(sizes.iter().map(|&size| self.at_most(Word::ZERO, size)));
        let all = self.terms.all(each);
        self.assume(all, |_| format!("has a negative size in {sizes:?}"))
    }

    /// Calls `visit` with each index within `sizes`, in row-major order.
    pub(crate) fn each_spot(
        &mut self,
        sizes: &[Word],
        mut visit: impl FnMut(&mut Self, &Spot) -> Flow<()>,
    ) -> Flow<()> {
        let counts: SmallVec<[i64; 8]> = sizes.iter().map(|&size| self.fix(size)).collect::<Flow<_>>()?;
        let total = counts.iter().fold(1_i64, |total, &count| total.saturating_mul(count.max(0)));
        // A nest of loops goes through those around an empty one.
        let outer =
            counts.iter().take_while(|&&count| count > 0).fold(1_i64, |total, &count| total.saturating_mul(count));
        self.spend(outer as u64)?;
        let mut index = Index::from_elem(Word::ZERO, sizes.len());
        for position in (0..total).map(Word::Known) {
            visit(self, &Spot { position, index: &index, sizes })?;
            self.spend(0)?;
            for (at, &count) in index.iter_mut().zip(&counts).rev() {
                *at = Word::Known((at.known().unwrap_or(0) + 1) % count);
                if *at != Word::ZERO {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Runs `visit` once, on an index that may be any within `sizes`. `None` if that gives no value.
    pub(crate) fn any_spot<T>(
        &mut self,
        sizes: &[Word],
        visit: impl FnOnce(&mut Self, &Spot) -> Flow<T>,
    ) -> Flow<Option<(Term, T)>> {
        let index: Index = sizes.iter().map(|_| Word::Open(self.terms.variable(Sort::Scalar(Type::I64)))).collect();
        let is_within = self.is_within(&index, sizes);
        let visit = |this: &mut Self| {
            let position = this.position(&index, sizes)?;
            visit(this, &Spot { position, index: &index, sizes })
        };
        Ok(self.supposing(is_within, visit)?.map(|result| (is_within, result)))
    }

    /// The array of type `ty` with what `element` gives at each spot.
    pub(super) fn tabulate(
        &mut self,
        ty: Type,
        sizes: &[Word],
        element: impl Fn(&mut Machine, &Spot) -> Flow<Datum> + 'static,
    ) -> Flow<Datum> {
        self.check_not_negative(sizes)?;
        let (ty, sizes) = (self.held(ty)?, Rc::<[Word]>::from(sizes));
        let typed =
            move |this: &mut Machine, spot: &Spot| element(this, spot).and_then(|x| this.adopt(x, ty.element()));
        match if self.are_known(&sizes) { Err(Stop::Split) } else { self.any_spot(&sizes, &typed) } {
            Ok(_) => {
                let lazy =
                    move |this: &mut Machine, spot: &Spot| this.or_poison(ty.element(), |this| typed(this, spot));
                return Ok(Datum::Array(ty, Array { sizes, elements: Elements::Computed(Rc::new(lazy)) }));
            }
            Err(Stop::Split) => {}
            Err(stop) => return Err(stop),
        }
        let count = sizes.iter().fold(1_i64, |count, size| count.saturating_mul(size.known().unwrap_or(1)));
        self.check_room(count)?;
        let mut items = Vec::new();
        self.each_spot(&sizes, |this, spot| typed(this, spot).map(|element| items.push(element)))?;
        Ok(Datum::Array(ty, Array { sizes, elements: Elements::Listed(items.into()) }))
    }

    pub(super) fn reshape(&mut self, whole: &Datum, ty: Type, sizes: &[Word]) -> Flow<Datum> {
        let Datum::Array(_, array) = self.force(whole)? else { return Err(Stop::Declines) };
        let (before, after) = (self.product(&array.sizes), self.product(sizes));
        let has_as_many = self.equal(before, after);
        self.check_not_negative(sizes)?;
        self.assume(has_as_many, |_| format!("cannot give the sizes {sizes:?} to {before:?} elements"))?;
        Ok(Datum::Array(self.held(ty)?, Array { sizes: sizes.into(), elements: array.elements }))
    }
}
