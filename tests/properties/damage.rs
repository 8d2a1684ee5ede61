//! The invariants hold for the project's own files, cut short or with a token dropped, doubled or swapped.

use std::fs;
use std::path::{Path, PathBuf};

use fastrand::Rng;

use crate::invariants;

const PASSES: [&str; 12] = [
    "canonicalize{max-iterations=1}",
    "func.func(cse, lower-affine)",
    "inline",
    "symbol-dce",
    "convert-mg-to-affine",
    "convert-mg-to-linalg",
    "one-shot-bufferize",
    "convert-linalg-to-loops",
    "convert-scf-to-cf",
    "expand-strided-metadata",
    "convert-to-llvm",
    "gpu-kernel-outlining",
];

/// The files of these folders, cut at their split marks.
fn texts(folders: &[&str], extension: &str) -> Vec<String> {
    let entries = |folder: &&str| fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<PathBuf> = folders.iter().flat_map(entries).map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    paths.sort();
    let parts = |path| {
        let text = fs::read_to_string(path).unwrap();
        let without_comments =
            |part: &str| part.split_inclusive('\n').filter(|line| !line.trim().starts_with("//")).collect();
        text.split("// -----").map(without_comments).collect::<Vec<String>>()
    };
    paths.iter().flat_map(parts).collect()
}

fn damaged(text: &str, rng: &mut Rng) -> Vec<u8> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_%$@".contains(byte);
    let mut tokens: Vec<&[u8]> = text.as_bytes().chunk_by(|a, b| is_word(a) && is_word(b)).collect();
    let places: Vec<usize> = (0..tokens.len()).filter(|&at| !tokens[at][0].is_ascii_whitespace()).collect();
    let Some(&at) = rng.choice(&places) else { return text.into() };
    // A token of the same sort often leaves the text valid, which takes it further.
    let sort = |at: usize| if tokens[at][0].is_ascii_digit() { b'0' } else { tokens[at][0] };
    let alike: Vec<usize> = places.iter().copied().filter(|&other| sort(other) == sort(at)).collect();
    match rng.u8(..8) {
        0 => tokens.truncate(at),
        1 => drop(tokens.remove(at)),
        2 => tokens.insert(at, tokens[at]),
        3 => tokens.swap(at, places[rng.usize(..places.len())]),
        _ => tokens[at] = tokens[alike[rng.usize(..alike.len())]],
    }
    tokens.concat()
}

/// Both verdicts must be common, or the inputs would show little.
fn holds(invariant: fn(&[u8]) -> bool, count: u64, input: impl Fn(&mut Rng) -> Vec<u8>) {
    let is_accepted = |&seed: &u64| {
        let input = input(&mut Rng::with_seed(seed));
        std::panic::catch_unwind(|| invariant(&input))
            .unwrap_or_else(|_| panic!("seed {seed}:\n{}", String::from_utf8_lossy(&input)))
    };
    let accepted = (0..count).filter(is_accepted).count() as u64;
    assert!((count / 10..count * 9 / 10).contains(&accepted), "{accepted} of {count} inputs were accepted");
}

#[test]
fn damaged_modules() {
    let texts = texts(&["tests/text", "tests/canonicalize", "tests/fold", "tests/gpu"], "mlir");
    holds(invariants::mlir, 1000, |rng| damaged(&texts[rng.usize(..texts.len())], rng));
}

#[test]
fn passes_in_any_order() {
    let texts = texts(&["tests/lowering", "tests/run", "tests/fusion", "tests/gpu"], "mlir");
    holds(invariants::pipeline, 200, |rng| {
        let passes: Vec<_> = (0..rng.u8(1..5)).map(|_| PASSES[rng.usize(..PASSES.len())]).collect();
        let passes = format!("builtin.module({})", passes.join(", "));
        let passes = if rng.u8(..4) == 0 { damaged(&passes, rng) } else { passes.into() };
        [&passes[..], b"\n", texts[rng.usize(..texts.len())].as_bytes()].concat()
    });
}

#[test]
fn damaged_rule_files() {
    let mut texts = texts(&["examples", "tests/language", "patterns/rules"], "pdl");
    texts.retain(|text| !text.contains("import "));
    holds(invariants::rules, 200, |rng| damaged(&texts[rng.usize(..texts.len())], rng));
}
