// RUN: mg-opt %s --one-shot-bufferize=parallel --gpu-schedule-linalg --convert-linalg-to-loops=parallel --gpu-gather-buffers --convert-parallel-loops-to-gpu | FileCheck %s --check-prefix=COPIES
// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --device=emulated -O0 2>&1 | FileCheck %s

// CHECK-NOT: warning
!rows = tensor<?x2xf32>

func.func private @layer(%x: !rows) -> !rows {
  %w = arith.constant dense<[[1.0, 1.0], [1.0, 0.0]]> : tensor<2x2xf32>
  %y = linalg.matmul ins(%x, %w : !rows, tensor<2x2xf32>) outs(%x : !rows) -> !rows
  return %y : !rows
}

// The input and the weights go up once, and the result comes down once.
// COPIES-LABEL: func.func @network
// COPIES: gpu.memcpy
// COPIES-NOT: {{call|scf.for}}
// COPIES: gpu.memcpy
// COPIES-NOT: {{gpu.memcpy|call}}
// COPIES: scf.for
// COPIES-NOT: {{gpu.memcpy|gpu.alloc|call}}
// COPIES: gpu.dealloc
// COPIES: gpu.memcpy
// COPIES-NOT: gpu.memcpy
// COPIES: return
func.func @network(%input: !rows, %rounds: index) -> !rows attributes {no_inline} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %output = scf.for %round = %c0 to %rounds step %c1 iter_args(%x = %input) -> !rows {
    %y = func.call @layer(%x) : (!rows) -> !rows
    %z = func.call @layer(%y) : (!rows) -> !rows
    scf.yield %z : !rows
  }
  return %output : !rows
}

// A call that shares no buffer stays.
// COPIES-LABEL: func.func @alone
// COPIES: call @layer
func.func @alone(%x: !rows) -> !rows {
  %y = call @layer(%x) : (!rows) -> !rows
  return %y : !rows
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %start = arith.constant dense<[[1.0, 2.0]]> : tensor<1x2xf32>
  %x = tensor.cast %start : tensor<1x2xf32> to !rows
  %y = call @network(%x, %c3) : (!rows, index) -> !rows
  %grown = tensor.extract %y[%c0, %c0] : !rows
  // CHECK: 521
  vector.print %grown : f32
  %z = call @network(%x, %c0) : (!rows, index) -> !rows
  %same = tensor.extract %z[%c0, %c0] : !rows
  // CHECK-NEXT: 1
  vector.print %same : f32
  return
}
