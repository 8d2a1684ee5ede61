//! Regions, functions and globals.

use std::hash::BuildHasher;

use corosensei::stack::DefaultStack;
use mg_ir::rt::Val;
use mg_ir::{Ir, Name, Region, Type};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::memory::Kind;
use super::{Datum, Flow, Frame, MAX_TRIPS, Machine, Stop, Word};
use crate::evaluate::{Evaluator, Listed};

/// How many calls and regions may be under way at once.
const MAX_DEPTH: usize = 10_000;

/// So many of them get a stack of their own.
const DEPTH_PER_STACK: usize = 200;

impl<'m> Machine<'m> {
    pub(super) fn frame(&mut self) -> Flow<&mut Frame<'m>> {
        self.run.frame.as_mut().ok_or(Stop::Declines)
    }

    pub(super) fn run_region(&mut self, region: Region, args: &[Datum]) -> Flow<Vec<Datum>> {
        self.act()?;
        if self.run.depth == MAX_DEPTH {
            return self.too_long(format_args!("is past the limit of {MAX_DEPTH} calls and regions inside each other"));
        }
        let outer = self.frame()?.op;
        self.run.depth += 1;
        let results = match self.run.depth % DEPTH_PER_STACK {
            0 => match DefaultStack::new(mg_ir::STACK_SIZE) {
                Ok(stack) => corosensei::on_stack(stack, || self.run_blocks(region, args.to_vec()))?,
                Err(error) => return self.too_long(format_args!("cannot get a stack: {error}")),
            },
            _ => self.run_blocks(region, args.to_vec())?,
        };
        self.run.depth -= 1;
        self.frame()?.op = outer;
        Ok(results)
    }

    fn run_blocks(&mut self, region: Region, mut args: Vec<Datum>) -> Flow<Vec<Datum>> {
        let (ir, mut forks) = (self.frame()?.ir, FxHashMap::default());
        let Some(mut block) = ir.entry(region) else { return Ok(Vec::new()) };
        loop {
            if args.len() != ir.args(block).len() {
                return self.unsupported("runs a block with another number of arguments than that takes");
            }
            for (&value, datum) in ir.args(block).iter().zip(args) {
                let datum = self.adopt(datum, ir.ty(value))?;
                self.frame()?.values.insert(value, datum);
            }
            let (mut exit, mut known) = (Datum::List([].into()), 0);
            for op in ir.ops(block) {
                known = self.facts.len();
                exit = self.execute(ir, op)?.unwrap_or(exit);
            }
            let exit = self.items_of(&exit)?;
            let Some(Datum::Known(Val::Block(next))) = exit.first() else { return Ok(exit.to_vec()) };
            let count: &mut usize = forks.entry(block).or_default();
            *count += usize::from(self.facts.len() > known);
            self.has_open_loop |= *count > 1;
            if *count > MAX_TRIPS + 1 {
                return Err(Stop::TooManyTrips);
            }
            (block, args) = (*next, exit[1..].to_vec());
        }
    }

    /// Runs `work` in a frame of its own, whose stack ends with it.
    fn in_frame<T>(&mut self, ir: &'m Ir, table: usize, work: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let (top, frame) = (self.stack_top(), Frame { ir, table, values: FxHashMap::default(), op: None });
        let outer = self.run.frame.replace(frame);
        let result = work(self)?;
        self.release_stack(top);
        self.run.frame = outer;
        Ok(result)
    }

    /// Runs the region at `index` of `op`, which may be isolated.
    pub(super) fn run_region_of(&mut self, op: mg_ir::Op, index: usize, args: &[Datum]) -> Flow<Vec<Datum>> {
        let &mut Frame { ir, table, .. } = self.frame()?;
        let (inner, regions) = ir.inside(op);
        let region = *regions.get(index).ok_or(Stop::Declines)?;
        match std::ptr::eq(inner, ir) {
            true => self.run_region(region, args),
            false => self.in_frame(inner, table, |this| this.run_region(region, args)),
        }
    }

    /// A function whose signature has been lowered is given the same data in its own types.
    pub(crate) fn call_symbol(&mut self, at: usize, args: Vec<Datum>, results: Option<&[Type]>) -> Flow<Vec<Datum>> {
        self.act()?;
        let program = self.run.program.clone();
        let symbol = &program.symbols[at];
        let Some((ir, region)) = symbol.body() else {
            let name = symbol.ir.symbol_name(symbol.op).ok_or(Stop::Declines)?;
            return self.call_declared(name, args, results.unwrap_or_default());
        };
        let args =
            self.recast(args, &Vec::from_iter(ir.entry(region).into_iter().flat_map(|entry| ir.arg_types(entry))))?;
        let given = self.in_frame(ir, symbol.table, |this| {
            this.frame()?.op = ir.entry(region).and_then(|entry| ir.last_op(entry));
            this.run_region(region, &args)
        })?;
        results.map_or(Ok(given.clone()), |types| self.recast(given, types))
    }

    pub(super) fn call_address(&mut self, address: Word, args: Vec<Datum>, results: &[Type]) -> Flow<Vec<Datum>> {
        let (at, offset) = self.live(address, "calls")?;
        match self.run.memory.allocations[at].kind {
            Kind::Function(symbol) if offset == Word::ZERO => self.call_symbol(symbol, args, Some(results)),
            _ => self.undefined("calls something that is no function", None),
        }
    }

    fn call_declared(&mut self, name: Name, args: Vec<Datum>, results: &[Type]) -> Flow<Vec<Datum>> {
        let is_it = |pattern: &str| match pattern.strip_suffix('*') {
            Some(start) => name.bytes().starts_with(start.as_bytes()),
            None => name.is(pattern),
        };
        let Some(known) = self.meanings.model.library.iter().rfind(|known| is_it(&known.name)) else {
            return self.call_unknown(name, args, results);
        };
        let args = [Val::String(name).into(), results.iter().copied().collect(), Datum::List(args.into())];
        self.has_acted = false;
        let given = match (self.apart(|this| this.run(&known.body, args)), results) {
            ((Ok(None), _), &[ty]) if !self.has_acted => self.poison(ty)?,
            ((Ok(Some(given)), fails), &[ty]) if !self.has_acted => {
                self.adopt(given, ty).and_then(|given| self.poison_if(fails, given, ty))?
            }
            ((given, fails), _) => given?.ok_or(Stop::Declines).inspect(|_| self.fail_if(fails))?,
        };
        if !results.is_empty() && given.spread().len() != results.len() {
            return self.unsupported(format_args!("takes other results from '{name}' than that has"));
        }
        given.spread().iter().zip(results).map(|(datum, &ty)| self.adopt(datum.clone(), ty)).collect()
    }

    pub(crate) fn symbol_address(&mut self, at: usize) -> Flow<i64> {
        if let Some(&address) = self.run.addresses.get(&at) {
            return Ok(address);
        }
        self.act()?;
        let program = self.run.program.clone();
        let symbol = &program.symbols[at];
        let (address, kind) = match symbol.is_function() {
            true => (self.allocate(Word::ZERO, Kind::Unowned)?, Kind::Function(at)),
            false => {
                // Its initial value may have its own address, which is that of the next allocation.
                self.run.addresses.insert(at, super::memory::address_of(self.run.memory.allocations.len()));
                let made = self.in_frame(symbol.ir, symbol.table, |this| this.execute(symbol.ir, symbol.op))?;
                (self.word(&made.unwrap_or_default()).and_then(|address| self.fix(address))?, Kind::Global)
            }
        };
        let allocation = self.allocation_at(Word::Known(address)).ok_or(Stop::Declines)?;
        let allocation = &mut self.run.memory.allocations[allocation];
        (allocation.kind, allocation.key, allocation.is_written) = (kind, Some(Self::key_of(&symbol.path)), false);
        self.run.addresses.insert(at, address);
        if kind == Kind::Global && self.sink.is_none() {
            self.age_global(address, symbol)?;
        }
        Ok(address)
    }

    pub(crate) fn key_of(path: &str) -> u64 {
        FxBuildHasher.hash_one(path)
    }
}
