// Loops that differ only in their buffers are compiled once.
// RUN: mg-opt %s --emit=asm -O0 | FileCheck %s
// CHECK: {{^_?mg.loop.[01]:}}
// CHECK-NOT: {{^_?mg.loop.[01]:}}
func.func @square_both(%a: memref<1000000xf32>, %b: memref<1000000xf32>) {
  affine.parallel (%i) = (0) to (1000000) {
    %x = affine.load %a[%i] : memref<1000000xf32>
    %y = arith.mulf %x, %x : f32
    affine.store %y, %a[%i] : memref<1000000xf32>
  }
  affine.parallel (%i) = (0) to (1000000) {
    %x = affine.load %b[%i] : memref<1000000xf32>
    %y = arith.mulf %x, %x : f32
    affine.store %y, %b[%i] : memref<1000000xf32>
  }
  return
}
