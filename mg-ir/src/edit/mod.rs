//! How a pass in Rust changes IR.

mod state;
pub mod typed;

use std::ops::Deref;
use std::panic::Location;

use smallvec::SmallVec;

use crate::decl::Signature;
use crate::eval::{Cx, IntoVal};
use crate::{Attr, Block, Diagnostic, Ir, Loc, Op, Place, Region, Type, Value};
pub use state::{BuildOp, OpState};

type Result<T> = std::result::Result<T, Diagnostic>;

/// Changes one [`Ir`], which it also reads as.
///
/// Each edit is checked as it is made, and one that is refused changes nothing: an op must meet its declaration, a
/// value can only give way to one of its type, and nothing that is erased can be used. The error names the line of Rust
/// that made the edit. What takes several edits to get right, such as dominance and terminators, is verified after the
/// pass.
///
/// A handle belongs to one `Ir`. Those of a function's body mean nothing to the editor of the module, nor the reverse.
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

/// Says where in Rust an edit was made, if `outcome` refuses it.
#[track_caller]
fn blamed<T>(outcome: Result<T>) -> Result<T> {
    let caller = Location::caller();
    outcome.map_err(|error| {
        let loc = error.loc();
        error.with_note(loc, format!("the pass makes this edit at {caller}"))
    })
}

impl Editor<'_> {
    /// The editor of the body of `op`, if that is isolated from above, as a function is.
    pub fn edit_body(&mut self, op: Op) -> Option<Editor<'_>> {
        Some(Editor { ir: self.ir.body_mut(op)?, changed: self.changed })
    }

    /// Gives `work` this editor and that of the body of `op`, which meanwhile seems to have no regions.
    pub fn with_body<R>(&mut self, op: Op, work: impl FnOnce(&mut Editor, &mut Editor) -> R) -> Option<R> {
        let (mut body, mut changed) = (self.ir.take_body(op)?, false);
        let result = work(self, &mut Editor { ir: &mut body, changed: &mut changed });
        *self.changed |= changed;
        *self.ir.body_mut(op)? = body;
        Some(result)
    }

    /// Makes an op at `place`. Its regions start with no blocks.
    #[track_caller]
    pub fn insert<B: BuildOp>(&mut self, place: Place, loc: Loc, op: B) -> Result<B::Op> {
        let (state, refusal) = (op.into_state(), |why| Diagnostic::error(loc, why));
        blamed(self.check_place(place).and_then(|()| state.create(self.ir, loc)).map_err(refusal))
            .map(|op| B::wrap(self.put(op, place)))
    }

    /// Makes a copy of `op` and all inside it. `map` gives what the copy uses for each value from outside `op`.
    #[track_caller]
    pub fn clone_op(&mut self, place: Place, op: Op, mut map: impl FnMut(Value) -> Value) -> Result<Op> {
        blamed(self.check_op(op).and(check_unbranched(self, op)))?;
        let (mut spare, used) = (Ir::new(self.registry().clone()), self.uses_from_outside(op));
        let stand_ins: Vec<Value> = used.iter().map(|&value| spare.placeholder(self.ty(value))).collect();
        let copy = spare.copy_op(self.ir, op, used.iter().copied().zip(stand_ins));
        self.import_op(place, &spare, copy, |stand_in| map(used[stand_in.index()]))
    }

    /// As [`clone_op`](Self::clone_op), for an op of another `Ir`.
    #[track_caller]
    pub fn import_op(&mut self, place: Place, from: &Ir, op: Op, mut map: impl FnMut(Value) -> Value) -> Result<Op> {
        let bound: Vec<_> = from.uses_from_outside(op).into_iter().map(|value| (value, map(value))).collect();
        let checked = self.check_place(place).and_then(|()| check_alive(self, bound.iter().map(|&(_, value)| value)));
        blamed(checked.map_err(|why| Diagnostic::error(from.loc(op), why)))?;
        blamed(check_unbranched(from, op))?;
        let copy = self.ir.copy_op(from, op, bound);
        blamed(self.check(copy, self.operands(copy), self.props(copy))).inspect_err(|_| self.ir.erase(copy))?;
        Ok(self.put(copy, place))
    }

    /// Continues `block` with a copy of `region` in `from`, whose other blocks come after it. `map` gives what stands
    /// for each argument of its entry block, and for each value that it uses from outside.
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
        let checked =
            self.check_place(Place::End(block)).and_then(|()| check_alive(self, bound.iter().map(|&(_, value)| value)));
        let checked =
            checked.and_then(|()| bound.iter().try_for_each(|&(old, new)| check_same(from.ty(old), self.ty(new))));
        blamed(
            checked.map_err(|why| Diagnostic::error(from.first_op(entry).map_or(Loc::UNKNOWN, |op| from.loc(op)), why)),
        )?;
        let copies = self.ir.copy_blocks(from, region, bound, &mut |loc| loc);
        copies[1..].iter().rev().for_each(|&other| self.ir.insert_block_after(block, other));
        self.ir.merge_blocks(block, copies[0]);
        *self.changed = true;
        Ok(())
    }

    /// Puts `op` at another place.
    #[track_caller]
    pub fn move_op(&mut self, op: Op, place: Place) -> Result<()> {
        let holder = match place {
            Place::Before(anchor) | Place::After(anchor) => Some(anchor),
            Place::Start(block) | Place::End(block) => {
                self.block_region(block).and_then(|region| self.region_parent(region))
            }
        };
        blamed(self.check_op(op).and(self.check_place(place).map_err(|why| Diagnostic::error(self.loc(op), why))))?;
        if std::iter::successors(holder, |&inner| self.parent(inner)).any(|around| around == op) {
            return blamed(Err(Diagnostic::on_op(self, op, "cannot move to a place that goes with it")));
        }
        self.ir.detach(op);
        self.put(op, place);
        Ok(())
    }

    /// Adds a block to the end of `region`, with arguments of these types.
    pub fn add_block(&mut self, region: Region, args: &[Type], loc: Loc) -> Block {
        let block = self.ir.create_block();
        self.ir.append_block(region, block);
        args.iter().for_each(|&ty| _ = self.ir.add_arg(block, ty, loc));
        *self.changed = true;
        block
    }

    /// Gives `block` one more argument.
    pub fn add_argument(&mut self, block: Block, ty: Type, loc: Loc) -> Value {
        *self.changed = true;
        self.ir.add_arg(block, ty, loc)
    }

    /// Sets or removes an attribute, declared or not.
    #[track_caller]
    pub fn set_attr(&mut self, op: Op, name: &str, value: Option<Attr>) -> Result<()> {
        blamed(self.check_op(op))?;
        if let Some(slot) = self.def(op).slot(name.as_bytes()) {
            let mut props = self.props(op).to_vec();
            props[slot] = value.and_then(|value| self.def(op).attrs[slot].stored(value));
            blamed(self.check(op, self.operands(op), &props))?;
        }
        self.ir.set_attr(op, name, value);
        *self.changed = true;
        Ok(())
    }

    /// Sets a declared attribute from the Rust type that its accessor gives, such as an enum.
    #[track_caller]
    pub fn write_attr(&mut self, op: Op, name: &str, value: impl IntoVal) -> Result<()> {
        let (def, mut lists) = (self.def(op), Vec::new());
        let (slot, cx) = (def.slot(name.as_bytes()), &mut Cx::new(&mut lists));
        let declared = blamed(
            slot.map(|slot| &def.attrs[slot])
                .ok_or_else(|| Diagnostic::on_op(self, op, format!("declares no attribute '{name}'"))),
        )?;
        let unfit =
            || Diagnostic::on_op(self, op, format!("attribute '{name}' must be {}", declared.class.description()));
        let stored = blamed(value.into_val(cx).and_then(|val| declared.write(cx, val)).ok_or_else(unfit))?;
        self.set_attr(op, name, stored)
    }

    /// Gives each operand of `op` the value that `map` has for it. They are checked together.
    #[track_caller]
    pub fn map_operands(&mut self, op: Op, map: impl FnMut(Value) -> Value) -> Result<()> {
        let operands: Vec<Value> = self.operands(op).iter().copied().map(map).collect();
        blamed(self.set_operands(op, &operands))
    }

    /// Sets the operand at this position among all those of `op`.
    #[track_caller]
    pub fn set_operand(&mut self, op: Op, index: usize, value: Value) -> Result<()> {
        let mut operands = self.operands(op).to_vec();
        let missing = || Diagnostic::on_op(self, op, format!("has no operand #{index}"));
        *blamed(operands.get_mut(index).ok_or_else(missing))? = value;
        blamed(self.set_operands(op, &operands))
    }

    /// Has all users of `old` use `new`, but for the op that defines `new`.
    #[track_caller]
    pub fn replace_uses(&mut self, old: Value, new: Value) -> Result<()> {
        blamed(self.check_replacement(old, new))?;
        let uses: Vec<_> = self.uses(old).filter(|&(user, _)| Some(user) != self.producer(new)).collect();
        *self.changed |= !uses.is_empty();
        uses.into_iter().for_each(|(user, index)| self.ir.set_operand(user, index, new));
        Ok(())
    }

    /// Has the users of each result of `op` use one of `values`, and erases `op`.
    #[track_caller]
    pub fn replace_op(&mut self, op: Op, values: impl IntoIterator<Item = Value>) -> Result<()> {
        let (values, results): (Vec<Value>, _) = (values.into_iter().collect(), self.results(op));
        let is_lost = |&value: &Value| {
            let is_user = self
                .producer(value)
                .is_some_and(|new| self.operands(new).iter().any(|&used| self.producer(used) == Some(op)));
            is_user
                || std::iter::successors(self.definer(value), |&inner| self.parent(inner)).any(|around| around == op)
        };
        blamed(self.check_op(op))?;
        if values.len() != results.len() {
            return blamed(Err(Diagnostic::on_op(
                self,
                op,
                format!("has {} results, but is given {} values", results.len(), values.len()),
            )));
        } else if values.iter().any(is_lost) {
            return blamed(Err(Diagnostic::on_op(self, op, "cannot give way to a value that needs it")));
        }
        blamed(results.clone().zip(&values).try_for_each(|(old, &new)| self.check_replacement(old, new)))?;
        results.zip(values).for_each(|(old, new)| self.ir.replace_uses(old, new));
        self.erase(op)
    }

    /// Erases `op` and all inside it. Its results must be unused.
    #[track_caller]
    pub fn erase(&mut self, op: Op) -> Result<()> {
        blamed(self.check_op(op))?;
        if let Some(user) = self.results(op).flat_map(|result| self.users(result)).next() {
            let error = Diagnostic::on_op(self, op, "cannot be erased, as its result is used");
            return blamed(Err(error.with_note(self.loc(user), "this uses it")));
        }
        self.ir.erase(op);
        *self.changed = true;
        Ok(())
    }

    fn put(&mut self, op: Op, place: Place) -> Op {
        self.ir.insert(op, place);
        *self.changed = true;
        op
    }

    fn set_operands(&mut self, op: Op, operands: &[Value]) -> Result<()> {
        self.check_op(op)?;
        check_alive(self, operands.iter().copied()).map_err(|why| Diagnostic::error(self.loc(op), why))?;
        self.check(op, operands, self.props(op))?;
        for (index, &operand) in operands.iter().enumerate() {
            if self.operands(op)[index] != operand {
                self.ir.set_operand(op, index, operand);
                *self.changed = true;
            }
        }
        Ok(())
    }

    /// Whether `op` would meet its declaration with these.
    fn check(&self, op: Op, operands: &[Value], props: &[Option<Attr>]) -> Result<()> {
        let operands: SmallVec<[Type; 8]> = operands.iter().map(|&operand| self.ty(operand)).collect();
        let (def, results): (_, SmallVec<[Type; 4]>) = (self.def(op), self.result_types(op).collect());
        check_signature(&Signature { def, operands: &operands, results: &results, props })
            .map_err(|fault| Diagnostic::on_op(self, op, fault))
    }

    fn check_op(&self, op: Op) -> Result<()> {
        self.block(op).map(drop).ok_or_else(|| Diagnostic::on_op(self, op, "has been erased"))
    }

    fn check_place(&self, place: Place) -> std::result::Result<(), String> {
        let block = match place {
            Place::Before(anchor) | Place::After(anchor) => self.block(anchor),
            Place::Start(block) | Place::End(block) => Some(block),
        };
        block
            .and_then(|block| self.block_region(block))
            .map(drop)
            .ok_or_else(|| "the place for an op has been erased".into())
    }

    fn check_replacement(&self, old: Value, new: Value) -> Result<()> {
        check_alive(self, [new])
            .and(check_same(self.ty(old), self.ty(new)))
            .map_err(|why| Diagnostic::error(self.value_loc(old), why))
    }
}

fn check_unbranched(ir: &Ir, op: Op) -> Result<()> {
    if ir.successors(op).is_empty() {
        Ok(())
    } else {
        Err(Diagnostic::on_op(ir, op, "has successors, so it cannot be copied alone"))
    }
}

fn check_alive(ir: &Ir, values: impl IntoIterator<Item = Value>) -> std::result::Result<(), String> {
    match values.into_iter().all(|value| value.index() < ir.value_bound() && ir.home(value).is_some()) {
        true => Ok(()),
        false => Err("an op cannot use a value that has been erased, or that is in another body".into()),
    }
}

fn check_same(old: Type, new: Type) -> std::result::Result<(), String> {
    if old == new { Ok(()) } else { Err(format!("a value of type '{old}' cannot give way to one of type '{new}'")) }
}

/// As the verifier does, which lets an unknown type pass for what it may be.
fn check_signature(signature: &Signature) -> std::result::Result<(), String> {
    if signature.def.is_unknown() {
        Ok(())
    } else {
        signature.check_afresh(&mut Cx::new(&mut Vec::new()), &mut |_| true)
    }
}
