//! Tells what a file is that was given by mistake, and what to do about it.

use std::path::Path;

/// The languages that we read.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Mlir,
    Rules,
}

/// What `bytes` are, if they are no text that we read. It completes "this file is ...".
pub fn foreign_encoding(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [b'M', b'L', 0xEF, b'R', ..] => {
            "MLIR bytecode, and only text is read; turn it into text with `mlir-opt --mlir-print-op-generic FILE`"
        }
        [b'B', b'C', 0xC0, 0xDE, ..] | [0xDE, 0xC0, 0x17, 0x0B, ..] => {
            "LLVM bitcode; turn it into MLIR text with `mlir-translate --import-llvm FILE`"
        }
        [0x7F, b'E', b'L', b'F', ..] => "an object file or an executable; give the text that it was compiled from",
        [0x1F, 0x8B, ..] | [b'P', b'K', 3, 4, ..] | [0x28, 0xB5, 0x2F, 0xFD, ..] | [0xFD, b'7', b'z', b'X', ..] => {
            "compressed; unpack it first"
        }
        [0xFF, 0xFE, 0, 0, ..]
        | [0, 0, 0xFE, 0xFF, ..]
        | [1..=255, 0, 0, 0, 1..=255, 0, ..]
        | [0, 0, 0, 1..=255, ..] => "UTF-32 text; save it as UTF-8",
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..] => {
            "UTF-16 text; save it as UTF-8"
        }
        [0x89, b'P', b'N', b'G', ..] | [0, 0, 0, 0, ..] => "binary data, and not text",
        _ => return None,
    })
}

/// What the `text` at `path` is, if it looks like another language than the `wanted` one, as which it could not be read.
/// It completes "this file is ...".
pub fn foreign_language(path: &str, text: &[u8], wanted: Language) -> Option<&'static str> {
    let first = first_code(text);
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| first.starts_with(prefix.as_bytes()));
    let has_extension = |extension: &str| Path::new(path).extension().is_some_and(|own| own == extension);
    let holds = |parts: &[&str]| parts.iter().any(|part| memchr::memmem::find(text, part.as_bytes()).is_some());
    let word = |index| first.split(u8::is_ascii_whitespace).nth(index).unwrap_or_default();
    let defines_alias = starts(&["#", "!"]) && word(1) == b"=";
    let is_llvm = starts(&[";", "define ", "declare ", "source_filename", "target datalayout =", "target triple ="])
        || word(1) == b"=" && (starts(&["@"]) || starts(&["%"]) && word(2) == b"type");
    let is_pdll = has_extension("pdll") || starts(&["Pattern ", "Constraint ", "Rewrite "]);
    let is_tablegen = has_extension("td")
        || !defines_alias
            && starts(&["include \"", "#ifndef ", "#ifdef ", "class ", "multiclass ", "defm ", "defvar "])
        || starts(&["def "]) && holds(&["let name =", "let summary =", "let arguments ="]);
    let is_rules = || starts(&["Pat<", "def ", "use ", "import \"", "pass ", "dialect ", "fn ", "for ", "target "]);
    let is_mlir = || defines_alias || starts(&["module", "func.func", "llvm.func", "gpu.module", "\"", "%"]);
    Some(match wanted {
        Language::Mlir if is_llvm => "LLVM IR, not MLIR; convert it with `mlir-translate --import-llvm FILE`",
        Language::Rules if is_llvm => "LLVM IR, not a file of rules; give a `.pdl` file",
        Language::Mlir if is_tablegen => "TableGen, not MLIR; write its rules in a `.pdl` file, for --load-rules",
        Language::Mlir if is_pdll => "PDLL, not MLIR; write its rules in a `.pdl` file, for --load-rules",
        Language::Rules if is_tablegen => "TableGen; write its rules and ops anew, as docs/from-mlir.md shows",
        Language::Rules if is_pdll => "PDLL; write its rules anew, as docs/from-mlir.md shows",
        Language::Mlir if is_rules() => "a file of rules, not MLIR; give it to --load-rules or --apply-rules",
        Language::Rules if is_mlir() => "MLIR, not a file of rules; give it to mg-opt as the input",
        _ => return None,
    })
}

/// `text` from its first token on, with comments as C has them.
fn first_code(mut text: &[u8]) -> &[u8] {
    loop {
        text = text.trim_ascii_start();
        let end = match text {
            [b'/', b'/', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            _ => return text,
        };
        text = memchr::memmem::find(text, end.as_bytes()).map_or(&[], |at| &text[at + end.len()..]);
    }
}
