//! `--sink-splats`: constants gather at the start of their function, where they cost nothing. One that has become a
//! `tensor.splat` takes time and memory, so it should be made only if and when it is needed, but not again and again.

use mg_dialects::ops::tensor::SplatOp;
use mg_ir::{Block, Diagnostic, Editor, Ir, Op, Place, Region, RustPass, Traits, Value, reverse_postorder};

pub(crate) const PASS: RustPass = RustPass::new(
    "sink-splats",
    "Move each tensor.splat of a constant down to its first use, into branches but not into loops.",
    |ir, _| sink_splats(ir),
);

fn sink_splats(ir: &mut Editor) -> Result<(), Diagnostic> {
    let (ops, is_constant) = (ir.all_ops(), |&value: &Value| ir.constant(value).is_some());
    let is_splat = |&op: &Op| SplatOp::of(ir, op).is_some() && ir.operands(op).iter().all(is_constant);
    let splats: Vec<Op> = ops.iter().copied().filter(is_splat).collect();
    if splats.is_empty() {
        return Ok(());
    }
    let order = Order::new(ir, &ops);
    let moves: Vec<(Op, Op)> = splats.into_iter().filter_map(|splat| Some((splat, order.anchor(ir, splat)?))).collect();
    moves.into_iter().try_for_each(|(splat, anchor)| ir.move_op(splat, Place::Before(anchor)))
}

struct Order {
    /// Within a block, these grow from each op to the next.
    positions: Vec<usize>,
    /// Whether a block is known to be in no loop of blocks.
    runs_once: Vec<bool>,
}

impl Order {
    /// `ops` are all of `ir`, in order.
    fn new(ir: &Ir, ops: &[Op]) -> Self {
        let (mut positions, mut runs_once) = (vec![0; ir.op_bound()], vec![false; ir.block_bound()]);
        ops.iter().enumerate().for_each(|(position, op)| positions[op.index()] = position);
        let mut ranks = vec![0; ir.block_bound()];
        for &region in ir.roots().iter().chain(ops.iter().flat_map(|&op| ir.regions(op))) {
            let blocks = reverse_postorder(ir, region);
            blocks.iter().enumerate().for_each(|(rank, block)| ranks[block.index()] = rank);
            // A block in a loop lies between the ends of an edge that goes back.
            let mut reached = usize::MAX;
            for (rank, &block) in blocks.iter().enumerate().rev() {
                reached = ir.outgoing(block).iter().map(|target| ranks[target.index()]).fold(reached, usize::min);
                runs_once[block.index()] = reached > rank;
            }
        }
        Self { positions, runs_once }
    }

    /// The op before which `splat` is best made.
    fn anchor(&self, ir: &Ir, splat: Op) -> Option<Op> {
        // For each use, the ops around it from the inside out. The last is in the region of `block`.
        let (mut block, top) = (ir.block(splat)?, region_of(ir, splat));
        let path = |user| {
            let around = std::iter::successors(Some(user), |&op| ir.parent(op).filter(|_| region_of(ir, op) != top));
            around.collect::<Vec<Op>>()
        };
        let mut paths: Vec<Vec<Op>> = ir.users(ir.result(splat, 0)).map(path).collect();
        loop {
            let holders: Vec<Op> = paths.iter_mut().map(Vec::pop).collect::<Option<_>>()?;
            let home: Block = ir.block(*holders.first()?)?;
            if self.runs_once[home.index()] && holders.iter().all(|&op| ir.block(op) == Some(home)) {
                block = home;
            }
            let local = holders.iter().copied().filter(|&op| ir.block(op) == Some(block));
            let first = local.min_by_key(|op| self.positions[op.index()]).or(ir.last_op(block))?;
            let inner = |path: &Vec<Op>| region_of(ir, *path.last()?);
            let is_one_branch = ir.has(first, Traits::CHOOSES)
                && holders[0] == first
                && paths.iter().all(|path| inner(path) == inner(&paths[0]));
            match inner(&paths[0]).filter(|_| is_one_branch) {
                Some(region) => block = ir.entry(region)?,
                None => return Some(first).filter(|&first| ir.opcode(first) != ir.opcode(splat)),
            }
        }
    }
}

fn region_of(ir: &Ir, op: Op) -> Option<Region> {
    ir.block_region(ir.block(op)?)
}
