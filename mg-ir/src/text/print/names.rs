//! The names of the values and blocks of one body, chosen as MLIR chooses them.
//!
//! A region is numbered whole before the regions inside it. In custom form each of those continues from the same
//! point, and ops may suggest names. In generic form numbers never repeat, and the last region is numbered first.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::decl::{ResultNames, Traits};
use crate::storage::Table;
use crate::{Block, Ir, Op, Region, Value};

#[derive(Clone, Copy)]
pub(super) enum ValueName {
    Number(u32),
    /// One of several results that share a number.
    Grouped(u32),
    Argument(u32),
    /// An index into the suggested names.
    Suggested(u32),
    /// One of several results that share a suggested name.
    SuggestedGroup(u32),
}

/// Where numbering stands when a region is entered.
#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    conflict: u32,
}

/// What a body inherits from the regions around it.
#[derive(Clone, Default)]
pub(super) struct Start {
    counters: Counters,
    taken: Option<Arc<FxHashSet<Box<[u8]>>>>,
}

pub(super) struct Names {
    pub(super) values: Table<Value, ValueName>,
    pub(super) blocks: Table<Block, u32>,
    pub(super) starts: FxHashMap<Op, Start>,
    /// For each suggested name that several results share, the index of the first of them.
    pub(super) group_starts: FxHashMap<u32, usize>,
    text: Vec<u8>,
    suggested: Vec<Range<usize>>,
}

struct Namer<'a> {
    ir: &'a Ir,
    generic: bool,
    names: Names,
    counters: Counters,
    inherited: Start,
    /// The suggested names in scope.
    taken: HashTable<u32>,
}

impl Names {
    pub(super) fn new(ir: &Ir, start: Start, generic: bool) -> Self {
        let names = Self {
            values: Table::filled(ValueName::Number(0), ir.value_bound()),
            blocks: Table::filled(0, ir.block_bound()),
            starts: FxHashMap::default(),
            group_starts: FxHashMap::default(),
            text: Vec::new(),
            suggested: Vec::new(),
        };
        let mut namer =
            Namer { ir, generic, names, counters: start.counters, inherited: start, taken: HashTable::new() };
        ir.roots().iter().rev().for_each(|&region| namer.region(region));
        namer.names
    }

    pub(super) fn suggestion(&self, index: u32) -> &[u8] {
        &self.text[self.suggested[index as usize].clone()]
    }
}

impl Namer<'_> {
    fn region(&mut self, region: Region) {
        let (ir, outer, first_suggestion) = (self.ir, self.counters, self.names.suggested.len());
        let mut parents = Vec::new();
        let structured = ir.region_parent(region).filter(|&op| !self.generic && ir.has(op, Traits::STRUCTURED));
        let yielded = ir.entry(region).and_then(|entry| ir.last_op(entry)).map_or(0, |last| ir.operands(last).len());
        let inputs = structured.map(|op| ir.operands(op).len().saturating_sub(yielded));
        let is_init = |op| ir.def(op).operands.last().is_some_and(|last| last.name.starts_with("init"));
        let output = if structured.is_some_and(is_init) { "init" } else { "out" };
        for (number, block) in ir.blocks(region).enumerate() {
            self.names.blocks[block] = number as u32;
            for (position, &arg) in ir.args(block).iter().enumerate() {
                self.names.values[arg] = match (number, inputs) {
                    (0, Some(inputs)) => {
                        let start = self.names.text.len();
                        self.names.text.extend(if position < inputs { "in" } else { output }.bytes());
                        ValueName::Suggested(self.claim(start))
                    }
                    (0, None) => ValueName::Argument(next(&mut self.counters.argument)),
                    _ => ValueName::Number(next(&mut self.counters.value)),
                };
            }
            for op in ir.ops(block) {
                self.results(op);
                parents.extend((!ir.inside(op).1.is_empty()).then_some(op));
            }
        }
        let suggestions = first_suggestion..self.names.suggested.len();
        let mut taken = None;
        for &op in parents.iter().rev() {
            ir.regions(op).iter().rev().for_each(|&region| self.region(region));
            let Some(body) = ir.body(op) else { continue };
            let taken = taken.get_or_insert_with(|| self.all_taken()).clone();
            self.names.starts.insert(op, Start { counters: self.counters, taken });
            if self.generic {
                body.roots().iter().for_each(|&root| count(body, root, &mut self.counters));
            }
        }
        if !self.generic {
            self.counters = outer;
        }
        if ir.region_parent(region).is_none() {
            return self.taken.clear();
        }
        for index in suggestions.map(|index| index as u32) {
            let hash = FxBuildHasher.hash_one(self.names.suggestion(index));
            self.taken.find_entry(hash, |&other| other == index).map(|entry| entry.remove()).ok();
        }
    }

    fn all_taken(&self) -> Option<Arc<FxHashSet<Box<[u8]>>>> {
        if self.taken.is_empty() {
            return self.inherited.taken.clone();
        }
        let inherited = self.inherited.taken.iter().flat_map(|names| names.iter().cloned());
        Some(Arc::new(self.taken.iter().map(|&index| self.names.suggestion(index).into()).chain(inherited).collect()))
    }

    #[inline]
    fn results(&mut self, op: Op) {
        let (results, start) = (self.ir.results(op), self.names.text.len());
        let def = self.ir.def(op);
        let range = |index| def.result_range(results.len(), index);
        match def.result_names {
            ResultNames::Fixed(names @ [_, ..])
                if !self.generic && names.len() == def.results.len() && range(0).is_some() =>
            {
                for (index, name) in names.iter().enumerate() {
                    let Some(range) = range(index).filter(|range| !range.is_empty()) else { continue };
                    let start = self.names.text.len();
                    self.names.text.extend(name.bytes());
                    self.suggest(op, range, start);
                }
            }
            ResultNames::Extern(name) if !self.generic && results.len() == 1 && def.results.len() == 1 => {
                name(self.ir, op, &mut self.names.text);
                self.suggest(op, 0..1, start);
            }
            _ if results.len() == 0 => {}
            _ => {
                let name = if results.len() == 1 { ValueName::Number } else { ValueName::Grouped };
                let name = name(next(&mut self.counters.value));
                results.for_each(|result| self.names.values[result] = name);
            }
        }
    }

    /// Names some `results` of `op` with the text from `start` on.
    fn suggest(&mut self, op: Op, results: Range<usize>, start: usize) {
        let index = self.claim(start);
        let name = if results.len() == 1 {
            ValueName::Suggested(index)
        } else {
            self.names.group_starts.insert(index, self.ir.result(op, results.start).index());
            ValueName::SuggestedGroup(index)
        };
        results.for_each(|result| self.names.values[self.ir.result(op, result)] = name);
    }

    /// Makes a suggested name of the text from `start` on, adding a number if that is taken. Gives its index.
    fn claim(&mut self, start: usize) -> u32 {
        let (stem_end, names) = (self.names.text.len(), &mut self.names);
        let hash = loop {
            let name = &names.text[start..];
            let hash = FxBuildHasher.hash_one(name);
            let is_inherited = self.inherited.taken.as_ref().is_some_and(|taken| taken.contains(name));
            if !is_inherited && self.taken.find(hash, |&index| names.suggestion(index) == name).is_none() {
                break hash;
            }
            names.text.truncate(stem_end);
            names.text.push(b'_');
            names.text.extend(itoa::Buffer::new().format(next(&mut self.counters.conflict)).bytes());
        };
        let index = names.suggested.len() as u32;
        names.suggested.push(start..names.text.len());
        self.taken.insert_unique(hash, index, |&index| FxBuildHasher.hash_one(names.suggestion(index)));
        index
    }
}

fn next(counter: &mut u32) -> u32 {
    *counter += 1;
    *counter - 1
}

/// Advances `counters` as naming `region` in generic form would.
fn count(ir: &Ir, region: Region, counters: &mut Counters) {
    for (number, block) in ir.blocks(region).enumerate() {
        *(if number == 0 { &mut counters.argument } else { &mut counters.value }) += ir.args(block).len() as u32;
        for op in ir.ops(block) {
            counters.value += u32::from(ir.results(op).len() > 0);
            let (inner, regions) = ir.inside(op);
            regions.iter().for_each(|&region| count(inner, region, counters));
        }
    }
}
