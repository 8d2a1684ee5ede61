//! What a name means in the file where it is written.
//!
//! A bare name is looked for in that file, its dialect, the files it imports, the dialects it uses, and `builtin`.

use std::borrow::Cow;

use heck::ToUpperCamelCase;
use mg_ir::rt::Traits;

use super::Checker;
use super::calls::is_builtin;
use crate::Role;
use crate::excerpt::letters;
use crate::lint::strings::Named;
use crate::model::Op;
use crate::report::Span;
use crate::syntax::ast::{Expr, ExprKind, Word};

#[derive(Default)]
pub(super) struct FileScope {
    pub dialect: Option<usize>,
    pub uses: Vec<usize>,
    pub imports: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Owner {
    File(usize),
    Dialect(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Entity {
    Function(usize),
    Enum(usize),
    Template(usize),
    Target(usize),
    Syntax(usize),
    Record(usize),
    Interface(usize),
    /// A `native` function or syntax that no file defines, or what is made of one. It is known by its place.
    Missing(Span),
    /// A declared type and a declared attribute may share a name.
    Parametric {
        ty: Option<usize>,
        attr: Option<usize>,
    },
}

impl Checker<'_> {
    pub(super) fn dialect_named(&self, name: &str) -> Option<usize> {
        self.model.dialects.iter().position(|dialect| dialect.name == name)
    }

    pub(super) fn use_dialect(&mut self, name: &Word) {
        match self.dialect_named(&name.text) {
            Some(dialect) => self.scopes[name.span.file].uses.push(dialect),
            None => {
                let known: Vec<String> = self.model.dialects.iter().map(|dialect| dialect.name.clone()).collect();
                self.fault("unknown", name.span, format!("there is no dialect `{}`", name.text))
                    .suggest(&name.text, known);
            }
        }
    }

    /// Who has what is declared at this point of `file`.
    pub(super) fn owner(&self, file: usize) -> Owner {
        self.scopes[file].dialect.map_or(Owner::File(file), |dialect| self.dialect_owner(dialect))
    }

    fn dialect_owner(&self, dialect: usize) -> Owner {
        Owner::Dialect(self.model.dialects[dialect].base)
    }

    pub(super) fn define(&mut self, name: &Word, entity: Entity) {
        let owner = self.owner(name.span.file);
        let Some((_, first)) = self.entities.insert((owner, name.text.clone()), (entity, name.span)) else { return };
        match self.undefined.iter().find(|native| native.name.span == first) {
            Some(&native) => {
                let message = format!("`{}` is a `native {}`, which this does not define", name.text, native.kind);
                self.fault("duplicate", name.span, message).help(native.remedy()).related(first, "it is `native` here");
            }
            None if self.may_replace(name, first) => {}
            None => self.duplicate(name, first),
        }
    }

    /// Whether `name` may take the place of the declaration at `first`. A file may be older than one that is built in.
    pub(super) fn may_replace(&self, name: &Word, first: Span) -> bool {
        self.files[first.file].role == Role::OnDemand && self.files[name.span.file].role != Role::OnDemand
    }

    /// What has been defined as `name` at this point of its file, whatever else goes by that name.
    pub(super) fn own_entity(&self, name: &Word) -> Option<Entity> {
        self.entities.get(&(self.owner(name.span.file), name.text.clone())).map(|&(entity, _)| entity)
    }

    pub(super) fn define_parametric(&mut self, name: &Word, is_type: bool, index: usize) {
        let key = (self.dialect_owner(self.model.parametrics[index].dialect), name.text.clone());
        match self.entities.get_mut(&key) {
            Some((Entity::Parametric { ty: slot @ None, .. }, _)) if is_type => *slot = Some(index),
            Some((Entity::Parametric { attr: slot @ None, .. }, _)) if !is_type => *slot = Some(index),
            _ => self
                .define(name, Entity::Parametric { ty: is_type.then_some(index), attr: (!is_type).then_some(index) }),
        }
    }

    /// Whether `file` can name the declarations of `dialect` with no prefix.
    pub(super) fn sees_dialect(&self, file: usize, dialect: usize) -> bool {
        self.owners(file).any(|owner| owner == self.dialect_owner(dialect))
    }

    pub(super) fn duplicate(&mut self, name: &Word, first: Span) {
        self.fault("duplicate", name.span, format!("`{}` is defined twice", name.text)).related(first, "first here");
    }

    /// Where names written in `file` are looked for, nearest first.
    fn owners(&self, file: usize) -> impl Iterator<Item = Owner> {
        let scope = &self.scopes[file];
        let of_file = |file: usize| {
            std::iter::once(Owner::File(file))
                .chain(self.scopes[file].dialect.map(|dialect| self.dialect_owner(dialect)))
        };
        let dialects = scope.uses.iter().copied().chain(self.dialect_named("builtin")).map(Owner::Dialect);
        of_file(file).chain(scope.imports.iter().flat_map(move |&import| of_file(import))).chain(dialects)
    }

    pub(super) fn entity(&self, name: &Word) -> Option<Entity> {
        let find = |owner, name: &str| self.entities.get(&(owner, name.to_string())).map(|&(entity, _)| entity);
        match name.text.split_once('.') {
            Some((dialect, name)) => find(Owner::Dialect(self.dialect_named(dialect)?), name),
            None => self.owners(name.span.file).find_map(|owner| find(owner, &name.text)),
        }
    }

    /// Every way to name, from `file`, the entities that `wanted` accepts.
    pub(super) fn spellings(&self, file: usize, wanted: impl Fn(Entity) -> bool) -> Vec<String> {
        let mut names = Vec::new();
        for ((owner, name), _) in self.entities.iter().filter(|(_, (entity, _))| wanted(*entity)) {
            names.extend(self.owners(file).any(|visible| visible == *owner).then(|| name.clone()));
            if let Owner::Dialect(dialect) = owner {
                names.push(format!("{}.{name}", self.model.dialects[*dialect].name));
            }
        }
        names
    }

    /// The entity `name`, which must be the kind of thing that `pick` accepts and `what` describes.
    pub(super) fn expect<T>(
        &mut self,
        name: &Word,
        what: &str,
        pick: impl Fn(&Self, Entity) -> Option<T>,
    ) -> Option<T> {
        let found = self.entity(name).and_then(|entity| pick(self, entity));
        if found.is_none() {
            let known = self.spellings(name.span.file, |entity| pick(self, entity).is_some());
            self.fault("unknown", name.span, format!("there is no {what} `{}`", name.text)).suggest(&name.text, known);
        }
        found
    }

    pub(super) fn trait_named(&mut self, name: &Word) -> Option<Traits> {
        let found = Traits::ALL.iter().find(|(_, known, _)| *known == name.text).map(|&(traits, ..)| traits);
        if found.is_none() {
            let known = Traits::ALL.iter().map(|(_, known, _)| known);
            self.fault("unknown", name.span, format!("there is no trait `{}`", name.text)).suggest(&name.text, known);
        }
        found
    }

    pub(super) fn substitution(&self, name: &str) -> Option<&Expr> {
        self.substitutions.iter().rev().find(|(known, _)| *known == name).map(|(_, entry)| entry)
    }

    /// What `expr` stands for, if it is the name of an enclosing `for`.
    pub(super) fn substituted<'e>(&self, expr: &'e Expr) -> Cow<'e, Expr> {
        let entry = if let ExprKind::Name(name) = &expr.kind { self.substitution(name) } else { None };
        entry.map_or(Cow::Borrowed(expr), |entry| Cow::Owned(entry.clone()))
    }

    /// As `substituted`, where only a name will do. Also says whether the name is quoted.
    pub(super) fn substituted_word(&self, word: &Word, is_quoted: bool) -> (Word, bool) {
        match self.substitution(&word.text).filter(|_| !is_quoted) {
            Some(Expr { span, kind: ExprKind::Name(text) }) => (Word { text: text.clone(), span: *span }, false),
            Some(Expr { span, kind: ExprKind::Text(text) }) => (Word { text: text.clone(), span: *span }, true),
            _ => (word.clone(), is_quoted),
        }
    }

    /// The ops that go by their CamelCase names in `file`.
    pub(super) fn visible_ops(&self, file: usize) -> impl Iterator<Item = (usize, &Op)> {
        let scope = &self.scopes[file];
        let base = |dialect: Option<usize>| dialect.map(|dialect| self.model.dialects[dialect].base);
        let is_visible = move |op: &Op| {
            base(op.dialect).is_some_and(|own| scope.uses.contains(&own) || base(scope.dialect) == Some(own))
        };
        self.model.ops.iter().enumerate().filter(move |(_, op)| is_visible(op))
    }

    /// The ops that `name` could mean. Reports nothing.
    pub(super) fn ops_named(&self, name: &Word) -> Vec<usize> {
        match self.op_index.get(&name.text) {
            Some(&op) if self.model.ops[op].is_declared() => vec![op],
            _ => {
                let is_alike = |(_, op): &(usize, &Op)| letters(op.mnemonic()).eq(letters(&name.text));
                let alike = self.visible_ops(name.span.file).filter(is_alike);
                alike.filter(|(_, op)| op.mnemonic().to_upper_camel_case() == name.text).map(|(op, _)| op).collect()
            }
        }
    }

    pub(super) fn op_named(&mut self, name: &Word, is_quoted: bool) -> Option<usize> {
        let (name, is_quoted) = self.substituted_word(name, is_quoted);
        if is_quoted && !name.text.is_empty() {
            self.notes.quotes += 1;
            if !self.op_index.contains_key(&name.text) {
                self.notes.strings.push((Named::QuotedOp, name.clone()));
            }
            let ops = &mut self.model.ops;
            let is_late = self.op_index.get(&name.text).is_some_and(|&op| ops[op].traits.contains(Traits::LATE));
            let key = if is_late { format!("\"{}\"", name.text) } else { name.text.clone() };
            return Some(*self.op_index.entry(key).or_insert_with(|| {
                ops.push(Op::new(name.text.clone(), name.span, None));
                ops.len() - 1
            }));
        }
        match self.ops_named(&name)[..] {
            [op] => return Some(op),
            [] => self.unknown_op(&name),
            [first, second, ..] => {
                let (first, second) = (self.model.ops[first].name.clone(), self.model.ops[second].name.clone());
                let message = format!("`{}` could be `{first}` or `{second}`", name.text);
                self.fault("ambiguous", name.span, message).help("write the full name");
            }
        }
        None
    }

    fn unknown_op(&mut self, name: &Word) {
        if matches!(self.entity(name), Some(Entity::Function(_))) || is_builtin(&name.text) {
            self.fault("unknown", name.span, format!("there is no op `{}`", name.text))
                .help(format!("a function is called as `{}(...)`", name.text));
            return;
        }
        let declared = || self.model.ops.iter().filter(|op| op.is_declared());
        let unused =
            declared().find(|op| op.mnemonic().to_upper_camel_case() == name.text || op.mnemonic() == name.text);
        let help = match (unused, unused.and_then(|op| op.dialect)) {
            (Some(op), Some(dialect)) if op.mnemonic() != name.text => {
                format!("add `use {};`, or write `{}`", self.model.dialects[dialect].name, op.name)
            }
            (Some(op), _) => format!("did you mean `{}`?", op.name),
            _ => format!("to match an op that is not declared, quote its name: \"{}\"", name.text),
        };
        let camel = self.visible_ops(name.span.file).map(|(_, op)| op.mnemonic().to_upper_camel_case());
        let known: Vec<String> =
            declared().map(|op| op.name.clone()).chain(camel).filter(|_| unused.is_none()).collect();
        self.fault("unknown", name.span, format!("there is no op `{}`", name.text))
            .help(help)
            .suggest(&name.text, known);
    }

    pub(super) fn check_op_references(&mut self) {
        let files = self.files;
        // What an excerpt refers to may not have been read.
        for name in std::mem::take(&mut self.op_references).into_iter().filter(|name| !files[name.span.file].is_excerpt)
        {
            let is_known = self.op_index.contains_key(&name.text)
                || self.model.interfaces.iter().any(|interface| interface.name == name.text)
                || !name.text.contains('.') && self.dialect_named(&name.text).is_some();
            // The ops of a dialect that is not declared cannot be checked.
            if !is_known && self.dialect_named(name.text.split('.').next().unwrap_or_default()).is_some() {
                self.unknown_op(&name);
            }
        }
    }
}
