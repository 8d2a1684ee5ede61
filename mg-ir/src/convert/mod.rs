//! The conversion driver: applies lowering rules to each illegal op, and then to the illegal ops that they build.
//!
//! A lowered op leaves its block at once, but its results keep their users until the end. So patterns always see the
//! source program, with its source types, while a legal op is given the replacement of each operand. Where the two
//! worlds still meet at the end, a `builtin.unrealized_conversion_cast` stands between them.
//!
//! An op is lowered before those inside it, so a rule finds the regions of its root as they were written.

mod leftovers;
mod liveness;
mod ownership;
mod replacements;
mod retype;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::decl::Traits;
use crate::eval::{Code, Val};
use crate::pool::Pool;
use crate::registry::ByOpcode;
use crate::rewrite::matcher::Scratch;
use crate::rewrite::rules::Legality;
use crate::rewrite::stage::casts::{after_definition, cast_opcode, insert_cast};
use crate::rewrite::stage::commit::Made;
use crate::rewrite::stage::type_rules::Lowered;
use crate::rewrite::{PassDef, Prepare, RuleSet, Rules, preparation};
use crate::{Block, Diagnostic, Ir, Op, Outcome, Pass, Place, Region, Severity, Value, parallel};
use leftovers::{Leftover, MAX_DEPTH};
use ownership::Duty;
use replacements::Replacements;

/// How many of the ops of a module one thread takes at a time.
const OPS_PER_PART: usize = 64;

pub(crate) struct Conversion {
    pub(super) rules: Rules,
    /// Whether an illegal op that stays is an error, and not just a warning.
    strict: bool,
    /// The other lowerings of the tool, which may take what this one leaves.
    pub(super) others: Vec<(&'static RuleSet, &'static PassDef)>,
    preparations: Vec<Prepare>,
    buffers: Pool<Buffers>,
}

#[derive(Default)]
struct Buffers {
    scratch: Scratch,
    types: Scratch,
    made: Made,
    legality: ByOpcode<Option<Option<Legality>>>,
}

impl Pass for Conversion {
    fn counters(&self) -> &'static [&'static str] {
        self.rules.pass.counters
    }

    fn within(&self) -> Option<&'static str> {
        self.rules.pass.target()?.within
    }

    fn prepare(&self, ir: &mut Ir, is_table: bool) -> Result<(), Diagnostic> {
        self.preparations.iter().try_for_each(|&prepare| preparation::run(prepare, &self.rules, ir, is_table))
    }

    /// Lowering the functions of a module themselves, with their arguments, can be a fifth of all the work.
    fn run(&self, ir: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic> {
        leftovers::check_order(ir, self.rules.pass)?;
        let may_share = outcome.is_graph && !outcome.serial && outcome.journal.is_idle();
        let Some(mut parts) = may_share.then(|| ir.take_apart(OPS_PER_PART)).flatten() else {
            return self.lower(ir, outcome);
        };
        let lower = |part: &mut Ir| {
            let mut own = Outcome { is_graph: true, fuses_locs: outcome.fuses_locs, ..Outcome::default() };
            (self.lower(part, &mut own), own.changed, own.warnings, own.symbols)
        };
        let done = parallel::map(&mut parts, false, Ir::weight, lower);
        done.into_iter().try_for_each(|(result, changed, mut warnings, symbols)| {
            warnings.retain(|new| outcome.warnings.iter().all(|old| old.message() != new.message()));
            outcome.changed |= changed;
            outcome.warnings.extend(warnings);
            outcome.symbols.extend(symbols);
            result
        })?;
        ir.put_together(parts);
        Ok(())
    }
}

impl Conversion {
    pub(crate) fn new(
        rules: Rules,
        strict: bool,
        others: Vec<(&'static RuleSet, &'static PassDef)>,
        preparations: Vec<Prepare>,
    ) -> Self {
        Self { rules, strict, others, preparations, buffers: Pool::default() }
    }

    fn lower(&self, ir: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic> {
        self.buffers.lend(|Buffers { scratch, types, made, legality }| {
            scratch.stage.enter(outcome);
            let (rules, values, lowered) = (&self.rules, Replacements::default(), Vec::new());
            self.convert(Driver {
                ir,
                rules,
                outcome,
                scratch,
                types,
                made,
                values,
                legality,
                lowered,
                offers: FxHashMap::default(),
            })
        })
    }

    fn convert(&self, mut driver: Driver) -> Result<(), Diagnostic> {
        if let Some(codes) = self.rules.pass.target().and_then(|target| target.ownership) {
            driver.settle_ownership(codes)?;
        }
        let (mut ops, mut pending, mut reported) =
            (Vec::with_capacity(driver.ir.op_bound()), Vec::new(), FxHashSet::default());
        driver.ir.roots().iter().for_each(|&root| driver.ir.walk(root, &mut |op| ops.push(op)));
        for source in ops {
            pending.push((source, 0));
            while let Some((op, depth)) = pending.pop() {
                if !driver.must_lower(op) {
                    continue;
                }
                let leftover = Leftover { op, source, depth, in_graph: driver.outcome.is_graph };
                if depth < MAX_DEPTH && driver.lower(op) {
                    let illegal = driver.made.ops.iter().rev().filter(|(_, legal)| !legal);
                    pending.extend(illegal.map(|&(op, _)| (op, depth + 1)));
                } else if driver.ir.has(op, Traits::TERMINATOR)
                    && driver.ir.parent(op).is_some_and(|parent| driver.must_lower(parent))
                {
                    // It would have gone with the op around it, which has been reported.
                } else if self.strict || depth == MAX_DEPTH {
                    return Err(leftover.explain(driver.ir, self, Severity::Error));
                } else if reported.insert(driver.ir.opcode(op)) {
                    driver.outcome.warnings.push(leftover.explain(driver.ir, self, Severity::Warning));
                }
            }
        }
        driver.finish();
        Ok(())
    }
}

struct Driver<'a, 'run> {
    ir: &'a mut Ir,
    rules: &'a Rules,
    outcome: &'a mut Outcome<'run>,
    scratch: &'a mut Scratch,
    /// For asking the type rules while the other stage is being committed.
    types: &'a mut Scratch,
    made: &'a mut Made,
    values: Replacements,
    /// What the target calls each kind of op, once that has been looked up.
    legality: &'a mut ByOpcode<Option<Option<Legality>>>,
    lowered: Vec<Op>,
    offers: FxHashMap<Op, Vec<Offer>>,
}

/// An operand that a rule may take over, and the ops that free it otherwise.
struct Offer {
    operand: usize,
    frees: Vec<Op>,
}

impl Driver<'_, '_> {
    #[inline]
    fn legality(&mut self, op: Op) -> Option<Legality> {
        let opcode = self.ir.opcode(op);
        self.legality.get(opcode).unwrap_or_else(|| {
            let legality = self.rules.pass.legality(self.ir, op);
            self.legality.set(opcode, Some(legality));
            legality
        })
    }

    /// An op in no block is a terminator that inlining has replaced.
    #[inline]
    fn must_lower(&mut self, op: Op) -> bool {
        match self.legality(op) {
            None | Some(Legality::Legal) => false,
            _ if self.ir.block(op).is_none() => false,
            Some(Legality::Illegal) => true,
            Some(Legality::Retyped) => retype::is_needed(&mut self.types.cx(self.ir, self.rules, None), self.ir, op),
        }
    }

    fn lower(&mut self, op: Op) -> bool {
        if self.types.stuck_type(self.ir, self.rules, op).is_some() {
            return false;
        }
        let offers = if self.offers.is_empty() { Vec::new() } else { self.offers.remove(&op).unwrap_or_default() };
        self.scratch.stage.offered.clear();
        self.scratch.stage.offered.extend(offers.iter().map(|offer| self.ir.operands(op)[offer.operand]));
        if let Some(rule) = self.scratch.find(self.ir, self.rules, op, &mut self.outcome.journal) {
            self.outcome.journal.fired(self.ir, op, self.rules.set.rules[rule].name, &self.scratch.stage);
        } else if self.legality(op) != Some(Legality::Retyped) || self.scratch.retype(self.ir, self.rules, op).is_none()
        {
            return false;
        }
        for Offer { operand, frees } in offers {
            if self.scratch.stage.taken.contains(&self.ir.operands(op)[operand]) {
                frees.into_iter().rev().for_each(|free| self.ir.erase(free));
            }
        }
        self.commit(op);
        for (old, &new) in self.ir.results(op).zip(&self.made.replacement) {
            let Some(new) = new else { continue };
            // Only in unreachable code or a graph can a value come down to itself. A cast then keeps the cycle.
            let new =
                if self.values.latest(new) == old { self.values.cast(self.ir, old, self.ir.ty(old)) } else { new };
            self.values.map(old, new);
        }
        self.ir.detach(op);
        self.lowered.push(op);
        true
    }

    /// Makes the staged ops before `root`, and lowers the arguments of the blocks that the legal ones own or go to.
    fn commit(&mut self, root: Op) {
        let Self { ir, rules, types, values, made, .. } = self;
        let convert = &mut |ir: &mut Ir, value, ty| values.as_type(ir, value, ty);
        self.scratch.stage.commit(ir, root, made, &mut self.outcome.symbols, convert);
        made.arguments.iter().for_each(|&(old, new)| ir.replace_uses(old, new));
        made.exits.iter().for_each(|&exit| ir.erase(exit));
        let lowered = &mut |ir: &Ir, ty| types.cx(ir, rules, None).lowering(ty).unwrap_or(Lowered::One(ty));
        let cast = cast_opcode();
        for &(new, is_legal) in &made.ops {
            if ir.opcode(new) == cast {
                values.spare.push(new);
            }
            if !is_legal || ir.is_flat(new) {
                continue;
            }
            (0..ir.successors(new).len()).for_each(|at| values.retype(ir, ir.successors(new)[at], lowered));
            unbranched_blocks(ir, ir.regions(new)).into_iter().for_each(|block| values.retype(ir, block, lowered));
            if let Some(body) = ir.body_mut(new) {
                for block in unbranched_blocks(body, body.roots()) {
                    Replacements::default().retype(body, block, lowered);
                }
            }
        }
    }

    /// Copies and frees the values that hold resources, so that each has one owner and is freed once.
    fn settle_ownership(&mut self, [holds, copy, free]: [Code; 3]) -> Result<(), Diagnostic> {
        let (rules, types, scratch) = (self.rules, &mut self.types, &mut self.scratch);
        let is_managed =
            |ir: &Ir, value| holds(&mut types.cx(ir, rules, None), &[Val::Value(value)]) == Some(Val::Bool(true));
        let has_rule = |ir: &Ir, op| scratch.search(ir, rules, op).is_some();
        for duty in ownership::plan(self.ir, is_managed, has_rule, rules.pass)? {
            self.outcome.changed = true;
            match duty {
                Duty::Free(value, place) => self.run_at(free, value, place, "free")?,
                Duty::Offer(user, operand) => {
                    self.run_at(free, self.ir.operands(user)[operand], Place::After(user), "free")?;
                    // New blocks could not be taken back.
                    if !self.scratch.stage.nesting.has_branches() {
                        let frees = self.made.ops.iter().map(|&(op, _)| op).collect();
                        self.offers.entry(user).or_default().push(Offer { operand, frees });
                    }
                }
                Duty::Copy(user, index) => {
                    let value = self.ir.operands(user)[index];
                    self.run_at(copy, value, Place::Before(user), "copy")?;
                    let copy = self.made.replacement[0].expect("a copy is a value");
                    let copy = self.values.as_type(self.ir, copy, self.ir.ty(value));
                    self.ir.set_operand(user, index, copy);
                }
            }
        }
        Ok(())
    }

    /// Makes the ops that `code` builds for `value`. If it gives a value, that must be one like `value`.
    fn run_at(&mut self, code: Code, value: Value, place: Place, verb: &str) -> Result<(), Diagnostic> {
        let (ty, (_, loc)) = (self.ir.ty(value), after_definition(self.ir, value));
        let anchor = insert_cast(self.ir, place, loc, &[], &[]);
        self.scratch.stage.begin(0);
        (self.scratch.stage.misses, self.scratch.stage.loc) = (Some(Vec::new()), loc);
        let cx = &mut self.scratch.cx(self.ir, self.rules, None);
        let staged = code(cx, &[Val::Value(value)]).and_then(|result| {
            cx.check_nesting(self.ir.block(anchor)?, Some(self.ir.def(anchor)))?;
            let Some(given) = cx.type_of(result) else { return Some(()) };
            if result == Val::Value(value) {
                return cx.decline(|| "it gives the value itself, where a new resource is needed".into());
            }
            cx.stage().replacement.push(result);
            cx.stands_for(given, ty)?.then_some(()).or_else(|| cx.decline(|| format!("its result has type '{given}'")))
        });
        let reason = self.scratch.stage.misses.take().into_iter().flatten().next();
        if staged.is_none() {
            let error = Diagnostic::error(loc, format!("--{} cannot {verb} this '{ty}'", self.rules.pass.name));
            return Err(reason.into_iter().fold(error, |error, (_, reason)| error.with_note(loc, reason)));
        }
        self.commit(anchor);
        self.ir.erase(anchor);
        Ok(())
    }

    fn finish(self) {
        self.outcome.changed |= !self.lowered.is_empty();
        self.lowered.iter().for_each(|&op| self.ir.erase(op));
        self.values.finish(self.ir, &self.lowered);
    }
}

/// The entry blocks, and the others that no branch leads to. No lowered branch will retype them.
fn unbranched_blocks(ir: &Ir, regions: &[Region]) -> Vec<Block> {
    regions.iter().flat_map(|&region| ir.blocks(region)).filter(|&block| ir.incoming(block).next().is_none()).collect()
}
