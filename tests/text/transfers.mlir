// RUN: mg-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt --mlir-print-local-scope | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt --mlir-print-local-scope | FileCheck %s

// What the text of transfers, products, complex numbers and atomic accesses leaves out, and what it always shows.

func.func @f(%arg0: memref<?x?xf32>, %arg1: tensor<?x?xf32>, %arg2: index, %arg3: f32, %arg4: vector<4xf32>, %arg5: vector<4x4xf32>, %arg6: vector<4xi1>, %arg7: complex<f32>, %arg8: i32, %arg9: memref<?xvector<4xf32>>, %arg10: !llvm.ptr, %arg11: vector<4xi32>, %arg12: memref<f32>) {
  // CHECK: %0 = vector.transfer_read %arg0[%arg2, %arg2], %arg3 : memref<?x?xf32>, vector<4xf32>
  %0 = vector.transfer_read %arg0[%arg2, %arg2], %arg3 : memref<?x?xf32>, vector<4xf32>
  // CHECK: %1 = vector.transfer_read %arg0[%arg2, %arg2], %arg3, %arg6 {foo, in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>, zed} : memref<?x?xf32>, vector<4xf32>
  %1 = vector.transfer_read %arg0[%arg2, %arg2], %arg3, %arg6 {foo, in_bounds = [true], permutation_map = affine_map<(d0, d1) -> (d0)>, zed} : memref<?x?xf32>, vector<4xf32>
  // CHECK: %2 = vector.transfer_write %arg4, %arg1[%arg2, %arg2], %arg6 : vector<4xf32>, tensor<?x?xf32>
  %2 = vector.transfer_write %arg4, %arg1[%arg2, %arg2], %arg6 : vector<4xf32>, tensor<?x?xf32>
  // CHECK: %3 = vector.transfer_read %arg12[], %arg3 : memref<f32>, vector<f32>
  %3 = vector.transfer_read %arg12[], %arg3 : memref<f32>, vector<f32>
  // CHECK: %4 = vector.transfer_read %arg12[], %arg3 {permutation_map = affine_map<() -> (0)>} : memref<f32>, vector<1xf32>
  %4 = vector.transfer_read %arg12[], %arg3 {permutation_map = affine_map<() -> (0)>} : memref<f32>, vector<1xf32>
  // CHECK: %5 = vector.transfer_read %arg0[%arg2, %arg2], %arg3 : memref<?x?xf32>, vector<f32>
  %5 = vector.transfer_read %arg0[%arg2, %arg2], %arg3 : memref<?x?xf32>, vector<f32>
  // CHECK: %6 = vector.transfer_read %arg9[%arg2], %arg4 : memref<?xvector<4xf32>>, vector<4xf32>
  %6 = vector.transfer_read %arg9[%arg2], %arg4 : memref<?xvector<4xf32>>, vector<4xf32>
  // CHECK: %7 = vector.outerproduct %arg4, %arg4 : vector<4xf32>, vector<4xf32>
  %7 = vector.outerproduct %arg4, %arg4 : vector<4xf32>, vector<4xf32>
  // CHECK: %8 = vector.outerproduct %arg4, %arg4, %arg5 {kind = #vector.kind<add>} : vector<4xf32>, vector<4xf32>
  %8 = vector.outerproduct %arg4, %arg4, %arg5 {kind = #vector.kind<add>} : vector<4xf32>, vector<4xf32>
  // CHECK: %9 = vector.outerproduct %arg4, %arg3, %arg4 {foo, kind = #vector.kind<mul>} : vector<4xf32>, f32
  %9 = vector.outerproduct %arg4, %arg3, %arg4 {foo, kind = #vector.kind<mul>} : vector<4xf32>, f32
  // CHECK: %10 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg4, %arg4, %arg3 {bar, foo} : vector<4xf32>, vector<4xf32> into f32
  %10 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg4, %arg4, %arg3 {bar, foo} : vector<4xf32>, vector<4xf32> into f32
  // CHECK: %11 = vector.multi_reduction <add>, %arg4, %arg3 {foo} [0] : vector<4xf32> to f32
  %11 = vector.multi_reduction <add>, %arg4, %arg3 {foo} [0] : vector<4xf32> to f32
  // CHECK: %cst = complex.constant [1.000000e+00 : f32, 2.000000e+00 : f32] : complex<f32>
  %cst = complex.constant [1.000000e+00 : f32, 2.000000e+00 : f32] : complex<f32>
  // CHECK: %12 = complex.powi %arg7, %arg8 : complex<f32>, i32
  %12 = complex.powi %arg7, %arg8 : complex<f32>, i32
  // CHECK: %13 = complex.powi %arg7, %arg8 fastmath<fast> : complex<f32>, i32
  %13 = complex.powi %arg7, %arg8 fastmath<fast> : complex<f32>, i32
  // CHECK: %14 = complex.powi %arg7, %arg8 fastmath<none> : complex<f32>, i32
  %14 = complex.powi %arg7, %arg8 fastmath<none> : complex<f32>, i32
  // CHECK: %15 = complex.add %arg7, %arg7 fastmath<nnan,ninf> : complex<f32>
  %15 = complex.add %arg7, %arg7 fastmath<nnan,ninf> : complex<f32>
  // CHECK: %16 = llvm.atomicrmw volatile fadd %arg10, %arg3 syncscope("x") acq_rel {alignment = 4 : i64} : !llvm.ptr, f32
  %16 = llvm.atomicrmw volatile fadd %arg10, %arg3 syncscope("x") acq_rel {alignment = 4 : i64} : !llvm.ptr, f32
  // CHECK: %17 = llvm.cmpxchg weak volatile %arg10, %arg8, %arg8 syncscope("x") acq_rel monotonic {alignment = 4 : i64} : !llvm.ptr, i32
  %17 = llvm.cmpxchg weak volatile %arg10, %arg8, %arg8 syncscope("x") acq_rel monotonic {alignment = 4 : i64} : !llvm.ptr, i32
  // CHECK: %18 = llvm.atomicrmw _and %arg10, %arg8 acq_rel : !llvm.ptr, i32
  %18 = llvm.atomicrmw _and %arg10, %arg8 acq_rel : !llvm.ptr, i32
  // CHECK: %19 = llvm.atomicrmw fminimum %arg10, %arg3 acq_rel : !llvm.ptr, f32
  %19 = llvm.atomicrmw fminimum %arg10, %arg3 acq_rel : !llvm.ptr, f32
  // CHECK: %20 = vector.gather %arg0[%arg2, %arg2] [%arg11], %arg6, %arg4 : memref<?x?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %20 = vector.gather %arg0[%arg2, %arg2] [%arg11], %arg6, %arg4 : memref<?x?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  // CHECK: %21 = vector.scatter %arg1[%arg2, %arg2] [%arg11], %arg6, %arg4 : tensor<?x?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?x?xf32>
  %21 = vector.scatter %arg1[%arg2, %arg2] [%arg11], %arg6, %arg4 : tensor<?x?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<?x?xf32>
  // CHECK: %22 = vector.step : vector<4xindex>
  %22 = vector.step : vector<4xindex>
  // CHECK: %23 = vector.shuffle %arg4, %arg4 [0, -1] : vector<4xf32>, vector<4xf32>
  %23 = vector.shuffle %arg4, %arg4 [0, -1] : vector<4xf32>, vector<4xf32>
  return
}
