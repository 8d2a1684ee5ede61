// RUN: mg-opt %s --one-shot-bufferize --convert-linalg-to-loops=parallel | FileCheck %s --check-prefix=LOOPS
// RUN: mg-opt %s --emit=ptx | FileCheck %s --check-prefix=PTX
// RUN: mg-run %s --device=emulated 2>&1 | FileCheck %s
// RUN: mg-run %s | FileCheck %s

// CHECK-NOT: warning
func.func private @printMemrefF32(tensor<*xf32>)

// Each element has a thread, which keeps its sum out of memory.
// LOOPS-LABEL: func.func @product
// LOOPS: scf.parallel ({{%[a-z0-9]+, %[a-z0-9]+}}) =
// LOOPS: scf.parallel ({{%[a-z0-9]+, %[a-z0-9]+}}) =
// LOOPS: [[SUM:%.*]] = scf.for {{.*}} iter_args
// LOOPS-NOT: memref.store
// LOOPS: scf.yield
// LOOPS: memref.store
// PTX: .entry product_kernel
func.func @product(%a: tensor<?x3xf32>, %b: tensor<3x2xf32>) -> tensor<?x2xf32> {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1.0 : f32
  %rows = tensor.dim %a, %c0 : tensor<?x3xf32>
  %empty = tensor.empty(%rows) : tensor<?x2xf32>
  %ones = linalg.fill ins(%one : f32) outs(%empty : tensor<?x2xf32>) -> tensor<?x2xf32>
  %product = linalg.matmul ins(%a, %b : tensor<?x3xf32>, tensor<3x2xf32>) outs(%ones : tensor<?x2xf32>) -> tensor<?x2xf32>
  return %product : tensor<?x2xf32>
}

// The reduction comes first in the op, and goes inside.
// LOOPS-LABEL: func.func @columns
// LOOPS: scf.parallel
// LOOPS: scf.for
// PTX: .entry columns_kernel
func.func @columns(%a: tensor<?x2xf32>) -> tensor<2xf32> {
  %zeros = arith.constant dense<0.0> : tensor<2xf32>
  %sums = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>], iterator_types = ["reduction", "parallel"]}
      ins(%a : tensor<?x2xf32>) outs(%zeros : tensor<2xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %next = arith.addf %sum, %x : f32
    linalg.yield %next : f32
  } -> tensor<2xf32>
  return %sums : tensor<2xf32>
}

// Rounds that write one element cannot run at once, whatever the op calls them.
// LOOPS-LABEL: func.func @total
// LOOPS-NOT: scf.parallel
// LOOPS: return
func.func @total(%a: tensor<2xf32>) -> tensor<f32> {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %total = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["parallel"]}
      ins(%a : tensor<2xf32>) outs(%zero : tensor<f32>) {
  ^bb0(%x: f32, %sum: f32):
    %next = arith.addf %sum, %x : f32
    linalg.yield %next : f32
  } -> tensor<f32>
  return %total : tensor<f32>
}

// CHECK: [23, 29],
// CHECK-NEXT: [50, 65]
// CHECK: [73, 94]
// CHECK: [167]
// CHECK-NOT: warning
func.func @main() {
  %a = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %flat = arith.constant dense<[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]> : tensor<6xf32>
  %b = tensor.expand_shape %flat [[0, 1]] output_shape [3, 2] : tensor<6xf32> into tensor<3x2xf32>
  %rows = tensor.cast %a : tensor<2x3xf32> to tensor<?x3xf32>
  %product = call @product(%rows, %b) : (tensor<?x3xf32>, tensor<3x2xf32>) -> tensor<?x2xf32>
  %0 = tensor.cast %product : tensor<?x2xf32> to tensor<*xf32>
  call @printMemrefF32(%0) : (tensor<*xf32>) -> ()
  %sums = call @columns(%product) : (tensor<?x2xf32>) -> tensor<2xf32>
  %1 = tensor.cast %sums : tensor<2xf32> to tensor<*xf32>
  call @printMemrefF32(%1) : (tensor<*xf32>) -> ()
  %total = call @total(%sums) : (tensor<2xf32>) -> tensor<f32>
  %2 = tensor.cast %total : tensor<f32> to tensor<*xf32>
  call @printMemrefF32(%2) : (tensor<*xf32>) -> ()
  return
}
