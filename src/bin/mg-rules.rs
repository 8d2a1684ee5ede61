fn main() -> std::process::ExitCode {
    mg_opt::Tool::new("mg-rules").rules_main()
}
