// RUN: mg-opt %s --emit=llvm | lli --dlopen=%runner_library | FileCheck %s

// `vector.print` reads the bits of a value by its type.

func.func @main() -> i32 {
  %1 = arith.constant -1 : i8
  vector.print %1 : i8
  // CHECK: {{^}}-1{{$}}
  %2 = arith.constant 1 : i1
  vector.print %2 : i1
  // CHECK-NEXT: {{^}}1{{$}}
  %3 = arith.constant -9223372036854775808 : i64
  vector.print %3 : i64
  // CHECK-NEXT: {{^}}-9223372036854775808{{$}}
  %4 = arith.constant -1 : index
  vector.print %4 : index
  // CHECK-NEXT: {{^}}18446744073709551615{{$}}
  %5 = arith.constant 1.5 : f16
  vector.print %5 : f16
  // CHECK-NEXT: {{^}}1.5{{$}}
  %6 = arith.constant -2.5 : bf16
  vector.print %6 : bf16
  // CHECK-NEXT: {{^}}-2.5{{$}}
  %7 = arith.constant 0.1 : f32
  vector.print %7 : f32
  // CHECK-NEXT: {{^}}0.1{{$}}
  %8 = arith.constant 0xFFF0000000000000 : f64
  vector.print %8 : f64
  // CHECK-NEXT: {{^}}-inf{{$}}
  %9 = index.constant 200
  %10 = index.castu %9 : index to ui8
  vector.print %10 : ui8
  // CHECK-NEXT: {{^}}200{{$}}

  vector.print punctuation <open>
  vector.print %1 : i8 punctuation <comma>
  vector.print str "100% \"text\""
  vector.print %2 : i1 punctuation <close>
  vector.print punctuation <newline>
  // CHECK-NEXT: ( -1, 100% "text"1 )

  %ok = arith.constant 0 : i32
  return %ok : i32
}
