//! Reads files and whatever they import, each once, and puts them in an order where imports come first.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

use proc_macro2::TokenStream;
use quote::quote;

use crate::excerpt::{Divisions, divide, excerpts, parse_items};
use crate::report::{Fault, Span};
use crate::syntax::Loss;
use crate::syntax::ast::{self, ItemKind};
use crate::syntax::tokens::tokens;

const MAX_BYTES: usize = 8 << 20;

/// Of a larger file, a program that runs reads only the declarations that it needs.
const LARGE: usize = 32 << 10;

/// Gives the MLIR text that a program is to work on. It is asked only if a file is large.
pub type InputText<'a> = &'a dyn Fn() -> Vec<&'a [u8]>;

/// How many files may be between a given one and one that it imports.
const MAX_IMPORT_DEPTH: usize = 100;

/// A `.pdl` file.
#[derive(Clone, Debug)]
pub struct SourceFile {
    pub(crate) path: String,
    pub(crate) text: Cow<'static, str>,
    pub(crate) role: Role,
    /// Whether only the declarations that something names have been parsed.
    pub(crate) is_excerpt: bool,
    /// What a relative `path` starts from.
    folder: PathBuf,
    /// The offset of each line break.
    breaks: OnceLock<Vec<usize>>,
    /// The offset of each U+FFFD that stands for bytes that are not UTF-8, and those bytes.
    pub(crate) strays: Vec<(usize, Vec<u8>)>,
}

/// What a file is to the library that it is checked with.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Role {
    /// It belongs to the library.
    Own,
    /// It is already part of the program. Its declarations are known, and its rules outside any pass are left out.
    Known,
    /// As `Known`, but it is read only if a file imports it by its path.
    #[doc(hidden)]
    Importable,
    /// As `Known`, for a faultless file that starts with its one `dialect`. Only what the other files name is read of it.
    #[doc(hidden)]
    OnDemand,
    /// An editor's text of a file. If a file imports that path, it is read in place of what is on disk, as `Own`.
    #[doc(hidden)]
    Unsaved,
}

impl SourceFile {
    /// A file with this text. `path` is shown in reports, and its imports are looked for beside it.
    pub fn new(path: impl Into<String>, text: impl Into<Cow<'static, str>>) -> Self {
        let mut text = text.into();
        if text.contains('\r') {
            text = text.split("\r\n").map(|line| line.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n").into();
        }
        Self {
            path: path.into(),
            text: text.strip_prefix('\u{feff}').map(|rest| rest.to_string().into()).unwrap_or(text),
            role: Role::Own,
            is_excerpt: false,
            folder: PathBuf::new(),
            breaks: OnceLock::new(),
            strays: Vec::new(),
        }
    }

    #[must_use]
    pub fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Takes its path, and so those of its imports, as relative to `folder` and not to the current directory.
    #[doc(hidden)]
    #[must_use]
    pub fn relative_to(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), ..self }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Reads UTF-8 text. A byte that is not UTF-8 is a syntax error later, unless it is in a comment.
    pub fn read(path: &Path) -> io::Result<Self> {
        Self::read_in(Path::new(""), path)
    }

    /// Reads the file at `path`, [relative to](Self::relative_to) `folder`.
    #[doc(hidden)]
    pub fn read_in(folder: &Path, path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        std::fs::File::open(folder.join(path))?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Self::from_bytes(path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"), &bytes)?
            .relative_to(folder))
    }

    /// Fails only if the bytes are too many for a file of rules.
    #[doc(hidden)]
    pub fn from_bytes(path: impl Into<String>, bytes: &[u8]) -> io::Result<Self> {
        if bytes.len() > MAX_BYTES {
            let message = format!("it is larger than the limit of {} MiB for a file of rules", MAX_BYTES >> 20);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        let file = Self::new(path, String::from_utf8_lossy(bytes).into_owned());
        // The text may have such characters of its own.
        let causes = bytes.utf8_chunks().flat_map(|chunk| {
            let stray = Some(chunk.invalid()).filter(|stray| !stray.is_empty());
            chunk.valid().matches(REPLACEMENT_CHARACTER).map(|_| None).chain([stray])
        });
        let marks = file.text.match_indices(REPLACEMENT_CHARACTER).zip(causes);
        let strays = marks.filter_map(|((at, _), stray)| Some((at, stray?.to_vec()))).collect();
        Ok(Self { strays, ..file })
    }

    /// Where the first byte stands that is neither UTF-8 nor in a comment.
    fn misplaced_stray(&self) -> Option<usize> {
        let mut tokens = tokens(&self.text).peekable();
        self.strays.iter().map(|&(at, _)| at).find(|&at| {
            while tokens.next_if(|token| token.end() <= at).is_some() {}
            tokens.peek().is_some_and(|token| token.start <= at)
        })
    }

    /// A constant Rust expression for its text, which has Cargo build again when the file at `path` changes.
    #[doc(hidden)]
    pub fn included(&self, path: &str) -> TokenStream {
        let text = self.text();
        match self.strays[..] {
            [] => quote! { include_str!(#path) },
            _ => quote! { (include_bytes!(#path), #text).1 },
        }
    }

    /// The line that holds byte `offset`.
    pub(crate) fn line(&self, offset: usize) -> usize {
        let breaks = self.breaks.get_or_init(|| self.text.match_indices('\n').map(|(at, _)| at).collect());
        breaks.partition_point(|&at| at < offset) + 1
    }
}

#[derive(Default)]
pub(crate) struct Loaded {
    pub files: Vec<SourceFile>,
    pub trees: Vec<ast::File>,
    pub imports: Vec<Vec<usize>>,
    /// The place of each import, with the file that it means.
    pub links: Vec<(Span, usize)>,
    importable: Vec<SourceFile>,
    unsaved: Vec<SourceFile>,
    /// `None` if large files are read whole.
    large: Option<Divisions>,
    pub order: Vec<usize>,
    pub faults: Vec<Fault>,
    /// What is missing from the trees because of those faults.
    pub loss: Loss,
}

impl Loaded {
    pub(crate) fn new(files: Vec<SourceFile>) -> Self {
        Self::for_input(files, None)
    }

    pub(crate) fn for_input(files: Vec<SourceFile>, input: Option<InputText>) -> Self {
        let (importable, files): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| file.role == Role::Importable);
        let (unsaved, files): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| file.role == Role::Unsaved);
        let mut loaded = Self { importable, unsaved, large: input.map(|_| Divisions::default()), ..Self::default() };
        for file in files {
            if loaded.files.iter().all(|known| known.path != file.path) {
                loaded.add(file);
            }
        }
        let (given, mut open) = (loaded.files.len(), Vec::new());
        (0..given).for_each(|file| loaded.visit(file, &mut open));
        let large = loaded.large.take().unwrap_or_default();
        let input = input.filter(|_| !large.is_empty()).map(|input| input()).unwrap_or_default();
        for (file, excerpt) in excerpts(&loaded.files, &large, &input) {
            let Some(tree) = excerpt else {
                // The other excerpts lack what the rest of this file names.
                loaded.read_all();
                break;
            };
            loaded.trees[file] = tree;
        }
        loaded
    }

    /// Parses `file`, and follows none of its imports.
    pub(crate) fn alone(file: SourceFile) -> Self {
        let mut loaded = Self::default();
        loaded.add(file);
        loaded
    }

    pub(crate) fn has_large_excerpt(&self) -> bool {
        self.files.iter().any(|file| file.is_excerpt && file.role != Role::OnDemand)
    }

    /// Parses the whole of each file that has been read in part, and says whether there is one.
    pub(crate) fn read_all(&mut self) -> bool {
        let lazy: Vec<usize> = (0..self.files.len()).filter(|&file| self.files[file].is_excerpt).collect();
        lazy.iter().for_each(|&file| self.trees[file] = self.parse(file));
        !lazy.is_empty()
    }

    fn parse(&mut self, file: usize) -> ast::File {
        self.files[file].is_excerpt = false;
        if let Some(start) = self.files[file].misplaced_stray() {
            let span = Span { file, start, end: start + REPLACEMENT_CHARACTER.len_utf8() };
            self.faults
                .push(Fault::new("syntax", span, "this is not UTF-8 text").help("save the file as UTF-8").clone());
            self.loss = Loss::Context;
            return ast::File::default();
        }
        let (tree, loss) = crate::syntax::parse(file, &self.files[file].text, &mut self.faults);
        self.loss = self.loss.and(loss);
        tree
    }

    fn add(&mut self, file: SourceFile) -> usize {
        let (index, is_built_in) = (self.files.len(), file.role == Role::OnDemand);
        self.files.push(SourceFile { is_excerpt: true, ..file });
        let tree = if is_built_in { Some(ast::File::default()) } else { self.imports_of_large(index) };
        let tree = tree.unwrap_or_else(|| self.parse(index));
        self.trees.push(tree);
        self.imports.push(Vec::new());
        index
    }

    /// Divides `file` and parses its imports, if it is to be read in part.
    fn imports_of_large(&mut self, file: usize) -> Option<ast::File> {
        let SourceFile { text, strays, .. } = &self.files[file];
        let large = self.large.as_mut().filter(|_| text.len() > LARGE && strays.is_empty())?;
        let items = large.entry(file).or_insert(divide(text).collect());
        let imports = items.iter().filter(|item| text[item.start..].starts_with("import")).cloned();
        // What follows the last item may be a comment that is not closed.
        parse_items(file, text, imports.chain(Some(items.last()?.end..text.len())))
    }

    /// `open` holds the files whose imports are being followed.
    fn visit(&mut self, file: usize, open: &mut Vec<usize>) {
        if self.order.contains(&file) {
            return;
        }
        open.push(file);
        let items = self.trees[file].items.iter();
        let wanted: Vec<ast::Word> = items
            .filter_map(|item| if let ItemKind::Import(path) = &item.kind { Some(path.clone()) } else { None })
            .collect();
        for import in wanted {
            if open.len() > MAX_IMPORT_DEPTH {
                self.fail(&import, format!("imports nest deeper than the limit of {MAX_IMPORT_DEPTH}"));
                break;
            }
            let path = normalized(&Path::new(&self.files[file].path).with_file_name("").join(&import.text));
            let offered = self
                .importable
                .iter()
                .find(|other| other.path == import.text && !path.exists() || Path::new(&other.path) == path)
                .cloned();
            let path = offered.as_ref().map_or(path, |offered| offered.path.clone().into());
            let known = self.files.iter().position(|other| is_same_file(Path::new(&other.path), &path));
            let unsaved = || self.unsaved.iter().find(|other| is_same_file(Path::new(&other.path), &path));
            let offered = offered.or_else(|| Some(unsaved()?.clone().with_role(Role::Own)));
            let folder = self.files[file].folder.clone();
            let read = || SourceFile::read_in(&folder, &path);
            match known.map(Ok).unwrap_or_else(|| offered.map_or_else(read, Ok).map(|source| self.add(source))) {
                Ok(other) if open.contains(&other) => {
                    self.fail(&import, format!("`{}` imports this file in turn", import.text))
                }
                Ok(other) => {
                    self.imports[file].push(other);
                    self.links.push((import.span, other));
                    self.visit(other, open);
                }
                Err(error) => self.fail(&import, format!("cannot read `{}`: {error}", path.display())),
            }
        }
        open.pop();
        self.order.push(file);
    }

    fn fail(&mut self, import: &ast::Word, message: String) {
        self.faults.push(Fault::new("import", import.span, message));
        self.loss = Loss::Context;
    }
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    normalized(a) == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// `path` without the `.` and `..` that can be resolved in its text.
fn normalized(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    plain
}
