//! Gives kernels their buffers on the device.
//!
//! Each block is followed in order, with a *mirror* on the device for each buffer that a kernel has used. A copy is made
//! only when the side that needs the data has a stale one, so buffers stay on the device between kernels. A loop that
//! touches memory only through kernels counts as one kernel, so they stay there between its rounds too.

use mg_dialects::memref::layout::{has_identity_layout, space};
use mg_dialects::ops::mg_offload;
use mg_ir::{Block, Editor, EffectKind, Ir, Op, Place, Region, Traits, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Result;
use crate::aliasing::{Aliases, BufferSet, Footprint, is_memref};
use crate::coverage::covered;
use crate::offload::is_scheduled;
use crate::transfers::{Cursor, Mirror, WriteBack};
use crate::views::view_op;

/// Points the loops `kernels` at mirrors of their buffers, and keeps those and the buffers in step.
///
/// `passes_device_memory` says whether a memref that comes from elsewhere may be on the device already.
pub(crate) fn mirror_buffers(ir: &mut Editor, kernels: FxHashSet<Op>, passes_device_memory: bool) -> Result<()> {
    let mut holders = FxHashSet::default();
    for &kernel in &kernels {
        let mut around = std::iter::successors(Some(kernel), |&op| ir.parent(op));
        around.all(|op| holders.insert(op));
    }
    let offloader = Offloader { aliases: Aliases::new(ir), kernels, holders, passes_device_memory };
    offloader.regions(ir, ir.roots().to_vec())
}

struct Offloader {
    aliases: Aliases,
    kernels: FxHashSet<Op>,
    /// The kernels, and the ops around them.
    holders: FxHashSet<Op>,
    passes_device_memory: bool,
}

/// An op of a block, with all inside it.
struct Step {
    op: Op,
    footprint: Footprint,
    /// The kernels that it is or holds, if it is work for the device alone.
    kernels: Vec<Op>,
}

impl Offloader {
    fn regions(&self, ir: &mut Editor, regions: Vec<Region>) -> Result<()> {
        let blocks: Vec<Block> = regions.into_iter().flat_map(|region| ir.blocks(region)).collect();
        blocks.into_iter().try_for_each(|block| self.block(ir, block))
    }

    fn block(&self, ir: &mut Editor, block: Block) -> Result<()> {
        if !ir.ops(block).any(|op| self.holders.contains(&op)) {
            return Ok(());
        }
        let steps: Vec<Step> = ir.ops(block).map(|op| self.step(ir, op)).collect();
        let mut mirrors = Mirrors::new(self, self.partly_written(ir, &steps));
        for Step { op, footprint, kernels } in steps {
            if kernels.is_empty() {
                mirrors.before_host(&mut Cursor::before(ir, op), op, &footprint)?;
                self.regions(ir, ir.regions(op).to_vec())?;
            } else {
                mirrors.around_device(&mut Cursor::before(ir, op), op, &footprint, &kernels)?;
            }
            footprint.all().for_each(|buffer| _ = mirrors.blank.remove(&buffer));
            let is_blank = |&result: &Value| ir.has(op, Traits::UNINITIALIZED) && ir.allocator(result).is_some();
            mirrors.blank.extend(ir.results(op).filter(is_blank));
        }
        let last = ir.last_op(block).expect("it holds a kernel");
        let is_end = ir.has(last, Traits::TERMINATOR) || !ir.is_declared(last);
        let place = if is_end { Place::Before(last) } else { Place::End(block) };
        mirrors.finish(&mut Cursor { loc: ir.loc(last), ir, place }, block)
    }

    fn step(&self, ir: &Ir, op: Op) -> Step {
        let (views, mut kernels, mut hosted) = (&self.aliases.views, Vec::new(), Vec::new());
        let mut footprint = Footprint::under(ir, views, op);
        if !self.holders.contains(&op) {
            return Step { op, footprint, kernels };
        }
        self.divide(ir, op, &mut kernels, &mut hosted);
        let outside: FxHashSet<Value> =
            ir.captures(ir.regions(op)).into_iter().map(|value| views.buffer(value)).collect();
        let used: FxHashSet<Value> = used_by(ir, &kernels).map(|value| views.buffer(value)).collect();
        // The buffers of a loop must be able to stay put while it runs.
        let hosted = Footprint::of(ir, views, hosted);
        let is_apart = hosted.buffers.is_empty() && !hosted.is_opaque && used.is_subset(&outside);
        footprint.buffers.retain(|&(buffer, _)| space(ir.ty(buffer)) != Some(crate::SHARED.into()));
        if self.kernels.contains(&op) || is_apart && !self.aliases.has_conflict(&footprint) {
            footprint.buffers.retain(|(buffer, _)| used.contains(buffer));
        } else {
            kernels.clear();
        }
        Step { op, footprint, kernels }
    }

    /// Sorts `op` and those inside it into kernels and ops that the host runs.
    fn divide(&self, ir: &Ir, op: Op, kernels: &mut Vec<Op>, hosted: &mut Vec<Op>) {
        if self.kernels.contains(&op) {
            return kernels.push(op);
        }
        hosted.push(op);
        let inside = ir.regions(op).iter().flat_map(|&region| ir.blocks(region)).flat_map(|block| ir.ops(block));
        inside.for_each(|op| self.divide(ir, op, kernels, hosted));
    }

    /// The buffers from elsewhere of which the device may write some elements and not others.
    fn partly_written(&self, ir: &Ir, steps: &[Step]) -> FxHashSet<Value> {
        let mut found = FxHashSet::default();
        for Step { op, footprint, .. } in steps.iter().filter(|it| !it.kernels.is_empty() && !is_scheduled(ir, it.op)) {
            let whole = if self.kernels.contains(op) { covered(ir, &self.aliases.views, *op) } else { <_>::default() };
            found.extend(
                footprint.written().filter(|&buffer| !self.aliases.is_allocated(buffer) && !whole.contains(&buffer)),
            );
        }
        found
    }
}

/// The memrefs that `kernels` use from outside.
fn used_by(ir: &Ir, kernels: &[Op]) -> impl Iterator<Item = Value> {
    kernels.iter().flat_map(|&kernel| ir.captures(ir.regions(kernel))).filter(|&value| is_memref(ir, value))
}

/// The mirrors of one block, at some point in it.
struct Mirrors<'a> {
    offloader: &'a Offloader,
    partly_written: FxHashSet<Value>,
    /// By their buffers, which are also listed in the order in which they got one.
    mirrors: FxHashMap<Value, Mirror>,
    order: Vec<Value>,
    /// For a buffer or a view of it, the same on the device.
    on_device: FxHashMap<Value, Value>,
    /// The buffers whose mirrors are up to date, and those that are themselves behind.
    current: BufferSet<'a>,
    behind: BufferSet<'a>,
    /// Those that hold nothing yet.
    blank: FxHashSet<Value>,
}

impl<'a> Mirrors<'a> {
    fn new(offloader: &'a Offloader, partly_written: FxHashSet<Value>) -> Self {
        let [current, behind] = [(); 2].map(|()| BufferSet::new(&offloader.aliases));
        let (mirrors, order, on_device, blank) = <_>::default();
        Self { offloader, partly_written, mirrors, order, on_device, current, behind, blank }
    }

    fn before_host(&mut self, at: &mut Cursor, op: Op, footprint: &Footprint) -> Result<()> {
        let freed: Vec<Value> = at
            .ir
            .affected(op, EffectKind::Free)
            .filter(|&value| is_memref(at.ir, value))
            .map(|value| self.offloader.aliases.views.buffer(value))
            .collect();
        // An op that does more than free may first need the elements.
        if at.ir.effects(op).any(|effect| effect.kind != EffectKind::Free) {
            self.download(at, freed.clone())?;
        }
        freed.into_iter().try_for_each(|buffer| self.free(at, buffer))?;
        if footprint.is_opaque {
            self.download(at, self.behind.exposed().collect())?;
            self.forget(self.current.exposed().collect());
        }
        footprint.all().try_for_each(|buffer| self.download(at, self.behind.like(buffer).collect()))?;
        footprint.written().for_each(|buffer| self.forget(self.current.like(buffer).collect()));
        Ok(())
    }

    fn around_device(&mut self, at: &mut Cursor, op: Op, footprint: &Footprint, kernels: &[Op]) -> Result<()> {
        let views = &self.offloader.aliases.views;
        footprint.all().try_for_each(|buffer| self.download(at, self.behind.others_like(buffer).collect()))?;
        let is_on_host = |&value: &Value| views.device_allocation(at.ir, value).is_none();
        let used: Vec<Value> = used_by(at.ir, kernels).filter(is_on_host).collect();
        let touched: Vec<Value> = footprint.all().filter(is_on_host).collect();
        touched.iter().try_for_each(|&buffer| self.add(at, buffer))?;
        used.iter().try_for_each(|&value| self.add(at, views.buffer(value)))?;
        for buffer in touched {
            if !self.current.contains(buffer) && !self.blank.contains(&buffer) {
                self.mirror(buffer).upload(at)?;
            }
            self.current.insert(buffer);
        }
        let inside: FxHashSet<Op> = at.ir.ops_under(at.ir.regions(op)).into_iter().collect();
        used.into_iter().try_for_each(|value| self.add_view(at, value, &inside))?;
        for user in kernels.iter().flat_map(|&kernel| at.ir.ops_under(at.ir.regions(kernel))).collect::<Vec<_>>() {
            at.ir.map_operands(user, |operand| self.on_device.get(&operand).copied().unwrap_or(operand))?;
        }
        footprint.written().for_each(|buffer| self.forget(self.current.others_like(buffer).collect()));
        for buffer in footprint.written().filter(|buffer| self.mirrors.contains_key(buffer)) {
            self.current.insert(buffer);
            self.behind.insert(buffer);
        }
        Ok(())
    }

    /// Frees them all. What only `block` can see need not come back.
    fn finish(mut self, at: &mut Cursor, block: Block) -> Result<()> {
        for buffer in std::mem::take(&mut self.order) {
            let is_local = at.ir.producer(buffer).is_some_and(|op| at.ir.block(op) == Some(block))
                && at.ir.outgoing(block).is_empty();
            if !(is_local && self.offloader.aliases.is_private(buffer)) {
                self.download(at, vec![buffer])?;
            }
            self.free(at, buffer)?;
        }
        Ok(())
    }

    fn mirror(&mut self, buffer: Value) -> &mut Mirror {
        self.mirrors.get_mut(&buffer).expect("a kernel has used it")
    }

    /// Gives `buffer` a mirror, unless it has one.
    fn add(&mut self, at: &mut Cursor, buffer: Value) -> Result<()> {
        if self.mirrors.contains_key(&buffer) {
            return Ok(());
        }
        let may_be_on_device = self.offloader.passes_device_memory
            && has_identity_layout(at.ir.ty(buffer))
            && !self.offloader.aliases.is_global(buffer);
        let write_back = match self.partly_written.contains(&buffer) {
            true if may_be_on_device => WriteBack::ChangesByDriver,
            true => WriteBack::Changes,
            false => WriteBack::All,
        };
        let mirror = Mirror::new(at, buffer, write_back)?;
        self.on_device.insert(buffer, mirror.device);
        self.mirrors.insert(buffer, mirror);
        self.order.push(buffer);
        Ok(())
    }

    /// Makes the same view as `value` of the mirror of its buffer. Those that keep the base take one step, however many
    /// they took; any other op is repeated. One that is made `inside` a loop stays there.
    fn add_view(&mut self, at: &mut Cursor, value: Value, inside: &FxHashSet<Op>) -> Result<()> {
        let views = &self.offloader.aliases.views;
        let source = |&view: &Value| Some(view_op(at.ir, view).filter(|_| !views.of(view).keeps_base)?.1);
        let missing: Vec<Value> =
            std::iter::successors(Some(value), source).take_while(|view| !self.on_device.contains_key(view)).collect();
        for view in missing.into_iter().rev() {
            let (op, source) = view_op(at.ir, view).expect("each buffer has its mirror");
            let place = at.ir.next(op).filter(|_| inside.contains(&op)).map_or(at.place, Place::Before);
            let device = if views.of(view).keeps_base {
                let same = mg_offload::SameViewOp::build(view, self.on_device[&views.buffer(view)]);
                at.ir.insert(place, at.loc, same)?.op()
            } else {
                at.ir.clone_op(
                    place,
                    op,
                    |operand| if operand == source { self.on_device[&source] } else { operand },
                )?
            };
            self.on_device.insert(view, at.ir.result(device, 0));
        }
        Ok(())
    }

    /// Brings those of `buffers` up to date that are behind.
    fn download(&mut self, at: &mut Cursor, buffers: Vec<Value>) -> Result<()> {
        for buffer in buffers {
            if self.behind.remove(buffer) {
                self.mirror(buffer).download(at)?;
            }
        }
        Ok(())
    }

    /// Notes that the mirrors of `buffers` are stale.
    fn forget(&mut self, buffers: Vec<Value>) {
        buffers.into_iter().for_each(|buffer| _ = self.current.remove(buffer));
    }

    fn free(&mut self, at: &mut Cursor, buffer: Value) -> Result<()> {
        self.current.remove(buffer);
        self.behind.remove(buffer);
        self.mirrors.remove(&buffer).map_or(Ok(()), |mirror| mirror.free(at))
    }
}
