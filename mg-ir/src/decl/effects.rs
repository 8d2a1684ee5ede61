//! What an op does to the memory of each operand and result.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub kind: EffectKind,
    /// The position of a declared operand; for an allocation, of a result.
    pub on: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    Read,
    Write,
    Free,
    Allocate,
}

impl EffectKind {
    pub const ALL: &[(Self, &str)] =
        &[(Self::Read, "read"), (Self::Write, "write"), (Self::Free, "free"), (Self::Allocate, "allocate")];
}
