// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s

// Each syntax of `arith`.

func.func @ops(%i: i32, %f: f32, %c: i1, %n: index, %v: vector<2xf32>, %m: vector<2xi1>, %t: tensor<?xi8>) {
  %0 = arith.addi %t, %t overflow<nuw, nsw> : tensor<?xi8>
  %1 = arith.shli %n, %n overflow<none> {note} : index
  %2 = arith.divsi %i, %i exact : i32
  %3 = arith.shrui %i, %i : i32
  %4 = arith.floordivsi %i, %i : i32
  %5 = arith.maxui %i, %i : i32
  %6:2 = arith.addui_extended %i, %i : i32, i1
  %7:2 = arith.mulsi_extended %i, %i : i32
  %8 = arith.addf %f, %f fastmath<reassoc,nnan,ninf,nsz,arcp,contract,afn> : f32
  %9 = arith.minnumf %v, %v fastmath<nsz, nnan> : vector<2xf32>
  %10 = arith.negf %f : f32
  %11 = arith.cmpi "ule", %i, %i : i32
  %12 = arith.cmpf une, %v, %v fastmath<ninf> : vector<2xf32>
  %13 = arith.select %c, %i, %i : i1, i32
  %14 = arith.select %m, %v, %v : vector<2xi1>, vector<2xf32>
  %15 = arith.extsi %t : tensor<?xi8> to tensor<?xi64>
  %16 = arith.trunci %i overflow<nsw> : i32 to i8
  %17 = arith.extf %f fastmath<contract> : f32 to f64
  %18 = arith.truncf %f toward_zero fastmath<fast> : f32 to bf16
  %19 = arith.uitofp %i : i32 to f16
  %20 = arith.fptosi %f : f32 to i8
  %21 = arith.index_castui %n : index to i1
  %22 = arith.bitcast %f : f32 to i32
  return
}

// CHECK:      module {
// CHECK-NEXT:   func.func @ops(%arg0: i32, %arg1: f32, %arg2: i1, %arg3: index, %arg4: vector<2xf32>, %arg5: vector<2xi1>, %arg6: tensor<?xi8>) {
// CHECK-NEXT:     %0 = arith.addi %arg6, %arg6 overflow<nsw, nuw> : tensor<?xi8>
// CHECK-NEXT:     %1 = arith.shli %arg3, %arg3 {note} : index
// CHECK-NEXT:     %2 = arith.divsi %arg0, %arg0 exact : i32
// CHECK-NEXT:     %3 = arith.shrui %arg0, %arg0 : i32
// CHECK-NEXT:     %4 = arith.floordivsi %arg0, %arg0 : i32
// CHECK-NEXT:     %5 = arith.maxui %arg0, %arg0 : i32
// CHECK-NEXT:     %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
// CHECK-NEXT:     %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
// CHECK-NEXT:     %6 = arith.addf %arg1, %arg1 fastmath<fast> : f32
// CHECK-NEXT:     %7 = arith.minnumf %arg4, %arg4 fastmath<nnan,nsz> : vector<2xf32>
// CHECK-NEXT:     %8 = arith.negf %arg1 : f32
// CHECK-NEXT:     %9 = arith.cmpi ule, %arg0, %arg0 : i32
// CHECK-NEXT:     %10 = arith.cmpf une, %arg4, %arg4 fastmath<ninf> : vector<2xf32>
// CHECK-NEXT:     %11 = arith.select %arg2, %arg0, %arg0 : i32
// CHECK-NEXT:     %12 = arith.select %arg5, %arg4, %arg4 : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:     %13 = arith.extsi %arg6 : tensor<?xi8> to tensor<?xi64>
// CHECK-NEXT:     %14 = arith.trunci %arg0 overflow<nsw> : i32 to i8
// CHECK-NEXT:     %15 = arith.extf %arg1 fastmath<contract> : f32 to f64
// CHECK-NEXT:     %16 = arith.truncf %arg1 toward_zero fastmath<fast> : f32 to bf16
// CHECK-NEXT:     %17 = arith.uitofp %arg0 : i32 to f16
// CHECK-NEXT:     %18 = arith.fptosi %arg1 : f32 to i8
// CHECK-NEXT:     %19 = arith.index_castui %arg3 : index to i1
// CHECK-NEXT:     %20 = arith.bitcast %arg1 : f32 to i32
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }
