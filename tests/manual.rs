//! Every `pdl` block in the manual is a file that the checker accepts.

use mg_pdl::{Library, SourceFile};

#[test]
fn examples_in_the_manual_are_valid() {
    let page = std::fs::read_to_string("docs/language.md").unwrap().replace("\r\n", "\n");
    let examples: Vec<&str> = page.split("```pdl\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(examples.len() > 5);
    for example in examples {
        let declarations = mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text));
        Library::check(declarations.chain([SourceFile::new("example.pdl", example.to_string())])).unwrap();
    }
}
