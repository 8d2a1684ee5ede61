// RUN: mg-run %s --threads=2 | FileCheck %s
// RUN: mg-opt %s --emit=obj --standalone -o %t.o | cc %t.o -o %t | %t | FileCheck %s
// RUN: mg-opt %s --emit=obj -o %t.o | cc %t.o -o %t | %t | FileCheck %s
// RUN: mg-opt %s | mg-opt | FileCheck %s --check-prefix=TEXT
// TEXT: llvm.mlir.global_ctors ctors = [@second, @first], priorities = [300 : i32, 200 : i32], data = [#llvm.zero, #llvm.zero]
llvm.mlir.global_ctors ctors = [@second, @first], priorities = [300 : i32, 200 : i32], data = [#llvm.zero, #llvm.zero]
llvm.mlir.global_dtors dtors = [@last], priorities = [200 : i32], data = [#llvm.zero]

// It is filled before any constructor runs.
memref.global "private" @table : memref<2000000xi32> = dense<3>

func.func private @first() {
  %table = memref.get_global @table : memref<2000000xi32>
  affine.parallel (%i) = (0) to (2000000) {
    %x = affine.load %table[%i] : memref<2000000xi32>
    %y = arith.muli %x, %x : i32
    affine.store %y, %table[%i] : memref<2000000xi32>
  }
  vector.print str "first\n"
  return
}

func.func private @second() {
  vector.print str "second\n"
  return
}

func.func private @last() {
  vector.print str "last\n"
  return
}

// CHECK: first
// CHECK: second
// CHECK: 9
// CHECK: last

// RUN: mg-run %s --repeat=2 2>&1 | FileCheck %s --check-prefix=REPEATED
// REPEATED: best of 2 runs: {{[0-9.]+}} s
// REPEATED: first
// REPEATED: second
// REPEATED: 9
// REPEATED-NEXT: 9
// REPEATED-NEXT: last
func.func @main() -> i32 {
  %table = memref.get_global @table : memref<2000000xi32>
  %x = affine.load %table[1999999] : memref<2000000xi32>
  vector.print %x : i32
  %zero = arith.constant 0 : i32
  return %zero : i32
}
