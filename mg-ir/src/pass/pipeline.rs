//! Passes in order, some of them nested under a kind of op, and the text that describes them.

use super::{Options, Pass, Passes};
use crate::decl::Traits;
use crate::greedy::{Greedy, GreedyConfig};
use crate::rewrite::{PassDef, PassKind, Rules};
use crate::{Opcode, Registry, RuleSet};

/// How deep pipelines may nest.
const MAX_NESTING: usize = 100;

/// The name of the pass that [`Pipeline::push_rules`] appends.
pub(super) const APPLY_RULES: &str = "apply-rules";

/// Passes to run on a module.
#[derive(Default)]
pub struct Pipeline {
    /// The op that it runs on; `None` for any that is isolated from above.
    pub(super) anchor: Option<Opcode>,
    pub(super) steps: Vec<Step>,
}

pub(super) enum Step {
    Pass(&'static str, Box<dyn Pass>),
    Nested(Pipeline),
}

impl Pipeline {
    /// Reads text such as `builtin.module(func.func(canonicalize{max-iterations=2},cse))`.
    pub fn parse(text: &str, passes: &Passes, registry: &Registry) -> Result<Self, String> {
        let (mut reader, mut all) = (Reader { text, rest: text, passes, registry: Some(registry) }, Self::default());
        let pipeline = reader.step(&mut all, 0).and_then(|()| match all.steps.swap_remove(0) {
            Step::Nested(pipeline) if pipeline.anchor.is_some_and(|anchor| anchor.name() != "builtin.module") => {
                Err(format!("it runs on a module, so write builtin.module({text})"))
            }
            Step::Nested(_) if !reader.rest.trim().is_empty() => Err(reader.expected("the end")),
            Step::Nested(pipeline) => Ok(pipeline),
            Step::Pass(..) => Err(format!("it must name the op that it runs on, as in builtin.module({text})")),
        });
        pipeline.map_err(|fault| format!("in the pass pipeline: {fault}"))
    }

    /// Appends the pass `name`, with options such as `max-iterations=2`.
    pub fn push(&mut self, passes: &Passes, name: &str, options: &str) -> Result<(), String> {
        let Some(text) = passes.expansion(name, options).transpose()? else {
            let (name, pass) = passes.build(name, options)?;
            self.steps.push(Step::Pass(name, pass));
            return Ok(());
        };
        Reader { text: &text, rest: &text, passes, registry: None }.steps(self, 0)
    }

    /// Appends a pass that applies the rules of `set` that name no pass, and besides only removes dead ops.
    pub fn push_rules(&mut self, set: &'static RuleSet) -> Result<(), String> {
        let loose = set.passes.iter().find(|pass| matches!(pass.kind, PassKind::Canonicalize));
        let rules = vec![Rules::new(set, loose.ok_or("there are no rules outside a pass")?)];
        let config = GreedyConfig { fold: false, remove_dead_ops: true, simplify_branches: false, max_iterations: 1 };
        self.steps.push(Step::Pass(APPLY_RULES, Box::new(Greedy::new(rules, config, None))));
        Ok(())
    }

    /// A pipeline that fires only the rule at this position in `set`, and does nothing else. `pass` is the greedy pass
    /// that has it, if any, and `options` are for that.
    #[doc(hidden)]
    pub fn of_rule(set: &'static RuleSet, rule: usize, pass: Option<&str>, options: &str) -> Result<Self, String> {
        let is_it = |def: &&PassDef| pass.map_or(matches!(def.kind, PassKind::Canonicalize), |name| def.name == name);
        let def = set.passes.iter().find(is_it).ok_or("no pass has this rule")?;
        let mut rules = Rules::new(set, def);
        super::catalogue::configure(&mut rules, &Options::parse(def.name, def.options, options)?)?;
        rules.disabled.iter_mut().enumerate().for_each(|(at, disabled)| *disabled = at != rule);
        let config = GreedyConfig { fold: false, remove_dead_ops: false, simplify_branches: false, max_iterations: 1 };
        let pass = Box::new(Greedy::new(vec![rules], config, None));
        Ok(Self { anchor: None, steps: vec![Step::Pass(def.name, pass)] })
    }

    /// Each pass with its name, in a pipeline of its own that nests it as this one does.
    #[doc(hidden)]
    pub fn into_passes(self) -> Vec<(&'static str, Self)> {
        let alone = |step| Self { anchor: self.anchor, steps: vec![step] };
        let passes = |step| match step {
            Step::Pass(name, _) => vec![(name, alone(step))],
            Step::Nested(inner) => {
                inner.into_passes().into_iter().map(|(name, one)| (name, alone(Step::Nested(one)))).collect()
            }
        };
        self.steps.into_iter().flat_map(passes).collect()
    }

    /// Appends the passes of `other`.
    pub fn append(&mut self, other: Self) {
        self.steps.extend(other.steps);
    }

    /// Whether it has no pass to run.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
    passes: &'a Passes,
    /// `None` for the text of a packaged pipeline, whose ops need no check.
    registry: Option<&'a Registry>,
}

impl<'a> Reader<'a> {
    fn eat(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn expected(&self, what: &str) -> String {
        format!("expected {what} after '{}'", &self.text[..self.text.len() - self.rest.len()])
    }

    /// One or more steps with commas between them.
    fn steps(&mut self, into: &mut Pipeline, depth: usize) -> Result<(), String> {
        self.step(into, depth)?;
        while self.eat(',') {
            self.step(into, depth)?;
        }
        Ok(())
    }

    fn step(&mut self, into: &mut Pipeline, depth: usize) -> Result<(), String> {
        self.rest = self.rest.trim_start();
        let (name, rest) = self
            .rest
            .split_at(self.rest.find(|c: char| "(){},".contains(c) || c.is_whitespace()).unwrap_or(self.rest.len()));
        if name.is_empty() {
            return Err(self.expected("a pass or an op"));
        }
        self.rest = rest;
        if !self.eat('(') {
            let options = if self.eat('{') { self.options()? } else { "" };
            return into.push(self.passes, name, options);
        }
        if depth == MAX_NESTING {
            return Err(format!("nesting is deeper than the limit of {MAX_NESTING}"));
        }
        let mut pipeline =
            Pipeline { anchor: (name != "any").then(|| self.anchor(name)).transpose()?, steps: Vec::new() };
        if !self.eat(')') {
            self.steps(&mut pipeline, depth + 1)?;
            self.eat(')').then_some(()).ok_or_else(|| self.expected("',' or ')'"))?;
        }
        into.steps.push(Step::Nested(pipeline));
        Ok(())
    }

    fn anchor(&self, name: &str) -> Result<Opcode, String> {
        let Some(registry) = self.registry else { return Ok(Opcode::named(name)) };
        let is_isolated = |&opcode: &Opcode| registry.def(opcode).traits.contains(Traits::ISOLATED);
        let anchor = registry.lookup(name).filter(is_isolated);
        anchor.ok_or_else(|| {
            format!("passes can run only on a known op that is isolated from above, which '{name}' is not")
        })
    }

    /// The text up to the brace that closes the one just read.
    fn options(&mut self) -> Result<&'a str, String> {
        let mut depth = 1;
        let closes = |c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            depth == 0
        };
        let (options, rest) = self.rest.split_once(closes).ok_or_else(|| self.expected("options and a closing '}'"))?;
        self.rest = rest;
        Ok(options)
    }
}
