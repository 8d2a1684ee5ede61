//! The types of an op's values: which are shared, which follow from others, and which are only constrained.
//!
//! ODS states relations, and finds an order for them in each format. A declaration has one order, so it takes the one
//! that the format needs, and then whatever gives the results from the operands.

use std::collections::HashSet;

use super::parts::{Arity, Part, Parts, Role};
use crate::cpp::term::{Kind, Term};
use crate::records::Record;
use crate::{Reader, quoted};

const VARIABLES: [&str; 8] = ["T", "U", "V", "W", "X", "Y", "Z", "S"];

/// The type of the part at `target`, which a record gives from those of `sources`.
pub(crate) struct Unread<'a> {
    pub target: usize,
    pub record: Record<'a>,
    pub cpp: String,
    pub sources: Vec<usize>,
}

#[derive(Default)]
pub(crate) struct Signature<'a> {
    /// The clauses that declare the type variables.
    pub variables: Vec<String>,
    /// What follows the colon, for each part that is a value.
    pub specs: Vec<String>,
    /// Each `require`.
    pub requirements: Vec<String>,
    /// The summaries of the relations that have no translation.
    pub unknown: Vec<String>,
    /// The types that the parser needs, and that only C++ can tell.
    pub unread: Vec<Unread<'a>>,
    /// Whether a rule can build the op without giving the types of its results.
    pub infers_results: bool,
}

/// The parts that have one type.
#[derive(Clone, Default)]
struct Group {
    members: Vec<usize>,
    /// Its type, once that is a variable or follows from one.
    ty: Option<String>,
    /// Whether the parser has it, and whether a rule that gives the operands and the attributes has.
    is_read: bool,
    is_given: bool,
}

struct Solver<'p, 'a> {
    parts: &'p Parts<'a>,
    groups: Vec<Group>,
    /// The position of each part's group.
    homes: Vec<usize>,
    /// The groups that are variables.
    variables: Vec<usize>,
}

impl Solver<'_, '_> {
    fn position(&self, name: &str) -> Option<usize> {
        self.parts.all.iter().position(|part| part.name == name)
    }

    fn join(&mut self, members: &[usize]) {
        for pair in members.windows(2) {
            let (into, from) = (self.homes[pair[0]], self.homes[pair[1]]);
            let moved = if into == from { Vec::new() } else { std::mem::take(&mut self.groups[from].members) };
            moved.iter().for_each(|&member| self.homes[member] = into);
            self.groups[into].members.extend(moved);
        }
    }

    /// The type of `group`, which becomes a variable if it is nothing else.
    fn ty(&mut self, group: usize) -> Option<String> {
        if self.groups[group].ty.is_none() {
            let mut names = VARIABLES.iter().filter(|name| self.parts.named(name).is_none());
            self.groups[group].ty = Some(format!("${}", names.nth(self.variables.len())?));
            self.variables.push(group);
        }
        self.groups[group].ty.clone()
    }
}

impl<'a> Reader<'a> {
    /// `shown` are the parts whose types the format shows.
    pub(crate) fn signature(&mut self, parts: &Parts<'a>, shown: &HashSet<String>) -> Signature<'a> {
        let groups = (0..parts.all.len()).map(|at| Group { members: vec![at], ..Group::default() }).collect();
        let mut solver = Solver { parts, groups, homes: (0..parts.all.len()).collect(), variables: Vec::new() };
        let mut signature = Signature::default();
        join_equals(&mut solver);
        for group in &mut solver.groups {
            let members = || group.members.iter().map(|&at| &parts.all[at]);
            let attr = members().find(|part| part.role == Role::Attr);
            group.ty = attr.map(|attr| format!("type(${})", attr.name));
            group.is_read = attr.is_some() || members().any(|part| shown.contains(&part.name));
            group.is_given = members().any(|part| part.role != Role::Result);
        }
        let mut relations: Vec<Record> = parts.traits.iter().copied().filter(|one| one.is("TypesMatchWith")).collect();
        self.derive_all(&mut solver, &mut relations, |from, to| from.is_read && !to.is_read);
        self.fix_buildable(&mut solver);
        self.derive_all(&mut solver, &mut relations, |from, to| {
            from.is_read && !to.is_read || from.is_given && !to.is_given
        });
        for at in 0..solver.groups.len() {
            if solver.groups[at].members.len() > 1 {
                solver.ty(at);
            }
        }
        self.declare(&solver, &mut signature);
        signature.unread = unread(&mut solver, &relations);
        for relation in relations {
            let holes = super::holes(parts);
            let condition = self.predicate(relation, &holes);
            match condition.is_partial {
                true => signature.unknown.push(relation.text("summary").into()),
                false => signature.requirements.push(requirement(&condition.term, relation.text("summary"))),
            }
        }
        let mut results = (0..parts.all.len()).filter(|&at| parts.all[at].role == Role::Result);
        signature.infers_results =
            results.all(|at| solver.groups[solver.homes[at]].is_given && parts.all[at].arity == Arity::One);
        signature
    }

    /// Takes each of `relations` that `is_wanted` for the definition of a type, until no more can be.
    fn derive_all(
        &mut self,
        solver: &mut Solver<'_, 'a>,
        relations: &mut Vec<Record<'a>>,
        is_wanted: fn(&Group, &Group) -> bool,
    ) {
        while let Some(at) = relations.iter().position(|&relation| self.derive(solver, relation, is_wanted).is_some()) {
            relations.remove(at);
        }
    }

    fn derive(
        &mut self,
        solver: &mut Solver<'_, 'a>,
        relation: Record<'a>,
        is_wanted: fn(&Group, &Group) -> bool,
    ) -> Option<()> {
        let (source, target) = (solver.position(relation.text("lhs"))?, solver.position(relation.text("rhs"))?);
        let (from, to) = (solver.homes[source], solver.homes[target]);
        let is_equality =
            ["std::equal_to", "llvm::equal"].iter().any(|test| self.predicate_text(relation, true).contains(test));
        let is_single = solver.parts.all[source].arity != Arity::Variadic;
        (is_equality
            && is_single
            && from != to
            && solver.groups[to].ty.is_none()
            && is_wanted(&solver.groups[from], &solver.groups[to]))
        .then_some(())?;
        let mut transformed = |ty: String| {
            let term =
                self.translate(relation.text("transformer"), &vec![("_self".into(), Term::atom(ty, Kind::Type))])?;
            (term.kind == Kind::Type || term.kind == Kind::Type.list()).then_some(term.text)
        };
        transformed("$t".into())?;
        let ty = transformed(solver.ty(from)?)?;
        let (is_read, is_given) = (solver.groups[from].is_read, solver.groups[from].is_given);
        let group = &mut solver.groups[to];
        (group.ty, group.is_read, group.is_given) = (Some(ty), group.is_read || is_read, group.is_given || is_given);
        Some(())
    }

    /// Gives a type to each group that can have only one, or that the format leaves to ODS's builder.
    fn fix_buildable(&mut self, solver: &mut Solver<'_, 'a>) {
        for group in solver.groups.iter_mut().filter(|group| group.ty.is_none()) {
            let mut build = |&at: &usize| {
                let constraint = solver.parts.all[at].constraint;
                let is_bare = constraint.is("TypeDef") && constraint.args("parameters").is_empty();
                let ty = match is_bare {
                    true => format!("{}()", self.parametric(constraint)?),
                    false => {
                        self.translate(constraint.text("builderCall"), &Vec::new())
                            .filter(|ty| ty.kind == Kind::Type)?
                            .text
                    }
                };
                // A format shows a declared type by its parameters alone, if that is its constraint.
                let is_only = is_bare && (!group.is_read || solver.parts.all[at].role == Role::Result)
                    || self.type_condition(constraint).term.text == format!("$t == {ty}");
                (is_only || !group.is_read).then_some(ty)
            };
            if let Some(ty) = group.members.iter().find_map(&mut build) {
                (group.ty, group.is_read, group.is_given) = (Some(ty), true, true);
            }
        }
    }

    fn declare(&mut self, solver: &Solver<'_, 'a>, signature: &mut Signature<'a>) {
        let parts = &solver.parts.all;
        let mut names: Vec<String> = parts
            .iter()
            .map(|part| if part.role == Role::Attr { "Any".into() } else { self.declared_constraint(part) })
            .collect();
        let mut stated = names.clone();
        for &at in &solver.variables {
            let group = &solver.groups[at];
            let name = group
                .members
                .iter()
                .map(|&member| &names[member])
                .find(|name| *name != "Any")
                .map_or("Any".into(), String::clone);
            signature.variables.push(format!("type {}: {name}", group.ty.as_deref().unwrap_or_default()));
            group.members.iter().for_each(|&member| stated[member].clone_from(&name));
        }
        for (at, part) in parts.iter().enumerate() {
            let (home, name) = (solver.homes[at], std::mem::take(&mut names[at]));
            let ty = solver.groups[home].ty.clone();
            let is_open = ty.is_none() || solver.variables.contains(&home);
            let is_stated = is_open && stated[at] == name && name == self.constraint_name(part.constraint);
            if part.role != Role::Attr
                && part.arity == Arity::One
                && !is_stated
                && (is_open || ty.as_ref().is_some_and(|ty| ty.contains('$')))
            {
                let test = self.type_test(part.constraint, &Term::atom(format!("${}", part.name), Kind::Type)).term;
                let summary = format!("'{}' is {}", part.name, part.constraint.text("summary"));
                signature.requirements.extend((!test.is(true)).then(|| requirement(&test, &summary)));
            }
            signature.specs.push(ty.unwrap_or(name));
        }
    }

    /// ODS prints a type without its name if the constraint tells its class, so then the declaration names that type.
    fn declared_constraint(&mut self, part: &Part<'a>) -> String {
        let class =
            self.record_of_class(part.constraint.text("cppType"), "TypeDef").filter(|_| !part.constraint.is("TypeDef"));
        class.and_then(|declared| self.parametric(declared)).unwrap_or_else(|| self.constraint_name(part.constraint))
    }
}

/// In an order in which each can follow from what has been read. `relations` have no translation.
fn unread<'a>(solver: &mut Solver<'_, 'a>, relations: &[Record<'a>]) -> Vec<Unread<'a>> {
    let (parts, mut found) = (solver.parts, Vec::new());
    loop {
        let is_read = |at: usize| solver.groups[solver.homes[at]].is_read;
        let mut open = (0..parts.all.len()).filter(|&at| parts.all[at].role != Role::Attr && !is_read(at));
        let related = |&record: &Record<'a>| {
            let (source, target) = (solver.position(record.text("lhs"))?, solver.position(record.text("rhs"))?);
            let cpp = record.text("transformer").into();
            (is_read(source) && !is_read(target)).then(|| Unread { target, record, cpp, sources: vec![source] })
        };
        let built = |target: usize| {
            let (record, cpp) = (parts.all[target].constraint, parts.all[target].constraint.text("builderCall"));
            (!cpp.is_empty()).then(|| Unread { target, record, cpp: cpp.into(), sources: Vec::new() })
        };
        let inferred = |target: usize| {
            let sources = (0..parts.all.len()).filter(|&at| parts.all[at].role != Role::Result).collect();
            let cpp = format!("what `inferReturnTypes` gives for `${}`", parts.all[target].name);
            (parts.all[target].role == Role::Result).then_some(Unread { target, record: parts.record, cpp, sources })
        };
        let next = relations.iter().find_map(related).or_else(|| open.clone().find_map(built));
        let Some(next) = next.or_else(|| open.find_map(inferred)) else { return found };
        solver.groups[solver.homes[next.target]].is_read = true;
        found.push(next);
    }
}

fn join_equals(solver: &mut Solver) {
    let parts = solver.parts;
    let with_roles =
        |roles: &[Role]| Vec::from_iter((0..parts.all.len()).filter(|&at| roles.contains(&parts.all[at].role)));
    if parts.has("SameOperandsAndResultType") {
        solver.join(&with_roles(&[Role::Operand, Role::Result]));
    } else if parts.has("SameTypeOperands") {
        solver.join(&with_roles(&[Role::Operand]));
    }
    for one in parts.traits.iter().filter(|one| one.is("AllTypesMatch")) {
        let members = one.field("values").items().filter_map(|name| solver.position(name.text()?));
        // Lists match item by item, which does not make their items alike.
        let members: Vec<usize> = members.filter(|&at| parts.all[at].arity != Arity::Variadic).collect();
        solver.join(&members);
    }
}

pub(super) fn requirement(test: &Term, summary: &str) -> String {
    format!("require {test} else {}", quoted(&format!("fails the check: {summary}")))
}
