//! The order in which DRR tries rules: by benefit, and then by the names of their records.

use crate::records::{Dag, Record};

/// A benefit for each of `rules` that is DRR's, or as little above that as keeps those of one root apart.
pub(super) fn benefits(rules: &[Record]) -> Vec<i64> {
    let sources: Vec<_> = rules.iter().map(|rule| rule.field("sourcePattern").dag()).collect();
    let own = |(rule, source): (&Record, &Option<Dag>)| {
        let delta = rule.args("benefitDelta").first().and_then(|(delta, _)| delta.int()).unwrap_or(0);
        source.as_ref().map_or(0, op_count).saturating_add(delta).max(0)
    };
    let mut benefits: Vec<i64> = rules.iter().zip(&sources).map(own).collect();
    let root = |at: usize| sources[at].as_ref().map(|source| source.operator.name());
    let mut last_first: Vec<usize> = (0..rules.len()).collect();
    last_first.sort_by_cached_key(|&at| (root(at), benefits[at], std::cmp::Reverse(sort_key(rules[at].name()))));
    for pair in last_first.windows(2).filter(|pair| root(pair[0]) == root(pair[1])) {
        benefits[pair[1]] = benefits[pair[1]].max(benefits[pair[0]].saturating_add(1));
    }
    benefits
}

fn op_count(dag: &Dag) -> i64 {
    let inner = dag.args.iter().filter_map(|(value, _)| value.dag());
    i64::from(dag.operator.is("Op")) + inner.map(|inner| op_count(&inner)).sum::<i64>()
}

/// TableGen compares the numbers in names by their values, so that `R9` comes before `R10`.
fn sort_key(name: &str) -> Vec<(u8, usize, &[u8])> {
    let pieces = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    pieces.map(|piece| (if piece[0].is_ascii_digit() { b'0' } else { piece[0] }, piece.len(), piece)).collect()
}
