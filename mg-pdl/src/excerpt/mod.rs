//! Parses, of the built-in files and of large ones, only the declarations that something names.
//!
//! Any word of a file, or of the program's input, that could mean a declaration asks for it, and then that declaration's
//! words do. So too much may be read, but never too little, and the cost follows what is used and not the size of the
//! dialects.

mod section;
mod words;

use mg_ir::nearest;
use std::cell::LazyCell;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::syntax::ast::File;
use crate::syntax::tokens::{Kind, Token, tokens};
use crate::syntax::{nesting, parse_at};
use crate::{Role, SourceFile};
use section::Section;
pub(crate) use section::divide;

/// How many unknown names of one dialect are compared with all that it has.
const MAX_HINTS: usize = 8;

/// The bytes of the items of each large file.
pub(crate) type Divisions = FxHashMap<usize, Vec<Range<usize>>>;

/// Each file that is read in part, with the tree of what `files` and the MLIR text of `input` need of it.
pub(crate) fn excerpts(files: &[SourceFile], large: &Divisions, input: &[&[u8]]) -> Vec<(usize, Option<File>)> {
    let (mut index, mut scope) = (Index::default(), vec!["builtin", ""]);
    for (at, file) in files.iter().enumerate().filter(|(_, file)| file.is_excerpt) {
        if file.role == Role::OnDemand {
            index.sections.push(Section::built_in(at, &file.text));
        } else {
            index.sections.extend(Section::all_of(at, &file.text, &large[&at]));
            // A file that imports it sees its last dialect.
            scope.extend(index.sections.last().map(|section| section.name));
        }
    }
    if index.sections.is_empty() {
        return Vec::new();
    }
    for (at, section) in index.sections.iter().enumerate() {
        index.dialects.entry(section.name).or_default().push(at);
    }
    for (at, section) in index.sections.iter().enumerate().filter(|(_, section)| section.is_loaded) {
        index.loaded.push(at);
        let needed = section.items.iter().enumerate().filter(|(_, item)| item.is_needed);
        index.pending.extend(needed.map(|(item, _)| (at, item)));
    }
    index.words = if large.is_empty() { Vec::new() } else { words::of(input) };
    let prefixes: FxHashSet<&str> = index.words.iter().filter_map(|word| word.split('.').next()).collect();
    let named = index.sections.iter().map(|section| section.name).filter(|name| prefixes.contains(name));
    Vec::from_iter(named.chain(["builtin"])).into_iter().for_each(|dialect| index.search(dialect));
    files
        .iter()
        .filter(|file| !file.is_excerpt)
        .for_each(|file| index.read(&file.text, false, index.sections_of(&scope)));
    while let Some((section, item)) = index.pending.pop() {
        let Section { text, items, scope: own, is_loaded, .. } = &index.sections[section];
        let imported = if *is_loaded { &scope[..] } else { &[] };
        index.read(&text[items[item].bytes.clone()], true, index.sections_of(&[own, imported].concat()));
    }
    let tree = |sections: &[Section]| {
        let (file, text) = (sections[0].file, sections[0].text);
        let needed = sections.iter().flat_map(|section| &section.items).filter(|item| item.is_needed);
        (file, parse_items(file, text, needed.map(|item| item.bytes.clone())))
    };
    index.sections.chunk_by(|a, b| a.file == b.file).map(tree).collect()
}

/// `None` if any of `items` is faulty.
pub(crate) fn parse_items(file: usize, text: &str, items: impl Iterator<Item = Range<usize>>) -> Option<File> {
    let mut tree = File::default();
    for bytes in items {
        nesting::check(file, &text[bytes.clone()]).ok()?;
        tree.items.extend(parse_at(file, bytes.start, &text[bytes])?.items);
    }
    Some(tree)
}

/// The tokens of `text`. The checker passes over the meanings in an excerpt, so those ask for nothing.
fn without_meanings(text: &str, is_excerpt: bool) -> impl Iterator<Item = Token<'_>> {
    let (mut depth, mut skipped_at, mut starts_clause) = (0, None, true);
    tokens(text).filter(move |token| {
        let is_meaning = matches!(token.text, "does" | "sample" | "holds" | "library");
        if is_excerpt && is_meaning && starts_clause && depth <= 1 && !text.starts_with("fn ") {
            skipped_at.get_or_insert(depth);
        }
        starts_clause = token.is_boundary();
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        skipped_at.take_if(|&mut start| start == depth && token.text == ";");
        skipped_at.is_none()
    })
}

/// What a name shares with its CamelCase form.
pub(crate) fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase())
}

#[derive(Default)]
struct Index<'a> {
    sections: Vec<Section<'a>>,
    /// The sections of each dialect, and all that are loaded.
    dialects: FxHashMap<&'a str, Vec<usize>>,
    loaded: Vec<usize>,
    /// The items that are needed, and whose own words have not been read yet.
    pending: Vec<(usize, usize)>,
    /// The words of the input, and the dialects in which they have been looked up.
    words: Vec<String>,
    searched: FxHashSet<&'a str>,
}

impl<'a> Index<'a> {
    fn sections_of(&self, dialects: &[&str]) -> Vec<usize> {
        let mut sections =
            Vec::from_iter(dialects.iter().filter_map(|name| self.dialects.get(name)).flatten().copied());
        sections.sort_unstable();
        sections.dedup();
        sections
    }

    /// Asks for whatever the words of `text` could mean. It names the items of the sections `scope` with no prefix.
    fn read(&mut self, text: &'a str, is_excerpt: bool, mut scope: Vec<usize>) {
        let (mut keyword, mut before, mut previous, mut seen) = ("", "", "", FxHashSet::default());
        let mut is_for_many_ops = false;
        let is_apart = |c: char| !c.is_alphanumeric() && !"_.$".contains(c);
        for token in without_meanings(text, is_excerpt) {
            match (previous, token.text) {
                // Its definition may be in any dialect.
                (_, name) if before == "native" => {
                    let loaded = Vec::from_iter(self.loaded.iter().map(|&at| self.sections[at].name));
                    self.need_named(name, &self.sections_of(&loaded));
                }
                // Its ops go without their prefix in a region, and its types in a type.
                ("default_dialect", name) => {
                    self.search(name);
                    self.need_each(
                        |section| section.is_loaded && section.name == name,
                        |section| section.types.clone(),
                    );
                }
                (_, "op" | "template" | "interface") => is_for_many_ops = token.text != "op",
                // The drivers look for a dialect's jump.
                (_, "jump") if is_for_many_ops => self.need_ops(|section| section.is_loaded),
                _ => {}
            }
            match (token.kind, token.text) {
                (Kind::Word, "use" | "dialect" | "illegal" | "syntax") => keyword = token.text,
                (Kind::Word, name) if matches!(keyword, "use" | "dialect") => scope.extend(self.sections_of(&[name])),
                (Kind::Word, name) if keyword == "illegal" && !name.contains('.') => {
                    self.need_ops(|section| section.name == name)
                }
                (Kind::Word, name) if seen.insert((name, scope.len())) => {
                    self.need_named(name.trim_end_matches('.'), &scope)
                }
                (Kind::Variable | Kind::Mark, _) if token.text.contains('.') => {
                    let path = if token.kind == Kind::Mark { &text[token.start..] } else { token.text };
                    self.need_fields(path, &scope);
                }
                (Kind::String, format) if previous == "format" || keyword == "syntax" => {
                    format.split(is_apart).for_each(|name| self.need_syntax(name.trim_start_matches('$'), &scope));
                    // It is not printed if a word at the start of a line would be read as an op.
                    let lines = format.split("\\n").skip(1);
                    lines.flat_map(|line| line.split(is_apart)).for_each(|word| self.need_named(word, &scope));
                    // What it assumes is code.
                    let code = format.split_once("${").into_iter().flat_map(|(_, code)| code.split(is_apart));
                    code.for_each(|name| self.need_in_code(name, &scope));
                }
                (Kind::String, string) if let Some((_, code)) = string.split_once('{') => {
                    code.split(is_apart).for_each(|name| self.need_in_code(name, &scope));
                }
                (Kind::String, string) => self.need_named(string.trim_matches('"'), &[]),
                (Kind::Mark, "(") if previous == "ops" => self.need_ops(|_| true),
                _ if token.is_boundary() => keyword = "",
                _ => {}
            }
            (before, previous) = (previous, token.text);
        }
    }

    /// Asks for whatever the words of the input could mean in `dialect`, with its prefix or without.
    fn search(&mut self, dialect: &'a str) {
        if !self.searched.insert(dialect) {
            return;
        }
        let words = std::mem::take(&mut self.words);
        let items_of = |section: &Section| {
            let own = |word: &String| word.strip_prefix(dialect)?.strip_prefix('.').map(str::len);
            let find = |word: &String| section.by_name.get(&word[word.len() - own(word).unwrap_or(word.len())..]);
            // So that the error for a misspelt op can name the right one.
            let unknown = words.iter().filter(|word| own(word).is_some() && find(word).is_none());
            let ops = LazyCell::new(|| Vec::from_iter(section.op_names.iter().map(|name| format!("{dialect}.{name}"))));
            let near = unknown.take(MAX_HINTS).filter_map(|word| nearest(word, ops.iter().map(String::as_str)));
            let near: Vec<String> = near.map(String::from).collect();
            words.iter().chain(&near).filter_map(find).flatten().copied().collect()
        };
        self.need_each(|section| section.is_loaded && section.name == dialect, items_of);
        self.words = words;
    }

    fn need_named(&mut self, name: &str, scope: &[usize]) {
        let (prefix, rest) = name.split_once('.').unzip();
        let own = self.sections_of(prefix.as_slice());
        for &at in &own {
            let items = rest.and_then(|rest| self.sections[at].divided().by_name.get(rest).cloned());
            self.need(at, items.unwrap_or_default());
        }
        let camel = name.starts_with(char::is_uppercase).then(|| Vec::from_iter(letters(name)));
        for &at in scope.iter().filter(|at| !own.contains(at)) {
            let section = self.sections[at].divided();
            let ops = camel.as_ref().and_then(|camel| section.ops.get(camel));
            let items = section.by_name.get(name).into_iter().chain(ops).flatten().copied().collect();
            self.need(at, items);
        }
    }

    /// A word of the code in a string.
    fn need_in_code(&mut self, word: &str, scope: &[usize]) {
        if word.starts_with(['$', '.']) { self.need_fields(word, scope) } else { self.need_named(word, scope) }
    }

    /// Asks for each type and attribute with one of the fields that `path` starts with, as in `$t.shape` or `.shape`.
    fn need_fields(&mut self, path: &str, scope: &[usize]) {
        let path = path.split(|c: char| !c.is_alphanumeric() && !"_.$".contains(c)).next().unwrap_or_default();
        for field in path.split('.').skip(1).filter(|field| !field.is_empty()) {
            for at in 0..self.sections.len() {
                let section = &mut self.sections[at];
                if section.is_loaded || scope.contains(&at) {
                    let items = section.divided().fields.get(field).cloned().unwrap_or_default();
                    self.need(at, items);
                }
            }
        }
    }

    /// Most words of a format are keywords, which must not ask for the ops that are called the same.
    fn need_syntax(&mut self, name: &str, scope: &[usize]) {
        let (sections, name) = match name.split_once('.') {
            _ if name.is_empty() => return,
            Some((prefix, name)) => (self.sections_of(&[prefix]), name),
            None => (scope.to_vec(), name),
        };
        for at in sections {
            let item = self.sections[at].divided().syntaxes.get(name).copied();
            self.need(at, Vec::from_iter(item));
        }
    }

    fn need_ops(&mut self, is_wanted: impl Fn(&Section) -> bool) {
        self.need_each(is_wanted, |section| section.ops.values().flatten().copied().collect());
    }

    fn need_each(&mut self, is_wanted: impl Fn(&Section) -> bool, items_of: impl Fn(&Section) -> Vec<usize>) {
        for at in 0..self.sections.len() {
            if is_wanted(&self.sections[at]) {
                let items = items_of(self.sections[at].divided());
                self.need(at, items);
            }
        }
    }

    fn need(&mut self, at: usize, items: Vec<usize>) {
        for item in items {
            if !std::mem::replace(&mut self.sections[at].items[item].is_needed, true) {
                self.pending.push((at, item));
            }
        }
    }
}
