//! What a check can see around the `Ir` that it works in: the isolated ops above, and their symbols.

use std::any::Any;
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;

use crate::decl::Traits;
use crate::{Ir, Name, Op, Region};

pub struct Scope<'a> {
    ir: &'a Ir,
    /// The op whose body `ir` is.
    owner: Option<(&'a Scope<'a>, Op)>,
    /// The first definition of each symbol in each region.
    symbols: OnceLock<FxHashMap<(Region, Name), Op>>,
    /// The symbols in the body of each symbol table.
    members: OnceLock<FxHashMap<(Op, Name), Op>>,
    analyses: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
}

/// What a symbol reference leads to.
#[derive(Clone, Copy)]
pub enum Lookup<'a> {
    Found(&'a Ir, Op),
    Missing,
    /// An unknown op on the way may define it.
    Unknown,
}

impl<'a> Scope<'a> {
    pub(crate) fn new(ir: &'a Ir, owner: Option<(&'a Scope<'a>, Op)>) -> Self {
        Self { ir, owner, symbols: OnceLock::new(), members: OnceLock::new(), analyses: Mutex::default() }
    }

    pub fn ir(&self) -> &'a Ir {
        self.ir
    }

    /// What `analyse` finds in the whole `Ir`. It runs once for each type of finding, however many checks ask.
    pub fn analysis<T: Any + Send + Sync>(&self, analyse: fn(&Ir) -> T) -> Arc<T> {
        let mut analyses = self.analyses.lock().expect("no analysis has panicked");
        analyses.iter().find_map(|known| known.clone().downcast().ok()).unwrap_or_else(|| {
            let found = Arc::new(analyse(self.ir));
            analyses.push(found.clone());
            found
        })
    }

    /// The op around `op`, and the scope that it lies in.
    pub fn parent(&self, op: Op) -> Option<(&Scope<'a>, Op)> {
        self.ir.parent(op).map(|parent| (self, parent)).or(self.owner)
    }

    /// The op that `name` refers to from `op`, in the nearest symbol table around it.
    pub fn lookup(&self, op: Op, name: Name) -> Lookup<'a> {
        let (mut scope, mut op, mut unsure) = (self, op, false);
        while let Some((outer, parent)) = scope.parent(op) {
            let def = outer.ir.def(parent);
            if def.is_unknown() || def.traits.contains(Traits::SYMBOL_TABLE) {
                match scope.sibling(op, name) {
                    // An unknown op in between may be a symbol table itself, and hide what is found further out.
                    Some(_) if unsure => break,
                    Some(symbol) => return Lookup::Found(scope.ir, symbol),
                    None if def.is_unknown() => unsure = true,
                    None => break,
                }
            }
            (scope, op) = (outer, parent);
        }
        if unsure { Lookup::Unknown } else { Lookup::Missing }
    }

    /// The op that defines `name` in the body of `table`, a symbol table that [`lookup`](Self::lookup) has found.
    pub fn member(&self, (ir, table): (&'a Ir, Op), name: Name) -> Option<(&'a Ir, Op)> {
        let mut scopes = std::iter::successors(Some(self), |scope| Some(scope.owner?.0));
        let members = scopes.find(|scope| std::ptr::eq(scope.ir, ir))?.members.get_or_init(|| {
            let mut members = FxHashMap::default();
            let mut add = |table| {
                let Some(body) = ir.body(table).filter(|_| ir.has(table, Traits::SYMBOL_TABLE)) else { return };
                let ops = body.roots().iter().flat_map(|&root| body.blocks(root)).flat_map(|block| body.ops(block));
                members.extend(ops.filter_map(|op| Some(((table, body.symbol_name(op)?), op))));
            };
            ir.roots().iter().for_each(|&root| ir.walk(root, &mut add));
            members
        });
        Some((ir.body(table)?, *members.get(&(table, name))?))
    }

    /// The first op in the region of `op` that defines `name`.
    pub(super) fn sibling(&self, op: Op, name: Name) -> Option<Op> {
        let region_of = |op| self.ir.block_region(self.ir.block(op)?);
        let symbols = self.symbols.get_or_init(|| {
            let mut symbols = FxHashMap::default();
            for &root in self.ir.roots() {
                self.ir.walk(root, &mut |op| {
                    if let Some(key) = self.ir.symbol_name(op).and_then(|name| Some((region_of(op)?, name))) {
                        symbols.entry(key).or_insert(op);
                    }
                });
            }
            symbols
        });
        symbols.get(&(region_of(op)?, name)).copied()
    }
}
