// C may return a tensor with any offset and strides.
// RUN: mg-opt %s --emit=obj -O0 --standalone -o %t.o | cc %S/foreign-results.c %t.o -lm -o %t | valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s
// RUN: cc -shared -fPIC %S/foreign-results.c -o %t.so | mg-run %s --shared-libs=%t.so | FileCheck %s

!t = tensor<2x2xf32>
func.func private @ranked(index, index, index) -> !t attributes {llvm.emit_c_interface}
func.func private @unranked(index, index, index) -> tensor<*xf32> attributes {llvm.emit_c_interface}

func.func private @show(%t: !t) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %x = tensor.extract %t[%c0, %c1] : !t
  vector.print %x : f32
  return
}

func.func private @try(%offset: index, %down: index, %across: index) {
  %t = call @ranked(%offset, %down, %across) : (index, index, index) -> !t
  call @show(%t) : (!t) -> ()
  %any = call @unranked(%offset, %down, %across) : (index, index, index) -> tensor<*xf32>
  %u = tensor.cast %any : tensor<*xf32> to !t
  call @show(%u) : (!t) -> ()
  return
}

// CHECK:      1
// CHECK-NEXT: 1
// CHECK-NEXT: 3
// CHECK-NEXT: 3
// CHECK-NEXT: 5
// CHECK-NEXT: 5
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  call @try(%c0, %c2, %c1) : (index, index, index) -> ()
  call @try(%c2, %c2, %c1) : (index, index, index) -> ()
  call @try(%c1, %c1, %c4) : (index, index, index) -> ()
  return
}
