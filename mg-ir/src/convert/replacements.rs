//! The bookkeeping of a conversion: what stands for each value, with which type.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::rewrite::stage::casts::{cast_at_definition, cast_opcode, insert_cast};
use crate::rewrite::stage::type_rules::Lowered;
use crate::storage::Table;
use crate::{Block, Ir, Op, Place, Type, Value};

/// What replaces each lowered value, and the casts between source types and lowered ones.
#[derive(Default)]
pub(super) struct Replacements {
    replacements: Table<Value, Option<Value>>,
    casts: FxHashMap<(Value, Type), Value>,
    /// The casts to erase at the end if nothing uses them.
    pub(super) spare: Vec<Op>,
    retyped: Vec<Block>,
    /// The types of block arguments that have each become several, or none.
    expanded: FxHashMap<Type, &'static [Type]>,
}

impl Replacements {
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
        (ir.opcode(cast) == cast_opcode() && ir.results(cast).len() == 1).then(|| self.latest(input))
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
        let cast = cast_at_definition(ir, value, ty);
        self.spare.extend(ir.producer(cast));
        cast
    }

    /// Gives the arguments of `block` their lowered types.
    pub(super) fn retype(&mut self, ir: &mut Ir, block: Block, lowered: &mut impl FnMut(&Ir, Type) -> Lowered) {
        for index in (0..ir.args(block).len()).rev() {
            let (old, loc) = (ir.args(block)[index], ir.arg_loc(block, index));
            let (ty, lowered) = (ir.ty(old), lowered(ir, ir.ty(old)));
            if lowered == Lowered::One(ty) {
                continue;
            }
            let mut new = ir.replace_arg(block, index, lowered.types()).to_vec();
            if let Lowered::Many(types) = lowered {
                let whole = insert_cast(ir, Place::Start(block), loc, &new, &[ty]);
                self.expanded.insert(ty, types);
                self.spare.push(whole);
                new = ir.results(whole).collect();
            }
            self.retyped.push(block);
            self.map(old, new[0]);
            if ir.is_used(old) {
                let cast = self.as_type(ir, new[0], ty);
                ir.replace_uses(old, cast);
            }
        }
    }

    /// Points what is left of the source program at the replacements, and removes the casts that are not needed.
    pub(super) fn finish(mut self, ir: &mut Ir, lowered: &[Op]) {
        for &op in lowered {
            for old in ir.results(op) {
                if ir.is_used(old) {
                    let new = self.as_type(ir, old, ir.ty(old));
                    ir.replace_uses(old, new);
                }
            }
        }
        let (mut blocks, mut seen) = (FxHashSet::default(), FxHashSet::default());
        let incoming = self.retyped.iter().filter(|&&block| blocks.insert(block)).flat_map(|&block| ir.incoming(block));
        let branches: Vec<Op> = incoming.map(|(op, _)| op).filter(|&op| seen.insert(op)).collect();
        branches.into_iter().for_each(|branch| self.adapt(ir, branch));
        for &cast in &self.spare {
            for (result, same) in ir.results(cast).zip(cancelled(ir, cast).unwrap_or_default().to_vec()) {
                ir.replace_uses(result, same);
            }
        }
        while let Some(cast) = self.spare.pop() {
            if ir.block(cast).is_some() && ir.results(cast).all(|result| !ir.is_used(result)) {
                let producers = ir.operands(cast).iter().filter_map(|&input| ir.producer(input));
                self.spare.extend(producers.filter(|&op| ir.opcode(op) == cast_opcode()));
                ir.erase(cast);
            }
        }
    }

    /// Has a branch that was not lowered pass what its retyped successors take.
    fn adapt(&mut self, ir: &mut Ir, branch: Op) {
        let suits = |ir: &Ir, block, args: &[Value]| ir.arg_types(block).eq(args.iter().map(|&arg| ir.ty(arg)));
        if ir.branches(branch).all(|(block, args)| suits(ir, block, args)) {
            return;
        }
        ir.edit_branches(branch, |ir, &mut block, args| {
            for arg in if suits(ir, block, args) { Vec::new() } else { std::mem::take(args) } {
                match self.expanded.get(&ir.ty(arg)) {
                    Some([]) => {}
                    Some(types) => {
                        let parts = insert_cast(ir, Place::Before(branch), ir.loc(branch), &[arg], types);
                        self.spare.push(parts);
                        args.extend(ir.results(parts));
                    }
                    None => args.push(self.as_type(ir, arg, ir.ty(ir.args(block)[args.len()]))),
                }
            }
        });
    }
}

/// The values that `cast` gives back unchanged: its own operands, or those of the cast that it undoes.
fn cancelled(ir: &Ir, cast: Op) -> Option<&[Value]> {
    let gives_back = |&op: &Op| ir.operand_types(op).eq(ir.result_types(cast));
    let is_undone = |&op: &Op| ir.opcode(op) == cast_opcode() && ir.results(op).eq(ir.operands(cast).iter().copied());
    let before = ir.operands(cast).first().and_then(|&input| ir.producer(input)).filter(is_undone);
    [Some(cast), before].into_iter().flatten().find(gives_back).map(|op| ir.operands(op))
}
