//! Small networks in the style of a front end, compiled and called through the Rust API, beside plain Rust.

mod api;
