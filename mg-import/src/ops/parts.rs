//! The operands, results, attributes and traits of an op, as its record lists them.

use crate::records::{Arg, Record};
use crate::{dialect_of, is_word};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Operand,
    Result,
    Attr,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Arity {
    One,
    Optional,
    Variadic,
}

pub(crate) struct Part<'a> {
    pub name: String,
    pub role: Role,
    pub arity: Arity,
    /// For a value, that of each of its types.
    pub constraint: Record<'a>,
    pub effects: Vec<Record<'a>>,
    /// Whether it is a list of lists.
    pub is_nested: bool,
}

pub(crate) struct Parts<'a> {
    pub record: Record<'a>,
    /// The operands and the attributes in the order in which DRR gives them, and then the results.
    pub all: Vec<Part<'a>>,
    /// With lists of traits laid flat.
    pub traits: Vec<Record<'a>>,
}

impl<'a> Parts<'a> {
    pub(crate) fn of(record: Record<'a>) -> Self {
        let mut parts = Self { record, all: Vec::new(), traits: Vec::new() };
        record.args("arguments").into_iter().for_each(|arg| parts.add(arg, false));
        record.args("results").into_iter().for_each(|arg| parts.add(arg, true));
        let mut pending: Vec<Record> = record.defs("traits").collect();
        while let Some(one) = pending.pop() {
            pending.extend(one.defs("traits").chain(one.defs("baseInterfaces")));
            parts.traits.extend((!one.is("TraitList")).then_some(one));
        }
        parts.traits.reverse();
        parts
    }

    fn add(&mut self, (value, name): Arg<'a>, is_result: bool) {
        let Some(mut constraint) = value.def() else { return };
        let effects = constraint.defs("decorators").filter(|decorator| decorator.is("SideEffect")).collect();
        constraint = constraint.def("constraint").filter(|_| constraint.is("OpVariable")).unwrap_or(constraint);
        let (role, stem) = match constraint.is("TypeConstraint") {
            _ if is_result => (Role::Result, "result"),
            true => (Role::Operand, "operand"),
            false => (Role::Attr, "attr"),
        };
        let arity = match role {
            Role::Attr => Arity::One,
            _ if constraint.is("Variadic") => Arity::Variadic,
            _ if constraint.is("Optional") => Arity::Optional,
            _ => Arity::One,
        };
        let is_nested = constraint.is("VariadicOfVariadic");
        constraint = constraint.def("baseType").filter(|_| arity != Arity::One).unwrap_or(constraint);
        let named = |name: &str| {
            ["arguments", "results"].iter().flat_map(|list| self.record.args(list)).any(|(_, own)| own == Some(name))
        };
        let mut spare = std::iter::once(stem.to_string()).chain((1..).map(|number| format!("{stem}{number}")));
        let name = name.filter(|name| is_word(name)).map(String::from);
        let name = name.or_else(|| spare.find(|name| !named(name) && self.named(name).is_none())).unwrap_or_default();
        self.all.push(Part { name, role, arity, constraint, effects, is_nested });
    }

    pub(crate) fn name(&self) -> String {
        format!("{}.{}", dialect_of(self.record), self.record.text("opName"))
    }

    pub(crate) fn with_role(&self, role: Role) -> impl Iterator<Item = &Part<'a>> + Clone {
        self.all.iter().filter(move |part| part.role == role)
    }

    pub(crate) fn named(&self, name: &str) -> Option<&Part<'a>> {
        self.all.iter().find(|part| part.name == name)
    }

    /// The template arguments of one of MLIR's native traits, as written, if the op has it.
    pub(crate) fn native_trait(&self, name: &str) -> Option<&'a str> {
        let mut texts = self.traits.iter().filter(|&&one| is_mlir_trait(one)).map(|one| one.text("trait"));
        texts.find_map(|text| {
            let rest = text.strip_prefix(name)?;
            if rest.is_empty() { Some(rest) } else { Some(rest.strip_prefix('<')?.rsplit_once('>')?.0) }
        })
    }

    /// Whether it has a native trait or an interface, or a trait whose record is called so.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.native_trait(name).is_some()
            || self.traits.iter().any(|one| one.name() == name || one.text("cppInterfaceName") == name)
    }
}

/// A project's own trait may have the name of one of MLIR's, and mean something else.
pub(crate) fn is_mlir_trait(record: Record) -> bool {
    record.is("NativeTrait") && matches!(&*crate::cpp::syntax::plain(record.text("cppNamespace")), "OpTrait" | "")
}

impl Part<'_> {
    /// `$name`, with the mark of its arity.
    pub(crate) fn declared(&self) -> String {
        let mark = match self.arity {
            Arity::One => "",
            Arity::Optional => "?",
            Arity::Variadic => "...",
        };
        format!("${}{mark}", self.name)
    }
}
