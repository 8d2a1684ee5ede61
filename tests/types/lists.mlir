// RUN: mg-opt %s --load-rules=%S/lists.pdl --canonicalize --split-input-file --verify-diagnostics --mlir-print-op-generic | FileCheck %s

// The lengths are not recorded, the results follow the inputs, and a rule cannot build lists that differ.
// CHECK-NOT: operandSegmentSizes
// CHECK: "d.scatter"(%arg1, %arg0, %arg2, %arg1, %arg0) : (f32, i1, index, f32, i1) -> (f32, i1)
// CHECK: drop = -1
// CHECK: drop = 1
func.func @reverse(%a: i1, %b: f32, %at: index) {
  %0:2 = "d.scatter"(%a, %b, %at, %a, %b) : (i1, f32, index, i1, f32) -> (i1, f32)
  "d.use"(%0#0) <{drop = 0}> : (i1) -> ()
  "d.use"(%0#0) <{drop = 1}> : (i1) -> ()
  return
}

// A plain number is the constant of a declared type.
// CHECK: "d.constant"() <{value = 30 : i128}> : () -> !d.zp<42>
// CHECK-NOT: d.mul
func.func @fold() -> !d.zp<42> {
  %a = d.constant 12 : <42>
  %b = d.constant 34 : <42>
  %0 = "d.mul"(%a, %b) : (!d.zp<42>, !d.zp<42>) -> !d.zp<42>
  return %0 : !d.zp<42>
}

// -----
func.func @odd(%a: i1, %at: index) {
  // expected-error @+1 {{has 2 operands, which its variadic ones cannot share equally}}
  %0 = "d.scatter"(%a, %at) : (i1, index) -> i1
  return
}

// -----
func.func @uneven(%a: index) {
  // expected-error @+1 {{needs as many 'updates' as 'inputs', but has 0 and 2}}
  %0:2 = d.scatter [%a, %a], %a, [] : [index, index], []
  return
}

// -----
func.func @results(%a: i1, %at: index) {
  // expected-error @+1 {{result 'results' must have the types `$inputs`}}
  %0 = "d.scatter"(%a, %at, %a) : (i1, index, i1) -> i2
  return
}
