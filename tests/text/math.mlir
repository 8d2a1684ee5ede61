// RUN: mg-opt %s | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | mg-opt | FileCheck %s

// Each syntax of `math`.

func.func @ops(%i: i32, %f: f32, %c: i1, %n: index, %v: vector<2xf32>, %m: vector<2xi1>) {
  %0 = math.ctlz %i : i32
  %1 = math.ipowi %i, %i : i32
  %2 = math.log1p %v fastmath<afn> : vector<2xf32>
  %3 = math.atan2 %f, %f : f32
  %4 = math.fma %f, %f, %f fastmath<contract> : f32
  %5 = math.isnormal %v : vector<2xf32>
  %6 = math.fpowi %f, %i fastmath<fast> : f32, i32
  return
}

// CHECK:      module {
// CHECK-NEXT:   func.func @ops(%arg0: i32, %arg1: f32, %arg2: i1, %arg3: index, %arg4: vector<2xf32>, %arg5: vector<2xi1>) {
// CHECK-NEXT:     %0 = math.ctlz %arg0 : i32
// CHECK-NEXT:     %1 = math.ipowi %arg0, %arg0 : i32
// CHECK-NEXT:     %2 = math.log1p %arg4 fastmath<afn> : vector<2xf32>
// CHECK-NEXT:     %3 = math.atan2 %arg1, %arg1 : f32
// CHECK-NEXT:     %4 = math.fma %arg1, %arg1, %arg1 fastmath<contract> : f32
// CHECK-NEXT:     %5 = math.isnormal %arg4 : vector<2xf32>
// CHECK-NEXT:     %6 = math.fpowi %arg1, %arg0 fastmath<fast> : f32, i32
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }
