//! What an op does to the memory of each operand and result.
//!
//! The checker also sums the effects up as the traits `pure`, `removable` and `reads`, which the drivers test first.

mod origins;
mod queries;

pub use origins::Allocation;

/// One entry of the `effects` of a declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub kind: EffectKind,
    pub on: EffectOn,
}

/// Each number is a position in the declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectOn {
    /// No part of the op. Memory is then any memory.
    Nothing,
    Operand(u8),
    /// The one element of the first operand that the second gives the indices of.
    Element(u8, u8),
    Result(u8),
    /// The global that an attribute names.
    Symbol(u8),
}

macro_rules! kinds {
    ($($case:ident $name:literal $forms:literal $doc:literal;)*) => {
        /// What an effect does.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum EffectKind {
            $(#[doc = $doc] $case,)*
        }

        impl EffectKind {
            /// Each kind with its name, the ways to write it, and its description.
            #[doc(hidden)]
            pub const ALL: &[(Self, &str, &str, &str)] = &[$((Self::$case, $name, $forms, $doc)),*];
        }
    };
}

kinds! {
    Read "read" "`read $operand`, `read $operand[$indices]`, `read`" "It may read the memory of that operand; just that element; any memory.";
    Write "write" "`write $operand`, `write $operand[$indices]`, `write $result`, `write`" "It may write the memory of that operand; surely that element, and no other; what it allocates; any memory.";
    Allocate "allocate" "`allocate $result`" "That result is new memory, apart from all other.";
    Free "free" "`free $operand`" "It ends the allocation that the operand lies in.";
    View "view" "`view $operand`, `view $symbol`" "Its first result has all the elements of that operand, or of the global that the attribute names.";
    Subview "subview" "`subview $operand`" "Its first result has some of the elements of that operand.";
    Reinterpret "reinterpret" "`reinterpret $operand`" "Its first result lies anywhere in the allocation of that operand.";
    Inspect "inspect" "`inspect $operand`" "It asks for the sizes or the layout of that operand, but for no element and no address.";
    Context "context" "`context`" "Its results depend on the op around it, as a loop's counter does.";
    Io "io" "`io`" "It acts on something other than memory, as printing does.";
    Trap "trap" "`trap`" "It may end the program.";
    Fence "fence" "`fence`" "Other threads or devices may touch any memory at this point, as at a volatile or atomic access.";
}

impl EffectKind {
    pub fn is_view(self) -> bool {
        matches!(self, Self::View | Self::Subview | Self::Reinterpret)
    }
}

impl EffectOn {
    pub fn operand(self) -> Option<usize> {
        if let Self::Operand(group) | Self::Element(group, _) = self { Some(group.into()) } else { None }
    }
}

impl Effect {
    /// Whether a load after it may give something else than one before it.
    pub fn changes_memory(self) -> bool {
        matches!(self.kind, EffectKind::Write | EffectKind::Free | EffectKind::Fence)
            && !matches!(self.on, EffectOn::Result(_))
    }

    /// Whether it may touch memory that the op is not given.
    pub fn is_unbounded(self) -> bool {
        matches!(self.kind, EffectKind::Read | EffectKind::Write | EffectKind::Fence) && self.on == EffectOn::Nothing
    }
}
