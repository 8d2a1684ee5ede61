// This is built as a crate of trybuild's, beside which `ui.rs` puts the files.

static FAULTY: &mg_ir::RuleSet = mg_pdl_macros::include_rules!("../broken.pdl");

static DOUBTFUL: &mg_ir::RuleSet = mg_pdl_macros::include_rules!(deny_warnings, "../doubtful.pdl");

fn main() {}
