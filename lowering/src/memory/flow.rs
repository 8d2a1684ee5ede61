//! Where a memref goes within one function: into views, through branches, to its address, and out of sight.

use std::cell::RefCell;

use mg_dialects::llvm::types::ptr;
use mg_ir::{Block, EffectKind, Ir, Op, Traits, Type, TypeKind, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::is_memref;
use super::summaries::{Summaries, is_call};
use super::variables::{Variable, region_args, stored_in};

bitflags::bitflags! {
    /// What may become of a buffer.
    #[derive(Clone, Copy, Default, Eq, Hash, PartialEq)]
    pub(super) struct Fate: u16 {
        const FREED = 1;
        /// It is stored where it may outlast the function.
        const KEPT = 1 << 1;
        const RETURNED = 1 << 2;
        /// It goes on as more than a view, so that the last use of a view need not be its last.
        const ROAMS = 1 << 3;
        /// It may be what a block is passed.
        const CARRIED = 1 << 4;
        /// It lasts in a way that no memref shows: in a variable of the function, or as an address that is passed on.
        const PINNED = 1 << 5;
        /// An unknown op that ends a block may pass it anywhere.
        const LOST = 1 << 6;
        /// It may be used by an op that takes no holder, for as long as the function runs.
        const LINGERS = 1 << 7;
        /// It is claimed as a part of something else, such as a struct.
        const WRAPPED = 1 << 8;
        /// All that may happen where we cannot follow it.
        const UNSEEN = Self::ROAMS.bits() | Self::PINNED.bits() | Self::LINGERS.bits();
        /// A callee that does this takes it over.
        const TAKEN = Self::FREED.bits() | Self::KEPT.bits();
        /// In each of these cases it is for the program to free.
        const CLAIMED = Self::TAKEN.bits() | Self::RETURNED.bits();
    }
}

/// What one user does with a buffer, if that is more than to borrow it.
#[derive(Clone, Copy)]
pub(super) struct Deed {
    pub(super) op: Op,
    pub(super) fate: Fate,
    /// False for a call that may or may not take the buffer over.
    pub(super) is_sure: bool,
}

/// Whether a value of this type may be a memref, or an address in some form.
pub(super) fn may_hold_buffer(ty: Type) -> bool {
    is_memref(ty) || matches!(ty.kind(), TypeKind::Dialect { .. } | TypeKind::Opaque(_)) || is_word(ty.element())
}

fn is_word(ty: Type) -> bool {
    ty.is_integer_or_index() && ty.width().is_some_and(|bits| bits >= 64)
}

/// A value that holds a buffer: a memref, something made of its address, or a variable that it is stored in.
#[derive(Default)]
struct Holder {
    deeds: Vec<Deed>,
    next: Vec<Value>,
    own: Fate,
    /// With that of the holders that it leads to.
    fate: Fate,
}

/// The holders that some memrefs lead to.
pub(super) struct Flow {
    holders: FxHashMap<Value, Holder>,
    /// The holders that lead straight to each.
    sources: FxHashMap<Value, Vec<Value>>,
    stops: RefCell<FxHashMap<(Value, Fate), Value>>,
}

impl Flow {
    pub(super) fn new(ir: &Ir, summaries: &Summaries, starts: impl IntoIterator<Item = Value>) -> Self {
        let (mut holders, mut sources) = (FxHashMap::default(), FxHashMap::<Value, Vec<Value>>::default());
        let (mut pending, mut changed): (Vec<Value>, Vec<Value>) = (starts.into_iter().collect(), Vec::new());
        let mut variables = FxHashMap::default();
        while let Some(value) = pending.pop() {
            holders.entry(value).or_insert_with(|| {
                let holder = Step { ir, summaries, value, variables: &mut variables, holder: Holder::default() }.take();
                holder.next.iter().for_each(|&next| sources.entry(next).or_default().push(value));
                pending.extend(&holder.next);
                changed.push(value);
                holder
            });
        }
        while let Some(value) = changed.pop() {
            let fate = holders[&value].fate;
            for source in sources.get(&value).into_iter().flatten() {
                let holder = holders.get_mut(source).expect("a source is a holder");
                changed.extend((!holder.fate.contains(fate)).then_some(source));
                holder.fate |= fate;
            }
        }
        Self { holders, sources, stops: RefCell::default() }
    }

    pub(super) fn fate(&self, value: Value) -> Fate {
        self.holders[&value].fate
    }

    /// For each holder, the greatest `rank` among the users of it and of those that it leads to.
    pub(super) fn latest(&self, ir: &Ir, rank: impl Fn(Op) -> usize) -> FxHashMap<Value, usize> {
        let own = |&value: &Value| Some((ir.users(value).map(&rank).max()?, value));
        let (mut pending, mut latest): (Vec<_>, _) =
            (self.holders.keys().filter_map(own).collect(), FxHashMap::default());
        pending.sort_unstable_by_key(|&(rank, _)| rank);
        while let Some((rank, value)) = pending.pop() {
            latest.entry(value).or_insert_with(|| {
                pending.extend(self.sources.get(&value).into_iter().flatten().map(|&source| (rank, source)));
                rank
            });
        }
        latest
    }

    /// The holders that `starts` lead to, and that themselves bring a part of `wanted` on the buffer.
    pub(super) fn toward(&self, starts: &[Value], wanted: Fate) -> Vec<Value> {
        let (mut found, mut seen, mut pending) = (Vec::new(), FxHashSet::default(), starts.to_vec());
        while let Some(value) = pending.pop().map(|value| self.first_stop(value, wanted)) {
            let holder = &self.holders[&value];
            if holder.fate.intersects(wanted) && seen.insert(value) {
                found.extend(holder.own.intersects(wanted).then_some(value));
                pending.extend(&holder.next);
            }
        }
        found
    }

    /// The deeds that bring a part of `wanted` on what `starts` hold, each with the value that it takes.
    pub(super) fn deeds(&self, starts: &[Value], wanted: Fate) -> Vec<(Value, Deed)> {
        let of = |value: Value| self.holders[&value].deeds.iter().map(move |&deed| (value, deed));
        self.toward(starts, wanted).into_iter().flat_map(of).filter(|(_, deed)| deed.fate.intersects(wanted)).collect()
    }

    /// Whether an op in `block` brings a part of `wanted` on the very buffer that `value` holds. So may one that takes its
    /// address within something else, where no test could find it.
    pub(super) fn surely_takes(&self, ir: &Ir, value: Value, block: Block, wanted: Fate) -> bool {
        let mut views = vec![value];
        while let Some(view) = views.pop() {
            let Holder { deeds, next, .. } = &self.holders[&view];
            if deeds.iter().any(|deed| deed.is_sure && deed.fate.intersects(wanted) && ir.block(deed.op) == Some(block))
            {
                return true;
            }
            views.extend(
                next.iter().filter(|&&next| {
                    ir.viewed(next).is_some_and(|(source, _)| source == view) && is_memref(ir.ty(next))
                }),
            );
        }
        self.deeds(&[value], Fate::WRAPPED).iter().any(|(_, deed)| deed.fate.intersects(wanted))
    }

    /// Skips the holders that only lead on to one other, and remembers that for the next buffer that joins the chain.
    fn first_stop(&self, mut value: Value, wanted: Fate) -> Value {
        let (mut stops, mut skipped) = (self.stops.borrow_mut(), Vec::new());
        let stop = loop {
            let holder = &self.holders[&value];
            let mut ways = holder.next.iter().filter(|next| self.holders[next].fate.intersects(wanted));
            match (stops.get(&(value, wanted)), ways.next(), ways.next()) {
                (Some(&known), ..) => break known,
                (_, Some(&next), None) if !holder.own.intersects(wanted) => {
                    skipped.push(std::mem::replace(&mut value, next))
                }
                _ => break value,
            }
        };
        stops.extend(skipped.into_iter().map(|value| ((value, wanted), stop)));
        stop
    }
}

/// What the users of one holder do with it.
struct Step<'a> {
    ir: &'a Ir,
    summaries: &'a Summaries,
    value: Value,
    /// What is known of each allocation that a holder is stored in.
    variables: &'a mut FxHashMap<Value, Option<Variable>>,
    holder: Holder,
}

impl Step<'_> {
    fn take(mut self) -> Holder {
        let (ir, value) = (self.ir, self.value);
        if let Some(Some(variable)) = self.variables.get(&value) {
            self.holder.next.extend(variable.loads.iter().filter(|&&load| may_hold_buffer(ir.ty(load))));
            return self.holder;
        }
        if ir.producer(value).is_none() {
            self.holder.own = Fate::CARRIED;
        }
        let is_wrapped = !(is_memref(ir.ty(value)) || is_word(ir.ty(value)) || ir.ty(value) == ptr());
        for (op, operand) in ir.uses(value) {
            let (mut fate, is_sure) =
                if is_call(ir, op) { self.call(op, operand) } else { (self.follow(op, operand), true) };
            fate.set(Fate::WRAPPED, is_wrapped && fate.intersects(Fate::CLAIMED));
            self.holder.deeds.extend((!fate.is_empty()).then_some(Deed { op, fate, is_sure }));
            self.holder.own |= fate;
        }
        Holder { fate: self.holder.own, ..self.holder }
    }

    fn follow(&mut self, op: Op, operand: usize) -> Fate {
        let (ir, is_address) = (self.ir, !is_memref(self.ir.ty(self.value)));
        let passed = if is_address { Fate::ROAMS | Fate::PINNED } else { Fate::ROAMS };
        let (places, effects) = (stored_in(ir, op, operand), || ir.effects_on(op, operand));
        match ir.opcode(op).name() {
            _ if effects().any(|kind| kind == EffectKind::Free) => Fate::FREED,
            // It has no declaration that could say so.
            "bufferization.dealloc" if !is_address => Fate::FREED,
            _ if !places.is_empty() => places.into_iter().fold(Fate::empty(), |fate, place| fate | self.store(place)),
            _ if ir.has(op, Traits::RETURNS) => Fate::RETURNED,
            _ if ir.def(op).is_unknown() && ir.next(op).is_none() || ir.has(op, Traits::OPAQUE_BRANCH) => Fate::LOST,
            // It may also start work that uses the buffer later.
            _ if ir.def(op).is_unknown() => self.give(op, may_hold_buffer) | Fate::UNSEEN,
            _ if !ir.successors(op).is_empty() => {
                let params = ir.successors(op).iter().rev().flat_map(|&block| ir.args(block).iter().rev());
                self.holder.next.extend(params.copied().nth(ir.operands(op).len() - operand - 1));
                passed
            }
            _ if ir.has(op, Traits::TERMINATOR) => match ir.parent(op) {
                Some(parent) if ir.def(parent).is_unknown() => Fate::LOST,
                Some(parent) if is_address && ir.has(parent, Traits::STRUCTURED) => self.spread(parent),
                // A reduction may combine it again, or give it as a result of the loop.
                _ if matches!(ir.opcode(op).name(), "scf.reduce" | "scf.reduce.return") => {
                    let reduce = if ir.regions(op).is_empty() { ir.parent(op) } else { Some(op) };
                    let results = reduce.and_then(|op| ir.parent(op)).into_iter().flat_map(|op| ir.results(op));
                    let places = reduce.into_iter().flat_map(|op| region_args(ir, op)).chain(results);
                    self.holder.next.extend(places.filter(|&next| ir.ty(next) == ir.ty(self.value)));
                    Fate::UNSEEN
                }
                Some(parent) if ir.has(parent, Traits::TRANSPARENT) && ir.regions(op).is_empty() => {
                    self.hand_to(parent, ir.operands(op).len() - operand);
                    passed
                }
                _ => Fate::KEPT,
            },
            _ if ir.has(op, Traits::TRANSPARENT) => {
                self.hand_to(op, ir.operands(op).len() - operand);
                passed
            }
            _ if is_address && ir.has(op, Traits::STRUCTURED) => self.spread(op),
            _ if effects().any(EffectKind::is_view) => match ir.result(op, 0) {
                view if !is_address && is_memref(ir.ty(view)) => {
                    self.holder.next.push(view);
                    Fate::empty()
                }
                _ => self.give(op, may_hold_buffer),
            },
            _ if !ir.has(op, Traits::PURE) || effects().next().is_some() => Fate::empty(),
            // An `index` that a view or a question takes is a size or an offset.
            _ if ir.def(op).effects.is_some() && ir.ty(self.value) == Type::INDEX => Fate::empty(),
            _ if !is_address && ir.result_types(op).all(is_memref) => {
                self.holder.next.extend(ir.results(op));
                Fate::empty()
            }
            _ => self.give(op, may_hold_buffer),
        }
    }

    /// The results of `op` of some types may hold the buffer too.
    fn give(&mut self, op: Op, may_hold: impl Fn(Type) -> bool) -> Fate {
        let before = self.holder.next.len();
        self.holder.next.extend(self.ir.results(op).filter(|&result| may_hold(self.ir.ty(result))));
        if self.holder.next.len() > before { Fate::ROAMS } else { Fate::empty() }
    }

    /// What an op with regions carries comes last among its operands, its results and the arguments of its regions.
    fn hand_to(&mut self, op: Op, from_end: usize) {
        let ir = self.ir;
        let args = ir.regions(op).iter().filter_map(|&region| ir.entry(region)).map(|entry| ir.args(entry));
        let params = args.filter_map(|args| args.len().checked_sub(from_end).map(|at| args[at]));
        let result = ir.results(op).len().checked_sub(from_end).map(|at| ir.result(op, at));
        self.holder.next.extend(params.chain(result).filter(|&next| ir.ty(next) == ir.ty(self.value)));
    }

    fn call(&mut self, op: Op, operand: usize) -> (Fate, bool) {
        let (treatment, is_defined) = self.summaries.of_operand(self.ir, op, operand);
        // A function that we cannot see is not taken to give an address as a number, but it may leave one somewhere.
        let may_hold = |ty: Type| may_hold_buffer(ty) && (is_defined || !is_word(ty.element()));
        let is_left = !is_defined && !is_memref(self.ir.ty(self.value)) && !treatment.fate.intersects(Fate::TAKEN);
        let given = if treatment.fate.contains(Fate::RETURNED) { self.give(op, may_hold) } else { Fate::empty() };
        let left = if is_left { Fate::ROAMS | Fate::LINGERS } else { Fate::empty() };
        (treatment.fate & (Fate::TAKEN | Fate::LOST | Fate::LINGERS) | given | left, treatment.is_sure)
    }

    /// An address may come out of a structured op as an element of anything that it writes.
    fn spread(&mut self, op: Op) -> Fate {
        let ir = self.ir;
        let rooms = ir.operands(op).iter().filter(|&&room| is_memref(ir.ty(room)) && is_word(ir.ty(room).element()));
        self.holder.next.extend(region_args(ir, op).filter(|&arg| may_hold_buffer(ir.ty(arg))));
        rooms.fold(self.give(op, may_hold_buffer) | Fate::ROAMS | Fate::PINNED, |fate, &room| fate | self.store(room))
    }

    fn store(&mut self, target: Value) -> Fate {
        let room = self.ir.under_views(target);
        let Some(variable) = self.variables.entry(room).or_insert_with(|| Variable::new(self.ir, self.summaries, room))
        else {
            return Fate::KEPT;
        };
        self.holder.next.push(room);
        Fate::ROAMS | Fate::PINNED | if variable.is_lent { Fate::LINGERS } else { Fate::empty() }
    }
}
