// Memory is registered again, in part, as a constant, and after it was freed.

memref.global "private" constant @table : memref<4xf32> = dense<[1.0, 2.0, 3.0, 4.0]>

func.func @add(%from: memref<4xf32>, %to: memref<4xf32>) {
  %1 = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %1, %sy = %1, %sz = %1) {
    %x = memref.load %from[%1] : memref<4xf32>
    %y = memref.load %to[%1] : memref<4xf32>
    %sum = arith.addf %x, %y : f32
    memref.store %sum, %to[%1] : memref<4xf32>
    gpu.terminator
  }
  return
}

func.func @register(%m: memref<4xf32>) {
  %any = memref.cast %m : memref<4xf32> to memref<*xf32>
  gpu.host_register %any : memref<*xf32>
  return
}

// RUN: %with_driver mg-run %s --device=cuda | FileCheck %s
// RUN: mg-opt %s --emit=obj --standalone --device=cuda -o %t.o | cc %t.o -o %t -ldl | %with_driver %t | FileCheck %s
// CHECK: cuMemHostRegister_v2 16 read-only
// CHECK: cuMemHostRegister_v2 16{{$}}
// CHECK: cuLaunchKernel
// CHECK: cuMemHostRegister_v2 16 read-only
// CHECK: cuMemHostRegister_v2 16{{$}}
// CHECK: cuLaunchKernel
// CHECK: cuMemHostUnregister
// RUN: mg-run %s --device=emulated | FileCheck %s --check-prefix=EMULATED
// EMULATED: {{^}}6
func.func @main() {
  %table = memref.get_global @table : memref<4xf32>
  %m = memref.alloc() : memref<4xf32>
  memref.copy %table, %m : memref<4xf32> to memref<4xf32>
  affine.for %round = 0 to 2 {
    func.call @register(%table) : (memref<4xf32>) -> ()
    func.call @register(%m) : (memref<4xf32>) -> ()
    func.call @add(%table, %m) : (memref<4xf32>, memref<4xf32>) -> ()
  }
  %x = affine.load %m[1] : memref<4xf32>
  vector.print %x : f32
  memref.dealloc %m : memref<4xf32>
  return
}

// Three views become one range, which a copy of the whole needs.
// RUN: %with_driver mg-run %s --device=cuda -e parts | FileCheck %s --check-prefix=PARTS
// RUN: mg-run %s --device=emulated -e parts
// PARTS: cuMemHostRegister_v2 12
// PARTS: cuMemHostRegister_v2 12
// PARTS: cuMemHostRegister_v2 32
// PARTS: cuMemcpyAsync 32
!part = memref<?xf32, strided<[1], offset: ?>>
func.func @register_part(%m: memref<8xf32>, %start: index, %size: index) {
  %part = memref.subview %m[%start] [%size] [1] : memref<8xf32> to !part
  %any = memref.cast %part : !part to memref<*xf32>
  gpu.host_register %any : memref<*xf32>
  return
}
func.func @parts() {
  %0 = arith.constant 0 : index
  %2 = arith.constant 2 : index
  %3 = arith.constant 3 : index
  %4 = arith.constant 4 : index
  %5 = arith.constant 5 : index
  %m = memref.alloca() : memref<8xf32>
  call @register_part(%m, %0, %3) : (memref<8xf32>, index, index) -> ()
  call @register_part(%m, %5, %3) : (memref<8xf32>, index, index) -> ()
  call @register_part(%m, %2, %4) : (memref<8xf32>, index, index) -> ()
  %device = gpu.alloc() : memref<8xf32>
  gpu.memcpy %device, %m : memref<8xf32>, memref<8xf32>
  gpu.dealloc %device : memref<8xf32>
  return
}

// RUN: not mg-run %s --device=emulated -e freed 2>&1 | FileCheck %s --check-prefix=FREED
// FREED: points to memory of the host that is not registered
func.func @freed() {
  %old = memref.alloc() : memref<4xf32>
  call @register(%old) : (memref<4xf32>) -> ()
  memref.dealloc %old : memref<4xf32>
  %new = memref.alloc() : memref<4xf32>
  call @add(%new, %new) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}

// RUN: not mg-run %s --device=emulated -e write_constant 2>&1 | FileCheck %s --check-prefix=CONSTANT
// CONSTANT: it made an illegal access
func.func @write_constant() {
  %table = memref.get_global @table : memref<4xf32>
  call @register(%table) : (memref<4xf32>) -> ()
  call @add(%table, %table) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}
