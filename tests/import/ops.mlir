// RUN: mg-rules import %S/Ops.td -I %mlir_include -o %t.pdl | mg-opt %s --load-rules=%t.pdl --split-input-file --verify-diagnostics | FileCheck %s
// RUN: mg-rules import %S/Ops.td -I %mlir_include -o %t.pdl | mg-opt %s --load-rules=%t.pdl --split-input-file --verify-diagnostics --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// RUN: mg-rules import %S/Ops.td -I %mlir_include -o %t.pdl | mg-opt %s --load-rules=%t.pdl --split-input-file --verify-diagnostics --canonicalize | FileCheck %s --check-prefix=DEAD

// CHECK-LABEL: func @text
// DEAD-LABEL: func @text
// DEAD-NEXT: lab.poke
// DEAD-NEXT: "lab.odd"
func.func @text(%x: i32, %v: vector<4xf32>, %box: !lab.box<f32, 3>, %i: index, %c: i1, %s: !lab.sealed<{a b}>) {
  // CHECK-NEXT: lab.shift right %arg0 by 2 exact hints <hot|cold> tile {rows = 4} attributes {a = #lab.empty<>} : i32
  // GENERIC: <{by = 2 : i32, exact, hints = #lab.hints<hot|cold>, side = 1 : i32, tile = #lab<tile{rows = 4}>}>
  %0 = lab.shift right %x by 2 tile {rows = 4} hints #lab.hints<hot|cold> exact attributes {a = #lab.empty<>} : i32
  // CHECK-NEXT: lab.test %arg1 : vector<4xf32>
  // GENERIC-NEXT: (vector<4xf32>) -> vector<4xi1>
  %1 = lab.test %v : vector<4xf32>
  // CHECK-NEXT: lab.load %arg2[%arg3, 7] if %arg4 : <f32, 3>
  // GENERIC-NEXT: <{operandSegmentSizes = array<i32: 1, 1, 1>, static_at = array<i64: -9223372036854775808, 7>}> : (!lab.box<f32, 3>, index, i1) -> f32
  %2 = lab.load %box[%i, 7] if %c : !lab.box<f32, 3>
  // CHECK-NEXT: lab.poke %arg5 : <{a b}>
  // GENERIC-NEXT: (!lab.sealed<{a b}>) -> !lab.shape
  %3 = lab.poke %s : <{a b}>
  // CHECK-NEXT: "lab.widen"(%arg0) : (i32) -> i64
  %4 = "lab.widen"(%x) : (i32) -> i64
  // CHECK-NEXT: "lab.odd"(%arg0) <{name = "n"}> : (i32) -> ()
  "lab.odd"(%x) {name = "n"} : (i32) -> ()
  // CHECK-NEXT: lab.sizes %arg0 {{\[\[}}4], %arg3, [%arg3], 2] : i32{{$}}
  // GENERIC: scalable = array<i1: true, false, true, false>
  lab.sizes %x [[4], %i, [%i], 2] : i32
  // CHECK-NEXT: lab.sizes %arg0 [] : (i32) -> f32
  %5 = lab.sizes %x [] : (i32) -> f32
  // CHECK-NEXT: lab.scope {
  // CHECK-NEXT: }
  // GENERIC: "lab.end"
  lab.scope {}
  return
}

// CHECK: lab.kernel private @k(%arg0: i32 {lab.hot}) -> i32 {
// CHECK-NEXT: "lab.jump"(%arg0)[^bb1] : (i32) -> ()
lab.kernel private @k(%x: i32 {lab.hot}) -> i32 {
  "lab.jump"(%x)[^next] : (i32) -> ()
^next(%y: i32):
  lab.end %y : i32
}

// -----

func.func @confined(%x: i32) {
  // expected-error @+1 {{'by' is 32-bit signless integer attribute whose value is positive}}
  %0 = lab.shift left %x by 0 : i32
  return
}

// -----

func.func @constrained(%x: f32) {
  // expected-error @+1 {{signless-integer}}
  %0 = lab.shift left %x by 1 : f32
  return
}

// -----

func.func @related(%box: !lab.box<f32>) {
  // expected-error @+1 {{'f32'}}
  %0 = "lab.load"(%box) {operandSegmentSizes = array<i32: 1, 0, 0>, static_at = array<i64>} : (!lab.box<f32>) -> i32
  return
}

// -----

func.func @parent() {
  // expected-error @+1 {{lab.scope}}
  lab.end
}

// -----

func.func @waiting(%x: i32) {
  // expected-error @+2 {{'lab.widen' has no custom form}}
  // expected-note @+1 {{companion}}
  %0 = lab.widen %x : i32
  return
}
