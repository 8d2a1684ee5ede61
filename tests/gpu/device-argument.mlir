// A parallel loop is given memory that is on the device already, and then a constant.

// RUN: mg-run %s --device=emulated 2>&1 | FileCheck %s
// CHECK-NOT:  warning
// CHECK:      {{^}}0
// CHECK-NEXT: {{^}}2
// CHECK-NOT:  warning

memref.global "private" constant @table : memref<4xi32> = dense<[1, 2, 3, 4]>

func.func @clear_below(%m: memref<4xi32>, %limit: i32) {
  %zero = arith.constant 0 : i32
  affine.parallel (%i) = (0) to (4) {
    %x = affine.load %m[%i] : memref<4xi32>
    %is_below = arith.cmpi slt, %x, %limit : i32
    scf.if %is_below { affine.store %zero, %m[%i] : memref<4xi32> }
  }
  return
}

func.func @main() {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %table = memref.get_global @table : memref<4xi32>
  %device = gpu.alloc() : memref<4xi32>
  gpu.memcpy %device, %table : memref<4xi32>, memref<4xi32>
  call @clear_below(%device, %two) : (memref<4xi32>, i32) -> ()
  call @clear_below(%table, %zero) : (memref<4xi32>, i32) -> ()
  %host = memref.alloca() : memref<4xi32>
  gpu.memcpy %host, %device : memref<4xi32>, memref<4xi32>
  gpu.dealloc %device : memref<4xi32>
  affine.for %i = 0 to 2 {
    %x = affine.load %host[%i] : memref<4xi32>
    vector.print %x : i32
  }
  return
}
