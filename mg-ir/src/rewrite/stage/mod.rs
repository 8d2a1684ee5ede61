//! What a rule will make if it fires: a list of steps, each checked as it is staged.

mod absorb;
mod annotate;
pub(crate) mod build;
pub(crate) mod casts;
pub(crate) mod commit;
pub(crate) mod cycles;
pub(crate) mod dropping;
mod entries;
mod fate;
pub(crate) mod order;
mod placement;
mod rebuild;
mod regions;
mod roots;
mod settled;
pub(crate) mod sketch;
pub(crate) mod symbols;
pub(crate) mod type_rules;
pub(crate) mod update;
pub(crate) mod watch;
mod writes;

use std::cell::{Cell, RefCell};
use std::ops::Range;

use crate::eval::{Cx, Val};
use crate::registry::ByOpcode;
use crate::rewrite::{Rules, SymbolRequest};
use crate::{Attr, Ir, Loc, Name, Op, Opcode, Outcome, Type, Value};
use cycles::Cycles;
use order::Order;
use regions::Nesting;
use roots::Roots;
use settled::Settled;
use type_rules::LoweredTypes;
use update::Update;
use watch::Look;

/// Where a rule is being tried.
pub(crate) struct Site<'a> {
    pub(crate) ir: &'a Ir,
    /// `None` while only the type rules are asked, or a value is copied or freed.
    pub(crate) root: Option<Op>,
    pub(crate) rules: &'a Rules,
    pub(super) stage: &'a mut Stage,
}

#[derive(Default)]
pub(crate) struct Stage {
    pub(crate) steps: Vec<Step>,
    /// The operands, successor blocks and regions of the staged ops.
    pub(super) parts: Vec<Val>,
    /// The types with which the staged ops take their operands.
    pub(super) seen: Vec<Type>,
    /// The type of each new value.
    pub(super) types: Vec<Type>,
    pub(crate) nesting: Nesting,
    /// Each with the new region that is to be its body.
    pub(super) symbols: Vec<(SymbolRequest, Option<u32>)>,
    /// For each result of the root, what takes its place, or `Absent` if it is unused. Empty if all are, or if the root stays.
    pub(crate) replacement: Vec<Val>,
    pub(crate) keeps_root: bool,
    pub(crate) roots: Roots,
    pub(crate) updates: Vec<Update>,
    /// Whether the rule has reached ops or values that need not come before the root.
    pub(crate) has_strayed: bool,
    /// The op that the new ones go before, if that is not the root.
    pub(super) anchor: Option<Op>,
    pub(crate) order: Order,
    pub(crate) cycles: Cycles,
    /// What expressions have looked at, for the op being matched. `None` if the driver does not ask.
    pub(crate) looks: Option<RefCell<Vec<Look>>>,
    /// The operands of the root whose resources the rule may take over, and those that it has.
    pub(crate) offered: Vec<Value>,
    pub(crate) taken: Vec<Value>,
    pub(crate) loc: Loc,
    /// Whether new ops always get the locations of all the matched ops.
    pub(super) fuses_locs: bool,
    /// Whether the body is a graph, which takes only one block.
    pub(crate) in_graph: bool,
    /// Whether any rule so far has asked about uses. Until one has, a value that loses a use changes no rule's mind.
    pub(crate) has_seen_uses: Cell<bool>,
    rule: usize,
    /// Where those of the rule being tried start among `looks`.
    pub(super) first_look: usize,
    /// The ops that its pattern has matched, other than the root.
    pub(super) inner_ops: Vec<Op>,
    /// The counters that the rule adds one to.
    pub(super) counts: Vec<Name>,
    /// The same, for rules that have refused the op being matched.
    pub(super) refusals: Vec<Name>,
    /// Why each rule declined, when someone wants to know.
    pub(crate) misses: Option<Vec<(usize, String)>>,
    /// Whether that includes the rules whose pattern is not even close.
    pub(super) wants_all_misses: bool,
    settled: Settled,
    /// Whether each op that has been built is legal in the lowering, and so has lowered types.
    legal: ByOpcode<Option<bool>>,
    pub(crate) lowered: LoweredTypes,
    /// How many type rules are being tried, one inside another.
    pub(super) lowering_depth: u32,
}

pub(crate) enum Step {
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

pub(crate) struct StagedOp {
    pub(super) opcode: Opcode,
    pub(super) is_legal: bool,
    pub(super) operands: Range<usize>,
    pub(super) seen: Range<usize>,
    pub(crate) successors: Range<usize>,
    pub(super) regions: Range<usize>,
    pub(super) props: Range<usize>,
    pub(super) attrs: Option<Attr>,
    /// If it is not that of the stage.
    pub(super) loc: Option<Loc>,
    pub(super) results: Range<usize>,
}

impl Stage {
    /// Starts on a body.
    pub(crate) fn enter(&mut self, outcome: &Outcome) {
        (self.fuses_locs, self.in_graph, self.has_seen_uses) = (outcome.fuses_locs, outcome.is_graph, false.into());
        (self.roots, self.order, self.cycles) = (Roots::default(), Order::new(outcome.is_graph), Cycles::default());
    }

    pub(crate) fn begin(&mut self, rule: usize) {
        self.rule = rule;
        self.first_look = self.looks.as_mut().map_or(0, |looks| looks.get_mut().len());
        self.inner_ops.clear();
        self.counts.clear();
        self.steps.clear();
        self.parts.clear();
        self.seen.clear();
        self.settled.trim();
        self.types.clear();
        self.nesting.clear();
        self.symbols.clear();
        self.replacement.clear();
        self.taken.clear();
        self.keeps_root = false;
        if std::mem::take(&mut self.has_strayed) {
            self.roots.clear();
            self.updates.clear();
            self.anchor = None;
        }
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

    /// Has the root tried again when this changes.
    #[inline]
    pub(crate) fn look(&self, look: Look) {
        if let Some(looks) = self.stage.looks.as_ref().filter(|_| Some(look) != self.root.map(Look::Op)) {
            let mut looks = looks.borrow_mut();
            let is_new = looks.len() == self.stage.first_look || looks.last() != Some(&look);
            looks.extend(is_new.then_some(look));
        }
    }

    /// The ops that use `value`, each once, in the order in which they were made.
    pub(crate) fn users(&mut self, value: Value) -> Vec<Op> {
        self.look(Look::Users(value));
        self.stage.has_strayed = true;
        let mut users: Vec<Op> = self.ir.users(value).filter(|&user| self.ir.block(user).is_some()).collect();
        users.sort_unstable_by_key(|user| user.index());
        users.dedup();
        users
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
    pub(crate) fn stage(&mut self) -> &mut Stage {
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

    /// Takes back the reason why the rule declined, as another try has succeeded.
    pub(super) fn withdraw(&mut self) {
        let Stage { misses, rule, .. } = self.stage();
        misses.iter_mut().for_each(|misses| _ = misses.pop_if(|(declined, _)| declined == rule));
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
    pub fn option(&self, name: Val) -> Option<Val> {
        self.site.as_ref()?.rules.options.iter().find(|(own, _)| *own == name).map(|&(_, value)| value)
    }
}
