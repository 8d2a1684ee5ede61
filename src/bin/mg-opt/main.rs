#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod allocator;

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: allocator::Allocator = allocator::Allocator;

fn main() -> std::process::ExitCode {
    #[cfg(target_os = "linux")]
    allocator::prepare();
    mg_opt::Tool::new("mg-opt").main()
}
