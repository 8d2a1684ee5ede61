// RUN: mg-opt %s --convert-math-to-llvm | FileCheck %s
// RUN: mg-opt %s --convert-to-llvm | mlir-opt
// RUN: mg-opt %s --emit=llvm | llvm-as --disable-output

// Every `math` op.

// CHECK-LABEL: func.func @ops
func.func @ops(%f: f32, %g: f32, %i: i32, %d: f64, %h: f16, %v: vector<2xf64>, %w: vector<2xi8>) {
  // CHECK: llvm.intr.fabs(%arg0)
  %0 = math.absf %f : f32
  // CHECK: llvm.intr.ceil(%arg0)
  %1 = math.ceil %f : f32
  // CHECK: llvm.intr.floor(%arg0)
  %2 = math.floor %f : f32
  // CHECK: llvm.intr.trunc(%arg0)
  %3 = math.trunc %f : f32
  // CHECK: llvm.intr.round(%arg0)
  %4 = math.round %f : f32
  // CHECK: llvm.intr.roundeven(%arg0)
  %5 = math.roundeven %f : f32
  // CHECK: llvm.intr.sqrt(%arg0)
  %6 = math.sqrt %f : f32
  // CHECK: llvm.intr.acos(%arg0)
  %7 = math.acos %f : f32
  // CHECK: llvm.intr.asin(%arg0)
  %8 = math.asin %f : f32
  // CHECK: llvm.intr.atan(%arg0)
  %9 = math.atan %f : f32
  // CHECK: llvm.intr.cos(%arg0)
  %10 = math.cos %f : f32
  // CHECK: llvm.intr.cosh(%arg0)
  %11 = math.cosh %f : f32
  // CHECK: llvm.intr.exp(%arg0)
  %12 = math.exp %f : f32
  // CHECK: llvm.intr.exp2(%arg0)
  %13 = math.exp2 %f : f32
  // CHECK: llvm.intr.log(%arg0)
  %14 = math.log %f : f32
  // CHECK: llvm.intr.log10(%arg0)
  %15 = math.log10 %f : f32
  // CHECK: llvm.intr.log2(%arg0)
  %16 = math.log2 %f : f32
  // CHECK: llvm.intr.sin(%arg0)
  %17 = math.sin %f : f32
  // CHECK: llvm.intr.sinh(%arg0)
  %18 = math.sinh %f : f32
  // CHECK: llvm.intr.tan(%arg0)
  %19 = math.tan %f : f32
  // CHECK: llvm.intr.tanh(%arg0)
  %20 = math.tanh %f : f32
  // CHECK: llvm.intr.pow(%arg0, %arg1)
  %21 = math.powf %f, %g : f32
  // CHECK: llvm.intr.atan2(%arg0, %arg1)
  %22 = math.atan2 %f, %g : f32
  // CHECK: llvm.intr.copysign(%arg0, %arg1)
  %23 = math.copysign %f, %g : f32
  // CHECK: llvm.call @acosh(%arg3)
  %24 = math.acosh %d : f64
  // CHECK: llvm.call @asinh(%arg3)
  %25 = math.asinh %d : f64
  // CHECK: llvm.call @atanh(%arg3)
  %26 = math.atanh %d : f64
  // CHECK: llvm.call @cbrt(%arg3)
  %27 = math.cbrt %d : f64
  // CHECK: llvm.call @erf(%arg3)
  %28 = math.erf %d : f64
  // CHECK: llvm.call @erfc(%arg3)
  %29 = math.erfc %d : f64
  // CHECK: llvm.call @expm1(%arg3)
  %30 = math.expm1 %d : f64
  // CHECK: llvm.call @log1p(%arg3)
  %31 = math.log1p %d : f64
  // CHECK: "llvm.intr.ctlz"(%arg2) <{is_zero_poison = false}>
  %32 = math.ctlz %i : i32
  // CHECK: "llvm.intr.cttz"(%arg2) <{is_zero_poison = false}>
  %33 = math.cttz %i : i32
  // CHECK: "llvm.intr.abs"(%arg2) <{is_int_min_poison = false}>
  %34 = math.absi %i : i32
  // CHECK: llvm.intr.ctpop(%arg2)
  %35 = math.ctpop %i : i32
  // CHECK: llvm.intr.fma(%arg0, %arg1, %arg0) {fastmathFlags = #llvm.fastmath<contract>}
  %36 = math.fma %f, %g, %f fastmath<contract> : f32
  // CHECK: llvm.intr.sqrt(%arg0)
  // CHECK: llvm.fdiv
  %37 = math.rsqrt %f : f32
  // CHECK: llvm.fpext %arg4 : f16 to f32
  // CHECK: llvm.call @erff(
  // CHECK: llvm.fptrunc
  %38 = math.erf %h : f16
  // CHECK: llvm.extractelement %arg5
  // CHECK: llvm.call @cbrt(
  // CHECK: llvm.call @cbrt(
  // CHECK: llvm.insertelement
  %39 = math.cbrt %v : vector<2xf64>
  // CHECK: llvm.fcmp "uno" %arg0, %arg0
  %40 = math.isnan %f : f32
  // CHECK: llvm.fcmp "oeq"
  %41 = math.isinf %f : f32
  // CHECK: llvm.fcmp "olt"
  %42 = math.isfinite %f : f32
  // CHECK: llvm.fcmp "oge"
  // CHECK: llvm.fcmp "olt"
  // CHECK: llvm.and
  %43 = math.isnormal %f : f32
  // CHECK: llvm.sitofp %arg2 : i32 to f64
  // CHECK: llvm.intr.pow(
  // CHECK: llvm.intr.copysign(
  %44 = math.fpowi %f, %i : f32, i32
  // CHECK: llvm.br
  // CHECK: llvm.mul
  // CHECK: llvm.cond_br
  %45 = math.ipowi %i, %i : i32
  // CHECK: llvm.extractelement %arg6
  // CHECK: llvm.cond_br
  // CHECK: llvm.cond_br
  // CHECK: llvm.insertelement
  %46 = math.ipowi %w, %w : vector<2xi8>
  return
}
