//! Text that nests without end is refused before it is parsed.

use mg_pdl::{Library, SourceFile};

#[test]
fn the_groups_of_a_format_count_as_nesting() {
    let text = format!("dialect d; op deep {{ format \"{}\"; }}", "$(".repeat(100_000));
    let Err(findings) = Library::check([SourceFile::new("deep.pdl", text)]) else { panic!("it is accepted") };
    assert_eq!(findings.iter().map(|finding| finding.code).collect::<Vec<_>>(), ["limit"]);
}
