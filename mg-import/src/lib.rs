//! Turns what TableGen makes of ODS and DRR files into a `.pdl` file.
//!
//! What is C++ is translated only where it uses MLIR's own API, and is otherwise named. A declaration may then check less
//! than its C++ does. A rule never applies more widely, and an op never looks purer.
//!
//! Each set of records is read into items. At the end the checker sees their text, and whatever it
//! refuses gives way to a plainer form, until the whole file passes.

mod assembly;
mod attrs;
mod constraints;
mod cpp;
mod enums;
mod ops;
mod output;
mod parametrics;
mod records;
mod rules;

use std::collections::HashMap;

use mg_pdl::{Catalogue, Findings, Library, SourceFile};

use output::Output;
pub use output::Summary;
use records::{Record, Records};

/// Gathers the dialects and the rules of any number of TableGen files.
pub struct Importer {
    known: Vec<SourceFile>,
    catalogue: Catalogue,
    output: Output,
}

/// A formatted `.pdl` file that passes the checker, and what it holds.
pub struct Import {
    pub text: String,
    pub summary: Summary,
}

impl Importer {
    /// `known` declare what the program already has, which is left out.
    pub fn new(known: Vec<SourceFile>) -> Result<Self, Findings> {
        let catalogue = Library::check(known.clone())?.catalogue();
        Ok(Self { output: Output::new(&catalogue), known, catalogue })
    }

    /// Takes what `llvm-tblgen --dump-json` has written. What an earlier file has given is passed over.
    pub fn add(&mut self, json: &[u8]) -> Result<(), String> {
        let (records, mut output) = (Records::parse(json)?, self.output.clone());
        Reader::new(&records, &self.catalogue, &mut output).read_all();
        if records.are_too_intricate() {
            return Err("its records refer to each other too deeply or too often".into());
        }
        self.output = output;
        Ok(())
    }

    /// Fails only with a fault that no plainer form avoids.
    pub fn finish(mut self) -> Result<Import, Findings> {
        let text = self.output.settle(&self.known)?;
        Ok(Import { text, summary: self.output.summary() })
    }
}

/// Reads one set of records.
struct Reader<'a> {
    records: &'a Records,
    catalogue: &'a Catalogue,
    output: &'a mut Output,
    /// The dialect being read, which takes in what belongs to none.
    dialect: &'a str,
    /// By the last part of their C++ names.
    classes: HashMap<String, Vec<(String, Record<'a>)>>,
    constraints: constraints::Cache<'a>,
    /// Whether a dialect has a `ShapedType`, which the functions of the rule language do not take for one.
    has_own_shaped_types: bool,
    /// Whether the C++ at hand stands under a `!`, or in a comparison.
    is_negated: bool,
}

impl<'a> Reader<'a> {
    fn new(records: &'a Records, catalogue: &'a Catalogue, output: &'a mut Output) -> Self {
        let mut classes = HashMap::<_, Vec<_>>::new();
        for record in
            ["AttrOrTypeDef", "EnumInfo", "EnumAttrInfo", "Op"].into_iter().flat_map(|class| records.of_class(class))
        {
            let class = cpp::syntax::plain(&class_of(record));
            classes.entry(class.rsplit("::").next().unwrap_or_default().into()).or_default().push((class, record));
        }
        let is_shaped = |one: Record| one.defs("traits").any(|interface| interface.name() == "ShapedTypeInterface");
        let has_own_shaped_types =
            records.of_class("TypeDef").into_iter().any(|one| dialect_of(one) != "builtin" && is_shaped(one));
        let constraints = constraints::Cache::new(records);
        Self { records, catalogue, output, dialect: "", classes, constraints, has_own_shaped_types, is_negated: false }
    }

    fn read_all(&mut self) {
        let records = self.records;
        for declared in records.of_class("AttrOrTypeDef") {
            // Rust may read those of a built-in dialect as text, so they come only if an imported op needs them.
            if !self.catalogue.dialects.contains(dialect_of(declared)) {
                self.parametric(declared).into_iter().for_each(|name| self.output.keep(&name));
            }
        }
        records.of_class("Op").into_iter().for_each(|op| self.op(op));
        records.of_class("Pattern").chunk_by(|a, b| a.place().0 == b.place().0).for_each(|rules| self.pass(rules));
    }

    /// The record of `kind` whose C++ class this is, with as much of its namespace as is written. One of the dialect
    /// being read comes first.
    fn record_of_class(&self, class: &str, kind: &str) -> Option<Record<'a>> {
        let class = cpp::syntax::plain(class);
        let ends_in_it =
            |own: &str| own.strip_suffix(&class).is_some_and(|rest| rest.is_empty() || rest.ends_with("::"));
        let all = self.classes.get(class.rsplit("::").next()?)?.iter();
        let found: Vec<_> =
            all.filter(|(own, record)| ends_in_it(own) && record.is(kind)).map(|&(_, record)| record).collect();
        let own = found.iter().find(|&&record| dialect_of(record) == self.dialect);
        own.or(found.first().filter(|first| found.iter().all(|other| other.name() == first.name()))).copied()
    }

    /// Runs `read` for the dialect of `record`, and declares that.
    fn in_dialect_of<T>(&mut self, record: Record<'a>, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let dialect =
            record.def("opDialect").or(record.def("dialect")).filter(|dialect| is_word(dialect.text("name")))?;
        self.output.add_dialect(dialect.text("name"), dialect.text("summary"));
        let outer = std::mem::replace(&mut self.dialect, dialect.text("name"));
        let read = read(self);
        self.dialect = outer;
        read
    }
}

fn dialect_of(record: Record<'_>) -> &str {
    record.def("opDialect").or(record.def("dialect")).map_or("", |dialect| dialect.text("name"))
}

/// The C++ class of an op, a type, an attribute or an enum.
fn class_of(record: Record) -> String {
    let namespace = record.text("cppNamespace");
    match record.name().split_once('_') {
        Some((_, class)) if record.is("Op") => format!("{namespace}::{class}"),
        None if record.is("Op") => format!("{namespace}::{}", record.name()),
        _ if record.is("AttrOrTypeDef") => {
            let outer = record.def("dialect").map_or("", |dialect| dialect.text("cppNamespace"));
            format!("{outer}::{}", record.text("cppClassName"))
        }
        _ => format!("{namespace}::{}", record.text("className")),
    }
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit()) && text.chars().all(is_letter)
}

/// Whether the rule language can name an op, a type or an attribute so.
fn is_mnemonic(text: &str) -> bool {
    let mut parts = text.split('.');
    parts.next().is_some_and(is_word) && parts.all(|part| !part.is_empty() && part.chars().all(is_letter))
}

/// `text` on one line.
fn one_line(text: &str) -> String {
    text.split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// `text` as a string in which nothing is escaped or interpolated.
fn quoted(text: &str) -> String {
    format!("\"{}\"", one_line(text).replace('"', "'").replace('{', "(").replace('}', ")").replace('\\', "/"))
}
