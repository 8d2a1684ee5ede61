//! `poly-opt`: all of `mg-opt`, with the `poly` dialect and its passes.

static RULES: &mg_ir::RuleSet = mg_pdl_macros::include_rules!(deny_warnings, "rules/all.pdl");

fn main() -> std::process::ExitCode {
    mg_opt::Tool::new("poly-opt").with_rules(RULES).main()
}
