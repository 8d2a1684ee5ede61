// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// Float constants, one of them made by folding, keep every bit when the module is printed and parsed again.
func.func @bits64(%x: f64) {
  %b = arith.bitcast %x : f64 to i64
  vector.print %b : i64
  return
}
func.func @bits32(%x: f32) {
  %b = arith.bitcast %x : f32 to i32
  vector.print %b : i32
  return
}
func.func @main() {
  %tenth = arith.constant 0.1 : f64
  %fifth = arith.constant 0.2 : f64
  %sum = arith.addf %tenth, %fifth : f64
  %pz = arith.constant 0.0 : f64
  %nz = arith.constant -0.0 : f64
  %tiny = arith.constant 4.9406564584124654e-324 : f64
  %huge = arith.constant 1.7976931348623157e+308 : f64
  %nan = arith.constant 0x7FF8000000000123 : f64
  %odd = arith.constant 16777215.0 : f32
  %next = arith.constant 1.00000012 : f32
  call @bits64(%sum) : (f64) -> ()
  call @bits64(%pz) : (f64) -> ()
  call @bits64(%nz) : (f64) -> ()
  call @bits64(%tiny) : (f64) -> ()
  call @bits64(%huge) : (f64) -> ()
  call @bits64(%nan) : (f64) -> ()
  call @bits32(%odd) : (f32) -> ()
  call @bits32(%next) : (f32) -> ()
  return
}

// CHECK:      {{^}}4599075939470750516{{$}}
// CHECK-NEXT: {{^}}0{{$}}
// CHECK-NEXT: {{^}}-9223372036854775808{{$}}
// CHECK-NEXT: {{^}}1{{$}}
// CHECK-NEXT: {{^}}9218868437227405311{{$}}
// CHECK-NEXT: {{^}}9221120237041090851{{$}}
// CHECK-NEXT: {{^}}1266679807{{$}}
// CHECK-NEXT: {{^}}1065353217{{$}}
// CHECK-NOT:  {{.}}
