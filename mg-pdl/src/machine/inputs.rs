//! What a function is given from outside: numbers drawn at random, or variables.
//!
//! Each has a key that is the same in every run, so both sides of a comparison get the same, and the solver's values
//! for the variables become the numbers of a run that confirms them.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use fastrand::Rng;
use mg_ir::rt::Val;
use mg_ir::{AttrKind, DYNAMIC, Scalar, Type, TypeKind};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::datum::{is_array, is_number};
use super::memory::{Kind, Write, address_of};
use super::{Datum, Flow, Machine, Stop, Word};
use crate::symbolic::samples::{edges, literal_as, mask};
use crate::symbolic::term::{Sort, TRUE, Term, Valuation};

/// Proofs are for sizes, strides and offsets below this.
const MAX_SIZE: i64 = 1 << 31;

/// How many bytes a pointer is given.
const POINTEE: i64 = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Id(u64);

/// The bits of each input so far, by its id and its position.
pub(crate) type Assignment = BTreeMap<(Id, i64), u128>;

#[derive(Default)]
pub(crate) struct Inputs {
    /// Whether they are variables.
    pub are_open: bool,
    /// Whether a number may be poison, unless it is an `index`.
    pub may_be_poison: bool,
    /// Whether floats agree that differ in their last bits, and whether some have.
    pub may_round: bool,
    pub has_rounded: bool,
    pub assignment: Assignment,
    pub types: FxHashMap<Id, Type>,
    /// With none, an input that has no bits yet is as plain as it can be.
    pub mood: Option<Mood>,
    variables: Vec<(Id, Word, Term)>,
    /// What is known of the variables, and that all sizes are small enough to be run.
    pub axioms: Vec<Term>,
    pub smallness: Vec<Term>,
    /// Whether some size is a variable.
    pub has_open_size: bool,
    pub has_open_rank: bool,
    opaque: FxHashMap<u64, Term>,
    /// What messages call the allocation with each key.
    pub names: FxHashMap<u64, String>,
}

/// How the numbers of one case are drawn.
pub(crate) struct Mood {
    pub random: Rng,
    /// What most sizes are.
    pub size: i64,
    /// Whether all sizes are that.
    pub is_uniform: bool,
    /// How many numbers in 16 are edge values.
    pub wildness: u8,
    /// Numbers that the program has.
    pub literals: Rc<[i64]>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Number,
    Size,
    /// A small number, most often 0.
    Slack,
    /// True once in so many cases.
    Chance(u8),
}

impl Id {
    pub(crate) const ARGUMENTS: Self = Self(1);
    pub(super) const CALLS: Self = Self(2);
    pub(super) const CONTEXTS: Self = Self(3);
    pub(super) const GLOBALS: Self = Self(4);

    pub(crate) fn part(self, name: impl Hash) -> Self {
        Self(FxBuildHasher.hash_one((self.0.rotate_left(23), name, self.0)))
    }

    pub(crate) fn key(self) -> u64 {
        self.0
    }
}

impl Mood {
    fn draw(&mut self, ty: Type, role: Role) -> u128 {
        let (random, sort) = (&mut self.random, Sort::Scalar(ty));
        let literal = random.choice(self.literals.iter().copied()).unwrap_or(2);
        let small = match (role, random.u8(..16)) {
            (Role::Chance(odds), _) => (random.u8(..odds) == 0).into(),
            (Role::Slack, ..10) => 0,
            (Role::Slack, _) => random.i64(1..3),
            (Role::Size, choice) if choice < 10 || self.is_uniform => self.size,
            (Role::Size, 10..=12) if (0..=16).contains(&literal) => literal,
            (Role::Size, _) => random.i64(0..5),
            (_, wild) if wild < self.wildness => {
                let edges = edges(sort);
                let near = if ty.is_float() || random.bool() { 0 } else { random.u128(..5).wrapping_sub(2) };
                return edges[random.usize(..edges.len())].wrapping_add(near) & mask(sort.width());
            }
            _ if ty == Type::INDEX => {
                [0, 0, 1, 1, 2, self.size, self.size, literal, random.i64(-1..7)][random.usize(..9)]
            }
            (_, 14..) => literal,
            _ if ty.is_float() => random.i64(-9..20),
            _ => random.i64(-3..9),
        };
        literal_as(Val::Int(small), ty).and_then(Scalar::to_u128).unwrap_or(0)
    }
}

impl Inputs {
    /// The inputs for which the solver has given the variables these bits.
    pub(crate) fn assignment_of(&self, valuation: &mut Valuation) -> Assignment {
        let mut bits =
            |term| if let Val::Scalar(scalar) = valuation.value(term) { scalar.to_u128().unwrap_or(0) } else { 0 };
        let mut assignment = Assignment::new();
        for &(id, position, variable) in &self.variables {
            let position = match position {
                Word::Known(position) => position,
                Word::Open(term) => bits(term) as i64,
            };
            let known = assignment.entry((id, position)).or_default();
            // One that the query lacks has no bits set.
            *known = bits(variable).max(*known);
        }
        assignment
    }

    pub(crate) fn name_of(&self, key: u64) -> &str {
        self.names.get(&key).map_or("memory from outside", String::as_str)
    }
}

impl Machine<'_> {
    fn unknown(&mut self, id: Id, position: Word, ty: Type, role: Role) -> Datum {
        let (position, sort) = (self.simplified(position), Sort::Scalar(ty));
        if !self.inputs.are_open {
            self.inputs.types.insert(id, ty);
            let Inputs { assignment, mood, .. } = &mut self.inputs;
            let drawn = || mood.as_mut().map_or(0, |mood| mood.draw(ty, role));
            return sort.with_bits(*assignment.entry((id, position.known().unwrap_or(0))).or_insert_with(drawn)).into();
        }
        let others = Vec::from_iter(self.inputs.variables.iter().copied().filter(|&(known, ..)| known == id));
        if let Some(&(.., variable)) = others.iter().find(|&&(_, known, _)| known == position) {
            return Datum::Open(variable, sort);
        }
        self.spent += others.len() as u64 / 8;
        let own = if Word::is_sort(sort) { Sort::Scalar(Type::I64) } else { sort };
        let variable = self.terms.variable(own);
        for (_, at, other) in
            others.into_iter().filter(|&(.., other)| self.terms.sort(other) == own).collect::<Vec<_>>()
        {
            // An axiom must hold on every path, whatever that has fixed.
            let places = [self.word_term(at), self.word_term(position)];
            let (is_same, agree) = (self.terms.same(places[0], places[1]), self.terms.same(variable, other));
            self.inputs.axioms.push(self.terms.choose(is_same, agree, TRUE));
        }
        if matches!(role, Role::Size | Role::Slack) {
            let [axiom, small] = [MAX_SIZE, 7].map(|end| self.is_within(&[Word::Open(variable)], &[Word::Known(end)]));
            self.inputs.axioms.push(axiom);
            self.inputs.smallness.push(small);
            self.inputs.has_open_size |= role == Role::Size;
        }
        self.inputs.variables.push((id, position, variable));
        Datum::Open(variable, sort)
    }

    fn unknown_word(&mut self, id: Id, role: Role) -> Flow<Word> {
        let word = self.unknown(id, Word::ZERO, Type::I64, role);
        self.word(&word)
    }

    pub(super) fn chance(&mut self, id: Id, odds: u8) -> Flow<Term> {
        let bit = self.unknown(id, Word::ZERO, Type::I1, Role::Chance(odds));
        self.named("eq", [bit, Val::Bool(true).into()]).and_then(|holds| self.condition(&holds))
    }

    /// A condition of which nothing is known but that it depends only on `key`.
    pub(super) fn opaque_fact(&mut self, key: impl Hash) -> Term {
        *self.inputs.opaque.entry(FxBuildHasher.hash_one(key)).or_insert_with(|| self.terms.variable(Sort::Bool))
    }

    /// Any value of type `ty`.
    pub(crate) fn input(&mut self, id: Id, ty: Type) -> Flow<Datum> {
        let datum = self.plain_input(id, ty)?;
        if !self.inputs.may_be_poison || !is_number(ty) || ty == Type::INDEX {
            return Ok(datum);
        }
        self.chance(id.part("poison"), 24).and_then(|is_poison| self.poison_if(is_poison, datum, ty))
    }

    pub(super) fn plain_input(&mut self, id: Id, declared: Type) -> Flow<Datum> {
        let ty = self.held(declared)?;
        match ty.kind() {
            _ if self.address_types.contains(&declared) => {
                let shared = self.shared(id, Type::I8, POINTEE)?.map(address_of);
                let address = shared.map_or_else(|| self.given(id, Type::I8, Word::Known(POINTEE)), Ok)?;
                Ok(Word::Known(address).as_sort(Sort::Scalar(ty)))
            }
            _ if is_number(ty) && declared.signature().is_none() => Ok(self.unknown(id, Word::ZERO, ty, Role::Number)),
            TypeKind::Tuple(members) => {
                let members = members.iter().enumerate().map(|(at, &member)| self.plain_input(id.part(at), member));
                members.collect::<Flow<_>>().map(|members| Datum::Tuple(ty, members))
            }
            TypeKind::MemRef { .. } => self.memref_input(id, ty),
            _ if is_array(ty) => self.sizes_for(id, ty).and_then(|sizes| self.array_input(id, ty, &sizes)),
            _ => self.unsupported(format_args!("takes a '{declared}', whose values are not known")),
        }
    }

    pub(super) fn array_input(&mut self, id: Id, ty: Type, sizes: &[Word]) -> Flow<Datum> {
        let element = ty.element();
        self.tabulate(ty, sizes, move |this, spot| match is_number(element) {
            true => Ok(this.unknown(id, spot.position, element, Role::Number)),
            false => this.fix(spot.position).and_then(|at| this.plain_input(id.part(at), element)),
        })
    }

    fn sizes_for(&mut self, id: Id, ty: Type) -> Flow<Vec<Word>> {
        let shape = match ty.shape() {
            Some(shape) => shape.to_vec(),
            None => {
                let rank = self.unknown_word(id.part("rank"), Role::Size)?;
                let (has_open_loop, rank) = (self.has_open_loop, self.fix(rank));
                (self.has_open_loop, self.inputs.has_open_rank) = (has_open_loop, true);
                vec![DYNAMIC; (rank? % 5).unsigned_abs() as usize]
            }
        };
        let size = |(at, size)| {
            if size == DYNAMIC { self.unknown_word(id.part(("size", at)), Role::Size) } else { Ok(Word::Known(size)) }
        };
        shape.into_iter().enumerate().map(size).collect()
    }

    /// The address of `count` new elements with any values.
    fn given(&mut self, id: Id, element: Type, count: Word) -> Flow<i64> {
        let size = self.extent(element)?.size;
        let bytes = self.mul(count, Word::Known(size));
        let (at, address) = (self.run.memory.allocations.len(), self.allocate(bytes, Kind::Given)?);
        let (held, element_id) = (self.held(element)?, id.part("elements"));
        if self.inputs.are_open && is_number(element) {
            let read = move |this: &mut Machine, offset, wanted| match this.exact_quotient(offset, size) {
                Some(position) => {
                    let datum = this.unknown(element_id, position, element, Role::Number);
                    this.reinterpreted(datum, element, wanted)
                }
                None => this.unsupported("reads memory across its elements"),
            };
            self.log(at, Write { offset: Word::ZERO, bytes: None, read: Rc::new(read) })?;
        } else {
            let all = self.array_input(element_id, Type::tensor(&[DYNAMIC], element), &[count])?;
            let descriptor = [Word::Known(address), Word::Known(address), Word::ZERO, count, Word::ONE];
            self.set_contents(Type::tensor(&[DYNAMIC], element), &descriptor, &all)?;
        }
        let allocation = &mut self.run.memory.allocations[at];
        (allocation.key, allocation.element, allocation.is_written) = (Some(id.key()), Some(held), false);
        Ok(address)
    }

    /// Perhaps an allocation that an earlier input lies in, with such elements and with room for so many bytes.
    fn shared(&mut self, id: Id, element: Type, bytes: i64) -> Flow<Option<usize>> {
        for at in (0..self.run.memory.allocations.len()).rev() {
            let one = &self.run.memory.allocations[at];
            let suits = one.kind == Kind::Given
                && one.ended.is_none()
                && one.element == Some(element)
                && one.size.known().is_none_or(|room| room >= bytes);
            let key = one.key;
            if suits && self.chance(id.part(("shares", key)), 4).and_then(|shares| self.decide(shares))? {
                self.run.memory.allocations[at].is_shared = true;
                return Ok(Some(at));
            }
        }
        Ok(None)
    }

    /// It may share its allocation with an earlier one.
    fn memref_input(&mut self, id: Id, ty: Type) -> Flow<Datum> {
        let sizes = self.sizes_for(id, ty)?;
        let (mut offset, mut strides) = (Word::ZERO, self.row_major(&sizes));
        match ty.kind() {
            TypeKind::MemRef { layout: Some(layout), .. } => {
                let &AttrKind::Strided { strides: stated, offset: start } = layout.kind() else {
                    return self.unsupported(format_args!("takes a '{ty}', whose layout is not written as strides"));
                };
                offset = if start == DYNAMIC {
                    self.unknown_word(id.part("offset"), Role::Slack)?
                } else {
                    Word::Known(start)
                };
                let mut span = Word::ONE;
                for (at, &stride) in stated.iter().enumerate().rev() {
                    // On numbers, rows mostly lie side by side, or nearly so.
                    let base = if self.inputs.are_open { Word::ZERO } else { span };
                    strides[at] = if stride == DYNAMIC {
                        self.stride_for(id.part(("stride", at)), base)?
                    } else {
                        Word::Known(stride)
                    };
                    span = self.mul(strides[at], sizes[at]);
                }
            }
            _ => debug_assert_eq!(strides.len(), sizes.len()),
        }
        if strides.iter().chain([&offset]).any(|word| word.known().is_some_and(|number| number < 0)) {
            return self.unsupported(format_args!("takes a '{ty}', whose elements lie before its start"));
        }
        let needed = match self.inputs.are_open && is_number(ty.element()) {
            true => self.unknown_word(id.part("length"), Role::Slack)?,
            false => {
                let ends = sizes
                    .iter()
                    .zip(&strides)
                    .map(|(size, stride)| Some((size.known()? - 1).max(0).saturating_mul(stride.known()?)));
                let slack = self.unknown_word(id.part("length"), Role::Slack)?;
                let end = ends
                    .chain([offset.known(), slack.known(), Some(1)])
                    .try_fold(0_i64, |sum, part| Some(sum.saturating_add(part?)));
                Word::Known(
                    end.ok_or(Stop::Declines)
                        .or_else(|_| self.unsupported("takes a memref of such elements"))?
                        .min(i64::MAX >> 16),
                )
            }
        };
        let (element, size) = (self.held(ty.element())?, self.extent(ty.element())?.size);
        let bytes = needed.known().unwrap_or(0).saturating_mul(size);
        let steps = self.unknown_word(id.part("shift"), Role::Slack)?;
        let mut shift = self.mul(steps, Word::Known(size));
        let allocated = match self.shared(id, element, bytes)? {
            Some(at) => {
                let room = self.run.memory.allocations[at].size.known();
                if room.zip(shift.known()).is_some_and(|(room, shift)| bytes + shift > room) {
                    shift = Word::ZERO;
                }
                address_of(at)
            }
            None => {
                let count = self.add(needed, steps);
                self.given(id, ty.element(), count)?
            }
        };
        let aligned = self.add(Word::Known(allocated), shift);
        let descriptor: Rc<[Word]> = [&[Word::Known(allocated), aligned, offset], &sizes[..], &strides].concat().into();
        let at = self.allocation_at(aligned).ok_or(Stop::Declines)?;
        self.run.memory.allocations[at].views.push(descriptor.clone());
        Ok(Datum::MemRef(ty, descriptor))
    }

    fn stride_for(&mut self, id: Id, dense: Word) -> Flow<Word> {
        if let (Word::Known(dense), Some(mood)) = (dense, &mut self.inputs.mood) {
            let gap = mood.draw(Type::I64, Role::Slack);
            self.inputs.assignment.entry((id, 0)).or_insert(dense.max(0) as u128 + gap);
        }
        self.unknown_word(id, Role::Slack)
    }
}
