// RUN: mg-opt %s --canonicalize | FileCheck %s

// The pure `mg` ops on constants.

// CHECK-LABEL: @binary(
// CHECK-NEXT: %0 = mg.constant dense<[1.000000e+00, 0.000000e+00, 1.000000e+00]> : tensor<3xf64>
// CHECK-NEXT: %1 = mg.constant dense<[1.500000e+00, -1.500000e+00, 1.000000e+00]> : tensor<3xf64>
// CHECK-NEXT: %2 = mg.constant dense<[2.400000e+01, -6.000000e+00, 4.000000e+00]> : tensor<3xf64>
// CHECK-NEXT: %3 = mg.constant dense<[2.000000e+00, -5.000000e+00, 0.000000e+00]> : tensor<3xf64>
// CHECK-NEXT: %4 = mg.constant dense<[1.000000e+01, -1.000000e+00, 4.000000e+00]> : tensor<3xf64>
// CHECK-NEXT: return %4, %3, %2, %1, %0 :
func.func @binary() -> (tensor<3xf64>, tensor<3xf64>, tensor<3xf64>, tensor<3xf64>, tensor<3xf64>) {
  %c0 = mg.constant dense<[6.0, -3.0, 2.0]> : tensor<3xf64>
  %c1 = mg.constant dense<[4.0, 2.0, 2.0]> : tensor<3xf64>
  %0 = mg.add %c0, %c1 : tensor<3xf64>, tensor<3xf64> -> tensor<3xf64>
  %1 = mg.sub %c0, %c1 : tensor<3xf64>, tensor<3xf64> -> tensor<3xf64>
  %2 = mg.mul %c0, %c1 : tensor<3xf64>, tensor<3xf64> -> tensor<3xf64>
  %3 = mg.div %c0, %c1 : tensor<3xf64>, tensor<3xf64> -> tensor<3xf64>
  %4 = mg.ge %c0, %c1 : tensor<3xf64>, tensor<3xf64> -> tensor<3xf64>
  return %0, %1, %2, %3, %4 : tensor<3xf64>, tensor<3xf64>, tensor<3xf64>, tensor<3xf64>, tensor<3xf64>
}

// CHECK-LABEL: @nan(
// CHECK-NEXT: %0 = mg.constant dense<[0x7FF8000000000000, 0.000000e+00, 3.000000e+00]> : tensor<3xf64>
// CHECK-NEXT: %1 = mg.constant dense<[0.000000e+00, 0.000000e+00, 1.000000e+00]> : tensor<3xf64>
// CHECK-NEXT: return %1, %0 :
func.func @nan() -> (tensor<3xf64>, tensor<3xf64>) {
  %c0 = mg.constant dense<[0x7FF8000000000000, -2.0, 3.0]> : tensor<3xf64>
  %c1 = mg.constant dense<[4.0, 2.0, 2.0]> : tensor<3xf64>
  %0 = mg.ge %c0, %c1 : tensor<3xf64>, tensor<3xf64> -> tensor<3xf64>
  %1 = mg.relu %c0 : tensor<3xf64> -> tensor<3xf64>
  return %0, %1 : tensor<3xf64>, tensor<3xf64>
}

// CHECK-LABEL: @unary(
// CHECK-NEXT: %0 = mg.constant dense<[0xFFF0000000000000, 0.000000e+00]> : tensor<2xf64>
// CHECK-NEXT: %1 = mg.constant dense<[1.000000e+00, 0.000000e+00]> : tensor<2xf64>
// CHECK-NEXT: %2 = mg.constant dense<[0.000000e+00, 2.000000e+00]> : tensor<2xf64>
// CHECK-NEXT: %3 = mg.constant dense<[-0.000000e+00, -4.000000e+00]> : tensor<2xf64>
// CHECK-NEXT: return %3, %2, %1, %0 :
func.func @unary() -> (tensor<2xf64>, tensor<2xf64>, tensor<2xf64>, tensor<2xf64>) {
  %c0 = mg.constant dense<[0.0, 4.0]> : tensor<2xf64>
  %0 = mg.neg %c0 : tensor<2xf64> -> tensor<2xf64>
  %1 = mg.sqrt %c0 : tensor<2xf64> -> tensor<2xf64>
  %c1 = mg.constant dense<[0.0, 0xFFF0000000000000]> : tensor<2xf64>
  %2 = mg.exp %c1 : tensor<2xf64> -> tensor<2xf64>
  %c2 = mg.constant dense<[0.0, 1.0]> : tensor<2xf64>
  %3 = mg.log %c2 : tensor<2xf64> -> tensor<2xf64>
  return %0, %1, %2, %3 : tensor<2xf64>, tensor<2xf64>, tensor<2xf64>, tensor<2xf64>
}

// CHECK-LABEL: @scalar(
// CHECK-NEXT: %0 = mg.constant dense<[2.000000e+00, -4.000000e+00, 6.000000e+00]> : tensor<3xf64>
// CHECK-NEXT: %1 = mg.constant dense<[7.200000e+01, -3.600000e+01, 2.400000e+01]> : tensor<3xf64>
// CHECK-NEXT: %2 = mg.constant dense<[6.000000e+00, 1.500000e+01, 1.000000e+01]> : tensor<3xf64>
// CHECK-NEXT: %3 = mg.constant dense<[-6.000000e+00, -1.500000e+01, -1.000000e+01]> : tensor<3xf64>
// CHECK-NEXT: %4 = mg.constant dense<[1.800000e+01, 9.000000e+00, 1.400000e+01]> : tensor<3xf64>
// CHECK-NEXT: return %4, %3, %2, %1, %0 :
func.func @scalar() -> (tensor<3xf64>, tensor<3xf64>, tensor<3xf64>, tensor<3xf64>, tensor<3xf64>) {
  %c0 = mg.constant dense<[6.0, -3.0, 2.0]> : tensor<3xf64>
  %0 = mg.scalar %c0 {op = "add", reversed = false, value = 12.0 : f64} : tensor<3xf64> -> tensor<3xf64>
  %1 = mg.scalar %c0 {op = "sub", reversed = false, value = 12.0 : f64} : tensor<3xf64> -> tensor<3xf64>
  %2 = mg.scalar %c0 {op = "sub", reversed = true, value = 12.0 : f64} : tensor<3xf64> -> tensor<3xf64>
  %3 = mg.scalar %c0 {op = "mul", reversed = false, value = 12.0 : f64} : tensor<3xf64> -> tensor<3xf64>
  %4 = mg.scalar %c0 {op = "div", reversed = true, value = 12.0 : f64} : tensor<3xf64> -> tensor<3xf64>
  return %0, %1, %2, %3, %4 : tensor<3xf64>, tensor<3xf64>, tensor<3xf64>, tensor<3xf64>, tensor<3xf64>
}

// CHECK-LABEL: @rearrange(
// CHECK-NEXT: %0 = mg.constant dense<{{\[\[\[}}1.000000e+00, 4.000000e+00]], {{\[\[}}2.000000e+00, 5.000000e+00]], {{\[\[}}3.000000e+00, 6.000000e+00]]]> : tensor<3x1x2xf64>
// CHECK-NEXT: %1 = mg.constant dense<{{\[\[\[}}1.000000e+00], [2.000000e+00], [3.000000e+00]], {{\[\[}}4.000000e+00], [5.000000e+00], [6.000000e+00]]]> : tensor<2x3x1xf64>
// CHECK-NEXT: %2 = mg.constant dense<{{\[\[}}1.000000e+00, 1.000000e+00], [2.000000e+00, 2.000000e+00]]> : tensor<2x2xf64>
// CHECK-NEXT: %3 = mg.constant dense<{{\[\[}}1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]]> : tensor<3x2xf64>
// CHECK-NEXT: %4 = mg.constant dense<{{\[\[}}1.000000e+00, 4.000000e+00], [2.000000e+00, 5.000000e+00], [3.000000e+00, 6.000000e+00]]> : tensor<3x2xf64>
// CHECK-NEXT: return %4, %3, %2, %1, %0 :
func.func @rearrange() -> (tensor<3x2xf64>, tensor<3x2xf64>, tensor<2x2xf64>, tensor<2x3x1xf64>, tensor<3x1x2xf64>) {
  %c0 = mg.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf64>
  %0 = mg.transpose %c0 : tensor<2x3xf64> to tensor<3x2xf64>
  %1 = mg.reshape %c0 : tensor<2x3xf64> -> tensor<3x2xf64>
  %c1 = mg.constant dense<[[1.0], [2.0]]> : tensor<2x1xf64>
  %2 = mg.broadcast %c1 : tensor<2x1xf64> -> tensor<2x2xf64>
  %c2 = mg.constant dense<[[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]]> : tensor<1x2x3xf64>
  %3 = mg.permute %c2 {permutation = array<i64: 1, 2, 0>} : tensor<1x2x3xf64> -> tensor<2x3x1xf64>
  %4 = mg.permute %c2 {permutation = array<i64: 2, 0, 1>} : tensor<1x2x3xf64> -> tensor<3x1x2xf64>
  return %0, %1, %2, %3, %4 : tensor<3x2xf64>, tensor<3x2xf64>, tensor<2x2xf64>, tensor<2x3x1xf64>, tensor<3x1x2xf64>
}

// CHECK-LABEL: @reduce(
// CHECK-NEXT: %0 = mg.constant dense<-2.000000e+00> : tensor<1x1xf64>
// CHECK-NEXT: %1 = mg.constant dense<{{\[\[}}6.000000e+00], [1.500000e+01]]> : tensor<2x1xf64>
// CHECK-NEXT: %2 = mg.constant dense<{{\[\[}}5.000000e+00, 7.000000e+00, 9.000000e+00]]> : tensor<1x3xf64>
// CHECK-NEXT: return %2, %1, %0 :
func.func @reduce() -> (tensor<1x3xf64>, tensor<2x1xf64>, tensor<1x1xf64>) {
  %c0 = mg.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf64>
  %0 = mg.reduce %c0 {axis = 0 : i64, kind = "sum"} : tensor<2x3xf64> -> tensor<1x3xf64>
  %1 = mg.reduce %c0 {axis = 1 : i64, kind = "sum"} : tensor<2x3xf64> -> tensor<2x1xf64>
  %c1 = mg.constant dense<[[-5.0, -2.0, -7.0]]> : tensor<1x3xf64>
  %2 = mg.reduce %c1 {axis = 1 : i64, kind = "max"} : tensor<1x3xf64> -> tensor<1x1xf64>
  return %0, %1, %2 : tensor<1x3xf64>, tensor<2x1xf64>, tensor<1x1xf64>
}

// Sums start at +0.0 and run in index order.
// CHECK-LABEL: @sum_order(
// CHECK-NEXT: %0 = mg.constant dense<0.000000e+00> : tensor<1x1xf64>
// CHECK-NEXT: %1 = mg.constant dense<{{\[\[}}0.000000e+00], [1.000000e+00]]> : tensor<2x1xf64>
// CHECK-NEXT: return %1, %0 :
func.func @sum_order() -> (tensor<2x1xf64>, tensor<1x1xf64>) {
  %c0 = mg.constant dense<[[1.0, 1.0e+17, -1.0e+17], [1.0e+17, -1.0e+17, 1.0]]> : tensor<2x3xf64>
  %0 = mg.reduce %c0 {axis = 1 : i64, kind = "sum"} : tensor<2x3xf64> -> tensor<2x1xf64>
  %c1 = mg.constant dense<-0.0> : tensor<1x2xf64>
  %1 = mg.reduce %c1 {axis = 1 : i64, kind = "sum"} : tensor<1x2xf64> -> tensor<1x1xf64>
  return %0, %1 : tensor<2x1xf64>, tensor<1x1xf64>
}

// CHECK-LABEL: @matmul(
// CHECK-NEXT: %0 = mg.constant dense<{{\[\[}}5.800000e+01, 6.400000e+01], [1.390000e+02, 1.540000e+02]]> : tensor<2x2xf64>
// CHECK-NEXT: return %0 :
func.func @matmul() -> tensor<2x2xf64> {
  %c0 = mg.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf64>
  %c1 = mg.constant dense<[[7.0, 8.0], [9.0, 10.0], [11.0, 12.0]]> : tensor<3x2xf64>
  %0 = mg.matmul %c0, %c1 : tensor<2x3xf64>, tensor<3x2xf64> -> tensor<2x2xf64>
  return %0 : tensor<2x2xf64>
}

// CHECK-LABEL: @matmul_is_not_fused(
// CHECK-NEXT: %0 = mg.constant dense<0.000000e+00> : tensor<1x1xf64>
// CHECK-NEXT: return %0 :
func.func @matmul_is_not_fused() -> tensor<1x1xf64> {
  %c0 = mg.constant dense<[[-1.0, 1.0000000009313226]]> : tensor<1x2xf64>
  %c1 = mg.constant dense<[[1.0], [0.9999999990686774]]> : tensor<2x1xf64>
  %0 = mg.matmul %c0, %c1 : tensor<1x2xf64>, tensor<2x1xf64> -> tensor<1x1xf64>
  return %0 : tensor<1x1xf64>
}

// CHECK-LABEL: @splats(
// CHECK-NEXT: %0 = mg.constant dense<3.000000e+00> : tensor<1000000x1000000xf64>
// CHECK-NEXT: %1 = mg.constant dense<2.000000e+00> : tensor<1000000000000xf64>
// CHECK-NEXT: %2 = mg.constant dense<4.000000e+00> : tensor<1000000x1000000xf64>
// CHECK-NEXT: %3 = mg.constant dense<2.000000e+00> : tensor<1000000x1000000xf64>
// CHECK-NEXT: return %2, %3, %1, %0 :
func.func @splats() -> (tensor<1000000x1000000xf64>, tensor<1000000x1000000xf64>, tensor<1000000000000xf64>, tensor<1000000x1000000xf64>) {
  %c0 = mg.constant dense<2.0> : tensor<1000000x1000000xf64>
  %0 = mg.add %c0, %c0 : tensor<1000000x1000000xf64>, tensor<1000000x1000000xf64> -> tensor<1000000x1000000xf64>
  %1 = mg.transpose %c0 : tensor<1000000x1000000xf64> to tensor<1000000x1000000xf64>
  %2 = mg.reshape %c0 : tensor<1000000x1000000xf64> -> tensor<1000000000000xf64>
  %c1 = mg.constant dense<3.0> : tensor<1x1xf64>
  %3 = mg.broadcast %c1 : tensor<1x1xf64> -> tensor<1000000x1000000xf64>
  return %0, %1, %2, %3 : tensor<1000000x1000000xf64>, tensor<1000000x1000000xf64>, tensor<1000000000000xf64>, tensor<1000000x1000000xf64>
}

// CHECK-LABEL: @splat_sums(
// CHECK-NEXT: %0 = mg.constant dense<1.200000e+01> : tensor<2x2xf64>
// CHECK-NEXT: %1 = mg.constant dense<6.000000e+00> : tensor<2x1xf64>
// CHECK-NEXT: return %1, %0 :
func.func @splat_sums() -> (tensor<2x1xf64>, tensor<2x2xf64>) {
  %c0 = mg.constant dense<2.0> : tensor<2x3xf64>
  %0 = mg.reduce %c0 {axis = 1 : i64, kind = "sum"} : tensor<2x3xf64> -> tensor<2x1xf64>
  %c1 = mg.constant dense<2.0> : tensor<3x2xf64>
  %1 = mg.matmul %c0, %c1 : tensor<2x3xf64>, tensor<3x2xf64> -> tensor<2x2xf64>
  return %0, %1 : tensor<2x1xf64>, tensor<2x2xf64>
}

// A constant would change the type.
// CHECK-LABEL: @dynamic_result(
// CHECK-NEXT: %0 = mg.constant dense<[6.000000e+00, -3.000000e+00, 2.000000e+00]> : tensor<3xf64>
// CHECK-NEXT: %1 = mg.constant dense<[4.000000e+00, 2.000000e+00, 2.000000e+00]> : tensor<3xf64>
// CHECK-NEXT: %2 = mg.add %0, %1 : tensor<3xf64>, tensor<3xf64> -> tensor<?xf64>
// CHECK-NEXT: %3 = mg.neg %0 : tensor<3xf64> -> tensor<?xf64>
// CHECK-NEXT: return %2, %3 :
func.func @dynamic_result() -> (tensor<?xf64>, tensor<?xf64>) {
  %c0 = mg.constant dense<[6.0, -3.0, 2.0]> : tensor<3xf64>
  %c1 = mg.constant dense<[4.0, 2.0, 2.0]> : tensor<3xf64>
  %0 = mg.add %c0, %c1 : tensor<3xf64>, tensor<3xf64> -> tensor<?xf64>
  %1 = mg.neg %c0 : tensor<3xf64> -> tensor<?xf64>
  return %0, %1 : tensor<?xf64>, tensor<?xf64>
}
