//! After changing a message, run this with `TRYBUILD=overwrite`.

#[test]
fn ui() {
    let cases = trybuild::TestCases::new();
    cases.pass("tests/ui/names.rs");
    cases.compile_fail("tests/ui/mistakes.rs");
}
