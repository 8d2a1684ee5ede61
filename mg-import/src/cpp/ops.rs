//! What ODS generates for the class of an op: its accessors, its traits and its builders.

use heck::ToUpperCamelCase;

use super::Holes;
use super::syntax::{Cpp, plain};
use super::term::{Kind, Origin, Term, joined};
use crate::Reader;
use crate::attrs::Repr;
use crate::ops::parts::{Arity, Parts, Role};
use crate::records::Record;

impl<'a> Reader<'a> {
    pub(super) fn record_of(&self, origin: &Origin) -> Option<Record<'a>> {
        self.records.named(origin.record.as_deref()?)
    }

    pub(super) fn declares_no_attrs(&self, origin: &Origin) -> bool {
        self.record_of(origin).is_some_and(|op| Parts::of(op).with_role(Role::Attr).next().is_none())
    }

    /// Whether `op` defines `value`.
    pub(super) fn is_op(&self, value: &Term, op: Record<'a>) -> Option<Term> {
        Some(Term::atom(format!("made_by({value}, \"{}\")", self.op_reference(op)?), Kind::Bool))
    }

    /// Whether the record lists the trait. C++ gives an op more than those.
    pub(super) fn has_trait(&self, origin: &Origin, class: &str) -> bool {
        let is_it = |one: &Record| plain(&format!("{}::{}", one.text("cppNamespace"), one.text("trait"))) == class;
        self.record_of(origin).is_some_and(|op| Parts::of(op).traits.iter().any(is_it))
    }

    /// The operand or the attribute that the method `name` of `op` gives.
    pub(super) fn accessor(&mut self, op: &Term, origin: &Origin, name: &str) -> Option<Term> {
        let (parts, wanted) = (Parts::of(self.record_of(origin)?), name.strip_prefix("get")?);
        let mut fixed = parts.with_role(Role::Operand).take_while(|operand| operand.arity == Arity::One);
        if let Some(at) = fixed.position(|operand| operand.name.to_upper_camel_case() == wanted) {
            return Some(Term::atom(format!("operand_of({op}, {at})"), Kind::VALUE));
        }
        let attr = parts.with_role(Role::Attr).find(|attr| attr.name.to_upper_camel_case() == wanted)?;
        let is_required = !attr.constraint.flag("isOptional") && attr.constraint.text("defaultValue").is_empty();
        let repr = Some(self.attr(attr.constraint).repr).filter(|_| is_required)?;
        // The accessor of a lone integer gives it without its sign.
        let field = match repr {
            Repr::Ints(_) => "ints",
            Repr::Text => "string",
            Repr::Bool => "bool",
            _ => return None,
        };
        Some(Term::atom(format!("attr_of({op}, \"{}\").{field}", attr.name), repr.plain()?))
    }

    /// `class::create`, with what follows the builder: a location, perhaps the type of the one result, and the operands.
    pub(super) fn created(&mut self, class: &str, args: &[Cpp], holes: &Holes) -> Option<Term> {
        let (record, (location, args)) = (self.op_of_class(class)?, args.split_first()?);
        let (parts, args) = (Parts::of(record), self.terms(args, holes)?);
        let (types, operands) = args.split_at(usize::from(args.first()?.kind == Kind::Type));
        let takes_type = |builder: Record| {
            let first = builder.args("dagParams").first().map(|&(param, _)| param);
            first
                .and_then(|param| param.text().or(param.def().map(|one| one.text("type"))))
                .unwrap_or("")
                .contains("Type")
        };
        let may_be_custom = record.flag("skipDefaultBuilders")
            || record.defs("builders").any(|builder| takes_type(builder) != types.is_empty());
        let is_plain = self.is_pure(&parts)
            && record.args("regions").is_empty()
            && parts.all.iter().all(|part| part.arity == Arity::One)
            && [Role::Operand, Role::Result].map(|role| parts.with_role(role).count()) == [operands.len(), 1];
        let are_given = operands.iter().all(|operand| matches!(operand.kind, Kind::Value(_)))
            && (!types.is_empty() || self.infers_results(&parts));
        (is_plain && are_given && !may_be_custom).then_some(())?;

        let ty = types.first().map(|ty| format!(" -> {ty}")).unwrap_or_default();
        let op = format!("({} {}{ty})", self.op_reference(record)?, joined(operands, ", "));
        let text = match location {
            Cpp::Hole(name) if name == "_loc" => op,
            Cpp::Call(callee, _)
                if let Cpp::Member(source, getter) = &**callee
                    && getter.path == "getLoc" =>
            {
                let source = self.term(source, holes).filter(|one| matches!(one.kind, Kind::Value(_) | Kind::Op(_)))?;
                format!("located({op}, [{source}], absent)")
            }
            _ => return None,
        };
        Some(Term::atom(text, Kind::Value(Origin { is_new: true, record: Some(record.name().into()) })))
    }
}
