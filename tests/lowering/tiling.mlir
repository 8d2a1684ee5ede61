// RUN: mg-opt %s --tile-linalg --split-input-file | FileCheck %s
// RUN: mg-opt %s --tile-linalg --split-input-file | mlir-opt --split-input-file
// RUN: mg-opt %s --tile-linalg='vector-bits=512 vector-registers=32 fast-math' --split-input-file | FileCheck %s --check-prefix=WIDE
// RUN: misused mg-opt %s --tile-linalg=vector-bits=100 2>&1 | FileCheck %s --check-prefix=ODD

// All products of one element type share their functions.
// CHECK: func.func private @mg_matmul_overlapping_f64(
// CHECK: func.func private @mg_pack_2xf64({{.*}}llvm.linkage = #llvm.linkage<internal>
// CHECK: func.func private @mg_matmul_6x2x2xf64(
// CHECK-NOT: fastmath
// CHECK: func.func private @mg_matmul_overlapping_f32(
// CHECK: func.func private @mg_pack_4xf32(
// CHECK: func.func private @mg_matmul_6x2x4xf32(
// CHECK-NOT: func.func private
// CHECK-LABEL: func.func @twice
// CHECK: call @mg_matmul_6x2x2xf64(
// CHECK: call @mg_matmul_6x2x2xf64(
// WIDE: arith.addf {{.*}} fastmath<contract> : vector<8xf64>
// WIDE: call @mg_matmul_8x3x8xf64_fused(
// ODD: takes a power of two from 64 to 1024 as its vector-bits, not 100
func.func @twice(%a: memref<?x?xf64>, %b: memref<?x?xf64>, %c: memref<?x?xf64>) {
  linalg.matmul ins(%a, %a : memref<?x?xf64>, memref<?x?xf64>) outs(%b : memref<?x?xf64>)
  linalg.matmul ins(%a, %b : memref<?x?xf64>, memref<?x?xf64>) outs(%c : memref<?x?xf64>)
  return
}

// CHECK-LABEL: func.func @batches
// CHECK: call @mg_matmul_6x2x2xf64(
// CHECK: scf.for
// CHECK: call @mg_matmul_6x2x4xf32(
func.func @batches(%a: memref<64x64xf64>, %b: memref<64x64xf64>, %x: memref<3x?x?xf32>, %y: memref<3x?x?xf32>) {
  linalg.matmul ins(%a, %a : memref<64x64xf64>, memref<64x64xf64>) outs(%b : memref<64x64xf64>)
  linalg.batch_matmul ins(%x, %x : memref<3x?x?xf32>, memref<3x?x?xf32>) outs(%y : memref<3x?x?xf32>)
  return
}

// -----

// CHECK: module
// CHECK-NEXT: func.func @small
// CHECK-NOT: call
// CHECK: arith.mulf
// CHECK-NOT: call
func.func @small(%a: memref<7x4xf64>, %b: memref<4x13xf64>) {
  %c = memref.alloca() : memref<7x13xf64>
  linalg.matmul ins(%a, %b : memref<7x4xf64>, memref<4x13xf64>) outs(%c : memref<7x13xf64>)
  return
}

// CHECK-LABEL: func.func @other_products
// CHECK-NEXT: linalg.matmul
// CHECK-NEXT: linalg.matmul
// CHECK-NEXT: linalg.matmul
// CHECK-NEXT: linalg.matmul
// CHECK-NEXT: linalg.matmul
// CHECK-NOT: call
func.func @other_products(%ints: memref<?x?xi32>, %narrow: memref<?x?xf32>, %wide: memref<?x?xf64>, %far: memref<?x?xf64, 1>, %t: tensor<?x?xf64>) {
  linalg.matmul ins(%ints, %ints : memref<?x?xi32>, memref<?x?xi32>) outs(%ints : memref<?x?xi32>)
  linalg.matmul ins(%narrow, %narrow : memref<?x?xf32>, memref<?x?xf32>) outs(%wide : memref<?x?xf64>)
  linalg.matmul ins(%far, %far : memref<?x?xf64, 1>, memref<?x?xf64, 1>) outs(%wide : memref<?x?xf64>)
  %0 = linalg.matmul ins(%t, %t : tensor<?x?xf64>, tensor<?x?xf64>) outs(%t : tensor<?x?xf64>) -> tensor<?x?xf64>
  "linalg.matmul"(%wide, %wide, %wide) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f64, %y: f64, %sum: f64):
    %product = arith.mulf %x, %y : f64
    %next = arith.addf %product, %sum : f64
    linalg.yield %next : f64
  }) : (memref<?x?xf64>, memref<?x?xf64>, memref<?x?xf64>) -> ()
  return
}

// -----

#same = affine_map<(i, j) -> (i, j)>
#crossed = affine_map<(i, j) -> (j, i)>

// CHECK-LABEL: func.func @transposes
// CHECK: %[[HEIGHT:.*]] = arith.select {{.*}}, %c1{{[_0-9]*}}, %c64
// CHECK: scf.for {{.*}} step %[[HEIGHT]]
// CHECK: scf.for {{.*}} step %c8
// CHECK: scf.for %[[I:arg[0-9]+]]
// CHECK: scf.for %[[J:arg[0-9]+]]
// CHECK: memref.load %arg0[%[[J]], %[[I]]]
// CHECK: memref.store {{.*}} %arg1[%[[I]], %[[J]]]
// CHECK: scf.for {{.*}} step %c8
// CHECK: math.exp
// CHECK-NOT: linalg
func.func @transposes(%a: memref<?x?xf64>, %b: memref<?x?xf64>) {
  linalg.transpose ins(%a : memref<?x?xf64>) outs(%b : memref<?x?xf64>) permutation = [1, 0]
  linalg.generic {indexing_maps = [#crossed, #same], iterator_types = ["parallel", "parallel"]} ins(%b : memref<?x?xf64>) outs(%a : memref<?x?xf64>) {
  ^bb0(%x: f64, %old: f64):
    %y = math.exp %x : f64
    linalg.yield %y : f64
  }
  return
}

// CHECK-LABEL: func.func @untiled
// CHECK-NOT: scf.for
func.func @untiled(%a: memref<?x?x?xf64>, %b: memref<?x?x?xf64>, %c: memref<8x8xf64>, %d: memref<8x8xf64>, %e: memref<?x?xf64>, %f: memref<?x?xf64>) {
  linalg.transpose ins(%a : memref<?x?x?xf64>) outs(%b : memref<?x?x?xf64>) permutation = [1, 0, 2]
  linalg.transpose ins(%c : memref<8x8xf64>) outs(%d : memref<8x8xf64>) permutation = [1, 0]
  linalg.generic {indexing_maps = [#crossed, #same], iterator_types = ["parallel", "parallel"]} ins(%e : memref<?x?xf64>) outs(%f : memref<?x?xf64>) {
  ^bb0(%x: f64, %old: f64):
    vector.print %x : f64
    linalg.yield %x : f64
  }
  return
}
