// RUN: mg-opt %s --canonicalize | FileCheck %s

// The rules of index.pdl.

// CHECK-LABEL: @identity(
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %idx2 = index.constant 2
// CHECK-NEXT: %0 = index.sub %idx0, %arg0
// CHECK-NEXT: %1 = index.mul %arg0, %idx2
// CHECK-NEXT: return %arg0, %arg0, %arg0, %idx0, %0, %1 :
func.func @identity(%i: index) -> (index, index, index, index, index, index) {
  %c0 = index.constant 0
  %0 = index.add %i, %c0
  %c1 = arith.constant 0 : index
  %1 = index.sub %i, %c1
  %c2 = index.constant 1
  %2 = index.mul %c2, %i
  %3 = index.mul %i, %c0
  %4 = index.sub %c0, %i
  %c3 = index.constant 2
  %5 = index.mul %i, %c3
  return %0, %1, %2, %3, %4, %5 : index, index, index, index, index, index
}

// CHECK-LABEL: @gather_constants(
// CHECK-NEXT: %idx6 = index.constant 6
// CHECK-NEXT: %idx7 = index.constant 7
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx4 = index.constant 4
// CHECK-NEXT: %0 = index.add %arg0, %idx7
// CHECK-NEXT: %1 = index.xor %arg0, %idx6
// CHECK-NEXT: %2 = index.minu %arg0, %idx3
// CHECK-NEXT: %3 = index.add %arg0, %arg1
// CHECK-NEXT: %4 = index.add %3, %idx4
// CHECK-NEXT: return %0, %1, %2, %4 :
func.func @gather_constants(%i: index, %j: index) -> (index, index, index, index) {
  %c0 = index.constant 3
  %0 = index.add %i, %c0
  %c1 = index.constant 4
  %1 = index.add %0, %c1
  %2 = index.xor %i, %c0
  %c2 = index.constant 5
  %3 = index.xor %2, %c2
  %4 = index.minu %i, %c0
  %5 = index.minu %4, %c1
  %6 = index.add %i, %j
  %7 = index.add %6, %c1
  return %1, %3, %5, %7 : index, index, index, index
}

// CHECK-LABEL: @gather_depends_on_width(
// CHECK-NEXT: %idx4294967296 = index.constant 4294967296
// CHECK-NEXT: %idx4 = index.constant 4
// CHECK-NEXT: %0 = index.maxu %idx4294967296, %idx4
// CHECK-NEXT: %1 = index.maxu %arg0, %0
// CHECK-NEXT: return %1 :
func.func @gather_depends_on_width(%i: index) -> index {
  %c0 = index.constant 4294967296
  %0 = index.maxu %i, %c0
  %c1 = index.constant 4
  %1 = index.maxu %0, %c1
  return %1 : index
}

// CHECK-LABEL: @difference(
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %idx1 = index.constant 1
// CHECK-NEXT: %0 = index.cmp eq(%arg0, %arg1)
// CHECK-NEXT: %1 = index.cmp ne(%arg1, %arg0)
// CHECK-NEXT: %2 = index.sub %arg0, %arg1
// CHECK-NEXT: %3 = index.cmp slt(%2, %idx0)
// CHECK-NEXT: %4 = index.sub %arg0, %arg1
// CHECK-NEXT: %5 = index.cmp sgt(%idx0, %4)
// CHECK-NEXT: %6 = index.sub %arg0, %arg1
// CHECK-NEXT: %7 = index.cmp eq(%6, %idx1)
// CHECK-NEXT: return %0, %1, %3, %5, %7 :
func.func @difference(%i: index, %j: index) -> (i1, i1, i1, i1, i1) {
  %0 = index.sub %i, %j
  %c0 = index.constant 0
  %1 = index.cmp eq(%0, %c0)
  %2 = index.sub %i, %j
  %3 = index.cmp ne(%c0, %2)
  %4 = index.sub %i, %j
  %5 = index.cmp slt(%4, %c0)
  %6 = index.sub %i, %j
  %7 = index.cmp sgt(%c0, %6)
  %8 = index.sub %i, %j
  %c1 = index.constant 1
  %9 = index.cmp eq(%8, %c1)
  return %1, %3, %5, %7, %9 : i1, i1, i1, i1, i1
}

// CHECK-LABEL: @compare_self(
// CHECK-NEXT: %false = index.bool.constant false
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %0 = index.cmp ule(%arg0, %arg1)
// CHECK-NEXT: return %true, %false, %0 :
func.func @compare_self(%i: index, %j: index) -> (i1, i1, i1) {
  %0 = index.cmp ule(%i, %i)
  %1 = index.cmp slt(%i, %i)
  %2 = index.cmp ule(%i, %j)
  return %0, %1, %2 : i1, i1, i1
}

// CHECK-LABEL: @bounded(
// CHECK-NEXT: %false = index.bool.constant false
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: return %true, %true, %false, %false :
func.func @bounded(%i: index) -> (i1, i1, i1, i1) {
  %c0 = index.constant 5
  %0 = index.maxs %i, %c0
  %c1 = index.constant 4
  %1 = index.cmp sgt(%0, %c1)
  %2 = index.maxu %i, %c0
  %3 = index.cmp uge(%2, %c0)
  %4 = index.mins %i, %c1
  %5 = index.cmp sge(%4, %c0)
  %6 = index.minu %i, %c0
  %7 = index.cmp ugt(%6, %c0)
  return %1, %3, %5, %7 : i1, i1, i1, i1
}

// CHECK-LABEL: @not_bounded(
// CHECK-NEXT: %idx5 = index.constant 5
// CHECK-NEXT: %idx4 = index.constant 4
// CHECK-NEXT: %idx2147483648 = index.constant 2147483648
// CHECK-NEXT: %idx4294967296 = index.constant 4294967296
// CHECK-NEXT: %0 = index.maxs %arg0, %idx5
// CHECK-NEXT: %1 = index.cmp sgt(%0, %idx5)
// CHECK-NEXT: %2 = index.maxs %arg0, %idx5
// CHECK-NEXT: %3 = index.cmp ugt(%2, %idx4)
// CHECK-NEXT: %4 = index.maxs %arg0, %idx2147483648
// CHECK-NEXT: %5 = index.cmp sgt(%4, %idx4)
// CHECK-NEXT: %6 = index.mins %arg0, %idx5
// CHECK-NEXT: %7 = index.cmp slt(%6, %idx4294967296)
// CHECK-NEXT: return %1, %3, %5, %7 :
func.func @not_bounded(%i: index) -> (i1, i1, i1, i1) {
  %c0 = index.constant 5
  %0 = index.maxs %i, %c0
  %1 = index.cmp sgt(%0, %c0)
  %2 = index.maxs %i, %c0
  %c1 = index.constant 4
  %3 = index.cmp ugt(%2, %c1)
  %c2 = index.constant 2147483648
  %4 = index.maxs %i, %c2
  %5 = index.cmp sgt(%4, %c1)
  %6 = index.mins %i, %c0
  %c3 = index.constant 4294967296
  %7 = index.cmp slt(%6, %c3)
  return %1, %3, %5, %7 : i1, i1, i1, i1
}
