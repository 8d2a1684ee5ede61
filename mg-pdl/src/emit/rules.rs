//! The `RuleSet` of a library.

use heck::ToUpperCamelCase;
use mg_ir::rt::Val;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::matcher::matcher;
use super::{Module, number, rust_path};
use crate::linkage::{Linkage, LinkedPass, summary};
use crate::model::{PassKind, PassOption, Target};
use crate::{Library, Role, SourceFile};

pub(crate) fn rule_set(library: &Library, text_of: impl Fn(&SourceFile) -> TokenStream) -> TokenStream {
    let (model, linkage) = (&library.model, Linkage::new(library));
    let mut module = Module::new(model);
    for (kind, &op) in linkage.ops.iter().enumerate() {
        let (name, kind) = (module.fresh_constant(&model.ops[op].name), number(kind));
        // The matcher tests a trait or an interface, and not its kind.
        module.items.extend(model.ops[op].class.is_none().then(|| quote! { const #name: u16 = #kind; }));
        module.kinds.insert(op, name);
    }
    module.helpers(&linkage.functions);

    let variants: Vec<Ident> = model.rules.iter().map(|rule| module.fresh(&rule.name.to_upper_camel_case())).collect();
    let rule = |rule: &crate::model::Rule| {
        let (name, body) = (&rule.name, module.code(&format!("rule {}", rule.name), &rule.body));
        let rank = proc_macro2::Literal::u64_unsuffixed(rule.rank());
        quote! { RuleDef { name: #name, rank: #rank, body: #body } }
    };
    let rules: Vec<_> = linkage.rules.iter().map(|&index| &model.rules[index]).map(rule).collect();
    let is_own = |file: usize| library.files[file].role == Role::Own;
    let passes: Vec<_> = linkage.passes.iter().map(|linked| pass(&mut module, linked, &variants, is_own)).collect();
    let (ops, options, items) =
        (linkage.ops.iter().map(|&op| &model.ops[op].name), model.options.iter().map(option), module.items);
    let (rule_count, pass_count) = (number(rules.len()), number(passes.len()));
    let (paths, texts): (Vec<_>, Vec<_>) = (0..library.files.len())
        .filter(|&file| is_own(file))
        .map(|file| (&library.files[file].path, text_of(&library.files[file])))
        .unzip();
    let externs = super::dialect::extern_entries(model.functions.iter().filter(|function| is_own(function.span.file)));
    let (dialects, tables) = own_dialects(library);
    let variants = linkage.rules.iter().map(|&index| &variants[index]);
    quote! {
        pub static RULES: RuleSet = RuleSet { ops: &[#(#ops),*], rules: &RULE_DEFS, options: &[#(#options),*], passes: &PASS_DEFS, dialects: &[#(&#dialects::DIALECT),*], sources: &[#((#paths, #texts)),*], externs: &[#(#externs),*] };
        static PASS_DEFS: [PassDef; #pass_count] = [#(#passes),*];
        static RULE_DEFS: [RuleDef; #rule_count] = [#(#rules),*];
        /// Positions in `RULE_DEFS`.
        enum Rule { #(#variants),* }
        #items
        #(mod #dialects { #tables })*
    }
}

/// The name and the contents of a module for each dialect that the library's own files declare.
fn own_dialects(Library { model, files, .. }: &Library) -> (Vec<Ident>, Vec<TokenStream>) {
    let is_own = |index: usize| files[model.dialects[index].span.file].role == Role::Own;
    let own_name = |index: usize| super::dialect::module_name(model, index);
    let module_of = |index: usize| {
        if is_own(index) {
            let name = own_name(index);
            quote! { super::#name }
        } else {
            let name = format_ident!("{}", model.dialects[index].name);
            quote! { mg_dialects::generated::#name }
        }
    };
    let own = (0..model.dialects.len()).filter(|&index| is_own(index));
    own.map(|index| (own_name(index), super::dialect::dialect(model, index, &module_of))).unzip()
}

fn pass(
    module: &mut Module,
    LinkedPass { name, summary, options, counters, requirements, kind, plan }: &LinkedPass,
    rules: &[Ident],
    is_own: impl Fn(usize) -> bool,
) -> TokenStream {
    let kind = match kind {
        None => quote! { PassKind::Canonicalize },
        Some(PassKind::Greedy { fold, remove_dead_ops }) => {
            quote! { PassKind::Greedy { fold: #fold, remove_dead_ops: #remove_dead_ops } }
        }
        Some(PassKind::Lowering(target)) => {
            let (Target { legal, illegal, retyped, .. }, model) = (target, module.model);
            let types: Vec<_> =
                target.type_rules.iter().map(|&rule| module.code("type_rule", &model.type_rules[rule])).collect();
            let ownership = target.ownership.map_or(quote! { None }, |rules| {
                let codes = rules.map(|rule| module.code("own_rule", &model.type_rules[rule]));
                quote! { Some([#(#codes),*]) }
            });
            let (ops, passes): (Vec<_>, Vec<_>) = target.forbidden.iter().cloned().unzip();
            let within = target.within.as_ref().map_or(quote! { None }, |op| quote! { Some(#op) });
            let preparations = target.preparations.iter().map(|(path, file)| {
                let function = rust_path(path);
                if is_own(*file) {
                    quote! { (#path, Some(#function)) }
                } else {
                    quote! { (#path, None) }
                }
            });
            quote! { PassKind::Lowering(Target { preparations: &[#(#preparations),*], forbidden: &[#((#ops, #passes)),*], within: #within, legal: &[#(#legal),*], illegal: &[#(#illegal),*], retyped: &[#(#retyped),*], types: &[#(#types),*], ownership: #ownership }) }
        }
    };
    let model = module.model;
    let requirements: Vec<_> =
        requirements.iter().map(|&at| module.code("requirement", &model.type_rules[at])).collect();
    let (matcher, options, depth) =
        (matcher(module, name, plan, rules), options.iter().copied().map(number), number(plan.depth));
    quote! { PassDef { name: #name, summary: #summary, options: &[#(#options),*], counters: &[#(#counters),*], requirements: &[#(#requirements),*], kind: #kind, matcher: &#matcher, depth: #depth } }
}

fn option(option: &PassOption) -> TokenStream {
    let (name, summary) = (option.name.replace('_', "-"), summary(&option.doc));
    let default = match option.default {
        Val::Int(value) => quote! { Int(#value) },
        Val::String(text) => {
            let text = text.to_string();
            quote! { String(#text) }
        }
        other => {
            let value = other == Val::Bool(true);
            quote! { Bool(#value) }
        }
    };
    quote! { OptionDef { name: #name, summary: #summary, default: OptionValue::#default } }
}
