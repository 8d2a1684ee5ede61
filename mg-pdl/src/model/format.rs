//! A checked format.

use mg_ir::rt::{Element, Slot, Whose};

use super::{Attr, Body, Class, Model, Op, Presence};
use crate::report::Span;

/// As `mg_ir::rt::Piece`, before it has an address.
pub(crate) enum Piece {
    Token(String),
    Space,
    Blank,
    Newline(u8),
    Element(Element),
    Item(Element, u8),
    Assume {
        target: Element,
        list: Option<u8>,
        reads: Vec<Element>,
        value: Body,
    },
    StrippedTypes(Whose),
    Assemble(u8),
    OneWord(Vec<Piece>),
    Optional {
        anchor: Element,
        looks: u8,
        pieces: Vec<Piece>,
    },
    Choice {
        span: Span,
        alternatives: Vec<FormatAlternative>,
        tests: Vec<(u8, u8)>,
    },
    Clauses {
        clauses: Vec<Vec<Piece>>,
        has_commas: bool,
    },
    Repeat {
        round: Vec<Piece>,
        separator: String,
        lists: Vec<(Element, u8)>,
        closers: Vec<String>,
    },
    /// The path of a Rust module.
    Extern(String),
}

/// As `mg_ir::rt::Alternative`.
pub(crate) struct FormatAlternative {
    pub pieces: Vec<Piece>,
    pub anchor: Option<Element>,
    pub omits: Vec<Element>,
    pub avoids_parenthesis: bool,
}

impl Model {
    /// The declaration of what a format keeps in `slot`.
    pub(crate) fn slot<'a>(&'a self, op: &'a Op, slot: Slot) -> &'a Attr {
        match slot {
            Slot::Own(slot) => &op.attrs[usize::from(slot)],
            Slot::Field(slot, field) => &self.fields(&op.attrs[usize::from(slot)])[usize::from(field)],
        }
    }

    /// The parameters of an attribute, if it is a declared one.
    pub(crate) fn fields(&self, attr: &Attr) -> &[Attr] {
        if let Class::Declared(index) = attr.class { &self.parametrics[index].params } else { &[] }
    }

    /// Whether a valid op has something in `slot` to show. A field that is an empty list counts as absent.
    pub(crate) fn is_required(&self, op: &Op, slot: Slot) -> bool {
        let attr = self.slot(op, slot);
        let is_list_field = matches!((slot, attr.class), (Slot::Field(..), Class::List(_) | Class::Shape));
        matches!(attr.presence, Presence::Required) && attr.class != Class::Unit && !is_list_field
    }
}

impl Piece {
    /// The sequences of pieces directly inside it.
    pub(crate) fn runs(&self) -> Vec<&[Self]> {
        match self {
            Self::OneWord(pieces) | Self::Optional { pieces, .. } | Self::Repeat { round: pieces, .. } => vec![pieces],
            Self::Choice { alternatives, .. } => alternatives.iter().map(|one| &one.pieces[..]).collect(),
            Self::Clauses { clauses, .. } => clauses.iter().map(Vec::as_slice).collect(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn runs_mut(&mut self) -> Vec<&mut Vec<Self>> {
        match self {
            Self::OneWord(pieces) | Self::Optional { pieces, .. } | Self::Repeat { round: pieces, .. } => vec![pieces],
            Self::Choice { alternatives, .. } => alternatives.iter_mut().map(|one| &mut one.pieces).collect(),
            Self::Clauses { clauses, .. } => clauses.iter_mut().collect(),
            _ => Vec::new(),
        }
    }

    /// `pieces` and all inside them, in the order of their text.
    pub(crate) fn all(pieces: &[Self]) -> Vec<&Self> {
        pieces
            .iter()
            .flat_map(|piece| [piece].into_iter().chain(piece.runs().into_iter().flat_map(Self::all)))
            .collect()
    }

    /// The code of the assumptions in it.
    pub(crate) fn bodies(&self) -> impl Iterator<Item = &Body> {
        let all = Self::all(std::slice::from_ref(self)).into_iter();
        all.filter_map(|piece| if let Self::Assume { value, .. } = piece { Some(value) } else { None })
    }

    pub(crate) fn needs_rust(&self) -> bool {
        matches!(self, Self::Extern(_)) || self.runs().into_iter().flatten().any(Self::needs_rust)
    }

    /// Whether the parser takes no token for it.
    pub(crate) fn is_layout(&self) -> bool {
        matches!(self, Self::Space | Self::Blank | Self::Newline(_) | Self::Assume { .. } | Self::Assemble(_))
    }

    /// The part of the op that it stands for, if it is not a group.
    pub(crate) fn element(&self) -> Option<Element> {
        match *self {
            Self::Element(element) | Self::Item(element, _) | Self::Assume { target: element, .. } => Some(element),
            Self::StrippedTypes(whose) => Some(Element::Types(whose)),
            _ => None,
        }
    }
}
