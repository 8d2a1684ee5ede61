#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    mg_fuzz::npy(file);
});
