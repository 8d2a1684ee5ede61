//! Who frees the buffer of each `bufferization.to_buffer`.
//!
//! If it is only viewed and lent out, the conversion driver does, after its last use. If the program surely frees it,
//! keeps it or returns it, it is the program's. In any other case the function keeps a ledger while it runs, and each op
//! that takes a buffer over strikes it from there. A callee that only may do so is called through a twin, which gives
//! receipts.

use mg_ir::hooks::Scene;
use mg_ir::{Diagnostic, Dominators, Editor, EffectKind, Ir, Name, Op, Origin, Region, Traits, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::flow::{Deed, Fate, Flow, may_hold_buffer};
use super::ledgers::{self, Claim, Entry, Plan};
use super::summaries::{Summaries, is_call};
use super::variables::moves_elements;
use super::{bodies, callee, entry, functions, is_memref, is_private, may_repeat, ops_where};

pub(crate) fn settle_loans(ir: &mut Editor, scene: &mut Scene) -> Result<(), Diagnostic> {
    let mut sites = FxHashMap::default();
    for (function, body) in bodies(ir, scene) {
        let is_site = |op| {
            body.opcode(op).name() == "bufferization.to_buffer"
                && is_memref(body.ty(body.result(op, 0)))
                && scene.lowers_type(body, body.ty(body.operands(op)[0]))
        };
        sites.extend(Some((function, ops_where(body, is_site))).filter(|(_, sites)| !sites.is_empty()));
    }
    if sites.is_empty() {
        return Ok(());
    }
    let mut summaries = Summaries::new(ir, scene.is_table);
    summaries.spares_loaded =
        scene.is_table && !bodies(ir, scene).iter().any(|(_, body)| takes_loaded(body, &summaries));
    let is_twinnable = |&op: &Op| ir.opcode(op).name() == "func.func";
    let module = Module {
        may_share: summaries.spares_loaded && ops_where(ir, |op| shows_stored(ir, op)).is_empty(),
        twinnable: functions(ir)
            .into_iter()
            .filter(is_twinnable)
            .filter_map(|op| Some((ir.symbol_name(op)?, op)))
            .collect(),
        summaries,
    };
    let mut plans = Vec::new();
    for (function, body) in bodies(ir, scene) {
        if let Some(sites) = sites.get(&function) {
            plans.push((function, module.plan(body, sites, false)?));
        }
    }
    let (mut pending, mut twins, mut seen): (Vec<Op>, _, _) =
        (plans.iter().flat_map(|(_, plan)| plan.twins()).collect(), Vec::new(), FxHashSet::default());
    while let Some(function) = pending.pop() {
        if let Some(body) = ir.body(function).filter(|_| seen.insert(function)) {
            let plan = module.plan(body, sites.get(&Some(function)).map_or(&[], Vec::as_slice), true)?;
            pending.extend(plan.twins());
            twins.push((function, plan));
        }
    }
    ledgers::carry_out(ir, plans, twins)
}

/// Whether `body` may free, keep or return a memref that it has loaded, or copies those from one place to another.
fn takes_loaded(body: &Ir, summaries: &Summaries) -> bool {
    let loads = ops_where(body, |op| {
        body.has(op, Traits::READS) || body.has_effect(op, EffectKind::Read) || body.def(op).is_unknown()
    });
    let loaded: Vec<Value> =
        loads.into_iter().flat_map(|op| body.results(op)).filter(|&value| is_memref(body.ty(value))).collect();
    let flow = Flow::new(body, summaries, loaded.iter().copied());
    let copies = |op| moves_elements(body, op) && body.operand_types(op).any(holds_memrefs);
    loaded.iter().any(|&value| flow.fate(value).intersects(Fate::CLAIMED | Fate::LOST))
        || !ops_where(body, copies).is_empty()
}

/// Whether a twin gives receipts for an argument of this type. An integer is seldom an address.
fn is_reported(ty: Type) -> bool {
    is_memref(ty) || may_hold_buffer(ty) && !ty.element().is_integer_or_index()
}

fn holds_memrefs(ty: Type) -> bool {
    is_memref(ty) && is_memref(ty.element())
}

/// Whether another module may get at memrefs in memory through this symbol.
fn shows_stored(table: &Ir, symbol: Op) -> bool {
    let shows = |ty: Type| match ty.signature() {
        Some((inputs, results)) => inputs.iter().chain(results).any(|&ty| holds_memrefs(ty)),
        None => holds_memrefs(ty) && !is_private(table, symbol),
    };
    table.props(symbol).iter().flatten().filter_map(|attr| attr.as_type()).any(shows)
}

struct Module {
    summaries: Summaries,
    /// Whether a buffer that is kept is never freed, and so may be a constant itself.
    may_share: bool,
    twinnable: FxHashMap<Name, Op>,
}

impl Module {
    fn plan(&self, ir: &Ir, sites: &[Op], gives_receipts: bool) -> Result<Plan, Diagnostic> {
        let args = entry(ir).filter(|_| gives_receipts).into_iter().flat_map(|entry| ir.args(entry));
        let args: Vec<Value> = args.copied().filter(|&arg| is_reported(ir.ty(arg))).collect();
        let flow =
            Flow::new(ir, &self.summaries, sites.iter().map(|&site| ir.result(site, 0)).chain(args.iter().copied()));
        let mut judge = Judge { ir, flow: &flow, last_users: last_users(ir, &flow), dominators: FxHashMap::default() };
        let mut plan = Plan::default();
        for &site in sites {
            let (buffer, tensor) = (ir.result(site, 0), ir.operands(site)[0]);
            let is_only_kept = flow.fate(buffer) & (Fate::CLAIMED | Fate::LOST) == Fate::KEPT;
            let is_constant = ir.producer(tensor).is_some_and(|op| ir.has(op, Traits::CONSTANT));
            if flow.fate(buffer).is_empty() {
                plan.replaced.push((site, "mg_memory.loan"));
            } else if is_only_kept && is_constant && self.may_share && ir.attr(site, "read_only").is_some() {
                plan.replaced.push((site, "mg_memory.share"));
            } else if !ir.block(site).is_some_and(|block| flow.surely_takes(ir, buffer, block, Fate::CLAIMED)) {
                plan.entries.push(judge.entry(site)?);
            }
        }
        let entered: Vec<Value> = plan.entries.iter().map(|entry| ir.result(entry.site, 0)).collect();
        let (own, inherited) = (flow.deeds(&entered, Fate::CLAIMED), flow.deeds(&args, Fate::TAKEN));
        let mut seen = FxHashSet::default();
        for (value, deed) in own.into_iter().chain(inherited).filter(|(value, deed)| seen.insert((*value, deed.op))) {
            plan.claims.push((deed.op, self.claim(ir, value, deed)?));
        }
        Ok(plan)
    }

    fn claim(&self, ir: &Ir, value: Value, deed: Deed) -> Result<Claim, Diagnostic> {
        if deed.is_sure {
            return Ok(Claim::Direct { value, fate: deed.fate });
        }
        let function =
            callee(ir, deed.op).and_then(|name| self.twinnable.get(&name)).filter(|_| is_reported(ir.ty(value)));
        let message = "may or may not free or keep the buffer of a tensor, so it is not known who is to free it";
        let remedy = "pass the memref to a 'func.func' by its name, or copy the buffer to a 'memref.alloc'";
        function
            .copied()
            .map(Claim::Receipts)
            .ok_or_else(|| Diagnostic::on_op(ir, deed.op, message).with_note(ir.loc(deed.op), remedy))
    }
}

/// For the holders that only the entry block needs: the op there that is or holds the last user, if it ends no block.
fn last_users(ir: &Ir, flow: &Flow) -> FxHashMap<Value, Op> {
    let mut ops: Vec<Op> = entry(ir).into_iter().flat_map(|entry| ir.ops(entry)).collect();
    ops.pop();
    let positions: FxHashMap<Op, usize> = ops.iter().copied().zip(0..).collect();
    let position = |user| {
        let outermost = std::iter::successors(Some(user), |&op| ir.parent(op)).last();
        outermost.and_then(|op| positions.get(&op).copied()).unwrap_or(ops.len())
    };
    flow.latest(ir, position).into_iter().filter_map(|(value, at)| Some((value, *ops.get(at)?))).collect()
}

struct Judge<'a> {
    ir: &'a Ir,
    flow: &'a Flow,
    last_users: FxHashMap<Value, Op>,
    dominators: FxHashMap<Region, Dominators>,
}

impl Judge<'_> {
    fn entry(&mut self, site: Op) -> Result<Entry, Diagnostic> {
        let (ir, buffer) = (self.ir, self.ir.result(site, 0));
        let fate = self.flow.fate(buffer);
        if let Some((_, Deed { op, .. })) = self.flow.deeds(&[buffer], Fate::LOST).first() {
            let message = "takes a buffer out of sight, so it is not known when to free it";
            let remedy = match is_call(ir, *op) {
                true => "this makes it; run the pass on the module, where it sees the callee",
                false => "this makes it; free it with a 'memref.dealloc' in this block, or first lower the unknown op",
            };
            return Err(Diagnostic::on_op(ir, *op, message).with_note(ir.loc(site), remedy));
        }
        let survivors = (may_repeat(ir, site) && !fate.contains(Fate::PINNED)).then(|| {
            let carriers = self.flow.toward(&[buffer], Fate::CARRIED).into_iter();
            carriers.filter(|&value| self.is_argument_around(value, site)).collect()
        });
        let last = self.last_users.get(&buffer).copied().filter(|_| !fate.contains(Fate::LINGERS));
        Ok(Entry { site, survivors, last })
    }

    /// Only through such a value can a buffer last from one run of `site` to the next.
    fn is_argument_around(&mut self, value: Value, site: Op) -> bool {
        let ir = self.ir;
        let Origin::Argument(home) = ir.origin(value) else { return false };
        let Some(region) = ir.block_region(home) else { return false };
        let mut blocks = std::iter::successors(Some(site), |&op| ir.parent(op)).filter_map(|op| ir.block(op));
        blocks.find(|&block| ir.block_region(block) == Some(region)).is_some_and(|block| {
            self.dominators.entry(region).or_insert_with(|| Dominators::new(ir, region)).dominates(home, block)
        })
    }
}
