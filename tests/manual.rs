//! Every `pdl` block in the manual is a file that the checker accepts.

use mg_pdl::{Library, SourceFile};

#[test]
fn examples_in_the_manual_are_valid() {
    for page in
        ["language", "conversion", "tutorial", "from-mlir", "types", "formats", "builtins", "effects", "interfaces"]
    {
        let text = std::fs::read_to_string(format!("docs/{page}.md")).unwrap().replace("\r\n", "\n");
        let examples: Vec<&str> =
            text.split("\n```pdl\n").skip(1).filter_map(|rest| rest.split("\n```\n").next()).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let declarations = mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text));
            let library = Library::check(declarations.chain([SourceFile::new(page, example.to_string())])).unwrap();
            assert!(library.warnings().is_empty(), "{}", library.warnings());
        }
    }
}
