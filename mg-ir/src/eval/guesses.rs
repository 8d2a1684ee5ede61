//! Whether a check that fails could hold, were its unknown types known.
//!
//! The check is run again with a guess for each answer that an unknown type withholds, until some guesses satisfy it or
//! all have been tried. So a check that fails for another reason fails for every guess.

use std::cell::{Cell, RefCell};

use super::{Cx, Val};
use crate::{Type, TypeKind};

/// Beyond these, a check has the benefit of the doubt.
const MAX_RUNS: usize = 256;
const MAX_QUESTIONS: usize = 64;

/// The name of a function, and the types that it is asked about.
type Question = (&'static str, Type, Type);

#[derive(Default)]
pub(crate) struct Guesses {
    /// In the order asked. Each is true first, and false once all after it have been tried.
    answers: RefCell<Vec<(Question, bool)>>,
    /// Whether an unknown type has stood in for its elements, which may then be anything.
    is_vague: Cell<bool>,
    /// Whether something was computed from what is unknown, in a way that no guess can make up for.
    is_blind: Cell<bool>,
}

impl Guesses {
    /// Whether `check` succeeds for some guesses.
    pub(crate) fn satisfy(mut check: impl FnMut(&mut Cx, &Self) -> bool) -> bool {
        let (guesses, mut lists) = (Self::default(), Vec::new());
        for _ in 0..MAX_RUNS {
            guesses.is_vague.set(false);
            let cx = &mut Cx { guesses: Some(&guesses), ..Cx::new(&mut lists) };
            if check(cx, &guesses) || guesses.is_blind.get() {
                return true;
            }
            let mut answers = guesses.answers.borrow_mut();
            while answers.pop_if(|(_, answer)| !*answer).is_some() {}
            let Some((_, answer)) = answers.last_mut() else { return false };
            *answer = false;
        }
        true
    }

    pub(super) fn answer(&self, question: Question) -> bool {
        let mut answers = self.answers.borrow_mut();
        if let Some(&(_, answer)) = answers.iter().find(|(asked, _)| *asked == question) {
            return answer;
        }
        match answers.len() < MAX_QUESTIONS {
            true => answers.push((question, true)),
            false => self.is_blind.set(true),
        }
        true
    }

    /// Whether `given` may be the type that a declaration has computed as `wanted`.
    pub(crate) fn allow(&self, wanted: Type, given: Type) -> bool {
        wanted == given || (given.is_unknown() || self.is_vague.get()) && self.may_be_same(wanted, given)
    }

    fn may_be_same(&self, a: Type, b: Type) -> bool {
        match (a.is_opaque(), b.is_opaque()) {
            _ if a == b => true,
            (true, true) => self.is_vague.get(),
            (true, false) | (false, true) => true,
            (false, false) => {
                let are_memrefs = [a, b].iter().all(|ty| matches!(ty.kind(), TypeKind::MemRef { .. }));
                let may_share_layout = are_memrefs && (a.has_unknown_layout() || b.has_unknown_layout());
                a.is_shaped()
                    && b.is_shaped()
                    && (a.with_element(b.element()) == b || may_share_layout && a.shape() == b.shape())
                    && self.may_be_same(a.element(), b.element())
            }
        }
    }

    /// Whether two values that differ are guessed to be equal all the same.
    pub(super) fn equate(&self, cx: &Cx, a: Val, b: Val) -> bool {
        match (a, b) {
            _ if a == b => true,
            (Val::Type(a), Val::Type(b)) => self.may_be_same(a, b) && self.answer(("eq", a, b)),
            (Val::List(_, m), Val::List(_, n)) => {
                m == n && cx.spread(&a).iter().zip(cx.spread(&b)).all(|(&a, &b)| self.equate(cx, a, b))
            }
            (Val::Attr(attr), other) | (other, Val::Attr(attr)) => attr.is_opaque() && other != Val::Absent,
            _ => false,
        }
    }
}

impl Cx<'_> {
    /// Notes that the elements of `ty` have been asked for.
    #[inline]
    pub(super) fn look_at_elements(&self, ty: Type) {
        self.guesses.filter(|_| ty.is_opaque()).inspect(|guesses| guesses.is_vague.set(true));
    }

    /// Whether `ty` is taken for the declared type `mnemonic`. One that is kept as text is none, but its elements may be.
    #[inline]
    pub(super) fn guess_element(&self, mnemonic: &'static str, ty: Type) -> bool {
        self.guesses
            .is_some_and(|guesses| ty.is_opaque() && guesses.is_vague.get() && guesses.answer((mnemonic, ty, ty)))
    }

    /// Notes that something is computed from a type or an attribute, which may be unknown.
    #[inline]
    pub(super) fn rely_on(&self, is_unknown: impl FnOnce() -> bool) {
        self.guesses.filter(|_| is_unknown()).inspect(|guesses| guesses.is_blind.set(true));
    }
}
