//! Making, reading, moving and erasing ops.

use super::{Block, Handle, Ir, Op, OpData, Origin, Place, Region, ShapeData, Span, Value, Values};
use crate::decl::{OpDef, Traits};
use crate::{Attr, Loc, Name, Opcode, Type, TypeKind};

/// The parts of an op to be made; start from [`NewOp::new`].
pub(crate) struct NewOp<'a> {
    pub(crate) opcode: Opcode,
    pub(crate) loc: Loc,
    pub(crate) operands: &'a [Value],
    pub(crate) results: &'a [Type],
    /// The declared attributes, in declaration order. Missing ones are absent or at their default.
    pub(crate) props: &'a [Option<Attr>],
    /// The dictionary of all other attributes.
    pub(crate) attrs: Option<Attr>,
    pub(crate) successors: &'a [Block],
    pub(crate) regions: &'a [Region],
    /// In place of `regions`, for an op that is isolated from above.
    pub(crate) body: Option<Box<Ir>>,
}

impl NewOp<'_> {
    pub(crate) fn new(opcode: Opcode, loc: Loc) -> Self {
        let (operands, results, props, successors, regions) = Default::default();
        Self { opcode, loc, operands, results, props, attrs: None, successors, regions, body: None }
    }
}

impl Ir {
    /// Makes an op that is in no block yet.
    #[inline]
    pub(crate) fn create(&mut self, new: NewOp<'_>) -> Op {
        self.set_signatures_hold(false);
        self.create_checked(new)
    }

    /// The same for one whose signature is known to meet its declaration.
    pub(crate) fn create_checked(&mut self, new: NewOp<'_>) -> Op {
        let op = Op::at(self.ops.len());
        let results = Span::new(self.values.len(), new.results.len());
        for &ty in new.results {
            self.new_value(ty, Some(Origin::Result(op)));
        }
        let props = Span::new(self.props.len(), self.registry.def(new.opcode).attrs.len());
        match *new.props {
            [] if props.len == 0 => {}
            [only] if props.len == 1 => self.props.push(only),
            _ => self.props.extend((0..props.len as usize).map(|slot| new.props.get(slot).copied().flatten())),
        }
        let shape = (!new.successors.is_empty() || !new.regions.is_empty() || new.body.is_some()).then(|| {
            let regions = Span::new(self.region_pool.len(), new.regions.len());
            self.region_pool.extend(new.regions);
            new.regions.iter().for_each(|&region| self.regions[region].parent = Some(op));
            let body = new.body.map(|body| {
                self.bodies.push(*body);
                self.bodies.len() as u32 - 1
            });
            self.shapes.push(ShapeData { successors: self.edges.add(op, new.successors), regions, body })
        });
        self.ops.push(OpData {
            opcode: new.opcode,
            loc: new.loc,
            list: None,
            prev: None,
            next: None,
            operands: self.operands.add(op, new.operands),
            results,
            props: props.start,
            attrs: new.attrs,
            shape,
        })
    }

    #[inline]
    pub fn opcode(&self, op: Op) -> Opcode {
        self.ops[op].opcode
    }

    /// The declaration of `op`. One that promises nothing stands in for an unknown op.
    #[doc(hidden)]
    #[inline]
    pub fn def(&self, op: Op) -> &'static OpDef {
        self.registry.def(self.opcode(op))
    }

    /// Whether a dialect of this program declares `op`.
    pub fn is_declared(&self, op: Op) -> bool {
        !self.def(op).is_unknown()
    }

    /// Whether the declaration of `op` has all of `traits`.
    #[inline]
    pub fn has(&self, op: Op, traits: Traits) -> bool {
        self.def(op).traits.contains(traits)
    }

    /// What `value` is, if an op with the trait `constant` gives it.
    pub fn constant(&self, value: Value) -> Option<Attr> {
        self.prop(self.producer(value).filter(|&op| self.has(op, Traits::CONSTANT))?, 0)
    }

    /// Whether nothing uses any of the results of `op`.
    #[inline]
    pub fn is_unused(&self, op: Op) -> bool {
        self.operands.none_in(self.ops[op].results)
    }

    /// Whether `op` may be erased once its results are unused.
    #[inline]
    pub fn is_removable(&self, op: Op) -> bool {
        !self.has(op, Traits::TERMINATOR) && self.has_no_side_effects(op)
    }

    /// Whether `op` has no effect that the rest of the program could see.
    #[inline]
    pub(crate) fn has_no_side_effects(&self, op: Op) -> bool {
        let traits = self.def(op).traits;
        let may_be_buffer = |ty: Type| matches!(ty.kind(), TypeKind::MemRef { .. } | TypeKind::Opaque(_));
        traits.contains(Traits::PURE)
            || traits.contains(Traits::REMOVABLE)
            || (traits.contains(Traits::TRANSPARENT)
                || traits.contains(Traits::STRUCTURED) && !self.operand_types(op).any(may_be_buffer))
                && self.regions(op).iter().all(|&region| self.holds_no_effects(region))
    }

    pub(crate) fn holds_no_effects(&self, region: Region) -> bool {
        self.blocks(region).flat_map(|block| self.ops(block)).all(|op| self.has_no_side_effects(op))
    }

    pub fn loc(&self, op: Op) -> Loc {
        self.ops[op].loc
    }

    pub(crate) fn set_loc(&mut self, op: Op, loc: Loc) {
        self.ops[op].loc = loc;
    }

    #[inline]
    pub fn operands(&self, op: Op) -> &[Value] {
        self.operands.slice(self.ops[op].operands)
    }

    /// The operand at a position that `op` is known to have.
    #[inline]
    pub(crate) fn operand(&self, op: Op, index: u32) -> Value {
        self.operands.target(self.ops[op].operands.start + index)
    }

    pub fn operand_types(&self, op: Op) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.operands(op).iter().map(|&operand| self.ty(operand))
    }

    pub(crate) fn set_operand(&mut self, op: Op, index: usize, value: Value) {
        self.note_replacement(self.operands(op)[index], value);
        self.operands.retarget(self.ops[op].operands.start as usize + index, value);
    }

    pub(super) fn set_operands(&mut self, op: Op, values: &[Value]) {
        self.set_signatures_hold(false);
        self.operands.remove(self.ops[op].operands);
        self.ops[op].operands = self.operands.add(op, values);
    }

    #[inline]
    pub fn results(&self, op: Op) -> Values {
        Values(self.ops[op].results.range())
    }

    /// Panics unless `op` has a result at `index`.
    #[inline]
    pub fn result(&self, op: Op, index: usize) -> Value {
        self.results(op).nth(index).expect("the op has that result")
    }

    pub fn result_types(&self, op: Op) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.results(op).map(|result| self.ty(result))
    }

    /// The declared attributes of `op`, in declaration order. One that is absent or at its default is `None`.
    /// An unknown op has one: whatever stood between `<` and `>`.
    #[inline]
    #[doc(hidden)]
    pub fn props(&self, op: Op) -> &[Option<Attr>] {
        &self.props[self.ops[op].props as usize..][..self.def(op).attrs.len()]
    }

    #[inline]
    pub(crate) fn prop(&self, op: Op, slot: usize) -> Option<Attr> {
        self.props[self.ops[op].props as usize + slot]
    }

    pub(super) fn props_mut(&mut self, op: Op) -> &mut [Option<Attr>] {
        self.set_signatures_hold(false);
        let count = self.def(op).attrs.len();
        &mut self.props[self.ops[op].props as usize..][..count]
    }

    /// The dictionary of the attributes that the declaration of `op` does not name.
    pub fn attrs(&self, op: Op) -> Option<Attr> {
        self.ops[op].attrs
    }

    /// The attribute `name` of `op`, declared or not; for a declared one that is left out, its default.
    pub fn attr(&self, op: Op, name: &str) -> Option<Attr> {
        let def = self.def(op);
        match def.slot(name.as_bytes()) {
            Some(slot) => self.prop(op, slot).or_else(|| def.attrs[slot].default_attr()),
            None if def.is_unknown() => self.prop(op, 0).into_iter().chain(self.attrs(op)).find_map(|a| a.entry(name)),
            None => self.attrs(op)?.entry(name),
        }
    }

    /// The attributes that the declaration of `op` names and that it has, other than at their defaults.
    pub fn properties(&self, op: Op) -> impl Iterator<Item = (&'static str, Attr)> {
        self.def(op).attrs.iter().zip(self.props(op)).filter_map(|(declared, &slot)| Some((declared.name, slot?)))
    }

    /// Sets or removes an attribute, declared or not.
    pub(crate) fn set_attr(&mut self, op: Op, name: &str, value: Option<Attr>) {
        let def = self.def(op);
        if let Some(slot) = def.slot(name.as_bytes()) {
            return self.props_mut(op)[slot] = value.and_then(|value| def.attrs[slot].stored(value));
        }
        let others =
            self.attrs(op).and_then(Attr::as_dictionary).unwrap_or_default().iter().filter(|(key, _)| !key.is(name));
        let mut entries: Vec<_> = others.copied().chain(value.map(|value| (Name::new(name), value))).collect();
        self.ops[op].attrs = (!entries.is_empty()).then(|| Attr::dictionary(&mut entries));
    }

    /// The entry `name` in the dictionary of `op`, or else among the properties of an unknown op.
    pub(crate) fn undeclared_attr(&self, op: Op, name: &[u8]) -> Option<Attr> {
        let properties = self.def(op).is_unknown().then(|| self.prop(op, 0)).flatten();
        let mut entries = self.attrs(op).into_iter().chain(properties).filter_map(Attr::as_dictionary).flatten();
        entries.find(|(key, _)| key.bytes() == name).map(|&(_, value)| value)
    }

    /// The name of the symbol that `op` defines.
    pub fn symbol_name(&self, op: Op) -> Option<Name> {
        self.attr(op, "sym_name")?.as_string()
    }

    #[inline]
    pub(super) fn shape(&self, op: Op) -> Option<&ShapeData> {
        self.ops[op].shape.map(|shape| &self.shapes[shape])
    }

    /// Whether `op` has no successors and no regions.
    #[inline]
    pub(crate) fn is_flat(&self, op: Op) -> bool {
        self.ops[op].shape.is_none()
    }

    #[inline]
    pub fn successors(&self, op: Op) -> &[Block] {
        self.shape(op).map_or(&[], |shape| self.edges.slice(shape.successors))
    }

    /// The regions of `op` that lie in this `Ir`; those of an isolated op are the roots of its [`body`](Self::body).
    #[inline]
    pub fn regions(&self, op: Op) -> &[Region] {
        self.shape(op).map_or(&[], |shape| &self.region_pool[shape.regions.range()])
    }

    /// The contents of `op`, if it is isolated from above.
    #[inline]
    pub fn body(&self, op: Op) -> Option<&Ir> {
        Some(&self.bodies[self.shape(op)?.body? as usize])
    }

    pub(crate) fn body_mut(&mut self, op: Op) -> Option<&mut Ir> {
        let index = self.shape(op)?.body?;
        Some(&mut self.bodies[index as usize])
    }

    /// Moves the body of `op` out, and leaves one with no regions.
    pub(crate) fn take_body(&mut self, op: Op) -> Option<Ir> {
        let empty = Self::new(self.registry.clone());
        self.body_mut(op).map(|body| std::mem::replace(body, empty))
    }

    /// The regions of `op`, isolated or not, and the `Ir` that holds them.
    #[inline]
    pub fn inside(&self, op: Op) -> (&Ir, &[Region]) {
        self.body(op).map_or_else(|| (self, self.regions(op)), |body| (body, body.roots()))
    }

    /// The block that holds `op`; `None` once it is erased.
    #[inline]
    pub fn block(&self, op: Op) -> Option<Block> {
        self.ops[op].list.map(|list| self.owners[list])
    }

    /// The op around `op`, if it lies in this `Ir`.
    pub fn parent(&self, op: Op) -> Option<Op> {
        self.region_parent(self.block_region(self.block(op)?)?)
    }

    /// The op after `op` in its block.
    #[inline]
    pub fn next(&self, op: Op) -> Option<Op> {
        self.ops[op].next
    }

    /// The op before `op` in its block.
    pub fn prev(&self, op: Op) -> Option<Op> {
        self.ops[op].prev
    }

    /// Puts an op that is in no block at `place`.
    #[inline]
    pub(crate) fn insert(&mut self, op: Op, place: Place) {
        let placed = |ir: &Self, anchor| ir.block(anchor).expect("the anchor is in a block");
        let (block, prev, next) = match place {
            Place::Before(anchor) => (placed(self, anchor), self.prev(anchor), Some(anchor)),
            Place::After(anchor) => (placed(self, anchor), Some(anchor), self.next(anchor)),
            Place::Start(block) => (block, None, self.blocks[block].first),
            Place::End(block) => (block, self.blocks[block].last, None),
        };
        self.ops[op].list = Some(self.blocks[block].list);
        self.join(block, prev, Some(op));
        self.join(block, Some(op), next);
    }

    /// Takes `op` out of its block. It keeps its operands, and [`prev`](Self::prev) tells where it stood.
    pub(crate) fn detach(&mut self, op: Op) {
        if let Some(block) = self.block(op) {
            self.join(block, self.prev(op), self.next(op));
            let data = &mut self.ops[op];
            (data.list, data.next) = (None, None);
        }
    }

    /// Makes `next` follow `prev` in `block`, where `None` is an end of the block.
    #[inline]
    pub(super) fn join(&mut self, block: Block, prev: Option<Op>, next: Option<Op>) {
        match prev {
            Some(prev) => self.ops[prev].next = next,
            None => self.blocks[block].first = next,
        }
        match next {
            Some(next) => self.ops[next].prev = prev,
            None => self.blocks[block].last = prev,
        }
    }

    /// Erases `op` and all inside it. The caller sees to the users of its results.
    pub(crate) fn erase(&mut self, op: Op) {
        self.detach(op);
        self.erased += 1;
        self.operands.remove(std::mem::take(&mut self.ops[op].operands));
        let Some(shape) = self.ops[op].shape else { return };
        self.take_body(op);
        let ShapeData { successors, regions, .. } = std::mem::take(&mut self.shapes[shape]);
        self.edges.remove(successors);
        for index in regions.range() {
            let region = self.region_pool[index];
            // A region that moved to another op is no longer ours to erase.
            while let Some(block) = self.entry(region).filter(|_| self.region_parent(region) == Some(op)) {
                self.erase_block(block);
            }
        }
    }

    /// Erases most of the removable ops that nothing needs, and says whether there were any. Users mostly have higher handles
    /// than their producers, so this gets whole chains, and reads memory in order.
    pub(crate) fn erase_unused(&mut self) -> bool {
        let before = self.erased;
        for op in (0..self.ops.len()).rev().map(Op::at) {
            let OpData { list, shape, results, .. } = self.ops[op];
            let is_plain = list.is_some() && shape.is_none() && results.len > 0;
            if is_plain && self.is_unused(op) && self.is_removable(op) {
                self.erase(op);
            }
        }
        self.erased > before
    }
}
