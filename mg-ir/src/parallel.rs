//! The threads that work on isolated bodies. They start on first use, and only for inputs large enough to repay it.
//!
//! Results always come back in the order of the inputs, so the number of threads never shows.

use std::sync::LazyLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{Block, Ir};

/// Enough for the deepest nesting that the parser accepts, in a debug build. Only what is used is ever mapped.
pub const STACK_SIZE: usize = 64 << 20;

/// Fewer ops than this take less time than waking a thread.
const MIN_OPS: usize = 2000;

/// `None` where threads cannot be had; then all work stays on the caller's.
static POOL: LazyLock<Option<ThreadPool>> =
    LazyLock::new(|| ThreadPoolBuilder::new().stack_size(STACK_SIZE).build().ok());

/// Whether the ops of `block` and their bodies are worth sharing out.
pub(crate) fn pays_for(ir: &Ir, block: Block) -> bool {
    let mut ops = 0;
    let is_large = |op| {
        ops += 1 + ir.body(op).map_or(0, Ir::weight);
        ops > MIN_OPS
    };
    can_share(ir, block) && ir.ops(block).any(is_large)
}

/// Whether `block` can be shared out, and has no other beside it.
pub(crate) fn is_whole_body(ir: &Ir, block: Block) -> bool {
    can_share(ir, block) && ir.block_region(block).is_some_and(|region| ir.blocks(region).nth(1).is_none())
}

/// Whether `block` has several ops, and lies at the top of its body.
fn can_share(ir: &Ir, block: Block) -> bool {
    ir.block_region(block).is_some_and(|region| ir.region_parent(region).is_none())
        && ir.first_op(block) != ir.last_op(block)
}

/// Calls `work` on consecutive runs of `items`.
pub(crate) fn map_chunks<T: Sync, R: Send>(items: &[T], work: impl Fn(&[T]) -> R + Sync + Send) -> Vec<R> {
    match &*POOL {
        Some(pool) => {
            let size = items.len().div_ceil(pool.current_num_threads() * 16).max(1);
            pool.install(|| items.par_chunks(size).map(work).collect())
        }
        None => vec![work(items)],
    }
}

/// As [`map_chunks`], but gives the results to `take` a few at a time, while the next are made.
pub(crate) fn stream<T: Sync, R: Send, E: Send>(
    items: &[T],
    work: impl Fn(&[T]) -> R + Sync + Send,
    mut take: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    let Some(pool) = &*POOL else { return take(work(items)) };
    let per_wave = 4 * pool.current_num_threads();
    let (size, mut ready) = (items.len().div_ceil(16 * per_wave).max(1), Vec::new());
    pool.install(|| {
        for wave in items.chunks(size * per_wave).chain([&[][..]]) {
            let (taken, made) =
                rayon::join(|| ready.drain(..).try_for_each(&mut take), || wave.par_chunks(size).map(&work).collect());
            ready = taken.map(|()| made)?;
        }
        Ok(())
    })
}

/// Calls `work` on each of `items`, whose sizes in ops `weight` gives.
pub(crate) fn map<T: Send, R: Send>(
    items: &mut [T],
    serial: bool,
    weight: impl Fn(&T) -> usize,
    work: impl Fn(&mut T) -> R + Sync + Send,
) -> Vec<R> {
    let pays = !serial && items.len() > 1 && items.iter().map(weight).sum::<usize>() > MIN_OPS;
    match pays.then(|| POOL.as_ref()).flatten() {
        // Left to itself, `rayon` may give one thread a long last run.
        Some(pool) => {
            let most = items.len().div_ceil(64 * pool.current_num_threads());
            pool.install(|| items.par_iter_mut().with_max_len(most).map(work).collect())
        }
        None => items.iter_mut().map(work).collect(),
    }
}
