// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s
// RUN: mg-opt %s --emit=llvm | lli --dlopen=%runner_library --dlopen=%memref_library | FileCheck %s
// RUN: mg-opt %s --emit=obj -O0 --standalone -o %t.o | cc %t.o -lm -o %t | valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s

!any = tensor<?x?xf64>

func.func @layer(%x: !any, %weights: tensor<3x2xf64>) -> (!any, tensor<?x1xf64>) {
  %product = mg.matmul %x, %weights : !any, tensor<3x2xf64> -> !any
  %active = mg.relu %product : !any -> !any
  %top = mg.reduce %product {axis = 1 : i64, kind = "max"} : !any -> tensor<?x1xf64>
  return %active, %top : !any, tensor<?x1xf64>
}

func.func @reshape_nothing(%x: tensor<3x0xf64>) {
  %wider = mg.reshape %x : tensor<3x0xf64> -> tensor<5x0x2xf64>
  %flatter = mg.reshape %wider : tensor<5x0x2xf64> -> tensor<0x3xf64>
  %sums = mg.reduce %flatter {axis = 0 : i64, kind = "sum"} : tensor<0x3xf64> -> tensor<1x3xf64>
  mg.print %sums : tensor<1x3xf64>
  return
}

func.func @main() -> i32 {
  %weights = mg.constant dense<[[1.0, -2.0], [3.0, 4.0], [0.5, 6.0]]> : tensor<3x2xf64>
  %columns = mg.constant dense<[[1.0, -1.0], [2.0, -1.0], [3.0, -1.0]]> : tensor<3x2xf64>
  %x = mg.transpose %columns : tensor<3x2xf64> to !any
  %active, %top = call @layer(%x, %weights) : (!any, tensor<3x2xf64>) -> (!any, tensor<?x1xf64>)
  // CHECK:      rank = 2 offset = 0 sizes = [2, 2] strides = [2, 1] data =
  // CHECK-NEXT: {{\[\[}}8.5, 24],
  // CHECK-NEXT: [0, 0]]
  mg.print %active : !any
  // CHECK-NEXT: sizes = [2, 1]
  // CHECK-NEXT: {{\[\[}}24],
  // CHECK-NEXT: [-4.5]]
  mg.print %top : tensor<?x1xf64>
  // CHECK-NEXT: sizes = [1, 3]
  // CHECK-NEXT: [0, 0, 0]
  %empty = mg.constant dense<> : tensor<3x0xf64>
  call @reshape_nothing(%empty) : (tensor<3x0xf64>) -> ()
  %status = arith.constant 0 : i32
  return %status : i32
}
