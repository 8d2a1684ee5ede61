// Views of one buffer.

!half = memref<4xf32, strided<[?], offset: ?>>
func.func private @printMemrefF32(memref<*xf32>)

func.func @fill(%a: !half, %b: !half) {
  %one = arith.constant 1.0 : f32
  %two = arith.constant 2.0 : f32
  affine.parallel (%i) = (0) to (4) {
    affine.store %one, %a[%i] : !half
    affine.store %two, %b[%i] : !half
  }
  return
}

func.func @fill_from(%start: index, %step: index) {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %m = memref.alloca() : memref<8xf32>
  %a = memref.subview %m[%0] [4] [%1] : memref<8xf32> to !half
  %b = memref.subview %m[%start] [4] [%step] : memref<8xf32> to !half
  call @fill(%a, %b) : (!half, !half) -> ()
  %any = memref.cast %m : memref<8xf32> to memref<*xf32>
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  return
}

// RUN: mg-run %s --device=emulated -e halves 2>&1 | FileCheck %s --check-prefix=HALVES
// HALVES: [1, 1, 1, 1, 2, 2, 2, 2]
func.func @halves() {
  %start = arith.constant 4 : index
  %step = arith.constant 1 : index
  call @fill_from(%start, %step) : (index, index) -> ()
  return
}

// Registering a view takes in its gaps.
// RUN: %with_driver mg-run %s --device=cuda -e register | FileCheck %s --check-prefix=SPAN
// SPAN: cuMemHostRegister_v2 28
func.func @register() {
  %m = memref.alloca() : memref<8xf32>
  %odd = memref.subview %m[1] [4] [2] : memref<8xf32> to memref<4xf32, strided<[2], offset: 1>>
  %any = memref.cast %odd : memref<4xf32, strided<[2], offset: 1>> to memref<*xf32>
  gpu.host_register %any : memref<*xf32>
  return
}

// RUN: mg-run %s --device=emulated -e fill_registered | FileCheck %s --check-prefix=END
// END: {{^}}3
func.func @fill_registered() -> f32 {
  %three = arith.constant 3.0 : f32
  %m = memref.alloca() : memref<8xf32>
  %odd = memref.subview %m[1] [4] [2] : memref<8xf32> to memref<4xf32, strided<[2], offset: 1>>
  %any = memref.cast %odd : memref<4xf32, strided<[2], offset: 1>> to memref<*xf32>
  gpu.host_register %any : memref<*xf32>
  %last = memref.subview %m[7] [1] [1] : memref<8xf32> to memref<1xf32, strided<[1], offset: 7>>
  gpu.memset %last, %three : memref<1xf32, strided<[1], offset: 7>>, f32
  %x = affine.load %m[7] : memref<8xf32>
  return %x : f32
}
