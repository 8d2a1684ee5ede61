// RUN: mg-opt %s --canonicalize | FileCheck %s

// The rules of casts.pdl.

// CHECK-LABEL: @extend_twice(
// CHECK-NEXT: %0 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %1 = arith.extui %arg0 : i8 to i32
// CHECK-NEXT: %2 = arith.extui %arg1 : i8 to i32
// CHECK-NEXT: %3 = arith.extsi %arg0 : i8 to i16
// CHECK-NEXT: %4 = arith.extui %3 : i16 to i32
// CHECK-NEXT: return %0, %1, %2, %4 :
func.func @extend_twice(%a: i8, %b: i8) -> (i32, i32, i32, i32) {
  %0 = arith.extsi %a : i8 to i16
  %1 = arith.extsi %0 : i16 to i32
  %2 = arith.extui %a : i8 to i16
  %3 = arith.extui %2 : i16 to i32
  %4 = arith.extui %b : i8 to i16
  %5 = arith.extsi %4 : i16 to i32
  %6 = arith.extsi %a : i8 to i16
  %7 = arith.extui %6 : i16 to i32
  return %1, %3, %5, %7 : i32, i32, i32, i32
}

// CHECK-LABEL: @truncate_extended(
// CHECK-NEXT: %0 = arith.trunci %arg0 : i16 to i8
// CHECK-NEXT: %1 = arith.extsi %arg0 : i16 to i24
// CHECK-NEXT: %2 = arith.extui %arg0 : i16 to i24
// CHECK-NEXT: %3 = arith.trunci %arg1 : i32 to i8
// CHECK-NEXT: %4 = arith.extsi %3 : i8 to i32
// CHECK-NEXT: return %arg0, %0, %1, %2, %4 :
func.func @truncate_extended(%h: i16, %x: i32) -> (i16, i8, i24, i24, i32) {
  %0 = arith.extsi %h : i16 to i32
  %1 = arith.trunci %0 : i32 to i16
  %2 = arith.extui %h : i16 to i32
  %3 = arith.trunci %2 : i32 to i8
  %4 = arith.extsi %h : i16 to i32
  %5 = arith.trunci %4 : i32 to i24
  %6 = arith.extui %h : i16 to i32
  %7 = arith.trunci %6 : i32 to i24
  %8 = arith.trunci %x : i32 to i8
  %9 = arith.extsi %8 : i8 to i32
  return %1, %3, %5, %7, %9 : i16, i8, i24, i24, i32
}

// CHECK-LABEL: @truncate_twice(
// CHECK-NEXT: %0 = arith.trunci %arg0 : i64 to i8
// CHECK-NEXT: return %0 :
func.func @truncate_twice(%w: i64) -> i8 {
  %0 = arith.trunci %w : i64 to i32
  %1 = arith.trunci %0 overflow<nsw> : i32 to i8
  return %1 : i8
}

// CHECK-LABEL: @truncate_signed_shift(
// CHECK-NEXT: %c24_i32 = arith.constant 24 : i32
// CHECK-NEXT: %c25_i32 = arith.constant 25 : i32
// CHECK-NEXT: %0 = arith.shrui %arg0, %c24_i32 : i32
// CHECK-NEXT: %1 = arith.trunci %0 : i32 to i8
// CHECK-NEXT: %2 = arith.shrsi %arg0, %c25_i32 : i32
// CHECK-NEXT: %3 = arith.trunci %2 : i32 to i8
// CHECK-NEXT: return %1, %3 :
func.func @truncate_signed_shift(%x: i32) -> (i8, i8) {
  %c0 = arith.constant 24 : i32
  %0 = arith.shrsi %x, %c0 : i32
  %1 = arith.trunci %0 overflow<nsw> : i32 to i8
  %c1 = arith.constant 25 : i32
  %2 = arith.shrsi %x, %c1 : i32
  %3 = arith.trunci %2 : i32 to i8
  return %1, %3 : i8, i8
}

// CHECK-LABEL: @high_half(
// CHECK-NEXT: %low, %high = arith.mulsi_extended %arg0, %arg1 : i8
// CHECK-NEXT: %low_0, %high_1 = arith.mului_extended %arg0, %arg1 : i8
// CHECK-NEXT: return %high, %high_1 :
func.func @high_half(%a: i8, %b: i8) -> (i8, i8) {
  %0 = arith.extsi %a : i8 to i32
  %1 = arith.extsi %b : i8 to i32
  %2 = arith.muli %0, %1 : i32
  %c0 = arith.constant 8 : i32
  %3 = arith.shrui %2, %c0 : i32
  %4 = arith.trunci %3 : i32 to i8
  %5 = arith.extui %a : i8 to i16
  %6 = arith.extui %b : i8 to i16
  %7 = arith.muli %5, %6 : i16
  %c1 = arith.constant 8 : i16
  %8 = arith.shrui %7, %c1 : i16
  %9 = arith.trunci %8 : i16 to i8
  return %4, %9 : i8, i8
}

// CHECK-LABEL: @high_half_wrong_shift_or_width(
// CHECK-NEXT: %c7_i32 = arith.constant 7 : i32
// CHECK-NEXT: %c8_i15 = arith.constant 8 : i15
// CHECK-NEXT: %c16_i32 = arith.constant 16 : i32
// CHECK-NEXT: %0 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %1 = arith.extsi %arg1 : i8 to i32
// CHECK-NEXT: %2 = arith.muli %0, %1 : i32
// CHECK-NEXT: %3 = arith.shrui %2, %c7_i32 : i32
// CHECK-NEXT: %4 = arith.trunci %3 : i32 to i8
// CHECK-NEXT: %5 = arith.extui %arg0 : i8 to i15
// CHECK-NEXT: %6 = arith.extui %arg1 : i8 to i15
// CHECK-NEXT: %7 = arith.muli %5, %6 : i15
// CHECK-NEXT: %8 = arith.shrui %7, %c8_i15 : i15
// CHECK-NEXT: %9 = arith.trunci %8 : i15 to i8
// CHECK-NEXT: %10 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %11 = arith.extsi %arg1 : i8 to i32
// CHECK-NEXT: %12 = arith.muli %10, %11 : i32
// CHECK-NEXT: %13 = arith.shrui %12, %c16_i32 : i32
// CHECK-NEXT: %14 = arith.trunci %13 : i32 to i16
// CHECK-NEXT: return %4, %9, %14 :
func.func @high_half_wrong_shift_or_width(%a: i8, %b: i8) -> (i8, i8, i16) {
  %0 = arith.extsi %a : i8 to i32
  %1 = arith.extsi %b : i8 to i32
  %2 = arith.muli %0, %1 : i32
  %c0 = arith.constant 7 : i32
  %3 = arith.shrui %2, %c0 : i32
  %4 = arith.trunci %3 : i32 to i8
  %5 = arith.extui %a : i8 to i15
  %6 = arith.extui %b : i8 to i15
  %7 = arith.muli %5, %6 : i15
  %c1 = arith.constant 8 : i15
  %8 = arith.shrui %7, %c1 : i15
  %9 = arith.trunci %8 : i15 to i8
  %10 = arith.extsi %a : i8 to i32
  %11 = arith.extsi %b : i8 to i32
  %12 = arith.muli %10, %11 : i32
  %c2 = arith.constant 16 : i32
  %13 = arith.shrui %12, %c2 : i32
  %14 = arith.trunci %13 : i32 to i16
  return %4, %9, %14 : i8, i8, i16
}

// CHECK-LABEL: @high_half_mixed_operands(
// CHECK-NEXT: %c8_i32 = arith.constant 8 : i32
// CHECK-NEXT: %0 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %1 = arith.extui %arg1 : i8 to i32
// CHECK-NEXT: %2 = arith.muli %0, %1 : i32
// CHECK-NEXT: %3 = arith.shrui %2, %c8_i32 : i32
// CHECK-NEXT: %4 = arith.trunci %3 : i32 to i8
// CHECK-NEXT: %5 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %6 = arith.extsi %arg2 : i16 to i32
// CHECK-NEXT: %7 = arith.muli %5, %6 : i32
// CHECK-NEXT: %8 = arith.shrui %7, %c8_i32 : i32
// CHECK-NEXT: %9 = arith.trunci %8 : i32 to i8
// CHECK-NEXT: return %4, %9 :
func.func @high_half_mixed_operands(%a: i8, %b: i8, %h: i16) -> (i8, i8) {
  %0 = arith.extsi %a : i8 to i32
  %1 = arith.extui %b : i8 to i32
  %2 = arith.muli %0, %1 : i32
  %c0 = arith.constant 8 : i32
  %3 = arith.shrui %2, %c0 : i32
  %4 = arith.trunci %3 : i32 to i8
  %5 = arith.extsi %a : i8 to i32
  %6 = arith.extsi %h : i16 to i32
  %7 = arith.muli %5, %6 : i32
  %8 = arith.shrui %7, %c0 : i32
  %9 = arith.trunci %8 : i32 to i8
  return %4, %9 : i8, i8
}

// CHECK-LABEL: @index_round_trip(
// CHECK-NEXT: %0 = arith.index_cast %arg1 : index to i32
// CHECK-NEXT: %1 = arith.index_cast %0 : i32 to index
// CHECK-NEXT: %2 = arith.index_cast %arg0 : i32 to index
// CHECK-NEXT: %3 = arith.index_cast %2 : index to i64
// CHECK-NEXT: %4 = arith.index_cast %arg2 : i128 to index
// CHECK-NEXT: %5 = arith.index_cast %4 : index to i128
// CHECK-NEXT: return %arg0, %arg1, %1, %3, %5 :
func.func @index_round_trip(%x: i32, %i: index, %wide: i128) -> (i32, index, index, i64, i128) {
  %0 = arith.index_cast %x : i32 to index
  %1 = arith.index_cast %0 : index to i32
  %2 = arith.index_castui %i : index to i64
  %3 = arith.index_castui %2 : i64 to index
  %4 = arith.index_cast %i : index to i32
  %5 = arith.index_cast %4 : i32 to index
  %6 = arith.index_cast %x : i32 to index
  %7 = arith.index_cast %6 : index to i64
  %8 = arith.index_cast %wide : i128 to index
  %9 = arith.index_cast %8 : index to i128
  return %1, %3, %5, %7, %9 : i32, index, index, i64, i128
}

// CHECK-LABEL: @index_of_extended(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : i8 to index
// CHECK-NEXT: %1 = arith.index_castui %arg0 : i8 to index
// CHECK-NEXT: %2 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %3 = arith.index_castui %2 : i32 to index
// CHECK-NEXT: return %0, %1, %3 :
func.func @index_of_extended(%a: i8) -> (index, index, index) {
  %0 = arith.extsi %a : i8 to i32
  %1 = arith.index_cast %0 : i32 to index
  %2 = arith.extui %a : i8 to i32
  %3 = arith.index_castui %2 : i32 to index
  %4 = arith.extsi %a : i8 to i32
  %5 = arith.index_castui %4 : i32 to index
  return %1, %3, %5 : index, index, index
}

// CHECK-LABEL: @bitcasts(
// CHECK-NEXT: %0 = arith.bitcast %arg1 : f16 to bf16
// CHECK-NEXT: %1 = arith.bitcast %arg0 : i32 to f32
// CHECK-NEXT: return %arg0, %arg0, %0, %1 :
func.func @bitcasts(%x: i32, %s: f16) -> (i32, i32, bf16, f32) {
  %0 = arith.bitcast %x : i32 to i32
  %1 = arith.bitcast %x : i32 to f32
  %2 = arith.bitcast %1 : f32 to i32
  %3 = arith.bitcast %s : f16 to i16
  %4 = arith.bitcast %3 : i16 to bf16
  %5 = arith.bitcast %x : i32 to f32
  return %0, %2, %4, %5 : i32, i32, bf16, f32
}

// CHECK-LABEL: @round_extended(
// CHECK-NEXT: %0 = arith.truncf %arg0 upward : f32 to f16
// CHECK-NEXT: %1 = arith.extf %arg1 : f16 to f32
// CHECK-NEXT: return %arg0, %0, %1 :
func.func @round_extended(%f: f32, %s: f16) -> (f32, f16, f32) {
  %0 = arith.extf %f : f32 to f64
  %1 = arith.truncf %0 : f64 to f32
  %2 = arith.extf %f : f32 to f64
  %3 = arith.truncf %2 upward : f64 to f16
  %4 = arith.extf %s : f16 to f64
  %5 = arith.truncf %4 : f64 to f32
  return %1, %3, %5 : f32, f16, f32
}

// CHECK-LABEL: @round_extended_same_width(
// CHECK-NEXT: %0 = arith.extf %arg0 : f16 to f32
// CHECK-NEXT: %1 = arith.truncf %0 : f32 to bf16
// CHECK-NEXT: %2 = arith.extf %arg1 : bf16 to f32
// CHECK-NEXT: %3 = arith.truncf %2 : f32 to f16
// CHECK-NEXT: return %1, %3 :
func.func @round_extended_same_width(%s: f16, %bf: bf16) -> (bf16, f16) {
  %0 = arith.extf %s : f16 to f32
  %1 = arith.truncf %0 : f32 to bf16
  %2 = arith.extf %bf : bf16 to f32
  %3 = arith.truncf %2 : f32 to f16
  return %1, %3 : bf16, f16
}

// CHECK-LABEL: @extend_contracted(
// CHECK-NEXT: %0 = arith.truncf %arg0 : f32 to f16
// CHECK-NEXT: %1 = arith.extf %0 fastmath<contract> : f16 to f32
// CHECK-NEXT: %2 = arith.truncf %arg0 fastmath<contract> : f32 to f16
// CHECK-NEXT: %3 = arith.extf %2 : f16 to f32
// CHECK-NEXT: %4 = arith.truncf %arg0 fastmath<contract> : f32 to f16
// CHECK-NEXT: %5 = arith.extf %4 fastmath<contract> : f16 to f64
// CHECK-NEXT: return %arg0, %1, %3, %5 :
func.func @extend_contracted(%f: f32) -> (f32, f32, f32, f64) {
  %0 = arith.truncf %f fastmath<contract> : f32 to f16
  %1 = arith.extf %0 fastmath<contract> : f16 to f32
  %2 = arith.truncf %f : f32 to f16
  %3 = arith.extf %2 fastmath<contract> : f16 to f32
  %4 = arith.truncf %f fastmath<contract> : f32 to f16
  %5 = arith.extf %4 : f16 to f32
  %6 = arith.truncf %f fastmath<contract> : f32 to f16
  %7 = arith.extf %6 fastmath<contract> : f16 to f64
  return %1, %3, %5, %7 : f32, f32, f32, f64
}

// CHECK-LABEL: @float_of_extended(
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i8 to f32
// CHECK-NEXT: %1 = arith.uitofp %arg0 : i8 to f32
// CHECK-NEXT: %2 = arith.uitofp %arg1 : i8 to f32
// CHECK-NEXT: %3 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %4 = arith.uitofp %3 : i32 to f32
// CHECK-NEXT: return %0, %1, %2, %4 :
func.func @float_of_extended(%a: i8, %b: i8) -> (f32, f32, f32, f32) {
  %0 = arith.extsi %a : i8 to i32
  %1 = arith.sitofp %0 : i32 to f32
  %2 = arith.extui %a : i8 to i32
  %3 = arith.sitofp %2 : i32 to f32
  %4 = arith.extui %b : i8 to i32
  %5 = arith.uitofp %4 : i32 to f32
  %6 = arith.extsi %a : i8 to i32
  %7 = arith.uitofp %6 : i32 to f32
  return %1, %3, %5, %7 : f32, f32, f32, f32
}

// CHECK-LABEL: @round_converted(
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: %1 = arith.uitofp %arg0 : i32 to f32
// CHECK-NEXT: %2 = arith.sitofp %arg1 : i64 to f64
// CHECK-NEXT: %3 = arith.truncf %2 : f64 to f32
// CHECK-NEXT: %4 = arith.sitofp %arg0 : i32 to f64
// CHECK-NEXT: %5 = arith.truncf %4 downward : f64 to f32
// CHECK-NEXT: return %0, %1, %3, %5 :
func.func @round_converted(%x: i32, %w: i64) -> (f32, f32, f32, f32) {
  %0 = arith.sitofp %x : i32 to f64
  %1 = arith.truncf %0 : f64 to f32
  %2 = arith.uitofp %x : i32 to f64
  %3 = arith.truncf %2 : f64 to f32
  %4 = arith.sitofp %w : i64 to f64
  %5 = arith.truncf %4 : f64 to f32
  %6 = arith.sitofp %x : i32 to f64
  %7 = arith.truncf %6 downward : f64 to f32
  return %1, %3, %5, %7 : f32, f32, f32, f32
}
