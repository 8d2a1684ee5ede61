// RUN: mg-opt %s --load-rules=%S/own-dialect.pdl --linalg-fuse-elementwise-ops | FileCheck %s --check-prefix=FUSED
// RUN: mg-opt %s --load-rules=%S/own-dialect.pdl --one-shot-bufferize | FileCheck %s --check-prefix=BUFFERS
// RUN: mg-opt %s --load-rules=%S/own-dialect.pdl --device=cuda --emit=ptx | FileCheck %s --check-prefix=KERNELS
// RUN: mg-run %s --load-rules=%S/own-dialect.pdl | FileCheck %s
// RUN: mg-run %s --load-rules=%S/own-dialect.pdl --device=emulated | FileCheck %s

// FUSED-LABEL: func.func @chain
// FUSED-NOT: img.
// FUSED: linalg.generic
// FUSED-SAME: iterator_types = ["parallel", "reduction"]
// FUSED-NEXT: ^bb0
// FUSED-NEXT: arith.mulf
// FUSED-NEXT: arith.addf
// FUSED-NEXT: arith.mulf
// FUSED-NEXT: arith.addf
// FUSED-NEXT: linalg.yield
// FUSED-NOT: linalg.generic
// FUSED: return
func.func @chain(%x: tensor<2x3xf32>, %rows: tensor<2xf32>, %columns: tensor<3xf32>) -> tensor<2xf32> {
  %blank = tensor.empty() : tensor<2x3xf32>
  %squares = linalg.mul ins(%x, %x : tensor<2x3xf32>, tensor<2x3xf32>) outs(%blank : tensor<2x3xf32>) -> tensor<2x3xf32>
  %biased = img.by_rows %squares, %rows into %blank : tensor<2x3xf32>, tensor<2xf32>, tensor<2x3xf32> {
  ^bb0(%a: f32, %b: f32, %old: f32):
    %sum = arith.addf %a, %b : f32
    linalg.yield %sum : f32
  } -> tensor<2x3xf32>
  %sums = img.collapse %biased, %columns into %rows {axis = 1} : tensor<2x3xf32>, tensor<3xf32>, tensor<2xf32> {
  ^bb0(%a: f32, %weight: f32, %total: f32):
    %product = arith.mulf %a, %weight : f32
    %sum = arith.addf %total, %product : f32
    linalg.yield %sum : f32
  } -> tensor<2xf32>
  return %sums : tensor<2xf32>
}

// With nothing to fuse, it is the op itself that gets buffers and becomes a kernel.
// FUSED-LABEL: func.func @alone
// FUSED: img.by_rows
// BUFFERS-LABEL: func.func @alone
// BUFFERS: %[[OUT:.*]] = memref.alloc
// BUFFERS-NEXT: img.by_rows %arg0, %arg1 into %[[OUT]] : memref<2x3xf32>, memref<2xf32>, memref<2x3xf32> {
// BUFFERS-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
// KERNELS: alone_kernel
func.func @alone(%x: tensor<2x3xf32>, %rows: tensor<2xf32>) -> tensor<2x3xf32> {
  %less = img.by_rows %x, %rows into %x : tensor<2x3xf32>, tensor<2xf32>, tensor<2x3xf32> {
  ^bb0(%a: f32, %b: f32, %old: f32):
    %difference = arith.subf %a, %b : f32
    linalg.yield %difference : f32
  } -> tensor<2x3xf32>
  return %less : tensor<2x3xf32>
}

// CHECK: 106
// CHECK-NEXT: 314
// CHECK-NEXT: -14
func.func @main() {
  %x = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %rows = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %columns = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %sums = call @chain(%x, %rows, %columns) : (tensor<2x3xf32>, tensor<2xf32>, tensor<3xf32>) -> tensor<2xf32>
  %less = call @alone(%x, %rows) : (tensor<2x3xf32>, tensor<2xf32>) -> tensor<2x3xf32>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %a = tensor.extract %sums[%c0] : tensor<2xf32>
  %b = tensor.extract %sums[%c1] : tensor<2xf32>
  %c = tensor.extract %less[%c1, %c2] : tensor<2x3xf32>
  vector.print %a : f32
  vector.print %b : f32
  vector.print %c : f32
  return
}
