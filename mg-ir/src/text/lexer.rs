//! Tokens of MLIR text. A token is a range of bytes; nothing is copied or decoded until the parser asks.

use crate::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    End,
    /// Punctuation, told apart by its text.
    Mark,
    Word,
    /// `%name`
    Value,
    /// `^name`
    Block,
    /// `#name`
    Hash,
    /// `!name`
    Bang,
    /// `@name` or `@"name"`
    Symbol,
    Integer,
    Float,
    String,
    Invalid(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Character,
    Ellipsis,
    EmptyName,
    SymbolStart,
    OpenString,
    Escape,
}

impl Fault {
    pub(super) fn message(self) -> &'static str {
        match self {
            Self::Character => "unexpected character",
            Self::Ellipsis => "expected three consecutive dots for an ellipsis",
            Self::EmptyName => "expected a name after this sign",
            Self::SymbolStart => "a symbol name must start with a letter or '_', or be quoted",
            Self::OpenString => "expected '\"' in string literal",
            Self::Escape => "unknown escape in string literal",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) start: u32,
    pub(super) end: u32,
}

const WORD: u8 = 1;
/// What may follow `%`, `^`, `#` or `!`.
const SUFFIX: u8 = 2;
const DIGIT: u8 = 4;
const HEX: u8 = 8;
/// A token of its own, whatever follows.
const MARK: u8 = 16;

const CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0_u8;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'0'..=b'9' => WORD | SUFFIX | DIGIT | HEX,
            b'a'..=b'f' | b'A'..=b'F' => WORD | SUFFIX | HEX,
            b'g'..=b'z' | b'G'..=b'Z' | b'_' | b'$' | b'.' => WORD | SUFFIX,
            b'-' => SUFFIX,
            b':' | b',' | b'=' | b'(' | b')' | b'}' | b'[' | b']' | b'<' | b'>' | b'+' | b'*' | b'?' | b'|' => MARK,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline]
fn skip(text: &[u8], mut at: usize, class: u8) -> usize {
    while text.get(at).is_some_and(|&byte| CLASSES[usize::from(byte)] & class != 0) {
        at += 1;
    }
    at
}

/// Where the name ends that follows the `%`, `^`, `#` or `!` at `sign`.
#[inline]
pub(super) fn name_end(text: &[u8], sign: usize) -> usize {
    skip(text, sign + 1, if text.get(sign + 1).is_some_and(u8::is_ascii_digit) { DIGIT } else { SUFFIX })
}

/// The word that `text` starts with, after any spaces.
pub(super) fn first_word(text: &[u8]) -> Option<&[u8]> {
    let token = token_at(text, 0);
    (token.kind == Kind::Word).then(|| &text[token.start as usize..token.end as usize])
}

/// Whether `text` can be written without quotes.
pub(crate) fn is_word(text: &[u8]) -> bool {
    matches!(text, [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..]) && skip(text, 0, WORD) == text.len()
}

/// The first token at or after byte `at`.
#[inline(always)]
pub(super) fn token_at(text: &[u8], mut at: usize) -> Token {
    while text.get(at) == Some(&b' ') {
        at += 1;
    }
    // Most tokens are one mark.
    match text.get(at) {
        Some(&first) if CLASSES[usize::from(first)] & MARK != 0 => {
            Token { kind: Kind::Mark, start: at as u32, end: at as u32 + 1 }
        }
        _ => any_token_at(text, at),
    }
}

fn any_token_at(text: &[u8], mut at: usize) -> Token {
    let peek = |at: usize| text.get(at).copied().unwrap_or(0);
    let (kind, end) = loop {
        let Some(&first) = text.get(at) else { break (Kind::End, at) };
        let named = |kind| match name_end(text, at) {
            end if end == at + 1 => (Kind::Invalid(Fault::EmptyName), end),
            end => (kind, end),
        };
        break match first {
            b' ' | b'\n' | b'\t' | b'\r' | 0 => {
                at += 1;
                continue;
            }
            b'/' if peek(at + 1) == b'/' => {
                at += memchr::memchr2(b'\n', b'\r', &text[at..]).unwrap_or(text.len() - at);
                continue;
            }
            b'%' => named(Kind::Value),
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => (Kind::Word, skip(text, at + 1, WORD)),
            b'0'..=b'9' => number(text, at),
            b'-' if peek(at + 1) == b'>' => (Kind::Mark, at + 2),
            b'{' if text[at..].starts_with(b"{-#") => (Kind::Mark, at + 3),
            b'{' | b'-' | b'/' => (Kind::Mark, at + 1),
            _ if CLASSES[usize::from(first)] & MARK != 0 => (Kind::Mark, at + 1),
            b'#' if text[at..].starts_with(b"#-}") => (Kind::Mark, at + 3),
            b'^' => named(Kind::Block),
            b'#' => named(Kind::Hash),
            b'!' => named(Kind::Bang),
            b'"' => string(text, at, Kind::String),
            b'@' => match peek(at + 1) {
                b'"' => string(text, at + 1, Kind::Symbol),
                b'a'..=b'z' | b'A'..=b'Z' | b'_' => (Kind::Symbol, skip(text, at + 1, WORD)),
                _ => (Kind::Invalid(Fault::SymbolStart), at + 1),
            },
            b'.' if text[at..].starts_with(b"...") => (Kind::Mark, at + 3),
            b'.' => (Kind::Invalid(Fault::Ellipsis), at + 1),
            _ => (Kind::Invalid(Fault::Character), at + 1),
        };
    };
    Token { kind, start: at as u32, end: end as u32 }
}

fn number(text: &[u8], start: usize) -> (Kind, usize) {
    if text[start..].starts_with(b"0x") && skip(text, start + 2, HEX) > start + 2 {
        return (Kind::Integer, skip(text, start + 2, HEX));
    }
    let whole = skip(text, start, DIGIT);
    if text.get(whole) != Some(&b'.') {
        return (Kind::Integer, whole);
    }
    let fraction = skip_many_digits(text, whole + 1);
    match text[fraction..] {
        [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => {
            (Kind::Float, skip(text, fraction + 2, DIGIT))
        }
        _ => (Kind::Float, fraction),
    }
}

fn skip_many_digits(text: &[u8], mut at: usize) -> usize {
    const EACH: u64 = u64::MAX / 255;
    while let Some(&bytes) = text[at..].first_chunk() {
        // A digit becomes a number below ten, and nothing else does. No carry reaches down to an earlier byte.
        let word = u64::from_le_bytes(bytes) ^ (EACH * 0x30);
        let others = (word.wrapping_add(EACH * 0x76) | word) & (EACH * 0x80);
        if others != 0 {
            return at + others.trailing_zeros() as usize / 8;
        }
        at += 8;
    }
    skip(text, at, DIGIT)
}

fn string(text: &[u8], quote: usize, kind: Kind) -> (Kind, usize) {
    let mut at = quote + 1;
    loop {
        at += memchr::memchr3(b'"', b'\\', b'\n', &text[at..]).unwrap_or(text.len() - at);
        match text[at..] {
            [b'"', ..] => return (kind, at + 1),
            [b'\\', b'"' | b'\\' | b'n' | b't', ..] => at += 2,
            [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => at += 3,
            [b'\\', ..] => return (Kind::Invalid(Fault::Escape), at + 1),
            _ => return (Kind::Invalid(Fault::OpenString), at),
        }
    }
}

/// Whether two texts differ in nothing but white space and comments.
pub(crate) fn same_tokens(a: &[u8], b: &[u8]) -> bool {
    fn spellings(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        let tokens = tokens_from(text, 0).take_while(|token| token.kind != Kind::End);
        tokens.map(|token| &text[token.start as usize..token.end as usize])
    }
    spellings(a).eq(spellings(b))
}

/// The tokens at or after byte `at`, and then the end for ever.
pub(super) fn tokens_from(text: &[u8], at: usize) -> impl Iterator<Item = Token> {
    std::iter::successors(Some(token_at(text, at)), |token| Some(token_at(text, token.end as usize)))
}

/// Each reference such as `@a::@b` in the text of an unknown type or attribute.
pub(crate) fn symbol_paths(text: &[u8]) -> Vec<Vec<Name>> {
    let (mut paths, mut colons, mut token) = (Vec::<Vec<Name>>::new(), None, token_at(text, 0));
    while token.kind != Kind::End {
        colons = match (token.kind, &text[token.start as usize..token.end as usize]) {
            (Kind::Symbol, [_, name @ ..]) => {
                let name = if name.starts_with(b"\"") { Name::new(unescape(name)) } else { Name::new(name) };
                match paths.last_mut() {
                    Some(path) if colons == Some(2) => path.push(name),
                    _ => paths.push(vec![name]),
                }
                Some(0)
            }
            (_, b":") => colons.map(|count| count + 1),
            _ => None,
        };
        token = token_at(text, token.end as usize);
    }
    paths
}

/// Text that is kept as written, with plain line feeds for its line breaks.
pub(super) fn with_line_feeds(text: &[u8]) -> std::borrow::Cow<'_, [u8]> {
    if memchr::memchr(b'\r', text).is_none() {
        return text.into();
    }
    (0..text.len()).filter(|&at| !text[at..].starts_with(b"\r\n")).map(|at| text[at]).collect()
}

/// The byte that two hexadecimal digits spell.
fn hex_byte(high: u8, low: u8) -> Option<u8> {
    Some((char::from(high).to_digit(16)? << 4 | char::from(low).to_digit(16)?) as u8)
}

/// The bytes that a string token, quotes included, stands for.
pub(super) fn unescape(token: &[u8]) -> std::borrow::Cow<'_, [u8]> {
    let mut rest = &token[1..token.len() - 1];
    if !rest.contains(&b'\\') {
        return rest.into();
    }
    let mut bytes = Vec::with_capacity(rest.len());
    loop {
        let (byte, length) = match *rest {
            [] => return bytes.into(),
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', quoted @ (b'"' | b'\\'), ..] => (quoted, 2),
            [b'\\', high, low, ..] => (hex_byte(high, low).expect("the lexer checked the escape"), 3),
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}
