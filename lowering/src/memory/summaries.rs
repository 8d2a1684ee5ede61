//! What each function of a symbol table may do with the buffers that it is given.

use std::collections::VecDeque;

use mg_ir::{Ir, Name, Op, Traits, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::flow::{Fate, Flow, may_hold_buffer};
use super::{addressed_in, callee, entry, functions, ops_where};

/// What a callee does with one argument.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Treatment {
    pub(super) fate: Fate,
    /// Whether it frees or keeps the buffer each time that it is called.
    pub(super) is_sure: bool,
}

#[derive(Default)]
pub(super) struct Summaries {
    defined: FxHashMap<Name, Vec<Treatment>>,
    /// The functions whose address is taken, by the types of their arguments.
    addressed: FxHashMap<Vec<Type>, Vec<Name>>,
    /// Whether the functions that are called may be out of sight, and so do anything.
    is_blind: bool,
    /// Whether it is known that no memref that is loaded from memory is ever freed, kept or returned.
    pub(super) spares_loaded: bool,
}

fn args(body: &Ir) -> &[Value] {
    entry(body).map_or(&[], |entry| body.args(entry))
}

impl Summaries {
    pub(super) fn new(table: &Ir, is_table: bool) -> Self {
        let mut summaries = Self { is_blind: !is_table, ..Self::default() };
        let defined = |op| Some((table.symbol_name(op)?, table.body(op).filter(|body| entry(body).is_some())?));
        let bodies: Vec<(Name, &Ir)> = functions(table).into_iter().filter_map(defined).collect();
        let addressed: FxHashSet<Name> = bodies.iter().flat_map(|(_, body)| addressed_in(body)).collect();
        for &(name, body) in &bodies {
            summaries.defined.insert(name, Vec::new());
            if addressed.contains(&name) {
                summaries.addressed.entry(args(body).iter().map(|&arg| body.ty(arg)).collect()).or_default().push(name);
            }
        }
        let positions: FxHashMap<Name, usize> = bodies.iter().map(|&(name, _)| name).zip(0..).collect();
        let callees_in = |&(_, body): &(Name, &Ir)| {
            let names =
                ops_where(body, |op| is_call(body, op)).into_iter().flat_map(|call| summaries.targets(body, call));
            names.filter_map(|name| positions.get(&name).copied()).collect()
        };
        let (callees, mut callers): (Vec<Vec<usize>>, _) =
            (bodies.iter().map(callees_in).collect(), vec![Vec::new(); bodies.len()]);
        callees
            .iter()
            .enumerate()
            .for_each(|(caller, own)| own.iter().for_each(|&callee| callers[callee].push(caller)));
        let (mut queue, mut is_queued) = (callees_first(&callees), vec![true; bodies.len()]);
        while let Some(at) = queue.pop_front() {
            is_queued[at] = false;
            if summaries.update(bodies[at]) {
                queue.extend(callers[at].iter().filter(|&&caller| !std::mem::replace(&mut is_queued[caller], true)));
            }
        }
        summaries
    }

    /// Says whether more is now known.
    fn update(&mut self, (name, body): (Name, &Ir)) -> bool {
        let known = &self.defined[&name];
        let may_hold = |arg: &Value| may_hold_buffer(body.ty(*arg));
        let flow = Flow::new(body, self, args(body).iter().copied().filter(may_hold));
        let treatment = |(at, arg): (usize, &Value)| {
            let fate = if may_hold(arg) { flow.fate(*arg) } else { Fate::empty() };
            let is_sure = || entry(body).is_some_and(|entry| flow.surely_takes(body, *arg, entry, Fate::TAKEN));
            Treatment {
                fate,
                is_sure: known.get(at).is_some_and(|known| known.is_sure) || fate.intersects(Fate::TAKEN) && is_sure(),
            }
        };
        let treatments: Vec<Treatment> = args(body).iter().enumerate().map(treatment).collect();
        self.defined.insert(name, treatments.clone()) != Some(treatments)
    }

    /// The functions of the module that `call` may go to.
    fn targets(&self, ir: &Ir, call: Op) -> Vec<Name> {
        let pointer = || ir.producer(*ir.operands(call).first()?).filter(|&op| ir.has(op, Traits::CONSTANT));
        match callee(ir, call).or_else(|| ir.props(pointer()?).first().copied()??.as_symbol()) {
            Some(name) => vec![name],
            None => {
                self.addressed.get(&ir.operand_types(call).skip(1).collect::<Vec<_>>()).cloned().unwrap_or_default()
            }
        }
    }

    /// What the callee may do with an operand of `call`, and whether that was read from its body. By the calling
    /// convention, any other function only borrows a buffer, though it may give it back.
    pub(super) fn of_operand(&self, ir: &Ir, call: Op, operand: usize) -> (Treatment, bool) {
        if self.is_blind {
            return (Treatment { fate: Fate::LOST, is_sure: false }, false);
        }
        let (targets, position) = (self.targets(ir, call), operand.wrapping_sub(callee(ir, call).is_none().into()));
        let treatment = |name: &Name| match self.defined.get(name) {
            Some(all) => all.get(position).copied().unwrap_or_default(),
            None if name.is("free") || name.is("realloc") => Treatment { fate: Fate::FREED, is_sure: true },
            None => Treatment { fate: Fate::RETURNED, is_sure: false },
        };
        let either = |a: Treatment, b: Treatment| Treatment { fate: a.fate | b.fate, is_sure: a.is_sure && b.is_sure };
        let joined = targets.iter().map(treatment).reduce(either);
        (
            joined.unwrap_or(Treatment { fate: Fate::RETURNED, is_sure: false }),
            targets.iter().any(|name| self.defines(*name)),
        )
    }

    pub(super) fn defines(&self, name: Name) -> bool {
        self.defined.contains_key(&name)
    }
}

pub(super) fn is_call(ir: &Ir, op: Op) -> bool {
    ir.has(op, Traits::CALL) || ir.opcode(op).name() == "func.call_indirect"
}

fn callees_first(callees: &[Vec<usize>]) -> VecDeque<usize> {
    let (mut is_seen, mut order) = (vec![false; callees.len()], VecDeque::new());
    let mut pending: Vec<(usize, bool)> = (0..callees.len()).map(|function| (function, false)).collect();
    while let Some((function, is_done)) = pending.pop() {
        if is_done {
            order.push_back(function);
        } else if !std::mem::replace(&mut is_seen[function], true) {
            pending.push((function, true));
            pending.extend(callees[function].iter().map(|&callee| (callee, false)));
        }
    }
    order
}
