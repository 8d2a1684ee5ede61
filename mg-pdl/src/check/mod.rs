//! The checker: resolves names, checks types, and builds the [`Model`].
//!
//! Everything is declared before it is used, which is also why helper functions always end. After a mistake the
//! checker goes on with [`Ty::Any`](crate::model::Ty::Any) in its place, so one run finds all that are independent.

mod build;
mod builtin_constructors;
mod calls;
mod choices;
mod classes;
mod closures;
mod companions;
mod computes;
mod conditions;
mod constructors;
mod declarations;
mod deferred;
mod effects;
mod expansion;
mod exprs;
mod fields;
mod format;
mod inline;
mod interfaces;
mod literals;
mod meanings;
mod names;
mod natives;
mod operand_shapes;
mod operands;
mod ops;
mod parametric;
mod passes;
mod pattern;
mod readback;
mod records;
mod roots;
mod rules;
mod shapes;
mod statements;
mod types;
mod update;
mod visible;

use rustc_hash::FxHashMap;

use crate::SourceFile;
use crate::lint::Notes;
use crate::load::Loaded;
use crate::model::Model;
use crate::report::{Fault, Span};
use crate::syntax::ast::{self, Expr, ExprKind, Item, ItemKind, Rows, Word};
use crate::syntax::formats::NamedSyntax;
pub(crate) use calls::{find, public_name, stages};
pub(crate) use expansion::parts as subexpressions;
use names::{Entity, FileScope, Owner};
use passes::Container;
pub(crate) use visible::{FieldNote, Visible, visible};

/// The model and its notes, as far as the files are right, and their faults.
pub(crate) fn check(loaded: &Loaded, marks_arms: bool) -> (Model, Notes, Vec<Fault>) {
    let checker = check_files(loaded, None, marks_arms);
    (checker.model, checker.notes, checker.faults)
}

fn check_files(loaded: &Loaded, asked: Option<(usize, usize)>, marks_arms: bool) -> Checker<'_> {
    let scope = |imports: &Vec<usize>| FileScope { imports: imports.clone(), ..FileScope::default() };
    let mut checker = Checker {
        files: &loaded.files,
        scopes: loaded.imports.iter().map(scope).collect(),
        asked,
        marks_arms,
        companions: companions::Companions::new(loaded),
        ..Checker::default()
    };
    for &file in &loaded.order {
        (checker.file_doc, checker.scopes[file].dialect) = (&loaded.trees[file].doc, None);
        (0..loaded.trees[file].items.len()).for_each(|at| checker.top_item((file, at)));
    }
    checker.check_op_references();
    checker.check_attempts(&checker.undefined.clone());
    checker
}

#[derive(Default)]
struct Checker<'a> {
    files: &'a [SourceFile],
    file_doc: &'a str,
    model: Model,
    notes: Notes,
    faults: Vec<Fault>,
    scopes: Vec<FileScope>,
    companions: companions::Companions<'a>,
    /// For what is `native` and undefined, or is made of such: the names of those.
    awaited: FxHashMap<Entity, Vec<Word>>,
    undefined: Vec<&'a ast::Native>,
    /// The name in its companion of each `native` that is defined.
    definitions: FxHashMap<Entity, Word>,
    entities: FxHashMap<(Owner, String), (Entity, Span)>,
    op_index: FxHashMap<String, usize>,
    /// The clauses of each template, its bases' included.
    templates: Vec<Vec<&'a ast::Clause>>,
    syntaxes: Vec<&'a NamedSyntax>,
    targets: Vec<Container>,
    /// Names of ops that may be declared later.
    op_references: Vec<Word>,
    /// What each name of an enclosing `for` stands for.
    substitutions: Vec<(&'a str, Expr)>,
    /// The outermost enclosing `for`, and the nearest doc comment on one.
    family: Option<(Span, &'a str)>,
    current_rule: Option<&'a ast::Rule>,
    /// How many items the `for`s have given. A rule counts once for each order in which it is matched.
    expanded: usize,
    /// Whether each arm of a choice gets a [mark](crate::model::Expr::mark).
    marks_arms: bool,
    /// One for each function, and `None` for one that is too large.
    extents: Vec<Option<expansion::Extent>>,
    /// The file and the offset of the field that an editor asks about, and what could stand there.
    asked: Option<(usize, usize)>,
    offered: Vec<FieldNote>,
    rule_names: FxHashMap<(usize, &'a str), Span>,
}

impl<'a> Checker<'a> {
    fn fault(&mut self, code: &'static str, span: Span, message: impl Into<String>) -> &mut Fault {
        self.faults.push(Fault::new(code, span, message));
        self.faults.last_mut().expect("just pushed")
    }

    fn text(&self, span: Span) -> &'a str {
        &self.files[span.file].text[span.start..span.end]
    }

    fn items(&mut self, items: &'a [Item], container: &mut Container) {
        for item in items {
            match &item.kind {
                ItemKind::Each { names, rows, items } => self.each(item, names, rows, items, container),
                ItemKind::Function(function) => {
                    self.unless_missing(item, &function.name, |checker| checker.function(item, function, container))
                }
                ItemKind::Record { name, members } => self.record(item, name, members),
                ItemKind::Constraint { name, param, description, body } => {
                    self.unless_missing(item, name, |checker| checker.constraint(item, name, param, description, body))
                }
                ItemKind::Rule(_)
                    if container.name.is_none() && self.files[item.span.file].role != crate::Role::Own => {}
                ItemKind::Rule(rule) if self.waits(item, rule, container) => {}
                ItemKind::Rule(rule) => {
                    self.current_rule = Some(rule);
                    self.rule(item, rule, container);
                }
                _ if container.name.is_some() => self.setting(item, container),
                ItemKind::Use(dialects) => dialects.iter().for_each(|dialect| self.use_dialect(dialect)),
                ItemKind::Import(_) => {}
                ItemKind::Include(names) => names.iter().for_each(|name| self.include_at_top(name)),
                ItemKind::Dialect { name, constants } => self.dialect(item, name, constants),
                ItemKind::ExtendDialect { name, constants } => self.extend_dialect(name, constants),
                ItemKind::ExtendOp(op) => self.check_extended(item, op),
                ItemKind::Native(native) => self.native(item, native),
                ItemKind::Enum(declared) => self.enumeration(declared),
                ItemKind::Template(template) => self.template(template),
                ItemKind::Parametric(declared) => self.parametric(item, declared),
                ItemKind::NamedSyntax(declared) => {
                    self.unless_missing(item, &declared.name, |checker| checker.named_syntax(declared))
                }
                ItemKind::Interface { name, members, clauses } => self.interface(item, name, members, clauses),
                ItemKind::Library { name, is_quoted, code } => self.library_function(item, name, *is_quoted, code),
                ItemKind::Op(op) => self.op(item, op),
                ItemKind::Target { name, items } => self.target(name, items),
                ItemKind::Pass { name, target, items, is_extension: false } => {
                    self.pass(item, name, target.as_ref(), items)
                }
                ItemKind::Pass { name, target, items, .. } => self.extend_pass(item, name, target.as_ref(), items),
                _ => _ = self.fault("misplaced", item.span, "this belongs inside a `pass` or a `target`"),
            }
        }
    }

    fn each(&mut self, item: &'a Item, names: &'a [Word], rows: &Rows, items: &'a [Item], container: &mut Container) {
        let rows = match rows {
            Rows::Listed(rows) => rows.clone(),
            Rows::WithTrait(name) => {
                let Some(wanted) = self.trait_named(name) else { return };
                let row = |op: &crate::model::Op| {
                    (name.span, vec![Expr { span: name.span, kind: ExprKind::Name(op.name.clone()) }])
                };
                self.model.ops.iter().filter(|op| op.traits.contains(wanted)).map(row).collect()
            }
        };
        let outer = self.family;
        if outer.is_none() && !self.has_room(expansion::item_count(item), item.span) {
            return;
        }
        let doc = if item.doc.is_empty() { outer.map_or("", |(_, doc)| doc) } else { &item.doc };
        self.family = Some((outer.map_or(item.span, |(span, _)| span), doc));
        for (span, row) in rows {
            let count = items.len().max(1);
            if !self.has_room(count, self.family.map_or(item.span, |(span, _)| span)) {
                break;
            }
            self.expanded += count;
            if row.len() != names.len() {
                self.fault("count", span, format!("this row has {} entries for {} names", row.len(), names.len()));
                continue;
            }
            let row: Vec<Expr> = row.iter().map(|entry| self.substituted(entry).into_owned()).collect();
            let mark = self.substitutions.len();
            self.substitutions.extend(names.iter().map(|name| &*name.text).zip(row));
            if self.entries_are_finite() {
                self.items(items, container);
            }
            self.substitutions.truncate(mark);
        }
        self.family = outer;
    }

    /// The doc comment of `item`, or else of the `for` around it.
    fn doc(&self, item: &Item) -> String {
        self.family.filter(|_| item.doc.is_empty()).map_or(&*item.doc, |(_, doc)| doc).to_string()
    }
}
