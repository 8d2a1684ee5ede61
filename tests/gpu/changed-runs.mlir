// Of an argument that may be on the device, only the runs of changed elements are copied back.

// RUN: mg-opt %s --lower-affine --convert-parallel-loops-to-gpu | FileCheck %s --check-prefix=IR
// IR-LABEL: func.func @clear_below
// IR-NOT:     gpu.memcpy  %arg0
// IR:         %[[RUN:.*]] = memref.reinterpret_cast %arg0 to offset: [%{{.*}}], sizes: [%{{.*}}], strides: [1]
// IR-NEXT:    gpu.memcpy  %[[RUN]]
// IR-NOT:     gpu.memcpy  %arg0
// IR-LABEL: func.func @main

// RUN: mg-run %s --device=emulated 2>&1 | FileCheck %s
// CHECK-NOT: warning
// CHECK:     [0, 0, 7, 0],
// CHECK:     [0, 8, 9, 0]

memref.global "private" constant @table : memref<2x4xi32> = dense<[[1, 2, 7, 3], [4, 8, 9, 1]]>
func.func private @printMemrefI32(memref<*xi32>)

func.func @clear_below(%m: memref<2x4xi32>, %limit: i32) {
  %zero = arith.constant 0 : i32
  affine.parallel (%i, %j) = (0, 0) to (2, 4) {
    %x = affine.load %m[%i, %j] : memref<2x4xi32>
    %is_below = arith.cmpi slt, %x, %limit : i32
    scf.if %is_below { affine.store %zero, %m[%i, %j] : memref<2x4xi32> }
  }
  return
}

func.func @main() {
  %five = arith.constant 5 : i32
  %table = memref.get_global @table : memref<2x4xi32>
  %device = gpu.alloc() : memref<2x4xi32>
  gpu.memcpy %device, %table : memref<2x4xi32>, memref<2x4xi32>
  call @clear_below(%device, %five) : (memref<2x4xi32>, i32) -> ()
  %host = memref.alloca() : memref<2x4xi32>
  gpu.memcpy %host, %device : memref<2x4xi32>, memref<2x4xi32>
  gpu.dealloc %device : memref<2x4xi32>
  %any = memref.cast %host : memref<2x4xi32> to memref<*xi32>
  call @printMemrefI32(%any) : (memref<*xi32>) -> ()
  return
}
