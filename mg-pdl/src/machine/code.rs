//! Runs expressions. The arms of a choice on terms are merged if they only compute, and are else two paths.

use std::rc::Rc;

use mg_ir::rt::builtins::Builtin;
use mg_ir::rt::{Code, Cx, Val};

use super::{Datum, Flow, Machine, Stop, Word};
use crate::evaluate::{Evaluator, Listed};
use crate::model::Expr;
use crate::symbolic::term::{FALSE, Node, Sort, TRUE, Term};

impl Evaluator<'static> for Machine<'_> {
    type Value = Datum;
    type Local = Datum;
    type Stop = Stop;

    fn eval(&mut self, expr: &'static Expr, locals: &mut [Datum]) -> Flow<Datum> {
        match expr {
            Expr::Primitive(primitive, args) => self.primitive(*primitive, args, locals),
            Expr::Declaration(index) => {
                self.meanings.parametrics[*index].map(|def| Val::Declaration(def).into()).ok_or(Stop::Declines)
            }
            Expr::Option(_) | Expr::Build(_) | Expr::NewBlock | Expr::Label(_) => Err(Stop::Declines),
            _ => self.step(expr, locals),
        }
    }

    fn literal(&mut self, val: Val) -> Datum {
        if let Val::List(..) = val { Datum::List(Rc::default()) } else { Datum::Known(val) }
    }

    fn local(&mut self, local: &Datum) -> Flow<Datum> {
        Ok(local.clone())
    }

    fn list(&mut self, items: Vec<Datum>) -> Datum {
        Datum::List(items.into())
    }

    fn builtin(&mut self, builtin: &'static Builtin, args: Vec<Datum>) -> Flow<Datum> {
        self.apply(builtin, &args)
    }

    fn call_function(&mut self, index: usize, args: Vec<Datum>) -> Flow<Datum> {
        let function = &self.meanings.model.functions[index];
        match (&function.body, self.meanings.externs[index]) {
            (Ok(body), _) => self.run(body, args),
            (_, Some(code)) if args.iter().all(Datum::is_closed) => self.call_rust(code, &args),
            _ => self.unsupported(format_args!("relies on `{}`, which is written in Rust", function.name)),
        }
    }

    fn guard(&mut self, condition: Datum) -> Flow<()> {
        self.condition(&condition).and_then(|holds| self.require(holds))
    }

    fn items(&mut self, lists: Vec<Datum>) -> Flow<Vec<Rc<[Datum]>>> {
        let lists: Vec<_> = lists.iter().map(|list| self.items_of(list)).collect::<Flow<_>>()?;
        lists.iter().all(|list| list.len() == lists[0].len()).then_some(lists).ok_or(Stop::Declines)
    }

    fn choose(&mut self, condition: Datum, arms: &'static [Expr], locals: &mut [Datum]) -> Flow<Datum> {
        let condition = self.condition(&condition)?;
        self.branch(condition, |this, arm| this.eval(&arms[arm], locals))
    }
}

impl Machine<'_> {
    fn call_rust(&mut self, code: Code, args: &[Datum]) -> Flow<Datum> {
        Datum::through(&mut Cx::new(&mut self.lists), code, args).ok_or(Stop::Declines)
    }

    pub(super) fn items_of(&mut self, list: &Datum) -> Flow<Rc<[Datum]>> {
        if let Datum::List(items) = self.force(list)? { Ok(items) } else { Err(Stop::Declines) }
    }

    /// Notes that the code being run has no value where `condition` holds.
    pub(super) fn fail_if(&mut self, condition: Term) {
        let here = self.terms.and(self.path, condition);
        self.fails = self.terms.or(self.fails, here);
    }

    /// Has no value unless `condition` holds.
    pub(super) fn require(&mut self, condition: Term) -> Flow<()> {
        if condition == FALSE {
            return Err(Stop::Declines);
        }
        let broken = self.terms.not(condition);
        self.fail_if(broken);
        Ok(())
    }

    /// Runs code whose failure is not its caller's. Gives its result, unless it never has one, and when it has none.
    pub(super) fn apart<T>(&mut self, work: impl FnOnce(&mut Self) -> Flow<T>) -> (Flow<Option<T>>, Term) {
        let outer = std::mem::replace(&mut self.fails, FALSE);
        let result = work(self);
        match (result, std::mem::replace(&mut self.fails, outer)) {
            (Err(Stop::Declines), _) => (Ok(None), TRUE),
            (result, fails) => (result.map(Some), fails),
        }
    }

    /// What `work` gives, or poison of type `ty` where it has no value.
    pub(super) fn or_poison(&mut self, ty: mg_ir::Type, work: impl FnOnce(&mut Self) -> Flow<Datum>) -> Flow<Datum> {
        let (result, fails) = self.apart(work);
        match result? {
            Some(result) => self.poison_if(fails, result, ty),
            None => self.poison(ty),
        }
    }

    pub(super) fn poison_if(&mut self, condition: Term, datum: Datum, ty: mg_ir::Type) -> Flow<Datum> {
        match condition {
            FALSE => Ok(datum),
            TRUE => self.poison(ty),
            _ => self.poison(ty).map(|poison| self.merge(condition, poison, datum)),
        }
    }

    /// Refuses what changes the state of the run, while arms are merged.
    pub(super) fn act(&mut self) -> Flow<()> {
        self.has_acted = true;
        if self.is_merging { Err(Stop::Split) } else { Ok(()) }
    }

    /// Whether `condition` holds on this path, if that has been decided.
    fn decided(&self, condition: Term) -> Option<bool> {
        match (condition, self.terms.node(condition)) {
            (TRUE | FALSE, _) => Some(condition == TRUE),
            (_, &Node::If([negated, FALSE, TRUE])) => self.decided(negated).map(|holds| !holds),
            _ => self.facts.iter().find(|(known, _)| *known == condition).map(|&(_, holds)| holds),
        }
    }

    /// Whether `condition` holds on this path. Another has the other answer.
    pub(crate) fn decide(&mut self, condition: Term) -> Flow<bool> {
        if let Some(holds) = self.decided(condition) {
            return Ok(holds);
        }
        if let Node::If([negated, FALSE, TRUE]) = *self.terms.node(condition) {
            return self.decide(negated).map(|holds| !holds);
        }
        self.act()?;
        let holds = self.trail.choose(2) == 1;
        self.facts.push((condition, holds));
        Ok(holds)
    }

    /// Runs `work` as code that is reached only where `condition` holds. `None` if it never has a value.
    pub(crate) fn supposing<T>(&mut self, condition: Term, work: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<Option<T>> {
        let outer = (self.path, std::mem::replace(&mut self.is_merging, true));
        self.path = self.terms.and(self.path, condition);
        let result = work(self);
        (self.path, self.is_merging) = outer;
        if let Err(Stop::Declines) = result {
            self.fail_if(condition);
            return Ok(None);
        }
        result.map(Some)
    }

    /// What arm 0 gives where `condition` holds, and arm 1 elsewhere.
    pub(super) fn branch(
        &mut self,
        condition: Term,
        mut arm: impl FnMut(&mut Self, usize) -> Flow<Datum>,
    ) -> Flow<Datum> {
        if let Some(holds) = self.decided(condition) {
            return arm(self, usize::from(!holds));
        }
        let otherwise = self.terms.not(condition);
        let both = (self.supposing(condition, |this| arm(this, 0)))
            .and_then(|first| Ok((first, self.supposing(otherwise, |this| arm(this, 1))?)));
        match both {
            Ok((Some(a), Some(b))) => Ok(self.merge(condition, a, b)),
            Ok((a, b)) => a.or(b).ok_or(Stop::Declines),
            Err(Stop::Split) => self.decide(condition).and_then(|holds| arm(self, usize::from(!holds))),
            Err(stop) => Err(stop),
        }
    }

    /// When `datum` is poison, that poison, and what it is elsewhere.
    pub(super) fn split_poison(datum: &Datum) -> (Term, Option<&Datum>, Option<&Datum>) {
        match datum {
            Datum::Poison(..) => (TRUE, Some(datum), None),
            Datum::Either(condition, both) if matches!(both[0], Datum::Poison(..)) => {
                (*condition, Some(&both[0]), Some(&both[1]))
            }
            _ => (FALSE, None, Some(datum)),
        }
    }

    pub(super) fn merge(&mut self, condition: Term, a: Datum, b: Datum) -> Datum {
        let ((a_when, a_poison, a_rest), (b_when, b_poison, b_rest)) = (Self::split_poison(&a), Self::split_poison(&b));
        if let Some(poison) = a_poison.or(b_poison).cloned() {
            let rest = match (a_rest.cloned(), b_rest.cloned()) {
                (Some(a), Some(b)) => self.merge(condition, a, b),
                (Some(rest), None) | (None, Some(rest)) => rest,
                (None, None) => return poison,
            };
            return Datum::Either(self.terms.choose(condition, a_when, b_when), Rc::new([poison, rest]));
        }
        // A literal has no type until it meets one, and an address must show its allocation.
        let is_address = |datum| Word::of(datum).is_some_and(|word| self.allocation_at(word).is_some());
        let sort = |datum: &Datum| match *datum {
            Datum::Open(_, sort) => Some(sort),
            Datum::Known(Val::Bool(_)) => Some(Sort::Bool),
            Datum::Known(Val::Scalar(scalar)) => Some(Sort::Scalar(scalar.ty())),
            _ => None,
        };
        let is_int = |datum: &Datum| matches!(datum, Datum::Known(Val::Int(_)));
        let common = match (sort(&a), sort(&b)) {
            _ if a.known().is_some() && a.known() == b.known() => return a,
            _ if is_address(&a) || is_address(&b) => None,
            (Some(Sort::Int), None) if is_int(&b) => Some(Sort::Int),
            (None, Some(Sort::Int)) if is_int(&a) => Some(Sort::Int),
            (own, other) => own.filter(|_| own == other),
        };
        match common.and_then(|sort| Some((sort, self.term(&a)?, self.term(&b)?))) {
            Some((sort, a, b)) => {
                let merged = self.terms.choose(condition, a, b);
                self.of_term(merged, sort)
            }
            None => Datum::Either(condition, Rc::new([a, b])),
        }
    }

    /// The term of a number.
    pub(crate) fn term(&mut self, datum: &Datum) -> Option<Term> {
        match *datum {
            _ if let Some(word) = Word::of(datum) => {
                let word = self.simplified(word);
                Some(self.word_term(word))
            }
            Datum::Known(val) => Some(self.terms.known(val)),
            Datum::Open(term, _) => Some(term),
            _ => None,
        }
    }

    pub(super) fn of_term(&self, term: Term, sort: Sort) -> Datum {
        match self.terms.value(term).map(Datum::Known) {
            Some(known) => Word::of(&known).map_or(known, |word| word.as_sort(sort)),
            None => Datum::Open(term, sort),
        }
    }
}
