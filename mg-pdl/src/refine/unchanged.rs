//! The symbols that are the same in two programs, with all that they refer to. Such a function refines itself, whatever
//! its ops mean and however long they run.

use mg_ir::{Block, Ir, Op, References, Region, Traits, Value};
use rustc_hash::FxHashMap;

use crate::machine::Program;

/// For each symbol of `before`, whether it is unchanged. Names of values, locations and the places of constants do not count.
pub(super) fn unchanged(before: &Program, after: &Program) -> Vec<bool> {
    let mut is_same = vec![keeps_blobs(before, after); before.symbols.len()];
    let namesakes = FxHashMap::from_iter(after.symbols.iter().map(|symbol| (&symbol.path, symbol)));
    let (mut referrers, mut changed) = (vec![Vec::new(); is_same.len()], Vec::new());
    for (at, symbol) in before.symbols.iter().enumerate() {
        let mut paths = Vec::new();
        let is_alike = symbol.inner.is_none()
            && namesakes.get(&symbol.path).is_some_and(|other| are_same([symbol.ir, other.ir], [symbol.op, other.op]));
        if is_alike {
            gather_references(symbol.ir, symbol.op, &mut References::default(), &mut paths);
        }
        match Option::<Vec<_>>::from_iter(paths.iter().map(|path| before.resolve(symbol.table, path))) {
            Some(referents) if is_alike => referents.into_iter().for_each(|referent| referrers[referent].push(at)),
            _ => changed.push(at),
        }
    }
    while let Some(at) = changed.pop() {
        is_same[at] = false;
        changed.append(&mut referrers[at]);
    }
    is_same
}

/// A `dense_resource` is only the key of its data.
fn keeps_blobs(before: &Program, after: &Program) -> bool {
    let kept = FxHashMap::from_iter(after.module.iter().flat_map(|module| module.blobs()));
    let mut blobs = before.module.iter().flat_map(|module| module.blobs());
    blobs.all(|(key, digits)| kept.get(key).is_some_and(|other| other.eq_ignore_ascii_case(digits)))
}

fn gather_references(ir: &Ir, op: Op, references: &mut References, paths: &mut Vec<Vec<mg_ir::Name>>) {
    references.of(ir, op, paths);
    let (inner, regions) = ir.inside(op);
    let blocks = regions.iter().flat_map(|&region| inner.blocks(region));
    blocks.flat_map(|block| inner.ops(block)).for_each(|op| gather_references(inner, op, references, paths));
}

/// Whether two ops are the same, and use no value from around them.
fn are_same(irs: [&Ir; 2], ops: [Op; 2]) -> bool {
    let mut pairing = Pairing::new(irs);
    pairing.pair_ops(ops) && pairing.links_agree()
}

/// What of one `Ir` stands for what of another. A use may come before its definition, so links are compared last.
struct Pairing<'a> {
    irs: [&'a Ir; 2],
    ops: Vec<[Op; 2]>,
    values: FxHashMap<Value, Value>,
    blocks: FxHashMap<Block, Block>,
}

impl<'a> Pairing<'a> {
    fn new(irs: [&'a Ir; 2]) -> Self {
        Self { irs, ops: Vec::new(), values: FxHashMap::default(), blocks: FxHashMap::default() }
    }

    fn heads_agree(&self, [a, b]: [Op; 2]) -> bool {
        let [first, second] = self.irs;
        first.opcode(a) == second.opcode(b)
            && first.props(a) == second.props(b)
            && first.attrs(a) == second.attrs(b)
            && first.result_types(a).eq(second.result_types(b))
    }

    fn pair_ops(&mut self, [a, b]: [Op; 2]) -> bool {
        let [first, second] = self.irs;
        self.ops.push([a, b]);
        self.values.extend(first.results(a).zip(second.results(b)));
        let regions = [first.inside(a).1, second.inside(b).1];
        self.heads_agree([a, b])
            && match (first.body(a), second.body(b)) {
                (None, None) => self.pair_regions(regions),
                (Some(one), Some(other)) => {
                    let mut inner = Pairing::new([one, other]);
                    inner.pair_regions(regions) && inner.links_agree()
                }
                _ => false,
            }
    }

    fn pair_regions(&mut self, [a, b]: [&[Region]; 2]) -> bool {
        let [first, second] = self.irs;
        pairwise(a, b, |&a, &b| pairwise(first.blocks(a), second.blocks(b), |a, b| self.pair_blocks([a, b])))
    }

    fn pair_blocks(&mut self, [a, b]: [Block; 2]) -> bool {
        let [first, second] = self.irs;
        self.blocks.insert(a, b);
        self.values.extend(first.args(a).iter().copied().zip(second.args(b).iter().copied()));
        let ops = |ir: &'a Ir, block| ir.ops(block).filter(|&op| !ir.has(op, Traits::CONSTANT));
        first.arg_types(a).eq(second.arg_types(b))
            && pairwise(ops(first, a), ops(second, b), |a, b| self.pair_ops([a, b]))
    }

    fn links_agree(&self) -> bool {
        let [first, second] = self.irs;
        let constant = |ir: &Ir, value| ir.producer(value).filter(|&op| ir.has(op, Traits::CONSTANT));
        self.ops.iter().all(|&[a, b]| {
            pairwise(first.successors(a), second.successors(b), |a, b| self.blocks.get(a) == Some(b))
                && pairwise(first.operands(a), second.operands(b), |a, b| {
                    match (constant(first, *a), constant(second, *b)) {
                        (Some(a), Some(b)) => self.heads_agree([a, b]),
                        _ => self.values.get(a) == Some(b),
                    }
                })
        })
    }
}

/// Whether the two have one length, and `agree` at each place.
fn pairwise<T>(
    a: impl IntoIterator<Item = T>,
    b: impl IntoIterator<Item = T>,
    mut agree: impl FnMut(T, T) -> bool,
) -> bool {
    let mut b = b.into_iter();
    a.into_iter().all(|one| b.next().is_some_and(|other| agree(one, other))) && b.next().is_none()
}
