//! Ops, values, blocks and regions: 32-bit handles into dense tables.
//!
//! An op that is isolated from above, such as a function, keeps its regions in an [`Ir`] of their own, its *body*.
//! No handle crosses that border, so bodies are rewritten on several threads with no locks. Erased things keep
//! their handles, which are never reused; so side tables indexed by handle stay valid until the pass ends.

mod blocks;
mod copy;
mod groups;
mod handle;
mod ops;
mod parts;
mod uses;
mod walks;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::{Attr, Loc, Opcode, Registry, Type};
pub(crate) use groups::group_range;
pub use groups::record_sizes;
pub use handle::{Block, Op, Region, Value, Values};
pub(crate) use handle::{Handle, Table};
use handle::{List, Shape, Span};
pub(crate) use ops::NewOp;
use uses::Uses;

/// The contents of one isolated op, or of a file.
#[derive(Clone)]
pub struct Ir {
    registry: Arc<Registry>,
    ops: Table<Op, OpData>,
    shapes: Table<Shape, ShapeData>,
    values: Table<Value, ValueData>,
    blocks: Table<Block, BlockData>,
    /// The block that owns each list of ops. Splitting or merging hands the longer list over without touching its ops.
    owners: Table<List, Block>,
    regions: Table<Region, RegionData>,
    operands: Uses<Value>,
    edges: Uses<Block>,
    props: Vec<Option<Attr>>,
    region_pool: Vec<Region>,
    roots: Vec<Region>,
    bodies: Vec<Ir>,
    erased: usize,
    signatures_hold: Flag,
    /// How long its text was. A few ops with large constants are much work too.
    pub(crate) text_size: usize,
}

/// The verifier sets it while others may read the `Ir`.
struct Flag(AtomicBool);

impl Clone for Flag {
    fn clone(&self) -> Self {
        Self(self.0.load(Ordering::Relaxed).into())
    }
}

#[derive(Clone)]
struct OpData {
    opcode: Opcode,
    loc: Loc,
    list: Option<List>,
    prev: Option<Op>,
    next: Option<Op>,
    operands: Span,
    results: Span,
    /// Where its properties start; the declaration says how many there are.
    props: u32,
    attrs: Option<Attr>,
    shape: Option<Shape>,
}

/// The parts that few ops have.
#[derive(Clone, Default)]
struct ShapeData {
    successors: Span,
    regions: Span,
    body: Option<u32>,
}

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Result(Op),
    Argument(Block),
}

#[derive(Clone)]
struct ValueData {
    ty: Type,
    /// `None` for the stand-in of a value that the parser has not met yet.
    origin: Option<Origin>,
}

#[derive(Clone)]
struct BlockData {
    region: Option<Region>,
    prev: Option<Block>,
    next: Option<Block>,
    list: List,
    first: Option<Op>,
    last: Option<Op>,
    args: Vec<Value>,
    arg_locs: Vec<Loc>,
}

#[derive(Clone, Default)]
struct RegionData {
    parent: Option<Op>,
    first: Option<Block>,
    last: Option<Block>,
}

const _: () = assert!(size_of::<Option<Op>>() == 4 && size_of::<OpData>() == 48 && size_of::<ValueData>() == 12);

/// A place for an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Before(Op),
    After(Op),
    Start(Block),
    End(Block),
}

impl Ir {
    pub(crate) fn new(registry: Arc<Registry>) -> Self {
        Self {
            registry,
            ops: Table::default(),
            shapes: Table::default(),
            values: Table::default(),
            blocks: Table::default(),
            owners: Table::default(),
            regions: Table::default(),
            operands: Uses::default(),
            edges: Uses::default(),
            props: Vec::new(),
            region_pool: Vec::new(),
            roots: Vec::new(),
            bodies: Vec::new(),
            erased: 0,
            signatures_hold: Flag(true.into()),
            text_size: 0,
        }
    }

    /// Makes room for this many more ops of the usual kind.
    pub(crate) fn reserve(&mut self, ops: usize) {
        self.ops.reserve(ops);
        self.values.reserve(ops);
        self.operands.reserve(ops, 2 * ops);
        self.props.reserve(ops);
    }

    /// The body of an isolated op whose `regions` are all empty.
    pub(crate) fn empty_body(&self, regions: usize) -> Self {
        let mut body = Self::new(self.registry.clone());
        (0..regions).for_each(|_| _ = body.create_root());
        body
    }

    pub fn registry(&self) -> &Arc<Registry> {
        &self.registry
    }

    /// The regions of the isolated op whose body this is.
    pub fn roots(&self) -> &[Region] {
        &self.roots
    }

    /// One more than the largest index of an op, erased ones included: the length of a side table.
    #[doc(hidden)]
    pub fn op_bound(&self) -> usize {
        self.ops.len()
    }

    #[doc(hidden)]
    pub fn value_bound(&self) -> usize {
        self.values.len()
    }

    #[doc(hidden)]
    pub fn block_bound(&self) -> usize {
        self.blocks.len()
    }

    /// The ops here and in all bodies below, erased ones included: a measure of work.
    pub(crate) fn weight(&self) -> usize {
        (self.ops.len() + self.bodies.iter().map(Self::weight).sum::<usize>()).max(self.text_size / 256)
    }

    /// Whether each op has been held against its declaration with the types and the attributes that it has now. Rules
    /// check what they build and replace a value only by one of its type, so this lasts through most passes.
    pub(crate) fn signatures_hold(&self) -> bool {
        self.signatures_hold.0.load(Ordering::Relaxed)
    }

    pub(crate) fn set_signatures_hold(&self, hold: bool) {
        self.signatures_hold.0.store(hold, Ordering::Relaxed);
    }

    #[inline]
    fn note_replacement(&self, old: Value, new: Value) {
        if self.ty(old) != self.ty(new) {
            self.set_signatures_hold(false);
        }
    }

    /// The type of each value, erased ones included. It is the quickest way to tell that there is none of some type.
    pub fn value_types(&self) -> impl Iterator<Item = Type> {
        self.values.iter().map(|value| value.ty)
    }

    /// Whether an op that is in a block has an opcode that `is_wanted`.
    pub(crate) fn has_any(&self, is_wanted: impl Fn(Opcode) -> bool) -> bool {
        self.ops.iter().any(|op| op.list.is_some() && is_wanted(op.opcode))
    }

    pub(crate) fn has_bodies(&self) -> bool {
        !self.bodies.is_empty()
    }

    /// Whether one of these holds for a type or an attribute here or below, or for the type of an erased value. It is
    /// quicker than a walk.
    pub(crate) fn mentions(
        &self,
        for_type: impl Fn(Type) -> bool + Copy,
        for_attr: impl Fn(Attr) -> bool + Copy,
    ) -> bool {
        let in_props = |props: &[Option<Attr>]| props.iter().flatten().any(|&attr| for_attr(attr));
        // The properties of each op end where those of the next start.
        let ends = self.ops.iter().skip(1).map(|op| op.props as usize).chain([self.props.len()]);
        let mut live = self.ops.iter().zip(ends).filter(|(op, _)| op.list.is_some());
        self.value_types().any(for_type)
            || live.any(|(op, end)| op.attrs.is_some_and(for_attr) || in_props(&self.props[op.props as usize..end]))
            || self.bodies.iter().any(|body| body.mentions(for_type, for_attr))
    }

    /// Makes the location of each op and block argument unknown, but not in the bodies below.
    pub(crate) fn forget_locs(&mut self) {
        (0..self.ops.len()).for_each(|index| self.set_loc(Op::at(index), Loc::UNKNOWN));
        (0..self.blocks.len()).for_each(|index| self.blocks[Block::at(index)].arg_locs.fill(Loc::UNKNOWN));
    }

    #[inline]
    fn new_value(&mut self, ty: Type, origin: Option<Origin>) -> Value {
        self.operands.add_target();
        self.values.push(ValueData { ty, origin })
    }

    /// A value that nothing defines, to be replaced by the real one.
    pub(crate) fn placeholder(&mut self, ty: Type) -> Value {
        self.new_value(ty, None)
    }

    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.values[value].ty
    }

    #[inline]
    pub fn origin(&self, value: Value) -> Origin {
        self.values[value].origin.expect("the parser replaces every placeholder")
    }

    /// The op whose result `value` is.
    #[inline]
    pub fn producer(&self, value: Value) -> Option<Op> {
        match self.values[value].origin {
            Some(Origin::Result(op)) => Some(op),
            _ => None,
        }
    }

    /// The op whose result `value` is, or in whose region it is an argument.
    #[inline]
    pub fn definer(&self, value: Value) -> Option<Op> {
        self.producer(value).or_else(|| self.region_parent(self.home(value)?))
    }

    /// The location of the op or the argument that defines `value`.
    pub(crate) fn value_loc(&self, value: Value) -> Loc {
        match self.origin(value) {
            Origin::Result(op) => self.loc(op),
            Origin::Argument(block) => {
                self.args(block).iter().position(|&arg| arg == value).map_or(Loc::UNKNOWN, |at| self.arg_loc(block, at))
            }
        }
    }

    /// The region that defines `value`; `None` once it is erased.
    pub(crate) fn home(&self, value: Value) -> Option<Region> {
        match self.origin(value) {
            Origin::Result(op) => self.block_region(self.block(op)?),
            Origin::Argument(block) => self.block_region(block),
        }
    }

    /// The ops that use `value`, once for each use.
    pub fn users(&self, value: Value) -> impl Iterator<Item = Op> {
        self.uses(value).map(|(op, _)| op)
    }

    /// Each use of `value`: the op, and which of its operands.
    pub fn uses(&self, value: Value) -> impl Iterator<Item = (Op, usize)> {
        self.operands.of(value).map(|(op, slot)| (op, slot - self.ops[op].operands.start as usize))
    }

    #[inline]
    pub fn is_used(&self, value: Value) -> bool {
        self.operands.any(value)
    }

    pub fn has_one_use(&self, value: Value) -> bool {
        self.operands.of(value).take(2).count() == 1
    }

    pub(crate) fn replace_uses(&mut self, old: Value, new: Value) {
        self.note_replacement(old, new);
        self.operands.retarget_all(old, new);
    }
}
