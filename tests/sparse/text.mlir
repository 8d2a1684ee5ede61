// RUN: mg-opt %s --verify-roundtrip | FileCheck %s
// RUN: mg-opt %s | mlir-opt | FileCheck %s

// CHECK: = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : compressed(nonunique, nonordered), d0 : singleton(soa)), crdWidth = 8 }>
// CHECK: = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 : loose_compressed, d0 mod 2 : dense) }>
// CHECK: = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 floordiv 4 : dense, d1 mod 4 : structured[2, 4]) }>
// CHECK: = #sparse_tensor.encoding<{ map = (d0 : #sparse_tensor<slice(1, 4, 1)>) -> (d0 : compressed) }>
// CHECK: = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : batch, d1 : compressed), posWidth = 16, explicitVal = 1 : i8 }>
#coo = #sparse_tensor.encoding<{ map = (i, j) -> (j : compressed(nonordered, nonunique), i : singleton(soa)), crdWidth = 8, }>
#blocks = #sparse_tensor.encoding<{
  map = {a, b, c}(i = a * 2 + c, j = b) -> (a = i floordiv 2 : dense, b = j : loose_compressed, c = i mod 2 : dense),
}>
#two_of_four = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4]) }>
#slice = #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(1, 4, 1)>) -> (i : compressed) }>
#ones = #sparse_tensor.encoding<{ explicitVal = 1 : i8, map = (i, j) -> (i : batch, j : compressed), posWidth = 16 }>

func.func private @f(tensor<4x4xf32, #coo>, tensor<4x4xf32, #blocks>, tensor<4x4xf32, #two_of_four>, tensor<4xf32, #slice>,
                     tensor<4x4xi8, #ones>)
