// RUN: mg-run %s --device=emulated 2>&1 | FileCheck %s
// CHECK-NOT: warning
// CHECK:     ( 2, 4, 6, 8 )

memref.global "private" @numbers : memref<4xi32> = dense<[1, 2, 3, 4]>

func.func @main() {
  %0 = arith.constant 0 : index
  %2 = arith.constant 2 : index
  %4 = arith.constant 4 : index
  %m = memref.get_global @numbers : memref<4xi32>
  scf.parallel (%i) = (%0) to (%4) step (%2) {
    %x = vector.load %m[%i] : memref<4xi32>, vector<2xi32>
    %y = arith.addi %x, %x : vector<2xi32>
    vector.store %y, %m[%i] : memref<4xi32>, vector<2xi32>
  }
  %all = vector.load %m[%0] : memref<4xi32>, vector<4xi32>
  vector.print %all : vector<4xi32>
  return
}
