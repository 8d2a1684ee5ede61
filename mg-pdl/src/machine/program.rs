//! The symbols of a module.

use mg_ir::{Ir, Module, Name, Op, Region, Traits};
use rustc_hash::FxHashMap;

pub(crate) struct Symbol<'m> {
    pub ir: &'m Ir,
    pub op: Op,
    /// As in `module::name`.
    pub path: String,
    /// The table that it lies in, and the one that it is.
    pub table: usize,
    pub inner: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Program<'m> {
    pub symbols: Vec<Symbol<'m>>,
    tables: Vec<FxHashMap<Name, usize>>,
    /// It holds the blobs of `dense_resource` constants.
    pub module: Option<&'m Module>,
}

impl<'m> Symbol<'m> {
    /// `None` if it is only declared.
    pub(crate) fn body(&self) -> Option<(&'m Ir, Region)> {
        let (ir, regions) = self.ir.inside(self.op);
        regions.first().filter(|&&region| ir.entry(region).is_some()).map(|&region| (ir, region))
    }

    pub(crate) fn is_private(&self) -> bool {
        let is_word = |name: &str, words: &[&str]| {
            self.ir.attr(self.op, name).is_some_and(|attr| words.iter().any(|word| attr.to_string().contains(word)))
        };
        is_word("sym_visibility", &["private"]) || is_word("linkage", &["private", "internal"])
    }

    pub(crate) fn is_function(&self) -> bool {
        self.inner.is_none() && !self.ir.has(self.op, Traits::GLOBAL) && !self.ir.inside(self.op).1.is_empty()
    }
}

impl<'m> Program<'m> {
    pub(crate) fn of(module: &'m Module) -> Self {
        let mut program = Self { module: Some(module), ..Self::default() };
        program.add_table(module.body(), "");
        program
    }

    fn add_table(&mut self, ir: &'m Ir, prefix: &str) -> usize {
        let table = self.tables.len();
        self.tables.push(FxHashMap::default());
        let ops = ir.roots().iter().flat_map(|&root| ir.blocks(root)).flat_map(|block| ir.ops(block));
        for (position, op) in ops.filter(|&op| ir.has(op, Traits::SYMBOL)).enumerate() {
            let name = ir.symbol_name(op).unwrap_or_else(|| Name::new(position.to_string()));
            let path = format!("{prefix}{name}");
            let body = ir.body(op).filter(|_| ir.has(op, Traits::SYMBOL_TABLE));
            let inner = body.map(|body| self.add_table(body, &format!("{path}::")));
            self.tables[table].insert(name, self.symbols.len());
            self.symbols.push(Symbol { ir, op, path, table, inner });
        }
        table
    }

    /// Those that it defines.
    pub(crate) fn functions(&self) -> impl Iterator<Item = (usize, &Symbol<'m>)> {
        self.symbols.iter().enumerate().filter(|(_, symbol)| symbol.is_function() && symbol.body().is_some())
    }

    pub(crate) fn named(&self, path: &str) -> Option<usize> {
        self.symbols.iter().position(|symbol| symbol.path == path)
    }

    /// What `@a::@b` means in `table`.
    pub(crate) fn resolve(&self, table: usize, path: &[Name]) -> Option<usize> {
        let (first, rest) = path.split_first()?;
        let symbol = *self.tables.get(table)?.get(first)?;
        if rest.is_empty() { Some(symbol) } else { self.resolve(self.symbols[symbol].inner?, rest) }
    }
}
