//! Links `mg-opt` at a fixed address. Relocating its tables of ops and rules would take a third of a short run.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // A static program starts with code that expects to be relocated.
    let is_static = std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("crt-static"));
    if !is_static && std::env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-arg-bin=mg-opt=-no-pie");
    }
}
