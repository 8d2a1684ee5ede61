// RUN: mg-run %s --device=emulated | FileCheck %s
// CHECK: {{^}}7
// RUN: %with_driver mg-run %s --device=cuda | FileCheck %s --check-prefix=DRIVER
// DRIVER: cuLaunchKernel
// RUN: mg-opt %s --emit=ptx -o %t.ptx | ptxas -arch sm_90 %t.ptx -o %t

!large = !llvm.array<600 x i64>
func.func @main() -> i64 {
  %seven = arith.constant 7 : i64
  %zeros = llvm.mlir.zero : !large
  %large = llvm.insertvalue %seven, %zeros[599] : !large
  %out = gpu.alloc host_shared () : memref<i64>
  call @launch(%large, %out) : (!large, memref<i64>) -> ()
  %x = memref.load %out[] : memref<i64>
  gpu.dealloc %out : memref<i64>
  return %x : i64
}

func.func @launch(%large: !large, %out: memref<i64>) {
  %1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    %x = llvm.extractvalue %large[599] : !large
    memref.store %x, %out[] : memref<i64>
    gpu.terminator
  }
  return
}
