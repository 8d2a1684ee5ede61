//! Links `mg-opt` at a fixed address. Relocating its tables of ops and rules would take a third of a short run.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-arg-bin=mg-opt=-no-pie");
    }
}
