//! Aliases such as `#map`. They could build, a line at a time, what is too deep or too large to be written out, so
//! each is measured as it is read.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Kind, MAX_NESTING, Parser, Result, ascii};
use crate::{Aliased, AttrKind, Diagnostic};

/// How deep locations and unknown attributes may nest through aliases, which they keep when they are printed.
const MAX_DEBUG_INFO: usize = 10_000;

/// Keyed with the `#` or `!`.
pub(super) type Aliases<'a> = FxHashMap<&'a [u8], Definition>;

#[derive(Clone)]
pub(super) struct Definition {
    pub(super) target: Aliased,
    pub(super) extent: Extent,
    /// What follows the `=`.
    pub(super) text: Range<usize>,
}

/// How deep some text nests and how many bytes it has, with its aliases written out.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub(super) depth: usize,
    pub(super) size: usize,
}

/// The most bytes that one alias may stand for, in a file of `size` bytes.
fn max_size(size: usize) -> usize {
    size.saturating_mul(4).saturating_add(1 << 20)
}

impl Parser<'_> {
    /// `#name = attribute` or `!name = type`.
    pub(super) fn alias_definition(&mut self) -> Result<()> {
        let (at, name) = (self.loc(), self.spelling());
        let Definition { target, extent: Extent { depth, .. }, .. } = self.define_alias()?;
        let limit = match target {
            Aliased::Attr(attr) if matches!(attr.kind(), AttrKind::Location(_) | AttrKind::Opaque(..)) => {
                MAX_DEBUG_INFO
            }
            _ => MAX_NESTING,
        };
        if depth > limit {
            return Err(Diagnostic::error(at, format!("'{}' nests deeper than the limit of {limit}", ascii(name))));
        }
        Ok(())
    }

    /// As [`alias_definition`](Self::alias_definition), however deep it turns out.
    pub(super) fn define_alias(&mut self) -> Result<Definition> {
        let (name, is_type) = (self.spelling(), self.token.kind == Kind::Bang);
        if self.aliases.contains_key(name) {
            return Err(self.error(format!("redefinition of alias '{}'", ascii(name))));
        }
        if name.contains(&b'.') {
            return Err(self.error("an alias cannot have a '.' in its name: such names belong to dialects"));
        }
        self.advance();
        self.expect("=")?;
        (self.extent, self.in_location) = (Extent::default(), self.at("loc"));
        let start = self.token.start;
        let target = if is_type { self.ty().map(Aliased::Type) } else { self.attr().map(Aliased::Attr) };
        // `loc(` and its parenthesis were counted as two levels.
        let outer = self.depth + 2 * usize::from(std::mem::take(&mut self.in_location));
        let size = self.extent.size.saturating_add(self.previous_end.saturating_sub(start) as usize);
        let extent = Extent { depth: self.extent.depth.saturating_sub(outer), size };
        let defined = Definition { target: target?, extent, text: start as usize..self.previous_end as usize };
        self.aliases.insert(name, defined.clone());
        Ok(defined)
    }

    /// Moves past the next token if it can only be an alias.
    pub(super) fn alias(&mut self) -> Result<Option<Aliased>> {
        let name = self.spelling();
        if name.contains(&b'.') || self.text.get(self.token.end as usize) == Some(&b'<') {
            return Ok(None);
        }
        let undefined = || self.error(format!("undefined alias '{}'", ascii(name)));
        let Definition { target, extent: Extent { depth, size }, .. } =
            *self.aliases.get(name).ok_or_else(undefined)?;
        // The parts of a location are printed by aliases of their own, so they may be shared without bound.
        let limit = max_size(self.text.len());
        if size > limit && !self.in_location {
            return Err(self.error(format!("'{}' stands for more than the limit of {limit} bytes", ascii(name))));
        }
        // The alias itself was counted as a level.
        self.extent.depth = self.extent.depth.max(self.depth - 1 + depth);
        self.extent.size = self.extent.size.saturating_add(size);
        self.advance();
        Ok(Some(target))
    }
}
