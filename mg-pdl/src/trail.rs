//! Every way to answer a series of questions, where running the asker again with the next answers gives the next way.

#[derive(Default)]
pub(crate) struct Trail {
    /// Each answer in the order asked, with how many there could be.
    taken: Vec<(usize, usize)>,
    next: usize,
}

impl Trail {
    pub(crate) fn choose(&mut self, count: usize) -> usize {
        if self.next == self.taken.len() {
            self.taken.push((0, count));
        }
        self.next += 1;
        self.taken[self.next - 1].0
    }

    /// Goes on to the next way, if there is one.
    pub(crate) fn advance(&mut self) -> bool {
        self.next = 0;
        while self.taken.pop_if(|(taken, count)| *taken + 1 >= *count).is_some() {}
        self.taken.last_mut().map(|(taken, _)| *taken += 1).is_some()
    }
}
