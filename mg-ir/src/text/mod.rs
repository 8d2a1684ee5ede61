//! MLIR text, both ways. [`Parser`] and [`Printer`] are public for the forms that a declared format cannot state.

mod lexer;
mod parse;
mod print;

pub(crate) use lexer::{is_word, same_tokens, symbol_paths};
pub(crate) use parse::parse_module;
pub use parse::{AffineInputs, Annotated, Argument, Draft, FunctionSignature, Operand, ParseOptions, Parser};
pub(crate) use print::print_module;
pub use print::{PrintOptions, Printer, annotation};
