// RUN: mg-opt %s --canonicalize | FileCheck %s

// Vectors and tensors fold element by element.

// CHECK-LABEL: @vectors(
// CHECK-NEXT: %cst = arith.constant dense<[0, -4, 63]> : vector<3xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[9, -2, 9]> : vector<3xi8>
// CHECK-NEXT: %cst_1 = arith.constant dense<[1, 254, 127]> : vector<3xi65>
// CHECK-NEXT: %cst_2 = arith.constant dense<[true, false, true]> : vector<3xi1>
// CHECK-NEXT: %cst_3 = arith.constant dense<[2, -4, -2]> : vector<3xi8>
// CHECK-NEXT: %cst_4 = arith.constant dense<[11, 18, -128]> : vector<3xi8>
// CHECK-NEXT: return %cst_4, %cst_3, %cst_2, %cst_1, %cst_0, %cst :
func.func @vectors() -> (vector<3xi8>, vector<3xi8>, vector<3xi1>, vector<3xi65>, vector<3xi8>, vector<3xi8>) {
  %c0 = arith.constant dense<[1, -2, 127]> : vector<3xi8>
  %c1 = arith.constant dense<[10, 20, 1]> : vector<3xi8>
  %0 = arith.addi %c0, %c1 : vector<3xi8>
  %c2 = arith.constant dense<2> : vector<3xi8>
  %1 = arith.muli %c0, %c2 : vector<3xi8>
  %c3 = arith.constant dense<0> : vector<3xi8>
  %2 = arith.cmpi sgt, %c0, %c3 : vector<3xi8>
  %3 = arith.extui %c0 : vector<3xi8> to vector<3xi65>
  %c4 = arith.constant dense<[false, true, false]> : vector<3xi1>
  %c5 = arith.constant dense<9> : vector<3xi8>
  %4 = arith.select %c4, %c0, %c5 : vector<3xi1>, vector<3xi8>
  %5:2 = arith.mului_extended %c0, %c0 : vector<3xi8>
  return %0, %1, %2, %3, %4, %5#1 : vector<3xi8>, vector<3xi8>, vector<3xi1>, vector<3xi65>, vector<3xi8>, vector<3xi8>
}

// CHECK-LABEL: @tensors(
// CHECK-NEXT: %cst = arith.constant dense<3.500000e+00> : tensor<f32>
// CHECK-NEXT: %cst_0 = arith.constant dense<{{\[\[}}1, 2], [3, -4]]> : tensor<2x2xi16>
// CHECK-NEXT: %cst_1 = arith.constant dense<{{\[\[}}1.000000e+00, 4.000000e+00], [9.000000e+00, 2.025000e+01]]> : tensor<2x2xf32>
// CHECK-NEXT: return %cst_1, %cst_0, %cst :
func.func @tensors() -> (tensor<2x2xf32>, tensor<2x2xi16>, tensor<f32>) {
  %c0 = arith.constant dense<[[1.0, 2.0], [3.0, -4.5]]> : tensor<2x2xf32>
  %0 = arith.mulf %c0, %c0 : tensor<2x2xf32>
  %1 = arith.fptosi %c0 : tensor<2x2xf32> to tensor<2x2xi16>
  %c1 = arith.constant dense<1.5> : tensor<f32>
  %c2 = arith.constant dense<2.0> : tensor<f32>
  %2 = arith.addf %c1, %c2 : tensor<f32>
  return %0, %1, %2 : tensor<2x2xf32>, tensor<2x2xi16>, tensor<f32>
}

// CHECK-LABEL: @one_undefined_element(
// CHECK-NEXT: %cst = arith.constant dense<[1, -2, 127]> : vector<3xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[1, 0, 2]> : vector<3xi8>
// CHECK-NEXT: %0 = arith.divsi %cst, %cst_0 : vector<3xi8>
// CHECK-NEXT: return %0 :
func.func @one_undefined_element() -> vector<3xi8> {
  %c0 = arith.constant dense<[1, -2, 127]> : vector<3xi8>
  %c1 = arith.constant dense<[1, 0, 2]> : vector<3xi8>
  %0 = arith.divsi %c0, %c1 : vector<3xi8>
  return %0 : vector<3xi8>
}

// The other elements are not poison.
// CHECK-LABEL: @one_poison_element(
// CHECK-NEXT: %cst = arith.constant dense<[1, -2, 127]> : vector<3xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[1, 8, 2]> : vector<3xi8>
// CHECK-NEXT: %0 = arith.shli %cst, %cst_0 : vector<3xi8>
// CHECK-NEXT: return %0 :
func.func @one_poison_element() -> vector<3xi8> {
  %c0 = arith.constant dense<[1, -2, 127]> : vector<3xi8>
  %c1 = arith.constant dense<[1, 8, 2]> : vector<3xi8>
  %0 = arith.shli %c0, %c1 : vector<3xi8>
  return %0 : vector<3xi8>
}

// CHECK-LABEL: @splats(
// CHECK-NEXT: %cst = arith.constant dense<15> : vector<[4]xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<true> : tensor<1000000x1000000xi1>
// CHECK-NEXT: %cst_1 = arith.constant dense<3.000000e+00> : tensor<1000000x1000000xf32>
// CHECK-NEXT: %cst_2 = arith.constant dense<7> : tensor<1000000x1000000xi32>
// CHECK-NEXT: return %cst_2, %cst_1, %cst_0, %cst :
func.func @splats() -> (tensor<1000000x1000000xi32>, tensor<1000000x1000000xf32>, tensor<1000000x1000000xi1>, vector<[4]xi8>) {
  %c0 = arith.constant dense<3> : tensor<1000000x1000000xi32>
  %c1 = arith.constant dense<4> : tensor<1000000x1000000xi32>
  %0 = arith.addi %c0, %c1 : tensor<1000000x1000000xi32>
  %1 = arith.sitofp %c0 : tensor<1000000x1000000xi32> to tensor<1000000x1000000xf32>
  %2 = arith.cmpi slt, %c0, %c1 : tensor<1000000x1000000xi32>
  %c2 = arith.constant dense<3> : vector<[4]xi8>
  %c3 = arith.constant dense<5> : vector<[4]xi8>
  %3 = arith.muli %c2, %c3 : vector<[4]xi8>
  return %0, %1, %2, %3 : tensor<1000000x1000000xi32>, tensor<1000000x1000000xf32>, tensor<1000000x1000000xi1>, vector<[4]xi8>
}
