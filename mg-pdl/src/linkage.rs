//! What one rule set consists of, numbered as its tables will be. The emitter and the interpreter share it.

use crate::model::{Body, Expr, Model, Op, Parametric, PassKind};
use crate::plan::{Plan, plan_matcher};
use crate::{Library, Role};

pub(crate) struct Linkage<'a> {
    /// As `RuleSet::ops`. They go by name, so that their numbers do not depend on the order of rules.
    pub ops: Vec<usize>,
    /// The rules that some pass of the set has. An imported file may hold others.
    pub rules: Vec<usize>,
    /// The helpers that the rules reach.
    pub functions: Vec<usize>,
    pub passes: Vec<LinkedPass<'a>>,
}

pub(crate) struct LinkedPass<'a> {
    pub name: &'a str,
    /// Where it is declared.
    pub file: Option<usize>,
    pub summary: String,
    pub options: &'a [usize],
    pub counters: Vec<&'a str>,
    pub requirements: &'a [usize],
    /// `None` for the rules that join `--canonicalize`.
    pub kind: Option<&'a PassKind>,
    pub plan: Plan,
}

impl<'a> Linkage<'a> {
    pub(crate) fn new(Library { model, files, .. }: &'a Library) -> Self {
        let passes = || model.passes.iter().filter(|pass| files[pass.span.file].role == Role::Own);
        let mut rules: Vec<usize> = passes().flat_map(|pass| &pass.rules).chain(&model.loose_rules).copied().collect();
        rules.sort_unstable();
        rules.dedup();
        let targets = || {
            passes().filter_map(|pass| if let PassKind::Lowering(target) = &pass.kind { Some(target) } else { None })
        };
        let type_rules =
            || targets().flat_map(|target| target.type_rules.iter().chain(target.ownership.iter().flatten()));
        let bodies = || {
            let settings = type_rules().chain(passes().flat_map(|pass| &pass.requirements));
            rules.iter().map(|&rule| &model.rules[rule].body).chain(settings.map(|&rule| &model.type_rules[rule]))
        };
        let functions = reachable(model, bodies(), []);
        let mut ops: Vec<usize> = rules.iter().flat_map(|&rule| &model.rules[rule].nodes).map(|node| node.op).collect();
        let quoted = |expr: &Expr| {
            if let Expr::Build(build) = expr { Some(build.op).filter(|&op| !model.ops[op].is_declared()) } else { None }
        };
        for body in
            bodies().chain(functions.iter().filter_map(|&function| model.functions[function].body.as_ref().ok()))
        {
            body.expr.walk(&mut |expr| ops.extend(quoted(expr)));
        }
        ops.sort_by_key(|&op| &model.ops[op].name);
        ops.dedup();

        let loose = (!model.loose_rules.is_empty()).then(|| {
            let plan = plan_matcher(model, files, &model.loose_rules);
            LinkedPass {
                name: "canonicalize",
                file: None,
                summary: String::new(),
                options: &[],
                counters: Vec::new(),
                requirements: &[],
                kind: None,
                plan,
            }
        });
        let declared = passes().map(|pass| {
            let plan = plan_matcher(model, files, &pass.rules);
            LinkedPass {
                name: &pass.name,
                file: Some(pass.span.file),
                summary: summary(&pass.doc),
                options: &pass.options,
                counters: pass.counters.iter().map(|(name, _)| &**name).collect(),
                requirements: &pass.requirements,
                kind: Some(&pass.kind),
                plan,
            }
        });
        Self { ops, rules, functions, passes: loose.into_iter().chain(declared).collect() }
    }

    /// The number of `op` in the rule set.
    pub(crate) fn kind(&self, model: &Model, op: usize) -> u16 {
        self.ops.partition_point(|&other| model.ops[other].name < model.ops[op].name) as u16
    }
}

/// The first paragraph of a doc comment, on one line.
pub(crate) fn summary(doc: &str) -> String {
    doc.lines().take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The functions that `bodies` and `roots` lead to, in the order of their declaration.
pub(crate) fn reachable<'a>(
    model: &'a Model,
    bodies: impl IntoIterator<Item = &'a Body>,
    roots: impl IntoIterator<Item = usize>,
) -> Vec<usize> {
    let mut used = vec![false; model.functions.len()];
    let mark = |body: &Body, used: &mut [bool]| {
        body.expr.walk(&mut |expr| {
            if let Expr::Call(function, _) = expr {
                used[*function] = true;
            }
        });
    };
    roots.into_iter().for_each(|function| used[function] = true);
    bodies.into_iter().for_each(|body| mark(body, &mut used));
    // A function calls only earlier ones.
    for function in (0..used.len()).rev() {
        if let (true, Ok(body)) = (used[function], &model.functions[function].body) {
            mark(body, &mut used);
        }
    }
    (0..used.len()).filter(|&function| used[function]).collect()
}

/// The functions that some declarations lead to.
pub(crate) fn declared_functions(model: &Model, ops: Vec<&Op>, parametrics: Vec<&Parametric>) -> Vec<usize> {
    let (ops, parametrics) = (|| ops.iter().copied(), || parametrics.iter().copied());
    reachable(
        model,
        ops().flat_map(|op| op.bodies()).chain(parametrics().flat_map(|declared| declared.bodies())),
        ops().flat_map(|op| op.constraints()).chain(parametrics().flat_map(|declared| declared.constraints())),
    )
}
