// RUN: mg-opt %s --convert-arith-to-llvm | FileCheck %s
// RUN: mg-opt %s --convert-to-llvm | mlir-opt
// RUN: mg-opt %s --emit=llvm | llvm-as --disable-output

// Every `arith` op, and the flags that carry over.

// CHECK-LABEL: func.func @ops
func.func @ops(%i: i32, %j: i32, %f: f32, %g: f32, %c: i1, %n: index, %v: vector<2xf32>) {
  // CHECK: llvm.mlir.constant(7 : i64) : i64
  %0 = arith.constant 7 : index
  // CHECK: llvm.mlir.constant(dense<1.500000e+00> : vector<2xf32>)
  %1 = arith.constant dense<1.5> : vector<2xf32>
  // CHECK: llvm.add %arg0, %arg1 : i32
  %2 = arith.addi %i, %j : i32
  // CHECK: llvm.sub %arg0, %arg1 : i32
  %3 = arith.subi %i, %j : i32
  // CHECK: llvm.mul %arg0, %arg1 : i32
  %4 = arith.muli %i, %j : i32
  // CHECK: llvm.sdiv %arg0, %arg1 : i32
  %5 = arith.divsi %i, %j : i32
  // CHECK: llvm.udiv %arg0, %arg1 : i32
  %6 = arith.divui %i, %j : i32
  // CHECK: llvm.srem %arg0, %arg1 : i32
  %7 = arith.remsi %i, %j : i32
  // CHECK: llvm.urem %arg0, %arg1 : i32
  %8 = arith.remui %i, %j : i32
  // CHECK: llvm.and %arg0, %arg1 : i32
  %9 = arith.andi %i, %j : i32
  // CHECK: llvm.or %arg0, %arg1 : i32
  %10 = arith.ori %i, %j : i32
  // CHECK: llvm.xor %arg0, %arg1 : i32
  %11 = arith.xori %i, %j : i32
  // CHECK: llvm.shl %arg0, %arg1 : i32
  %12 = arith.shli %i, %j : i32
  // CHECK: llvm.ashr %arg0, %arg1 : i32
  %13 = arith.shrsi %i, %j : i32
  // CHECK: llvm.lshr %arg0, %arg1 : i32
  %14 = arith.shrui %i, %j : i32
  // CHECK: llvm.intr.smax(%arg0, %arg1)
  %15 = arith.maxsi %i, %j : i32
  // CHECK: llvm.intr.umax(%arg0, %arg1)
  %16 = arith.maxui %i, %j : i32
  // CHECK: llvm.intr.smin(%arg0, %arg1)
  %17 = arith.minsi %i, %j : i32
  // CHECK: llvm.intr.umin(%arg0, %arg1)
  %18 = arith.minui %i, %j : i32
  // CHECK: llvm.fadd %arg2, %arg3 : f32
  %19 = arith.addf %f, %g : f32
  // CHECK: llvm.fsub %arg2, %arg3 : f32
  %20 = arith.subf %f, %g : f32
  // CHECK: llvm.fmul %arg2, %arg3 : f32
  %21 = arith.mulf %f, %g : f32
  // CHECK: llvm.fdiv %arg2, %arg3 : f32
  %22 = arith.divf %f, %g : f32
  // CHECK: llvm.frem %arg2, %arg3 : f32
  %23 = arith.remf %f, %g : f32
  // CHECK: llvm.intr.maximum(%arg2, %arg3)
  %24 = arith.maximumf %f, %g : f32
  // CHECK: llvm.intr.minimum(%arg2, %arg3)
  %25 = arith.minimumf %f, %g : f32
  // CHECK: llvm.intr.maxnum(%arg2, %arg3)
  %26 = arith.maxnumf %f, %g : f32
  // CHECK: llvm.intr.minnum(%arg2, %arg3)
  %27 = arith.minnumf %f, %g : f32
  // CHECK: llvm.sext %arg0 : i32 to i64
  %28 = arith.extsi %i : i32 to i64
  // CHECK: llvm.zext %arg0 : i32 to i64
  %29 = arith.extui %i : i32 to i64
  // CHECK: llvm.sitofp %arg0 : i32 to f32
  %30 = arith.sitofp %i : i32 to f32
  // CHECK: llvm.uitofp %arg0 : i32 to f32
  %31 = arith.uitofp %i : i32 to f32
  // CHECK: llvm.bitcast %arg0 : i32 to f32
  %32 = arith.bitcast %i : i32 to f32
  // CHECK: llvm.fptosi %arg2 : f32 to i8
  %33 = arith.fptosi %f : f32 to i8
  // CHECK: llvm.fptoui %arg2 : f32 to i8
  %34 = arith.fptoui %f : f32 to i8
  // CHECK: llvm.add %arg0, %arg1 overflow<nsw>
  %35 = arith.addi %i, %j overflow<nsw> : i32
  // CHECK: llvm.udiv exact %arg0, %arg1
  %36 = arith.divui %i, %j exact : i32
  // CHECK: llvm.trunc %arg0 overflow<nuw> : i32 to i8
  %37 = arith.trunci %i overflow<nuw> : i32 to i8
  // CHECK: llvm.fmul %arg6, %arg6 {fastmathFlags = #llvm.fastmath<nnan, reassoc>}
  %38 = arith.mulf %v, %v fastmath<nnan,reassoc> : vector<2xf32>
  // CHECK: llvm.fneg %arg2 {fastmathFlags = #llvm.fastmath<fast>}
  %39 = arith.negf %f fastmath<fast> : f32
  // CHECK: llvm.icmp "ule" %arg0, %arg1
  %40 = arith.cmpi ule, %i, %j : i32
  // CHECK: llvm.fcmp "une" %arg2, %arg3
  %41 = arith.cmpf une, %f, %g : f32
  // CHECK: llvm.select %arg4, %arg0, %arg1
  %42 = arith.select %c, %i, %j : i32
  // CHECK: llvm.fpext %arg2 : f32 to f64
  %43 = arith.extf %f : f32 to f64
  // CHECK: llvm.fptrunc %arg2 : f32 to f16
  %44 = arith.truncf %f : f32 to f16
  // CHECK: llvm.fptrunc %arg2 : f32 to bf16
  // CHECK: llvm.fcmp "ogt"
  // CHECK: llvm.select
  %45 = arith.truncf %f toward_zero : f32 to bf16
  // CHECK: llvm.sext %arg0 : i32 to i64
  %46 = arith.index_cast %i : i32 to index
  // CHECK: llvm.zext %arg0 : i32 to i64
  %47 = arith.index_castui %i : i32 to index
  // CHECK: llvm.trunc {{.*}} : i64 to i8
  %48 = arith.index_cast %n : index to i8
  // CHECK: llvm.sdiv %arg0, %arg1
  // CHECK: llvm.icmp "eq" {{.*}} : i1
  // CHECK: llvm.select
  %49 = arith.ceildivsi %i, %j : i32
  // CHECK: llvm.sdiv %arg0, %arg1
  // CHECK: llvm.icmp "ne" {{.*}} : i1
  // CHECK: llvm.select
  %50 = arith.floordivsi %i, %j : i32
  // CHECK: llvm.udiv %arg0, %arg1
  // CHECK: llvm.urem %arg0, %arg1
  // CHECK: llvm.add
  %51 = arith.ceildivui %i, %j : i32
  // CHECK: [[SUM:%[0-9]+]] = llvm.add %arg0, %arg1
  // CHECK: llvm.icmp "ult" [[SUM]], %arg0
  %52:2 = arith.addui_extended %i, %j : i32, i1
  // CHECK: llvm.sext %arg1 : i32 to i64
  // CHECK: llvm.mul {{.*}} : i64
  // CHECK: llvm.lshr
  %53:2 = arith.mulsi_extended %i, %j : i32
  // CHECK: llvm.zext %arg1 : i32 to i64
  // CHECK: llvm.mul {{.*}} : i64
  // CHECK: llvm.lshr
  %54:2 = arith.mului_extended %i, %j : i32
  return
}
