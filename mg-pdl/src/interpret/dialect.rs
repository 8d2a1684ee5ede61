//! The tables of dialects that are declared at run time.

use mg_ir::rt::{
    self, AttrClass, AttrDef, Constraint, Cx, EnumDef, EnumStorage, OpDef, Requirement, ResultNames, SuccessorDef, Val,
    ValueDef,
};
use mg_ir::{Dialect, Type};

use super::{Interpreter, leak};
use crate::model::{Attr, Class, Enum, Meaning, Op, Parametric, Presence, Storage, TypeSpec, Value};

fn keep<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

fn strings(texts: &'static [String]) -> &'static [&'static str] {
    leak(texts.iter().map(String::as_str))
}

impl Interpreter {
    /// The dialects of the library that are not among `known`.
    pub(super) fn dialects(&'static self, known: &[&'static Dialect]) -> Vec<&'static Dialect> {
        let model = self.model;
        let existing = |dialect: usize| known.iter().find(|known| known.name == model.dialects[dialect].name);
        // An attribute is tied to the address of its declaration, so those of a known dialect must not be made again.
        let mut enums = vec![None; model.enums.len()];
        for dialect in 0..model.dialects.len() {
            for (position, at) in (0..enums.len()).filter(|&at| model.enums[at].dialect == dialect).enumerate() {
                enums[at] = match existing(dialect) {
                    Some(known) => known.enums.get(position).copied(),
                    None => Some(enumeration(&model.enums[at])),
                };
            }
        }
        for (declared, table) in model.parametrics.iter().zip(&self.parametrics) {
            let is_it =
                |def: &&rt::Parametric| def.mnemonic == declared.mnemonic() && def.is_type == declared.is_type();
            let found = existing(declared.dialect).and_then(|known| known.parametrics.iter().copied().find(is_it));
            table.get_or_init(|| found.unwrap_or_else(|| keep(self.parametric(declared, &enums))));
        }
        let dialect = |index: usize| {
            let (declared, ops) = (&model.dialects[index], model.ops.iter().filter(|op| op.dialect == Some(index)));
            let own_enums = model.enums.iter().zip(&enums).filter(|(one, _)| one.dialect == index);
            let parametrics = model.parametrics.iter().zip(&self.parametrics).filter(|(one, _)| one.dialect == index);
            keep(Dialect {
                name: &declared.name,
                ops: leak(ops.map(|op| keep(self.op(op, &enums)))),
                enums: leak(own_enums.filter_map(|(_, def)| *def)),
                constants: strings(&declared.constants),
                parametrics: leak(parametrics.filter_map(|(_, table)| table.get().copied())),
                opaque_types: Some(strings(&declared.opaque_types)).filter(|names| !names.is_empty()),
            })
        };
        (0..model.dialects.len()).filter(|&index| existing(index).is_none()).map(dialect).collect()
    }

    fn parametric(&'static self, declared: &'static Parametric, enums: &[Option<&'static EnumDef>]) -> rt::Parametric {
        rt::Parametric {
            dialect: &self.model.dialects[declared.dialect].name,
            mnemonic: declared.mnemonic(),
            is_type: declared.is_type(),
            params: leak(declared.params.iter().map(|param| self.attr(param, enums))),
            type_param: declared.type_param.map(|slot| slot as u8),
            requirements: leak(
                declared.requirements.iter().map(|(holds, message)| (self.code(holds), self.code(message))),
            ),
            format: declared.format,
            is_enclosed: declared.is_enclosed,
            bare_types: leak(self.model.bare_types(declared)),
            alias: declared.alias.as_deref(),
        }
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
            implied: leak(op.implied.iter().map(|(result, body)| (*result as u8, self.code(body)))),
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
            declared: self.model.declared_by(index).and_then(|at| self.parametrics[at].get().copied()),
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

    fn class(&'static self, class: Class, enums: &[Option<&'static EnumDef>]) -> AttrClass {
        match class {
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
            Class::Number(ty) => AttrClass::Number(ty),
            Class::Size => AttrClass::Size,
            Class::Shape => AttrClass::Shape,
            Class::TypeOf { constraint, .. } => AttrClass::TypeOf(self.constraint(constraint)),
            Class::Declared(index) => {
                self.parametrics[index].get().map_or(AttrClass::Any, |def| AttrClass::Declared(def))
            }
            Class::List(item) => AttrClass::List(keep(self.class(*item, enums))),
        }
    }

    fn attr(
        &'static self,
        Attr { name, class, presence, is_assumed, .. }: &'static Attr,
        enums: &[Option<&'static EnumDef>],
    ) -> AttrDef {
        let presence = match presence {
            Presence::Required => rt::Presence::Required,
            Presence::Optional => rt::Presence::Optional,
            Presence::Default(body) if *is_assumed => rt::Presence::Assumed(self.code(body)),
            Presence::Default(body) => rt::Presence::Default(self.code(body)),
        };
        AttrDef { name, class: self.class(*class, enums), presence }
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
