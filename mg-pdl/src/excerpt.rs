//! Parses, of the files that are read [on demand](Role::OnDemand), only the declarations that something names.
//!
//! Any word of a file that could mean a declaration asks for it, and then that declaration's words do. So too much may
//! be read, but never too little, and the cost follows the rules that are loaded and not the size of the dialects.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::syntax::ast::File;
use crate::syntax::parse_at;
use crate::syntax::tokens::{Kind, Token, tokens};
use crate::{Role, SourceFile};

/// Each file that is read on demand, with the tree of what `files` need of it.
pub(crate) fn excerpts(files: &[SourceFile]) -> Vec<(usize, Option<File>)> {
    let (lazy, whole): (Vec<_>, Vec<_>) = files.iter().enumerate().partition(|(_, file)| file.role == Role::OnDemand);
    if lazy.is_empty() {
        return Vec::new();
    }
    let mut index =
        Index { dialects: lazy.iter().map(|(_, file)| Dialect::new(&file.text)).collect(), pending: Vec::new() };
    whole.iter().for_each(|(_, file)| index.read(&file.text, vec!["builtin"]));
    while let Some((dialect, item)) = index.pending.pop() {
        let Dialect { text, items, scope, .. } = &index.dialects[dialect];
        let text: &str = text;
        index.read(&text[items[item].bytes.clone()], scope.clone());
    }
    lazy.iter().zip(&index.dialects).map(|(&(file, _), dialect)| (file, dialect.parse(file))).collect()
}

/// What a name shares with its CamelCase form.
pub(crate) fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase())
}

struct Index<'a> {
    dialects: Vec<Dialect<'a>>,
    /// The items that are needed, and whose own words have not been read yet.
    pending: Vec<(usize, usize)>,
}

/// One file. It is divided into its items when a word first may mean one.
#[derive(Default)]
struct Dialect<'a> {
    name: &'a str,
    text: &'a str,
    /// The dialects whose declarations it can name with no prefix.
    scope: Vec<&'a str>,
    items: Vec<Item>,
    is_divided: bool,
    by_name: FxHashMap<&'a str, Vec<usize>>,
    /// The items that declare ops, by the letters of their names.
    ops: FxHashMap<Vec<u8>, Vec<usize>>,
    syntaxes: FxHashMap<&'a str, usize>,
    /// The enums of a dialect go by their positions, so they are read all together.
    enums: Vec<usize>,
}

struct Item {
    bytes: Range<usize>,
    is_needed: bool,
}

impl<'a> Index<'a> {
    /// Asks for whatever the words of `text` could mean.
    fn read(&mut self, text: &'a str, mut scope: Vec<&'a str>) {
        let (mut keyword, mut previous, mut seen) = ("", "", FxHashSet::default());
        let is_apart = |c: char| !c.is_alphanumeric() && !"_.$".contains(c);
        for token in tokens(text) {
            match (token.kind, token.text) {
                (Kind::Word, "use" | "dialect" | "illegal" | "syntax") => keyword = token.text,
                (Kind::Word, name) if matches!(keyword, "use" | "dialect") => scope.push(name),
                (Kind::Word, name) if keyword == "illegal" && !name.contains('.') => {
                    self.need_ops(|dialect| dialect == name)
                }
                (Kind::Word, name) if seen.insert((name, scope.len())) => {
                    self.need_named(name.trim_end_matches('.'), &scope)
                }
                (Kind::Variable, path) => path.split('.').skip(1).for_each(|field| self.need_named(field, &scope)),
                (Kind::String, format) if previous == "format" || keyword == "syntax" => {
                    format.split(is_apart).for_each(|name| self.need_syntax(name.trim_start_matches('$'), &scope));
                    // What it assumes is code.
                    let code = format.split_once("${").into_iter().flat_map(|(_, code)| code.split(is_apart));
                    code.for_each(|name| self.need_named(name, &scope));
                }
                (Kind::String, string) if let Some((_, code)) = string.split_once('{') => {
                    code.split(is_apart).for_each(|name| self.need_named(name, &scope));
                }
                (Kind::String, string) => self.need_named(string.trim_matches('"'), &[]),
                (Kind::Mark, "(") if previous == "ops" => self.need_ops(|_| true),
                _ if token.is_boundary() => keyword = "",
                _ => {}
            }
            previous = token.text;
        }
    }

    fn need_named(&mut self, name: &str, scope: &[&str]) {
        let prefixed = name.split_once('.');
        let camel = name.starts_with(char::is_uppercase).then(|| Vec::from_iter(letters(name)));
        for at in 0..self.dialects.len() {
            let dialect = &mut self.dialects[at];
            let items: Vec<usize> = match prefixed {
                Some((prefix, name)) if prefix == dialect.name => {
                    dialect.divided().by_name.get(name).cloned().unwrap_or_default()
                }
                _ if scope.contains(&dialect.name) => {
                    let dialect = dialect.divided();
                    let ops = camel.as_ref().and_then(|camel| dialect.ops.get(camel));
                    dialect.by_name.get(name).into_iter().chain(ops).flatten().copied().collect()
                }
                _ => continue,
            };
            self.need(at, items);
        }
    }

    /// Most words of a format are keywords, which must not ask for the ops that are called the same.
    fn need_syntax(&mut self, name: &str, scope: &[&str]) {
        let (prefix, name) = name.split_once('.').map_or((None, name), |(prefix, name)| (Some(prefix), name));
        for at in 0..self.dialects.len() {
            let dialect = &mut self.dialects[at];
            if prefix.map_or(scope.contains(&dialect.name), |prefix| prefix == dialect.name) {
                let item = dialect.divided().syntaxes.get(name).copied();
                self.need(at, Vec::from_iter(item));
            }
        }
    }

    fn need_ops(&mut self, is_wanted: impl Fn(&str) -> bool) {
        for at in 0..self.dialects.len() {
            if is_wanted(self.dialects[at].name) {
                let ops = self.dialects[at].divided().ops.values().flatten().copied().collect();
                self.need(at, ops);
            }
        }
    }

    fn need(&mut self, at: usize, items: Vec<usize>) {
        let dialect = &mut self.dialects[at];
        let enums = if items.iter().any(|item| dialect.enums.contains(item)) { &dialect.enums[..] } else { &[] };
        for &item in items.iter().chain(enums) {
            if !std::mem::replace(&mut dialect.items[item].is_needed, true) {
                self.pending.push((at, item));
            }
        }
    }
}

impl<'a> Dialect<'a> {
    /// Takes only the first item, which names the dialect.
    fn new(text: &'a str) -> Self {
        let mut dialect = Self { text, scope: vec!["builtin"], ..Self::default() };
        items(text).take(1).for_each(|item| dialect.add(&item));
        dialect
    }

    fn divided(&mut self) -> &Self {
        if !std::mem::replace(&mut self.is_divided, true) {
            items(self.text).skip(1).for_each(|item| self.add(&item));
        }
        self
    }

    fn add(&mut self, item: &[Token<'a>]) {
        let words = || item.iter().filter(|token| token.kind == Kind::Word).map(|token| token.text);
        let (keyword, index) = (item[0].text, self.items.len());
        let names: Vec<&str> = match keyword {
            "dialect" | "use" => Vec::new(),
            // Its rows hold the names of its ops.
            "for" => words().skip_while(|&word| word != "in").take_while(|&word| word != "op").collect(),
            _ => words().skip(if matches!(keyword, "extern" | "opaque") { 2 } else { 1 }).take(1).collect(),
        };
        match keyword {
            "dialect" => {
                self.name = item[1].text;
                self.scope.push(self.name);
            }
            "use" => self.scope.extend(words().skip(1)),
            "syntax" => self.syntaxes.extend(names.iter().map(|&name| (name, index))),
            // To read a field is to ask for each type and attribute that has it.
            "type" | "attr" => {
                let is_param = |pair: &&[Token]| pair[0].kind == Kind::Variable && matches!(pair[1].text, ":" | "?");
                item.windows(2)
                    .filter(is_param)
                    .for_each(|pair| self.by_name.entry(&pair[0].text[1..]).or_default().push(index));
            }
            "enum" | "flags" => self.enums.push(index),
            "op" | "for" => {
                names.iter().for_each(|name| self.ops.entry(letters(name).collect()).or_default().push(index))
            }
            _ => {}
        }
        names.iter().for_each(|name| self.by_name.entry(name).or_default().push(index));
        self.items.push(Item { bytes: item[0].start..item[item.len() - 1].end(), is_needed: names.is_empty() });
    }

    fn parse(&self, file: usize) -> Option<File> {
        let mut tree = File::default();
        for Item { bytes, .. } in self.items.iter().filter(|item| item.is_needed) {
            tree.items.extend(parse_at(file, bytes.start, &self.text[bytes.clone()])?.items);
        }
        Some(tree)
    }
}

/// The tokens of each item at the top of a faultless file.
fn items(text: &str) -> impl Iterator<Item = Vec<Token<'_>>> {
    let mut tokens = tokens(text);
    std::iter::from_fn(move || {
        let (mut item, mut depth) = (Vec::<Token>::new(), 0);
        loop {
            let token = tokens.next()?;
            item.push(token);
            depth += i32::from(token.text == "{") - i32::from(token.text == "}");
            // The braces of a function are those of an expression, after which comes a `;`.
            let is_last = token.text == ";" || token.text == "}" && !matches!(item[0].text, "fn" | "constraint");
            if depth == 0 && is_last {
                return Some(item);
            }
        }
    })
}
