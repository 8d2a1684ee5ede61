//! The parser: recursive descent with one token of lookahead, straight into [`Ir`] storage. It stops at its first error.

mod affine;
mod aliases;
mod attrs;
mod custom;
mod definitions;
mod draft;
mod elements;
mod file;
mod function;
mod inference;
mod lines;
mod locations;
mod lookahead;
mod opaque;
mod ops;
mod parametric;
mod parts;
mod regions;
mod resources;
mod rounds;
mod scope;
mod shares;
mod short_attrs;
mod spellings;
mod types;

use std::sync::{Arc, OnceLock};

use super::lexer::{Kind, Token, token_at, unescape};
use crate::{Diagnostic, Loc, Name, Registry, Value};
pub use affine::AffineInputs;
use aliases::{Aliases, Extent};
pub use draft::Draft;
pub(crate) use file::parse_module;
pub use function::{Annotated, FunctionSignature};
use scope::Scope;
pub use scope::{Argument, Operand};
use spellings::Spellings;

type Result<T> = std::result::Result<T, Diagnostic>;

/// How deep regions, types, attributes and affine expressions may nest, all counted together.
const MAX_NESTING: usize = 1000;

/// How [`Module::parse`](crate::Module::parse) reads.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ParseOptions {
    /// Whether to accept ops, types and attributes that the registry does not know.
    pub allow_unregistered: bool,
    /// Use only the calling thread.
    pub serial: bool,
}

pub struct Parser<'a> {
    text: &'a [u8],
    token: Token,
    /// Where the token before this one ended.
    previous_end: u32,
    registry: &'a Arc<Registry>,
    options: ParseOptions,
    depth: usize,
    /// The deepest level reached since the definition of an alias began, and the size of the aliases used since.
    extent: Extent,
    in_location: bool,
    aliases: Aliases<'a>,
    /// The aliases of the whole file, once a location has referred ahead.
    all_aliases: Arc<OnceLock<Aliases<'a>>>,
    /// `None` while aliases are read ahead.
    spellings: Option<Spellings<'a>>,
    /// Each declared type that has been read, by its text, with how deep it nests.
    declared_types: rustc_hash::FxHashMap<&'a [u8], (crate::Type, usize)>,
    scope: Scope<'a>,
    default_dialect: &'static str,
    /// Kept for their allocations.
    #[expect(clippy::vec_box, reason = "a draft is large, and is taken out for each op")]
    spare_drafts: Vec<Box<Draft<'a>>>,
    lines: lines::Lines<'a>,
    /// The operands of a line that is repeated.
    operands: Vec<Value>,
    /// The number of ops in the last body. The next is likely to be as large.
    last_size: usize,
    /// How many more times to look for ops that other threads could read.
    tries_to_share: u8,
}

impl<'a> Parser<'a> {
    fn new(registry: &'a Arc<Registry>, text: &'a [u8], start: usize, options: ParseOptions) -> Self {
        Self {
            text,
            token: token_at(text, start),
            previous_end: start as u32,
            registry,
            options,
            depth: 0,
            extent: Extent::default(),
            in_location: false,
            aliases: Default::default(),
            all_aliases: Arc::default(),
            spellings: Some(Spellings::default()),
            declared_types: Default::default(),
            scope: Scope::new(registry),
            default_dialect: "builtin",
            spare_drafts: Vec::new(),
            lines: Default::default(),
            operands: Vec::new(),
            last_size: 0,
            tries_to_share: if options.serial { 0 } else { 4 },
        }
    }

    #[inline]
    fn spelling_of(&self, token: Token) -> &'a [u8] {
        &self.text[token.start as usize..token.end as usize]
    }

    #[inline]
    fn spelling(&self) -> &'a [u8] {
        self.spelling_of(self.token)
    }

    /// Moves past the current token, and gives its text.
    #[inline]
    fn advance(&mut self) -> &'a [u8] {
        let spelling = self.spelling();
        self.resume_at(self.token.end as usize);
        spelling
    }

    /// Continues from byte `at`, which may lie inside the current token.
    fn resume_at(&mut self, at: usize) {
        self.previous_end = at as u32;
        self.token = token_at(self.text, at);
    }

    #[inline]
    fn take(&mut self, kind: Kind) -> Option<&'a [u8]> {
        (self.token.kind == kind).then(|| self.advance())
    }

    /// The place of the next token.
    pub fn loc(&self) -> Loc {
        Loc::at(self.token.start as usize)
    }

    /// An error at the next token.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        match self.token.kind {
            Kind::Invalid(fault) => Diagnostic::error(self.loc(), fault.message()),
            _ => Diagnostic::error(self.loc(), message),
        }
    }

    /// The error "expected `what`", where it should have stood: just after the last token.
    #[cold]
    pub fn missing(&self, what: &str) -> Diagnostic {
        match self.token.kind {
            Kind::Invalid(_) => self.error(""),
            _ => Diagnostic::error(Loc::at(self.previous_end as usize), format!("expected {what}")),
        }
    }

    /// Whether the next token is this keyword or mark.
    #[inline]
    pub fn at(&self, token: &str) -> bool {
        match token.as_bytes() {
            &[mark] => self.token.end - self.token.start == 1 && self.text[self.token.start as usize] == mark,
            spelling => self.spelling() == spelling,
        }
    }

    /// Moves past this keyword or mark, if it is next.
    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.at(token);
        if found {
            self.advance();
        }
        found
    }

    #[inline]
    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.wrong_token(token)) }
    }

    /// A mark is missing after the last token, while a keyword is what the next token should have been.
    #[cold]
    fn wrong_token(&self, wanted: &str) -> Diagnostic {
        match wanted.starts_with(char::is_alphabetic) {
            true => self.error(format!("expected '{wanted}'")),
            false => self.missing(&format!("'{wanted}'")),
        }
    }

    /// The next token, if it is a bare word. Does not move past it.
    pub fn peek_word(&self) -> Option<&'a str> {
        (self.token.kind == Kind::Word).then(|| ascii(self.spelling()))
    }

    /// Moves past a string literal, if one is next.
    pub fn optional_string(&mut self) -> Option<Name> {
        self.take(Kind::String).map(|token| Name::new(unescape(token)))
    }

    /// Moves past `@name`, if one is next.
    pub fn optional_symbol(&mut self) -> Option<Name> {
        let name = &self.take(Kind::Symbol)?[1..];
        Some(if name.starts_with(b"\"") { Name::new(unescape(name)) } else { Name::new(name) })
    }

    pub fn symbol(&mut self) -> Result<Name> {
        self.optional_symbol().ok_or_else(|| self.error("expected a symbol name, such as '@name'"))
    }

    /// An integer literal with an optional minus sign.
    pub fn integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        let sign = if self.eat("-") { -1 } else { 1 };
        if self.token.kind != Kind::Integer {
            return Err(self.error("expected integer value"));
        }
        let value = small_integer(self.spelling()).and_then(|value| T::try_from(sign * i128::from(value)).ok());
        let value = value.ok_or_else(|| self.error("integer value too large"))?;
        self.advance();
        Ok(value)
    }

    /// One or more items with commas between them.
    #[inline]
    pub fn separated(&mut self, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        item(self)?;
        while self.eat(",") {
            item(self)?;
        }
        Ok(())
    }

    /// Any number of items with commas between them, from `open` to `close`.
    pub fn delimited(&mut self, open: &str, close: &str, item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        self.expect(open)?;
        if !self.at(close) {
            self.separated(item)?;
        }
        if self.eat(close) { Ok(()) } else { Err(self.missing(&format!("',' or '{close}'"))) }
    }

    /// As [`delimited`](Self::delimited), collecting the items.
    pub fn list<T>(&mut self, open: &str, close: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.delimited(open, close, |parser| item(parser).map(|item| items.push(item)))?;
        Ok(items)
    }

    /// Runs a step that may recurse, within the limit on nesting.
    #[inline]
    pub fn nested<T>(&mut self, step: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_NESTING {
            return Err(self.too_deep());
        }
        self.depth += 1;
        self.extent.depth = self.extent.depth.max(self.depth);
        let result = step(self);
        self.depth -= 1;
        result
    }

    fn too_deep(&self) -> Diagnostic {
        self.error(format!("nesting is deeper than the limit of {MAX_NESTING}"))
    }
}

/// The text of a token that the lexer allows only ASCII in.
fn ascii(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap_or_default()
}

/// The value of an integer token, if it fits.
fn small_integer(token: &[u8]) -> Option<u64> {
    match token.strip_prefix(b"0x") {
        Some(digits) => u64::from_str_radix(ascii(digits), 16).ok(),
        None => token.iter().try_fold(0_u64, |value, digit| {
            value.checked_mul(10)?.checked_add(char::from(*digit).to_digit(10)?.into())
        }),
    }
}
