//! The C++ in rules: translated if all of it can be, and else a `native fn`.

use super::Rule;
use crate::Reader;
use crate::attrs::Repr;
use crate::cpp::Holes;
use crate::cpp::term::{Kind, Term, joined};
use crate::output::{Item, Reason, Sort};
use crate::records::Record;

/// The type of expressions that a function has for a parameter.
fn type_name(kind: &Kind) -> String {
    match kind {
        Kind::Bool | Kind::Attr(Repr::Bool | Repr::Unit) => "bool".into(),
        Kind::Int | Kind::SignedBits => "int".into(),
        Kind::Text => "string".into(),
        Kind::Type | Kind::Complex => "type".into(),
        Kind::Value(_) | Kind::Op(_) => "value".into(),
        Kind::Float | Kind::Bits | Kind::Attr(Repr::Float(_)) => "const".into(),
        Kind::Attr(Repr::Enum(name)) if !name.is_empty() => name.clone(),
        Kind::Attr(repr) => repr.plain().map_or("attr".into(), |plain| type_name(&plain)),
        Kind::List(item) => format!("list<{}>", type_name(item)),
        Kind::Builder | Kind::Unknown => "_".into(),
    }
}

fn holes(subject: Option<&Term>, args: &[Term]) -> Holes {
    let numbered = args.iter().enumerate().map(|(at, arg)| (at.to_string(), arg.clone()));
    numbered.chain(subject.map(|subject| ("_self".into(), subject.clone()))).collect()
}

/// What a native function stands for.
pub(crate) struct Native<'n, 'a> {
    pub record: Record<'a>,
    /// What follows the name of the record in that of the function.
    pub suffix: &'n str,
    pub cpp: &'n str,
    /// What it gives, for its comment.
    pub result: &'n str,
}

impl<'a> Rule<'_, 'a> {
    /// Adds the guard that the predicate of `constraint` holds.
    pub(super) fn guard(&mut self, constraint: Record<'a>, subject: Option<&Term>, args: &[Term]) {
        let condition = self.reader.predicate(constraint, &holes(subject, args));
        let cpp = &self.reader.predicate_text(constraint, true);
        // The plain name of a constant is for its value.
        let suffix = if constraint.is("ConstantAttr") { "_matches" } else { "" };
        let test = match condition.is_partial || self.keeps_cpp {
            true => self.native(&Native { record: constraint, suffix, cpp, result: "bool" }, subject, args),
            false => condition.term,
        };
        self.guards.extend((!test.is(true)).then_some(test));
    }

    /// A `NativeCodeCall` in a result. `wanted` names the type that its place needs.
    pub(super) fn call(&mut self, call: Record<'a>, subject: Option<&Term>, args: &[Term], wanted: &Kind) -> Term {
        let (cpp, count) = (call.text("expression"), call.field("numReturns").int().unwrap_or(1));
        let subject = subject.filter(|_| cpp.contains("$_self"));
        let translated = self.reader.translate(cpp, &holes(subject, args));
        let translated = translated.filter(|term| {
            !matches!(term.kind, Kind::Builder | Kind::Bits | Kind::SignedBits) && count <= 1 && !self.keeps_cpp
        });
        translated.unwrap_or_else(|| {
            let kind = if count > 1 { Kind::VALUE.list() } else { wanted.clone() };
            let result = if count == 0 { "_".into() } else { type_name(&kind) };
            self.native(&Native { record: call, suffix: "", cpp, result: &result }, subject, args).with_kind(kind)
        })
    }

    /// A call of the function for `native`, which takes `subject` and then `args`.
    pub(super) fn native(&mut self, native: &Native<'_, 'a>, subject: Option<&Term>, args: &[Term]) -> Term {
        let numbered = args.iter().enumerate().map(|(at, term)| (format!("a{at}"), term.clone()));
        let params: Vec<_> = subject.map(|term| ("self".into(), term.clone())).into_iter().chain(numbered).collect();
        let name = self.reader.native_function(native, &params);
        Term::atom(format!("{name}({})", joined(params.iter().map(|(_, term)| term), ", ")), Kind::Unknown)
    }
}

impl<'a> Reader<'a> {
    /// Declares the function for `native`, and gives its name.
    pub(crate) fn native_function(&mut self, native: &Native<'_, 'a>, params: &[(String, Term)]) -> String {
        let Native { record, suffix, cpp, result } = *native;
        // A function has one type for each parameter.
        let lists = joined(params.iter().map(|(_, term)| matches!(term.kind, Kind::List(_))), " ");
        let key = format!("fn {}{suffix} {lists} {cpp}", record.label());
        self.output.given(&key).cloned().unwrap_or_else(|| {
            let shown = |(name, term): &(String, Term)| format!("${name}: {}", type_name(&term.kind));
            let name = self.name_for(record, suffix, cpp);
            let mut item = Item::new(Sort::Function, self.dialect, &name, format!("native fn {name};"));
            item.doc = format!("Used as `fn {name}({}) -> {result}`.", joined(params.iter().map(shown), ", "));
            item.lose(Reason::Native, cpp);
            let name = self.output.add(item);
            self.output.give(key, &name);
            name
        })
    }
}
