//! How a pass in Rust changes IR.

mod checks;
mod state;
pub mod typed;
mod values;

use std::ops::Deref;

use rustc_hash::FxHashMap;

use crate::eval::Cx;
use crate::{Attr, Block, Diagnostic, Ir, Loc, Op, Place, Region, Type, Value};
use checks::{locate, refuse, require};
pub use state::{BuildOp, OpState};
pub use values::AttrValue;

type Result<T> = std::result::Result<T, Diagnostic>;

/// Changes one [`Ir`], which it also reads as.
///
/// Each edit is checked as it is made, and one that is refused changes nothing: an op must meet its declaration, a
/// value can only give way to one of its type, and nothing that is erased can be used. The error names the line of Rust
/// that made the edit. What takes several edits to get right, such as dominance and terminators, is verified after the
/// pass.
///
/// A handle is a position in one `Ir`, and does not say in which. In another it is taken for whatever is at that
/// position there, so keep the handles of each body apart.
pub struct Editor<'a> {
    pub(crate) ir: &'a mut Ir,
    pub(crate) changed: &'a mut bool,
}

impl Deref for Editor<'_> {
    type Target = Ir;

    fn deref(&self) -> &Ir {
        self.ir
    }
}

/// Bodies.
impl Editor<'_> {
    /// The editor of the body of `op`, if that is isolated from above, as a function is.
    pub fn edit_body(&mut self, op: Op) -> Option<Editor<'_>> {
        Some(Editor { ir: self.ir.body_mut(op)?, changed: self.changed })
    }

    /// Gives `work` this editor and that of the body of `op`, which meanwhile seems to have no regions. `None` if `op`
    /// is not isolated.
    pub fn with_body<R>(&mut self, op: Op, work: impl FnOnce(&mut Editor, &mut Editor) -> R) -> Option<R> {
        let (mut body, mut changed) = (self.ir.take_body(op)?, false);
        let result = work(self, &mut Editor { ir: &mut body, changed: &mut changed });
        *self.changed |= changed;
        if let Some(place) = self.ir.body_mut(op) {
            *place = body;
        }
        Some(result)
    }
}

/// Making, moving and erasing ops.
impl Editor<'_> {
    /// Makes an op at `place`. Its regions start with no blocks.
    #[track_caller]
    pub fn insert<B: BuildOp>(&mut self, place: Place, loc: Loc, op: B) -> Result<B::Op> {
        refuse(loc, checks::place(self, place))?;
        let op = refuse(loc, op.into_state().create(self.ir, loc))?;
        Ok(B::wrap(self.put(op, place)))
    }

    /// Makes a copy of `op` and all inside it. `map` gives what the copy uses for each value from outside `op`.
    #[track_caller]
    pub fn clone_op(&mut self, place: Place, op: Op, mut map: impl FnMut(Value) -> Value) -> Result<Op> {
        refuse(locate(self, op)?, can_be_copied(self, op))?;
        let (mut spare, used) = (Ir::new(self.registry().clone()), self.uses_from_outside(op));
        let stand_ins: Vec<Value> = used.iter().map(|&value| spare.placeholder(self.ty(value))).collect();
        let copy = spare.copy_op(self.ir, op, used.iter().copied().zip(stand_ins));
        self.import_op(place, &spare, copy, |stand_in| map(used[stand_in.index()]))
    }

    /// As [`clone_op`](Self::clone_op), for an op of another `Ir`.
    #[track_caller]
    pub fn import_op(&mut self, place: Place, from: &Ir, op: Op, mut map: impl FnMut(Value) -> Value) -> Result<Op> {
        let (loc, used) = (from.loc(op), from.uses_from_outside(op));
        let bound: FxHashMap<Value, Value> = used.into_iter().map(|value| (value, map(value))).collect();
        refuse(
            loc,
            checks::place(self, place).and(can_be_copied(from, op)).and(checks::alive(self, bound.values().copied())),
        )?;
        let operands = from.operands(op).iter().map(|operand| self.ty(bound[operand]));
        refuse(loc, checks::altered(from, op, operands, from.props(op)))?;
        refuse(
            loc,
            from.captures(from.regions(op))
                .into_iter()
                .try_for_each(|old| checks::stand_in(self, from.ty(old), bound[&old])),
        )?;
        let copy = self.ir.copy_op(from, op, bound);
        Ok(self.put(copy, place))
    }

    /// Puts `op` at another place.
    #[track_caller]
    pub fn move_op(&mut self, op: Op, place: Place) -> Result<()> {
        let loc = locate(self, op)?;
        refuse(loc, checks::place(self, place))?;
        let holder = match place {
            Place::Before(anchor) | Place::After(anchor) => Some(anchor),
            Place::Start(block) | Place::End(block) => {
                self.block_region(block).and_then(|region| self.region_parent(region))
            }
        };
        let is_apart = holder.is_none_or(|holder| !self.encloses(op, holder));
        refuse(
            loc,
            require(is_apart, || format!("'{}' op cannot move to a place that goes with it", self.opcode(op))),
        )?;
        self.ir.detach(op);
        self.put(op, place);
        Ok(())
    }

    /// Has the users of each result of `op` use one of `values`, and erases `op`.
    #[track_caller]
    pub fn replace_op(&mut self, op: Op, values: impl IntoIterator<Item = Value>) -> Result<()> {
        let (loc, values) = (locate(self, op)?, Vec::from_iter(values));
        let (name, results) = (self.opcode(op), self.results(op));
        let miscount = || format!("'{name}' op has {} results, but is given {} values", results.len(), values.len());
        refuse(loc, require(values.len() == results.len(), miscount))?;
        refuse(
            loc,
            results.clone().zip(&values).try_for_each(|(old, &new)| checks::stand_in(self, self.ty(old), new)),
        )?;
        let needs_it =
            |new: Op| self.encloses(op, new) || self.operands(new).iter().any(|&used| self.producer(used) == Some(op));
        let is_apart = !values.iter().filter_map(|&value| self.definer(value)).any(needs_it);
        refuse(loc, require(is_apart, || format!("'{name}' op cannot give way to a value that needs it")))?;
        results.zip(values).for_each(|(old, new)| self.ir.replace_uses(old, new));
        self.erase(op)
    }

    /// Erases `op` and all inside it. Its results must be unused.
    #[track_caller]
    pub fn erase(&mut self, op: Op) -> Result<()> {
        let (loc, user) = (locate(self, op)?, self.results(op).flat_map(|result| self.users(result)).next());
        let is_unused =
            require(user.is_none(), || format!("'{}' op cannot be erased, as its result is used", self.opcode(op)));
        refuse(loc, is_unused).map_err(|error| error.with_note(self.loc(user.unwrap_or(op)), "this uses it"))?;
        self.change().erase(op);
        Ok(())
    }

    fn put(&mut self, op: Op, place: Place) -> Op {
        self.change().insert(op, place);
        op
    }

    fn change(&mut self) -> &mut Ir {
        *self.changed = true;
        self.ir
    }
}

/// Operands and attributes.
impl Editor<'_> {
    /// Sets or removes an attribute, declared or not.
    #[track_caller]
    pub fn set_attr(&mut self, op: Op, name: &str, value: Option<Attr>) -> Result<()> {
        let (loc, def) = (locate(self, op)?, self.def(op));
        refuse(loc, checks::spelling(def, name))?;
        if let Some(slot) = def.slot(name.as_bytes()) {
            let mut props = self.props(op).to_vec();
            props[slot] = value.and_then(|value| def.attrs[slot].stored(value));
            refuse(loc, checks::altered(self, op, self.operand_types(op), &props))?;
        }
        self.change().set_attr(op, name, value);
        Ok(())
    }

    /// Sets a declared attribute from the Rust type that its accessor gives, such as an enum.
    #[track_caller]
    pub fn write_attr<T: AttrValue>(&mut self, op: Op, name: &str, value: T) -> Result<()> {
        let (loc, def, opcode, mut lists) = (locate(self, op)?, self.def(op), self.opcode(op), Vec::new());
        let slot = def.slot(name.as_bytes()).ok_or_else(|| format!("'{opcode}' op declares no attribute '{name}'"));
        let (declared, cx) = (&def.attrs[refuse(loc, slot)?], &mut Cx::new(&mut lists));
        let stored =
            value.into_val(cx).filter(|_| values::suits::<T>(declared.class)).and_then(|val| declared.write(cx, val));
        let unfit = || format!("'{opcode}' op attribute '{name}' must be {}", declared.class.description());
        self.set_attr(op, name, refuse(loc, stored.ok_or_else(unfit))?)
    }

    /// Sets the operand at this position among all those of `op`.
    #[track_caller]
    pub fn set_operand(&mut self, op: Op, index: usize, value: Value) -> Result<()> {
        let (loc, mut positions) = (locate(self, op)?, 0..);
        refuse(
            loc,
            require(index < self.operands(op).len(), || format!("'{}' op has no operand #{index}", self.opcode(op))),
        )?;
        self.map_operands(op, |old| if positions.next() == Some(index) { value } else { old })
    }

    /// Gives each operand of `op` in turn the value that `map` has for it. They are checked together.
    #[track_caller]
    pub fn map_operands(&mut self, op: Op, map: impl FnMut(Value) -> Value) -> Result<()> {
        let (loc, operands) = (locate(self, op)?, Vec::from_iter(self.operands(op).iter().copied().map(map)));
        refuse(loc, checks::alive(self, operands.iter().copied()))?;
        refuse(loc, checks::altered(self, op, operands.iter().map(|&operand| self.ty(operand)), self.props(op)))?;
        for (index, operand) in operands.into_iter().enumerate() {
            if self.operands(op)[index] != operand {
                self.change().set_operand(op, index, operand);
            }
        }
        Ok(())
    }

    /// Has all users of `old` use `new`.
    #[track_caller]
    pub fn replace_uses(&mut self, old: Value, new: Value) -> Result<()> {
        self.replace_uses_if(old, new, |_| true)
    }

    /// Has the users of `old` that `is_wanted` use `new`.
    #[track_caller]
    pub fn replace_uses_if(&mut self, old: Value, new: Value, mut is_wanted: impl FnMut(Op) -> bool) -> Result<()> {
        refuse(Loc::UNKNOWN, checks::alive(self, [old]))?;
        refuse(self.value_loc(old), checks::stand_in(self, self.ty(old), new))?;
        let uses: Vec<_> = self.uses(old).filter(|&(user, _)| is_wanted(user)).collect();
        uses.into_iter().for_each(|(user, index)| self.change().set_operand(user, index, new));
        Ok(())
    }
}

/// Blocks.
impl Editor<'_> {
    /// Adds a block to the end of `region`, with arguments of these types.
    #[track_caller]
    pub fn add_block(&mut self, region: Region, args: &[Type], loc: Loc) -> Result<Block> {
        if let Some(parent) = self.region_parent(region) {
            locate(self, parent)?;
        }
        let block = self.change().create_block();
        self.ir.append_block(region, block);
        args.iter().for_each(|&ty| _ = self.ir.add_arg(block, ty, loc));
        Ok(block)
    }

    /// Erases a block that no branch goes to, and whose values nothing outside it uses.
    #[track_caller]
    pub fn erase_block(&mut self, block: Block) -> Result<()> {
        refuse(Loc::UNKNOWN, checks::block(self, block))?;
        let is_outside =
            |&op: &Op| std::iter::successors(Some(op), |&op| self.parent(op)).all(|op| self.block(op) != Some(block));
        let values = self.args(block).iter().copied().chain(self.ops(block).flat_map(|op| self.results(op)));
        let users = values.flat_map(|value| self.users(value)).chain(self.incoming(block).map(|(branch, _)| branch));
        if let Some(user) = { users }.find(is_outside) {
            return refuse(
                self.loc(user),
                Err(format!("'{}' op needs a block that is to be erased", self.opcode(user))),
            );
        }
        self.change().erase_block(block);
        Ok(())
    }

    /// Gives `block` one more argument.
    #[track_caller]
    pub fn add_argument(&mut self, block: Block, ty: Type, loc: Loc) -> Result<Value> {
        refuse(loc, checks::block(self, block))?;
        Ok(self.change().add_arg(block, ty, loc))
    }

    /// Takes the argument at `index` from `block`. It must be unused.
    #[track_caller]
    pub fn erase_argument(&mut self, block: Block, index: usize) -> Result<()> {
        refuse(Loc::UNKNOWN, checks::block(self, block))?;
        let arg = refuse(
            Loc::UNKNOWN,
            self.args(block).get(index).copied().ok_or_else(|| format!("the block has no argument #{index}")),
        )?;
        refuse(
            self.value_loc(arg),
            require(!self.is_used(arg), || "an argument cannot be erased while it is used".into()),
        )?;
        self.change().replace_arg(block, index, &[]);
        Ok(())
    }

    /// Continues `block` with a copy of `region` in `from`, whose other blocks come after it. `map` gives what stands
    /// for each argument of its entry block that is used, and for each value that it uses from outside.
    #[track_caller]
    pub fn import_region(
        &mut self,
        block: Block,
        from: &Ir,
        region: Region,
        mut map: impl FnMut(Value) -> Value,
    ) -> Result<()> {
        let Some(entry) = from.entry(region) else { return Ok(()) };
        let given = from.args(entry).iter().copied().filter(|&arg| from.is_used(arg)).chain(from.captures(&[region]));
        let bound: Vec<_> = given.map(|value| (value, map(value))).collect();
        let loc = from.first_op(entry).map_or(Loc::UNKNOWN, |op| from.loc(op));
        refuse(loc, checks::block(self, block))?;
        refuse(loc, bound.iter().try_for_each(|&(old, new)| checks::stand_in(self, from.ty(old), new)))?;
        let copies = self.change().copy_blocks(from, region, bound, &mut |loc| loc);
        copies[1..].iter().rev().for_each(|&other| self.ir.insert_block_after(block, other));
        self.ir.merge_blocks(block, copies[0]);
        Ok(())
    }
}

fn can_be_copied(ir: &Ir, op: Op) -> std::result::Result<(), String> {
    require(ir.successors(op).is_empty(), || {
        format!("'{}' op has successors, so it cannot be copied alone", ir.opcode(op))
    })?;
    require(ir.body(op).is_none_or(|body| !body.roots().is_empty()), || {
        format!("the body of this '{}' is being edited", ir.opcode(op))
    })
}
