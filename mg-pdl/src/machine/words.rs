//! Integers of 64 bits, which wrap. One that is not known is kept as a polynomial in a normal form, so two ways to
//! compute an address or a size mostly give one term, and the solver need not multiply.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use mg_ir::rt::Val;
use mg_ir::{Scalar, Type};
use rustc_hash::FxHashMap;

use super::{Datum, Flow, MAX_TRIPS, Machine, Stop};
use crate::symbolic::term::{FALSE, Sort, TRUE, Term, function};

/// A larger product stays as it is.
const MAX_TERMS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Word {
    Known(i64),
    Open(Term),
}

/// The coefficient of each product of terms, whose factors are in order.
type Polynomial = BTreeMap<Vec<Term>, i64>;

#[derive(Default)]
pub(super) struct Polynomials {
    of: FxHashMap<Term, Rc<Polynomial>>,
    /// What the terms are on this path that have been [fixed](Machine::fix).
    values: FxHashMap<Term, i64>,
}

impl Polynomials {
    pub(super) fn forget_values(&mut self) {
        self.values.clear();
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Self::Known(number) = self { number.fmt(out) } else { out.write_str("?") }
    }
}

impl From<Word> for Datum {
    fn from(word: Word) -> Self {
        word.as_sort(Sort::Int)
    }
}

impl Word {
    pub(crate) const ZERO: Self = Self::Known(0);
    pub(crate) const ONE: Self = Self::Known(1);

    pub(crate) fn known(self) -> Option<i64> {
        if let Self::Known(number) = self { Some(number) } else { None }
    }

    pub(super) fn is_sort(sort: Sort) -> bool {
        matches!(sort, Sort::Int)
            || matches!(sort, Sort::Scalar(ty) if ty.is_integer_or_index() && ty.width() == Some(64))
    }

    /// An `int`, or a scalar of 64 bits.
    pub(crate) fn of(datum: &Datum) -> Option<Self> {
        match *datum {
            Datum::Known(Val::Int(number)) => Some(Self::Known(number)),
            Datum::Known(Val::Scalar(scalar)) if Self::is_sort(Sort::Scalar(scalar.ty())) => {
                Some(Self::Known(scalar.to_u128()? as i64))
            }
            Datum::Open(term, sort) if Self::is_sort(sort) => Some(Self::Open(term)),
            _ => None,
        }
    }

    pub(crate) fn as_sort(self, sort: Sort) -> Datum {
        match (self, sort) {
            (Self::Open(term), _) => Datum::Open(term, sort),
            (Self::Known(number), Sort::Scalar(ty)) => Val::Scalar(Scalar::int(ty, number.into())).into(),
            (Self::Known(number), _) => Val::Int(number).into(),
        }
    }
}

impl Machine<'_> {
    pub(crate) fn word(&mut self, datum: &Datum) -> Flow<Word> {
        Word::of(datum).map_or_else(|| Word::of(&self.force(datum)?).ok_or(Stop::Declines), Ok)
    }

    pub(crate) fn word_term(&mut self, word: Word) -> Term {
        match word {
            Word::Known(number) => self.terms.known(Val::Scalar(Scalar::int(Type::I64, number.into()))),
            Word::Open(term) => term,
        }
    }

    fn polynomial(&self, word: Word) -> Polynomial {
        let values = &self.polynomials.values;
        let whole = match word {
            Word::Known(number) => return Polynomial::from([(Vec::new(), number)]),
            Word::Open(term) if let Some(&number) = values.get(&term) => return self.polynomial(Word::Known(number)),
            Word::Open(term) => {
                self.polynomials.of.get(&term).cloned().unwrap_or_else(|| Rc::new([(vec![term], 1)].into()))
            }
        };
        let mut sum = Polynomial::new();
        for (factors, &coefficient) in whole.iter() {
            let known = factors.iter().filter_map(|factor| values.get(factor));
            let open = factors.iter().copied().filter(|factor| !values.contains_key(factor)).collect();
            accumulate(&mut sum, open, known.fold(coefficient, |product, &number| product.wrapping_mul(number)));
        }
        sum
    }

    fn normal_form(&mut self, mut polynomial: Polynomial) -> Word {
        polynomial.retain(|_, coefficient| *coefficient != 0);
        if polynomial.keys().all(Vec::is_empty) {
            return Word::Known(polynomial.values().sum());
        }
        let mut sum = None;
        for (factors, &coefficient) in &polynomial {
            let scale = (coefficient.unsigned_abs() != 1 || factors.is_empty()).then_some(Word::Known(coefficient));
            let factors = Vec::from_iter(factors.iter().copied().chain(scale.map(|scale| self.word_term(scale))));
            let product =
                factors[1..].iter().fold(factors[0], |product, &factor| self.total("mul", &[product, factor]));
            let product = if scale.is_none() && coefficient < 0 { self.total("neg", &[product]) } else { product };
            sum = Some(sum.map_or(product, |sum| self.total("add", &[sum, product])));
        }
        let term = sum.expect("it has a product of terms");
        self.polynomials.of.entry(term).or_insert_with(|| Rc::new(polynomial));
        Word::Open(term)
    }

    /// A function that has a value for all integers of one type.
    fn total(&mut self, name: &str, args: &[Term]) -> Term {
        self.terms.apply(function(name), args).expect("it takes integers").0
    }

    /// `word`, with what this path has fixed.
    pub(crate) fn simplified(&mut self, word: Word) -> Word {
        if word.known().is_some() || self.polynomials.values.is_empty() { word } else { self.add(word, Word::ZERO) }
    }

    fn exact(&mut self, (number, has_wrapped): (i64, bool)) -> Word {
        self.run.has_wrapped |= has_wrapped;
        Word::Known(number)
    }

    pub(crate) fn add(&mut self, a: Word, b: Word) -> Word {
        if let (Word::Known(a), Word::Known(b)) = (a, b) {
            return self.exact(a.overflowing_add(b));
        }
        let mut sum = self.polynomial(a);
        self.polynomial(b).into_iter().for_each(|(factors, coefficient)| accumulate(&mut sum, factors, coefficient));
        self.normal_form(sum)
    }

    pub(crate) fn sub(&mut self, a: Word, b: Word) -> Word {
        if let (Word::Known(a), Word::Known(b)) = (a, b) {
            return self.exact(a.overflowing_sub(b));
        }
        let negated = self.mul(b, Word::Known(-1));
        self.add(a, negated)
    }

    pub(crate) fn mul(&mut self, a: Word, b: Word) -> Word {
        if let (Word::Known(a), Word::Known(b)) = (a, b) {
            return self.exact(a.overflowing_mul(b));
        }
        let (left, right, mut product) = (self.polynomial(a), self.polynomial(b), Polynomial::new());
        let degree = |polynomial: &Polynomial| polynomial.keys().map(Vec::len).max().unwrap_or(0);
        if left.len() * right.len() > MAX_TERMS || degree(&left) + degree(&right) > MAX_TERMS {
            let factors = [self.word_term(a), self.word_term(b)];
            let term = self.total("mul", &factors);
            return self.terms.value(term).and_then(|val| Word::of(&val.into())).unwrap_or(Word::Open(term));
        }
        for ((ours, &a), (theirs, &b)) in left.iter().flat_map(|one| right.iter().map(move |other| (one, other))) {
            let mut factors = [&ours[..], theirs].concat();
            factors.sort_unstable();
            accumulate(&mut product, factors, a.wrapping_mul(b));
        }
        self.normal_form(product)
    }

    pub(crate) fn product(&mut self, words: &[Word]) -> Word {
        words.iter().fold(Word::ONE, |product, &word| self.mul(product, word))
    }

    /// `word / divisor`, if its form shows that nothing is left.
    pub(super) fn exact_quotient(&mut self, word: Word, divisor: i64) -> Option<Word> {
        let mut polynomial = self.polynomial(word);
        polynomial.values().all(|coefficient| coefficient.checked_rem(divisor) == Some(0)).then_some(())?;
        polynomial.values_mut().for_each(|coefficient| *coefficient /= divisor);
        Some(self.normal_form(polynomial))
    }

    /// The part of `word` that is known.
    pub(super) fn constant_part(&self, word: Word) -> i64 {
        word.known().unwrap_or_else(|| self.polynomial(word).get(&[][..]).copied().unwrap_or(0))
    }

    fn compare(&mut self, name: &str, a: Word, b: Word, holds: fn(&i64, &i64) -> bool) -> Term {
        match (self.simplified(a), self.simplified(b)) {
            (Word::Known(a), Word::Known(b)) if holds(&a, &b) => TRUE,
            (Word::Known(_), Word::Known(_)) => FALSE,
            (a, b) if a == b => self.compare(name, Word::ZERO, Word::ZERO, holds),
            (a, b) => {
                let args = [self.word_term(a), self.word_term(b)];
                self.total(name, &args)
            }
        }
    }

    pub(crate) fn equal(&mut self, a: Word, b: Word) -> Term {
        match if a.known().is_some() && b.known().is_some() { None } else { self.sub(a, b).known() } {
            Some(difference) => self.compare("eq", Word::Known(difference), Word::ZERO, i64::eq),
            None => self.compare("eq", a, b, i64::eq),
        }
    }

    pub(crate) fn less(&mut self, a: Word, b: Word) -> Term {
        self.compare("lt", a, b, i64::lt)
    }

    pub(crate) fn at_most(&mut self, a: Word, b: Word) -> Term {
        let more = self.less(b, a);
        self.terms.not(more)
    }

    pub(crate) fn all_equal(&mut self, a: &[Word], b: &[Word]) -> Term {
        let each = Vec::from_iter(a.iter().zip(b).map(|(&a, &b)| self.equal(a, b)));
        if a.len() == b.len() { self.terms.all(each) } else { FALSE }
    }

    /// Whether `index` lies within `sizes`.
    pub(crate) fn is_within(&mut self, index: &[Word], sizes: &[Word]) -> Term {
        let mut all = if index.len() == sizes.len() { TRUE } else { FALSE };
        for (&at, &size) in index.iter().zip(sizes) {
            let both = [all, self.at_most(Word::ZERO, at), self.less(at, size)];
            all = self.terms.all(both);
        }
        all
    }

    /// `word` as a number. Each that a loop may count to is a path of its own.
    pub(crate) fn fix(&mut self, word: Word) -> Flow<i64> {
        let term = match self.simplified(word) {
            Word::Known(number) => return Ok(number),
            Word::Open(term) => term,
        };
        self.has_open_loop = true;
        for number in 0..=MAX_TRIPS as i64 {
            let is_it = self.equal(Word::Open(term), Word::Known(number));
            if self.decide(is_it)? {
                self.polynomials.values.insert(term, number);
                return Ok(number);
            }
        }
        Err(Stop::TooManyTrips)
    }
}

fn accumulate(sum: &mut Polynomial, factors: Vec<Term>, coefficient: i64) {
    let known = sum.entry(factors).or_default();
    *known = known.wrapping_add(coefficient);
}
