// RUN: cp %S/companion.pdl %T | mg-rules import %S/Drr.td -I %mlir_include -o %T/imported.pdl | mg-opt %s --load-rules=%T/companion.pdl --canonicalize | FileCheck %s
// RUN: mg-rules import %S/Drr.td -I %mlir_include -o %t.pdl | mg-opt %s --load-rules=%t.pdl --drr-rules --mlir-print-debuginfo --mlir-print-local-scope 2>&1 | FileCheck %s --check-prefix=ALONE

// ALONE: 1 rule waits for `Cost`, `IsCheap`: `Own`

// CHECK-LABEL: func @either
// CHECK-NEXT: "r.list"(%arg0, %arg1)
// CHECK-NEXT: "r.list"(%arg0, %arg1)
// CHECK-NEXT: "r.either"(%arg0, %arg1)
func.func @either(%x: i32, %y: i32) -> (i32, i32, i32) {
  %a = "r.a"(%x) : (i32) -> i32
  %0 = "r.either"(%a, %y) : (i32, i32) -> i32
  %1 = "r.either"(%y, %a) : (i32, i32) -> i32
  %2 = "r.either"(%x, %y) : (i32, i32) -> i32
  return %0, %1, %2 : i32, i32, i32
}

// CHECK-LABEL: func @ordered
// CHECK: "r.b"(%arg1)
// CHECK-NEXT: "r.sum"(%arg1, %0)
func.func @ordered(%x: i32, %y: i32) -> (i32, i32) {
  %a = "r.a"(%x) : (i32) -> i32
  %0 = "r.sum"(%a, %y) : (i32, i32) -> i32
  %1 = "r.sum"(%y, %a) : (i32, i32) -> i32
  return %0, %1 : i32, i32
}

// CHECK-LABEL: func @variadic
// CHECK: %1 = "r.join"(%0, %arg0, %arg0)
// CHECK-NEXT: return %arg0, %1
func.func @variadic(%x: i32) -> (i32, i32) {
  %a = "r.a"(%x) : (i32) -> i32
  %0 = "r.join"(%a, %x) : (i32, i32) -> i32
  %1 = "r.join"(%a, %x, %x) : (i32, i32, i32) -> i32
  return %0, %1 : i32, i32
}

// CHECK-LABEL: func @typed
// CHECK-NEXT: "r.c"(%arg0) : (i32) -> i64
// CHECK-NEXT: "r.b"(%0) : (i64) -> f32
// ALONE: "r.c"(%arg0) : (i32) -> i64 loc("argument")
// ALONE-NEXT: "r.b"(%0) : (i64) -> f32 loc("root")
func.func @typed(%x: i32 loc("argument")) -> f32 {
  %0 = "r.widen"(%x) : (i32) -> f32 loc("root")
  return %0 : f32
}

// CHECK-LABEL: func @several
// CHECK-NEXT: "r.emit"(%arg0)
// CHECK-NEXT: "r.a"(%arg0) : (i32) -> i1
// CHECK-NEXT: "r.b"(%arg0) : (i32) -> f32
func.func @several(%x: i32) -> (i1, f32) {
  %0:2 = "r.split"(%x) : (i32) -> (i1, f32)
  return %0#0, %0#1 : i1, f32
}

// CHECK-LABEL: func @second
// CHECK: "r.second"(%0#0)
// CHECK-NEXT: "r.c"(%arg0)
func.func @second(%x: i32) -> (i32, i32) {
  %p:2 = "r.pair"(%x) : (i32) -> (i32, i32)
  %0 = "r.second"(%p#0) : (i32) -> i32
  %1 = "r.second"(%p#1) : (i32) -> i32
  return %0, %1 : i32, i32
}

// CHECK-LABEL: func @benefits
// CHECK-NEXT: "r.a"(%arg0)
// CHECK-NEXT: "r.b"(%arg0) : (i32) -> i8
// CHECK-NEXT: "r.b"(%arg0) : (i32) -> f32
// CHECK-NEXT: "r.c"(%2)
func.func @benefits(%x: i32) -> (i8, i8, i8) {
  %0 = "r.rank"(%x) : (i32) -> i8
  %b = "r.b"(%x) : (i32) -> i32
  %1 = "r.rank"(%b) : (i32) -> i8
  %f = "r.b"(%x) : (i32) -> f32
  %2 = "r.rank"(%f) : (f32) -> i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: func @constraints
// CHECK-NEXT: "r.b"(%arg0)
// CHECK: "r.once"
// CHECK: "r.once"
func.func @constraints(%x: i32) -> (i32, i32, i32, i8) {
  %a = "r.a"(%x) : (i32) -> i32
  %0 = "r.once"(%a) : (i32) -> i32
  %shared = "r.a"(%x) : (i32) -> i32
  %1 = "r.once"(%shared) : (i32) -> i32
  %c = "r.a"(%x) : (i32) -> i32
  %2 = "r.once"(%c) : (i32) -> i8
  return %0, %1, %shared, %2 : i32, i32, i32, i8
}

// CHECK-LABEL: func @attributes
// CHECK: "r.tag"(%arg0) <{n = 2 : i32, note = "kept"}>
// CHECK-NEXT: "r.tag"(%arg0) <{n = 2 : i32}>
// CHECK-NEXT: "r.retag"(%arg0) <{n = 3 : i32}>
// CHECK-NEXT: "r.tag"(%arg0) <{n = 7 : i32, note = "scaled"}>
// CHECK-NEXT: "r.scale"
// CHECK-NEXT: return
func.func @attributes(%x: i32) -> (i32, i32, i32, i32, i32) {
  %seven = arith.constant 7 : i32
  %wide = arith.constant 7 : i64
  %0 = "r.retag"(%x) {n = 1 : i32, note = "kept"} : (i32) -> i32
  %1 = "r.retag"(%x) {n = 1 : i32} : (i32) -> i32
  %2 = "r.retag"(%x) {n = 3 : i32} : (i32) -> i32
  %3 = "r.scale"(%x, %seven) : (i32, i32) -> i32
  %4 = "r.scale"(%x, %wide) : (i32, i64) -> i32
  "r.drop"(%x) : (i32) -> ()
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}

// CHECK-LABEL: func @native
// CHECK-NEXT: "r.tag"(%arg0) <{n = 16 : i32, note = "own"}>
// CHECK-NEXT: "r.own"(%arg1)
// ALONE-LABEL: func @native
// ALONE-NEXT: "r.own"(%arg0)
func.func @native(%x: i16, %y: i64) -> (i16, i64) {
  %0 = "r.own"(%x) : (i16) -> i16
  %1 = "r.own"(%y) : (i64) -> i64
  return %0, %1 : i16, i64
}

// CHECK-LABEL: func @ordered_below_effects
// CHECK: "r.b"(%arg0)
// CHECK: "r.above"
func.func @ordered_below_effects(%x: i32) -> (i32, i32) {
  %a = "r.a"(%x) : (i32) -> i32
  %first = "r.busy"(%a, %x) : (i32, i32) -> i32
  %0 = "r.above"(%first) : (i32) -> i32
  %second = "r.busy"(%x, %a) : (i32, i32) -> i32
  %1 = "r.above"(%second) : (i32) -> i32
  return %0, %1 : i32, i32
}

// CHECK-LABEL: func @either_keeps_its_order
// CHECK: "r.kept"(%0, %1)
// CHECK-NEXT: "r.b"(%arg1)
// CHECK-NEXT: "r.b"(%arg1)
func.func @either_keeps_its_order(%i: i32, %f: f32) -> (i32, i32, i32) {
  %of_int = "r.a"(%i) : (i32) -> i32
  %of_float = "r.a"(%f) : (f32) -> i32
  %0 = "r.kept"(%of_int, %of_float) : (i32, i32) -> i32
  %1 = "r.kept"(%of_float, %of_int) : (i32, i32) -> i32
  %2 = "r.kept"(%i, %of_float) : (i32, i32) -> i32
  return %0, %1, %2 : i32, i32, i32
}

// CHECK-LABEL: func @tie
// CHECK-NEXT: "r.c"
func.func @tie(%x: f32) -> f32 {
  %0 = "r.tie"(%x) : (f32) -> f32
  return %0 : f32
}

// CHECK-LABEL: func @exact_attributes
// CHECK-NEXT: "r.lazy"
// CHECK-NEXT: "r.tag"(%arg0) <{n = 4 : i32, note = "lazy"}>
// CHECK-NEXT: "r.holds"
// CHECK-NEXT: "r.b"
func.func @exact_attributes(%x: i32) -> (i32, i32, i32, i32) {
  %0 = "r.lazy"(%x) : (i32) -> i32
  %1 = "r.lazy"(%x) {n = 4 : i32} : (i32) -> i32
  %2 = "r.holds"(%x) {n = 1.0 : f64} : (i32) -> i32
  %3 = "r.holds"(%x) {n = 1.0 : f32} : (i32) -> i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}
