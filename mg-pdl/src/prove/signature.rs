//! The types of ops: which ones a declaration allows, what a lowering makes of them, and the ops that a rule builds.

use mg_ir::Type;
use mg_ir::rt::{Arity, Traits, Val};

use super::instance::{Flow, Instance, Step, Stop, Subject, Sym, stuck};
use crate::evaluate::{Evaluator, Listed};
use crate::linkage::reachable;
use crate::model::{Attr, Build, Class, Expr, Model, Op, Presence, TypeSpec};
use crate::symbolic::term::TRUE;

const MAX_LOWERING_DEPTH: u32 = 16;

/// Why a rule that matches or builds `op` cannot be checked.
pub(super) fn obstacle(op: &Op) -> Option<String> {
    let has = |traits| op.traits.contains(traits);
    let is_fixed = op.operands.iter().chain(&op.results).all(|value| value.arity == Arity::One);
    let is_number = has(Traits::CONSTANT) && matches!(op.attrs[0].class, Class::Const | Class::Int(_) | Class::Bool);
    let is_poison = op.operands.is_empty() && op.relaxations.poison.is_some();
    let reason = match () {
        () if op.class.is_some() => "stands for many ops, which have no meaning in common",
        () if !op.is_declared() => "is not declared",
        () if has(Traits::TERMINATOR) => "is control flow",
        () if has(Traits::SYMBOL) => "is a symbol",
        () if !op.regions.is_empty() => "has regions",
        () if has(Traits::CALL) => "is a call",
        () if !has(Traits::PURE) => "uses memory or has other effects",
        () if is_fixed && (op.meaning.is_some() || is_number || is_poison) => return None,
        () => "declares no meaning",
    };
    Some(format!("`{}` {reason}", op.name))
}

/// Why the rule cannot be checked, if that is for what it does rather than for its ops.
pub(super) fn form_obstacle(Subject { rule, .. }: Subject) -> Option<String> {
    let mut found = None;
    rule.body.expr.walk(&mut |expr| {
        found = found.or(if let Expr::Builtin(builtin, _) = expr { unchecked_form(builtin.name) } else { None });
    });
    found.map(String::from)
}

/// What a rule does that is made of the built-in `name`, if no instance can follow it.
pub(super) fn unchecked_form(name: &str) -> Option<&'static str> {
    match name {
        "update_op" => Some("it changes an op in place, with `update`"),
        "some_user" | "some_producer" => Some("it has several roots"),
        "rebuild" => Some("it builds an op like another, with `rebuild`"),
        _ => None,
    }
}

/// No instance has a declared type or attribute, so the instances do not cover a rule that matches or names one.
pub(super) fn declared_obstacle(Subject { model, rule, nodes, .. }: Subject) -> Option<String> {
    let constraints = nodes.iter().flat_map(|node| model.ops[node.op].constraints());
    let mut found = constraints.filter_map(|constraint| model.declared_by(constraint)).next();
    let helpers =
        reachable(model, [&rule.body], []).into_iter().filter_map(|at| model.functions[at].body.as_ref().ok());
    for body in helpers.chain([&rule.body]) {
        body.expr
            .walk(&mut |expr| found = found.or(if let Expr::Declaration(index) = *expr { Some(index) } else { None }));
    }
    found.map(|index| undrawn(model, index))
}

pub(super) fn undrawn(model: &Model, declared: usize) -> String {
    format!("it depends on `{}`, and no declared type or attribute is tried", model.parametrics[declared].spelling())
}

/// What each type variable of `op` is, given the types of its operands and then of its results.
pub(super) fn type_vars(op: &Op, types: &[Type]) -> Vec<Sym> {
    let of = |var| {
        let mut values = op.operands.iter().chain(&op.results).zip(types);
        values.find(|(value, _)| matches!(value.ty, TypeSpec::Var(own) if own == var)).map(|(_, &ty)| Sym::ty(ty))
    };
    (0..op.type_vars.len()).map(|var| of(var).unwrap_or(Sym::ABSENT)).collect()
}

impl<'a> Instance<'a, '_> {
    pub(super) fn admits(&mut self, constraint: usize, ty: Type) -> Flow<bool> {
        if let Some(&known) = self.choices.admitted.get(&(constraint, ty)) {
            return Ok(known);
        }
        let (holds, _) = self.apart(|this| this.call_function(constraint, vec![Sym::ty(ty)]))?;
        let holds = matches!(holds, Some(Sym::Known(Val::Bool(true))));
        self.choices.admitted.insert((constraint, ty), holds);
        Ok(holds)
    }

    /// The type that `spec` gives. `args` are the type variables and then the attributes.
    pub(super) fn derive(&mut self, spec: &'a TypeSpec, args: &[Sym]) -> Flow<Type> {
        let derived = match spec {
            TypeSpec::Var(var) => args[*var].clone(),
            TypeSpec::Fixed(ty) => Sym::ty(*ty),
            TypeSpec::Derived(body) => self.run(body, args.iter().cloned())?,
            TypeSpec::Each(_) => Sym::ABSENT,
        };
        self.type_of(&derived).ok_or(Stop::Declines)
    }

    /// Declines unless `op` is valid with these types for its operands and then its results.
    pub(super) fn check_signature(&mut self, op: &'a Op, attrs: &[Sym], types: &[Type]) -> Flow<()> {
        let args = [&type_vars(op, types), attrs].concat();
        for (value, &ty) in op.operands.iter().chain(&op.results).zip(types) {
            let fits = match value.ty {
                TypeSpec::Each(constraint) => self.admits(constraint, ty)?,
                TypeSpec::Var(var) if !self.admits(op.type_vars[var].1, ty)? => false,
                _ => self.derive(&value.ty, &args)? == ty,
            };
            fits.then_some(()).ok_or(Stop::Declines)?;
        }
        self.check_requirements(op, attrs, types)
    }

    pub(super) fn check_requirements(&mut self, op: &'a Op, attrs: &[Sym], types: &[Type]) -> Flow<()> {
        let args = [&type_vars(op, types), attrs, &types.iter().copied().map(Sym::ty).collect::<Vec<_>>()].concat();
        op.requirements.iter().try_for_each(|(holds, _)| self.test(holds, &args).and_then(|holds| self.require(holds)))
    }

    /// What expressions see of an attribute that is left out.
    pub(super) fn default_of(&mut self, attr: &'a Attr) -> Flow<Sym> {
        Ok(match (&attr.presence, attr.class) {
            (Presence::Required, _) => return Err(Stop::Declines),
            (Presence::Default(body), _) => self.run(body, [])?,
            (_, Class::Bool | Class::Unit) => Sym::Known(Val::Bool(false)),
            (_, Class::Enum(index)) if self.subject.model.enums[index].separator.is_some() => Sym::Known(Val::Int(0)),
            _ => Sym::ABSENT,
        })
    }

    /// The one type that the type rules make of `ty`.
    pub(super) fn lowered(&mut self, ty: Type) -> Flow<Type> {
        if self.lowering_depth > MAX_LOWERING_DEPTH {
            return Err(Stop::Declines);
        }
        for &rule in self.subject.target.into_iter().flat_map(|target| &target.type_rules) {
            self.lowering_depth += 1;
            let answer = self.apart(|this| this.run(&this.subject.model.type_rules[rule], [Sym::ty(ty)]));
            self.lowering_depth -= 1;
            match answer?.0.as_ref().map(Sym::spread) {
                None => {}
                Some([only]) => return self.type_of(only).ok_or(Stop::Declines),
                Some(_) => return stuck(format!("`{ty}` lowers to several types")),
            }
        }
        Ok(ty)
    }

    /// `ty` with the integer type that `index` has when the program runs: what a lowering makes of it, or either
    /// width if an op of the source promises both, or else `i64`.
    pub(super) fn held(&mut self, ty: Type) -> Flow<Type> {
        if ty.element() != Type::INDEX {
            return Ok(ty);
        }
        if self.index_type.is_none() {
            let ops = &self.subject.model.ops;
            let is_portable =
                self.subject.nodes.iter().any(|node| ops[node.op].traits.contains(Traits::ANY_INDEX_WIDTH));
            self.index_type = Some(match self.lowered(Type::INDEX)? {
                lowered if lowered.is_integer() => lowered,
                _ if is_portable => self.choices.pick(&[Type::I64, Type::I32])?,
                _ => Type::I64,
            });
        }
        Ok(ty.with_element(self.index_type.unwrap_or(Type::I64)))
    }

    /// `ty` as an op sees it: a legal op of a lowering sees lowered types.
    pub(super) fn seen(&mut self, ty: Type, is_legal: bool) -> Flow<Type> {
        let seen = if is_legal { self.lowered(ty)? } else { ty };
        let drops_sign = ty.element().is_integer()
            && ty.element().width().map(|width| ty.with_element(Type::int(width))) == Some(seen);
        if drops_sign || self.held(seen)? == self.held(ty)? {
            Ok(seen)
        } else {
            stuck(format!("`{ty}` lowers to `{seen}`"))
        }
    }

    /// Adds an op to the result, or declines as the rule would.
    pub(super) fn build(&mut self, build: &'a Build, locals: &mut [Sym]) -> Flow<Sym> {
        let op = &self.subject.model.ops[build.op];
        obstacle(op).map_or(Ok(()), |obstacle| stuck(format!("it builds an op, and {obstacle}")))?;
        let is_legal = self.subject.target.and_then(|target| target.legality(op)) == Some(true);
        let (mut operands, mut types) = (Vec::new(), Vec::new());
        for part in self.eval_all(&build.parts, locals)? {
            let value = self.usable(part)?;
            operands.push(value);
            types.push(self.seen(self.values[value].ty, is_legal)?);
        }
        let (given, results) = (self.eval_all(&build.attrs, locals)?, self.eval(&build.types, locals)?);
        for result in self.settle(results).spread().iter().filter(|result| !matches!(result, Sym::Known(Val::Absent))) {
            types.push(self.seen(self.type_of(result).ok_or(Stop::Declines)?, is_legal)?);
        }
        let route = self.route;
        let constant_type = types.first().copied().filter(|_| op.traits.contains(Traits::CONSTANT));
        let store = |(slot, attr)| self.store(attr, given.get(slot).cloned().unwrap_or(Sym::ABSENT), constant_type);
        let attrs: Vec<Sym> = op.attrs.iter().enumerate().map(store).collect::<Flow<_>>()?;
        if types.len() == operands.len() {
            let args = [type_vars(op, &types), attrs.clone()].concat();
            op.results.iter().try_for_each(|result| self.derive(&result.ty, &args).map(|ty| types.push(ty)))?;
        }
        (types.len() == op.operands.len() + op.results.len()).then_some(()).ok_or(Stop::Declines)?;
        self.check_signature(op, &attrs, &types)?;
        // The ways through the declaration of an op are not those of the rule.
        self.route = route;
        let results: Vec<usize> = types[operands.len()..].iter().map(|&ty| self.new_value(ty)).collect();
        let values: Vec<Sym> = results.iter().copied().map(Sym::Value).collect();
        self.steps.push(Step { op: build.op, attrs, operands, results, is_legal });
        debug_assert_eq!(self.path, TRUE, "an `if` that builds is split");
        Ok(if let [only] = &values[..] { only.clone() } else { Sym::List(values.into()) })
    }

    /// The value that `sym` is, unless the rule is replacing it.
    pub(super) fn usable(&mut self, sym: Sym) -> Flow<usize> {
        match self.settle(sym) {
            Sym::Value(value) if !self.steps[self.source_len - 1].results.contains(&value) => Ok(value),
            _ => Err(Stop::Declines),
        }
    }

    /// What is read back from an attribute that is given `sym`.
    fn store(&mut self, attr: &'a Attr, sym: Sym, constant_type: Option<Type>) -> Flow<Sym> {
        let sym = self.settle(sym);
        match (attr.class, &sym) {
            (_, Sym::Known(Val::Absent)) => self.default_of(attr),
            (Class::Const, _) => {
                let is_literal = matches!(sym, Sym::Known(Val::Bool(_))) || self.type_of(&sym).is_none();
                let own = self.type_of(&sym).filter(|_| !is_literal);
                let spelled = if let Sym::Known(Val::Float(_)) = sym { Type::F64 } else { Type::I64 };
                let ty = own.or(constant_type).or(self.type_of(&sym)).unwrap_or(spelled);
                self.named("constant", [sym, Sym::ty(ty)])
            }
            (Class::Int(ty), _) => self.named("constant", [sym.clone(), Sym::ty(ty)]).map(|_| sym),
            (Class::Enum(index), &Sym::Known(Val::Int(case))) => {
                let declared = &self.subject.model.enums[index];
                let mut cases = declared.cases.iter().map(|case| i64::from(case.value));
                let is_valid = match declared.separator {
                    Some(_) => cases.fold(case, |left, flag| left & !flag) == 0,
                    None => cases.any(|known| known == case),
                };
                is_valid.then_some(sym).ok_or(Stop::Declines)
            }
            _ => Ok(sym),
        }
    }
}
