//! After changing a message, run this with `TRYBUILD=overwrite`.

use std::fs;
use std::path::Path;

const FAILING: [&str; 4] = ["mistakes", "lints", "files", "notices"];

#[test]
fn ui() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("tests/trybuild");
    fs::create_dir_all(&folder).unwrap();
    for file in ["broken.pdl", "doubtful.pdl"] {
        fs::copy(Path::new("tests/ui").join(file), folder.join(file)).unwrap();
    }
    let cases = trybuild::TestCases::new();
    cases.pass("tests/ui/names.rs");
    cases.pass("tests/ui/warnings.rs");
    FAILING.iter().for_each(|name| cases.compile_fail(format!("tests/ui/{name}.rs")));
}

#[test]
fn every_code_is_pinned() {
    let pinned = FAILING.map(|name| fs::read_to_string(format!("tests/ui/{name}.stderr")).unwrap()).concat();
    let page = fs::read_to_string("../docs/diagnostics.md").unwrap();
    let codes = page.lines().filter_map(|line| line.trim_end().strip_prefix("### `")?.strip_suffix('`'));
    // Only a file that is loaded at run time can get `extern`, and only the formatter gives `internal`.
    let missing: Vec<&str> = codes.filter(|code| !pinned.contains(&format!("[{code}]"))).collect();
    assert_eq!(missing, ["extern", "internal"]);
}
