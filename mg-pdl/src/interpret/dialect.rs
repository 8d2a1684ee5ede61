//! The tables of dialects that are declared at run time.

use mg_ir::rt::{
    self, AttrClass, AttrDef, Constraint, Cx, EnumDef, EnumStorage, OpDef, Requirement, ResultNames, SuccessorDef, Val,
    ValueDef,
};
use mg_ir::{Dialect, Type};

use super::{Interpreter, leak};
use crate::model::{Attr, Class, Enum, Meaning, Op, Presence, Storage, TypeSpec, Value};

fn keep<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

fn strings(texts: &'static [String]) -> &'static [&'static str] {
    leak(texts.iter().map(String::as_str))
}

impl Interpreter {
    /// The dialects of the library that are not among `known`.
    pub(super) fn dialects(&'static self, known: &[&'static Dialect]) -> Vec<&'static Dialect> {
        let (mut enums, mut dialects) = (vec![None; self.model.enums.len()], Vec::new());
        for (index, dialect) in self.model.dialects.iter().enumerate() {
            let own: Vec<usize> = (0..enums.len()).filter(|&at| self.model.enums[at].dialect == index).collect();
            let existing = known.iter().find(|known| known.name == dialect.name);
            // An attribute is tied to the address of its enum, so those of a known dialect must not be made again.
            let defs = existing
                .map_or_else(|| leak(own.iter().map(|&at| enumeration(&self.model.enums[at]))), |known| known.enums);
            own.iter().zip(defs).for_each(|(&at, &def)| enums[at] = Some(def));
            if existing.is_none() {
                let ops = leak(
                    self.model.ops.iter().filter(|op| op.dialect == Some(index)).map(|op| keep(self.op(op, &enums))),
                );
                dialects.push(keep(Dialect {
                    name: &dialect.name,
                    ops,
                    enums: defs,
                    constants: strings(&dialect.constants),
                    types: None,
                }));
            }
        }
        dialects
    }

    fn op(&'static self, op: &'static Op, enums: &[Option<&'static EnumDef>]) -> OpDef {
        let slot = |slot: Option<usize>| slot.map(|slot| slot as u8);
        OpDef {
            name: &op.name,
            traits: op.traits,
            effects: op.effects.as_deref(),
            type_vars: leak(op.type_vars.iter().map(|&(_, constraint)| self.constraint(constraint))),
            operands: leak(op.operands.iter().map(|value| self.value(value))),
            results: leak(op.results.iter().map(|value| self.value(value))),
            attrs: leak(op.attrs.iter().map(|attr| self.attr(attr, enums))),
            successors: leak(op.successors.iter().map(|(name, list)| SuccessorDef { name, list: slot(*list) })),
            regions: strings(&op.regions),
            outlines: leak(op.outlines.iter().map(|outline| rt::Outline {
                region: outline.region as u8,
                may_be_empty: outline.may_be_empty,
                takes: outline.takes.as_ref().map(|body| self.code(body)),
                terminator: outline.terminator.as_deref(),
                is_implicit: outline.is_implicit,
                gives: outline.gives.as_ref().map(|body| self.code(body)),
            })),
            segments: slot(op.segments),
            parents: strings(&op.parents),
            interfaces: leak(op.implements.iter().map(|implementation| {
                let fields = self.model.interfaces[implementation.interface].fields.iter().zip(&implementation.fields);
                let fields = leak(fields.map(|(field, body)| (&*field.name, self.code(body))));
                rt::Implementation { interface: &implementation.name, fields }
            })),
            requirements: leak(op.requirements.iter().map(|(holds, message)| Requirement {
                holds: self.code(holds),
                reads: leak(holds.parameters_read().into_iter().map(|at| at as u8)),
                message: self.code(message),
            })),
            verify: None,
            format: op.format.as_deref().map(|format| self.pieces(format)),
            default_dialect: &op.default_dialect,
            result_names: ResultNames::Fixed(strings(op.names.as_deref().unwrap_or_default())),
            meaning: match &op.meaning {
                None => rt::Meaning::None,
                Some(Meaning::Elementwise(body)) => rt::Meaning::Elementwise(self.code(body)),
                Some(Meaning::Indexed { element, keeps_splats }) => {
                    rt::Meaning::Indexed { element: self.code(element), keeps_splats: *keeps_splats }
                }
            },
            undefined: op.undefined.as_ref().map(|body| self.code(body)),
        }
    }

    fn constraint(&'static self, index: usize) -> &'static Constraint {
        let function = &self.model.functions[index];
        let holds = keep(move |cx: &mut Cx, args: &[Val]| self.call(cx, function.body.as_ref().ok()?, args));
        keep(Constraint {
            name: &function.name,
            description: function.description.as_deref().unwrap_or_default(),
            holds,
        })
    }

    fn value(&'static self, Value { name, arity, ty }: &'static Value) -> ValueDef {
        let ty = match ty {
            TypeSpec::Var(var) => rt::TypeSpec::Var(*var as u8),
            TypeSpec::Each(constraint) => rt::TypeSpec::Each(self.constraint(*constraint)),
            TypeSpec::Fixed(ty) => rt::TypeSpec::Fixed(*ty),
            TypeSpec::Derived(body) => rt::TypeSpec::Derived(self.code(body)),
        };
        ValueDef { name, arity: *arity, ty }
    }

    fn attr(
        &'static self,
        Attr { name, class, presence, is_assumed, .. }: &'static Attr,
        enums: &[Option<&'static EnumDef>],
    ) -> AttrDef {
        let class = match *class {
            Class::Any => AttrClass::Any,
            Class::Const => AttrClass::Const,
            Class::Int(ty) => AttrClass::Int(ty),
            Class::Ints(ty) => AttrClass::Ints(ty),
            Class::Sizes => AttrClass::Ints(Type::I32),
            Class::Bool => AttrClass::Bool,
            Class::Unit => AttrClass::Unit,
            Class::String => AttrClass::String,
            Class::Symbol => AttrClass::Symbol,
            Class::Type => AttrClass::Type,
            Class::Enum(index) => enums[index].map_or(AttrClass::Any, AttrClass::Enum),
        };
        let presence = match presence {
            Presence::Required => rt::Presence::Required,
            Presence::Optional => rt::Presence::Optional,
            Presence::Default(body) if *is_assumed => rt::Presence::Assumed(self.code(body)),
            Presence::Default(body) => rt::Presence::Default(self.code(body)),
        };
        AttrDef { name, class, presence }
    }
}

fn enumeration(declared: &'static Enum) -> &'static EnumDef {
    let storage = match &declared.storage {
        Storage::Int(ty) => EnumStorage::Int(*ty),
        Storage::String => EnumStorage::String,
        Storage::Attr { dialect, mnemonic, angled } => EnumStorage::Attr { dialect, mnemonic, angled: *angled },
    };
    let cases = leak(declared.printing_order().into_iter().map(|case| (&*case.spelling, case.value)));
    keep(EnumDef { cases, separator: declared.separator.as_deref(), storage })
}
