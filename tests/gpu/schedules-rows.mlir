// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --device=emulated -O0 | FileCheck %s
// RUN: mg-run %s --device=emulated -O0 --kernel-statistics 2>&1 | FileCheck %s --check-prefix=BYTES

// A softmax is one kernel, which reads and writes each element once.
// BYTES: kernel softmax_kernel: 1 launches, 32768 bytes
// BYTES-NOT: softmax_kernel
func.func @softmax(%x: tensor<?x?xf32>) -> tensor<?x?xf32> attributes {no_inline} {
  %y = linalg.softmax dimension(1) ins(%x : tensor<?x?xf32>) outs(%x : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %y : tensor<?x?xf32>
}

func.func @main() {
  %c7 = arith.constant 7 : index
  %ones = arith.constant dense<1.0> : tensor<8x512xf32>
  %x = tensor.cast %ones : tensor<8x512xf32> to tensor<?x?xf32>
  %y = call @softmax(%x) : (tensor<?x?xf32>) -> tensor<?x?xf32>
  %share = tensor.extract %y[%c7, %c7] : tensor<?x?xf32>
  // CHECK: 0.00195312
  vector.print %share : f32
  return
}
