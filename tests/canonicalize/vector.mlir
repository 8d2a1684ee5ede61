// RUN: mg-opt %s --canonicalize | FileCheck %s
// RUN: mg-opt %s --canonicalize | mlir-opt

// The rules of vector.pdl.

// CHECK-LABEL: @broadcasts(
// CHECK-NEXT: %cst = arith.constant dense<1.000000e+00> : vector<[4]xf32>
// CHECK-NEXT: %0 = ub.poison : vector<2xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>
// CHECK-NEXT: %1 = vector.broadcast %arg0 : vector<2xf32> to vector<4x3x2xf32>
// CHECK-NEXT: %2 = vector.broadcast %cst_0 : vector<2xf32> to vector<2x2xf32>
// CHECK-NEXT: return %arg0, %1, %0, %cst, %2 :
func.func @broadcasts(%v: vector<2xf32>) -> (vector<2xf32>, vector<4x3x2xf32>, vector<2xf32>, vector<[4]xf32>, vector<2x2xf32>) {
  %0 = vector.broadcast %v : vector<2xf32> to vector<2xf32>
  %rows = vector.broadcast %v : vector<2xf32> to vector<3x2xf32>
  %1 = vector.broadcast %rows : vector<3x2xf32> to vector<4x3x2xf32>
  %poison = ub.poison : f32
  %2 = vector.broadcast %poison : f32 to vector<2xf32>
  %one = arith.constant 1.0 : f32
  %3 = vector.broadcast %one : f32 to vector<[4]xf32>
  %pair = arith.constant dense<[1.0, 2.0]> : vector<2xf32>
  %4 = vector.broadcast %pair : vector<2xf32> to vector<2x2xf32>
  return %0, %1, %2, %3, %4 : vector<2xf32>, vector<4x3x2xf32>, vector<2xf32>, vector<[4]xf32>, vector<2x2xf32>
}

// CHECK-LABEL: @positions(
// CHECK-NEXT: %0 = ub.poison : vector<2x3xf32>
// CHECK-NEXT: %1 = ub.poison : f32
// CHECK-NEXT: %c5 = arith.constant 5 : index
// CHECK-NEXT: %2 = vector.extract %arg0[1, %arg2] : f32 from vector<2x3xf32>
// CHECK-NEXT: %3 = vector.insert %arg1, %arg0 [%arg2, 1] : f32 into vector<2x3xf32>
// CHECK-NEXT: %4 = vector.extract %arg0[0, %c5] : f32 from vector<2x3xf32>
// CHECK-NEXT: return %2, %3, %1, %0, %4 :
func.func @positions(%v: vector<2x3xf32>, %x: f32, %i: index) -> (f32, vector<2x3xf32>, f32, vector<2x3xf32>, f32) {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %none = arith.constant -1 : index
  %0 = vector.extract %v[%c1, %i] : f32 from vector<2x3xf32>
  %1 = vector.insert %x, %v[%i, %c1] : f32 into vector<2x3xf32>
  %2 = vector.extract %v[%none, 0] : f32 from vector<2x3xf32>
  %3 = vector.insert %x, %v[0, -1] : f32 into vector<2x3xf32>
  %4 = vector.extract %v[0, %c5] : f32 from vector<2x3xf32>
  return %0, %1, %2, %3, %4 : f32, vector<2x3xf32>, f32, vector<2x3xf32>, f32
}

// CHECK-LABEL: @no_position(
// CHECK-NEXT: %0 = vector.broadcast %arg3 : f32 to vector<f32>
// CHECK-NEXT: %1 = vector.extract %arg2[] : f32 from vector<f32>
// CHECK-NEXT: return %arg0, %arg1, %0, %1 :
func.func @no_position(%v: vector<2xf32>, %w: vector<2xf32>, %s: vector<f32>, %x: f32) -> (vector<2xf32>, vector<2xf32>, vector<f32>, f32) {
  %0 = vector.extract %v[] : vector<2xf32> from vector<2xf32>
  %1 = vector.insert %w, %v[] : vector<2xf32> into vector<2xf32>
  %2 = vector.insert %x, %s[] : f32 into vector<f32>
  %3 = vector.extract %s[] : f32 from vector<f32>
  return %0, %1, %2, %3 : vector<2xf32>, vector<2xf32>, vector<f32>, f32
}

// CHECK-LABEL: @constants(
// CHECK-NEXT: %cst = arith.constant dense<{{\[}}[7, 7], [3, 4]]> : vector<2x2xi8>
// CHECK-NEXT: %0 = ub.poison : i8
// CHECK-NEXT: %cst_0 = arith.constant dense<7> : vector<2xi8>
// CHECK-NEXT: %cst_1 = arith.constant dense<[3, 4]> : vector<2xi8>
// CHECK-NEXT: %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT: %cst_2 = arith.constant dense<{{\[}}[1, 2], [3, 4]]> : vector<2x2xi8>
// CHECK-NEXT: %1 = vector.extract %cst_2[%arg0, 0] : i8 from vector<2x2xi8>
// CHECK-NEXT: return %c3_i8, %cst_1, %cst_0, %0, %cst, %1 :
func.func @constants(%i: index) -> (i8, vector<2xi8>, vector<2xi8>, i8, vector<2x2xi8>, i8) {
  %table = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi8>
  %0 = vector.extract %table[1, 0] : i8 from vector<2x2xi8>
  %1 = vector.extract %table[1] : vector<2xi8> from vector<2x2xi8>
  %sevens = arith.constant dense<7> : vector<2x2xi8>
  %2 = vector.extract %sevens[%i] : vector<2xi8> from vector<2x2xi8>
  %poison = ub.poison : vector<2xi8>
  %3 = vector.extract %poison[0] : i8 from vector<2xi8>
  %4 = vector.insert %2, %table[0] : vector<2xi8> into vector<2x2xi8>
  %5 = vector.extract %table[%i, 0] : i8 from vector<2x2xi8>
  return %0, %1, %2, %3, %4, %5 : i8, vector<2xi8>, vector<2xi8>, i8, vector<2x2xi8>, i8
}

// Rounding the product first would give zero.
// CHECK-LABEL: @fused(
// CHECK-NEXT: %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
// CHECK-NEXT: return %cst :
func.func @fused() -> vector<2xf32> {
  %a = arith.constant dense<4097.0> : vector<2xf32>
  %b = arith.constant dense<-16785408.0> : vector<2xf32>
  %0 = vector.fma %a, %a, %b : vector<2xf32>
  return %0 : vector<2xf32>
}

// CHECK-LABEL: @from_broadcasts(
// CHECK-NEXT: %0 = vector.broadcast %arg0 : f32 to vector<4xf32>
// CHECK-NEXT: %1 = vector.extract %arg1[%arg3, 0] : f32 from vector<3x1xf32>
// CHECK-NEXT: %2 = vector.extract %arg1[2] : vector<1xf32> from vector<3x1xf32>
// CHECK-NEXT: %3 = vector.broadcast %2 : vector<1xf32> to vector<4xf32>
// CHECK-NEXT: return %arg0, %0, %1, %3 :
func.func @from_broadcasts(%x: f32, %v: vector<3x1xf32>, %i: index, %j: index) -> (f32, vector<4xf32>, f32, vector<4xf32>) {
  %same = vector.broadcast %x : f32 to vector<2x4xf32>
  %0 = vector.extract %same[%i, 1] : f32 from vector<2x4xf32>
  %1 = vector.extract %same[%i] : vector<4xf32> from vector<2x4xf32>
  %wide = vector.broadcast %v : vector<3x1xf32> to vector<2x3x4xf32>
  %2 = vector.extract %wide[%i, %j, %i] : f32 from vector<2x3x4xf32>
  %3 = vector.extract %wide[1, 2] : vector<4xf32> from vector<2x3x4xf32>
  return %0, %1, %2, %3 : f32, vector<4xf32>, f32, vector<4xf32>
}

// CHECK-LABEL: @from_insertions(
// CHECK-NEXT: %0 = vector.insert %arg1, %arg0 [0] : vector<2xf32> into vector<3x2xf32>
// CHECK-NEXT: %1 = vector.insert %arg2, %0 [1, %arg3] : f32 into vector<3x2xf32>
// CHECK-NEXT: %2 = vector.extract %arg1[1] : f32 from vector<2xf32>
// CHECK-NEXT: %3 = vector.extract %arg0[2, %arg3] : f32 from vector<3x2xf32>
// CHECK-NEXT: %4 = vector.extract %1[1, 0] : f32 from vector<3x2xf32>
// CHECK-NEXT: return %arg2, %2, %3, %4 :
func.func @from_insertions(%v: vector<3x2xf32>, %row: vector<2xf32>, %x: f32, %i: index) -> (f32, f32, f32, f32) {
  %a = vector.insert %row, %v[0] : vector<2xf32> into vector<3x2xf32>
  %b = vector.insert %x, %a[1, %i] : f32 into vector<3x2xf32>
  %0 = vector.extract %b[1, %i] : f32 from vector<3x2xf32>
  %1 = vector.extract %b[0, 1] : f32 from vector<3x2xf32>
  %last = vector.extract %b[2] : vector<2xf32> from vector<3x2xf32>
  %2 = vector.extract %last[%i] : f32 from vector<2xf32>
  %3 = vector.extract %b[1, 0] : f32 from vector<3x2xf32>
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

// CHECK-LABEL: @idle_insertions(
// CHECK-NEXT: %0 = vector.extract %arg0[%arg3] : f32 from vector<4xf32>
// CHECK-NEXT: %1 = vector.insert %arg1, %arg0 [%arg3] : f32 into vector<4xf32>
// CHECK-NEXT: %2 = vector.insert %arg2, %arg0 [%arg3] : f32 into vector<4xf32>
// CHECK-NEXT: %3 = vector.broadcast %arg1 : f32 to vector<4xf32>
// CHECK-NEXT: %4 = vector.insert %arg2, %3 [%arg3] : f32 into vector<4xf32>
// CHECK-NEXT: %5 = vector.insert %0, %1 [0] : f32 into vector<4xf32>
// CHECK-NEXT: return %arg0, %2, %3, %4, %5 :
func.func @idle_insertions(%v: vector<4xf32>, %x: f32, %y: f32, %i: index) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>) {
  %old = vector.extract %v[%i] : f32 from vector<4xf32>
  %0 = vector.insert %old, %v[%i] : f32 into vector<4xf32>
  %first = vector.insert %x, %v[%i] : f32 into vector<4xf32>
  %1 = vector.insert %y, %first[%i] : f32 into vector<4xf32>
  %same = vector.broadcast %x : f32 to vector<4xf32>
  %2 = vector.insert %x, %same[%i] : f32 into vector<4xf32>
  %3 = vector.insert %y, %same[%i] : f32 into vector<4xf32>
  %4 = vector.insert %old, %first[0] : f32 into vector<4xf32>
  return %0, %1, %2, %3, %4 : vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>
}

// Without its cast, the second memref would not have a stride of 1.
// CHECK-LABEL: @memory(
// CHECK-NEXT: %0 = vector.load %arg0[%arg2] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT: vector.store %0, %arg0[%arg2] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT: %cast = memref.cast %arg1 : memref<8xf32, strided<[?]>> to memref<8xf32>
// CHECK-NEXT: vector.store %0, %cast[%arg2] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT: return
func.func @memory(%m: memref<8xf32>, %any: memref<8xf32, strided<[?]>>, %i: index) {
  %cast = memref.cast %m : memref<8xf32> to memref<?xf32>
  %0 = vector.load %cast[%i] : memref<?xf32>, vector<4xf32>
  vector.store %0, %cast[%i] : memref<?xf32>, vector<4xf32>
  %dense = memref.cast %any : memref<8xf32, strided<[?]>> to memref<8xf32>
  vector.store %0, %dense[%i] : memref<8xf32>, vector<4xf32>
  return
}

// CHECK-LABEL: @rearranged(
// CHECK-NEXT: %[[FLAT:.*]] = vector.shape_cast %arg0 : vector<2x2x2xf32> to vector<8xf32>
// CHECK-NEXT: %[[TURNED:.*]] = vector.transpose %arg0, [2, 0, 1]
// CHECK-NEXT: return %[[FLAT]], %arg0, %[[TURNED]], %arg0
func.func @rearranged(%v: vector<2x2x2xf32>) -> (vector<8xf32>, vector<2x2x2xf32>, vector<2x2x2xf32>, vector<2x2x2xf32>) {
  %rows = vector.shape_cast %v : vector<2x2x2xf32> to vector<4x2xf32>
  %flat = vector.shape_cast %rows : vector<4x2xf32> to vector<8xf32>
  %back = vector.shape_cast %flat : vector<8xf32> to vector<2x2x2xf32>
  %once = vector.transpose %v, [1, 2, 0] : vector<2x2x2xf32> to vector<2x2x2xf32>
  %twice = vector.transpose %once, [1, 2, 0] : vector<2x2x2xf32> to vector<2x2x2xf32>
  %thrice = vector.transpose %twice, [1, 2, 0] : vector<2x2x2xf32> to vector<2x2x2xf32>
  return %flat, %back, %twice, %thrice : vector<8xf32>, vector<2x2x2xf32>, vector<2x2x2xf32>, vector<2x2x2xf32>
}
