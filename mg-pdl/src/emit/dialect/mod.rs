//! The `Dialect` table of one dialect.

mod parametric;

use std::collections::{BTreeMap, HashMap};

use mg_ir::rt::Traits;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::code::extern_call;
use super::{Links, Module, number, prelude, rust_path, scalar_type};
use crate::linkage::declared_functions;
use crate::model::{
    Attr, Body, Class, Enum, Implementation, Meaning, Model, Op, Presence, RegionDef, Storage, TypeSpec, Value,
};
use parametric::static_name;
pub(super) use parametric::{declaration, module_name, with_imports};

/// A dialect that expects the module of each other one beside it, under that one's name.
pub(crate) fn sibling_dialect(model: &Model, links: &Links, index: usize) -> TokenStream {
    dialect(model, Some(links), index, &|other| {
        let name = format_ident!("{}", model.dialects[other].name);
        quote! { super::#name }
    })
}

/// `module_of` gives the path of the module of another dialect.
pub(super) fn dialect(
    model: &Model,
    links: Option<&Links>,
    index: usize,
    module_of: &dyn Fn(usize) -> TokenStream,
) -> TokenStream {
    let ops: Vec<&Op> = model.ops.iter().filter(|op| op.dialect == Some(index)).collect();
    let module = Module::new(model, links, Some(model.dialects[index].span.file));
    let mut writer = Writer { module, dialect: index, module_of, shared: HashMap::new() };
    // The enums come first, so that other modules can tell their names.
    let enums = enum_names(&mut writer.module, index);
    let parametrics: Vec<usize> =
        (0..model.parametrics.len()).filter(|&at| model.parametrics[at].dialect == index).collect();
    writer.module.taken.extend(parametrics.iter().map(|&at| static_name(model, at)));
    let declared = parametrics.iter().map(|&at| &model.parametrics[at]).collect();
    let helpers = writer.module.claim_helpers(&declared_functions(model, ops.clone(), declared));
    helpers.into_iter().for_each(|helper| writer.module.write_helper(helper));

    enums.iter().for_each(|(&at, name)| writer.enumeration(name, &model.enums[at]));
    let enums = enums.values();
    let parametrics: Vec<Ident> = parametrics.into_iter().map(|at| writer.parametric(at)).collect();
    let ops: Vec<Ident> = ops.iter().map(|op| writer.op(op)).collect();
    let (dialect, items) = (&model.dialects[index], writer.module.items);
    let (name, constants, opaque) = (&dialect.name, &dialect.constants, &dialect.opaque_types);
    let opaque = optional((!opaque.is_empty()).then(|| quote! { &[#(#opaque),*] }));
    let prelude = prelude();
    let items = quote! {
        #prelude
        pub static DIALECT: Dialect = Dialect {
            name: #name, ops: &[#(&#ops),*], enums: &[#(&#enums),*], constants: &[#(#constants),*],
            parametrics: &[#(&#parametrics),*], opaque_types: #opaque,
        };
        #items
    };
    with_imports(model, items, |other| Some(module_of(other)))
}

/// A table of every `extern`, for interpreted rules to call.
pub(crate) fn externs(model: &Model) -> TokenStream {
    let entries = extern_entries(&model.functions);
    quote! {
        use mg_ir::rt::*;
        pub static EXTERNS: &[(&str, Code)] = &[#(#entries),*];
    }
}

/// The path and the code of each of `functions` that is an `extern`.
pub(super) fn extern_entries<'a>(functions: impl IntoIterator<Item = &'a crate::model::Function>) -> Vec<TokenStream> {
    let entry = |function: &crate::model::Function| {
        let (path, args) = (function.body.as_ref().err()?, (0..function.params.len()).map(number));
        let call = extern_call(path, &args.map(|at| quote! { args[#at] }).collect::<Vec<_>>());
        Some(quote! { (#path, &|cx, args| #call) })
    };
    functions.into_iter().filter_map(entry).collect()
}

fn optional(value: Option<TokenStream>) -> TokenStream {
    value.map_or_else(|| quote! { None }, |value| quote! { Some(#value) })
}

/// The static for each enum of `dialect`, by its position in the model.
fn enum_names(module: &mut Module, dialect: usize) -> BTreeMap<usize, Ident> {
    let own = module.model.enums.iter().enumerate().filter(|(_, declared)| declared.dialect == dialect);
    own.map(|(at, declared)| (at, module.fresh_constant(&format!("{} enum", declared.name)))).collect()
}

struct Writer<'a> {
    module: Module<'a>,
    dialect: usize,
    module_of: &'a dyn Fn(usize) -> TokenStream,
    /// The static already written for each table, by its text: the ops of a template share most of theirs.
    shared: HashMap<String, Ident>,
}

impl Writer<'_> {
    /// A static of type `ty`, named after `hint` unless an equal one exists.
    fn share(&mut self, hint: &str, ty: TokenStream, value: TokenStream) -> Ident {
        let module = &mut self.module;
        let write = || {
            let name = module.fresh_constant(hint);
            module.items.extend(quote! { static #name: #ty = #value; });
            name
        };
        self.shared.entry(value.to_string()).or_insert_with(write).clone()
    }

    /// A slice of `items`, unless there are none.
    fn table(&mut self, hint: &str, item: TokenStream, items: Vec<TokenStream>) -> Option<TokenStream> {
        let count = number(items.len());
        let name =
            (!items.is_empty()).then(|| self.share(hint, quote! { [#item; #count] }, quote! { [#(#items),*] }))?;
        Some(quote! { &#name })
    }

    fn enumeration(&mut self, name: &Ident, declared: &Enum) {
        let (text, cases) = (&declared.name, declared.printing_order());
        let (spellings, values) =
            (cases.iter().map(|case| &case.spelling), cases.iter().map(|case| number(case.value as usize)));
        let storage = match &declared.storage {
            Storage::Int(ty) => {
                let ty = scalar_type(*ty);
                quote! { Int(#ty) }
            }
            Storage::String => quote! { String },
            Storage::Attr { dialect, mnemonic, angled } => {
                quote! { Attr { dialect: #dialect, mnemonic: #mnemonic, angled: #angled } }
            }
        };
        let separator = optional(declared.separator.as_ref().map(|text| quote! { #text }));
        self.module.items.extend(quote! {
            pub static #name: EnumDef = EnumDef { name: #text, cases: &[#((#spellings, #values)),*], separator: #separator, storage: EnumStorage::#storage };
        });
    }

    fn constraint(&mut self, index: usize) -> TokenStream {
        let function = &self.module.model.functions[index];
        let (name, description, holds) = (&function.name, &function.description, self.module.helper(index));
        let declared = optional(self.module.model.declared_by(index).map(|at| declaration(self.module.model, at)));
        let value = quote! {
            Constraint { name: #name, description: #description, holds: &|cx, args| #holds(args[0], cx), declared: #declared }
        };
        let name = self.share(&function.name, quote! { Constraint }, value);
        quote! { &#name }
    }

    fn op(&mut self, op: &Op) -> Ident {
        let (name, stem) = (&op.name, op.mnemonic());
        let strings = |texts: &[String]| (!texts.is_empty()).then(|| quote! { &[#(#texts),*] });
        let traits = Traits::ALL
            .iter()
            .chain(&[(Traits::REGION_LIST, "region_list", "")])
            .filter(|(one, ..)| op.traits.contains(*one))
            .map(|(_, name, _)| format_ident!("{}", name.to_uppercase()));
        let traits = traits.map(|name| quote! { Traits::#name }).reduce(|all, one| quote! { #all.with(#one) });
        let type_vars: Vec<_> = op.type_vars.iter().map(|&(_, constraint)| self.constraint(constraint)).collect();
        let [operands, results] = [(&op.operands, "operands"), (&op.results, "results")].map(|(values, role)| {
            let values = values.iter().map(|value| self.value(stem, value)).collect();
            self.table(&format!("{stem} {role}"), quote! { ValueDef }, values)
        });
        let implied = op.implied.iter().map(|(result, body)| {
            let (result, code) = (number(*result), self.module.code(&format!("{stem} implied"), body));
            quote! { (#result, #code) }
        });
        let implied: Vec<_> = implied.collect();
        let attrs = op.attrs.iter().map(|attr| self.attr(attr)).collect();
        let successors = op.successors.iter().map(|(name, list)| {
            let list = optional(list.map(number).map(|slot| quote! { #slot }));
            quote! { SuccessorDef { name: #name, list: #list } }
        });
        let requirement = |(holds, message): &(Body, Body)| {
            let reads = holds.parameters_read().into_iter().map(number);
            let (holds, message) = (
                self.module.code(&format!("{stem} holds"), holds),
                self.module.code(&format!("{stem} message"), message),
            );
            quote! { Requirement { holds: #holds, reads: &[#(#reads),*], message: #message } }
        };
        let requirements = op.requirements.iter().map(requirement).collect();
        let format = op.format.as_ref().and_then(|format| {
            let pieces = self.module.pieces(stem, format);
            self.table(&format!("{stem} format"), quote! { Piece }, pieces)
        });
        let region_defs = op.region_defs.iter().map(|region_def| self.region_def(stem, region_def)).collect();
        let some = |value: Option<TokenStream>| value.map(|value| quote! { Some(#value) });
        let interfaces = op.implements.iter().map(|implementation| self.implementation(stem, implementation)).collect();
        let default_dialect = &op.default_dialect;
        let fields = [
            ("traits", traits),
            ("effects", some(op.effects.as_deref().map(super::effects::table))),
            ("type_vars", (!type_vars.is_empty()).then(|| quote! { &[#(#type_vars),*] })),
            ("operands", operands),
            ("results", results),
            ("implied", (!implied.is_empty()).then(|| quote! { &[#(#implied),*] })),
            ("attrs", self.table(&format!("{stem} attrs"), quote! { AttrDef }, attrs)),
            ("successors", self.table(&format!("{stem} successors"), quote! { SuccessorDef }, successors.collect())),
            ("regions", strings(&op.regions)),
            ("region_defs", self.table(&format!("{stem} region_defs"), quote! { RegionDef }, region_defs)),
            ("segments", some(op.segments.map(number).map(|slot| quote! { #slot }))),
            ("interfaces", self.table(&format!("{stem} interfaces"), quote! { Implementation }, interfaces)),
            ("parents", strings(&op.parents)),
            ("requirements", self.table(&format!("{stem} requirements"), quote! { Requirement }, requirements)),
            ("verify", some(op.verify.as_deref().map(rust_path).map(|path| quote! { #path }))),
            ("format", some(format)),
            ("default_dialect", (!default_dialect.is_empty()).then(|| quote! { #default_dialect })),
            (
                "result_names",
                match &op.names {
                    Ok(names) => strings(names).map(|names| quote! { ResultNames::Fixed(#names) }),
                    Err(path) => Some(rust_path(path)).map(|path| quote! { ResultNames::Extern(#path) }),
                },
            ),
            ("meaning", op.meaning.as_ref().map(|meaning| self.meaning(stem, meaning))),
            ("undefined", some(op.undefined.as_ref().map(|body| self.module.code(&format!("{stem} undefined"), body)))),
        ];
        let (fields, values): (Vec<_>, Vec<_>) =
            fields.into_iter().filter_map(|(field, value)| Some((format_ident!("{field}"), value?))).unzip();
        self.share(stem, quote! { OpDef }, quote! { OpDef { name: #name, #(#fields: #values,)* ..OpDef::EMPTY } })
    }

    fn implementation(
        &mut self,
        stem: &str,
        Implementation { interface, name, fields }: &Implementation,
    ) -> TokenStream {
        let names: Vec<_> = self.module.model.interfaces[*interface].fields.iter().map(|field| &field.name).collect();
        let fields: Vec<_> =
            names.iter().zip(fields).map(|(name, body)| self.module.code(&format!("{stem} {name}"), body)).collect();
        quote! { Implementation { interface: #name, fields: &[#((#names, #fields)),*] } }
    }

    fn region_def(&mut self, stem: &str, region_def: &RegionDef) -> TokenStream {
        let RegionDef { region, may_be_empty, takes, terminator, is_implicit, gives, computes } = region_def;
        let [takes, gives, computes] = [(takes, "takes"), (gives, "gives"), (computes, "computes")]
            .map(|(body, role)| optional(body.as_ref().map(|body| self.module.code(&format!("{stem} {role}"), body))));
        let (region, terminator) = (number(*region), optional(terminator.as_ref().map(|name| quote! { #name })));
        quote! {
            RegionDef {
                region: #region, may_be_empty: #may_be_empty, takes: #takes,
                terminator: #terminator, is_implicit: #is_implicit, gives: #gives, computes: #computes,
            }
        }
    }

    fn meaning(&mut self, stem: &str, meaning: &Meaning) -> TokenStream {
        let (Meaning::Elementwise(body) | Meaning::Indexed { element: body, .. }) = meaning;
        let code = self.module.code(&format!("{stem} meaning"), body);
        match meaning {
            Meaning::Elementwise(_) => quote! { Meaning::Elementwise(#code) },
            Meaning::Indexed { keeps_splats, .. } => {
                quote! { Meaning::Indexed { element: #code, keeps_splats: #keeps_splats } }
            }
        }
    }

    fn value(&mut self, stem: &str, Value { name, arity, ty }: &Value) -> TokenStream {
        let (spec, argument) = match ty {
            TypeSpec::Var(var) => (quote! { Var }, Some(number(*var)).map(|var| quote! { #var })),
            TypeSpec::Each(constraint) => (quote! { Each }, Some(self.constraint(*constraint))),
            TypeSpec::Fixed(ty) => (quote! { Fixed }, Some(scalar_type(*ty))),
            TypeSpec::Derived(body) => {
                (quote! { Derived }, Some(self.module.code(&format!("{stem} {name} type"), body)))
            }
        };
        let arity = format_ident!("{}", format!("{arity:?}"));
        quote! { ValueDef { name: #name, arity: Arity::#arity, ty: TypeSpec::#spec(#argument) } }
    }

    fn class(&mut self, class: Class) -> TokenStream {
        let with_type =
            |variant: TokenStream, ty| Some(scalar_type(ty)).map(|ty| quote! { #variant(#ty) }).unwrap_or_default();
        let variant = match class {
            Class::Any => quote! { Any },
            Class::Const => quote! { Const },
            Class::Int(ty) => with_type(quote! { Int }, ty),
            Class::Ints(ty) => with_type(quote! { Ints }, ty),
            Class::Sizes => with_type(quote! { Ints }, mg_ir::Type::I32),
            Class::Bool => quote! { Bool },
            Class::Unit => quote! { Unit },
            Class::String => quote! { String },
            Class::Symbol => quote! { Symbol },
            Class::Type => quote! { Type },
            Class::Number(ty) => with_type(quote! { Number }, ty),
            Class::Size => quote! { Size },
            Class::Shape => quote! { Shape },
            Class::TypeOf { constraint, .. } => {
                let constraint = self.constraint(constraint);
                quote! { TypeOf(#constraint) }
            }
            Class::Declared(index) => {
                let declared = declaration(self.module.model, index);
                quote! { Declared(#declared) }
            }
            Class::List(item) => {
                let item = self.class(*item);
                quote! { List(&#item) }
            }
            Class::Enum(index) => {
                let owner = self.module.model.enums[index].dialect;
                let name = &enum_names(&mut Module::new(self.module.model, None, None), owner)[&index];
                if owner == self.dialect {
                    quote! { Enum(&#name) }
                } else {
                    let owner = (self.module_of)(owner);
                    quote! { Enum(&#owner::#name) }
                }
            }
        };
        quote! { AttrClass::#variant }
    }

    fn attr(&mut self, Attr { name, class, presence, is_assumed, .. }: &Attr) -> TokenStream {
        let class = self.class(*class);
        let presence = match presence {
            Presence::Required => quote! { Required },
            Presence::Optional => quote! { Optional },
            Presence::Default(body) => {
                let code = self.module.code(&format!("{name} default"), body);
                if *is_assumed {
                    quote! { Assumed(#code) }
                } else {
                    quote! { Default(#code) }
                }
            }
        };
        quote! { AttrDef { name: #name, class: #class, presence: Presence::#presence } }
    }
}
