//! The checker's findings, all placed in the one file that an editor shows.

use std::cell::{LazyCell, OnceCell};
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Lines, Location, Position};
use crate::load::Loaded;
use crate::{Finding, Library, Place, SourceFile};

/// More than this many help nobody, and slow an editor.
const MAX_PROBLEMS: usize = 500;

pub struct Problem {
    pub is_warning: bool,
    pub code: &'static str,
    pub range: Range<Position>,
    pub message: String,
    pub related: Vec<(Location, String)>,
}

/// The mistakes in `file`, which comes after `others`.
///
/// A mistake in another file is shown where it involves this one. Otherwise it is left to that file, but for the first
/// error behind each import.
pub fn problems(mut others: Vec<SourceFile>, file: &SourceFile) -> Vec<Problem> {
    others.push(file.clone());
    let findings = Library::check(others.clone()).map_or_else(|findings| findings, |library| library.warnings());
    let texts: FxHashMap<_, _> = findings.files.iter().map(|file| (file.path(), (file, OnceCell::new()))).collect();
    let locate = |path: &str, bytes: Range<usize>| {
        let (file, lines) = &texts[path];
        Location { path: path.to_string(), range: lines.get_or_init(|| Lines::new(file.text())).range(bytes) }
    };
    let (imports, mut blamed) = (LazyCell::new(|| imports(&Loaded::new(others), file)), FxHashSet::default());
    let problem = |Finding { is_warning, code, place, message, related, help }| {
        let mut notes: Vec<(&Place, &str)> = related.iter().map(|other| (&other.place, other.message)).collect();
        let mut text = help.map_or(message.to_string(), |help| format!("{message}\nhelp: {help}"));
        let mut bytes = place.bytes.clone();
        if place.path != file.path {
            let own = notes.iter().position(|(other, _)| other.path == file.path).map(|at| notes.remove(at).0);
            let import = || imports.get(place.path).filter(|import| blamed.insert(import.start));
            bytes = own.map(|own| &own.bytes).or_else(|| (!is_warning).then(import)?)?.clone();
            text = format!("in {}:{}: {text}", place.path.rsplit('/').next()?, place.line);
            notes.insert(0, (&place, message));
        }
        let related = notes.into_iter().map(|(place, note)| (locate(place.path, place.bytes.clone()), note.into()));
        Some(Problem {
            is_warning,
            code,
            range: locate(&file.path, bytes).range,
            message: text,
            related: related.collect(),
        })
    };
    findings.iter().filter_map(problem).take(MAX_PROBLEMS).collect()
}

/// For the path of each file that `importer` leads to, the first of its imports that does.
fn imports(loaded: &Loaded, importer: &SourceFile) -> FxHashMap<String, Range<usize>> {
    let mut reached = FxHashMap::default();
    for (import, first) in loaded.links.iter().filter(|(import, _)| loaded.files[import.file].path == importer.path) {
        let mut pending = vec![*first];
        while let Some(file) = pending.pop() {
            reached.entry(loaded.files[file].path.clone()).or_insert_with(|| {
                pending.extend(&loaded.imports[file]);
                import.start..import.end
            });
        }
    }
    reached
}
