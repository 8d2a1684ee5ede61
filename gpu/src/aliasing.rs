//! Which buffers an op reads and writes, and which of them may be the same memory.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use mg_ir::{Attr, Effect, EffectKind, Ir, Op, Origin, Region, Traits, TypeKind, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::views::{Views, is_ranked_memref, viewed_by};

pub(crate) fn is_memref(ir: &Ir, value: Value) -> bool {
    matches!(ir.ty(value).kind(), TypeKind::MemRef { .. })
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Access {
    /// It only asks about sizes, or makes a view.
    None,
    Read,
    Write,
    /// It lets the memref go where this analysis does not follow.
    Escape,
}

/// What `op` does with the memref at this position among its operands.
fn access(ir: &Ir, op: Op, operand: usize) -> Access {
    let gives_view = || viewed_by(ir, op).is_some() && is_ranked_memref(ir.ty(ir.result(op, 0)));
    let access = |kind| match kind {
        EffectKind::Read => Access::Read,
        EffectKind::Write | EffectKind::Free => Access::Write,
        EffectKind::Inspect => Access::None,
        _ if gives_view() => Access::None,
        _ => Access::Escape,
    };
    ir.effects_on(op, operand).map(access).max().unwrap_or(Access::Escape)
}

/// Whether `op` itself may touch memory that is not a memref among its operands.
pub(crate) fn is_opaque(ir: &Ir, op: Op) -> bool {
    let is_followed =
        |effect: Effect| !effect.is_unbounded() && ir.targets(op, effect).iter().all(|&target| is_memref(ir, target));
    let allocates_other = || ir.results(op).any(|result| ir.allocator(result).is_some() && !is_memref(ir, result));
    let is_declared = ir.lists_effects(op) && !ir.has(op, Traits::ISOLATED);
    let is_known = is_declared && ir.effects(op).all(is_followed) && !allocates_other();
    !(is_known || ir.has(op, Traits::PURE) || ir.has(op, Traits::TRANSPARENT))
}

/// The memrefs among the operands of `op`, each with what it does to that.
pub(crate) fn accesses(ir: &Ir, op: Op) -> impl Iterator<Item = (Value, Access)> {
    let memrefs = ir.operands(op).iter().enumerate().filter(|&(_, &value)| is_memref(ir, value));
    memrefs.map(move |(at, &value)| (value, access(ir, op, at)))
}

/// The buffers that some ops use, in order, each with whether it may be written.
#[derive(Default)]
pub(crate) struct Footprint {
    pub buffers: Vec<(Value, bool)>,
    pub is_opaque: bool,
}

impl Footprint {
    pub(crate) fn of(ir: &Ir, views: &Views, ops: impl IntoIterator<Item = Op>) -> Self {
        let (mut footprint, mut places) = (Self::default(), FxHashMap::default());
        for op in ops {
            footprint.is_opaque |= is_opaque(ir, op);
            for (value, access) in accesses(ir, op).filter(|&(_, access)| access != Access::None) {
                let (buffer, next) = (views.buffer(value), footprint.buffers.len());
                let place = *places.entry(buffer).or_insert(next);
                footprint.buffers.extend((place == next).then_some((buffer, false)));
                footprint.buffers[place].1 |= access != Access::Read;
            }
        }
        footprint
    }

    /// That of `op` and all inside it.
    pub(crate) fn under(ir: &Ir, views: &Views, op: Op) -> Self {
        Self::of(ir, views, ir.ops_under(ir.regions(op)).into_iter().chain([op]))
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = Value> {
        self.buffers.iter().map(|&(buffer, _)| buffer)
    }

    pub(crate) fn written(&self) -> impl Iterator<Item = Value> {
        self.buffers.iter().filter(|&&(_, writes)| writes).map(|&(buffer, _)| buffer)
    }
}

/// What is known of where a buffer lies.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Provenance {
    /// It was allocated here, and only ever goes to ops whose access is known.
    Private,
    /// It was allocated here.
    Allocated,
    Argument,
    /// With a number for its name.
    Global(usize),
    Unknown,
}

/// A buffer's provenance, and its place in the text. Those that may be the same memory as any one lie in a few ranges.
type Key = (Provenance, usize);

/// What is known of the buffers of one body, as it was when this was made.
pub(crate) struct Aliases {
    pub views: Views,
    keys: FxHashMap<Value, Key>,
    /// Whether the text is in an order in which they are defined when the program runs.
    is_ordered: bool,
}

impl Aliases {
    pub(crate) fn new(ir: &Ir) -> Self {
        let (views, mut memrefs) = (Views::new(ir), Vec::new());
        let is_ordered = ir.roots().iter().filter(|&&root| collect_memrefs(ir, root, &mut memrefs)).count() == 0;
        let uses = ir.all_ops().into_iter().flat_map(|op| accesses(ir, op));
        let escaped: FxHashSet<Value> =
            uses.filter(|&(_, access)| access == Access::Escape).map(|(value, _)| views.buffer(value)).collect();
        let mut globals: FxHashMap<Attr, usize> = FxHashMap::default();
        let key = |(place, buffer): (usize, Value)| {
            let provenance = match ir.origin(buffer) {
                Origin::Result(_) if ir.allocator(buffer).is_some() => {
                    if escaped.contains(&buffer) {
                        Provenance::Allocated
                    } else {
                        Provenance::Private
                    }
                }
                Origin::Result(_) => match ir.viewed_global(buffer) {
                    Some(symbol) => Provenance::Global(*globals.entry(symbol).or_insert(place)),
                    None => Provenance::Unknown,
                },
                Origin::Argument(block) if ir.roots().iter().any(|&root| ir.entry(root) == Some(block)) => {
                    Provenance::Argument
                }
                Origin::Argument(_) => Provenance::Unknown,
            };
            (buffer, (provenance, place))
        };
        let keys = memrefs.into_iter().filter(|&value| views.buffer(value) == value).enumerate().map(key).collect();
        Self { views, keys, is_ordered }
    }

    pub(crate) fn is_private(&self, buffer: Value) -> bool {
        self.keys[&buffer].0 == Provenance::Private
    }

    pub(crate) fn is_allocated(&self, buffer: Value) -> bool {
        self.keys[&buffer].0 <= Provenance::Allocated
    }

    pub(crate) fn is_global(&self, buffer: Value) -> bool {
        matches!(self.keys[&buffer].0, Provenance::Global(_))
    }

    /// Whether one that is written may be the same memory as another.
    pub(crate) fn has_conflict(&self, footprint: &Footprint) -> bool {
        let mut all = BufferSet::new(self);
        footprint.all().for_each(|buffer| all.insert(buffer));
        footprint.written().any(|buffer| all.others_like(buffer).next().is_some())
    }

    /// The keys of the buffers that may be the same memory as `buffer`. An allocation is none that was there before it.
    fn ranges(&self, buffer: Value) -> Vec<RangeInclusive<Key>> {
        use Provenance::{Allocated, Argument, Global, Private, Unknown};
        let (key @ (provenance, place), end) = (self.keys[&buffer], usize::MAX);
        let (after, before) = if self.is_ordered { (place, place) } else { (0, end) };
        let all = |first, last| (first, 0)..=(last, end);
        match provenance {
            Private => vec![key..=key],
            Allocated => vec![key..=key, (Unknown, after)..=(Unknown, end)],
            Argument => vec![all(Argument, Unknown)],
            Global(_) => vec![all(Argument, Argument), all(provenance, provenance), all(Unknown, Unknown)],
            Unknown => vec![(Allocated, 0)..=(Allocated, before), all(Argument, Unknown)],
        }
    }
}

/// Adds those that are defined under `region`, in the order of the text. Says whether there are branches.
fn collect_memrefs(ir: &Ir, region: Region, found: &mut Vec<Value>) -> bool {
    let mut has_branches = ir.has_branches(region);
    for block in ir.blocks(region) {
        found.extend(ir.args(block).iter().filter(|&&arg| is_memref(ir, arg)));
        for op in ir.ops(block) {
            ir.regions(op).iter().for_each(|&inner| has_branches |= collect_memrefs(ir, inner, found));
            found.extend(ir.results(op).filter(|&result| is_memref(ir, result)));
        }
    }
    has_branches
}

/// Buffers, among which those that may be some memory are found without a look at the rest.
pub(crate) struct BufferSet<'a> {
    aliases: &'a Aliases,
    buffers: BTreeMap<Key, Value>,
}

impl<'a> BufferSet<'a> {
    pub(crate) fn new(aliases: &'a Aliases) -> Self {
        Self { aliases, buffers: BTreeMap::new() }
    }

    pub(crate) fn insert(&mut self, buffer: Value) {
        self.buffers.insert(self.aliases.keys[&buffer], buffer);
    }

    /// Says whether it was there.
    pub(crate) fn remove(&mut self, buffer: Value) -> bool {
        self.buffers.remove(&self.aliases.keys[&buffer]).is_some()
    }

    pub(crate) fn contains(&self, buffer: Value) -> bool {
        self.buffers.contains_key(&self.aliases.keys[&buffer])
    }

    /// Those that may be the same memory as `buffer`, which may be one of them.
    pub(crate) fn like(&self, buffer: Value) -> impl Iterator<Item = Value> {
        self.aliases.ranges(buffer).into_iter().flat_map(|range| self.buffers.range(range)).map(|(_, &found)| found)
    }

    pub(crate) fn others_like(&self, buffer: Value) -> impl Iterator<Item = Value> {
        self.like(buffer).filter(move |&found| found != buffer)
    }

    /// Those that code elsewhere may reach.
    pub(crate) fn exposed(&self) -> impl Iterator<Item = Value> {
        self.buffers.range((Provenance::Allocated, 0)..).map(|(_, &found)| found)
    }
}
