//! The names of values and blocks while they are read. Both may be used before they are defined.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::definitions::{Definition, Definitions};
use super::{Result, ascii};
use crate::storage::Handle;
use crate::verify::check_signature;
use crate::{Attr, Block, Diagnostic, Ir, Loc, NewOp, Op, Registry, Type, Value};

/// A use of a value, `%name` or `%name#number`, whose type is not known yet.
#[derive(Clone, Copy, Debug)]
pub struct Operand<'a> {
    pub(super) name: &'a [u8],
    pub(super) number: u32,
    pub(super) at: Loc,
}

/// An argument of an entry block that is written outside its region, as in a function's signature.
#[derive(Clone, Copy, Debug)]
pub struct Argument<'a> {
    pub(super) name: Operand<'a>,
    pub(super) loc: Loc,
    pub ty: Type,
    /// The dictionary after the type.
    pub attrs: Option<Attr>,
}

#[derive(Default)]
struct RegionNames<'a> {
    /// Each block, and where it was first named if it has not been defined.
    blocks: FxHashMap<&'a [u8], (Block, Option<Loc>)>,
    values: Vec<&'a [u8]>,
}

/// One isolated body under construction.
pub(super) struct Scope<'a> {
    pub(super) ir: Ir,
    values: Definitions<'a>,
    /// The stand-ins for values used ahead of their definition.
    awaited: FxHashMap<(&'a [u8], u32), (Value, Loc)>,
    regions: Vec<RegionNames<'a>>,
}

/// Makes an op, and checks its signature while it is at hand. The verifier reports a fault, in its turn.
pub(super) fn create(ir: &mut Ir, new: NewOp) -> Op {
    let op = ir.create_checked(new);
    if ir.signatures_hold() && check_signature(ir, op).is_err() {
        ir.set_signatures_hold(false);
    }
    op
}

impl<'a> Scope<'a> {
    pub(super) fn new(registry: &Arc<Registry>) -> Self {
        let (values, awaited, regions) = Default::default();
        Self { ir: Ir::new(registry.clone()), values, awaited, regions }
    }

    pub(super) fn enter_region(&mut self) {
        self.regions.push(RegionNames::default());
    }

    pub(super) fn leave_region(&mut self) -> Result<()> {
        let names = self.regions.pop().expect("a region was entered");
        if self.regions.is_empty() {
            self.values = Definitions::default();
        }
        for name in names.values {
            self.values.remove(name);
        }
        let undefined = names.blocks.iter().filter_map(|(name, &(block, at))| Some((block.index(), name, at?)));
        match undefined.min_by_key(|&(order, ..)| order) {
            Some((_, name, at)) => {
                Err(Diagnostic::error(at, format!("reference to an undefined block '{}'", ascii(name))))
            }
            None => Ok(()),
        }
    }

    pub(super) fn finish(self) -> Result<Ir> {
        match self.awaited.iter().min_by_key(|(_, (value, _))| value.index()) {
            Some((&(name, _), &(_, at))) => {
                Err(Diagnostic::error(at, format!("use of undeclared SSA value name '{}'", ascii(name))))
            }
            None => Ok(self.ir),
        }
    }

    /// The first value of this name, if it has been defined.
    pub(super) fn named(&mut self, name: &[u8]) -> Option<Value> {
        self.values.get(name).map(|known| known.first)
    }

    #[inline(always)]
    pub(super) fn resolve(&mut self, operand: Operand<'a>, ty: Type) -> Result<Value> {
        match self.values.get(operand.name) {
            Some(known) if operand.number == 0 && self.ir.ty(known.first) == ty => Ok(known.first),
            known => self.resolve_unusual(operand, ty, known),
        }
    }

    #[inline(never)]
    fn resolve_unusual(&mut self, operand: Operand<'a>, ty: Type, known: Option<Definition>) -> Result<Value> {
        let Operand { name, number, at } = operand;
        let (value, seen_at) = match known {
            Some(known) if number < known.count => (Value::at(known.first.index() + number as usize), known.at),
            Some(known) => {
                let message = format!("'{}' names {} values, so it has no #{number}", ascii(name), known.count);
                return Err(Diagnostic::error(at, message));
            }
            None => *self.awaited.entry((name, number)).or_insert_with(|| (self.ir.placeholder(ty), at)),
        };
        if self.ir.ty(value) != ty {
            let (name, known) = (ascii(name), self.ir.ty(value));
            let message = format!("use of value '{name}' expects different type than prior uses: '{ty}' vs '{known}'");
            return Err(Diagnostic::error(at, message).with_note(seen_at, "prior use here"));
        }
        Ok(value)
    }

    /// Gives `count` values from `first` on the name of `operand`.
    #[inline]
    pub(super) fn define(&mut self, Operand { name, at, .. }: Operand<'a>, first: Value, count: u32) -> Result<()> {
        self.values.add(name, Definition { first, count, at }).map_err(|known| {
            Diagnostic::error(at, format!("redefinition of SSA value '{}'", ascii(name)))
                .with_note(known.at, "previously defined here")
        })?;
        // The names of the outermost region go all at once.
        if let [_, .., innermost] = &mut self.regions[..] {
            innermost.values.push(name);
        }
        if self.awaited.is_empty() { Ok(()) } else { self.settle_awaited(name, Definition { first, count, at }) }
    }

    #[inline(never)]
    fn settle_awaited(&mut self, name: &'a [u8], Definition { first, count, at }: Definition) -> Result<()> {
        for number in 0..count {
            let Some((placeholder, used_at)) = self.awaited.remove(&(name, number)) else { continue };
            let value = Value::at(first.index() + number as usize);
            let (ty, used_as) = (self.ir.ty(value), self.ir.ty(placeholder));
            if ty != used_as {
                let error = Diagnostic::error(at, format!("definition of SSA value '{}' has type '{ty}'", ascii(name)));
                return Err(error.with_note(used_at, format!("previously used here with type '{used_as}'")));
            }
            self.ir.replace_uses(placeholder, value);
        }
        Ok(())
    }

    fn block_entry(&mut self, name: &'a [u8], at: Loc) -> &mut (Block, Option<Loc>) {
        let names = self.regions.last_mut().expect("a region was entered");
        names.blocks.entry(name).or_insert_with(|| (self.ir.create_block(), Some(at)))
    }

    pub(super) fn block(&mut self, name: &'a [u8], at: Loc) -> Block {
        self.block_entry(name, at).0
    }

    pub(super) fn define_block(&mut self, name: &'a [u8], at: Loc) -> Result<Block> {
        let (block, awaited) = self.block_entry(name, at);
        let redefined = || Diagnostic::error(at, format!("redefinition of block '{}'", ascii(name)));
        awaited.take().map(|_| *block).ok_or_else(redefined)
    }
}
