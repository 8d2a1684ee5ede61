//! The bits of a NaN, as in LLVM: an op that only moves or masks bits keeps them, and any other may give any NaN.
//!
//! The result of such another op is a [`Node::Computed`]. The source is free to choose its bits, and the result of a
//! rule must be right whichever it gets.

use mg_ir::Scalar;
use mg_ir::rt::Val;

use super::instance::{Flow, Instance, Stop, Sym};
use crate::symbolic::formats::has_nans;
use crate::symbolic::term::{FALSE, Node, Sort, TRUE, Term, is_nan, only_moves};

/// When the parts of a float are not settled, because they come from a computed NaN.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Freedom {
    pub sign: Term,
    pub payload: Term,
}

const SETTLED: Freedom = Freedom { sign: FALSE, payload: FALSE };

impl Instance<'_, '_> {
    /// Whether a meaning that makes this call does more than move bits.
    pub(super) fn is_arithmetic(&self, name: &str, args: &[Sym]) -> bool {
        let is_float = |arg: &Sym| {
            matches!(arg, Sym::Term(_) | Sym::Known(Val::Scalar(_)))
                && self.type_of(arg).is_some_and(|ty| ty.is_float())
        };
        matches!(name, "from_signed" | "from_unsigned") || !only_moves(name) && args.iter().any(is_float)
    }

    /// `bits` as the result of arithmetic.
    pub(super) fn computed(&mut self, bits: Term) -> Term {
        let may_vary = self.terms.sort(bits).float().is_some_and(has_nans) && self.terms.value(bits).is_none_or(is_nan);
        if may_vary { self.terms.computed(bits) } else { bits }
    }

    pub(super) fn freedom(&mut self, bits: Term) -> Flow<Freedom> {
        if self.terms.sort(bits).float().is_none() {
            return Ok(SETTLED);
        }
        if let Some(&known) = self.freedoms.get(&bits) {
            return Ok(known);
        }
        let freedom = match self.terms.node(bits).clone() {
            Node::Computed(_) => {
                let is_nan = self.on_terms("is_nan", &[bits])?;
                Freedom { sign: is_nan, payload: is_nan }
            }
            Node::If([condition, a, b]) => {
                let (a, b) = (self.freedom(a)?, self.freedom(b)?);
                let sign = self.terms.choose(condition, a.sign, b.sign);
                Freedom { sign, payload: self.terms.choose(condition, a.payload, b.payload) }
            }
            Node::Apply(function, args) if matches!(function.0.name, "neg" | "copysign") => {
                Freedom { sign: self.freedom(args[args.len() - 1])?.sign, payload: self.freedom(args[0])?.payload }
            }
            _ => SETTLED,
        };
        self.freedoms.insert(bits, freedom);
        Ok(freedom)
    }

    /// When some bit of a value is not settled.
    pub(super) fn is_unsettled(&mut self, bits: Term) -> Flow<Term> {
        let Freedom { sign, payload } = self.freedom(bits)?;
        Ok(self.terms.or(sign, payload))
    }

    /// `bits`, with new variables that change the parts that are not settled.
    pub(super) fn varied(&mut self, bits: Term) -> Flow<Term> {
        let (freedom, Some(ty)) = (self.freedom(bits)?, self.terms.sort(bits).float()) else { return Ok(bits) };
        if freedom == SETTLED {
            return Ok(bits);
        }
        let [new_payload, new_sign] = [freedom.payload, freedom.sign].map(|is_free| {
            let changes = self.terms.variable(Sort::Bool);
            self.terms.and(is_free, changes)
        });
        let other = Scalar::float(ty, f64::from_bits(u64::MAX)).ok_or(Stop::Declines)?;
        let other = self.terms.known(Val::Scalar(other));
        let other = self.on_terms("copysign", &[other, bits])?;
        let bits = self.terms.choose(new_payload, other, bits);
        let negated = self.on_terms("neg", &[bits])?;
        Ok(self.terms.choose(new_sign, negated, bits))
    }

    /// When whatever `new` may be is something that `old` may be.
    ///
    /// Where `is_pinned`, the source has taken a computed NaN apart, and each has the bits that the folder gives it.
    pub(super) fn refines(&mut self, old: Term, new: Term, is_pinned: Term) -> Flow<Term> {
        if old == new {
            return Ok(TRUE);
        }
        if let Some(float) = self.terms.reinterpreted(old)
            && self.freedom(float)? != SETTLED
        {
            let ty = self.terms.known(Val::Type(self.terms.sort(float).float().ok_or(Stop::Declines)?));
            let new = self.on_terms("bitcast", &[new, ty])?;
            return self.refines(float, new, FALSE);
        }
        if self.terms.sort(old).float().is_none() {
            return Ok(self.terms.same(old, new));
        }
        let (may, Freedom { sign, payload }) = (self.freedom(old)?, self.freedom(new)?);
        let [has_sign, has_payload] = [sign, payload].map(|is_free| {
            let is_free = self.terms.choose(is_pinned, FALSE, is_free);
            self.terms.not(is_free)
        });
        if let Node::Computed(_) = self.terms.node(old) {
            // Only a sign that was copied from a NaN is free in a number.
            let has_sign = if sign == payload { TRUE } else { self.terms.or(may.sign, has_sign) };
            let same = self.terms.same(old, new);
            return Ok(self.terms.and(same, has_sign));
        }
        if may == SETTLED {
            let same = self.on_terms("eq", &[old, new])?;
            return Ok(self.terms.all([same, has_sign, has_payload]));
        }
        let one = self.terms.known(Val::float(1.0));
        let sizes = [self.on_terms("copysign", &[old, one])?, self.on_terms("copysign", &[new, one])?];
        let signs = [self.on_terms("sign_bit", &[old])?, self.on_terms("sign_bit", &[new])?];
        let (same_size, same_sign) = (self.on_terms("eq", &sizes)?, self.terms.iff(signs[0], signs[1]));
        let (same_size, same_sign) = (self.terms.and(same_size, has_payload), self.terms.and(same_sign, has_sign));
        let is_nan = self.on_terms("is_nan", &[new])?;
        let (size_fits, sign_fits) =
            (self.terms.choose(may.payload, is_nan, same_size), self.terms.or(may.sign, same_sign));
        Ok(self.terms.and(size_fits, sign_fits))
    }
}
