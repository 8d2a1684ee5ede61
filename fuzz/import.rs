#![no_main]

libfuzzer_sys::fuzz_target!(|json: &[u8]| {
    mg_fuzz::import(json);
});
