//! Patterns in expressions. Each becomes the ways in which it can match, and each way is a run of probes.

use mg_ir::rt::{Traits, Val};

use super::Checker;
use super::calls::builtin;
use super::conditions::Probe;
use super::constructors::Constructor;
use super::expansion::parts;
use super::exprs::{Typer, Variable};
use super::fields::op_variable;
use super::literals::builtin_constructor;
use super::operands::Arguments;
use crate::model::{Class, Expr, Presence, Ty};
use crate::plan::MAX_TESTS;
use crate::report::{Span, counted};
use crate::syntax::ast::{self, ExprKind, OpExpr, Word};

/// How many ways the alternatives and the commutative ops of one pattern may multiply out to.
const MAX_WAYS: usize = 64;

pub(super) struct Shapes<'t, 'c, 'a> {
    pub typer: &'t mut Typer<'c, 'a>,
    pub ways: Vec<Vec<Probe>>,
    /// What the first of some alternatives has bound, which the others must bind too.
    shared: Vec<Variable>,
    /// Whether it is part of a source pattern, whose ops the rule is taken to move.
    pub is_source: bool,
    /// Where it first grew too large.
    excess: Option<Span>,
}

pub(super) fn int(value: usize) -> Expr {
    Expr::Literal(Val::Int(value as i64))
}

pub(super) fn is_spread(pattern: &ast::Expr) -> bool {
    matches!(pattern.kind, ExprKind::Spread(_))
}

impl Checker<'_> {
    fn pattern_constructor(&self, pattern: &ast::Expr, name: &Word, ty: &Ty) -> Option<Constructor> {
        let found = self.constructor(&self.substituted_word(name, false).0, Some(ty))?;
        match &pattern.kind {
            ExprKind::Operator(_, sides) if found.ty != *ty || sides.len() != found.fields.len() => None,
            _ => Some(found),
        }
    }

    /// Whether `pattern` has patterns for the parts of a `ty`.
    pub(super) fn takes_apart(&self, pattern: &ast::Expr, ty: &Ty) -> bool {
        match &pattern.kind {
            ExprKind::Call(name, _) | ExprKind::Operator(name, _) => {
                name.text == "some" || self.pattern_constructor(pattern, name, ty).is_some()
            }
            kind => matches!(kind, ExprKind::List(_)),
        }
    }

    pub(super) fn is_flags(&self, ty: &Ty) -> bool {
        matches!(*ty, Ty::Enum(index) if self.model.enums[index].separator.is_some())
    }
}

impl<'t, 'c, 'a> Shapes<'t, 'c, 'a> {
    pub(super) fn new(typer: &'t mut Typer<'c, 'a>, is_source: bool) -> Self {
        Self { typer, ways: vec![Vec::new()], shared: Vec::new(), is_source, excess: None }
    }

    pub(super) fn finish(mut self) -> Vec<Vec<Probe>> {
        self.take_ways()
    }

    /// Whether what has been added may match in more than one way.
    pub(super) fn has_choice(&self) -> bool {
        self.ways.len() > 1 || self.ways.iter().flatten().any(|probe| matches!(probe, Probe::Search { .. }))
    }

    /// Ends one pattern, and starts the next.
    pub(super) fn take_ways(&mut self) -> Vec<Vec<Probe>> {
        let ways = std::mem::replace(&mut self.ways, vec![Vec::new()]);
        let Some(span) = self.excess.take() else { return ways };
        let message =
            format!("this pattern has more than the limit of {MAX_TESTS} parts, or of {MAX_WAYS} ways to match");
        self.typer.fault("limit", span, message).help("test a part of it with another `is`");
        Vec::new()
    }

    pub(super) fn add(&mut self, probe: Probe) {
        self.ways.iter_mut().for_each(|way| way.push(probe.clone()));
    }

    /// `value`, computed once.
    pub(super) fn keep(&mut self, value: Expr) -> Expr {
        if let Expr::Local(_) = value {
            return value;
        }
        let local = self.typer.local("part");
        self.add(Probe::Bind(local, value));
        Expr::Local(local)
    }

    pub(super) fn pattern(&mut self, pattern: &ast::Expr, subject: Expr, ty: &Ty) {
        let pattern = &*self.typer.checker.substituted(pattern);
        match &pattern.kind {
            ExprKind::Name(name) if name == "_" => {}
            ExprKind::Variable(name) => self.variable(name, pattern.span, subject, ty),
            ExprKind::Name(name) if name == "absent" => {
                self.add(Probe::Test(builtin("not", [builtin("present", [subject])])))
            }
            ExprKind::Call(name, args) if let ("some", [inner]) = (&*name.text, &args[..]) => {
                self.some(inner, subject, ty)
            }
            // For flags, `|` makes one literal.
            ExprKind::Operator(operator, choices) if operator.text == "|" && !self.typer.checker.is_flags(ty) => {
                self.alternatives(choices, subject, ty)
            }
            _ if matches!(ty, Ty::Option(_)) => self.some(pattern, subject, ty),
            ExprKind::Call(name, args) | ExprKind::Operator(name, args)
                if let Some(constructor) = self.typer.checker.pattern_constructor(pattern, name, ty) =>
            {
                self.constructed(&constructor, name, args, subject, ty)
            }
            ExprKind::List(_)
                if *ty == Ty::Attr
                    && let Some(array) = builtin_constructor("array_attr", None) =>
            {
                let name = Word { text: array.name.clone(), span: pattern.span };
                self.constructed(&array, &name, std::slice::from_ref(pattern), subject, ty)
            }
            ExprKind::List(items) => self.list(items, subject, ty, pattern.span),
            ExprKind::Branch(label, args) if *ty == Ty::Successor => self.successor(label, args, subject),
            ExprKind::Op(op) => self.op(op, None, subject, ty, pattern.span),
            ExprKind::Pick(inner, index) if let ExprKind::Op(op) = &inner.kind => {
                let index = self.typer.checker.count(index) as usize;
                self.op(op, Some(index), subject, ty, pattern.span)
            }
            _ => self.literal(pattern, subject, ty),
        }
        if self.ways.len() > MAX_WAYS || self.ways.iter().any(|way| way.len() > MAX_TESTS) {
            self.excess.get_or_insert(pattern.span);
            self.ways.clear();
        }
    }

    /// A field that the pattern leaves out must be at its default, unless the pattern ends in `_...`.
    fn constructed(&mut self, constructor: &Constructor, name: &Word, args: &[ast::Expr], subject: Expr, ty: &Ty) {
        let is_blank = |pattern: &ast::Expr| matches!(&pattern.kind, ExprKind::Name(name) if name == "_");
        let (args, is_open) = match args.split_last() {
            Some((ast::Expr { kind: ExprKind::Spread(rest), .. }, args)) if is_blank(rest) => (args, true),
            _ => (args, false),
        };
        // A value stands for its type.
        let is_typed = matches!(ty, Ty::Value | Ty::Typed) && constructor.ty == Ty::Type;
        let (subject, ty) = if is_typed { (builtin("type", [subject]), &Ty::Type) } else { (subject, ty) };
        let fits = constructor.ty.fits(ty) || *ty == Ty::Const && constructor.ty == Ty::Attr;
        if !fits || args.len() > constructor.fields.len() || args.len() < constructor.required() && !is_open {
            match fits {
                true => {
                    _ = self.typer.wrong_count(name, constructor.fields.len(), args.len(), &constructor.signature())
                }
                false => self.typer.checker.mismatch(&constructor.ty, ty, name.span),
            }
            return args.iter().for_each(|pattern| self.excuse(pattern));
        }
        let subject = self.keep(subject);
        self.add(Probe::Test((constructor.test)(subject.clone())));
        for (at, field) in constructor.fields.iter().enumerate() {
            let value = (constructor.read)(subject.clone(), at);
            match (args.get(at), &field.default) {
                (Some(pattern), _) => self.pattern(pattern, value, &field.ty),
                (None, Some(default)) if !is_open => {
                    self.add(Probe::Test(builtin("is_same", [value, default.clone()])))
                }
                (None, _) => {}
            }
        }
    }

    fn some(&mut self, pattern: &ast::Expr, subject: Expr, ty: &Ty) {
        let subject = self.keep(subject);
        self.add(Probe::Test(builtin("present", [subject.clone()])));
        self.pattern(pattern, subject, ty.present());
    }

    fn literal(&mut self, pattern: &ast::Expr, subject: Expr, ty: &Ty) {
        if matches!(ty, Ty::Value | Ty::Region) || ty.is_op() {
            let help =
                format!("to match a constant, write `(arith.constant {})`", self.typer.checker.text(pattern.span));
            self.typer.fault("type", pattern.span, "expected a variable, `_` or an op").help(help);
            return self.excuse(pattern);
        }
        match self.typer.expect(pattern, ty.clone()) {
            literal @ Expr::Literal(_) => self.equal(subject, literal),
            _ => {
                _ = self
                    .typer
                    .fault("misplaced", pattern.span, "a pattern cannot compute")
                    .help("bind a variable here, and test it afterwards")
            }
        }
    }

    /// An attribute of an op may be anything, and is then just not equal.
    pub(super) fn equal(&mut self, subject: Expr, other: Expr) {
        let is_attr = matches!(&subject, Expr::Builtin(read, _) if matches!(read.name, "op_attr" | "op_named_attr"));
        self.add(Probe::Test(builtin(if is_attr { "is_same" } else { "eq" }, [subject, other])));
    }

    pub(super) fn variable(&mut self, name: &str, span: Span, subject: Expr, ty: &Ty) {
        self.typer.note_use(name);
        let (known, shared) =
            (self.typer.variable(name).cloned(), self.shared.iter().rfind(|first| first.name == name).cloned());
        if let Some(first) = known.as_ref().or(shared.as_ref()).filter(|first| first.ty.join(ty).is_none()) {
            let [theirs, ours] = [&first.ty, ty].map(|ty| ty.spelling(&self.typer.checker.model));
            let fault = self.typer.fault(
                "type",
                span,
                format!("`${name}` is a `{ours}` here, so it cannot equal its other use"),
            );
            first.span.map(|span| fault.related(span, format!("a `{theirs}` here")));
        }
        match (known, shared) {
            (Some(known), _) => self.equal(subject, known.value),
            (None, Some(first @ Variable { value: Expr::Local(local), .. })) => {
                self.typer.variables.push(Variable { ty: first.ty.join(ty).unwrap_or(first.ty.clone()), ..first });
                self.add(Probe::Bind(local, subject));
            }
            _ => {
                let local = self.typer.bind(name, ty.clone(), Some(span));
                self.add(Probe::Bind(local, subject));
            }
        }
    }

    /// Binds the variables of a faulty pattern, so that their uses are not reported too.
    pub(super) fn excuse(&mut self, pattern: &ast::Expr) {
        match &pattern.kind {
            ExprKind::Variable(name) => _ = self.typer.bind(name, Ty::Any, None),
            ExprKind::Op(op) => op.binding.iter().for_each(|name| _ = self.typer.bind(&name.text, Ty::Any, None)),
            _ => {}
        }
        parts(pattern).into_iter().for_each(|part| self.excuse(part));
    }

    fn alternatives(&mut self, choices: &[ast::Expr], subject: Expr, ty: &Ty) {
        let subject = self.keep(subject);
        let (mark, before) = (self.typer.variables.len(), self.ways.clone());
        self.pattern(&choices[0], subject.clone(), ty);
        let (firsts, outer) = (self.typer.variables.split_off(mark), self.shared.len());
        let first_ways = std::mem::replace(&mut self.ways, before);
        self.shared.extend(firsts.iter().cloned());
        self.pattern(&choices[1], subject, ty);
        self.shared.truncate(outer);
        self.ways.splice(..0, first_ways);
        let seconds = self.typer.variables[mark..].to_vec();
        // A name stands for an op only if it does so in both.
        let is_op = |variable: &Variable| variable.name.ends_with(&op_variable(""));
        let is_odd = |variable: &Variable| is_op(variable) && firsts.iter().all(|first| first.name != variable.name);
        self.typer.variables.splice(mark.., seconds.iter().filter(|variable| !is_odd(variable)).cloned());
        for (bound, others, lacking) in [(&firsts, &seconds, &choices[1]), (&seconds, &firsts, &choices[0])] {
            for variable in bound
                .iter()
                .filter(|variable| !is_op(variable) && others.iter().all(|other| other.name != variable.name))
            {
                let fault = self.typer.fault(
                    "unbound",
                    lacking.span,
                    format!("this alternative does not bind `${}`", variable.name),
                );
                fault.help("each binds the same variables; use `_`, or an arm of its own");
                self.typer.variables.push(variable.clone());
            }
        }
    }

    /// The first of `numbers` with which the rest of the pattern matches.
    pub(super) fn search(&mut self, numbers: Expr) -> Expr {
        let [item, found] = ["at", "found"].map(|hint| self.typer.local(hint));
        self.add(Probe::Search { item, found, list: numbers });
        Expr::Local(item)
    }

    /// Items, where a spread takes any number of them. Those between two spreads are looked for from the left.
    pub(super) fn list(&mut self, items: &[ast::Expr], subject: Expr, ty: &Ty, span: Span) {
        let spreads: Vec<usize> = (0..items.len()).filter(|&at| is_spread(&items[at])).collect();
        let Some(item) = ty.item().cloned().filter(|_| spreads.len() <= 2) else {
            match spreads.len() {
                0..=2 => self.typer.checker.mismatch(&Ty::list(Ty::Any), ty, span),
                _ => {
                    _ = self
                        .typer
                        .fault("count", span, "a pattern has at most two spreads in one list")
                        .help("match the rest with another `is`")
                }
            }
            return items.iter().for_each(|pattern| self.excuse(pattern));
        };
        if let [ast::Expr { kind: ExprKind::Spread(all), .. }] = items {
            return self.pattern(all, subject, ty);
        }
        let (list, singles) = (self.keep(subject), items.len() - spreads.len());
        let length = builtin("len", [list.clone()]);
        let fits = if spreads.is_empty() {
            builtin("eq", [length.clone(), int(singles)])
        } else {
            builtin("le", [int(singles), length.clone()])
        };
        self.add(Probe::Test(fits));
        // How many items the spreads have taken, before each and after the last.
        let (spare, mut taken) = (builtin("sub", [length, int(singles)]), vec![int(0)]);
        if spreads.len() == 2 {
            taken.push(self.search(builtin("range", [builtin("add", [spare.clone(), int(1)])])));
        }
        taken.push(spare);
        let place = |at: usize| {
            let passed = spreads.partition_point(|&spread| spread < at);
            builtin("add", [taken[passed].clone(), int(at - passed)])
        };
        // The singles come first, so that a search cuts no list until they match.
        for (at, pattern) in items.iter().enumerate().filter(|(_, pattern)| !is_spread(pattern)) {
            self.pattern(pattern, builtin("at", [list.clone(), place(at)]), &item);
        }
        for &at in &spreads {
            let ExprKind::Spread(pattern) = &items[at].kind else { continue };
            self.pattern(pattern, builtin("slice", [list.clone(), place(at), place(at + 1)]), ty);
        }
    }

    fn op(&mut self, expr: &OpExpr, picked: Option<usize>, subject: Expr, ty: &Ty, span: Span) {
        let whole = ast::Expr { span, kind: ExprKind::Op(Box::new(expr.clone())) };
        if ![Ty::Value, Ty::Op, Ty::list(Ty::Value)].iter().any(|wanted| ty.fits(wanted)) {
            let message = format!("an op cannot match a `{}`", ty.spelling(&self.typer.checker.model));
            self.typer.fault("type", span, message).help("it matches a `value`, an `op`, or the list of its results");
            return self.excuse(&whole);
        }
        if let Some(class) = self.typer.checker.op_class(&expr.name, expr.is_quoted) {
            return self.class(class, expr, picked, subject, ty);
        }
        let checker = &mut *self.typer.checker;
        let Some((index, args)) =
            checker.op_named(&expr.name, expr.is_quoted).and_then(|op| Some((op, checker.arguments(op, expr, span)?)))
        else {
            return self.excuse(&whole);
        };
        self.check_form(index, expr, ty, picked, span);
        let op = &self.typer.checker.model.ops[index];
        let (name, count) = (Expr::Literal(Val::string(&op.name)), op.result_count());
        // As in the matcher, a root that is not declared has one result if the rule takes its name for a value.
        let is_value = |name: &Word| !self.typer.checker.is_only_an_op(&name.text);
        let names_one =
            self.is_source && ty.is_op() && !op.is_declared() && expr.binding.as_ref().is_some_and(is_value);
        let subject = self.keep(subject);
        self.add(Probe::Test(builtin("is_op", [subject.clone(), name])));
        let results = builtin("op_results", [subject.clone()]);
        match picked {
            Some(at) => {
                self.add(Probe::Test(builtin("lt", [int(at), builtin("len", [results.clone()])])));
                self.equal(builtin("at", [results.clone(), int(at)]), subject.clone());
            }
            None if names_one || *ty == Ty::Value && count.is_none() => {
                self.equal(builtin("len", [results.clone()]), int(1))
            }
            None => {}
        }
        self.operands(index, &args, &subject, span);
        self.successors(index, args.successors, &subject);
        self.attrs(index, &args, &subject, expr.rest.is_some());
        if let Some(pattern) = &expr.types {
            self.result_types(Some(index), pattern, results.clone());
        }
        if self.is_source && !ty.is_op() {
            self.add(Probe::Note(builtin("op_is_matched", [subject.clone()])));
        }
        if !args.regions.is_empty() {
            self.list(args.regions, builtin("op_regions", [subject.clone()]), &Ty::list(Ty::Region), span);
        }
        let is_new = expr.binding.as_ref().filter(|name| self.typer.variable(&name.text).is_none());
        let itself = subject.clone();
        match &expr.binding {
            Some(name) if *ty == Ty::Value && picked.is_none() => self.variable(&name.text, name.span, subject, ty),
            Some(name) if names_one || count == Some(1) => {
                self.variable(&name.text, name.span, builtin("at", [results, int(0)]), &Ty::Value)
            }
            Some(name) => self.variable(&name.text, name.span, results, &Ty::list(Ty::Value)),
            None => {}
        }
        if let Some(name) = is_new {
            self.variable(&op_variable(&name.text), name.span, itself, &Ty::OpOf(index));
            self.typer.checker.notes.bindings.pop_if(|binding| binding.text != name.text && binding.span == name.span);
        }
    }

    fn check_form(&mut self, index: usize, expr: &OpExpr, ty: &Ty, picked: Option<usize>, span: Span) {
        let checker = &mut *self.typer.checker;
        let op = &checker.model.ops[index];
        let is_miscounted = |&count: &usize| *ty == Ty::Value && picked.map_or(count != 1, |at| at >= count);
        if let Some(count) = op.result_count().filter(is_miscounted) {
            let fault = checker.fault("count", span, format!("`{}` has {}", op.name, counted(count, "result")));
            fault.help("a value is one result: pick it with `#0`, `#1` and so on");
        }
        if self.is_source && !ty.is_op() {
            checker.refuse_effects(index, expr.name.span);
        }
        checker.refuse_building_parts(expr);
        let op = &checker.model.ops[index];
        if !self.is_source && op.traits.contains(Traits::READS) && !op.operands.is_empty() {
            self.typer.reads_seen.push((index, expr.name.span));
        }
    }

    fn attrs(&mut self, index: usize, args: &Arguments, subject: &Expr, allows_others: bool) {
        for slot in 0..self.typer.checker.model.ops[index].attrs.len() {
            let attr = &self.typer.checker.model.ops[index].attrs[slot];
            let is_free = allows_others
                || attr.droppable
                || attr.class == Class::Sizes
                || matches!(attr.presence, Presence::Required);
            match args.attrs.iter().find(|(given, _)| *given == slot) {
                Some((_, pattern)) => {
                    self.pattern(pattern, builtin("op_attr", [subject.clone(), int(slot)]), &attr.class.ty())
                }
                None if is_free => {}
                None => self.add(Probe::Test(builtin("op_lacks", [subject.clone(), int(slot)]))),
            }
        }
        for (key, pattern) in &args.undeclared {
            let [name, is_property] = [Val::string(&key.name), Val::Bool(key.is_property)].map(Expr::Literal);
            let value = builtin("op_named_attr", [subject.clone(), name, is_property]);
            if !matches!(&pattern.kind, ExprKind::Name(name) if name == "absent") {
                self.add(Probe::Test(builtin("present", [value.clone()])));
            }
            self.pattern(pattern, value, &Ty::Attr);
        }
        args.misnamed.iter().for_each(|pattern| self.excuse(pattern));
    }
}
