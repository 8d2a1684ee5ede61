//! What each function of a symbol table may do with the buffers that it is given.

use mg_ir::rt::Traits;
use mg_ir::{Ir, Name, Op, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::flow::{Fate, Flow};
use super::{entry, functions, has, is_memref, ops_where};

#[derive(Default)]
pub(super) struct Summaries {
    /// The fate of each argument of each function that is defined.
    defined: FxHashMap<Name, Vec<Fate>>,
    /// The same for all the functions together whose address is taken.
    indirect: Vec<Fate>,
    /// Whether the functions that are called may be out of sight, and so do anything.
    is_blind: bool,
}

pub(super) fn callee(ir: &Ir, call: Op) -> Option<Name> {
    has(ir, call, Traits::CALL).then(|| ir.attr(call, "callee"))??.as_symbol()
}

impl Summaries {
    pub(super) fn new(table: &Ir, is_table: bool) -> Self {
        let mut summaries = Self { is_blind: !is_table, ..Self::default() };
        let defined = |op| Some((table.symbol_name(op)?, table.body(op).filter(|body| entry(body).is_some())?));
        let bodies: Vec<(Name, &Ir)> = functions(table).into_iter().filter_map(defined).collect();
        let addressed: FxHashSet<Name> = bodies.iter().flat_map(|(_, body)| addressed_in(body)).collect();
        let order = callees_first(&bodies);
        summaries.defined.extend(order.iter().map(|&(name, _)| (name, Vec::new())));
        // Only recursion and indirect calls make more than two rounds.
        while order.iter().filter(|&&(name, body)| summaries.update(name, body, addressed.contains(&name))).count() > 0
        {
        }
        summaries
    }

    /// Says whether more is now known.
    fn update(&mut self, name: Name, body: &Ir, is_addressed: bool) -> bool {
        let args = entry(body).map_or(&[][..], |entry| body.args(entry));
        let may_hold =
            |arg: &Value| is_memref(body.ty(*arg)) || !body.ty(*arg).is_shaped() && !body.ty(*arg).is_float();
        let flow = Flow::new(body, self, args.iter().copied().filter(may_hold));
        let fates: Vec<Fate> =
            args.iter().map(|arg| if may_hold(arg) { flow.fate(*arg) } else { Fate::empty() }).collect();
        if is_addressed {
            self.indirect.resize(self.indirect.len().max(fates.len()), Fate::empty());
            self.indirect.iter_mut().zip(&fates).for_each(|(all, &fate)| *all |= fate);
        }
        self.defined.insert(name, fates.clone()) != Some(fates)
    }

    /// What the callee may do with an operand of `call`, and whether that was read from its body. By the calling
    /// convention, any other function only borrows a buffer, though it may give it back.
    pub(super) fn of_operand(&self, ir: &Ir, call: Op, operand: usize) -> (Fate, bool) {
        let at = |fates: &[Fate], position: usize| fates.get(position).copied().unwrap_or_default();
        match callee(ir, call) {
            _ if self.is_blind => (Fate::LOST, false),
            Some(name) if self.defined.contains_key(&name) => (at(&self.defined[&name], operand), true),
            Some(name) if name.is("free") || name.is("realloc") => (Fate::FREED, false),
            Some(_) => (Fate::RETURNED, false),
            None => (at(&self.indirect, operand.wrapping_sub(1)) | Fate::RETURNED, false),
        }
    }
}

fn addressed_in(body: &Ir) -> Vec<Name> {
    let takers = ops_where(body, |op| matches!(body.opcode(op).name(), "func.constant" | "llvm.mlir.addressof"));
    takers.into_iter().flat_map(|op| body.props(op).iter().flatten().filter_map(|attr| attr.as_symbol())).collect()
}

fn callees_first<'a>(bodies: &[(Name, &'a Ir)]) -> Vec<(Name, &'a Ir)> {
    let mut unseen: FxHashMap<Name, &Ir> = bodies.iter().copied().collect();
    let mut pending: Vec<(Name, Option<&Ir>)> = bodies.iter().map(|&(name, _)| (name, None)).collect();
    let mut order = Vec::new();
    while let Some((name, visited)) = pending.pop() {
        if let Some(body) = visited {
            order.push((name, body));
        } else if let Some(body) = unseen.remove(&name) {
            pending.push((name, Some(body)));
            let calls = ops_where(body, |op| has(body, op, Traits::CALL));
            pending.extend(calls.into_iter().filter_map(|call| Some((callee(body, call)?, None))));
        }
    }
    order
}
