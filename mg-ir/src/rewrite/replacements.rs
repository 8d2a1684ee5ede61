//! The bookkeeping of a conversion: what stands for each value, with which type.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::storage::Table;
use crate::{Block, Ir, NewOp, Op, Opcode, Origin, Place, Type, Value};

/// What replaces each lowered value, and the casts between source types and lowered ones.
pub(super) struct Replacements {
    cast_op: Opcode,
    replacements: Table<Value, Option<Value>>,
    casts: FxHashMap<(Value, Type), Value>,
    /// The casts to erase at the end if nothing uses them.
    spare: Vec<Op>,
    retyped: Vec<Block>,
}

impl Replacements {
    pub(super) fn new() -> Self {
        let (replacements, casts, spare, retyped) = Default::default();
        Self { cast_op: Opcode::named("builtin.unrealized_conversion_cast"), replacements, casts, spare, retyped }
    }

    pub(super) fn map(&mut self, old: Value, new: Value) {
        self.replacements.grow(None, old.index() + 1);
        self.replacements[old] = Some(self.latest(new));
    }

    #[inline]
    pub(super) fn latest(&self, mut value: Value) -> Value {
        while let Some(next) = (value.index() < self.replacements.len()).then(|| self.replacements[value]).flatten() {
            value = next;
        }
        value
    }

    /// As `latest`, and points every value on the way straight at the answer.
    #[inline]
    fn shorten(&mut self, mut value: Value) -> Value {
        let latest = self.latest(value);
        while value != latest {
            value = self.replacements[value].replace(latest).unwrap_or(latest);
        }
        latest
    }

    /// The value that `cast` converts, if it is a cast of one value to one.
    fn uncast(&self, ir: &Ir, cast: Op) -> Option<Value> {
        let &[input] = ir.operands(cast) else { return None };
        (ir.opcode(cast) == self.cast_op && ir.results(cast).len() == 1).then(|| self.latest(input))
    }

    /// What stands for `value` now, with type `ty`.
    #[inline]
    pub(super) fn as_type(&mut self, ir: &mut Ir, value: Value, ty: Type) -> Value {
        let value = self.shorten(value);
        if ir.ty(value) == ty {
            return value;
        }
        if let Some((cast, input)) = ir.producer(value).and_then(|op| Some((op, self.uncast(ir, op)?)))
            && ir.ty(input) == ty
        {
            self.spare.push(cast);
            return input;
        }
        if let Some(&known) = self.casts.get(&(value, ty)) {
            return known;
        }
        let cast = self.cast(ir, value, ty);
        self.casts.insert((value, ty), cast);
        cast
    }

    /// A new cast of `value`, right after its definition.
    pub(super) fn cast(&mut self, ir: &mut Ir, value: Value, ty: Type) -> Value {
        let (place, loc) = match ir.origin(value) {
            Origin::Result(op) => (Place::After(op), ir.loc(op)),
            Origin::Argument(block) => (Place::Start(block), ir.arg_loc(block, 0)),
        };
        let cast = ir.create(NewOp { operands: &[value], results: &[ty], ..NewOp::new(self.cast_op, loc) });
        ir.insert(cast, place);
        self.spare.push(cast);
        ir.result(cast, 0)
    }

    /// Gives the arguments of `block` their lowered types.
    pub(super) fn retype(&mut self, ir: &mut Ir, block: Block, lowered: &mut impl FnMut(&Ir, Type) -> Type) {
        for index in (0..ir.args(block).len()).rev() {
            let old = ir.args(block)[index];
            let ty = lowered(ir, ir.ty(old));
            if ty == ir.ty(old) {
                continue;
            }
            let new = ir.replace_arg(block, index, ty);
            self.retyped.push(block);
            self.map(old, new);
            if ir.is_used(old) {
                let cast = self.as_type(ir, new, ir.ty(old));
                ir.replace_uses(old, cast);
            }
        }
    }

    /// Points what is left of the source program at the replacements, and removes the casts that are not needed.
    pub(super) fn finish(mut self, ir: &mut Ir, lowered: &[Op]) {
        for old in lowered.iter().flat_map(|&op| ir.results(op)).collect::<Vec<_>>() {
            if ir.is_used(old) {
                let new = self.as_type(ir, old, ir.ty(old));
                ir.replace_uses(old, new);
            }
        }
        let (mut blocks, mut seen) = (FxHashSet::default(), FxHashSet::default());
        let incoming = self.retyped.iter().filter(|&&block| blocks.insert(block)).flat_map(|&block| ir.incoming(block));
        let branches: Vec<Op> = incoming.map(|(op, _)| op).filter(|&op| seen.insert(op)).collect();
        for branch in branches {
            if ir.branches(branch).any(|(block, args)| !ir.arg_types(block).eq(args.iter().map(|&arg| ir.ty(arg)))) {
                ir.edit_branches(branch, |ir, &mut block, args| {
                    for (index, arg) in args.iter_mut().enumerate() {
                        *arg = self.as_type(ir, *arg, ir.ty(ir.args(block)[index]));
                    }
                });
            }
        }
        for &cast in &self.spare {
            let (Some(input), result) = (self.uncast(ir, cast), ir.result(cast, 0)) else { continue };
            let original = ir.producer(input).and_then(|op| self.uncast(ir, op));
            if let Some(same) =
                [Some(input), original].into_iter().flatten().find(|&value| ir.ty(value) == ir.ty(result))
            {
                ir.replace_uses(result, same);
            }
        }
        while let Some(cast) = self.spare.pop() {
            if ir.block(cast).is_some() && !ir.is_used(ir.result(cast, 0)) {
                let before = ir.producer(ir.operands(cast)[0]).filter(|&op| self.uncast(ir, op).is_some());
                ir.erase(cast);
                self.spare.extend(before);
            }
        }
    }
}
