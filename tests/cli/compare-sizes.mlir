// RUN: mg-opt %s --lower-affine | mg-rules compare --solver=none %s - | FileCheck %s

// It is undefined for any small size.
// CHECK: @clear: tested
func.func @clear(%m: memref<?xi8>) {
  %zero = arith.constant 0 : i8
  affine.for %i = 0 to 40 {
    affine.store %zero, %m[%i + 1] : memref<?xi8>
  }
  return
}
