// RUN: mg-opt %s --convert-func-to-llvm | FileCheck %s
// RUN: mg-opt %s --convert-to-llvm --reconcile-unrealized-casts | mlir-opt
// RUN: mg-opt %s --convert-to-llvm=use-bare-ptr-memref-call-conv --reconcile-unrealized-casts | FileCheck %s --check-prefix=BARE
// RUN: mg-opt %s --finalize-memref-to-llvm | mlir-opt --convert-to-llvm --reconcile-unrealized-casts | FileCheck %s --check-prefix=MIXED
// MIXED-NOT: unrealized
// MIXED:     llvm.func @_mlir_ciface_from_c
// MIXED-NOT: unrealized

// CHECK: llvm.func @_mlir_ciface_in_c(!llvm.ptr, !llvm.ptr, i8 {llvm.signext})
// CHECK: llvm.func private @in_c(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i8 {llvm.signext}) -> !llvm.struct<(ptr, ptr, i64)>
// CHECK:   llvm.call @_mlir_ciface_in_c(
// BARE:  llvm.func @in_c(!llvm.ptr, i8 {llvm.signext}) -> !llvm.ptr
func.func private @in_c(memref<f32>, i8 {llvm.signext}) -> memref<f32> attributes {llvm.emit_c_interface}

// CHECK: llvm.func @from_c(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: i64, %arg5: i64, %arg6: i64, %arg7: i64) -> f32
// CHECK: llvm.func @_mlir_ciface_from_c(%arg0: !llvm.ptr, %arg1: i64) -> f32
// BARE:  llvm.func @from_c(%arg0: !llvm.ptr {llvm.noalias}, %arg1: i64) -> f32
// BARE-NOT: ciface
func.func @from_c(%m: memref<2x3xf32> {llvm.noalias}, %i: index) -> f32 attributes {llvm.emit_c_interface} {
  %x = memref.load %m[%i, %i] : memref<2x3xf32>
  return %x : f32
}
