// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// Rounding-up signed division keeps the right sign when an operand is the most negative integer, folded or at run time.
func.func @up(%a: i16, %b: i16) {
  %q = arith.ceildivsi %a, %b : i16
  vector.print %q : i16
  return
}
func.func @main() {
  %min = arith.constant -32768 : i16
  %five = arith.constant 5 : i16
  %m3 = arith.constant -3 : i16
  %a = arith.ceildivsi %min, %five : i16
  %b = arith.ceildivsi %min, %m3 : i16
  %c = arith.ceildivsi %five, %min : i16
  %d = arith.ceildivsi %m3, %min : i16
  vector.print %a : i16
  vector.print %b : i16
  vector.print %c : i16
  vector.print %d : i16
  call @up(%min, %five) : (i16, i16) -> ()
  call @up(%min, %m3) : (i16, i16) -> ()
  call @up(%five, %min) : (i16, i16) -> ()
  call @up(%m3, %min) : (i16, i16) -> ()
  return
}

// CHECK:      {{^}}-6553{{$}}
// CHECK-NEXT: {{^}}10923{{$}}
// CHECK-NEXT: {{^}}0{{$}}
// CHECK-NEXT: {{^}}1{{$}}
// CHECK-NEXT: {{^}}-6553{{$}}
// CHECK-NEXT: {{^}}10923{{$}}
// CHECK-NEXT: {{^}}0{{$}}
// CHECK-NEXT: {{^}}1{{$}}
// CHECK-NOT:  {{.}}
