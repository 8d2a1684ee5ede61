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
        for (at, example) in examples.iter().enumerate() {
            // A file with gaps goes with the companion that follows it.
            let companion = examples.get(at + 1).filter(|next| next.starts_with("import \"far.pdl\""));
            if example.starts_with("import \"far.pdl\"") {
                continue;
            }
            let own = [("far.pdl", Some(example)), (page, companion)].into_iter();
            let own = own.filter_map(|(path, text)| Some(SourceFile::new(path, text?.to_string())));
            let declarations = mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text));
            let library = Library::check(declarations.chain(own)).unwrap();
            assert!(library.warnings().is_empty(), "{}", library.warnings());
        }
    }
}
