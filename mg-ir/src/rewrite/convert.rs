//! The conversion driver: applies lowering rules to each illegal op, and then to the illegal ops that they build.
//!
//! A lowered op leaves its block at once, but its results keep their users until the end. So patterns always see the
//! source program, with its source types, while a legal op is given the replacement of each operand. Where the two
//! worlds still meet at the end, a `builtin.unrealized_conversion_cast` stands between them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Rules;
use super::commit::Made;
use super::matcher::Scratch;
use super::replacements::Replacements;
use crate::{Block, Diagnostic, Ir, Op, Opcode, Outcome, Pass, Severity};

/// How many lowerings in a row may each build an op that is still illegal.
const MAX_DEPTH: usize = 64;

pub(crate) struct Conversion {
    pub(crate) rules: Rules,
    /// Whether an illegal op that stays is an error, and not just a warning.
    pub(crate) strict: bool,
}

impl Pass for Conversion {
    fn counters(&self) -> &'static [&'static str] {
        self.rules.pass.counters
    }

    fn run(&self, ir: &mut Ir, outcome: &mut Outcome) -> Result<(), Diagnostic> {
        let mut ops = Vec::new();
        ir.roots().iter().for_each(|&root| ir.walk(root, &mut |op| ops.push(op)));
        let mut driver = Driver {
            ir,
            rules: &self.rules,
            outcome,
            scratch: Scratch::default(),
            types: Scratch::default(),
            made: Made::default(),
            values: Replacements::new(),
            illegal: FxHashMap::default(),
            reported: FxHashSet::default(),
            lowered: Vec::new(),
        };
        let mut pending = Vec::new();
        for source in ops {
            pending.push((source, 0));
            while let Some((op, depth)) = pending.pop() {
                if !driver.is_illegal(op) {
                    continue;
                }
                if depth < MAX_DEPTH && driver.lower(op) {
                    pending.extend(
                        driver.made.ops.iter().rev().filter(|(_, legal)| !legal).map(|&(op, _)| (op, depth + 1)),
                    );
                } else if self.strict || depth == MAX_DEPTH {
                    return Err(driver.explain(op, source, depth, Severity::Error));
                } else if driver.reported.insert(driver.ir.opcode(op)) {
                    let warning = driver.explain(op, source, depth, Severity::Warning);
                    driver.outcome.warnings.push(warning);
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
    scratch: Scratch,
    /// For asking the type rules while the other stage is being committed.
    types: Scratch,
    made: Made,
    values: Replacements,
    illegal: FxHashMap<Opcode, bool>,
    /// The kinds of op that have been warned about.
    reported: FxHashSet<Opcode>,
    lowered: Vec<Op>,
}

impl Driver<'_, '_> {
    fn is_illegal(&mut self, op: Op) -> bool {
        let opcode = self.ir.opcode(op);
        *self.illegal.entry(opcode).or_insert_with(|| self.rules.pass.legality(opcode) == Some(false))
    }

    /// Why one of the types of the operands and results of `op` has no lowering.
    fn stuck_type(&mut self, op: Op) -> Option<String> {
        let mut cx = self.types.cx(self.ir, self.rules, None);
        self.ir.operand_types(op).chain(self.ir.result_types(op)).find_map(|ty| cx.try_lower(ty).err())
    }

    fn lower(&mut self, op: Op) -> bool {
        let is_stuck = self.stuck_type(op).is_some();
        let Some(rule) =
            (!is_stuck).then(|| self.scratch.find(self.ir, self.rules, op, &mut self.outcome.journal)).flatten()
        else {
            return false;
        };
        self.outcome.journal.fired(self.ir, op, self.rules.set.rules[rule].name, &self.scratch.stage);
        let Self { ir, rules, types, values, made, .. } = self;
        let mut lowered = |ir: &Ir, ty| types.cx(ir, rules, None).lowered(ty).unwrap_or(ty);
        self.scratch.stage.commit(ir, op, made, &mut self.outcome.symbols, |ir, value| {
            let ty = lowered(ir, ir.ty(value));
            values.as_type(ir, value, ty)
        });
        for &(new, _) in made.ops.iter().filter(|(_, legal)| *legal) {
            for index in 0..ir.successors(new).len() {
                let block = ir.successors(new)[index];
                values.retype(ir, block, &mut lowered);
            }
            for index in 0..ir.regions(new).len() {
                unbranched_blocks(ir, ir.regions(new)[index])
                    .into_iter()
                    .for_each(|block| values.retype(ir, block, &mut lowered));
            }
            if let Some(body) = ir.body_mut(new) {
                let blocks: Vec<Block> = body.roots().iter().flat_map(|&root| unbranched_blocks(body, root)).collect();
                blocks.into_iter().for_each(|block| Replacements::new().retype(body, block, &mut lowered));
            }
        }
        for (old, &new) in ir.results(op).zip(&made.replacement) {
            // Only in unreachable code or a graph can a value come down to itself. A cast then keeps the cycle.
            let new = if values.latest(new) == old { values.cast(ir, old, ir.ty(old)) } else { new };
            values.map(old, new);
        }
        ir.detach(op);
        self.lowered.push(op);
        true
    }

    /// Says why `op`, which lowering `source` led to, stays.
    fn explain(&mut self, op: Op, source: Op, depth: usize, severity: Severity) -> Diagnostic {
        let (loc, pass) = (self.ir.loc(op), self.rules.pass.name);
        let mut notes = Vec::new();
        if op != source {
            notes.push(format!("it was built while lowering '{}'", self.ir.opcode(source)));
        }
        if depth == MAX_DEPTH {
            notes.push(format!("{MAX_DEPTH} lowerings in a row each built an illegal op, so the rules loop"));
        } else if let Some(reason) = self.stuck_type(op) {
            notes.push(reason);
        } else {
            self.scratch.stage.misses = Some(Vec::new());
            self.scratch.search(self.ir, self.rules, op);
            let misses = self.scratch.stage.misses.take().unwrap_or_default();
            notes.extend(
                misses.iter().map(|(rule, why)| format!("rule {} declined: {why}", self.rules.set.rules[*rule].name)),
            );
            notes.extend(misses.is_empty().then(|| "no rule matches it".to_string()));
        }
        let diagnostic = Diagnostic::new(severity, loc, format!("--{pass} cannot lower '{}'", self.ir.opcode(op)));
        notes.into_iter().fold(diagnostic, |diagnostic, note| diagnostic.with_note(loc, note))
    }

    fn finish(self) {
        self.outcome.changed |= !self.lowered.is_empty();
        self.lowered.iter().for_each(|&op| self.ir.erase(op));
        self.values.finish(self.ir, &self.lowered);
    }
}

/// The entry block, and the others that no branch leads to. No lowered branch will retype them.
fn unbranched_blocks(ir: &Ir, region: crate::Region) -> Vec<Block> {
    ir.blocks(region).filter(|&block| ir.incoming(block).next().is_none()).collect()
}
