//! A syntax error names the construct, the place and the remedy.

use mg_pdl::{Library, Role, SourceFile};

/// Each case in `slips.txt` is a rule file, in which `«` and `»` surround the place of its one report; then the message
/// after `= `, and the help after `? `.
#[test]
fn each_slip_gets_its_own_report() {
    let (cases, mut wrong) = (std::fs::read_to_string("tests/slips.txt").unwrap().replace("\r\n", "\n"), Vec::new());
    for case in cases.split("\n\n").map(str::trim_end).filter(|case| !case.starts_with("--")) {
        let text = case.split("\n= ").next().unwrap().replace(['«', '»'], "");
        let declarations =
            mg_declarations::FILES.iter().map(|&(path, text)| SourceFile::new(path, text).with_role(Role::OnDemand));
        let findings = Library::check(declarations.chain([SourceFile::new("slip.pdl", text.clone())])).err();
        let reports: Vec<String> = (findings.iter().flat_map(|findings| findings.iter()))
            .map(|finding| {
                let bytes = finding.place.bytes.clone();
                let marked = format!("{}«{}»{}", &text[..bytes.start], &text[bytes.clone()], &text[bytes.end..]);
                format!("{marked}\n= {}\n? {}", finding.message, finding.help.unwrap_or_default())
            })
            .collect();
        wrong.extend((reports != [case]).then(|| if reports.is_empty() { text } else { reports.join("\n& ") }));
    }
    assert!(wrong.is_empty(), "these differ:\n\n{}\n", wrong.join("\n\n"));
}
