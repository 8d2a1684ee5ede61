// RUN: mg-opt %s --linalg-fuse-elementwise-ops | FileCheck %s
// RUN: mg-opt %s --linalg-fuse-elementwise-ops | mlir-opt

!m = tensor<4x3xf32>
!t = tensor<3x4xf32>
!v = tensor<3xf32>
#same = affine_map<(i, j) -> (i, j)>
#line = affine_map<(i) -> (i)>
#each = {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
#along = {indexing_maps = [#line, #line], iterator_types = ["parallel"]}

// CHECK-LABEL: @named
// CHECK-NEXT:    [[E:%.*]] = tensor.empty
// CHECK-NEXT:    linalg.generic {{.*}} ins(%arg1, %arg0 : tensor<3xf32>, tensor<3x4xf32>) outs([[E]] :
// CHECK-NEXT:    ^bb0
// CHECK-NEXT:      arith.addf
// CHECK-NEXT:      arith.divf {{.*}}, %arg2
// CHECK-NEXT:      linalg.yield
// CHECK-NEXT:    }
// CHECK-NEXT:    return
func.func @named(%a: !t, %v: !v, %x: f32) -> !m {
  %e = tensor.empty() : !m
  %0 = linalg.transpose ins(%a : !t) outs(%e : !m) permutation = [1, 0]
  %1 = linalg.broadcast ins(%v : !v) outs(%e : !m) dimensions = [0]
  %2 = linalg.add ins(%0, %1 : !m, !m) outs(%0 : !m) -> !m
  %3 = linalg.fill ins(%x : f32) outs(%e : !m) -> !m
  %4 = linalg.div ins(%2, %3 : !m, !m) outs(%3 : !m) -> !m
  return %4 : !m
}

// CHECK-LABEL: @dot
// CHECK-NEXT:    iterator_types = ["reduction"]} ins(%arg0, %arg1 :
// CHECK-NOT:     linalg.dot
func.func @dot(%a: !v, %b: !v, %start: tensor<f32>) -> tensor<f32> {
  %0 = linalg.sub ins(%a, %b : !v, !v) outs(%a : !v) -> !v
  %1 = linalg.dot ins(%0, %0 : !v, !v) outs(%start : tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}

// CHECK-LABEL: @counters
// CHECK:         linalg.generic
// CHECK-NEXT:    ^bb0
// CHECK-NEXT:      linalg.index 1
// CHECK-NOT:     linalg.transpose
func.func @counters(%e: tensor<4x3xindex>, %turned: tensor<3x4xindex>) -> tensor<3x4xindex> {
  %0 = linalg.generic {indexing_maps = [#same], iterator_types = ["parallel", "parallel"]} outs(%e : tensor<4x3xindex>) {
  ^bb0(%old: index):
    %i = linalg.index 0 : index
    linalg.yield %i : index
  } -> tensor<4x3xindex>
  %1 = linalg.transpose ins(%0 : tensor<4x3xindex>) outs(%turned : tensor<3x4xindex>) permutation = [1, 0]
  return %1 : tensor<3x4xindex>
}

// Both ops read their outputs.
// CHECK-LABEL: @updates
// CHECK-NEXT:    linalg.generic {{.*}} ins(%arg0, %arg2, %arg1 : {{.*}} outs(%arg2 :
// CHECK-NEXT:    ^bb0([[A:%.*]]: f32, [[C:%.*]]: f32, [[B:%.*]]: f32, %out: f32)
// CHECK-NEXT:      [[SUM:%.*]] = arith.addf [[C]], [[A]]
// CHECK-NEXT:      arith.mulf [[SUM]], [[B]]
func.func @updates(%a: !m, %b: !m, %c: !m) -> !m {
  %0 = linalg.generic #each ins(%a : !m) outs(%c : !m) {
  ^bb0(%x: f32, %old: f32):
    %new = arith.addf %old, %x : f32
    linalg.yield %new : f32
  } -> !m
  %1 = linalg.generic #each ins(%b : !m) outs(%0 : !m) {
  ^bb0(%x: f32, %old: f32):
    %new = arith.mulf %old, %x : f32
    linalg.yield %new : f32
  } -> !m
  return %1 : !m
}

// Only the shape of the broadcast says how often to add.
// CHECK-LABEL: @bound
// CHECK-NEXT:    linalg.generic {{.*}} ins(%arg0, %arg1 : tensor<3xf32>, tensor<?x3xf32>)
func.func @bound(%v: !v, %shape: tensor<?x3xf32>, %start: !v) -> !v {
  %0 = linalg.broadcast ins(%v : !v) outs(%shape : tensor<?x3xf32>) dimensions = [0]
  %1 = linalg.generic {indexing_maps = [#same, affine_map<(i, j) -> (j)>], iterator_types = ["reduction", "parallel"]}
      ins(%0 : tensor<?x3xf32>) outs(%start : !v) {
  ^bb0(%x: f32, %sum: f32):
    %next = arith.addf %sum, %x : f32
    linalg.yield %next : f32
  } -> !v
  return %1 : !v
}

// CHECK-LABEL: @reads_memory
// CHECK:         memref.load
// CHECK:         memref.store
// CHECK:         linalg.add
func.func @reads_memory(%v: !v, %cell: memref<f32>, %x: f32) -> !v {
  %0 = linalg.generic #along ins(%v : !v) outs(%v : !v) {
  ^bb0(%unread: f32, %old: f32):
    %loaded = memref.load %cell[] : memref<f32>
    linalg.yield %loaded : f32
  } -> !v
  memref.store %x, %cell[] : memref<f32>
  %1 = linalg.add ins(%0, %v : !v, !v) outs(%v : !v) -> !v
  return %1 : !v
}

// A contraction would compute each element once for each column.
// CHECK-LABEL: @contraction
// CHECK:         linalg.mul
// CHECK-NEXT:    linalg.generic
func.func @contraction(%a: !m, %b: !t, %c: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %0 = linalg.mul ins(%a, %a : !m, !m) outs(%a : !m) -> !m
  %1 = linalg.generic {
    indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]
  } ins(%0, %b : !m, !t) outs(%c : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %y : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  } -> tensor<4x4xf32>
  return %1 : tensor<4x4xf32>
}

// CHECK-LABEL: @on_memrefs
// CHECK-NEXT:    linalg.add
// CHECK-NEXT:    linalg.mul
func.func @on_memrefs(%a: memref<3xf32>, %b: memref<3xf32>) {
  linalg.add ins(%a, %a : memref<3xf32>, memref<3xf32>) outs(%b : memref<3xf32>)
  linalg.mul ins(%b, %b : memref<3xf32>, memref<3xf32>) outs(%a : memref<3xf32>)
  return
}
