// RUN: mg-opt %s --convert-to-llvm | FileCheck %s
// RUN: mg-opt %s --convert-to-llvm | mlir-opt

// Only `gpu.terminator` may leave a launch, so the block that fails goes on after `abort`.
// CHECK: gpu.launch
// CHECK: llvm.cond_br %{{.*}}, ^[[HOLDS:bb[0-9]+]], ^
// CHECK: llvm.call @abort()
// CHECK-NEXT: llvm.br ^[[HOLDS]]
func.func @asserts(%holds: i1, %n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    cf.assert %holds, "does not hold"
    gpu.terminator
  }
  return
}
