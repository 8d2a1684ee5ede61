//! Runs expressions on terms. Whatever could make one decline is kept as a condition, so none is overlooked.

use std::rc::Rc;

use mg_ir::rt::builtins::Builtin;
use mg_ir::rt::{Traits, Val};
use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::term::{Function, Head, Term};
use crate::evaluate::Evaluator;
use crate::model::{Body, Expr, Model, Target};

// Past these limits a value is just unknown.
const MAX_SIZE: usize = 1000;
const MAX_DEPTH: usize = 64;

/// The variables of one question about some rules.
#[derive(Clone)]
pub(super) struct World<'a> {
    pub model: &'a Model,
    pub target: Option<&'a Target>,
    pub budget: &'a Budget,
    /// What must be true for all that has run so far not to decline.
    pub conditions: Vec<Term>,
    /// The attributes of ops that are constants with a type.
    pub constants: Vec<Term>,
    /// Whether a value that no pattern describes is a function's argument, as it may be in an example.
    pub is_example: bool,
    /// Whether the code being run belongs to a declaration, and so neither reads nor builds IR.
    pub in_declaration: bool,
    /// By the number of a variable, and whether its type is meant.
    pub solved: FxHashMap<(usize, bool), Term>,
    /// The [bits](Term::variables) of those variables.
    pub solved_bits: u128,
    variables: usize,
    depth: usize,
}

/// What is not modelled. It stands for any value, and may decline.
pub(super) struct Unknown;

impl<'e> Evaluator<'e> for World<'_> {
    type Value = Term;
    type Local = Option<Term>;
    type Stop = Unknown;

    fn eval(&mut self, expr: &Expr, locals: &mut [Option<Term>]) -> Result<Term, Unknown> {
        Ok(self.value(expr, locals))
    }

    fn literal(&mut self, val: Val) -> Term {
        Term::Literal(val)
    }

    fn local(&mut self, local: &Option<Term>) -> Result<Term, Unknown> {
        local.clone().ok_or(Unknown)
    }

    fn list(&mut self, items: Vec<Term>) -> Term {
        self.make(Head::List, items)
    }

    fn builtin(&mut self, builtin: &'static Builtin, args: Vec<Term>) -> Result<Term, Unknown> {
        let function = Function(builtin);
        let finish = if function.is_total() { Self::make } else { Self::partial };
        Ok(finish(self, Head::Builtin(function), args))
    }

    fn call_function(&mut self, function: usize, args: Vec<Term>) -> Result<Term, Unknown> {
        Ok(self.function(function, args))
    }

    fn guard(&mut self, condition: Term) -> Result<(), Unknown> {
        self.need(condition);
        Ok(())
    }

    fn items(&mut self, _: Vec<Term>) -> Result<Vec<Rc<[Term]>>, Unknown> {
        Err(Unknown)
    }

    fn choose(&mut self, condition: Term, arms: &[Expr], locals: &mut [Option<Term>]) -> Result<Term, Unknown> {
        if let Term::Literal(Val::Bool(holds)) = condition {
            return self.eval(&arms[usize::from(!holds)], locals);
        }
        let [yes, no] = [(&arms[0], condition.clone()), (&arms[1], condition.not())].map(|(arm, taken)| {
            let (value, needs) = self.apart(|world| world.value(arm, locals));
            needs.into_iter().for_each(|need| self.need_that(Head::If, vec![taken.clone(), need, Term::TRUE]));
            value
        });
        Ok(self.make(Head::If, vec![condition, yes, no]))
    }
}

impl<'a> World<'a> {
    pub(super) fn new(model: &'a Model, target: Option<&'a Target>, budget: &'a Budget) -> Self {
        let (conditions, constants, solved) = Default::default();
        Self {
            model,
            target,
            budget,
            conditions,
            constants,
            is_example: false,
            in_declaration: false,
            solved,
            solved_bits: 0,
            variables: 0,
            depth: 0,
        }
    }

    pub(super) fn fresh(&mut self) -> Term {
        self.variables += 1;
        Term::Var(self.variables)
    }

    pub(super) fn fresh_type(&mut self) -> Term {
        self.variables += 1;
        Term::TypeVar(self.variables)
    }

    /// The value of something that is not modelled, and so may decline.
    pub(super) fn unknown(&mut self) -> Term {
        let condition = self.fresh();
        self.conditions.push(condition);
        self.fresh()
    }

    pub(super) fn need(&mut self, condition: Term) {
        if condition != Term::TRUE {
            self.conditions.push(condition);
        }
    }

    pub(super) fn need_that(&mut self, head: Head, args: Vec<Term>) {
        let condition = self.make(head, args);
        self.need(condition);
    }

    /// A term that may have no value.
    pub(super) fn partial(&mut self, head: Head, args: Vec<Term>) -> Term {
        let term = self.make(head, args);
        self.need_that(Head::Defined, vec![term.clone()]);
        term
    }

    /// Runs `work`, and takes the conditions that it adds.
    pub(super) fn apart<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> (R, Vec<Term>) {
        let mark = self.conditions.len();
        (work(self), self.conditions.split_off(mark))
    }

    /// Runs `work` one level deeper, unless a limit is reached.
    pub(super) fn descend<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> Option<R> {
        (self.budget.spend(1) && self.depth < MAX_DEPTH).then_some(())?;
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        Some(result)
    }

    pub(super) fn call(&mut self, body: &Body, args: Vec<Term>) -> Term {
        self.run(body, args).unwrap_or_else(|Unknown| self.unknown())
    }

    pub(super) fn value(&mut self, expr: &Expr, locals: &mut [Option<Term>]) -> Term {
        let value = self.descend(|world| match expr {
            Expr::Declaration(index) => Ok(Term::node(Head::Declaration(*index), Vec::new())),
            Expr::Option(option) => Ok(Term::node(Head::Option(*option), Vec::new())),
            Expr::Builtin(builtin, _) if crate::check::stages(builtin) => Err(Unknown),
            Expr::Build(build) => world.build(build, locals).ok_or(Unknown),
            Expr::Map(..) | Expr::Fold(..) if world.in_declaration => {
                let read = locals.iter().zip(expr.reads(locals.len())).filter(|(_, is_read)| *is_read);
                Ok(world.partial(Head::Loop(expr), read.filter_map(|(value, _)| value.clone()).collect()))
            }
            Expr::Map(..) | Expr::Fold(..) | Expr::NewBlock | Expr::Label(_) => Err(Unknown),
            Expr::Apply(..) | Expr::Primitive(..) | Expr::Closure(..) => Err(Unknown),
            _ => world.step(expr, locals),
        });
        value.and_then(Result::ok).unwrap_or_else(|| self.unknown())
    }

    pub(super) fn function(&mut self, function: usize, args: Vec<Term>) -> Term {
        match &self.model.functions[function].body {
            Ok(body) => self.call(body, args),
            Err(_) => self.partial(Head::Extern(function), args),
        }
    }

    /// The simplest term for a node.
    pub(super) fn make(&mut self, head: Head, mut args: Vec<Term>) -> Term {
        if let (Head::Builtin(function), Some(first)) = (&head, args.first_mut())
            && function.0.signature.starts_with("(typed")
        {
            *first = self.type_of(first);
        }
        self.budget.spend(1);
        let simpler = match (&head, &args[..]) {
            (Head::Builtin(function), _) => self.simplify(*function, &args),
            (Head::If, [Term::Literal(Val::Bool(holds)), yes, no]) => Some(if *holds { yes } else { no }.clone()),
            (Head::If, [_, yes, no]) if yes == no => Some(yes.clone()),
            (Head::Same, [a, b]) if a == b => Some(Term::TRUE),
            (Head::Same, [Term::Literal(Val::Type(_)), Term::Literal(Val::Type(_))]) => Some(Term::FALSE),
            (Head::Defined | Head::Stores(..), [known])
                if known.split().is_some_and(|(head, _)| *head == Head::List) =>
            {
                Some(Term::TRUE)
            }
            (Head::Defined | Head::Stores(..), [Term::Literal(_) | Term::TypeVar(_)]) => Some(Term::TRUE),
            (Head::Constant, [_, Term::Literal(_)]) => Function::named("constant").compute(&args),
            _ => None,
        };
        Some(simpler.unwrap_or_else(|| Term::node(head, args)))
            .filter(|term| term.size() <= MAX_SIZE)
            .unwrap_or_else(|| self.fresh())
    }

    fn simplify(&mut self, function: Function, args: &[Term]) -> Option<Term> {
        match (function.0.name, args) {
            ("r#type", [ty]) => Some(ty.clone()),
            ("types", [results]) if let Some((Head::Pick(None), [op])) = results.split() => {
                self.is_undeclared(op).then(|| self.type_of(op))
            }
            ("not", [inner]) => Some(inner.not()),
            ("lowered", [ty]) => self.lower(ty),
            ("eq", [a, b]) if a == b => Some(Term::TRUE),
            ("lt", [a, b]) if a == b => Some(Term::FALSE),
            ("is_constant", [Term::Var(_)]) if self.is_example => Some(Term::FALSE),
            ("is_constant", [value]) => {
                let op = Some(&self.model.ops[value.op()?.0.op]).filter(|op| op.is_declared())?;
                Some(Term::Literal(Val::Bool(op.traits.contains(Traits::CONSTANT))))
            }
            _ => function.compute(args),
        }
    }

    pub(super) fn is_undeclared(&self, term: &Term) -> bool {
        term.op().is_some_and(|(layout, _)| !self.model.ops[layout.op].is_declared())
    }

    /// For an undeclared op, one term stands for the types of all its results.
    pub(super) fn type_of(&mut self, term: &Term) -> Term {
        let function = || Function::named("r#type");
        match (term, term.split()) {
            (Term::Var(var) | Term::TypeVar(var), _) => self.resolve(&Term::TypeVar(*var)),
            (_, Some((Head::Op(_) | Head::Constant, args))) => args[1].clone(),
            (_, Some((Head::Builtin(function), _))) if function.0.signature.ends_with("-> type") => term.clone(),
            _ => function()
                .compute(std::slice::from_ref(term))
                .unwrap_or_else(|| Term::node(Head::Builtin(function()), vec![term.clone()])),
        }
    }

    pub(super) fn lowered(&mut self, ty: Term) -> Term {
        self.lower(&ty).unwrap_or_else(|| self.partial(Head::Builtin(Function::named("lowered")), vec![ty]))
    }

    /// What the type rules make of `ty`, if that is certain.
    fn lower(&mut self, ty: &Term) -> Option<Term> {
        let rules = self.target.map_or(&[][..], |target| &target.type_rules);
        if rules.is_empty() {
            return Some(ty.clone());
        }
        for &rule in rules.iter().filter(|_| matches!(ty, Term::Literal(_))) {
            let (lowered, needs) = self.apart(|world| world.call(&world.model.type_rules[rule], vec![ty.clone()]));
            if !needs.contains(&Term::FALSE) {
                return needs.is_empty().then_some(lowered);
            }
        }
        None
    }
}
