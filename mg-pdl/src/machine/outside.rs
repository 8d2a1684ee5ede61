//! What code that the machine cannot see may do: functions that are only declared, and whatever ran before the call.

use mg_ir::{DYNAMIC, Name, Traits, Type, TypeKind};

use super::datum::is_number;
use super::inputs::Id;
use super::memory::{Allocation, Kind, address_of};
use super::output::Event;
use super::program::Symbol;
use super::seen::Seen;
use super::views::View;
use super::{Datum, Flow, Machine, Stop, Word};

impl Machine<'_> {
    /// Such a call is an event. It may give anything, and may read and write the memrefs that it is given, the memory
    /// that has come from outside, and the public globals.
    pub(super) fn call_unknown(&mut self, name: Name, mut args: Vec<Datum>, results: &[Type]) -> Flow<Vec<Datum>> {
        if self.sink.is_some() {
            return self
                .unsupported(format_args!("calls '{name}', which is only declared, and has no `library` meaning"));
        }
        let is_call = |event: &&Event| matches!(event, Event::Call { .. });
        let count = self.run.events.iter().filter(is_call).count();
        let (mut replies, mut writes) = (results.to_vec(), None);
        if let Some(Event::Call { name: expected, takes, gives, writes: known, .. }) =
            self.run.expected.iter().filter(is_call).nth(count).cloned()
            && expected == name
        {
            (args, replies, writes) = (self.recast(args, &takes)?, gives, Some(known));
        }
        // It may have kept what it was lent before, which is not followed.
        let is_lent = |one: &Allocation| {
            one.seen_as.is_some() && one.key.is_none() && one.ended.is_none() && one.kind != Kind::Unowned
        };
        self.run.is_partial |= self.run.memory.allocations.iter().any(is_lent);
        let (id, takes) = (Id::CALLS.part(count), args.iter().filter_map(Datum::ty).collect());
        let seen = args.iter().map(|arg| self.see(arg, true)).collect::<Flow<_>>()?;
        let memory = self.expose(id)?;
        let may_write = |at: usize| writes.as_ref().is_none_or(|known| known.get(at) == Some(&true));
        let written = |(at, arg)| if may_write(at) { self.scribble(id.part(usize::MAX - at), arg) } else { Ok(false) };
        let writes = args.into_iter().enumerate().map(written).collect::<Flow<_>>()?;
        self.run.events.push(Event::Call { name, takes, gives: replies.clone(), args: seen, writes, memory });
        let replies: Vec<Datum> =
            replies.iter().enumerate().map(|(at, &ty)| self.input(id.part(at), ty)).collect::<Flow<_>>()?;
        self.run.replies.extend(replies.iter().map(|reply| (format!("@{name} gives"), reply.clone())));
        // A buffer that stands for a tensor is the caller's to free.
        let (count, replies) = (self.run.memory.allocations.len(), self.recast(replies, results)?);
        self.run.memory.allocations[count..].iter_mut().for_each(|one| one.kind = Kind::Heap);
        Ok(replies)
    }

    /// Gives what is in the memory that any function can reach, by the key of each allocation, and writes over it.
    fn expose(&mut self, id: Id) -> Flow<Vec<(u64, Seen)>> {
        let program = self.run.program.clone();
        let is_open = |symbol: &Symbol| {
            symbol.ir.has(symbol.op, Traits::GLOBAL)
                && !symbol.is_private()
                && symbol.ir.attr(symbol.op, "constant").is_none()
        };
        let mut keys = Vec::from_iter(
            program.symbols.iter().filter(|symbol| is_open(symbol)).map(|symbol| Self::key_of(&symbol.path)),
        );
        keys.extend(self.run.memory.allocations.iter().filter(|one| one.kind == Kind::Given).filter_map(|one| one.key));
        let mut all = Vec::new();
        for key in keys {
            if let Some(Some(contents)) = self.left_in(key)? {
                all.push((key, Seen::Data(contents)));
                let at =
                    self.run.memory.allocations.iter().position(|one| one.key == Some(key)).ok_or(Stop::Declines)?;
                self.all_of(at).and_then(|all| self.scribble(id.part(key), all))?;
            }
        }
        Ok(all)
    }

    /// The memref of all the elements of an allocation.
    pub(super) fn all_of(&mut self, at: usize) -> Flow<Datum> {
        let Allocation { size, element, .. } = self.run.memory.allocations[at];
        let (element, start) = (element.unwrap_or(Type::I8), Word::Known(address_of(at)));
        let each = self.extent(element)?.size;
        let count =
            size.known().map(|size| Word::Known(size / each.max(1))).or_else(|| self.exact_quotient(size, each));
        let ty = Type::new(TypeKind::MemRef { shape: Some(&[DYNAMIC]), element, layout: None, space: None });
        Ok(Datum::MemRef(ty, [start, start, Word::ZERO, count.ok_or(Stop::Declines)?, Word::ONE].into()))
    }

    /// A function may be called after others have written to a global. Only one that is public is tried so.
    pub(super) fn age_global(&mut self, address: i64, symbol: &Symbol) -> Flow<()> {
        let (id, at) =
            (Id::GLOBALS.part(&symbol.path), self.allocation_at(Word::Known(address)).ok_or(Stop::Declines)?);
        self.inputs.names.insert(Self::key_of(&symbol.path), format!("@{}", symbol.path));
        if self.run.memory.allocations[at].is_frozen {
            return Ok(());
        }
        self.run.is_partial |= symbol.is_private();
        if !symbol.is_private() && self.chance(id.part("written"), 3).and_then(|is_written| self.decide(is_written))? {
            self.all_of(at).and_then(|all| self.scribble(id, all))?;
            self.run.memory.allocations[at].is_written = false;
            let contents = self.left_in(Self::key_of(&symbol.path))?.flatten();
            self.run.replies.extend(contents.map(|contents| (format!("@{} holds", symbol.path), contents)));
        }
        Ok(())
    }

    /// Has an unknown function write to `arg`, if that is a memref that can be written, and says whether it is.
    fn scribble(&mut self, id: Id, arg: Datum) -> Flow<bool> {
        let Some(Datum::MemRef(ty, descriptor)) =
            arg.ty().filter(|ty| ty.is_shaped()).map(|_| self.settle(arg)).transpose()?
        else {
            return Ok(false);
        };
        let view = View::of(&descriptor);
        let is_open = self.allocation_at(view.aligned).is_some_and(|at| !self.run.memory.allocations[at].is_frozen);
        if !is_open || !is_number(ty.element()) {
            return Ok(false);
        }
        let tensor = Type::tensor(&vec![DYNAMIC; view.sizes.len()], ty.element());
        self.array_input(id, tensor, view.sizes).and_then(|all| self.set_contents(ty, &descriptor, &all)).map(|()| true)
    }
}
