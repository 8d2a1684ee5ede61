//! Source locations. The usual one, a place in the input, is just a byte offset and is never interned.

use std::num::NonZeroU32;

use rustc_hash::FxHashSet;

use super::intern::keep;
use super::{Attr, AttrKind, Name};

/// Where an op or a block argument comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Loc(u32);

/// What a [`Loc`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Location<'a> {
    Unknown,
    /// A byte offset into the [`Source`](crate::Source) that the module was read from.
    Offset(u32),
    /// `start` and `end` are each a line and a column.
    File {
        file: Name,
        start: (u32, u32),
        end: (u32, u32),
    },
    Named(Name, Loc),
    CallSite {
        callee: Loc,
        caller: Loc,
    },
    /// Parts may themselves be fused: flattening at every rewrite would be quadratic. See [`Loc::parts`].
    Fused(&'a [Loc], Option<Attr>),
}

const INTERNED: u32 = 1 << 31;

impl Default for Loc {
    fn default() -> Self {
        Self::UNKNOWN
    }
}

impl Loc {
    pub const UNKNOWN: Self = Self(INTERNED);
    pub(crate) const MAX_OFFSET: usize = INTERNED as usize - 1;

    pub(crate) fn at(offset: usize) -> Self {
        Self(offset.min(Self::MAX_OFFSET) as u32)
    }

    pub fn new(location: Location<'_>) -> Self {
        match location {
            Location::Unknown | Location::Fused([], None) => Self::UNKNOWN,
            Location::Offset(offset) => Self::at(offset as usize),
            Location::Fused([first, rest @ ..], None) if rest.iter().all(|other| other == first) => *first,
            _ => Self(INTERNED | Attr::new(AttrKind::Location(location)).0.get()),
        }
    }

    pub fn kind(self) -> Location<'static> {
        if self.0 & INTERNED == 0 {
            return Location::Offset(self.0);
        }
        match NonZeroU32::new(self.0 & !INTERNED).map(|id| Attr(id).kind()) {
            Some(&AttrKind::Location(location)) => location,
            _ => Location::Unknown,
        }
    }

    /// The distinct known locations in a fused one, with nested fusions of the same metadata opened up.
    pub fn parts(self) -> Vec<Loc> {
        let Location::Fused(_, metadata) = self.kind() else { return vec![self] };
        let (mut parts, mut pending, mut seen) = (Vec::new(), vec![self], FxHashSet::default());
        while let Some(loc) = pending.pop() {
            match loc.kind() {
                _ if !seen.insert(loc) => {}
                Location::Fused(nested, other) if other == metadata => pending.extend(nested.iter().rev()),
                Location::Unknown => {}
                _ => parts.push(loc),
            }
        }
        parts
    }
}

impl Location<'_> {
    pub(super) fn kept(self) -> Location<'static> {
        match self {
            Self::Unknown => Location::Unknown,
            Self::Offset(offset) => Location::Offset(offset),
            Self::File { file, start, end } => Location::File { file, start, end },
            Self::Named(name, child) => Location::Named(name, child),
            Self::CallSite { callee, caller } => Location::CallSite { callee, caller },
            Self::Fused(parts, metadata) => Location::Fused(keep(parts), metadata),
        }
    }
}
