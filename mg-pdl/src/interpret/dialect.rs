//! The tables of dialects that are declared at run time.

use mg_ir::rt::{
    self, AttrClass, AttrDef, Constraint, Cx, EnumDef, EnumStorage, OpDef, Requirement, ResultNames, SuccessorDef, Val,
    ValueDef,
};
use mg_ir::{Dialect, Type};

use super::{Interpreter, leak};
use crate::model::{Attr, Class, Enum, Meaning, Model, Op, Parametric, Presence, Storage, TypeSpec, Value};

fn keep<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

fn strings(texts: &'static [String]) -> &'static [&'static str] {
    leak(texts.iter().map(String::as_str))
}

/// The tables that the program already has, for the declarations of a model.
#[derive(Clone, Copy)]
pub(crate) struct Known<'a>(pub &'a Model, pub &'a [&'static Dialect]);

impl Known<'_> {
    fn tables(self, dialect: usize) -> impl Iterator<Item = &'static Dialect> {
        self.1.iter().copied().filter(move |table| table.name == self.0.dialects[dialect].name)
    }

    pub(super) fn lacks_op(self, op: &Op) -> bool {
        let namesakes = |dialect| self.tables(dialect).flat_map(|table| table.ops).filter(|def| def.name == op.name);
        op.dialect.is_some_and(|dialect| namesakes(dialect).count() <= op.is_replacement.into())
    }

    fn enumeration(self, declared: &Enum) -> Option<&'static EnumDef> {
        self.tables(declared.dialect).flat_map(|table| table.enums).copied().find(|def| def.name == declared.name)
    }

    pub(crate) fn parametric(self, declared: &Parametric) -> Option<&'static rt::Parametric> {
        let mut all = self.tables(declared.dialect).flat_map(|table| table.parametrics).copied();
        all.find(|def| def.mnemonic == declared.mnemonic() && def.is_type == declared.is_type())
    }
}

impl Interpreter {
    /// Tables of what the library declares and `known` lacks.
    pub(super) fn dialects(&'static self, known: Known) -> Vec<&'static Dialect> {
        // An attribute is tied to the address of its declaration, so one that is known must not be made again.
        let model = self.model;
        let enums: Vec<_> =
            model.enums.iter().map(|one| known.enumeration(one).unwrap_or_else(|| enumeration(one))).collect();
        for (declared, table) in model.parametrics.iter().zip(&self.parametrics) {
            table.get_or_init(|| known.parametric(declared).unwrap_or_else(|| keep(self.parametric(declared, &enums))));
        }
        let dialect = |index: usize| {
            let declared = &model.dialects[index];
            let ops = model.ops.iter().filter(|op| op.dialect == Some(index) && known.lacks_op(op));
            let own_enums = model.enums.iter().zip(&enums);
            let own_enums = own_enums.filter(|(one, _)| one.dialect == index && known.enumeration(one).is_none());
            let parametrics = model.parametrics.iter().zip(&self.parametrics);
            let parametrics = parametrics.filter(|(one, _)| one.dialect == index && known.parametric(one).is_none());
            let is_new = known.tables(index).next().is_none();
            let table = Dialect {
                name: &declared.name,
                ops: leak(ops.map(|op| keep(self.op(op, &enums)))),
                enums: leak(own_enums.map(|(_, def)| *def)),
                constants: strings(&declared.constants),
                parametrics: leak(parametrics.filter_map(|(_, table)| table.get().copied())),
                opaque_types: Some(strings(&declared.opaque_types))
                    .filter(|names| !names.is_empty() && (is_new || declared.base != index)),
            };
            let adds =
                table.ops.len() + table.enums.len() + table.parametrics.len() > 0 || table.opaque_types.is_some();
            (is_new || adds).then(|| keep(table))
        };
        (0..model.dialects.len()).filter_map(dialect).collect()
    }

    fn parametric(&'static self, declared: &'static Parametric, enums: &[&'static EnumDef]) -> rt::Parametric {
        rt::Parametric {
            dialect: &self.model.dialects[declared.dialect].name,
            mnemonic: declared.mnemonic(),
            is_type: declared.is_type(),
            is_native: declared.is_native,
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

    fn op(&'static self, op: &'static Op, enums: &[&'static EnumDef]) -> OpDef {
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
            region_defs: leak(op.region_defs.iter().map(|region_def| rt::RegionDef {
                region: region_def.region as u8,
                may_be_empty: region_def.may_be_empty,
                takes: region_def.takes.as_ref().map(|body| self.code(body)),
                terminator: region_def.terminator.as_deref(),
                is_implicit: region_def.is_implicit,
                gives: region_def.gives.as_ref().map(|body| self.code(body)),
                computes: region_def.computes.as_ref().map(|body| self.code(body)),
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

    fn class(&'static self, class: Class, enums: &[&'static EnumDef]) -> AttrClass {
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
            Class::Enum(index) => AttrClass::Enum(enums[index]),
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
        enums: &[&'static EnumDef],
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
    keep(EnumDef { name: &declared.name, cases, separator: declared.separator.as_deref(), storage })
}
