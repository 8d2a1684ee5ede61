//! Ops.

mod directives;
mod format;
pub(crate) mod parts;
pub(crate) mod traits;
mod types;

use std::collections::{HashMap, HashSet};

use crate::assembly::{self, Element};
use crate::attrs::{Repr, Spelling, layers};
use crate::cpp::Holes;
use crate::cpp::term::{Kind, Term, joined};
use crate::output::{Item, Reason, Sort};
use crate::records::Record;
use crate::{Reader, is_mnemonic, is_word};
use parts::{Arity, Part, Parts, Role};

/// What the C++ of a trait calls the values of an op. In a `require` they stand for their types.
fn holes(parts: &Parts) -> Holes {
    let values = parts.all.iter().filter(|part| part.role != Role::Attr && part.arity == Arity::One);
    values.map(|part| (part.name.clone(), Term::atom(format!("${}", part.name), Kind::VALUE))).collect()
}

/// The format of an op, if it is declared and can be read, and the parts whose types its text shows.
fn elements(parts: &Parts) -> (Option<Vec<Element>>, HashSet<String>) {
    let elements = parts.record.field("assemblyFormat").text().and_then(assembly::parse);
    let all = || parts.all.iter().map(|part| part.name.clone()).collect();
    let shown = elements.as_ref().map_or_else(all, |elements| format::shown_types(parts, elements));
    (elements, shown)
}

impl<'a> Reader<'a> {
    pub(crate) fn op_of_class(&self, class: &str) -> Option<Record<'a>> {
        self.record_of_class(class, "Op")
    }

    /// The name of `op`, unless rules cannot name it.
    pub(crate) fn op_reference(&self, op: Record<'a>) -> Option<String> {
        let (dialect, mnemonic) = (crate::dialect_of(op), op.text("opName"));
        (is_word(dialect) && is_mnemonic(mnemonic)).then(|| format!("{dialect}.{mnemonic}"))
    }

    /// Whether a rule can build the op without giving the types of its results.
    pub(crate) fn infers_results(&mut self, parts: &Parts<'a>) -> bool {
        self.in_dialect_of(parts.record, |reader| Some(reader.signature(parts, &elements(parts).1).infers_results))
            == Some(true)
    }

    pub(crate) fn op(&mut self, record: Record<'a>) {
        let name = format!("{}.{}", crate::dialect_of(record), record.text("opName"));
        if self.catalogue.ops.contains_key(&name) {
            return self.output.pass_over(name);
        } else if self.output.given(&format!("op {name}")).is_some() {
            return;
        }
        self.output.give(format!("op {name}"), &name);
        let item = self
            .op_reference(record)
            .and_then(|_| self.in_dialect_of(record, |reader| Some(reader.op_item(&Parts::of(record)))));
        self.output.add(
            item.unwrap_or_else(|| Item::left_out(Sort::Op, "", &name, "no declaration can have its name".into())),
        );
    }

    fn op_item(&mut self, parts: &Parts<'a>) -> Item {
        let (record, name) = (parts.record, parts.record.text("opName"));
        let mut item = Item::new(Sort::Op, self.dialect, name, format!("op {name}"));
        (item.doc, item.clauses) = (record.text("summary").into(), Some(Vec::new()));
        item.fallback = Some(Box::new(plain_op(parts, item.clone())));

        let (elements, shown) = elements(parts);
        let signature = self.signature(parts, &shown);
        signature.variables.into_iter().for_each(|clause| item.require(clause));
        let mut checks = Vec::new();
        let attrs =
            parts.with_role(Role::Attr).map(|part| (part.name.clone(), self.add_attr(part, &mut item, &mut checks)));
        let spellings: HashMap<String, Spelling> = attrs.collect();
        let function = directives::function_like(parts).filter(|_| record.flag("hasCustomAssemblyFormat"));
        if function.is_some() && parts.named("sym_visibility").is_none() {
            item.require("attr $sym_visibility?: string".into());
        }
        add_values(parts, &signature.specs, &mut item);
        add_result_names(parts, &mut item);
        self.add_regions(parts, &mut item);
        self.add_traits(parts, &mut item);
        signature.requirements.into_iter().chain(checks).for_each(|clause| item.offer(clause, Reason::Checks));
        signature.unknown.into_iter().for_each(|summary| item.lose(Reason::Checks, summary));
        if ["hasFolder", "hasCanonicalizer", "hasCanonicalizeMethod"].iter().any(|field| record.flag(field)) {
            item.lose(Reason::Folder, "what folds or canonicalizes it in C++");
        }
        match (function, record.field("assemblyFormat").text()) {
            (Some(format), _) => item.offer(format!("format \"{format}\""), Reason::Format),
            (_, Some(written)) => self.add_format(parts, (written, elements), &spellings, &signature.unread, &mut item),
            _ if record.flag("hasCustomAssemblyFormat") => {
                item.lose(Reason::NativeText, "give it a `format` with `extend op`")
            }
            _ => {}
        }
        item
    }

    /// Gives how a format shows the attribute. Adds the requirements on its value to `checks`.
    fn add_attr(&mut self, part: &Part<'a>, item: &mut Item, checks: &mut Vec<String>) -> Spelling {
        let (record, name, attr) = (part.constraint, &part.name, self.attr(part.constraint));
        let written = Some(record.text("defaultValue")).filter(|text| !text.is_empty());
        let default = written.and_then(|text| attr.literal(text));
        let is_optional = record.flag("isOptional") || written.is_some() || record.is("Property");
        item.require(match &default {
            _ if attr.repr == Repr::Unit => format!("attr ${name}: unit"),
            Some(default) => {
                format!("attr ${name}{}: {} = {default}", if record.flag("isOptional") { "?" } else { "" }, attr.kind)
            }
            None => format!("attr ${name}{}: {}", if is_optional { "?" } else { "" }, attr.kind),
        });
        if let (Some(cpp), None) = (written, &default) {
            item.lose(Reason::Folder, format!("the default of `${name}`, {cpp}"));
        }
        let subject = Term::atom(format!("${name}"), Kind::Attr(attr.repr.clone()));
        let mut is_exact = attr.is_exact;
        // The predicate of a `ConfinedAttr` is that of its base, and then its own.
        for confined in layers(record).filter(|layer| layer.is("ConfinedAttr")) {
            let Some(whole) = confined.def("predicate") else { continue };
            let text = joined(whole.defs("children").skip(1).map(|child| self.combined(child, false)), " && ");
            let condition = crate::cpp::syntax::parse(&text)
                .map(|cpp| self.condition(&cpp, &vec![("_self".into(), subject.clone())]));
            is_exact &= condition.as_ref().is_some_and(|condition| !condition.is_partial);
            if let Some(test) = condition.map(|condition| condition.term).filter(|test| !test.is(true)) {
                let absent =
                    (is_optional && default.is_none()).then(|| subject.passed_to("present", Kind::Bool).negated());
                let summary = format!("'{name}' is {}", confined.text("summary"));
                checks.push(types::requirement(&Term::any(absent.into_iter().chain([test])), &summary));
            }
        }
        if !is_exact {
            item.lose(Reason::Checks, format!("that `${name}` is {}", record.text("summary")));
        }
        attr.spelling
    }

    fn add_regions(&mut self, parts: &Parts<'a>, item: &mut Item) {
        let names = add_region_names(parts, item);
        let terminator = parts.native_trait("SingleBlockImplicitTerminator").filter(|_| !names.is_empty());
        let known = terminator.and_then(|class| self.op_of_class(class)).and_then(|op| self.op_reference(op));
        match (terminator, known) {
            (_, Some(op)) => {
                let regions = joined(names.iter().map(|name| format!("${name}?")), ", ");
                item.offer(format!("region {regions} ends implicit {op}"), Reason::Checks);
            }
            (Some(class), None) => item.lose(Reason::Checks, format!("that its regions end in {class}")),
            _ => {}
        }
        let declaration = parts.record.text("extraClassDeclaration");
        let body = declaration.split_once("getDefaultDialect()").and_then(|(_, rest)| rest.split_once('}'));
        let returned = body.and_then(|(body, _)| {
            body.trim().strip_prefix('{')?.trim().strip_prefix("return")?.trim().strip_suffix(';')
        });
        if let Some(dialect) =
            returned.and_then(|text| text.strip_prefix('"')?.strip_suffix('"')).filter(|name| is_word(name))
        {
            item.require(format!("default_dialect {dialect}"));
        }
    }

    fn add_format(
        &mut self,
        parts: &Parts<'a>,
        (written, elements): (&str, Option<Vec<Element>>),
        spellings: &HashMap<String, Spelling>,
        unread: &[types::Unread<'a>],
        item: &mut Item,
    ) {
        let mut translator = format::Translator { reader: self, parts, spellings, natives: Vec::new() };
        match elements.ok_or("it does not parse".into()).and_then(|elements| translator.format(&elements, unread)) {
            Ok(format) => {
                item.offer(format!("format \"{format}\""), Reason::Format);
                translator.natives.into_iter().for_each(|name| item.lose(Reason::NativeSyntax, format!("`{name}`")));
            }
            Err(why) => item.lose(Reason::Format, format!("{written} ({why})")),
        }
    }
}

/// `specs` has the type of each part.
fn add_values(parts: &Parts, specs: &[String], item: &mut Item) {
    let varying = |role| parts.with_role(role).filter(|part| part.arity != Arity::One).count();
    for (role, keyword) in [(Role::Operand, "operands"), (Role::Result, "results")] {
        let values = parts.all.iter().zip(specs).filter(|(part, _)| part.role == role);
        let values: Vec<String> = values.map(|(part, spec)| format!("{}: {spec}", part.declared())).collect();
        if role == Role::Result && parts.has("AttrSizedResultSegments") {
            item.require("attr $resultSegmentSizes: array<i32>".into());
            item.require("results $results...: Any".into());
            item.lose(Reason::Checks, "its results, which are one list here");
        } else if !values.is_empty() {
            item.require(format!("{keyword} {}", values.join(", ")));
        }
    }
    if parts.has("AttrSizedOperandSegments") && varying(Role::Operand) < 2 {
        item.require("attr $operandSegmentSizes: array<i32>".into());
    }
}

/// ODS calls several results by their names, unless C++ chooses others.
fn add_result_names(parts: &Parts, item: &mut Item) {
    let names: Option<Vec<&str>> = parts.record.args("results").into_iter().map(|(_, name)| name).collect();
    let is_plain = !parts.has("OpAsmOpInterface") && !parts.has("AttrSizedResultSegments");
    if let Some(names) = names.filter(|names| is_plain && names.len() > 1 && names.iter().all(|name| is_word(name))) {
        item.offer(format!("names {}", names.join(", ")), Reason::Checks);
    }
}

/// Gives the names of those that are no list.
fn add_region_names(parts: &Parts, item: &mut Item) -> Vec<String> {
    let regions = parts.record.args("regions");
    let name = |(at, &(_, name)): (usize, &(_, Option<&str>))| name.map_or(format!("region{at}"), String::from);
    let names: Vec<String> = regions.iter().enumerate().map(name).collect();
    if let Some((last, _)) = regions.last() {
        let dots = if last.def().is_some_and(|region| region.is("VariadicRegion")) { "..." } else { "" };
        item.require(format!("regions {}{dots}", joined(names.iter().map(|name| format!("${name}")), ", ")));
    }
    names
}

/// `item`, with just enough for the generic form of the op.
fn plain_op(parts: &Parts, mut item: Item) -> Item {
    parts.with_role(Role::Attr).for_each(|attr| item.require(format!("attr ${}?: attr", attr.name)));
    for (has_it, name) in
        [("AttrSizedOperandSegments", "operandSegmentSizes"), ("AttrSizedResultSegments", "resultSegmentSizes")]
    {
        if parts.has(has_it) {
            item.require(format!("attr ${name}: array<i32>"));
        }
    }
    item.require("operands $all_operands...: Any".into());
    item.require("results $all_results...: Any".into());
    add_region_names(parts, &mut item);
    let traits: Vec<&str> = traits::structural(parts).into_iter().filter(|name| *name != "same_length").collect();
    if !traits.is_empty() {
        item.require(format!("traits {}", traits.join(", ")));
    }
    item.lose(Reason::Format, "its operands and results are one list each");
    item
}
