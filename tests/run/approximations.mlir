// RUN: mg-run %s --fast-math | FileCheck %s
// RUN: mg-run %s --approximate-math -O0 | FileCheck %s
// RUN: mg-opt %s --approximate-math | FileCheck %s --check-prefix=CALLS

// CALLS-NOT: math.{{exp|erf|tanh}} {{.*}}f32

// Whether `got` is within the stated error of `wanted`, or within one subnormal step; or is the same NaN or infinity.
func.func @is_near(%got: f32, %wanted: f64) -> i1 {
  %bound = arith.constant 5.0e-7 : f64
  %step = arith.constant 1.5e-45 : f64
  %wide = arith.extf %got : f32 to f64
  %rounded = arith.truncf %wanted : f64 to f32
  %difference = arith.subf %wide, %wanted : f64
  %error = math.absf %difference : f64
  %size = math.absf %wanted : f64
  %relative = arith.mulf %size, %bound : f64
  %allowed = arith.addf %relative, %step : f64
  %is_close = arith.cmpf olt, %error, %allowed : f64
  %is_same = arith.cmpf oeq, %got, %rounded : f32
  %got_nan = math.isnan %got : f32
  %wants_nan = math.isnan %wanted : f64
  %both_nan = arith.andi %got_nan, %wants_nan : i1
  %is_exact = arith.ori %is_same, %both_nan : i1
  %is_near = arith.ori %is_close, %is_exact : i1
  return %is_near : i1
}

func.func @misses(%x: f32) -> i32 {
  %wide = arith.extf %x : f32 to f64
  %exp = math.exp %x : f32
  %erf = math.erf %x : f32
  %tanh = math.tanh %x : f32
  %true_exp = math.exp %wide : f64
  %true_erf = math.erf %wide : f64
  %true_tanh = math.tanh %wide : f64
  %a = func.call @is_near(%exp, %true_exp) : (f32, f64) -> i1
  %b = func.call @is_near(%erf, %true_erf) : (f32, f64) -> i1
  %c = func.call @is_near(%tanh, %true_tanh) : (f32, f64) -> i1
  %two = arith.andi %a, %b : i1
  %all = arith.andi %two, %c : i1
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %count = arith.select %all, %zero, %one : i32
  return %count : i32
}

// One float in 1,024, with both zeros and both infinities.
// CHECK: {{^}}0{{$}}
func.func @main() {
  %zero = arith.constant 0 : i32
  %total = affine.for %i = 0 to 4294967296 step 1024 iter_args(%count = %zero) -> i32 {
    %bits = arith.index_cast %i : index to i32
    %x = arith.bitcast %bits : i32 to f32
    %misses = func.call @misses(%x) : (f32) -> i32
    %next = arith.addi %count, %misses : i32
    affine.yield %next : i32
  }
  vector.print %total : i32
  return
}

// CALLS-LABEL: @narrow
// CALLS: arith.extf %arg0 : vector<4xbf16> to vector<4xf32>
// CALLS-NOT: math.tanh
// CALLS: arith.truncf
func.func @narrow(%x: vector<4xbf16>) -> vector<4xbf16> {
  %y = math.tanh %x : vector<4xbf16>
  return %y : vector<4xbf16>
}
