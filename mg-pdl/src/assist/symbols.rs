//! How each kind of named thing is described.

use mg_ir::rt::Arity;
use mg_ir::rt::builtins::TOPICS;

use super::scope::Scope;
use crate::check::public_name;
use crate::model::{Attr, Class, Op, Presence, Signature};
use crate::report::Span;
use crate::syntax::ast::{Item, ItemKind};
use crate::syntax::tokens::tokens;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Op,
    Attribute,
    Case,
    Function,
    Constraint,
    Variable,
    Type,
    /// A record, or a declared type or attribute.
    Constructed,
    Template,
    Trait,
    Dialect,
    Pass,
    Target,
    Rule,
    File,
    Keyword,
}

/// Something that has a name. Any of its texts but that may be empty.
pub struct Symbol {
    /// As it is written at the cursor.
    pub name: String,
    pub kind: Kind,
    /// One line of code.
    pub signature: String,
    /// More lines of code.
    pub clauses: String,
    /// Markdown.
    pub doc: String,
    pub(super) span: Option<Span>,
}

impl Symbol {
    pub(super) fn new(name: &str, kind: Kind) -> Self {
        let (signature, clauses, doc) = Default::default();
        Self { name: name.to_string(), kind, signature, clauses, doc, span: None }
    }
}

pub(super) fn builtins() -> impl Iterator<Item = Symbol> {
    const FORMS: [(&str, &str, &str); 3] = [
        (
            "fold_affine",
            "fold_affine($exprs, |$leaf| ..., |$e, $lhs, $rhs| ...)",
            "What the closures make of each affine expression, from its leaves up.",
        ),
        (
            "map",
            "map($xs, $ys, |$x, $y| ...)",
            "What the closure gives for the items at each position of one list or more.",
        ),
        ("fold", "fold($xs, start, |$state, $x| ...)", "The state, after the closure has updated it for each item."),
    ];
    let function =
        |name, signature, doc: &str| Symbol { signature, doc: doc.trim().into(), ..Symbol::new(name, Kind::Function) };
    let tabled = TOPICS.iter().flat_map(|(_, table)| *table).map(move |builtin| {
        let name = public_name(builtin);
        function(name, format!("{name}({}): {}", builtin.params.join(", "), builtin.signature), builtin.doc)
    });
    let primitives =
        Signature::all().map(move |one| function(one.name, format!("{}: {}", one.call(), one.types()), one.doc));
    tabled.chain(primitives).chain(FORMS.map(|(name, signature, doc)| function(name, signature.into(), doc)))
}

impl Scope {
    /// Its signature is the op as a pattern matches it.
    pub(super) fn op(&self, name: &str, op: &Op) -> Symbol {
        let operands = op.operands.iter().map(|operand| match operand.arity {
            Arity::One => format!("${}", operand.name),
            Arity::Optional => format!("${}?", operand.name),
            Arity::Variadic => format!("${}...", operand.name),
        });
        let successors = op.successors.iter().map(|(name, _)| format!("${name}"));
        let attrs: Vec<&str> = attributes(op).map(|attr| &*attr.name).collect();
        let mut parts = vec![op.name.clone(), operands.chain(successors).collect::<Vec<_>>().join(", ")];
        parts.extend((!attrs.is_empty()).then(|| format!("{{{}}}", attrs.join(", "))));
        parts.extend(op.regions.iter().map(|name| format!("${name}")));
        parts.retain(|part| !part.is_empty());
        let mut symbol = Symbol { doc: op.doc.clone(), span: Some(op.span), ..Symbol::new(name, Kind::Op) };
        symbol.signature = format!("({})", parts.join(" "));
        self.library.clauses(&mut symbol.clauses, op);
        symbol
    }

    pub(super) fn attribute(&self, op: &Op, attr: &Attr) -> Symbol {
        let is_required = matches!(attr.presence, Presence::Required);
        let ty = attr.class.ty().spelling(&self.library.model);
        Symbol {
            signature: format!("attr ${}{}: {ty}", attr.name, if is_required { "" } else { "?" }),
            doc: format!("{} attribute of `{}`.", if is_required { "A required" } else { "An optional" }, op.name),
            span: Some(op.span),
            ..Symbol::new(&attr.name, Kind::Attribute)
        }
    }

    /// What the item around `span` declares, as its text shows it.
    pub(super) fn declaration(&self, name: &str, span: Span) -> Option<Symbol> {
        let items = self.items_around(span.file, span.start);
        let (item, outer) = items.split_last()?;
        let (kind, last): (_, &[&str]) = match item.kind {
            ItemKind::Function(_) => (Kind::Function, &["="]),
            ItemKind::Native(ref native) => match &*native.kind {
                "fn" => (Kind::Function, &[";"]),
                "constraint" => (Kind::Constraint, &["="]),
                "syntax" => (Kind::Keyword, &[";"]),
                _ => (Kind::Constructed, &[";"]),
            },
            ItemKind::Constraint { .. } => (Kind::Constraint, &["="]),
            ItemKind::Option { .. } | ItemKind::Counter(_) => (Kind::Variable, &[";"]),
            ItemKind::Enum(_) => (Kind::Type, &[]),
            ItemKind::Record { .. } | ItemKind::Parametric(_) => (Kind::Constructed, &[]),
            ItemKind::Interface { .. } => (Kind::Trait, &[]),
            ItemKind::NamedSyntax(_) => (Kind::Keyword, &[]),
            ItemKind::Template(_) => (Kind::Template, &[]),
            ItemKind::Dialect { .. } => (Kind::Dialect, &["{", ";"]),
            ItemKind::Pass { .. } => (Kind::Pass, &["{"]),
            ItemKind::Target { .. } => (Kind::Target, &["{"]),
            ItemKind::Rule(_) => (Kind::Rule, &["<"]),
            _ => return None,
        };
        let text = self.library.text(item.span);
        let end = tokens(text).find(|token| last.contains(&token.text)).map_or(text.len(), |token| token.start);
        let code = text[..end].lines().filter(|line| !line.trim_start().starts_with("//"));
        let signature = code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
        let families = outer.iter().rev().take_while(|item| matches!(item.kind, ItemKind::Each { .. }));
        let documented: Option<&&Item> = std::iter::once(item).chain(families).find(|item| !item.doc.is_empty());
        let doc = match documented {
            None if kind == Kind::Dialect => self.trees[span.file].doc.clone(),
            item => item.map(|item| item.doc.clone()).unwrap_or_default(),
        };
        Some(Symbol { signature, doc, span: Some(span), ..Symbol::new(name, kind) })
    }
}

/// Those that rules can name.
pub(super) fn attributes(op: &Op) -> impl Iterator<Item = &Attr> {
    op.attrs.iter().filter(|attr| attr.class != Class::Sizes)
}
