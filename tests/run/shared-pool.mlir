// RUN: mg-opt %s --emit=obj -o %t.o | cc %S/shared-pool.c %t.o -pthread -o %t | %t | FileCheck %s
// RUN: mg-opt %s --emit=obj --mcpu=native -o %t.o | cc -shared %t.o -o %t.so | cc %S/shared-pool.c %t.so -pthread -o %t | %t | FileCheck %s
// CHECK: alone: 0 wrong
// CHECK: at once: 0 wrong
// CHECK: in a child: 0 wrong
func.func @increment(%m: memref<?xi32>) attributes {llvm.emit_c_interface} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %n = memref.dim %m, %c0 : memref<?xi32>
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %x = memref.load %m[%i] : memref<?xi32>
    %y = arith.addi %x, %one : i32
    memref.store %y, %m[%i] : memref<?xi32>
  }
  return
}

// RUN: misused mg-opt %s --mcpu=native 2>&1 | FileCheck %s --check-prefix=MISUSED
// MISUSED: error: --mcpu needs --emit=llvm, --emit=asm or --emit=obj
