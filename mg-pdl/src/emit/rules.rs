//! The `RuleSet` of a library.

use std::collections::{BTreeMap, HashMap};

use mg_ir::rt::Val;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::dialect::{self, module_name, with_imports};
use super::{Links, Module, matcher, number, prelude, rust_path};
use crate::linkage::{Linkage, LinkedPass, summary};
use crate::model::{Model, PassKind, PassOption, Target};
use crate::{Library, Role, SourceFile};

/// The contents of the module that defines `RULES`, and of those that it must declare.
pub(crate) struct Emitted {
    pub main: TokenStream,
    pub matchers: TokenStream,
    /// With links, one for each of the library's own files.
    pub files: Vec<(usize, TokenStream)>,
}

/// The modules that code goes in. With no links there is only the main one.
struct Modules<'a> {
    main: Module<'a>,
    files: BTreeMap<usize, Module<'a>>,
}

enum Item {
    Helper(usize),
    Rule(usize),
}

pub(crate) fn rule_set(
    library: &Library,
    links: Option<&Links>,
    text_of: impl Fn(&SourceFile) -> TokenStream,
) -> Emitted {
    let (model, linkage) = (&library.model, Linkage::new(library));
    let is_own = |file: usize| library.files[file].role == Role::Own;
    let own_files = || (0..library.files.len()).filter(|&file| is_own(file));
    // An imported file is written too, and then dropped. That tells what its own library has called its rules.
    let files = own_files().chain(linkage.rules.iter().map(|&rule| model.rules[rule].span.file));
    let files = files.filter(|_| links.is_some()).map(|file| (file, Module::new(model, links, Some(file))));
    let mut modules = Modules { main: Module::new(model, links, None), files: files.collect() };
    let rules = modules.rules(&linkage);

    let mut matchers = matcher::Writer::new(model, &linkage);
    let pass = |linked: &LinkedPass| {
        let automaton = crate::plan::automaton(model, &linked.plan, &|op| linkage.kind(model, op));
        let module = modules.of(linked.file);
        let (name, def) = (module.fresh_constant(&format!("pass {}", linked.name)), pass(module, linked, is_own));
        let automaton = matchers.automaton(linked.name, &automaton);
        module.items.extend(quote! { pub const #name: PassDef = PassDef { #def, automaton: #automaton }; });
        links.zip(linked.file).map_or(name.to_token_stream(), |(links, file)| links.path(None, file, &name))
    };
    let passes: Vec<_> = linkage.passes.iter().map(pass).collect();
    let (rule_count, pass_count) = (number(rules.len()), number(passes.len()));
    let (paths, texts): (Vec<_>, Vec<_>) =
        own_files().map(|file| (&library.files[file].path, text_of(&library.files[file]))).unzip();
    let externs = dialect::extern_entries(model.functions.iter().filter(|function| is_own(function.span.file)));
    let (ops, prelude, items) = (linkage.ops.iter().map(|&op| &model.ops[op].name), prelude(), modules.main.items);
    let (dialects, tables) = own_dialects(library);
    let main = quote! {
        #prelude
        pub static RULES: RuleSet = RuleSet { ops: &[#(#ops),*], rules: &RULE_DEFS, passes: &PASS_DEFS, dialects: &[#(&#dialects::DIALECT),*], sources: &[#((#paths, #texts)),*], externs: &[#(#externs),*] };
        static PASS_DEFS: [PassDef; #pass_count] = [#(#passes),*];
        static RULE_DEFS: [RuleDef; #rule_count] = [#(#rules),*];
        #items
        #(mod #dialects { #tables })*
    };
    let with_builtins = |items| {
        with_imports(model, items, |index| (!is_own(model.dialects[index].span.file)).then(|| builtin(model, index)))
    };
    let file = |(file, Module { items, .. })| (file, with_builtins(quote! { use super::*; #items }));
    Emitted {
        main: with_builtins(main),
        matchers: matchers.finish(),
        files: modules.files.into_iter().filter(|&(file, _)| is_own(file)).map(file).collect(),
    }
}

impl<'a> Modules<'a> {
    fn of(&mut self, file: Option<usize>) -> &mut Module<'a> {
        file.and_then(|file| self.files.get_mut(&file)).unwrap_or(&mut self.main)
    }

    /// Writes the helpers and the rules, and gives a `RuleDef` for each rule of the set.
    fn rules(&mut self, linkage: &Linkage) -> Vec<TokenStream> {
        let Module { model, links, .. } = self.main;
        let Some(links) = links else {
            let main = &mut self.main;
            main.claim_helpers(&linkage.functions).into_iter().for_each(|helper| main.write_helper(helper));
            return linkage.rules.iter().map(|&rule| rule_def(main, rule).to_token_stream()).collect();
        };
        let mut paths = HashMap::new();
        for (&file, module) in &mut self.files {
            let helpers = module.claim_helpers(&[]).into_iter().map(|at| (model.functions[at].span, Item::Helper(at)));
            let rules = model.rules.iter().enumerate().map(|(at, rule)| (rule.span, Item::Rule(at)));
            let mut items: Vec<_> = helpers.chain(rules.filter(|(span, _)| span.file == file)).collect();
            items.sort_by_key(|(span, _)| span.start);
            for (_, item) in items {
                match item {
                    Item::Helper(helper) => module.write_helper(helper),
                    Item::Rule(rule) => _ = paths.insert(rule, links.path(None, file, &rule_def(module, rule))),
                }
            }
        }
        linkage.rules.iter().map(|rule| paths[rule].clone()).collect()
    }
}

fn rule_def(module: &mut Module, index: usize) -> Ident {
    let rule = &module.model.rules[index];
    let (name, body) = (&rule.name, module.code(&format!("rule {}", rule.name), &rule.body));
    let rank = Literal::u64_unsuffixed(rule.rank());
    let def = quote! { RuleDef::new(#name, #rank, #body) };
    module.written.get(&def.to_string()).cloned().unwrap_or_else(|| {
        let name = module.fresh_constant(&format!("rule {name}"));
        module.items.extend(quote! { pub const #name: RuleDef = #def; });
        module.written.insert(def.to_string(), name.clone());
        name
    })
}

fn builtin(model: &Model, dialect: usize) -> TokenStream {
    let name = format_ident!("{}", model.dialects[dialect].name);
    quote! { mg_dialects::generated::#name }
}

/// The name and the contents of a module for each dialect that the library's own files declare.
fn own_dialects(Library { model, files, .. }: &Library) -> (Vec<Ident>, Vec<TokenStream>) {
    let is_own = |index: usize| files[model.dialects[index].span.file].role == Role::Own;
    let module_of = |index: usize| {
        let name = module_name(model, index);
        if is_own(index) {
            quote! { super::#name }
        } else {
            builtin(model, index)
        }
    };
    let own = (0..model.dialects.len()).filter(|&index| is_own(index));
    own.map(|index| (module_name(model, index), dialect::dialect(model, None, index, &module_of))).unzip()
}

/// The fields of a `PassDef`, but for its automaton.
fn pass(
    module: &mut Module,
    LinkedPass { name, summary, options, counters, requirements, kind, plan, .. }: &LinkedPass,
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
    let (options, depth) = (options.iter().map(|&at| option(&model.options[at])), number(plan.depth));
    quote! { name: #name, summary: #summary, options: &[#(#options),*], counters: &[#(#counters),*], requirements: &[#(#requirements),*], kind: #kind, explainer: None, depth: #depth }
}

fn option(option: &PassOption) -> TokenStream {
    let (name, summary) = (option.flag(), summary(&option.doc));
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
    quote! { OptionDef::new(#name, OptionValue::#default, #summary) }
}
