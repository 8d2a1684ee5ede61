//! Op declarations. A template is a list of clauses that an op takes over; where only one counts, the last wins.

use mg_ir::Type;
use mg_ir::rt::{Arity, MAX_TYPE_VARS, Traits, Val};

use super::Checker;
use super::calls::builtin;
use super::exprs::Typer;
use super::names::Entity;
use crate::model::{Attr, Body, Class, Expr, Meaning, Model, Op, Presence, RegionDef, Ty, TypeSpec, Value};
use crate::report::Fault;
use crate::syntax::ast::{self, Clause, ExprKind, Item, Word};
use crate::syntax::tokens::tokens;

/// The most attributes, operands, results, successors or regions that one op declares.
pub(super) const MAX_PARTS: usize = 64;

/// Which code of a declaration is being checked. Each sees the type variables and the attributes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Code {
    DerivedType,
    /// Also sees the types of the operands.
    ImpliedType,
    /// Also sees the types of the operands and results.
    Requirement,
    /// Also sees the operands as constants, and the types of the results.
    Meaning,
    /// Also sees the operands and the results as constants.
    Outcome,
    /// As `Meaning`, and then the successors and the regions.
    Does,
}

impl<'a> Checker<'a> {
    fn clauses(&mut self, declared: &'a ast::Op) -> Vec<&'a Clause> {
        let pick = |checker: &Self, entity| {
            if let Entity::Template(index) = entity { Some(checker.templates[index].clone()) } else { None }
        };
        let inherited: Vec<_> =
            declared.bases.iter().filter_map(|base| self.expect(base, "template", pick)).flatten().collect();
        inherited.into_iter().chain(&declared.clauses).take(MAX_PARTS * 16).collect()
    }

    pub(super) fn template(&mut self, declared: &'a ast::Op) {
        let clauses = self.clauses(declared);
        self.templates.push(clauses);
        self.define(&declared.name, Entity::Template(self.templates.len() - 1));
    }

    pub(super) fn op(&mut self, item: &Item, declared: &'a ast::Op) {
        let (name, _) = self.substituted_word(&declared.name, false);
        let Some(dialect) = self.current_dialect(&name) else { return };
        let mut op = Op::new(format!("{}.{}", self.model.dialects[dialect].name, name.text), name.span, Some(dialect));
        op.doc = self.doc(item);
        let (start, extensions) = (self.faults.len(), self.extensions_of(&op.name, name.span.file));
        let is_extended = !extensions.is_empty();
        let mark = self.faults.len();
        let mut clauses: Vec<&Clause> =
            [declared].into_iter().chain(extensions).flat_map(|op| self.clauses(op)).collect();
        clauses.retain(|clause| !matches!(clause, Clause::Format(span, _) if self.lacks_native(*span)));
        let computes = clauses.iter().rev().find_map(|clause| match clause {
            Clause::Computes(computes) => Some(computes),
            _ => None,
        });
        let substitutions = self.substitutions.len();
        computes.into_iter().for_each(|computes| self.name_maps(&op, computes, &clauses));
        // Later clauses may use what earlier ones name, whatever the order in which they are written.
        let mut names: Vec<&Word> = Vec::new();
        clauses.iter().for_each(|clause| self.name_parts(&mut op, clause, &mut names));
        for (position, name) in names.iter().enumerate() {
            names[..position]
                .iter()
                .filter(|first| first.text == name.text)
                .for_each(|first| self.duplicate(name, first.span));
        }
        add_size_attrs(&mut op, &clauses);
        clauses.iter().for_each(|clause| self.add_values(&mut op, clause));
        if op.traits.contains(Traits::COMMUTATIVE)
            && matches!(&op.operands[..], [only] if only.arity == Arity::Variadic)
        {
            op.traits = op.traits.with(Traits::UNORDERED);
        }
        self.check_parts(&op, clauses.iter().any(|clause| matches!(clause, Clause::Means(_))));
        if self.faults.len() == mark {
            clauses.iter().for_each(|clause| self.add_code(&mut op, clause));
            computes.into_iter().for_each(|computes| self.add_computation(&mut op, computes));
            self.check_structured(&op);
            if let Some(Clause::Format(span, pieces)) =
                clauses.iter().rfind(|clause| matches!(clause, Clause::Format(..)))
            {
                self.add_format(&mut op, pieces, *span);
            }
        }
        self.substitutions.truncate(substitutions);
        if is_extended {
            self.blame_order(name.span, start);
        }
        match self.op_index.insert(op.name.clone(), self.model.ops.len()) {
            Some(first)
                if self.model.ops[first].is_declared() && self.may_replace(&name, self.model.ops[first].span) =>
            {
                op.is_replacement = true;
                self.retire(first, &name);
            }
            Some(first) if self.model.ops[first].is_declared() => self.duplicate(&name, self.model.ops[first].span),
            // The program's own files quote only what they build, which they can do with a declared op too.
            Some(first) if self.files[self.model.ops[first].span.file].role != crate::Role::Own => {}
            Some(first) => {
                let used = self.model.ops[first].span;
                self.fault("misplaced", name.span, "this op is declared after a rule has used it")
                    .help("move the declaration before the rule")
                    .related(used, "used here");
            }
            None => {}
        }
        self.model.ops.push(op);
    }

    /// Drops the rules so far that match a built-in op, which the declaration `name` replaces.
    fn retire(&mut self, op: usize, name: &Word) {
        let Model { rules, passes, loose_rules, ops, .. } = &mut self.model;
        for own in passes.iter_mut().map(|pass| &mut pass.rules).chain([loose_rules]) {
            own.retain(|&rule| rules[rule].nodes.iter().all(|node| node.op != op));
        }
        let mut doubt =
            Fault::new("duplicate", name.span, format!("this takes the place of the built-in `{}`", ops[op].name));
        doubt.warning().help("remove it to have the built-in op, with its rules and its lowering");
        self.notes.doubts.push(doubt);
    }

    /// The clauses that hold no code over the op's parts.
    fn name_parts(&mut self, op: &mut Op, clause: &'a Clause, names: &mut Vec<&'a Word>) {
        let texts = |words: &[Word]| words.iter().map(|word| word.text.clone()).collect::<Vec<_>>();
        match clause {
            Clause::TypeVar { name, constraint } => {
                // The first constraint of all stands in for an unknown one, so that the variable is still bound.
                let constraint = self.constraint_named(constraint);
                let first = || self.model.functions.iter().position(|function| function.description.is_some());
                let Some(constraint) = constraint.or_else(first) else { return };
                match op.type_vars.iter_mut().find(|(known, _)| *known == name.text) {
                    Some((_, known)) => *known = constraint,
                    None => {
                        op.type_vars.push((name.text.clone(), constraint));
                        names.push(name);
                    }
                }
            }
            Clause::Attr(attr) => {
                op.attrs.push(self.attr(attr));
                names.push(&attr.name);
            }
            Clause::Operands(values) | Clause::Results(values) => names.extend(values.iter().map(|value| &value.name)),
            Clause::Successors(successors) => names.extend(successors.iter().map(|(name, _)| name)),
            Clause::Regions { names: regions, ends_in_list } => {
                if op.traits.contains(Traits::REGION_LIST) {
                    self.fault("declaration", regions[0].span, "no region can follow a list of regions");
                } else if *ends_in_list {
                    op.traits = op.traits.with(Traits::REGION_LIST);
                }
                op.regions.extend(texts(regions));
                names.extend(regions);
            }
            Clause::Traits(traits) => {
                op.traits = traits.iter().filter_map(|name| self.trait_named(name)).fold(op.traits, Traits::with)
            }
            Clause::Implements(name, _) => op.traits = op.traits.with(self.traits_of_interface(name)),
            Clause::Parents(parents) => {
                op.parents.extend(texts(parents));
                self.op_references.extend(parents.iter().cloned());
            }
            Clause::Verify(path) => op.verify = Some(self.rust_path(path)),
            Clause::Names(results) => op.names = Ok(texts(results)),
            Clause::NamesExtern(path) => op.names = Err(self.rust_path(path)),
            Clause::DefaultDialect(dialect) => op.default_dialect = dialect.text.clone(),
            _ => {}
        }
    }

    fn constraint_named(&mut self, name: &Word) -> Option<usize> {
        self.expect(name, "constraint", Self::constraint_of)
    }

    fn add_values(&mut self, op: &mut Op, clause: &Clause) {
        let (Clause::Operands(values) | Clause::Results(values)) = clause else { return };
        let is_operands = matches!(clause, Clause::Operands(_));
        for value in values {
            let ty = match !is_operands && self.reads_operands(op, &value.ty) {
                true => TypeSpec::Each(self.any_type(value.ty.span)),
                false => self.type_spec(op, &value.ty),
            };
            let declared = Value { name: value.name.text.clone(), arity: value.arity, ty };
            if is_operands { &mut op.operands } else { &mut op.results }.push(declared);
        }
        op.shown.push((
            if is_operands { "operands" } else { "results" },
            values[0].name.span.to(values[values.len() - 1].ty.span),
        ));
    }

    fn reads_operands(&self, op: &Op, spec: &ast::Expr) -> bool {
        let names = tokens(self.text(spec.span)).filter_map(|token| token.text.strip_prefix('$')?.split('.').next());
        names.into_iter().any(|name| op.operands.iter().any(|operand| operand.name == name))
    }

    /// For each of `results` whose type reads the operands, the code that infers it and the requirement that checks it.
    fn add_implied(&mut self, op: &mut Op, results: &[ast::Value]) {
        for result in results {
            let Some(at) = op.results.iter().position(|known| known.name == result.name.text) else { continue };
            if !matches!(op.results[at].ty, TypeSpec::Each(_)) || !self.reads_operands(op, &result.ty) {
                continue;
            }
            let (mark, ty) =
                (self.faults.len(), if result.arity == Arity::One { Ty::Type } else { Ty::list(Ty::Type) });
            let types = self.code(op, Code::ImpliedType, |typer| typer.expect(&result.ty, ty.clone()));
            if self.faults.len() > mark {
                continue;
            }
            let given = Expr::Local(types.params.len() + at);
            let holds = self.code(op, Code::Requirement, |typer| builtin("eq", [typer.expect(&result.ty, ty), given]));
            let text = format!("result '{}' must have the types `{}`", result.name.text, self.text(result.ty.span));
            op.requirements.push((holds, self.code(op, Code::Requirement, |_| Expr::Literal(Val::string(&text)))));
            op.implied.push((at, types));
        }
    }

    fn type_spec(&mut self, op: &Op, spec: &ast::Expr) -> TypeSpec {
        match &spec.kind {
            ExprKind::Variable(name) if let Some(var) = op.type_vars.iter().position(|(known, _)| known == name) => {
                TypeSpec::Var(var)
            }
            ExprKind::Name(name) if Type::from_keyword(name.as_bytes()).is_none() => self
                .constraint_named(&Word { text: name.clone(), span: spec.span })
                .map_or(TypeSpec::Fixed(Type::NONE), TypeSpec::Each),
            _ => {
                let body = self.code(op, Code::DerivedType, |typer| {
                    let (expr, ty) = typer.expr(spec, &Default::default());
                    typer.checker.coerce(expr, ty.item().unwrap_or(&ty), &Ty::Type, spec.span)
                });
                if let Expr::Literal(Val::Type(ty)) = body.expr { TypeSpec::Fixed(ty) } else { TypeSpec::Derived(body) }
            }
        }
    }

    /// Checks code whose arguments are laid out as `mg_ir` passes them.
    pub(super) fn code(&mut self, op: &Op, code: Code, check: impl FnOnce(&mut Typer) -> Expr) -> Body {
        let mut typer = Typer::new(self);
        for (name, constraint) in &op.type_vars {
            typer.bind(name, typer.checker.model.declared_by(*constraint).map_or(Ty::Type, Ty::TypeOf), None);
        }
        op.attrs.iter().for_each(|attr| _ = typer.bind(&attr.name, attr.class.ty(), None));
        let operand = if matches!(code, Code::Meaning | Code::Outcome | Code::Does) { Ty::Const } else { Ty::Type };
        let result = if code == Code::Outcome { Ty::Const } else { Ty::Type };
        let values = op
            .operands
            .iter()
            .map(|value| (value, operand.clone()))
            .chain(op.results.iter().filter(|_| code != Code::ImpliedType).map(|value| (value, result.clone())));
        for (value, ty) in values.filter(|_| code != Code::DerivedType) {
            let ty = if code == Code::Does && ty == Ty::Const { ty } else { typer.checker.narrowed(op, value, ty) };
            typer.bind(&value.name, if value.arity == Arity::One { ty } else { Ty::list(ty) }, None);
        }
        if code == Code::Does {
            let successors = op.successors.iter().map(|(name, list)| (name, Ty::Successor, list.is_some()));
            let regions = op.regions.iter().enumerate().map(|(at, name)| (name, Ty::Region, op.lists_region(at)));
            for (name, ty, is_list) in successors.chain(regions) {
                typer.bind(name, if is_list { Ty::list(ty) } else { ty }, None);
            }
        }
        let (params, expr) = (typer.locals.len(), check(&mut typer));
        typer.finish(params, expr)
    }

    fn add_code(&mut self, op: &mut Op, clause: &Clause) {
        let (keyword, expr) = match clause {
            Clause::Require { holds, message } => {
                let holds_code = self.code(op, Code::Requirement, |typer| typer.expect(holds, Ty::Bool));
                let message = self.code(op, Code::Requirement, |typer| typer.expect(message, Ty::String));
                // An unknown type that excuses one part of `a && b` must not excuse the other.
                let part = |expr: &Expr| Body { expr: expr.clone(), ..holds_code.clone() };
                op.requirements
                    .extend(conjuncts(&holds_code.expr).into_iter().map(|expr| (part(expr), message.clone())));
                ("require", holds)
            }
            Clause::Results(results) => return self.add_implied(op, results),
            Clause::Implements(name, given) => {
                given.iter().for_each(|(_, value)| self.refuse_natives(value.span));
                return self.implement(op, name, given);
            }
            Clause::Effects(effects) => return self.add_effects(op, effects),
            Clause::RegionDef(region_def) => return self.add_region_defs(op, region_def),
            Clause::Means(meaning) => {
                self.refuse_natives(meaning.span);
                op.meaning = self.meaning(op, meaning);
                ("means", meaning)
            }
            Clause::Does(code) if self.needs_meaning(code.span) => {
                op.does = Some(self.does(op, code));
                ("does", code)
            }
            Clause::Sample(entries) if self.needs_meaning(entries[0].0.span) => {
                let samples: Vec<_> = entries.iter().filter_map(|(name, code)| self.sample(op, name, code)).collect();
                return op.samples.extend(samples);
            }
            Clause::Poison(condition) => {
                op.relaxations.poison = Some(self.code(op, Code::Outcome, |typer| typer.expect(condition, Ty::Bool)));
                ("poison", condition)
            }
            Clause::Undefined(condition) => {
                op.undefined = Some(self.code(op, Code::Meaning, |typer| typer.expect(condition, Ty::Bool)));
                ("undefined", condition)
            }
            Clause::EitherZero(condition) => {
                op.relaxations.either_zero =
                    Some(self.code(op, Code::Meaning, |typer| typer.expect(condition, Ty::Bool)));
                ("either_zero", condition)
            }
            Clause::Inexact(condition) => {
                op.relaxations.inexact = Some(self.code(op, Code::Meaning, |typer| typer.expect(condition, Ty::Bool)));
                ("inexact", condition)
            }
            _ => return,
        };
        op.shown.retain(|&(earlier, _)| earlier != keyword || keyword == "require");
        op.shown.push((keyword, expr.span));
    }

    fn add_region_defs(&mut self, op: &mut Op, declared: &ast::RegionDef) {
        self.op_references.extend(declared.terminator.clone());
        op.shown.push(("region", declared.span));
        let mark = self.faults.len();
        for (name, may_be_empty) in &declared.regions {
            let Some(region) = op.regions.iter().position(|known| *known == name.text) else {
                self.fault("unknown", name.span, format!("`{}` has no region `${}`", op.name, name.text));
                return;
            };
            let [takes, gives] = [&declared.takes, &declared.gives].map(|types| {
                let types = types.as_ref()?;
                Some(self.code(op, Code::Requirement, |typer| typer.expect(types, Ty::list(Ty::Type))))
            });
            let terminator = declared.terminator.as_ref().map(|name| name.text.clone());
            let (may_be_empty, is_implicit) = (*may_be_empty, declared.is_implicit);
            op.region_defs.retain(|earlier| earlier.region != region);
            op.region_defs.push(RegionDef {
                region,
                may_be_empty,
                takes,
                terminator,
                is_implicit,
                gives,
                computes: None,
            });
            if self.faults.len() > mark {
                return;
            }
        }
    }

    fn meaning(&mut self, op: &Op, meaning: &ast::Expr) -> Option<Meaning> {
        let is_indexed = matches!(meaning.kind, ExprKind::Closure(..));
        let is_fixed = op.operands.iter().chain(&op.results).all(|value| value.arity == Arity::One);
        if !is_fixed || op.results.is_empty() || is_indexed && op.results.len() > 1 || !op.traits.contains(Traits::PURE)
        {
            self.fault(
                "misplaced",
                meaning.span,
                "only a `pure` op with results, and nothing variadic, can state its meaning",
            )
            .help("any other op says what it `does`");
            return None;
        }
        if !is_indexed {
            let ty = if op.results.len() == 1 { Ty::Const } else { Ty::list(Ty::Const) };
            return Some(Meaning::Elementwise(self.code(op, Code::Meaning, |typer| typer.expect(meaning, ty))));
        }
        let mut index = 0;
        let mut element = self.code(op, Code::Meaning, |typer| {
            let Some((params, (body, ty))) = typer.closure(meaning, vec![Ty::list(Ty::Int)], &Ty::Const.into()) else {
                return Expr::ABSENT;
            };
            index = params[0];
            typer.checker.coerce(body, &ty, &Ty::Const, meaning.span)
        });
        let keeps_splats = !depends_on(&element.expr, &mut vec![index], element.params.len());
        element.params.push(index);
        Some(Meaning::Indexed { element, keeps_splats })
    }

    /// Checks that the parts of `op` are those that its traits and the IR's storage call for.
    fn check_parts(&mut self, op: &Op, has_meaning: bool) {
        let has = |traits| op.traits.contains(traits);
        let singles =
            |values: &[Value], count| values.len() == count && values.iter().all(|value| value.arity == Arity::One);
        let is_used = |var| {
            op.operands.iter().chain(&op.results).any(|value| matches!(value.ty, TypeSpec::Var(used) if used == var))
        };
        let longest = [op.attrs.len(), op.operands.len(), op.results.len(), op.successors.len(), op.regions.len()]
            .into_iter()
            .max();
        let varying = op.results.iter().filter(|result| result.arity != Arity::One);
        let faults = [
            (
                op.type_vars.len() > MAX_TYPE_VARS || longest > Some(MAX_PARTS),
                "has more than 8 type variables, or more than 64 parts of one kind",
            ),
            (!(0..op.type_vars.len()).all(is_used), "has a type variable that is the type of no operand or result"),
            (
                varying.clone().count() > 1 && varying.clone().any(|result| result.arity == Arity::Optional),
                "has an optional result beside another that is optional or variadic",
            ),
            (
                op.successors.iter().rev().skip(1).any(|(_, list)| list.is_some()),
                "has a list of successors that is not its last",
            ),
            (
                has(Traits::SAME_LENGTH)
                    && (!op.successors.is_empty()
                        || op.operands.iter().any(|operand| operand.arity == Arity::Optional)),
                "is `same_length`, so it can have no successor and no optional operand",
            ),
            (
                has(Traits::OPAQUE_BRANCH) && !(has(Traits::TERMINATOR) && op.successors.is_empty()),
                "is an `opaque_branch`, so it must be a `terminator` that declares no successor",
            ),
            (!op.successors.is_empty() && !has(Traits::TERMINATOR), "has successors, so it must be a `terminator`"),
            (
                has(Traits::JUMP) && !(op.operands.is_empty() && matches!(op.successors[..], [(_, None)])),
                "is a `jump`, so it must have just one successor",
            ),
            (
                has(Traits::COMMUTATIVE) && !singles(&op.operands, 2) && !has(Traits::UNORDERED),
                "is `commutative`, so it must have two operands, or one that is variadic",
            ),
            (
                has(Traits::UNORDERED)
                    && !(has(Traits::COMMUTATIVE)
                        && matches!(&op.operands[..], [only] if only.arity == Arity::Variadic)),
                "is `unordered`, so it must be `commutative` with one variadic operand",
            ),
            (
                has(Traits::CONSTANT) && !(op.operands.is_empty() && singles(&op.results, 1) && op.attrs.len() == 1),
                "is a `constant`, so it must have just one attribute and one result",
            ),
            (
                has(Traits::CONSTANT) && has_meaning,
                "is a `constant`, so it means its attribute and cannot say otherwise",
            ),
            (has(Traits::ISOLATED) && op.regions.is_empty(), "is `isolated`, so it must have a region"),
            (has(Traits::CALL) && op.slot("callee").is_none(), "is a `call`, so it must have the attribute `callee`"),
            (has(Traits::SYMBOL_TABLE) && !has(Traits::ISOLATED), "is a `symbol_table`, so it must be `isolated`"),
            (
                has(Traits::SYMBOL) && op.slot("sym_name").is_none(),
                "is a `symbol`, so it must have the attribute `sym_name`",
            ),
        ];
        for (_, fault) in faults.into_iter().filter(|(is_wrong, _)| *is_wrong) {
            self.fault("declaration", op.span, format!("`{}` {fault}", op.name));
        }
    }
}

/// Adds the successors, and the attributes in which MLIR records the lengths of groups of operands.
fn add_size_attrs(op: &mut Op, clauses: &[&Clause]) {
    let mut add = |name: &str| {
        op.attrs.push(Attr {
            name: name.to_string(),
            class: Class::Sizes,
            presence: Presence::Required,
            droppable: false,
            is_assumed: false,
        });
        op.attrs.len() - 1
    };
    let mut varying = 0;
    for clause in clauses {
        match clause {
            Clause::Operands(values) => varying += values.iter().filter(|value| value.arity != Arity::One).count(),
            Clause::Successors(all) => op.successors.extend(
                all.iter().map(|(name, sizes)| (name.text.clone(), sizes.as_ref().map(|sizes| add(&sizes.text)))),
            ),
            _ => {}
        }
    }
    let is_recorded = varying + op.successors.len() > 1 && !op.traits.contains(Traits::SAME_LENGTH);
    op.segments = is_recorded.then(|| add("operandSegmentSizes"));
}

/// The conditions that `&&` joins.
fn conjuncts(condition: &Expr) -> Vec<&Expr> {
    match condition {
        Expr::If(parts) if matches!(parts[2], Expr::Literal(Val::Bool(false))) => {
            parts[..2].iter().flat_map(conjuncts).collect()
        }
        _ => vec![condition],
    }
}

/// Whether `expr` varies with the locals in `varying` even when the constants among the first `params` are splats.
fn depends_on(expr: &Expr, varying: &mut Vec<usize>, params: usize) -> bool {
    match expr {
        Expr::Local(local) => varying.contains(local),
        // An index that is a list selects an element of a constant; a single number selects from a list.
        Expr::Builtin(builtin, args)
            if builtin.name == "at"
                && matches!(args[0], Expr::Local(local) if local < params)
                && is_index(&args[1]) =>
        {
            false
        }
        Expr::Let(steps, value) => {
            for (local, step) in steps {
                let varies = depends_on(step, varying, params);
                varying.extend(local.filter(|_| varies));
            }
            depends_on(value, varying, params)
        }
        _ => expr.children().into_iter().any(|child| depends_on(child, varying, params)),
    }
}

/// Whether `expr` is what a subscript of a constant is checked into.
fn is_index(expr: &Expr) -> bool {
    matches!(expr, Expr::List(_) | Expr::Let(..))
}
