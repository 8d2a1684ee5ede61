//! The tables that the rule compiler makes of a set of rule files, and their form once a pass is set up.

use std::sync::LazyLock;

use super::automaton::{Automaton, Steps};
use super::matcher::Scratch;
use super::shortcuts::Shortcuts;
use super::{Matcher, Prepare};
use crate::decl::{OpDef, Traits};
use crate::eval::{Code, Val};
use crate::registry::ByOpcode;
use crate::{Ir, Name, Op, Opcode, Registry};

/// Tries the rules of one pass on an op, best first, and says whether one was staged.
pub type MatchFn = &'static (dyn Fn(&mut Matcher, Op) -> bool + Sync);

/// Compiled rules and passes. Add them to a tool with [`Passes::add_rules`](crate::Passes::add_rules).
pub struct RuleSet {
    /// The ops that patterns mention, and the undeclared ones that rules build. An automaton has their positions.
    #[doc(hidden)]
    pub ops: &'static [&'static str],
    #[doc(hidden)]
    pub rules: &'static [RuleDef],
    #[doc(hidden)]
    pub passes: &'static [PassDef],
    /// The dialects that the same files declare.
    #[doc(hidden)]
    pub dialects: &'static [&'static crate::Dialect],
    /// The path and the text of each file, for rules that are loaded later to build on, and for explanations.
    #[doc(hidden)]
    pub sources: &'static [(&'static str, &'static str)],
    /// The code for the Rust path of each `extern` in those files.
    #[doc(hidden)]
    pub externs: &'static [(&'static str, Code)],
}

pub struct RuleDef {
    pub name: &'static str,
    /// Higher is better. Within a rule set, the matcher has already seen to this.
    pub rank: u64,
    /// Takes what the source pattern bound. Stages any new ops, and gives the replacement value or values.
    pub body: Code,
}

impl RuleDef {
    pub const fn new(name: &'static str, rank: u64, body: Code) -> Self {
        Self { name, rank, body }
    }

    /// Benefit counts most, then the number of op and literal tests, then having a guard.
    pub const fn rank(benefit: u32, tests: usize, has_guard: bool) -> u64 {
        (benefit as u64) << 16 | (tests as u64) << 1 | has_guard as u64
    }
}

pub struct PassDef {
    pub name: &'static str,
    pub summary: &'static str,
    pub options: &'static [OptionDef],
    pub counters: &'static [&'static str],
    /// Each gives a string if the options make no sense.
    pub requirements: &'static [Code],
    pub kind: PassKind,
    pub automaton: &'static Automaton,
    /// Stands in for the automaton when someone asks why rules do not fire.
    pub explainer: Option<MatchFn>,
    /// How many ops below its root the deepest source pattern reaches.
    pub depth: u8,
}

pub enum PassKind {
    /// The rules that name no pass.
    Canonicalize,
    Greedy {
        fold: bool,
        remove_dead_ops: bool,
    },
    Lowering(Target),
}

/// The three lists name ops, interfaces and dialects, which count in that order.
pub struct Target {
    pub legal: &'static [&'static str],
    pub illegal: &'static [&'static str],
    /// These are legal once their types are lowered.
    pub retyped: &'static [&'static str],
    /// The ops that it is an error to find, each with the pass that removes it.
    pub forbidden: &'static [(&'static str, &'static str)],
    /// The isolated op outside of which nothing is lowered.
    pub within: Option<&'static str>,
    /// The analyses that run first, by their Rust paths. The code comes with the rule set that first names one.
    pub preparations: &'static [(&'static str, Option<Prepare>)],
    /// Each takes a type, and gives a type or a list of them.
    pub types: &'static [Code],
    /// Each takes a value: whether it holds a resource, how it is copied, and how it is freed.
    pub ownership: Option<[Code; 3]>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Legality {
    Legal,
    Retyped,
    Illegal,
}

/// An option of a pass, as in `--pass=name=value`.
#[derive(Clone, Copy)]
pub struct OptionDef {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) default: OptionValue<'static>,
}

impl OptionDef {
    /// The option takes values of the kind of its `default`. `summary` is for `--help`.
    pub const fn new(name: &'static str, default: OptionValue<'static>, summary: &'static str) -> Self {
        Self { name, summary, default }
    }
}

/// The value of an option.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum OptionValue<'a> {
    Bool(bool),
    Int(i64),
    String(&'a str),
}

impl From<OptionValue<'_>> for Val {
    fn from(value: OptionValue) -> Self {
        match value {
            OptionValue::Bool(value) => Self::Bool(value),
            OptionValue::Int(value) => Self::Int(value),
            OptionValue::String(text) => Self::string(text),
        }
    }
}

/// One pass of a rule set, ready to run.
pub(crate) struct Rules {
    pub(crate) set: &'static RuleSet,
    pub(crate) pass: &'static PassDef,
    /// The position of each opcode in [`RuleSet::ops`].
    pub(super) kinds: ByOpcode<u16>,
    starts: ByOpcode<Steps>,
    pub(super) shortcuts: Option<Shortcuts>,
    /// The name and the value of each option.
    pub(crate) options: Vec<(Val, Val)>,
    pub(crate) disabled: Vec<bool>,
}

pub(super) static NO_RULES: LazyLock<Rules> = LazyLock::new(|| {
    static SET: RuleSet = RuleSet { ops: &[], rules: &[], passes: &[], dialects: &[], sources: &[], externs: &[] };
    static PASS: PassDef = PassDef {
        name: "",
        summary: "",
        options: &[],
        counters: &[],
        requirements: &[],
        kind: PassKind::Canonicalize,
        automaton: &Automaton { steps: &[], names: &[] },
        explainer: None,
        depth: 0,
    };
    Rules::new(&SET, &PASS)
});

impl Rules {
    pub(crate) fn new(set: &'static RuleSet, pass: &'static PassDef) -> Self {
        let (mut kinds, mut starts) = (ByOpcode::new(u16::MAX), ByOpcode::new(pass.automaton.start(u16::MAX)));
        let opcodes = Vec::from_iter(set.ops.iter().map(|name| Opcode::named(name)));
        for (kind, &opcode) in (0..).zip(&opcodes) {
            kinds.set(opcode, kind);
            starts.set(opcode, pass.automaton.start(kind));
        }
        let options = pass.options.iter().map(|option| (Val::string(option.name), option.default.into())).collect();
        let shortcuts = Shortcuts::new(pass.automaton, &opcodes);
        Self { set, pass, kinds, starts, shortcuts, options, disabled: vec![false; set.rules.len()] }
    }

    /// Empty if no rule can match an op with this name.
    #[inline]
    pub(crate) fn steps_for(&self, opcode: Opcode) -> Steps {
        self.starts.get(opcode)
    }

    pub(super) fn mentions(&self, opcode: Opcode) -> bool {
        self.kinds.get(opcode) != u16::MAX
    }

    /// What the pass has against its options.
    pub(crate) fn objection(&self) -> Option<Name> {
        self.pass.requirements.iter().find_map(|requirement| {
            let nothing = Ir::new(Registry::new([]).into());
            requirement(&mut Scratch::default().cx(&nothing, self, None), &[])?.name()
        })
    }
}

impl PassDef {
    pub(crate) fn target(&self) -> Option<&Target> {
        if let PassKind::Lowering(target) = &self.kind { Some(target) } else { None }
    }

    /// What a lowering calls `op`, if it says.
    pub(crate) fn legality(&self, ir: &Ir, op: Op) -> Option<Legality> {
        self.legality_of(ir.opcode(op), ir.def(op))
    }

    pub(crate) fn lowers(&self, ir: &Ir, op: Op) -> bool {
        matches!(self.legality(ir, op), Some(Legality::Illegal | Legality::Retyped)) && ir.def(op).declares_branches()
    }

    /// Whether a rule for `op` must give results that have resources of their own.
    pub(crate) fn makes_owners(&self, ir: &Ir, op: Op) -> bool {
        self.lowers(ir, op) && !ir.has(op, Traits::CONSTANT) && !ir.has(op, Traits::VIEW)
    }

    pub(super) fn builds_as_legal(&self, opcode: Opcode, def: &OpDef) -> bool {
        matches!(self.legality_of(opcode, def), Some(Legality::Legal | Legality::Retyped))
    }

    fn legality_of(&self, opcode: Opcode, def: &OpDef) -> Option<Legality> {
        let &Target { legal, illegal, retyped, .. } = self.target()?;
        let lists = [(illegal, Legality::Illegal), (retyped, Legality::Retyped), (legal, Legality::Legal)];
        let listed = |name| lists.iter().find(|(names, _)| names.contains(&name)).map(|&(_, legality)| legality);
        [opcode.name()].into_iter().chain(def.names().skip(1)).chain([opcode.dialect()]).find_map(listed)
    }
}
