//! Source patterns: a tree of ops, whose leaves bind variables or demand literals.

use mg_ir::rt::{Arity, Traits, Val};

use super::Checker;
use super::choices::Choices;
use super::deferred::{Deferred, Destination};
use super::expansion::parts;
use super::exprs::Typer;
use super::operands::Arguments;
use super::shapes::is_spread;
use crate::model::{Class, Expr, Node, Part, Pattern, Presence, Shape, Ty};
use crate::report::{Span, counted};
use crate::syntax::ast::{self, ExprKind, OpExpr};

/// Checks one way of a source pattern.
pub(super) struct Matching<'t, 'c, 'a> {
    pub typer: &'t mut Typer<'c, 'a>,
    pub choices: &'t mut Choices,
    pub destinations: Vec<Destination>,
    pub deferred: Vec<Deferred>,
}

impl Checker<'_> {
    /// Reports what `expr`, which is a pattern, may have only where it builds an op.
    pub(super) fn refuse_building_parts(&mut self, expr: &OpExpr) {
        if let Some((span, Some(_))) = expr.rest {
            self.fault("misplaced", span, "in a pattern, write just `..` to allow any other attributes");
        }
    }

    /// Reports an op that cannot give an operand in a source pattern, whose ops are taken to run where the root is.
    pub(super) fn refuse_effects(&mut self, index: usize, span: Span) {
        let op = &self.model.ops[index];
        // The operands of an allocation describe its result wherever that is used, which those of a load do not.
        let only_allocates = op.traits.contains(Traits::REMOVABLE) && !op.traits.contains(Traits::READS);
        // A structured op has results only where it works on tensors.
        let gives_values = op.traits.contains(Traits::PURE) || op.traits.contains(Traits::STRUCTURED);
        if op.is_declared() && !gives_values && !only_allocates {
            let message = format!("`{}` may have effects, so it can only be the root of a pattern", op.name);
            self.fault("effect", span, message).help("match its result with a variable");
        }
    }

    /// Whether the rule being checked uses `$name` as an op, and never as a value.
    pub(super) fn is_only_an_op(&self, name: &str) -> bool {
        let mut pending: Vec<&ast::Expr> =
            self.current_rule.iter().flat_map(|rule| rule.guards.iter().chain([&rule.source, &rule.result])).collect();
        let mut is_op = false;
        while let Some(expr) = pending.pop() {
            let named = if let ExprKind::Name(name) = &expr.kind { self.substitution(name) } else { None };
            let expr = named.unwrap_or(expr);
            match &expr.kind {
                ExprKind::Variable(variable) if variable == name => return false,
                ExprKind::Field(subject, _) if matches!(&subject.kind, ExprKind::Variable(own) if own == name) => {
                    is_op = true;
                    continue;
                }
                ExprKind::Op(op) | ExprKind::Declare(op) | ExprKind::Update(op) => {
                    is_op |= matches!(expr.kind, ExprKind::Update(_)) && op.name.text == name;
                    is_op |= matches!(&op.rest, Some((_, Some(source))) if source.text == name);
                }
                _ => {}
            }
            pending.extend(parts(expr));
        }
        is_op
    }
}

impl Typer<'_, '_> {
    /// A part of a matched op that the pattern itself need not have named.
    pub(super) fn matched(&mut self, node: usize, part: Part) -> Expr {
        let bound = |(known, pattern): &(Part, Pattern)| {
            if let (true, Pattern::Bind(local)) = (*known == part, pattern) { Some(*local) } else { None }
        };
        Expr::Local(self.nodes[node].parts.iter().find_map(bound).unwrap_or_else(|| {
            let local = self.local(match part {
                Part::Result(_) | Part::Results => "root",
                Part::Itself => "op",
                Part::Group(_) | Part::OperandsFrom(_) => "operands",
                _ => "attr",
            });
            self.nodes[node].parts.push((part, Pattern::Bind(local)));
            local
        }))
    }
}

impl<'t, 'c, 'a> Matching<'t, 'c, 'a> {
    pub(super) fn new(typer: &'t mut Typer<'c, 'a>, choices: &'t mut Choices) -> Self {
        Self { typer, choices, destinations: Vec::new(), deferred: Vec::new() }
    }

    /// Adds the op `expr` to the pattern. `results` is how many its use requires; `None` if it is no operand.
    pub(super) fn op(&mut self, expr: &OpExpr, span: Span, results: Option<Shape>) -> Option<usize> {
        let checker = &mut *self.typer.checker;
        let Some((index, args)) =
            checker.op_named(&expr.name, expr.is_quoted).and_then(|op| Some((op, checker.arguments(op, expr, span)?)))
        else {
            self.excuse(expr);
            return None;
        };
        let (op, node) = (&checker.model.ops[index], self.typer.nodes.len());
        let (count, is_declared) = (op.result_count(), op.is_declared());
        let is_pair = matches!(args.operands.concat()[..], [ref a, ref b] if !is_spread(a) && !is_spread(b));
        let commutes = op.traits.contains(Traits::COMMUTATIVE) && is_pair;
        if results.is_some() {
            checker.refuse_effects(index, expr.name.span);
        }
        checker.refuse_building_parts(expr);
        let names_one = || !is_declared && expr.binding.as_ref().is_some_and(|name| !checker.is_only_an_op(&name.text));
        let results = results.or_else(|| names_one().then_some(Shape::Results(1)));
        let shape =
            results.filter(|_| count.is_none()).into_iter().chain((!is_declared).then_some(Shape::Plain)).collect();
        self.typer.nodes.push(Node { op: index, commutes, shape, parts: Vec::new() });

        self.operands(node, &args);
        self.attrs(node, &args, expr.rest.is_some());
        self.regions(node, args.regions);
        if let Some(pattern) = &expr.types {
            let results = match count {
                Some(1) => Expr::List(vec![self.typer.matched(node, Part::Result(0))]),
                _ => self.typer.matched(node, Part::Results),
            };
            let pattern = self.typer.checker.chosen(pattern, self.choices);
            self.deferred.push(Deferred::Types(index, results, pattern));
        }
        if let Some(name) = &expr.binding {
            let (part, ty) = match results {
                _ if count == Some(1) => (Part::Result(0), Ty::Value),
                Some(Shape::Results(1)) => (Part::Result(0), Ty::Value),
                _ => (Part::Results, Ty::list(Ty::Value)),
            };
            self.variable(node, part, &name.text, ty, name.span);
            self.typer
                .variables
                .iter_mut()
                .filter(|variable| variable.name == name.text)
                .for_each(|variable| variable.node = Some(node));
        }
        Some(node)
    }

    /// Binds the variables of a faulty pattern, so that their uses are not reported too.
    fn excuse(&mut self, expr: &OpExpr) {
        let mut pending: Vec<&ast::Expr> =
            expr.args.iter().chain(&expr.regions).chain(expr.attrs.iter().map(|(_, value)| value)).collect();
        expr.binding.iter().for_each(|name| _ = self.typer.bind(&name.text, Ty::Any, None));
        while let Some(expr) = pending.pop() {
            match &expr.kind {
                ExprKind::Variable(name) => _ = self.typer.bind(name, Ty::Any, None),
                ExprKind::Spread(inner) | ExprKind::Pick(inner, _) => pending.push(inner),
                ExprKind::Op(inner) => self.excuse(inner),
                ExprKind::Branch(label, args) => {
                    self.typer.bind(&format!("^{}", label.text), Ty::Any, None);
                    pending.extend(args);
                }
                _ => {}
            }
        }
    }

    fn operands(&mut self, node: usize, args: &Arguments) {
        let op = &self.typer.checker.model.ops[self.typer.nodes[node].op];
        let mut arities: Vec<Arity> = op.operands.iter().map(|operand| operand.arity).collect();
        let op_is_declared = op.is_declared();
        // The matcher itself tries both orders of two operands.
        let commute =
            op.traits.contains(Traits::COMMUTATIVE) && !self.typer.nodes[node].commutes && !self.typer.is_ordered;
        arities.resize(args.operands.len(), Arity::Variadic);
        let lists: Vec<bool> = op.successors.iter().map(|(_, list)| list.is_some()).collect();
        let first_varying = arities.iter().position(|arity| *arity != Arity::One).unwrap_or(arities.len());
        for (group, patterns) in args.operands.iter().enumerate() {
            match (patterns, patterns.first().map(|pattern| &pattern.kind)) {
                _ if group < first_varying => self.value(node, Part::Operand(group), &patterns[0]),
                _ if arities[group] == Arity::One => self.value(node, Part::Single(group), &patterns[0]),
                ([_, _, ..], _) if commute || patterns[..patterns.len() - 1].iter().any(is_spread) => {
                    let all = if op_is_declared { Part::Group(group) } else { Part::OperandsFrom(0) };
                    self.deferred.push(Deferred::Operands(self.typer.matched(node, all), patterns.to_vec(), commute));
                }
                _ if group == first_varying && group + 1 == arities.len() && lists.is_empty() => {
                    self.tail(node, group, patterns)
                }
                ([], _) => self.typer.nodes[node].parts.push((Part::Group(group), Pattern::Literal(Val::EMPTY))),
                ([_], Some(ExprKind::Spread(inner))) => self.values(node, Part::Group(group), inner),
                _ => {
                    self.typer.fault(
                        "count",
                        patterns[0].span,
                        "this operand is matched as a whole, with `$name...` or `_...`",
                    );
                    patterns.iter().for_each(|pattern| self.value(node, Part::Group(group), pattern));
                }
            }
        }
        for (at, (pattern, is_list)) in args.successors.iter().zip(lists).enumerate() {
            match (&pattern.kind, is_list) {
                (ExprKind::Spread(inner), true) => self.leaf(node, Part::Successor(at), inner, Ty::list(Ty::Successor)),
                (_, true) => {
                    _ = self.typer.fault(
                        "count",
                        pattern.span,
                        "a list of successors is matched as a whole, with `$name...`",
                    )
                }
                (ExprKind::Branch(label, args), _) => {
                    let Expr::Local(local) = self.typer.matched(node, Part::Successor(at)) else { continue };
                    self.destinations.push(Destination { label: label.clone(), args: args.clone(), local });
                }
                _ => self.leaf(node, Part::Successor(at), pattern, Ty::Successor),
            }
        }
    }

    fn regions(&mut self, node: usize, patterns: &[ast::Expr]) {
        let op = &self.typer.checker.model.ops[self.typer.nodes[node].op];
        let list =
            op.traits.contains(Traits::REGION_LIST).then(|| op.regions.len() - 1).filter(|_| !patterns.is_empty());
        for (at, pattern) in patterns.iter().enumerate() {
            match &pattern.kind {
                ExprKind::Spread(inner) if Some(at) == list && at + 1 == patterns.len() => {
                    return self.leaf(node, Part::RegionsFrom(at), inner, Ty::list(Ty::Region));
                }
                _ if list.is_some_and(|list| at >= list) => {
                    self.typer
                        .fault("count", pattern.span, "a list of regions is matched as a whole")
                        .help("write `$name...`");
                    self.leaf(node, Part::Region(at), pattern, Ty::Any);
                }
                ExprKind::Op(op) => {
                    let inner = self.op(op, pattern.span, None);
                    self.typer.nodes[node]
                        .parts
                        .extend(inner.map(|inner| (Part::Region(at), Pattern::AllResults(inner))));
                }
                _ => self.leaf(node, Part::Region(at), pattern, Ty::Region),
            }
        }
        self.typer.nodes[node].parts.extend(list.map(|at| (Part::RegionsFrom(at), Pattern::Literal(Val::EMPTY))));
    }

    /// The last operands of an op, from position `start`: single values, and then perhaps a spread.
    fn tail(&mut self, node: usize, start: usize, patterns: &[ast::Expr]) {
        let (singles, rest) = match patterns.split_last() {
            Some((ast::Expr { kind: ExprKind::Spread(rest), .. }, singles)) => (singles, Some(rest)),
            _ => (patterns, None),
        };
        let count = start + singles.len();
        let shape = if rest.is_some() {
            (!singles.is_empty()).then_some(Shape::OperandsAtLeast(count))
        } else {
            Some(Shape::Operands(count))
        };
        self.typer.nodes[node].shape.extend(shape);
        singles.iter().enumerate().for_each(|(at, pattern)| self.value(node, Part::Operand(start + at), pattern));
        rest.into_iter().for_each(|rest| self.values(node, Part::OperandsFrom(count), rest));
    }

    fn value(&mut self, node: usize, part: Part, pattern: &ast::Expr) {
        let pattern = &self.typer.checker.chosen(pattern, self.choices);
        let (inner, index) = match &pattern.kind {
            ExprKind::Pick(inner, index) => (&**inner, Some(self.typer.checker.count(index) as usize)),
            _ => (pattern, None),
        };
        let ExprKind::Op(op) = &inner.kind else { return self.leaf(node, part, pattern, Ty::Value) };
        if self.typer.checker.op_class(&op.name, op.is_quoted).is_some() {
            let operand = self.typer.matched(node, part);
            return self.deferred.push(Deferred::Part("operand".into(), operand, Ty::Value, pattern.clone()));
        }
        let Some(producer) =
            self.op(op, inner.span, Some(index.map_or(Shape::Results(1), |index| Shape::ResultsAtLeast(index + 1))))
        else {
            return;
        };
        let op = &self.typer.checker.model.ops[self.typer.nodes[producer].op];
        if let Some(count) = op.result_count().filter(|&count| index.map_or(count != 1, |index| index >= count)) {
            let message = format!("`{}` has {}", op.name, counted(count, "result"));
            self.typer
                .fault("count", pattern.span, message)
                .help("an operand is one value: pick it with `#0`, `#1` and so on");
        }
        self.typer.nodes[node].parts.push((part, Pattern::Result(producer, index)));
    }

    /// What stands before `...`.
    fn values(&mut self, node: usize, part: Part, pattern: &ast::Expr) {
        let pattern = &self.typer.checker.chosen(pattern, self.choices);
        if matches!(&pattern.kind, ExprKind::List(items) if items.is_empty()) {
            return self.typer.nodes[node].parts.push((part, Pattern::Literal(Val::EMPTY)));
        }
        let ExprKind::Op(op) = &pattern.kind else { return self.leaf(node, part, pattern, Ty::list(Ty::Value)) };
        if let Some(producer) = self.op(op, pattern.span, Some(Shape::ResultsAtLeast(1))) {
            self.typer.nodes[node].parts.push((part, Pattern::AllResults(producer)));
        }
    }

    fn attrs(&mut self, node: usize, args: &Arguments, allows_others: bool) {
        let index = self.typer.nodes[node].op;
        for slot in 0..self.typer.checker.model.ops[index].attrs.len() {
            let attr = &self.typer.checker.model.ops[index].attrs[slot];
            match args.attrs.iter().find(|(given, _)| *given == slot) {
                Some((_, pattern)) => self.attr(node, Part::Attr(slot), attr.name.clone(), pattern, attr.class.ty()),
                None if allows_others
                    || attr.droppable
                    || attr.class == Class::Sizes
                    || matches!(attr.presence, Presence::Required) => {}
                None => self.typer.nodes[node].parts.push((Part::Attr(slot), Pattern::Unset)),
            }
        }
        for (key, pattern) in &args.undeclared {
            self.attr(node, Part::NamedAttr(key.clone()), key.name.clone(), pattern, Ty::Attr);
        }
        for pattern in &args.misnamed {
            if let ExprKind::Variable(name) = &pattern.kind {
                self.typer.bind(name, Ty::Any, None);
            }
        }
    }

    fn attr(&mut self, node: usize, part: Part, name: String, pattern: &ast::Expr, ty: Ty) {
        let pattern = match self.typer.checker.is_flags(&ty) {
            true => self.typer.checker.substituted(pattern).into_owned(),
            false => self.typer.checker.chosen(pattern, self.choices),
        };
        let takes_apart = self.typer.checker.takes_apart(&pattern, &ty);
        let is_open = matches!(&pattern.kind, ExprKind::Variable(_))
            || matches!(&pattern.kind, ExprKind::Name(name) if name == "_");
        if takes_apart || is_open && matches!(part, Part::NamedAttr(_)) {
            self.typer.nodes[node].parts.push((part.clone(), Pattern::Present));
        }
        if takes_apart {
            self.deferred.push(Deferred::Part(name, self.typer.matched(node, part), ty, pattern));
        } else {
            self.leaf(node, part, &pattern, ty);
        }
    }

    /// A variable, `_`, or for an attribute a literal.
    fn leaf(&mut self, node: usize, part: Part, pattern: &ast::Expr, ty: Ty) {
        let pattern = &*self.typer.checker.substituted(pattern);
        match &pattern.kind {
            ExprKind::Name(name) if name == "_" => {}
            ExprKind::Variable(name) => self.variable(node, part, name, ty, pattern.span),
            ExprKind::Op(op) => {
                self.typer.fault("type", pattern.span, "an op can stand only for an operand");
                self.excuse(op);
            }
            _ if matches!(part, Part::Attr(_) | Part::NamedAttr(_)) => match self.typer.expect(pattern, ty) {
                Expr::Literal(val) => self.typer.nodes[node].parts.push((part, Pattern::Literal(val))),
                _ => {
                    _ = self
                        .typer
                        .fault("misplaced", pattern.span, "a pattern cannot compute")
                        .help("bind a variable here, and test it in a guard")
                }
            },
            kind => {
                let text = self.typer.checker.text(pattern.span);
                let help = match kind {
                    ExprKind::Name(name) if !matches!(&**name, "true" | "false") => {
                        format!("a variable starts with `$`: `${name}`")
                    }
                    ExprKind::Spread(_) => "only the last operands of a variadic op can be spread".to_string(),
                    ExprKind::Call(name, _) => format!("an op is written `({} ...)`", name.text),
                    _ => format!("to match a constant, write `(arith.constant {text})`"),
                };
                self.typer.fault("type", pattern.span, "expected a variable, `_` or an op").help(help);
                if let ExprKind::Name(name) = kind {
                    self.typer.bind(name, Ty::Any, None);
                }
            }
        }
    }

    fn variable(&mut self, node: usize, part: Part, name: &str, ty: Ty, span: Span) {
        self.typer.note_use(name);
        let local = match self.typer.variable(name).cloned() {
            Some(known) if known.ty.join(&ty).is_none() => {
                let (first, second) =
                    (known.ty.spelling(&self.typer.checker.model), ty.spelling(&self.typer.checker.model));
                let fault = self.typer.fault(
                    "type",
                    span,
                    format!("`${name}` is a `{second}` here, so it cannot equal its other use"),
                );
                return known.span.into_iter().for_each(|span| _ = fault.related(span, format!("a `{first}` here")));
            }
            Some(super::exprs::Variable { value: Expr::Local(local), .. }) => local,
            Some(_) => {
                let fault = self.typer.fault("duplicate", span, format!("`${name}` is an option of the pass"));
                fault.help("use another name, and compare the two in a guard");
                return;
            }
            None => self.typer.bind(name, ty, Some(span)),
        };
        self.typer.nodes[node].parts.push((part, Pattern::Bind(local)));
    }
}
