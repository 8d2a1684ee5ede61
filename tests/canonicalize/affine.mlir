// RUN: mg-opt %s --canonicalize | FileCheck %s
// RUN: mg-opt %s --canonicalize | mlir-opt

// The rules of affine.pdl.

// CHECK: #map = affine_map<(d0) -> (d0 * 2 + 1)>
// CHECK: #map1 = affine_map<(d0) -> (d0 - (d0 ceildiv 4) * 4)>
// CHECK: #map2 = affine_map<() -> (3 floordiv 0)>
// CHECK: #map3 = affine_map<() -> (9223372036854775807 * 4)>
// CHECK: #map4 = affine_map<(d0) -> (d0 + 5, 8)>
// CHECK: #map5 = affine_map<(d0, d1) -> (d0 + 5, 8, d1)>
// CHECK: #map6 = affine_map<(d0, d1) -> (d0, d1)>
// CHECK: #map7 = affine_map<(d0) -> (d0 * 3)>
// CHECK: #map8 = affine_map<()[s0] -> (s0 * 2)>
// CHECK: #set = affine_set<(d0) : (d0 - 7 == 0)>
// CHECK: #set1 = affine_set<()[s0] : (s0 >= 0)>

func.func private @use(index)

// CHECK-LABEL: @apply(
// CHECK-NEXT: %c-74 = arith.constant -74 : index
// CHECK-NEXT: %0 = affine.apply #map(%arg0)
// CHECK-NEXT: %1 = affine.apply #map1(%arg0)
// CHECK-NEXT: return %c-74, %arg0, %0, %1 : index, index, index, index
func.func @apply(%x: index, %y: index) -> (index, index, index, index) {
  %c7 = arith.constant -7 : index
  %0 = affine.apply affine_map<(d0) -> (d0 floordiv 2 + d0 mod 5 * 10 + d0 ceildiv 4 * 100)>(%c7)
  %1 = affine.apply affine_map<(d0)[s0] -> (d0 + s0 * 2)>(%x)[%y]
  %2 = affine.apply affine_map<(d0, d1) -> (d0 - d1 * 2)>(%1, %y)
  %3 = affine.apply affine_map<(d0, d1, d2) -> (d0 + d2 + 1)>(%x, %y, %x)
  %4 = affine.apply affine_map<(d0) -> (d0 - (d0 ceildiv 4) * 4)>(%x)
  return %0, %2, %3, %4 : index, index, index, index
}

// Neither a division by zero nor an overflow has a value.
// CHECK-LABEL: @no_value(
// CHECK-NEXT: %0 = affine.apply #map2()
// CHECK-NEXT: %1 = affine.apply #map3()
// CHECK-NEXT: return %0, %1 : index, index
func.func @no_value() -> (index, index) {
  %c0 = arith.constant 0 : index
  %big = arith.constant 9223372036854775807 : index
  %0 = affine.apply affine_map<()[s0] -> (3 floordiv s0)>()[%c0]
  %1 = affine.apply affine_map<(d0) -> (d0 * 4)>(%big)
  return %0, %1 : index, index
}

// CHECK-LABEL: @extremes(
// CHECK-NEXT: %0 = affine.max #map4(%arg0)
// CHECK-NEXT: %1 = affine.max #map5(%arg0, %arg1)
// CHECK-NEXT: %2 = affine.min #map6(%0, %arg1)
// CHECK-NEXT: return %arg0, %0, %1, %2 : index, index, index, index
func.func @extremes(%x: index, %y: index) -> (index, index, index, index) {
  %0 = affine.min affine_map<(d0) -> (d0 + 1, d0, d0 + 5)>(%x)
  %1 = affine.max affine_map<(d0) -> (d0 + 1, 3, d0 + 5, 8)>(%x)
  %2 = affine.max affine_map<(d0, d1) -> (d0, d1)>(%1, %y)
  %3 = affine.min affine_map<(d0, d1) -> (d0, d1)>(%1, %y)
  return %0, %1, %2, %3 : index, index, index, index
}

// CHECK-LABEL: @accesses(
// CHECK-NEXT: affine.for %arg2 = 0 to 8 step 2 {
// CHECK-NEXT: %0 = affine.load %arg0[%arg2 + symbol(%arg1), 3] : memref<?x?xf32>
// CHECK-NEXT: affine.store %0, %arg0[0, %arg2 mod 4] : memref<?x?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @accesses(%m: memref<?x?xf32>, %n: index) {
  %c3 = arith.constant 3 : index
  affine.for %i = 0 to 8 step 2 {
    %next = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%n]
    %x = affine.load %m[%next, %c3] : memref<?x?xf32>
    affine.store %x, %m[%i floordiv 8 + %i mod 2, %i mod 4] : memref<?x?xf32>
  }
  return
}

// The variable of a loop cannot be a symbol, though the value that it replaces was one.
// CHECK-LABEL: @counter_stays_a_dimension(
// CHECK-NEXT: affine.for %arg1 = 0 to %arg0 {
// CHECK-NEXT: affine.for %arg2 = 0 to %arg0 {
// CHECK-NEXT: %0 = affine.apply #map7(%arg1)
// CHECK-NEXT: func.call @use(%0) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @counter_stays_a_dimension(%n: index) {
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n iter_args(%same = %i) -> index {
      %x = affine.apply affine_map<()[s0] -> (s0 * 3)>()[%same]
      func.call @use(%x) : (index) -> ()
      affine.yield %same : index
    }
  }
  return
}

// CHECK-LABEL: @bounds(
// CHECK-NEXT: affine.for %arg1 = 2 to #map8()[%arg0] {
// CHECK-NEXT: func.call @use(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: affine.parallel (%arg1) = (2) to (symbol(%arg0) * 2) {
// CHECK-NEXT: func.call @use(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @bounds(%n: index) {
  %c2 = arith.constant 2 : index
  %end = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%n]
  affine.for %i = max affine_map<()[s0] -> (s0, 1)>()[%c2] to %end {
    func.call @use(%i) : (index) -> ()
  }
  affine.parallel (%i) = (%c2) to (symbol(%end)) {
    func.call @use(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: @trips(
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: call @use(%c4) : (index) -> ()
// CHECK-NEXT: affine.for %arg1 = 4 to 9 step 4 {
// CHECK-NEXT: func.call @use(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @trips(%n: index) {
  affine.for %i = 6 to 6 { func.call @use(%i) : (index) -> () }
  affine.for %i = %n to %n { func.call @use(%i) : (index) -> () }
  affine.for %i = 4 to 8 step 4 { func.call @use(%i) : (index) -> () }
  affine.for %i = 4 to 9 step 4 { func.call @use(%i) : (index) -> () }
  return
}

// The second loop may not run.
// CHECK-LABEL: @carried(
// CHECK-NEXT: %0 = affine.for %arg3 = 0 to %arg0 iter_args(%arg4 = %arg1) -> (i32) {
// CHECK-NEXT: affine.yield %arg2 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return %arg2, %0, %arg1 : i32, i32, i32
func.func @carried(%n: index, %x: i32, %y: i32) -> (i32, i32, i32) {
  %0 = affine.for %i = 0 to 9 iter_args(%a = %x) -> i32 { affine.yield %y : i32 }
  %1:2 = affine.for %i = 0 to %n iter_args(%a = %x, %same = %x) -> (i32, i32) { affine.yield %y, %same : i32, i32 }
  return %0, %1#0, %1#1 : i32, i32, i32
}

// CHECK-LABEL: @conditions(
// CHECK-NEXT: affine.for %arg1 = 0 to 8 {
// CHECK-NEXT: func.call @use(%arg0) : (index) -> ()
// CHECK-NEXT: affine.if #set(%arg1) {
// CHECK-NEXT: func.call @use(%arg1) : (index) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: return
func.func @conditions(%n: index) {
  affine.for %i = 0 to 8 {
    affine.if affine_set<(d0) : (d0 >= 0)>(%i) { func.call @use(%n) : (index) -> () }
    affine.if affine_set<(d0)[s0] : (s0 >= 0, d0 - 8 == 0)>(%i)[%n] { func.call @use(%n) : (index) -> () }
    affine.if affine_set<(d0)[s0] : (7 - d0 >= 0, d0 - 7 == 0)>(%i)[%n] { func.call @use(%i) : (index) -> () } else {}
  }
  return
}

// CHECK-LABEL: @if_yields_less(
// CHECK-NEXT: %0 = affine.if #set1()[%arg0] -> i32 {
// CHECK-NEXT: affine.yield %arg2 : i32
// CHECK-NEXT: } else {
// CHECK-NEXT: affine.yield %arg1 : i32
// CHECK-NEXT: }
// CHECK-NEXT: return %arg1, %0 : i32, i32
func.func @if_yields_less(%n: index, %x: i32, %y: i32) -> (i32, i32) {
  %r:3 = affine.if affine_set<()[s0] : (s0 >= 0)>()[%n] -> (i32, i32, i32) {
    affine.yield %x, %x, %y : i32, i32, i32
  } else {
    affine.yield %x, %y, %x : i32, i32, i32
  }
  return %r#0, %r#2 : i32, i32
}
