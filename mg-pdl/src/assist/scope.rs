//! The names that there are at a cursor.

use mg_ir::rt::{EffectKind, Traits};

use super::cursor::{Cursor, Wanted};
use super::fields::finished;
use super::mend::mend;
use super::symbols::{Kind, Symbol, attributes, builtins};
use crate::check::{Visible, visible};
use crate::load::Loaded;
use crate::model::{Class, Op};
use crate::report::Span;
use crate::syntax::ast::{self, Item, ItemKind, Word};
use crate::syntax::formats::NamedSyntax;
use crate::syntax::parametric::Parametric;
use crate::syntax::tokens::Token;
use crate::{Library, Role, SourceFile};

const ITEMS: &str = "def Pat Lower for use import fn extern constraint pass option counter include without target \
    legal illegal retype needs forbid within require prepare Type Own dialect enum flags template op type attr opaque syntax record \
    interface native extend library";
const CLAUSES: &str = "type operands results attr successors regions region traits parent require means poison \
    undefined either_zero inexact names default_dialect verify format effects implements params alias does holds sample \
    computes";
const EXPRESSIONS: &str = "if then else match is for in let results inline declare update erase true false absent dynamic benefit ordered inexact";

/// One file, with all that it could name.
pub(super) struct Scope {
    pub library: Library,
    pub trees: Vec<ast::File>,
    links: Vec<(Span, usize)>,
    file: usize,
    visible: Visible,
}

impl Scope {
    pub(super) fn new(others: Vec<SourceFile>, file: &SourceFile, cursor: &Cursor) -> Self {
        let field = matches!(cursor.wanted, Wanted::Field).then_some(&cursor.word);
        let text = field.map_or(file.text().to_string(), |word| finished(file.text(), word));
        let (mended, braces) = mend(&text);
        let whole = |other: SourceFile| if other.role == Role::OnDemand { other.with_role(Role::Known) } else { other };
        let own = SourceFile::new(file.path(), mended + &braces);
        let mut loaded = Loaded::new(others.into_iter().map(whole).chain([own]).collect());
        let index = loaded.files.iter().position(|other| other.path == file.path).expect("it was given");
        // Blanks have other widths than what they stand for.
        loaded.files[index] = SourceFile::new(file.path(), text + &braces);
        let (model, visible) = visible(&loaded, index, field.map(|word| word.start));
        let library =
            Library { links: Vec::new(), files: loaded.files, model, notes: Default::default(), warnings: Vec::new() };
        Self { library, trees: loaded.trees, links: loaded.links, file: index, visible }
    }

    /// What could stand at the cursor. Of two with one name, the first is meant.
    pub(super) fn candidates(&self, cursor: &Cursor, wanted: &Wanted) -> Vec<Symbol> {
        let model = &self.library.model;
        let words = |words: &'static str| words.split(' ').map(|word| Symbol::new(word, Kind::Keyword));
        let members = cursor.families.iter().flat_map(|(names, _)| names).map(|name| self.variable(name));
        let ops = self.visible.ops.iter().map(|(name, op)| self.op(name, &model.ops[*op]));
        let dialects = model.dialects.iter().filter_map(|dialect| self.declaration(&dialect.name, dialect.span));
        let functions = self.entities(&[Kind::Function, Kind::Constraint, Kind::Constructed]).chain(builtins());
        let interfaces = self.entities(&[Kind::Trait]);
        let traits =
            Traits::ALL.iter().map(|&(_, name, doc)| Symbol { doc: doc.into(), ..Symbol::new(name, Kind::Trait) });
        match *wanted {
            Wanted::Nothing | Wanted::File => Vec::new(),
            Wanted::Item => words(ITEMS).collect(),
            Wanted::Clause => words(CLAUSES).collect(),
            Wanted::Words(keywords) => words(keywords).collect(),
            Wanted::Mnemonic(dialect) => {
                let own = model.ops.iter().filter(|op| op.dialect.is_some_and(|at| model.dialects[at].name == dialect));
                own.map(|op| self.op(op.mnemonic(), op)).collect()
            }
            Wanted::Op => members.chain(ops).chain(interfaces).chain(traits).collect(),
            Wanted::OpOrDialect => dialects.chain(ops).chain(interfaces).collect(),
            Wanted::Row => ops.chain(functions).collect(),
            Wanted::Attribute(op) => {
                let attrs =
                    self.ops_named(cursor, op).flat_map(|op| attributes(op).map(|attr| self.attribute(op, attr)));
                let place = self.visible.entities.iter().find(|(name, _)| name == op).map(|&(_, span)| span);
                let interface = model.interfaces.iter().find(|interface| Some(interface.span) == place);
                attrs
                    .chain(interface.into_iter().flat_map(|it| &it.fields).map(|field| self.field(&field.into())))
                    .collect()
            }
            Wanted::Value(op, attr) => match self.cases(cursor, op, attr) {
                Some(cases) => cases.chain(self.variables(cursor)).chain(functions).collect(),
                None => self.candidates(cursor, &Wanted::Expression),
            },
            Wanted::Expression => {
                self.variables(cursor).chain(members).chain(functions).chain(words(EXPRESSIONS)).collect()
            }
            Wanted::Variable => self.variables(cursor).collect(),
            Wanted::Field => self.visible.fields.iter().map(|field| self.field(field)).collect(),
            Wanted::Interface => interfaces.collect(),
            Wanted::Effect => EffectKind::ALL
                .iter()
                .map(|&(_, name, _, doc)| Symbol { doc: doc.into(), ..Symbol::new(name, Kind::Keyword) })
                .collect(),
            Wanted::Type => {
                let simple = self.visible.types.iter().map(|name| Symbol::new(name, Kind::Type));
                self.entities(&[Kind::Type, Kind::Constructed]).chain(interfaces).chain(simple).chain(ops).collect()
            }
            Wanted::Constraint => self.entities(&[Kind::Constraint, Kind::Constructed]).collect(),
            Wanted::Dialect => dialects.collect(),
            Wanted::Pass => model.passes.iter().filter_map(|pass| self.declaration(&pass.name, pass.span)).collect(),
            Wanted::Target => self.entities(&[Kind::Target]).collect(),
            Wanted::Template => self.entities(&[Kind::Template]).collect(),
            Wanted::Trait => traits.collect(),
        }
    }

    /// What the name that starts at `offset` declares or imports, if it does.
    pub(super) fn declared_at(&self, offset: usize) -> Option<Symbol> {
        let is_here = |span: Span| span.file == self.file && span.start == offset;
        if let Some(&(_, file)) = self.links.iter().find(|(import, _)| is_here(*import)) {
            let (doc, span) = (self.trees[file].doc.clone(), Some(Span { file, start: 0, end: 0 }));
            return Some(Symbol { doc, span, ..Symbol::new(&self.library.files[file].path, Kind::File) });
        }
        if let Some(op) = self.library.model.ops.iter().find(|op| op.is_declared() && is_here(op.span)) {
            return Some(self.op(&op.name, op));
        }
        let name = match &self.items_around(self.file, offset).last()?.kind {
            ItemKind::Rule(rule) => rule.name.as_ref().filter(|name| is_here(name.span)).unwrap_or(&rule.keyword),
            ItemKind::Function(ast::Function { name, .. })
            | ItemKind::Enum(ast::Enum { name, .. })
            | ItemKind::Template(ast::Op { name, .. })
            | ItemKind::Parametric(Parametric { name, .. })
            | ItemKind::NamedSyntax(NamedSyntax { name, .. })
            | ItemKind::Record { name, .. }
            | ItemKind::Interface { name, .. }
            | ItemKind::Constraint { name, .. }
            | ItemKind::Native(ast::Native { name, .. })
            | ItemKind::Dialect { name, .. }
            | ItemKind::Pass { name, .. }
            | ItemKind::Target { name, .. }
            | ItemKind::Option { name, .. }
            | ItemKind::Counter(name) => name,
            _ => return None,
        };
        is_here(name.span).then(|| self.declaration(&name.text, name.span))?
    }

    /// The items of `file` that hold the byte `offset`, outermost first.
    pub(super) fn items_around(&self, file: usize, offset: usize) -> Vec<&Item> {
        fn holding(items: &[Item], offset: usize) -> Option<&Item> {
            items.get(items.partition_point(|item| item.span.end <= offset)).filter(|item| item.span.start <= offset)
        }
        std::iter::successors(holding(&self.trees[file].items, offset), |item| holding(inner(item), offset)).collect()
    }

    fn entities(&self, kinds: &[Kind]) -> impl Iterator<Item = Symbol> {
        let all = self.visible.entities.iter().filter_map(|(name, span)| self.declaration(name, *span));
        all.filter(|symbol| kinds.contains(&symbol.kind))
    }

    /// The op with this name, or those in the rows of the `for` that introduces it.
    fn ops_named(&self, cursor: &Cursor, name: &str) -> impl Iterator<Item = &Op> {
        let family = cursor.families.iter().find(|(names, _)| names.iter().any(|known| known.text == name));
        let is_meant = move |spelling: &str| family.map_or(spelling == name, |(_, rows)| rows.contains(&spelling));
        let meant = self.visible.ops.iter().filter(move |(spelling, _)| is_meant(spelling));
        meant.map(|&(_, op)| &self.library.model.ops[op])
    }

    /// The cases of an attribute, if it is an enum.
    fn cases(&self, cursor: &Cursor, op: &str, attr: &str) -> Option<impl Iterator<Item = Symbol> + use<'_>> {
        let class = self.ops_named(cursor, op).find_map(|op| Some(op.attrs[op.slot(attr)?].class))?;
        let Class::Enum(index) = class else { return None };
        let declared = &self.library.model.enums[index];
        Some(
            declared
                .cases
                .iter()
                .filter_map(|case| Some(Symbol { kind: Kind::Case, ..self.declaration(&case.name, declared.span)? })),
        )
    }

    /// Those of the item, and the options and counters of its pass. Mentions of the latter look like bindings.
    fn variables(&self, cursor: &Cursor) -> impl Iterator<Item = Symbol> {
        let around = self.items_around(self.file, cursor.word.start);
        let settings = around.into_iter().flat_map(inner).filter_map(|item| match &item.kind {
            ItemKind::Option { name: Word { text, span }, .. } | ItemKind::Counter(Word { text, span }) => {
                self.declaration(&format!("${text}"), *span)
            }
            _ => None,
        });
        settings.chain(cursor.variables.iter().map(|variable| self.variable(variable)))
    }

    fn variable(&self, binding: &Token) -> Symbol {
        let name = binding.variable();
        let span = Span { file: self.file, start: binding.start, end: binding.start + name.len() };
        Symbol { span: Some(span), ..Symbol::new(name, Kind::Variable) }
    }
}

fn inner(item: &Item) -> &[Item] {
    match &item.kind {
        ItemKind::Each { items, .. } | ItemKind::Pass { items, .. } | ItemKind::Target { items, .. } => items,
        _ => &[],
    }
}
