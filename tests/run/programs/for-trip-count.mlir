// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// Constant trip counts respect signedness: 0 to 200 unsigned and -100 to 100 signed, by 100 in i8, each run twice.
func.func @doublings(%x: i32) {
  %zero = arith.constant 0 : i8
  %u200 = arith.constant -56 : i8
  %p100 = arith.constant 100 : i8
  %m100 = arith.constant -100 : i8
  %a = scf.for unsigned %i = %zero to %u200 step %p100 iter_args(%v = %x) -> (i32) : i8 {
    %d = arith.addi %v, %v : i32
    scf.yield %d : i32
  }
  vector.print %a : i32
  // The same bits compared as signed: no trips.
  %b = scf.for %i = %zero to %u200 step %p100 iter_args(%v = %x) -> (i32) : i8 {
    %d = arith.addi %v, %v : i32
    scf.yield %d : i32
  }
  vector.print %b : i32
  %c = scf.for %i = %m100 to %p100 step %p100 iter_args(%v = %x) -> (i32) : i8 {
    %d = arith.addi %v, %v : i32
    scf.yield %d : i32
  }
  vector.print %c : i32
  return
}
func.func @main() {
  %x = arith.constant 7 : i32
  call @doublings(%x) : (i32) -> ()
  return
}

// CHECK:      {{^}}28{{$}}
// CHECK-NEXT: {{^}}7{{$}}
// CHECK-NEXT: {{^}}28{{$}}
// CHECK-NOT:  {{.}}
