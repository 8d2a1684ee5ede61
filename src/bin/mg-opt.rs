fn main() -> std::process::ExitCode {
    mg_opt::Tool::new("mg-opt").main()
}
