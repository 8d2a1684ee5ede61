//! Makes layouts, from single breaks up to the few shapes that a list can take.

use std::ops::Range;

use super::search::{Id, Layout};

/// One of the things in a list, with the comma after it.
pub(super) struct Item {
    pub tokens: Range<usize>,
    pub layout: Id,
    /// What a break before it costs beyond the others of its list.
    pub surcharge: usize,
}

#[derive(Default)]
pub(super) struct Layouts(pub Vec<Layout>);

impl Layouts {
    pub(super) fn add(&mut self, layout: Layout) -> Id {
        self.0.push(layout);
        self.0.len() - 1
    }

    pub(super) fn all(&mut self, parts: impl Into<Vec<Id>>) -> Id {
        match parts.into() {
            parts if parts.len() == 1 => parts[0],
            parts => self.add(Layout::All(parts)),
        }
    }

    pub(super) fn any(&mut self, choices: impl Into<Vec<Id>>) -> Id {
        self.add(Layout::Any(choices.into()))
    }

    pub(super) fn indented(&mut self, inner: Id) -> Id {
        self.add(Layout::Indented(inner))
    }

    pub(super) fn apart(&mut self, inner: Id) -> Id {
        self.add(Layout::Apart(inner))
    }

    /// `layout`, which starts with `token`, on a new line.
    pub(super) fn below(&mut self, token: usize, layout: Id, cost: usize) -> Id {
        let line = self.add(Layout::Break(token, cost));
        self.all([line, layout])
    }

    /// The same on this line, or else indented on the next.
    pub(super) fn here_or_below(&mut self, token: usize, layout: Id, cost: usize) -> Id {
        let below = self.below(token, layout, cost);
        let below = self.indented(below);
        self.any([layout, below])
    }

    /// Keeps what follows each item but the last off the last line of that item.
    pub(super) fn separate(&mut self, items: &mut [Item]) {
        items.iter_mut().rev().skip(1).for_each(|item| item.layout = self.apart(item.layout));
    }

    /// With no break between two items.
    pub(super) fn joined(&mut self, items: &[Item]) -> Id {
        self.all(items.iter().map(|item| item.layout).collect::<Vec<_>>())
    }

    /// Each item is whole on the line before it, or starts a new one.
    pub(super) fn filled(&mut self, items: &[Item], cost: usize) -> Id {
        let item = |item: &Item| {
            let flat = self.add(Layout::Flat(item.tokens.clone()));
            let below = self.below(item.tokens.start, item.layout, cost + item.surcharge);
            self.any([flat, below])
        };
        let items: Vec<Id> = items.iter().map(item).collect();
        self.all(items)
    }

    /// The first item here, and the others filled.
    pub(super) fn led(&mut self, items: &[Item], cost: usize) -> Id {
        let rest = self.filled(&items[1..], cost);
        self.all([items[0].layout, rest])
    }

    /// Filled under the first item. `surcharge` is for breaking so in the middle of a line.
    pub(super) fn aligned(&mut self, items: &[Item], cost: usize, surcharge: usize) -> Id {
        let led = self.led(items, cost);
        self.add(Layout::Aligned(led, surcharge))
    }

    /// Filled on indented lines, of which the first item starts one, at the cost `first`.
    pub(super) fn hanging(&mut self, items: &[Item], first: usize, cost: usize) -> Id {
        let led = self.led(items, cost);
        let below = self.below(items[0].tokens.start, led, first);
        self.indented(below)
    }
}
