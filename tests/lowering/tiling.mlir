// RUN: mg-opt %s --tile-linalg --split-input-file | FileCheck %s
// RUN: mg-opt %s --tile-linalg --split-input-file | mlir-opt --split-input-file
// RUN: mg-opt %s --tile-linalg='vector-bits=512 vector-registers=32 fast-math' --split-input-file | FileCheck %s --check-prefix=WIDE
// RUN: misused mg-opt %s --tile-linalg=vector-bits=100 2>&1 | FileCheck %s --check-prefix=ODD

// All contractions with one body share their function, whatever their maps are.
// CHECK: func.func private @mg_multiply_5x4xf64_{{.*}}llvm.linkage = #llvm.linkage<internal>
// CHECK-NOT: fastmath
// CHECK-NOT: func.func private @mg_multiply_5x4xf64
// CHECK-LABEL: func.func @twice
// CHECK: scf.if
// CHECK-NEXT: linalg.generic {{.*}}mg.in_order
// CHECK: scf.parallel
// CHECK: call @mg_multiply_5x4xf64_
// CHECK: call @mg_multiply_5x4xf64_
// WIDE: arith.addf {{.*}} fastmath<contract> : vector<8xf64>
// WIDE: call @mg_multiply_8x16xf64_
// ODD: takes a power of two from 64 to 1024 as its vector-bits, not 100
func.func @twice(%a: memref<?x?xf64>, %b: memref<?x?xf64>, %x: memref<?x?x?x?xf64>, %y: memref<?x?x?x?xf64>) {
  linalg.matmul ins(%a, %a : memref<?x?xf64>, memref<?x?xf64>) outs(%b : memref<?x?xf64>)
  linalg.conv_2d_nhwc_hwcf ins(%x, %x : memref<?x?x?x?xf64>, memref<?x?x?x?xf64>) outs(%y : memref<?x?x?x?xf64>)
  return
}

// -----

// CHECK: module
// CHECK-NEXT: func.func @small
// CHECK-NOT: call
// CHECK: arith.mulf
// CHECK-NOT: call
func.func @small(%a: memref<7x4xf64>, %b: memref<4x13xf64>) -> memref<7x13xf64> {
  %c = memref.alloc() : memref<7x13xf64>
  linalg.matmul ins(%a, %b : memref<7x4xf64>, memref<4x13xf64>) outs(%c : memref<7x13xf64>)
  return %c : memref<7x13xf64>
}

// Eight sums go side by side, unless their terms may be added in any order.
// CHECK-LABEL: func.func @rows
// CHECK: scf.parallel {{.*}} step (%c8)
// CHECK-NEXT: arith.addi
// CHECK-NEXT: arith.minsi
// CHECK: :8 = scf.for
// WIDE-LABEL: func.func @rows
// WIDE: scf.parallel {{.*}} step (%c1)
// WIDE: arith.addf {{.*}} fastmath<reassoc,contract> : f32
func.func @rows(%a: memref<100x100xf32>, %x: memref<100xf32>) -> memref<100xf32> {
  %y = memref.alloc() : memref<100xf32>
  linalg.matvec ins(%a, %x : memref<100x100xf32>, memref<100xf32>) outs(%y : memref<100xf32>)
  return %y : memref<100xf32>
}

// -----

#same = affine_map<(i, j) -> (i, j)>
#crossed = affine_map<(i, j) -> (j, i)>

// CHECK-LABEL: func.func @transposes
// CHECK: linalg.generic {{.*}}mg.in_order
// CHECK: scf.parallel {{.*}} step (%c64, %c8)
// CHECK: scf.for
// CHECK: scf.for
// CHECK: %[[I:[0-9]+]] = arith.addi
// CHECK: %[[J:[0-9]+]] = arith.addi
// CHECK: memref.load %arg0[%[[J]], %[[I]]]
// CHECK: memref.store {{.*}} %arg1[%[[I]], %[[J]]]
func.func @transposes(%a: memref<?x?xf64>, %b: memref<?x?xf64>) {
  linalg.transpose ins(%a : memref<?x?xf64>) outs(%b : memref<?x?xf64>) permutation = [1, 0]
  return
}

// CHECK-LABEL: func.func @untiled
// CHECK-NOT: scf.
func.func @untiled(%c: memref<8x8xf64>, %d: memref<8x8xf64>, %e: memref<?x?xf64>, %f: memref<?x?xf64>, %t: tensor<?x?xf64>) -> tensor<?x?xf64> {
  linalg.transpose ins(%c : memref<8x8xf64>) outs(%d : memref<8x8xf64>) permutation = [1, 0]
  linalg.generic {indexing_maps = [#crossed, #same], iterator_types = ["parallel", "parallel"]} ins(%e : memref<?x?xf64>) outs(%f : memref<?x?xf64>) {
  ^bb0(%x: f64, %old: f64):
    vector.print %x : f64
    linalg.yield %x : f64
  }
  %0 = linalg.matmul ins(%t, %t : tensor<?x?xf64>, tensor<?x?xf64>) outs(%t : tensor<?x?xf64>) -> tensor<?x?xf64>
  return %0 : tensor<?x?xf64>
}
