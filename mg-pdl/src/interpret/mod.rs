//! Runs rules with no Rust compiler: the same automata as the emitter's, and its expressions walked as trees.

mod code;
mod dialect;
mod explain;
mod format;
mod probe;
mod walk;

use std::sync::OnceLock;

use mg_ir::rt::{self, Code, Matcher, OptionDef, OptionValue, PassDef, RuleDef, Val};
use mg_ir::{Dialect, Opcode, RuleSet};

use crate::Library;
use crate::linkage::{Linkage, LinkedPass, declared_functions, reachable, summary};
use crate::model::{Model, PassKind, PassOption, Ty};
use crate::report::Fault;
pub(crate) use dialect::Known;
pub(crate) use probe::probe;

/// What the closures of one rule set share. Like the tables of compiled rules, it lives as long as the process.
struct Interpreter {
    model: &'static Model,
    /// The number in the rule set of each op of the model that a pattern mentions.
    kinds: Vec<u16>,
    opcodes: Vec<Opcode>,
    /// The name of each option.
    options: Vec<Val>,
    /// The code of each function that is an `extern`.
    externs: Vec<Option<Code>>,
    /// The table of each declared type and attribute, once it is made. Its code runs in this interpreter.
    parametrics: Vec<OnceLock<&'static rt::Parametric>>,
    /// Whether it heeds [`probe`].
    is_probed: bool,
}

fn leak<T>(items: impl IntoIterator<Item = T>) -> &'static [T] {
    Vec::from_iter(items).leak()
}

pub(crate) fn interpret(
    library: &'static Library,
    known: &[&'static Dialect],
    externs: &[(&str, Code)],
    is_probed: bool,
) -> Result<&'static RuleSet, Vec<Fault>> {
    let (model, linkage) = (&library.model, Linkage::new(library));
    let provided = |path: &String| externs.iter().find(|(known, _)| known == path).map(|&(_, code)| code);
    let externs: Vec<_> =
        model.functions.iter().map(|function| function.body.as_ref().err().and_then(provided)).collect();
    let known = Known(model, known);
    let new_ops = || model.ops.iter().filter(|op| known.lacks_op(op));
    let new_parametrics = model.parametrics.iter().filter(|declared| known.parametric(declared).is_none());
    let declared = declared_functions(model, new_ops().collect(), new_parametrics.collect());
    let called = reachable(model, [], declared.into_iter().chain(linkage.functions.clone()));
    let missing =
        called.into_iter().filter(|&function| model.functions[function].body.is_err() && externs[function].is_none());
    let missing = missing.map(|function| {
        Fault::new("extern", model.functions[function].span, "this program was not built with this `extern`")
    });
    let hooked = new_ops()
        .filter(|op| op.needs_rust())
        .map(|op| Fault::new("extern", op.span, "this op names Rust code, so it cannot be loaded at run time"));
    let faults: Vec<Fault> = missing.chain(hooked).collect();
    if !faults.is_empty() {
        return Err(faults);
    }
    let kinds = (0..model.ops.len()).map(|op| linkage.kind(model, op)).collect();
    let parametrics = vec![OnceLock::new(); model.parametrics.len()];
    let opcodes = model.ops.iter().map(|op| Opcode::named(&op.name)).collect();
    let options = model.options.iter().map(|option| Val::string(&option.flag())).collect();
    let interpreter: &Interpreter =
        Box::leak(Box::new(Interpreter { model, kinds, opcodes, options, externs, parametrics, is_probed }));
    Ok(Box::leak(Box::new(RuleSet {
        dialects: interpreter.dialects(known).leak(),
        sources: leak(library.own_files().map(|file| (file.path(), file.text()))),
        externs: &[],
        ops: leak(linkage.ops.iter().map(|&op| &*model.ops[op].name)),
        rules: leak(model.rules.iter().map(|rule| RuleDef {
            name: &rule.name,
            rank: rule.rank(),
            body: interpreter.code(&rule.body),
        })),
        passes: leak(linkage.passes.into_iter().map(|pass| interpreter.pass(pass))),
    })))
}

impl Interpreter {
    fn pass(
        &'static self,
        LinkedPass { name, summary, options, counters, requirements, kind, plan, .. }: LinkedPass<'static>,
    ) -> PassDef {
        let names = |names: &'static [String]| leak(names.iter().map(String::as_str));
        let code = |rule: usize| self.code(&self.model.type_rules[rule]);
        let kind = match kind {
            None => rt::PassKind::Canonicalize,
            Some(&PassKind::Greedy { fold, remove_dead_ops }) => rt::PassKind::Greedy { fold, remove_dead_ops },
            Some(PassKind::Lowering(target)) => rt::PassKind::Lowering(rt::Target {
                legal: names(&target.legal),
                illegal: names(&target.illegal),
                retyped: names(&target.retyped),
                forbidden: leak(target.forbidden.iter().map(|(op, pass)| (&**op, &**pass))),
                within: target.within.as_deref(),
                preparations: leak(target.preparations.iter().map(|(path, _)| (&**path, None))),
                types: leak(target.type_rules.iter().copied().map(code)),
                ownership: target.ownership.map(|rules| rules.map(code)),
            }),
        };
        let (model, kinds, depth) = (self.model, &self.kinds, plan.depth as u8);
        let automaton = Box::leak(Box::new(crate::plan::automaton(model, &plan, &|op| kinds[op])));
        let explain =
            move |matcher: &mut Matcher, root| walk::Walk { model, kinds, plan: &plan, matcher, root }.explain();
        PassDef {
            name,
            summary: summary.leak(),
            options: leak(options.iter().map(|&at| option(&model.options[at]))),
            counters: counters.leak(),
            requirements: leak(requirements.iter().copied().map(code)),
            kind,
            automaton,
            explainer: Some(Box::leak(Box::new(explain))),
            depth,
        }
    }
}

fn option(option: &PassOption) -> OptionDef {
    let default = match option.default {
        Val::Int(value) => OptionValue::Int(value),
        Val::String(text) => OptionValue::String(text.to_string().leak()),
        other => OptionValue::Bool(other == Val::Bool(true)),
    };
    OptionDef::new(option.flag().leak(), default, summary(&option.doc).leak())
}

/// The cases that `val` stands for, if `ty` is an enum.
pub(crate) fn case_names(model: &Model, val: Val, ty: &Ty) -> Option<String> {
    let (&Ty::Enum(index), Val::Int(bits)) = (ty, val) else { return None };
    let (declared, bits) = (&model.enums[index], bits as u32);
    let exact = declared.cases.iter().find(|case| case.value == bits).map(|case| case.name.clone());
    let members = declared.cases.iter().filter(|case| case.value.is_power_of_two() && bits & case.value != 0);
    Some(exact.unwrap_or_else(|| members.map(|case| &*case.name).collect::<Vec<_>>().join(" | ")))
}
