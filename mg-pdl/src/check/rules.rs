//! Whole rules: a source pattern, guards and a result that must agree with each other.

use mg_ir::rt::{Traits, Val};

use super::Checker;
use super::calls::builtin;
use super::choices::Choices;
use super::expansion::parts;
use super::exprs::{Typer, Want};
use super::passes::Container;
use super::pattern::Matching;
use super::roots::Roots;
use super::statements::Steps;
use crate::lint::RuleNotes;
use crate::model::{Body, Builds, Expr, Model, Node, Part, Pattern, Rule, Shape, Ty, TypeSpec};
use crate::plan::{MAX_ORIENTATIONS, MAX_TESTS};
use crate::report::counted;
use crate::syntax::ast::{self, ExprKind, Item, Statement};

impl<'a> Checker<'a> {
    pub(super) fn rule(&mut self, item: &'a Item, rule: &'a ast::Rule, container: &mut Container) {
        self.check_placement(rule, container);
        let (first, mut choices, mut ways) = (self.model.rules.len(), Choices::default(), 0);
        loop {
            let mark = self.faults.len();
            self.way(item, rule, container, &mut choices, first);
            for fault in self.faults[mark..].iter_mut().filter(|fault| fault.code() == "unbound") {
                choices.places.iter().for_each(|&place| _ = fault.related(place, "with this alternative"));
            }
            let Some(checked) = self.model.rules.last().filter(|_| self.faults.len() == mark) else { return };
            let orders = 1 << checked.nodes.iter().filter(|node| node.commutes).count();
            self.expanded += self.family.map_or(0, |_| orders - usize::from(ways == 0));
            ways += orders;
            if !choices.advance() {
                return;
            } else if ways >= MAX_ORIENTATIONS {
                let message = format!("this pattern has more than the limit of {MAX_ORIENTATIONS} ways to match");
                self.fault("limit", rule.source.span, message)
                    .help("match a part with a variable, and test that with `is`");
                return;
            }
        }
    }

    /// Adds the rule that one choice of alternatives makes. The first of those is at `first`.
    fn way(
        &mut self,
        item: &'a Item,
        rule: &'a ast::Rule,
        container: &mut Container,
        choices: &mut Choices,
        first: usize,
    ) {
        let (name, benefit) =
            (self.rule_name(item, rule), rule.benefit.as_ref().map_or(1, |benefit| self.count(benefit)));
        let mark = self.faults.len();
        let (first_binding, quotes) = (self.notes.bindings.len(), self.notes.quotes);
        let Some(roots) = self.roots(&rule.source, choices, container.lowering.is_some()) else { return };
        let source = roots.patterns[roots.first].clone();
        let ExprKind::Op(root) = &source.kind else { return };
        let mut typer = Typer::new(self);
        typer.is_ordered = rule.ordered;
        typer.bring_settings(container);
        typer.root_names = roots.ops().filter_map(|root| Some(root.binding.as_ref()?.text.clone())).collect();
        let class = typer.checker.op_class(&root.name, root.is_quoted);
        let mut matching = Matching::new(&mut typer, choices);
        class.into_iter().for_each(|class| matching.class_root(class, &source));
        let is_known = class.is_some() || matching.op(root, source.span, None).is_some();
        let mut steps = matching.finish(roots.others(), &rule.guards);
        let condition = |condition: &Option<ast::Expr>| match condition {
            Some(condition) => typer.expect(condition, Ty::Bool),
            None => Expr::Literal(Val::Bool(true)),
        };
        let inexact: Vec<Expr> = rule.inexact.iter().map(condition).collect();
        typer.may_build = true;
        let result = if is_known && roots.patterns.len() > 1 {
            typer.joint_replacement(&roots, &rule.result, &mut steps)
        } else if is_known {
            typer.replacement(&rule.result)
        } else {
            typer.expr(&rule.result, &Want { ty: Some(Ty::Any), types: Some(Expr::ABSENT) }).0
        };

        let Typer { locals, mut nodes, .. } = typer;
        if container.lowering.is_some() {
            self.refuse_updates(&rule.result);
        }
        if self.faults.len() > mark {
            let (name, _) = self.substituted_word(&root.name, root.is_quoted);
            let root = self.ops_named(&name).first().copied();
            self.notes.faulty_roots.extend(container.lowering.is_some().then_some(root));
            self.notes.faults_in_rules += self.faults.len() - mark;
            return;
        }
        let has_guard = steps.iter().any(|(_, step)| matches!(step, Expr::Guard(..)));
        let expr = Expr::Let(steps, Box::new(result));
        let with_params = |expr: Expr| {
            let read = expr.reads(locals.len());
            let params = (0..locals.len()).filter(|&local| read[local] && binds(&nodes, local) > 0).collect();
            Body { locals: locals.clone(), params, expr }
        };
        let (body, inexact) = (with_params(expr), inexact.into_iter().map(with_params).collect::<Vec<_>>());
        prune(&mut nodes, locals.len(), |local| inexact.iter().chain([&body]).any(|code| code.params.contains(&local)));
        fix_symmetric(&self.model, &mut nodes, rule.ordered, has_guard);
        if self.is_within_limits(&nodes, &source) {
            let doc = self.doc(item);
            self.model.rules.push(Rule { name, doc, span: item.span, benefit, has_guard, nodes, body, inexact });
            self.notes.rules.push(RuleNotes {
                first_way: first,
                source: rule.source.span,
                result: rule.result.span,
                guards: rule.guards.iter().map(|guard| guard.span).collect(),
                bindings: first_binding..self.notes.bindings.len(),
                quotes_an_op: self.notes.quotes > quotes,
            });
            if container.name.is_some() { &mut container.rules } else { &mut self.model.loose_rules }
                .push(self.model.rules.len() - 1);
        }
    }

    fn check_placement(&mut self, rule: &ast::Rule, container: &Container) {
        let (message, help) = match (&*rule.keyword.text, container.lowering.is_some()) {
            _ if container.is_target => {
                ("a target holds no rules but `Type<...>`", "put the rule in a `pass ... to` this target")
            }
            ("Lower", false) => {
                ("`Lower` belongs in a pass that lowers to a target", "write `pass name to Target { ... }` around it")
            }
            ("Pat", true) => ("a pass that lowers to a target has only `Lower` rules", "write `Lower<...>`"),
            _ => return,
        };
        self.fault("misplaced", rule.keyword.span, message).help(help);
    }

    fn refuse_updates(&mut self, expr: &ast::Expr) {
        if let ExprKind::Update(_) = expr.kind {
            self.fault("misplaced", expr.span, "a lowering replaces each op, and cannot update one")
                .help("build the op anew with `..$r`, or with `rebuild`");
        }
        parts(expr).into_iter().for_each(|part| self.refuse_updates(part));
    }

    /// A rule with no name goes by its place.
    pub(super) fn rule_name(&mut self, item: &Item, rule: &'a ast::Rule) -> String {
        let file = &self.files[item.span.file];
        let Some(name) = &rule.name else {
            return format!("{}:{}", file.path.rsplit('/').next().unwrap_or_default(), file.line(item.span.start));
        };
        let first = *self.rule_names.entry((name.span.file, &name.text)).or_insert(name.span);
        if first != name.span {
            self.duplicate(name, first);
        }
        name.text.clone()
    }

    fn is_within_limits(&mut self, nodes: &[Node], source: &ast::Expr) -> bool {
        let commuting = nodes.iter().filter(|node| node.commutes).count();
        let tests: usize = nodes.iter().map(|node| 2 + node.shape.len() + node.parts.len()).sum();
        if commuting > MAX_ORIENTATIONS.ilog2() as usize {
            let message =
                format!("{commuting} commutative ops make more than the limit of {MAX_ORIENTATIONS} orders to match");
            self.fault("limit", source.span, message).help("add `, ordered` to match only the order written");
        } else if tests > MAX_TESTS {
            self.fault("limit", source.span, format!("this pattern has more than the limit of {MAX_TESTS} parts"));
        }
        commuting <= MAX_ORIENTATIONS.ilog2() as usize && tests <= MAX_TESTS
    }
}

impl Typer<'_, '_> {
    /// Checks the result of a rule against its root.
    fn replacement(&mut self, result: &ast::Expr) -> Expr {
        let root = &self.checker.model.ops[self.nodes[0].op];
        let count = root.result_count().or(self.nodes[0].shape.contains(&Shape::Results(1)).then_some(1));
        let (name, has_effects) =
            (root.name.clone(), (root.is_declared() || root.class.is_some()) && !root.traits.contains(Traits::PURE));
        if matches!(&result.kind, ExprKind::Name(name) if name == "erase") {
            return Expr::List(Vec::new());
        }
        let want = match count {
            Some(0) => Ty::list(Ty::Value).into(),
            Some(1) if !matches!(result.kind, ExprKind::List(_)) => {
                Want { ty: Some(Ty::Value), types: Some(builtin("type", [self.matched(0, Part::Result(0))])) }
            }
            _ => {
                Want { ty: Some(Ty::list(Ty::Value)), types: Some(builtin("types", [self.matched(0, Part::Results)])) }
            }
        };
        self.given(result, &want, count.map(|count| (format!("`{name}` has"), count)), has_effects.then_some(name))
    }

    /// The same, against several roots. `steps` have matched them.
    fn joint_replacement(&mut self, roots: &Roots, result: &ast::Expr, steps: &mut Steps) -> Expr {
        let ops = self.root_ops(roots);
        steps.push((None, builtin("take_roots", [Expr::List(ops.clone())])));
        if matches!(&result.kind, ExprKind::Name(name) if name == "erase") {
            return builtin("replace_roots", [Expr::List(Vec::new())]);
        }
        let checker = &*self.checker;
        let known = |root: &ast::OpExpr| {
            let (name, _) = checker.substituted_word(&root.name, root.is_quoted);
            checker.ops_named(&name).first().map(|&op| &checker.model.ops[op]).filter(|op| op.is_declared())
        };
        let count: Option<usize> = roots.ops().map(|root| known(root)?.result_count()).sum();
        let acting =
            roots.ops().filter_map(known).find(|op| !op.traits.contains(Traits::PURE)).map(|op| op.name.clone());
        let results = ops.into_iter().map(|op| builtin("op_results", [op])).reduce(|a, b| builtin("add", [a, b]));
        let types = results.filter(|_| count != Some(0)).map(|results| builtin("types", [results]));
        let want = Want { ty: Some(Ty::list(Ty::Value)), types };
        builtin(
            "replace_roots",
            [self.given(result, &want, count.map(|count| ("the roots have".into(), count)), acting)],
        )
    }

    /// Checks `result`, for roots that have `count` results. `acting` is one of them that may have effects.
    fn given(
        &mut self,
        result: &ast::Expr,
        want: &Want,
        count: Option<(String, usize)>,
        acting: Option<String>,
    ) -> Expr {
        let (checked, ty) = self.expr(result, want);
        if !ty.fits(&Ty::Value) && !ty.fits(&Ty::list(Ty::Option(Box::new(Ty::Value)))) {
            self.checker.mismatch(ty.item().unwrap_or(&ty), &Ty::Value, result.span);
        } else if let Some(((have, wanted), given)) =
            count.zip(self.value_count(result, &ty)).filter(|((_, wanted), given)| wanted != given)
        {
            self.fault("count", result.span, format!("{have} {}, but this gives {given}", counted(wanted, "result")))
                .help("give one value for each result, as in `[$a, $b]`, or `erase`");
        } else if let Some(name) = acting.filter(|_| self.builds < Builds::Effects && ty != Ty::Any) {
            let message = format!("`{name}` may have effects, and this result has none");
            self.fault("effect", result.span, message)
                .help("to drop its effects on purpose, write `erase`, or `{ erase; $value }`");
        }
        checked
    }

    /// How many values `result` gives, where that is plain to see.
    fn value_count(&self, result: &ast::Expr, ty: &Ty) -> Option<usize> {
        match &result.kind {
            _ if *ty == Ty::Value => Some(1),
            ExprKind::List(items) => {
                items.iter().all(|item| !matches!(item.kind, ExprKind::Spread(_))).then_some(items.len())
            }
            ExprKind::Block(statements) => match statements.last() {
                Some(Statement::Give(last)) => self.value_count(last, ty),
                _ => Some(0),
            },
            ExprKind::Op(op) if *ty != Ty::Any => {
                let (name, _) = self.checker.substituted_word(&op.name, op.is_quoted);
                self.checker.model.ops[*self.checker.ops_named(&name).first()?].result_count()
            }
            _ => None,
        }
    }
}

fn binds(nodes: &[Node], local: usize) -> usize {
    nodes.iter().flat_map(|node| &node.parts).filter(|(_, pattern)| *pattern == Pattern::Bind(local)).count()
}

/// Drops the bindings that are neither read nor repeated.
fn prune(nodes: &mut [Node], locals: usize, is_read: impl Fn(usize) -> bool) {
    let counts: Vec<usize> = (0..locals).map(|local| binds(nodes, local)).collect();
    for node in nodes {
        node.parts
            .retain(|(_, pattern)| !matches!(*pattern, Pattern::Bind(local) if counts[local] == 1 && !is_read(local)));
    }
}

/// Without guards, swapping two operands of one type that are only bound cannot turn a miss into a match.
fn fix_symmetric(model: &Model, nodes: &mut [Node], ordered: bool, has_guard: bool) {
    for index in 0..nodes.len() {
        let mut operands = nodes[index].parts.iter().filter(|(part, _)| matches!(part, Part::Operand(_)));
        let only_binds =
            operands.all(|(_, pattern)| matches!(*pattern, Pattern::Bind(local) if binds(nodes, local) == 1));
        let types: Vec<&TypeSpec> = model.ops[nodes[index].op].operands.iter().map(|operand| &operand.ty).collect();
        let share_type = matches!(types[..], [TypeSpec::Var(a), TypeSpec::Var(b)] if a == b)
            || matches!(types[..], [TypeSpec::Fixed(a), TypeSpec::Fixed(b)] if a == b);
        nodes[index].commutes &= !ordered && (has_guard || !only_binds || !share_type);
    }
}
