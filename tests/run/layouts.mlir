// Native code is never made with a data layout other than the module's.

// RUN: mg-opt %s --allow-unregistered-dialect --emit=asm --split-input-file --verify-diagnostics

module attributes {llvm.data_layout = ""} {}

// -----

// Preferred alignments, native widths and types that are not used change no result.
module attributes {llvm.data_layout = "e-i8:8:32-i64:64-i128:64-n32:64"} {
  llvm.mlir.global @pair() : !llvm.struct<(i8, i64)>
}

// -----

// expected-error @+1 {{differs in the size or the alignment of 'ptr'}}
module attributes {llvm.data_layout = "e-p:32:32-i64:64-i128:128"} {}

// -----

// expected-error @+1 {{differs in the size or the alignment of 'i64'}}
module attributes {llvm.data_layout = "e-i64:32-i128:128"} {
  llvm.mlir.global @pair() : !llvm.struct<(i32, i64)>
}

// -----

// expected-error @+1 {{differs in the size or the alignment of 'i24'}}
module attributes {llvm.data_layout = "e-i24:64-i64:64-i128:128"} {
  llvm.mlir.global @odd() : i24
}

// -----

// expected-error @+1 {{differs in 'E'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {}

// -----

// expected-error @+1 {{has a data layout that LLVM cannot read}}
module attributes {llvm.data_layout = "e-what"} {}

// -----

// expected-error @+1 {{has `"my.key" = 1` in its data layout}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"my.key" = 1>} {}

// -----

// expected-error @+1 {{has a data layout in which 'index' has 32 bits}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
  func.func private @f(index)
}
