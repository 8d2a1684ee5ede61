//! A checked format.

/// As `mg_ir::rt::Piece`, before it has an address.
#[derive(PartialEq)]
pub(crate) enum Piece {
    Token(String),
    Space,
    Operand(usize),
    OperandType(usize),
    ResultType(usize),
    ResultTypes,
    Arrow { result: usize, always: bool },
    Mixed { operand: usize, slot: usize },
    TypeVar(usize),
    FunctionType(usize, usize),
    Attr(usize),
    SymbolName(usize),
    QuotedCase(usize),
    Successor(usize),
    Region(usize),
    AttrDict { keyword: bool },
    Optional(Vec<Piece>),
    Extern { module: String, shows: u64 },
}

impl Piece {
    pub(crate) fn needs_rust(&self) -> bool {
        matches!(self, Self::Extern { .. })
            || matches!(self, Self::Optional(inner) if inner.iter().any(Self::needs_rust))
    }
}
