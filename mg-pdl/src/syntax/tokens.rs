//! A rough division of text into tokens, for where the grammar is too slow or has failed. It accepts any text.

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// A name, a path or a number.
    Word,
    Variable,
    String,
    /// A string that its line does not close.
    OpenString,
    Mark,
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub(crate) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether this and `next` look like the start of an item.
    pub(super) fn starts_item(&self, next: Option<&Self>) -> bool {
        let Some(next) = next else { return false };
        match self.text {
            "Pat" | "Lower" | "Type" | "Own" => next.text == "<",
            "for" => next.kind == Kind::Word || next.text == "(",
            "import" | "library" => next.kind != Kind::Mark,
            "option" | "counter" => next.kind == Kind::Variable,
            "def" | "use" | "dialect" | "enum" | "flags" | "constraint" | "fn" | "extern" | "template" | "op"
            | "pass" | "target" | "legal" | "illegal" | "retype" | "include" | "needs" | "without" | "type"
            | "attr" | "syntax" | "opaque" | "record" | "interface" | "native" | "extend" => next.kind == Kind::Word,
            _ => false,
        }
    }

    /// Whether an item can follow this.
    pub(crate) fn is_boundary(&self) -> bool {
        matches!(self.text, ";" | "{" | "}")
    }
}

/// The builtin type or attribute whose inside a `<` after `before` starts.
pub(super) fn literal_before(before: &str) -> Option<&'static str> {
    const WORDS: [&str; 10] =
        ["tensor", "vector", "memref", "complex", "tuple", "array", "dense", "strided", "affine_map", "affine_set"];
    // In `tensor<4xvector<2xf32>>`, the word is not a token of its own.
    let is_longer = |stem: &str| stem.ends_with(|c: char| c != 'x' && (c.is_alphanumeric() || "_$".contains(c)));
    WORDS.into_iter().find(|word| before.strip_suffix(word).is_some_and(|stem| !is_longer(stem)))
}

/// The tokens of `text`, without comments.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let (start, rest) = (at, &text.as_bytes()[at..]);
            let word = || {
                let is_word = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.');
                1 + rest[1..].iter().take_while(is_word).count()
            };
            let (kind, length) = match rest {
                [] => return None,
                [b' ' | b'\t'..=b'\r', ..] => (None, 1),
                [b'/', b'/', ..] => (None, text[at..].find('\n').unwrap_or(rest.len())),
                [b'/', b'*', ..] => (None, text[at + 2..].find("*/").map_or(rest.len(), |end| end + 4)),
                [b'"', ..] => string(rest),
                [b'$', ..] => (Some(Kind::Variable), word()),
                [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_', ..] => (Some(Kind::Word), word()),
                _ => (Some(Kind::Mark), text[at..].chars().next()?.len_utf8()),
            };
            at += length;
            if let Some(kind) = kind {
                return Some(Token { kind, text: &text[start..at], start });
            }
        }
    })
}

/// The words of `text` that may name a declaration. In a string, those are the calls and the named pieces.
pub(crate) fn mentions(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).flat_map(|token| {
        let inside = if token.kind == Kind::String { &token.text[1..token.text.len() - 1] } else { "" };
        let is_call = move |word: &&str| word.ends_with('(') || word.ends_with('>');
        let words = inside.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '.');
        let calls = words.filter(is_call).map(|word| &word[..word.len() - 1]);
        (token.kind == Kind::Word).then(|| token.text.trim_end_matches('.')).into_iter().chain(calls)
    })
}

/// The kind and the length of the string that `text` starts with. Its `{...}` may hold strings in turn.
fn string(text: &[u8]) -> (Option<Kind>, usize) {
    let (mut depth, mut is_escaped, mut first_quote) = (0_usize, false, None);
    let line = text.iter().enumerate().skip(1).take_while(|(_, byte)| **byte != b'\n');
    let mut length = 1;
    for (at, byte) in line {
        length = at + 1;
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' => is_escaped = true,
            b'{' => depth += 1,
            b'}' => depth = depth.saturating_sub(1),
            b'"' if depth == 0 => return (Some(Kind::String), length),
            b'"' => first_quote = first_quote.or(Some(length)),
            _ => {}
        }
    }
    // A format may have a `{` that it does not close.
    first_quote.map_or((Some(Kind::OpenString), length), |length| (Some(Kind::String), length))
}
