// RUN: mg-opt %s --load-rules=%S/declared.pdl --split-input-file --verify-diagnostics | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/declared.pdl --split-input-file --verify-diagnostics --mlir-print-op-generic | mg-opt --load-rules=%S/declared.pdl --split-input-file | FileCheck %s

// CHECK-LABEL: func @stripped
func.func @stripped(%x: !d.zp<7>, %y: !d.zp<5>) {
  // CHECK-NEXT: d.short %arg0, [%arg1, %arg0] at <3 of 6> : <7> with <5>, <7>
  %0 = d.short %x, [%y, %x] at #d.root<3 of 6> : !d.zp<7> with <5>, !d.zp<7>
  // CHECK-NEXT: d.short %arg0, [] at <3 of 6> : <7>{{$}}
  %1 = d.short %x, [] at <3 of 6> : <7>
  // CHECK-NEXT: d.full %arg0 at #d.root<3 of 6> : !d.zp<7>
  d.full %x at #d.root<3 of 6> : !d.zp<7>
  return
}

// CHECK-LABEL: func @lists
func.func @lists() {
  // CHECK-NEXT: d.lists precision = [DEFAULT, HIGH], hints = [#d.hints<hot>, #d.hints<cold>], roots = [<1 of 2>]
  d.lists roots = [<1 of 2>], precision = [DEFAULT, HIGH], hints = [#d.hints<hot>, #d.hints<cold>]
  // CHECK-NEXT: d.lists precision = [HIGH]{{$}}
  "d.lists"() {precision = [#d<precision HIGH>]} : () -> ()
  // CHECK-NEXT: d.lists pad = {{\[\[}}0, 1], []], scale = 5.000000e-01, shape = 2x?
  d.lists pad = [[0, 1], []], scale = 0.5, shape = 2x?
  return
}

// CHECK-LABEL: func @fields
func.func @fields() {
  // CHECK-NEXT: d.dot_general batching_dims = [0] x [0], contracting_dims = [2] x [1]
  d.dot_general batching_dims = [0] x [0], contracting_dims = [2] x [1]
  // CHECK-NEXT: d.dot_general contracting_dims = [0, 1] x [1, 2] {a}
  d.dot_general contracting_dims = [0, 1] x [1, 2] {a}
  // CHECK-NEXT: d.pairs[0 -> 1, 2 -> 3]
  d.pairs [0 -> 1, 2 -> 3]
  // CHECK-NEXT: d.send handle = 4{{$}}
  d.send kind = 1, handle = 4
  // CHECK-NEXT: d.send handle = 4, kind = 2, note = "n"
  d.send handle = 4, kind = 2, note = "n"
  return
}

// -----

// expected-error @+1 {{'#d.dot' needs as many dimensions on each side}}
d.dot_general contracting_dims = [0] x []

// -----

// expected-error @+1 {{'#d.channel' needs a value for 'handle'}}
d.send kind = 2

// -----

// expected-error @+1 {{expected one of [DEFAULT, HIGH] for 'precision'}}
d.lists precision = [LOW]

// -----

// CHECK-LABEL: func @nameless
func.func @nameless() {
  // CHECK-NEXT: d.nameless <hot> in {at = HIGH}{{$}}
  d.nameless <hot> in {at = HIGH}
  // CHECK-NEXT: d.nameless <cold> in {at = DEFAULT}{{$}}
  d.nameless #d.hints<cold> in #d<mode {at = DEFAULT}>
  // CHECK-NEXT: d.nameless <none>{{$}}
  "d.nameless"() <{hints = #d.hints<none>}> : () -> ()
  return
}

// -----

// CHECK-LABEL: func @untyped
func.func @untyped() {
  // CHECK-NEXT: d.literal -1 : !d.word<i10>
  %0 = d.literal 1023 : !d.word<i10>
  // CHECK-NEXT: d.literal dense<[1, 2]> {a} : tensor<2x!d.word<i65>>
  %1 = d.literal dense<[1, 2]> {a} : tensor<2x!d.word<i65>>
  // CHECK-NEXT: d.literal 5.000000e-01 : !d.word<f16>
  %2 = "d.literal"() <{value = 0.5 : f16}> : () -> !d.word<f16>
  // CHECK-NEXT: "d.literal"() <{value = 1 : i8}> : () -> !d.word<i10>
  %3 = "d.literal"() <{value = 1 : i8}> : () -> !d.word<i10>
  return
}

// -----

// expected-error @+1 {{out of range}}
%0 = d.literal 1024 : !d.word<i10>

// -----

// expected-error @+1 {{do not suit this form of it}}
%0 = d.literal 1 : i10

// -----

!t = tuple<i1>

// CHECK-LABEL: func @as_ods_spells_them
func.func @as_ods_spells_them() {
  // CHECK-NEXT: d.ways "up|down" {a = #d<sized<1> : i32>, b = #d<sized<2> : f32>}
  d.ways "down | up" {a = #d.sized<1> : i32, b = #d<sized<2> : f32>}
  // CHECK-NEXT: d.ways up
  d.ways "up"
  // CHECK-NEXT: d.keeps <!t> : i32
  %0 = d.keeps <!t> : i32
  // CHECK-NEXT: "d.keeps"() <{kept = #d.kept}> : () -> i32
  %1 = "d.keeps"() <{kept = #d.kept}> : () -> i32
  return
}
