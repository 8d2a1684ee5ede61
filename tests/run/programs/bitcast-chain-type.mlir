// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// Two bitcasts that end at a third type must not fold to the first value, which has another type.
func.func @relabel(%x: f16) {
  %i = arith.bitcast %x : f16 to i16
  %b = arith.bitcast %i : i16 to bf16
  %w = arith.extf %b : bf16 to f32
  vector.print %w : f32
  return
}
func.func @main() {
  // Bits 0x4040: 2.125 as f16, 3.0 as bf16.
  %x = arith.constant 2.125 : f16
  call @relabel(%x) : (f16) -> ()
  return
}

// CHECK:      {{^}}3{{$}}
// CHECK-NOT:  {{.}}
