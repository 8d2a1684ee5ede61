//! What a rule will make if it fires: a list of steps, each checked as it is staged.

use std::cell::Cell;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::outline::Outline;
use super::type_rules::Lowered;
use super::{Rules, SymbolRequest};
use crate::eval::{Cx, Val};
use crate::{Attr, Ir, Loc, Name, Op, Opcode, Outcome, Type, Value};

/// Where a rule is being tried.
pub(crate) struct Site<'a> {
    pub(crate) ir: &'a Ir,
    /// `None` while only the type rules are asked, or a value is copied or freed.
    pub(crate) root: Option<Op>,
    pub(super) rules: &'a Rules,
    pub(super) stage: &'a mut Stage,
}

#[derive(Default)]
pub(crate) struct Stage {
    pub(super) steps: Vec<Step>,
    /// The operands, successor blocks and regions of the staged ops.
    pub(super) parts: Vec<Val>,
    /// The types with which the staged ops take their operands.
    pub(super) seen: Vec<Type>,
    pub(super) props: Vec<Option<Attr>>,
    /// The type of each new value.
    pub(super) types: Vec<Type>,
    pub(super) outline: Outline,
    /// Each with the new region that is to be its body.
    pub(super) symbols: Vec<(SymbolRequest, Option<u32>)>,
    pub(super) replacement: Vec<Val>,
    /// The operands of the root whose resources the rule may take over, and those that it has.
    pub(super) offered: Vec<Value>,
    pub(super) taken: Vec<Value>,
    pub(super) loc: Loc,
    /// Whether new ops always get the locations of all the matched ops.
    pub(super) fuses_locs: bool,
    /// Whether the body is a graph, which takes only one block.
    pub(super) in_graph: bool,
    /// Whether any rule so far has asked about uses. Until one has, a value that loses a use changes no rule's mind.
    pub(super) has_seen_uses: Cell<bool>,
    rule: usize,
    /// The ops that its pattern has matched, other than the root.
    pub(super) inner_ops: Vec<Op>,
    /// The counters that the rule adds one to.
    pub(super) counts: Vec<Name>,
    /// The same, for rules that have refused the op being matched.
    pub(super) refusals: Vec<Name>,
    /// Why each rule declined, when someone wants to know.
    pub(super) misses: Option<Vec<(usize, String)>>,
    /// Whether that includes the rules whose pattern is not even close.
    pub(super) wants_all_misses: bool,
    pub(super) lowered: FxHashMap<Type, Result<Lowered, String>>,
    /// How many type rules are being tried, one inside another.
    pub(super) lowering_depth: u32,
}

pub(super) enum Step {
    Op(StagedOp),
    /// What follows goes into this new block, whose arguments are these new values.
    Label(u32, Range<usize>),
    /// The steps up to the end of this new region go into it. The arguments of its entry block are these new values.
    Region(u32, Range<usize>),
    /// The blocks of a matched op's region move here, and these parts are each of its arguments and what takes its place.
    Inline(Op, u32, Range<usize>),
    /// What follows takes the place of this terminator, which has moved here.
    Exit(Op),
    /// This op, which has no results, goes along with the root.
    Erase(Op),
    /// The op with this one result, in a region that is inlined, gives way to a value.
    Replace(Op, Val),
}

pub(super) struct StagedOp {
    pub(super) opcode: Opcode,
    pub(super) is_legal: bool,
    pub(super) operands: Range<usize>,
    pub(super) seen: Range<usize>,
    pub(super) successors: Range<usize>,
    pub(super) regions: Range<usize>,
    pub(super) props: Range<usize>,
    pub(super) attrs: Option<Attr>,
    pub(super) results: Range<usize>,
}

impl Stage {
    /// Starts on a body.
    pub(super) fn enter(&mut self, outcome: &Outcome) {
        (self.fuses_locs, self.in_graph, self.has_seen_uses) = (outcome.fuses_locs, outcome.is_graph, false.into());
    }

    pub(super) fn begin(&mut self, rule: usize) {
        self.rule = rule;
        self.inner_ops.clear();
        self.counts.clear();
        self.steps.clear();
        self.parts.clear();
        self.seen.clear();
        self.props.clear();
        self.types.clear();
        self.outline.clear();
        self.symbols.clear();
        self.replacement.clear();
        self.taken.clear();
    }

    pub(super) fn builds_ops(&self) -> bool {
        !self.steps.is_empty() || !self.symbols.is_empty()
    }
}

/// There are seldom enough items to repay a call of `memcpy`.
#[inline(always)]
pub(super) fn append<T: Copy>(pool: &mut Vec<T>, items: &[T]) -> Range<usize> {
    items.iter().for_each(|&item| pool.push(item));
    pool.len() - items.len()..pool.len()
}

pub(super) fn new_values(indices: Range<usize>) -> impl Iterator<Item = Val> {
    indices.map(|index| Val::NewValue(index as u32))
}

impl<'a> Site<'a> {
    /// The IR, for a question whose answer may depend on the uses of a value.
    pub(crate) fn look_at_uses(&self) -> &'a Ir {
        self.stage.has_seen_uses.set(true);
        self.ir
    }

    #[inline]
    pub(crate) fn type_of(&self, val: Val) -> Option<Type> {
        match val {
            Val::Value(value) => Some(self.ir.ty(value)),
            Val::NewValue(index) => Some(self.stage.types[index as usize]),
            _ => None,
        }
    }
}

impl Cx<'_> {
    #[inline]
    pub(super) fn stage(&mut self) -> &mut Stage {
        self.site.as_mut().expect("only rules build ops").stage
    }

    /// Gives up on the rule being tried. Only its first reason is kept.
    #[inline]
    pub fn decline<T>(&mut self, reason: impl FnOnce() -> String) -> Option<T> {
        let stage = &mut self.site.as_mut()?.stage;
        let misses = stage.misses.as_mut().filter(|_| stage.lowering_depth == 0)?;
        if misses.last().is_none_or(|(rule, _)| *rule != stage.rule) {
            misses.push((stage.rule, reason()));
        }
        None
    }

    /// Whether anyone will read why a rule declines.
    pub fn is_explaining(&self) -> bool {
        self.site.as_ref().is_some_and(|site| site.stage.misses.is_some())
    }

    pub(crate) fn count(&mut self, counter: Name) -> Option<()> {
        self.site.as_mut().map(|site| site.stage.counts.push(counter))
    }

    pub(crate) fn take_over(&mut self, val: Val) -> Option<bool> {
        let (stage, Val::Value(value)) = (&mut self.site.as_mut()?.stage, val) else { return Some(false) };
        let is_free = stage.offered.contains(&value) && !stage.taken.contains(&value);
        stage.taken.extend(is_free.then_some(value));
        Some(is_free)
    }

    /// Declines, but what the rule has counted so far still counts.
    pub(crate) fn refuse(&mut self, reason: Name) -> Option<Val> {
        let stage = &mut self.site.as_mut()?.stage;
        stage.refusals.append(&mut stage.counts);
        self.decline(|| reason.to_string())
    }

    /// The value of an option of the pass.
    pub fn option(&self, index: usize) -> Option<Val> {
        Some(self.site.as_ref()?.rules.options[index])
    }
}
