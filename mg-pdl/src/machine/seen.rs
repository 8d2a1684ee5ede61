//! What a caller can tell of a value, apart from the run that made it; and whether one such refines another.

use mg_ir::rt::Val;

use super::arrays::Array;
use super::memory::{Kind, address_of};
use super::views::View;
use super::{Datum, Flow, Machine, Stop, Word};
use crate::symbolic::term::{FALSE, TRUE, Term};

#[derive(Clone)]
pub(crate) enum Seen {
    Data(Datum),
    Members(Vec<Seen>),
    /// With the key of its allocation, if that has one, and the offset there.
    Address(Option<(u64, Word)>),
    Buffer(Box<Buffer>),
}

#[derive(Clone)]
pub(crate) struct Buffer {
    /// As of an address.
    pub base: Option<(u64, Word)>,
    /// Its offset and its strides. `None` for a buffer that may lie anywhere and have any layout.
    pub layout: Option<Vec<Word>>,
    pub sizes: Vec<Word>,
    /// What tells its allocation from other new ones.
    pub seen_as: Option<usize>,
    /// Poison if they cannot be read. `None` if they are compared with all of their allocation.
    pub contents: Option<Datum>,
}

impl Machine<'_> {
    fn base(&mut self, address: Word) -> Option<Option<(u64, Word)>> {
        let at = self.allocation_at(address)?;
        let allocation = &mut self.run.memory.allocations[at];
        allocation.escapes = true;
        Some(allocation.key.map(|key| (key, self.sub(address, Word::Known(address_of(at))))))
    }

    /// `reads` is whether a memref that has come from outside is seen with its elements too.
    pub(crate) fn see(&mut self, datum: &Datum, reads: bool) -> Flow<Seen> {
        let is_plain = |datum: &Datum| matches!(datum, Datum::Known(_) | Datum::Open(..) | Datum::Poison(..));
        let datum = match Self::split_poison(datum) {
            (_, _, Some(rest))
                if is_plain(rest) && Word::of(rest).is_none_or(|word| self.allocation_at(word).is_none()) =>
            {
                return Ok(Seen::Data(datum.clone()));
            }
            _ => self.settle(datum.clone())?,
        };
        Ok(match &datum {
            _ if let Some(base) = Word::of(&datum).and_then(|word| self.base(word)) => {
                self.run.is_partial |= base.is_none();
                Seen::Address(base)
            }
            Datum::Tuple(_, members) => {
                Seen::Members(members.iter().map(|member| self.see(member, reads)).collect::<Flow<_>>()?)
            }
            Datum::MemRef(ty, descriptor) => {
                let view = View::of(descriptor);
                let (base, at) = (self.base(view.aligned).flatten(), self.allocation_at(view.aligned));
                let is_placed = at.is_none_or(|at| self.run.memory.allocations[at].kind != Kind::Unowned);
                let layout = is_placed.then(|| [&[view.offset], view.strides].concat());
                let count = self.run.seen;
                let seen_as = at
                    .filter(|_| base.is_none())
                    .map(|at| *self.run.memory.allocations[at].seen_as.get_or_insert(count));
                self.run.seen += 1;
                let contents = if base.is_none() || reads { Some(self.readable(*ty, descriptor)?) } else { None };
                Seen::Buffer(Box::new(Buffer { seen_as, base, layout, sizes: view.sizes.to_vec(), contents }))
            }
            _ => Seen::Data(datum),
        })
    }

    /// The elements of a memref, or poison if it is undefined to read them.
    fn readable(&mut self, ty: mg_ir::Type, descriptor: &std::rc::Rc<[Word]>) -> Flow<Datum> {
        let undefined = std::mem::replace(&mut self.run.undefined, FALSE);
        let contents = self.contents(ty, descriptor);
        let (is_unreadable, poison) =
            (std::mem::replace(&mut self.run.undefined, undefined), Datum::Poison(ty, self.loc()));
        match contents {
            Ok(contents) if is_unreadable == FALSE => Ok(contents),
            Ok(contents) => Ok(self.merge(is_unreadable, poison, contents)),
            Err(Stop::Undefined(_) | Stop::Declines) => Ok(poison),
            Err(stop) => Err(stop),
        }
    }

    /// What the allocation with this key holds, or `None` if it is freed. Nothing, if the program has no such global.
    pub(crate) fn left_in(&mut self, key: u64) -> Flow<Option<Option<Datum>>> {
        if let Some(global) = self.run.program.symbols.iter().position(|symbol| Self::key_of(&symbol.path) == key) {
            self.symbol_address(global)?;
        }
        let Some(at) = self.run.memory.allocations.iter().position(|one| one.key == Some(key)) else { return Ok(None) };
        if self.run.memory.allocations[at].ended.is_some() {
            return Ok(Some(None));
        }
        let (ty, descriptor) = self.all_of(at).and_then(|all| self.memref(&all))?;
        self.readable(ty, &descriptor).map(|contents| Some(Some(contents)))
    }

    fn is_same_base(&mut self, old: Option<(u64, Word)>, new: Option<(u64, Word)>) -> Term {
        match (old, new) {
            (None, None) => TRUE,
            (Some((old_key, old)), Some((new_key, new))) if old_key == new_key => self.equal(old, new),
            _ => FALSE,
        }
    }

    pub(crate) fn all_refine(&mut self, old: &[Seen], new: &[Seen]) -> Flow<Term> {
        let each: Vec<Term> = old.iter().zip(new).map(|(old, new)| self.refines(old, new)).collect::<Flow<_>>()?;
        Ok(if old.len() == new.len() { self.terms.all(each) } else { FALSE })
    }

    /// Whether `new` may stand for `old`. On terms, it is for all indices that this must hold.
    pub(crate) fn refines(&mut self, old: &Seen, new: &Seen) -> Flow<Term> {
        match (old, new) {
            (Seen::Data(old), Seen::Data(new)) => self.data_refines(old, new),
            (Seen::Data(old), _) => Ok(Self::split_poison(old).0),
            (Seen::Members(old), Seen::Members(new)) => self.all_refine(old, new),
            (Seen::Address(old), Seen::Address(new)) => Ok(self.is_same_base(*old, *new)),
            (Seen::Buffer(old), Seen::Buffer(new)) => {
                let mut placed = Vec::new();
                if let Some((layout, other)) = old.layout.as_ref().zip(new.layout.as_ref()) {
                    placed = vec![self.is_same_base(old.base, new.base), self.equal(layout[0], other[0])];
                    placed.extend((old.seen_as != new.seen_as).then_some(FALSE));
                    // Along a dimension with one element, any stride will do.
                    for ((&size, &stride), &other) in old.sizes.iter().zip(&layout[1..]).zip(&other[1..]) {
                        let either = [self.equal(size, Word::ONE), self.equal(stride, other)];
                        placed.push(self.terms.any(either));
                    }
                } else if old.base.is_some() {
                    placed.push(FALSE);
                }
                let mut either = Vec::from_iter(old.sizes.iter().map(|&size| self.equal(size, Word::ZERO)));
                either.push(self.terms.all(placed));
                let mut all = vec![self.all_equal(&old.sizes, &new.sizes), self.terms.any(either)];
                if let Some((old, new)) = old.contents.as_ref().zip(new.contents.as_ref()) {
                    all.push(self.data_refines(old, new)?);
                }
                Ok(self.terms.all(all))
            }
            _ => Ok(FALSE),
        }
    }

    pub(crate) fn data_refines(&mut self, old: &Datum, new: &Datum) -> Flow<Term> {
        let ((was_poison, _, old), (is_poison, _, new)) = (Self::split_poison(old), Self::split_poison(new));
        let agree = match (old, new) {
            (None, _) | (_, None) => FALSE,
            (Some(Datum::Either(condition, both)), Some(new)) => {
                let [a, b] = [self.data_refines(&both[0], new)?, self.data_refines(&both[1], new)?];
                self.terms.choose(*condition, a, b)
            }
            (Some(old), Some(Datum::Either(condition, both))) => {
                let [a, b] = [self.data_refines(old, &both[0])?, self.data_refines(old, &both[1])?];
                self.terms.choose(*condition, a, b)
            }
            (Some(Datum::Array(_, old)), Some(Datum::Array(_, new))) => self.arrays_refine(old, new)?,
            (Some(Datum::Tuple(_, old)), Some(Datum::Tuple(_, new))) => {
                let each: Vec<Term> =
                    old.iter().zip(new.iter()).map(|(a, b)| self.data_refines(a, b)).collect::<Flow<_>>()?;
                self.terms.all(each)
            }
            (Some(old), Some(new)) => self.numbers_agree(old, new)?,
        };
        let agree = self.terms.choose(is_poison, FALSE, agree);
        Ok(self.terms.or(was_poison, agree))
    }

    fn numbers_agree(&mut self, old: &Datum, new: &Datum) -> Flow<Term> {
        if let Some((old, new)) = Word::of(old).zip(Word::of(new)) {
            // Each run has addresses of its own.
            let are_addresses = old != new && self.is_address(old) && self.is_address(new);
            self.run.is_partial |= are_addresses;
            return Ok(if are_addresses { TRUE } else { self.equal(old, new) });
        }
        if let (Datum::Known(Val::Scalar(old)), Datum::Known(Val::Scalar(new))) = (old, new)
            && let Some((format, (a, b))) = old.ty().float_format().zip(old.to_f64().zip(new.to_f64()))
            && self.inputs.may_round
            && old != new
            && (a - b).abs() <= a.abs().max(b.abs()) * 2_f64.powi(6 - format.precision() as i32)
        {
            self.inputs.has_rounded = true;
            return Ok(TRUE);
        }
        match self.term(old).zip(self.term(new)) {
            Some((old, new)) if self.terms.sort(old) == self.terms.sort(new) => Ok(self.terms.same(old, new)),
            _ if matches!((old, new), (Datum::MemRef(..), Datum::MemRef(..))) => {
                Ok(self.all_equal(old.sizes().unwrap_or_default(), new.sizes().unwrap_or_default()))
            }
            _ => self.unsupported("gives values that cannot be compared"),
        }
    }

    fn arrays_refine(&mut self, old: &Array, new: &Array) -> Flow<Term> {
        let same_sizes = self.all_equal(&old.sizes, &new.sizes);
        if same_sizes == FALSE {
            return Ok(FALSE);
        }
        // The second lacks an element only where the sizes differ.
        let at = |this: &mut Self, spot: &super::arrays::Spot| {
            let both =
                this.apart(|this| Ok((this.element(&old.elements, spot)?, this.element_at(new, spot.index)?))).0?;
            both.map_or(Ok(FALSE), |(a, b)| this.data_refines(&a, &b))
        };
        let mut all = vec![same_sizes];
        if self.are_known(&old.sizes) {
            self.each_spot(&old.sizes, |this, spot| at(this, spot).map(|agree| all.push(agree)))?;
        } else if let Some((is_within, agree)) = self.apart(|this| this.any_spot(&old.sizes, at)).0?.flatten() {
            all.push(self.terms.choose(is_within, agree, TRUE));
        }
        Ok(self.terms.all(all))
    }

    /// What is seen of known data, for a message.
    pub(crate) fn told(&mut self, seen: &Seen) -> String {
        let place = |base: &Option<(u64, Word)>| match base {
            Some((key, offset)) => format!("{offset:?} bytes into {}", self.inputs.name_of(*key)),
            None => "new memory".into(),
        };
        match seen {
            Seen::Data(datum) => self.shown(datum),
            Seen::Address(base) => format!("an address in {}", place(base)),
            Seen::Buffer(buffer) => {
                let layout = buffer
                    .layout
                    .as_ref()
                    .map(|layout| format!(", offset {:?}, strides {:?}", layout[0], &layout[1..]));
                let whole =
                    format!("memref({}, sizes {:?}{})", place(&buffer.base), buffer.sizes, layout.unwrap_or_default());
                buffer
                    .contents
                    .as_ref()
                    .map_or(whole.clone(), |contents| format!("{whole} holding {}", self.shown(contents)))
            }
            Seen::Members(members) => {
                format!("({})", Vec::from_iter(members.iter().map(|member| self.told(member))).join(", "))
            }
        }
    }
}
