//! The passes that a tool offers, by name.

use super::cse::Cse;
use super::options::Options;
use super::pipeline::APPLY_RULES;
use super::rust::Recipe;
use super::strip::StripDebugInfo;
use super::{Pass, RustPass};
use crate::convert::Conversion;
use crate::greedy::{Greedy, GreedyConfig};
use crate::nearest;
use crate::rewrite::{OptionDef, OptionValue, PassDef, PassKind, Prepare, RuleSet, Rules};
use crate::symbols::{Inline, SymbolDce};

const MAX_ITERATIONS: OptionDef = OptionDef {
    name: "max-iterations",
    summary: "The most rounds of rewriting and then simplifying branches; -1 for as many as it takes.",
    default: OptionValue::Int(-1),
};
const DISABLE_PATTERNS: OptionDef = OptionDef {
    name: "disable-patterns",
    summary: "Names of rules to leave out, with commas between them.",
    default: OptionValue::String(""),
};
const REGION_SIMPLIFY: OptionDef = OptionDef {
    name: "region-simplify",
    summary: "`normal`, or `disabled` to leave blocks and their arguments alone.",
    default: OptionValue::String("normal"),
};
const MAX_REWRITES: OptionDef = OptionDef {
    name: "max-num-rewrites",
    summary: "Fire no more rules after this many, to find the one that goes wrong; -1 for no limit.",
    default: OptionValue::Int(-1),
};
const TOP_DOWN: OptionDef = OptionDef {
    name: "top-down",
    summary: "Accepted as in MLIR; ops are always visited from the top.",
    default: OptionValue::Bool(true),
};
const STRICT: OptionDef = OptionDef {
    name: "strict",
    summary: "Fail, rather than warn, if an op of this pass cannot be lowered.",
    default: OptionValue::Bool(false),
};
const DEFAULT_PIPELINE: OptionDef = OptionDef {
    name: "default-pipeline",
    summary: "The passes that simplify each function, with commas between them.",
    default: OptionValue::String("canonicalize"),
};
const INLINING_ROUNDS: OptionDef = OptionDef {
    name: MAX_ITERATIONS.name,
    summary: "The most rounds; another is needed only for calls that have become direct.",
    default: OptionValue::Int(4),
};

/// A pass that can be put in a [`Pipeline`](crate::Pipeline).
pub struct PassInfo {
    name: &'static str,
    summary: &'static str,
    kind: Kind,
}

enum Kind {
    Cse,
    Canonicalize,
    Inline,
    StripDebugInfo,
    SymbolDce,
    Rust(RustPass),
    Declared(&'static RuleSet, &'static PassDef),
}

impl PassInfo {
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Each option as `name=default`, with what it does.
    pub fn options(&self) -> impl Iterator<Item = (String, &'static str)> {
        self.declared_options().into_iter().map(|OptionDef { name, summary, default }| match default {
            OptionValue::Bool(value) => (format!("{name}={value}"), summary),
            OptionValue::Int(value) => (format!("{name}={value}"), summary),
            OptionValue::String(value) => (format!("{name}={value}"), summary),
        })
    }

    fn declared_options(&self) -> Vec<OptionDef> {
        let (own, driver) = match self.kind {
            Kind::Cse | Kind::StripDebugInfo | Kind::SymbolDce => return Vec::new(),
            Kind::Rust(pass) => return pass.options.to_vec(),
            Kind::Inline => return vec![DEFAULT_PIPELINE, INLINING_ROUNDS],
            Kind::Canonicalize => {
                return vec![MAX_ITERATIONS, MAX_REWRITES, DISABLE_PATTERNS, REGION_SIMPLIFY, TOP_DOWN];
            }
            Kind::Declared(_, pass) => {
                (pass.options.iter().copied(), if pass.target().is_some() { STRICT } else { MAX_REWRITES })
            }
        };
        own.chain([DISABLE_PATTERNS, driver]).collect()
    }
}

/// The built-in passes, such as `--canonicalize`, and the passes that rule sets declare.
pub struct Passes {
    infos: Vec<PassInfo>,
    canonicalization: Vec<(&'static RuleSet, &'static PassDef)>,
    preparations: Vec<(&'static str, Prepare)>,
}

impl Default for Passes {
    fn default() -> Self {
        let summary = "Fold constants, apply the rules that name no pass, remove dead ops and simplify branches.";
        let canonicalize = PassInfo { name: "canonicalize", summary, kind: Kind::Canonicalize };
        let cse = PassInfo {
            name: "cse",
            summary: "Replace each pure op with an equal one that dominates it.",
            kind: Kind::Cse,
        };
        let summary = "Put the bodies of functions in place of their calls, and remove the private ones left unused.";
        let inline = PassInfo { name: "inline", summary, kind: Kind::Inline };
        let strip =
            PassInfo { name: "strip-debuginfo", summary: "Make every location unknown.", kind: Kind::StripDebugInfo };
        let summary = "Remove the private symbols that nothing live refers to.";
        let dce = PassInfo { name: "symbol-dce", summary, kind: Kind::SymbolDce };
        Self {
            infos: vec![canonicalize, cse, inline, strip, dce],
            canonicalization: Vec::new(),
            preparations: Vec::new(),
        }
    }
}

impl Passes {
    /// Lets interpreted lowerings use the analyses that those of `set` were compiled with.
    #[doc(hidden)]
    pub fn add_preparations(&mut self, set: &RuleSet) {
        let preparations = set.passes.iter().filter_map(PassDef::target).flat_map(|target| target.preparations);
        self.preparations.extend(preparations.filter_map(|&(path, code)| Some((path, code?))));
    }

    /// Adds the passes of `set`, each in place of any with its name. Its other rules join `--canonicalize`, ahead of
    /// those already there.
    pub fn add_rules(&mut self, set: &'static RuleSet) {
        self.add_preparations(set);
        for pass in set.passes {
            if let PassKind::Canonicalize = pass.kind {
                self.canonicalization.insert(0, (set, pass));
            } else {
                self.infos.retain(|info| info.name != pass.name);
                self.infos.push(PassInfo { name: pass.name, summary: pass.summary, kind: Kind::Declared(set, pass) });
            }
        }
        self.infos.sort_by_key(|info| info.name);
    }

    /// Adds a pass that is written in Rust, in place of any with its name.
    pub fn add(&mut self, pass: RustPass) {
        self.infos.retain(|info| info.name != pass.name);
        self.infos.push(PassInfo { name: pass.name, summary: pass.summary, kind: Kind::Rust(pass) });
        self.infos.sort_by_key(|info| info.name);
    }

    /// The text of the passes that `name` stands for, if it is a pipeline.
    pub(super) fn expansion(&self, name: &str, options: &str) -> Option<Result<String, String>> {
        match self.iter().find(|info| info.name == name)?.kind {
            Kind::Rust(RustPass { options: declared, recipe: Recipe::Pipeline(text), .. }) => {
                Some(Options::parse(name, declared, options).and_then(|options| text(&options)))
            }
            _ => None,
        }
    }

    /// The passes, by name.
    pub fn iter(&self) -> impl Iterator<Item = &PassInfo> {
        self.infos.iter()
    }

    fn lowerings(&self) -> impl Iterator<Item = (&'static RuleSet, &'static PassDef)> {
        self.iter().filter_map(|info| match info.kind {
            Kind::Declared(set, pass) if pass.target().is_some() => Some((set, pass)),
            _ => None,
        })
    }

    /// Checks that a step of a pipeline can be called `name`.
    pub fn check_step(&self, name: &str) -> Result<(), String> {
        if name == APPLY_RULES {
            return Ok(());
        }
        match self.find(name)?.kind {
            Kind::Rust(RustPass { recipe: Recipe::Pipeline(_), .. }) => Err(not_one_pass(name)),
            _ => Ok(()),
        }
    }

    fn find(&self, name: &str) -> Result<&PassInfo, String> {
        let unknown = || match nearest(name, self.iter().map(PassInfo::name)) {
            Some(known) => format!("there is no pass '{name}'; did you mean '{known}'?"),
            None => format!("there is no pass '{name}'"),
        };
        self.iter().find(|info| info.name == name).ok_or_else(unknown)
    }

    pub(super) fn build(&self, name: &str, options: &str) -> Result<(&'static str, Box<dyn Pass>), String> {
        let info = self.find(name)?;
        let options = Options::parse(name, &info.declared_options(), options)?;
        let pass: Box<dyn Pass> = match info.kind {
            Kind::Rust(pass) => pass.instance(&options).ok_or_else(|| not_one_pass(name))??,
            Kind::Cse => Box::new(Cse),
            Kind::StripDebugInfo => Box::new(StripDebugInfo),
            Kind::SymbolDce => Box::new(SymbolDce),
            Kind::Inline => {
                Box::new(Inline { simplifiers: self.simplifiers(&options)?, max_iterations: iterations(&options)? })
            }
            Kind::Canonicalize => Box::new(Greedy::new(
                link(&self.canonicalization, &options)?,
                canonicalization(&options)?,
                limit(&options),
            )),
            Kind::Declared(set, pass) => {
                let mut rules = link(&[(set, pass)], &options)?;
                configure(&mut rules[0], &options)?;
                match pass.kind {
                    PassKind::Greedy { fold, remove_dead_ops } => {
                        let config =
                            GreedyConfig { fold, remove_dead_ops, simplify_branches: false, max_iterations: 1 };
                        Box::new(Greedy::new(rules, config, limit(&options)))
                    }
                    _ => {
                        let others = self.lowerings().filter(|(_, other)| other.name != pass.name).collect();
                        Box::new(Conversion::new(
                            rules.remove(0),
                            options.bool(STRICT.name),
                            others,
                            self.preparations_of(pass)?,
                        ))
                    }
                }
            }
        };
        Ok((info.name, pass))
    }

    fn preparations_of(&self, pass: &PassDef) -> Result<Vec<Prepare>, String> {
        let code = |&(path, _): &(&str, _)| {
            let found = self.preparations.iter().find(|(known, _)| *known == path).map(|&(_, code)| code);
            found.ok_or_else(|| format!("pass '{}' needs '{path}', which this program was not built with", pass.name))
        };
        pass.target().into_iter().flat_map(|target| target.preparations).map(code).collect()
    }

    fn simplifiers(&self, options: &Options) -> Result<Vec<Box<dyn Pass>>, String> {
        let build = |name| match name {
            "inline" | "symbol-dce" => Err(format!("'{name}' cannot run on a function")),
            _ => self.build(name, "").map(|(_, pass)| pass),
        };
        let passes = options.list(DEFAULT_PIPELINE.name).into_iter().map(build).collect::<Result<_, _>>();
        passes.map_err(|fault| format!("in the option 'default-pipeline': {fault}"))
    }
}

/// Gives `rules` the values of the options that their pass declares.
pub(super) fn configure(rules: &mut Rules, options: &Options) -> Result<(), String> {
    for ((_, value), declared) in rules.options.iter_mut().zip(rules.pass.options) {
        *value = options.get(declared.name).into();
    }
    rules.objection().map_or(Ok(()), |objection| Err(format!("pass '{}' {objection}", rules.pass.name)))
}

fn limit(options: &Options) -> Option<usize> {
    options.int(MAX_REWRITES.name).try_into().ok()
}

fn iterations(options: &Options) -> Result<usize, String> {
    match options.get(MAX_ITERATIONS.name) {
        OptionValue::Int(-1) => Ok(usize::MAX),
        OptionValue::Int(count @ 1..) => Ok(count as usize),
        _ => Err("option 'max-iterations' takes a positive number, or -1 for no limit".into()),
    }
}

fn canonicalization(options: &Options) -> Result<GreedyConfig, String> {
    let max_iterations = iterations(options)?;
    let simplify_branches = match options.get(REGION_SIMPLIFY.name) {
        OptionValue::String("normal" | "aggressive") => true,
        OptionValue::String("disabled") => false,
        _ => return Err("option 'region-simplify' takes 'normal' or 'disabled'".into()),
    };
    Ok(GreedyConfig { fold: true, remove_dead_ops: true, simplify_branches, max_iterations })
}

fn link(passes: &[(&'static RuleSet, &'static PassDef)], options: &Options) -> Result<Vec<Rules>, String> {
    let mut linked: Vec<Rules> = passes.iter().map(|&(set, pass)| Rules::new(set, pass)).collect();
    for name in options.list(DISABLE_PATTERNS.name) {
        let names = || passes.iter().flat_map(|(set, _)| set.rules).map(|rule| rule.name);
        if !names().any(|known| known == name) {
            let hint = nearest(name, names()).map(|known| format!("; did you mean '{known}'?"));
            return Err(format!("option 'disable-patterns' names no rule with '{name}'{}", hint.unwrap_or_default()));
        }
        for rules in &mut linked {
            rules.disabled.iter_mut().zip(rules.set.rules).for_each(|(disabled, rule)| *disabled |= rule.name == name);
        }
    }
    Ok(linked)
}

fn not_one_pass(name: &str) -> String {
    format!("'{name}' is a pipeline, and not one pass")
}
