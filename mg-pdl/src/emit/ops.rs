//! A Rust type for each declared op and enum, for passes that are written in Rust. Each is one call of a macro.

use std::collections::{HashMap, HashSet};

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use mg_ir::rt::{Arity, Traits};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{fresh, is_identifier, number};
use crate::linkage::summary;
use crate::model::{Attr, Class, Enum, Model, Op, Presence, TypeSpec};

/// What the types of parts are called in each module.
const IMPORTS: [&str; 8] = ["Attr", "Block", "Ir", "Name", "Region", "Type", "Value", "Values"];
const PRELUDE: [&str; 4] = ["Option", "Vec", "Some", "None"];
/// What the type of every op has, or its builder.
const METHODS: [&str; 6] = ["of", "op", "build", "attr", "listed_regions", "result_types"];

/// A module for each dialect in the files that `is_wanted`. The enums of any other are under `builtins`.
pub(crate) fn typed_ops(
    model: &Model,
    is_wanted: &dyn Fn(usize) -> bool,
    builtins: Option<&TokenStream>,
) -> TokenStream {
    let mut taken =
        vec![HashSet::from_iter(IMPORTS.into_iter().chain(PRELUDE).map(String::from)); model.dialects.len()];
    let base = |dialect: usize| model.dialects[dialect].base;
    let module = |dialect: usize| word(&mut HashSet::new(), &model.dialects[dialect].name);
    let (mut items, mut enums) = (HashMap::<usize, TokenStream>::new(), Vec::new());
    for declared in &model.enums {
        let name = word(&mut taken[base(declared.dialect)], &declared.name.to_upper_camel_case());
        let (module, is_own) = (module(declared.dialect), is_wanted(declared.span.file));
        enums.push(if is_own {
            quote! { super::#module::#name }
        } else {
            quote! { #builtins::#module::#name }
        });
        is_own.then(|| items.entry(base(declared.dialect)).or_default().extend(enum_type(&name, declared)));
    }
    for (op, dialect) in
        model.ops.iter().filter(|op| is_wanted(op.span.file)).filter_map(|op| Some((op, base(op.dialect?))))
    {
        let stem = op.mnemonic().to_upper_camel_case();
        let names = ["Op", "Builder"].map(|suffix| fresh(&mut taken[dialect], &format!("{stem}{suffix}")));
        items.entry(dialect).or_default().extend(Writer { model, enums: &enums }.op_type(names, op));
    }
    let imports = IMPORTS.map(|name| format_ident!("{name}"));
    let module = |dialect: usize| {
        let (name, items) = (module(dialect), items.get(&dialect)?);
        Some(quote! {
            #[allow(clippy::all, dead_code, unused_imports)]
            pub mod #name { use mg_ir::{#(#imports),*, enum_type, op_type}; #items }
        })
    };
    (0..model.dialects.len()).filter_map(module).collect()
}

/// As [`fresh`], but a keyword gets an underscore.
fn word(taken: &mut HashSet<String>, wanted: &str) -> Ident {
    let is_free = is_identifier(wanted) && !taken.contains(wanted) || !wanted.starts_with(char::is_alphabetic);
    fresh(taken, &if is_free { wanted.into() } else { format!("{wanted}_") })
}

fn enum_type(name: &Ident, declared: &Enum) -> TokenStream {
    let (is_set, mut taken, mut values) = (declared.separator.is_some(), HashSet::new(), HashSet::new());
    let cases = declared.cases.iter().filter(|case| is_set || values.insert(case.value)).map(|case| {
        let name = if is_set { case.name.to_shouty_snake_case() } else { case.name.to_upper_camel_case() };
        let (name, value) = (word(&mut taken, &name), number(case.value as usize));
        quote! { #name = #value }
    });
    let (flags, text) = (is_set.then(|| quote! { flags }), &declared.name);
    quote! { enum_type!(#flags #name, #text, [#(#cases),*]); }
}

struct Writer<'a> {
    model: &'a Model,
    /// The path of the type of each enum.
    enums: &'a [TokenStream],
}

impl Writer<'_> {
    fn op_type(&self, [own, builder]: [Ident; 2], op: &Op) -> TokenStream {
        let (mut needed, mut given, mut read) = (Vec::new(), Vec::new(), Vec::new());
        let mut taken = METHODS.map(String::from).into();
        let mut part = |name: &str, kind: &str, at: usize, ty: TokenStream| {
            let (name, kind, at) = (word(&mut taken, &name.to_snake_case()), format_ident!("{kind}"), number(at));
            quote! { #name: #kind(#at) -> #ty }
        };
        for (at, operand) in op.operands.iter().enumerate() {
            match operand.arity {
                Arity::One => needed.push(part(&operand.name, "operand", at, quote! { Value })),
                Arity::Optional => given.push(part(&operand.name, "optional_operand", at, quote! { Option<Value> })),
                Arity::Variadic => given.push(part(&operand.name, "operands", at, quote! { &[Value] })),
            }
        }
        for (at, attr) in op.attrs.iter().enumerate().filter(|(_, attr)| attr.class != Class::Sizes) {
            let ty = self.class(attr.class);
            match attr.presence {
                Presence::Required => needed.push(part(&attr.name, "attr", at, ty)),
                _ if self.may_be_absent(attr) => {
                    given.push(part(&attr.name, "optional_attr", at, quote! { Option<#ty> }))
                }
                _ => given.push(part(&attr.name, "attr", at, ty)),
            }
        }
        for (at, (name, list)) in op.successors.iter().enumerate() {
            needed.push(match list {
                None => part(name, "successor", at, quote! { (Block, &[Value]) }),
                Some(_) => part(name, "successors", at, quote! { Vec<(Block, &[Value])> }),
            });
        }
        for (at, result) in op.results.iter().enumerate() {
            read.push(match result.arity {
                Arity::One => part(&result.name, "result", at, quote! { Value }),
                Arity::Optional => part(&result.name, "optional_result", at, quote! { Option<Value> }),
                Arity::Variadic => part(&result.name, "results", at, quote! { Values }),
            });
        }
        for (at, name) in op.regions.iter().enumerate() {
            let is_list = at + 1 == op.regions.len() && op.traits.contains(Traits::REGION_LIST);
            // The region of an isolated op means something only in its body.
            read.push(match (op.traits.contains(Traits::ISOLATED), is_list) {
                (false, false) => part(name, "region", at, quote! { Region }),
                (false, true) => part(name, "regions", at, quote! { &[Region] }),
                (true, false) => part(name, "body", at, quote! { (&Ir, Region) }),
                (true, true) => part(name, "bodies", at, quote! { (&Ir, &[Region]) }),
            });
        }
        let result_type = needs_result_type(op).then(|| word(&mut taken, "ty"));
        let (name, doc) = (&op.name, summary(&op.doc));
        quote! { op_type!(#own, #builder, #name, #doc, [#(#needed),*], [#result_type], [#(#given),*], [#(#read),*]); }
    }

    /// A flag that is left out is off.
    fn may_be_absent(&self, attr: &Attr) -> bool {
        let is_flag = matches!(attr.class, Class::Bool | Class::Unit)
            || matches!(attr.class, Class::Enum(index) if self.model.enums[index].separator.is_some());
        matches!(attr.presence, Presence::Optional) && !is_flag
    }

    fn class(&self, class: Class) -> TokenStream {
        match class {
            Class::Any | Class::Const | Class::Number(_) | Class::Declared(_) => quote! { Attr },
            Class::Int(_) | Class::Size => quote! { i64 },
            Class::Ints(_) | Class::Shape | Class::Sizes => quote! { Vec<i64> },
            Class::Bool | Class::Unit => quote! { bool },
            Class::String | Class::Symbol => quote! { Name },
            Class::Type | Class::TypeOf { .. } => quote! { Type },
            Class::Enum(index) => self.enums[index].clone(),
            Class::List(item) => {
                let item = self.class(*item);
                quote! { Vec<#item> }
            }
        }
    }
}

/// Whether it has one result, whose type does not follow from the rest.
fn needs_result_type(op: &Op) -> bool {
    let [result] = &op.results[..] else { return false };
    let is_given = |var| op.operands.iter().any(|operand| matches!(operand.ty, TypeSpec::Var(own) if own == var));
    let is_open = match result.ty {
        TypeSpec::Var(var) => !is_given(var),
        TypeSpec::Each(_) => true,
        TypeSpec::Fixed(_) | TypeSpec::Derived(_) => false,
    };
    result.arity == Arity::One && is_open && op.implied.is_empty()
}
