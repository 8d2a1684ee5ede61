//! Expressions of the rule language, each with what it stands for in C++.

use std::fmt;

use crate::attrs::Repr;

#[derive(Clone, PartialEq)]
pub(crate) enum Kind {
    Bool,
    Int,
    Float,
    /// An `APInt`, for which a constant stands.
    Bits,
    /// An `APInt`, for which its signed value stands.
    SignedBits,
    Text,
    Type,
    /// A type that has been cast to `ComplexType`, whose `getElementType` is not that of a shaped type.
    Complex,
    Value(Origin),
    /// The op that defines a value, for which that value stands.
    Op(Origin),
    /// A typed attribute is what expressions see of it.
    Attr(Repr),
    List(Box<Self>),
    /// `$_builder` or its context, which rules do without.
    Builder,
    /// What a native function gives.
    Unknown,
}

/// What is known of the op that defines a value.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Origin {
    pub is_new: bool,
    /// The name of its record. After a cast it may be another op, but then the C++ has a null pointer.
    pub record: Option<String>,
}

/// How loosely an expression binds.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Rank {
    Atom,
    Product,
    Sum,
    Comparison,
    And,
    Or,
    Conditional,
}

#[derive(Clone)]
pub(crate) struct Term {
    pub text: String,
    pub kind: Kind,
    pub rank: Rank,
}

impl Kind {
    pub(crate) const VALUE: Self = Self::Value(Origin { is_new: false, record: None });

    pub(crate) fn list(self) -> Self {
        Self::List(Box::new(self))
    }
}

impl Term {
    pub(crate) fn atom(text: impl Into<String>, kind: Kind) -> Self {
        Self { text: text.into(), kind, rank: Rank::Atom }
    }

    pub(crate) fn test(text: impl Into<String>) -> Self {
        Self { text: text.into(), kind: Kind::Bool, rank: Rank::Comparison }
    }

    pub(crate) fn bool(value: bool) -> Self {
        Self::atom(value.to_string(), Kind::Bool)
    }

    pub(crate) fn is(&self, value: bool) -> bool {
        self.text == value.to_string()
    }

    pub(crate) fn with_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// Whether it may be made of a size or a width, which C++ holds without a sign.
    pub(crate) fn may_be_unsigned(&self) -> bool {
        crate::output::words(&self.text).any(|word| matches!(word, "len" | "width"))
    }

    /// A null attribute.
    pub(crate) fn absent() -> Self {
        Self::atom("absent", Kind::Unknown)
    }

    pub(crate) fn is_absent(&self) -> bool {
        self.text == "absent"
    }

    /// The variable whose type this is, since a function of a type takes that too; or else itself.
    pub(crate) fn typed(&self) -> Self {
        let variable = self.text.strip_prefix("type($").and_then(|rest| rest.strip_suffix(')'));
        let variable = variable.filter(|name| crate::is_word(name));
        variable.map_or_else(|| self.clone(), |name| Self::atom(format!("${name}"), self.kind.clone()))
    }

    /// `function(self)`
    pub(crate) fn passed_to(&self, function: &str, kind: Kind) -> Self {
        Self::atom(format!("{function}({self})"), kind)
    }

    /// Its text where nothing may bind more loosely than `rank`.
    pub(crate) fn within(&self, rank: Rank) -> String {
        if self.rank <= rank { self.text.clone() } else { format!("({self})") }
    }

    pub(crate) fn negated(&self) -> Self {
        match self.text.parse::<bool>() {
            Ok(value) => Self::bool(!value),
            Err(_) => Self::atom(format!("!{}", self.within(Rank::Atom)), Kind::Bool),
        }
    }

    pub(crate) fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::junction(parts, true)
    }

    pub(crate) fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::junction(parts, false)
    }

    fn junction(parts: impl IntoIterator<Item = Self>, is_and: bool) -> Self {
        let mut seen = std::collections::HashSet::new();
        let mut kept: Vec<Self> =
            parts.into_iter().filter(|part| !part.is(is_and) && seen.insert(part.text.clone())).collect();
        let (operator, rank) = if is_and { (" && ", Rank::And) } else { (" || ", Rank::Or) };
        match kept.len() {
            _ if kept.iter().any(|part| part.is(!is_and)) => Self::bool(!is_and),
            0 => Self::bool(is_and),
            1 => kept.remove(0),
            _ => Self { text: joined(kept.iter().map(|part| part.within(rank)), operator), kind: Kind::Bool, rank },
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(f)
    }
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl fmt::Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
