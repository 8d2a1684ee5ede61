// RUN: %with_driver mg-run %s --device=cuda | FileCheck %s
// RUN: mg-run %s --device=emulated 2>&1 | FileCheck %s --check-prefix=EMULATED

// The calls that only MLIR's lowering of the host makes.

// CHECK:      cuStreamCreate
// CHECK-NEXT: cuEventCreate
// CHECK-NEXT: cuMemAllocManaged 8
// CHECK-NEXT: cuMemsetD16Async 5 4
// CHECK-NEXT: cuEventRecord event stream
// CHECK-NEXT: cuStreamWaitEvent stream event
// CHECK-NEXT: cuEventSynchronize event
// CHECK-NEXT: cuEventDestroy_v2 event
// CHECK-NEXT: cuStreamSynchronize stream
// CHECK-NEXT: cuMemFree_v2
// CHECK-NEXT: cuStreamDestroy_v2 stream
// CHECK-NEXT: cuMemHostRegister_v2 8
// CHECK-NEXT: cuStreamSynchronize null
// CHECK-NEXT: cuMemHostUnregister
// EMULATED:     warning: the program has no kernel
// EMULATED-NOT: warning
// EMULATED:     5
llvm.func @mgpuStreamCreate() -> !llvm.ptr
llvm.func @mgpuStreamDestroy(!llvm.ptr)
llvm.func @mgpuStreamSynchronize(!llvm.ptr)
llvm.func @mgpuStreamWaitEvent(!llvm.ptr, !llvm.ptr)
llvm.func @mgpuEventCreate() -> !llvm.ptr
llvm.func @mgpuEventDestroy(!llvm.ptr)
llvm.func @mgpuEventSynchronize(!llvm.ptr)
llvm.func @mgpuEventRecord(!llvm.ptr, !llvm.ptr)
llvm.func @mgpuMemAlloc(i64, !llvm.ptr, i8) -> !llvm.ptr
llvm.func @mgpuMemFree(!llvm.ptr, !llvm.ptr)
llvm.func @mgpuMemset16(!llvm.ptr, i16, i64, !llvm.ptr)
llvm.func @mgpuMemHostRegister(!llvm.ptr, i64)
llvm.func @mgpuMemHostUnregister(!llvm.ptr)
llvm.func @printI64(i64)

llvm.func @main() {
  %yes = llvm.mlir.constant(1 : i8) : i8
  %5 = llvm.mlir.constant(5 : i16) : i16
  %4 = llvm.mlir.constant(4 : i64) : i64
  %8 = llvm.mlir.constant(8 : i64) : i64
  %stream = llvm.call @mgpuStreamCreate() : () -> !llvm.ptr
  %event = llvm.call @mgpuEventCreate() : () -> !llvm.ptr
  %shared = llvm.call @mgpuMemAlloc(%8, %stream, %yes) : (i64, !llvm.ptr, i8) -> !llvm.ptr
  llvm.call @mgpuMemset16(%shared, %5, %4, %stream) : (!llvm.ptr, i16, i64, !llvm.ptr) -> ()
  llvm.call @mgpuEventRecord(%event, %stream) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.call @mgpuStreamWaitEvent(%stream, %event) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.call @mgpuEventSynchronize(%event) : (!llvm.ptr) -> ()
  llvm.call @mgpuEventDestroy(%event) : (!llvm.ptr) -> ()
  llvm.call @mgpuStreamSynchronize(%stream) : (!llvm.ptr) -> ()
  %first = llvm.load %shared : !llvm.ptr -> i16
  llvm.call @mgpuMemFree(%shared, %stream) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.call @mgpuStreamDestroy(%stream) : (!llvm.ptr) -> ()
  %host = llvm.alloca %8 x i8 : (i64) -> !llvm.ptr
  llvm.call @mgpuMemHostRegister(%host, %8) : (!llvm.ptr, i64) -> ()
  llvm.call @mgpuMemHostUnregister(%host) : (!llvm.ptr) -> ()
  %wide = llvm.sext %first : i16 to i64
  llvm.call @printI64(%wide) : (i64) -> ()
  llvm.return
}
