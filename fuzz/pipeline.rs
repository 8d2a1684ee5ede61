#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    mg_fuzz::pipeline(text);
});
