// RUN: mg-opt %s --convert-vector-to-scf | FileCheck %s
// RUN: mg-opt %s --convert-vector-to-scf | mlir-opt
// RUN: mg-opt %s --convert-vector-to-scf=target-rank=2 | FileCheck %s --check-prefix=KEPT
// RUN: mg-opt %s --emit=llvm | FileCheck %s --check-prefix=LLVM
// RUN: mg-opt %s --emit=llvm | llvm-as --disable-output
// RUN: mg-opt %s --one-shot-bufferize --convert-to-llvm --reconcile-unrealized-casts | mlir-translate --mlir-to-llvmir

// CHECK-LABEL: @rows(
// CHECK: scf.if
// CHECK-NEXT: vector.transfer_read {{.*}} : memref<?x?xf32>, vector<4xf32>
// CHECK: scf.if
// CHECK-NOT: scf.if
// CHECK: vector.transfer_write {{.*}} {in_bounds = [true]} : vector<4xf32>, memref<?x?xf32>
// KEPT-NOT: scf.if
// LLVM: call <4 x float> @llvm.masked.load.v4f32.p0(ptr %{{.*}}, i32 4, <4 x i1>
// LLVM: store <4 x float> %{{.*}}, align 4
func.func @rows(%m: memref<?x?xf32>, %i: index, %pad: f32) {
  %v = vector.transfer_read %m[%i, %i], %pad : memref<?x?xf32>, vector<2x4xf32>
  vector.transfer_write %v, %m[%i, %i] {in_bounds = [true, true]} : vector<2x4xf32>, memref<?x?xf32>
  return
}

// CHECK-LABEL: @of_tensor(
// CHECK-NEXT: vector.transfer_read {{.*}} vector<2x4xf32>
func.func @of_tensor(%t: tensor<?x?xf32>, %i: index, %pad: f32) -> vector<2x4xf32> {
  %v = vector.transfer_read %t[%i, %i], %pad : tensor<?x?xf32>, vector<2x4xf32>
  return %v : vector<2x4xf32>
}
