// RUN: mg-opt %s --canonicalize | FileCheck %s

// An `index` op folds only if 32 and 64 bits agree.

// CHECK-LABEL: @arithmetic(
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx-4 = index.constant -4
// CHECK-NEXT: %idx52 = index.constant 52
// CHECK-NEXT: %idx11 = index.constant 11
// CHECK-NEXT: %idx15 = index.constant 15
// CHECK-NEXT: %idx65 = index.constant 65
// CHECK-NEXT: %idx-8 = index.constant -8
// CHECK-NEXT: %idx18 = index.constant 18
// CHECK-NEXT: %idx5 = index.constant 5
// CHECK-NEXT: return %idx18, %idx-8, %idx65, %idx5, %idx15, %idx11, %idx52, %idx-4, %idx3 :
func.func @arithmetic() -> (index, index, index, index, index, index, index, index, index) {
  %c0 = index.constant 13
  %c1 = index.constant 5
  %0 = index.add %c0, %c1
  %1 = index.sub %c1, %c0
  %2 = index.mul %c0, %c1
  %3 = index.and %c0, %c1
  %c2 = index.constant 6
  %4 = index.or %c0, %c2
  %5 = index.xor %c0, %c2
  %c3 = index.constant 2
  %6 = index.shl %c0, %c3
  %c4 = index.constant -13
  %7 = index.shrs %c4, %c3
  %8 = index.shru %c0, %c3
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : index, index, index, index, index, index, index, index, index
}

// CHECK-LABEL: @division(
// CHECK-NEXT: %idx2 = index.constant 2
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx-3 = index.constant -3
// CHECK-NEXT: %idx-2 = index.constant -2
// CHECK-NEXT: return %idx-2, %idx-3, %idx3, %idx-3, %idx2, %idx3, %idx3 :
func.func @division() -> (index, index, index, index, index, index, index) {
  %c0 = index.constant -13
  %c1 = index.constant 5
  %0 = index.divs %c0, %c1
  %1 = index.floordivs %c0, %c1
  %c2 = index.constant 13
  %2 = index.ceildivs %c2, %c1
  %3 = index.rems %c0, %c1
  %4 = index.divu %c2, %c1
  %5 = index.ceildivu %c2, %c1
  %6 = index.remu %c2, %c1
  return %0, %1, %2, %3, %4, %5, %6 : index, index, index, index, index, index, index
}

// CHECK-LABEL: @order(
// CHECK-NEXT: %false = index.bool.constant false
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %idx-13 = index.constant -13
// CHECK-NEXT: %idx5 = index.constant 5
// CHECK-NEXT: return %idx5, %idx-13, %idx-13, %idx5, %true, %false :
func.func @order() -> (index, index, index, index, i1, i1) {
  %c0 = index.constant -13
  %c1 = index.constant 5
  %0 = index.maxs %c0, %c1
  %1 = index.mins %c0, %c1
  %2 = index.maxu %c0, %c1
  %3 = index.minu %c0, %c1
  %4 = index.cmp slt(%c0, %c1)
  %5 = index.cmp ult(%c0, %c1)
  return %0, %1, %2, %3, %4, %5 : index, index, index, index, i1, i1
}

// CHECK-LABEL: @low_bits_agree(
// CHECK-NEXT: %idx1099511627776 = index.constant 1099511627776
// CHECK-NEXT: %idx4294967301 = index.constant 4294967301
// CHECK-NEXT: return %idx4294967301, %idx1099511627776 :
func.func @low_bits_agree() -> (index, index) {
  %c0 = index.constant 4294967296
  %c1 = index.constant 5
  %0 = index.add %c0, %c1
  %c2 = index.constant 1048576
  %1 = index.mul %c2, %c2
  return %0, %1 : index, index
}

// CHECK-LABEL: @widths_differ(
// CHECK-NEXT: %idx4294967296 = index.constant 4294967296
// CHECK-NEXT: %idx2 = index.constant 2
// CHECK-NEXT: %idx-1 = index.constant -1
// CHECK-NEXT: %idx32 = index.constant 32
// CHECK-NEXT: %idx2147483648 = index.constant 2147483648
// CHECK-NEXT: %idx7 = index.constant 7
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %0 = index.divu %idx4294967296, %idx2
// CHECK-NEXT: %1 = index.shru %idx-1, %idx2
// CHECK-NEXT: %2 = index.shl %idx2, %idx32
// CHECK-NEXT: %3 = index.maxs %idx2147483648, %idx2
// CHECK-NEXT: %4 = index.remu %idx4294967296, %idx7
// CHECK-NEXT: %5 = index.cmp eq(%idx4294967296, %idx0)
// CHECK-NEXT: %6 = index.cmp sgt(%idx2147483648, %idx0)
// CHECK-NEXT: %7 = index.sizeof
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7 :
func.func @widths_differ() -> (index, index, index, index, index, i1, i1, index) {
  %c0 = index.constant 4294967296
  %c1 = index.constant 2
  %0 = index.divu %c0, %c1
  %c2 = index.constant -1
  %1 = index.shru %c2, %c1
  %c3 = index.constant 32
  %2 = index.shl %c1, %c3
  %c4 = index.constant 2147483648
  %3 = index.maxs %c4, %c1
  %c5 = index.constant 7
  %4 = index.remu %c0, %c5
  %c6 = index.constant 0
  %5 = index.cmp eq(%c0, %c6)
  %6 = index.cmp sgt(%c4, %c6)
  %7 = index.sizeof
  return %0, %1, %2, %3, %4, %5, %6, %7 : index, index, index, index, index, i1, i1, index
}

// CHECK-LABEL: @undefined(
// CHECK-NEXT: %idx7 = index.constant 7
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %idx-2147483648 = index.constant -2147483648
// CHECK-NEXT: %idx-1 = index.constant -1
// CHECK-NEXT: %idx-9223372036854775808 = index.constant -9223372036854775808
// CHECK-NEXT: %0 = index.divs %idx7, %idx0
// CHECK-NEXT: %1 = index.remu %idx7, %idx0
// CHECK-NEXT: %2 = index.divs %idx-2147483648, %idx-1
// CHECK-NEXT: %3 = index.divs %idx-9223372036854775808, %idx-1
// CHECK-NEXT: return %0, %1, %2, %3 :
func.func @undefined() -> (index, index, index, index) {
  %c0 = index.constant 7
  %c1 = index.constant 0
  %0 = index.divs %c0, %c1
  %1 = index.remu %c0, %c1
  %c2 = index.constant -2147483648
  %c3 = index.constant -1
  %2 = index.divs %c2, %c3
  %c4 = index.constant -9223372036854775808
  %3 = index.divs %c4, %c3
  return %0, %1, %2, %3 : index, index, index, index
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %idx253 = index.constant 253
// CHECK-NEXT: %idx-3 = index.constant -3
// CHECK-NEXT: %c5_i16 = arith.constant 5 : i16
// CHECK-NEXT: %c-1_i64 = arith.constant -1 : i64
// CHECK-NEXT: %idx-1 = index.constant -1
// CHECK-NEXT: %idx2147483648 = index.constant 2147483648
// CHECK-NEXT: %0 = index.castu %idx-1 : index to i64
// CHECK-NEXT: %1 = index.casts %idx2147483648 : index to i64
// CHECK-NEXT: return %c-1_i64, %c5_i16, %idx-3, %idx253, %0, %1 :
func.func @casts() -> (i64, i16, index, index, i64, i64) {
  %c0 = index.constant -1
  %0 = index.casts %c0 : index to i64
  %c1 = index.constant 4294967301
  %1 = index.castu %c1 : index to i16
  %c2 = arith.constant -3 : i8
  %2 = index.casts %c2 : i8 to index
  %3 = index.castu %c2 : i8 to index
  %4 = index.castu %c0 : index to i64
  %c3 = index.constant 2147483648
  %5 = index.casts %c3 : index to i64
  return %0, %1, %2, %3, %4, %5 : i64, i16, index, index, i64, i64
}
