// RUN: mg-opt %s --emit=llvm --split-input-file --verify-diagnostics
// RUN: mg-opt %s --emit=asm --split-input-file --verify-diagnostics

// expected-error @below {{has its value in the resource '__elided__', which the file does not hold}}
llvm.mlir.global constant @absent(dense_resource<__elided__> : tensor<100xf32>) : !llvm.array<100 x f32>

// -----

// expected-error @below {{has its value in the resource 'short', which has 4 bytes where 'tensor<100xf32>' needs 400}}
llvm.mlir.global constant @short(dense_resource<short> : tensor<100xf32>) : !llvm.array<100 x f32>

{-# dialect_resources: {builtin: {short: "0x040000000000803F"}} #-}
