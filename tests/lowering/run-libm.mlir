// RUN: mg-opt %s --emit=llvm | lli --dlopen=%runner_library | FileCheck %s

// Functions of the C library. `expm1` and `log1p` keep their digits near zero.

func.func @main() -> i32 {
  %1 = arith.constant dense<[1.0e-20, -0.5, 0.75]> : vector<3xf64>
  %2 = math.asinh %1 : vector<3xf64>
  vector.print %2 : vector<3xf64>
  // CHECK: ( 1e-20, -0.481212, 0.693147 )
  %3 = math.atanh %1 : vector<3xf64>
  vector.print %3 : vector<3xf64>
  // CHECK-NEXT: ( 1e-20, -0.549306, 0.972955 )
  %4 = math.cbrt %1 : vector<3xf64>
  vector.print %4 : vector<3xf64>
  // CHECK-NEXT: ( 2.15443e-07, -0.793701, 0.90856 )
  %5 = math.erf %1 : vector<3xf64>
  vector.print %5 : vector<3xf64>
  // CHECK-NEXT: ( 1.12838e-20, -0.5205, 0.711156 )
  %6 = math.erfc %1 : vector<3xf64>
  vector.print %6 : vector<3xf64>
  // CHECK-NEXT: ( 1, 1.5205, 0.288844 )
  %7 = math.expm1 %1 : vector<3xf64>
  vector.print %7 : vector<3xf64>
  // CHECK-NEXT: ( 1e-20, -0.393469, 1.117 )
  %8 = math.log1p %1 : vector<3xf64>
  vector.print %8 : vector<3xf64>
  // CHECK-NEXT: ( 1e-20, -0.693147, 0.559616 )

  %9 = arith.constant 4.0 : f32
  %10 = math.acosh %9 : f32
  vector.print %10 : f32
  // CHECK-NEXT: {{^}}2.06344{{$}}
  %11 = math.rsqrt %9 : f32
  vector.print %11 : f32
  // CHECK-NEXT: {{^}}0.5{{$}}

  %12 = arith.constant -27.0 : f16
  %13 = math.cbrt %12 : f16
  %14 = arith.extf %13 : f16 to f64
  vector.print %14 : f64
  // CHECK-NEXT: {{^}}-3{{$}}

  %15 = arith.constant -27.0 : f80
  %16 = math.cbrt %15 : f80
  %17 = arith.truncf %16 : f80 to f64
  vector.print %17 : f64
  // CHECK-NEXT: {{^}}-3{{$}}

  %18 = arith.constant -27.0 : f128
  %19 = math.cbrt %18 : f128
  %20 = arith.truncf %19 : f128 to f64
  vector.print %20 : f64
  // CHECK-NEXT: {{^}}-3{{$}}

  %ok = arith.constant 0 : i32
  return %ok : i32
}
