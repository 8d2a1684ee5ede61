//! Who frees the buffer of each `bufferization.to_buffer`.
//!
//! If it is only viewed and lent out, the conversion driver does, after its last use. If the program surely frees it,
//! keeps it or returns it, it is the program's. In any other case the function keeps a ledger while it runs.

use mg_dialects::memref::origins::viewed;
use mg_ir::rt::{Dominators, Editor, Place, Scene, Sketch, Traits};
use mg_ir::{Attr, DYNAMIC, Diagnostic, Ir, Op, Origin, Region, Type, TypeKind, Value};
use rustc_hash::FxHashMap;

use super::flow::{Fate, Flow};
use super::summaries::Summaries;
use super::{bodies, edit, entry, exits, has, is_memref, may_repeat, ops_where};

enum Settlement {
    /// Another op takes the place of this one.
    Replaced(&'static str),
    Ledger {
        /// The ops at which the program takes over what is under a memref.
        claims: Vec<(Op, Value)>,
        /// If earlier buffers of this op can be freed when it runs again: the values that may still hold one.
        survivors: Option<Vec<Value>>,
        /// The op of the entry block after which none is needed. Without one, they last until the function ends.
        last: Option<Op>,
    },
}

pub(crate) fn settle_loans(ir: &mut Editor, scene: &mut Scene) -> Result<(), Diagnostic> {
    let (mut plans, mut module) = (Vec::new(), None);
    for (function, body) in bodies(ir, scene) {
        let is_site = |op| {
            body.opcode(op).name() == "bufferization.to_buffer"
                && scene.lowers_type(body, body.ty(body.operands(op)[0]))
        };
        let sites = ops_where(body, is_site);
        if sites.is_empty() {
            continue;
        }
        let (summaries, frees_stored) = module.get_or_insert_with(|| {
            let summaries = Summaries::new(ir, scene.is_table);
            let frees_stored = may_free_stored(ir, scene, &summaries);
            (summaries, frees_stored)
        });
        let flow = Flow::new(body, summaries, sites.iter().map(|&site| body.result(site, 0)));
        let mut judge = Judge {
            ir: body,
            flow: &flow,
            last_users: last_users(body, &flow),
            frees_stored: *frees_stored,
            dominators: FxHashMap::default(),
        };
        let settled = sites.into_iter().map(|site| Ok(judge.settle(site)?.map(|settlement| (site, settlement))));
        plans.push((function, settled.filter_map(Result::transpose).collect::<Result<Vec<_>, _>>()?));
    }
    plans.into_iter().for_each(|(function, plan)| edit(ir, function, |body| carry_out(body, plan)));
    Ok(())
}

/// Whether a memref that was loaded from memory may be freed, here or by another module.
fn may_free_stored(table: &Ir, scene: &Scene, summaries: &Summaries) -> bool {
    let holds_memrefs = |ty: Type| is_memref(ty) && is_memref(ty.element());
    let is_shared = |op| {
        let is_private =
            table.attr(op, "sym_visibility").and_then(Attr::as_string).is_some_and(|name| name.is("private"));
        let mut types = table.props(op).iter().flatten().filter_map(|attr| attr.as_type());
        let shows = |ty: Type| match ty.signature() {
            Some((inputs, results)) => inputs.iter().chain(results).any(|&ty| holds_memrefs(ty)),
            None => holds_memrefs(ty) && !is_private,
        };
        types.any(shows)
    };
    let frees = |body: &Ir| {
        let loads = ops_where(body, |op| has(body, op, Traits::READS) || body.def(op).is_unknown());
        let loaded: Vec<Value> =
            loads.into_iter().flat_map(|op| body.results(op)).filter(|&value| is_memref(body.ty(value))).collect();
        let flow = Flow::new(body, summaries, loaded.iter().copied());
        loaded.iter().any(|&value| flow.fate(value).intersects(Fate::FREED | Fate::RETURNED | Fate::LOST))
    };
    !scene.is_table
        || !ops_where(table, is_shared).is_empty()
        || bodies(table, scene).into_iter().any(|(_, body)| frees(body))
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
    frees_stored: bool,
    dominators: FxHashMap<Region, Dominators>,
}

impl Judge<'_> {
    /// `None` if the buffer is the program's.
    fn settle(&mut self, site: Op) -> Result<Option<Settlement>, Diagnostic> {
        let (ir, buffer) = (self.ir, self.ir.result(site, 0));
        let fate = self.flow.fate(buffer);
        if fate.is_empty() {
            return Ok(Some(Settlement::Replaced("mg_memory.loan")));
        }
        let is_constant = ir.producer(ir.operands(site)[0]).is_some_and(|op| has(ir, op, Traits::CONSTANT));
        let is_only_kept = fate & (Fate::CLAIMED | Fate::LOST) == Fate::KEPT && !self.frees_stored;
        if is_only_kept && is_constant && ir.attr(site, "read_only").is_some() {
            return Ok(Some(Settlement::Replaced("mg_memory.share")));
        }
        let claims = self.deeds(buffer, Fate::CLAIMED);
        // An address cannot be told from others at run time.
        let is_sure = |&(op, holder): &(Op, Value)| {
            let mut sources = std::iter::successors(Some(holder), |&view| viewed(ir, view));
            !is_memref(ir.ty(holder)) || ir.block(op) == ir.block(site) && sources.any(|source| source == buffer)
        };
        if claims.iter().any(is_sure) {
            return Ok(None);
        }
        if let Some(&(exit, _)) = self.deeds(buffer, Fate::LOST).first() {
            let message = "takes a buffer out of sight, so it is not known when to free it";
            let remedy = match has(ir, exit, Traits::CALL) {
                true => "this makes it; run the pass on the module, where it sees the callee",
                false => "this makes it; free it with a 'memref.dealloc' in this block, or first lower the unknown op",
            };
            return Err(Diagnostic::on_op(ir, exit, message).with_note(ir.loc(site), remedy));
        }
        let survivors = (may_repeat(ir, site) && !fate.contains(Fate::PINNED)).then(|| {
            let carriers = self.flow.toward(&[buffer], Fate::CARRIED).into_iter().map(|(value, _)| value);
            carriers.filter(|&value| self.is_argument_around(value, site)).collect()
        });
        let last = self.last_users.get(&buffer).copied().filter(|_| !fate.contains(Fate::LINGERS));
        Ok(Some(Settlement::Ledger { claims, survivors, last }))
    }

    /// The ops that bring a part of `fate` on the buffer, each with the value that it takes.
    fn deeds(&self, buffer: Value, fate: Fate) -> Vec<(Op, Value)> {
        let holders = self.flow.toward(&[buffer], fate).into_iter();
        let deeds = holders.flat_map(|(value, holder)| holder.deeds.iter().map(move |&(op, done)| (op, value, done)));
        deeds.filter(|(.., done)| done.intersects(fate)).map(|(op, value, _)| (op, value)).collect()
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

fn carry_out(ir: &mut Editor, plan: Vec<(Op, Settlement)>) {
    let (mut ledgers, mut replaced) = (Vec::new(), Vec::new());
    for (site, settlement) in plan {
        let (buffer, loc) = (ir.result(site, 0), ir.loc(site));
        let (claims, survivors, last) = match settlement {
            Settlement::Replaced(name) => {
                replaced.push((site, name));
                continue;
            }
            Settlement::Ledger { claims, survivors, last } => (claims, survivors, last),
        };
        let (start, ty) = (Place::Start(entry(ir).expect("the site is in a function")), ledger_type(ir.ty(buffer)));
        let opening = ir.add(start, loc, Sketch::new("mg_memory.open_ledger", &[], &[ty]));
        let ledger = ir.result(opening, 0);
        let mut note =
            |name, place, buffers: &[Value]| ir.add(place, loc, Sketch::new(name, &[&[ledger], buffers], &[]));
        survivors.map(|survivors| note("mg_memory.sweep", Place::Before(site), &survivors));
        note("mg_memory.enter", Place::After(site), &[buffer]);
        claims.into_iter().for_each(|(op, taken)| _ = note("mg_memory.strike", Place::Before(op), &[taken]));
        ledgers.push((ledger, last, loc));
    }
    let exits: Vec<Place> = exits(ir).into_iter().map(Place::Before).collect();
    for (ledger, last, loc) in ledgers {
        for place in last.map_or_else(|| exits.clone(), |last| vec![Place::After(last)]) {
            ir.add(place, loc, Sketch::new("mg_memory.close_ledger", &[&[ledger]], &[]));
        }
    }
    for (site, name) in replaced {
        let (tensor, buffer, loc) = (ir.operands(site)[0], ir.result(site, 0), ir.loc(site));
        let ty = ir.ty(buffer);
        let new = ir.add(Place::Before(site), loc, Sketch::new(name, &[&[tensor]], &[ty]));
        ir.replace_uses(buffer, ir.result(new, 0));
        ir.erase(site);
    }
}

fn ledger_type(buffer: Type) -> Type {
    let TypeKind::MemRef { element, space, .. } = buffer.kind() else { unreachable!("a buffer is a memref") };
    let memref =
        |shape, element, space| Type::new(TypeKind::MemRef { shape: Some(shape), element, layout: None, space });
    memref(&[], memref(&[DYNAMIC], memref(&[], element, space), None), None)
}
