fn main() -> std::process::ExitCode {
    mg_opt::Tool::new("mg-run").run_main()
}
