// RUN: mg-opt %s --convert-vector-to-llvm --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @scalable
// CHECK: llvm.shufflevector {{.*}} [0, 0, 0, 0] : vector<[4]xf32>
// CHECK: llvm.call @llvm.vector.reduce.fadd.nxv4f32({{.*}}) {fastmathFlags = #llvm.fastmath<reassoc>}
func.func @scalable(%x: f32) -> f32 {
  %v = vector.broadcast %x : f32 to vector<[4]xf32>
  %sum = vector.reduction <add>, %v fastmath<reassoc> : vector<[4]xf32> into f32
  return %sum : f32
}

// -----

// CHECK-LABEL: @alignments
// CHECK: llvm.load {{.*}} {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
// CHECK: llvm.store {{.*}} {alignment = 32 : i64, nontemporal} : vector<4xf64>
// CHECK: llvm.load %{{[0-9]+}} : !llvm.ptr -> vector<4xf64>
func.func @alignments(%m: memref<?xf64>, %vectors: memref<?xvector<4xf64>>, %i: index) -> vector<4xf64> {
  %v = vector.load %m[%i] : memref<?xf64>, vector<4xf64>
  vector.store %v, %m[%i] {alignment = 32, nontemporal = true} : memref<?xf64>, vector<4xf64>
  %w = vector.load %vectors[%i] : memref<?xvector<4xf64>>, vector<4xf64>
  return %w : vector<4xf64>
}

// -----

// CHECK-LABEL: @outside
// CHECK-NEXT: llvm.mlir.poison : f32
// CHECK-NEXT: llvm.mlir.poison : vector<4xf32>
func.func @outside(%v: vector<4xf32>) -> vector<4xf32> {
  %x = vector.extract %v[-1] : f32 from vector<4xf32>
  %w = vector.insert %x, %v[-1] : f32 into vector<4xf32>
  return %w : vector<4xf32>
}

// -----

// CHECK-LABEL: @scalable_rows
// CHECK-NEXT: vector.broadcast
func.func @scalable_rows(%x: f32) -> vector<[2]x4xf32> {
  // expected-warning @below {{cannot lower 'vector.broadcast'}}
  // expected-note @below {{x4xf32>}}
  %v = vector.broadcast %x : f32 to vector<[2]x4xf32>
  return %v : vector<[2]x4xf32>
}
