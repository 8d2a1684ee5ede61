// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s

// Each syntax of `llvm`.

llvm.mlir.global internal constant @text("hi\00")
llvm.mlir.global @count(3 : i32) : i32
llvm.mlir.global private unnamed_addr @built() : i64 {
  %0 = llvm.mlir.zero : i64
  llvm.return %0 : i64
}
llvm.func @format(!llvm.ptr {llvm.noundef}, ...) -> i32
llvm.func weak hidden fastcc @ops(%i: i32, %f: f32, %v: vector<2xf32>) -> i32 {
  %k = llvm.mlir.constant(dense<[1.0, 2.0]> : vector<2xf32>) : vector<2xf32>
  %s = llvm.mlir.poison : !llvm.struct<(i32, array<2 x f32>)>
  %u = llvm.mlir.undef : i8
  %p = llvm.mlir.addressof @text : !llvm.ptr
  %0 = llvm.add %i, %i overflow<nsw, nuw> : i32
  %1 = llvm.udiv exact %i, %i : i32
  %2 = llvm.or disjoint %i, %i : i32
  %3 = llvm.icmp "ne" %p, %p : !llvm.ptr
  %4 = llvm.fmul %v, %k {fastmathFlags = #llvm.fastmath<nsz, nnan>} : vector<2xf32>
  %5 = llvm.fneg %f : f32
  %6 = llvm.fcmp "_true" %f, %f : f32
  %7 = llvm.select %3, %f, %5 : i1, f32
  %8 = llvm.zext nneg %i : i32 to i64
  %9 = llvm.trunc %i overflow<nuw> : i32 to i8
  %10 = llvm.bitcast %v : vector<2xf32> to i64
  %11 = llvm.insertvalue %f, %s[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
  %12 = llvm.extractvalue %11[1] : !llvm.struct<(i32, array<2 x f32>)>
  %13 = llvm.extractelement %v[%i : i32] : vector<2xf32>
  %14 = llvm.insertelement %f, %v[%u : i8] : vector<2xf32>
  %15 = "llvm.intr.abs"(%i) <{is_int_min_poison = false}> : (i32) -> i32
  %16 = llvm.intr.umin(%i, %i) : (i32, i32) -> i32
  %17 = llvm.intr.sqrt(%f) : (f32) -> f32
  %18 = llvm.intr.fma(%f, %f, %f) : (f32, f32, f32) -> f32
  %19 = llvm.call @format(%p, %i) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  %20 = llvm.call fastcc tail @ops(%i, %f, %v) : (i32, f32, vector<2xf32>) -> i32
  llvm.call %p(%i) : !llvm.ptr, (i32) -> ()
  llvm.cond_br %3 weights([1, 2]), ^a, ^b(%i : i32)
^a:
  llvm.switch %i : i32, ^c [1: ^b(%0 : i32), -2: ^d]
^b(%r: i32):
  llvm.return %r : i32
^c:
  llvm.br ^d
^d:
  llvm.unreachable
}

// CHECK:      module {
// CHECK-NEXT:   llvm.mlir.global internal constant @text("hi\00") {addr_space = 0 : i32}
// CHECK-NEXT:   llvm.mlir.global external @count(3 : i32) {addr_space = 0 : i32} : i32
// CHECK-NEXT:   llvm.mlir.global private unnamed_addr @built() {addr_space = 0 : i32} : i64 {
// CHECK-NEXT:     %0 = llvm.mlir.zero : i64
// CHECK-NEXT:     llvm.return %0 : i64
// CHECK-NEXT:   }
// CHECK-NEXT:   llvm.func @format(!llvm.ptr {llvm.noundef}, ...) -> i32
// CHECK-NEXT:   llvm.func weak hidden fastcc @ops(%arg0: i32, %arg1: f32, %arg2: vector<2xf32>) -> i32 {
// CHECK-NEXT:     %0 = llvm.mlir.constant(dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>) : vector<2xf32>
// CHECK-NEXT:     %1 = llvm.mlir.poison : !llvm.struct<(i32, array<2 x f32>)>
// CHECK-NEXT:     %2 = llvm.mlir.undef : i8
// CHECK-NEXT:     %3 = llvm.mlir.addressof @text : !llvm.ptr
// CHECK-NEXT:     %4 = llvm.add %arg0, %arg0 overflow<nsw, nuw> : i32
// CHECK-NEXT:     %5 = llvm.udiv exact %arg0, %arg0 : i32
// CHECK-NEXT:     %6 = llvm.or disjoint %arg0, %arg0 : i32
// CHECK-NEXT:     %7 = llvm.icmp "ne" %3, %3 : !llvm.ptr
// CHECK-NEXT:     %8 = llvm.fmul %arg2, %0 {fastmathFlags = #llvm.fastmath<nnan, nsz>} : vector<2xf32>
// CHECK-NEXT:     %9 = llvm.fneg %arg1 : f32
// CHECK-NEXT:     %10 = llvm.fcmp "_true" %arg1, %arg1 : f32
// CHECK-NEXT:     %11 = llvm.select %7, %arg1, %9 : i1, f32
// CHECK-NEXT:     %12 = llvm.zext nneg %arg0 : i32 to i64
// CHECK-NEXT:     %13 = llvm.trunc %arg0 overflow<nuw> : i32 to i8
// CHECK-NEXT:     %14 = llvm.bitcast %arg2 : vector<2xf32> to i64
// CHECK-NEXT:     %15 = llvm.insertvalue %arg1, %1[1, 0] : !llvm.struct<(i32, array<2 x f32>)> 
// CHECK-NEXT:     %16 = llvm.extractvalue %15[1] : !llvm.struct<(i32, array<2 x f32>)> 
// CHECK-NEXT:     %17 = llvm.extractelement %arg2[%arg0 : i32] : vector<2xf32>
// CHECK-NEXT:     %18 = llvm.insertelement %arg1, %arg2[%2 : i8] : vector<2xf32>
// CHECK-NEXT:     %19 = "llvm.intr.abs"(%arg0) <{is_int_min_poison = false}> : (i32) -> i32
// CHECK-NEXT:     %20 = llvm.intr.umin(%arg0, %arg0) : (i32, i32) -> i32
// CHECK-NEXT:     %21 = llvm.intr.sqrt(%arg1) : (f32) -> f32
// CHECK-NEXT:     %22 = llvm.intr.fma(%arg1, %arg1, %arg1) : (f32, f32, f32) -> f32
// CHECK-NEXT:     %23 = llvm.call @format(%3, %arg0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
// CHECK-NEXT:     %24 = llvm.call fastcc tail @ops(%arg0, %arg1, %arg2) : (i32, f32, vector<2xf32>) -> i32
// CHECK-NEXT:     llvm.call %3(%arg0) : !llvm.ptr, (i32) -> ()
// CHECK-NEXT:     llvm.cond_br %7 weights([1, 2]), ^bb1, ^bb2(%arg0 : i32)
// CHECK-NEXT:   ^bb1:  // pred: ^bb0
// CHECK-NEXT:     llvm.switch %arg0 : i32, ^bb3 [
// CHECK-NEXT:       1: ^bb2(%4 : i32),
// CHECK-NEXT:       -2: ^bb4
// CHECK-NEXT:     ]
// CHECK-NEXT:   ^bb2(%25: i32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:     llvm.return %25 : i32
// CHECK-NEXT:   ^bb3:  // pred: ^bb1
// CHECK-NEXT:     llvm.br ^bb4
// CHECK-NEXT:   ^bb4:  // 2 preds: ^bb1, ^bb3
// CHECK-NEXT:     llvm.unreachable
// CHECK-NEXT:   }
// CHECK-NEXT: }
