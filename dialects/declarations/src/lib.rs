//! The `.pdl` text of the built-in dialects.
//!
//! It is a crate of its own, with no dependencies and no generated code, so that the generator can always be built.

macro_rules! files {
    ($($name:literal),*) => {
        [$((concat!("dialects/declarations/pdl/", $name, ".pdl"), include_str!(concat!("../pdl/", $name, ".pdl")))),*]
    };
}

/// The path and the text of each file. A file uses only those before it.
pub const FILES: &[(&str, &str)] = &files![
    "builtin",
    "arith",
    "math",
    "index",
    "func",
    "cf",
    "ub",
    "memref",
    "complex",
    "vector",
    "scf",
    "affine",
    "tensor",
    "linalg",
    "bufferization",
    "ml_program",
    "sparse_tensor",
    "llvm",
    "gpu",
    "nvvm",
    "mg",
    "mg_kernel",
    "mg_memory",
    "mg_offload",
    "mg_sparse"
];

/// The meanings of the functions that libraries define. It uses those files, and only the reference machine needs it.
pub const LIBRARY: (&str, &str) = files!["library"][0];
