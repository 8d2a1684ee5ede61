// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// maxnumf and minnumf ignore a NaN, so infinity is not their identity; maximumf and minimumf pass a NaN on.
func.func @pick(%nan: f64, %x: f64) {
  %ninf = arith.constant 0xFFF0000000000000 : f64
  %pinf = arith.constant 0x7FF0000000000000 : f64
  %knan = arith.constant 0x7FF8000000000000 : f64
  %four = arith.constant 4.0 : f64
  %a = arith.maxnumf %nan, %ninf : f64
  %b = arith.minnumf %nan, %pinf : f64
  %c = arith.maxnumf %x, %knan : f64
  %d = arith.minnumf %knan, %four : f64
  vector.print %a : f64
  vector.print %b : f64
  vector.print %c : f64
  vector.print %d : f64
  %e = arith.maximumf %nan, %pinf : f64
  %f = arith.minimumf %knan, %four : f64
  %e_nan = arith.cmpf uno, %e, %e : f64
  %f_nan = arith.cmpf uno, %f, %f : f64
  vector.print %e_nan : i1
  vector.print %f_nan : i1
  return
}
func.func @main() {
  %nan = arith.constant 0x7FF8000000000000 : f64
  %x = arith.constant 2.5 : f64
  call @pick(%nan, %x) : (f64, f64) -> ()
  return
}

// CHECK:      {{^}}-inf{{$}}
// CHECK-NEXT: {{^}}inf{{$}}
// CHECK-NEXT: {{^}}2.5{{$}}
// CHECK-NEXT: {{^}}4{{$}}
// CHECK-NEXT: {{^}}1{{$}}
// CHECK-NEXT: {{^}}1{{$}}
// CHECK-NOT:  {{.}}
