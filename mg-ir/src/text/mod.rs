//! MLIR text, both ways. [`Parser`] and [`Printer`] are public for the forms that a declared format cannot state.

mod lexer;
mod parse;
mod print;

pub(crate) use lexer::{is_word, same_tokens, symbol_paths};
pub(crate) use parse::parse_module;
pub use parse::{AffineInputs, Annotated, Argument, Draft, FunctionSignature, Operand, ParseOptions, Parser};
pub(crate) use print::print_module;
pub(crate) use print::resources::blobs;
pub use print::{PrintOptions, Printer, annotation};

/// Whether `word` is the name of an op, where the prefix of `default_dialect` may be left out.
fn names_op(registry: &crate::Registry, default_dialect: &str, word: &[u8]) -> bool {
    let qualified = || {
        let parts = [default_dialect.as_bytes(), b".", word];
        parts.into_iter().flatten().copied().collect::<smallvec::SmallVec<[u8; 64]>>()
    };
    registry.lookup(word).is_some() || !default_dialect.is_empty() && registry.lookup(qualified()).is_some()
}
