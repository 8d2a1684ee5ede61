//! Interfaces, and how an op implements one.
//!
//! A field is computed from the parts of the op, by code that goes with the op's declaration. So a rule can ask it of an
//! op that was not known when the rule was compiled. A requirement of the interface becomes one of each such op, and is
//! then computed with types in the place of values, like any other.

use mg_ir::rt::{Arity, Traits, Val};

use super::Checker;
use super::calls::builtin;
use super::closures::shift;
use super::conditions::choose;
use super::exprs::{Typer, Variable};
use super::fields::{OpField, common_fields, declared_fields, value_field};
use super::names::Entity;
use super::statements::Steps;
use crate::model::{Body, Expr, Implementation, Interface, Member, Op, OpClass, Ty, TypeSpec, Value};
use crate::syntax::ast::{self, Clause, Item, Word};

/// How many of the fields that every op has the code of an interface sees.
const COMMON: usize = 3;

fn bind_fields(typer: &mut Typer, fields: &[Member]) {
    common_fields(&Expr::ABSENT).into_iter().take(COMMON).for_each(|(name, (_, ty))| _ = typer.bind(&name, ty, None));
    fields.iter().for_each(|field| _ = typer.bind(&field.name, field.ty.clone(), None));
}

/// The fields of an interface for one op, as steps that set locals.
struct Computation {
    steps: Steps,
    /// The local of each argument of the interface's code.
    args: Vec<usize>,
}

impl Computation {
    /// `value` after the steps that it needs.
    fn giving(&self, value: Expr, locals: usize) -> Expr {
        let (mut is_read, mut steps) = (value.reads(locals), Steps::new());
        for step in self.steps.iter().rev() {
            if step.0.is_some_and(|local| is_read[local]) {
                is_read.iter_mut().zip(step.1.reads(locals)).for_each(|(known, read)| *known |= read);
                steps.insert(0, step.clone());
            }
        }
        Expr::Let(steps, Box::new(value))
    }
}

impl Checker<'_> {
    pub(super) fn interface(&mut self, item: &Item, name: &Word, members: &[ast::Member], clauses: &[Clause]) {
        if self.current_dialect(name).is_none() {
            return;
        }
        members.iter().flat_map(|member| &member.default).for_each(|value| self.refuse_natives(value.span));
        let (fields, mut traits, mut requirements) = (self.members(members, bind_fields), Traits::NONE, Vec::new());
        let mut does = None;
        for clause in clauses {
            match clause {
                Clause::Does(code) => does = self.needs_meaning(code.span).then(|| self.interface_does(&fields, code)),
                Clause::Traits(names) => {
                    traits = names.iter().filter_map(|name| self.trait_named(name)).fold(traits, Traits::with)
                }
                Clause::Require { holds, message } => {
                    let [holds, message] = [(holds, Ty::Bool), (message, Ty::String)].map(|(code, ty)| {
                        let mut typer = Typer::new(self);
                        bind_fields(&mut typer, &fields);
                        let expr = typer.expect(code, ty);
                        typer.finish(COMMON + fields.len(), expr)
                    });
                    requirements.push((holds, message));
                }
                _ => unreachable!("the grammar allows no other"),
            }
        }
        let (doc, span) = (self.doc(item), name.span);
        self.model.interfaces.push(Interface {
            name: self.qualified(name),
            doc,
            span,
            traits,
            fields,
            requirements,
            does,
        });
        self.define(name, Entity::Interface(self.model.interfaces.len() - 1));
    }

    pub(super) fn traits_of_interface(&self, name: &Word) -> Traits {
        if let Some(Entity::Interface(index)) = self.entity(name) {
            self.model.interfaces[index].traits
        } else {
            Traits::NONE
        }
    }

    /// The trait or the interface that `name` means where an op could stand. Reports nothing.
    pub(super) fn op_class(&self, name: &Word, is_quoted: bool) -> Option<OpClass> {
        let (name, is_quoted) = self.substituted_word(name, is_quoted);
        match self.entity(&name) {
            _ if is_quoted || !self.ops_named(&name).is_empty() => None,
            Some(Entity::Interface(index)) => Some(OpClass::Interface(index)),
            _ => Traits::ALL.iter().find(|(_, known, _)| *known == name.text).map(|&(one, ..)| OpClass::Trait(one)),
        }
    }

    pub(super) fn implement(&mut self, op: &mut Op, name: &Word, given: &[(Word, ast::Expr)]) {
        let pick = |_: &Self, entity| if let Entity::Interface(index) = entity { Some(index) } else { None };
        let Some(index) = self.expect(name, "interface", pick) else { return };
        if op.is_of(OpClass::Interface(index)) {
            let message = format!("`{}` implements `{}` twice", op.name, name.text);
            self.fault("duplicate", name.span, message);
            return;
        }
        let mark = self.faults.len();
        self.check_entries(index, given);

        let mut typer = Typer::new(self);
        let itself = Expr::Local(typer.local("op"));
        let mut parts = declared_fields(op, &itself);
        parts.extend(type_variables(op, &parts));
        let common = common_fields(&itself).map(|(_, (read, _))| read);
        let computation = typer.compute(index, name, given, parts, &common[..COMMON]);
        let body = |&local: &usize| {
            let expr = computation.giving(Expr::Local(local), typer.locals.len());
            Body { locals: typer.locals.clone(), params: vec![0], expr }
        };
        let fields = computation.args[COMMON..].iter().map(body).collect();
        op.implements.push(Implementation {
            interface: index,
            name: self.model.interfaces[index].name.clone(),
            fields,
        });
        if self.faults.len() == mark {
            self.add_requirements(op, index, name, given);
        }
        op.shown.push(("implements", name.span));
    }

    /// What passes do with a structured op is right only if it leaves its effects to them, and has a body.
    pub(super) fn check_structured(&mut self, op: &Op) {
        let is_by_interface = op
            .implements
            .iter()
            .any(|known| self.model.interfaces[known.interface].traits.contains(Traits::STRUCTURED));
        let denies_writes =
            [Traits::PURE, Traits::TRANSPARENT, Traits::REMOVABLE, Traits::READS].map(|one| op.traits.contains(one));
        if op.traits.contains(Traits::STRUCTURED)
            && (op.effects.is_some() || is_by_interface && denies_writes.contains(&true))
        {
            self.fault("declaration", op.span, format!("`{}` is structured, so its effects follow from its operands and its body", op.name))
                .help("leave out `effects`, `pure`, `transparent`, `removable` and `reads`; on tensors it is removed and moved without them");
        }
        let has_body =
            op.regions.len() == 1 && op.region_defs.iter().any(|body| body.takes.is_some() && body.gives.is_some());
        if is_by_interface && !has_body {
            self.fault(
                "declaration",
                op.span,
                format!("`{}` is structured, so it needs one region and the types of that", op.name),
            )
            .help("add `regions $body;` and `region $body takes ... ends ... with ...;`");
        }
    }

    fn check_entries(&mut self, index: usize, given: &[(Word, ast::Expr)]) {
        let Interface { name: interface, fields, .. } = &self.model.interfaces[index];
        let (interface, fields) = (interface.clone(), fields.clone());
        for (at, (name, _)) in given.iter().enumerate() {
            match fields.iter().find(|field| field.name == name.text) {
                _ if let Some((first, _)) = given[..at].iter().find(|(first, _)| first.text == name.text) => {
                    self.duplicate(name, first.span)
                }
                Some(field) if field.is_derived => {
                    self.fault("misplaced", name.span, format!("`{interface}` computes `{}` itself", name.text))
                        .related(field.span, "declared here");
                }
                Some(_) => {}
                None => {
                    let known = fields.iter().filter(|field| !field.is_derived).map(|field| &field.name);
                    self.fault("unknown", name.span, format!("`{interface}` has no field `{}`", name.text))
                        .suggest(&name.text, known);
                }
            }
        }
    }

    fn add_requirements(&mut self, op: &mut Op, index: usize, name: &Word, given: &[(Word, ast::Expr)]) {
        let requirements = self.model.interfaces[index].requirements.clone();
        let mut typer = Typer::new(self);
        let mut param = |name: &str| Expr::Local(typer.local(name));
        let mut parts: Vec<OpField> =
            op.type_vars.iter().map(|(name, _)| (name.clone(), (param(name), Ty::Type))).collect();
        parts.extend(op.attrs.iter().map(|attr| (attr.name.clone(), (param(&attr.name), attr.class.ty()))));
        let [operands, results] = [&op.operands, &op.results].map(|values| {
            let group = |value: &Value| {
                if value.arity == Arity::One { Expr::List(vec![param(&value.name)]) } else { param(&value.name) }
            };
            let groups: Vec<Expr> = values.iter().map(group).collect();
            parts.extend(values.iter().zip(&groups).map(|(value, group)| value_field(value, group.clone())));
            builtin("concat", [Expr::List(groups)])
        });
        let (params, unseen) =
            (typer.locals.len(), builtin("refuse", [Expr::Literal(Val::string("a requirement sees no regions"))]));
        let is_region = |(name, _): &OpField| op.regions.contains(name);
        parts.extend(declared_fields(op, &unseen).into_iter().filter(is_region));
        let computation = typer.compute(index, name, given, parts, &[operands, results, unseen]);
        for requirement in requirements {
            let [holds, message] = <[Body; 2]>::from(requirement).map(|code| {
                let value = typer.called(code, &computation.args);
                let expr = computation.giving(value, typer.locals.len());
                Body { locals: typer.locals.clone(), params: (0..params).collect(), expr }
            });
            op.requirements.push((holds, message));
        }
    }
}

/// Each type variable that is the type of a single operand or result.
fn type_variables(op: &Op, parts: &[OpField]) -> Vec<OpField> {
    let variable = |(var, (name, _)): (usize, &(String, usize))| {
        let has_it = |value: &Value| value.arity == Arity::One && matches!(value.ty, TypeSpec::Var(own) if own == var);
        let (_, (value, _)) = &parts[op.operands.iter().chain(&op.results).position(has_it)?];
        Some((name.clone(), (builtin("type", [value.clone()]), Ty::Type)))
    };
    op.type_vars.iter().enumerate().filter_map(variable).collect()
}

impl Typer<'_, '_> {
    /// `code`, with its parameters taken from these locals.
    fn called(&mut self, mut code: Body, args: &[usize]) -> Expr {
        let offset = self.locals.len();
        let steps = code.parameters_read().into_iter().map(|at| (Some(offset + at), Expr::Local(args[at]))).collect();
        self.locals.append(&mut code.locals);
        shift(&mut code.expr, offset);
        Expr::Let(steps, Box::new(code.expr))
    }

    /// What the op gives for a field counts first, then its part of that name, and then the default.
    fn compute(
        &mut self,
        index: usize,
        name: &Word,
        given: &[(Word, ast::Expr)],
        parts: Vec<OpField>,
        common: &[Expr],
    ) -> Computation {
        let (mut steps, mut args) = (Steps::new(), Vec::new());
        for ((name, (_, ty)), value) in common_fields(&Expr::ABSENT).into_iter().zip(common) {
            args.push(self.bind(&name, ty, None));
            steps.push((args.last().copied(), value.clone()));
        }
        let variable = |(name, (value, ty)): &OpField| Variable {
            name: name.clone(),
            ty: ty.clone(),
            value: value.clone(),
            span: None,
            node: None,
        };
        for field in self.checker.model.interfaces[index].fields.clone() {
            let entry = given.iter().find(|(name, _)| name.text == field.name);
            let part = parts.iter().find(|(name, _)| *name == field.name);
            let value = match (entry, part, field.default) {
                (.., Some(code)) if field.is_derived || entry.is_none() && part.is_none() => self.called(code, &args),
                (Some((_, value)), ..) => {
                    let mark = self.variables.len();
                    self.variables.extend(parts.iter().map(variable));
                    let value = self.expect(value, field.ty.clone());
                    self.variables.truncate(mark);
                    value
                }
                (_, Some((_, (value, ty))), None) if ty.fits(&field.ty) => value.clone(),
                (_, Some((_, (value, ty))), Some(code)) if ty.present().fits(&field.ty) => {
                    choose(builtin("present", [value.clone()]), value.clone(), self.called(code, &args))
                }
                (_, Some((_, (_, ty))), _) => {
                    let [own, wanted] = [ty, &field.ty].map(|ty| ty.spelling(&self.checker.model));
                    self.fault(
                        "type",
                        name.span,
                        format!("the op's `${}` is a `{own}`, but the field is a `{wanted}`", field.name),
                    )
                    .related(field.span, "declared here")
                    .help(format!("give it: `implements {} {{ {} = ... }}`", name.text, field.name));
                    Expr::ABSENT
                }
                _ => {
                    let message = format!("`{}` needs its field `{}`", name.text, field.name);
                    self.fault("missing", name.span, message)
                        .related(field.span, "declared here")
                        .help(format!("give it: `implements {} {{ {} = ... }}`", name.text, field.name));
                    Expr::ABSENT
                }
            };
            args.push(self.bind(&field.name, field.ty, None));
            steps.push((args.last().copied(), value));
        }
        Computation { steps, args }
    }
}
