// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// A loop that runs zero times stores nothing, divides nothing and returns its initial values.
func.func @idle(%n: index, %init: i32, %divisor: i32) {
  %other = arith.constant 99 : i32
  %cell = memref.alloca() : memref<1xi32>
  affine.store %init, %cell[0] : memref<1xi32>
  affine.for %i = 6 to 6 {
    affine.store %other, %cell[0] : memref<1xi32>
  }
  %a = affine.load %cell[0] : memref<1xi32>
  vector.print %a : i32
  affine.for %i = 0 to %n {
    affine.store %other, %cell[0] : memref<1xi32>
  }
  %b = affine.load %cell[0] : memref<1xi32>
  vector.print %b : i32
  %c = affine.for %i = 0 to %n iter_args(%v = %init) -> i32 {
    affine.yield %other : i32
  }
  vector.print %c : i32
  %one = arith.constant 1 : index
  %nine = arith.constant 9 : index
  %d = scf.for %i = %nine to %n step %one iter_args(%v = %init) -> (i32) {
    %q = arith.divsi %other, %divisor : i32
    scf.yield %q : i32
  }
  vector.print %d : i32
  return
}
func.func @main() {
  %n = arith.constant 0 : index
  %init = arith.constant 4 : i32
  %zero = arith.constant 0 : i32
  call @idle(%n, %init, %zero) : (index, i32, i32) -> ()
  return
}

// CHECK:      {{^}}4{{$}}
// CHECK-NEXT: {{^}}4{{$}}
// CHECK-NEXT: {{^}}4{{$}}
// CHECK-NEXT: {{^}}4{{$}}
// CHECK-NOT:  {{.}}
