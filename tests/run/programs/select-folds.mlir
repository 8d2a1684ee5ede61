// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// A select between constants folds to its condition only when the types match, and equal floats are not interchangeable.
func.func @choose(%c: i1, %x: f64) {
  %one = arith.constant 1 : i32
  %all = arith.constant -1 : i32
  %zero = arith.constant 0 : i32
  %t = arith.constant true
  %f = arith.constant false
  %a = arith.select %c, %one, %zero : i32
  %b = arith.select %c, %all, %zero : i32
  %n = arith.select %c, %f, %t : i1
  vector.print %a : i32
  vector.print %b : i32
  vector.print %n : i1
  %fz = arith.constant 0.0 : f64
  %eq = arith.cmpf oeq, %x, %fz : f64
  %z = arith.select %eq, %fz, %x : f64
  vector.print %z : f64
  return
}
func.func @main() {
  %t = arith.constant true
  %f = arith.constant false
  %nz = arith.constant -0.0 : f64
  %seven = arith.constant 7.0 : f64
  call @choose(%t, %nz) : (i1, f64) -> ()
  call @choose(%f, %seven) : (i1, f64) -> ()
  return
}

// CHECK:      {{^}}1{{$}}
// CHECK-NEXT: {{^}}-1{{$}}
// CHECK-NEXT: {{^}}0{{$}}
// CHECK-NEXT: {{^}}0{{$}}
// CHECK-NEXT: {{^}}0{{$}}
// CHECK-NEXT: {{^}}0{{$}}
// CHECK-NEXT: {{^}}1{{$}}
// CHECK-NEXT: {{^}}7{{$}}
// CHECK-NOT:  {{.}}
