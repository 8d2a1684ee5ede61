//! `poly-run`: all of `mg-run`, with the `poly` dialect and its passes.

static RULES: &mg_ir::RuleSet = mg_pdl_macros::include_rules!(deny_warnings, "rules/all.pdl");

fn main() -> std::process::ExitCode {
    mg_opt::Tool::new("poly-run").with_rules(RULES).run_main()
}
