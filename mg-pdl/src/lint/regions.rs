//! Regions that a rule builds, and that cannot suit the op that it gives them to.
//!
//! The code of the rule is followed with nothing known of its values but the lengths of lists. What depends on the IR is
//! left to the verifier of the IR.

use std::rc::Rc;

use mg_ir::rt::{Arity, Traits, Val};

use super::Group;
use crate::check::public_name;
use crate::model::{Body, Build, Expr, Model, Op, Part, Pattern, Rule, Shape, Target};
use crate::report::{Fault, Span, counted};
use crate::{Role, SourceFile};

/// How many expressions are followed for one rule.
const MAX_STEPS: usize = 1 << 16;

#[derive(Clone, PartialEq)]
enum Known {
    Nothing,
    Absent,
    Bool(bool),
    Int(i64),
    /// One value or type.
    Single,
    List(Rc<[Known]>),
    /// A function type with so many results.
    Function(usize),
    Region(Rc<Region>),
}

#[derive(Clone, PartialEq)]
struct Region {
    arguments: Option<usize>,
    /// The ops that may leave it.
    exits: Vec<Exit>,
    /// Whether its last block may have a terminator.
    may_end: bool,
    /// How many arms that may not be taken lie around it.
    depth: usize,
}

#[derive(Clone, PartialEq)]
struct Exit {
    op: usize,
    operands: Option<usize>,
    span: Span,
    depth: usize,
}

struct Walk<'a> {
    model: &'a Model,
    target: Option<&'a Target>,
    faults: &'a mut Vec<Fault>,
    /// The regions being built, innermost last, as far as they could be followed.
    open: Vec<Region>,
    depth: usize,
    /// Whether a helper is being followed. It may have arms that only other rules take.
    is_in_helper: bool,
    steps: usize,
}

pub(super) fn rules(group: &Group, files: &[SourceFile], faults: &mut Vec<Fault>) {
    let (model, target) = (group.model, group.target);
    let rules =
        group.rules.iter().map(|&rule| &model.rules[rule]).filter(|rule| files[rule.span.file].role == Role::Own);
    let ownership = target.and_then(|target| target.ownership).into_iter().flatten();
    let ownership = ownership.map(|code| (&model.type_rules[code], vec![Known::Single]));
    for (body, args) in rules.map(|rule| (&rule.body, matched(model, rule))).chain(ownership) {
        Walk { model, target, faults, open: Vec::new(), depth: 0, is_in_helper: false, steps: 0 }.run(body, args);
    }
}

/// The arguments that the pattern of `rule` gives its body.
fn matched(model: &Model, rule: &Rule) -> Vec<Known> {
    let mut locals = vec![Known::Nothing; rule.body.locals.len()];
    for node in &rule.nodes {
        let results =
            node.shape.iter().find_map(|shape| if let Shape::Results(count) = shape { Some(*count) } else { None });
        for (part, pattern) in &node.parts {
            match (part, pattern) {
                (Part::Operand(_) | Part::Result(_), &Pattern::Bind(local)) => locals[local] = Known::Single,
                (Part::Results, &Pattern::Bind(local)) => {
                    locals[local] = Known::list(model.ops[node.op].result_count().or(results))
                }
                _ => {}
            }
        }
    }
    rule.body.params.iter().map(|&param| locals[param].clone()).collect()
}

impl Known {
    fn list(len: Option<usize>) -> Self {
        len.filter(|&len| len < 256).map_or(Self::Nothing, |len| Self::List(vec![Self::Nothing; len].into()))
    }

    /// How many values or types it stands for.
    fn count(&self) -> Option<usize> {
        match self {
            Self::Absent => Some(0),
            Self::Single | Self::Function(_) => Some(1),
            Self::List(items) => Some(items.len()),
            _ => None,
        }
    }
}

impl Walk<'_> {
    fn run(&mut self, body: &Body, args: Vec<Known>) -> Known {
        let mut locals = vec![Known::Nothing; body.locals.len()];
        body.params.iter().zip(args).for_each(|(&local, arg)| locals[local] = arg);
        self.eval(&body.expr, &mut locals)
    }

    fn eval_all(&mut self, exprs: &[Expr], locals: &mut [Known]) -> Vec<Known> {
        exprs.iter().map(|expr| self.eval(expr, locals)).collect()
    }

    fn eval(&mut self, expr: &Expr, locals: &mut [Known]) -> Known {
        self.steps += 1;
        match expr {
            _ if self.steps > MAX_STEPS => Known::Nothing,
            Expr::Literal(Val::Absent) => Known::Absent,
            Expr::Literal(Val::Bool(flag)) => Known::Bool(*flag),
            Expr::Literal(Val::Int(number)) => Known::Int(*number),
            Expr::Literal(Val::Type(_)) => Known::Single,
            Expr::Local(local) => locals[*local].clone(),
            Expr::List(items) => Known::List(self.eval_all(items, locals).into()),
            Expr::Builtin(builtin, args) => {
                let args = self.eval_all(args, locals);
                self.builtin(public_name(builtin), &args).unwrap_or(Known::Nothing)
            }
            Expr::Call(function, args) => {
                let (args, outer) = (self.eval_all(args, locals), std::mem::replace(&mut self.is_in_helper, true));
                let result = self.model.functions[*function].body.as_ref().map(|body| self.run(body, args));
                self.is_in_helper = outer;
                result.unwrap_or(Known::Nothing)
            }
            Expr::Let(steps, value) => {
                for (local, step) in steps {
                    let known = self.eval(step, locals);
                    local.iter().for_each(|&local| locals[local] = known.clone());
                }
                self.eval(value, locals)
            }
            Expr::If(parts) => match self.eval(&parts[0], locals) {
                Known::Bool(holds) => self.eval(&parts[1 + usize::from(!holds)], locals),
                _ => self.either([&parts[1], &parts[2]], locals),
            },
            Expr::Map(lists, params, body) => {
                let lists = self.eval_all(lists, locals);
                params.iter().for_each(|&local| locals[local] = Known::Nothing);
                self.either([body, &Expr::ABSENT], locals);
                Known::list(lists.iter().find_map(Known::count))
            }
            Expr::Fold(parts, params) => {
                self.eval_all(&parts[..2], locals);
                params.iter().for_each(|&local| locals[local] = Known::Nothing);
                self.either([&parts[2], &Expr::ABSENT], locals);
                Known::Nothing
            }
            Expr::Build(build) => self.build(build, locals),
            Expr::Label(_) => {
                self.open.last_mut().into_iter().for_each(|region| region.may_end = false);
                Known::Nothing
            }
            _ => Known::Nothing,
        }
    }

    /// Follows both arms, and keeps what may come of either.
    fn either(&mut self, arms: [&Expr; 2], locals: &mut [Known]) -> Known {
        let (before, faults) = (self.open.clone(), self.faults.len());
        self.depth += 1;
        let first = self.eval(arms[0], locals);
        let after_first = std::mem::replace(&mut self.open, before.clone());
        let second = self.eval(arms[1], locals);
        self.depth -= 1;
        if self.is_in_helper && self.faults.len() > faults && arms.iter().all(|arm| !arm.is_absent()) {
            self.faults.truncate(faults);
        }
        if self.open.len() != before.len() || after_first.len() != before.len() {
            self.open.clear();
        }
        for (region, other) in self.open.iter_mut().zip(after_first) {
            let is_alike = |a: &Exit, b: &Exit| (a.op, a.operands) == (b.op, b.operands);
            if self.is_in_helper {
                region.exits.retain(|exit| other.exits.iter().any(|known| is_alike(exit, known)));
            } else {
                let new: Vec<Exit> = other.exits.into_iter().filter(|exit| !region.exits.contains(exit)).collect();
                region.exits.extend(new);
            }
            region.arguments.take_if(|count| Some(*count) != other.arguments);
            region.may_end |= other.may_end;
        }
        match (first, second) {
            (region @ Known::Region(_), Known::Absent) | (Known::Absent, region @ Known::Region(_)) => region,
            (Known::List(a), Known::List(b)) if a != b => Known::list(Some(a.len()).filter(|&len| len == b.len())),
            (first, second) if first == second => first,
            _ => Known::Nothing,
        }
    }

    fn builtin(&mut self, name: &str, args: &[Known]) -> Option<Known> {
        let place = |number: i64| usize::try_from(number).ok();
        Some(match (name, args) {
            ("open_region", [types]) => {
                self.open.push(Region {
                    arguments: types.count(),
                    exits: Vec::new(),
                    may_end: false,
                    depth: self.depth,
                });
                Known::list(types.count())
            }
            ("close_region", _) => Known::Region(self.open.pop()?.into()),
            ("start_inlining" | "end_inlining", _) => {
                self.open.last_mut()?.may_end = true;
                Known::Nothing
            }
            ("type" | "element" | "with_element" | "lowered" | "int_type" | "tensor_type" | "vector_type", _) => {
                Known::Single
            }
            ("function_type", [_, results]) => results.count().map_or(Known::Single, Known::Function),
            ("types" | "reverse", [list]) => Known::list(list.count()),
            ("len", [Known::List(items)]) => Known::Int(items.len().try_into().ok()?),
            ("range", &[Known::Int(len)]) => Known::list(place(len)),
            ("at", [Known::List(items), Known::Int(at)]) => items.get(place(*at)?)?.clone(),
            ("slice", [Known::List(items), Known::Int(from), Known::Int(to)]) => {
                Known::List(items.get(place(*from)?..place(*to)?)?.into())
            }
            ("add", [Known::List(a), Known::List(b)]) if a.len() + b.len() < 256 => {
                Known::List([&a[..], b].concat().into())
            }
            _ => return None,
        })
    }

    fn build(&mut self, build: &Build, locals: &mut [Known]) -> Known {
        let op = &self.model.ops[build.op];
        let (parts, mut attrs) = (self.eval_all(&build.parts, locals), self.eval_all(&build.attrs, locals));
        attrs.resize(op.attrs.len(), Known::Nothing);
        let is_single = |value: &&crate::model::Value| value.arity == Arity::One;
        let results = match self.eval(&build.types, locals) {
            Known::Absent => Some(op.results.iter().filter(is_single).count()),
            types => op.result_count().or(types.count()),
        };
        let operands = op.operands.iter().zip(&parts);
        let operands: Vec<Known> = operands
            .map(|(operand, part)| if is_single(&operand) { Known::Single } else { Known::list(part.count()) })
            .collect();

        let regions = parts.iter().skip(if build.is_request { 0 } else { op.operands.len() + op.successors.len() });
        for (index, part) in regions.enumerate() {
            for region in if let Known::List(items) = part { items } else { std::slice::from_ref(part) } {
                if let Known::Region(region) = region {
                    let vars = vec![Known::Single; op.type_vars.len()];
                    self.check(
                        build,
                        index,
                        region,
                        &[&vars[..], &attrs, &operands, &result_groups(op, results)].concat(),
                    );
                }
            }
        }
        if let Some(region) = self.open.last_mut().filter(|_| !build.is_request) {
            let is_terminator = op.traits.contains(Traits::TERMINATOR);
            region.may_end = is_terminator || !op.is_declared();
            let exit = Exit {
                op: build.op,
                operands: operands.iter().map(Known::count).sum(),
                span: build.span,
                depth: self.depth,
            };
            region.exits.extend(is_terminator.then_some(exit));
        }
        if op.result_count() == Some(1) { Known::Single } else { Known::list(results.filter(|_| op.is_declared())) }
    }

    /// `region` is the one at `index` of the op, whose clauses take `args`.
    fn check(&mut self, build: &Build, index: usize, region: &Region, args: &[Known]) {
        let (model, op) = (self.model, &self.model.ops[build.op]);
        let region_def = op.region_defs.iter().find(|region_def| region_def.region == index);
        let mut count = |types: &Option<Body>| self.run(types.as_ref()?, args.to_vec()).count();
        let (takes, gives) =
            region_def.map_or((None, None), |region_def| (count(&region_def.takes), count(&region_def.gives)));
        let terminator = region_def.and_then(|region_def| region_def.terminator.as_deref());
        let remedy = terminator.map_or("end it with a terminator".into(), |name| format!("end it with `({name} ...)`"));
        // Without regard to their conditions, one arm may seem to give its region to the op of another.
        let is_sure = |exit: &&Exit| self.depth <= region.depth || exit.depth == region.depth;
        let exits: Vec<&Exit> = region.exits.iter().filter(is_sure).collect();
        let mut report = |code, span, message: String, help: &str| {
            let mut fault = Fault::new(code, span, message);
            fault.related(op.span, "declared here").help(help);
            self.faults.extend((self.steps <= MAX_STEPS).then_some(fault));
        };

        if let Some((wanted, given)) = takes.zip(region.arguments).filter(|(wanted, given)| wanted != given) {
            let message =
                format!("the region of this `{}` must take {}, not {given}", op.name, counted(wanted, "argument"));
            report("count", build.span, message, "give `region` one type for each");
        }
        if !region.may_end && op.traits.needs_terminator() {
            report("missing", build.span, format!("the region of this `{}` has no terminator", op.name), &remedy);
        }
        for exit in exits {
            let last = &model.ops[exit.op];
            // A lowering will put something else in its place.
            if self.target.is_some_and(|target| target.legality(last) == Some(false)) && terminator != Some(&last.name)
            {
                continue;
            }
            let is_stray =
                !last.parents.is_empty() && op.names().all(|name| last.parents.iter().all(|parent| parent != name));
            if is_stray || terminator.is_some_and(|name| name != last.name) && op.traits.contains(Traits::SINGLE_BLOCK)
            {
                report(
                    "misplaced",
                    exit.span,
                    format!("`{}` cannot end a region of `{}`", last.name, op.name),
                    &remedy,
                );
                continue;
            }
            let returned =
                args.iter().find_map(|arg| if let Known::Function(count) = arg { Some(*count) } else { None });
            let wanted = match () {
                () if terminator == Some(&last.name) => gives,
                () => {
                    returned.filter(|_| last.traits.contains(Traits::RETURNS) && op.traits.contains(Traits::ISOLATED))
                }
            };
            if let Some((wanted, given)) = wanted.zip(exit.operands).filter(|(wanted, given)| wanted != given) {
                let message = format!(
                    "this `{}` has {}, but its `{}` needs {wanted}",
                    last.name,
                    counted(given, "operand"),
                    op.name
                );
                report(
                    "count",
                    exit.span,
                    message,
                    "give as many as are needed, or state the op's results with `-> [types]`",
                );
            }
        }
    }
}

/// What each declared result of `op` stands for, if it has `count` in all.
fn result_groups(op: &Op, count: Option<usize>) -> Vec<Known> {
    let lists = op.results.iter().filter(|result| result.arity != Arity::One).count();
    let each = count.and_then(|count| count.checked_sub(op.results.len() - lists)?.checked_div(lists));
    op.results.iter().map(|result| if result.arity == Arity::One { Known::Single } else { Known::list(each) }).collect()
}
