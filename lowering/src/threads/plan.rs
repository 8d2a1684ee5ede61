//! `--plan-parallel-loops`: which loops go to the pool, and in tasks of what size.

use mg_dialects::ops::scf;
use mg_ir::{Attr, Diagnostic, Editor, Ir, Region, Type};

use super::independence::QuietFunctions;
use super::work::{Estimator, Work};
use super::{LEAST_SHARED, functions};

/// The work in a task, unless one round has more. Finding its place in the loop then costs next to nothing.
const TASK: i64 = LEAST_SHARED / 16;

pub(super) fn plan(module: &mut Editor) -> Result<(), Diagnostic> {
    let quiet = QuietFunctions::of(module);
    for function in functions(module) {
        let Some(mut ir) = module.edit_body(function) else { continue };
        let mut regions: Vec<Region> = ir.roots().to_vec();
        while let Some(region) = regions.pop() {
            for op in ir.blocks(region).flat_map(|block| ir.ops(block)).collect::<Vec<_>>() {
                match scf::ParallelOp::of(&ir, op).and_then(|parallel| task_sizes(&ir, parallel, &quiet)) {
                    Some(sizes) => ir.set_attr(op, "mg.task_sizes", Some(Attr::ints(Type::I64, sizes)))?,
                    None => regions.extend(ir.regions(op)),
                }
            }
        }
    }
    Ok(())
}

/// The rounds of each dimension in a task, where 0 stands for all. `None` if the loop is to stay on one thread.
fn task_sizes(ir: &Ir, parallel: scf::ParallelOp, quiet: &QuietFunctions) -> Option<Vec<i64>> {
    let estimator = Estimator { ir, outermost: parallel };
    let trips: Vec<Option<i64>> = estimator.trips(parallel).iter().map(Work::known).collect();
    let spread: Vec<bool> = trips.iter().map(|trip| trip.is_none_or(|trip| trip > 1)).collect();
    let is_small = estimator.total().known().is_some_and(|work| work < LEAST_SHARED);
    let is_plain = parallel.lower_bound(ir).len() == trips.len();
    (is_plain && !is_small && spread.contains(&true) && quiet.allows_loop(ir, parallel, &spread)).then_some(())?;
    let (mut sizes, mut work) = (vec![1; trips.len()], estimator.region(parallel.region(ir)).guess().max(1));
    for (size, trip) in sizes.iter_mut().zip(trips).rev() {
        match trip.map(|trip| work.saturating_mul(trip.max(1))) {
            Some(all) if all <= TASK => (*size, work) = (0, all),
            _ => {
                *size = 1 << (TASK / work).max(1).ilog2();
                break;
            }
        }
    }
    Some(sizes)
}
