// RUN: %with_driver mg-run %s --device=cuda | FileCheck %s
// RUN: %with_driver mg-run %s --device=cuda | FileCheck %s --check-prefix=OWN_CHIP
// RUN: mg-opt %s --emit=obj --standalone --device=cuda -o %t.o | cc %t.o -o %t -ldl | %with_driver %t | FileCheck %s
// RUN: mg-run %s --device=emulated | FileCheck %s --check-prefix=EMULATED

// CHECK:      cuMemAlloc_v2 24
// CHECK:      cuMemsetD32Async 7 6
// CHECK:      cuModuleLoadDataEx .target
// CHECK-NEXT: cuModuleGetFunction module main_kernel
// CHECK-NEXT: cuStreamCreate
// CHECK-NEXT: cuLaunchKernel main_kernel 2x1x1 3x1x1 0 stream 42
// CHECK-NEXT: cuStreamSynchronize stream
// CHECK-NEXT: cuStreamDestroy_v2 stream
// CHECK:      cuMemcpyAsync 24
// CHECK-NEXT: cuStreamSynchronize stream
// CHECK-NEXT: cuStreamDestroy_v2 stream
// CHECK-NEXT: cuMemFree_v2
// CHECK-NEXT: {{^}}7
// OWN_CHIP:   cuModuleLoadDataEx .target sm_86
// EMULATED:   49
func.func private @printI64(i64)
func.func @answer() -> i32 {
  %answer = arith.constant 42 : i32
  return %answer : i32
}
func.func @main() {
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %3 = arith.constant 3 : index
  %seven = arith.constant 7 : i32
  %answer = call @answer() : () -> i32
  %device = gpu.alloc() : memref<2x3xi32>
  gpu.memset %device, %seven : memref<2x3xi32>, i32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %2, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %3, %sy = %1, %sz = %1) {
    %wide = arith.addi %answer, %seven : i32
    memref.store %wide, %device[%bx, %tx] : memref<2x3xi32>
    gpu.terminator
  }
  %host = memref.alloca() : memref<2x3xi32>
  gpu.memcpy %host, %device : memref<2x3xi32>, memref<2x3xi32>
  gpu.dealloc %device : memref<2x3xi32>
  %last = memref.load %host[%1, %2] : memref<2x3xi32>
  %result = arith.extsi %last : i32 to i64
  call @printI64(%result) : (i64) -> ()
  return
}

// RUN: MG_CUDA=%cuda mg-opt %s --gpu-lower-to-nvvm-pipeline='cubin-format=bin cubin-chip=sm_86' | %with_driver mg-run --device=cuda | FileCheck %s --check-prefix=CUBIN
// CUBIN: cuModuleLoadData ELF

// RUN: not %with_driver FAIL=cuLaunchKernel mg-run %s --device=cuda 2>&1 | FileCheck %s --check-prefix=FAILED
// RUN: mg-opt %s --emit=obj --standalone --device=cuda -o %t.o | cc %t.o -o %t -ldl | not %with_driver FAIL=cuLaunchKernel %t 2>&1 | FileCheck %s --check-prefix=FAILED
// FAILED:     error: cuLaunchKernel failed with CUDA_ERROR_LAUNCH_FAILED (719)
// FAILED:     cuModuleGetFunction
// FAILED-NOT: cuMemcpy

// RUN: not %with_driver FAIL=cuModuleLoadDataEx mg-run %s --device=cuda 2>&1 | FileCheck %s --check-prefix=LOG
// LOG:      error: cuModuleLoadDataEx failed with
// LOG-NEXT: the log of the driver

// RUN: not %with_driver GPUS=0 mg-run %s --device=cuda 2>&1 | FileCheck %s --check-prefix=NO_GPU
// RUN: mg-opt %s --emit=obj --standalone --device=cuda -o %t.o | cc %t.o -o %t -ldl | not %with_driver GPUS=0 %t 2>&1 | FileCheck %s --check-prefix=NO_GPU
// NO_GPU: there is no GPU that CUDA can use

// RUN: not %without_driver mg-run %s --device=cuda 2>&1 | FileCheck %s --check-prefix=NO_DRIVER
// RUN: mg-opt %s --emit=obj --standalone --device=cuda -o %t.o | cc %t.o -o %t -ldl | not %without_driver %t 2>&1 | FileCheck %s --check-prefix=NO_DRIVER
// NO_DRIVER: error: there is no CUDA driver

// RUN: not mg-run %s 2>&1 | FileCheck %s --check-prefix=CPU
// CPU: error: 'gpu.alloc' op needs a GPU; use --device=cuda, or --device=emulated

// RUN: not mg-run %s --gpu-lower-to-nvvm-pipeline --device=emulated 2>&1 | FileCheck %s --check-prefix=PTX
// PTX: error: 'gpu.binary' op is for a GPU, but the emulator runs LLVM IR; compile it with the format 'llvm', which is cubin-format=llvm

// Without --device, the runtime is left to whoever links the code.
// RUN: mg-opt %s --emit=obj --standalone -o %t.o | cc %t.o %S/scoped-context.c -DIS_STUB=0 %S/driver.c -o %t | %t | FileCheck %s
// RUN: mg-opt %s --emit=llvm | FileCheck %s --check-prefix=LLVM
// RUN: mg-opt %s --emit=llvm | llvm-as -o %t
// LLVM: declare void @mgpuLaunchKernel(
// LLVM: call void @mgpuLaunchKernel(
// LLVM: @main_kernel_binary = {{.*}}.entry main_kernel(
