// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// Adding, subtracting or multiplying by a zero constant keeps the IEEE sign of a zero result.
func.func @zeros(%nz: f64, %pz: f64, %neg: f64) {
  %p = arith.constant 0.0 : f64
  %n = arith.constant -0.0 : f64
  %a = arith.addf %nz, %p : f64
  %b = arith.addf %nz, %n : f64
  %c = arith.subf %nz, %p : f64
  %d = arith.subf %nz, %n : f64
  %e = arith.subf %p, %pz : f64
  %f = arith.mulf %neg, %p : f64
  %g = arith.maximumf %nz, %p : f64
  %h = math.ceil %neg : f64
  vector.print %a : f64
  vector.print %b : f64
  vector.print %c : f64
  vector.print %d : f64
  vector.print %e : f64
  vector.print %f : f64
  vector.print %g : f64
  vector.print %h : f64
  return
}
func.func @main() {
  %nz = arith.constant -0.0 : f64
  %pz = arith.constant 0.0 : f64
  %neg = arith.constant -0.75 : f64
  call @zeros(%nz, %pz, %neg) : (f64, f64, f64) -> ()
  return
}

// CHECK:      {{^}}0{{$}}
// CHECK-NEXT: {{^}}-0{{$}}
// CHECK-NEXT: {{^}}-0{{$}}
// CHECK-NEXT: {{^}}0{{$}}
// CHECK-NEXT: {{^}}0{{$}}
// CHECK-NEXT: {{^}}-0{{$}}
// CHECK-NEXT: {{^}}0{{$}}
// CHECK-NEXT: {{^}}-0{{$}}
// CHECK-NOT:  {{.}}
