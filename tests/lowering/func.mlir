// RUN: mg-opt %s --convert-func-to-llvm | FileCheck %s
// RUN: mg-opt %s --convert-to-llvm | mlir-opt
// RUN: mg-opt %s --emit=llvm | llvm-as --disable-output

// CHECK: llvm.func @declared(i64 {llvm.noundef}, i8, !llvm.ptr) -> (f32 {llvm.noundef})
func.func private @declared(index {llvm.noundef}, ui8, () -> ()) -> (f32 {llvm.noundef})

// CHECK-LABEL: llvm.func @none() {
// CHECK-NEXT: llvm.call @none() : () -> ()
// CHECK-NEXT: llvm.return
func.func @none() {
  call @none() : () -> ()
  return
}

// CHECK-LABEL: llvm.func @pair(%arg0: i8, %arg1: f32) -> !llvm.struct<(f32, i8)>
// CHECK-NEXT: %0 = llvm.mlir.poison
// CHECK-NEXT: %1 = llvm.insertvalue %arg1, %0[0]
// CHECK-NEXT: %2 = llvm.insertvalue %arg0, %1[1]
// CHECK-NEXT: llvm.return %2
func.func @pair(%i: i8, %f: f32) -> (f32, i8) {
  return %f, %i : f32, i8
}

// CHECK-LABEL: llvm.func @indirect
// CHECK-NEXT: %0 = llvm.mlir.addressof @pair : !llvm.ptr
// CHECK-NEXT: %1 = llvm.call %0(%arg0, %arg1) : !llvm.ptr, (i8, f32) -> !llvm.struct<(f32, i8)>
// CHECK: [[SECOND:%[0-9]+]] = llvm.extractvalue %1[1]
// CHECK-NEXT: llvm.return [[SECOND]] : i8
func.func @indirect(%i: i8, %f: f32) -> i8 {
  %g = constant @pair : (i8, f32) -> (f32, i8)
  %r:2 = call_indirect %g(%i, %f) : (i8, f32) -> (f32, i8)
  return %r#1 : i8
}
