// A public function takes tensors with any offset and strides, and C never changes a tensor.
// RUN: mg-opt %s --emit=obj -O0 -o %t.o | cc %S/boundaries.c %t.o -o %t | valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s --check-prefix=DIRECT
// RUN: mg-opt %s --convert-elementwise-to-linalg --one-shot-bufferize | mg-opt --emit=obj -o %t.o | cc %S/boundaries.c %t.o -o %t | %t | FileCheck %s --check-prefix=DIRECT
// RUN: mg-opt %s --convert-elementwise-to-linalg --one-shot-bufferize=function-boundary-type-conversion=infer-layout-map --emit=obj -O0 -o %t.o | cc %S/boundaries.c %t.o -o %t | valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s --check-prefix=STRIDED

// DIRECT:      0 2 4 6 8 10 5 the caller's own
// DIRECT-NEXT: 8 10 12 14 16 18 9 the caller's own
// DIRECT-NEXT: 2 4 2 the caller's own
// DIRECT-NEXT: 0 6 2 8 4 10 5 a copy
// DIRECT-NEXT: 22 18 14 10 5 a copy
// DIRECT-NEXT: 4 4 4 4 2 a copy
// DIRECT-NEXT: {{^}}4
// STRIDED:     0 2 4 6 8 10 5 the caller's own
// STRIDED:     22 18 14 10 5 a copy

!t = tensor<?x?xf32>

func.func @doubled(%t: !t) -> !t attributes {llvm.emit_c_interface} {
  %twice = arith.addf %t, %t : !t
  return %twice : !t
}

func.func @corner(%any: tensor<*xf32>) -> f32 attributes {llvm.emit_c_interface} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = tensor.cast %any : tensor<*xf32> to !t
  %rows = tensor.dim %t, %c0 : !t
  %columns = tensor.dim %t, %c1 : !t
  %i = arith.subi %rows, %c1 : index
  %j = arith.subi %columns, %c1 : index
  %x = tensor.extract %t[%i, %j] : !t
  return %x : f32
}

func.func private @look(!t {bufferization.access = "read"}) attributes {llvm.emit_c_interface}
func.func private @spoil(!t) attributes {llvm.emit_c_interface}

func.func @lend(%t: !t) attributes {llvm.emit_c_interface} {
  call @spoil(%t) : (!t) -> ()
  %pointer = func.constant @spoil : (!t) -> ()
  func.call_indirect %pointer(%t) : (!t) -> ()
  call @look(%t) : (!t) -> ()
  return
}
