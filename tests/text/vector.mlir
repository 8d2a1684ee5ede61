// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s

// `vector`: positions, kinds of reduction, and scalable sizes.

func.func @f(%x: f32, %i: index, %m: memref<?x8xf32>, %rows: memref<3xvector<4xf32>>) {
  %v = vector.broadcast %x : f32 to vector<4xf32>
  %w = vector.broadcast %v : vector<4xf32> to vector<[2]x4xf32>
  %row = vector.extract %w[%i] : vector<4xf32> from vector<[2]x4xf32>
  %e = vector.extract %w[1, -1] : f32 from vector<[2]x4xf32>
  %n = vector.insert %e, %w[%i, 3] : f32 into vector<[2]x4xf32>
  %f = vector.fma %v, %row, %v : vector<4xf32>
  %s = vector.reduction <add>, %f, %x fastmath<reassoc> : vector<4xf32> into f32
  %t = vector.reduction #vector.kind<maximumf>, %f : vector<4xf32> into f32
  %l = vector.load %m[%i, %i] {alignment = 16, nontemporal = false} : memref<?x8xf32>, vector<4xf32>
  vector.store %l, %rows[%i] {nontemporal = true} : memref<3xvector<4xf32>>, vector<4xf32>
  return
}

// CHECK-LABEL: @f
// CHECK-NEXT: %0 = vector.broadcast %arg0 : f32 to vector<4xf32>
// CHECK-NEXT: %1 = vector.broadcast %0 : vector<4xf32> to vector<[2]x4xf32>
// CHECK-NEXT: %2 = vector.extract %1[%arg1] : vector<4xf32> from vector<[2]x4xf32>
// CHECK-NEXT: %3 = vector.extract %1[1, -1] : f32 from vector<[2]x4xf32>
// CHECK-NEXT: %4 = vector.insert %3, %1 [%arg1, 3] : f32 into vector<[2]x4xf32>
// CHECK-NEXT: %5 = vector.fma %0, %2, %0 : vector<4xf32>
// CHECK-NEXT: %6 = vector.reduction <add>, %5, %arg0 fastmath<reassoc> : vector<4xf32> into f32
// CHECK-NEXT: %7 = vector.reduction <maximumf>, %5 : vector<4xf32> into f32
// CHECK-NEXT: %8 = vector.load %arg2[%arg1, %arg1] {alignment = 16 : i64} : memref<?x8xf32>, vector<4xf32>
// CHECK-NEXT: vector.store %8, %arg3[%arg1] {nontemporal = true} : memref<3xvector<4xf32>>, vector<4xf32>
