// RUN: mg-opt %s --canonicalize --cse | FileCheck %s

// What may be removed or merged around structured ops, and what custom text may leave out.

#each = {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}

// CHECK-LABEL: @unused
// CHECK-NEXT: linalg.fill ins(%arg0 : f32) outs(%arg2 : memref<4xf32>)
// CHECK-NEXT: linalg.generic
// CHECK: vector.print
// CHECK-NOT: linalg.fill
// CHECK: return
func.func @unused(%x: f32, %t: tensor<4xf32>, %m: memref<4xf32>) {
  linalg.fill ins(%x : f32) outs(%m : memref<4xf32>)
  %loud = linalg.generic #each outs(%t : tensor<4xf32>) {
  ^body(%old: f32):
    vector.print %old : f32
    linalg.yield %old : f32
  } -> tensor<4xf32>
  %quiet = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return
}

// CHECK-LABEL: @loads
// CHECK-NEXT: %0 = vector.load
// CHECK-NEXT: linalg.fill
// CHECK-NEXT: %1 = vector.load
// CHECK-NEXT: return %0, %0, %1
func.func @loads(%x: f32, %m: memref<4xf32>, %i: index) -> (vector<2xf32>, vector<2xf32>, vector<2xf32>) {
  %a = vector.load %m[%i] : memref<4xf32>, vector<2xf32>
  %b = vector.load %m[%i] : memref<4xf32>, vector<2xf32>
  linalg.fill ins(%x : f32) outs(%m : memref<4xf32>)
  %c = vector.load %m[%i] : memref<4xf32>, vector<2xf32>
  return %a, %b, %c : vector<2xf32>, vector<2xf32>, vector<2xf32>
}

// CHECK-LABEL: @counters
// CHECK: %0 = linalg.index 0
// CHECK: %1 = linalg.index 0
// CHECK-NEXT: linalg.yield %1
func.func @counters(%m: memref<4xindex>, %n: memref<8xindex>) {
  linalg.generic #each outs(%m : memref<4xindex>) {
  ^outer(%a: index):
    %i = linalg.index 0 : index
    linalg.generic #each outs(%n : memref<8xindex>) {
    ^inner(%b: index):
      %j = linalg.index 0 : index
      linalg.yield %j : index
    }
    linalg.yield %i : index
  }
  return
}

// CHECK-LABEL: @new_tensors
// CHECK: return %0, %0, %1, %2
func.func @new_tensors() -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %a = tensor.empty() : tensor<4xf32>
  %b = tensor.empty() : tensor<4xf32>
  %c = bufferization.alloc_tensor() : tensor<4xf32>
  %d = bufferization.alloc_tensor() : tensor<4xf32>
  return %a, %b, %c, %d : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: @other_body
// CHECK-NEXT: "linalg.add"
// CHECK: arith.mulf
func.func @other_body(%m: memref<4xf32>) {
  "linalg.add"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^body(%a: f32, %b: f32, %c: f32):
    %r = arith.mulf %a, %b : f32
    linalg.yield %r : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}
