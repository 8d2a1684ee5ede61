#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let copier = std::env::var_os("MG_COPIER").expect("MG_COPIER names the program, as docs/testing.md says");
    mg_fuzz::tensor_file(copier.as_ref(), file);
});
