//! The formatter: its style on small cases, and what it must keep in all the rule files of the project.

use std::path::Path;
use std::sync::LazyLock;

fn format(text: &str) -> String {
    mg_pdl::format("test.pdl", text).unwrap_or_else(|findings| panic!("{findings}\nin\n{text}"))
}

fn rule_files(folder: &Path, texts: &mut Vec<String>) {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    for path in paths {
        let name = path.file_name().unwrap().to_string_lossy();
        if path.is_dir() && name != "target" && name != "shared" && !name.starts_with('.') {
            rule_files(&path, texts);
        } else if name.ends_with(".pdl") {
            texts.push(String::from_utf8_lossy(&std::fs::read(&path).unwrap()).replace("\r\n", "\n"));
        }
    }
}

/// The text of each rule file and its formatted text, but for those that are meant to have a syntax error.
static PROJECT: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let mut texts = Vec::new();
    rule_files(Path::new(".."), &mut texts);
    let pair = |text: String| match mg_pdl::format("test.pdl", &text) {
        Ok(formatted) => Some((text, formatted)),
        Err(findings) if findings.iter().all(|finding| finding.code != "internal") => None,
        Err(findings) => panic!("{findings}"),
    };
    let pairs: Vec<_> = texts.into_iter().filter_map(pair).collect();
    assert!(pairs.len() > 100);
    pairs
});

fn visible(text: &str) -> String {
    text.split_whitespace().collect()
}

fn line_comments(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| Some(line[line.find("//")?..].trim_end())).collect()
}

fn compare(text: &str, formatted: &str) {
    assert_eq!(visible(formatted), visible(text));
    assert_eq!(line_comments(formatted), line_comments(text));
    assert_eq!(format(formatted), formatted);
    assert!(formatted.lines().all(|line| line == line.trim_end()) && !formatted.contains("\n\n\n"), "{formatted}");
}

fn checked(text: &str) -> String {
    let formatted = format(text);
    compare(text, &formatted);
    formatted
}

/// `text` with what `blank` gives for each space, and beside most marks. A comment, a string, or a type or an attribute
/// in MLIR's spelling is one token, so the rest of its line is spared.
fn perturbed(text: &str, mut blank: impl FnMut() -> &'static str) -> String {
    const STARTS: &str = "\" / memref< tensor< vector< complex< tuple< array< dense< strided< affine_map< affine_set<";
    let mut out = String::new();
    for line in text.split_inclusive('\n') {
        let mut colons = line.match_indices(" : ").map(|(at, _)| at);
        let typed_number = colons.find(|&at| line[..at].ends_with(|c: char| c.is_ascii_digit()));
        let starts = STARTS.split(' ').filter_map(|start| line.find(start)).chain(typed_number);
        let (code, rest) = line.split_at(starts.min().unwrap_or(line.len()));
        for c in code.chars() {
            out += if " ,;)]}".contains(c) { blank() } else { "" };
            out.push(c);
            out += if ",;([{".contains(c) { blank() } else { "" };
        }
        out += rest;
    }
    out
}

#[test]
fn the_project_keeps_its_tokens_and_comments_and_fits() {
    for (text, formatted) in &*PROJECT {
        compare(text, formatted);
        let is_too_long = |line: &&str| line.chars().count() > 120 && !line.contains("//") && !line.contains('"');
        assert_eq!(formatted.lines().find(is_too_long), None);
    }
}

#[test]
fn spaces_and_tabs_make_no_difference() {
    let mut random = fastrand::Rng::with_seed(1);
    for (text, formatted) in &*PROJECT {
        let spaced = perturbed(text, || ["", "", " ", "\t", "    "][random.usize(..5)]);
        assert_eq!(format(&spaced), *formatted);
    }
}

#[test]
fn a_number_may_stand_apart_from_its_type() {
    for gap in ["", "\t", "\n  ", " /* of */ "] {
        checked(&format!("fn four() -> attr = 4{gap}:{gap}i32;\n"));
    }
}

#[test]
fn line_breaks_and_comments_can_stand_anywhere() {
    const BLANKS: [&str; 8] = [
        "\n",
        "\n\n\n",
        " // after\n",
        "\n// above\n",
        " /* in */ ",
        "\n/* before */ ",
        " /* a\n b */ ",
        "\n\n// c\n\n",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    for (text, _) in &*PROJECT {
        let rarity = [8, 40, 400][random.usize(..3)];
        checked(&perturbed(text, || BLANKS.get(random.usize(..rarity)).copied().unwrap_or("")));
    }
}

#[test]
fn each_case_has_its_layout() {
    let cases = include_str!("format.txt").replace("\r\n", "\n");
    for case in cases.split("==== ").skip(1) {
        let (name, case) = case.split_once('\n').unwrap();
        let (given, expected) = case.split_once("----\n").unwrap_or((case, case));
        let formatted = checked(given);
        assert!(formatted == expected, "{name}:\n{formatted}");
    }
}

#[test]
fn a_file_keeps_its_mark_and_its_first_line_ending() {
    assert_eq!(format("\u{feff}// é \r\nuse  a ;\n/* b\n*/"), "\u{feff}// é\r\nuse a;\r\n/* b\r\n*/\r\n");
    assert_eq!(format("use a;\nuse b; // c\r\n\r\n"), "use a;\nuse b; // c\n");
    assert_eq!(format("// a\ruse  b;"), "// a\nuse b;\n");
    assert_eq!(format(" \n\n"), "");
}

#[test]
fn syntax_errors_are_reported_and_other_mistakes_are_not() {
    let findings = mg_pdl::format("bad.pdl", "use a;\nPat<(a $x, $x>;\n").unwrap_err();
    let reports: Vec<_> = findings.iter().map(|found| (found.code, found.place.path, found.place.line)).collect();
    assert_eq!(reports, [("syntax", "bad.pdl", 2)]);
    assert_eq!(format("import \"missing.pdl\";Pat<(no.op),$y>;"), "import \"missing.pdl\";\nPat<(no.op), $y>;\n");
}

#[test]
fn deep_and_long_expressions_are_laid_out() {
    let check = || {
        for (open, close) in [("f($first, ", ", $last)"), ("(op $x, ", " {a = 1})"), ("map($xs, |$x| { $y; ", " })")] {
            checked(&format!("fn f() -> int = {}1{};", open.repeat(60), close.repeat(60)));
        }
        let long = checked(&format!("fn f() -> int = g([{}1]);", "$x + 1, ".repeat(1000)));
        assert!(long.lines().all(|line| line.len() <= 120));
    };
    std::thread::Builder::new().stack_size(mg_ir::STACK_SIZE).spawn(check).unwrap().join().unwrap();
}
