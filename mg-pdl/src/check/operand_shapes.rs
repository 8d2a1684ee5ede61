//! The operands, the successors and the result types of an op in a pattern in an expression.

use mg_ir::rt::{Arity, Traits};

use super::calls::builtin;
use super::conditions::Probe;
use super::operands::Arguments;
use super::shapes::{Shapes, int, is_spread};
use crate::model::{Expr, Ty};
use crate::report::{Span, counted};
use crate::syntax::ast::{self, ExprKind, Word};

impl Shapes<'_, '_, '_> {
    pub(super) fn operands(&mut self, index: usize, args: &Arguments, subject: &Expr, span: Span) {
        let op = &self.typer.checker.model.ops[index];
        let is_single = |group: usize| op.operands.get(group).is_some_and(|operand| operand.arity == Arity::One);
        let singles: Vec<bool> = (0..args.operands.len()).map(is_single).collect();
        let commute = op.traits.contains(Traits::COMMUTATIVE) && !self.typer.is_ordered;
        let is_declared = op.is_declared();
        let read = |how, group| match is_declared {
            true => builtin(how, [subject.clone(), int(group)]),
            false => builtin("op_operands", [subject.clone()]),
        };
        if let (true, &[[first], [second]]) = (commute, &args.operands[..]) {
            let locals = [(); 2].map(|()| self.typer.local("operand"));
            let ordered = |way: &Vec<Probe>, order: [usize; 2]| {
                let binds =
                    locals.into_iter().zip(order).map(|(local, group)| Probe::Bind(local, read("op_operand", group)));
                way.iter().cloned().chain(binds).collect()
            };
            self.ways = self.ways.iter().flat_map(|way| [ordered(way, [0, 1]), ordered(way, [1, 0])]).collect();
            self.pattern(first, Expr::Local(locals[0]), &Ty::Value);
            return self.pattern(second, Expr::Local(locals[1]), &Ty::Value);
        }
        for (group, patterns) in args.operands.iter().enumerate() {
            match singles[group] {
                true => self.pattern(&patterns[0], read("op_operand", group), &Ty::Value),
                false => self.operand_list(patterns, read("op_group", group), commute, span),
            }
        }
    }

    /// If the values `commute`, each single pattern takes any that is left, and a lone spread takes the rest.
    pub(super) fn operand_list(&mut self, patterns: &[ast::Expr], list: Expr, commute: bool, span: Span) {
        let (spreads, mut singles): (Vec<&ast::Expr>, Vec<_>) = patterns.iter().partition(|item| is_spread(item));
        if !commute || singles.is_empty() || spreads.len() > 1 {
            return self.list(patterns, list, &Ty::list(Ty::Value), span);
        }
        let list = self.keep(list);
        let length = builtin("len", [list.clone()]);
        self.add(Probe::Test(builtin(
            if spreads.is_empty() { "eq" } else { "le" },
            [int(singles.len()), length.clone()],
        )));
        // What takes anything goes last, so that it does not multiply the searches that fail.
        singles.sort_by_key(|pattern| matches!(pattern.kind, ExprKind::Variable(_) | ExprKind::Name(_)));
        let (places, mut taken) = (self.keep(builtin("range", [length])), Vec::<Expr>::new());
        for pattern in singles {
            let known = if let ExprKind::Variable(name) = &pattern.kind { self.typer.variable(name) } else { None };
            let known = known.map(|known| builtin("places_of", [list.clone(), known.value.clone()]));
            let at = self.search(known.unwrap_or_else(|| places.clone()));
            for other in &taken {
                self.add(Probe::Test(builtin("not", [builtin("eq", [at.clone(), other.clone()])])));
            }
            self.pattern(pattern, builtin("at", [list.clone(), at.clone()]), &Ty::Value);
            taken.push(at);
        }
        if let [ast::Expr { kind: ExprKind::Spread(rest), .. }] = spreads[..] {
            self.pattern(rest, builtin("all_but", [list, Expr::List(taken)]), &Ty::list(Ty::Value));
        }
    }

    pub(super) fn successors(&mut self, index: usize, patterns: &[ast::Expr], subject: &Expr) {
        for (at, pattern) in patterns.iter().enumerate() {
            let value = builtin("op_successor", [subject.clone(), int(at)]);
            match self.typer.checker.model.ops[index].successors[at].1 {
                Some(_) => self.list(std::slice::from_ref(pattern), value, &Ty::list(Ty::Successor), pattern.span),
                None => self.pattern(pattern, value, &Ty::Successor),
            }
        }
    }

    /// `^label(args)`
    pub(super) fn successor(&mut self, label: &Word, args: &[ast::Expr], subject: Expr) {
        let subject = self.keep(subject);
        self.variable(&format!("^{}", label.text), label.span, builtin("target", [subject.clone()]), &Ty::Block);
        self.list(args, builtin("arguments", [subject]), &Ty::list(Ty::Value), label.span);
    }

    /// What follows `->`: a list for the types of all `results`, or else a pattern for that of the only one.
    pub(super) fn result_types(&mut self, op: Option<usize>, pattern: &ast::Expr, results: Expr) {
        let mut first = self.typer.checker.substituted(pattern).into_owned();
        while let ExprKind::Operator(_, mut sides) = first.kind {
            first = self.typer.checker.substituted(&sides.remove(0)).into_owned();
        }
        if let ExprKind::List(_) = first.kind {
            return self.pattern(pattern, builtin("types", [results]), &Ty::list(Ty::Type));
        }
        let op = op.map(|index| &self.typer.checker.model.ops[index]);
        match op.and_then(|op| Some((op, op.result_count()?))) {
            Some((_, 1)) => {}
            Some((op, count)) => {
                let message = format!("`{}` has {}", op.name, counted(count, "result"));
                self.typer.fault("count", pattern.span, message).help("match their types with a list: `-> [$a, $b]`");
            }
            None => self.equal(builtin("len", [results.clone()]), int(1)),
        }
        let only = match results {
            Expr::List(mut only) => only.remove(0),
            all => builtin("at", [all, int(0)]),
        };
        self.pattern(pattern, builtin("type", [only]), &Ty::Type);
    }
}
