//! Passes and the targets that lowerings share.

use mg_ir::rt::Val;

use super::Checker;
use super::calls::builtin;
use super::exprs::{Typer, Variable, Want};
use super::names::Entity;
use crate::lint::PassNotes;
use crate::model::{Expr, Pass, PassKind, PassOption, Target, Ty};
use crate::syntax::ast::{self, Item, ItemKind, Word};

/// What a `pass` or a `target` has gathered so far. With no name, it is the top of a file.
#[derive(Clone, Default)]
pub(super) struct Container {
    pub name: Option<String>,
    pub is_target: bool,
    pub options: Vec<usize>,
    counters: Vec<(String, String)>,
    pub rules: Vec<usize>,
    requirements: Vec<usize>,
    pub lowering: Option<Target>,
    /// How many of the type rules are written here. They come before those taken over.
    own_type_rules: usize,
    without: Vec<String>,
}

/// What a greedy pass can do without.
const STEPS: [&str; 2] = ["folding", "dead_op_removal"];

fn merge<T: Clone + PartialEq>(into: &mut Vec<T>, items: &[T]) {
    let new: Vec<T> = items.iter().filter(|item| !into.contains(item)).cloned().collect();
    into.extend(new);
}

impl<'a> Checker<'a> {
    pub(super) fn target(&mut self, name: &Word, items: &'a [Item]) {
        let (name_text, lowering) = (Some(name.text.clone()), Some(Target::default()));
        let mut container = Container { name: name_text, is_target: true, lowering, ..Container::default() };
        self.items(items, &mut container);
        self.targets.push(container);
        self.define(name, Entity::Target(self.targets.len() - 1));
    }

    pub(super) fn pass(&mut self, item: &Item, name: &Word, target: Option<&Word>, items: &'a [Item]) {
        if let Some(first) = self.model.passes.iter().find(|pass| pass.name == name.text) {
            self.duplicate(name, first.span);
        } else if matches!(&*name.text, "canonicalize" | "cse" | "inline" | "strip-debuginfo" | "symbol-dce") {
            let fault = self.fault("duplicate", name.span, format!("`{}` is a built-in pass", name.text));
            fault.help("rules outside any pass join `--canonicalize`");
        }
        let mark = self.faults.len() - self.notes.faults_in_rules;
        let pick = |checker: &Self, entity| {
            if let Entity::Target(index) = entity { Some(checker.targets[index].clone()) } else { None }
        };
        let unknown = || Container { lowering: Some(Target::default()), ..Container::default() };
        let base = target.map(|target| self.expect(target, "target", pick).unwrap_or_else(unknown));
        self.finish_pass(item, name, items, base.unwrap_or_default(), mark);
    }

    /// A pass with all of an earlier one, whose name and place it takes.
    pub(super) fn extend_pass(&mut self, item: &Item, name: &Word, target: Option<&Word>, items: &'a [Item]) {
        let mark = self.faults.len() - self.notes.faults_in_rules;
        if let Some(target) = target {
            self.fault("misplaced", target.span, "a pass that is extended keeps its target").help("remove this");
        }
        let Some(earlier) = self.pass_named(name).map(|index| &self.model.passes[index]) else { return };
        let (doc, mut base) = (earlier.doc.clone(), Container::default());
        match &earlier.kind {
            PassKind::Lowering(_) => base.lowering = Some(Target::default()),
            &PassKind::Greedy { fold, remove_dead_ops } => {
                let left_out = STEPS.into_iter().zip([fold, remove_dead_ops]).filter(|&(_, is_kept)| !is_kept);
                base.without = left_out.map(|(step, _)| step.into()).collect();
            }
        }
        self.include(name, &mut base);
        self.finish_pass(item, name, items, base, mark);
        self.model.passes.last_mut().into_iter().for_each(|pass| pass.doc.clone_from(&doc));
    }

    /// `mark` counts the faults outside rules that were known before the pass.
    fn finish_pass(&mut self, item: &Item, name: &Word, items: &'a [Item], base: Container, mark: usize) {
        let mut container = Container { name: Some(name.text.clone()), is_target: false, own_type_rules: 0, ..base };
        self.items(items, &mut container);
        let Container { options, counters, rules, requirements, lowering, without, .. } = container;
        let keeps = |step: &str| !without.iter().any(|name| name == step);
        let kind = lowering.map_or(
            PassKind::Greedy { fold: keeps("folding"), remove_dead_ops: keeps("dead_op_removal") },
            PassKind::Lowering,
        );
        if matches!(&kind, PassKind::Lowering(target) if target.illegal.is_empty() && target.retyped.is_empty()) {
            let fault = self.fault("missing", name.span, "this lowering calls nothing illegal, so it would do nothing");
            fault.help("name the dialects or ops to lower, as in `illegal arith;`");
        }
        let includes = items.iter().any(|item| matches!(item.kind, ItemKind::Include(_)));
        let is_whole = self.faults.len() - self.notes.faults_in_rules == mark
            && (!includes || self.notes.passes.iter().all(|pass| pass.is_whole));
        self.notes.passes.push(PassNotes { is_whole, illegal: self.notes.illegal.len() });
        self.model.passes.push(Pass {
            name: name.text.clone(),
            doc: self.doc(item),
            span: name.span,
            options,
            counters,
            rules,
            requirements,
            kind,
        });
    }

    /// An item that can stand only inside a pass or a target.
    pub(super) fn setting(&mut self, item: &Item, container: &mut Container) {
        if matches!(item.kind, ItemKind::TypeRule { .. } | ItemKind::OwnRule { .. }) {
            self.refuse_natives(item.span);
        }
        match (&item.kind, &mut container.lowering) {
            (ItemKind::Option { name, ty, default }, _) => self.option(item, name, ty, default, container),
            (ItemKind::Counter(name), _) => {
                merge(&mut container.counters, &[(name.text.replace('_', "-"), item.doc.clone())])
            }
            (ItemKind::Require { holds, message }, _) => {
                let requirement = self.target_code(None, container, |typer| {
                    let (holds, message) = (typer.expect(holds, Ty::Bool), typer.expect(message, Ty::String));
                    Expr::If(Box::new([holds, Expr::Literal(Val::Absent), message]))
                });
                container.requirements.push(requirement);
            }
            (ItemKind::Include(names), _) if !container.is_target => {
                names.iter().for_each(|name| self.include(name, container))
            }
            (ItemKind::Without(names), None) => {
                for name in names.iter().filter(|name| !STEPS.contains(&&*name.text)) {
                    self.fault("unknown", name.span, "a pass can do without `folding` and `dead_op_removal`")
                        .suggest(&name.text, STEPS);
                }
                container.without.extend(names.iter().map(|name| name.text.clone()));
            }
            (ItemKind::Legality { verdict, names }, Some(target)) => {
                self.op_references.extend(names.iter().cloned());
                self.notes.illegal.extend(names.iter().filter(|_| verdict.text == "illegal").cloned());
                let list = match &*verdict.text {
                    "legal" => &mut target.legal,
                    "illegal" => &mut target.illegal,
                    _ => &mut target.retyped,
                };
                list.extend(names.iter().map(|name| name.text.clone()));
            }
            (ItemKind::Needs(pass), Some(_)) => self.needs(pass, container),
            (ItemKind::Forbid { ops, until: pass }, Some(target)) => {
                self.op_references.extend(ops.iter().cloned());
                target.forbidden.extend(ops.iter().map(|op| (op.text.clone(), pass.text.clone())));
            }
            (ItemKind::Within(op), Some(target)) => {
                self.op_references.push(op.clone());
                target.within = Some(op.text.clone());
            }
            (ItemKind::Prepare(path), Some(target)) => target.preparations.push((self.rust_path(path), path.span.file)),
            (ItemKind::TypeRule { from, to, guards }, Some(_)) => {
                let rule = self.target_code(Some((from, Ty::Type)), container, |typer| {
                    let guards = typer.guards(guards);
                    let (types, ty) = typer.expr(to, &Want::default());
                    Expr::Let(
                        guards,
                        Box::new(typer.checker.coerce(types, ty.item().unwrap_or(&ty), &Ty::Type, to.span)),
                    )
                });
                container.lowering.get_or_insert_default().type_rules.insert(container.own_type_rules, rule);
                container.own_type_rules += 1;
            }
            (ItemKind::OwnRule { value, copy, free, guards }, Some(_)) => {
                let holds = self.target_code(Some((value, Ty::Value)), container, |typer| {
                    Expr::Let(typer.guards(guards), Box::new(Expr::Literal(Val::Bool(true))))
                });
                let [copy, free] = [(copy, Ty::Value), (free, Ty::list(Ty::Value))].map(|(code, ty)| {
                    self.target_code(Some((value, Ty::Value)), container, |typer| {
                        typer.may_build = true;
                        let types = (ty == Ty::Value).then(|| builtin("type", [Expr::Local(0)]));
                        typer.expect_with(code, ty, types)
                    })
                });
                if container.lowering.get_or_insert_default().ownership.replace([holds, copy, free]).is_some() {
                    self.fault("duplicate", item.span, "a lowering has at most one `Own`")
                        .help("join the two, and choose between their results with `if`");
                }
            }
            (
                ItemKind::Legality { .. }
                | ItemKind::TypeRule { .. }
                | ItemKind::OwnRule { .. }
                | ItemKind::Needs(_)
                | ItemKind::Forbid { .. }
                | ItemKind::Prepare(_)
                | ItemKind::Within(_),
                None,
            ) => {
                self.fault("misplaced", item.span, "this belongs in a lowering")
                    .help("write `pass name to Target { ... }`");
            }
            _ => {
                _ = self
                    .fault("misplaced", item.span, "this cannot stand here")
                    .help("move it to the top level of the file")
            }
        }
    }

    /// Checks code of one parameter or none, and gives its place among the type rules.
    fn target_code(
        &mut self,
        param: Option<(&Word, Ty)>,
        container: &Container,
        check: impl FnOnce(&mut Typer) -> Expr,
    ) -> usize {
        let mut typer = Typer::new(self);
        let count = usize::from(param.is_some());
        if let Some((name, ty)) = param {
            typer.bind(&name.text, ty, Some(name.span));
        }
        typer.bring_settings(container);
        let expr = check(&mut typer);
        let body = typer.finish(count, expr);
        self.model.type_rules.push(body);
        self.model.type_rules.len() - 1
    }

    fn option(&mut self, item: &Item, name: &Word, ty: &ast::TypeName, default: &ast::Expr, container: &mut Container) {
        let is_reserved = matches!(&*name.text, "strict" | "disable_patterns" | "max_num_rewrites");
        if is_reserved || container.options.iter().any(|&option| self.model.options[option].name == name.text) {
            self.fault("duplicate", name.span, format!("the pass already has an option `{}`", name.text));
        }
        let ty = self.ty(ty);
        let default = match Typer::new(self).expect(default, ty.clone()) {
            Expr::Literal(val @ (Val::Bool(_) | Val::Int(_) | Val::String(_)))
                if matches!(ty, Ty::Bool | Ty::Int | Ty::String) =>
            {
                val
            }
            _ => {
                self.fault(
                    "type",
                    item.span,
                    "an option is a `bool`, an `int` or a `string`, with a literal as its default",
                );
                Val::Absent
            }
        };
        self.model.options.push(PassOption { name: name.text.clone(), doc: item.doc.clone(), ty, default });
        container.options.push(self.model.options.len() - 1);
    }

    fn pass_named(&mut self, name: &Word) -> Option<usize> {
        let found = self.model.passes.iter().rposition(|pass| pass.name == name.text);
        if found.is_none() {
            let known: Vec<String> = self.model.passes.iter().map(|pass| pass.name.clone()).collect();
            let fault = self.fault("unknown", name.span, format!("there is no pass `{}` before this point", name.text));
            fault.help("import the file that declares it").suggest(&name.text, known);
        }
        found
    }

    fn needs(&mut self, name: &Word, container: &mut Container) {
        let Some(index) = self.pass_named(name) else { return };
        match (&self.model.passes[index].kind, &mut container.lowering) {
            (PassKind::Lowering(other), Some(target)) => {
                merge(&mut target.illegal, &other.illegal);
                merge(&mut target.deferred, &other.illegal);
            }
            _ => _ = self.fault("misplaced", name.span, "`needs` names a lowering").help("remove it"),
        }
    }

    /// Has the rules of a pass join those outside any.
    pub(super) fn include_at_top(&mut self, name: &Word) {
        let Some(pass) = self.pass_named(name).map(|index| &self.model.passes[index]) else { return };
        if !matches!(pass.kind, PassKind::Greedy { .. }) || !pass.options.is_empty() || !pass.counters.is_empty() {
            self.fault("misplaced", name.span, format!("`{}` can be included only in a pass", name.text))
                .help("`--canonicalize` takes no lowering, and has no place for options or counters");
        } else if self.files[name.span.file].role == crate::Role::Own {
            merge(&mut self.model.loose_rules, &pass.rules);
        }
    }

    fn include(&mut self, name: &Word, container: &mut Container) {
        let Some(other) = self.pass_named(name).map(|index| &self.model.passes[index]) else { return };
        // Options of one name are one flag.
        let options = |indices: &[usize]| Vec::from_iter(indices.iter().map(|&index| &self.model.options[index]));
        let (ours, theirs) = (options(&container.options), options(&other.options));
        if let Some(clash) = theirs.iter().find(|new| ours.iter().any(|old| old.name == new.name && old.ty != new.ty)) {
            let message = format!(
                "`{}` has an option `${}`, which this pass already has with another type",
                name.text, clash.name
            );
            self.fault("duplicate", name.span, message).help("rename one of them");
            return;
        }
        merge(&mut container.options, &other.options);
        merge(&mut container.counters, &other.counters);
        merge(&mut container.rules, &other.rules);
        merge(&mut container.requirements, &other.requirements);
        match (&other.kind, &mut container.lowering) {
            (PassKind::Greedy { .. }, None) => {}
            (PassKind::Lowering(other), Some(target)) => {
                merge(&mut target.legal, &other.legal);
                merge(&mut target.illegal, &other.illegal);
                merge(&mut target.retyped, &other.retyped);
                merge(&mut target.deferred, &other.deferred);
                merge(&mut target.forbidden, &other.forbidden);
                merge(&mut target.preparations, &other.preparations);
                merge(&mut target.type_rules, &other.type_rules);
                target.within = target.within.take().or(other.within.clone());
                let owners = (target.ownership, other.ownership);
                target.ownership = owners.0.or(owners.1);
                if matches!(owners, (Some(own), Some(included)) if own != included) {
                    self.fault("duplicate", name.span, "both passes have an `Own`, and a lowering has at most one")
                        .help("run the two one after the other");
                }
            }
            _ => {
                _ = self.fault(
                    "misplaced",
                    name.span,
                    "a lowering and a pass that only rewrites cannot include each other",
                )
            }
        }
    }
}

impl Typer<'_, '_> {
    /// Makes the options and the counters of the pass readable as variables.
    pub(super) fn bring_settings(&mut self, container: &Container) {
        let parameters = std::mem::take(&mut self.variables);
        for (name, _) in &container.counters {
            let value = Expr::Literal(Val::string(name));
            self.variables.push(Variable {
                name: name.replace('-', "_"),
                ty: Ty::Counter,
                value,
                span: None,
                node: None,
            });
        }
        for &index in &container.options {
            let PassOption { name, ty, .. } = &self.checker.model.options[index];
            self.variables.push(Variable {
                name: name.clone(),
                ty: ty.clone(),
                value: Expr::Option(index),
                span: None,
                node: None,
            });
        }
        self.variables.extend(parameters);
    }
}
