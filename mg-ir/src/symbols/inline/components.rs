//! The cycles of a graph, by Tarjan's algorithm with a stack of its own.

/// Each node, and whether it lies on a cycle. A node comes after all that it leads to, but for those on its cycles.
pub(super) fn components(edges: &[Vec<usize>]) -> Vec<(usize, bool)> {
    const DONE: usize = usize::MAX;
    // For a node that is open, the lowest position in `open` that it is known to reach.
    let mut lowest: Vec<Option<usize>> = vec![None; edges.len()];
    let (mut order, mut open, mut path) = (Vec::with_capacity(edges.len()), Vec::new(), Vec::new());
    for start in 0..edges.len() {
        let mut unseen = lowest[start].is_none().then_some(start);
        loop {
            if let Some(node) = unseen.take() {
                lowest[node] = Some(open.len());
                path.push((node, open.len(), edges[node].iter()));
                open.push(node);
            }
            let Some((node, position, targets)) = path.last_mut() else { break };
            let (node, position) = (*node, *position);
            if let Some(&target) = targets.next() {
                unseen = lowest[target].is_none().then_some(target);
                continue;
            }
            path.pop();
            lowest[node] = edges[node].iter().fold(lowest[node], |low, &target| low.min(lowest[target]));
            if lowest[node] == Some(position) {
                let is_cycle = open.len() > position + 1 || edges[node].contains(&node);
                for member in open.drain(position..) {
                    lowest[member] = Some(DONE);
                    order.push((member, is_cycle));
                }
            }
        }
    }
    order
}
