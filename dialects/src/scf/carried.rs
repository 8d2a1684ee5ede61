//! What the values that a loop carries come to over all its rounds, so that one rewrite can drop a whole chain of them.

use mg_ir::{Ir, Op, Origin, Used, Value};
use rustc_hash::FxHashMap;

/// Each of `args` gets the one of `next` that goes with it. Those that are `wanted` never count as idle.
pub fn idle(args: Vec<Used>, next: Vec<Used>, wanted: Vec<bool>) -> Vec<bool> {
    let mut is_idle = vec![false; args.len()];
    let Some(&Used { ir, .. }) = args.first() else { return is_idle };
    let mut unused: Vec<Value> = args.iter().map(|arg| arg.value).filter(|&arg| !ir.is_used(arg)).collect();
    if unused.is_empty() {
        return is_idle;
    }
    let positions: FxHashMap<Value, usize> = args.iter().map(|arg| arg.value).zip(0..).collect();
    let owner = holder(ir, args[0].value);
    // The uses that are left of each argument, and of all the results of each op.
    let (mut of_args, mut of_ops) = (FxHashMap::<Value, usize>::default(), FxHashMap::<Op, usize>::default());
    let mut losing = Vec::new();
    loop {
        for at in unused.drain(..).filter_map(|arg| positions.get(&arg).copied()).filter(|&at| !wanted[at]) {
            is_idle[at] = true;
            losing.push(next[at].value);
        }
        let Some(value) = losing.pop() else { return is_idle };
        let left = match ir.producer(value) {
            _ if holder(ir, value) != owner => continue,
            None => of_args.entry(value).or_insert_with(|| ir.uses(value).count()),
            Some(op) => of_ops.entry(op).or_insert_with(|| ir.results(op).flat_map(|result| ir.uses(result)).count()),
        };
        *left -= 1;
        match ir.producer(value) {
            _ if *left > 0 => {}
            None => unused.push(value),
            Some(op) if ir.is_removable(op) => {
                losing.extend(ir.operands(op));
                ir.regions(op)
                    .iter()
                    .for_each(|&region| ir.walk(region, &mut |inner| losing.extend(ir.operands(inner))));
            }
            Some(_) => {}
        }
    }
}

/// The op in whose region `value` is defined.
fn holder(ir: &Ir, value: Value) -> Option<Op> {
    match ir.origin(value) {
        Origin::Result(op) => ir.parent(op),
        Origin::Argument(block) => ir.region_parent(ir.block_region(block)?),
    }
}

/// Two values are alike for `2n` rounds if they are for `n`, and so are those that they take after from there.
pub fn courses(args: Vec<Used>, init: Vec<Used>, next: Vec<Used>) -> Vec<i64> {
    let mut nodes = FxHashMap::<Value, usize>::default();
    let mut number = |values: &[Used]| -> Vec<usize> {
        let node = |used: &Used| {
            let fresh = nodes.len();
            *nodes.entry(used.value).or_insert(fresh)
        };
        values.iter().map(node).collect()
    };
    let ([_, mut classes, mut sources], count) = ([&args, &init, &next].map(|values| number(values)), args.len());
    let starts = classes.clone();
    classes.extend(count..nodes.len());
    sources.extend(count..nodes.len());
    let is_chained = sources[..count].iter().any(|&source| source < count);
    for _ in 0..if is_chained { nodes.len().ilog2() + 1 } else { 1 } {
        let mut refined = FxHashMap::default();
        let class = |(&own, &source): (&usize, &usize)| {
            let fresh = refined.len();
            *refined.entry((own, classes[source])).or_insert(fresh)
        };
        classes = classes.iter().zip(&sources).map(class).collect();
        sources = sources.iter().map(|&source| sources[source]).collect();
    }
    (0..count)
        .map(|at| if classes[at] == classes[starts[at]] { -1 - starts[at] as i64 } else { classes[at] as i64 })
        .collect()
}
