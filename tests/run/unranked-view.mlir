// The tensor of an unranked view has the elements of the view, whatever its layout.
// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s

func.func private @printMemrefI32(tensor<*xi32>)

func.func @show(%m: memref<*xi32>) {
  %t = bufferization.to_tensor %m : memref<*xi32> to tensor<*xi32>
  call @printMemrefI32(%t) : (tensor<*xi32>) -> ()
  return
}

memref.global "private" @whole : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>

// CHECK:      2,   3]
// CHECK-NEXT: 5,   6]
func.func @main() {
  %whole = memref.get_global @whole : memref<2x3xi32>
  %part = memref.subview %whole[0, 1] [2, 2] [1, 1] : memref<2x3xi32> to memref<2x2xi32, strided<[3, 1], offset: 1>>
  %any = memref.cast %part : memref<2x2xi32, strided<[3, 1], offset: 1>> to memref<*xi32>
  call @show(%any) : (memref<*xi32>) -> ()
  return
}
