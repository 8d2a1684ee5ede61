//! Gives kernels their buffers on the device.
//!
//! Each block is followed in order, with a *mirror* on the device for each buffer that a kernel has used. A copy is made
//! only when the side that needs the data has a stale one, so buffers stay on the device between kernels. A loop that
//! touches memory only through kernels counts as one kernel, so they stay there between its rounds too.

use mg_dialects::memref::layout::has_identity_layout;
use mg_ir::rt::{Editor, Place, Sketch, Traits};
use mg_ir::{Attr, Block, DYNAMIC, Loc, Op, Type, TypeKind, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::aliasing::{Aliases, Footprint, buffer, is_memref, view_op};
use crate::overlap::assert_apart;
use crate::walks::{captures, ops_under};

/// Points the loops `kernels` at mirrors of their buffers, and keeps those and the buffers in step.
pub(crate) fn mirror_buffers(ir: &mut Editor, kernels: FxHashSet<Op>) {
    let blocks: Vec<Block> = ir.roots().iter().flat_map(|&root| ir.blocks(root)).collect();
    let mut offloader = Offloader::new(ir, kernels);
    blocks.into_iter().for_each(|block| offloader.block(block));
}

/// Whether `value` is a memref, and not plainly one that the program has itself put on the device.
fn is_on_host(ir: &mg_ir::Ir, value: Value) -> bool {
    is_memref(ir, value) && ir.producer(buffer(ir, value)).is_none_or(|op| ir.opcode(op).name() != "gpu.alloc")
}

struct Offloader<'a, 'ir> {
    ir: &'a mut Editor<'ir>,
    kernels: FxHashSet<Op>,
    /// The kernels, and the ops around them.
    holders: FxHashSet<Op>,
    aliases: Aliases,
}

struct Mirror {
    host: Value,
    device: Value,
    /// Which of the two has fallen behind the other.
    stale: Option<Side>,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Host,
    Device,
}

impl<'a, 'ir> Offloader<'a, 'ir> {
    fn new(ir: &'a mut Editor<'ir>, kernels: FxHashSet<Op>) -> Self {
        let holders =
            kernels.iter().flat_map(|&kernel| std::iter::successors(Some(kernel), |&op| ir.parent(op))).collect();
        Self { aliases: Aliases::new(ir), ir, kernels, holders }
    }

    fn block(&mut self, block: Block) {
        let ops: Vec<Op> = self.ir.ops(block).collect();
        if !ops.iter().any(|op| self.holders.contains(op)) {
            return;
        }
        let (mut mirrors, mut blank) = (Vec::new(), FxHashSet::default());
        for op in ops {
            let inside = ops_under(self.ir, self.ir.regions(op));
            let footprint = Footprint::of(self.ir, inside.iter().copied().chain([op]));
            if let Some(kernels) = self.device_work(op, &inside, &footprint) {
                self.on_device(op, &kernels, &mut mirrors, &blank);
            } else {
                self.on_host(op, &footprint, &mut mirrors);
                let inner = self.ir.regions(op).iter().flat_map(|&region| self.ir.blocks(region));
                inner.collect::<Vec<_>>().into_iter().for_each(|block| self.block(block));
            }
            footprint.buffers.iter().for_each(|(buffer, _)| _ = blank.remove(buffer));
            blank.extend(
                self.ir.results(op).filter(|_| matches!(self.ir.opcode(op).name(), "memref.alloc" | "memref.alloca")),
            );
        }
        let Some(last) = self.ir.last_op(block) else { return };
        let place = if self.ir.def(last).traits.contains(Traits::TERMINATOR) || self.ir.def(last).is_unknown() {
            Place::Before(last)
        } else {
            Place::End(block)
        };
        for mut mirror in mirrors {
            let is_local = self.ir.producer(mirror.host).is_some_and(|op| self.ir.block(op) == Some(block))
                && self.ir.outgoing(block).is_empty();
            if !(is_local && self.aliases.is_private(mirror.host)) {
                self.refresh(&mut mirror, Side::Host, place, self.ir.loc(last));
            }
            self.ir.add(place, self.ir.loc(last), Sketch::new("gpu.dealloc", &[&[], &[mirror.device]], &[]));
        }
    }

    /// The kernels that `op` is or holds, if it touches memory only through those, and their buffers can stay put meanwhile.
    fn device_work(&self, op: Op, inside: &[Op], footprint: &Footprint) -> Option<Vec<Op>> {
        if self.kernels.contains(&op) {
            return Some(vec![op]);
        }
        let ir = &**self.ir;
        let is_hosted = |&&op: &&Op| {
            !std::iter::successors(ir.parent(op), |&outer| ir.parent(outer)).any(|outer| self.kernels.contains(&outer))
        };
        let hosted = Footprint::of(
            ir,
            self.holders.contains(&op).then(|| inside.iter().filter(is_hosted).copied().chain([op]))?,
        );
        let outside: FxHashSet<Value> = captures(ir, op).into_iter().map(|value| buffer(ir, value)).collect();
        let is_apart = hosted.buffers.is_empty()
            && !hosted.is_opaque
            && footprint.buffers.iter().all(|(buffer, _)| outside.contains(buffer));
        (is_apart && self.aliases.conflicts(footprint).is_empty())
            .then(|| inside.iter().copied().filter(|op| self.kernels.contains(op)).collect())
    }

    fn on_device(&mut self, op: Op, kernels: &[Op], mirrors: &mut Vec<Mirror>, blank: &FxHashSet<Value>) {
        let (place, loc, inside) = (Place::Before(op), self.ir.loc(op), ops_under(self.ir, self.ir.regions(op)));
        let used: Vec<Value> = kernels
            .iter()
            .flat_map(|&kernel| captures(self.ir, kernel))
            .filter(|&value| is_on_host(self.ir, value))
            .collect();
        let (mut footprint, outside): (_, FxHashSet<Value>) = (
            Footprint::of(self.ir, inside.iter().copied()),
            used.iter().map(|&value| buffer(self.ir, value)).collect(),
        );
        footprint.buffers.retain(|(buffer, _)| outside.contains(buffer));
        for &value in &used {
            let whole = buffer(self.ir, value);
            footprint
                .buffers
                .extend(footprint.buffers.iter().all(|&(known, _)| known != whole).then_some((whole, false)));
        }
        self.check_overlap(op, &inside, &footprint);
        for mirror in mirrors.iter_mut() {
            if footprint
                .buffers
                .iter()
                .any(|&(buffer, _)| buffer != mirror.host && self.aliases.may_alias(buffer, mirror.host))
            {
                self.refresh(mirror, Side::Host, place, loc);
            }
        }
        for &(host, _) in &footprint.buffers {
            if mirrors.iter().all(|mirror| mirror.host != host) {
                let device = self.allocate("gpu.alloc", host, place, loc);
                mirrors.push(Mirror { host, device, stale: (!blank.contains(&host)).then_some(Side::Device) });
            }
            mirrors
                .iter_mut()
                .filter(|mirror| mirror.host == host)
                .for_each(|mirror| self.refresh(mirror, Side::Device, place, loc));
        }
        for &kernel in kernels {
            let mut known: FxHashMap<Value, Value> = mirrors
                .iter()
                .filter(|mirror| outside.contains(&mirror.host))
                .map(|mirror| (mirror.host, mirror.device))
                .collect();
            for value in
                captures(self.ir, kernel).into_iter().filter(|&value| is_on_host(self.ir, value)).collect::<Vec<_>>()
            {
                self.view_on_device(value, kernel, &mut known);
            }
            for user in ops_under(self.ir, self.ir.regions(kernel)) {
                for (at, operand) in self.ir.operands(user).to_vec().into_iter().enumerate() {
                    known.get(&operand).into_iter().for_each(|&device| self.ir.set_operand(user, at, device));
                }
            }
        }
        let written: Vec<Value> =
            footprint.buffers.iter().filter(|(_, writes)| *writes).map(|&(buffer, _)| buffer).collect();
        for mirror in mirrors {
            if written.contains(&mirror.host) {
                mirror.stale = Some(Side::Host);
            } else if written.iter().any(|&buffer| self.aliases.may_alias(buffer, mirror.host)) {
                mirror.stale = Some(Side::Device);
            }
        }
    }

    /// Buffers that are the same memory get separate mirrors. No round of a parallel loop depends on another, so that
    /// shows only if a round reads or writes one after writing the other. Then the program checks that they are apart.
    fn check_overlap(&mut self, op: Op, inside: &[Op], footprint: &Footprint) {
        let ir = &**self.ir;
        let touches = |&&op: &&Op| !Footprint::of(ir, [op]).buffers.is_empty();
        let writes = |&&op: &&Op| Footprint::of(ir, [op]).buffers.iter().any(|&(_, writes)| writes);
        let mut rest = inside.iter().filter(touches).skip_while(|op| !writes(op));
        if rest.next().is_some_and(|&first| ir.parent(first) == Some(op)) && rest.next().is_none() {
            return;
        }
        let (place, loc) = (Place::Before(op), ir.loc(op));
        for (a, b) in self.aliases.conflicts(footprint) {
            assert_apart(self.ir, place, loc, [a, b]);
        }
    }

    /// Adds to `known` the same view as `value`, of the mirror of its buffer.
    fn view_on_device(&mut self, value: Value, kernel: Op, known: &mut FxHashMap<Value, Value>) {
        let chain = std::iter::successors(Some(value), |&value| Some(self.ir.operands(view_op(self.ir, value)?)[0]));
        let views: Vec<Op> =
            chain.take_while(|value| !known.contains_key(value)).filter_map(|value| self.ir.producer(value)).collect();
        for view in views.into_iter().rev() {
            let mut operands = self.ir.operands(view).to_vec();
            operands[0] = known[&operands[0]];
            let copy = self.ir.add_like(Place::Before(kernel), None, view, &operands);
            known.insert(self.ir.result(view, 0), self.ir.result(copy, 0));
        }
    }

    fn on_host(&mut self, op: Op, footprint: &Footprint, mirrors: &mut Vec<Mirror>) {
        let (place, loc) = (Place::Before(op), self.ir.loc(op));
        let freed = mirrors.iter().position(|mirror| {
            self.ir.opcode(op).name() == "memref.dealloc" && buffer(self.ir, self.ir.operands(op)[0]) == mirror.host
        });
        if let Some(Mirror { device, .. }) = freed.map(|at| mirrors.remove(at)) {
            self.ir.add(place, loc, Sketch::new("gpu.dealloc", &[&[], &[device]], &[]));
        }
        for mirror in mirrors {
            let is_exposed = footprint.is_opaque && !self.aliases.is_private(mirror.host);
            let touching = footprint.buffers.iter().filter(|&&(buffer, _)| self.aliases.may_alias(buffer, mirror.host));
            if let Some(writes) = touching.map(|&(_, writes)| writes).chain(is_exposed.then_some(true)).max() {
                self.refresh(mirror, Side::Host, place, loc);
                mirror.stale = mirror.stale.or(writes.then_some(Side::Device));
            }
        }
    }

    /// Brings one side of `mirror` up to date. The device takes only whole rows, so a strided buffer goes by way of a plain one.
    fn refresh(&mut self, mirror: &mut Mirror, side: Side, place: Place, loc: Loc) {
        if mirror.stale.take_if(|stale| *stale == side).is_none() {
            return;
        }
        let staging = (!has_identity_layout(self.ir.ty(mirror.host)))
            .then(|| self.allocate("memref.alloc", mirror.host, place, loc));
        let (host, device, near) = ([mirror.host], [mirror.device], [staging.unwrap_or(mirror.host)]);
        let mut steps: Vec<(&str, Vec<&[Value]>)> = match side {
            Side::Device => vec![("memref.copy", vec![&host, &near]), ("gpu.memcpy", vec![&[], &device, &near])],
            Side::Host => vec![("gpu.memcpy", vec![&[], &near, &device]), ("memref.copy", vec![&near, &host])],
        };
        steps.push(("memref.dealloc", vec![&near]));
        for (name, operands) in steps.into_iter().filter(|(name, _)| staging.is_some() || *name == "gpu.memcpy") {
            self.ir.add(place, loc, Sketch::new(name, &operands, &[]));
        }
    }

    /// A new row-major buffer with the sizes of `like`, from `gpu.alloc` or `memref.alloc`.
    fn allocate(&mut self, name: &str, like: Value, place: Place, loc: Loc) -> Value {
        let (ty, mut sizes) = (self.ir.ty(like), Vec::new());
        for (dim, _) in (0..).zip(ty.shape().unwrap_or_default()).filter(|(_, size)| **size == DYNAMIC) {
            let attrs = &[("value", Attr::int(Type::INDEX, dim))];
            let dim = self.value(place, loc, Sketch { attrs, ..Sketch::new("arith.constant", &[], &[Type::INDEX]) });
            sizes.push(self.value(place, loc, Sketch::new("memref.dim", &[&[like], &[dim]], &[Type::INDEX])));
        }
        let plain = Type::new(TypeKind::MemRef { shape: ty.shape(), element: ty.element(), layout: None, space: None });
        let groups: [&[Value]; 2] = if name == "gpu.alloc" { [&[], &sizes] } else { [&sizes, &[]] };
        self.value(place, loc, Sketch::new(name, &groups, &[plain]))
    }

    fn value(&mut self, place: Place, loc: Loc, sketch: Sketch) -> Value {
        let op = self.ir.add(place, loc, sketch);
        self.ir.result(op, 0)
    }
}
